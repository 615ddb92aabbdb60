/* The line by the board: how the turn stands, or what the swap in hand would do and would leave open. */
#include "games/duel/view/looks.h"

#include "base/numbers.h"
#include "media/sentence.h"

static const Color THREAT_PINK = 0xffb8a8ffu;
static const Color FOOTNOTE_YELLOW = 0xffe9a0ffu;

static bool is_aiming(const DuelView *view, const Scene *scene)
{
    return duel_takes_moves(scene) && view->picked != NO_CELL && view->aimed != NO_CELL;
}

static Label names_of(Relics relics, Language language)
{
    Label names = {0};
    for (Relic relic = 0; relic < RELICS_AND_TRAITS; relic++)
        if (includes_relic(relics, relic))
            names = duel_list_with(names, RELIC_LOOKS[relic].name[language]);
    return names;
}

int duel_foreseen_gain(const Duel *duel, const SwapPrediction *prediction, DuelTile kind)
{
    int tiles = prediction->tiles[kind];
    if (kind == TILE_MANA && duel_coins_are_mana(&duel->fighters[duel->mover]))
        tiles += prediction->tiles[TILE_COIN];
    return tiles * duel_power(duel, duel->mover, kind);
}

/* "attack 12, mana 3, poison -5, go again! (Sling)" */
static Label describe_gains(const Duel *duel, SwapPrediction prediction, Language language)
{
    Label words = {0};
    for (DuelTile kind = 0; kind < TILE_KINDS; kind++) {
        int amount = duel_foreseen_gain(duel, &prediction, kind);
        if (amount == 0)
            continue;
        int room = duel_room_for(&duel->fighters[duel->mover], kind);
        const char *note = amount > room ? SAY(language, " (가득)", " (full)") : "";
        Label gain = text_format("%s %d%s", TILE_LOOKS[kind].name[language], min_int(amount, room), note);
        words = duel_list_with(words, gain.text);
    }
    if (prediction.poisoned > 0)
        words = text_format(SAY(language, "%s, 독 -%d", "%s, poison -%d"), words.text,
                            prediction.poisoned * POISON_DAMAGE);
    if (prediction.goes_again)
        words = text_format(SAY(language, "%s, 한 번 더!", "%s, go again!"), words.text);
    if (prediction.relics)
        words = text_format("%s (%s)", words.text, names_of(prediction.relics, language).text);
    return words;
}

static Label describe_swap(const Duel *duel, Swap swap, Language language)
{
    DuelBoard after = duel->board;
    SwapPrediction prediction = board_predict(&after, duel->mover, swap);
    if (prediction.is_free)
        return text_format(SAY(language, "%s: 그냥 바꿔요 (%d번 남음)", "%s: a free swap (%d left)"),
                           RELIC_LOOKS[RELIC_GLOVE].name[language], duel->board.free_swaps[duel->mover]);
    if (!prediction.first_match)
        return text_format("%s", SAY(language, "맞는 것이 없어요", "No match"));
    if (duel->mode == DUEL_PRACTICE)
        return text_format(SAY(language, "%d개가 맞아요", "It matches %d"),
                           count_cells(prediction.first_match));
    return describe_gains(duel, prediction, language);
}

static Label describe_count(const Scene *scene)
{
    const Duel *duel = scene->state;
    Language language = scene->ui->language;
    if (!duel_is_fight(duel)) /* there is nobody else whose it could be */
        return text_format(SAY(language, "맞춘 수: %d", "Match count: %d"), duel->match_count);
    if (duel_is_only_me(scene, duel->mover))
        return text_format(SAY(language, "내가 맞춘 수: %d", "Your match count: %d"), duel->match_count);
    return sentence_label(SAY(language, "%s{이} 맞춘 수: %d", "%s's match count: %d"),
                          duel_fighter_name(scene, duel->mover), duel->match_count);
}

/* A count is up for as long as its tiles are on their way, and no longer. */
Label duel_turn_line(const DuelView *view, const Scene *scene)
{
    const Duel *duel = scene->state;
    Language language = scene->ui->language;
    bool is_matching = duel->phase >= DUEL_MARKED && duel->phase <= DUEL_REFILLING;
    if (is_matching || view->holds_refill)
        return describe_count(scene);
    if (duel->phase == DUEL_SPRINGING)
        return text_format("%s", SAY(language, "맞는 것이 없어요", "No match"));
    if (duel->mode == DUEL_PRACTICE)
        return text_format("%s", SAY(language, "셋을 나란히 놓아 보세요", "Line up three"));
    if (duel->phase == DUEL_DECIDED) {
        int winner = duel->fighters[0].health > 0 ? 0 : 1;
        return text_format(SAY(language, "%s 승리!", "Winner: %s"), duel_fighter_name(scene, winner));
    }
    if (duel_is_only_me(scene, duel->mover))
        return text_format("%s", SAY(language, "내 차례", "Your turn"));
    return text_format(SAY(language, "%s 차례", "%s's turn"), duel_fighter_name(scene, duel->mover));
}

static Label describe_cast(const Duel *duel, Language language)
{
    const Fighter *caster = &duel->fighters[duel->mover];
    Label words = duel_skill_words(duel, duel->mover, (Skill)duel->cast, language);
    if (duel->cast == SKILL_MEND)
        words = text_format(SAY(language, "체력 +%d", "health +%d"),
                            min_int(duel_most_mended(caster), duel_room_for(caster, TILE_HEART)));
    return text_format("%s: %s", SKILL_LOOKS[duel->cast].name[language], words.text);
}

Label duel_outlook(const DuelView *view, const Scene *scene)
{
    const Duel *duel = scene->state;
    Language language = scene->ui->language;
    if (duel->mode == DUEL_PUZZLES)
        return puzzle_outlook(view, scene);
    if (is_aiming(view, scene))
        return describe_swap(duel, (Swap){view->picked, view->aimed}, language);
    if (duel->phase == DUEL_WON || duel->phase == DUEL_LOST) /* the end card gives the verdict */
        return (Label){0};
    if (duel->phase == DUEL_CASTING)
        return describe_cast(duel, language);
    return duel_turn_line(view, scene);
}

int duel_hardest_reply(const Duel *duel, Swap swap)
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
            names = duel_list_with(names, SKILL_LOOKS[skill].name[language]);
    }
    if (names.text[0] == '\0')
        return text_format("%s", SAY(language, "없음", "nothing"));
    return names;
}

Label duel_threat(const DuelView *view, const Scene *scene)
{
    const Duel *duel = scene->state;
    Language language = scene->ui->language;
    if (duel_is_fight(duel) && is_aiming(view, scene)) {
        int damage = duel_hardest_reply(duel, (Swap){view->picked, view->aimed});
        Label skills = affordable_skills(duel, duel_other_seat(duel->mover), language);
        return text_format(SAY(language, "상대에게 열리는 공격 %d, 쓸 수 있는 기술: %s",
                               "Leaves them attack %d. They can afford: %s"),
                           damage, skills.text);
    }
    if (duel_is_fight(duel) && duel_fury(duel) > 0)
        return text_format(SAY(language, "분노! 공격 타일마다 +%d", "Fury! +%d for each attack tile"),
                           duel_fury(duel));
    return (Label){0};
}

/* One relic says what it does. Several only give their names. */
static Label describe_acts(const DuelView *view, int seat, Language language)
{
    Relics acting = 0;
    Relic last = 0;
    for (Relic relic = 0; relic < RELICS_AND_TRAITS; relic++) {
        if (duel_relic_is_acting(view, seat, relic)) {
            acting |= only_relic(relic);
            last = relic;
        }
    }
    if (acting != only_relic(last))
        return names_of(acting, language);
    return text_format("%s: %s", RELIC_LOOKS[last].name[language], duel_relic_words(last, language).text);
}

/* The cursor is always somewhere, so its tile gives way to a warning. The mouse's does not. */
Label duel_footnote(const DuelView *view, const Scene *scene)
{
    const Duel *duel = scene->state;
    Ui *ui = scene->ui;
    if (is_aiming(view, scene) || scene->paused || duel_coach_speaks(view, scene))
        return (Label){0};
    Label acts = describe_acts(view, duel->mover, ui->language);
    if (acts.text[0] != '\0' || duel->phase != DUEL_CHOOSING)
        return acts;
    bool has_cursor = (ui->device == DEVICE_KEYBOARD || ui->device == DEVICE_PAD) && duel_takes_moves(scene);
    bool explains_cursor = has_cursor && duel_is_fight(duel) && duel_fury(duel) == 0;
    if (!view->is_hovering && !explains_cursor)
        return (Label){0};
    Tip tip = duel_tile_tip(scene, view->is_hovering ? view->pointed : view->cursor);
    return tip_sentence(&tip);
}

static void describe_news(const DuelView *view, const Scene *scene, Rect rect)
{
    Label spoken = view->news;
    if (view->aimed != NO_CELL)
        spoken = text_format("%s. %s", duel_outlook(view, scene).text, duel_threat(view, scene).text);
    Buffer words = {0};
    buffer_printf(&words, "%s", spoken.text);
    if (duel_coach_speaks(view, scene))
        buffer_printf(&words, "\n%s", duel_coach_speech(view, scene).text);
    ui_describe(scene->ui, "news", buffer_text(&words), rect);
    buffer_free(&words);
}

/* On a narrow screen long news needs more lines than it was given, and reaches up over what is above. */
void duel_draw_news(const DuelView *view, const Scene *scene, Rect rect)
{
    enum { MARGIN_X = 8, MARGIN_Y = 2 };
    const TextStyle smallest = {.size = SMALLEST_TEXT_SIZE};
    const TextStyle outlook_style = {.size = 22, .color = WHITE};
    Ui *ui = scene->ui;
    describe_news(view, scene, rect);
    if (duel_coach_speaks(view, scene)) /* the coach has this place, and gives the news too */
        return;
    Label outlook = duel_outlook(view, scene);
    Label aside = duel_footnote(view, scene);
    TextStyle aside_style = {.size = 15, .color = FOOTNOTE_YELLOW};
    if (aside.text[0] == '\0') {
        aside = duel_threat(view, scene);
        aside_style.color = THREAT_PINK;
    }

    Rect inside = rect_inset(rect, MARGIN_X, MARGIN_Y);
    float aside_height = paragraph_height(aside.text, inside.width, smallest);
    float needed = paragraph_height(outlook.text, inside.width, smallest) + aside_height;
    if (needed > inside.height)
        inside = (Rect){inside.x, rect_bottom(inside) - needed, inside.width, needed};
    draw_box(&ui->draw, rect_inset(inside, -MARGIN_X, -MARGIN_Y), 12,
             (Paint){.fill = color_faded(NIGHT, 0.88f)});

    if (aside.text[0] != '\0') {
        float spare = inside.height - needed;
        Rect aside_row = cut_bottom(&inside, aside_height + spare / 3, 0);
        draw_paragraph(&ui->draw, aside.text, aside_row, aside_style);
    }
    draw_paragraph(&ui->draw, outlook.text, inside, outlook_style);
}
