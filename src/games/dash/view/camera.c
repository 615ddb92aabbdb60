/* The camera: which part of the stage is in the picture. It looks ahead of the hero, and moves smoothly. */
#include "games/dash/view/view.h"

#include "media/motion.h"

/* The picture shows at least this many tiles. */
static const float LEAST_COLUMNS = 17;
static const float LEAST_BOSS_COLUMNS = 22;
static const float LEAST_ROWS = 14.5f;
static const float PREVIEW_ZOOM = 1.5f; /* the menu's screen is small, so it stands closer */

/* These are shares of the picture's width or height. */
static const float LOOK_AHEAD = 0.26f;      /* at a run */
static const float BOSS_LOOK_AHEAD = 0.35f; /* at most */
static const float LOOK_UP = 0.18f;         /* the ground is this far below the middle */
static const float JUMP_ROOM = 0.25f;       /* the hero can rise this far before the camera does */

static const float FASTEST_PACE = 1.3f;       /* times a run: beyond this it looks no farther ahead */
static const float FALL_SPEED_PER_PIXEL = 40; /* it looks a pixel farther down for each so much of a fall */

/* The share of the way to its aim that it goes in a tick. The lead is slow, or each turn would jerk it. */
static const float FOLLOWING = 0.22f;
static const float LEAD_FOLLOWING = 0.035f;

static const float SHAKE_PIXELS = 2.5f;
static const float SHAKE_SECONDS = 0.3f;
static const Point SHAKES_A_SECOND = {17, 23}; /* they differ, so that it does not shake along a line */

static float wanted_lead(const DashCamera *camera, const Dash *dash)
{
    const Hero *hero = &dash->race.hero;
    float pace = clamp_float((float)hero->vx / (float)dash->tuning->run.speed, -FASTEST_PACE, FASTEST_PACE);
    /* Most of it comes from speed, and the rest from the way that the hero faces. */
    return camera->size.x * (LOOK_AHEAD * 0.7f * pace + LOOK_AHEAD * 0.3f * (float)hero->facing);
}

/* Half-way to the boss, so that both are in the picture. */
static float lead_toward_boss(const DashCamera *camera, const Dash *dash, Point hero_at)
{
    float boss_x = (float)dash->race.foes[dash->course.boss].x / PIXEL;
    float most = camera->size.x * BOSS_LOOK_AHEAD;
    return clamp_float((boss_x - hero_at.x) / 2, -most, most);
}

/* With a share of 1 it gets there at once. Its square and cube are 1 then too, and small otherwise. */
static void aim(DashCamera *camera, const Dash *dash, float share)
{
    const Hero *hero = &dash->race.hero;
    Point at = in_pixels(hero->x, hero->y);
    float lead_share = max_float(LEAD_FOLLOWING, share * share * share);
    float upward_share = share * 0.6f + 0.4f * share * share;
    if (course_has_boss(&dash->course))
        camera->lead = lead_toward_boss(camera, dash, at);
    else
        camera->lead = mix(camera->lead, wanted_lead(camera, dash), lead_share);

    /* Up and down it follows the ground and not each jump, until the hero is about to leave the picture. */
    if (hero_is_grounded(hero) || hero->pose == POSE_CLIMBING)
        camera->ground_y = at.y;
    else
        camera->ground_y = clamp_float(camera->ground_y, at.y, at.y + camera->size.y * JUMP_ROOM);
    float look_down = max_float(0, (float)hero->vy / FALL_SPEED_PER_PIXEL);
    float wanted_y = camera->ground_y - camera->size.y * LOOK_UP + look_down;

    camera->middle.x = mix(camera->middle.x, at.x + camera->lead, share);
    camera->middle.y = mix(camera->middle.y, wanted_y, upward_share);
}

void dash_follow_hero(DashCamera *camera, const Dash *dash)
{
    camera->last_middle = camera->middle;
    aim(camera, dash, FOLLOWING);
}

void dash_cut_to_hero(DashCamera *camera, const Dash *dash)
{
    camera->ground_y = (float)dash->race.hero.y / PIXEL;
    aim(camera, dash, 1);
    camera->last_middle = camera->middle;
}

void dash_start_camera(DashCamera *camera, const Dash *dash)
{
    camera->size = (Point){LEAST_COLUMNS * TILE_PIXELS, LEAST_ROWS * TILE_PIXELS};
    dash_cut_to_hero(camera, dash);
}

float dash_fit_camera(DashCamera *camera, const Scene *scene, Rect window)
{
    const Dash *dash = scene->state;
    float columns = course_has_boss(&dash->course) ? LEAST_BOSS_COLUMNS : LEAST_COLUMNS;
    float zoom =
        min_float(window.width / (columns * TILE_PIXELS), window.height / (LEAST_ROWS * TILE_PIXELS));
    if (scene->showing == SHOW_PREVIEW)
        zoom *= PREVIEW_ZOOM;
    camera->size = (Point){window.width / zoom, window.height / zoom};
    return zoom;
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
    DashCamera camera = {.size = size, .ground_y = likely_ground_y(dash, size)};
    aim(&camera, dash, 1);
    return rect_around(keep_in_stage(camera.middle, size, &dash->course), size.x, size.y);
}

Rect dash_part_seen(const DashView *view, const Scene *scene)
{
    const Dash *dash = scene->state;
    const DashCamera *camera = &view->camera;
    Point middle = {mix(camera->last_middle.x, camera->middle.x, scene->blend),
                    mix(camera->last_middle.y, camera->middle.y, scene->blend)};
    middle = keep_in_stage(middle, camera->size, &dash->course);
    if (!scene->ui->calm) {
        float now = dash_now(view, scene);
        float shake = SHAKE_PIXELS * (1 - progress(now - view->shaken_at, SHAKE_SECONDS));
        middle.x += shake * wave(now, SHAKES_A_SECOND.x);
        middle.y += shake * wave(now, SHAKES_A_SECOND.y);
    }
    return rect_around(middle, camera->size.x, camera->size.y);
}
