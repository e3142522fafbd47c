# Publishes the browser version. In the repository's settings, the source of Pages must be
# "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v5
      - run: sudo apt-get update && sudo apt-get install -y tmux fonts-noto-cjk
      - run: rustup update --no-self-update stable && .ci/web
      - run: .ci/javascript/check && .ci/javascript/test
      - run: cp target/web/astar-lab.html target/web/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
