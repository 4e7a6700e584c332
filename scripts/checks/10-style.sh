#!/usr/bin/env bash
# clang-format, shellcheck and flake8 on every file of theirs, and the engine's layers.
source "$(dirname "$0")/../common.sh"

need test lint
status=0
sources '*.h' '*.c' '*.cpp' | xargs -d '\n' clang-format-14 --dry-run --Werror || status=1
sources '*.sh' run test .ci/run | xargs -d '\n' shellcheck || status=1
sources '*.py' | xargs -d '\n' -r flake8 --max-line-length 100 || status=1

# Each folder of the engine includes only itself and those before it.
later=(base solids model system kernels search terms solver islands editing stepping snapshot world)
while [ ${#later[@]} -gt 1 ]; do
  folder=${later[0]}
  later=("${later[@]:1}")
  if grep -rnE "#include \"($(IFS='|' && echo "${later[*]}"))/" "engine/src/$folder"; then
    say "engine/src/$folder includes a folder that rests on it."
    status=1
  fi
done
exit "$status"
