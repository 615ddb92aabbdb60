/* answers.h: making a move of the bytes that an outside bot prints. It knows nothing of pipes or clocks. */
#pragma once

#include "games/bot_play.h"

enum { LONGEST_ANSWER = 1024 /* bytes, without the line feed */ };

/* What a bot did wrong, and what its author might do about it. */
typedef struct {
    Problem cause;
    Problem advice; /* it may be empty */
} BotFault;

/* All that a bot has printed since its question. There is room for enough to tell that it is too much. */
typedef struct {
    char bytes[2 * LONGEST_ANSWER];
    size_t size;
} BotAnswer;

typedef enum { ANSWER_UNFINISHED, ANSWER_GOOD, ANSWER_BAD } AnswerVerdict;

/* A good answer is one line, with the name of one of the moves. An unfinished one always has room left. */
AnswerVerdict answer_judge(const BotAnswer *answer, const BotMoves *moves, int *chosen, BotFault *fault);
/* For a bot that stopped short: the cause comes to end with what it had printed of its line, if anything. */
void answer_quote_unfinished(const BotAnswer *answer, Problem *cause);
