#!/usr/bin/env bash
# The shape of Tangle's campaign: fifty levels, their chapters, and which of them claim what.
source "$(dirname "$0")/../common.sh"

need test
python3 tangle/levels/campaign_test.py
