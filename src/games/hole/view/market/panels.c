/* What stays put on the screen: the clock, the stars, the shopping list, and the errand's card. Lengths are
 * the screen's units. */
#include "base/exact.h"
#include "games/hole/view/market/parts.h"
#include "media/figures.h"
#include "media/motion.h"

static const float MARGIN = 8, CLOCK_SHARE = 0.36f, LEVEL_WIDTH = 54;
static const float LIST_HEIGHT = 62, LIST_CELL = 62, CAPTION_HEIGHT = 25, NAME_HEIGHT = 32;
static const float CARD_WIDTH = 400, CARD_WIDTH_BESIDE = 280, INVITATION_WIDTH = 270, CARD_PADDING = 12;
static const float LOW_SCREEN = 400, WIDE_SCREEN = 700;
static const float TITLE_HEIGHT = 26, PICTURES_HEIGHT = 80, STAR_RULE_HEIGHT = 18, CARD_GAP = 6;
static const float SWELLING = 0.3f, SWELLING_SECONDS = 0.3f; /* of what has just changed */

static float swelling_since(const HoleView *view, const Scene *scene, float moment)
{
    if (scene->ui->calm)
        return 1;
    return 1 + SWELLING * hump(progress(hole_now(view, scene) - moment, SWELLING_SECONDS));
}

/* ---- The stars ---- */

static bool is_pouch_in_the_dark(const HoleGame *game)
{
    for (int id = 0; id < game->town.count; id++) {
        Vec3 place = physics_body(game->town.world, id)->motion.position;
        if (market_role(game, id) == THING_POUCH)
            return length2(place.x, place.z) > hole_wall(game) + hole_radius(&game->holes[0]);
    }
    return false;
}

StarState market_star_state(const HoleGame *game, int star)
{
    bool is_done = game->market->verdict == ERRAND_DONE;
    if ((game->is_over && !is_done) || (star == QUICK_STAR && !market_is_quick(game)))
        return STAR_LOST;
    if (star != POUCH_STAR)
        return is_done ? STAR_EARNED : STAR_POSSIBLE;
    if (market_has_pouch(game))
        return STAR_EARNED;
    return is_done || is_pouch_in_the_dark(game) ? STAR_LOST : STAR_POSSIBLE;
}

static void draw_stars(const HoleView *view, const Scene *scene, Rect rect)
{
    const float radius = 12, caption_height = 13;
    const HoleGame *game = scene->state;
    Ui *ui = scene->ui;
    Language language = ui->language;
    int ticks_left = max_int(0, game->market->errand.quick_time - market_ticks_played(game));
    int seconds_left = (ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    Label countdown = text_format(SAY(language, "%d초 안", "In %d s"), seconds_left);
    const char *captions[MOST_STARS] = {[DOING_STAR] = SAY(language, "심부름", "Errand"),
                                        [QUICK_STAR] = SAY(language, "시간", "Time"),
                                        [POUCH_STAR] = SAY(language, "주머니", "Pouch")};
    if (market_star_state(game, QUICK_STAR) == STAR_POSSIBLE)
        captions[QUICK_STAR] = countdown.text;

    draw_box(&ui->draw, rect, 14, (Paint){.fill = WHITE, .low = CREAM, .line = INK, .line_width = 3});
    for (int star = 0; star < MOST_STARS; star++) {
        Rect cell = rect_part(rect_inset(rect, 5, 4), MOST_STARS, 1, star, 0);
        float scale = star == POUCH_STAR ? swelling_since(view, scene, view->market.pouch_at) : 1;
        draw_text(&ui->draw, captions[star], cut_top(&cell, caption_height, 0),
                  (TextStyle){.size = 12, .color = color_faded(INK, 0.75f)});
        market_draw_star(&ui->draw, rect_centre(cell), scale * radius, market_star_state(game, star));
    }
    Label told =
        text_format(SAY(language, "목표 시간까지 %d초. 복주머니 %d/1", "%d s to the target time. Pouch %d/1"),
                    seconds_left, market_has_pouch(game) ? 1 : 0);
    ui_describe(ui, "stars", told.text, rect);
}

/* ---- The list: a picture of each thing that is wanted, and then of each that is forbidden ---- */

static int list_length(const Errand *errand)
{
    return errand->wanted.count + errand->forbidden.count;
}

static const Solid *listed_solid(const Errand *errand, int index)
{
    if (index < errand->wanted.count)
        return errand->wanted.list[index];
    return errand->forbidden.list[index - errand->wanted.count];
}

static float caption_height(bool has_names)
{
    return has_names ? NAME_HEIGHT : CAPTION_HEIGHT; /* a name may take two lines */
}

/* That of the first in play, so that the cat on the list is the cat in the market. */
static int paint_of(const HoleGame *game, const Solid *solid)
{
    for (int id = 0; id < game->town.count; id++)
        if (game->town.things[id].kind->solid == solid && game->market->items[id].role != THING_SCENERY)
            return game->town.things[id].paint;
    return 0;
}

static void draw_pictures(const HoleGame *game, DrawList *list, Rect rect, float height)
{
    const float degrees = -28, foot_share = 0.72f, size_share = 1.05f; /* of a picture's height */
    const Errand *errand = &game->market->errand;
    Diorama diorama = hole_plain_diorama(rect, (Vec3){0}, min_float(rect.width, rect.height) / 2);
    diorama.backdrop = MARKET_BACKDROP;
    hole_step_back(&diorama.camera, 4);
    draw_diorama(list, rect, &diorama);
    for (int i = 0; i < list_length(errand); i++) {
        Rect cell = rect_part(rect, list_length(errand), 1, i, 0);
        Vec3 foot = camera_ground_at(&diorama.camera, rect,
                                     (Point){rect_centre(cell).x, cell.y + foot_share * height + 4});
        const Solid *solid = listed_solid(errand, i);
        hole_show_model(list, market_model(game, solid), paint_of(game, solid), foot, size_share * height,
                        turn_about(UPWARD, degrees));
    }
    hole_draw_frame(list, rect);
}

static void label_wanted(const HoleView *view, const Scene *scene, int step, Rect cell, bool has_names)
{
    const float badge_radius = 9;
    const HoleGame *game = scene->state;
    Ui *ui = scene->ui;
    Headway headway = market_headway(game, step);
    Label told = market_tell_headway(game, step, ui->language);
    Label count = text_format("%d/%d", headway.done, headway.needed);
    Point corner = {rect_centre(cell).x - 0.36f * min_float(cell.width, cell.height),
                    cell.y + badge_radius + 2};
    if (headway.done == headway.needed) {
        draw_circle(&ui->draw, corner, badge_radius, (Paint){.fill = MINT, .line = INK, .line_width = 2});
        draw_icon(&ui->draw, ICON_CHECK, corner, badge_radius, INK);
    } else if (game->market->errand.goal == GOAL_IN_ORDER && step > market_step(game)) {
        draw_icon(&ui->draw, ICON_LOCK, corner, 1.7f * badge_radius, INK);
    } else if (game->market->errand.goal == GOAL_HERD) {
        market_draw_flag(&ui->draw, corner, badge_radius);
    } else {
        market_draw_pin(&ui->draw, (Point){corner.x, corner.y + 6}, badge_radius);
    }
    ui_describe(ui, text_format("wanted-%d", step).text, told.text, cell);

    Rect caption = rect_inset(cut_bottom(&cell, caption_height(has_names), 0), 5, 0);
    float scale = step == view->market.got_step ? swelling_since(view, scene, view->market.got_at) : 1;
    Lens lens = draw_zoom(&ui->draw, rect_centre(caption), scale);
    draw_text(&ui->draw, has_names ? market_name_wanted(game, step, ui->language) : count.text, caption,
              (TextStyle){.size = has_names ? 14 : 16});
    draw_restore(&ui->draw, lens);
}

static void label_forbidden(const Scene *scene, int index, Rect cell, bool has_names)
{
    const float badge_radius = 9;
    const HoleGame *game = scene->state;
    Ui *ui = scene->ui;
    const char *name = market_model(game, listed_solid(&game->market->errand, index))->name[ui->language];
    const char *no = SAY(ui->language, "안 돼요", "No!");
    Point corner = {rect_centre(cell).x - 0.36f * min_float(cell.width, cell.height),
                    cell.y + badge_radius + 2};
    market_draw_ban(&ui->draw, corner, badge_radius);
    ui_describe(ui, text_format("forbidden-%d", index).text, text_format("%s: %s", name, no).text, cell);
    draw_text(&ui->draw, has_names ? name : no, cut_bottom(&cell, caption_height(has_names), 0),
              (TextStyle){.size = 14, .color = 0xb3261effu});
}

static void draw_list(const HoleView *view, const Scene *scene, Rect rect, bool has_names)
{
    const HoleGame *game = scene->state;
    const Errand *errand = &game->market->errand;
    draw_pictures(game, &scene->ui->draw, rect, rect.height - caption_height(has_names));
    for (int i = 0; i < list_length(errand); i++) {
        Rect cell = rect_part(rect, list_length(errand), 1, i, 0);
        if (i < errand->wanted.count)
            label_wanted(view, scene, i, cell, has_names);
        else
            label_forbidden(scene, i, cell, has_names);
    }
}

/* In the top left corner, with the hole's level at its end if that can change. */
static Rect place_list(const Errand *errand, Rect area)
{
    const float widest_count = 1.3f;
    float cell_width = errand->goal == GOAL_EVERYTHING ? widest_count * LIST_CELL : LIST_CELL;
    Rect rect = {area.x + MARGIN + 3, area.y, cell_width * (float)list_length(errand), LIST_HEIGHT};
    if (errand->top_level > 0)
        rect.width += MARGIN + LEVEL_WIDTH;
    return rect;
}

static void draw_list_in_play(const HoleView *view, const Scene *scene, Rect rect)
{
    const float pill_height = 46;
    const HoleGame *game = scene->state;
    if (game->market->errand.top_level > 0)
        hole_draw_level(view, scene,
                        rect_centred(cut_right(&rect, LEVEL_WIDTH, MARGIN), LEVEL_WIDTH, pill_height));
    draw_list(view, scene, rect, false);
}

/* ---- The card, before the first move ---- */

static void draw_star_rules(Ui *ui, const Errand *errand, Rect rect)
{
    const float radius = 8, pouch_size = 40;
    Language language = ui->language;
    Label rules[MOST_STARS] = {
        text_format("%s", SAY(language, "심부름 해내기", "Do the errand")),
        text_format(SAY(language, "%d초 안에 해내기", "Do it in %d seconds"),
                    errand->quick_time / TICKS_PER_SECOND),
        text_format("%s", SAY(language, "끝내기 전에 복주머니도 삼키기", "Get the lucky pouch on the way")),
    };
    draw_emblem(&ui->draw, "errand-pouch", cut_right(&rect, pouch_size, 0), 0);
    for (int i = 0; i < MOST_STARS; i++) {
        Rect row = cut_top(&rect, STAR_RULE_HEIGHT, 0);
        market_draw_star(&ui->draw, rect_centre(cut_left(&row, 2 * radius, CARD_GAP)), radius, STAR_EARNED);
        ui_text(ui, rules[i].text, row, (TextStyle){.size = 14, .align = ALIGN_LEFT});
    }
}

static bool is_upright(Rect area)
{
    return area.height >= LOW_SCREEN && area.width < WIDE_SCREEN;
}

/* Beside the hole; or on an upright screen, under it. Either way, what lies ahead can be seen. Returns its
 * place. */
static Rect draw_card(const HoleView *view, const Scene *scene, Rect area)
{
    const TextStyle style = {.size = 16};
    const HoleGame *game = scene->state;
    const Errand *errand = &game->market->errand;
    Ui *ui = scene->ui;
    Label told = market_tell_errand(game, ui->language);
    Rect card = rect_inset(area, MARGIN, 0);
    if (!is_upright(area))
        card = cut_left(&card, CARD_WIDTH_BESIDE, 0);
    card = rect_centred(card, CARD_WIDTH, card.height);
    float words_height = paragraph_height(told.text, card.width - 2 * CARD_PADDING, style);
    card.height = 2 * CARD_PADDING + TITLE_HEIGHT + words_height + PICTURES_HEIGHT
                  + MOST_STARS * STAR_RULE_HEIGHT + 3 * CARD_GAP;
    if (is_upright(area))
        card.y = rect_bottom(area) - MARGIN - card.height;

    draw_panel(&ui->draw, card, CREAM);
    Rect rest = rect_inset(card, CARD_PADDING, CARD_PADDING);
    Label title = text_format("%d. %s", errand->number, ERRAND_NAMES[errand->number - 1][ui->language]);
    ui_text(ui, title.text, cut_top(&rest, TITLE_HEIGHT, 0), (TextStyle){.size = 23});
    ui_paragraph(ui, told.text, cut_top(&rest, words_height, 1.5f * CARD_GAP), style);
    draw_list(view, scene, rect_inset(cut_top(&rest, PICTURES_HEIGHT, 1.5f * CARD_GAP), 3, 0), true);
    draw_star_rules(ui, errand, rest);
    return card;
}

/* On a wide screen it is in the corner opposite the card. Upright, it is a tab on the card; but in the first
 * errand, where it tells the controls too, it goes at the top. */
static void draw_invitation(const Scene *scene, Rect area, Rect card)
{
    const float row_height = 25, tab_width = 160, tab_overlap = 10;
    const HoleGame *game = scene->state;
    Ui *ui = scene->ui;
    const char *words = SAY(ui->language, "움직이면 시작!", "Move to start!");
    bool tells_controls = game->market->errand.number == 1;
    Rect panel = rect_centred(area, tells_controls ? INVITATION_WIDTH : tab_width, area.height);
    panel.height = CARD_PADDING + TITLE_HEIGHT;
    if (tells_controls)
        panel.height += row_height * (float)scene->legend->count;
    if (!is_upright(area)) {
        panel.x = rect_right(area) - MARGIN - panel.width;
        panel.y = rect_bottom(area) - MARGIN - panel.height;
    } else if (!tells_controls) {
        panel.y = card.y + tab_overlap - panel.height;
    }
    draw_panel(&ui->draw, panel, tells_controls ? CREAM : SUN);
    Rect rest = rect_inset(panel, CARD_PADDING, CARD_PADDING / 2);
    ui_text(ui, words, cut_top(&rest, TITLE_HEIGHT, 0), (TextStyle){.size = 19});
    if (tells_controls)
        ui_legend(ui, scene->legend, rest, INK);
}

/* ---- The end ---- */

static void draw_closing(const HoleView *view, const Scene *scene, Rect area)
{
    const float closing_seconds = 1.5f, star_radius = 26, star_pitch = 58, popping_seconds = 0.25f;
    const HoleGame *game = scene->state;
    Ui *ui = scene->ui;
    int stars = market_stars(hole_standing(game));
    Banner banner = {.title = SAY(ui->language, "해냈다!", "Hooray!"),
                     .age = hole_now(view, scene) - view->ended_at,
                     .life = closing_seconds};
    if (stars == 0) {
        banner.title = SAY(ui->language, "아이고!", "Oops!");
        banner.line = market_tell_verdict(game, ui->language);
    }
    hole_draw_banner(ui, area, &banner);
    float due_at = FIRST_STAR_SECONDS;
    for (int star = 0; star < MOST_STARS && stars > 0 && banner.age < banner.life; star++) {
        StarState state = market_star_state(game, star);
        float grown = progress(banner.age - due_at, popping_seconds);
        Point at = {rect_centre(area).x + star_pitch * (float)(star - 1), rect_centre(area).y + star_pitch};
        if (grown > 0)
            market_draw_star(&ui->draw, at, star_radius * (ui->calm ? 1 : ease_pop(grown)), state);
        if (state == STAR_EARNED)
            due_at += NEXT_STAR_SECONDS;
    }
}

void market_draw_panels(const HoleView *view, const Scene *scene)
{
    const HoleGame *game = scene->state;
    Rect area = scene->area;
    Rect bar = hole_cut_bar(scene, &area);
    cut_top(&area, max_float(0, rect_bottom(bar) + MARGIN - area.y), 0);
    Rect list = place_list(&game->market->errand, area);
    bool shows_card = !game->has_begun && scene->showing == SHOW_PLAYING && !scene->paused;
    if (!game->is_over)
        market_draw_marks(view, scene, area, shows_card ? (Rect){0} : list);

    hole_draw_clock(game, scene->ui, cut_left(&bar, CLOCK_SHARE * bar.width, PILL_GAP));
    draw_stars(view, scene, bar);
    if (shows_card)
        draw_invitation(scene, area, draw_card(view, scene, area));
    else
        draw_list_in_play(view, scene, list);
    if (game->is_over)
        draw_closing(view, scene, hole_clear_of_corners(area, list.width, list.height));
}
