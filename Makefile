# Every target sets up what it needs. Only Python 3.11+ and make are assumed.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
READY := .venv/ready

.PHONY: run play test lint check-install bench fuzz lock

run: $(READY)
	@$(BIN)/krypto serve

play: $(READY)
	@$(BIN)/krypto play

test: $(READY)
	$(BIN)/pytest -q

# Checking the JavaScript needs Node.js; nothing else does.
lint: $(READY) node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --no-install biome ci --error-on-warnings
	$(BIN)/python scripts/write_types.py build/types/api.d.ts
	npx --no-install tsc

check-install: $(READY)
	$(BIN)/python scripts/check_install.py

bench: $(READY)
	$(BIN)/python -m benchmarks $(ONLY)

fuzz: $(READY)
	$(BIN)/python -m fuzz $(or $(SECONDS),180) $(ONLY)

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header \
		pyproject.toml -o requirements.lock

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv

$(READY): pyproject.toml requirements.lock | $(BIN)/uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python -r requirements.lock -e .
	@touch $@
