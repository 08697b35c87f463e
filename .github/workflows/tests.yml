name: tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  everything:
    name: Every check, on Debian
    runs-on: ubuntu-latest
    container: node:22-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global --add safe.directory "*"
      - run: apt-get update && apt-get install -y python3-venv
      - run: bash .ci/run
      - run: PATH="$PWD/.venv/bin:$PATH" python scripts/check_wheels.py 3.14

  systems:
    name: ${{ matrix.system }}, Python ${{ matrix.python }}
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    env:
      CI: "" # so that a test skips, and does not fail, where a program that `.ci/run` installs is missing
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python start.py test --quiet
