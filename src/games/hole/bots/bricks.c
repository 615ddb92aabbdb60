/* The bot for the brick city. It lays a grid over what it sees, and goes to the square that holds the most
 * for the time that it takes to get there. A wall holds much, since all that is above it comes down too. */
#include "games/hole/bots/bots.h"

#include "games/hole/rules/bricks/bricks.h"

enum {
    STEER_TICKS = 4,     /* between touches of the stick */
    THINK_TICKS = 20,    /* between looks round */
    PATIENCE_TICKS = 80, /* at a place where nothing falls in, before it gives that up */
    MOST_GIVEN_UP = 8,   /* how many such places it remembers */
    GRID_SIDE = 21,      /* squares, each as wide as the hole's radius */
};

static const float DWELL = 3;          /* a stop takes as long as going this many radii */
static const float STANDING_WORTH = 2; /* times a fallen piece's: it brings the bonus nearer */
static const float EASY_WIDTH = 1.5f, EASY_HEIGHT = 4; /* in radii: of a building that comes down at once */
static const float LOYALTY = 1.3f;      /* to the place that it is after, so that it does not dither */
static const float LEAST_WORTH = 0.03f; /* of a level: for less it goes to find a building */

typedef struct {
    int ticks_to_next_look;
    Vec3 goal;
    int swallowed, idle_ticks;    /* how many it had at the last look; how long it has waited for more */
    Vec3 given_up[MOST_GIVEN_UP]; /* the newest takes the place of the oldest */
    int given_up_count;
} Memory;

typedef struct {
    Vec3 corner;
    float pitch;
    float worth[GRID_SIDE][GRID_SIDE];
} Grid;

/* A building that is much wider than the hole would only arch over it. */
static float weight_of(const HoleGame *game, int index)
{
    const Bricks *bricks = game->bricks;
    if (bricks->is_down[index])
        return 1;
    float fit =
        min_float(1, EASY_WIDTH * hole_radius(&game->holes[0]) / bricks->city.buildings[index].radius);
    float height =
        max_float(1, bricks->city.buildings[index].height / (EASY_HEIGHT * hole_radius(&game->holes[0])));
    return STANDING_WORTH * fit * fit / (height * height);
}

static void add_pieces(Grid *grid, const HoleGame *game, int index)
{
    const Building *building = &game->bricks->city.buildings[index];
    const Hole *hole = &game->holes[0];
    float weight = weight_of(game, index);
    float seen = bricks_sight(hole->size);
    for (int id = building->first_piece; id < building->first_piece + building->piece_count; id++) {
        const BodyState *body = physics_body(game->town.world, id);
        if (!is_still_up(body) || square3(way_to(hole, body->motion.position)) > seen * seen)
            continue;
        const Kind *kind = game->town.things[id].kind;
        Vec3 at = scale3(sub3(body->motion.position, grid->corner), 1 / grid->pitch);
        bool is_on_grid = at.x >= 0 && at.x < GRID_SIDE && at.z >= 0 && at.z < GRID_SIDE;
        if (is_on_grid && kind->girth < grid->pitch)
            grid->worth[(int)at.z][(int)at.x] += weight * (float)kind->experience;
    }
}

/* Only of the buildings whose pieces may have fallen this far. */
static void survey(Grid *grid, const HoleGame *game)
{
    const City *city = &game->bricks->city;
    const Hole *hole = &game->holes[0];
    float half = GRID_SIDE * hole_radius(hole) / 2;
    *grid = (Grid){.corner = sub3(hole->place, (Vec3){half, 0, half}), .pitch = hole_radius(hole)};
    for (int i = 0; i < city->building_count; i++) {
        const Building *building = &city->buildings[i];
        float reach = bricks_sight(hole->size) + building->radius + building->height;
        if (length3(way_to(hole, building->foot)) < reach)
            add_pieces(grid, game, i);
    }
}

static bool has_given_up(const Memory *memory, Vec3 place, float radius)
{
    for (int i = 0; i < min_int(memory->given_up_count, MOST_GIVEN_UP); i++)
        if (length3(sub3(memory->given_up[i], place)) < radius)
            return true;
    return false;
}

/* A hole at a corner of the grid covers most of the four squares round it. False if none is worth a stop. */
static bool choose_corner(const Memory *memory, const HoleGame *game, Vec3 *chosen)
{
    const Hole *hole = &game->holes[0];
    Grid grid;
    survey(&grid, game);
    float least = LEAST_WORTH * (float)hole_level_cost(game, min_int(hole->level, BRICKS_LAST_LEVEL - 1));
    float best = 0;
    for (int z = 1; z < GRID_SIDE; z++) {
        for (int x = 1; x < GRID_SIDE; x++) {
            float worth =
                grid.worth[z - 1][x - 1] + grid.worth[z - 1][x] + grid.worth[z][x - 1] + grid.worth[z][x];
            Vec3 place = along3(grid.corner, (Vec3){(float)x, 0, (float)z}, grid.pitch);
            if (worth < least || has_given_up(memory, place, grid.pitch))
                continue;
            worth /= length3(way_to(hole, place)) + DWELL * grid.pitch;
            if (length3(sub3(place, memory->goal)) < grid.pitch)
                worth *= LOYALTY;
            if (worth > best) {
                best = worth;
                *chosen = place;
            }
        }
    }
    return best > 0;
}

/* A player knows from the map, or from having passed it, where more stands. */
static Vec3 nearest_standing_building(const Memory *memory, const HoleGame *game)
{
    const City *city = &game->bricks->city;
    const Hole *hole = &game->holes[0];
    Vec3 nearest = city->start;
    float least = INFINITY;
    for (int i = 0; i < city->building_count; i++) {
        Vec3 foot = city->buildings[i].foot;
        float distance = length3(way_to(hole, foot));
        if (!game->bricks->is_down[i] && distance < least && !has_given_up(memory, foot, hole_radius(hole))) {
            least = distance;
            nearest = foot;
        }
    }
    return nearest;
}

static void look_round(Memory *memory, const HoleGame *game)
{
    const Hole *hole = &game->holes[0];
    bool has_arrived = length3(way_to(hole, memory->goal)) < hole_radius(hole);
    if (has_arrived && hole->swallowed == memory->swallowed)
        memory->idle_ticks += THINK_TICKS;
    else
        memory->idle_ticks = 0;
    memory->swallowed = hole->swallowed;
    if (memory->idle_ticks >= PATIENCE_TICKS) {
        memory->given_up[memory->given_up_count++ % MOST_GIVEN_UP] = memory->goal;
        memory->idle_ticks = 0;
    }
    Vec3 goal;
    if (!choose_corner(memory, game, &goal))
        goal = nearest_standing_building(memory, game);
    memory->goal = goal;
    memory->ticks_to_next_look = THINK_TICKS;
}

void hole_bricks_bot(Mind *mind, const void *state, Actions *actions)
{
    const HoleGame *game = state;
    mind->wait_ticks--;
    if (game->is_over || mind->wait_ticks > 0)
        return;
    mind->wait_ticks = STEER_TICKS;
    Memory *memory = mind_memory(mind, sizeof(Memory));
    memory->ticks_to_next_look -= STEER_TICKS;
    if (memory->ticks_to_next_look <= 0)
        look_round(memory, game);
    steer_along(mind, game, way_to(&game->holes[0], memory->goal), 1, actions);
}
