/* The moves of an outside bot. Each is a line that a player could type, and does what typing it would do.
 * The rules refuse a command only for reasons that the player has been told, so the list gives nothing away.
 */
#include "games/castle/moves.h"

#include "base/numbers.h"
#include "games/castle/view/prose/names.h"

enum {
    COMMAND_TICKS = 40,         /* as long as a room stays on the page in a typed line of commands */
    LARGEST_LISTED_AMOUNT = 20, /* of food. Past that there is only "all" */
};

/* The answer to the crow's "Name?" */
static const char BOT_NAME[] = "Bot";

static void offer(const Castle *castle, BotMoves *moves, const char *words, Action action)
{
    if (castle_refusal(castle, action) == ALLOWED)
        add_bot_move(moves, words, action, COMMAND_TICKS);
}

static void list_ways(const Castle *castle, BotMoves *moves, const char *verb, CastleAction kind)
{
    for (int way = 0; way < WAYS; way++) {
        Label words = text_format("%s %s", verb, WAY_NAMES[way][ENGLISH]);
        offer(castle, moves, words.text, (Action){.kind = (int)kind, .a = way});
    }
}

/* Only a room that has been seen has a name to type. */
static void list_journeys(const Castle *castle, BotMoves *moves)
{
    for (int room = FIRST_ROOM; room < ROOMS; room++) {
        if (!castle->rooms[room].seen)
            continue;
        Label words = text_format("go to %s", castle_room_label(castle, room).text);
        offer(castle, moves, words.text, (Action){.kind = CASTLE_TRAVEL, .a = room});
    }
}

/* Either one picks up all that is here. */
static void list_finds(const Castle *castle, BotMoves *moves)
{
    if (room_here(castle)->treasure)
        offer(castle, moves, "take gold", (Action){.kind = CASTLE_PICK_UP});
    if (room_here(castle)->key)
        offer(castle, moves, "take key", (Action){.kind = CASTLE_PICK_UP});
}

static void list_purchases(const Castle *castle, BotMoves *moves)
{
    for (int item = TORCH; item <= ARMOUR; item++) {
        Label words = text_format("buy %s", ITEM_WORDS[item].name[ENGLISH]);
        if (item != FOOD)
            offer(castle, moves, words.text, (Action){.kind = CASTLE_BUY, .a = item, .b = 1});
    }
    int most = food_affordable(castle);
    for (int amount = 1; amount <= min_int(most, LARGEST_LISTED_AMOUNT); amount++) {
        Label words = text_format("buy %d food", amount);
        offer(castle, moves, words.text, (Action){.kind = CASTLE_BUY, .a = FOOD, .b = amount});
    }
    offer(castle, moves, "buy all food", (Action){.kind = CASTLE_BUY, .a = FOOD, .b = most});
}

static void list_meals(const Castle *castle, BotMoves *moves)
{
    int most = castle->owned[FOOD];
    for (int amount = 1; amount <= min_int(most, LARGEST_LISTED_AMOUNT); amount++)
        offer(castle, moves, text_format("eat %d", amount).text, (Action){.kind = CASTLE_EAT, .a = amount});
    offer(castle, moves, "eat all", (Action){.kind = CASTLE_EAT, .a = most});
}

static void list_fights(const Castle *castle, BotMoves *moves)
{
    if (has_both_weapons(castle)) {
        offer(castle, moves, "fight with axe", (Action){.kind = CASTLE_FIGHT, .a = AXE});
        offer(castle, moves, "fight with sword", (Action){.kind = CASTLE_FIGHT, .a = SWORD});
    } else {
        offer(castle, moves, "fight", (Action){.kind = CASTLE_FIGHT, .a = ANY_WEAPON});
    }
}

/* There is no need to offer "quit": hunger ends every game. */
static void list_moves(const void *state, int seat, BotMoves *moves)
{
    const Castle *castle = state;
    if (seat != 0)
        return;
    offer(castle, moves, BOT_NAME, (Action){.kind = CASTLE_BEGIN});
    list_ways(castle, moves, "go", CASTLE_GO);
    list_journeys(castle, moves);
    list_finds(castle, moves);
    list_purchases(castle, moves);
    list_meals(castle, moves);
    list_fights(castle, moves);
    list_ways(castle, moves, "run", CASTLE_RUN);
    offer(castle, moves, "use amulet", (Action){.kind = CASTLE_AMULET});
}

/* A name goes to the rules a letter at a time, as a typed one does. */
static bool carry_out(Mind *mind, const void *state, const BotMove *move, int age, Actions *actions)
{
    (void)mind;
    (void)state;
    (void)age;
    if (move->action.kind == CASTLE_BEGIN)
        for (const char *letter = BOT_NAME; *letter; letter++)
            add_action(actions, (Action){.kind = CASTLE_SPELL, .b = *letter});
    add_action(actions, move->action);
    return true;
}

const BotPlay CASTLE_BOT_PLAY = {
    .list_moves = list_moves,
    .tell_state = castle_tell_state,
    .carry_out = carry_out,
};
