PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint bench anchors fit ranks

demo: .venv/installed
	$(BIN)/kb ask "je lance Changenuage sur une aura manifestée"
	$(BIN)/kb build

test: .venv/installed-dev
	$(BIN)/pytest -n auto --dist loadgroup

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks

anchors: .venv/installed
	$(BIN)/python scripts/anchor_lexicon.py "$(or $(BASE),$(error name a base: make anchors BASE=DIR))"

fit: .venv/installed-dev
	$(BIN)/python -m evaluation.fit

ranks: .venv/installed-dev
	$(BIN)/python -m evaluation.ranks

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

# ESLint, and axe-core for the accessibility tests, which skip without it.
node_modules/installed: package-lock.json
	npm ci --silent
	touch $@
