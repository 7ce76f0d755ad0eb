PYTHON ?= python3
BIN := .venv/bin
SITE_TOOLS := .venv/.site node_modules/.installed
DEV_TOOLS := $(SITE_TOOLS) .venv/.dev

.PHONY: play site test lint browsers bench messages clean

play: site
	$(BIN)/python -m scout play

site: $(SITE_TOOLS)
	$(BIN)/python -m tools.site

test: lint browsers
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

lint: $(DEV_TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

browsers: $(DEV_TOOLS)
	$(BIN)/python -m tools.harness.install chromium firefox webkit fonts

bench: $(DEV_TOOLS)
	$(BIN)/python -m tools.harness.install chromium
	$(BIN)/python -m tools.bench

messages: .venv/.site
	$(BIN)/python -m tools.messages

clean:
	rm -rf _site build dist

.venv/.site: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11+ is needed: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[site]'
	touch $@

.venv/.dev: .venv/.site
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

node_modules/.installed: package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@
