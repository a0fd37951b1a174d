name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    name: .ci/run as ${{ matrix.user }}
    runs-on: ubuntu-latest
    container: debian:12 # the hardware's checks need its KiCad 6
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        user: [root, maker]
    steps:
      - name: Install what a contributor's machine would have
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git make python3-venv sudo
          useradd --create-home maker
          echo 'maker ALL=(ALL) NOPASSWD: ALL' > /etc/sudoers.d/maker
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Run every check
        env:
          WHO: ${{ matrix.user }}
        run: |
          chown -R "$WHO" .
          sudo -H -u "$WHO" env CI=true bash .ci/run

  chip:
    name: The emulated RP2040, on MicroPython ${{ matrix.micropython }}
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        micropython: [20260824-v1.29.0, 20260406-v1.28.0] # the current one, and the oldest
    env:
      IMAGE: RPI_PICO-${{ matrix.micropython }}.uf2
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: curl -fsSL -o "$RUNNER_TEMP/$IMAGE" "https://micropython.org/resources/firmware/$IMAGE"
      - run: MICROPYTHON_UF2="$RUNNER_TEMP/$IMAGE" make test-chip
      - name: Boot a UF2 that the page under install/ made
        run: CHROMIUM=google-chrome MICROPYTHON_UF2="$RUNNER_TEMP/$IMAGE" make test-web ARGS="-m chip"
