# For a tag such as v1.2.3: drafts a release with every download, and puts the
# page on GitHub Pages. This workflow has not been run.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci
      - run: scripts/build_page.sh
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: target/page/blanks.html

  archives:
    needs: page
    strategy:
      matrix:
        include:
          # The program needs a C library as new as the one it was built with.
          - runner: ubuntu-22.04
            targets: x86_64-unknown-linux-gnu x86_64-pc-windows-gnu
          - runner: macos-15
            targets: aarch64-apple-darwin x86_64-apple-darwin
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y gcc-mingw-w64-x86-64
      - uses: actions/download-artifact@v5
        with:
          name: page
          path: target/page
      - run: |
          rustup target add ${{ matrix.targets }}
          scripts/build_downloads.sh ${{ matrix.targets }}
        env:
          BLANKS_PAGE: target/page/blanks.html
      - uses: actions/upload-artifact@v4
        with:
          name: archives-${{ runner.os }}
          path: target/downloads/blanks-*

  release:
    needs: archives
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: shasum -a 256 blanks* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft blanks* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  hosted-page:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: page
          path: site
      - run: cp site/blanks.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
