/* conversation.h: questions to an outside bot and its answers, within time limits (docs/bots.md). */
#pragma once

#include "lab/bots/answers.h"
#include "lab/bots/process.h"

enum {
    USUAL_ANSWER_SECONDS = 5,
    STARTING_SECONDS = 5, /* more, for the first answer */
    PARTING_SECONDS = 2,  /* from the result until it is stopped */
};

typedef struct {
    Process process;
    double answer_seconds;
    int answer_count;
} Conversation;

/* `question` is a whole line. Returns false if the bot gave no good answer in time. */
bool conversation_ask(Conversation *conversation, Span question, const BotMoves *moves, int *chosen,
                      BotFault *fault);
/* Sends a last line, and stops the bot. What it still prints goes to standard error. */
void conversation_end(Conversation *conversation, Span last_line);
