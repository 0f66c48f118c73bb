PYTHON ?= python3
LAUNCH = $(PYTHON) scripts/launch.py
BIN = .venv/bin/python

.PHONY: run test quick check platforms browsers wine versions

# The last Krawędź campaign, or a new one. For phones: make run ARGS=--lan
run:
	@$(LAUNCH) run serve --game krawedz $(ARGS)

# For a part: make test ARGS=tests/dice
test:
	@$(LAUNCH) test $(ARGS)

# All but the slow tests, in about a minute.
quick:
	@$(LAUNCH) test -m "not slow" $(ARGS)

# Only this needs Node.
check:
	@$(LAUNCH) install test lint
	$(BIN) -m ruff check
	$(BIN) -m ruff format --check
	$(BIN) -m mypy --strict
	$(BIN) -m mypy --strict --platform win32 --cache-dir .mypy_cache/win32
	$(BIN) -m mypy --strict --platform darwin --cache-dir .mypy_cache/darwin
	.venv/bin/lint-imports --no-logo
	npm install --no-audit --no-fund --loglevel=error
	npm run --silent check
	npm test --silent

platforms: browsers wine

# Chromium 102, WebKit and Firefox. For one: make browsers ARGS="-k webkit"
browsers:
	@$(LAUNCH) install test platforms
	$(BIN) -m tests.platforms.browsers $(ARGS)

# Windows' Python and start-windows.bat.
wine:
	@$(LAUNCH) install test platforms
	$(BIN) -m tests.platforms.wine $(ARGS)

# The lowest versions that pyproject.toml allows, and the newest. For one: make versions ARGS=lowest
versions:
	@$(LAUNCH) install test platforms
	$(BIN) -m tests.platforms.versions $(ARGS)
