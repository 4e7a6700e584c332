#!/usr/bin/env bash
# Usage: code-blocks.sh LANGUAGE PAGE [N]     Prints a Markdown page's code blocks, or the Nth.
set -euo pipefail

awk -v fence="\`\`\`$1" -v wanted="${3:-0}" '
  $0 == "```" { inside = 0 }
  inside { print; printed = 1 }
  $0 == fence { inside = ++seen == wanted || !wanted }
  END { exit !printed }
' "$2"
