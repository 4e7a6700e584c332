#!/usr/bin/python3
"""Usage: tidy.py FILE...     Runs clang-tidy, with the flags of the presets that are configured.

Nearly all of clang-tidy's time goes on the headers of the standard library and of GoogleTest, so
files that are compiled alike are checked as one unit. Two files may use one private name, which
is a fault only of the unit: so nothing is reported until it is seen in a file checked alone.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILDS = [ROOT / "build/release", ROOT / "build/web"]
FILES_PER_UNIT = 24

Flags = tuple[str, ...]


@cache
def emscripten_flags() -> Flags:
    flags = subprocess.run(["em++", "--cflags"], capture_output=True, text=True, check=True)
    return tuple(shlex.split(flags.stdout))


def parsing_flags(command: str) -> Flags:
    """Those of a compile command that change what the source means."""
    compiler, *words = shlex.split(command)
    flags = list(emscripten_flags()) if Path(compiler).name in ("em++", "emcc") else []
    for before, word in zip(["", *words], words):
        takes_path = {before, word} & {"-isystem", "-include"}
        if takes_path or word.startswith(("-I", "-D", "-U", "-W", "-std", "-m", "-fwasm")):
            flags.append(word)
    return (*flags, "-Wno-unknown-warning-option")


def compiled_files(build: Path) -> Iterator[tuple[Path, str]]:
    database = build / "compile_commands.json"
    for entry in json.loads(database.read_text()) if database.exists() else []:
        file = Path(entry["file"])
        is_unity = file.parent.name == "Unity"
        for name in re.findall(r'#include "(.+)"', file.read_text()) if is_unity else [file]:
            yield Path(name).resolve(), entry["command"]


def plan_units(files: list[Path]) -> list[tuple[Flags, list[Path]]]:
    commands: dict[Path, str] = {}
    for build in reversed(BUILDS):
        commands.update(compiled_files(build))
    if not commands:
        sys.exit("tidy: run `cmake --preset test` first")

    alike: dict[Flags, list[Path]] = defaultdict(list)
    for file in files:
        # A file that no preset builds is taken to be like its nearest neighbour.
        nearest = file if file in commands else max(
            (known for known in commands if known.suffix == file.suffix),
            key=lambda known: len(os.path.commonprefix([known, file])))
        alike[parsing_flags(commands[nearest])].append(file)

    units = [(flags, group[first:first + FILES_PER_UNIT])
             for flags, group in alike.items() for first in range(0, len(group), FILES_PER_UNIT)]
    return sorted(units, key=lambda unit: -len(unit[1]))


def complaints(file: Path, flags: Flags) -> str:
    done = subprocess.run(
        ["clang-tidy-14", "--quiet", f"--config-file={ROOT}/.clang-tidy", file, "--", *flags,
         "-ferror-limit=0"], capture_output=True, text=True, check=False)
    return "" if done.returncode == 0 else done.stdout or done.stderr or f"{file}: no answer\n"


def check(flags: Flags, files: list[Path]) -> str:
    if len(files) <= 1:
        return "".join(complaints(file, flags) for file in files)

    with tempfile.NamedTemporaryFile("w", suffix=files[0].suffix) as unit:
        unit.writelines(f'#include "{file}"\n' for file in files)
        unit.flush()
        found = complaints(Path(unit.name), flags)
    if not found:
        return ""

    accused = [file for file in files if re.search(f"{re.escape(str(file))}:.* error: ", found)]
    if not accused or len(accused) == len(files):
        # The fault is in a header, or everywhere.
        half = len(files) // 2
        return check(flags, files[:half]) or check(flags, files[half:])
    rest = [file for file in files if file not in accused]
    return "".join(complaints(file, flags) for file in accused) + check(flags, rest)


def main() -> int:
    files = [Path(name).resolve() for name in sys.argv[1:]]
    if not files:
        sys.exit(__doc__)
    jobs = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", 1))
    clean = True
    with ThreadPoolExecutor(jobs) as pool:
        for found in pool.map(lambda unit: check(*unit), plan_units(files)):
            print(found, end="", flush=True)
            clean = clean and not found
    print(f"clang-tidy: {len(files)} files, {'clean' if clean else 'with faults'}")
    return 0 if clean else 1


if __name__ == "__main__":
    sys.exit(main())
