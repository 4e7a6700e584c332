"""Runs the command short of memory and of disk. Usage: limits_test.py PATH_TO_BIGHT"""

import contextlib
import json
import os
import resource
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BIGHT = os.path.abspath(sys.argv.pop(1))
ROOT = Path(__file__).resolve().parent.parent
SCENE = str(ROOT / "formats/samples/scene-1.json")
LEVEL = ROOT / "tangle/rules/samples/level-1.json"
MEBIBYTE = 1 << 20


class Limits(unittest.TestCase):
    def setUp(self) -> None:
        self.enterContext(contextlib.chdir(self.enterContext(tempfile.TemporaryDirectory())))
        with open("huge", "wb") as sparse:
            sparse.truncate(8 << 30)

    def assert_refused(self, args: list[str], cause: str, kind: int, cap: int) -> None:
        # Python ignores SIGXFSZ. Left so, a write past the cap fails as it does on a full disk.
        done = subprocess.run([BIGHT, *args], capture_output=True, text=True, restore_signals=False,
                              preexec_fn=lambda: resource.setrlimit(kind, (cap, cap)))
        self.assertEqual((done.returncode, done.stderr.count("\n")), (2, 1), done.stderr)
        self.assertIn(cause, done.stderr)

    def assert_past_limit(self, args: list[str], limit: str, memory: int = 64 * MEBIBYTE) -> None:
        with self.subTest(args):
            self.assert_refused(args, limit, resource.RLIMIT_AS, memory)

    def test_a_scene_or_snapshot_past_a_limit_is_refused_in_little_memory(self) -> None:
        Path("deep").write_text("[" * 5_000_000)
        Path("many").write_text("[" + "0," * 20_000_000 + "0]")
        cable = {"points": [[0, 0, 0], [1e6, 0, 0]], "spacing": 1e-6}
        Path("fine").write_text(json.dumps({"bight_scene": 1, "frames": 1, "cables": [cable]}))

        self.assert_past_limit(["simulate", "huge"], "limit of 128 MiB")
        self.assert_past_limit(["simulate", "deep"], "limit of 32 levels")
        self.assert_past_limit(["simulate", "fine"], "limit of 1000000 points")
        self.assert_past_limit(["simulate", "many"], "limit of 6000000 values", 1024 * MEBIBYTE)
        self.assert_past_limit(["simulate", SCENE, "--resume", "huge"], "limit of 1024 MiB")

    def test_a_level_or_import_past_a_limit_is_refused_in_little_memory(self) -> None:
        Path("deep").write_text('{"nodes":' + "[" * 1_000_000)
        Path("many").write_text('{"ropes":[' + "0," * 500_000 + "0]}")
        Path("edges").write_text("1 2\n" * 250_000)

        for command in "check", "import":
            self.assert_past_limit(["level", command, "huge"], "is larger than the limit")
            self.assert_past_limit(["level", command, "/dev/zero"], "is larger than the limit")
            self.assert_past_limit(["level", command, "deep"], "limit of 8 levels")
            self.assert_past_limit(["level", command, "many"], "limit of 100000 values")
        self.assert_past_limit(["level", "import", "edges"], "at most 40000 edges")
        self.assert_past_limit(["level", "import", "999999999:0-1,1-2"], "4 to 200 points")

    def test_a_full_disk_leaves_each_output_as_it_was(self) -> None:
        old = LEVEL.read_text()
        Path("out.svg").write_text(old)
        for args in [
            ["simulate", SCENE, "--frames", "1", "--trace"],
            ["simulate", SCENE, "--frames", "1", "--picture"],
            ["simulate", SCENE, "--frames", "1", "--snapshot"],
            ["level", "sheet", str(LEVEL), "--show", "picture", "--out"],
            ["level", "start", "out.svg", "--out"],
        ]:
            with self.subTest(args):
                self.assert_refused([*args, "out.svg"], "out.svg: cannot be written",
                                    resource.RLIMIT_FSIZE, 100)
                self.assertEqual(Path("out.svg").read_text(), old)
                self.assertEqual(sorted(os.listdir()), ["huge", "out.svg"])


if __name__ == "__main__":
    unittest.main()
