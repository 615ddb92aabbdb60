/* The camp between fights: the next rival, the shop, and a skill to learn. */
#include "games/duel/view/view.h"

#include "media/figures.h"
#include "media/motion.h"

enum { BUTTON_GAP = 5, BUTTON_TEXT_SIZE = 17 };

static const TextStyle OWN_SKILL_STYLE = {.size = 16, .color = 0x6a35b8ffu};   /* purple */
static const TextStyle RIVAL_SKILL_STYLE = {.size = 17, .color = 0xc0262dffu}; /* red */
static const Color UPGRADE_GREEN = 0xc9f0b0ffu;
static const Color LEARN_LILAC = 0xdcc8ffffu;

/* ---- The next rival ---- */

/* It pops up on a disc of its own colour, as the camp opens. */
static void draw_rival_portrait(const Scene *scene, Rect rect)
{
    enum { POP_TICKS = 24 };
    const Duel *duel = scene->state;
    const Look *rival = &RIVAL_LOOKS[duel->fight];
    Ui *ui = scene->ui;
    float size = min_float(rect.width, rect.height);
    Stance stance = {.at = rect_centre(rect), .mirrored = true};
    if (!ui->calm) {
        size *= ease_pop(progress((float)duel->age + scene->blend, POP_TICKS));
        stance.seconds = ui->seconds;
    }
    stance.scale = size / 112;
    draw_circle(&ui->draw, stance.at, size * 0.48f, (Paint){.fill = color_lighter(rival->color, 0.55f)});
    draw_figure(&ui->draw, rival->figure, stance);
}

/* Its portrait, above or beside its name, its temperament and its skill. */
static void draw_next_rival(const Scene *scene, Rect rect)
{
    enum { WORDS_HEIGHT = 150, NAME_HEIGHT = 30 };
    const Duel *duel = scene->state;
    const Look *rival = &RIVAL_LOOKS[duel->fight];
    Ui *ui = scene->ui;
    Rect portrait;
    if (rect.height > rect.width * 0.8f)
        portrait = cut_top(&rect, rect.height - WORDS_HEIGHT, 4);
    else
        portrait = cut_left(&rect, min_float(rect.height, rect.width * 0.34f), 8);
    draw_rival_portrait(scene, portrait);

    Rect name_row = cut_top(&rect, NAME_HEIGHT, 2);
    Label name = text_format(SAY(ui->language, "%d/%d  %s (봇)", "%d/%d  %s (bot)"), duel->fight + 1, FIGHTS,
                             rival->name[ui->language]);
    ui_describe(ui, "title", name.text, name_row);
    draw_text(&ui->draw, name.text, name_row, (TextStyle){.size = 25});

    Rect about_row = cut_top(&rect, rect.height / 2, 2);
    Label about =
        text_format(SAY(ui->language, "%s. 체력 %d, 공격 %d.", "%s. Health %d, attack %d."),
                    rival->words[ui->language], duel->fighters[1].health, duel_power(duel, 1, TILE_ATTACK));
    ui_paragraph(ui, about.text, about_row, (TextStyle){.size = 17, .color = FADED_INK});

    Label skill = duel_explain_skill((int)duel_skill_of_rival(duel->fight), ui->language);
    ui_paragraph(ui, skill.text, rect, RIVAL_SKILL_STYLE);
}

/* ---- The shop ---- */

static const struct {
    Phrase gain;
    DuelTile tile; /* whose picture it wears */
} WARES[UPGRADES] = {
    [UPGRADE_SWORD] = {.gain = {"공격 +1", "Attack +1"}, .tile = TILE_ATTACK},
    [UPGRADE_SHIELD] = {.gain = {"방패 +1", "Shield +1"}, .tile = TILE_SHIELD},
    [UPGRADE_HEART] = {.gain = {"체력 +25", "Health +25"}, .tile = TILE_HEART},
    [UPGRADE_MANA] = {.gain = {"첫 마나 +3", "Mana +3"}, .tile = TILE_MANA},
};

/* Its price is the small print, and it is disabled while that cannot be paid. */
static void offer_upgrade(const Scene *scene, Upgrade upgrade, Rect rect)
{
    const Duel *duel = scene->state;
    Ui *ui = scene->ui;
    int price = duel_upgrade_price(duel, upgrade);
    Label note = text_format(SAY(ui->language, "동전 %d", "%d coins"), price);
    if (price == 0)
        note = text_format("%s", SAY(ui->language, "최대", "max"));
    Button button = {
        .label = WARES[upgrade].gain[ui->language],
        .color = UPGRADE_GREEN,
        .note = note.text,
        .disabled = !duel_can_buy(duel, upgrade),
        .text_size = BUTTON_TEXT_SIZE,
        .figure = TILE_LOOKS[WARES[upgrade].tile].figure,
        .is_final = true,
    };
    if (ui_button(ui, text_format("upgrade-%d", upgrade).text, rect, button))
        add_action(scene->actions, (Action){.kind = DUEL_UPGRADE, .a = (int)upgrade});
}

enum {
    PURSE_HEIGHT = 22,
    PURSE_GAP = 4,
    LEAST_SHOP_HEIGHT = PURSE_HEIGHT + PURSE_GAP + 2 * TOUCH_SIZE + BUTTON_GAP
};

/* What the player has, over the upgrades in two rows of two. */
static void offer_upgrades(const Scene *scene, Rect rect)
{
    const Duel *duel = scene->state;
    const Fighter *hero = &duel->fighters[0];
    Ui *ui = scene->ui;
    Rect purse_row = cut_top(&rect, PURSE_HEIGHT, PURSE_GAP);
    Label purse = text_format(SAY(ui->language, "동전 %d   (체력 %d, 공격 %d, 방패 %d)",
                                  "%d coins   (health %d, attack %d, shield %d)"),
                              hero->coins, hero->health, hero->power[TILE_ATTACK], hero->power[TILE_SHIELD]);
    ui_text(ui, purse.text, purse_row, (TextStyle){.size = 18});
    for (Upgrade upgrade = 0; upgrade < UPGRADES; upgrade++)
        offer_upgrade(scene, upgrade, rect_part(rect, 2, 2, (int)upgrade, BUTTON_GAP));
}

/* The beaten rival's skill, and a button for each that it could replace. */
static void offer_skill(const Scene *scene, Rect rect)
{
    const Duel *duel = scene->state;
    Ui *ui = scene->ui;
    Rect buttons = cut_bottom(&rect, max_float(TOUCH_SIZE, rect.height / 2), 2);
    Label offered = duel_explain_skill((int)duel_skill_on_offer(duel), ui->language);
    Label offer = text_format(SAY(ui->language, "배울 수 있어요! %s", "You may learn %s"), offered.text);
    ui_paragraph(ui, offer.text, rect, OWN_SKILL_STYLE);
    for (int slot = 0; slot < SKILL_SLOTS; slot++) {
        const Look *known = &SKILL_LOOKS[duel->fighters[0].skills[slot]];
        Label label = text_format(SAY(ui->language, "%s 대신", "In place of %s"), known->name[ui->language]);
        Button button = {
            .label = label.text, .color = LEARN_LILAC, .text_size = BUTTON_TEXT_SIZE, .is_final = true};
        Rect place = rect_part(buttons, SKILL_SLOTS, 1, slot, BUTTON_GAP);
        if (ui_button(ui, text_format("learn-%d", slot).text, place, button))
            add_action(scene->actions, (Action){.kind = DUEL_LEARN, .a = slot});
    }
}

/* In place of the offer, once that has been taken. */
static void list_own_skills(const Scene *scene, Rect rect)
{
    const Duel *duel = scene->state;
    for (int slot = 0; slot < SKILL_SLOTS; slot++) {
        Label skill = duel_explain_skill(duel->fighters[0].skills[slot], scene->ui->language);
        ui_paragraph(scene->ui, skill.text, rect_part(rect, 1, SKILL_SLOTS, slot, 2), OWN_SKILL_STYLE);
    }
}

/* Before the first fight there is nothing to buy, so the tiles and the controls are shown instead. */
static void draw_briefing(const Scene *scene, Rect rect)
{
    enum { TILES_HEIGHT = 76, NAME_HEIGHT = 20 };
    Ui *ui = scene->ui;
    Rect tiles = cut_top(&rect, min_float(TILES_HEIGHT, rect.height * 0.4f), 6);
    for (int kind = 0; kind < TILE_KINDS; kind++) {
        Rect place = rect_part(tiles, TILE_KINDS, 1, kind, 4);
        Rect name = cut_bottom(&place, NAME_HEIGHT, 0);
        float size = min_float(place.width, place.height);
        draw_text(&ui->draw, TILE_LOOKS[kind].name[ui->language], name, (TextStyle){.size = 16});
        duel_draw_tile(&ui->draw, kind, rect_centred(place, size, size));
    }
    if (scene->legend)
        ui_legend(ui, scene->legend, rect, INK);
}

/* Leaving gives up a skill that is on offer. */
static void offer_to_fight(const Scene *scene, Rect rect)
{
    const Duel *duel = scene->state;
    Ui *ui = scene->ui;
    Button fight = {.label = SAY(ui->language, "결투!", "Fight!"),
                    .icon = ICON_PLAY,
                    .color = SUN,
                    .is_final = duel->may_learn};
    if (ui_button(ui, "start", rect, fight))
        add_action(scene->actions, (Action){.kind = DUEL_GO_ON});
    ui_prefer(ui, "start");
}

/* ---- The whole ---- */

enum {
    WIDE_WIDTH = 820,
    WIDE_HEIGHT = 420,
    TALL_WIDTH = 420,
    TALL_HEIGHT = 560,
    MARGIN = 12,
    GAP = 8,
    TALL_SHOP_HEIGHT = 282, /* with the skills; the rival gets what is left */
    FIGHT_HEIGHT = 52,
};

static void draw_shop(const Scene *scene, Rect rect)
{
    const Duel *duel = scene->state;
    Rect upgrades = cut_top(&rect, max_float(LEAST_SHOP_HEIGHT, rect.height * 0.55f), GAP);
    offer_upgrades(scene, upgrades);
    if (duel->may_learn)
        offer_skill(scene, rect);
    else
        list_own_skills(scene, rect);
}

/* The rival is to the left of the shop on a wide screen, and above it on a tall one. */
void duel_draw_camp(const Scene *scene)
{
    const Duel *duel = scene->state;
    bool is_played = scene->showing == SHOW_PLAYING;
    Rect area = rect_inset(scene->area, 6, 8);
    Rect panel, shop, rival;
    if (scene->area.width > scene->area.height) {
        panel = rect_centred(area, WIDE_WIDTH, WIDE_HEIGHT);
        shop = rect_inset(panel, MARGIN, MARGIN);
        rival = cut_left(&shop, shop.width * 0.42f, 14);
    } else {
        float under_rival = TALL_SHOP_HEIGHT;
        if (is_played)
            under_rival += FIGHT_HEIGHT + GAP;
        panel = rect_centred(area, TALL_WIDTH, TALL_HEIGHT);
        shop = rect_inset(panel, MARGIN, MARGIN);
        rival = cut_top(&shop, shop.height - under_rival - GAP, GAP);
    }
    Rect fight = {0};
    if (is_played)
        fight = cut_bottom(&shop, FIGHT_HEIGHT, GAP);

    draw_panel(&scene->ui->draw, panel, CREAM);
    draw_next_rival(scene, rival);
    if (duel->fight == 0)
        draw_briefing(scene, shop);
    else
        draw_shop(scene, shop);
    if (is_played)
        offer_to_fight(scene, fight);
}
