# Publishes the site on GitHub Pages. This workflow has not been run.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

# In turn, so that an earlier push cannot replace a later one.
concurrency: site

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: scripts/build_site.sh
        env:
          BLANKS_ADDRESS: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
