/* assets.h: the files under assets/, built into the program by tools/embed.py. */
#pragma once

#include "base/buffer.h"

typedef struct {
    const char *name;
    Span bytes;
} Asset;

/* Both lists end with an asset that has no name. Only programs that draw are linked with the fonts. */
extern const Asset ASSETS[], FONT_ASSETS[];

/* An empty span with no data if there is none. */
Span asset_named(const Asset *assets, const char *name);
/* The file as that version of a game's rules knew it. When a later version changes "dash/1-1.stage", the old
 * file is kept beside it as "dash/1-1.stage.v1", where the number is the last version that uses it. */
Span asset_for_rules(const Asset *assets, const char *name, int rules_version);
bool asset_has_suffix(const Asset *asset, const char *suffix);

/* The text formats in assets/ are lines of words; a line starting with # is a comment. */
bool take_asset_line(Span *text, Span *line);
Span take_word(Span *line);
/* The next word as a string, with each _ made a space. */
void take_name(Span *line, char *name, size_t capacity);
bool word_is(Span word, const char *text);
int word_number(Span word, int base);
/* An asset is part of the program, so a mistake in one is a bug: say where, and stop. */
_Noreturn void asset_mistake(const Asset *asset, Span where, const char *what);
/* The same for a name that the code asks for, and that no file with this suffix defines. */
_Noreturn void asset_is_missing(const char *suffix, const char *name);
