/* An event's code, its clock, and which of its rounds a replay belongs to. */
#include "server/events/event.h"

#include "base/utf8.h"

#include <string.h>

bool read_event_code(Span typed, EventCode *code)
{
    enum { FULL_WIDTH_ZERO = 0xFF10, FULL_WIDTH_NINE = 0xFF19 };
    *code = (EventCode){0};
    int count = 0;
    for (size_t at = 0; at < typed.size;) {
        uint32_t character = utf8_next(typed, &at);
        if (is_white_space(character) || character == '-' || character == '+') /* in a query, + is a space */
            continue;
        if (character >= FULL_WIDTH_ZERO && character <= FULL_WIDTH_NINE)
            character = '0' + (character - FULL_WIDTH_ZERO);
        if (character < '0' || character > '9' || count == EVENT_CODE_DIGITS)
            return false;
        code->digits[count++] = (char)character;
    }
    return count == EVENT_CODE_DIGITS;
}

/* ---- The clock ----------------------------------------------------------------------------------------- */

static int64_t seconds_in(int minutes)
{
    return (int64_t)minutes * SECONDS_PER_MINUTE;
}

EventState event_state(const HostedEvent *event, int64_t now)
{
    if (event->ends_at == 0)
        return EVENT_WAITING;
    if (now < event->ends_at)
        return EVENT_OPEN;
    return EVENT_ENDED;
}

int64_t event_seconds_to_go(const HostedEvent *event, int64_t now)
{
    EventState state = event_state(event, now);
    if (state == EVENT_WAITING)
        return seconds_in(event->minutes);
    if (state == EVENT_OPEN)
        return event->ends_at - now;
    return 0;
}

bool event_is_in_time(const HostedEvent *event, int64_t now, int64_t ago)
{
    EventState state = event_state(event, now);
    if (state != EVENT_ENDED)
        return state == EVENT_OPEN;
    if (ago == AGO_UNKNOWN)
        return false;
    return now - ago <= event->ends_at + LATE_END_SECONDS && now <= event->ends_at + LATE_ARRIVAL_SECONDS;
}

void event_start(HostedEvent *event, int64_t now)
{
    if (event_state(event, now) == EVENT_WAITING)
        event->ends_at = now + seconds_in(event->minutes);
}

void event_end(HostedEvent *event, int64_t now)
{
    if (event_state(event, now) != EVENT_ENDED)
        event->ends_at = now;
}

bool event_extend(HostedEvent *event, int minutes, int64_t now)
{
    int64_t seconds_left = event_seconds_to_go(event, now) + seconds_in(minutes);
    if (seconds_left > seconds_in(MOST_EVENT_MINUTES))
        return false;
    if (event_state(event, now) != EVENT_WAITING)
        event->ends_at = now + seconds_left;
    event->minutes += minutes;
    return true;
}

/* ---- Rounds -------------------------------------------------------------------------------------------- */

const Mode *mode_by_ids(const char *game_id, const char *mode_id)
{
    const Game *game = game_named(game_id);
    if (!game)
        return NULL;
    int mode = mode_named(game, mode_id);
    if (mode < 0)
        return NULL;
    return &game->modes[mode];
}

const Mode *round_mode(const Round *round)
{
    return mode_by_ids(round->game, round->mode);
}

/* An option with a name is a setting, such as how fast a key repeats, and each player may have their own. */
static bool has_usual_options(const Game *game, const Setup *setup)
{
    for (int i = 0; i < game->option_count; i++) {
        bool is_a_setting = game->options[i].name[KOREAN] != NULL;
        if (!is_a_setting && setup->options[i] != game->options[i].usual)
            return false;
    }
    return setup_is_ranked(game, setup);
}

static bool round_fits(const Round *round, const Game *game, const Setup *setup)
{
    return strcmp(round->game, game->id) == 0 && strcmp(round->mode, game->modes[setup->mode].id) == 0
           && round->level == setup->level && round->rules_version == setup->rules_version;
}

/* Looks only at the rounds whose seed is this one, which may be ANY_SEED. */
static int choose_round(const HostedEvent *event, const Game *game, const Setup *setup, int64_t seed,
                        int meant, const int tries_used[MOST_ROUNDS])
{
    int chosen = NO_ROUND;
    for (int i = 0; i < event->round_count; i++) {
        if (event->rounds[i].seed != seed || !round_fits(&event->rounds[i], game, setup))
            continue;
        if (i == meant)
            return i;
        if (chosen == NO_ROUND || tries_used[i] < tries_used[chosen])
            chosen = i;
    }
    return chosen;
}

int event_round_for(const HostedEvent *event, const Game *game, const Setup *setup, int meant,
                    const int tries_used[MOST_ROUNDS])
{
    if (!has_usual_options(game, setup))
        return NO_ROUND;
    int with_this_seed = choose_round(event, game, setup, setup->seed, meant, tries_used);
    if (with_this_seed != NO_ROUND)
        return with_this_seed;
    return choose_round(event, game, setup, ANY_SEED, meant, tries_used);
}
