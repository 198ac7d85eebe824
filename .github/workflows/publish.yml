# Publishes the page on each push to main, and attaches the downloads to each release.
# In the repository's settings, Pages must have "GitHub Actions" as its source.
name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates dpkg-dev file git
      - uses: actions/checkout@v6
      - run: scripts/build-web
      - run: scripts/run --version && cpack --config build/release/CPackConfig.cmake -B build/package
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web/site
      - run: mkdir downloads && cp build/web/cardgame-page.zip build/package/*.deb downloads
      - uses: actions/upload-artifact@v7
        with:
          name: downloads
          path: downloads

  pages:
    if: github.event_name != 'release'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: downloads
      - run: gh release upload "$TAG" ./*.zip ./*.deb --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
