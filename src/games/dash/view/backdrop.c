/* The backdrop: the sky, what flies in it, and four layers of land. Nearer things pass faster, which is what
 * makes them look near. */
#include "games/dash/view/scenery.h"

#include "base/memory.h"

/* Lengths are the stage's pixels, and a pace is how fast a thing passes, compared with the ground. */
typedef struct {
    const char *list;
    float pace, spacing;
    float height; /* above the ground */
    float scale, prop_scale;
    float haze;
} Layer;

static const Layer LAYERS[] = {
    {.list = "far", .pace = 0.08f, .spacing = 95, .height = 76, .scale = 0.9f, .haze = 0.4f},
    {.list = "hill",
     .pace = 0.2f,
     .spacing = 105,
     .height = 50,
     .scale = 0.7f,
     .prop_scale = 0.13f,
     .haze = 0.55f},
    {.list = "hill",
     .pace = 0.4f,
     .spacing = 170,
     .height = 20,
     .scale = 1,
     .prop_scale = 0.19f,
     .haze = 0.42f},
    {.list = "hill",
     .pace = 0.6f,
     .spacing = 150,
     .height = -42,
     .scale = 1.1f,
     .prop_scale = 0.22f,
     .haze = 0.36f},
};

static const float PLANTED_SHARE = 0.6f; /* of the places on a hill have a prop */
static const float EYE_LEVEL = 0.66f;    /* down the picture: where the ground usually is */
static const float SINKING = 0.33f; /* layers pass more slowly up and down, so the high road has them too */
static const float MIST_TOP = 14, MIST_DEPTH = 26; /* under its crowns, a layer melts into one colour */
static const float PROP_HAZE = 0.12f;   /* more than its layer's, or the hero would be lost among houses */
static const float TALLEST_FIGURE = 70; /* of a near layer, above its crowns */
static const float WIDEST_FIGURE = 150; /* from its middle */

/* Things that are scattered all over the picture, one at most in each square of a grid. */
typedef struct {
    const char *figure;
    float pace, spacing;
    float share; /* of the squares */
    Point drift; /* pixels a second */
} Field;

void dash_draw_one_of(const Scenery *scenery, const char *zone, const char *list, float luck, Stance stance)
{
    if (luck >= 1)
        return;
    stance.is_soft = true;
    stance.seconds = scenery->seconds + 40 * luck; /* so that they do not all sway together */
    draw_one_shape_of(scenery->list, text_format("%s-%s", zone, list).text, luck, stance);
}

static void draw_field(const Scenery *scenery, const char *zone, Field field)
{
    Rect seen = scenery->seen;
    Point middle = rect_centre(seen);
    Point origin = {middle.x * (1 - field.pace) + field.drift.x * scenery->seconds,
                    middle.y * (1 - field.pace) + field.drift.y * scenery->seconds};
    int left = (int)floorf((seen.x - origin.x) / field.spacing - 0.5f);
    int top = (int)floorf((seen.y - origin.y) / field.spacing - 0.5f);
    for (int row = top; origin.y + ((float)row - 0.5f) * field.spacing < rect_bottom(seen); row++) {
        for (int column = left; origin.x + ((float)column - 0.5f) * field.spacing < rect_right(seen);
             column++) {
            Point at = {origin.x + ((float)column + 0.2f + 0.6f * luck_at(column, row, 1)) * field.spacing,
                        origin.y + ((float)row + 0.3f + 0.4f * luck_at(column, row, 2)) * field.spacing};
            dash_draw_one_of(scenery, zone, field.figure, luck_at(column, row, 3) / field.share,
                             (Stance){.at = at, .scale = 1});
        }
    }
}

/* A hill, with up to three of the zone's large props. They are drawn first, so it hides their feet. */
static void draw_hill(const Scenery *scenery, int depth, int place, Point crown)
{
    const Layer *layer = &LAYERS[depth];
    const ZoneLook *look = scenery->look;
    Stance stance = {.wash = color_faded(scenery->daylight.horizon, layer->haze + PROP_HAZE),
                     .tint = layer->prop_scale > 0 ? look->hills : look->mountains,
                     .mirrored = luck_at(place, depth, 4) < 0.5f};
    for (int i = -1; i <= 1 && layer->prop_scale > 0 && !scenery->is_sparing; i++) {
        float luck = luck_at(3 * place + i, depth, 5);
        stance.at = (Point){crown.x + 27 * layer->scale * (float)i, crown.y + 1 + 2 * (float)(i * i)};
        stance.scale = layer->prop_scale * (0.8f + 0.4f * luck_at(place + i, depth, 6));
        dash_draw_one_of(scenery, look->backdrop, "large", luck / PLANTED_SHARE, stance);
    }
    stance.wash = color_faded(scenery->daylight.horizon, layer->haze);
    stance.at = crown;
    stance.scale = layer->scale;
    dash_draw_one_of(scenery, look->backdrop, layer->list, luck_at(place, depth, 7), stance);
}

/* Of its lowest crowns. */
static float layer_y(Rect seen, int depth, float ground_y)
{
    const Layer *layer = &LAYERS[depth];
    return mix(seen.y + seen.height * EYE_LEVEL, ground_y, layer->pace * SINKING) - layer->height;
}

/* What is left of `rect` above the solid part of a layer: painting under that would be wasted. */
static Rect above_layer(Rect rect, Rect seen, int depth, float ground_y)
{
    if (depth < COUNT_OF(LAYERS))
        rect.height = layer_y(seen, depth, ground_y) + MIST_TOP + MIST_DEPTH - rect.y;
    return rect;
}

static void draw_layer(const Scenery *scenery, int depth, float ground_y)
{
    const Layer *layer = &LAYERS[depth];
    Rect seen = rect_inset(scenery->seen, -4, -4);
    float y = layer_y(scenery->seen, depth, ground_y);
    if (y - TALLEST_FIGURE > rect_bottom(seen))
        return;
    float origin = rect_centre(seen).x * (1 - layer->pace);
    int first = (int)floorf((seen.x - WIDEST_FIGURE - origin) / layer->spacing);
    for (int place = first; origin + (float)place * layer->spacing < rect_right(seen) + WIDEST_FIGURE;
         place++) {
        Point crown = {origin + ((float)place + 0.5f * luck_at(place, depth, 8)) * layer->spacing,
                       y - scenery->look->hilliness * luck_at(place, depth, 9)};
        draw_hill(scenery, depth, place, crown);
    }
    Color mist = color_mix(scenery->look->lowland, scenery->daylight.horizon, layer->haze);
    cut_top(&seen, 0, y + MIST_TOP - seen.y);
    Rect edge = cut_top(&seen, MIST_DEPTH, -1);
    draw_box(scenery->list, edge, 0, (Paint){.fill = color_faded(mist, 0), .low = mist});
    draw_box(scenery->list, above_layer(seen, scenery->seen, depth + 1, ground_y), 0, (Paint){.fill = mist});
}

void dash_draw_distance(const Scenery *scenery, float ground_y)
{
    const ZoneLook *look = scenery->look;
    Daylight daylight = scenery->daylight;
    Rect sky = rect_inset(scenery->seen, -4, -4);
    sky = above_layer(sky, scenery->seen, 0, ground_y);
    draw_box(scenery->list, sky, 0, (Paint){.fill = daylight.sky, .low = daylight.horizon});
    if (daylight.has_stars && !scenery->is_sparing)
        draw_field(scenery, "night", (Field){.figure = "stars", .pace = 0.02f, .spacing = 30, .share = 0.6f});
    if (daylight.light) {
        Point at = {sky.x + sky.width * 0.76f, sky.y + sky.height * 0.36f};
        draw_figure(scenery->list, daylight.light,
                    (Stance){.at = at, .scale = 1, .seconds = scenery->seconds / 4});
    }
    draw_field(scenery, look->backdrop,
               (Field){.figure = "aloft",
                       .pace = 0.06f,
                       .spacing = 88,
                       .share = scenery->is_sparing ? 0.3f : 0.62f,
                       .drift = {look->wind, 0}});
    for (int depth = 0; depth < COUNT_OF(LAYERS); depth++)
        draw_layer(scenery, depth, ground_y);
    if (!scenery->is_sparing)
        draw_field(scenery, look->backdrop,
                   (Field){.figure = "air",
                           .pace = 0.7f,
                           .spacing = look->air_spacing,
                           .share = 0.7f,
                           .drift = look->air_drift});
}

void dash_draw_backdrop(const DashView *view, const Scene *scene, Rect seen)
{
    enum { USUAL_GROUND_ROWS = 5 };
    Scenery scenery = dash_scenery(view, scene, seen);
    dash_draw_distance(&scenery, (float)((scenery.course->rows - USUAL_GROUND_ROWS) * TILE_PIXELS));
}
