#include "games/hole/view/bricks/view.h"

#include "games/hole/view/bricks/pieces.h"

enum { SEMITONES_A_LINK = 2 };
static const float LOWERING = 8;       /* degrees: walls show better from lower down */
static const float LOOK_AHEAD = 0.18f; /* sights, up the screen, where the towers' tops are */

/* While much is falling, the camera draws back until a tower that lies on its side would fit. */
static const float TOWER_SIGHT = 36;           /* metres */
static const float STANDING_BACK_RATE = 0.02f; /* the share of the way that it goes in a tick */

static void react_to_toppling(HoleView *view, const Scene *scene, Event event)
{
    const HoleGame *game = scene->state;
    const Building *building = &game->bricks->city.buildings[event.a];
    Language language = scene->ui->language;
    int factor = bricks_chain_factor(game->bricks);
    BricksView *own = &view->bricks;
    own->topplings[own->next_toppling] = (Toppling){
        .building = event.a, .points = event.b, .chain_factor = factor, .at = hole_now(view, scene)};
    own->next_toppling = (own->next_toppling + 1) % MOST_TOPPLINGS;
    if (building->piece_count >= LANDMARK_PIECES) /* and no confetti, which would hide the fall */
        play_sound(scene->speaker, "hole-gate", 0);
    else
        play_sound(scene->speaker, "bricks-down", SEMITONES_A_LINK * (factor - 1));
    view->news = text_format(SAY(language, "%s 와르르! %s점", "%s is down! %s points"),
                             building->name[language], text_number(event.b).text);
}

static void react(HoleView *view, const Scene *scene, const Events *events)
{
    for (int i = 0; i < events->count; i++)
        if (events->list[i].kind == BRICKS_TOPPLED)
            react_to_toppling(view, scene, events->list[i]);
    bricks_feel_collapse(view, scene);
    float wanted = scene->ui->calm ? 0 : bricks_clogging(scene->state);
    view->bricks.standing_back = mix(view->bricks.standing_back, wanted, STANDING_BACK_RATE);
}

static void draw_world(HoleView *view, const Scene *scene, Rect screen)
{
    const HoleGame *game = scene->state;
    Hole followed = {.size = mix(view->last_size, view->size, scene->blend)};
    float sight = bricks_sight(followed.size);
    if (screen.width < screen.height) /* a wide screen has room already */
        sight = mix(sight, max_float(sight, TOWER_SIGHT), view->bricks.standing_back);
    Framing framing = {
        .shift = add3(bricks_shake(view, scene), (Vec3){0, 0, -LOOK_AHEAD}),
        .widening = sight / hole_sight(&followed) - 1,
        .lowering = LOWERING,
    };
    hole_aim_camera(view, scene, screen, framing);
    Diorama diorama = hole_diorama(view, scene);
    diorama.land.pattern = LAND_CITY;
    draw_diorama(&scene->ui->draw, screen, &diorama);
    draw_city_pieces(view, scene, &game->bricks->city);
    bricks_draw_dust(view, scene);
}

/* The score says it all: a level here is only the hole's size. */
static Label tell_standing(Standing standing, Language language)
{
    (void)standing;
    (void)language;
    return (Label){0};
}

const ModeView BRICKS_VIEW = {
    .tune = "bricks-tune",
    .closing_sound = "fanfare",
    .traces_rim = true,
    .grows_quietly = true,
    .react = react,
    .draw_world = draw_world,
    .draw_panels = bricks_draw_panels,
    .draw_rules = bricks_draw_rules,
    .draw_poster = bricks_draw_poster,
    .draw_ending = bricks_draw_ending,
    .tell_outcome = bricks_tell_outcome,
    .tell_standing = tell_standing,
};
