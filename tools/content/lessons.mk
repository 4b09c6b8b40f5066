# The lesson compiler, and the pack that it makes of firmware/lessons/*.txt.

LESSONS ?= firmware/lessons
LESSON_PACK := build/generated/lesson_pack.inc

# All of the compiler but main(). It answers with the firmware's own console and mathematics.
LESSON_SOURCES := $(filter-out %/main.c,$(wildcard tools/content/*.c)) sim/text/lines.c \
	$(wildcard firmware/base/*.c firmware/math/*.c firmware/console/*.c) \
	firmware/games/duel.c firmware/games/quiz.c

build/lessons: $(patsubst %.c,build/host/%.o,tools/content/main.c $(LESSON_SOURCES))
	@$(CC) $^ -o $@

build/words: $(wildcard tools/content/words/*) | toolchain
	@mkdir -p $(@D)
	@$(CC) $(HOST_CFLAGS) $(filter %.c,$^) -o $@

# A teacher's file may have any name and any date, so the files' sums say when to pack again.
build/generated/lesson_sums: always
	@mkdir -p $(@D)
	@find firmware/lessons -maxdepth 1 -iname '*.txt' -exec cksum {} + | sort > $@.$$$$; \
		cmp -s $@.$$$$ $@ && rm $@.$$$$ || mv $@.$$$$ $@

$(LESSON_PACK): build/lessons build/generated/lesson_sums board/pocket/board.mk
	@build/lessons pack $(pocket_LESSON_ROOM) firmware/lessons > $@

$(BOARDS:%=build/%/expanded/firmware/lessons/pack.i) build/lint/pocket/firmware/lessons/pack.c.ok \
	$(foreach kind,host sanitized fuzz,build/$(kind)/firmware/lessons/pack.o): $(LESSON_PACK)

build/tests/device/test_lessons: $(LESSON_SOURCES:%.c=build/host/%.o)
build/fuzz/fuzz_lesson: $(patsubst %.c,build/fuzz/%.o,$(filter tools/%,$(LESSON_SOURCES)))

.PHONY: always lessons
lessons: $(LESSON_PACK) ## check the lessons and print their screens and answers; LESSONS=FILE for one
	@build/lessons show "$(LESSONS)"
