/* The camp between fights: the next rival, the shop, and a skill to learn. */
#include "games/duel/view/view.h"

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
                               .figure = TILE_LOOKS[upgrade].figure, .is_final = true}))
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
                           (Button){label.text, .color = 0xdcc8ffffu, .text_size = 17, .is_final = true}))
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

/* Leaving gives up a skill that is on offer. */
static void offer_to_fight(const Scene *scene, Rect rect)
{
    const Duel *duel = scene->state;
    Ui *ui = scene->ui;
    Button fight = {SAY(ui->language, "결투!", "Fight!"), ICON_PLAY, .color = SUN,
                    .is_final = duel->may_learn};
    if (ui_button(ui, "start", rect, fight))
        add_action(scene->actions, (Action){.kind = DUEL_GO_ON});
    ui_prefer(ui, "start");
}

void duel_draw_camp(const Scene *scene)
{
    const float shop_height = 282, fight_height = 52, gap = 8;
    const Duel *duel = scene->state;
    Ui *ui = scene->ui;
    bool is_wide = scene->area.width > scene->area.height, is_played = scene->showing == SHOW_PLAYING;
    Rect panel = rect_centred(rect_inset(scene->area, 6, 8), is_wide ? 820 : 420, is_wide ? 420 : 560);
    Rect rest = rect_inset(panel, 12, 12);
    float under_rival = shop_height + (is_played ? fight_height + gap : 0);
    draw_panel(&ui->draw, panel, CREAM);
    draw_next_rival(scene, is_wide ? cut_left(&rest, rest.width * 0.42f, 14)
                                   : cut_top(&rest, rest.height - under_rival - gap, gap));
    Rect fight = is_played ? cut_bottom(&rest, fight_height, gap) : (Rect){0};
    if (duel->fight == 0) {
        draw_briefing(scene, rest);
    } else {
        offer_upgrades(scene, cut_top(&rest, max_float(2 * TOUCH_SIZE + 31, rest.height * 0.55f), gap));
        offer_skill(scene, rest);
    }
    if (is_played)
        offer_to_fight(scene, fight);
}
