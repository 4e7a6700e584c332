"""Runs Bight and its peers on the same scenes, and prints the figures as Markdown."""

import argparse
import os
import platform
import re
import sys
from pathlib import Path

import chart
import comparison
import loads
import profiles
from measuring import ROOT, Failure, Meter, catalogue

PROFILES = {"stages": profiles.stages, "scaling": profiles.scaling, "threads": profiles.threads,
            "platforms": profiles.platforms, "twist": profiles.twist, "budget": loads.budget,
            "growth": loads.growth}
PARTS = ["peers", "large", *PROFILES]
FIGURES = ROOT / "docs/figures.md"
CHART = ROOT / "docs/images/benchmark.svg"
BEGIN, END = "<!-- bench/run --write: begin -->", "<!-- bench/run --write: end -->"


def parse_options(trials: list[str], peers: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)

    def add_choice(flag: str, known: list[str], what: str) -> None:
        def chosen(text: str) -> list[str]:
            names = [name for name in text.split(",") if name]
            for name in set(names) - set(known):
                raise argparse.ArgumentTypeError(f"'{name}' is not one of {', '.join(known)}")
            return names

        parser.add_argument(flag, type=chosen, default=known, metavar="A,B",
                            help=f"{what}, of: {', '.join(known)}")

    def named_command(text: str) -> tuple[str, str]:
        name, _, command = text.partition("=")
        if not name or not command:
            raise argparse.ArgumentTypeError(f"'{text}' is not NAME=COMMAND")
        return name, command

    add_choice("--only", PARTS, "the parts to run")
    add_choice("--trials", trials, "the trials to compare on")
    add_choice("--peers", peers, "the peers to compare with")
    parser.add_argument("--add", type=named_command, action="append", default=[],
                        metavar="NAME=COMMAND",
                        help="also compare a program that takes the arguments of bight simulate")
    parser.add_argument("--other-chain", metavar="COMMAND",
                        help="a second sphere chain, as for --add; the faster is the baseline")
    parser.add_argument("--earlier", metavar="COMMAND",
                        help="an earlier build's bight, to compare the large scenes with")
    parser.add_argument("--repeats", type=int, default=7, metavar="N",
                        help="the most runs of each scene (7)")
    parser.add_argument("--patience", type=float, default=3, metavar="SECONDS",
                        help="processor time after which Bullet and MuJoCo are cut short (3)")
    parser.add_argument("--chart", type=Path, metavar="FILE", help="draw the chart, as SVG")
    parser.add_argument("--write", action="store_true",
                        help="put the figures in docs/figures.md and the chart in docs/images")
    options = parser.parse_args()
    if options.patience <= 0 or options.repeats < 1 or not options.trials:
        parser.error("there is nothing to measure")
    if (options.chart or options.write) and not (
            "peers" in options.only and set(options.trials) & set(chart.CAPTIONS)):
        parser.error(f"the chart needs the part peers, and one of {', '.join(chart.CAPTIONS)}")
    return options


def describe_machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    name = model[1] if model else platform.machine()
    return f"Measured on {name}, {os.cpu_count()} cores."


def write_figures(report: str) -> None:
    before, begin, rest = FIGURES.read_text().partition(BEGIN)
    _, end, after = rest.partition(END)
    if not (begin and end):
        raise Failure(f"{FIGURES} has lost the comments that mark the benchmark's place")
    FIGURES.write_text(f"{before}{BEGIN}\n\n{report}\n\n{END}{after}")


def main() -> None:
    available = catalogue()
    peers = [peer for peer in comparison.PEERS if peer in available["simulators"]]
    options = parse_options(available["trials"], peers)
    for missing in comparison.PEERS.keys() - peers:
        print(f"{comparison.PEERS[missing]} is not installed, and is left out.", file=sys.stderr)

    meter = Meter(options.repeats)
    parts: list[str] = []

    def report(part: str) -> None:
        if part:
            parts.append(part)
            print(part, end="\n\n", flush=True)

    report(describe_machine())
    if "peers" in options.only:
        outside = dict(options.add)
        if options.other_chain:
            outside[comparison.OTHER_CHAIN] = options.other_chain
        results = comparison.compare(meter, options.trials, options.peers, outside,
                                     options.patience)
        report(comparison.overview(results))
        report(comparison.details(results))
        for path in filter(None, [options.chart, options.write and CHART]):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(chart.draw(results))
    if "large" in options.only:
        report(loads.large(meter, options.earlier))
    for name, profile in PROFILES.items():
        if name in options.only:
            report(profile(meter))
    if options.write:
        write_figures("\n\n".join(parts))


if __name__ == "__main__":
    try:
        main()
    except (Failure, OSError) as failure:
        print(f"bench/run: {failure}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
