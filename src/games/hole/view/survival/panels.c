/* What stays put on the screen in survival: the countdown, the map, who went out, and banners. */
#include "games/hole/view/survival/view.h"

#include "media/motion.h"

/* In the screen's units. */
static const float MARGIN = 8, MAP_SIZE = 92, GAUGE_HEIGHT = 10;
static const float KNOCKOUT_WIDTH = 176, KNOCKOUT_HEIGHT = 22, KNOCKOUT_GAP = 2;
static const float WATCHING_WIDTH = 330, WATCHING_HEIGHT = 56;

static const float ANNOUNCING_SECONDS = 3, KNOCKOUT_SECONDS = 6;
enum { KNOCKOUTS_SHOWN = 4 };

static const Color MAP_OUTSIDE = 0xb4437fffu;

static float seconds_since_out(const HoleGame *game, int seat)
{
    return (float)(survival_ticks_played(game) - game->holes[seat].fate.out_at) / TICKS_PER_SECOND;
}

static const char *countdown_caption(ArenaPhase phase, Language language)
{
    if (phase.is_closing)
        return SAY(language, "좁아지는 중", "Closing");
    if (is_truce(phase))
        return SAY(language, "휴전", "Truce");
    if (phase.stage == LAST_STAGE)
        return SAY(language, "결전까지", "Showdown in");
    return SAY(language, "좁아지기까지", "Closes in");
}

static void draw_pills(const HoleView *view, const Scene *scene, ArenaPhase phase, Rect bar)
{
    const float side_share = 0.28f;
    const HoleGame *game = scene->state;
    Ui *ui = scene->ui;
    float side_width = bar.width * side_share;
    hole_draw_level(view, scene, cut_left(&bar, side_width, PILL_GAP));
    Rect left = cut_right(&bar, side_width, PILL_GAP);
    hole_draw_pill(ui, "clock", bar, phase.is_closing ? ALARM : CREAM, countdown_caption(phase, ui->language),
                   text_clock(whole_seconds(phase.ticks_left)).text);
    hole_draw_pill(ui, "left", left, CREAM, SAY(ui->language, "남은 홀", "Left"),
                   text_format("%d/%d", survival_holes_left(game), game->seats).text);
}

/* ---- The map ---- */

static Rect on_map(Rect map, Circle shown, Circle circle)
{
    float scale = map.width / 2 / shown.radius;
    Vec3 way = scale3(sub3(circle.centre, shown.centre), scale);
    float size = 2 * scale * circle.radius;
    return rect_moved(rect_around(rect_centre(map), size, size), way.x, way.z);
}

/* A hole beyond the map's edge is drawn on that edge. One that could swallow the first seat's is a star. */
static void draw_hole_on_map(const Scene *scene, Rect map, Circle shown, int seat)
{
    const HoleGame *game = scene->state;
    const Hole *hole = &game->holes[seat];
    Vec3 way = sub3(hole->place, shown.centre);
    Vec3 place = along3(shown.centre, way, shown.radius / max_float(shown.radius, length3(way)));
    Point at = rect_centre(on_map(map, shown, (Circle){.centre = place}));
    Paint paint = {.fill = SEAT_COLORS[seat], .line = INK, .line_width = 1.2f};
    if (seat == 0)
        draw_circle(&scene->ui->draw, at, 6, (Paint){.fill = NIGHT, .line = SUN, .line_width = 2.5f});
    else if (hole_can_swallow(game, hole, &game->holes[0]))
        draw_star(&scene->ui->draw, at, 8, 7, 0.6f, paint);
    else
        draw_circle(&scene->ui->draw, at, 4, paint);
}

/* For a screen reader: how far the next circle is, and which way, as on a clock's face. */
static Label way_in_words(const Hole *hole, Circle next, Language language)
{
    Vec3 way = sub3(next.centre, hole->place);
    int hour = (int)(atan2f(way.x, -way.z) * 6 / PI + 11.5f) % 12 + 1;
    float gap = distance_outside(next, hole->place);
    if (gap <= 0)
        return text_format("%s", SAY(language, "다음 원 안", "Inside the next circle"));
    return text_format(SAY(language, "다음 원: %d시 방향 %dm", "Next circle: %d o'clock, %d m"), hour,
                       (int)gap + 1);
}

/* It shows a little more than the arena did as the stage began, so it zooms in stage by stage. */
static void draw_map(const Scene *scene, ArenaPhase phase, Rect rect)
{
    const float surroundings = 1.12f;
    const HoleGame *game = scene->state;
    DrawList *list = &scene->ui->draw;
    Circle shown = game->arena.circles[phase.stage];
    shown.radius *= surroundings;
    Rect map = rect_inset(rect, 3, 3);
    draw_oval(list, rect, (Paint){.fill = MAP_OUTSIDE, .line = INK, .line_width = 3});
    draw_oval(list, on_map(map, shown, phase.safe), (Paint){.fill = 0xa8dd8cffu});
    draw_oval(list, on_map(map, shown, phase.next), (Paint){.fill = CREAM, .line = INK, .line_width = 1});
    for (int seat = game->seats - 1; seat >= 0; seat--)
        if (!hole_is_out(&game->holes[seat]))
            draw_hole_on_map(scene, map, shown, seat);
    if (!hole_is_out(&game->holes[0]))
        ui_describe(scene->ui, "map", way_in_words(&game->holes[0], phase.next, scene->ui->language).text,
                    rect);
}

/* How long the hole could still stay outside. It is shown until all of that has come back. */
static void draw_gauge(DrawList *list, const Hole *hole, Rect rect)
{
    if (hole->fate.ticks_outside == 0 || hole_is_out(hole))
        return;
    Rect filled = rect_inset(rect, 2, 2);
    filled.width *= 1 - (float)hole->fate.ticks_outside / OUTSIDE_TICKS;
    draw_box(list, rect, rect.height / 2, (Paint){.fill = INK});
    draw_box(list, filled, filled.height / 2, (Paint){.fill = ALARM});
}

/* ---- Who went out ---- */

/* The latest first. Each has a dot of the colour of the hole that went. */
static void draw_knockouts(const Scene *scene, Rect column)
{
    const float name_width = 4.2f, fading_seconds = 0.3f;
    const HoleGame *game = scene->state;
    Ui *ui = scene->ui;
    int seats[BATTLE_SEATS];
    hole_sort_seats(game, seats);
    int left = survival_holes_left(game);
    for (int i = left; i < min_int(game->seats, left + KNOCKOUTS_SHOWN); i++) {
        float seconds_left = KNOCKOUT_SECONDS - seconds_since_out(game, seats[i]);
        if (seconds_left <= 0)
            return;
        Rect row = cut_top(&column, KNOCKOUT_HEIGHT, KNOCKOUT_GAP);
        Lens lens = draw_fade(&ui->draw, progress(seconds_left, fading_seconds));
        Rect words = hole_draw_seat_row(&ui->draw, row, seats[i], color_faded(INK, 0.8f), WHITE);
        ui_text(ui, survival_tell_knockout(scene, seats[i], name_width).text, words,
                (TextStyle){.size = 14, .color = WHITE, .align = ALIGN_LEFT});
        draw_restore(&ui->draw, lens);
    }
}

static void draw_watching(const HoleView *view, const Scene *scene, Rect area)
{
    Ui *ui = scene->ui;
    cut_bottom(&area, MARGIN, 0);
    Rect sign = rect_centred(cut_bottom(&area, WATCHING_HEIGHT, 0), WATCHING_WIDTH, WATCHING_HEIGHT);
    draw_box(&ui->draw, sign, 14, (Paint){.fill = color_faded(INK, 0.85f)});
    sign = rect_inset(sign, MARGIN, 5);
    Label name = hole_seat_name(scene, view->followed);
    ui_text(ui, text_format(SAY(ui->language, "%s 구경하는 중", "Watching %s"), name.text).text,
            cut_top(&sign, 26, 0), (TextStyle){.size = 20, .color = SUN});
    if (scene->showing == SHOW_PLAYING)
        ui_text(ui,
                text_format("%s. %s", survival_tell_place(scene).text, survival_tell_cause(scene).text).text,
                sign, (TextStyle){.size = 15, .color = WHITE});
}

/* ---- Banners ---- */

/* `title` is where a banner's title is kept, if that has to be put together. */
static Banner closing_banner(const HoleView *view, const Scene *scene, Label *title)
{
    const float closing_seconds = 1.5f, name_width = 5;
    const HoleGame *game = scene->state;
    Language language = scene->ui->language;
    Banner banner = {
        .title = title->text, .age = hole_now(view, scene) - view->ended_at, .life = closing_seconds};
    int seats[BATTLE_SEATS];
    hole_sort_seats(game, seats);
    bool is_undecided = survival_holes_left(game) > 1;
    if (hole_rank(game, 0) > 1 && (is_undecided || seconds_since_out(game, 0) == 0)) {
        *title = survival_tell_place(scene);
        banner.line = survival_tell_cause(scene);
    } else if (is_undecided) {
        banner.title = SAY(language, "끝!", "Finished!");
    } else if (hole_rank(game, seats[1]) == 1) {
        banner.title = SAY(language, "무승부!", "Draw!");
    } else if (seats[0] == 0) {
        banner.title = SAY(language, "최후의 홀!", "Last hole left!");
    } else {
        *title = text_format(SAY(language, "%s 승리!", "%s wins!"),
                             text_elided(hole_seat_name(scene, seats[0]).text, name_width, 1).text);
    }
    return banner;
}

/* The most pressing thing to say. It may be too old to show. */
static Banner banner_for(const HoleView *view, const Scene *scene, ArenaPhase phase, Label *title)
{
    const HoleGame *game = scene->state;
    const Hole *hole = &game->holes[0];
    Language language = scene->ui->language;
    if (game->is_over)
        return closing_banner(view, scene, title);
    if (hole_is_out(hole) && seconds_since_out(game, 0) < ANNOUNCING_SECONDS) {
        *title = survival_tell_place(scene);
        return (Banner){.title = title->text,
                        .line = survival_tell_cause(scene),
                        .age = seconds_since_out(game, 0),
                        .life = ANNOUNCING_SECONDS};
    }
    if (hole_is_outside(hole, phase)) {
        int seconds = whole_seconds(OUTSIDE_TICKS - hole->fate.ticks_outside);
        return (Banner){.title = SAY(language, "안으로!", "Get back in!"),
                        .line = text_format(SAY(language, "%d초 뒤에 탈락해요", "Out in %d"), seconds),
                        .age = 1, /* so it is there at once, and stays */
                        .life = ANNOUNCING_SECONDS};
    }
    Banner banner = survival_announcement(scene, phase);
    banner.age = (float)phase.ticks_gone / TICKS_PER_SECOND;
    banner.life = ANNOUNCING_SECONDS;
    return banner;
}

void survival_draw_panels(const HoleView *view, const Scene *scene)
{
    const HoleGame *game = scene->state;
    Ui *ui = scene->ui;
    ArenaPhase phase = survival_phase(game);
    Rect area = scene->area;
    draw_pills(view, scene, phase, hole_cut_bar(scene, &area));

    Rect corners = rect_inset(area, MARGIN, MARGIN / 2);
    Rect beside = cut_right(&corners, MAP_SIZE, 0);
    draw_map(scene, phase, cut_top(&beside, MAP_SIZE, 2));
    draw_gauge(&ui->draw, &game->holes[0], cut_top(&beside, GAUGE_HEIGHT, 0));
    draw_knockouts(scene, cut_left(&corners, KNOCKOUT_WIDTH, 0));

    Label title;
    Banner banner = banner_for(view, scene, phase, &title);
    Rect clear = hole_clear_of_corners(area, MARGIN + KNOCKOUT_WIDTH, beside.y - area.y);
    if (clear.y > area.y && area.width > area.height) /* below them is the hole, so it goes off centre */
        clear = corners;
    hole_draw_banner(ui, clear, &banner);
    if (view->followed != 0 && !game->is_over)
        draw_watching(view, scene, area);
    hole_draw_invitation(
        scene, area, SAY(ui->language, "움직이면 시작! 끝까지 남아요", "Move to start. Be the last one!"));
}
