/* The bot for survival. It knows where the arena and the other holes are, which a player sees on the map.
 * It flees first, then minds the arena, then hunts, and otherwise feeds. */
#include "games/hole/rules/survival.h"

#include "base/exact.h"
#include "games/hole/bots/forage.h"

/* The first seat's is the hardest, and the last seat's the easiest. Each is a straight line between these. */
typedef struct {
    float think_ticks; /* between looks round */
    float pace;        /* of top speed */
    float wariness;    /* metres from a hunter's rim at which it runs */
} Skill;

static const Skill HARDEST = {.think_ticks = 14, .pace = 1, .wariness = 11};
static const Skill EASIEST = {.think_ticks = 56, .pace = 0.7f, .wariness = 6};

enum {
    STEER_TICKS = 4, /* between touches of the stick */
    ESCAPE_WAYS = 12,
    CHASE_TICKS = 4 * TICKS_PER_SECOND, /* then it feeds for as long, since prey that has seen it is faster */
    LEAVING_TICKS = 5 * TICKS_PER_SECOND, /* before the arena closes, it sets off for the next */
};

/* Metres. */
static const float EDGE_MARGIN = 3, HUNTING_RANGE = 14, ESCAPE_STRIDE = 9;
static const float HIGHEST_SEEN = 15;    /* a toy that falls from higher is still off the screen */
static const float OUTSIDE_DREAD = 2;    /* a metre outside the arena is as bad as so many nearer a hunter */
static const float LEAD_SECONDS = 0.35f; /* it aims at where its prey will be by then */

typedef enum { FEEDING, FLEEING, HUNTING } Mood;

typedef struct {
    bool is_set_up;
    int ticks_to_next_look;
    Mood mood;
    Forager forager;
    int prey;        /* a seat, while it hunts */
    int chase_ticks; /* below 0, it is resting from a chase */
    Vec3 escape;     /* the way, while it flees */
} Memory;

static Skill skill_of(const Mind *mind)
{
    float ease = mind->stands_in ? 0 : (float)mind->seat / (BATTLE_SEATS - 1);
    return (Skill){.think_ticks = mix(HARDEST.think_ticks, EASIEST.think_ticks, ease),
                   .pace = mix(HARDEST.pace, EASIEST.pace, ease),
                   .wariness = mix(HARDEST.wariness, EASIEST.wariness, ease)};
}

/* Where it means to stay. The last circle closes to a point, so there it only keeps ahead of the edge. */
static Circle home_of(const HoleGame *game)
{
    ArenaPhase phase = survival_phase(game);
    bool is_time_to_go = phase.stage < LAST_STAGE && (phase.is_closing || phase.ticks_left < LEAVING_TICKS);
    Circle home = is_time_to_go ? phase.next : phase.safe;
    home.radius -= EDGE_MARGIN;
    return home;
}

/* From a place to the rim of the nearest hole that could swallow this one. */
static float gap_to_hunters(const HoleGame *game, const Hole *hole, Vec3 place)
{
    float least = PHYSICS_REACH;
    for (int seat = 0; seat < game->seats; seat++) {
        const Hole *other = &game->holes[seat];
        if (hole_can_swallow(game, other, hole))
            least = min_float(least, distance_outside((Circle){other->place, hole_radius(other)}, place));
    }
    return least;
}

/* Straight away from a hunter leads out of the arena, so it weighs up a stride in each direction. */
static Vec3 choose_escape(const HoleGame *game, const Hole *hole)
{
    Circle home = home_of(game);
    Vec3 best = {0};
    float best_worth = -INFINITY;
    for (int i = 0; i < ESCAPE_WAYS; i++) {
        float degrees = 360 * (float)i / ESCAPE_WAYS;
        Vec3 way = scale3((Vec3){exact_sine(degrees), 0, exact_cosine(degrees)}, ESCAPE_STRIDE);
        Vec3 end = add3(hole->place, way);
        float worth = gap_to_hunters(game, hole, end)
                      + gap_to_hunters(game, hole, along3(hole->place, way, 0.5f))
                      - OUTSIDE_DREAD * max_float(0, distance_outside(home, end));
        if (worth > best_worth) {
            best_worth = worth;
            best = way;
        }
    }
    return best;
}

/* The nearest in range, or NO_HOLE. */
static int choose_prey(const HoleGame *game, const Hole *hole)
{
    int nearest = NO_HOLE;
    float least = HUNTING_RANGE + hole_radius(hole);
    for (int seat = 0; seat < game->seats; seat++) {
        const Hole *other = &game->holes[seat];
        float distance = length3(way_to(hole, other->place));
        if (distance < least && hole_can_swallow(game, hole, other)) {
            least = distance;
            nearest = seat;
        }
    }
    return nearest;
}

static void look_round(Memory *memory, const HoleGame *game, const Hole *hole, Skill skill)
{
    memory->ticks_to_next_look = (int)skill.think_ticks;
    memory->prey = choose_prey(game, hole);
    if (memory->chase_ticks > CHASE_TICKS)
        memory->chase_ticks = -CHASE_TICKS;
    if (gap_to_hunters(game, hole, hole->place) < skill.wariness) {
        memory->mood = FLEEING;
        memory->escape = choose_escape(game, hole);
    } else if (memory->prey != NO_HOLE && memory->chase_ticks >= 0) {
        memory->mood = HUNTING;
    } else {
        memory->mood = FEEDING;
        forager_look_round(&memory->forager, game, hole, home_of(game));
    }
}

/* With nothing in sight it circles the middle, half way out. */
static Vec3 way_to_roam(Circle home, const Hole *hole)
{
    Vec3 inward = way_to(hole, home.centre);
    Vec3 way = along3(cross3(inward, UPWARD), unit3(inward), length3(inward) - home.radius / 2);
    way.x += EDGE_MARGIN; /* or it would stay in the very middle */
    return way;
}

static Vec3 choose_way(const Memory *memory, const HoleGame *game, const Hole *hole)
{
    Circle home = home_of(game);
    if (memory->mood == FLEEING)
        return memory->escape;
    if (distance_outside(home, hole->place) > 0)
        return way_to(hole, home.centre);
    if (memory->mood == HUNTING) {
        const Hole *prey = &game->holes[memory->prey];
        return way_to(hole, along3(prey->place, prey->velocity, LEAD_SECONDS));
    }
    if (memory->forager.target == NO_THING)
        return way_to_roam(home, hole);
    return way_to_target(&memory->forager, game, hole);
}

void hole_survival_bot(Mind *mind, const void *state, Actions *actions)
{
    const HoleGame *game = state;
    const Hole *hole = &game->holes[mind->seat];
    bool waits_for_first_seat = mind->seat > 0 && !game->has_begun;
    if (waits_for_first_seat || game->is_over || hole_is_out(hole))
        return;
    mind->wait_ticks--;
    if (mind->wait_ticks > 0)
        return;
    mind->wait_ticks = STEER_TICKS;

    Memory *memory = mind_memory(mind, sizeof(Memory));
    if (!memory->is_set_up) {
        *memory = (Memory){.is_set_up = true, .forager = new_forager()};
        memory->forager.ceiling = HIGHEST_SEEN;
        memory->forager.gives_way = true;
    }
    if (memory->mood == FEEDING)
        memory->forager.ticks_on_target += STEER_TICKS;
    if (memory->mood == HUNTING || memory->chase_ticks < 0)
        memory->chase_ticks += STEER_TICKS;
    Skill skill = skill_of(mind);
    memory->ticks_to_next_look -= STEER_TICKS;
    if (memory->ticks_to_next_look <= 0)
        look_round(memory, game, hole, skill);
    steer_along(mind, game, choose_way(memory, game, hole), skill.pace, actions);
}
