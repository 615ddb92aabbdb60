/* fuzz.h: what the fuzz targets share. Each feeds one parser, and then uses whatever it accepted as the
 * program would: the sanitizers are the judge. */
#pragma once

#include "base/memory.h"
#include "base/numbers.h"
#include "cabinet/ending/ending.h"
#include "cabinet/hall/hall.h"
#include "cabinet/online/account.h"
#include "cabinet/online/leaderboards.h"
#include "cabinet/online/online.h"
#include "cabinet/online/outbox.h"
#include "cabinet/online/room.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"
#include "cabinet/play/state.h"
#include "cabinet/records/records.h"
#include "cabinet/settings/settings.h"
#include "runs/memory_store.h"

/* Each target defines this. */
void fuzz(Span input);
/* Takes a byte off the front, and makes it a number below `count`. */
int take_choice(Span *input, int count);
/* A copy of the next length-prefixed piece, with nothing readable after it. Release it with free_piece. */
Span take_piece(Span *input);
void free_piece(Span piece);
void require(bool holds);

/* Emptied after each input. */
extern MemoryStore fuzz_memory;
/* With no game it opens on the menu. It has a link to a server that ignores it. */
Cabinet *switch_on(const Game *game, Setup setup, bool is_terminal);
/* Lets some ticks pass, and then shows the screen in each of the ways that there are. */
void show(Cabinet *cabinet, int ticks);
/* Plays on at random. */
void play_at_random(Run *run, int ticks);
