/* The pack's slot in the chip's own flash, from the end of the engine to CONTENT_END. The linker
 * makes only its label; tools/content/put_pack.py finds that and puts the pack after it. The gap
 * gives the slot a segment of its own. */
SECTIONS
{
    .pack __data_load_end + 2 : AT(__data_load_end + 2)
    {
        KEEP(*(.pack))
        content_slot_room = .;
        LONG(CONTENT_END - ABSOLUTE(content_slot))
        content_slot = .;
    }
}
INSERT AFTER .data
