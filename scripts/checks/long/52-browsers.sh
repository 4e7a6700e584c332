#!/usr/bin/env bash
# Plays Tangle in Firefox and in WebKit.
source "$(dirname "$0")/../../common.sh"

need build web window browsers
need_npm_packages
quietly build web
quietly build release bight_cli
cd tangle/web
npm run --silent build -- --logLevel warn

export PATH=$PATH:/usr/sbin NO_AT_BRIDGE=1

# Each browser gets a network with nothing on it but the game, so that it cannot call home.
for browser in firefox webkit; do
  unshare --map-root-user --net sh -c 'ip link set lo up && exec "$@"' - \
    xvfb-run -a -s '-screen 0 1280x900x24' dbus-run-session \
    node tests/other-browsers/play.js "$browser" "$root/build/release/bight"
done
