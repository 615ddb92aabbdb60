/* oraksil --complete WORD...: prints what the last word could become, for the shells' completion scripts.
 * It reads the same tables as the command line does, so it is never out of date. */
#include "front/cli/commands.h"

#include "games/game.h"

#include <stdio.h>
#include <string.h>

/* What has been typed of the last word, and how many choices have been offered for it. */
typedef struct {
    const char *typed;
    int count;
} Offers;

static void offer(Offers *offers, const char *choice)
{
    if (!span_starts_with(span_of(choice), offers->typed))
        return;
    puts(choice);
    offers->count++;
}

static void offer_games(Offers *offers)
{
    for (int i = 0; i < game_count(); i++)
        offer(offers, game_at(i)->id);
}

static void offer_flags(Offers *offers, const Command *command)
{
    for (Flag flag = 0; flag < FLAG_COUNT; flag++)
        if (takes_flag(command, flag))
            offer(offers, FLAG_NAMES[flag]);
}

/* For any word but the first. */
static void offer_what_follows(Offers *offers, const char *first, const char *previous)
{
    const Game *game = game_named(first);
    if (strcmp(previous, "--lang") == 0) {
        offer(offers, "ko");
        offer(offers, "en");
    } else if (strcmp(previous, "--mode") == 0 && game) {
        for (int mode = 0; mode < game->mode_count; mode++)
            offer(offers, game->modes[mode].id);
    } else if (strcmp(previous, "scores") == 0) {
        offer_games(offers);
    }
}

int complete_command_line(char **words, int count, const Command *commands)
{
    Offers offers = {.typed = count > 0 ? words[count - 1] : ""};
    bool is_first_word = count < 2;
    if (offers.typed[0] == '-') {
        offer_flags(&offers, command_named(commands, is_first_word ? NULL : words[0]));
    } else if (is_first_word) {
        offer_games(&offers);
        for (const Command *command = commands; command->name; command++)
            offer(&offers, command->name);
    } else {
        offer_what_follows(&offers, words[0], words[count - 2]);
    }
    return offers.count > 0 ? EXIT_OK : EXIT_FAILED;
}
