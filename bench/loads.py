"""The large scenes: what they cost, and how well a budget bounds that."""

import json
import shlex
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from large_scenes import SCENES, Scene
from measuring import ROOT, Figures, Measurement, Meter, Player, output_of
from tables import number, section, table

COMMAND = (str(ROOT / "build/release/bight"),)
GROWTH = str(ROOT / "build/release/bench/bight_growth")
BUDGET_MS = 2


def player(scene: Scene, program: Sequence[str] = COMMAND, threads: int = 1) -> Player:
    text = json.dumps(scene, default=np.ndarray.tolist)

    def play() -> Figures:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "scene.json")
            file.write_text(text)
            summary = json.loads(output_of([*program, "simulate", str(file),
                                            "--threads", str(threads)]))
        return summary | {"processor_ms": summary["frame_cpu_ms"], "wall_ms": summary["frame_ms"]}

    return Player(play, 60)


def large(meter: Meter, earlier: str | None) -> str:
    rows = []
    for make in SCENES:
        players = [player(make(10)), player(make(1))]
        if earlier:
            players.append(player(make(10), shlex.split(earlier)))
        full, small, *before = meter(*players)
        rows.append([f"{make.__name__}: {make.__doc__}", number(full.mean), number(full.worst),
                     str(full.figures["lagged_steps"]), f"{number(full.times(small))}x",
                     *(f"{number(run.times(full))}x" for run in before)])
    head = ["scene", "mean ms", "worst ms", "frames lagged", "over a tenth of it",
            *(["the earlier build"] if earlier else [])]
    return section("Large scenes", "Times are on one thread, with the default settings.",
                   table(head, rows))


def counted(run: Measurement) -> float:
    return sum(run.figures["work_ms"]) / len(run.processor_ms)


def budget(meter: Meter) -> str:
    rows = []
    for make in SCENES:
        free, held = meter(player(make(10)), player(make(10) | {"budget_ms": BUDGET_MS}))
        easiest = free.processor_ms[np.array(free.figures["awake_points"]) > 0].min()
        worst = held.processor_ms[1:].max()
        rows.append([make.__name__, f"{number(free.mean / counted(free))}x", number(easiest),
                     number(worst), f"{number(worst / max(BUDGET_MS, easiest))}x",
                     f"{held.figures['lagged_steps']} of {held.figures['frames']}"])
    head = ["scene", "time over work", "easiest step, ms", "worst step, ms", "over the bound",
            "frames lagged"]
    return section(f"A budget of {BUDGET_MS} ms",
                   "The first two columns are with the default budget. The bound is the budget, or "
                   "the easiest step if that\nis more. The first step, which lays the world out, "
                   "is left out of the worst.", table(head, rows))


def growth(meter: Meter) -> str:
    runs = [json.loads(output_of([GROWTH])) for _ in range(meter.repeats)]
    bodies, bridge, rollback = (np.min([run[job] for run in runs], axis=0)
                                for job in ("bodies", "bridge", "rollback"))
    rows = [[what, number(large), f"{number(large / small)}x {beside}"]
            for what, (small, large), beside in (
                ("adding 5,000 bodies, and the first step", bodies, "500 bodies"),
                ("a step of a bridge of 200 planks", bridge, "20 planks"),
                ("saving and restoring by assignment", rollback[[0, 1]], "a step"),
                ("the same through a snapshot", rollback[[0, 2]], "a step"))]
    return section("Bodies and rollback",
                   "The world that is rolled back has 100 swinging ropes over a mesh of 100,000 "
                   "triangles.", table(["job", "ms", "against"], rows))
