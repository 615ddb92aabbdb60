/* drafts.h: what the player has written in a code lab. Each of its pages has a draft of its own, so looking
 * at an example or opening a file can never replace their program. */
#pragma once

#include "games/game.h"
#include "runs/store.h"

enum { PAGE_MINE, PAGE_FIRST_EXAMPLE, PAGE_FILE = PAGE_FIRST_EXAMPLE + 4, CODE_PAGES };

extern const FileFormat DRAFT_FORMAT;

FileName draft_name(const Game *game, int page);
bool save_draft(Store *store, const Game *game, int page, Span program);
bool load_draft(Store *store, const Game *game, int page, Buffer *program);
