#!/usr/bin/env bash
# Installs the page's npm packages, unless they are those of the lock file already.
source "$(dirname "$0")/common.sh"

cd tangle/web
if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
  say "Installing the page's npm packages into tangle/web/node_modules."
  npm ci --no-audit --no-fund >&2
  cp package-lock.json node_modules/.installed-lock.json
fi
