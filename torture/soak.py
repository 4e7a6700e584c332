#!/usr/bin/env python3
"""Runs bight torture in batches on several cores, and prints one table of all that have run.

Finished batches are kept in build/torture, so a soak that was stopped goes on where it was. It
starts afresh when the engine or the torture has changed. Build the command first.
"""

import argparse
import hashlib
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BUILD = Path(__file__).resolve().parent.parent / "build"
LIBRARIES = ("engine/libbight.a", "engine/tests/trials/libbight_trials.a",
             "torture/libbight_torture.a")
BATCH = 20
ORDEALS = ["gentle", "brutal", "starved"]
LAG_SHARE = "steps that lagged, %"
MOST_GENTLE_LAG = 1  # Percent.


def results_folder() -> Path:
    code = b"".join((BUILD / "release" / library).read_bytes() for library in LIBRARIES)
    folder = BUILD / "torture" / hashlib.sha256(code).hexdigest()[:12]
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def play(first: int, result: Path, brutal: bool) -> None:
    """A batch that crashed or hung is kept as a fault."""
    done = subprocess.run(
        [BUILD / "release/bight", "torture", "--first", str(first), "--scenes", str(BATCH),
         *(["--brutal"] if brutal else [])],
        capture_output=True, text=True, check=False, start_new_session=True)
    report = done.stdout
    if f"--first {first + BATCH}\n" not in report:
        report += f"seed {first} or one of the next {BATCH - 1}: exit status {done.returncode}\n"
    partial = result.with_suffix(".partial")
    partial.write_text(report)
    partial.replace(result)
    for fault in faults_in(report):
        print(fault, file=sys.stderr)


def faults_in(report: str) -> list[str]:
    return [line for line in report.splitlines() if line.startswith("seed ")]


def add_up(reports: list[str]) -> dict[str, list[float]]:
    sums: dict[str, list[float]] = {}
    for line in "".join(reports).splitlines():
        name, *counts = line.rsplit(maxsplit=len(ORDEALS))
        if len(counts) == len(ORDEALS) and all(map(str.isdigit, counts)):
            before = sums.get(name, [0] * len(ORDEALS))
            sums[name] = [total + int(count) for total, count in zip(before, counts)]
    if sums:
        sums[LAG_SHARE] = [round(100 * lagged / max(steps, 1), 3)
                           for lagged, steps in zip(sums["steps that lagged"], sums["steps"])]
    return sums


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, default=10_000, metavar="N",
                        help="how many seeds to play (10000); 0 only prints the table")
    parser.add_argument("--first", type=int, default=0, metavar="SEED", help="the first seed (0)")
    parser.add_argument("--brutal", action="store_true",
                        help="make every scene brutal, at the default budget")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), metavar="N",
                        help="how many cores to use (all)")
    options = parser.parse_args()

    folder = results_folder()
    pool = ThreadPoolExecutor(max(options.jobs, 1))
    kind = "-brutal" if options.brutal else ""
    results = {first: folder / f"{first}{kind}.txt"
               for first in range(options.first, options.first + options.scenes, BATCH)}
    batches = [pool.submit(play, first, result, options.brutal)
               for first, result in results.items() if not result.exists()]
    try:
        for batch in batches:
            batch.result()
    except KeyboardInterrupt:
        print("Finishing the batches in hand.", file=sys.stderr)
    pool.shutdown(cancel_futures=True)

    reports = [path.read_text() for path in sorted(folder.glob("*.txt"))]
    sums = add_up(reports)
    print(f"| | {' | '.join(ORDEALS)} |\n|{' --- |' * (1 + len(ORDEALS))}")
    for name, figures in sums.items():
        print(f"| {name} | {' | '.join(f'{figure:,}' for figure in figures)} |")
    faults = faults_in("".join(reports))
    print(*faults, sep="\n")
    return 1 if faults or not sums or sums[LAG_SHARE][0] >= MOST_GENTLE_LAG else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except OSError as error:
        print(f"soak.py: {error}", file=sys.stderr)
        sys.exit(2)
