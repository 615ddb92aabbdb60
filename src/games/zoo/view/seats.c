/* Sharing the screen and the keys between the two boards of a versus game. */
#include "games/zoo/view/view.h"

#include <stdio.h>

enum { WIDE_ENOUGH_FOR_TWO = 660, GAP_BETWEEN_BOARDS = 6 };

/* The button that each of two players has for each meaning. Player 1 sits on the left, by W, A, S and D. */
static const int HANDS[VERSUS_BOARDS][BUTTON_CONFIRM + 1] = {
    {[BUTTON_UP] = BUTTON_1P_UP,
     [BUTTON_DOWN] = BUTTON_BINOCULARS,
     [BUTTON_LEFT] = BUTTON_1P_LEFT,
     [BUTTON_RIGHT] = BUTTON_1P_RIGHT,
     [BUTTON_CONFIRM] = BUTTON_1P_PICK},
    {[BUTTON_UP] = BUTTON_UP,
     [BUTTON_DOWN] = BUTTON_DOWN,
     [BUTTON_LEFT] = BUTTON_LEFT,
     [BUTTON_RIGHT] = BUTTON_RIGHT,
     [BUTTON_CONFIRM] = BUTTON_CONFIRM},
};

bool zoo_is_shared(const Scene *whole)
{
    const Zoo *boards = whole->state;
    return boards->rival == SECOND_PLAYER;
}

/* With too little room, a rival's board shrinks to a glimpse on the player's panel. */
int zoo_boards_shown(const Scene *whole)
{
    Rect area = whole->area;
    bool has_room =
        area.width >= WIDE_ENOUGH_FOR_TWO && area.width > area.height && area.height >= ZOO_HEIGHT_FOR_TWO;
    if (zoo_is_shared(whole) || has_room)
        return zoo_board_count(whole->state);
    return 1;
}

/* One above the other on an upright screen, and else side by side. */
static Rect half_of(Rect area, int seat)
{
    if (area.height > area.width)
        return rect_part(area, 1, VERSUS_BOARDS, seat, GAP_BETWEEN_BOARDS);
    return rect_part(area, VERSUS_BOARDS, 1, seat, GAP_BETWEEN_BOARDS);
}

Scene zoo_scene_of(const Scene *whole, int seat)
{
    const Zoo *boards = whole->state;
    Scene scene = *whole;
    scene.state = &boards[seat];
    scene.is_split = zoo_boards_shown(whole) == VERSUS_BOARDS;
    if (scene.is_split)
        scene.area = half_of(whole->area, seat);
    if (seat == 1 && !zoo_is_shared(whole)) { /* a rival who is not here is seen and not heard */
        scene.speaker = NULL;
        scene.showing = SHOW_PREVIEW;
    }
    return scene;
}

/* Each of two players is told of their own keys alone. */
Legend zoo_legend_of(const Scene *whole, int seat)
{
    const Legend *usual = whole->legend;
    Language language = whole->ui->language;
    if (!usual)
        return (Legend){0};
    if (!zoo_is_shared(whole) || whole->ui->device == DEVICE_TOUCH)
        return *usual;

    enum { MOVE_ROW, PICK_ROW, ROWS };
    const int *hand = HANDS[seat];
    Legend legend = {0};
    if (usual->count > 0)
        legend.count = ROWS;
    legend.rows[MOVE_ROW].what = SAY(language, "움직이기", "Move");
    snprintf(legend.rows[MOVE_ROW].how, sizeof legend.rows[MOVE_ROW].how, "%.15s %.15s %.15s %.15s",
             usual->keys[hand[BUTTON_UP]], usual->keys[hand[BUTTON_LEFT]], usual->keys[hand[BUTTON_DOWN]],
             usual->keys[hand[BUTTON_RIGHT]]);
    legend.rows[PICK_ROW].what = SAY(language, "집기", "Pick up");
    snprintf(legend.rows[PICK_ROW].how, sizeof legend.rows[PICK_ROW].how, "%.15s",
             usual->keys[hand[BUTTON_CONFIRM]]);
    return legend;
}

/* When two play, the usual buttons are Player 2's, and Zoo's own are Player 1's. */
int zoo_seat_of_button(const Scene *whole, int button)
{
    if (zoo_is_shared(whole) && button < BUTTON_OWN)
        return 1;
    return 0;
}

int zoo_meaning_of_button(const Scene *whole, int button)
{
    if (!zoo_is_shared(whole))
        return button;
    for (int meaning = BUTTON_UP; meaning <= BUTTON_CONFIRM; meaning++)
        if (HANDS[0][meaning] == button)
            return meaning;
    return button;
}
