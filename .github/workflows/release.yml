name: Release the programs

on:
  push:
    tags: ["v*"]

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml
    permissions:
      contents: read

  prepare:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: read
      pages: read
    outputs:
      site: ${{ steps.site.outputs.address }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Hold the tag to the version
        run: |
          if ! grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml; then
            echo "::error::The tag $GITHUB_REF_NAME is not the version in Cargo.toml."
            exit 1
          fi
      - name: Find where links lead
        id: site
        env:
          CHOSEN: ${{ vars.ALQUERQUE_SITE }}
          GH_TOKEN: ${{ github.token }}
        run: |
          if address=${CHOSEN:-$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)}; then
            echo "address=$address" >>"$GITHUB_OUTPUT"
          else
            echo "::warning::Found neither ALQUERQUE_SITE nor a Pages site, so the programs will ask players for an address."
          fi

  build:
    needs: prepare
    strategy:
      fail-fast: false
      matrix:
        include:
          # The program needs a glibc as new as the one that it was built with.
          - runner: ubuntu-latest
            container: rust:1.95.0-bookworm
          - runner: windows-latest
          - runner: macos-latest
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    permissions:
      contents: read
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: scripts/package
        env:
          ALQUERQUE_SITE: ${{ needs.prepare.outputs.site }}
      - uses: actions/upload-artifact@v7
        with:
          name: program-${{ runner.os }}
          path: target/packages/*
          if-no-files-found: error

  attach:
    needs: [test, build]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: program-*
          merge-multiple: true
      - name: Attach the programs to the tag's release
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null; then
            gh release upload "$GITHUB_REF_NAME" alquerque-* --clobber
          else
            gh release create "$GITHUB_REF_NAME" alquerque-* --verify-tag --generate-notes
          fi
