"""Runs the command as a user does. Usage: simulate_test.py PATH_TO_BIGHT"""

import contextlib
import json
import os
import pty
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np

BIGHT = os.path.abspath(sys.argv.pop(1))
ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = ROOT / "examples/scenes"
SAMPLE = ROOT / "formats/samples/scene-1.json"
FALLING = {
    "bight_scene": 1,
    "frames": 30,
    "cables": [{"points": [[0, 0, 0], [1, 0, 0], [2, 0, 0]], "damping": 0}],
}


def bight(*args: object, **options: Any) -> subprocess.CompletedProcess[str]:
    return subprocess.run([BIGHT, *map(str, args)], capture_output=True, text=True, **options)


class Simulate(unittest.TestCase):
    def setUp(self) -> None:
        self.enterContext(contextlib.chdir(self.enterContext(tempfile.TemporaryDirectory())))
        Path("fall.json").write_text(json.dumps(FALLING, indent=2))

    def summary(self, *args: object, **options: Any) -> dict[str, Any]:
        done = bight("simulate", *args, **options)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return json.loads(done.stdout)

    def assert_refused(self, args: list[str], message: str) -> None:
        done = bight(*args)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertEqual(done.stderr.count("\n"), 1, done.stderr)
        self.assertIn(message, done.stderr)

    def play_example(self, name: str) -> tuple[dict[str, Any], np.ndarray]:
        summary = self.summary(EXAMPLES / f"{name}.json", "--trace", "t.npy", "--fail-on-lag")
        self.assertEqual(summary["events"], [])
        return summary, np.load("t.npy")

    def test_the_trace_holds_a_free_fall(self) -> None:
        summary = self.summary("fall.json", "--trace", "t.npy")
        trace = np.load("t.npy")
        self.assertEqual((trace.shape, trace.dtype), ((31, 3, 3), np.float32))
        np.testing.assert_array_equal(trace[0], FALLING["cables"][0]["points"])
        np.testing.assert_allclose(trace[-1, :, 1], -9.81 * 0.5**2 / 2, rtol=0.02)
        self.assertEqual(summary["awake_points"], [3] * 30)
        for column in "frame_ms", "frame_cpu_ms", "substeps", "iterations", "contacts", "work_ms":
            self.assertEqual(len(summary[column]), 30)

    def test_threads_and_resuming_change_no_bit(self) -> None:
        whole = self.summary(SAMPLE)["hash"]
        self.assertEqual(self.summary(SAMPLE, "--threads", 3)["hash"], whole)
        self.assertNotEqual(self.summary(SAMPLE, "--frames", 15, "--snapshot", "s")["hash"], whole)
        self.assertEqual(self.summary(SAMPLE, "--resume", "s", "--snapshot", "s")["hash"], whole)

    def test_a_file_from_notepad_or_a_pipe_reads_like_a_clean_one(self) -> None:
        clean = self.summary("fall.json")["hash"]
        text = Path("fall.json").read_text()
        Path("é ü.json").write_text(text, encoding="utf-8-sig", newline="\r\n")
        self.assertEqual(self.summary("é ü.json")["hash"], clean)
        self.assertEqual(self.summary("-", input=text)["hash"], clean)

    def test_the_manuals_scene_plays(self) -> None:
        text = (ROOT / "docs/formats.md").read_text().split("```json")[1].split("```")[0]
        self.assertEqual(self.summary("-", input=text)["frames"], 100)

    def test_the_picture_shows_each_cable_and_solid(self) -> None:
        self.summary(SAMPLE, "--picture", "p.svg")
        svg = ElementTree.parse("p.svg")
        colours = {line.get("stroke") for line in svg.iterfind(".//{*}polyline")} - {"#222"}
        self.assertEqual(len(colours), 3)
        self.assertGreater(len(svg.findall(".//{*}polygon")), 7)

    def test_bad_input_is_one_line_that_names_the_cause(self) -> None:
        Path("bad.json").write_text(json.dumps(FALLING | {"gravty": [0, 0, 0]}))
        for args, message in [
            (["simulate", "bad.json"], 'bad.json: unknown field "gravty"; did you mean "gravity"?'),
            (["simulate", "none.json"], "none.json: cannot be read"),
            (["simulate", "fall.json", "--trace", "no/t.npy"], "no/t.npy: cannot be written"),
            (["simulate", "fall.json", "--trace", "./fall.json"], "would be written over"),
            (["simulate", "fall.json", "--resume", "fall.json"], "is not a snapshot"),
            (["simulate", "fall.json", "--threads", "0"], "--threads: expected a whole number"),
            (["simulate", "fall.json", "--tarce", "t"], 'did you mean "--trace"?'),
            (["simulate", "fall.json", "more.json"], '"more.json" is one argument too many'),
            (["simulate"], "SCENE is required"),
            (["simulat"], 'did you mean "simulate"?'),
        ]:
            with self.subTest(args):
                self.assert_refused(args, message)
        self.assertEqual(sorted(os.listdir()), ["bad.json", "fall.json"])

    def test_a_terminal_shows_progress_and_a_stopped_run_keeps_the_old_file(self) -> None:
        Path("t.npy").write_text("old")
        endless = {"cables": [{"points": [[0, 0, 0], [99, 0, 0]], "spacing": 0.1}], "sleep": False}
        Path("long.json").write_text(json.dumps(FALLING | endless | {"frames": 1_000_000}))
        screen, terminal = pty.openpty()
        with subprocess.Popen([BIGHT, "simulate", "long.json", "--trace", "t.npy"],
                              stderr=terminal) as running:
            os.close(terminal)
            shown = os.read(screen, 1000).decode()
            running.terminate()
        os.close(screen)

        self.assertIn("of 1000000 frames", shown)
        self.assertEqual(running.returncode, -signal.SIGTERM)
        self.assertEqual(Path("t.npy").read_text(), "old")
        self.assertEqual(sorted(os.listdir()), ["fall.json", "long.json", "t.npy"])

    def test_the_swing_keeps_its_length(self) -> None:
        _, trace = self.play_example("swing")
        self.assertAlmostEqual(trace[:, -1, 1].min(), 0.5, delta=0.02)

    def test_the_overhand_knot_pulls_tight_and_stays(self) -> None:
        _, trace = self.play_example("overhand")
        length = np.linalg.norm(np.diff(trace[0], axis=0), axis=1).sum()
        in_knot = length - np.linalg.norm(trace[-1, -1] - trace[-1, 0])
        self.assertTrue(7 < in_knot / 0.06 < 20, in_knot)

    def test_the_capstan_holds(self) -> None:
        _, trace = self.play_example("capstan")
        self.assertAlmostEqual(trace[-1, 0, 1], trace[60, 0, 1], delta=0.02)
        self.assertGreater(trace[-1, 0, 1], 0.5)

    def test_the_draped_ropes_go_to_sleep(self) -> None:
        summary, _ = self.play_example("drape")
        self.assertEqual(summary["awake_points"][-1], 0)

    def test_the_lighter_cable_leans_more_in_the_wind(self) -> None:
        _, trace = self.play_example("wind")
        chain, cord, thread = trace[120:, [25, 51, 77], 1].mean(axis=0)
        self.assertTrue(chain < 0.1 and 0.2 < cord < 1 and thread > 1.2, (chain, cord, thread))

    def test_the_rope_floats_and_the_chain_sinks(self) -> None:
        _, trace = self.play_example("water")
        np.testing.assert_allclose(trace[-1, [50, -1], 1], [1.5, 0.015], atol=0.01)

    def test_the_rider_runs_down_the_zip_line(self) -> None:
        _, trace = self.play_example("zip_line")
        self.assertGreater(trace[-1, -1, 0], 4)

    def test_the_tackle_lifts_half_as_far_as_it_is_hauled(self) -> None:
        _, trace = self.play_example("tackle")
        self.assertAlmostEqual(trace[-1, :40, 1].min(), 0.75, delta=0.05)

    def test_the_twisted_cord_winds_round_itself(self) -> None:
        _, trace = self.play_example("twist")
        x = trace[-1, :, 0]
        self.assertGreaterEqual(np.count_nonzero(x[1:] * x[:-1] < 0), 5)

    def test_a_push_a_blast_and_a_region_each_move_their_cord(self) -> None:
        _, trace = self.play_example("blast")
        self.assertGreater(trace[-1, 20, 0], -1.3)
        self.assertGreater(trace[-1, 41, 0], 0.3)
        self.assertGreater(trace[-1, -1, 1], 1.6)

    def test_the_lowered_rope_goes_round_and_round(self) -> None:
        _, trace = self.play_example("coiling")
        laid = np.diff(trace[-1][trace[-1, :, 1] < 0.1], axis=0)
        heading = np.unwrap(np.arctan2(laid[:, 2], laid[:, 0]))
        self.assertGreater(np.abs(np.diff(heading)).sum(), 2 * 2 * np.pi)
        self.assertLess(np.abs(trace[-1, :, [0, 2]]).max(), 0.8)

    def test_the_phone_cord_keeps_its_coils_even(self) -> None:
        _, trace = self.play_example("phone_cord")
        pitches = np.linalg.norm(np.diff(trace[-1, 12:-12:12], axis=0), axis=1)
        np.testing.assert_allclose(pitches, 0.25 / 14, rtol=0.25)

    def test_the_hose_curls_up_again(self) -> None:
        _, trace = self.play_example("hose")
        self.assertGreater(trace[180, -1, 0], 3.5)
        self.assertLess(np.linalg.norm(trace[-1, -1] - trace[-1, -21]), 0.4)

    def test_only_the_wire_that_yields_stays_bent(self) -> None:
        _, trace = self.play_example("wire")
        self.assertAlmostEqual(trace[-1, 40, 1], 0.6, delta=0.01)
        self.assertLess(trace[-1, -1, 1], 0.25)

    def test_the_winch_lifts_its_load(self) -> None:
        _, trace = self.play_example("winch")
        self.assertGreater(trace[-1, -1, 1], 0.4)


if __name__ == "__main__":
    unittest.main()
