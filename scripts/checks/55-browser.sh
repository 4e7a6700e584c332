#!/usr/bin/env bash
# Plays Tangle in Chromium.
source "$(dirname "$0")/../common.sh"

need build web browser
need_npm_packages
quietly build web
quietly build release bight_cli
cd tangle/web
npm test --silent
