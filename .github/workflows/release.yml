name: Release

# Not on every push: only what a release stores is promised to open in later versions.
on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    name: Test and build the site and the ready UF2 files
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      BOARDS: RPI_PICO RPI_PICO2 RPI_PICO_W RPI_PICO2_W WAVESHARE_RP2040_ZERO ADAFRUIT_FEATHER_RP2040
      STOCK_VERSION: 20260824-v1.29.0
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Download MicroPython for each board
        run: |
          for board in $BOARDS; do
            curl -fsSL --retry 3 --create-dirs -o "$RUNNER_TEMP/stock/$board.uf2" \
              "https://micropython.org/resources/firmware/$board-$STOCK_VERSION.uf2"
          done
      - name: Test both pages, and boot a UF2 that the browser made
        run: CHROMIUM=google-chrome MICROPYTHON_UF2="$RUNNER_TEMP/stock/RPI_PICO.uf2" make test-web
      - run: make web-build
      - run: make ready-uf2 STOCK="$RUNNER_TEMP/stock/*.uf2"
      - name: Gather the notices of MicroPython and of the code in it
        run: |
          out="$PWD/build/images/micropython-licences.txt" python="$PWD/.venv/bin/python"
          cd "$RUNNER_TEMP"
          git clone --depth 1 --branch "${STOCK_VERSION#*-}" https://github.com/micropython/micropython
          git -C micropython submodule update --init --depth 1 \
            lib/{btstack,cyw43-driver,lwip,mbedtls,micropython-lib,pico-sdk,tinyusb}
          # MicroPython's source lacks the terms of these two, and newlib comes with the compiler.
          raw=https://raw.githubusercontent.com
          curl -fsSL --retry 3 -o littlefs "$raw/littlefs-project/littlefs/master/LICENSE.md"
          curl -fsSL --retry 3 -o re1.5 "$raw/pfalcon/re1.5/master/LICENSE"
          sudo apt-get update && sudo apt-get install -y --no-install-recommends libnewlib-dev
          cp /usr/share/doc/libnewlib-dev/copyright newlib
          "$python" -m smiltis_tools.site notices "$out" micropython littlefs re1.5 newlib
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web
      - uses: actions/upload-artifact@v7
        with:
          name: images
          path: build/images
          if-no-files-found: error

  attach:
    name: Publish the release with its UF2 files
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: images
          path: images
      - name: Attach them to a draft, since a published release may be immutable
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
          EARLY: ${{ contains(github.ref_name, '-') }}
        run: |
          gh release view "$TAG" >/dev/null 2>&1 ||
            gh release create "$TAG" --draft --verify-tag --generate-notes
          gh release upload --clobber "$TAG" images/*
          gh release edit "$TAG" --draft=false --prerelease="$EARLY"

  publish:
    name: Publish the site on GitHub Pages
    needs: attach
    if: ${{ !contains(github.ref_name, '-') }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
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
