# Publishes dist/ to GitHub Pages. In the repository's settings, set Pages' source to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: ~/.cache/hold-to-jump
          key: tools-${{ hashFiles('crates/xtask/src/setup/**') }}
      - id: pages
        uses: actions/configure-pages@v5
      - run: cargo xtask build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - name: Keep the last deploy's files, which cached scripts and open pages still ask for
        env:
          ASSETS: ${{ steps.pages.outputs.base_url }}/assets/
        run: wget --quiet --no-clobber --directory-prefix dist/assets --base "$ASSETS" --input-file <(curl --fail --silent "${ASSETS}files.txt") || true
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v4
