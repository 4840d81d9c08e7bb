name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    env:
      CARGO_INCREMENTAL: 0
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95
      - run: cargo test --locked --no-fail-fast

  wine:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: rust:1.95-bookworm
      # The check makes a network of its own.
      options: --privileged --shm-size 1g
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup target add x86_64-pc-windows-gnu
      - run: xtask/install-site-tools
      - run: cargo xtask web --quick
      - run: .ci/windows
