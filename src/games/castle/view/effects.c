/* Answering what happens with sounds and sparks, and noting when it was, for the picture to move by. */
#include "games/castle/view/view.h"

/* Places in the room's picture, from its middle. */
static const Point TREASURE_PLACE = {70, 60};
static const Point HANDS_PLACE = {0, 50};
static const Point MONSTER_PLACE = {0, 10};

enum { WORDS_RAISE = 20, WORDS_SIZE = 26 };

static const Burst SPARKS = {
    .shape = PARTICLE_STAR, .count = 14, .size = 16, .speed = 330, .gravity = 260, .life = 0.8f};
static const Burst SMOKE = {.shape = PARTICLE_DOT,
                            .count = 26,
                            .color = WHITE,
                            .size = 34,
                            .speed = 340,
                            .gravity = -40,
                            .life = 0.7f};

static const char *const SOUNDS[CASTLE_EVENTS] = {
    [CASTLE_BEGAN] = "castle-caw",     [CASTLE_WENT] = "castle-steps",
    [CASTLE_FLED] = "castle-flee",     [CASTLE_UNLOCKED] = "castle-lock",
    [CASTLE_SANK] = "castle-lift",     [CASTLE_VANISHED] = "castle-amulet",
    [CASTLE_PICKED_UP] = "coins",      [CASTLE_SHOPPED] = "castle-caw",
    [CASTLE_BOUGHT] = "coins",         [CASTLE_ATE] = "castle-munch",
    [CASTLE_ENGAGED] = "castle-clash", [CASTLE_KILLED] = "fanfare",
    [CASTLE_BEATEN] = "thump",         [CASTLE_WEAKENED] = "castle-heart",
    [CASTLE_ENDED] = "game-over",
};

/* NULL for none. */
static const char *sound_of(const Castle *castle, Event event)
{
    if (event.kind == CASTLE_ENDED && castle->phase == CASTLE_ESCAPED)
        return "victory";
    if (event.kind == CASTLE_ARRIVED && room_here(castle)->monster)
        return "castle-growl";
    return SOUNDS[event.kind];
}

static void sparkle(CastleView *view, float now, Point at, Color color, const char *words)
{
    Burst sparks = SPARKS;
    sparks.color = color;
    particles_burst(&view->particles, now, at, sparks);
    particles_popup(&view->particles, now, (Point){at.x, at.y - WORDS_RAISE}, words, WORDS_SIZE, color);
}

/* Empty for nothing, as when only a key was picked up. */
static Label gain_of(int amount)
{
    if (amount == 0)
        return (Label){0};
    return text_format("+%d", amount);
}

static void note_arrival(CastleView *view, Way way, float now)
{
    view->arrived_at = now;
    view->arrived_by = way;
    view->came_by_lift = false;
    view->fought_at = LONG_AGO;
}

static void show_event(CastleView *view, const Scene *scene, Event event, float now)
{
    const Castle *castle = scene->state;
    switch (event.kind) {
    case CASTLE_WENT:
    case CASTLE_FLED: note_arrival(view, (Way)event.a, now); break;
    case CASTLE_VANISHED: note_arrival(view, NO_WAY, now); break;
    case CASTLE_SANK: view->came_by_lift = true; break;
    case CASTLE_PICKED_UP: sparkle(view, now, TREASURE_PLACE, SUN, gain_of(event.a).text); break;
    case CASTLE_ATE: sparkle(view, now, HANDS_PLACE, LEAF, gain_of(event.a * FOOD_STRENGTH).text); break;
    case CASTLE_BOUGHT:
        if (event.a == TORCH && castle->here != ENTRANCE)
            view->lit_at = now;
        sparkle(view, now, HANDS_PLACE, SKY, ITEM_WORDS[event.a].name[scene->ui->language]);
        break;
    case CASTLE_ENGAGED:
        view->fought_at = now;
        view->fought = event.a;
        view->weapon = event.b;
        break;
    case CASTLE_KILLED: particles_burst(&view->particles, now + FIGHT_SECONDS, MONSTER_PLACE, SMOKE); break;
    case CASTLE_BEATEN: view->hurt_at = now + FIGHT_SECONDS; break;
    default: break;
    }
}

/* Of several alike in a row, such as the steps of a long walk, only the first is shown. */
void castle_show_events(CastleView *view, const Scene *scene, const Events *events)
{
    float now = (float)view->ticks / TICKS_PER_SECOND;
    for (int i = 0; i < events->count; i++) {
        Event event = events->list[i];
        if (i > 0 && event.kind == events->list[i - 1].kind)
            continue;
        show_event(view, scene, event, now);
        const char *sound = sound_of(scene->state, event);
        if (sound)
            play_sound(scene->speaker, sound, 0);
    }
}
