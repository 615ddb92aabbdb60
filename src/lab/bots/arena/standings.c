/* Adding an arena's games up, and ranking the bots as the mode ranks its players. */
#include "lab/bots/arena/arena.h"

#include "base/numbers.h"
#include "lab/bots/arena/table.h"

#include <math.h>
#include <stdio.h>

enum { POINTS_FOR_BEATING = 2, POINTS_FOR_A_TIE = 1 };

/* ---- Adding up ----------------------------------------------------------------------------------------- */

static void tally_against_rivals(const Match *match, int seats, int seat, Tally *tally)
{
    const SeatResult *own = &match->results[seat];
    if (match->contestants[seat].command && own->answer_count == 0)
        return; /* nothing shows that it can play at all */
    if (own->result == RESULT_WIN)
        tally->wins++;
    else if (own->result == RESULT_DRAW)
        tally->draws++;
    for (int other = 0; other < seats; other++) {
        if (match->results[other].place > own->place)
            tally->points += POINTS_FOR_BEATING;
        else if (match->results[other].place == own->place && other != seat)
            tally->points += POINTS_FOR_A_TIE;
    }
}

static bool is_better(const Mode *mode, Standing ours, Standing theirs)
{
    if (mode_puts_wins_first(mode) && ours.won != theirs.won)
        return ours.won;
    return target_compare(mode, target_of(mode, ours), target_of(mode, theirs)) > 0;
}

/* Where only wins are recorded, a score means nothing until the game is over. Castle's starts at 650, and
 * whoever stood still would keep that. */
static void tally_alone(const Mode *mode, const Replay *replay, Tally *tally)
{
    Standing standing = replay->standing;
    if (mode->ranks_only_wins && !standing.over)
        standing.score = 0;
    Target target = target_of(mode, standing);
    if (standing.won)
        tally->wins++;
    if (target.is_time)
        tally->total_time += target.value;
    tally->total_score += standing.score;
    if (!tally->has_best || is_better(mode, standing, tally->best)) {
        tally->has_best = true;
        tally->best = standing;
        tally->best_seed = replay->setup.seed;
    }
}

void tally_game(const Arena *arena, const Match *match, const Replay *replay, int seat, Tally *tally)
{
    tally->games++;
    if (match->results[seat].has_failed) {
        tally->failures++;
        return;
    }
    if (match->ending == MATCH_CUT_SHORT)
        tally->cut_short++;
    if (arena->is_against_each_other)
        tally_against_rivals(match, arena->mode->seats, seat, tally);
    else
        tally_alone(arena->mode, replay, tally);
}

/* ---- Ranking ------------------------------------------------------------------------------------------- */

static double mean(int64_t total, int count)
{
    if (count == 0)
        return 0;
    return (double)total / count;
}

enum { MEASURES = 6 };

/* The first that differs decides, and more is better. They are means, since after an interruption some bots
 * may have played fewer games. */
static void measure(const Arena *arena, const Tally *tally, double measures[MEASURES])
{
    bool wins_count = arena->is_against_each_other || mode_puts_wins_first(arena->mode);
    double time = mean(tally->total_time, tally->wins);
    measures[0] = tally->games > 0 ? 1 : 0;
    measures[1] = mean(tally->points, tally->games);
    measures[2] = wins_count ? mean(tally->wins, tally->games) : 0;
    measures[3] = arena->mode->ranking == RANK_BY_TIME ? -time : time;
    measures[4] = mean(tally->total_score, tally->games);
    measures[5] = -mean(tally->failures, tally->games);
}

static bool ranks_above(const Arena *arena, const Tally *ours, const Tally *theirs)
{
    double our_measures[MEASURES], their_measures[MEASURES];
    measure(arena, ours, our_measures);
    measure(arena, theirs, their_measures);
    for (int i = 0; i < MEASURES; i++)
        if (our_measures[i] != their_measures[i])
            return our_measures[i] > their_measures[i];
    return false;
}

/* From 1. Equals share one. */
static int place_of(const Arena *arena, const Entrant *entrant)
{
    int place = 1;
    for (int i = 0; i < arena->entrants.count; i++)
        if (ranks_above(arena, &arena->entrants.list[i].tally, &entrant->tally))
            place++;
    return place;
}

/* ---- The table ----------------------------------------------------------------------------------------- */

static bool is_partial(const Arena *arena)
{
    return arena->whole_seeds < arena->seeds;
}

static int games_planned_for_each(const Arena *arena)
{
    if (!arena->is_against_each_other)
        return arena->seeds;
    return game_total(arena) / arena->entrants.count * min_int(arena->mode->seats, arena->entrants.count);
}

static void add_headings(const Arena *arena, Table *table)
{
    Language language = arena->arguments->language;
    table_add_text(table, SAY(language, "순위", "Place"));
    table_add_text(table, SAY(language, "봇", "Bot"));
    table_add_text(table, SAY(language, "경기", "Games"));
    if (is_partial(arena))
        table_add_text(table, SAY(language, "예정", "Planned"));
    table_add_text(table, SAY(language, "승", "Won"));
    if (arena->is_against_each_other) {
        table_add_text(table, SAY(language, "무", "Drawn"));
        table_add_text(table, SAY(language, "패", "Lost"));
        table_add_text(table, SAY(language, "승점", "Points"));
    } else {
        if (arena->mode->ranking == RANK_BY_TIME)
            table_add_text(table, SAY(language, "평균 시간", "Mean time"));
        if (arena->mode->ranking == RANK_BY_TIME_LEFT)
            table_add_text(table, SAY(language, "평균 남은 시간", "Mean time left"));
        table_add_text(table, SAY(language, "평균 점수", "Mean score"));
        table_add_text(table, SAY(language, "최고 시드", "Best seed"));
    }
    table_add_text(table, SAY(language, "중단", "Cut short"));
    table_add_text(table, SAY(language, "실패", "Failed"));
    if (arena->arguments->flags[FLAG_CSV])
        table_add_text(table, SAY(language, "첫 실패", "First failure"));
    table_end_headings(table);
}

static void add_figures_alone(const Mode *mode, const Tally *tally, Table *table)
{
    if (mode->ranking != RANK_BY_SCORE && tally->wins > 0)
        table_add_time(table, llround(mean(tally->total_time, tally->wins)));
    else if (mode->ranking != RANK_BY_SCORE)
        table_add_text(table, "");
    if (tally->games > 0)
        table_add_number(table, llround(mean(tally->total_score, tally->games)));
    else
        table_add_text(table, "");
    if (tally->has_best)
        table_add_number(table, tally->best_seed);
    else
        table_add_text(table, "");
}

static void add_row(const Arena *arena, const Entrant *entrant, int place, Table *table)
{
    const Tally *tally = &entrant->tally;
    if (tally->games > 0)
        table_add_number(table, place);
    else
        table_add_text(table, "");
    table_add_text(table, entrant->name.text);
    table_add_number(table, tally->games);
    if (is_partial(arena))
        table_add_number(table, games_planned_for_each(arena));
    table_add_number(table, tally->wins);
    if (arena->is_against_each_other) {
        table_add_number(table, tally->draws);
        table_add_number(table, tally->games - tally->wins - tally->draws);
        table_add_number(table, tally->points);
    } else {
        add_figures_alone(arena->mode, tally, table);
    }
    table_add_number(table, tally->cut_short);
    table_add_number(table, tally->failures);
    const char *failure = entrant->first_failure.text[arena->arguments->language];
    if (arena->arguments->flags[FLAG_CSV])
        table_add_text(table, tally->failures > 0 ? failure : "");
}

/* They are too long for a column. */
static void write_failures(const Arena *arena, Buffer *out)
{
    Language language = arena->arguments->language;
    for (int i = 0; i < arena->entrants.count; i++) {
        const Entrant *entrant = &arena->entrants.list[i];
        if (entrant->tally.failures > 0)
            buffer_printf(out, SAY(language, "\n%s 실패: %s", "\n%s failed: %s"), entrant->name.text,
                          entrant->first_failure.text[language]);
    }
    if (out->data[out->size - 1] != '\n')
        buffer_add_byte(out, '\n');
}

/* A spreadsheet has the column of planned games instead. The first line feed ends the terminal's ^C. */
static void mark_as_partial(const Arena *arena)
{
    Language language = arena->arguments->language;
    FILE *out = arena->arguments->flags[FLAG_CSV] ? stderr : stdout;
    if (arena->whole_seeds > 0)
        fprintf(out,
                SAY(language, "\n중간 결과: 모든 봇이 마친 시드만 셌습니다 (%d/%d).\n",
                    "\nPartial table: it counts the %d of %d seeds that every bot has finished.\n"),
                arena->whole_seeds, arena->seeds);
    else
        fprintf(
            out,
            SAY(language, "\n중간 결과: 첫 시드의 %d경기뿐이어서, 경기당 평균으로 순위를 매겼습니다.\n",
                "\nPartial table: only %d of the first seed's games, so bots are ranked by their mean for a game.\n"),
            arena->games_played);
}

void print_standings(const Arena *arena)
{
    if (is_partial(arena))
        mark_as_partial(arena);
    const Entrants *entrants = &arena->entrants;
    int places[MOST_ENTRANTS];
    for (int i = 0; i < entrants->count; i++)
        places[i] = place_of(arena, &entrants->list[i]);

    Table table = {0};
    add_headings(arena, &table);
    for (int place = 1; place <= entrants->count; place++)
        for (int i = 0; i < entrants->count; i++)
            if (places[i] == place)
                add_row(arena, &entrants->list[i], place, &table);

    Buffer out = {0};
    if (arena->arguments->flags[FLAG_CSV]) {
        table_write_csv(&table, &out);
    } else {
        table_write_text(&table, &out);
        write_failures(arena, &out);
    }
    fputs(buffer_text(&out), stdout);
    buffer_free(&out);
    table_free(&table);
}
