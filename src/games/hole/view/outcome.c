/* How a game of Hole ended, how far one has got, and who is who, in words. */
#include "games/outcome.h"
#include "games/hole/view/view.h"

Label hole_bot_name(int seat, Language language)
{
    return text_format(SAY(language, "봇 %d", "Bot %d"), seat);
}

Label hole_seat_name(const Scene *scene, int seat)
{
    const char *given = scene_seat_name(scene, seat);
    if (given)
        return text_format("%s", given);
    if (seat == 0)
        return text_format("%s", SAY(scene->ui->language, "나", "You"));
    return hole_bot_name(seat, scene->ui->language);
}

Label hole_tell_gulp(const Scene *scene, int rival)
{
    return text_format(SAY(scene->ui->language, "%s 꿀꺽!", "Swallowed %s!"),
                       hole_seat_name(scene, rival).text);
}

static bool is_ahead_of(const HoleGame *game, int seat, int other)
{
    if (hole_rank(game, seat) != hole_rank(game, other))
        return hole_rank(game, seat) < hole_rank(game, other);
    return game->holes[seat].experience > game->holes[other].experience;
}

void hole_sort_seats(const HoleGame *game, int seats[BATTLE_SEATS])
{
    for (int seat = 0; seat < game->seats; seat++) {
        int at = seat;
        for (; at > 0 && is_ahead_of(game, seat, seats[at - 1]); at--)
            seats[at] = seats[at - 1];
        seats[at] = seat;
    }
}

/* The clock stands still until the first move, and in classic every gate adds a minute to it. */
static Label time_played(const HoleGame *game, const Setup *setup)
{
    int given = FIRST_CLOCK;
    if (game->mode == HOLE_CLASSIC)
        given += GATE_BONUS * (game->open_zone - zone_of_level(setup->level));
    return text_clock((given - game->clock) / TICKS_PER_SECOND);
}

/* Classic and zen. */
void hole_tell_journey(const HoleGame *game, const Setup *setup, Language language, Outcome *outcome)
{
    const Hole *hole = &game->holes[0];
    if (hole->level == TOP_LEVEL) {
        outcome->seats[0].result = RESULT_WIN;
        outcome->reason = text_format(
            SAY(language, "홀을 %d단계까지 다 키웠어요.", "You grew the hole all the way to level %d."),
            TOP_LEVEL);
    } else {
        outcome->seats[0].result = RESULT_LOSS;
        outcome->headline = SAY(language, "시간 끝!", "Time's up!");
        outcome->reason = text_format(
            SAY(language, "%d단계가 되기 전에 시간이 다 됐어요.", "Time ran out before level %d."),
            TOP_LEVEL);
    }
    add_figure(outcome, SAY(language, "단계", "Level"), text_format("%d / %d", hole->level, TOP_LEVEL));
    if (game->mode == HOLE_CLASSIC) /* zen is ranked by its time, which the cabinet shows */
        add_figure(outcome, SAY(language, "걸린 시간", "Time"), time_played(game, setup));
    add_figure(outcome, SAY(language, "구역", "Zone"),
               text_format("%s", hole_zone(game, game->open_zone)->name[language]));
    add_figure(outcome, SAY(language, "삼킨 것", "Things"), text_number(hole->swallowed));
    if (hole->best_thing != NO_THING) {
        const Solid *solid = game->town.things[hole->best_thing].kind->solid;
        const Model *model = hole_model_for(game->town.solids, solid);
        add_figure(outcome, SAY(language, "가장 큰 것", "Biggest"), text_format("%s", model->name[language]));
    }
}

static int count_leaders(const HoleGame *game)
{
    int leaders = 0;
    for (int seat = 0; seat < game->seats; seat++)
        if (hole_rank(game, seat) == 1)
            leaders++;
    return leaders;
}

bool hole_is_a_draw(const HoleGame *game)
{
    return hole_rank(game, 0) == 1 && count_leaders(game) > 1;
}

/* Between the first and the second, in the whole points that are shown. */
static int64_t winning_margin(const HoleGame *game)
{
    int64_t first = 0, second = 0;
    for (int seat = 0; seat < game->seats; seat++) {
        if (hole_rank(game, seat) == 1)
            first = game->holes[seat].experience;
        else if (hole_rank(game, seat) == 2)
            second = game->holes[seat].experience;
    }
    return first / EXPERIENCE_PARTS - second / EXPERIENCE_PARTS;
}

static Label what_decided(const HoleGame *game, Language language)
{
    if (count_leaders(game) > 1)
        return text_format(SAY(language, "시간이 끝났을 때 홀 %d개의 경험치가 똑같이 가장 많았어요.",
                               "Time ran out with %d holes level on the most experience."),
                           count_leaders(game));
    if (winning_margin(game) == 0)
        return text_format("%s",
                           SAY(language, "시간이 끝났을 때 1등이 2등을 경험치 1도 안 되는 차이로 앞섰어요.",
                               "Time ran out with the winner less than 1 experience ahead of second place."));
    return text_format(SAY(language, "시간이 끝났을 때 1등이 2등을 경험치 %s 차이로 앞섰어요.",
                           "Time ran out with the winner %s experience ahead of second place."),
                       text_number(winning_margin(game)).text);
}

void hole_list_seats(const HoleGame *game, const Setup *setup, Language language, Result for_first_place,
                     Outcome *outcome)
{
    outcome->seat_count = game->seats;
    for (int seat = 0; seat < game->seats; seat++) {
        SeatOutcome *standing = &outcome->seats[seat];
        standing->place = hole_rank(game, seat);
        standing->result = standing->place == 1 ? for_first_place : RESULT_LOSS;
        /* In a room everyone's own hole has the first colour, and only the room knows who is a bot. */
        if (setup->is_online)
            continue;
        standing->color = SEAT_COLORS[seat];
        if (seat > 0)
            standing->name = hole_bot_name(seat, language);
    }
}

void hole_tell_battle(const HoleGame *game, const Setup *setup, Language language, Outcome *outcome)
{
    hole_list_seats(game, setup, language, count_leaders(game) > 1 ? RESULT_DRAW : RESULT_WIN, outcome);
    outcome->reason = what_decided(game, language);
    add_figure(outcome, SAY(language, "시간", "Time"), time_played(game, setup));
    outcome->columns[0] = SAY(language, "경험치", "Experience");
    outcome->columns[1] = SAY(language, "단계", "Level");
    outcome->columns[2] = SAY(language, "삼킨 것", "Things");
    for (int seat = 0; seat < game->seats; seat++) {
        const Hole *hole = &game->holes[seat];
        Label *values = outcome->seats[seat].values;
        values[0] = text_number(hole->experience / EXPERIENCE_PARTS);
        values[1] = text_number(hole->level);
        values[2] = text_number(hole->swallowed);
    }
}

void hole_tell_outcome(const void *state, const Setup *setup, Language language, Outcome *outcome)
{
    const HoleGame *game = state;
    hole_mode_view((int)game->mode)->tell_outcome(game, setup, language, outcome);
}

Label hole_tell_standing(int mode, Standing standing, Language language)
{
    return hole_mode_view(mode)->tell_standing(standing, language);
}

Label hole_tell_level(Standing standing, Language language)
{
    return text_format(SAY(language, "%d단계", "Level %d"), standing.level);
}
