# The short way in. CMake, esbuild and the test runners do the work; docs/building.md has more.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
FUZZ_SECONDS ?= 60

export HEDGEHOG := $(abspath $(BUILD))/native/hedgehog
export HEDGEHOG_SITE := $(abspath $(BUILD))/site
export PATH := $(CURDIR)/node_modules/.bin:$(PATH)
# Debian's Emscripten keeps its JavaScript libraries here, where only Debian's Node looks.
export NODE_PATH := /usr/share/nodejs

C_FILES = $(shell find src tests tools -name node_modules -prune -o -name '*.[ch]' -print)
NODE_TESTS = $(shell find tests -name node_modules -prune -o -name '*.test.mjs' -print)
CONFIGURE = cmake -S . -B $(@D) -G Ninja --log-level=WARNING
COMPILE = cmake --build $(<D) --parallel $(JOBS)

.NOTPARALLEL:
.PHONY: all native wasm site run test test-unit test-node test-browser bench conformance fuzz \
        lint format clean

all: native site

$(BUILD)/native/build.ninja:
	$(CONFIGURE)
$(BUILD)/sanitize/build.ninja:
	$(CONFIGURE) -DHH_SANITIZE=ON
$(BUILD)/fuzz/build.ninja:
	$(CONFIGURE) -DHH_FUZZ=ON -DCMAKE_C_COMPILER=clang
$(BUILD)/wasm/build.ninja:
	emcmake $(CONFIGURE)

native: $(BUILD)/native/build.ninja
	$(COMPILE)

wasm: $(BUILD)/wasm/build.ninja
	$(COMPILE)

site: wasm
	node tools/build-site.mjs $(BUILD)

run: site
	node tools/serve.mjs $(HEDGEHOG_SITE)

test: lint test-unit test-node test-browser

test-unit: $(BUILD)/sanitize/build.ninja
	$(COMPILE) --target unit_tests
	ctest --test-dir $(<D) --parallel $(JOBS) --output-on-failure --no-tests=error -L unit

test-node: $(BUILD)/native/build.ninja all
	$(COMPILE) --target test_programs
	ctest --test-dir $(<D) --parallel $(JOBS) --output-on-failure -LE unit
	node --test --test-concurrency=$(JOBS) --test-reporter=spec $(NODE_TESTS)

test-browser: all
	playwright test

bench: $(BUILD)/native/build.ninja all
	$(COMPILE) --target test_programs
	set -e; for bench in tests/bench/*.bench.mjs; do node $$bench; done

conformance: $(BUILD)/native/build.ninja all
	$(COMPILE) --target conformance
	PIGLIT_SAMPLE=large playwright test tests/browser/shaders-piglit.spec.mjs

fuzz: $(BUILD)/fuzz/build.ninja
	$(COMPILE) --target fuzzers

lint: $(BUILD)/native/build.ninja
	clang-format --dry-run --Werror $(C_FILES)
	biome ci --error-on-warnings
	tsc

format:
	clang-format -i $(C_FILES)
	biome check --write

clean:
	rm -rf $(BUILD)
