/* Dash's state as bytes, and as JSON. The course is not among the bytes: the setup gives it again. */
#include "games/dash/rules/rules.h"

enum { FASTEST = 2 * SPRING_SPEED, MARGIN = 8 * TILE };

static void archive_motion(const Course *course, int *x, int *y, int *vx, int *vy, Archive *archive)
{
    archive_int(archive, x, -MARGIN, course->columns * TILE + MARGIN);
    archive_int(archive, y, -MARGIN, course->rows * TILE + MARGIN);
    archive_int(archive, vx, -FASTEST, FASTEST);
    archive_int(archive, vy, -FASTEST, FASTEST);
}

static void archive_hero(const Course *course, Hero *hero, Archive *archive)
{
    archive_motion(course, &hero->x, &hero->y, &hero->vx, &hero->vy, archive);
    archive_int(archive, &hero->facing, -1, 1);
    archive_int(archive, &hero->pose, 0, POSES - 1);
    archive_int(archive, &hero->pose_ticks, 0, LONGEST_CLOCK);
    archive_int(archive, &hero->floor.kind, AIR, '~');
    archive_int(archive, &hero->floor.run, -LONGEST_SLOPE, LONGEST_SLOPE);
    archive_int(archive, &hero->floor.index, 0, (hero->floor.kind == LIFT ? MOST_LIFTS : MOST_ITEMS) - 1);
    archive_int(archive, &hero->grace, 0, LEDGE_GRACE_TICKS + 1);
    archive_int(archive, &hero->early_jump, 0, EARLY_JUMP_TICKS + 1);
    archive_int(archive, &hero->charge, 0, FULL_CHARGE);
    archive_int(archive, &hero->blink, 0, BLINK_TICKS);
    archive_int(archive, &hero->star, 0, STAR_TICKS);
    archive_bool(archive, &hero->is_jumping);
}

static void archive_things(const Course *course, Race *race, Archive *archive)
{
    for (int i = 0; i < course->foe_count; i++) {
        Foe *foe = &race->foes[i];
        archive_motion(course, &foe->x, &foe->y, &foe->vx, &foe->vy, archive);
        archive_int(archive, &foe->facing, -1, 1);
        archive_int(archive, &foe->row, 0, FOE_PLANS[course->foes[i].kind].state_count - 1);
        archive_int(archive, &foe->age, 0, LONGEST_CLOCK);
        archive_int(archive, &foe->health, 0, BOSS_HEALTH);
    }
    for (Shot *shot = race->shots; shot < race->shots + MOST_SHOTS; shot++) {
        archive_int(archive, &shot->kind, NO_SHOT, SHOT_BONE);
        if (!shot->kind)
            continue;
        archive_motion(course, &shot->x, &shot->y, &shot->vx, &shot->vy, archive);
        archive_int(archive, &shot->age, 0, LONGEST_CLOCK);
    }
    for (int i = 0; i * 64 < course->item_count; i++)
        archive_bits(archive, &race->gone[i]);
    for (int i = 0; i < MOST_CRUMBLES; i++) {
        archive_int(archive, &race->crumbles[i].ticks, 0, REGROW_TICKS);
        if (race->crumbles[i].ticks)
            archive_int(archive, &race->crumbles[i].item, 0, MOST_ITEMS - 1);
    }
}

void dash_archive(void *state, Archive *archive)
{
    Dash *dash = state;
    Race *race = &dash->race;
    int stage = dash->stage;
    archive_int(archive, &stage, dash->stage,
                dash->mode == DASH_STORY && !dash->is_custom ? STAGE_COUNT : dash->stage);
    if (stage != dash->stage)
        dash_begin_stage(dash, stage);
    archive_bool(archive, &dash->has_won);
    archive_int(archive, &dash->earlier_points, 0, HIGHEST_POINTS);
    archive_int(archive, &dash->earlier_ticks, 0, LONGEST_CLOCK);
    archive_int(archive, &race->phase, 0, RACE_CLEARED);
    archive_int(archive, &race->phase_ticks, 0, LONGEST_CLOCK);
    archive_int(archive, &race->clock, 0, LONGEST_CLOCK);
    archive_int(archive, &race->keys, 0, HOLD_ALL);
    archive_int(archive, &race->bones, 0, MOST_ITEMS);
    archive_int(archive, &race->flag, 0, dash->course.flag_count - 1);
    archive_int(archive, &race->points, 0, HIGHEST_POINTS);
    archive_int(archive, &race->mishaps, 0, LONGEST_CLOCK);
    archive_bool(archive, &race->has_secret);
    archive_hero(&dash->course, &race->hero, archive);
    archive_things(&dash->course, race, archive);
}

void dash_report(const void *state, Buffer *json)
{
    const Dash *dash = state;
    buffer_printf(json, ",\"clock\":%d,\"bones\":%d", dash->earlier_ticks + dash->race.clock,
                  dash->race.bones);
}

void dash_inspect(const void *state, Buffer *json)
{
    const Race *race = &((const Dash *)state)->race;
    buffer_printf(json, ",\"x\":%d,\"y\":%d,\"vx\":%d,\"pose\":%d,\"keys\":%d", race->hero.x / PIXEL,
                  race->hero.y / PIXEL, race->hero.vx, race->hero.pose, race->keys);
}
