# Tests of the simulated board itself. They run small programs of their own, the specimens.

SPECIMEN_SOURCES := $(wildcard tests/machine/specimens/*.c)
SPECIMENS := $(foreach board,$(BOARDS),build/$(board)/specimens.elf build/$(board)/specimens.hex)
MACHINE_TESTS := $(patsubst %.c,build/%,$(wildcard tests/machine/test_*.c))

build/%/specimens.elf: $(SPECIMEN_SOURCES) tests/machine/specimens/specimen.h $(FIRMWARE_HEADERS)
	@mkdir -p $(@D)
	@avr-gcc -mmcu=$($*_MCU) -std=gnu11 -Os $(WARNINGS) $(call board_defines,$*) \
		$(SPECIMEN_SOURCES) -o $@

build/%/specimens.hex: build/%/specimens.elf
	@avr-objcopy -O ihex -j .text -j .data $< $@

$(MACHINE_TESTS): build/%: build/host/%.o build/host/tests/machine/rig.o $(SIM_LIBRARY) $(SPECIMENS)
	@mkdir -p $(@D)
	@$(CC) $(filter %.o %.a,$^) $(SIM_LDLIBS) -lcmocka -o $@
