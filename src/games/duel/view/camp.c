/* The panel that the camp's screens share, and where each part goes on it. */
#include "games/duel/view/camp.h"

#include "media/coach.h"
#include "media/figures.h"

enum {
    WIDE_WIDTH = 860,
    WIDE_HEIGHT = 470,
    TALL_WIDTH = 440,
    TALL_HEIGHT = 700,
    MARGIN = 9,
    HEADING_HEIGHT = 28,
    GO_ON_HEIGHT = TOUCH_SIZE + 2,
};

/* ---- The heading ---- */

static const char *heading_of(const Camp *camp)
{
    Language language = camp->language;
    switch (camp->duel->stop) {
    case CAMP_HERO: return SAY(language, "영웅을 고르세요", "Choose your hero");
    case CAMP_REWARD: return SAY(language, "보상", "Reward");
    case CAMP_RIVAL: return SAY(language, "다음 맞수", "Next rival");
    }
    if (camp->duel->fight == 0)
        return SAY(language, "첫 결투", "The first fight");
    return SAY(language, "상점", "Shop");
}

static void draw_badge(const Camp *camp, const Chip *chip, Rect place, Color color)
{
    draw_circle(&camp->ui->draw, rect_centre(place), place.width / 2 - 0.5f, (Paint){.fill = color});
    draw_emblem(&camp->ui->draw, chip->look->figure, rect_scaled(place, 0.8f), SUN);
    tips_offer(camp->tips, camp->ui, place, chip->tip);
}

/* The trait and the relics, from the right, as large as there is room for. */
static void draw_belt(const Camp *camp, Rect rect)
{
    Relics relics = camp->duel->board.relics[0];
    float size = min_float(rect.height, rect.width / (float)(count_relics(relics) + 1));
    Label names = {0};
    for (int relic = RELICS_AND_TRAITS - 1; relic >= 0; relic--) {
        if (!includes_relic(relics, (Relic)relic))
            continue;
        Chip chip = camp_relic_chip(camp, (Relic)relic);
        Rect place = rect_centred(cut_right(&rect, size, 0), size, size);
        draw_badge(camp, &chip, place, relic < RELICS ? SAND : SUN);
        names = duel_list_with(names, chip.tip.title.text);
    }
    if (camp->duel->stop != CAMP_SHOP) /* which fills a terminal without them */
        camp_note(camp, names.text, rect);
}

static void draw_coins(const Camp *camp, Rect rect)
{
    DrawList *list = &camp->ui->draw;
    Tip tip = duel_gauge_tip(camp->scene, 0, TILE_COIN);
    ui_describe(camp->ui, "coins", text_format("(%s)", tip.title.text).text, rect);
    tips_offer(camp->tips, camp->ui, rect, tip);
    draw_well(list, rect, color_lighter(SUN, 0.6f));
    draw_emblem(list, "coin", rect_scaled(cut_left(&rect, rect.height, 0), 0.85f), SUN);
    draw_text(list, text_number(camp->duel->fighters[0].coins).text, rect, (TextStyle){.size = 19});
}

/* A finger or a mouse needs no telling. */
static void name_explaining_key(const Camp *camp, Rect *rect)
{
    enum { WIDTH = 76 };
    const char *key = coach_key(camp->ui, camp->scene->legend, BUTTON_EXPLAIN);
    if (key)
        ui_text(camp->ui, text_format(SAY(camp->language, "[%s] 설명", "[%s] Explain"), key).text,
                cut_right(rect, WIDTH, CAMP_GAP), (TextStyle){.size = 15, .color = FADED_INK});
}

static void draw_heading(const Camp *camp, Rect rect)
{
    enum { COINS_WIDTH = 64 };
    TextStyle style = {.size = 24, .color = SUN, .low = ORANGE, .outline = INK};
    const char *heading = heading_of(camp);
    ui_describe(camp->ui, "title", heading, rect);
    if (camp->duel->stop == CAMP_HERO) {
        draw_text(&camp->ui->draw, heading, rect, style);
        name_explaining_key(camp, &rect);
        return;
    }
    float width = text_width(span_of(heading), style.face, style.size) + 2 * CAMP_GAP;
    draw_text(&camp->ui->draw, heading, cut_left(&rect, width, 0), style);
    if (camp->is_wide) /* else the relics need the room */
        name_explaining_key(camp, &rect);
    if (camp->duel->fight > 0)
        draw_coins(camp, cut_right(&rect, COINS_WIDTH, 3));
    draw_belt(camp, rect);
}

/* ---- Going on ---- */

/* Each screen's button has an id of its own. Then a key that is pressed twice cannot settle two screens. */
static const char *go_on_id(const Duel *duel)
{
    if (duel->stop == CAMP_REWARD)
        return "take-reward";
    if (duel->stop == CAMP_RIVAL)
        return "take-rival";
    return "start";
}

static Label go_on_label(const Camp *camp)
{
    const Duel *duel = camp->duel;
    Language language = camp->language;
    if (duel->stop == CAMP_SHOP && duel->may_learn)
        return text_format("%s", SAY(language, "안 배우고 결투!", "Skip the skill and fight!"));
    if (duel->stop == CAMP_SHOP)
        return text_format("%s", SAY(language, "결투!", "Fight!"));
    const char *name = camp_card(camp, duel->card).look->name[language];
    if (duel->stop == CAMP_HERO)
        return text_format(SAY(language, "%s, 출발!", "Set out as the %s"), name);
    if (duel->stop == CAMP_REWARD)
        return text_format(SAY(language, "%s 받기", "Take the %s"), name);
    return text_format(SAY(language, "%s에게 도전", "Challenge %s"), name);
}

static void offer_to_go_on(const Camp *camp, Rect rect)
{
    enum { WIDEST = 420 };
    const Duel *duel = camp->duel;
    if (camp->scene->showing != SHOW_PLAYING)
        return;
    Label label = go_on_label(camp);
    Button button = {.label = label.text,
                     .icon = ICON_PLAY,
                     .color = SUN,
                     .is_final = duel_has_heroes(duel) || duel->fight > 0};
    if (ui_button(camp->ui, go_on_id(duel), rect_centred(rect, WIDEST, rect.height), button)) {
        add_action(camp->scene->actions, (Action){.kind = DUEL_GO_ON});
        tips_close(camp->tips);
    }
    /* A key that was meant for the fight's last move must not take a reward unseen. */
    bool starts_on_card = duel->stop == CAMP_REWARD || duel->stop == CAMP_RIVAL;
    ui_prefer(camp->ui, starts_on_card ? "card-0" : "start");
}

/* While a skill is marked, this stands in place of the button that goes on. */
static void offer_to_learn(const Camp *camp, Rect rect)
{
    Language language = camp->language;
    int slot = *camp->slot_to_forget;
    const Look *lost = &SKILL_LOOKS[camp->duel->fighters[0].skills[slot]];
    const Look *gained = &SKILL_LOOKS[duel_skill_on_offer(camp->duel)];
    Label label = text_format(SAY(language, "%s 잊고 %s 배우기", "Forget %s, learn %s"), lost->name[language],
                              gained->name[language]);
    Button button = {.label = label.text, .icon = ICON_CHECK, .color = PINK, .is_final = true};
    if (ui_button(camp->ui, "learn", rect, button))
        add_action(camp->scene->actions, (Action){.kind = DUEL_LEARN, .a = slot});
}

/* ---- Cards ---- */

/* A press marks it, and moves the keys on to the button that takes it. */
static void offer_card(const Camp *camp, int index, Rect rect)
{
    enum { TICK_RADIUS = 11 };
    Ui *ui = camp->ui;
    Card card = camp_card(camp, index);
    bool is_marked = index == camp->duel->card;
    Label id = text_format("card-%d", index);
    Widget widget = {.role = ROLE_SWITCH, .rect = rect, .value = is_marked ? 1 : 0};
    if (ui_widget(ui, id.text, camp_card_label(&card).text, widget)) {
        add_action(camp->scene->actions, (Action){.kind = DUEL_PICK, .a = index});
        ui_focus(ui, go_on_id(camp->duel));
    }

    Paint paint = {.fill = WHITE, .low = CREAM, .line = color_darker(SAND, 0.25f), .line_width = 2};
    if (is_marked)
        paint = (Paint){.fill = WHITE, .low = color_lighter(SUN, 0.45f), .line = INK, .line_width = 3};
    ui_focus_ring(ui, id.text, rect, 14);
    draw_box(&ui->draw, rect, 14, paint);
    camp_draw_card(camp, &card, rect_inset(rect, 6, 5));
    if (is_marked) {
        Point corner = {rect.x + TICK_RADIUS - 3, rect.y + TICK_RADIUS - 3};
        draw_circle(&ui->draw, corner, TICK_RADIUS, (Paint){.fill = LEAF, .line = INK, .line_width = 2});
        draw_icon(&ui->draw, ICON_CHECK, corner, TICK_RADIUS * 1.2f, WHITE);
    }
}

static void draw_cards(const Camp *camp, Rect rect)
{
    int count = duel_card_count(camp->duel);
    Rect go_on = cut_bottom(&rect, GO_ON_HEIGHT, CAMP_GAP);
    for (int i = 0; i < count; i++) {
        if (camp->is_wide)
            offer_card(camp, i, rect_part(rect, count, 1, i, 2 * CAMP_GAP));
        else
            offer_card(camp, i, rect_part(rect, 1, count, i, CAMP_GAP));
    }
    if (camp->is_wide) /* under the marked card, so that Left and Right lead from it to the cards on each side
                        */
        go_on = rect_part(go_on, count, 1, camp->duel->card, 2 * CAMP_GAP);
    offer_to_go_on(camp, go_on);
}

/* ---- The shop ---- */

/* With no room for chips, the skill takes the place of the words, and a relic is pinned to the picture. */
static void draw_next_rival(const Camp *camp, Rect rect)
{
    enum { HEIGHT_FOR_CHIPS = 104, PIN_SIZE = 28 };
    Card card = camp_next_rival(camp);
    Chip pinned = {0};
    if (rect.height < HEIGHT_FOR_CHIPS) {
        card.words = tip_sentence(&card.rows[0].chips[0].tip);
        pinned = card.rows[0].chips[1];
        card.rows[0] = (ChipRow){0};
    }
    camp_note(camp, camp_card_label(&card).text, rect);
    draw_well(&camp->ui->draw, rect, color_lighter(card.look->color, 0.82f));
    camp_draw_card(camp, &card, rect_inset(rect, 4, 3));
    if (pinned.look) {
        draw_badge(camp, &pinned, (Rect){rect.x, rect_bottom(rect) - PIN_SIZE, PIN_SIZE, PIN_SIZE}, CREAM);
        camp_note(camp, tip_sentence(&pinned.tip).text, rect);
    }
}

/* The rival has what the rest leaves: they need their least heights, and take a share of any more. */
static void draw_shop(const Camp *camp, Rect rect)
{
    enum { UPGRADES_HEIGHT = 122, SKILLS_HEIGHT = 164, RIVAL_HEIGHT = 76, GROWTH = 36 };
    Rect column = rect;
    if (camp->is_wide)
        column = cut_right(&rect, rect.width / 2 - CAMP_GAP, 2 * CAMP_GAP);
    Rect *rest = camp->is_wide ? &column : &rect;
    Rect go_on = cut_bottom(rest, GO_ON_HEIGHT, CAMP_GAP);
    float spare = rect.height - UPGRADES_HEIGHT - RIVAL_HEIGHT;
    Rect skills = column;
    if (!camp->is_wide) {
        spare -= SKILLS_HEIGHT;
        skills = cut_bottom(&rect, SKILLS_HEIGHT + clamp_float(spare / 4, 0, GROWTH), 2);
    }
    Rect upgrades = cut_bottom(&rect, UPGRADES_HEIGHT + clamp_float(spare / 4, 0, GROWTH), 2);
    draw_next_rival(camp, rect);
    camp_draw_upgrades(camp, upgrades);
    camp_draw_skills(camp, skills);
    if (*camp->slot_to_forget == NO_SLOT)
        offer_to_go_on(camp, go_on);
    else
        offer_to_learn(camp, go_on);
}

/* The controls are listed if they fit. */
static void draw_briefing(const Camp *camp, Rect rect)
{
    enum { BASICS_HEIGHT = 224, RIVAL_HEIGHT = 80, LEGEND_ROW = 22 };
    const Legend *legend = camp->scene->legend;
    Rect basics;
    if (camp->is_wide)
        basics = cut_left(&rect, rect.width / 2, 2 * CAMP_GAP);
    else
        basics = cut_top(&rect, max_float(BASICS_HEIGHT, rect.height * 0.44f), CAMP_GAP);
    Rect go_on = cut_bottom(&rect, GO_ON_HEIGHT, CAMP_GAP);
    float legend_height = legend ? (float)(legend->count * LEGEND_ROW) : 0;
    camp_draw_basics(camp, basics);
    if (legend && rect.height >= RIVAL_HEIGHT + legend_height)
        ui_legend(camp->ui, legend, cut_bottom(&rect, legend_height, 2), INK);
    draw_next_rival(camp, rect);
    offer_to_go_on(camp, go_on);
}

void duel_draw_camp(DuelView *view, const Scene *scene)
{
    const Camp camp = {.scene = scene,
                       .duel = scene->state,
                       .ui = scene->ui,
                       .language = scene->ui->language,
                       .tips = &view->tips,
                       .slot_to_forget = &view->slot_to_forget,
                       .is_in_terminal = view->is_in_terminal,
                       .is_wide = scene->area.width > scene->area.height};
    if (!camp.duel->may_learn)
        view->slot_to_forget = NO_SLOT;
    Rect area = rect_inset(scene->area, 5, 5);
    Rect panel = rect_centred(area, TALL_WIDTH, TALL_HEIGHT);
    if (camp.is_wide)
        panel = rect_centred(area, WIDE_WIDTH, WIDE_HEIGHT);
    draw_panel(&scene->ui->draw, panel, CREAM);
    Rect rest = rect_inset(panel, MARGIN, MARGIN);
    draw_heading(&camp, cut_top(&rest, HEADING_HEIGHT, CAMP_GAP));
    if (camp.duel->stop != CAMP_SHOP)
        draw_cards(&camp, rest);
    else if (camp.duel->fight == 0)
        draw_briefing(&camp, rest);
    else
        draw_shop(&camp, rest);
}
