# Switch it on once: Settings → Pages → Source → GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/configure-pages@v5
        id: pages
      - run: xtask/install-site-tools
      - run: cargo xtask web
        env:
          LIANLIANKAN_SITE: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v4
        id: deploy
