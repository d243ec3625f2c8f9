name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # pip installs from this clone
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements/*.txt
      - name: Check the content, print it and test
        run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: pdfs
          path: output/*/*.pdf
          if-no-files-found: error
