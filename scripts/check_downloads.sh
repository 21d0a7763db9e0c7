#!/usr/bin/env bash
# Unpacks what build_downloads.sh wrote, and plays each program as it comes:
# the one for Linux here, and the one for Windows under Wine. BLANKS_ADDRESS
# is the public address that they were built with.
set -euo pipefail
cd "$(dirname "$0")/.."
downloads=target/downloads
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

(cd "$downloads" && shasum --check SHA256SUMS)
tar -xzf "$downloads"/blanks-*-linux-*.tar.gz -C "$scratch"
unzip -q "$downloads"/blanks-*-windows-*.zip -d "$scratch"
for folder in "$scratch"/blanks-*; do
    cmp "$downloads/blanks.html" "$folder/blanks.html"
    grep -A4 '^==== .*rusqlite' "$folder/licences/libraries.txt" |
        grep Copyright
done
grep -m1 Copyright "$scratch"/blanks-*-windows-*/licences/mingw-w64.txt

(
    cd "$scratch"/blanks-*-linux-*
    printf '%s\n' {a..z} | BLANKS_HOME=home ./blanks hangman >played
    grep -E '^You (won|lost)' played
    printf '%s\n' {a..z} | BLANKS_HOME=home ./blanks hangman --daily >played
    grep -Fx "${BLANKS_ADDRESS:?}" played
)
scripts/check_windows.py "$scratch"/blanks-*-windows-*/blanks.exe
