# Runs the tests on Windows and macOS. It has never run: docs/architecture.md says what to expect.
name: Test on Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: other-systems-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash # PowerShell would go on after a command that fails
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}

      # The Makefile is not used: it looks for .venv/bin, which on Windows is .venv\Scripts.
      - name: Install as a user does
        run: python -m pip install .
      - name: Build kits outside the checkout, in the system's own code page
        working-directory: ${{ runner.temp }}
        run: |
          mkdir "Zoë's fights"
          cd "Zoë's fights"
          printkit demo --strict
          printkit new scs fight.yaml
          printkit eject cheat-sheet
          printkit check fight.yaml --strict
          printkit build fight.yaml --strict --pack --format pdf --format png
          printkit printed fight.yaml
          python "$GITHUB_WORKSPACE/scripts/try_studio.py" fight.yaml

      - name: Install for the tests, with Playwright's own Chromium
        run: |
          python -m pip install --editable '.[dev]'
          python -m playwright install chromium
      - name: Run the tests
        run: python -m pytest -q -n auto
        env:
          REQUIRE_BROWSER: "1" # or the browser tests are skipped, as no Chromium is on the PATH
          PYTHONUTF8: "1" # the tests read and write their own files in the default encoding
