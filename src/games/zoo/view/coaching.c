/* Drawing the lesson over a game: the hand on the board, and each tip beside what it is about. */
#include "games/zoo/view/view.h"

#include "media/motion.h"

/* The picture holds still while the player walks the cursor to the tile, and once they have one in hand. */
static float time_on_show(const ZooView *view, const Scene *scene, float now)
{
    if (view->picked != NO_CELL || zoo_must_walk(view, scene))
        return COACH_STILL;
    return now - view->lesson.tip_since;
}

static bool shows_first_move(const ZooView *view, const Zoo *zoo)
{
    return view->lesson.tip == TIP_FIRST_MOVE && zoo_board_rests(zoo);
}

Point zoo_carried_by(ZooMove move, int cell, float share)
{
    Point from = zoo_cell_centre(move.from);
    Point to = zoo_cell_centre(move.to);
    if (cell == move.to)
        share = -share;
    else if (cell != move.from)
        share = 0;
    return (Point){(to.x - from.x) * share, (to.y - from.y) * share};
}

/* In zen a nudged face leans toward where it could go, every two seconds. */
Point zoo_coaching_shift(const ZooView *view, const Scene *scene, int cell, float now)
{
    if (shows_first_move(view, scene->state))
        return zoo_carried_by(view->lesson.move, cell,
                              coach_carry(scene->ui, time_on_show(view, scene, now)));
    if (view->nudge.line && cell == view->nudge.from && !scene->ui->calm)
        return zoo_carried_by(view->nudge, cell, 0.14f * max_float(0, wave(now, 0.5f)));
    return (Point){0, 0};
}

static void draw_first_move(ZooView *view, const Scene *scene, ZooLayout layout, float now)
{
    Ui *ui = scene->ui;
    CoachMove move = zoo_coach_move(scene, view->lesson.move, layout.board);
    if (zoo_must_walk(view, scene)) {
        ZooMove walk = {.from = view->cursor, .to = view->lesson.move.from};
        move.walk_key = zoo_key_name(scene, (int)zoo_direction_of(walk));
        move.cursor = rect_part(layout.board, GRID_SIDE, GRID_SIDE, view->cursor, 0);
    }
    if (shows_first_move(view, scene->state))
        coach_draw_move(ui, &move, time_on_show(view, scene, now));
    Label words = zoo_tip_in_words(view, scene);
    CoachBubble bubble = {.text = words.text,
                          .about = rect_inset(coach_bounds(&move), 0, -move.from.height * 0.7f),
                          .room = rect_inset(layout.board, 4, 4),
                          .age = now - view->lesson.tip_since,
                          .can_skip = true,
                          .skip_key = zoo_key_name(scene, BUTTON_BACK)};
    if (coach_say(ui, bubble))
        zoo_skip_lesson(view);
}

/* It has no height if its tile has gone. */
static Rect subject_of(Tip tip, const Zoo *zoo, ZooLayout layout)
{
    int cell = zoo_cell_of_tip(zoo, tip);
    if (cell != NO_CELL)
        return rect_part(layout.board, GRID_SIDE, GRID_SIDE, cell, 0);
    if (tip == TIP_GOAL && layout.goals.height > 0)
        return layout.goals;
    if (tip == TIP_GOAL || tip == TIP_BAR)
        return layout.bar;
    if (tip == TIP_BINOCULARS)
        return layout.binoculars;
    return (Rect){rect_centre(layout.board).x, rect_centre(layout.board).y, 0, 0};
}

/* Play may go on under it, so a tip keeps off the board and the bar, and takes no press. */
static void draw_tip(const ZooView *view, const Scene *scene, ZooLayout layout, float now)
{
    Rect subject = subject_of(view->lesson.tip, scene->state, layout);
    Rect room = layout.score;
    if (layout.upright) {
        room.width = layout.bar.width;
        room.height = layout.bar.y - room.y;
    } else if (view->lesson.tip == TIP_BINOCULARS) {
        room.height = layout.binoculars.y - room.y;
    }
    if (subject.height > 0)
        coach_point_out(scene->ui, subject, now);
    Label words = zoo_tip_in_words(view, scene);
    coach_say(scene->ui,
              (CoachBubble){
                  .text = words.text, .about = subject, .room = room, .age = now - view->lesson.tip_since});
}

void zoo_draw_lesson(ZooView *view, const Scene *scene, ZooLayout layout)
{
    float now = zoo_now(view, scene);
    if (scene->paused || view->lesson.tip == TIP_NONE)
        return;
    if (view->lesson.tip == TIP_FIRST_MOVE)
        draw_first_move(view, scene, layout, now);
    else
        draw_tip(view, scene, layout, now);
}
