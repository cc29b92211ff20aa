# The libraries for photos have no wheels for a later Python yet.
PYTHON ?= $(firstword $(shell command -v python$$(cat .python-version)) python3)
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --only-binary :all: --constraint constraints.txt --editable

.PHONY: run test lint bench

run: .venv/.run
	@$(BIN)/pca-bot run --or-chat

test: .venv/.run .venv/.test
	$(BIN)/pytest --quiet --numprocesses 4

lint: .venv/.lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.run .venv/.test .venv/.bench
	$(BIN)/python -m bench $(ONLY)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv…"
	@$(INSTALL) '.[photos]' 2>/dev/null || { $(INSTALL) . && \
		echo "Installed without photos: their libraries have no wheels for this Python or machine. The rest works."; }
	@touch $@

.venv/.test .venv/.lint .venv/.bench: .venv/.%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[$*]'
	@touch $@
