name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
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
          # A Linux build can need a glibc as new as its builder's, so it is made in a system older than the runner.
          - os: ubuntu-latest
            container: python:3.11-bookworm
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 40
    steps:
      - name: Keep line endings as they are committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        if: ${{ !matrix.container }}
        with:
          python-version: "3.11"
      - name: The tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'from tools.release.project import VERSION; print(VERSION, end="")')"
      - name: Install
        run: python -m pip install -e '.[test,release]'
      - name: Test
        run: python -m pytest -n auto
      - name: Build the archive
        run: python -m tools.release
      - name: Run the archive's selftest
        run: python -m tools.release check
      - name: Install from a wheel and from git
        if: runner.os == 'Linux'
        run: python -m tools.release check-install
      - name: Every dependency has wheels
        if: runner.os == 'Linux'
        run: python -m pip install -e '.[lint]' && python -m tools.wheels
      - uses: actions/upload-artifact@v7
        with:
          name: taletop-${{ runner.os }}
          path: dist/Taletop-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the archives
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --title "Taletop ${GITHUB_REF_NAME#v}" --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
