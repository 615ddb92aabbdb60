/* Models shown off on a plain ground: in the rules, and on the end card. */
#include "games/hole/view/view.h"

#include "base/exact.h"
#include "media/motion.h"

enum { PODIUM_PLACES = 3 };
static const Color BACKDROP = 0xbfe9d2ffu;

Diorama hole_plain_diorama(Rect rect, Vec3 focus, float sight)
{
    return (Diorama){camera_over(focus, sight, 38, rect), .backdrop = BACKDROP,
                     .boldness = 420 / min_float(rect.width, rect.height)};
}

void hole_show_model(DrawList *list, const Model *model, int paint, Vec3 foot, float size, Quat rotation)
{
    Vec3 whole = sub3(model->high, model->low);
    float scale = size / length3(whole);
    draw_prop(list, hole_prop(model, paint % max_int(1, model->paint_count), foot, scale, rotation));
}

void hole_draw_frame(DrawList *list, Rect rect)
{
    draw_box(list, rect_inset(rect, -3, -3), 10, (Paint){.line = INK, .line_width = 5});
}

/* Returns how many there are. Equals go in the order of their seats. */
static int find_leaders(const HoleGame *game, int leaders[PODIUM_PLACES])
{
    int count = 0;
    for (int rank = 1; rank <= game->seats; rank++)
        for (int seat = 0; seat < game->seats && count < PODIUM_PLACES; seat++)
            if (hole_rank(game, seat) == rank)
                leaders[count++] = seat;
    return count;
}

/* The hole, or a battle's first three, each under the biggest thing that it swallowed. */
void hole_draw_ending(void *self, const Scene *scene, Rect rect)
{
    static const float places[PODIUM_PLACES] = {0, -2.1f, 2.1f}; /* metres to the right */
    const float podium_half_width = 3.2f;
    const HoleView *view = self;
    const HoleGame *game = scene->state;
    DrawList *list = &scene->ui->draw;
    int leaders[PODIUM_PLACES];
    int count = find_leaders(game, leaders);
    rect = rect_inset(rect, 3, 3);
    if (rect.height < 20 || rect.width < 20)
        return;

    float sight = 1.35f;
    if (count > 1)
        sight = max_float(sight, podium_half_width * min_float(1, rect.height / rect.width));
    Diorama diorama = hole_plain_diorama(rect, (Vec3){0, 0.55f, 0}, sight);
    for (int i = 0; i < count; i++) {
        float radius = hole_rank(game, leaders[i]) == 1 ? 0.9f : 0.6f;
        float ring = count > 1 ? 0 : 1; /* a lit ring would hide the colour that tells the seats apart */
        diorama.pits[diorama.pit_count++] =
            (Pit){.x = places[i], .radius = radius, .ring = ring, .color = SEAT_COLORS[leaders[i]]};
    }
    draw_diorama(list, rect, &diorama);

    float spin =
        scene->ui->calm ? 0 : ease_out(progress(hole_now(view, scene) - view->ended_at - 1.5f, 1.4f));
    for (int i = 0; i < count; i++) {
        int best = game->holes[leaders[i]].best_thing;
        if (best < 0)
            continue;
        const Thing *thing = &game->town.things[best];
        hole_show_model(list, thing->kind->model, thing->paint, (Vec3){places[i], 0.3f, 0},
                        1.9f * diorama.pits[i].radius, turn_about(UPWARD, -30 + 360 * spin));
    }
    hole_draw_frame(list, rect);
}
