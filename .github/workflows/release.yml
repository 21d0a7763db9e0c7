# For a tag such as v1.2.3: drafts a release with every download. Their links
# lead to the site, so GitHub Pages must be on. This workflow has not been run.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  page:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    outputs:
      address: ${{ steps.pages.outputs.base_url }}/
    steps:
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: scripts/build_page.sh
        env:
          BLANKS_ADDRESS: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: target/page/blanks.html

  archives:
    needs: page
    strategy:
      matrix:
        include:
          # The program needs a C library as new as the one it was built with.
          - runner: ubuntu-24.04
            container: ubuntu:22.04
            targets: x86_64-unknown-linux-gnu x86_64-pc-windows-gnu
          - runner: macos-15
            targets: aarch64-apple-darwin x86_64-apple-darwin
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - if: matrix.container
        run: |
          apt-get update
          apt-get install -y build-essential ca-certificates curl git zip \
            gcc-mingw-w64-x86-64
          curl -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
        env:
          DEBIAN_FRONTEND: noninteractive
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: target/page
      - run: |
          rustup target add ${{ matrix.targets }}
          scripts/build_downloads.sh ${{ matrix.targets }}
        env:
          BLANKS_ADDRESS: ${{ needs.page.outputs.address }}
          BLANKS_PAGE: target/page/blanks.html
      - uses: actions/upload-artifact@v7
        with:
          name: archives-${{ runner.os }}
          path: target/downloads/blanks-*

  release:
    needs: archives
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: shasum -a 256 blanks* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft blanks* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
