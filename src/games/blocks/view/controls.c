/* From keys and pads to presses and releases: in the order made, and with none lost on the way to the rules.
 */
#include "games/blocks/view/view.h"

#include <string.h>

enum {
    MOST_OWN_ACTIONS = MOST_ACTIONS / 2, /* in a tick: a bot needs room too */
    TAPPING = MOST_GRIPS - 1,            /* the holder of a key that is let go at once */
};

/* ---- Sending ---- */

/* If the next tick is full, as when a terminal hands over all that was typed ahead, it waits for a later one.
 */
static void send_action(BlocksView *view, const Scene *scene, Action action)
{
    if (view->late_count == 0 && scene->actions->count < MOST_OWN_ACTIONS)
        add_action(scene->actions, action);
    else if (view->late_count < MOST_LATE_ACTIONS)
        view->late_actions[view->late_count++] = action;
    else if (action.kind == BLOCKS_RELEASE) /* even in a flood, the last key must not stay down */
        view->late_actions[MOST_LATE_ACTIONS - 1] = action;
}

void blocks_send_late_actions(BlocksView *view, const Scene *scene)
{
    int sent = 0;
    while (sent < view->late_count && scene->actions->count < MOST_OWN_ACTIONS)
        add_action(scene->actions, view->late_actions[sent++]);
    view->late_count -= sent;
    memmove(view->late_actions, view->late_actions + sent, (size_t)view->late_count * sizeof(Action));
}

static void send_key(BlocksView *view, const Scene *scene, int seat, int key, BlocksAction kind)
{
    send_action(view, scene, (Action){.seat = seat, .kind = (int)kind, .a = key});
}

/* ---- What is held ---- */

static bool is_held(const BlocksView *view, int seat, int key)
{
    for (int i = 0; i < view->grip_count; i++)
        if (view->grips[i].seat == seat && view->grips[i].key == key)
            return true;
    return false;
}

/* The key stays down if something else holds it too. */
void blocks_release(BlocksView *view, const Scene *scene, int holder)
{
    for (int i = 0; i < view->grip_count; i++) {
        Grip grip = view->grips[i];
        if (grip.holder != holder)
            continue;
        view->grip_count--;
        memmove(&view->grips[i], &view->grips[i + 1], (size_t)(view->grip_count - i) * sizeof grip);
        if (!is_held(view, grip.seat, grip.key))
            send_key(view, scene, grip.seat, grip.key, BLOCKS_RELEASE);
        return;
    }
}

/* The rules ignore a press of a key that is down. So that rolling from Up on to X turns twice, such a key is
 * let go first. */
static void press_key(BlocksView *view, const Scene *scene, Grip grip)
{
    blocks_release(view, scene, grip.holder);
    if (is_held(view, grip.seat, grip.key))
        send_key(view, scene, grip.seat, grip.key, BLOCKS_RELEASE);
    send_key(view, scene, grip.seat, grip.key, BLOCKS_PRESS);
    view->grips[view->grip_count++] = grip;
}

/* Rules that have no half turn get two quarter turns for it, but classic just one. */
void blocks_grip(BlocksView *view, const Scene *scene, Grip grip)
{
    const Blocks *game = scene->state;
    if (grip.key == PLAY_HALF_TURN && !blocks_has_half_turn(game)) {
        grip.key = PLAY_TURN;
        if (game->mode != CLASSIC)
            press_key(view, scene, grip);
    }
    press_key(view, scene, grip);
}

void blocks_tap(BlocksView *view, const Scene *scene, int seat, int key)
{
    blocks_grip(view, scene, (Grip){.holder = TAPPING, .seat = seat, .key = key});
    blocks_release(view, scene, TAPPING);
}

/* ---- Buttons ---- */

static int key_of(const Scene *scene, int button)
{
    switch (button) {
    case BUTTON_LEFT:
    case BUTTON_1P_LEFT: return PLAY_LEFT;
    case BUTTON_RIGHT:
    case BUTTON_1P_RIGHT: return PLAY_RIGHT;
    case BUTTON_DOWN:
    case BUTTON_1P_DOWN: return PLAY_SOFT;
    case BUTTON_UP:
    case BUTTON_1P_UP:
    case BUTTON_TURN: return PLAY_TURN;
    case BUTTON_TURN_BACK:
    case BUTTON_2P_TURN_BACK: return PLAY_TURN_BACK;
    case BUTTON_HALF_TURN:
    case BUTTON_2P_HALF_TURN: return PLAY_HALF_TURN;
    case BUTTON_DROP:
    case BUTTON_2P_DROP: return PLAY_HARD;
    case BUTTON_HOLD:
    case BUTTON_2P_HOLD: return PLAY_HOLD;
    case BUTTON_GRAVITY: /* outside practice, its button on a pad turns back */
        return scene->ui->device == DEVICE_PAD ? PLAY_TURN_BACK : NO_PLAY_KEY;
    default: return NO_PLAY_KEY;
    }
}

/* With two players, the arrows' side of the keyboard is Player 2's, and so is a pad. */
static int seat_of(const Scene *scene, int button)
{
    bool is_arrow = button <= BUTTON_RIGHT;
    bool is_beside_arrows = button >= BUTTON_2P_DROP && button <= BUTTON_2P_HALF_TURN;
    bool is_second_players = is_arrow || is_beside_arrows || scene->ui->device == DEVICE_PAD;
    if (blocks_people(scene->state) == 2 && is_second_players)
        return 1;
    return 0;
}

/* Start may have been pressed too lately for the rules to have heard of it. */
static bool waits_for_start(const Scene *scene)
{
    const Blocks *game = scene->state;
    for (int i = 0; i < scene->actions->count; i++)
        if (scene->actions->list[i].kind == BLOCKS_START)
            return false;
    return game->phase == BLOCKS_WAITING;
}

static void use_tool(BlocksView *view, const Scene *scene, int button)
{
    const Blocks *game = scene->state;
    if (button == BUTTON_UNDO)
        send_action(view, scene, (Action){.kind = BLOCKS_UNDO});
    else if (button == BUTTON_REDO)
        send_action(view, scene, (Action){.kind = BLOCKS_REDO});
    else if (game->phase == BLOCKS_PLAYING)
        send_action(view, scene, (Action){.kind = BLOCKS_SWITCH_GRAVITY});
    else
        view->switches_gravity_at_go = !view->switches_gravity_at_go;
}

void blocks_press(void *self, const Scene *scene, int button, bool down)
{
    BlocksView *view = self;
    const Blocks *game = scene->state;
    int key = key_of(scene, button);
    bool confirms = button == BUTTON_CONFIRM || button == BUTTON_TURN || key == PLAY_HARD;
    if (!down)
        blocks_release(view, scene, button);
    else if (confirms && waits_for_start(scene))
        add_action(scene->actions, (Action){.kind = BLOCKS_START});
    else if (button >= BUTTON_UNDO && game->mode == PRACTICE)
        use_tool(view, scene, button);
    else if (key != NO_PLAY_KEY)
        blocks_grip(view, scene, (Grip){.holder = button, .seat = seat_of(scene, button), .key = key});
}

/* ---- A pause, a resumed game, and Go ---- */

void blocks_let_go(BlocksView *view, const Scene *scene)
{
    for (int i = 0; i < MOST_FINGERS; i++)
        view->fingers[i].is_down = false;
    while (view->grip_count > 0)
        blocks_release(view, scene, view->grips[0].holder);
}

/* As far as the rules know. Classic's keypad holds one of three keys, and all three are let go to be sure. */
static bool may_be_down(const Blocks *game, int seat, int key)
{
    if (game->mode == CLASSIC)
        return game->keypad.held != NO_KEY && (is_shift_key(key) || key == PLAY_SOFT);
    return key_is_down(&game->sides[seat].keys, (PlayKey)key);
}

/* The game may have been saved with a key down. */
void blocks_let_go_of_saved_keys(BlocksView *view, const Scene *scene)
{
    const Blocks *game = scene->state;
    for (int seat = 0; seat < blocks_people(game); seat++)
        for (int key = 0; key < PLAY_KEYS; key++)
            if (may_be_down(game, seat, key))
                send_key(view, scene, seat, key, BLOCKS_RELEASE);
}

/* A direction that has been held long enough to repeat is already acting. Pressing it again would only make
 * it wait out the delay a second time. */
static bool is_repeating(const Blocks *game, Grip grip)
{
    const Side *side = &game->sides[grip.seat];
    return game->mode != CLASSIC && is_shift_key(grip.key)
           && side->keys.direction_ticks >= side->handling.das;
}

static void press_again(BlocksView *view, const Scene *scene, Grip grip)
{
    send_key(view, scene, grip.seat, grip.key, BLOCKS_RELEASE);
    send_key(view, scene, grip.seat, grip.key, BLOCKS_PRESS);
}

/* The rules do nothing with a press during Ready, so whatever is still held at Go is pressed again. Hold
 * comes first, or it would put away the piece that the rest had moved. Hard drop is left out: its key is also
 * Start, and would throw the first piece away. */
void blocks_press_held_keys(BlocksView *view, const Scene *scene)
{
    if (view->switches_gravity_at_go)
        send_action(view, scene, (Action){.kind = BLOCKS_SWITCH_GRAVITY});
    view->switches_gravity_at_go = false;
    for (int i = 0; i < view->grip_count; i++)
        if (view->grips[i].key == PLAY_HOLD)
            press_again(view, scene, view->grips[i]);
    for (int i = 0; i < view->grip_count; i++) {
        Grip grip = view->grips[i];
        if (grip.key != PLAY_HOLD && grip.key != PLAY_HARD && !is_repeating(scene->state, grip))
            press_again(view, scene, grip);
    }
}
