name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          # The last release is built from the history.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: |
            ~/.cache/ninefold
            target/last-release
      # The runner has Chromium and Firefox. Only as root does xtask install a browser itself.
      - name: Install WebKitGTK
        run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb
      - run: cargo xtask test
      - run: cargo xtask test compatibility
      # What is published is the very build that was tested.
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist
