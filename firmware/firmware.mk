# An image is built in three steps: preprocess every source, pack the TEXT() literals of them all
# with one dictionary, then compile and link the lot as one program. A board that is short of
# flash is then linked again, with its functions in an order that shortens their calls.

FIRMWARE_SOURCES := $(sort $(wildcard firmware/*.c firmware/*/*.c))
FONT_TABLE := build/generated/font_table.inc
HOME_TILES := build/generated/home_tiles.inc
FIRMWARE_HEADERS := $(wildcard firmware/*/*.h board/*.h board/*/*.h) $(FONT_TABLE) $(HOME_TILES)

# Each of these saves flash on the Arduboy: docs/performance.md says how much.
AVR_SIZE_FLAGS := -Os -flto -flto-partition=one -mrelax -fshort-enums -mcall-prologues -mstrict-X \
	-fira-algorithm=priority -fno-move-loop-invariants -fno-gcse -fno-tree-loop-optimize \
	-fno-tree-dominator-opts -fno-ssa-phiopt -fno-jump-tables -ffunction-sections -Wl,--gc-sections
# Only the last link must fit, and tools/image/check_image.py says by how much it does not.
ANY_SIZE := -Wl,--defsym=__TEXT_REGION_LENGTH__=0x20000
# A switch that the compiler converted to a table would have the table in RAM.
AVR_CFLAGS := -std=gnu11 -g $(AVR_SIZE_FLAGS) -fno-tree-switch-conversion $(WARNINGS) \
	-Waddr-space-convert

# $(call board_defines,BOARD) and $(call avr_flags,BOARD)
board_defines = -Ifirmware -Ibuild/generated -Iboard/$1 -DF_CPU=$($1_HZ)UL \
	-DLASTONE_VERSION='"$(VERSION)"' \
	-DCARRIED='(0$(foreach part,$($1_CARRIES),|CARRY_$(part)))'
avr_flags = -mmcu=$($1_MCU) $(AVR_CFLAGS) $(call board_defines,$1)

# $(call sources_of,BOARD). The words of lesson screens would spoil the dictionary of a board that
# has no lessons.
sources_of = $(filter-out $(if $(filter lessons,$($1_CARRIES)),, \
	firmware/pack/% firmware/hal/content.c firmware/screens/lesson_%),$(FIRMWARE_SOURCES))

IMAGES := $(foreach board,$(BOARDS),build/$(board)/lastone.elf build/$(board)/lastone.hex)

.PHONY: firmware
firmware: $(IMAGES)

$(HOME_TILES): firmware/screens/home_tiles.txt tools/image/picture_table.py
	@mkdir -p $(@D)
	@$(PYTHON) tools/image/picture_table.py $< > $@

$(FONT_TABLE): firmware/gfx/font.txt tools/image/font_table.py | $(HOME_TILES)
	@mkdir -p $(@D)
	@$(PYTHON) tools/image/font_table.py $< > $@

ANNEALER := build/anneal_order
$(ANNEALER): tools/image/anneal_order.c | toolchain
	@mkdir -p $(@D)
	@$(CC) -std=gnu11 -O2 $(WARNINGS) $< -o $@

define board_rules
build/$1/expanded/%.i: %.c $$(FIRMWARE_HEADERS) board/$1/board.mk firmware/firmware.mk VERSION
	@mkdir -p $$(@D)
	@avr-gcc $$(call avr_flags,$1) -DPACK_TEXT -E $$< -o $$@

build/$1/lastone.elf: $$(patsubst %.c,build/$1/expanded/%.i,$$(call sources_of,$1)) \
		tools/image/pack_text.py build/words tools/image/check_image.py \
		$(if $($1_ORDER_FUNCTIONS),tools/image/order_functions.py $(ANNEALER))
	@rm -rf build/$1/packed
	@$$(PYTHON) tools/image/pack_text.py build/$1/packed $$(filter %.i,$$^)
	@avr-gcc $$(call avr_flags,$1) build/$1/packed/*.i -Wl,-Map=build/$1/trial.map \
		$$(ANY_SIZE) $$(call pack_slot,$1) -o $$@
ifdef $1_ORDER_FUNCTIONS
	@$$(PYTHON) tools/image/order_functions.py $(ANNEALER) $$@ build/$1/trial.map \
		> build/$1/ordered.ld
	@avr-gcc $$(call avr_flags,$1) build/$1/packed/*.i -T build/$1/ordered.ld $$(ANY_SIZE) -o $$@
endif
	@$$(call put_lessons,$1,$$@)
	@$$(PYTHON) tools/image/check_image.py $$@ $$($1_FLASH)
endef
$(foreach board,$(BOARDS),$(eval $(call board_rules,$(board))))

build/%/lastone.hex: build/%/lastone.elf
	@avr-objcopy -O ihex -j .text -j .data -j .pack $< $@
