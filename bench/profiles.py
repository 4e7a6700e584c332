"""Bight against itself: where its time goes, and how it scales."""

import os
import subprocess

import loads
from large_scenes import heap, tassels
from measuring import ROOT, Failure, Meter, player
from tables import number, section, table

TRIALS = ("haul", "pile", "curtain")

# Node.js would otherwise compile each function during the first frames that call it.
COMPILE_FIRST = ("--no-liftoff", "--no-wasm-lazy-compilation")


def stages(_: Meter) -> str:
    rows = []
    for trial in TRIALS:
        figures = player("bight-stages", trial).play()
        whole = sum(figures["wall_ms"]) / 1000
        shares = {stage: seconds / whole for stage, seconds in figures["stages"].items()}
        shares["the rest"] = 1 - sum(shares.values())
        rows.append([trial, *(f"{share:.0%}" for share in shares.values())])
    return section("Time by stage", table(["trial", *shares], rows))


def scaling(meter: Meter) -> str:
    rows = []
    for what, small, large in (("1,000 ropes against 100", "curtain:100", "curtain:1000"),
                               ("a 320 m haul against 32 m", "haul:32", "haul:320")):
        few, many = meter(player("bight", small), player("bight", large))
        memory = many.figures["bytes"] / few.figures["bytes"]
        rows.append([what, f"{number(many.times(few))}x the time, {number(memory)}x the memory"])

    last_frames = slice(-20, None)
    runs = meter(player("bight", "rest:3125", 6), player("bight-sleepless", "rest:3125", 6))
    asleep, awake = (run.processor_ms[last_frames].mean() for run in runs)
    rows.append(["100,000 points asleep against awake",
                 f"{number(100 * asleep / awake)}% of {number(awake)} ms"])

    for trial in ("pile", "curtain"):
        figures = player("bight", trial).play()
        rows.append([f"memory a point, in {trial}",
                     f"{number(figures['bytes'] / figures['points'])} bytes"])
    return section("Scaling", table(["what", "figure"], rows))


def threads(meter: Meter) -> str:
    rows = []
    pairs = {scene: (player("bight", scene), player("bight-two-threads", scene))
             for scene in ("pile", "curtain", "curtain:1000")}
    for make in (heap, tassels):
        pairs[make.__name__] = (loads.player(make(10)), loads.player(make(10), threads=2))
    for scene, pair in pairs.items():
        one, two = (run.wall_ms.mean() for run in meter(*pair))
        rows.append([scene, number(one), number(two), f"{number(one / two)}x"])
    return section("Threads", "By the wall clock, so they need an idle machine.",
                   table(["scene", "one thread, ms", "two threads, ms", "gain"], rows))


def platforms(meter: Meter) -> str:
    built = subprocess.run([ROOT / "scripts/build-variant.sh", "bight_measure", "scalar", "web"],
                           check=False)
    if built.returncode != 0:
        raise Failure("the scalar or the WebAssembly build failed")
    scalar = [str(ROOT / "build/scalar/bench/bight_measure")]
    wasm = [os.environ.get("NODE", "node"), *COMPILE_FIRST,
            str(ROOT / "build/web/bench/bight_measure.js")]

    rows = []
    for trial in TRIALS:
        best, *others = meter(player("bight", trial), player("bight-baseline", trial),
                              player("bight", trial, program=scalar),
                              player("bight", trial, program=wasm))
        rows.append([trial, f"{number(best.mean)} ms",
                     *(f"{number(run.times(best))}x" for run in others)])
    names = [run.figures["instruction_set"] for run in (best, others[0])]
    return section("Instruction sets",
                   "Time as a multiple of the first column's. WebAssembly runs in Node.js, by the "
                   "wall clock, and is compiled first.",
                   table(["trial", *names, "scalar", "WebAssembly"], rows))


def twist(_: Meter) -> str:
    program = ROOT / "build/release/bench/bight_twisted_rod"
    done = subprocess.run([program], capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise Failure(f"the twisted rod: {done.stderr.strip()}")
    head = ["simulator", "segments", "steps a frame", "ms a frame", "twist's error"]
    return section("A twisted rod",
                   "A rubber rod of 1 m sags between two clamps. One turns it once, and then\n"
                   "brings it 10 cm of slack, in 3 s. The error is the turn of its middle against\n"
                   "half of the clamp's, before the slack. MuJoCo has its cable plugin, no\n"
                   "collisions, and the fewest steps at which it is within 5%.",
                   table(head, [line.split("\t") for line in done.stdout.splitlines()]))
