/* Reading one errand from the .errands file, and setting its things out as they are read. */
#include "base/exact.h"
#include "base/memory.h"
#include "games/hole/rules/market/market.h"

static const Nature NATURE = {.gravity = MARKET_GRAVITY, .friction = 0.45f, .density = 1000, .damping = 1};
static const float GOLDEN_ANGLE = 137.508f; /* degrees: a sunflower's seeds are spread evenly by it */

typedef struct {
    Market *market;
    Asset file;
    Site site;
    int leader; /* the last living thing that follows no other */
} Reader;

/* One line of things. Its placing is made once, or `copies` times round its x and z. */
typedef struct {
    Placing placing;
    int copies;
    float radius;
    float first_degrees, degrees_apart; /* along an arc */
    bool is_scattered;

    ErrandItem item; /* what each of them is like */
    bool has_leader;
    int ticks_between_drops;
} Group;

static float take_metres(const Reader *reader, Span *line)
{
    return (float)take_number(line) / 100 * reader->site.unit;
}

static Vec3 take_place(const Reader *reader, Span *line)
{
    Vec3 place = {0};
    place.x = take_metres(reader, line);
    place.z = take_metres(reader, line);
    return place;
}

static int take_ticks(Span *line)
{
    return take_number(line) * TICKS_PER_SECOND;
}

/* ---- Things ---- */

static Habit habit_named(Span word)
{
    static const char *const names[HABITS] = {[HABIT_WANDERS] = "wanders",
                                              [HABIT_FLEES] = "flees",
                                              [HABIT_FOLLOWS] = "follows",
                                              [HABIT_ROUNDS] = "rounds"};
    for (int habit = 0; habit < HABITS; habit++)
        if (names[habit] && word_is(word, names[habit]))
            return (Habit)habit;
    return HABIT_NONE;
}

static void take_group_word(const Reader *reader, Group *group, Span *line)
{
    Span word = take_word(line);
    if (word_is(word, "arc")) {
        group->copies = take_number(line);
        group->radius = take_metres(reader, line);
        group->first_degrees = (float)take_number(line);
        group->degrees_apart = (float)take_number(line);
    } else if (word_is(word, "scatter")) {
        group->is_scattered = true;
        group->copies = take_number(line);
        group->radius = take_metres(reader, line);
    } else if (word_is(word, "worth")) {
        group->item.worth = clamp_int(take_number(line), 0, LARGEST_SUM);
    } else if (word_is(word, "within")) {
        group->item.range = take_metres(reader, line);
    } else if (word_is(word, "near")) {
        group->has_leader = true;
    } else if (word_is(word, "rides")) {
        group->has_leader = true;
        group->item.habit = HABIT_RIDES;
        group->item.drop_tick = take_ticks(line);
        group->ticks_between_drops = take_ticks(line);
    } else if (habit_named(word) != HABIT_NONE) {
        group->item.habit = habit_named(word);
        group->item.speed = take_metres(reader, line);
    } else {
        take_arrangement(&reader->file, &group->placing, word, line);
    }
}

/* Each copy faces the middle. Scattered ones are turned about it by the seed, and face anywhere. */
static void put_copies(Site *site, Group group, Vec3 middle)
{
    group.placing.x = 0;
    group.placing.z = 0;
    if (group.is_scattered) {
        group.first_degrees = rng_between(site->rng, 0, 360);
        group.degrees_apart = GOLDEN_ANGLE;
    }
    for (int i = 0; i < group.copies; i++) {
        float degrees = group.first_degrees + (float)i * group.degrees_apart;
        float radius = group.radius;
        site->facing = degrees + 180;
        if (group.is_scattered) {
            radius *= sqrtf(((float)i + 0.5f) / (float)group.copies);
            site->facing = rng_between(site->rng, 0, 360);
        }
        site->middle = along3(middle, market_direction(degrees), radius);
        put_row_of_stacks(site, &group.placing);
    }
    site->middle = (Vec3){0};
    site->facing = 0;
}

/* -1 if it is not there. */
static int place_in_list(const SolidList *list, const Solid *solid)
{
    for (int i = 0; i < list->count; i++)
        if (list->list[i] == solid)
            return i;
    return -1;
}

static ErrandRole role_for(const Errand *errand, const Solid *solid, Vec3 place)
{
    if (length2(place.x, place.z) > errand->wall)
        return THING_SCENERY;
    if (word_is(solid->name, "pouch"))
        return THING_POUCH;
    if (place_in_list(&errand->forbidden, solid) >= 0)
        return THING_FORBIDDEN;
    if (errand->goal == GOAL_EVERYTHING || place_in_list(&errand->wanted, solid) >= 0)
        return THING_WANTED;
    return THING_SPARE;
}

/* Completes the item of a thing that has just been set out. */
static void fit_item(const Reader *reader, int id)
{
    const Town *town = reader->site.town;
    const Errand *errand = &reader->market->errand;
    const Solid *solid = town->things[id].kind->solid;
    ErrandItem *item = &reader->market->items[id];
    Vec3 place = physics_body(town->world, id)->motion.position;
    item->role = role_for(errand, solid, place);
    item->step = max_int(0, place_in_list(&errand->wanted, solid));
    if (item->habit == HABIT_ROUNDS) {
        item->range = length2(place.x - item->home.x, place.z - item->home.z);
    } else if (item->habit == HABIT_RIDES) {
        const Motion3 *cart = &physics_body(town->world, item->leader)->motion;
        Mat3 turn = mat3_of(cart->rotation);
        item->home = mat3_undo(&turn, sub3(place, cart->position));
    }
}

static void read_group(Reader *reader, Span names, Span line)
{
    Market *market = reader->market;
    Site *site = &reader->site;
    Stock stock = {.file = &reader->file,
                   .solids = &market->solids,
                   .kinds = market->kinds,
                   .kind_count = &market->kind_count};
    Group group = {.placing = take_placing(&stock, names, &line, site->unit),
                   .item = {.worth = 1, .leader = NO_THING}};
    while (line.size > 0)
        take_group_word(reader, &group, &line);
    if (group.has_leader && reader->leader == NO_THING)
        asset_mistake(&reader->file, names, "a living thing must come before it");
    if (group.has_leader)
        group.item.leader = reader->leader;
    group.item.home = scale3((Vec3){(float)group.placing.x, 0, (float)group.placing.z}, site->unit / 100);

    int first = site->town->count;
    if (group.copies > 0)
        put_copies(site, group, group.item.home);
    else
        put_row_of_stacks(site, &group.placing);
    if (site->town->count > MOST_MARKET_THINGS)
        asset_mistake(&reader->file, names, "there are too many things");
    for (int id = site->town->count - 1; id >= first; id--) { /* from the top of a load, which drops first */
        market->items[id] = group.item;
        fit_item(reader, id);
        group.item.drop_tick += group.ticks_between_drops;
    }
    if (group.item.habit != HABIT_NONE && !group.has_leader)
        reader->leader = site->town->count - 1;
}

/* ---- What is asked for ---- */

static void read_list(const Reader *reader, SolidList *list, Span line)
{
    while (line.size > 0) {
        Span name = take_word(&line);
        const Solid *solid = solid_named(&reader->market->solids, name);
        if (!solid || list->count == MOST_LISTED)
            asset_mistake(&reader->file, name, "no such solid, or no room for it in the list");
        list->list[list->count++] = solid;
    }
}

static void read_goal(const Reader *reader, Span line)
{
    Errand *errand = &reader->market->errand;
    Span word = take_word(&line);
    if (word_is(word, "all")) {
        errand->goal = GOAL_SWALLOW;
    } else if (word_is(word, "in-order")) {
        errand->goal = GOAL_IN_ORDER;
    } else if (word_is(word, "sum")) {
        errand->goal = GOAL_SUM;
        errand->sum = clamp_int(take_number(&line), 1, LARGEST_SUM);
    } else if (word_is(word, "herd")) {
        errand->goal = GOAL_HERD;
        errand->pen = take_place(reader, &line);
        errand->pen_radius = take_metres(reader, &line);
    } else if (word_is(word, "everything")) {
        errand->goal = GOAL_EVERYTHING;
    } else {
        asset_mistake(&reader->file, word, "no such goal");
    }
    read_list(reader, &errand->wanted, line);
}

static void read_patch(const Reader *reader, Span line)
{
    Errand *errand = &reader->market->errand;
    Span surface = take_word(&line);
    if (line.size == 0) {
        errand->surface = surface;
        return;
    }
    if (errand->patch_count == MOST_ERRAND_PATCHES)
        asset_mistake(&reader->file, surface, "there are too many patches of ground");
    ErrandPatch *patch = &errand->patches[errand->patch_count++];
    patch->surface = surface;
    patch->x = take_metres(reader, &line);
    patch->z = take_metres(reader, &line);
    patch->half_width = take_metres(reader, &line) / 2;
    if (line.size == 0) { /* a disc */
        patch->half_depth = patch->half_width;
        patch->corner_radius = patch->half_width;
        return;
    }
    patch->half_depth = take_metres(reader, &line) / 2;
    patch->corner_radius = take_metres(reader, &line);
    patch->degrees = (float)take_number(&line);
}

static void read_time(const Reader *reader, Span line)
{
    Errand *errand = &reader->market->errand;
    Span numbers = line;
    errand->time_limit = take_ticks(&line);
    errand->quick_time = take_ticks(&line);
    if (errand->time_limit <= 0 || errand->time_limit > LONGEST_ERRAND)
        asset_mistake(&reader->file, numbers, "an errand lasts from 1 to 99 seconds");
}

/* False if it is a line of another sort. */
static bool read_setting(const Reader *reader, Span word, Span line)
{
    Errand *errand = &reader->market->errand;
    if (word_is(word, "ko")) {
        errand->words[KOREAN] = line;
    } else if (word_is(word, "en")) {
        errand->words[ENGLISH] = line;
    } else if (word_is(word, "want")) {
        read_goal(reader, line);
    } else if (word_is(word, "forbid")) {
        read_list(reader, &errand->forbidden, line);
    } else if (word_is(word, "time")) {
        read_time(reader, line);
    } else if (word_is(word, "wall")) {
        errand->wall = take_metres(reader, &line);
        errand->last_wall = line.size > 0 ? take_metres(reader, &line) : errand->wall;
    } else if (word_is(word, "start")) {
        errand->start = take_place(reader, &line);
    } else if (word_is(word, "grow")) {
        errand->level_cost = take_number(&line);
        errand->top_level = min_int(take_number(&line), TOP_LEVEL - 1);
    } else if (word_is(word, "ground")) {
        read_patch(reader, line);
    } else {
        return false;
    }
    return true;
}

/* ---- The file ---- */

static bool is_heading(Span word)
{
    return word_is(word, "errand") || word_is(word, "scene");
}

/* All that follows the `number`th heading of an errand; or if that is 0, the heading of the scene `name`. */
static Span find_section(const Asset *file, int number, Span name)
{
    Span text = file->bytes, line;
    int errands = 0;
    while (take_asset_line(&text, &line)) {
        Span word = take_word(&line);
        if (word_is(word, "errand") && ++errands == number)
            return text;
        if (word_is(word, "scene") && number == 0 && span_equals(line, name))
            return text;
    }
    asset_mistake(file, name, "no such errand or scene");
}

static void read_line(Reader *reader, Span word, Span line)
{
    if (!read_setting(reader, word, line))
        read_group(reader, word, line);
}

/* False at the end of a section. */
static bool take_section_line(Span *text, Span *word, Span *line)
{
    if (!take_asset_line(text, line))
        return false;
    *word = take_word(line);
    return !is_heading(*word);
}

/* A scene is drawn for a wall of 10 m, and is made larger or smaller to suit the errand's. */
static void read_scene(Reader *reader, Span name)
{
    Span text = find_section(&reader->file, 0, name), word, line;
    reader->site.unit = reader->market->errand.wall / 10;
    while (take_section_line(&text, &word, &line))
        read_line(reader, word, line);
    reader->site.unit = 1;
}

void set_out_errand(HoleGame *game, const Asset *assets, const Setup *setup)
{
    Market *market = game->market;
    read_solids(&market->solids, rules_file(assets, "hole/market.solids", setup->rules_version));
    game->town.solids = &market->solids;
    game->town.world = physics_create(NATURE);
    Reader reader = {
        .market = market,
        .file = rules_file(assets, "hole/market.errands", setup->rules_version),
        .site = {.town = &game->town, .rng = &market->rng, .unit = 1},
        .leader = NO_THING,
    };

    Span text = reader.file.bytes, mark = text, word, line;
    if (!take_section_line(&text, &mark, &line) || !word_is(mark, "errands")
        || take_number(&line) != ERRANDS_FORMAT)
        asset_mistake(&reader.file, mark, "it must begin with 'errands 1'");
    market->errand.number = setup->level;
    text = find_section(&reader.file, setup->level, mark);
    Span first_line = text;
    while (take_section_line(&text, &word, &line)) {
        if (word_is(word, "in"))
            read_scene(&reader, line);
        else
            read_line(&reader, word, line);
    }
    if (market->errand.time_limit == 0 || market->errand.wanted.count == 0
        || market_step(game) == MOST_LISTED)
        asset_mistake(&reader.file, first_line,
                      "an errand needs a time, and something wanted inside its wall");
}
