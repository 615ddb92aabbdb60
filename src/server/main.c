/* oraksil-server: what `oraksil serve` and the operator's commands hand over to, with the same arguments. */
#include "server/commands/commands.h"

static const Command COMMANDS[] = {
    {.name = "serve", .fewest_words = 1, .most_words = 1, .flags = SERVE_FLAGS, .run = serve_command},
    {.name = "remove-score",
     .fewest_words = 2,
     .most_words = 2,
     .flags = FLAG_BIT(FLAG_DB),
     .run = remove_score_command},
    {.name = "remove-player",
     .fewest_words = 2,
     .most_words = 2,
     .flags = FLAG_BIT(FLAG_DB),
     .run = remove_player_command},
    {.name = "new-host-key",
     .fewest_words = 1,
     .most_words = 1,
     .flags = FLAG_BIT(FLAG_DB),
     .run = new_host_key_command},
    {0},
};

int main(int argc, char **argv)
{
    static const Phrase help = {"oraksil의 일부입니다. oraksil --help 를 보세요.\n",
                                "This is a part of oraksil: see oraksil --help.\n"};
    (void)argc;
    return run_command_line("oraksil", argv, COMMANDS, help);
}
