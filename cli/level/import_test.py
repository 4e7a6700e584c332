"""Runs `bight level import` as a user does. Usage: import_test.py PATH_TO_BIGHT"""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BIGHT = sys.argv.pop(1)
LINK = Path(__file__).resolve().parents[2] / "tangle/rules/editor/samples/link-version-1.txt"
GAME_ID = "5:0-1,0-2,0-3,1-2,1-3,2-4"
LINES = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 4]]


def level(*args, **options):
    command = [BIGHT, "level", *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, **options)


class Import(unittest.TestCase):
    def printed(self, *args, **options):
        done = level(*args, **options)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return json.loads(done.stdout)

    def assert_solved(self, imported):
        verdict = self.printed("check", "--json", "-", input=json.dumps(imported))
        self.assertTrue(verdict["solved"])
        self.assertGreater(verdict["start_crossings"], 0)
        self.assertEqual((len(verdict["start"]), len(verdict["end"])), (len(LINES), len(LINES)))

    def test_an_id_becomes_a_classic_level_that_checks(self):
        imported = self.printed("import", GAME_ID)
        self.assertEqual(imported["lines"], LINES)
        self.assert_solved(imported)

    def test_an_id_becomes_a_rope_level_that_checks(self):
        imported = self.printed("import", "--ropes", GAME_ID)
        self.assertEqual(imported["format"], "tangle-level")
        self.assert_solved(imported)

    def test_an_argument_may_be_a_file_a_pipe_or_longer_than_any_file_name(self):
        edges = "".join(f"{a} {b}\n" for a, b in LINES)
        path = Path(self.enterContext(tempfile.TemporaryDirectory())) / "a:b,c.txt"
        path.write_text(edges, encoding="utf-8-sig")
        self.assertEqual(self.printed("import", path)["lines"], LINES)
        self.assertEqual(self.printed("import", "-", input=edges)["lines"], LINES)
        self.assertEqual(self.printed("import", "0-1 0-2 0-3 1-2 1-3 2-4")["lines"], LINES)
        self.assertEqual(self.printed("import", GAME_ID + ",0-1" * 2000)["lines"], LINES)

    def test_a_doubt_names_the_flags_that_settle_it(self):
        table = "Road,Here,There\n" + "".join(f"lane,p{a},p{b}\n" for a, b in LINES)
        done = level("import", "-", input=table)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("add --columns 2,3", done.stderr)
        self.assertIn("add --heading or --no-heading", done.stderr)

        flags = ["import", "-", "--columns", "2,3", "--separator", "comma"]
        self.assertEqual(self.printed(*flags, "--heading", input=table)["lines"], LINES)
        with_first_row = json.loads(level(*flags, "--no-heading", input=table).stdout)
        self.assertEqual(len(with_first_row["lines"]), len(LINES) + 1)

    def test_edges_may_be_typed_as_the_argument(self):
        for edges in ["a-b a-c a-d b-c b-d c-e", "a -> b; a -> c; a -> d; b -> c -> e; b -> d"]:
            self.assertEqual(len(json.loads(level("import", edges).stdout)["lines"]), len(LINES))

    def test_a_share_link_gives_its_level(self):
        self.assertEqual(self.printed("import", LINK.read_text())["title"], "Kite")

    def test_bad_input_is_one_line_and_status_2(self):
        for args, cause in [
            (["missing.sav"], "missing.sav: cannot be read"),
            (["6:0-3,0-4,0-5,1-3,1-4,1-5,2-3,2-4,2-5"], "not planar"),
            (["--columns", "0,1", "0-1 2-3"], "--columns: expected two columns counted from 1"),
            (["--columns", "1,9", "0-1 2-3"], "there is no column 9"),
            (["--separator", "coma", "0-1 2-3"], 'did you mean "comma"'),
            (["10#364153"], "Game > Specific"),
            (["--ropes", "13:0-2,1-3"], "up to 12 points"),
        ]:
            done = level("import", *args)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertEqual(done.stderr.count("\n"), 1)
            self.assertIn(cause, done.stderr)


if __name__ == "__main__":
    unittest.main()
