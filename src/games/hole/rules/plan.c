/* Reading a .zones file. */
#include "games/hole/rules/plan.h"

#include "base/exact.h"
#include "base/memory.h"

#include <stdlib.h>

static const float RADIUS_GROWTH = 1.035f; /* a level: from 1 m at the first to 30 m at the last */
static const float FIRST_INNER_EDGE = 5;   /* metres */
static const float ZONE_WIDTH = 10;        /* in the zone's own units */

int zone_of_level(int level)
{
    return min_int(level / LEVELS_PER_ZONE, ZONES - 1);
}

int first_level_of_zone(int zone)
{
    return max_int(1, zone * LEVELS_PER_ZONE);
}

float radius_at_level(float level)
{
    return exact_power(RADIUS_GROWTH, level - 1);
}

/* A plan that is being read. A line adds to the newest zone, row or lot: NULL until there is one. */
typedef struct {
    Plan *plan;
    Asset file;
    Zone *zone;
    LotRow *row;
    Lot *lot;
} Reader;

int take_number(Span *line)
{
    return word_number(take_word(line), 10);
}

static void read_zone(Reader *reader, Span line)
{
    Plan *plan = reader->plan;
    if (plan->zone_count == ZONES)
        asset_mistake(&reader->file, line, "there are too many zones");
    Zone *zone = &plan->zones[plan->zone_count];
    take_name(&line, zone->name[KOREAN], sizeof zone->name[KOREAN]);
    take_name(&line, zone->name[ENGLISH], sizeof zone->name[ENGLISH]);
    zone->sectors = take_number(&line);
    zone->unit = radius_at_level((float)first_level_of_zone(plan->zone_count));
    zone->inner = reader->zone ? reader->zone->outer : FIRST_INNER_EDGE;
    zone->outer = zone->inner + ZONE_WIDTH * zone->unit;
    plan->zone_count++;
    reader->zone = zone;
    reader->row = NULL;
    reader->lot = NULL;
}

static void read_row(Reader *reader, Span line)
{
    Zone *zone = reader->zone;
    if (!zone || zone->row_count == MOST_LOT_ROWS)
        asset_mistake(&reader->file, line, "a row needs a zone that has room for it");
    LotRow *row = &zone->rows[zone->row_count++];
    row->offset = take_number(&line);
    row->lots_per_sector = take_number(&line);
    row->lots = &reader->plan->lots[reader->plan->lot_count];
    reader->row = row;
    reader->lot = NULL;
}

static void begin_lot(Reader *reader, Span word)
{
    Plan *plan = reader->plan;
    if (!reader->row || plan->lot_count == MOST_LOTS)
        asset_mistake(&reader->file, word, "a lot needs a row, and room in the plan");
    reader->lot = &plan->lots[plan->lot_count++];
    reader->lot->placings = &plan->placings[plan->placing_count];
    reader->row->lot_count++;
}

/* Building a hull is slow, so placings of one solid at one size share a kind. */
static const Kind *find_or_add_kind(const Stock *stock, Span name, float width)
{
    const Solid *solid = solid_named(stock->solids, name);
    if (!solid)
        asset_mistake(stock->file, name, "no such solid; `oraksil-lab bake hole` makes one from a model");
    float scale = scale_for_width(solid, width);
    for (int i = 0; i < *stock->kind_count; i++)
        if (stock->kinds[i].solid == solid && stock->kinds[i].scale == scale)
            return &stock->kinds[i];

    if (*stock->kind_count == MOST_KINDS)
        asset_mistake(stock->file, name, "there are too many kinds");
    Kind *kind = &stock->kinds[*stock->kind_count];
    *stock->kind_count += 1;
    *kind = make_kind(solid, scale);
    if (!kind->shape)
        asset_mistake(stock->file, name, "it is flat");
    return kind;
}

Placing take_placing(const Stock *stock, Span names, Span *line, float unit)
{
    Placing placing = {.count = 1, .floors = 1};
    float width = (float)take_number(line) / 100 * unit;
    while (names.size > 0 && placing.choice_count < MOST_CHOICES) {
        Span name = span_cut(&names, '|');
        placing.choices[placing.choice_count++] = find_or_add_kind(stock, name, width);
    }
    placing.x = take_number(line);
    placing.z = take_number(line);
    return placing;
}

void take_arrangement(const Asset *file, Placing *placing, Span word, Span *line)
{
    if (word_is(word, "turn")) {
        placing->turn = take_number(line);
    } else if (word_is(word, "row")) {
        placing->count = take_number(line);
        placing->step_x = take_number(line);
        placing->step_z = take_number(line);
    } else if (word_is(word, "mx")) {
        placing->is_mirrored = true;
    } else if (word_is(word, "on")) {
        placing->is_on_top = true;
    } else if (word_is(word, "tower")) {
        placing->stacking = STACK_TOWER;
        placing->floors = take_number(line);
    } else if (word_is(word, "wall")) {
        placing->stacking = STACK_WALL;
        placing->floors = take_number(line);
    } else if (word_is(word, "pyramid")) {
        placing->stacking = STACK_PYRAMID;
        placing->floors = take_number(line);
    } else {
        asset_mistake(file, word, "no such word");
    }
}

static void read_placing(Reader *reader, Span names, Span line)
{
    Plan *plan = reader->plan;
    if (!reader->lot || plan->placing_count == MOST_PLACINGS)
        asset_mistake(&reader->file, names, "a thing needs a lot, and room in the plan");
    Stock stock = {.file = &reader->file,
                   .solids = &plan->solids,
                   .kinds = plan->kinds,
                   .kind_count = &plan->kind_count};
    Placing placing = take_placing(&stock, names, &line, reader->zone->unit);
    while (line.size > 0) {
        Span word = take_word(&line);
        take_arrangement(&reader->file, &placing, word, &line);
    }
    plan->placings[plan->placing_count++] = placing;
    reader->lot->placing_count++;
}

Asset rules_file(const Asset *assets, const char *name, int rules_version)
{
    return (Asset){.name = name, .bytes = asset_for_rules(assets, name, rules_version)};
}

Plan *read_plan(const Asset *assets, int rules_version)
{
    Plan *plan = allocate(1, sizeof *plan);
    read_solids(&plan->solids, rules_file(assets, "hole/town.solids", rules_version));

    Reader reader = {.plan = plan, .file = rules_file(assets, "hole/town.zones", rules_version)};
    Span text = reader.file.bytes, line;
    while (take_asset_line(&text, &line)) {
        Span word = take_word(&line);
        if (word_is(word, "zone"))
            read_zone(&reader, line);
        else if (word_is(word, "row"))
            read_row(&reader, line);
        else if (word_is(word, "lot"))
            begin_lot(&reader, word);
        else
            read_placing(&reader, word, line);
    }
    return plan;
}

void plan_free(Plan *plan)
{
    for (int i = 0; i < plan->kind_count; i++)
        shape_free(plan->kinds[i].shape);
    free(plan);
}
