name: Test

# The other two workflows call this one, for main and for tags.
on:
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    # Debian 12, because Ubuntu has its browsers only as snaps.
    container:
      image: rust:1.95.0-bookworm
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: /root/.cache/alquerque
          key: test-${{ hashFiles('Cargo.*', '.github/workflows/test.yml') }}
      # GitHub's own home folder belongs to another user, which browsers refuse.
      - run: HOME=/root .ci/run

  cross-check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container: rust:1.95.0-bookworm
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: scripts/cross-check
