# The pocket's circuit board and case. docs/pocket.md is the build guide.

# Only Debian's own Python has KiCad's pcbnew module.
KICAD_PYTHON ?= /usr/bin/python3
PCB := board/pocket/pocket
PCB_TOOLS := $(wildcard tools/pcb/*.py)
PCB_RUN := $(KICAD_PYTHON) -B tools/pcb
PCB_PICTURES := schematic front back case-assembled case-exploded

.PHONY: board board-files board-check board-pictures
board: ## make the pocket's Gerbers, schematic, parts list, pictures and case in build/board
	@tools/needs.sh board
	@$(MAKE) --no-print-directory -j$$(nproc) board-files
	@ls -d build/board/*

board-check: ## check the pocket's schematic, board and case against each other and the firmware
	@tools/needs.sh board
	@$(MAKE) --no-print-directory build/board/pocket.net
	@PYTHONPATH=tools/pcb $(KICAD_PYTHON) tools/test/run_tests.py $(wildcard tests/pcb/check_*.py)

# The build guide's pictures.
board-pictures: board
	@$(foreach name,$(PCB_PICTURES),cp build/board/$(name).png docs/images/pocket-$(name).png;)

board-files: $(addprefix build/board/,schematic.png gerbers.zip bom.csv case-front.stl)

build/board/pocket.net build/board/schematic.pdf: $(PCB).kicad_sch $(PCB).kicad_pro $(PCB_TOOLS)
	@mkdir -p $(@D)
	@$(PCB_RUN)/eeschema.py $< $@

build/board/schematic.png: build/board/schematic.pdf
	@pdftoppm -png -singlefile -r 150 $< $(basename $@)

build/board/bom.csv: build/board/pocket.net
	@$(PCB_RUN)/bom.py $< $@

build/board/gerbers.zip: $(PCB).kicad_pcb $(PCB_TOOLS)
	@mkdir -p $(@D)
	@$(PCB_RUN)/gerbers.py $< $(@D)

build/board/case-front.stl: $(PCB).kicad_pcb build/board/pocket.net board/pocket/case.scad
	@$(PCB_RUN)/case.py $^ $(@D)
