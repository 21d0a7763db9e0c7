#!/usr/bin/env bash
# Writes target/site: the pages and the engine as separate files for any static
# host, and blanks.html. It needs what build_page.sh does, and runs that too.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/build_page.sh
scripts/build_engine.sh games
node crates/blanks-page/build/site.js target/site
echo "Wrote target/site"
