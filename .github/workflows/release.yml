# Builds a binary for each system and plays each game with it. For a tag such as v0.1.0 it then
# drafts a release with them; run by hand, it only keeps them with the run.
name: Release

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
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary needs at least the glibc that it was built with, so the container is old on purpose.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, container: "ubuntu:22.04" }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, container: "ubuntu:22.04" }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          # With the C runtime inside, there is nothing else to install.
          - { os: windows-2022, target: x86_64-pc-windows-msvc, exe: .exe, rustflags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      NAME: qishe-${{ matrix.target }}
      QISHE: target/${{ matrix.target }}/release/qishe${{ matrix.exe }}
      RUSTFLAGS: ${{ matrix.rustflags }}
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - name: Give the container a compiler and rustup
        if: matrix.container
        run: |
          apt-get update
          apt-get install -y --no-install-recommends build-essential ca-certificates curl git
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target ${{ matrix.target }}
      - run: cargo build --release --locked --package qishe --target ${{ matrix.target }}
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$("$QISHE" --version)" = "qishe ${GITHUB_REF_NAME#v}"
      - name: Play each game
        run: node scripts/parts/play.mjs "$QISHE"
      - name: Pack
        run: |
          mkdir -p dist "$NAME/completions"
          cp -R "$QISHE" README.md README.zh.md LICENSE-MIT LICENSE-APACHE docs "$NAME"
          cp crates/web/ui/src/fonts/OFL.txt "$NAME/LICENSE-FONT"
          "$QISHE" completions bash >"$NAME/completions/qishe.bash"
          "$QISHE" completions zsh >"$NAME/completions/_qishe"
          "$QISHE" completions fish >"$NAME/completions/qishe.fish"
          "$QISHE" completions powershell >"$NAME/completions/qishe.ps1"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "dist/$NAME.zip" "$NAME"
          else
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum qishe-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes qishe-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
