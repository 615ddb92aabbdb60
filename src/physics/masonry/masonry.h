/* masonry.h: the step of a world of thousands of blocks that rest on each other.
 *
 * When a tower falls, every contact changes in every step, so there is little use in remembering them.
 * Here they are found afresh each time, four at once, and only how hard each pushed is kept. */
#pragma once

#include "physics/masonry/lattice.h"
#include "physics/world.h"

/* Metres. A body that moves this far has stirred. */
#define STIR_DISTANCE 0.012f
/* Metres. A mover that is nearer than this to a sleeper has a contact with it. It is more than two stirs, so
 * that nothing can creep out from under a sleeper unnoticed. */
#define NEAR_GAP 0.03f
#define BLOCK_TOP_SPEED 50.0f /* metres a second */
#define BLOCK_TOP_SPIN 20.0f  /* radians a second */
/* Metres. The gap of a point that a patch does not have. */
#define NO_GAP 100.0f

#define MOST_MORTAR 0.02f /* metres */

#define SUBSTEPS 4
#define SUBSTEP (PHYSICS_STEP / (float)SUBSTEPS) /* seconds */
#define SPRING_STIFFNESS 0.8f                    /* radians of its swing in a substep: see solver.c */

/* Body.calm counts the steps since it last stirred, or is one of these. */
enum {
    STIRRING = 0,
    UNSEATED = -1, /* it has been woken because what it rests on is going */
    JUST_WOKEN = 1,
    MOST_CALM = 1000,
};

enum { MOST_FACES = 18 }; /* three of each box, and either may be the floor */

/* What is remembered of a contact between bodies A and B. It is read four floats at a time. */
typedef struct {
    Vec3 normal; /* from A to B */
    float faces; /* which of them meet: while this stays the same, so does the order of the points */
    Vec3 friction_impulse;
    float twist_impulse;
    float impulses[MANIFOLD_POINTS];
    float mortar; /* metres: it pushes as if the gap were this much less */
    int a, b;     /* a negative A is the ground: -1 its floor, and the rest rims and walls */
} Contact;

/* Where a contact is in this step. */
typedef struct {
    float x[MANIFOLD_POINTS], y[MANIFOLD_POINTS], z[MANIFOLD_POINTS]; /* the points, from B's centre */
    float gaps[MANIFOLD_POINTS];                                      /* negative where they overlap */
    Vec3 between;                                                     /* from A's centre to B's */
    float push_speed; /* the fastest that an overlap is pushed apart */
    /* Of A and B. A sleeper's counts here, or a contact would stiffen when it fell asleep, and shoot it off
     * when it woke. */
    Give gives[2];
} Patch;

#define PUSH_SPEED 1.5f /* metres a second */

typedef struct {
    Contact *list;
    size_t count, capacity;
} Contacts;

/* What finding contacts needs of a body, packed to be read four floats at a time. */
typedef struct {
    struct {
        Vec3 direction;
        float half; /* of its size that way */
    } axes[3];
    Vec3 centre;
    float spin_pace;
    Vec3 velocity;
    float room; /* its part of the gap within which a contact is made, even at rest */
    Give give;
    float radius; /* or 0 if it is not a box */
    int id;
} Block;

/* Two boxes that may touch, by their places among the blocks. A is the larger. */
typedef struct {
    int a, b;
} BoxPair;

/* What rests on a block that has just woken, and how many beds share it. */
typedef struct {
    float mass, beds;
} Burden;

/* A contact's place in the solver. */
typedef struct {
    int a, b; /* figures */
    int colour;
} Berth;

struct Masonry {
    Lattice sleepers; /* all that are asleep */
    Contacts contacts;

    /* The rest is room to work in, and holds nothing from one step to the next. */
    Lattice movers; /* of blocks */
    Block *blocks;  /* one for each mover, and one for each time that a mover has found a sleeper */
    size_t block_count, block_capacity;
    BoxPair *pairs;
    size_t pair_count, pair_capacity;
    Contacts old_contacts;
    BodyList index;  /* a hash table of the old contacts that bore a load: 1 + the number of each, or 0 */
    Patch *patches;  /* one for each contact */
    Berth *berths;   /* likewise */
    Burden *burdens; /* one for each slot */
    size_t patch_capacity, berth_capacity, burden_capacity;
    BodyList colours; /* for each figure, a bit for each colour that it is in */
    BodyList order;   /* for each lane of each batch, 1 + the number of its contact, or 0 */
    void *figures, *batches;
    size_t figure_bytes, batch_bytes;
};

/* 0 for what is fixed: the ground, or a sleeper. */
static inline int slot_of(const World *world, int id)
{
    return id < 0 ? 0 : world->briefs[id].slot;
}

static inline bool bears_load(const Contact *contact)
{
    return contact->impulses[0] + contact->impulses[1] + contact->impulses[2] + contact->impulses[3] > 0;
}

static inline float least_gap(const Patch *patch)
{
    return min_float(min_float(patch->gaps[0], patch->gaps[1]), min_float(patch->gaps[2], patch->gaps[3]));
}

/* masonry.c */
Masonry *masonry_create(void);
size_t masonry_memory(const Masonry *masonry);
void masonry_free(Masonry *masonry);
/* Makes a list as long as `count`, and all zeroes. */
int *list_of_zeroes(BodyList *list, size_t count);

/* contacts.c */
/* Round a body as it lies, with room for NEAR_GAP. */
Box box_round(const Body *body);
void make_room_for_contacts(Masonry *masonry, size_t more);
void find_contacts(World *world);

/* boxes.c: adds a contact for each of the pairs that touch. */
void collide_boxes(Masonry *masonry);

/* burden.c */
void hand_down_burdens(World *world);

/* springs.c: moves every mover through one step. */
void solve_masonry(World *world);

/* rest.c */
void list_sleeper(Masonry *masonry, int id, const Body *body);
void unlist_sleeper(Masonry *masonry, int id, const Body *body);
void wake_block(World *world, int id, int calm);
/* Wakes the sleepers that the contacts from `first` on disturb. */
void wake_the_disturbed(World *world, size_t first);
/* Wakes those on the ground that a hole reaches. */
void undermine_blocks(World *world, Opening hole);
/* After they have moved: wakes those that have just been disturbed, and puts the calm ones to sleep. */
void settle_blocks(World *world);
