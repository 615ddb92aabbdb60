/* oraksil --complete WORD...: prints what the last word could become, for the shells' completion scripts.
 * It reads the same tables as the command line does, so it is never out of date. */
#include "front/cli/commands.h"

#include "games/game.h"

#include <stdio.h>
#include <string.h>

static bool offer(const char *choice, const char *typed)
{
    return span_starts_with(span_of(choice), typed) && puts(choice) >= 0;
}

int complete_command_line(char **words, int count, const Command *commands)
{
    const char *typed = count > 0 ? words[count - 1] : "", *previous = count > 1 ? words[count - 2] : "";
    const Game *game = count > 1 ? game_named(words[0]) : NULL;
    const Command *command = command_named(commands, count > 1 ? words[0] : NULL);
    int offered = 0;
    if (strcmp(previous, "--lang") == 0)
        offered = offer("ko", typed) + offer("en", typed);
    for (int i = 0; game && strcmp(previous, "--mode") == 0 && i < game->mode_count; i++)
        offered += offer(game->modes[i].id, typed);
    for (Flag flag = 0; typed[0] == '-' && flag < FLAG_COUNT; flag++)
        offered += takes_flag(command, flag) && offer(FLAG_NAMES[flag], typed);
    for (int i = 0; (count < 2 || strcmp(previous, "scores") == 0) && i < game_count(); i++)
        offered += offer(game_at(i)->id, typed);
    for (; count < 2 && commands->name; commands++)
        offered += offer(commands->name, typed);
    return offered ? EXIT_OK : EXIT_FAILED;
}
