name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# One at a time, so that an older site cannot land on a newer one.
concurrency: pages

jobs:
  test:
    uses: ./.github/workflows/test.yml
    permissions:
      contents: read

  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container: rust:1.95.0-bookworm
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/configure-pages@v6
        id: pages
      - run: scripts/web
        env:
          ALQUERQUE_SITE: ${{ vars.ALQUERQUE_SITE || format('{0}/', steps.pages.outputs.base_url) }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: web/dist
          retention-days: 7

  deploy:
    needs: [test, build]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: deploy
