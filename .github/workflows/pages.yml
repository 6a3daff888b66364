# Tests every push and pull request, and publishes main to GitHub Pages once it passes.
name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
  schedule:
    - cron: "17 5 * * 1" # weekly, for new cards

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    outputs:
      packs: ${{ steps.packs.outcome }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: bash .ci/run
      # The last packs, which stay if a source cannot be reached.
      - if: github.event_name != 'pull_request'
        uses: actions/cache@v5
        with:
          path: packs
          key: card-packs-${{ github.run_id }}
          restore-keys: card-packs-
      - if: github.event_name != 'pull_request'
        id: packs
        run: python build.py cards
        continue-on-error: true
      - run: python build.py
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  # A source that is down does not hold the site back, but it fails the run, so that someone hears.
  packs:
    if: needs.test.outputs.packs == 'failure'
    needs: test
    runs-on: ubuntu-latest
    steps:
      - run: echo "::error::A card pack is missing or out of date. The test job's log says which." && exit 1

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
