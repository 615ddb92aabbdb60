#include "runs/leaderboard.h"

Leaderboard leaderboard_of(const Game *game, const Setup *setup)
{
    return (Leaderboard){game, setup->mode, setup->level, setup->rules_version};
}

Leaderboard newest_leaderboard(const Game *game, int mode, int first_level)
{
    return (Leaderboard){game, mode, first_level, newest_rules_version(game, mode)};
}

bool leaderboard_is_old(Leaderboard leaderboard)
{
    return leaderboard.rules_version < newest_rules_version(leaderboard.game, leaderboard.mode);
}

bool same_leaderboard(Leaderboard a, Leaderboard b)
{
    return a.game == b.game && a.mode == b.mode && a.first_level == b.first_level
           && a.rules_version == b.rules_version;
}

bool is_unfinished(Leaderboard leaderboard, Standing standing)
{
    return leaderboard.game->modes[leaderboard.mode].needs_a_win && !standing.won;
}

Label leaderboard_name(Leaderboard leaderboard, Language language)
{
    const Mode *mode = &leaderboard.game->modes[leaderboard.mode];
    Label name = text_format("%s, %s", leaderboard.game->name[language], mode->name[language]);
    if (mode->level_names)
        return text_format("%s, %s", name.text, mode->level_names[leaderboard.first_level - 1][language]);
    if (mode->last_level > 1)
        return text_format(SAY(language, "%s, %d단계부터", "%s, from level %d"), name.text,
                           leaderboard.first_level);
    return name;
}

Label standing_words(Leaderboard leaderboard, Standing standing, Language language)
{
    const Game *game = leaderboard.game;
    if (game->tell_standing)
        return game->tell_standing(leaderboard.mode, standing, language);
    if (game->level_format[language])
        return text_format(game->level_format[language], standing.level);
    if (standing.level == 0) /* a game with no levels need not fill that in */
        return (Label){""};
    return text_format(SAY(language, "%d단계", "Level %d"), standing.level);
}
