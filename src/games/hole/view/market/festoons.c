/* Strings of little silk lanterns. Two cross the market, and only their light is drawn, since they would hide
 * the goods. One hangs behind the far wall, where it hides nothing. They are no things: nothing touches them.
 */
#include "base/memory.h"
#include "games/hole/rules/market/market.h"
#include "games/hole/view/market/world.h"
#include "media/motion.h"

/* Metres. */
static const float END_HEIGHT = 4, SAG = 1.1f, SWAY = 0.12f, BETWEEN_LANTERNS = 1.05f;
static const float LANTERN_WIDTH = 0.21f, HALO_RADIUS = 0.27f, CORD_WIDTH = 0.03f, POOL_REACH = 3.9f;

enum { LANTERNS_A_POOL = 5 };
static const float SWAY_HERTZ = 0.3f;
static const Color POOL_COLOR = 0xffe0a0b0u, CORD_COLOR = 0x2c1b47c0u, HALO_COLOR = 0xffb060a0u;
static const Color FLAME_COLOR = 0xfff8d0ffu;
static const Paint RED_SILK = {.fill = 0xff3e3effu, .low = 0xff9060ffu};
static const Paint BLUE_SILK = {.fill = 0x80c0ffffu, .low = 0x3e6effffu};

/* The ends are in radii of the errand's wall. */
typedef struct {
    Vec3 from, to;
} Festoon;

static const Festoon CROSSING[] = {
    {.from = {-0.95f, 0, -0.6f}, .to = {1.1f, 0, -0.25f}},
    {.from = {-0.95f, 0, 0.6f}, .to = {1.1f, 0, 0.25f}},
};
static const Festoon BEHIND = {.from = {-1, 0, -0.95f}, .to = {1, 0, -0.95f}};

static int count_gaps(const HoleGame *game)
{
    return (int)(2 * game->market->errand.wall / BETWEEN_LANTERNS);
}

/* `share` is of the way along it. */
static Vec3 knot_at(const HoleGame *game, const Festoon *festoon, float share)
{
    Vec3 from = festoon->from, to = festoon->to;
    Vec3 knot = scale3(along3(from, sub3(to, from), share), game->market->errand.wall);
    knot.y = END_HEIGHT - SAG * hump(share);
    return knot;
}

void market_add_festoon_lamps(const HoleGame *game, DioramaLand *land)
{
    int pools = count_gaps(game) / LANTERNS_A_POOL;
    for (int festoon = 0; festoon < COUNT_OF(CROSSING); festoon++) {
        for (int i = 0; i < pools; i++) {
            Vec3 knot = knot_at(game, &CROSSING[festoon], ((float)i + 0.5f) / (float)pools);
            land->lamps[land->lamp_count++] =
                (GroundLamp){.x = knot.x, .z = knot.z, .reach = POOL_REACH, .color = POOL_COLOR};
        }
    }
}

/* A lantern, and the cord on to the next. */
static void draw_lantern(const HoleView *view, const Scene *scene, Vec3 knot, Vec3 next)
{
    DrawList *list = &scene->ui->draw;
    const Camera *camera = &view->camera;
    Point at = camera_project(camera, view->frame, knot);
    float metre = camera_project(camera, view->frame, add3(knot, (Vec3){1, 0, 0})).x - at.x;

    float cord = CORD_WIDTH * metre;
    draw_line(list, at, camera_project(camera, view->frame, next), cord, (Paint){.fill = CORD_COLOR});
    float width = LANTERN_WIDTH * metre, halo = HALO_RADIUS * metre;
    Rect upper = {at.x - width / 2, at.y, width, 0.7f * width}, lower = upper;
    lower.y += upper.height;
    draw_circle(list, (Point){at.x, lower.y}, halo, (Paint){.fill = HALO_COLOR, .blur = halo});
    Rect whole = {upper.x, upper.y, width, 2 * upper.height};
    draw_box(list, rect_inset(whole, -cord, -cord), width / 4, (Paint){.fill = CORD_COLOR});
    draw_box(list, lower, width / 8, BLUE_SILK);
    draw_box(list, upper, width / 8, RED_SILK);
    draw_circle(list, (Point){at.x, lower.y}, width / 3, (Paint){.fill = FLAME_COLOR, .blur = width / 3});
    draw_wedge(list, (Rect){at.x - width / 5, rect_bottom(whole), 2 * width / 5, 0.7f * width}, 0.5f,
               (Paint){.fill = SUN});
}

void market_draw_festoons(const HoleView *view, const Scene *scene)
{
    const HoleGame *game = scene->state;
    int gaps = count_gaps(game);
    float sway = scene->ui->calm ? 0 : SWAY * wave(hole_now(view, scene), SWAY_HERTZ);
    Vec3 knot = knot_at(game, &BEHIND, 0);
    for (int i = 1; i <= gaps; i++) {
        float share = (float)i / (float)gaps;
        Vec3 next = knot_at(game, &BEHIND, share);
        next.z += sway * hump(share);
        if (camera_sees(&view->camera, knot, 2 * BETWEEN_LANTERNS))
            draw_lantern(view, scene, knot, next);
        knot = next;
    }
}
