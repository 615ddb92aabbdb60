/* What survival sounds like, whom the camera follows, and the arena on the ground. */
#include "games/hole/view/survival/view.h"

enum {
    ALARM_TICKS = TICKS_PER_SECOND / 2, /* between its beeps */
    COUNTED_SECONDS = 3,                /* of a wait, aloud */
    GUIDED_SECONDS = 8,                 /* of a wait: arrows then point to the next circle */
    LINGERING_TICKS = 90,               /* the camera stays so long where a hole went out */
};
enum { OWN_KNOCKOUT_PITCH = -5 }; /* semitones */

static int count_phases(ArenaPhase phase)
{
    if (phase.is_closing)
        return 2 * phase.stage + 1;
    return 2 * phase.stage;
}

/* From a hole that is out it goes to the one that swallowed it, or else to the largest. */
static int next_to_follow(const HoleGame *game, int seat)
{
    int swallower = game->holes[seat].fate.swallowed_by;
    if (swallower != NO_HOLE && !hole_is_out(&game->holes[swallower]))
        return swallower;
    int seats[BATTLE_SEATS];
    hole_sort_seats(game, seats);
    return seats[0];
}

static void follow_someone(HoleView *view, const Scene *scene)
{
    const HoleGame *game = scene->state;
    const Hole *followed = &game->holes[view->followed];
    if (!hole_is_out(followed) || survival_ticks_played(game) - followed->fate.out_at < LINGERING_TICKS)
        return;
    view->followed = next_to_follow(game, view->followed);
}

/* Into the arena, and into the next circle once it is time to go there. */
static Vec3 way_to_safety(const Hole *hole, ArenaPhase phase)
{
    bool is_time_to_go = phase.is_closing || phase.ticks_left <= GUIDED_SECONDS * TICKS_PER_SECOND;
    Circle goal = is_time_to_go && phase.stage < LAST_STAGE ? phase.next : phase.safe;
    if (hole_is_out(hole) || distance_outside(goal, hole->place) < 0)
        return (Vec3){0};
    return sub3(goal.centre, hole->place);
}

static void catch_up(HoleView *view, const Scene *scene)
{
    const HoleGame *game = scene->state;
    ArenaPhase phase = survival_phase(game);
    view->survival.phases_gone = count_phases(phase);
    view->survival.seconds_left = whole_seconds(phase.ticks_left);
    view->survival.holes_left = survival_holes_left(game);
    view->guide = way_to_safety(&game->holes[0], phase);
    view->hurries = is_showdown(phase);
    follow_someone(view, scene);
}

static void react_to_arena(HoleView *view, const Scene *scene, ArenaPhase phase)
{
    int seconds = whole_seconds(phase.ticks_left);
    if (count_phases(phase) != view->survival.phases_gone) {
        Banner banner = survival_announcement(scene, phase);
        play_sound(scene->speaker, phase.is_closing ? "hole-siren" : "step", 0);
        view->news = text_format("%s %s", banner.title, banner.line.text);
    } else if (!phase.is_closing && seconds <= COUNTED_SECONDS && seconds != view->survival.seconds_left) {
        play_sound(scene->speaker, "count", 0);
    }
}

static void react_to_being_outside(HoleView *view, const Scene *scene, ArenaPhase phase)
{
    const HoleGame *game = scene->state;
    const Hole *hole = &game->holes[0];
    view->survival.alarm_wait--;
    if (view->survival.alarm_wait > 0 || game->is_over || !hole_is_outside(hole, phase))
        return;
    view->survival.alarm_wait = ALARM_TICKS;
    play_sound(scene->speaker, "hole-alarm", hole->fate.ticks_outside / TICKS_PER_SECOND);
    view->news = text_format("%s", SAY(scene->ui->language, "안으로!", "Get back in!"));
}

/* Those that have just gone out come next after those that are left. */
static void react_to_knockouts(HoleView *view, const Scene *scene)
{
    const float any_width = 20;
    const HoleGame *game = scene->state;
    int left = survival_holes_left(game);
    if (left >= view->survival.holes_left)
        return;
    int seats[BATTLE_SEATS];
    hole_sort_seats(game, seats);
    view->news = text_format(SAY(scene->ui->language, "남은 홀 %d.", "%d left."), left);
    for (int i = left; i < view->survival.holes_left; i++) {
        Label told = survival_tell_knockout(scene, seats[i], any_width);
        if (seats[i] == 0)
            told = text_format("%s. %s", survival_tell_cause(scene).text, survival_tell_place(scene).text);
        view->news = text_format("%s. %s", told.text, view->news.text);
        play_sound(scene->speaker, "hole-out", seats[i] == 0 ? OWN_KNOCKOUT_PITCH : 0);
    }
}

static void react(HoleView *view, const Scene *scene, const Events *events)
{
    (void)events;
    ArenaPhase phase = survival_phase(scene->state);
    react_to_arena(view, scene, phase);
    react_to_being_outside(view, scene, phase);
    react_to_knockouts(view, scene);
    catch_up(view, scene);
}

static GroundCircle on_ground(Circle circle)
{
    const float least_radius = 0.01f; /* with none at all, the whole town would be drawn as safe */
    return (GroundCircle){
        .x = circle.centre.x, .z = circle.centre.z, .radius = max_float(circle.radius, least_radius)};
}

static void draw_world(HoleView *view, const Scene *scene, Rect screen)
{
    const float widening = 0.15f; /* so that a hunter is seen in time */
    ArenaPhase phase = survival_phase(scene->state);
    hole_aim_camera(view, scene, screen, (Framing){.widening = widening});
    Diorama diorama = hole_diorama(view, scene);
    hole_add_zones(view, scene, &diorama);
    diorama.land.safe = on_ground(phase.safe);
    diorama.land.next_safe = on_ground(phase.next);
    if (!scene->ui->calm)
        diorama.land.seconds = hole_now(view, scene);
    draw_diorama(&scene->ui->draw, screen, &diorama);
    hole_draw_things(view, scene);
}

const ModeView SURVIVAL_VIEW = {
    .tune = "hole-chase",
    .start = catch_up,
    .traces_rim = true,
    .react = react,
    .draw_world = draw_world,
    .draw_panels = survival_draw_panels,
    .draw_rules = survival_draw_rules,
    .draw_poster = survival_draw_poster,
    .draw_ending = hole_draw_ending,
    .tell_outcome = survival_tell_outcome,
    .tell_standing = survival_tell_standing,
};
