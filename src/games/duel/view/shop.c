/* The shop: upgrades to buy, and a skill to learn. Before the first fight, the basics of the game. */
#include "games/duel/view/camp.h"

#include "base/memory.h"
#include "media/figures.h"

#include <string.h>

enum { HINT_HEIGHT = 30, TALLEST_ROW = 84, BUTTON_GAP = 4 };

static const Color UPGRADE_GREEN = 0xc9f0b0ffu;
static const Color LEARN_LILAC = 0xdcc8ffffu;
static const Color OUT_OF_REACH_GREY = 0xd9cfc8ffu;
static const TextStyle HINT_STYLE = {.size = 15, .color = FADED_INK};

/* A picture, with a name over small print beside it. A pale picture is washed and not faded, for its shapes
 * would show through one another. */
static void draw_ware(DrawList *list, const char *figure, const char *name, const char *note, Rect rect,
                      bool is_pale)
{
    enum { LARGEST_PICTURE = 52, TALLEST_WORDS = 54 };
    float size = min_float(min_float(rect.height, rect.width / 4), LARGEST_PICTURE);
    Stance stance = {.at = rect_centre(cut_left(&rect, size, 3)), .scale = size / 118, .tint = SUN};
    if (is_pale)
        stance.wash = color_faded(OUT_OF_REACH_GREY, 0.7f);
    draw_figure(list, figure, stance);
    rect = rect_centred(rect, rect.width, TALLEST_WORDS);
    Color ink = is_pale ? FADED_INK : INK;
    draw_text(list, name, cut_top(&rect, rect.height * 0.48f, 0),
              (TextStyle){.size = 18, .color = ink, .align = ALIGN_LEFT});
    draw_text(list, note, rect, (TextStyle){.size = 14, .color = ink, .align = ALIGN_LEFT});
}

/* ---- Upgrades ---- */

static Label upgrade_id(Upgrade upgrade)
{
    return text_format("upgrade-%d", upgrade);
}

static Tip upgrade_tip(const Camp *camp, Upgrade upgrade)
{
    const Look *look = &UPGRADE_LOOKS[upgrade];
    Label words = duel_upgrade_words(camp->duel, upgrade, camp->language);
    if (duel_upgrade_price(camp->duel, upgrade) == 0)
        words =
            text_format(SAY(camp->language, "%d번을 모두 샀어요", "You have bought all %d"), MOST_UPGRADES);
    return (Tip){.title = text_format("%s", look->name[camp->language]),
                 .words = text_format("%s.", words.text),
                 .figure = look->figure};
}

static Label price_in_words(const Camp *camp, Upgrade upgrade)
{
    int price = duel_upgrade_price(camp->duel, upgrade);
    if (price == 0)
        return text_format("%s", SAY(camp->language, "최대", "max"));
    if (!duel_can_buy(camp->duel, upgrade))
        return text_format(SAY(camp->language, "동전 %d 필요", "Needs %d coins"), price);
    return text_format(SAY(camp->language, "동전 %d", "%d coins"), price);
}

/* "Attack 4 → 5" */
static Label change_in_words(const Camp *camp, Upgrade upgrade)
{
    static const Phrase NAMES[UPGRADES] = {[UPGRADE_SWORD] = {"공격", "Attack"},
                                           [UPGRADE_SHIELD] = {"방패", "Shield"},
                                           [UPGRADE_HEART] = {"체력", "Health"},
                                           [UPGRADE_MANA] = {"첫 마나", "Mana"}};
    Rise rise = duel_upgrade_rise(camp->duel, upgrade);
    Label words = text_format("%s %d", NAMES[upgrade][camp->language], rise.from);
    if (duel_upgrade_price(camp->duel, upgrade) == 0)
        return words;
    return text_format("%s → %d", words.text, rise.to);
}

/* One that cannot be bought is grey but not disabled, so that the keys can still go to it and read of it. */
static void offer_upgrade(const Camp *camp, Upgrade upgrade, Rect rect)
{
    bool can_buy = duel_can_buy(camp->duel, upgrade);
    Tip tip = upgrade_tip(camp, upgrade);
    Label price = price_in_words(camp, upgrade);
    Label change = change_in_words(camp, upgrade);
    Button button = {.label = change.text,
                     .note = price.text,
                     .color = can_buy ? UPGRADE_GREEN : OUT_OF_REACH_GREY,
                     .is_final = true};
    Rect face;
    if (ui_blank_button(camp->ui, upgrade_id(upgrade).text, rect, button, &face)) {
        if (can_buy)
            add_action(camp->scene->actions, (Action){.kind = DUEL_UPGRADE, .a = (int)upgrade});
        else
            play_sound(camp->scene->speaker, "refuse", 0);
    }
    draw_ware(&camp->ui->draw, tip.figure, button.label, button.note, rect_inset(face, 2, 0), !can_buy);
    tips_offer(camp->tips, camp->ui, rect, tip);
}

/* It explains the upgrade that was pressed last, or that the keys are on. */
static Label hint_for_upgrades(const Camp *camp)
{
    for (Upgrade upgrade = 0; upgrade < UPGRADES; upgrade++) {
        const char *in_hand = camp->ui->device == DEVICE_TOUCH ? camp->ui->last_press.id : camp->ui->focused;
        if (strcmp(in_hand, upgrade_id(upgrade).text) == 0)
            return upgrade_tip(camp, upgrade).words;
    }
    const Fighter *hero = &camp->duel->fighters[0];
    return text_format(SAY(camp->language, "내 체력 %d, 공격 %d. 강화도 동전도 모험 내내 가요.",
                           "You: health %d, attack %d. Upgrades last, and coins keep."),
                       hero->most_health, hero->power[TILE_ATTACK]);
}

void camp_draw_upgrades(const Camp *camp, Rect rect)
{
    Label hint = hint_for_upgrades(camp);
    Rect hint_row = cut_top(&rect, HINT_HEIGHT, 0);
    draw_paragraph(&camp->ui->draw, hint.text, hint_row, HINT_STYLE);
    camp_note(camp, hint.text, hint_row);
    for (Upgrade upgrade = 0; upgrade < UPGRADES; upgrade++)
        offer_upgrade(camp, upgrade, rect_part(rect, 2, 2, (int)upgrade, BUTTON_GAP));
}

/* ---- Skills ---- */

static void show_skill(const Camp *camp, Tip skill, Rect rect)
{
    draw_well(&camp->ui->draw, rect, color_lighter(LEARN_LILAC, 0.5f));
    draw_ware(&camp->ui->draw, skill.figure, skill.title.text, skill.words.text, rect_inset(rect, 4, 1),
              false);
    tips_offer(camp->tips, camp->ui, rect, skill);
    ui_describe(camp->ui, text_format("about-%s", skill.figure).text, tip_sentence(&skill).text, rect);
}

/* A press only marks it, or takes the mark off. camp.c has the button that settles it. */
static void offer_to_forget(const Camp *camp, int slot, Tip known, Rect rect)
{
    bool is_marked = slot == *camp->slot_to_forget;
    Label label = text_format(SAY(camp->language, "%s 잊기", "Forget %s"), known.title.text);
    Button button = {.label = label.text,
                     .color = LEARN_LILAC,
                     .is_switch = true,
                     .on = is_marked,
                     .is_final = true}; /* so that a double tap does not take the mark off again */
    Rect face;
    if (ui_blank_button(camp->ui, text_format("learn-%d", slot).text, rect, button, &face)) {
        *camp->slot_to_forget = is_marked ? NO_SLOT : slot;
        if (!is_marked)
            ui_focus(camp->ui, "learn");
    }
    draw_ware(&camp->ui->draw, known.figure, label.text, known.words.text, rect_inset(face, 2, 0), is_marked);
    tips_offer(camp->tips, camp->ui, rect, known);
    camp_note(camp, known.words.text, rect);
}

/* The beaten rival's skill, over the two that it could replace. Once there is no offer, just those two. */
void camp_draw_skills(const Camp *camp, Rect rect)
{
    const Duel *duel = camp->duel;
    Language language = camp->language;
    const char *hint = SAY(language, "내 기술", "Your skills");
    if (duel->may_learn)
        hint = SAY(language, "공짜 새 기술! 배우려면 잊을 기술을 골라요.",
                   "Free skill! To learn it, mark one to forget for good.");
    int rows = duel->may_learn ? SKILL_SLOTS + 1 : SKILL_SLOTS;
    rect = rect_centred(rect, rect.width, (float)(HINT_HEIGHT + rows * TALLEST_ROW));
    Rect hint_row = cut_top(&rect, HINT_HEIGHT, 0);
    draw_paragraph(&camp->ui->draw, hint, hint_row, HINT_STYLE);
    camp_note(camp, hint, hint_row);

    if (duel->may_learn) {
        float height =
            min_float(rect.height / 3, rect.height - SKILL_SLOTS * TOUCH_SIZE - BUTTON_GAP) - BUTTON_GAP;
        Tip offered = camp_skill_chip(camp, 0, duel_skill_on_offer(duel)).tip;
        show_skill(camp, offered, cut_top(&rect, height, BUTTON_GAP));
    }
    for (int slot = 0; slot < SKILL_SLOTS; slot++) {
        Tip known = camp_skill_chip(camp, 0, (Skill)duel->fighters[0].skills[slot]).tip;
        Rect row = rect_part(rect, 1, SKILL_SLOTS, slot, BUTTON_GAP);
        if (duel->may_learn)
            offer_to_forget(camp, slot, known, row);
        else
            show_skill(camp, known, row);
    }
}

/* ---- Before the first fight ---- */

static const Phrase BASICS[] = {
    {"이웃한 타일을 바꿔 같은 것 셋을 나란히 맞춰요.", "Swap neighbours to line up three alike."},
    {"넷 이상 맞추면 한 번 더 해요.", "Four or more, and you go again."},
    {"마나를 모아 기술을 써요. 차례는 쓰지 않아요.", "Mana pays for skills, which cost no turn."},
};

/* The row of each of cells.c's tiles that is easiest to know it by. */
static const char *const TILE_SIGNS[TILE_KINDS] = {[TILE_ATTACK] = "// ",
                                                   [TILE_SHIELD] = "|##| ",
                                                   [TILE_HEART] = "(\\/) ",
                                                   [TILE_MANA] = "<**> ",
                                                   [TILE_COIN] = "($$) "};

static void show_tile(const Camp *camp, DuelTile kind, Rect place)
{
    enum { NAME_HEIGHT = 18 };
    const Look *look = &TILE_LOOKS[kind];
    Tip tip = {.title = text_format("%s", look->name[camp->language]),
               .words = text_format("%s", look->words[camp->language]),
               .figure = look->figure};
    tips_offer(camp->tips, camp->ui, place, tip);
    draw_text(&camp->ui->draw, tip.title.text, cut_bottom(&place, NAME_HEIGHT, 0), (TextStyle){.size = 16});
    float size = min_float(place.width, place.height);
    duel_draw_tile(&camp->ui->draw, (int)kind, rect_centred(place, size, size));
}

/* A terminal has no pictures on this page, so each name follows the signs that its tile will have. */
static void note_tiles(const Camp *camp, Rect rect)
{
    Label names = {0};
    for (DuelTile kind = 0; kind < TILE_KINDS; kind++) {
        const char *signs = camp->is_in_terminal ? TILE_SIGNS[kind] : "";
        names = duel_list_with(names, text_format("%s%s", signs, TILE_LOOKS[kind].name[camp->language]).text);
    }
    ui_describe(camp->ui, "tiles", names.text, rect);
}

/* The tiles, three rules, and the hero's skills. */
void camp_draw_basics(const Camp *camp, Rect rect)
{
    Rect tiles = cut_top(&rect, rect.height * 0.27f, 2);
    Rect rules = cut_top(&rect, rect.height * 0.45f, 2);
    for (DuelTile kind = 0; kind < TILE_KINDS; kind++)
        show_tile(camp, kind, rect_part(tiles, TILE_KINDS, 1, (int)kind, BUTTON_GAP));
    note_tiles(camp, tiles);
    for (int i = 0; i < COUNT_OF(BASICS); i++)
        ui_text(camp->ui, BASICS[i][camp->language], rect_part(rules, 1, COUNT_OF(BASICS), i, 0),
                (TextStyle){.size = 17});
    for (int slot = 0; slot < SKILL_SLOTS; slot++) {
        Tip known = camp_skill_chip(camp, 0, (Skill)camp->duel->fighters[0].skills[slot]).tip;
        show_skill(camp, known, rect_part(rect, 1, SKILL_SLOTS, slot, BUTTON_GAP));
    }
}
