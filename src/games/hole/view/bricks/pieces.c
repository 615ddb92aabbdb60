#include "games/hole/view/bricks/pieces.h"

#include "games/hole/rules/bricks/bricks.h"
#include "media/block.h"

static const BlockFinish FINISHES[BLOCK_SORTS] = {
    [BLOCK_BRICK] = FINISH_PLAIN, [BLOCK_STONE] = FINISH_PLAIN,    [BLOCK_BEAM] = FINISH_TIMBER,
    [BLOCK_PANE] = FINISH_GLASS,  [BLOCK_WINDOW] = FINISH_WINDOWS, [BLOCK_LATTICE] = FINISH_LATTICE,
    [BLOCK_TILE] = FINISH_TILES,  [BLOCK_DOMINO] = FINISH_PIPS,
};

static const float PIECE_REACH = 3.5f; /* metres: from the centre of the largest piece to its end */

enum { BATCH = 128 }; /* blocks that are handed over at once */

typedef struct {
    const HoleView *view;
    const City *city;
    const Town *town;
    DrawList *list;
    float behind; /* seconds */
    Block batch[BATCH];
    size_t batch_count;
} Painter;

static Color piece_color(const City *city, const Thing *thing)
{
    return city->designs->kit.coats[thing->paint] << 8 | 0xff;
}

/* From 0 to 255, and unlike its neighbours'. */
static uint32_t variety_of(int id)
{
    uint32_t mixed = (uint32_t)id * 2654435761u;
    return ((mixed ^ mixed >> 15) * 2246822519u) >> 24;
}

/* No two bricks come out of the kiln alike: each is up to a tenth darker. Red fades least, to keep it warm.
 */
static Color weathered(Color color, uint32_t variety)
{
    uint32_t light = 256 - variety / 10, red_light = 256 - variety / 20; /* in 256ths */
    uint32_t red = (color >> 24) * red_light / 256;
    uint32_t green = (color >> 16 & 0xff) * light / 256;
    uint32_t blue = (color >> 8 & 0xff) * light / 256;
    return red << 24 | green << 16 | blue << 8 | 0xff;
}

static void hand_over(Painter *painter)
{
    draw_blocks(painter->list, painter->batch, painter->batch_count);
    painter->batch_count = 0;
}

static void draw_ornament(const Painter *painter, const Kind *kind, Motion3 motion, Color color)
{
    Mat3 turn = mat3_of(motion.rotation);
    Prop prop = {
        .origin = sub3(motion.position, mat3_apply(&turn, kind->centre)),
        .scale = kind->scale,
        .rotation = motion.rotation,
        .paint = {(uint8_t)(color >> 24), (uint8_t)(color >> 16), (uint8_t)(color >> 8)},
        .model = painter->view->looks[kind->solid->index].model->index,
    };
    draw_prop(painter->list, prop);
}

static void draw_piece(Painter *painter, int id, const BodyState *body)
{
    const Thing *thing = &painter->town->things[id];
    const Kind *kind = thing->kind;
    Vec3 centre = body->motion.position;
    Quat rotation = body->motion.rotation;
    if (body->status != BODY_ASLEEP) {
        centre = along3(centre, body->motion.velocity, -painter->behind);
        rotation = quat_turned(rotation, scale3(body->motion.spin, -painter->behind));
    }
    uint32_t variety = variety_of(id);
    Color color = weathered(piece_color(painter->city, thing), variety);
    if (!is_block(kind->solid)) {
        draw_ornament(painter, kind, (Motion3){.position = centre, .rotation = rotation}, color);
        return;
    }
    painter->batch[painter->batch_count++] = (Block){
        .centre = centre,
        .half = scale3(kind->size, 0.5f),
        .rotation = rotation,
        .color = color,
        .finish = (uint8_t)FINISHES[kind->solid->index],
        .variety = (uint8_t)variety,
    };
    if (painter->batch_count == BATCH)
        hand_over(painter);
}

/* From the last, which is the top: the graphics card need not colour what that hides. */
static void draw_pieces(Painter *painter, int first, int count, bool all_are_seen)
{
    for (int id = first + count - 1; id >= first; id--) {
        const BodyState *body = physics_body(painter->town->world, id);
        if (body->status == BODY_SWALLOWED)
            continue;
        if (all_are_seen || may_be_seen(&painter->view->camera, body->motion.position, PIECE_REACH))
            draw_piece(painter, id, body);
    }
}

/* Until a piece of it has fallen, a building can be judged as a whole. Afterwards they may be anywhere. */
static void draw_building(Painter *painter, const Building *building, bool is_whole)
{
    const Camera *camera = &painter->view->camera;
    Vec3 top = along3(building->foot, UPWARD, building->height);
    Vec3 middle = along3(building->foot, UPWARD, building->height / 2);
    float reach = length2(building->radius, building->height / 2) + PIECE_REACH;
    if (is_whole && !camera_sees(camera, middle, reach + SHADOW_LENGTH * building->height))
        return;
    bool all_are_seen = is_whole && camera_sees(camera, building->foot, 0) && camera_sees(camera, top, 0);
    draw_pieces(painter, building->first_piece, building->piece_count, all_are_seen);
}

void draw_city_pieces(const HoleView *view, const Scene *scene, const City *city)
{
    const HoleGame *game = scene->state;
    Painter painter = {
        .view = view,
        .city = city,
        .town = &game->town,
        .list = &scene->ui->draw,
        .behind = hole_seconds_behind(scene),
    };
    for (int i = 0; i < city->building_count; i++)
        draw_building(&painter, &city->buildings[i], game->bricks->demolition.fallen_weights[i] == 0);
    draw_pieces(&painter, city->first_ornament, game->town.count - city->first_ornament, false);
    hand_over(&painter);
}
