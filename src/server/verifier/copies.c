/* Makes a play's marks, and looks for its twin. Databases hold marks, so the way that each is made must stay
 * as it is. */
#include "server/verifier/copies.h"

#include "server/verifier/likeness.h"

/* Very many may take one route through the Castle. A new play is compared with the best of them, which are
 * those worth copying, and always with one that is the same file. */
#define MOST_COMPARED "200"
#define MOST_COMPARED_BYTES "8000000"

static uint64_t mix_in(uint64_t hash, int64_t number)
{
    Rng rng = {hash ^ (uint64_t)number};
    return rng_next(&rng);
}

/* A BIGINT has a sign, which leaves 63 bits. */
static int64_t as_mark(uint64_t hash)
{
    return (int64_t)(hash >> 1);
}

static int64_t seed_that_matters(const Replay *replay)
{
    if (replay->game->rules->ignores_seed)
        return 0;
    return replay->setup.seed;
}

static uint64_t hash_of_setup(const Replay *replay, int rules_version)
{
    enum { LEVELS_PER_MODE = 1000 }; /* more than any has */
    uint64_t hash = hash_bytes(span_of(replay->game->id));
    hash = mix_in(hash, replay->setup.mode * LEVELS_PER_MODE + replay->setup.level);
    if (rules_version > 1) /* negative, so that it cannot be taken for a seed */
        hash = mix_in(hash, -rules_version);
    return mix_in(hash, seed_that_matters(replay));
}

static uint64_t hash_of_moves(const Replay *replay)
{
    uint64_t hash = hash_of_setup(replay, 1);
    for (size_t i = 0; i < replay->input_count; i++) {
        Action action = replay->inputs[i].action;
        hash = mix_in(hash, action.kind * MOST_SEATS + action.seat);
        hash = mix_in(hash, action.a);
        hash = mix_in(hash, action.b);
    }
    return hash;
}

Marker marker_begin(const Replay *replay)
{
    Marker marker = {0};
    for (int i = 0; i < MOST_RELEASED_MARKS; i++)
        marker.steps[i] = hash_of_setup(replay, i + 1);
    return marker;
}

void marker_note_score(Marker *marker, int64_t score)
{
    if (score == marker->score)
        return;
    marker->score = score;
    marker->step_count++;
    for (int i = 0; i < MOST_RELEASED_MARKS; i++)
        marker->steps[i] = mix_in(marker->steps[i], score);
}

/* `steps` is the released mark of a game that was played by the first rules and not won, whatever this one
 * was. So neither the other rules nor a slower win change it. */
Marks marker_finish(const Marker *marker, const Replay *replay, Span file)
{
    Marks marks = {
        .file = as_mark(hash_bytes(file)),
        .steps = as_mark(mix_in(marker->steps[0], 0)),
        .moves = as_mark(hash_of_moves(replay)),
        .step_count = marker->step_count,
    };
    int winning_time = 0;
    if (replay->standing.won)
        winning_time = replay->standing.clock;
    for (int i = 0; i < MOST_RELEASED_MARKS; i++)
        marks.released[i] = as_mark(mix_in(marker->steps[i], winning_time));
    return marks;
}

enum { FOUND_REPLAY, FOUND_PLAYER, FOUND_EVENT, FOUND_FILE };

/* A win from a database of version 1 has its time in its mark, so a slower copy would never find it. In
 * place of its steps it was given its score (schema.c). */
#define HAS_A_MARK "(play IN ($1, $2, $3) OR steps IN ($4, $5) OR moves = $6)"
#define LIKELIEST_FIRST "ORDER BY play IN ($1, $2, $3) DESC, merit DESC, replay"

/* A removed play's player is 0. The first query is only a quicker way to learn that there are none, as is
 * usual. */
static void ask_for_candidates(Database *database, const Replay *replay, const Marks *marks)
{
    int64_t released_steps = marks->steps;
    if (replay->standing.won)
        released_steps = replay->standing.score;
    const Value *values = VALUES(NUMBER(marks->file), NUMBER(marks->released[0]), NUMBER(marks->released[1]),
                                 NUMBER(marks->steps), NUMBER(released_steps), NUMBER(marks->moves));
    database_query(database,
                   "SELECT 1 FROM scores WHERE " HAS_A_MARK
                   " UNION ALL SELECT 1 FROM removed_plays WHERE " HAS_A_MARK " LIMIT 1",
                   values);
    if (database->row_count == 0)
        return;
    database_query(database,
                   "SELECT replay, player, event, file FROM ("
                   "  SELECT *, SUM(LENGTH(file)) OVER (" LIKELIEST_FIRST ") AS bytes_so_far FROM ("
                   "    SELECT best.*, player, event, file FROM ("
                   "      SELECT replay, play, merit FROM scores WHERE " HAS_A_MARK "      " LIKELIEST_FIRST
                   " LIMIT " MOST_COMPARED "    ) AS best JOIN replays ON id = replay"
                   "    UNION ALL"
                   "    SELECT replay, play, merit, 0, 0, file FROM removed_plays WHERE " HAS_A_MARK
                   "  ) AS found"
                   ") AS weighed WHERE bytes_so_far <= " MOST_COMPARED_BYTES " ORDER BY player <> 0, replay",
                   values);
}

static bool have_same_setup(const Replay *one, const Replay *other)
{
    return one->game == other->game && one->setup.mode == other->setup.mode
           && one->setup.level == other->setup.level && seed_that_matters(one) == seed_that_matters(other);
}

/* A bot plays the same game every time. So its writer may enter that game once in each event, though it has
 * been sent before. */
static bool is_for_another_event(Origin one, Origin other)
{
    Origin later = one.replay > other.replay ? one : other;
    return one.player == other.player && later.event != 0 && one.event != other.event;
}

typedef enum { UNLIKE, TWINS, TWINS_BY_BOT } Kinship;

/* A player's own moves may stand once under each version of the rules, since that takes from nobody. */
static Kinship kinship_with(Span file, bool is_own, const Replay *replay, const Marks *marks)
{
    if (as_mark(hash_bytes(file)) == marks->file)
        return replay->by_bot ? TWINS_BY_BOT : TWINS;
    Replay other = {0};
    Problem ignored;
    bool is_same = replay_decode(file, &other, &ignored) && have_same_setup(replay, &other)
                   && are_one_play(replay, &other, marks->step_count);
    bool is_allowed = is_own && other.setup.rules_version != replay->setup.rules_version;
    bool are_by_bot = replay->by_bot && other.by_bot;
    replay_free(&other);
    if (!is_same || is_allowed)
        return UNLIKE;
    return are_by_bot ? TWINS_BY_BOT : TWINS;
}

Twin find_twin(Database *database, Origin origin, const Replay *replay, const Marks *marks)
{
    bool is_repeat = false;
    ask_for_candidates(database, replay, marks);
    for (int row = 0; row < database->row_count; row++) {
        Origin found = {.replay = database_number(database, row, FOUND_REPLAY),
                        .player = database_number(database, row, FOUND_PLAYER),
                        .event = database_number(database, row, FOUND_EVENT)};
        bool is_own = found.player == origin.player;
        Span file = buffer_span(database_cell(database, row, FOUND_FILE));
        Kinship kinship = kinship_with(file, is_own, replay, marks);
        if (kinship == TWINS_BY_BOT && is_for_another_event(origin, found))
            is_repeat = true;
        else if (kinship != UNLIKE)
            return (Twin){.replay = found.replay, .is_removed = found.player == 0, .is_own = is_own};
    }
    return (Twin){.is_repeat = is_repeat};
}

Marks marks_of_repeat(Marks marks, int64_t replay)
{
    marks.file = as_mark(mix_in((uint64_t)marks.file, replay));
    return marks;
}
