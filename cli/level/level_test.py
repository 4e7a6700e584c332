"""Runs `bight level` as a designer does. Usage: level_test.py PATH_TO_BIGHT"""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

BIGHT = os.path.abspath(sys.argv.pop(1))
ROOT = Path(__file__).resolve().parents[2]
BOARDS = ROOT / "tangle/rules/samples/boards"


def level(*args, **options):
    command = [BIGHT, "level", *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, **options)


def board(name, **changes):
    text = json.dumps(json.loads((BOARDS / f"{name}.json").read_text()) | changes)
    path = Path(f"{name}.json")
    path.write_text(text)
    return path


class Level(unittest.TestCase):
    def setUp(self):
        self.enterContext(contextlib.chdir(self.enterContext(tempfile.TemporaryDirectory())))

    def output(self, *args, status=0, **options):
        done = level(*args, **options)
        self.assertEqual((done.returncode, done.stderr), (status, ""), done.stdout)
        return done.stdout

    def checked(self, text):
        return json.loads(self.output("check", "--json", "-", input=text))

    def test_a_drawing_is_scrambled_recorded_checked_and_drawn(self):
        manual = (ROOT / "docs/levels.md").read_text()
        Path("kite.json").write_text(manual.split("```json")[1].split("```")[0])
        self.output("scramble", "kite.json", "--crossings", 3, "--out", "kite.json")
        self.assertIn("it has no solution", self.output("check", "kite.json", status=1))

        review = json.loads(self.output("record", "kite.json", "--json"))
        self.assertGreater(review["difficulty"], 0)
        result = self.checked(Path("kite.json").read_text())
        self.assertEqual((result["title"], result["solved"]), ("Kite", True))
        self.assertEqual(result["start_crossings"], review["start_crossings"])
        self.assertEqual((len(result["start"]), len(result["end"])), (5, 5))

        self.assertIn("2 solvable", self.output("idiot", "kite.json", "--runs", 2))
        self.output("sheet", "kite.json", "--out", "sheet.svg")
        self.assertEqual(len(ElementTree.parse("sheet.svg").findall("{*}svg")), 3)

    def test_one_unsolved_level_fails_the_check(self):
        good = board("key-move", solution=[{"node": "p", "to": [50, 95]}])
        bad = board("movable-slack", solution=[{"node": "p", "to": [40, 100]}])
        lines = self.output("check", "--json", bad, good, status=1).splitlines()
        self.assertEqual([json.loads(line)["solved"] for line in lines], [False, True])

    def test_a_solution_that_only_just_wins_fails_the_sloppy_check(self):
        def lowered(y):
            return board("key-move", solution=[{"node": "p", "to": [50, y]}])

        self.assertIn("12 times in 12", self.output("check", "--sloppy", 12, lowered(95)))
        loses, wins = 15, 95
        while wins - loses > 0.05:
            y = (loses + wins) / 2
            loses, wins = (y, wins) if level("check", lowered(y)).returncode else (loses, y)
        text = self.output("check", "--json", "--sloppy", 60, lowered(wins), status=1)
        self.assertTrue(json.loads(text)["solved"])
        self.assertIn(json.loads(text)["sloppy_wins"], range(1, 40))

    def test_a_false_claim_fails_and_a_dry_run_writes_nothing(self):
        path = board("key-move", claims=["needs-slack"])
        before = path.read_text()
        report = self.output("record", path, "--dry-run", status=1)
        self.assertIn("The claim needs-slack does not hold", report)
        self.assertEqual(path.read_text(), before)

    def test_a_new_knot_is_as_asked_for_and_the_same_each_time(self):
        asked = ["new", "--seed", 4, "--ropes", 5, "--crossings", 6]
        text = self.output(*asked)
        result = self.checked(text)
        self.assertEqual((result["start_crossings"], result["solved"]), (6, True))
        self.assertEqual(len(json.loads(text)["ropes"]), 5)
        self.assertEqual(self.output(*asked), text)

    def test_a_start_is_made_by_moves_or_by_a_snag(self):
        moved = board("trail", key=[{"node": "p", "to": [92, 60]}])
        for args, before in [([moved], 1), ([BOARDS / "deep-snag.json", "--snag", 0], 0)]:
            self.output("start", *args, "--out", "new.json")
            result = json.loads(self.output("check", "--json", "new.json", status=1))
            self.assertGreater(result["start_crossings"], before)

    def test_the_daily_knot_comes_with_its_solution(self):
        self.assertTrue(self.checked(self.output("new", "--daily", "2028-02-29"))["solved"])

    def test_bad_input_is_refused_in_one_line(self):
        board("drape", slack="loose")
        for args, message in [
            (["check", "missing.json"], "missing.json"),
            (["record", "drape.json"], "drape.json: slack"),
            (["new", "--daily", "2027-02-29"], "2027-02-29"),
            (["new", "--ropes", 99], "--ropes"),
            (["scramble", BOARDS / "trail.json"], "no layout of the pins"),
            (["scramble", BOARDS / "trail.json", "--keep", "x"], 'no node is named "x"'),
            (["sheet", BOARDS / "trail.json", "--out", "a.svg", "--show", "strat"], "start"),
        ]:
            with self.subTest(args):
                done = level(*args)
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertEqual(done.stderr.count("\n"), 1, done.stderr)
                self.assertIn(message, done.stderr)


if __name__ == "__main__":
    unittest.main()
