#!/usr/bin/env bash
# Writes target/page/blanks.html: all of Blanks that needs no second device,
# as one file. It needs Rust and Node.js, and fetches the rest. BLANKS_ADDRESS
# is the public address for its links, if there is one.
set -euo pipefail
cd "$(dirname "$0")/.."

[ -d node_modules/fzstd ] || npm ci --no-audit --no-fund
scripts/build_engine.sh homework
scripts/build_engine.sh whole
node crates/blanks-page/build/page.js
echo "Wrote target/page/blanks.html"
