name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - name: Install what the tests use on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y fonts-noto-cjk fonts-wqy-microhei poppler-utils zsh
          # The runner's /usr/bin/chromium has no usable sandbox, and its Chrome has one.
          echo "CHROMIUM=$(command -v google-chrome)" >> "$GITHUB_ENV"
          # A test that would skip itself for lack of one of these fails instead.
          echo "ASTAR_LAB_REQUIRE=chromium,fonts-noto-cjk,fonts-wqy-microhei,pdftotext,bash,zsh,python3,g++,examples" >> "$GITHUB_ENV"
      - run: rustup update --no-self-update stable
      - run: cargo +stable test --locked

  least-rust:
    name: The least Rust version
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      CHROMIUM: /usr/bin/google-chrome
      ASTAR_LAB_REQUIRE: chromium,bash,python3,g++,examples
    steps:
      - uses: actions/checkout@v5
      - run: .ci/portability least
