/* Duel's backdrop: an arena under mountains, tinted by the mood of the fight. */
#include "games/duel/view/view.h"

#include "media/figures.h"
#include "media/motion.h"

/* How far apart things stand. A wider screen simply gets more of each. */
enum { MOUNTAIN_SPACING = 170, STONE_SPACING = 64 };

static Color in_shadow(Color mood)
{
    return color_mix(mood, NIGHT, 0.35f);
}

Paint duel_mountain_paint(Color mood)
{
    return (Paint){.fill = color_mix(in_shadow(mood), mood, 0.35f), .low = in_shadow(mood)};
}

Paint duel_ground_paint(Color mood)
{
    const Color sand = 0xe8c890ffu;
    const Color earth = 0x906840ffu;
    return (Paint){.fill = color_mix(mood, sand, 0.7f), .low = color_mix(in_shadow(mood), earth, 0.5f)};
}

/* Each has a cloud that drifts to and fro behind it. */
static void draw_mountains(DrawList *list, Rect screen, float ground, Color mood, float seconds)
{
    for (int i = 0; (float)i * MOUNTAIN_SPACING < screen.width + MOUNTAIN_SPACING; i++) {
        float x = screen.x + (float)i * MOUNTAIN_SPACING;
        Stance cloud = {.scale = 0.7f + scatter(i + 9), .tint = color_lighter(mood, 0.8f)};
        cloud.at = (Point){x + 20 * wave(seconds + (float)i, 0.05f), screen.y + 40 + 110 * scatter(i)};
        draw_figure(list, "cloud", cloud);
        float extra_height = 80 * scatter(i + 3);
        Rect mountain = {x - 160, ground - 120 - extra_height, 320, 200 + extra_height};
        draw_wedge(list, mountain, 0.5f, duel_mountain_paint(mood));
    }
}

/* A row of stones. Every second one flies a banner, in the rival's colour and the player's by turns, and each
 * has a dark patch on the ground before it. */
static void draw_wall(DrawList *list, Rect screen, float ground, Color mood, float seconds)
{
    const Paint stone = {.fill = 0xb8aab8ffu, .low = 0x8c7c98ffu, .line = INK, .line_width = 2};
    for (int i = 0; (float)i * STONE_SPACING < screen.width + STONE_SPACING; i++) {
        float x = screen.x + (float)i * STONE_SPACING;
        draw_box(list, (Rect){x - 32, ground - 34, 66, 40}, 3, stone);
        if (i % 2 == 1) {
            Stance banner = {.at = {x, ground - 12}, .scale = 0.6f};
            banner.angle = 0.05f * wave(seconds + (float)i, 0.4f);
            banner.tint = i % 4 == 1 ? mood : SKY;
            draw_figure(list, "banner", banner);
        }
        Point patch = {x + 30 * scatter(i), ground + 40 + screen.height * 0.45f * scatter(i + 50)};
        draw_oval(list, rect_around(patch, 46, 9), (Paint){.fill = color_faded(INK, 0.12f)});
    }
}

void duel_draw_arena(DrawList *list, Rect screen, Color mood, float seconds)
{
    float ground = screen.y + screen.height * 0.5f;
    Paint sky = {.fill = color_mix(mood, SKY, 0.45f), .low = CREAM};
    Lens lens = draw_clip(list, screen);
    draw_box(list, rect_inset(screen, -2, -2), 0, sky);
    draw_mountains(list, screen, ground, mood, seconds);
    draw_box(list, (Rect){screen.x, ground, screen.width, screen.height}, 0, duel_ground_paint(mood));
    draw_wall(list, screen, ground, mood, seconds);
    draw_restore(list, lens);
}
