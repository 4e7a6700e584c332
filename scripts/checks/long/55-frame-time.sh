#!/usr/bin/env bash
# Holds the script time of Tangle's frames to its budget. It needs an idle machine.
source "$(dirname "$0")/../../common.sh"

need build web browser
need_npm_packages
quietly build web
cd tangle/web
npm run --silent bench
