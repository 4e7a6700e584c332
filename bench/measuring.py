"""Runs simulators on scenes, a few times over, and keeps the quickest time of each frame."""

import json
import shlex
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

ROOT = Path(__file__).resolve().parent.parent
NATIVE = (str(ROOT / "build/release/bench/bight_measure"),)

# A scene is played again only while all its runs together stay under this many seconds.
REPEAT_SECONDS = 12

Figures = dict[str, Any]


class Failure(Exception):
    """A simulator gave no figures."""


@dataclass
class Measurement:
    """What bight_measure printed, with the times as arrays."""

    figures: Figures
    processor_ms: np.ndarray
    wall_ms: np.ndarray

    @property
    def mean(self) -> float:
        return float(self.processor_ms.mean())

    @property
    def worst(self) -> float:
        return float(self.processor_ms.max())

    @property
    def finished(self) -> bool:
        return len(self.processor_ms) == self.figures["frames"]

    @property
    def failed_checks(self) -> list[str]:
        return [check["name"] for check in self.figures.get("checks", []) if not check["holds"]]

    @property
    def passed(self) -> bool:
        return self.finished and not self.failed_checks

    def check(self, name: str) -> float | None:
        values = {check["name"]: check["value"] for check in self.figures.get("checks", [])}
        return values.get(name)

    def times(self, other: "Measurement") -> float:
        """How many times as long as `other` this took, over the frames that both played."""
        frames = min(len(self.processor_ms), len(other.processor_ms))
        return float(self.processor_ms[:frames].sum() / other.processor_ms[:frames].sum())


def output_of(command: Sequence[str], given: bytes = b"") -> bytes:
    try:
        done = subprocess.run(command, input=given, capture_output=True, check=False)
    except OSError as error:
        raise Failure(f"{command[0]}: {error.strerror}") from error
    if done.returncode != 0:
        message = done.stderr.decode(errors="replace").strip()[-200:]
        raise Failure(message or f"{command[0]} exited with {done.returncode}")
    return done.stdout


def catalogue() -> dict[str, list[str]]:
    return json.loads(output_of([*NATIVE, "list"]))


@dataclass
class Player:
    """One simulator on one scene, and its runs so far."""

    play: Callable[[], Figures]
    patience: float
    runs: list[Figures] = field(default_factory=list)

    def play_if_affordable(self) -> None:
        seconds = sum(self.runs[0]["processor_ms"]) / 1000 if self.runs else 0
        if (len(self.runs) + 1) * seconds < min(self.patience, REPEAT_SECONDS):
            self.runs.append(self.play())

    def best(self) -> Measurement:
        """Every simulator is deterministic, so a frame's quickest time is the least disturbed."""
        frames = min(len(run["processor_ms"]) for run in self.runs)
        processor, wall = (np.min([run[clock][:frames] for run in self.runs], axis=0)
                           for clock in ("processor_ms", "wall_ms"))
        return Measurement(self.runs[0], processor, wall)


def player(simulator: str, scene: str, patience: float = 60,
           program: Sequence[str] = NATIVE) -> Player:
    command = [*program, simulator, scene, str(patience)]
    return Player(lambda: json.loads(output_of(command)), patience)


def outside_player(command: str, scene: str) -> Player:
    """Times are those that the program reports itself."""
    return Player(lambda: play_outside(command, scene), 60)


@dataclass
class Meter:
    repeats: int

    def __call__(self, *players: Player) -> list[Measurement]:
        """They take turns, so that a slow spell of the machine does not fall on one alone."""
        for turn in range(self.repeats):
            for each in players:
                if len(each.runs) == turn:
                    each.play_if_affordable()
        return [each.best() for each in players]


def play_outside(command: str, scene: str) -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        scene_file, trace_file = Path(folder, "scene.json"), Path(folder, "trace.npy")
        scene_file.write_bytes(output_of([*NATIVE, "write", scene]))
        printed = output_of([*shlex.split(command), str(scene_file), "--trace", str(trace_file)])
        try:
            summary = json.loads(printed)
            times, awake = summary["frame_ms"], [0, *summary["awake_points"]]
            frames = np.column_stack([awake, np.load(trace_file).reshape(len(awake), -1)])
        except (OSError, KeyError, TypeError, ValueError) as error:
            raise Failure(f"its summary or trace is not that of bight simulate: {error}") from error
    judged = output_of([*NATIVE, "replay", scene, "60"], frames.astype(float).tobytes())
    return json.loads(judged) | {"processor_ms": times, "wall_ms": times, "bytes": None}
