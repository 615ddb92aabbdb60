#include "games/hole/rules/plan.h"

#include "base/assets.h"
#include "base/exact.h"

enum { MOST_LOTS = 160, MOST_PLACINGS = 400 };
static const float FIRST_INNER_EDGE = 5, ZONE_WIDTH = 10; /* in units */

static Zone zones[ZONES];
static Lot lots[MOST_LOTS];
static Placing placings[MOST_PLACINGS];
static int zone_count, lot_count, placing_count;

int zone_of_level(int level)
{
    return min_int(level / LEVELS_PER_ZONE, ZONES - 1);
}

float radius_at_level(float level)
{
    return exact_power(1.035f, level - 1);
}

static int take_number(Span *line)
{
    return word_number(take_word(line), 10);
}

static void read_zone(Zone *zone, Span line)
{
    take_name(&line, zone->name[KOREAN], sizeof zone->name[0]);
    take_name(&line, zone->name[ENGLISH], sizeof zone->name[0]);
    zone->sectors = take_number(&line);
    zone->unit = radius_at_level((float)max_int(1, (int)(zone - zones) * LEVELS_PER_ZONE));
    zone->inner = zone == zones ? FIRST_INNER_EDGE : zone[-1].outer;
    zone->outer = zone->inner + ZONE_WIDTH * zone->unit;
}

static void read_manner(const Asset *asset, Placing *placing, Span line)
{
    while (line.size) {
        Span word = take_word(&line);
        if (word_is(word, "turn")) {
            placing->turn = take_number(&line);
        } else if (word_is(word, "row")) {
            placing->count = take_number(&line);
            placing->step_x = take_number(&line);
            placing->step_z = take_number(&line);
        } else if (word_is(word, "mx")) {
            placing->is_mirrored = true;
        } else if (word_is(word, "on")) {
            placing->is_on_top = true;
        } else if (word_is(word, "tower") || word_is(word, "wall") || word_is(word, "pyramid")) {
            placing->stacking = word.data[0] == 't'   ? STACK_TOWER
                                : word.data[0] == 'w' ? STACK_WALL
                                                      : STACK_PYRAMID;
            placing->floors = take_number(&line);
        } else {
            asset_mistake(asset, word, "no such word");
        }
    }
}

static Placing read_placing(const Asset *asset, const Zone *zone, Span names, Span line)
{
    Placing placing = {.count = 1, .floors = 1};
    float width = (float)take_number(&line) / 100 * zone->unit;
    while (names.size && placing.choice_count < MOST_CHOICES) {
        Span name = span_cut(&names, '|');
        const Model *model = model_named(name.data, name.size);
        if (!model)
            asset_mistake(asset, name, "no such model");
        placing.choices[placing.choice_count++] = kind_for(model, width);
    }
    placing.x = take_number(&line);
    placing.z = take_number(&line);
    read_manner(asset, &placing, line);
    return placing;
}

static void read_plan(void)
{
    const Asset asset = {"hole/town.zones", asset_named(ASSETS, "hole/town.zones")};
    Span text = asset.bytes, line;
    while (take_asset_line(&text, &line)) {
        Span word = take_word(&line);
        Zone *zone = &zones[max_int(0, zone_count - 1)];
        if (lot_count == MOST_LOTS || placing_count == MOST_PLACINGS)
            asset_mistake(&asset, word, "there is too much");
        if (word_is(word, "zone") && zone_count < ZONES) {
            read_zone(&zones[zone_count++], line);
        } else if (word_is(word, "row")) {
            LotRow *row = &zone->rows[zone->row_count++];
            row->offset = take_number(&line);
            row->lots_per_sector = take_number(&line);
            row->lots = &lots[lot_count];
        } else if (word_is(word, "lot")) {
            lots[lot_count++].placings = &placings[placing_count];
            zone->rows[zone->row_count - 1].lot_count++;
        } else {
            placings[placing_count++] = read_placing(&asset, zone, word, line);
            lots[lot_count - 1].placing_count++;
        }
    }
}

const Zone *zone_at(int index)
{
    if (!zone_count)
        read_plan();
    return &zones[index];
}
