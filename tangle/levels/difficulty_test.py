"""Reads `bight level record --json` of the campaign on standard input, and checks its curve."""
import json
import sys
from pathlib import Path
from statistics import mean

FLOWER = "17-flower.json"
FLOWER_SECONDS = (9.5, 12.5)
LEAST_RISE = 0.2  # Of a chapter's mean over that of the chapter before.
STEEPEST_STEP = 2.0  # Of a level over the hardest before it.


def main() -> int:
    reviews = sorted((json.loads(line) for line in sys.stdin), key=lambda review: review["file"])
    problems = [f"{review['file']}: {text}" for review in reviews for text in review["problems"]]
    if problems:
        print("\n".join(problems), file=sys.stderr)
        return 1

    chapters: dict[str, list[dict]] = {}
    for review in reviews:
        level = json.loads(Path(review["file"]).read_text(encoding="utf-8"))
        chapters.setdefault(level["chapter"], []).append(review)

    print("| chapter | crossings | moves | greedy loses | difficulty | hardest |")
    print("| --- | --- | --- | --- | --- | --- |")
    before = 0.0
    for name, levels in chapters.items():
        crossings, moves, lost, difficulty = (
            mean(level[field] for level in levels)
            for field in ("start_crossings", "moves", "greedy_fails", "difficulty"))
        hardest = max(level["difficulty"] for level in levels)
        print(f"| {name} | {crossings:.1f} | {moves:.1f} | {lost:.0%} | {difficulty:.1f} "
              f"| {hardest:.1f} |")
        if difficulty < before + LEAST_RISE:
            problems.append(f"{name} is not clearly harder than the chapter before it")
        before = difficulty

    for index, review in enumerate(reviews[1:], 1):
        hardest = max(earlier["difficulty"] for earlier in reviews[:index])
        if review["difficulty"] > hardest + STEEPEST_STEP:
            problems.append(f"{review['file']} is far harder than any level before it")

    seconds = next(review["seconds"] for review in reviews if review["file"].endswith(FLOWER))
    print(f"The flower's key takes {seconds:.1f} s.")
    if not FLOWER_SECONDS[0] <= seconds <= FLOWER_SECONDS[1]:
        problems.append("The flower's key should take about eleven seconds")

    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
