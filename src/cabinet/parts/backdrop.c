/* The hall that the machines stand in, and that every page opens over. */
#include "cabinet/screen.h"

#include "media/motion.h"

static void draw_floor(DrawList *list, Rect floor)
{
    draw_box(list, floor, 0, (Paint){.fill = 0x3a2260ffu, .low = 0x5b2f7fffu});
    Paint neon = {.fill = color_faded(PINK, 0.22f)};
    for (int row = 1; row < 6; row++) /* the lines spread out toward the viewer */
        draw_box(list,
                 (Rect){floor.x, floor.y + floor.height * (float)(row * (row + 2)) / 40, floor.width, 2}, 0,
                 neon);
    int reach = (int)(floor.width / 2 / 56) + 1;
    for (int column = -reach; column <= reach; column++) {
        float middle = rect_centre(floor).x, aside = 56 * (float)column;
        draw_line(list, (Point){middle + aside, floor.y}, (Point){middle + 2.2f * aside, rect_bottom(floor)},
                  2, neon);
    }
    draw_box(list, (Rect){floor.x, floor.y - 2, floor.width, 4}, 0,
             (Paint){.fill = color_faded(PINK, 0.6f), .blur = 3});
}

/* Other machines, glowing along the back wall. */
static void draw_far_machines(DrawList *list, Rect floor, float seconds)
{
    static const Color glows[] = {SKY, PINK, SUN, MINT, ORANGE};
    for (int i = 0; (float)i * 118 - 60 < floor.width; i++) {
        Color glow = glows[i % 5];
        float height = 150 + 34 * scatter(i), light = 0.3f + 0.07f * wave(seconds + 7 * scatter(i), 0.4f);
        Rect body = {floor.x + (float)i * 118 - 44, floor.y + 14 - height, 92, height},
             rest = rect_inset(body, 9, 9);
        draw_box(list, body, 10, (Paint){.fill = color_mix(0x261540ffu, glow, 0.1f), .low = 0x21123affu});
        draw_box(list, cut_top(&rest, 16, 7), 5, (Paint){.fill = color_faded(glow, light + 0.15f)});
        Rect glass = cut_top(&rest, 56, 9), deck = cut_top(&rest, 12, 0);
        draw_box(list, glass, 8, (Paint){.fill = color_faded(glow, light), .low = color_faded(glow, 0.1f)});
        draw_star(list, rect_centre(glass), 15, 4 + i % 3, 0.5f,
                  (Paint){.fill = color_faded(WHITE, 0.25f), .angle = seconds * 0.4f + (float)i});
        for (int knob = 0; knob < 3; knob++)
            draw_circle(list, rect_centre(rect_part(deck, 3, 1, knob, 0)), 4,
                        (Paint){.fill = color_faded(glows[(i + knob) % 5], 0.4f)});
    }
}

static void draw_string_of_lights(DrawList *list, Rect screen, float seconds)
{
    static const Color bulbs[] = {SUN, PINK, SKY, MINT};
    Point last = {0};
    for (int i = 0; (float)(i - 1) * 36 < screen.width; i++) {
        Point at = {(float)i * 36, 2 + 20 * hump((float)(i % 6) / 6)};
        float light = 0.6f + 0.4f * wave(seconds - 0.25f * (float)i, 0.5f);
        draw_line(list, last, at, 2, (Paint){.fill = 0x150b26ffu});
        draw_circle(list, (Point){at.x, at.y + 7}, 10,
                    (Paint){.fill = color_faded(bulbs[i % 4], 0.5f * light), .blur = 9});
        draw_circle(list, (Point){at.x, at.y + 7}, 5,
                    (Paint){.fill = color_lighter(bulbs[i % 4], 0.6f * light)});
        last = at;
    }
}

void draw_hall(Cabinet *cabinet)
{
    DrawList *list = &cabinet->ui.draw;
    Rect wall = rect_inset(cabinet->screen, -2, -2), floor = cut_bottom(&wall, wall.height * 0.2f, -1);
    float seconds = cabinet->ui.calm || !top_screen(cabinet)->is_hall ? 0 : cabinet->ui.seconds;
    draw_box(list, wall, 0, (Paint){.fill = NIGHT, .low = 0x6a3394ffu});
    for (int i = 0; i < (int)(wall.width / 34); i++)
        draw_star(list, (Point){wall.width * scatter(i), 40 + wall.height * 0.55f * scatter(i + 500)},
                  4 + 5 * scatter(i + 90) + wave(seconds + scatter(i) * 9, 0.4f), 4, 0.4f,
                  (Paint){.fill = color_faded(i % 3 ? 0xc9a8ffffu : SUN, 0.35f)});
    draw_floor(list, floor);
    draw_far_machines(list, floor, seconds);
    draw_string_of_lights(list, cabinet->screen, seconds);
    cabinet->ui.speaker.tune = "hall-tune";
}
