#!/usr/bin/env bash
# Runs the test that needs network interfaces, in a namespace of its own where
# it can make them. It needs Linux, with iproute2.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo test --test serve --no-run
unshare --map-root-user --net --uts \
    cargo test --offline --test serve network:: -- --ignored
