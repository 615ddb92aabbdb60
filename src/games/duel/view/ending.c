/* The picture on the end card. */
#include "games/duel/view/looks.h"

#include "base/numbers.h"
#include "media/figures.h"

static const float FIGURE_ROOM = 118; /* a figure is 100 across, and this leaves it a margin */
static const Color FALLEN_WASH = 0x807890b0u;

/* Who would have come later is known only if the order is fixed, and for the last fight. */
static const char *figure_of_fight(const Duel *duel, int fight)
{
    if (fight < duel->fight)
        return RIVAL_LOOKS[duel->beaten[fight]].figure;
    if (fight == duel->fight)
        return RIVAL_LOOKS[duel->rival].figure;
    if (!duel_has_heroes(duel) || fight == FIGHTS - 1)
        return RIVAL_LOOKS[fight].figure;
    return "unknown-rival";
}

/* One who was beaten wears a star, the one who won stands in a red burst, and one never met is a shadow. */
static void draw_rival(DrawList *list, const Duel *duel, int fight, Rect place)
{
    Point middle = rect_centre(place);
    float size = min_float(place.width, place.height);
    bool is_beaten = fight < duel->fight || duel->phase == DUEL_WON;
    if (fight == duel->fight && !is_beaten)
        draw_star(list, middle, size / 2, 12, 0.75f, (Paint){.fill = 0xffb8a8ffu});
    Stance stance = {.at = middle, .scale = size / FIGURE_ROOM};
    if (fight > duel->fight)
        stance.wash = INK;
    draw_figure(list, figure_of_fight(duel, fight), stance);
    if (is_beaten) {
        Point corner = {middle.x + size * 0.35f, middle.y + size * 0.3f};
        draw_star(list, corner, size / 5, 5, 0.55f, (Paint){.fill = SUN, .line = INK, .line_width = 2});
    }
}

/* The hero, and then the relics, side by side. */
static void draw_hero(DrawList *list, const Duel *duel, Rect rect)
{
    Relics relics = duel->board.relics[0];
    float places = (float)count_relics(relics) + 1;
    float size = min_float(rect.height, rect.width / places);
    Rect row = rect_centred(rect, size * places, size);
    Rect first = cut_left(&row, size, 0);
    const Look *look = &HERO_LOOKS[duel->hero];
    Stance stance = {.at = rect_centre(first), .scale = size / FIGURE_ROOM, .tint = look->color};
    if (duel->phase == DUEL_WON) {
        draw_circle(list, stance.at, size / 2, (Paint){.fill = 0xffe27affu});
    } else { /* flat on its back */
        stance.angle = -1.35f;
        stance.wash = FALLEN_WASH;
    }
    draw_figure(list, look->figure, stance);
    for (Relic relic = 0; relic < RELICS; relic++)
        if (includes_relic(relics, relic))
            draw_emblem(list, RELIC_LOOKS[relic].figure, rect_scaled(cut_left(&row, size, 0), 0.8f), SUN);
}

static void draw_campaign(DrawList *list, const Duel *duel, Rect rect)
{
    enum { GAP = 4 };
    if (duel_has_heroes(duel))
        draw_hero(list, duel, cut_top(&rect, rect.height / 3, GAP));
    int columns = 3;
    if (rect.width > 4 * rect.height)
        columns = FIGHTS;
    else if (rect.width > 1.3f * rect.height)
        columns = 4;
    int rows = (FIGHTS + columns - 1) / columns; /* rounded up */
    for (int fight = 0; fight < FIGHTS; fight++)
        draw_rival(list, duel, fight, rect_part(rect, columns, rows, fight, GAP));
}

/* The winner stands in the light, and the loser has fallen backward. */
static void draw_knights(DrawList *list, const Duel *duel, Rect rect)
{
    for (int seat = 0; seat < DUEL_SEATS; seat++) {
        Rect place = rect_part(rect, DUEL_SEATS, 1, seat, 0);
        Look look = duel_fighter_look(duel, seat);
        float size = min_float(place.width, place.height);
        Stance stance = {
            .at = rect_centre(place), .scale = size / FIGURE_ROOM, .mirrored = seat == 1, .tint = look.color};
        if (duel->fighters[seat].health > 0) {
            draw_star(list, stance.at, size / 2, 12, 0.78f, (Paint){.fill = 0xffe27affu});
        } else {
            stance.scale *= 0.8f;
            stance.angle = stance.mirrored ? 0.6f : -0.6f;
            stance.at.y += size / 10;
            stance.wash = FALLEN_WASH;
        }
        draw_figure(list, look.figure, stance);
    }
}

/* Tiles one above another, as wide as `strip`. */
static void draw_line_of_three(DrawList *list, DuelTile kind, Rect strip)
{
    Rect line = rect_centred(strip, strip.width, SHORTEST_LINE * strip.width);
    for (int i = 0; i < SHORTEST_LINE; i++)
        duel_draw_tile(list, (int)kind, rect_part(line, 1, SHORTEST_LINE, i, 0));
}

/* The knight, between two lines of three. */
static void draw_pupil(DrawList *list, Rect rect)
{
    enum { GAP = 4 };
    float tile = min_float(rect.height / SHORTEST_LINE, rect.width / 6);
    Rect middle = rect_centred(rect, min_float(rect.width, 7 * tile), rect.height);
    Rect left = cut_left(&middle, tile, GAP);
    Rect right = cut_right(&middle, tile, GAP);
    draw_line_of_three(list, TILE_HEART, left);
    draw_line_of_three(list, TILE_MANA, right);
    draw_emblem(list, "cat-knight", rect_scaled(middle, 0.9f), SKY);
}

void duel_draw_ending(void *view, const Scene *scene, Rect rect)
{
    (void)view;
    const Duel *duel = scene->state;
    DrawList *list = &scene->ui->draw;
    switch (duel->mode) {
    case DUEL_CAMPAIGN: draw_campaign(list, duel, rect); break;
    case DUEL_VERSUS: draw_knights(list, duel, rect); break;
    case DUEL_PUZZLES: puzzle_draw_ending(scene, rect); break;
    case DUEL_PRACTICE: draw_pupil(list, rect); break;
    }
}
