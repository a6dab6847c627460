# Publishes www/dist. In the repository's settings, set the Pages source to "GitHub Actions" first.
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
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/cache@v5
        with:
          path: ~/.cache/sudoku-lens
          key: tools-${{ hashFiles('Cargo.lock') }}
          restore-keys: tools-
      - run: rustup default 1.95.0
      # It builds the site too.
      - run: npm test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: www/dist
      - id: deployment
        uses: actions/deploy-pages@v5
