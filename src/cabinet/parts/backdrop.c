/* The hall that the machines stand in, and that every page opens over. It is all illustration. */
#include "cabinet/parts/parts.h"

#include "base/memory.h"
#include "media/motion.h"

enum {
    STAR_SPACING = 34, /* there is a star for each stretch of wall this wide */
    FLOOR_LINES = 5,
    TILE_WIDTH = 56, /* at the back wall */
    MACHINE_SPACING = 118,
    KNOBS = 3,
    LIGHT_SPACING = 36,
    LIGHTS_PER_SWAG = 6,
};

static const float FLOOR_SHARE = 0.2f; /* of the screen's height */
static const Color GLOWS[] = {SKY, PINK, SUN, MINT, ORANGE};
static const Color BULBS[] = {SUN, PINK, SKY, MINT};

static void draw_wall(DrawList *list, Rect wall, float seconds)
{
    draw_box(list, wall, 0, (Paint){.fill = NIGHT, .low = 0x6a3394ffu});
    /* Twinkling stars on its upper half, of which every third is gold. */
    for (int i = 0; i < (int)(wall.width / STAR_SPACING); i++) {
        Point at = {wall.width * scatter(i), 40 + wall.height * 0.55f * scatter(i + 500)};
        float radius = 4 + 5 * scatter(i + 90) + wave(seconds + scatter(i) * 9, 0.4f);
        Color color = i % 3 == 0 ? SUN : 0xc9a8ffffu;
        draw_star(list, at, radius, 4, 0.4f, (Paint){.fill = color_faded(color, 0.35f)});
    }
}

static void draw_floor(DrawList *list, Rect floor)
{
    Paint neon = {.fill = color_faded(PINK, 0.22f)};
    draw_box(list, floor, 0, (Paint){.fill = 0x3a2260ffu, .low = 0x5b2f7fffu});
    /* Lines across, which spread out toward the viewer. */
    for (int row = 1; row <= FLOOR_LINES; row++) {
        float y = floor.y + floor.height * (float)(row * (row + 2)) / 40;
        draw_box(list, (Rect){floor.x, y, floor.width, 2}, 0, neon);
    }
    /* Lines that fan out from the back wall. */
    int reach = (int)(floor.width / 2 / TILE_WIDTH) + 1;
    float middle = rect_centre(floor).x;
    for (int column = -reach; column <= reach; column++) {
        float aside = TILE_WIDTH * (float)column;
        Point back = {middle + aside, floor.y};
        Point front = {middle + 2.2f * aside, rect_bottom(floor)};
        draw_line(list, back, front, 2, neon);
    }
    /* A glow where the floor meets the wall. */
    draw_box(list, (Rect){floor.x, floor.y - 2, floor.width, 4}, 0,
             (Paint){.fill = color_faded(PINK, 0.6f), .blur = 3});
}

/* One of the other machines that glow along the back wall. */
static void draw_far_machine(DrawList *list, Rect floor, int index, float seconds)
{
    Color glow = GLOWS[index % COUNT_OF(GLOWS)];
    float height = 150 + 34 * scatter(index);
    float light = 0.3f + 0.07f * wave(seconds + 7 * scatter(index), 0.4f);
    Rect body = {floor.x + (float)index * MACHINE_SPACING - 44, floor.y + 14 - height, 92, height};
    Rect rest = rect_inset(body, 9, 9);
    Rect sign = cut_top(&rest, 16, 7);
    Rect glass = cut_top(&rest, 56, 9);
    Rect deck = cut_top(&rest, 12, 0);

    draw_box(list, body, 10, (Paint){.fill = color_mix(0x261540ffu, glow, 0.1f), .low = 0x21123affu});
    draw_box(list, sign, 5, (Paint){.fill = color_faded(glow, light + 0.15f)});
    draw_box(list, glass, 8, (Paint){.fill = color_faded(glow, light), .low = color_faded(glow, 0.1f)});
    draw_star(list, rect_centre(glass), 15, 4 + index % 3, 0.5f,
              (Paint){.fill = color_faded(WHITE, 0.25f), .angle = seconds * 0.4f + (float)index});
    for (int knob = 0; knob < KNOBS; knob++) {
        Color color = GLOWS[(index + knob) % COUNT_OF(GLOWS)];
        Point at = rect_centre(rect_part(deck, KNOBS, 1, knob, 0));
        draw_circle(list, at, 4, (Paint){.fill = color_faded(color, 0.4f)});
    }
}

/* A wire that hangs in swags along the top, and under each of its joints a glow and a bulb. */
static void draw_string_of_lights(DrawList *list, Rect screen, float seconds)
{
    Point last = {0};
    for (int i = 0; (float)(i - 1) * LIGHT_SPACING < screen.width; i++) {
        float sag = hump((float)(i % LIGHTS_PER_SWAG) / LIGHTS_PER_SWAG);
        Point joint = {(float)i * LIGHT_SPACING, 2 + 20 * sag};
        Point bulb = {joint.x, joint.y + 7};
        Color color = BULBS[i % COUNT_OF(BULBS)];
        float light = 0.6f + 0.4f * wave(seconds - 0.25f * (float)i, 0.5f);
        draw_line(list, last, joint, 2, (Paint){.fill = 0x150b26ffu});
        draw_circle(list, bulb, 10, (Paint){.fill = color_faded(color, 0.5f * light), .blur = 9});
        draw_circle(list, bulb, 5, (Paint){.fill = color_lighter(color, 0.6f * light)});
        last = joint;
    }
}

void draw_hall(Cabinet *cabinet)
{
    DrawList *list = &cabinet->ui.draw;
    Rect wall = whole_screen(cabinet);
    Rect floor = cut_bottom(&wall, wall.height * FLOOR_SHARE, -1);
    /* Behind a page it stands still, so that the page need not be drawn again and again. */
    bool is_still = cabinet->ui.calm || !top_screen(cabinet)->is_hall;
    float seconds = is_still ? 0 : cabinet->ui.seconds;
    draw_wall(list, wall, seconds);
    draw_floor(list, floor);
    for (int i = 0; (float)i * MACHINE_SPACING - 60 < floor.width; i++)
        draw_far_machine(list, floor, i, seconds);
    draw_string_of_lights(list, cabinet->screen, seconds);
    cabinet->ui.speaker.tune = "hall-tune";
}
