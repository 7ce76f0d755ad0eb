name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: |
          export SCOUT_URL=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq '.html_url' | grep ^http)
          # A repository's variable cannot be empty, so "none" stands for that.
          env ${RELAYS:+"SCOUT_RELAYS=$RELAYS"} ${NTFY:+"SCOUT_NTFY=${NTFY#none}"} make site
        env:
          GH_TOKEN: ${{ github.token }}
          RELAYS: ${{ vars.SCOUT_RELAYS }}
          NTFY: ${{ vars.SCOUT_NTFY }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
