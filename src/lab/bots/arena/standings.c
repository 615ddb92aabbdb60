/* Adding an arena's games up, and ranking the bots as the mode ranks its players. */
#include "lab/bots/arena/arena.h"

#include "lab/bots/arena/table.h"

#include <math.h>
#include <stdio.h>

enum { POINTS_FOR_BEATING = 2, POINTS_FOR_A_TIE = 1 };

/* ---- Adding up ----------------------------------------------------------------------------------------- */

static void tally_against_rivals(const Match *match, int seats, int seat, Tally *tally)
{
    const SeatResult *own = &match->results[seat];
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

static void tally_alone(const Mode *mode, const Run *run, Tally *tally)
{
    Standing standing = run_standing(run);
    Target target = target_of(mode, standing);
    if (standing.won)
        tally->wins++;
    if (target.is_time)
        tally->total_time += target.value;
    tally->total_score += standing.score;
    if (!tally->has_best || is_better(mode, standing, tally->best)) {
        tally->has_best = true;
        tally->best = standing;
        tally->best_seed = run->setup.seed;
    }
}

void tally_game(const Arena *arena, const Match *match, const Run *run, int seat, Tally *tally)
{
    tally->games++;
    if (match->results[seat].has_failed) {
        tally->failures++;
        return;
    }
    if (match_was_cut_short(match, run))
        tally->cut_short++;
    if (arena->is_against_each_other)
        tally_against_rivals(match, arena->mode->seats, seat, tally);
    else
        tally_alone(arena->mode, run, tally);
}

/* ---- Ranking ------------------------------------------------------------------------------------------- */

/* All have played as many games, so totals compare as means do. */
static bool ranks_above(const Arena *arena, const Tally *ours, const Tally *theirs)
{
    const Mode *mode = arena->mode;
    if (arena->is_against_each_other && ours->points != theirs->points)
        return ours->points > theirs->points;
    if ((arena->is_against_each_other || mode_puts_wins_first(mode)) && ours->wins != theirs->wins)
        return ours->wins > theirs->wins;
    if (ours->total_time != theirs->total_time && mode->ranking == RANK_BY_TIME)
        return ours->total_time < theirs->total_time;
    if (ours->total_time != theirs->total_time)
        return ours->total_time > theirs->total_time;
    if (ours->total_score != theirs->total_score)
        return ours->total_score > theirs->total_score;
    return ours->failures < theirs->failures;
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

static void add_headings(const Arena *arena, Table *table)
{
    Language language = arena->arguments->language;
    table_add_text(table, SAY(language, "순위", "Place"));
    table_add_text(table, SAY(language, "봇", "Bot"));
    table_add_text(table, SAY(language, "경기", "Games"));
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

static int64_t mean(int64_t total, int count)
{
    return llround((double)total / count);
}

static void add_figures_alone(const Mode *mode, const Tally *tally, Table *table)
{
    if (mode->ranking != RANK_BY_SCORE && tally->wins > 0)
        table_add_time(table, mean(tally->total_time, tally->wins));
    else if (mode->ranking != RANK_BY_SCORE)
        table_add_text(table, "");
    table_add_number(table, mean(tally->total_score, tally->games));
    if (tally->has_best)
        table_add_number(table, tally->best_seed);
    else
        table_add_text(table, "");
}

static void add_row(const Arena *arena, const Entrant *entrant, int place, Table *table)
{
    const Tally *tally = &entrant->tally;
    table_add_number(table, place);
    table_add_text(table, entrant->name.text);
    table_add_number(table, tally->games);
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
    if (arena->arguments->flags[FLAG_CSV])
        table_add_text(table, entrant->first_failure.text[arena->arguments->language]);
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

void print_standings(const Arena *arena)
{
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
