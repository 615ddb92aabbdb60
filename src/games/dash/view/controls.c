/* From keys and thumbs to the keys that the rules hold. The touch buttons have their own part of the screen.
 */
#include "games/dash/view/view.h"

#include "media/motion.h"

static const float PAD_SIZE = 148, JUMP_SIZE = 104, PAD_SLACK = 10;

static int keys_of(const DashView *view)
{
    int keys = view->buttons_down;
    for (int i = 0; i < MOST_THUMBS; i++)
        keys |= view->thumbs[i].is_down ? view->thumbs[i].keys : 0;
    return keys;
}

/* It compares with what the rules last heard, so a game that was saved with a key down lets go of it too. */
void dash_send_keys(const DashView *view, const Scene *scene)
{
    const Actions *waiting = scene->actions;
    int heard =
        waiting->count ? waiting->list[waiting->count - 1].a : ((const Dash *)scene->state)->race.keys;
    if (keys_of(view) != heard)
        add_action(scene->actions, (Action){.kind = DASH_HOLD, .a = keys_of(view)});
}

/* During a pause, and as a view starts. */
void dash_let_go(DashView *view, const Scene *scene)
{
    view->buttons_down = 0;
    for (int i = 0; i < MOST_THUMBS; i++)
        view->thumbs[i].is_down = false;
    dash_send_keys(view, scene);
}

void dash_press(void *self, const Scene *scene, int button, bool down)
{
    DashView *view = self;
    int key = button <= BUTTON_RIGHT                           ? 1 << button
              : button == BUTTON_JUMP || button == BUTTON_BACK ? HOLD_JUMP
                                                               : 0;
    if (down && view->buttons_down & key) { /* a second key for the same thing is a new press */
        view->buttons_down &= ~key;
        dash_send_keys(view, scene);
    }
    view->buttons_down = down ? view->buttons_down | key : view->buttons_down & ~key;
    dash_send_keys(view, scene);
}

/* Up and down need a clear push, so that a running thumb does not roll by accident. */
static int keys_under(const DashView *view, Point at)
{
    float x = at.x - rect_centre(view->pad).x, y = at.y - rect_centre(view->pad).y;
    int across = fabsf(x) > PAD_SLACK && fabsf(x) > 0.5f * fabsf(y) ? (x > 0 ? HOLD_RIGHT : HOLD_LEFT) : 0;
    return across
           | (fabsf(y) > 2 * PAD_SLACK && fabsf(y) > 0.8f * fabsf(x) ? (y > 0 ? HOLD_DOWN : HOLD_UP) : 0);
}

/* The one that this finger has; or if it has just come down, a free one; or -1. */
static int thumb_of(const DashView *view, Pointer pointer)
{
    int unused = -1;
    for (int i = 0; i < MOST_THUMBS; i++) {
        if (view->thumbs[i].is_down && view->thumbs[i].finger == pointer.finger)
            return i;
        if (!view->thumbs[i].is_down)
            unused = i;
    }
    return pointer.phase == POINTER_DOWN ? unused : -1;
}

/* A thumb belongs to the side that it came down on, however far it strays. */
void dash_point(void *self, const Scene *scene, Pointer pointer)
{
    DashView *view = self;
    int i = thumb_of(view, pointer);
    if (view->pad.width <= 0) /* a thumb that is held through a restart comes before the first frame */
        dash_place_controls(view, scene, scene->area);
    if (i < 0 || view->pad.width <= 0)
        return;
    bool jumps = pointer.phase == POINTER_DOWN ? pointer.at.x > (rect_right(view->pad) + view->jump.x) / 2
                                               : view->thumbs[i].keys == HOLD_JUMP;
    view->thumbs[i].is_down = pointer.phase == POINTER_DOWN || pointer.phase == POINTER_MOVE;
    view->thumbs[i].finger = pointer.finger;
    view->thumbs[i].keys = jumps ? HOLD_JUMP : keys_under(view, pointer.at);
    dash_send_keys(view, scene);
}

Rect dash_place_controls(DashView *view, const Scene *scene, Rect screen)
{
    Rect rest = scene->area;
    view->pad = view->jump = (Rect){0};
    if (scene->showing != SHOW_PLAYING || scene->ui->device != DEVICE_TOUCH)
        return screen;
    if (rest.height > rest.width) {
        Rect deck = rect_inset(cut_bottom(&rest, max_float(PAD_SIZE + 32, rest.height * 0.3f), 0), 14, 0);
        view->pad = rect_centred(cut_left(&deck, PAD_SIZE, 0), PAD_SIZE, PAD_SIZE);
        view->jump = rect_centred(cut_right(&deck, JUMP_SIZE + 10, 0), JUMP_SIZE, JUMP_SIZE);
        return (Rect){screen.x, screen.y, screen.width, rect_bottom(rest) - screen.y};
    }
    float pad = min_float(PAD_SIZE, rest.width * 0.21f), jump = pad * 0.66f,
          beside = min_float(jump, rect_right(screen) - rect_right(rest));
    view->pad = (Rect){rest.x + 4, rect_bottom(rest) - pad - 30, pad, pad};
    view->jump = (Rect){rect_right(rest) + min_float(beside, TOUCH_SIZE + 8) - jump - 6,
                        rect_bottom(rest) - jump - 50, jump, jump};
    return (Rect){rect_right(view->pad) + 6, screen.y, view->jump.x - rect_right(view->pad) - 12,
                  screen.height};
}

void dash_draw_controls(const DashView *view, const Scene *scene, Rect screen, Rect window)
{
    static const float angles[] = {0, PI, -PI / 2, PI / 2};
    static const int places[] = {1, 7, 3, 5};
    Ui *ui = scene->ui;
    DrawList *list = &ui->draw;
    int keys = keys_of(view);
    if (view->pad.width <= 0)
        return;
    draw_box(list, rect_inset(window, window.width < screen.width ? -2 : -8, -2), 0,
             (Paint){.line = INK, .line_width = 4});
    draw_circle(list, rect_centre(view->pad), view->pad.width / 2, (Paint){.fill = color_faded(INK, 0.35f)});
    for (int way = 0; way < 4; way++) {
        Rect key = rect_part(view->pad, 3, 3, places[way], 0);
        draw_box(
            list, rect_scaled(key, keys >> way & 1 ? 0.94f : 1.04f), 12,
            (Paint){keys >> way & 1 ? SUN : WHITE, keys >> way & 1 ? ORANGE : SAND, INK, .line_width = 3});
        draw_star(list, rect_centre(key), key.width * 0.27f, 3, 0.5f,
                  (Paint){.fill = INK, .angle = angles[way]});
    }
    const char *label = SAY(ui->language, "점프", "Jump");
    draw_circle(list, rect_centre(view->jump), view->jump.width * (keys & HOLD_JUMP ? 0.46f : 0.5f),
                (Paint){color_lighter(SUN, 0.4f), keys & HOLD_JUMP ? TOMATO : ORANGE, INK, .line_width = 4});
    draw_text(list, label, view->jump, (TextStyle){.size = view->jump.width / 4});
    ui_describe(ui, "touch-pad", SAY(ui->language, "방향", "Directions"), view->pad);
    ui_describe(ui, "touch-jump", label, view->jump);
}
