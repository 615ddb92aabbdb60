/* The part of the stage that an outside bot is told of. Bots depend on these numbers, so it does not follow
 * the real camera. */
#include "games/dash/view/view.h"

/* These are shares of the picture's width or height. */
static const float LOOK_AHEAD = 0.26f;      /* at a run */
static const float BOSS_LOOK_AHEAD = 0.35f; /* at most */
static const float LOOK_UP = 0.18f;         /* the ground is this far below the middle */
static const float JUMP_ROOM = 0.25f;       /* the hero can rise this far before the picture does */

static const float FASTEST_PACE = 1.3f;       /* times a run: beyond this it looks no farther ahead */
static const float FALL_SPEED_PER_PIXEL = 40; /* it looks a pixel farther down for each so much of a fall */

static float lead(const Dash *dash, Point size)
{
    const Hero *hero = &dash->race.hero;
    if (course_has_boss(&dash->course)) {
        float boss_x = (float)dash->race.foes[dash->course.boss].x / PIXEL;
        float most = size.x * BOSS_LOOK_AHEAD;
        return clamp_float((boss_x - (float)hero->x / PIXEL) / 2, -most, most);
    }
    float pace = clamp_float((float)hero->vx / (float)dash->tuning->run.speed, -FASTEST_PACE, FASTEST_PACE);
    return size.x * (LOOK_AHEAD * 0.7f * pace + LOOK_AHEAD * 0.3f * (float)hero->facing);
}

/* A stage that is narrower than the picture stands in the middle of it. */
static float keep_between_walls(float x, float picture_width, const Course *course)
{
    float stage_width = (float)(course->columns * TILE_PIXELS);
    if (picture_width > stage_width)
        return stage_width / 2;
    return clamp_float(x, picture_width / 2, stage_width - picture_width / 2);
}

static Point keep_in_stage(Point middle, Point size, const Course *course)
{
    float stage_bottom = (float)(course->rows * TILE_PIXELS);
    return (Point){keep_between_walls(middle.x, size.x, course),
                   min_float(middle.y, stage_bottom - size.y / 2)};
}

/* With no memory of where the hero last stood, the floor below has to do. */
static float likely_ground_y(const Dash *dash, Point size)
{
    const Hero *hero = &dash->race.hero;
    int room = (int)(size.y * JUMP_ROOM) * PIXEL;
    Floor floor = dash_floor_under(dash, hero->x, hero->y, room, TAKE_STAIRS);
    if (floor.kind != AIR)
        return (float)floor.y / PIXEL;
    if (hero->vy < 0)
        return (float)(hero->y + room) / PIXEL;
    return (float)hero->y / PIXEL;
}

Rect dash_part_aimed_at(const Dash *dash, Point size)
{
    const Hero *hero = &dash->race.hero;
    Point at = in_pixels(hero->x, hero->y);
    float ground_y = at.y;
    if (!hero_is_grounded(hero) && hero->pose != POSE_CLIMBING)
        ground_y = clamp_float(likely_ground_y(dash, size), at.y, at.y + size.y * JUMP_ROOM);
    float look_down = max_float(0, (float)hero->vy / FALL_SPEED_PER_PIXEL);
    Point middle = {at.x + lead(dash, size), ground_y - size.y * LOOK_UP + look_down};
    return rect_around(keep_in_stage(middle, size, &dash->course), size.x, size.y);
}
