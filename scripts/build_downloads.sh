#!/usr/bin/env bash
# Writes an archive for each target, the page and checksums to target/downloads:
#
#     build_downloads.sh [--profile NAME] [TARGET...]
#
# The targets are Linux and Windows on x86-64 unless given. Windows needs zip
# and MinGW's gcc. BLANKS_PAGE names a page that has been built already.
# BLANKS_ADDRESS is the public address for links, if there is one.
set -euo pipefail
page=${BLANKS_PAGE:+$(realpath "$BLANKS_PAGE")}
cd "$(dirname "$0")/.."

profile=release
if [ "${1:-}" = --profile ]; then
    profile=${2:?--profile needs a name, such as dev}
    shift 2
fi
[ $# -gt 0 ] || set -- x86_64-unknown-linux-gnu x86_64-pc-windows-gnu

# MinGW's runtime is linked into the program for Windows.
: "${MINGW_NOTICE:=/usr/share/doc/mingw-w64-common/copyright}"

version=$(cargo pkgid blanks | sed 's/.*[#@]//')
out=$PWD/target/downloads
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "$*" >&2
    exit 1
}

# A target's name as people know it.
platform_of() {
    case $1 in
    *-linux-*) echo "linux-${1%%-*}" ;;
    *-windows-*) echo "windows-${1%%-*}" ;;
    *-apple-darwin) echo "macos-${1%%-*}" ;;
    *) fail "$1 is not a target for Linux, Windows or macOS." ;;
    esac
}

check_tools() {
    platform_of "$1" >/dev/null
    [[ $1 == *-windows-gnu ]] || return 0
    for tool in zip "${1%%-*}-w64-mingw32-gcc"; do
        command -v "$tool" >/dev/null ||
            fail "$tool is missing. On Debian, install zip and" \
                "gcc-mingw-w64-x86-64."
    done
    [ -f "$MINGW_NOTICE" ] ||
        fail "$MINGW_NOTICE is missing. Set MINGW_NOTICE to MinGW's licence."
}

# Builds the program for a target, and puts it in a folder.
add_program() {
    local target=$1 folder=$2 built=${profile/#dev/debug} program=blanks
    [[ $target != *-windows-* ]] || program=blanks.exe
    # Without the feature, a debug build would read its pages from here.
    local options=(--package blanks --profile "$profile"
        --features rust-embed/debug-embed)
    if [ "$target" = "$(rustc --print host-tuple)" ]; then
        cargo build --locked --target-dir target "${options[@]}"
        cp "target/$built/$program" "$folder"
    else
        scripts/cargo_for.sh "$target" build "${options[@]}"
        cp "target/cross/$target/$built/$program" "$folder"
    fi
}

add_licences() {
    local target=$1 folder=$2/licences data=crates/blanks-lists/data
    mkdir "$folder"
    cp -R LICENSE-* "$data/NOTICE.md" "$data/licenses" "$folder"
    node scripts/licences.js blanks "$target" >"$folder/libraries.txt"
    [[ $target != *-windows-gnu ]] || cp "$MINGW_NOTICE" "$folder/mingw-w64.txt"
}

archive() {
    local target=$1 name
    name=blanks-$version-$(platform_of "$target")
    mkdir "$scratch/$name"
    add_program "$target" "$scratch/$name"
    add_licences "$target" "$scratch/$name"
    cp "$page" "$scratch/$name/blanks.html"
    cp scripts/data/download-readme.txt "$scratch/$name/README.txt"
    case $target in
    *-windows-*) (cd "$scratch" && zip -qr "done/$name.zip" "$name") ;;
    *) tar -czf "$scratch/done/$name.tar.gz" -C "$scratch" "$name" ;;
    esac
}

for target in "$@"; do check_tools "$target"; done
if [ -z "$page" ]; then
    scripts/build_page.sh
    page=target/page/blanks.html
fi
mkdir "$scratch/done"
cp "$page" "$scratch/done/blanks.html"
for target in "$@"; do archive "$target"; done
(cd "$scratch/done" && shasum -a 256 blanks* >SHA256SUMS)
rm -rf "$out"
mv "$scratch/done" "$out"
ls -l "$out"
