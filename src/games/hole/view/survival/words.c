/* What happens in survival, and how it ended, in words. */
#include "games/hole/view/survival/view.h"

#include "media/sentence.h"

Banner survival_announcement(const Scene *scene, ArenaPhase phase)
{
    const HoleGame *game = scene->state;
    Language language = scene->ui->language;
    const char *title = SAY(language, "다음 원", "Next circle");
    const char *line = SAY(language, "흰 선 안으로 가세요", "Get inside the white line");
    if (is_truce(phase)) {
        title = SAY(language, "먼저 키워요!", "Grow first!");
        line = SAY(language, "아직은 아무도 안 먹혀요", "No hole can be swallowed yet");
    } else if (is_showdown(phase)) {
        title = SAY(language, "결전!", "Showdown!");
        line = SAY(language, "조금만 커도 삼킬 수 있어요", "Any bigger hole can swallow");
    } else if (phase.is_closing) {
        title = SAY(language, "좁아져요!", "Closing in!");
        if (phase.stage == 0)
            line = SAY(language, "휴전 끝! 큰 홀을 조심해요", "The truce is over");
    } else if (phase.stage == LAST_STAGE) {
        title = SAY(language, "마지막 원", "Last circle");
        line = SAY(language, "곧 결전이에요. 더 키워요", "Grow for the showdown");
    }
    if (hole_is_out(&game->holes[0]))
        line = "";
    return (Banner){.title = title, .line = text_format("%s", line)};
}

Label survival_tell_knockout(const Scene *scene, int seat, float name_width)
{
    const HoleGame *game = scene->state;
    Language language = scene->ui->language;
    int swallower = game->holes[seat].fate.swallowed_by;
    Label name = text_elided(hole_seat_name(scene, seat).text, name_width, 1);
    if (swallower == NO_HOLE)
        return text_format(SAY(language, "%s: 밖에서 탈락", "%s got shut out"), name.text);
    Label other = text_elided(hole_seat_name(scene, swallower).text, name_width, 1);
    if (swallower == 0 && !scene_seat_name(scene, 0)) /* 나 becomes 내 before 가 */
        other = text_format("%s", SAY(language, "내", "You"));
    return sentence_label(SAY(language, "%s{이} %s{을} 꿀꺽!", "%s ate %s"), other.text, name.text);
}

static Label place_in_words(int place, Language language)
{
    return text_format(SAY(language, "%d등", "Place %d"), place);
}

Label survival_tell_place(const Scene *scene)
{
    return place_in_words(hole_rank(scene->state, 0), scene->ui->language);
}

/* The score says how many it has outlasted. */
Label survival_tell_standing(Standing standing, Language language)
{
    int left = BATTLE_SEATS - (int)(standing.score / POINTS_PER_PLACE % BATTLE_SEATS);
    if (!standing.over)
        return text_format(SAY(language, "남은 홀 %d", "%d left"), left);
    return place_in_words(standing.won ? 1 : left, language);
}

Label survival_tell_cause(const Scene *scene)
{
    const HoleGame *game = scene->state;
    Language language = scene->ui->language;
    int swallower = game->holes[0].fate.swallowed_by;
    if (swallower == NO_HOLE)
        return text_format("%s", SAY(language, "밖에 너무 오래 있었어요", "Too long outside the arena"));
    return text_format(SAY(language, "%s에게 먹혔어요", "Swallowed by %s"),
                       hole_seat_name(scene, swallower).text);
}

/* The cabinet puts the name of the hole that went out in front of this. Only it knows a room's names. */
static Label how_it_went_out(const HoleGame *game, int seat, Language language)
{
    int swallower = game->holes[seat].fate.swallowed_by;
    if (swallower == NO_HOLE)
        return text_format("%s",
                           SAY(language, ": 경기장 밖에 너무 오래 있었어요.", " stayed outside too long,"));
    if (game->plays_on || swallower == 0)
        return text_format("%s", SAY(language, ": 마지막으로 먹혔어요.", " got swallowed last,"));
    return text_format(SAY(language, ": %s에게 먹혔어요.", " got swallowed by %s,"),
                       hole_bot_name(swallower, language).text);
}

/* `seats` are in order of their places. */
static void tell_reason(const HoleGame *game, const int *seats, Language language, Outcome *outcome)
{
    int left = survival_holes_left(game);
    if (left == 0) {
        const char *words = SAY(language, "마지막 홀들이 동시에 탈락해서, 경험치가 더 많은 홀이 이겼어요.",
                                "The last holes went out together, and the one with more experience won.");
        if (hole_rank(game, seats[1]) == 1)
            words = SAY(language, "마지막 홀들이 동시에 탈락했고, 경험치도 똑같았어요.",
                        "The last holes went out together, level on experience.");
        outcome->reason = text_format("%s", words);
        return;
    }
    int last_out = seats[min_int(left, game->seats - 1)]; /* a damaged save may have none */
    if (!game->plays_on && hole_is_out(&game->holes[0]))
        last_out = 0;
    Label rest = text_format("%s", SAY(language, "홀 하나만 남았어요.", "which left one hole."));
    if (left > 1)
        rest = text_format(SAY(language, "홀 %d개가 아직 남아 있었어요.", "with %d holes still in."), left);
    outcome->seats[last_out].begins_reason = true;
    outcome->reason = text_format("%s %s", how_it_went_out(game, last_out, language).text, rest.text);
}

/* When the game ends with its last person, those still in have neither won nor lost. */
static Result result_of_first_place(const HoleGame *game, const int *seats)
{
    if (survival_holes_left(game) > 1)
        return RESULT_FINISH;
    return hole_rank(game, seats[1]) == 1 ? RESULT_DRAW : RESULT_WIN;
}

void survival_tell_outcome(const HoleGame *game, const Setup *setup, Language language, Outcome *outcome)
{
    int seats[BATTLE_SEATS];
    hole_sort_seats(game, seats);
    hole_list_seats(game, setup, language, result_of_first_place(game, seats), outcome);
    tell_reason(game, seats, language, outcome);
    add_figure(outcome, SAY(language, "시간", "Time"),
               text_clock(survival_ticks_played(game) / TICKS_PER_SECOND));
    outcome->columns[0] = SAY(language, "결과", "Result");
    outcome->columns[1] = SAY(language, "단계", "Level");
    outcome->columns[2] = SAY(language, "삼킨 홀", "Swallowed");
    for (int seat = 0; seat < game->seats; seat++) {
        const Hole *hole = &game->holes[seat];
        outcome->seats[seat].is_unplaced = outcome->seats[seat].result == RESULT_FINISH;
        Label *values = outcome->seats[seat].values;
        values[0] = text_format("%s", SAY(language, "생존", "Still in"));
        if (hole_is_out(hole))
            values[0] = text_format(SAY(language, "%s 탈락", "Out %s"),
                                    text_clock(hole->fate.out_at / TICKS_PER_SECOND).text);
        values[1] = text_number(hole->level);
        values[2] = text_number(hole->fate.rivals_swallowed);
    }
}
