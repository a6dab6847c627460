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
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: ~/.cache/sudoku-lens
          key: tools-${{ hashFiles('Cargo.lock') }}
          restore-keys: tools-
      - run: npm run build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: www/dist
      - id: deployment
        uses: actions/deploy-pages@v4
