/* The line by the board: how the turn stands, or what the swap in hand would do and would leave open. */
#include "games/duel/view/view.h"

#include "base/numbers.h"

static bool is_aiming(const DuelView *view, const Scene *scene)
{
    return duel_takes_moves(scene) && view->picked != NO_CELL && view->aimed != NO_CELL;
}

/* A list with one more item, after a comma if it is not the first. */
static Label with_item(Label list, const char *item)
{
    if (list.text[0] == '\0')
        return text_format("%s", item);
    return text_format("%s, %s", list.text, item);
}

/* "attack 12, mana 3, poison -5, go again!" */
static Label describe_gains(const Duel *duel, SwapPrediction prediction, Language language)
{
    if (duel_coins_are_mana(&duel->fighters[duel->mover]))
        prediction.tiles[TILE_MANA] += prediction.tiles[TILE_COIN];
    Label words = {0};
    for (DuelTile kind = 0; kind < TILE_KINDS; kind++) {
        int amount = prediction.tiles[kind] * duel_power(duel, duel->mover, kind);
        if (amount > 0)
            words = with_item(words, text_format("%s %d", TILE_LOOKS[kind].name[language], amount).text);
    }
    if (prediction.poisoned > 0)
        words = text_format(SAY(language, "%s, 독 -%d", "%s, poison -%d"), words.text,
                            prediction.poisoned * POISON_DAMAGE);
    if (prediction.goes_again)
        words = text_format(SAY(language, "%s, 한 번 더!", "%s, go again!"), words.text);
    return words;
}

static Label describe_swap(const Duel *duel, Swap swap, Language language)
{
    DuelBoard after = duel->board;
    SwapPrediction prediction = board_predict(&after, duel->mover, swap);
    if (!prediction.first_match)
        return text_format("%s", SAY(language, "맞는 것이 없어요", "No match"));
    if (duel->mode == DUEL_PRACTICE)
        return text_format(SAY(language, "%d개가 맞아요", "It matches %d"),
                           count_cells(prediction.first_match));
    return describe_gains(duel, prediction, language);
}

/* In practice the count stays up between swaps, to be read at leisure. */
static Label describe_turn(const Scene *scene)
{
    const Duel *duel = scene->state;
    Language language = scene->ui->language;
    bool is_matching = duel->phase >= DUEL_MARKED && duel->phase <= DUEL_REFILLING;
    if (duel->match_count > 0 && (is_matching || duel->mode == DUEL_PRACTICE))
        return text_format(SAY(language, "맞춘 수: %d", "Match count: %d"), duel->match_count);
    if (duel->mode == DUEL_PRACTICE)
        return text_format("%s", SAY(language, "셋을 나란히 놓아 보세요", "Line up three"));
    if (duel->phase == DUEL_DECIDED) {
        int winner = duel->fighters[0].health > 0 ? 0 : 1;
        return text_format(SAY(language, "%s 승리!", "Winner: %s"), duel_fighter_name(scene, winner));
    }
    if (duel->mover == 0 && !duel_is_person(duel, 1) && !scene->names)
        return text_format("%s", SAY(language, "내 차례", "Your turn"));
    return text_format(SAY(language, "%s 차례", "%s's turn"), duel_fighter_name(scene, duel->mover));
}

Label duel_outlook(const DuelView *view, const Scene *scene)
{
    const Duel *duel = scene->state;
    Language language = scene->ui->language;
    if (is_aiming(view, scene))
        return describe_swap(duel, (Swap){view->picked, view->aimed}, language);
    if (duel->phase == DUEL_WON || duel->phase == DUEL_LOST) /* the end card gives the verdict */
        return (Label){0};
    int skill = duel_skill_in_view(view, duel);
    if (skill != NO_SKILL)
        return duel_explain_skill(skill, language);
    return describe_turn(scene);
}

/* The most damage that the other fighter could do next, with the tiles that would still be in sight. */
static int hardest_reply(const Duel *duel, Swap swap)
{
    int foe = duel_other_seat(duel->mover);
    DuelBoard after = duel->board;
    SwapPrediction own = board_predict(&after, duel->mover, swap);
    if (!own.first_match || own.goes_again)
        return 0; /* the turn would not pass */
    Swap replies[MOST_SWAPS];
    int count = board_swaps(&after, foe, replies);
    int most_tiles = 0;
    for (int i = 0; i < count; i++) {
        DuelBoard after_reply = after;
        SwapPrediction reply = board_predict(&after_reply, foe, replies[i]);
        most_tiles = max_int(most_tiles, reply.tiles[TILE_ATTACK]);
    }
    return most_tiles * duel_power(duel, foe, TILE_ATTACK);
}

/* Their names, or "nothing". */
static Label affordable_skills(const Duel *duel, int seat, Language language)
{
    Label names = {0};
    for (int slot = 0; slot < SKILL_SLOTS; slot++) {
        int skill = duel->fighters[seat].skills[slot];
        if (duel_can_cast(duel, seat, slot))
            names = with_item(names, SKILL_LOOKS[skill].name[language]);
    }
    if (names.text[0] == '\0')
        return text_format("%s", SAY(language, "없음", "nothing"));
    return names;
}

Label duel_threat(const DuelView *view, const Scene *scene)
{
    const Duel *duel = scene->state;
    Language language = scene->ui->language;
    if (duel->mode != DUEL_PRACTICE && is_aiming(view, scene)) {
        int damage = hardest_reply(duel, (Swap){view->picked, view->aimed});
        Label skills = affordable_skills(duel, duel_other_seat(duel->mover), language);
        return text_format(SAY(language, "상대에게 열리는 공격 %d, 쓸 수 있는 기술: %s",
                               "Leaves them attack %d. They can afford: %s"),
                           damage, skills.text);
    }
    if (duel_fury(duel) > 0)
        return text_format(SAY(language, "분노! 공격 타일마다 +%d", "Fury! +%d for each attack tile"),
                           duel_fury(duel));
    return (Label){0};
}

/* On a narrow screen long news needs more lines than it was given, and reaches up over what is above. */
void duel_draw_news(const DuelView *view, const Scene *scene, Rect rect)
{
    enum { MARGIN_X = 8, MARGIN_Y = 2 };
    const TextStyle smallest = {.size = SMALLEST_TEXT_SIZE};
    const TextStyle outlook_style = {.size = 22, .color = WHITE};
    const TextStyle threat_style = {.size = 15, .color = 0xffb8a8ffu};
    Ui *ui = scene->ui;
    Label outlook = duel_outlook(view, scene);
    Label threat = duel_threat(view, scene);

    Rect inside = rect_inset(rect, MARGIN_X, MARGIN_Y);
    float threat_height = paragraph_height(threat.text, inside.width, smallest);
    float needed = paragraph_height(outlook.text, inside.width, smallest) + threat_height;
    if (needed > inside.height)
        inside = (Rect){inside.x, rect_bottom(inside) - needed, inside.width, needed};
    draw_box(&ui->draw, rect_inset(inside, -MARGIN_X, -MARGIN_Y), 12,
             (Paint){.fill = color_faded(NIGHT, 0.88f)});

    Label spoken = view->news;
    if (view->aimed != NO_CELL)
        spoken = text_format("%s. %s", outlook.text, threat.text);
    ui_describe(ui, "news", spoken.text, rect);

    if (threat.text[0] != '\0') {
        float spare = inside.height - needed;
        Rect threat_row = cut_bottom(&inside, threat_height + spare / 3, 0);
        draw_paragraph(&ui->draw, threat.text, threat_row, threat_style);
    }
    draw_paragraph(&ui->draw, outlook.text, inside, outlook_style);
}
