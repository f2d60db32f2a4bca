PYTHON ?= python3
BIN := .venv/bin

.PHONY: build ready test lint bench tables solves pictures

build: .venv/.has-potwise
	$(BIN)/potwise build

ready: .venv/.has-potwise
	$(BIN)/potwise build scenarios.yaml -o decks/ready --only anki,sheet,pocket --renumber

test: .venv/.has-test
	$(BIN)/pytest -n auto --dist loadfile

lint: .venv/.has-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

bench: .venv/.has-bench
	for name in engine commands scale simulate flops bet_rules postflop_speed sampled_flops \
	    bet_models_adapting hand_model method_losses method_all_ins method_adjustments \
	    method_counts importing app; do \
	  $(BIN)/python benchmarks/$$name.py || exit; \
	done

tables: .venv/.has-potwise
	$(BIN)/python -m potwise.engine.tables

solves: .venv/.has-test
	$(BIN)/python -m tests.support.shipped_solves

pictures: .venv/.has-test
	$(BIN)/python -m tests.support.readme_pictures

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Potwise needs Python 3.11 or newer. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.has-potwise: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	$(BIN)/python -m compileall -q generator
	touch $@

.venv/.has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@
