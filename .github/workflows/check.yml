name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        node: ["20.19", "lts/*"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm test
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run -s bench -- faults --short --json
      - run: node .ci/check-installs.mjs
      - run: CHROMIUM="$(command -v google-chrome)" npm run test:browser
