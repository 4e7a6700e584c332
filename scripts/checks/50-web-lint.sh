#!/usr/bin/env bash
# ESLint, Prettier and tsc on the page.
source "$(dirname "$0")/../common.sh"

need_npm_packages
cd tangle/web
npm run --silent lint
