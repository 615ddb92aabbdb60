/* What an outside bot sees of Dash: one screen of the stage, and the counters. Places are told in pixels from
 * the top left corner of that screen. */
#include "games/dash/moves.h"

#include "games/dash/rules/ice.h"
#include "games/dash/view/view.h"

/* The whole tiles in a window of 16:9. */
enum { SCREEN_COLUMNS = 25, SCREEN_ROWS = 14 };

/* How tiles look at times, for which a stage file needs no characters. */
enum { ABOUT_TO_GO = '~', BLINKED_OUT = '.', PASSED_FLAG = 'f' };
enum { STILL_WATER = 'w' }; /* a stage file's character for it is that of ABOUT_TO_GO */

static const char *const POSE_WORDS[POSES] = {
    [POSE_UPRIGHT] = "upright", [POSE_CROUCHING] = "crouching", [POSE_CHARGING] = "charging",
    [POSE_ROLLING] = "rolling", [POSE_SLIDING] = "sliding",     [POSE_CLIMBING] = "climbing",
    [POSE_HURT] = "hurt",       [POSE_IN_DOOR] = "in door",     [POSE_SWIMMING] = "swimming",
};

static const char *const FOE_WORDS[FOE_KINDS] = {
    [BEETLE] = "beetle",
    [HEDGEHOG] = "hedgehog",
    [BAT] = "bat",
    [CRAB] = "crab",
    [CANNON] = "cannon",
    [LAUNCHER] = "launcher",
    [URCHIN] = "urchin",
    [CLOUD] = "cloud",
    [BEETLE_KING] = "beetle king",
    [BAT_QUEEN] = "bat queen",
    [TIN_GENERAL] = "tin general",
    [STORM_KING] = "storm king",
    [PUFFER] = "puffer",
    [JELLYFISH] = "jellyfish",
    [SWORDFISH] = "swordfish",
    [CAPTAIN_OCTOPUS] = "captain octopus",
    [PENGUIN] = "penguin",
    [SNOWMAN] = "snowman",
    [ICICLE] = "icicle",
    [YETI] = "yeti",
};

static const char *const SHOT_WORDS[] = {
    [SHOT_BALL] = "ball", [SHOT_DROP] = "drop", [SHOT_MISSILE] = "missile",
    [SHOT_WAVE] = "wave", [SHOT_BONE] = "bone",
};

/* In subpixels, and made of whole tiles. */
static Box screen_of(const Dash *dash)
{
    Rect seen = dash_part_aimed_at(dash, (Point){SCREEN_COLUMNS * TILE_PIXELS, SCREEN_ROWS * TILE_PIXELS});
    int left = (int)lroundf(seen.x / TILE_PIXELS) * TILE;
    int top = (int)lroundf(seen.y / TILE_PIXELS) * TILE;
    return (Box){
        .left = left, .top = top, .right = left + SCREEN_COLUMNS * TILE, .bottom = top + SCREEN_ROWS * TILE};
}

static void put_place(JsonWriter *json, Box screen, Spot spot)
{
    json_put_number(json, "x", (spot.x - screen.left) / PIXEL);
    json_put_number(json, "y", (spot.y - screen.top) / PIXEL);
}

/* In pixels a second. */
static void put_speed(JsonWriter *json, int vx, int vy)
{
    json_put_number(json, "vx", vx * TICKS_PER_SECOND / PIXEL);
    json_put_number(json, "vy", vy * TICKS_PER_SECOND / PIXEL);
}

static void put_facing(JsonWriter *json, int facing)
{
    json_put_text(json, "facing", facing < 0 ? "left" : "right");
}

/* ---- Tiles ---- */

static int look_of_crumbling(const Dash *dash, CourseTile tile)
{
    int age = dash_crumble_age(&dash->race, tile.item);
    if (age == 0)
        return CRUMBLING;
    if (age < dash->tuning->tiles.crumble_ticks)
        return ABOUT_TO_GO;
    return AIR;
}

static int look_of_blinking(const Dash *dash, CourseTile tile)
{
    int ticks_left = dash_blink_left(dash, tile.kind);
    if (ticks_left == 0)
        return BLINKED_OUT;
    if (ticks_left < dash_blink_warning_ticks(dash))
        return ABOUT_TO_GO;
    return tile.kind;
}

static int look_of_tile(const Dash *dash, int column, int row)
{
    CourseTile tile = *dash_tile_shown(&dash->course, column, row);
    switch (tile.kind) {
    case START: return AIR;
    case WATER: return STILL_WATER;
    case LIFT:
    case TRACK_UP: return TRACK_ACROSS;
    case FLAG: return dash->race.flag == tile.item ? PASSED_FLAG : FLAG;
    case FALSE_ROCK: return dash_false_rock_shows(&dash->race.hero, column, row) ? FALSE_ROCK : ROCK;
    case CRUMBLING: return look_of_crumbling(dash, tile);
    case BLINK_FIRST:
    case BLINK_SECOND: return look_of_blinking(dash, tile);
    case BONE:
    case GOLDEN_BONE:
    case STAR:
    case CRACKED:
    case IRON: return dash_is_gone(&dash->race, tile) ? AIR : tile.kind;
    default:
        if (is_door(tile.kind)) /* only its colour can be seen */
            return '1' + link_of(tile.kind) % LINK_COLORS;
        return tile.kind;
    }
}

/* The water that a tile stands in, which its own character may hide. */
static int look_of_water(const Dash *dash, int column, int row)
{
    int water = dash_tile_shown(&dash->course, column, row)->water;
    if (!water || look_of_tile(dash, column, row) == ROCK)
        return AIR;
    return water == WATER ? STILL_WATER : water;
}

typedef int Look(const Dash *dash, int column, int row);

static void tell_layer(const Dash *dash, Box screen, const char *name, Look *look, JsonWriter *json)
{
    json_open_array(json, name);
    for (int y = 0; y < SCREEN_ROWS; y++) {
        char row[SCREEN_COLUMNS + 1] = "";
        for (int x = 0; x < SCREEN_COLUMNS; x++)
            row[x] = (char)look(dash, screen.left / TILE + x, screen.top / TILE + y);
        json_put_text(json, NULL, row);
    }
    json_close_array(json);
}

/* ---- What moves ---- */

static void tell_hero(const Dash *dash, Box screen, JsonWriter *json)
{
    const Hero *hero = &dash->race.hero;
    json_open_object(json, "hero");
    put_place(json, screen, (Spot){hero->x, hero->y});
    put_speed(json, hero->vx, hero->vy);
    put_facing(json, hero->facing);
    json_put_text(json, "pose", POSE_WORDS[hero->pose]);
    json_put_truth(json, "on_ground", hero_is_grounded(hero));
    json_put_number(json, "charge", hero->pose == POSE_CHARGING ? hero->charge : 0);
    json_put_truth(json, "safe", hero->safe_ticks > SAFE_FOR_A_TICK);
    json_put_truth(json, "star", hero->star_ticks > 0);
    if (dash->course.has_water) {
        json_put_number(json, "breath", BREATH_TICKS - hero->ticks_without_air);
        json_put_truth(json, "stroking", hero->stroke_ticks > 0);
    }
    if (dash->course.zone == ZONE_SNOW)
        json_put_truth(json, "plunging", dash_hero_plunges(dash));
    json_close_object(json);
}

static void tell_foes(const Dash *dash, Box screen, JsonWriter *json)
{
    json_open_array(json, "foes");
    for (int i = 0; i < dash->course.foe_count; i++) {
        const Foe *foe = &dash->race.foes[i];
        const FoeState *state = foe_state(dash, i);
        Box box = foe_box(dash, i); /* a puffer's swells */
        if (dash_is_destroyed_for_good(state) || !boxes_touch(box, screen))
            continue;
        json_open_object(json, NULL);
        json_put_text(json, "kind", FOE_WORDS[dash->course.foes[i].kind]);
        put_place(json, screen, (Spot){foe->x, box.bottom});
        json_put_number(json, "width", (box.right - box.left) / PIXEL);
        json_put_number(json, "height", (box.bottom - box.top) / PIXEL);
        put_facing(json, foe->facing);
        json_put_text(json, "state", FOE_STATE_WORDS[state->name][ENGLISH]);
        json_put_truth(json, "harmless", state->is_harmless);
        json_put_truth(json, "spiky", state->is_spiky);
        json_close_object(json);
    }
    json_close_array(json);
}

static void tell_shots(const Race *race, Box screen, JsonWriter *json)
{
    json_open_array(json, "shots");
    for (int i = 0; i < MOST_SHOTS; i++) {
        const Shot *shot = &race->shots[i];
        if (shot->kind == NO_SHOT || !boxes_touch(shot_box(shot), screen))
            continue;
        json_open_object(json, NULL);
        json_put_text(json, "kind", SHOT_WORDS[shot->kind]);
        put_place(json, screen, (Spot){shot->x, shot->y});
        put_speed(json, shot->vx, shot->vy);
        json_close_object(json);
    }
    json_close_array(json);
}

static void tell_platforms(const Dash *dash, Box screen, JsonWriter *json)
{
    json_open_array(json, "platforms");
    for (int i = 0; i < dash->course.lift_count; i++) {
        Spot at = dash_lift_at(dash, i, dash->race.clock);
        Spot was_at = dash_lift_at(dash, i, max_int(0, dash->race.clock - 1));
        Box top = {
            .left = at.x - LIFT_HALF_WIDTH, .top = at.y, .right = at.x + LIFT_HALF_WIDTH, .bottom = at.y + 1};
        if (!boxes_touch(top, screen))
            continue;
        json_open_object(json, NULL);
        put_place(json, screen, at);
        put_speed(json, at.x - was_at.x, at.y - was_at.y);
        json_close_object(json);
    }
    json_close_array(json);
}

/* ---- The counters and cards ---- */

static void tell_overlay(const Dash *dash, JsonWriter *json)
{
    const Race *race = &dash->race;
    json_put_number_or_null(json, "stage", dash->stage, !dash->is_custom);
    json_put_text(json, "zone", ZONE_LOOKS[dash->course.zone].backdrop);
    json_put_number(json, "clock", race->clock);
    json_put_number(json, "bones", race->bones);
    json_put_truth(json, "golden_bone", race->has_secret);
    json_put_number_or_null(json, "score", DASH_RULES.standing(dash).score, dash->mode == DASH_STORY);
    if (course_has_boss(&dash->course))
        json_put_number(json, "boss_hearts", race->foes[dash->course.boss].health);
    else
        json_put_null(json, "boss_hearts");
    json_open_array(json, "medals");
    for (int medal = 0; medal < MEDALS && dash_gives_medals(dash); medal++)
        json_put_number(json, NULL, dash_medal_ticks(dash, medal));
    json_close_array(json);
    json_put_text_or_null(json, "tip", dash_tip_for(dash, ENGLISH));
}

/* From the start, since the stage's own corner may never have been seen. */
static void tell_scroll(const Dash *dash, Box screen, JsonWriter *json)
{
    Spot start = dash->course.flags[0];
    json_open_object(json, "scroll");
    json_put_number(json, "x", (screen.left - start.x) / PIXEL);
    json_put_number(json, "y", (screen.top - start.y) / PIXEL);
    json_close_object(json);
}

void dash_tell_state(const void *state, int seat, JsonWriter *json)
{
    (void)seat;
    const Dash *dash = state;
    Box screen = screen_of(dash);
    tell_overlay(dash, json);
    json_put_text_or_null(json, "holding", dash_move_name(dash->race.buttons));
    tell_scroll(dash, screen, json);
    tell_hero(dash, screen, json);
    tell_layer(dash, screen, "tiles", look_of_tile, json);
    if (dash->course.has_water)
        tell_layer(dash, screen, "water", look_of_water, json);
    tell_foes(dash, screen, json);
    tell_shots(&dash->race, screen, json);
    tell_platforms(dash, screen, json);
}
