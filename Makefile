PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test trials bench lint

run: .venv/.game
	@$(BIN)/emberhold serve $(ARGS)

test: .venv/.test
	$(BIN)/pytest --numprocesses 3 --dist loadfile $(ARGS)

trials: .venv/.test
	$(BIN)/python -m tests.daemon.harness $(ARGS)

bench: .venv/.test
	$(BIN)/python -m tests.bench $(ARGS)

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/.game: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	$(BIN)/python -m compileall -q server migrations
	@touch $@

.venv/.test .venv/.lint: .venv/.%: .venv/.game
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
