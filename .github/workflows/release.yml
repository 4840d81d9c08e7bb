name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  prepare:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    outputs:
      site: ${{ steps.pages.outputs.base_url && format('{0}/', steps.pages.outputs.base_url) }}
    steps:
      - uses: actions/checkout@v5
      - name: The tag names the version in Cargo.toml
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      # Without Pages there is no site, and the downloads hand out codes in place of links.
      - uses: actions/configure-pages@v5
        id: pages
        continue-on-error: true

  linux:
    needs: prepare
    runs-on: ubuntu-latest
    # What is built on Debian 12 runs on it and on all that is newer.
    container: rust:1.95-bookworm
    env:
      LIANLIANKAN_SITE: ${{ needs.prepare.outputs.site }}
      DEBFULLNAME: ${{ github.repository_owner }}
      DEBEMAIL: ${{ github.repository_owner }}@users.noreply.github.com
    steps:
      - uses: actions/checkout@v5
      - run: apt-get update && apt-get install -y --no-install-recommends gcc-mingw-w64-x86-64-win32
      - run: rustup target add x86_64-pc-windows-gnu thumbv7em-none-eabihf
      - run: xtask/install-site-tools
      - run: cargo xtask dist windows deb linux page site image firmware
      - uses: actions/upload-artifact@v5
        with:
          name: linux
          path: |
            target/dist
            target/site

  macos:
    needs: [prepare, linux]
    runs-on: macos-latest
    env:
      LIANLIANKAN_SITE: ${{ needs.prepare.outputs.site }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          name: linux
          path: target
      - run: rustup default 1.95 && rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: cargo xtask dist macos --site target/site
      - uses: actions/upload-artifact@v5
        with:
          name: downloads
          path: target/dist

  publish:
    needs: [prepare, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      packages: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
      SITE: ${{ needs.prepare.outputs.site }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: downloads
      - run: sha256sum --check SHA256SUMS
      - name: Publish the downloads
        run: |
          files=$GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME
          notes="${SITE:+[Play in a browser]($SITE) · }[Which file to take]($files/docs/install.md) · [Changes]($files/CHANGELOG.md)"
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes "$notes" ./*
      - name: Publish the image
        run: |
          skopeo login --username "$GITHUB_ACTOR" --password-stdin ghcr.io <<<"$GH_TOKEN"
          skopeo copy oci-archive:"$(echo ./*-oci.tar)" "docker://ghcr.io/${GH_REPO,,}:${GITHUB_REF_NAME#v}"
