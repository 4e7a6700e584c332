"""Runs one simulator on one scene, a few times over, and keeps the quickest time of each frame."""

import json
import shlex
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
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


def best_of(play: Callable[[], Figures], repeats: int, patience: float) -> Measurement:
    """Every simulator is deterministic, so a frame's quickest time is the least disturbed one."""
    runs = [play()]
    seconds = sum(runs[0]["processor_ms"]) / 1000
    while len(runs) < repeats and (len(runs) + 1) * seconds < min(patience, REPEAT_SECONDS):
        runs.append(play())
    frames = min(len(run["processor_ms"]) for run in runs)
    processor, wall = (np.min([run[clock][:frames] for run in runs], axis=0)
                       for clock in ("processor_ms", "wall_ms"))
    return Measurement(runs[0], processor, wall)


@dataclass
class Meter:
    repeats: int

    def __call__(self, simulator: str, scene: str, patience: float = 60,
                 program: Sequence[str] = NATIVE) -> Measurement:
        command = [*program, simulator, scene, str(patience)]
        return best_of(lambda: json.loads(output_of(command)), self.repeats, patience)

    def outside(self, command: str, scene: str) -> Measurement:
        """Times are those that the program reports itself."""
        return best_of(lambda: play_outside(command, scene), self.repeats, 60)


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
