/* Writing a sketch as the text of a stage file. */
#include "games/dash/maker/draft.h"

#include "base/utf8.h"

#include <string.h>

enum { LONGEST_NAME = 200 }; /* bytes */

static const char LETTERS_OF_VERSION_2[] = "~{}nuOITpjsemi";

/* The lowest that will do, so that an older arcade opens all that it can play. */
static int version_needed(const Sketch *sketch)
{
    if (sketch->zone >= ZONE_SEA)
        return 2;
    MapCell unused;
    for (const char *letter = LETTERS_OF_VERSION_2; *letter; letter++)
        if (sketch_find(sketch, *letter, &unused))
            return 2;
    return 1;
}

/* Whatever the name holds, it stays on its line. */
static void write_name(Span name, Buffer *text)
{
    Buffer harmless = {0};
    utf8_add_harmless(&harmless, utf8_trim(name));
    name = buffer_span(&harmless);
    if (name.size > LONGEST_NAME)
        name.size = utf8_valid_size(span_between(name, 0, LONGEST_NAME));
    name = utf8_trim(name);
    if (name.size)
        buffer_printf(text, "name %.*s\n", (int)name.size, name.data);
    buffer_free(&harmless);
}

/* The last row is written to its very end, and so the stage keeps its size even where that is air. */
static void write_row(const Sketch *sketch, int row, Buffer *text)
{
    Span line = {(const char *)sketch->letters[row], (size_t)sketch->columns};
    bool is_last = row == sketch->rows - 1;
    while (!is_last && line.size && line.data[line.size - 1] == AIR)
        line.size--;
    buffer_add(text, line);
    if (is_last && text->data[text->size - 1] == AIR)
        text->data[text->size - 1] = AIR_DOT;
    buffer_add_byte(text, '\n');
}

void sketch_write(const Sketch *sketch, Span name, Span comments, Buffer *text)
{
    buffer_printf(text, "oraksil-stage %d\n", version_needed(sketch));
    buffer_add(text, comments);
    write_name(name, text);
    buffer_printf(text, "zone %s\nmap\n", ZONE_WORDS[sketch->zone]);
    for (int row = 0; row < sketch->rows; row++)
        write_row(sketch, row, text);
}
