/* positions.h: the page on which a moment of a game is copied as text, and on which such a text is pasted.
 * It is for games that have Game.positions. */
#pragma once

#include "cabinet/screen.h"
#include "runs/run.h"

/* Starts a game from a position. False, with the reason, if the text is none. */
typedef bool PositionPlayer(Cabinet *cabinet, const Game *game, Span text, Problem *problem);

typedef enum { POSITION_IN_HAND, POSITION_IN_REPLAY } PositionSource;

struct PositionPage *position_page_create(PositionPlayer *play);
void open_position(Cabinet *cabinet, const Run *run, PositionSource source);
