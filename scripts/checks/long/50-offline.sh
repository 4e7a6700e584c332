#!/usr/bin/env bash
# Plays Tangle's browser tests again, installed and with no connection.
source "$(dirname "$0")/../../common.sh"

need build web browser
need_npm_packages
quietly build web
cd tangle/web
npm run --silent test:offline
