#!/usr/bin/env bash
# Writes target/page/blanks.html: all of Blanks that needs no second device,
# as one file. It needs Rust and Node.js, and fetches the rest.
set -euo pipefail
cd "$(dirname "$0")/.."
target=wasm32-unknown-unknown

# Builds the engine with these options, and binds it into target/page/NAME.
engine() {
    local name=$1
    shift
    scripts/cargo_for.sh "$target" build --package blanks-page \
        --profile page "$@"
    cargo run --quiet --locked --package blanks-bind \
        --target-dir target/bind -- \
        "target/cross/$target/page/blanks_page.wasm" "target/page/$name"
}

[ -d node_modules/fzstd ] || npm ci --no-audit --no-fund
engine homework --no-default-features
engine whole
node crates/blanks-page/web/build.js target/page
echo "Wrote target/page/blanks.html"
