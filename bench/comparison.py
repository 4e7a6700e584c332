"""Bight beside its peers, trial by trial."""

import sys
from collections.abc import Sequence

from measuring import Failure, Measurement, Meter, Player, outside_player, player
from tables import number, section, table

BIGHT = "Bight"
BASELINE = "Sphere chain"
OTHER_CHAIN = "The other sphere chain"
PEERS = {"spheres": BASELINE, "bullet": "Bullet", "mujoco": "MuJoCo"}
HEADLINE_TRIALS = ("haul", "pile", "curtain", "overhand", "strike")

# So that every peer is judged on the haul, which is long.
MORE_PATIENCE = {"haul": 7}

# Simulator, then trial. None stands for a run that blew up.
Results = dict[str, dict[str, Measurement | None]]


def players_of(trial: str, peers: Sequence[str], outside: dict[str, str],
               patience: float) -> dict[str, Player]:
    """The baseline is never cut short, since the headline ratios are against it."""
    players = {BIGHT: player("bight", trial)}
    for peer in peers:
        seconds = 60 if PEERS[peer] == BASELINE else patience
        players[PEERS[peer]] = player(peer, trial, seconds * MORE_PATIENCE.get(trial, 1))
    return players | {name: outside_player(command, trial) for name, command in outside.items()}


def compare(meter: Meter, trials: Sequence[str], peers: Sequence[str], outside: dict[str, str],
            patience: float) -> Results:
    results: Results = {}
    for trial in trials:
        players = players_of(trial, peers, outside, patience)
        for name, each in list(players.items()):
            results.setdefault(name, {})[trial] = None
            try:
                each.play_if_affordable()
            except Failure as failure:
                if name == BIGHT or name in outside:
                    raise Failure(f"{name} on {trial}: {failure}") from failure
                print(f"{name} on {trial}: {failure}", file=sys.stderr)
                del players[name]
        for name, measurement in zip(players, meter(*players.values())):
            results[name][trial] = measurement
    keep_faster_chain(results)
    return results


def keep_faster_chain(results: Results) -> None:
    for trial, other in results.pop(OTHER_CHAIN, {}).items():
        own = results.setdefault(BASELINE, {}).get(trial)
        if other and (own is None or other.times(own) < 1):
            results[BASELINE][trial] = other


def verdict(run: Measurement | None) -> str:
    if run is None:
        return "blew up"
    if not run.finished:
        return "cut short"
    if run.check("frames passed through"):
        return "passes through"
    return "right" if run.passed else "wrong"


def score(runs: dict[str, Measurement | None]) -> str:
    verdicts = [verdict(run) for run in runs.values()]
    unjudged = verdicts.count("cut short")
    return f"{verdicts.count('right')} of {len(verdicts) - unjudged} right"


def overview(results: Results) -> str:
    def cell(name: str, trial: str) -> str:
        run = results[name][trial]
        if run is None:
            return verdict(run)
        if name == BIGHT:
            lag = f", {run.figures['lagged']} lagged" if run.figures["lagged"] else ""
            return f"{number(run.mean)} ms, {verdict(run)}{lag}"
        return f"{number(run.times(results[BIGHT][trial]))}x, {verdict(run)}"

    rows = [[trial, *(cell(name, trial) for name in results)] for trial in results[BIGHT]]
    rows.append(["all", *map(score, results.values())])
    return section("Every trial",
                   "Bight's mean time a frame, and each peer's as a multiple of it. A run that was "
                   "cut short is\ncompared over the frames that it played, and is not judged.",
                   table(["trial", *results], rows))


def details(results: Results) -> str:
    rows = []
    for trial in (trial for trial in HEADLINE_TRIALS if trial in results[BIGHT]):
        for name, runs in results.items():
            if run := runs[trial]:
                memory = run.figures["bytes"] and run.figures["bytes"] / 1024
                rows.append([trial, name, number(run.mean), number(run.worst), number(memory),
                             number(run.check("stretch %")),
                             f"{through:.0f}" if (through := run.check("frames passed through"))
                             is not None else "-"])
    head = ["trial", "simulator", "mean ms", "worst ms", "KiB", "stretch %", "frames through"]
    return section("Time, memory and faults", table(head, rows)) if rows else ""
