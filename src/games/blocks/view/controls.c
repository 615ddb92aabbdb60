/* From keys and pads to presses and releases, and what becomes of those that are held at a pause or at Go. */
#include "games/blocks/view/view.h"

#include <string.h>

void blocks_send_key(const Scene *scene, int seat, int key, bool down)
{
    add_action(scene->actions,
               (Action){.seat = seat, .kind = down ? BLOCKS_PRESS : BLOCKS_RELEASE, .a = key});
}

static int key_of(int button)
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
    case BUTTON_DROP:
    case BUTTON_2P_DROP: return PLAY_HARD;
    case BUTTON_HOLD:
    case BUTTON_2P_HOLD: return PLAY_HOLD;
    default: return NO_PLAY_KEY;
    }
}

/* With two players, the arrows' side of the keyboard is Player 2's, and so is a pad. */
static int seat_of(const Scene *scene, int button)
{
    bool is_arrow = button <= BUTTON_RIGHT;
    bool is_second_players = is_arrow || button >= BUTTON_2P_DROP || scene->ui->device == DEVICE_PAD;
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

void blocks_press(void *self, const Scene *scene, int button, bool down)
{
    BlocksView *view = self;
    int key = key_of(button);
    bool confirms = button == BUTTON_CONFIRM || button == BUTTON_TURN || key == PLAY_HARD;
    if (down && confirms && waits_for_start(scene)) {
        add_action(scene->actions, (Action){.kind = BLOCKS_START});
    } else if (key != NO_PLAY_KEY) {
        int seat = seat_of(scene, button);
        view->is_held[seat][key] = down;
        blocks_send_key(scene, seat, key, down);
    }
}

/* As far as the rules know. Classic's keypad holds one of three keys, and all three are let go to be sure. */
static bool may_be_down(const Blocks *game, int seat, int key)
{
    if (game->mode == CLASSIC)
        return game->keypad.held != NO_KEY && (is_shift_key(key) || key == PLAY_SOFT);
    return key_is_down(&game->sides[seat].keys, (PlayKey)key);
}

/* During a pause, and as a view starts: the game may have been saved with a key down. */
void blocks_let_go(BlocksView *view, const Scene *scene)
{
    const Blocks *game = scene->state;
    for (int i = 0; i < MOST_FINGERS; i++)
        view->fingers[i].is_down = false;
    memset(view->is_held, 0, sizeof view->is_held);
    scene->actions->count = 0;
    for (int seat = 0; seat < blocks_people(game); seat++)
        for (int key = 0; key < PLAY_KEYS; key++)
            if (may_be_down(game, seat, key))
                blocks_send_key(scene, seat, key, false);
}

/* Fingers always play the first seat. */
static bool is_held(const BlocksView *view, int seat, int key)
{
    if (seat == 0)
        for (int i = 0; i < MOST_FINGERS; i++)
            if (view->fingers[i].is_down && view->fingers[i].key == key)
                return true;
    return view->is_held[seat][key];
}

/* A direction that has been held long enough to repeat is already acting. Pressing it again would only make
 * it wait out the delay a second time. */
static bool is_repeating(const Blocks *game, int seat, int key)
{
    const Side *side = &game->sides[seat];
    return game->mode != CLASSIC && is_shift_key(key) && side->keys.direction_ticks >= side->handling.das;
}

/* The rules do nothing with a press during Ready, so whatever is still held at Go is pressed again. Hard drop
 * is not: its key is also Start, and would throw the first piece away. */
void blocks_press_held_keys(const BlocksView *view, const Scene *scene)
{
    const Blocks *game = scene->state;
    for (int seat = 0; seat < blocks_people(game); seat++) {
        for (int key = 0; key < PLAY_KEYS; key++) {
            if (key == PLAY_HARD || !is_held(view, seat, key) || is_repeating(game, seat, key))
                continue;
            blocks_send_key(scene, seat, key, false);
            blocks_send_key(scene, seat, key, true);
        }
    }
}
