#!/usr/bin/env bash
# Writes target/page/NAME, with that engine and its bindings:
#
#     build_engine.sh homework|games|whole
set -euo pipefail
cd "$(dirname "$0")/.."
name=$1 target=wasm32-unknown-unknown

scripts/cargo_for.sh "$target" build --package blanks-page --profile page \
    --no-default-features --features "${name#homework}"
cargo run --quiet --locked --package blanks-bind --target-dir target/bind -- \
    "target/cross/$target/page/blanks_page.wasm" "target/page/$name"
