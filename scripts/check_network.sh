#!/usr/bin/env bash
# Runs the tests that need network interfaces, in namespaces of their own where
# those can be made. It needs Linux, with iproute2.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo test --test serve --no-run
unshare --map-root-user --net --uts \
    cargo test --offline --test serve network:: -- --ignored
unshare --map-root-user --net sh -ec '
    ip link set lo up
    ip link add wifi type veth peer name far
    ip addr add 172.20.10.2/24 dev wifi
    ip link set wifi up
    ip link set far up
    timeout 60 sh -c "until ip link show wifi | grep -q state.UP; do sleep 0.1; done"
    cargo test --offline --test serve sharing:: -- --ignored'
