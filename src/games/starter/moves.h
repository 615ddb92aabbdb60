/* 파이썬 같은 다른 언어로 쓴 봇도 이 게임을 할 수 있게 합니다. 처음에는 읽지 않아도 됩니다.
 * 옆의 .c 파일이 #include로 이 글을 제 끝 쪽에 끼워 넣으므로, 거기 있는 Snake를 그대로 쓸 수 있습니다.
 * This lets a bot in another language, such as Python, play the game. You can skip it at first.
 * The .c file beside it pastes this text in near its end, with #include, so Snake is known here. */
#pragma once

#include "games/bot_play.h"

/* 봇이 고를 수 있는 수. 수마다 이름, 보낼 액션, 다음에 물을 때까지의 틱이 있습니다.
 * The moves that a bot picks from. Each has a name, the action to send, and the ticks until it is next asked.
 */
static void list_moves(const void *state, int seat, BotMoves *moves)
{
    (void)state;
    (void)seat;
    add_bot_move(moves, "up", (Action){.kind = UP}, STEP_TICKS);
    add_bot_move(moves, "down", (Action){.kind = DOWN}, STEP_TICKS);
    add_bot_move(moves, "left", (Action){.kind = LEFT}, STEP_TICKS);
    add_bot_move(moves, "right", (Action){.kind = RIGHT}, STEP_TICKS);
}

/* {"x": 3, "y": 7}을 씁니다. / Writes {"x": 3, "y": 7}. */
static void tell_cell(JsonWriter *json, const char *name, Cell cell)
{
    json_open_object(json, name);
    json_put_number(json, "x", cell.x);
    json_put_number(json, "y", cell.y);
    json_close_object(json);
}

/* 플레이어에게 보이는 것만 JSON으로 알려 줍니다. 주사위(rng)를 알려 주면 다음 사과의 자리가 들통납니다.
 * Tells what a player sees, as JSON, and no more. The dice would give the next apple away. */
static void tell_state(const void *state, int seat, JsonWriter *json)
{
    (void)seat;
    const Snake *snake = state;
    json_put_number(json, "columns", COLUMNS);
    json_put_number(json, "rows", ROWS);
    json_put_number(json, "score", snake->score);
    tell_cell(json, "apple", snake->apple);
    tell_cell(json, "heading", STEPS[snake->direction]);
    json_open_array(json, "body");
    for (int i = 0; i < snake->length; i++)
        tell_cell(json, NULL, snake->body[i]);
    json_close_array(json);
}

static const BotPlay BOT_PLAY = {.list_moves = list_moves, .tell_state = tell_state};
