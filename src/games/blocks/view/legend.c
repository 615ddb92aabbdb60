/* Which key does what, and how that is told before play and in a pause. */
#include "games/blocks/view/view.h"

#include "base/memory.h"

#include <stdio.h>

/* In the order of the buttons in view.h. */
const Control BLOCKS_CONTROLS[] = {
    {.id = "blocks.turn", .name = {"돌리기", "Turn"}, .keys = {"KeyX"}, .pad = PAD_A},
    {.id = "blocks.turn-back", .name = {"거꾸로 돌리기", "Turn back"}, .keys = {"KeyZ"}, .pad = PAD_B},
    {.id = "blocks.drop", .name = {"떨어뜨리기", "Hard drop"}, .keys = {"Space"}, .pad = PAD_UP},
    {.id = "blocks.hold", .name = {"맡기기", "Hold"}, .keys = {"KeyC", "ShiftLeft"}, .pad = PAD_L},
    {.id = "blocks.restart", .name = {"처음부터", "Restart"}, .keys = {"KeyR"}},
    {.id = "blocks.left-turn", .name = {"1P: 돌리기", "1P: turn"}, .keys = {"KeyW"}},
    {.id = "blocks.left-down", .name = {"1P: 아래", "1P: down"}, .keys = {"KeyS"}},
    {.id = "blocks.left-left", .name = {"1P: 왼쪽", "1P: left"}, .keys = {"KeyA"}},
    {.id = "blocks.left-right", .name = {"1P: 오른쪽", "1P: right"}, .keys = {"KeyD"}},
    {.id = "blocks.right-drop", .name = {"2P: 떨구기", "2P: drop"}, .keys = {"Enter"}},
    {.id = "blocks.right-hold",
     .name = {"2P: 맡기기", "2P: hold"},
     .keys = {"Slash", "ShiftRight"},
     .pad = PAD_R},
    {.id = "blocks.right-back", .name = {"2P: 거꾸로", "2P: back"}, .keys = {"Period"}},
    {.id = "blocks.right-half", .name = {"2P: 반 바퀴", "2P: half turn"}, .keys = {"Comma"}},
    {.id = "blocks.half-turn", .name = {"반 바퀴 돌리기", "Half turn"}, .keys = {"KeyV"}, .pad = PAD_X},
    {.id = "blocks.undo", .name = {"되돌리기", "Undo"}, .keys = {"KeyU", "Backspace"}, .pad = PAD_ZL},
    {.id = "blocks.redo", .name = {"다시 놓기", "Redo"}, .keys = {"KeyY"}, .pad = PAD_ZR},
    {.id = "blocks.gravity", .name = {"중력 켜고 끄기", "Gravity"}, .keys = {"KeyG"}, .pad = PAD_Y},
};

/* With Pause, practice's are as many as a legend has rows. */
const Hint BLOCKS_HINTS[] = {
    {.button = BUTTON_UP, .meaning = {"조각 움직이기", "Steer the piece"}},
    {.button = BUTTON_DOWN, .meaning = {"소프트 드롭", "Soft drop"}, .modes = IN_MODERN},
    {.button = BUTTON_DOWN, .meaning = {"한 칸 아래로", "Down a row"}, .modes = IN_CLASSIC},
    {.button = BUTTON_DROP, .meaning = {"떨어뜨리기", "Hard drop"}},
    {.button = BUTTON_TURN, .meaning = {"돌리기", "Turn"}},
    {.button = BUTTON_TURN_BACK, .meaning = {"거꾸로 돌리기", "Turn back"}, .modes = IN_MODERN},
    {.button = BUTTON_HALF_TURN, .meaning = {"반 바퀴 돌리기", "Half turn"}, .modes = IN_MODERN},
    {.button = BUTTON_HOLD, .meaning = {"맡기기", "Hold"}, .modes = IN_MODERN},
    {.button = BUTTON_UNDO, .meaning = {"되돌리기", "Undo"}, .modes = IN_PRACTICE},
    {.button = BUTTON_REDO, .meaning = {"다시 놓기", "Redo"}, .modes = IN_PRACTICE},
    {.button = BUTTON_GRAVITY, .meaning = {"중력 켜고 끄기", "Gravity on, off"}, .modes = IN_PRACTICE},
    {.button = BUTTON_RESTART, .meaning = {"처음부터", "Restart"}},
    {.gesture = {"끌기", "Drag"}, .meaning = {"옮기기", "Move"}},
    {.gesture = {"톡", "Tap"}, .meaning = {"돌리기", "Turn"}},
    {.gesture = {"아래로 끌기", "Pull down"}, .meaning = {"소프트 드롭", "Soft drop"}},
    {.gesture = {"아래로 휙", "Flick down"}, .meaning = {"떨어뜨리기", "Hard drop"}},
    {.gesture = {"위로 휙", "Flick up"}, .meaning = {"맡기기", "Hold"}, .modes = IN_MODERN},
    {.gesture = {"180", "180"}, .meaning = {"반 바퀴", "Half turn"}, .modes = IN_MODERN},
};

enum { NO_BUTTON = -1 };

/* For each line, the one or two buttons of each seat. */
static const struct {
    Phrase meaning;
    int buttons[MOST_BLOCKS_SIDES][2];
} SHARED_KEYBOARD[] = {
    {.meaning = {"옮기기", "Move"},
     .buttons = {{BUTTON_1P_LEFT, BUTTON_1P_RIGHT}, {BUTTON_LEFT, BUTTON_RIGHT}}},
    {.meaning = {"돌리기", "Turn"},
     .buttons = {{BUTTON_1P_UP, BUTTON_TURN_BACK}, {BUTTON_UP, BUTTON_2P_TURN_BACK}}},
    {.meaning = {"반 바퀴", "Half turn"},
     .buttons = {{BUTTON_HALF_TURN, NO_BUTTON}, {BUTTON_2P_HALF_TURN, NO_BUTTON}}},
    {.meaning = {"소프트 드롭", "Soft drop"},
     .buttons = {{BUTTON_1P_DOWN, NO_BUTTON}, {BUTTON_DOWN, NO_BUTTON}}},
    {.meaning = {"떨어뜨리기", "Hard drop"},
     .buttons = {{BUTTON_DROP, NO_BUTTON}, {BUTTON_2P_DROP, NO_BUTTON}}},
    {.meaning = {"맡기기", "Hold"}, .buttons = {{BUTTON_HOLD, NO_BUTTON}, {BUTTON_2P_HOLD, NO_BUTTON}}},
    {.meaning = {"처음부터", "Restart"},
     .buttons = {{BUTTON_RESTART, NO_BUTTON}, {BUTTON_RESTART, NO_BUTTON}}},
};

Legend blocks_legend(const Scene *scene, int seat)
{
    const Legend *usual = scene->legend;
    if (blocks_people(scene->state) == 1)
        return *usual;
    Legend legend = {.count = COUNT_OF(SHARED_KEYBOARD)};
    for (int i = 0; i < legend.count; i++) {
        int first = SHARED_KEYBOARD[i].buttons[seat][0];
        int second = SHARED_KEYBOARD[i].buttons[seat][1];
        if (second == NO_BUTTON)
            snprintf(legend.rows[i].how, sizeof legend.rows[i].how, "%s", usual->keys[first]);
        else
            snprintf(legend.rows[i].how, sizeof legend.rows[i].how, "%s  %s", usual->keys[first],
                     usual->keys[second]);
        legend.rows[i].what = SHARED_KEYBOARD[i].meaning[scene->ui->language];
    }
    return legend;
}
