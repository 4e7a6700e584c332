#!/usr/bin/env bash
# bight torture on 10,000 scenes, or as many as TORTURE_SCENES says.
source "$(dirname "$0")/../../common.sh"

need build
quietly build release bight_cli
torture/soak.py --scenes "${TORTURE_SCENES:-10000}" --jobs "$CMAKE_BUILD_PARALLEL_LEVEL"
