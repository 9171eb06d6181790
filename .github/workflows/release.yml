# Builds and tries every released file, and keeps them as the run's artifact `dist`. It publishes nothing.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      # The scripts and the tests' files must keep their line ends on Windows.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup update stable --no-self-update
      - run: cargo test --locked
      - run: .ci/release archive "$TARGET"
      - run: .ci/release wheel "$TARGET"
      - uses: actions/upload-artifact@v4
        with:
          name: part-${{ matrix.target }}
          path: target/dist

  portable:
    needs: native
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          # Cargo cannot install from a shallow clone.
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: rustup update stable --no-self-update
      - uses: actions/download-artifact@v5
        with:
          pattern: part-*
          merge-multiple: true
          path: target/dist
      - run: for part in sdist javascript from-git sums; do .ci/release "$part"; done
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: target/dist
