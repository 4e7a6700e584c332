#!/usr/bin/env bash
# clang-format, shellcheck and flake8 on every file of theirs.
source "$(dirname "$0")/../common.sh"

need test lint
status=0
sources '*.h' '*.c' '*.cpp' | xargs -d '\n' clang-format-14 --dry-run --Werror || status=1
sources '*.sh' run test .ci/run | xargs -d '\n' shellcheck || status=1
sources '*.py' | xargs -d '\n' -r flake8 --max-line-length 100 || status=1
exit "$status"
