/* Where everything goes. A field is scaled to fit, but what stands round it never gets too small to read. */
#include "games/blocks/view/view.h"

#include "base/numbers.h"

/* In a field's own units. */
static const float COLUMN_GAP = 12, RIM = 8, FOOTROOM = 14;
static const float HEADROOM = 1.1f * BRICK; /* for the row that peeps over the top */
static const float HOLD_HEIGHT = 76, NEXT_HEIGHT = 250, FACT_HEIGHT = 46;
/* In the screen's. */
static const float NARROWEST_COLUMN = 62, NAME_HEIGHT = 22, STACKED_TRAY = 48, STACKED_FACT = 20;
static const float GAP = 6, WIDEST_GAP_BETWEEN_SIDES = 30, FACTS_PADDING = 10, GLIMPSE_RIM = 2;
static const float BUTTON_HEIGHT = 50, BUTTON_GAP = 5, BUTTON_ROW_GAP = 3;
static const float CLUSTER_WIDTH = 150; /* of one thumb's buttons */

/* Of a field's scale. */
static const float WORTH_STACKING = 1.15f; /* trays go on top only if the field then gets this much larger */
static const float WORTH_SHOWING_BOTH = 0.8f; /* a bot's field is full size if the player's keeps this much */

Rect blocks_field_rect(const Blocks *game)
{
    if (game->mode == CLASSIC)
        return (Rect){0, 0, FIELD_WIDTH * BRICK, FIELD_HEIGHT * BRICK};
    return (Rect){0, 0, WELL_WIDTH * BRICK, SEEN_ROWS * BRICK};
}

static float column_width(float scale)
{
    return max_float(NARROWEST_COLUMN, COLUMN_WIDTH * scale);
}

/* The largest at which a field fits with a column on each side. */
static float scale_between_columns(Rect field, Rect room)
{
    float by_height = room.height / (field.height + HEADROOM + FOOTROOM);
    float by_width = room.width / (field.width + 2 * (COLUMN_WIDTH + COLUMN_GAP));
    float by_narrowest_columns = (room.width - 2 * NARROWEST_COLUMN) / (field.width + 2 * COLUMN_GAP);
    return min_float(by_height, min_float(by_width, by_narrowest_columns));
}

/* The largest at which it fits with its name and trays on top, and a fact below. */
static float scale_under_trays(Rect field, Rect room)
{
    float height = room.height - NAME_HEIGHT - STACKED_TRAY - STACKED_FACT;
    return min_float(height / (field.height + HEADROOM + FOOTROOM), room.width / (field.width + 2 * RIM));
}

static Rect place_field(Rect field, Rect room, float scale)
{
    Point middle = rect_centre(rect_moved(room, 0, scale * (HEADROOM - FOOTROOM) / 2));
    return rect_around(middle, field.width * scale, field.height * scale);
}

/* Hold and the facts go on the left; what is next, and any glimpse of the rival, on the right. */
static SideLayout lay_out_columns(const Blocks *game, Rect room, float scale, bool has_glimpse)
{
    SideLayout side = {.field = place_field(blocks_field_rect(game), room, scale), .scale = scale};
    float width = column_width(scale);
    float column_scale = width / COLUMN_WIDTH;
    Rect whole = rect_inset(side.field, -width - COLUMN_GAP * scale, -RIM * scale);
    Rect left = cut_left(&whole, width, 0);
    Rect right = cut_right(&whole, width, 0);

    if (game->mode != CLASSIC)
        side.hold = cut_top(&left, HOLD_HEIGHT * column_scale, GAP);
    if (game->mode == VERSUS)
        side.name = cut_top(&left, NAME_HEIGHT * max_float(1, column_scale), 0);
    Fact facts[MOST_FACTS]; /* only their number matters here, so any language will do */
    int fact_count = blocks_facts(game, 0, KOREAN, facts);
    float facts_height = FACT_HEIGHT * column_scale * (float)fact_count + FACTS_PADDING;
    side.facts = cut_bottom(&left, min_float(left.height, facts_height), 0);

    if (has_glimpse) {
        float glimpse_height = 2 * (width - 2 * GLIMPSE_RIM); /* a field is twice as tall as it is wide */
        Rect framed = cut_bottom(&right, glimpse_height + 2 * GLIMPSE_RIM, GLIMPSE_RIM);
        side.rival = rect_inset(framed, GLIMPSE_RIM, GLIMPSE_RIM);
        side.rival_name = cut_bottom(&right, NAME_HEIGHT, GLIMPSE_RIM);
    }
    if (game->mode != CLASSIC)
        side.next = cut_top(&right, min_float(right.height, NEXT_HEIGHT * column_scale), 0);
    return side;
}

static SideLayout lay_out_stack(const Blocks *game, Rect room, float scale)
{
    SideLayout side = {.scale = scale, .is_stacked = true};
    Rect field = blocks_field_rect(game);
    float height = (field.height + HEADROOM + FOOTROOM) * scale + NAME_HEIGHT + STACKED_TRAY + STACKED_FACT;
    Rect rest = rect_centred(room, room.width, height);
    side.name = cut_top(&rest, NAME_HEIGHT, 0);
    side.next = cut_top(&rest, STACKED_TRAY, 0);
    side.hold = cut_left(&side.next, STACKED_TRAY, GAP / 2);
    side.facts = cut_bottom(&rest, STACKED_FACT, 0);
    side.field = place_field(field, rest, scale);
    return side;
}

/* Two players on a narrow screen get much larger fields with their trays on top. */
static SideLayout lay_out_one_of_two(const Blocks *game, Rect room)
{
    Rect field = blocks_field_rect(game);
    float between_columns = scale_between_columns(field, room);
    float under_trays = scale_under_trays(field, room);
    if (under_trays > WORTH_STACKING * between_columns)
        return lay_out_stack(game, room, under_trays);
    return lay_out_columns(game, room, between_columns, false);
}

/* A thumb's three arrows and the other thumb's turns, with the two rarer keys above them. */
static void place_buttons(Rect buttons[PLAY_KEYS], Rect left, Rect right, bool is_classic)
{
    Rect arrows = cut_top(&left, left.height / 2, BUTTON_ROW_GAP);
    Rect turns = cut_bottom(&right, right.height / 2, BUTTON_ROW_GAP);
    buttons[PLAY_LEFT] = rect_part(arrows, 2, 1, 0, BUTTON_GAP);
    buttons[PLAY_RIGHT] = rect_part(arrows, 2, 1, 1, BUTTON_GAP);
    buttons[PLAY_SOFT] = rect_inset(left, left.width / 5, 0);
    if (is_classic) { /* it has one turn, and no hold */
        buttons[PLAY_TURN_BACK] = turns;
        buttons[PLAY_HARD] = right;
        return;
    }
    buttons[PLAY_TURN_BACK] = rect_part(turns, 2, 1, 0, BUTTON_GAP);
    buttons[PLAY_TURN] = rect_part(turns, 2, 1, 1, BUTTON_GAP);
    buttons[PLAY_HOLD] = rect_part(right, 2, 1, 0, BUTTON_GAP);
    buttons[PLAY_HARD] = rect_part(right, 2, 1, 1, BUTTON_GAP);
}

/* The buttons' room is cut off the area, so they never cover a field. */
static void cut_buttons(Rect buttons[PLAY_KEYS], Rect *area, bool is_classic)
{
    Rect strip;
    if (area->height > area->width) { /* upright, they go under the field */
        Rect bottom = cut_bottom(area, 2 * (BUTTON_HEIGHT + BUTTON_GAP), 0);
        strip = rect_inset(bottom, GAP, 4);
    } else { /* on its side, a screen has room for taller ones in its bottom corners */
        Rect whole = rect_inset(*area, GAP, 8);
        strip = cut_bottom(&whole, 2.6f * BUTTON_HEIGHT, 0);
        *area = rect_inset(*area, CLUSTER_WIDTH + 8, 0);
    }
    Rect left = cut_left(&strip, CLUSTER_WIDTH, 0);
    Rect right = cut_right(&strip, CLUSTER_WIDTH, 0);
    place_buttons(buttons, left, right, is_classic);
}

BlocksLayout blocks_layout(const Scene *scene)
{
    const Blocks *game = scene->state;
    BlocksLayout layout = {.side_count = 1};
    Rect area = scene->area;
    Rect field = blocks_field_rect(game);
    if (scene->showing == SHOW_PLAYING && scene->ui->device == DEVICE_TOUCH)
        cut_buttons(layout.buttons, &area, game->mode == CLASSIC);
    area = rect_inset(area, GAP / 2, 0);

    /* Two sides stand together in the middle, as large as one alone would be if there is room. */
    float alone = scale_between_columns(field, area);
    float side_width = (field.width + 2 * COLUMN_GAP) * alone + 2 * column_width(alone);
    float gap = clamp_float(area.width - 2 * side_width, GAP, WIDEST_GAP_BETWEEN_SIDES);
    Rect both = rect_centred(area, 2 * side_width + gap, area.height);
    bool has_room_for_both =
        scale_between_columns(field, rect_part(both, 2, 1, 0, gap)) > WORTH_SHOWING_BOTH * alone;
    if (game->mode == VERSUS && (has_room_for_both || game->rival == SECOND_PLAYER)) {
        layout.side_count = 2;
        for (int seat = 0; seat < 2; seat++)
            layout.sides[seat] = lay_out_one_of_two(game, rect_part(both, 2, 1, seat, gap));
    } else {
        layout.sides[0] = lay_out_columns(game, area, alone, game->mode == VERSUS);
    }
    return layout;
}
