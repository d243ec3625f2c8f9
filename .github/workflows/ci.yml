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
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # pip installs from this clone
      - uses: actions/setup-python@v6
        with:
          python-version: | # the last is the default
            3.15
            3.11
          cache: pip
          cache-dependency-path: requirements/*.txt
      - name: Check the content, print it and test
        run: bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: pdfs
          path: output/*/*.pdf
          if-no-files-found: error
