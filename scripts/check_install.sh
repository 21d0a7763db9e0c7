#!/usr/bin/env bash
# Installs the last commit in both ways that users do, from git and from the
# packaged crates, and plays each binary outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
project=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# Unoptimised, and with the dependencies that the tests compiled, to save time.
export CARGO_TARGET_DIR="$project/target/install"
export CARGO_BUILD_BUILD_DIR="$project/target"
# A packaged crate lacks the workspace's profile, so it would share nothing.
export CARGO_PROFILE_DEV_DEBUG=false
export BLANKS_HOME="$scratch/home"

install_and_play() {
    local root
    root=$(mktemp -d -p "$scratch")
    cargo install --quiet --debug --root "$root" "$@"
    (cd "$root" && printf '%s\n' {a..z} | bin/blanks hangman > played)
    grep -E '^You (won|lost)' "$root/played"
}

install_and_play --locked --git "file://$project" \
    --rev "$(git rev-parse HEAD)" blanks

cargo package --quiet --workspace --no-verify --allow-dirty \
    --exclude blanks-bind --exclude blanks-page
for crate in blanks blanks-app blanks-core blanks-lists; do
    mkdir "$scratch/$crate"
    tar -xzmf "$CARGO_TARGET_DIR/package/$crate"-[0-9]*.crate \
        -C "$scratch/$crate" --strip-components 1
done
install_and_play --locked --path "$scratch/blanks" \
    --config "patch.crates-io.blanks-app.path='$scratch/blanks-app'" \
    --config "patch.crates-io.blanks-core.path='$scratch/blanks-core'" \
    --config "patch.crates-io.blanks-lists.path='$scratch/blanks-lists'"
