#include "games/defaults.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <math.h>
#include <string.h>

enum {
    SWIPE_LENGTH = 24,       /* units that a finger must go before it is more than a tap */
    RANDOM_PAUSE_TICKS = 20, /* a random player acts about this often */
    RANDOM_CHOICES = 4,      /* for an action's kind and for each of its numbers */
    ENDING_HEIGHT = 400,     /* at which a game is laid out, before it is shrunk onto the end card */
};

static const Mode ONE_MODE = {.id = "normal", .name = {"보통", "Normal"}};

static const Hint MOVE_HINTS[] = {
    {.button = BUTTON_UP, .meaning = {"움직이기", "Move"}},
    {.gesture = {"밀기", "Swipe"}, .meaning = {"움직이기", "Move"}},
};

static void add_no_fields(const void *state, Buffer *json)
{
    (void)state;
    (void)json;
}

static void start_nothing(void *view, const Scene *scene)
{
    (void)view;
    (void)scene;
}

static void react_to_nothing(void *view, const Scene *scene, const Events *events)
{
    (void)view;
    (void)scene;
    (void)events;
}

static void play_idly(Mind *mind, const void *state, Actions *actions)
{
    (void)mind;
    (void)state;
    (void)actions;
}

/* It knows nothing of the game, and counts on the rules to ignore an action that makes no sense. */
static void play_at_random(Mind *mind, const void *state, Actions *actions)
{
    (void)state;
    if (rng_below(&mind->rng, RANDOM_PAUSE_TICKS) != 0)
        return;
    Action action = {.seat = mind->seat};
    action.kind = rng_below(&mind->rng, RANDOM_CHOICES);
    action.a = rng_below(&mind->rng, RANDOM_CHOICES);
    action.b = rng_below(&mind->rng, RANDOM_CHOICES);
    add_action(actions, action);
}

static void *copy_of(const void *items, int count, size_t item_size)
{
    return memcpy(allocate((size_t)count, item_size), items, (size_t)count * item_size);
}

static const Rules *rules_with_defaults(const Rules *given)
{
    if (given->version && given->report && given->inspect)
        return given;
    Rules *rules = copy_of(given, 1, sizeof(Rules));
    if (!rules->version)
        rules->version = 1;
    if (!rules->report)
        rules->report = add_no_fields;
    if (!rules->inspect)
        rules->inspect = add_no_fields;
    return rules;
}

static const View *view_with_defaults(const View *given)
{
    /* A game that reads the pointer itself may not be moved by swipes, so the usual help would be wrong. */
    bool needs_hints = !given->hint_count && !given->pointer;
    if (given->start && given->react && !needs_hints)
        return given;
    View *view = copy_of(given, 1, sizeof(View));
    if (!view->start)
        view->start = start_nothing;
    if (!view->react)
        view->react = react_to_nothing;
    if (needs_hints) {
        view->hints = MOVE_HINTS;
        view->hint_count = COUNT_OF(MOVE_HINTS);
    }
    return view;
}

static const Mode *modes_with_defaults(const Mode *given, int count)
{
    bool has_gaps = false;
    for (int i = 0; i < count; i++)
        has_gaps = has_gaps || given[i].seats < 1 || given[i].last_level < 1;
    if (!has_gaps)
        return given;
    Mode *modes = copy_of(given, count, sizeof(Mode));
    for (int i = 0; i < count; i++) {
        modes[i].seats = max_int(1, modes[i].seats);
        modes[i].last_level = max_int(1, modes[i].last_level);
    }
    return modes;
}

static void fill_in_players(Player *players[PLAYER_KINDS])
{
    if (!players[PLAYER_IDLE])
        players[PLAYER_IDLE] = play_idly;
    if (!players[PLAYER_RANDOM])
        players[PLAYER_RANDOM] = play_at_random;
    if (!players[PLAYER_BOT])
        players[PLAYER_BOT] = players[PLAYER_RANDOM];
}

static bool has_own_gaps(const Game *game)
{
    bool has_players =
        game->players[PLAYER_BOT] && game->players[PLAYER_RANDOM] && game->players[PLAYER_IDLE];
    return !has_players || !game->color || !game->tagline[KOREAN] || !game->tagline[ENGLISH];
}

const Game *game_with_defaults(const Game *given)
{
    Game game = *given;
    if (!game.modes) {
        game.modes = &ONE_MODE;
        game.mode_count = 1;
    }
    game.modes = modes_with_defaults(game.modes, game.mode_count);
    game.rules = rules_with_defaults(game.rules);
    game.view = view_with_defaults(game.view);
    if (game.modes == given->modes && game.rules == given->rules && game.view == given->view
        && !has_own_gaps(given))
        return given;

    fill_in_players(game.players);
    if (!game.color)
        game.color = MINT;
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        if (!game.tagline[language])
            game.tagline[language] = game.name[language];
    return copy_of(&game, 1, sizeof(Game));
}

void game_draw_marquee(const Game *game, Ui *ui, Rect rect)
{
    if (game->view->draw_marquee) {
        game->view->draw_marquee(ui, rect);
        return;
    }
    Color colors[] = {game->color, SUN, ORANGE, 0};
    Rect letters = rect_inset(rect, 0, 0.08f * rect.height); /* with room for the tail of a g or a p */
    draw_title(&ui->draw, game->name[ui->language], letters, colors, ui->calm ? 0 : ui->seconds);
}

/* By default it is the game's name on a burst of light, among a few stars. */
void game_draw_mode_picture(const Game *game, int mode, Ui *ui, Rect rect)
{
    static const Point stars[] = {{0.1f, 0.2f}, {0.3f, 0.86f}, {0.72f, 0.13f}, {0.9f, 0.8f}}; /* as shares */
    if (game->view->draw_mode_picture) {
        game->view->draw_mode_picture(ui, rect, mode);
        return;
    }
    DrawList *list = &ui->draw;
    Point middle = rect_centre(rect);
    float reach = max_float(rect.width, rect.height);
    float turn = 0.4f * (float)mode; /* so that no two modes look quite alike */
    draw_box(list, rect, 0, (Paint){.fill = game->color, .low = color_darker(game->color, 0.3f)});
    draw_star(list, middle, 0.75f * reach, 12, 0.4f,
              (Paint){.fill = color_faded(WHITE, 0.3f), .angle = turn});
    draw_star(list, middle, 0.42f * reach, 12, 0.6f, (Paint){.fill = CREAM, .angle = turn});
    for (int i = 0; i < COUNT_OF(stars); i++) {
        Point at = {rect.x + stars[i].x * rect.width, rect.y + stars[i].y * rect.height};
        draw_star(list, at, 0.11f * rect.height, 5, 0.5f, (Paint){.fill = SUN, .angle = turn + (float)i});
    }
    float name_height = min_float(rect.width / 3, 0.7f * rect.height);
    game_draw_marquee(game, ui, rect_centred(rect, 0.9f * rect.width, name_height));
}

const char *game_about(const Game *game, Language language)
{
    if (game->about[language])
        return game->about[language];
    if (strcmp(game->tagline[language], game->name[language]) != 0) /* it has a tagline of its own */
        return game->tagline[language];
    return SAY(language, "직접 해 보면서 알아보세요!", "Try it and see!");
}

void game_draw_rules(const Game *game, int mode, Ui *ui, Rect *page)
{
    if (game->view->draw_mode_rules) {
        game->view->draw_mode_rules(ui, page, mode);
    } else if (game->view->draw_rules) {
        game->view->draw_rules(ui, page);
    } else {
        const char *about = game_about(game, ui->language);
        TextStyle style = {.size = 18, .align = ALIGN_LEFT};
        float height = paragraph_height(about, page->width, style);
        ui_paragraph(ui, about, cut_top(page, height, style.size), style);
    }
}

/* By default it is the game's last moment, in small. */
void game_draw_ending(const Game *game, void *view, const Scene *scene, Rect rect)
{
    if (game->view->draw_ending) {
        game->view->draw_ending(view, scene, rect);
        return;
    }
    DrawList *list = &scene->ui->draw;
    rect = rect_inset(rect, 2, 6); /* room for the frame */
    float scale = rect.height / ENDING_HEIGHT;
    Scene small = *scene;
    small.showing = SHOW_PREVIEW;
    small.speaker = NULL;
    small.area = rect_scaled(rect, 1 / scale);

    int widgets_before = scene->ui->widget_count;
    Lens lens = draw_clip(list, rect);
    draw_zoom(list, rect_centre(rect), scale);
    game->view->draw(view, &small, small.area);
    draw_restore(list, lens);
    scene->ui->widget_count = widgets_before; /* nothing in a picture can be pressed */
    draw_box(list, rect_inset(rect, -2, -2), 8, (Paint){.line = INK, .line_width = 4});
}

static void press_and_release(const Game *game, void *view, const Scene *scene, int button)
{
    game->view->button(view, scene, button, true);
    game->view->button(view, scene, button, false);
}

/* A swipe counts as soon as it is long enough, and the same finger can then go on to make another. */
void game_take_pointer(const Game *game, void *view, const Scene *scene, Swipe *swipe, Pointer pointer)
{
    if (game->view->pointer) {
        game->view->pointer(view, scene, pointer);
        return;
    }
    if (pointer.phase == POINTER_DOWN)
        *swipe = (Swipe){.is_down = true, .finger = pointer.finger, .from = pointer.at};
    if (!swipe->is_down || pointer.finger != swipe->finger)
        return;

    float right = pointer.at.x - swipe->from.x, down = pointer.at.y - swipe->from.y;
    if (pointer.phase != POINTER_CANCEL && hypotf(right, down) >= SWIPE_LENGTH) {
        press_and_release(game, view, scene, BUTTON_UP + (int)direction_of(right, down));
        swipe->from = pointer.at;
        swipe->has_moved = true;
    }
    if (pointer.phase == POINTER_UP && !swipe->has_moved)
        press_and_release(game, view, scene, BUTTON_CONFIRM);
    if (pointer.phase == POINTER_UP || pointer.phase == POINTER_CANCEL)
        swipe->is_down = false;
}
