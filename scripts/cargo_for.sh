#!/usr/bin/env bash
# Runs cargo for another target: cargo_for.sh TARGET COMMAND [ARGUMENT...]
#
# The target's standard library comes from rustup if it can. Otherwise
# conda-forge's Rust is installed under target/toolchains, with micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."
target=$1 command=$2
shift 2

CONDA_RUST=1.96.0
toolchain="$PWD/target/toolchains/$target"

has_target() {
    [ -d "$(rustc --print target-libdir --target "$target")" ]
}

use_conda() {
    if ! command -v micromamba >/dev/null; then
        echo "Rust's library for $target is missing." \
            "Install rustup or micromamba, and run this again." >&2
        exit 1
    fi
    [ -x "$toolchain/bin/cargo" ] ||
        micromamba create --yes --quiet --prefix "$toolchain" \
            --channel conda-forge \
            "rust=$CONDA_RUST" "rust-std-$target=$CONDA_RUST" >&2
    export RUSTC="$toolchain/bin/rustc"
}

if [ -x "$toolchain/bin/cargo" ]; then
    use_conda
elif ! has_target && ! timeout 120 rustup target add "$target" 2>/dev/null; then
    use_conda
fi
# A folder of its own, so that two compilers never undo each other's work.
cargo "$command" --locked --target "$target" --target-dir target/cross "$@"
