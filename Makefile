# Every target sets itself up. Options: make pdf GAME=drop-off PAPER=a4 LAYOUT=fold INK=low

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check

option = $(if $(2),--$(1) $(2))
PRINT = $(call option,paper,$(PAPER)) $(call option,layout,$(LAYOUT)) $(call option,flip,$(FLIP)) \
        $(call option,ink,$(INK)) $(call option,bleed,$(BLEED)) $(call option,back-offset,$(BACK_OFFSET))

.PHONY: pdf check report serve table release test lint lint-js bench pictures lock clean

pdf: .venv/run.stamp
	$(BIN)/pnp pdf $(strip $(GAME) $(PRINT) $(ARGS))

check: .venv/run.stamp
	$(BIN)/pnp check --strict $(GAME) $(ARGS)

report release: .venv/run.stamp
	$(BIN)/pnp $@ $(GAME) $(ARGS)

serve: .venv/run.stamp
	$(BIN)/pnp serve $(ARGS)

table: .venv/run.stamp
	$(BIN)/pnp table $(or $(GAME),drop-off) $(ARGS)

test: lint
	$(BIN)/pytest --numprocesses auto --dist loadfile $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

# The one target that needs Node.js.
lint-js:
	npm ci --silent
	npm run --silent lint

bench: .venv/run.stamp
	$(BIN)/python -m benchmarks $(ARGS)

pictures: .venv/dev.stamp
	$(BIN)/python docs/pictures/make.py
	$(BIN)/python docs/pictures/table.py
	$(BIN)/python docs/recipes/make.py

LOCK := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
lock:
	$(LOCK) --output-file requirements/run.txt
	$(LOCK) --extra dev --constraint requirements/run.txt --output-file requirements/dev.txt

clean:
	rm -rf .venv node_modules output/*

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "pnp needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/%.stamp: requirements/%.txt pyproject.toml | .venv/pyvenv.cfg
	$(PIP) install --requirement $<
	$(PIP) install --no-deps --editable .
	@$(BIN)/python -m compileall -q pnp
	@touch $@
