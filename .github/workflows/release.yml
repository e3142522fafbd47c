name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    name: ${{ matrix.file }}
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, file: astar-lab-linux-x86_64 }
          - { os: macos-latest, target: aarch64-apple-darwin, file: astar-lab-macos-arm64 }
          - { os: macos-latest, target: x86_64-apple-darwin, file: astar-lab-macos-x86_64 }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, file: astar-lab-windows-x86_64.exe, suffix: .exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      FILE: ${{ matrix.file }}
      SUFFIX: ${{ matrix.suffix }}
      # A classroom computer may lack the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup update --no-self-update stable && rustup target add --toolchain stable "$TARGET"
      - run: cargo +stable build --release --locked --target "$TARGET"
      - run: cp "target/$TARGET/release/astar-lab$SUFFIX" "$FILE"
      - name: Run a lesson from the file alone
        # The runner's processor is an Arm.
        if: matrix.target != 'x86_64-apple-darwin'
        run: '"./$FILE" solve wall --lang en | grep "The path costs 8"'
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.file }}
          path: ${{ matrix.file }}
          if-no-files-found: error

  page:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup update --no-self-update stable && .ci/web
      - uses: actions/upload-artifact@v6
        with:
          name: astar-lab.html
          path: target/web/astar-lab.html
          if-no-files-found: error

  attach:
    needs: [test, build, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum astar-lab* > SHA256SUMS
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" --clobber astar-lab* SHA256SUMS
