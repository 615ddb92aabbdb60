/* Dash's state as bytes, and as JSON. The course, the rules version and the tuning are not among the bytes:
 * the setup gives them again. */
#include "games/dash/rules/rules.h"

#include "games/dash/rules/ice.h"

enum { MARGIN = 8 * TILE }; /* nothing gets farther outside the course than this */

static void archive_motion(const Dash *dash, int *x, int *y, int *vx, int *vy, Archive *archive)
{
    int fastest = 2 * dash->tuning->tiles.spring_speed;
    archive_int(archive, x, -MARGIN, dash->course.columns * TILE + MARGIN);
    archive_int(archive, y, -MARGIN, dash->course.rows * TILE + MARGIN);
    archive_int(archive, vx, -fastest, fastest);
    archive_int(archive, vy, -fastest, fastest);
}

/* Its y is left out: that is used only in the tick that finds it. */
static void archive_floor(Floor *floor, Archive *archive)
{
    archive_int(archive, &floor->kind, AIR, '~'); /* any character that can be printed */
    archive_int(archive, &floor->run, -LONGEST_SLOPE, LONGEST_SLOPE);
    int count = floor->kind == LIFT ? MOST_LIFTS : MOST_ITEMS;
    archive_int(archive, &floor->index, 0, count - 1);
}

static void archive_hero(Dash *dash, Archive *archive)
{
    Hero *hero = &dash->race.hero;
    const Tuning *tuning = dash->tuning;
    archive_motion(dash, &hero->x, &hero->y, &hero->vx, &hero->vy, archive);
    archive_int(archive, &hero->facing, -1, 1);
    archive_int(archive, &hero->pose, 0, POSES - 1);
    archive_int(archive, &hero->pose_ticks, 0, LONGEST_CLOCK);
    archive_floor(&hero->floor, archive);
    archive_int(archive, &hero->grace_ticks, 0, tuning->jump.ledge_grace_ticks + 1);
    archive_int(archive, &hero->early_jump_ticks, 0, tuning->jump.early_ticks + 1);
    archive_int(archive, &hero->charge, 0, tuning->roll.full_charge);
    archive_int(archive, &hero->safe_ticks, 0, tuning->hurt.safe_ticks);
    archive_int(archive, &hero->star_ticks, 0, tuning->hurt.star_ticks);
    archive_bool(archive, &hero->is_jumping);
    if (course_has(&dash->course, BOUNCER)) /* nothing else asks how long a fall was */
        archive_int(archive, &hero->fallen, 0, LONGEST_FALL);
    if (dash->course.has_water) { /* so a dry stage has the same bytes under every version of the rules */
        archive_int(archive, &hero->stroke_ticks, 0, tuning->water.stroke_ticks);
        archive_int(archive, &hero->ticks_without_air, 0, BREATH_TICKS);
        archive_bool(archive, &hero->is_leaping);
    }
}

static void archive_foes(Dash *dash, Archive *archive)
{
    for (int i = 0; i < dash->course.foe_count; i++) {
        Foe *foe = &dash->race.foes[i];
        archive_motion(dash, &foe->x, &foe->y, &foe->vx, &foe->vy, archive);
        archive_int(archive, &foe->facing, -1, 1);
        archive_int(archive, &foe->state, 0, foe_plan(dash, i)->state_count - 1);
        archive_int(archive, &foe->age, 0, LONGEST_CLOCK);
        archive_int(archive, &foe->health, 0, BOSS_HEALTH);
    }
}

static void archive_shots(Dash *dash, Archive *archive)
{
    for (int i = 0; i < MOST_SHOTS; i++) {
        Shot *shot = &dash->race.shots[i];
        archive_int(archive, &shot->kind, NO_SHOT, SHOT_BONE);
        if (shot->kind == NO_SHOT)
            continue;
        archive_motion(dash, &shot->x, &shot->y, &shot->vx, &shot->vy, archive);
        archive_int(archive, &shot->age, 0, LONGEST_CLOCK);
    }
}

static void archive_items(Dash *dash, Archive *archive)
{
    for (int i = 0; i * ITEMS_PER_WORD < dash->course.item_count; i++)
        archive_bits(archive, &dash->race.gone[i]);
    for (int i = 0; i < MOST_CRUMBLES; i++) {
        Crumble *crumble = &dash->race.crumbles[i];
        archive_int(archive, &crumble->ticks, 0, dash->tuning->tiles.regrow_ticks);
        if (crumble->ticks)
            archive_int(archive, &crumble->item, 0, MOST_ITEMS - 1);
    }
}

/* A story may have gone on from the stage that it started at. Loading then reads that stage's course, which
 * the ranges of the other fields depend on. */
static void archive_stage(Dash *dash, Archive *archive)
{
    bool goes_on = dash->mode == DASH_STORY && !dash->is_custom;
    int last_stage = goes_on ? dash_last_stage(dash->rules_version) : dash->stage;
    int stage = dash->stage;
    archive_int(archive, &stage, dash->stage, last_stage);
    if (stage != dash->stage)
        dash_begin_stage(dash, stage);
}

void dash_archive(void *state, Archive *archive)
{
    Dash *dash = state;
    Race *race = &dash->race;
    archive_stage(dash, archive);
    archive_bool(archive, &dash->has_won);
    archive_int(archive, &dash->earlier_points, 0, HIGHEST_POINTS);
    archive_int(archive, &dash->earlier_ticks, 0, LONGEST_CLOCK);
    archive_int(archive, &race->phase, 0, RACE_CLEARED);
    archive_int(archive, &race->phase_ticks, 0, LONGEST_CLOCK);
    archive_int(archive, &race->clock, 0, LONGEST_CLOCK);
    archive_int(archive, &race->buttons, 0, HOLD_ALL);
    archive_int(archive, &race->bones, 0, MOST_ITEMS);
    archive_int(archive, &race->flag, 0, dash->course.flag_count - 1);
    archive_int(archive, &race->points, 0, HIGHEST_POINTS);
    archive_int(archive, &race->mishaps, 0, LONGEST_CLOCK);
    archive_bool(archive, &race->has_secret);
    archive_hero(dash, archive);
    archive_foes(dash, archive);
    archive_shots(dash, archive);
    archive_items(dash, archive);
}

void dash_report(const void *state, Buffer *json)
{
    const Dash *dash = state;
    buffer_printf(json, ",\"clock\":%d,\"bones\":%d", dash->earlier_ticks + dash->race.clock,
                  dash->race.bones);
}

void dash_inspect(const void *state, Buffer *json)
{
    const Dash *dash = state;
    const Race *race = &dash->race;
    buffer_printf(json, ",\"x\":%d,\"y\":%d,\"vx\":%d,\"pose\":%d,\"keys\":%d", race->hero.x / PIXEL,
                  race->hero.y / PIXEL, race->hero.vx, race->hero.pose, race->buttons);
}
