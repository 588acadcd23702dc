name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # The oldest compiler that Cargo.toml allows.
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  test:
    # The reference data is not distributed, so the tests that need it are counted as ignored here.
    name: test without the reference data (${{ matrix.os }})
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal -c clippy -c rustfmt
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: |
          # The test of discovery makes network namespaces of its own.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          CARGO_TARGET_DIR="$PWD/target" .ci/run --without-corpus
      # Only Linux has the programs that some tests talk to. Elsewhere those are ignored too.
      - if: runner.os != 'Linux'
        run: cargo test --locked

  package:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          # The packages run where glibc is no older than here.
          - system: linux
            os: ubuntu-22.04
            targets: x86_64-unknown-linux-gnu
            packages: libasound2-dev dpkg-dev
          - system: windows
            os: ubuntu-24.04
            targets: x86_64-pc-windows-gnu
            packages: gcc-mingw-w64-x86-64
          - system: macos
            os: macos-latest
            targets: aarch64-apple-darwin,x86_64-apple-darwin
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal -t ${{ matrix.targets }}
      - name: The tag names the version in Cargo.toml
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - if: matrix.packages
        run: sudo apt-get update && sudo apt-get install -y ${{ matrix.packages }}
      - run: scripts/package ${{ matrix.system }} --out packages
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: packages/*
          if-no-files-found: error

  release:
    needs: [test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./*
