#!/usr/bin/env bash
# Writes target/page/NAME, with that engine and its bindings:
#
#     build_engine.sh homework|games|whole
set -euo pipefail
cd "$(dirname "$0")/.."
name=$1 target=wasm32-unknown-unknown

# Cargo optimises at link time only when this is the crate's one type.
scripts/cargo_for.sh "$target" rustc --package blanks-page --profile page \
    --crate-type cdylib --no-default-features --features "${name#homework}"
cargo run --quiet --locked --package blanks-bind --target-dir target/bind -- \
    "target/cross/$target/page/blanks_page.wasm" "target/page/$name"
