/* The few tiles on a newcomer's start card. A hand shows the move, and they can try it with no clock. */
#include "games/zoo/view/view.h"

#include "media/motion.h"

static const float APPLAUSE_TIME = 1.6f; /* seconds after a try has worked, until the hand comes back */

/* They stand for the top left corner of a board. */
const int PRACTICE_FACES[PRACTICE_ROWS][PRACTICE_COLUMNS] = {
    {FACE_FROG, FACE_PUPPY, FACE_PUPPY, FACE_SQUIRREL, FACE_RABBIT},
    {FACE_CUB, FACE_KNIGHT, FACE_FLY, FACE_PUPPY, FACE_FROG},
};

ZooMove zoo_practice_move(void)
{
    Cells line = only_cell(cell_at(0, 1)) | only_cell(cell_at(0, 2)) | only_cell(cell_at(0, 3));
    return (ZooMove){.from = cell_at(1, 3), .to = cell_at(0, 3), .line = line};
}

bool zoo_practice_applauds(const Practice *practice, float now)
{
    return practice->has_worked && now < practice->since;
}

/* The whole board of which they are the corner. */
static Rect board_of(const Practice *practice)
{
    float side = practice->place.height / PRACTICE_ROWS * GRID_SIDE;
    return (Rect){practice->place.x, practice->place.y, side, side};
}

/* In the board's units. All but the three are pale. */
static void draw_faces(DrawList *list, float carry, bool is_caught)
{
    ZooMove move = zoo_practice_move();
    draw_box(list, (Rect){-4, -4, PRACTICE_COLUMNS * CELL_SIZE + 8, PRACTICE_ROWS * CELL_SIZE + 8}, 12,
             (Paint){.fill = ZOO_LAWN, .line = INK, .line_width = 3});
    for (int row = 0; row < PRACTICE_ROWS; row++) {
        for (int column = 0; column < PRACTICE_COLUMNS; column++) {
            int cell = cell_at(row, column);
            int face = PRACTICE_FACES[row][column];
            Point shift = zoo_carried_by(move, cell, carry);
            Rect rect = rect_moved(rect_inset(zoo_cell_rect(cell), 3, 3), shift.x, shift.y);
            if (face == FACE_PUPPY)
                zoo_draw_plain_face(list, face, is_caught ? MOOD_CAUGHT : MOOD_CALM, rect);
            else
                zoo_draw_face(list, face, MOOD_CALM, rect, 0, color_faded(ZOO_LAWN, 0.4f));
        }
    }
}

/* `room` is in the units of the lens, which may be zoomed; a pointer's place is in the screen's. */
void zoo_draw_practice(Practice *practice, const Scene *scene, Rect room, float now)
{
    enum { LARGEST_CELL = 52, RIM = 5 };
    Ui *ui = scene->ui;
    room = rect_inset(room, RIM, RIM);
    float cell =
        min_float(LARGEST_CELL, min_float(room.height / PRACTICE_ROWS, room.width / PRACTICE_COLUMNS));
    Rect place = rect_centred(room, PRACTICE_COLUMNS * cell, PRACTICE_ROWS * cell);
    Rect board = {place.x, place.y, GRID_SIDE * cell, GRID_SIDE * cell};
    practice->place = draw_place(&ui->draw, place);

    bool applauds = zoo_practice_applauds(practice, now);
    float seconds = practice->is_pressed ? COACH_STILL : now - practice->since;
    float carry = applauds ? 1 : coach_carry(ui, seconds);
    Lens lens = zoo_enter_board(&ui->draw, board);
    draw_faces(&ui->draw, carry, carry == 1);
    draw_restore(&ui->draw, lens);

    CoachMove move = zoo_coach_move(scene, zoo_practice_move(), board);
    if (!applauds)
        coach_draw_move(ui, &move, seconds);
}

/* A press on one of the two and then, by a drag or a second press, the other. */
void zoo_point_at_practice(ZooView *view, const Scene *scene, Pointer pointer)
{
    Practice *practice = &view->practice;
    float now = zoo_seconds(view);
    CoachMove move = zoo_coach_move(scene, zoo_practice_move(), board_of(practice));
    bool is_on_from = rect_contains(move.from, pointer.at);
    bool is_on_to = rect_contains(move.to, pointer.at);
    bool is_on_other = practice->began_on_from ? is_on_to : is_on_from;
    if (zoo_practice_applauds(practice, now))
        return;
    if (practice->is_pressed && is_on_other && (pointer.phase == POINTER_DOWN || practice->is_dragging)) {
        *practice = (Practice){.place = practice->place, .has_worked = true, .since = now + APPLAUSE_TIME};
        play_sound(scene->speaker, "zoo-catch", 0);
    } else if (pointer.phase == POINTER_DOWN) {
        practice->is_pressed = is_on_from || is_on_to;
        practice->began_on_from = is_on_from;
        practice->is_dragging = true;
        if (practice->is_pressed)
            play_sound(scene->speaker, "zoo-pick", 0);
    } else if (pointer.phase != POINTER_MOVE) {
        practice->is_dragging = false;
    }
}
