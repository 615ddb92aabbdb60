/* How a card in the camp looks, in whatever shape of room it is given. */
#include "games/duel/view/camp.h"

#include "media/figures.h"
#include "media/motion.h"

enum { TITLE_HEIGHT = 24, FACTS_HEIGHT = 18, LARGEST_PICTURE = 190, POP_TICKS = 24 };

static const Color FIERCE_RED = 0xc0262dffu;

Chip camp_skill_chip(const Camp *camp, int seat, Skill skill)
{
    const Look *look = &SKILL_LOOKS[skill];
    Language language = camp->language;
    Tip tip = {.title = text_format(SAY(language, "%s (마나 %d)", "%s (%d mana)"), look->name[language],
                                    SKILL_COSTS[skill]),
               .words = text_format("%s.", duel_skill_words(camp->duel, seat, skill, language).text),
               .figure = look->figure,
               .color = SUN};
    return (Chip){.look = look, .tip = tip};
}

Chip camp_relic_chip(const Camp *camp, Relic relic)
{
    const Look *look = &RELIC_LOOKS[relic];
    Tip tip = {.title = text_format("%s", look->name[camp->language]),
               .words = text_format("%s.", duel_relic_words(relic, camp->language).text),
               .figure = look->figure,
               .color = look->color};
    return (Chip){.look = look, .tip = tip};
}

/* A terminal puts widgets on one line if they overlap in height, and this has none. */
void camp_note(const Camp *camp, const char *words, Rect rect)
{
    Label id = text_format("note-%d", camp->ui->widget_count);
    ui_describe(camp->ui, id.text, words, cut_top(&rect, 0, 0));
}

/* ---- Chips ---- */

static void draw_chip(const Camp *camp, const Chip *chip, Rect rect)
{
    DrawList *list = &camp->ui->draw;
    tips_offer(camp->tips, camp->ui, rect, chip->tip);
    draw_well(list, rect, color_lighter(chip->look->color, 0.72f));
    Rect picture = cut_left(&rect, rect.height, 0);
    draw_emblem(list, chip->look->figure, rect_scaled(picture, 0.86f), SUN);
    draw_text(list, chip->look->name[camp->language], rect_inset(rect, 1, 0), (TextStyle){.size = 15});
}

/* Cuts it off the bottom of `rest`. A row with no chips takes no room. */
static void draw_chip_row(const Camp *camp, const ChipRow *row, Rect *rest, bool is_roomy)
{
    enum { HEADING_HEIGHT = 16, GAP = 3 };
    if (!row->chips[0].look)
        return;
    Rect strip = cut_bottom(rest, is_roomy ? 34 : 26, GAP);
    int count = row->chips[1].look ? 2 : 1;
    for (int i = 0; i < count; i++)
        draw_chip(camp, &row->chips[i], rect_part(strip, count, 1, i, GAP));
    if (row->heading.text[0])
        draw_text(&camp->ui->draw, row->heading.text, cut_bottom(rest, HEADING_HEIGHT, 1),
                  (TextStyle){.size = 14, .color = FADED_INK, .align = ALIGN_LEFT});
}

/* ---- The card ---- */

/* It pops up on a disc of its own colour, as the screen opens. */
static void draw_picture(const Camp *camp, const Card *card, Rect rect)
{
    Ui *ui = camp->ui;
    const Look *look = card->look;
    float size = min_float(min_float(rect.width, rect.height), LARGEST_PICTURE);
    Stance stance = {.at = rect_centre(rect), .mirrored = card->is_rival, .tint = look->color};
    if (!ui->calm) {
        size *= ease_pop(progress((float)camp->duel->age + camp->scene->blend, POP_TICKS));
        stance.seconds = ui->seconds;
    }
    stance.scale = size / 118;
    if (card->is_fierce)
        draw_star(&ui->draw, stance.at, size * 0.5f, 12, 0.78f,
                  (Paint){.fill = ORANGE, .low = TOMATO, .angle = stance.seconds / 4});
    else
        draw_circle(&ui->draw, stance.at, size * 0.48f, (Paint){.fill = color_lighter(look->color, 0.55f)});
    draw_figure(&ui->draw, look->figure, stance);
}

/* Cuts the title and the facts off the top of `rest`. */
static void draw_head(DrawList *list, const Card *card, Rect *rest, Align align)
{
    TextStyle facts_style = {.size = 15, .color = card->is_fierce ? FIERCE_RED : FADED_INK, .align = align};
    draw_text(list, card->title.text, cut_top(rest, TITLE_HEIGHT, 0),
              (TextStyle){.size = 22, .align = align});
    draw_text(list, card->facts.text, cut_top(rest, FACTS_HEIGHT, 0), facts_style);
}

static void draw_picture_beside_all(const Camp *camp, const Card *card, Rect rect)
{
    enum { TALLEST_WORDS = 104 };
    DrawList *list = &camp->ui->draw;
    draw_picture(camp, card, cut_left(&rect, min_float(rect.height, rect.width * 0.28f), CAMP_GAP));
    rect = rect_centred(rect, rect.width, TALLEST_WORDS);
    draw_head(list, card, &rect, ALIGN_LEFT);
    draw_paragraph(list, card->words.text, rect, (TextStyle){.size = 16, .align = ALIGN_LEFT});
}

/* The words have the whole width, under the rest. */
static void draw_picture_over_words(const Camp *camp, const Card *card, Rect rect)
{
    enum { HEAD_HEIGHT = TITLE_HEIGHT + FACTS_HEIGHT, LEAST_PICTURE = 64, THREE_LINES = 62 };
    DrawList *list = &camp->ui->draw;
    float words_height = card->is_rival ? THREE_LINES / 2 : THREE_LINES;
    draw_paragraph(list, card->words.text, cut_bottom(&rect, words_height, 2), (TextStyle){.size = 16});
    if (rect.height >= HEAD_HEIGHT + LEAST_PICTURE) {
        draw_picture(camp, card, cut_top(&rect, rect.height - HEAD_HEIGHT, 0));
        draw_head(list, card, &rect, ALIGN_CENTRE);
    } else {
        draw_picture(camp, card, cut_left(&rect, min_float(rect.height, rect.width * 0.36f), 2));
        rect = rect_centred(rect, rect.width, HEAD_HEIGHT);
        draw_head(list, card, &rect, ALIGN_LEFT);
    }
}

static void note_card(const Camp *camp, const Card *card, Rect rect)
{
    camp_note(camp, card->words.text, rect);
    for (int row = 0; row < CHIP_ROWS; row++) {
        const ChipRow *chips = &card->rows[row];
        Label names = {0};
        for (int i = 0; i < CHIPS_IN_ROW && chips->chips[i].look; i++)
            names = duel_list_with(names, chips->chips[i].tip.title.text);
        if (names.text[0])
            camp_note(camp, text_format("%s %s", chips->heading.text, names.text).text, rect);
    }
}

Label camp_card_label(const Card *card)
{
    return text_format("%s - %s", card->title.text, card->facts.text);
}

void camp_draw_card(const Camp *camp, const Card *card, Rect rect)
{
    enum { ROOMY_HEIGHT = 240 };
    bool is_roomy = rect.height > ROOMY_HEIGHT;
    Rect rest = rect;
    /* Its words are on it already, so a passing mouse need not open them again. */
    Tip tip = {.title = card->title,
               .words = card->words,
               .figure = card->look->figure,
               .color = card->look->color,
               .needs_hold = true};
    tips_offer(camp->tips, camp->ui, rect, tip);
    for (int row = CHIP_ROWS - 1; row >= 0; row--)
        draw_chip_row(camp, &card->rows[row], &rest, is_roomy);
    if (rest.width > 2.2f * rest.height)
        draw_picture_beside_all(camp, card, rest);
    else
        draw_picture_over_words(camp, card, rest);
    note_card(camp, card, rect);
}
