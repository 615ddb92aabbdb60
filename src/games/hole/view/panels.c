/* What stays put on the screen: level, clock and experience, the battle's standings, and banners. */
#include "games/hole/view/view.h"

#include "media/motion.h"

/* In the screen's units. */
static const float JOURNEY_WIDTH = 220, JOURNEY_HEIGHT = 22, JOURNEY_GAP = 3, JOURNEY_ROOM = 28;
static const float STANDINGS_WIDTH = 140, STANDINGS_HEIGHT = 100, STANDINGS_GAP = 6, STANDING_HEIGHT = 22;
static const float MARGIN = 8;

static void draw_pills(const HoleView *view, const Scene *scene, Rect bar)
{
    const float level_share = 0.26f, clock_share = 0.44f; /* each of the width that is left */
    const HoleGame *game = scene->state;
    const Hole *hole = &game->holes[0];
    Ui *ui = scene->ui;
    Language language = ui->language;
    Rect level = cut_left(&bar, bar.width * level_share, PILL_GAP);
    Rect clock = cut_left(&bar, bar.width * clock_share, PILL_GAP);

    hole_draw_level(view, scene, level);
    if (game->mode == HOLE_ZEN)
        hole_draw_pill(ui, "clock", clock, CREAM, SAY(language, "삼킨 것", "Things"),
                       text_number(hole->swallowed).text);
    else
        hole_draw_clock(game, ui, clock);
    hole_draw_pill(ui, "score", bar, CREAM, SAY(language, "경험치", "Experience"),
                   text_number(hole->experience / EXPERIENCE_PARTS).text);
}

/* A bar of how far it is to the next gate, with the zone's name. It ends in a padlock, or at last a star. */
static void draw_journey(const HoleView *view, const Scene *scene, Rect rect)
{
    const HoleGame *game = scene->state;
    Ui *ui = scene->ui;
    float first = (float)first_level_of_zone(game->open_zone);
    float next = (float)first_level_of_zone(game->open_zone + 1);
    float share = progress((float)game->holes[0].level + view->ring - first, next - first);
    Rect inside = rect_inset(rect, 3, 3);
    Rect filled = inside;
    filled.width = mix(inside.height, inside.width, share);
    draw_box(&ui->draw, rect, rect.height / 2, (Paint){.fill = INK});
    draw_box(&ui->draw, filled, inside.height / 2, (Paint){.fill = MINT, .low = 0x25a583ffu});
    ui_text(ui, hole_zone(game, game->open_zone)->name[ui->language], inside,
            (TextStyle){.size = 14, .color = WHITE, .outline = INK});
    Point end = {rect_right(rect) - 8, rect_centre(rect).y};
    if (game->open_zone < ZONES - 1)
        hole_draw_padlock(&ui->draw, end, 24);
    else
        draw_star(&ui->draw, end, 15, 5, 0.5f,
                  (Paint){.fill = SUN, .low = ORANGE, .line = INK, .line_width = 2});
}

/* A dot of the seat's colour, its rank and name, and its experience. The player's own row is golden. */
static void draw_standing(const Scene *scene, int seat, Rect row)
{
    enum { TEXT_SIZE = 14, NAME_GAP = 4 };
    const HoleGame *game = scene->state;
    Ui *ui = scene->ui;
    Color paper = SUN, ink = INK;
    if (seat != 0) {
        paper = color_faded(INK, 0.8f);
        ink = WHITE;
    }
    row = hole_draw_seat_row(&ui->draw, row, seat, paper, ink);
    Label name = text_format("%d. %s", hole_rank(game, seat), hole_seat_name(scene, seat).text);
    Label experience = text_number(game->holes[seat].experience / EXPERIENCE_PARTS);
    float name_width = row.width - text_width(span_of(experience.text), FACE_ROUND, TEXT_SIZE) - NAME_GAP;
    name = text_elided(name.text, name_width, TEXT_SIZE);
    ui_text(ui, name.text, row, (TextStyle){.size = TEXT_SIZE, .color = ink, .align = ALIGN_LEFT});
    ui_text(ui, experience.text, row, (TextStyle){.size = TEXT_SIZE, .color = ink, .align = ALIGN_RIGHT});
}

/* The first three, and the player wherever they stand. */
static void draw_standings(const Scene *scene, Rect rect)
{
    const HoleGame *game = scene->state;
    int seats[BATTLE_SEATS];
    hole_sort_seats(game, seats);
    for (int i = 0; i < game->seats; i++) {
        if (i >= LEADERS_SHOWN && seats[i] != 0)
            continue;
        Rect row = cut_top(&rect, STANDING_HEIGHT, 2);
        draw_standing(scene, seats[i], row);
    }
}

static const char *closing_title(const HoleGame *game, Language language)
{
    if (hole_is_a_draw(game))
        return SAY(language, "무승부!", "Draw!");
    if (hole_standing(game).won)
        return SAY(language, "해냈다!", "Hooray!");
    return SAY(language, "시간 끝!", "Time's up!");
}

/* The latest thing to announce. It may be too old to show. */
static Banner banner_for(const HoleView *view, const Scene *scene)
{
    const float closing_seconds = 1.5f, gate_seconds = 3;
    const HoleGame *game = scene->state;
    Language language = scene->ui->language;
    float now = hole_now(view, scene);
    if (game->is_over)
        return (Banner){
            .title = closing_title(game, language), .age = now - view->ended_at, .life = closing_seconds};

    int away = game->holes[0].away_ticks;
    if (away > 0) {
        return (Banner){
            .title = SAY(language, "먹혔다!", "Swallowed!"),
            .line =
                text_format(SAY(language, "%d초 뒤에 돌아가요", "Back in %d"), away / TICKS_PER_SECOND + 1),
            .age = (float)(AWAY_TICKS - away) / TICKS_PER_SECOND,
            .life = (float)AWAY_TICKS / TICKS_PER_SECOND,
        };
    }
    const char *bonus = game->mode == HOLE_ZEN ? "" : " +1:00";
    return (Banner){
        .title = hole_zone(game, game->open_zone)->name[language],
        .line = text_format(SAY(language, "열렸어요! 바깥쪽으로!%s", "is open. Head outward!%s"), bonus),
        .age = now - view->opened_at,
        .life = gate_seconds,
    };
}

void hole_draw_panels(const HoleView *view, const Scene *scene)
{
    const HoleGame *game = scene->state;
    Rect area = scene->area;
    Rect bar = hole_cut_bar(scene, &area);
    draw_pills(view, scene, bar);

    Rect clear = area; /* of what follows, for a banner */
    if (game->mode == HOLE_BATTLE) {
        draw_standings(scene,
                       (Rect){area.x + MARGIN, area.y + STANDINGS_GAP, STANDINGS_WIDTH, STANDINGS_HEIGHT});
        clear = hole_clear_of_corners(area, MARGIN + STANDINGS_WIDTH, STANDINGS_GAP + STANDINGS_HEIGHT);
    } else {
        Rect row = {bar.x, area.y + JOURNEY_GAP, bar.width, JOURNEY_HEIGHT};
        draw_journey(view, scene, rect_centred(row, JOURNEY_WIDTH, JOURNEY_HEIGHT));
        cut_top(&clear, JOURNEY_ROOM, 0);
    }
    Banner banner = banner_for(view, scene);
    hole_draw_banner(scene->ui, clear, &banner);
    const char *words =
        SAY(scene->ui->language, "움직이면 시작! 삼켜서 키워요", "Move to start. Swallow and grow!");
    if (game->mode == HOLE_BATTLE)
        words = SAY(scene->ui->language, "움직이면 배틀 시작!", "Move to start the battle!");
    hole_draw_invitation(scene, area, words);
}
