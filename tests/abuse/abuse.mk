# tests/abuse/fuzz_NAME.c is a libFuzzer target. It starts from the files in seeds/NAME, uses the
# words in NAME.dict, and links what it calls of the portable firmware and the simulator.

FUZZ_SECONDS ?= 3
FUZZ_SEED ?= 1
FUZZERS := $(patsubst tests/abuse/fuzz_%.c,%,$(wildcard tests/abuse/fuzz_*.c))
FUZZED_SOURCES := $(patsubst %,tests/support/fake_%.c,content drivers eeprom) \
	$(PORTABLE_SOURCES) $(wildcard sim/machine/*.c) $(TEXT_READER) \
	sim/commands/script.c

$(eval $(call host_objects,fuzz,clang $$(HOST_CFLAGS) -O1 $$(SANITIZE) -fsanitize=fuzzer-no-link,$(PICTURES)))

build/fuzz/fuzzed.a: $(FUZZED_SOURCES:%.c=build/fuzz/%.o)
	@rm -f $@ && $(AR) rcs $@ $^

$(FUZZERS:%=build/fuzz/fuzz_%): build/fuzz/%: build/fuzz/tests/abuse/%.o build/fuzz/fuzzed.a
	@clang $(SANITIZE) -fsanitize=fuzzer $(filter %.o,$^) $(filter %.a,$^) $(SIM_LDLIBS) -lm -o $@

.PHONY: fuzz $(FUZZERS:%=fuzz-%)
fuzz: ## fuzz every parser, for FUZZ_SECONDS each (3 unless set)
	@tools/needs.sh build fuzz
	@$(MAKE) --no-print-directory -j$$(nproc) $(FUZZERS:%=fuzz-%)

# An input that fails is kept as build/fuzz/NAME-crash-*; pass it to the fuzzer to see it again.
$(FUZZERS:%=fuzz-%): fuzz-%: build/fuzz/fuzz_%
	@rm -rf build/fuzz/corpus/$* && mkdir -p build/fuzz/corpus/$*
	@$< -seed=$(FUZZ_SEED) -max_total_time=$(FUZZ_SECONDS) -timeout=10 \
		-artifact_prefix=build/fuzz/$*- $(addprefix -dict=,$(wildcard tests/abuse/$*.dict)) \
		build/fuzz/corpus/$* $(wildcard tests/abuse/seeds/$*) > build/fuzz/$*.log 2>&1 || \
		{ tail -n 60 build/fuzz/$*.log; exit 1; }
	@echo "fuzz $*: $$(tail -n 1 build/fuzz/$*.log)"
