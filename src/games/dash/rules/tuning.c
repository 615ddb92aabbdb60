/* Dash's tuning, for each version of its rules. Replays depend on every number in a table that has been
 * released. To change one, copy the table for a new version (docs/dash.md). */
#include "games/dash/rules/tuning.h"

#include "base/numbers.h"
#include "games/rules.h"

/* clang-format off */
static const Tuning TUNING_1 = {
    .run = {
        .speed = 704,       /* ten tiles a second */
        .top_speed = 2048,  /* thirty, with the help of a hill */
        .push = 24,         /* full speed after half a second */
        .air_push = 28,
        .skid_push = 72,    /* turning round stops a run within a tile */
        .friction = 36,     /* letting go stops it within two */
        .air_friction = 12,
        .coasting = 4,      /* speed beyond a run is lost only this slowly */
        .slope_pull = 16,   /* on a slope of one in one */
        .climb_speed = 440,
    },
    .jump = {
        .gravity = 80,
        .fall_speed = 1700,       /* a fall gets no faster */
        .speed = 1500,            /* rises three and a half tiles */
        .short_speed = 520,       /* letting go of the button cuts a jump to this */
        .hang_speed = 280,        /* slower than this, up or down, a held jump has half the gravity */
        .ledge_grace_ticks = 6,   /* a jump pressed just after the ledge still counts */
        .early_ticks = 6,         /* a jump pressed just before landing is remembered */
        .corner_nudge = TILE / 4, /* a head that clips a corner by this much slips round it */
    },
    .roll = {
        .least_speed = 256,        /* any slower and Down crouches, and a roll ends */
        .breaking_speed = 800,     /* for a cracked wall. More than a run: it takes a hill or a spin dash */
        .friction = 6,
        .slope_pull = 48,          /* three times a runner's, so it pays to roll downhill */
        .full_charge = 4,          /* taps of Jump */
        .dash_speed = 938,         /* after one tap: a third faster than a run */
        .dash_speed_per_tap = 156, /* and twice a run at full charge */
        .slide_speed = 1400,
        .slide_pull = 44,
    },
    .hurt = {
        .knock_speed = 360,                  /* a hit throws the hero back */
        .knock_lift = 900,                   /* and up, */
        .hurt_ticks = 22,                    /* out of control for a moment, */
        .safe_ticks = 2 * TICKS_PER_SECOND,  /* and safe from the next hit for longer */
        .star_ticks = 10 * TICKS_PER_SECOND,
        .down_ticks = 45,                    /* from going down until being back at the flag */
        .most_scattered = 12,                /* bones; any more are lost for good */
        .untouchable_ticks = 40,             /* a scattered bone has to get clear before it can be taken */
    },
    .tiles = {
        .spring_speed = 2480,     /* rises nine tiles */
        .belt_speed = 340,        /* half a run */
        .wind_speed = 760,
        .wind_pull = 150,
        .lift_speed = 256,
        .lift_rest_ticks = 30,    /* at each end, to let the hero on */
        .crumble_ticks = 32,      /* from the first step until it falls */
        .regrow_ticks = 210,      /* and until it is back */
        .beat_ticks = 100,        /* each set of blinking blocks has one beat */
        .beat_overlap_ticks = 24, /* and both are there for this long */
        .door_ticks = 24,
    },
    .ice = {
        .speed = 1100,      /* sixteen tiles a second, on the level. Any more than that is kept */
        .push = 15,         /* up to the speed of a run, */
        .skating_push = 7,  /* and from there on: full speed after eighteen tiles */
        .skid_push = 32,    /* turning round stops that within five */
        .friction = 7,      /* letting go at a run glides for eight */
        .roll_friction = 1,
        .slope_pull = 36,   /* on a slope of one in one, */
        .climbing_pull = 6, /* but less than a push for one who heads up it, so that no hollow is a trap */
    },
    .bounce = {
        .least_fall = TILE / 2,      /* after less, the hero just stands on a trampoline */
        .kept_percent = 70,          /* of the height of a fall, with Jump not held */
        .jump_gain = 3 * TILE,       /* with it held, all of the height and this too: */
        .most_height = 12 * TILE,    /* a jump reaches this on its third bounce */
        .plunge_fall = 7 * TILE / 2, /* the first bounce gives this much above the Yeti's head */
    },
    .water = {
        .speed = 560,            /* eight tiles a second */
        .float_speed = 70,       /* with no button held, the hero drifts up a tile a second */
        .current_speed = 840,    /* twelve: only quick strokes gain on it */
        .sinking_speed = 220,    /* of scattered bones, and what foes drop */
        .push = 56,              /* full speed after a sixth of a second */
        .drag = 48,              /* a dive from a jump goes six tiles deep, */
        .gliding = 18,           /* and more than twice that with Down held */
        .grip = 130,             /* a current's drag: one that is four tiles deep catches any fall */
        .stroke_speed = 1080,    /* sixteen tiles a second */
        .stroke_ticks = 20,      /* it beats foes and breaks walls for this long */
        .stroke_again_ticks = 8, /* and the next can begin with this many left */
    },
    .foes = {
        .plans = FOE_PLANS_1,
        .awake_distance = 20 * TILE, /* farther from the hero, a foe waits as it is */
        .sight_up = 2 * TILE,
        .leap_speed = 1560,
        .bounce_speed = 1380,        /* off a foe's head, with Jump held; two thirds of it without */
        .mercy = 2 * PIXEL,          /* a foe hurts only this far inside its box */
        .recovery_ticks = 12,        /* so that one blow does not count twice */
        .boss_dying_ticks = 90,      /* from the last blow until the stage is cleared */
    },
    .shots = {
        .ball_speed = 520,
        .wave_speed = 560,
        .fan_speed = 460,
        .drop_pull = 22,
        .rain_spacing = 4 * TILE,      /* room to stand between two drops */
        .lob_ticks = 64,               /* a snowball is in the air this long, and rises three tiles */
        .missile_speed = 460,          /* slower than a run */
        .missile_turn = 16,
        .missile_straight_pixels = 60, /* it flies the last of these straight, so a jump fools it */
        .missile_arming_ticks = 50,    /* until then it cannot hit a foe, such as the one that fired it */
        .blast_reach = TILE,           /* so a near miss breaks the wall too */
        .life_ticks = 330,
    },
    .points = {
        .bone = 10,
        .foe = 100,
        .secret = 2000,
        .clear = 1000,
        .par_seconds = 180,
        .second_under_par = 20,
    },
};
/* clang-format on */

/* By rules version. One that changes no number names the same table as the version before it. */
static const Tuning *const TUNINGS[DASH_NEWEST_RULES + 1] = {[1] = &TUNING_1, [2] = &TUNING_1};

const Tuning *dash_tuning(int rules_version)
{
    int version = clamp_int(rules_version, 1, DASH_NEWEST_RULES);
    return TUNINGS[version];
}
