# Runs clang-tidy on each C file that has changed since it last passed. `make lint` calls this.
# The Windows sources are left out, since only `make test-direct3d` installs their headers.
SOURCES = $(filter-out tests/direct3d/%,$(filter %.c,$(C_FILES)))
STAMPS = $(patsubst %.c,$(BUILD)/tidy/%.passed,$(SOURCES))

tidy: $(STAMPS)
	@echo "clang-tidy: $(words $(STAMPS)) files pass"

FLAGS = -p $(BUILD)/native
$(BUILD)/tidy/src/wasm/%: FLAGS = -p $(BUILD)/wasm --extra-arg=--target=wasm32-unknown-emscripten \
    --extra-arg=--sysroot=$(shell em-config CACHE)/sysroot

$(BUILD)/tidy/%.passed: %.c $(filter %.h,$(C_FILES)) .clang-tidy
	@mkdir -p $(@D)
	@$(CLANG_TIDY) --quiet $(FLAGS) $< >$@.log 2>&1 || { cat $@.log; exit 1; }
	@mv $@.log $@
