"""The shape of the campaign, from its files alone. `bight level record` proves their claims."""
import json
import unittest
from itertools import groupby
from pathlib import Path

FILES = sorted(Path(__file__).parent.glob("*.json"))
LEVELS = [json.loads(file.read_text(encoding="utf-8")) for file in FILES]
CHAPTERS = {name: list(levels) for name, levels in groupby(LEVELS, lambda level: level["chapter"])}

# The things that each chapter is the first to use.
BRINGS = {
    "Pins": {"pin"},
    "Anchors": {"anchor"},
    "Rings": {"ring"},
    "Traps": {"greedy-fails"},
    "Beads": {"bead"},
    "Snags": {"needs-shake"},
    "Pegs": {"peg"},
    "All together": set(),
}


def claims(level):
    return set(level.get("claims", []))


def things(level):
    kinds = {node.get("kind", "pin") for node in level["nodes"].values()}
    return kinds | (claims(level) & {"greedy-fails", "needs-shake"})


def spans(level):
    return sum(sum(isinstance(item, str) for item in rope["path"]) - 1 for rope in level["ropes"])


def coils(level):
    items = [item for rope in level["ropes"] for item in rope["path"]]
    return sum(isinstance(item, dict) and "coil" in item for item in items)


class Campaign(unittest.TestCase):
    def test_fifty_files_are_numbered_without_a_gap(self):
        self.assertEqual([file.name[:3] for file in FILES], [f"{n:02}-" for n in range(1, 51)])

    def test_each_level_has_its_own_name_title_idea_and_picture(self):
        self.assertEqual(len({file.name[3:] for file in FILES}), len(FILES))
        for field in ("title", "idea", "decor", "solution"):
            values = {json.dumps(level[field]) for level in LEVELS if level[field]}
            self.assertEqual(len(values), len(LEVELS), field)

    def test_the_ropes_of_a_level_differ_in_colour(self):
        for level in LEVELS:
            colours = [rope["colour"] for rope in level["ropes"]]
            self.assertCountEqual(colours, set(colours), level["title"])

    def test_most_boards_are_large(self):
        large = [6 <= len(level["ropes"]) <= 10 and 12 <= spans(level) <= 18 for level in LEVELS]
        self.assertGreaterEqual(sum(large), 35)

    def test_each_chapter_brings_its_one_new_thing(self):
        self.assertEqual(list(CHAPTERS), list(BRINGS))
        self.assertEqual(sum(map(len, CHAPTERS.values())), len(LEVELS), "a chapter is split")
        known = set()
        for name, levels in CHAPTERS.items():
            known |= BRINGS[name]
            for level in levels:
                self.assertLessEqual(BRINGS[name], things(level), level["title"])
                self.assertLessEqual(things(level), known, level["title"])

    def test_no_blind_win_is_claimed_after_the_first_chapter(self):
        for level in LEVELS[len(CHAPTERS["Pins"]):]:
            self.assertIn("no-blind-win", claims(level), level["title"])

    def test_the_set_pieces_are_in_their_places(self):
        self.assertIn("needs-slack", claims(LEVELS[9 - 1]))
        self.assertIn("punishes-hoarding", claims(LEVELS[14 - 1]))
        self.assertIn("greedy-fails", claims(LEVELS[17 - 1]))
        self.assertEqual(LEVELS[17 - 1]["title"], "Flower")

    def test_at_least_thirty_starts_have_two_coils_or_more(self):
        self.assertGreaterEqual(sum(coils(level) >= 2 for level in LEVELS), 30)
        self.assertEqual(sum(map(coils, LEVELS[:9])), 0, "level 10 is the one that teaches them")

    def test_shaking_is_claimed_to_pay_on_at_least_25_levels(self):
        self.assertGreaterEqual(sum("shake-pays" in claims(level) for level in LEVELS), 25)

    def test_at_least_eight_levels_need_shaking(self):
        self.assertGreaterEqual(sum("needs-shake" in claims(level) for level in LEVELS), 8)


if __name__ == "__main__":
    unittest.main()
