/* The camp between fights, the title, the ending and the rules. */
#include "games/duel/view.h"

#include "base/memory.h"
#include "media/figures.h"
#include "media/motion.h"

static void draw_next_rival(const Scene *scene, Rect rect)
{
    const Duel *duel = scene->state;
    Ui *ui = scene->ui;
    const Look *rival = &RIVAL_LOOKS[duel->fight], *skill = &SKILL_LOOKS[SKILL_DEVOUR + duel->fight];
    bool is_tall = rect.height > rect.width * 0.8f;
    Rect portrait = is_tall ? cut_top(&rect, rect.height - 150, 4)
                            : cut_left(&rect, min_float(rect.height, rect.width * 0.34f), 8);
    float size = min_float(portrait.width, portrait.height)
                 * (ui->calm ? 1 : ease_pop(progress((float)duel->age + scene->blend, 24)));
    draw_circle(&ui->draw, rect_centre(portrait), size * 0.48f,
                (Paint){.fill = color_lighter(rival->color, 0.55f)});
    draw_figure(
        &ui->draw, rival->figure,
        (Stance){rect_centre(portrait), size / 112, .mirrored = true, .seconds = ui->calm ? 0 : ui->seconds});
    Label name = text_format(SAY(ui->language, "%d/%d  %s (봇)", "%d/%d  %s (bot)"), duel->fight + 1, RIVALS,
                             rival->name[ui->language]);
    Rect heading = cut_top(&rect, 30, 2);
    ui_describe(ui, "title", name.text, heading);
    draw_text(&ui->draw, name.text, heading, (TextStyle){.size = 25});
    ui_paragraph(ui,
                 text_format(SAY(ui->language, "%s. 체력 %d, 공격 %d.", "%s. Health %d, attack %d."),
                             rival->words[ui->language], duel->fighters[1].health, duel_attack(duel, 1))
                     .text,
                 cut_top(&rect, rect.height / 2, 2), (TextStyle){17, .color = FADED_INK});
    ui_paragraph(ui, text_format("%s: %s", skill->name[ui->language], skill->words[ui->language]).text, rect,
                 (TextStyle){17, .color = 0xc0262dffu});
}

static void offer_upgrades(const Scene *scene, Rect rect)
{
    static const Phrase gains[UPGRADES] = {{"공격 +1", "Attack +1"},
                                           {"방패 +1", "Shield +1"},
                                           {"체력 +25", "Health +25"},
                                           {"첫 마나 +3", "Mana +3"}};
    const Duel *duel = scene->state;
    const Fighter *hero = &duel->fighters[0];
    Ui *ui = scene->ui;
    ui_text(ui,
            text_format(SAY(ui->language, "동전 %d   (체력 %d, 공격 %d, 방패 %d)",
                            "%d coins   (health %d, attack %d, shield %d)"),
                        hero->coins, hero->health, hero->power[TILE_ATTACK], hero->power[TILE_SHIELD])
                .text,
            cut_top(&rect, 22, 4), (TextStyle){.size = 18});
    for (Upgrade upgrade = 0; upgrade < UPGRADES; upgrade++) {
        int price = duel_upgrade_price(duel, upgrade);
        Label note = text_format(
            price ? SAY(ui->language, "동전 %d", "%d coins") : SAY(ui->language, "최대", "max"), price);
        if (ui_button(ui, text_format("upgrade-%d", upgrade).text, rect_part(rect, 2, 2, (int)upgrade, 5),
                      (Button){gains[upgrade][ui->language], .color = 0xc9f0b0ffu, .note = note.text,
                               .disabled = !price || price > hero->coins, .text_size = 17,
                               .figure = TILE_LOOKS[upgrade].figure}))
            add_action(scene->actions, (Action){.kind = DUEL_UPGRADE, .a = (int)upgrade});
    }
}

static void offer_skill(const Scene *scene, Rect rect)
{
    const Duel *duel = scene->state;
    Ui *ui = scene->ui;
    const Look *offered = &SKILL_LOOKS[SKILL_DEVOUR + duel->fight - 1];
    Rect buttons = duel->may_learn ? cut_bottom(&rect, max_float(TOUCH_SIZE, rect.height / 2), 2) : rect;
    if (duel->may_learn)
        ui_paragraph(ui,
                     text_format(SAY(ui->language, "배울 수 있어요! %s: %s", "You may learn %s: %s"),
                                 offered->name[ui->language], offered->words[ui->language])
                         .text,
                     rect, (TextStyle){16, .color = 0x6a35b8ffu});
    for (int slot = 0; slot < SKILL_SLOTS; slot++) {
        const Look *known = &SKILL_LOOKS[duel->fighters[0].skills[slot]];
        Label label = text_format(SAY(ui->language, "%s 대신", "In place of %s"), known->name[ui->language]);
        if (!duel->may_learn)
            ui_paragraph(ui,
                         text_format("%s: %s", known->name[ui->language], known->words[ui->language]).text,
                         rect_part(rect, 1, SKILL_SLOTS, slot, 2), (TextStyle){16, .color = 0x6a35b8ffu});
        else if (ui_button(ui, text_format("learn-%d", slot).text,
                           rect_part(buttons, SKILL_SLOTS, 1, slot, 5),
                           (Button){label.text, .color = 0xdcc8ffffu, .text_size = 17}))
            add_action(scene->actions, (Action){.kind = DUEL_LEARN, .a = slot});
    }
}

/* Before the first fight there is nothing to buy, so the tiles and the controls are shown instead. */
static void draw_briefing(const Scene *scene, Rect rect)
{
    Ui *ui = scene->ui;
    Rect tiles = cut_top(&rect, min_float(76, rect.height * 0.4f), 6);
    for (int kind = 0; kind < TILE_KINDS; kind++) {
        Rect place = rect_part(tiles, TILE_KINDS, 1, kind, 4);
        draw_text(&ui->draw, TILE_LOOKS[kind].name[ui->language], cut_bottom(&place, 20, 0),
                  (TextStyle){.size = 16});
        duel_draw_tile(
            &ui->draw, kind,
            rect_centred(place, min_float(place.width, place.height), min_float(place.width, place.height)));
    }
    if (scene->legend)
        ui_legend(ui, scene->legend, rect, INK);
}

void duel_draw_camp(const Scene *scene)
{
    const Duel *duel = scene->state;
    Ui *ui = scene->ui;
    bool is_wide = scene->area.width > scene->area.height;
    Rect panel = rect_centred(rect_inset(scene->area, 6, 8), is_wide ? 820 : 420, is_wide ? 420 : 560),
         rest = rect_inset(panel, 12, 12);
    draw_panel(&ui->draw, panel, CREAM);
    draw_next_rival(scene, is_wide ? cut_left(&rest, rest.width * 0.42f, 14)
                                   : cut_top(&rest, rest.height - 350, 10));
    Rect go = cut_bottom(&rest, 52, 8);
    if (duel->fight == 0) {
        draw_briefing(scene, rest);
    } else {
        offer_upgrades(scene, cut_top(&rest, max_float(2 * TOUCH_SIZE + 31, rest.height * 0.55f), 8));
        offer_skill(scene, rest);
    }
    if (ui_button(ui, "start", go, (Button){SAY(ui->language, "결투!", "Fight!"), ICON_PLAY, .color = SUN}))
        add_action(scene->actions, (Action){.kind = DUEL_GO_ON});
    if (scene->showing == SHOW_PLAYING)
        ui_prefer(ui, "start");
}

void duel_draw_marquee(Ui *ui, Rect rect)
{
    draw_marquee(ui, rect, SAY(ui->language, "퍼즐 결투", "DUEL"), (Color[]){TOMATO, ORANGE, SUN, 0}, "sword",
                 "shield");
}

/* The rivals who were beaten, or else the winner. */
void duel_draw_ending(void *view, const Scene *scene, Rect rect)
{
    (void)view;
    const Duel *duel = scene->state;
    DrawList *list = &scene->ui->draw;
    Look winner = duel_side_look(duel, duel->phase == DUEL_LOST);
    if (duel->mode != DUEL_CAMPAIGN)
        draw_emblem(list, winner.figure, rect_scaled(rect, 0.85f), winner.color);
    for (int i = 0; i < RIVALS && duel->mode == DUEL_CAMPAIGN; i++) {
        Rect place = rect_part(rect, 3, 3, i, 4);
        float size = min_float(place.width, place.height);
        draw_figure(list, RIVAL_LOOKS[i].figure,
                    (Stance){rect_centre(place), size / 110, .wash = i > duel->fight ? INK : 0});
        if (i < duel->fight || duel->phase == DUEL_WON)
            draw_star(list, (Point){rect_centre(place).x + size * 0.35f, rect_centre(place).y + size * 0.35f},
                      size / 5, 5, 0.55f, (Paint){SUN, .line = INK, .line_width = 2});
    }
}

void duel_draw_rules(Ui *ui, Rect *page)
{
    static const Phrase rules[] = {
        {"한 판을 두고 번갈아 두어요. 이웃한 타일을 바꿔 셋 이상 맞추고, 상대의 체력을 0으로 만들면 이겨요.",
         "You take turns on one board. Swap neighbours to line up three or more, and bring the other side's health to 0."},
        {"넷 이상 맞추면 한 번 더 둬요. 기술은 차례를 쓰지 않아요. 싸움이 40수를 넘으면 양쪽의 공격이 점점 세져요.",
         "Four or more earns another turn. A skill costs mana, but no turn. After 40 moves, both sides hit harder and harder."}};
    for (int i = 0; i < COUNT_OF(rules); i++)
        draw_emblem(&ui->draw, i ? "fist" : "cat-knight", ui_rule(ui, page, rules[i][ui->language], 52, 52),
                    SKY);
    for (int i = 0; i < TILE_KINDS + SKILLS; i++) {
        const Look *look = i < TILE_KINDS ? &TILE_LOOKS[i] : &SKILL_LOOKS[i - TILE_KINDS];
        Label cost = i < TILE_KINDS ? (Label){0}
                                    : text_format(SAY(ui->language, " (마나 %d)", " (%d mana)"),
                                                  SKILL_COSTS[i - TILE_KINDS]);
        draw_emblem(
            &ui->draw, look->figure,
            ui_rule(
                ui, page,
                text_format("%s%s: %s.", look->name[ui->language], cost.text, look->words[ui->language]).text,
                52, 40),
            SUN);
    }
}
