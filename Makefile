# Every target sets up what it needs. Only Python 3.11 or later is assumed.
PYTHON ?= python3
BIN := .venv/bin
SOAK_PRESSES ?= 1000000
SOAK_SEED ?= 1
PORT ?= 8642
ADDRESS ?= lan
WEB := host_tools/smiltis_tools/site
NPM := .venv/npm
# The tests that drive other processes for seconds: a board on a serial port, a terminal, the wheel.
SYSTEM_TESTS := tests/host_tools/install tests/sim/test_terminal.py tests/test_wheel.py \
	tests/firmware/saves/test_on_flash.py
TSC := $(NPM)/node $(NPM)/node_modules/typescript/bin/tsc

.PHONY: play flash test test-system test-languages test-chip bench lint types soak hardware pictures packs texts clean
.PHONY: web web-lan web-build ready-uf2 test-web bench-web pictures-web micropython

play: .venv/.installed
	@$(BIN)/smiltis play $(ARGS)

flash: .venv/.installed
	@$(BIN)/smiltis flash $(ARGS)

web: web-build
	@$(BIN)/python -m smiltis_tools.site serve build/web $(PORT)

# For the phones of the local network. ADDRESS picks one of this computer's addresses.
web-lan: web-build
	@$(BIN)/python -m smiltis_tools.site serve build/web $(PORT) --address $(ADDRESS)

web-build: $(NPM)/.installed
	@$(BIN)/python -m smiltis_tools.site build $(NPM) build/web

# STOCK names MicroPython's UF2 file for each board that is wanted.
ready-uf2: .venv/.installed
	@$(BIN)/python -m smiltis_tools.site images build/images $(STOCK)

test: micropython
	$(BIN)/pytest -q -n auto --dist worksteal -m 'not chip' $(SYSTEM_TESTS:%=--ignore=%) $(ARGS)

test-system: micropython
	$(BIN)/pytest -q -n auto --dist worksteal -m 'not chip' $(SYSTEM_TESTS) $(ARGS)

# Before the tests, or each of their processes would fetch it.
micropython: .venv/.installed-dev
	@$(BIN)/python -c 'from smiltis_sim.micropython_runtime import interpreter; interpreter()'

# Every screen, number and card in every built-in language. `make test` checks the wordiest.
test-languages: .venv/.installed-dev
	SMILTIS_EVERY_SCREEN=1 $(BIN)/pytest -q -n auto tests/firmware/language/test_built_in.py $(ARGS)

# These two need MICROPYTHON_UF2 and a C compiler, and run for minutes.
test-chip: .venv/.installed-dev
	$(BIN)/pytest -q -n auto --dist worksteal -m chip $(ARGS)

bench: .venv/.installed
	PYTHONPATH=tests $(BIN)/python tests/bench/bench.py build/bench.json $(ARGS)

# These three need Chromium, on PATH or named in CHROMIUM.
test-web: .venv/.installed-web
	$(BIN)/pytest -q -n auto --dist worksteal tests/browser $(ARGS)

bench-web: .venv/.installed-web
	PYTHONPATH=tests $(BIN)/python tests/browser/bench.py

pictures-web: .venv/.installed-web
	PYTHONPATH=tests $(BIN)/python tests/browser/screenshot.py docs/web.png

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

# The firmware is checked against the Pico's modules, and the rest against CPython's.
types: .venv/.installed-dev .venv/.stubs $(NPM)/.installed
	MYPYPATH=.venv/pico $(BIN)/mypy --custom-typeshed-dir .venv/pico-typeshed --no-site-packages \
		--cache-dir .mypy_cache/pico firmware
	MYPYPATH=firmware $(BIN)/mypy --follow-imports silent sim host_tools
	MYPYPATH=firmware $(BIN)/mypy --follow-imports silent --platform win32 \
		--cache-dir .mypy_cache/windows sim host_tools
	$(TSC) -p $(WEB)/page
	$(TSC) -p $(WEB)

soak: .venv/.installed
	$(BIN)/python tests/real_runtime.py $(SOAK_PRESSES) $(SOAK_SEED)

hardware:
	$(MAKE) -C hardware

pictures: .venv/.installed
	$(BIN)/python tests/gallery.py
	$(BIN)/python tests/sheets.py
	$(BIN)/smiltis replay docs/turn.txt --gif docs/turn.gif
	for mode in 1 2; do \
		$(BIN)/smiltis deal --mode $$mode --level any --count 20000 --chart docs/deals-$$mode.png || exit; \
	done

packs: .venv/.installed
	$(BIN)/pip install -q -c constraints.txt -e '.[sources]'
	$(BIN)/python -m smiltis_tools.packs.rebuild build/sources firmware/smiltis/packs
	$(MAKE) texts

texts: .venv/.installed
	$(BIN)/python -m smiltis_tools.packs.retext firmware/smiltis/packs

clean:
	rm -rf .venv build dist .hypothesis .mypy_cache .pytest_cache .ruff_cache

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("Smiltis needs Python 3.11 or later: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q -c constraints.txt -e .
	@touch $@

.venv/.installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q -c constraints.txt -e '.[dev]'
	@touch $@ .venv/.installed

.venv/.installed-web: .venv/.installed-dev $(NPM)/.installed
	$(BIN)/pip install -q -c constraints.txt -e '.[browser]'
	@touch $@

$(NPM)/.installed: $(WEB)/package-lock.json | .venv/.installed
	$(BIN)/python -m smiltis_tools.site install $(NPM)
	@touch $@

# The stubs go in folders of their own, or they would hide CPython's `time` and `os`.
.venv/.stubs: constraints.txt | $(BIN)/pip
	rm -rf .venv/pico .venv/pico-typeshed
	$(BIN)/pip install -q -c constraints.txt --no-deps --target .venv/pico micropython-rp2-rpi_pico-stubs
	$(BIN)/pip install -q -c constraints.txt --no-deps --target .venv/pico-typeshed micropython-stdlib-stubs
	cp -R .venv/pico-typeshed/_mpy_shed .venv/pico/
	@touch $@
