/* An event's rounds, a card for each: what to play, how the player has done, and the button that starts it.
 */
#include "base/numbers.h"
#include "cabinet/online/event.h"
#include "cabinet/online/outbox.h"
#include "cabinet/parts/parts.h"
#include "cabinet/play/rounds.h"
#include "runs/target.h"

/* In the picture's units. */
enum {
    CARD_HEIGHT = 134,
    CARD_GAP = 8,
    PADDING = 9,
    PICTURE_WIDTH = 88,
    PICTURE_FRAME = 3,
    TITLE_HEIGHT = 26,
    LINE_HEIGHT = 19,
    PLAY_WIDTH = 132,
    NUMBER_RADIUS = 13,
    COIN_RADIUS = 8,
    MOST_COINS = 5, /* more tries than this are only a number */
};

/* In a terminal's columns. An obstacle takes the place of the tries and the button. */
enum { NAME_COLUMNS = 70, BEST_COLUMNS = 24, TRIES_COLUMNS = 32, OBSTACLE_COLUMNS = 41 };

static const TextStyle TITLE_STYLE = {.size = 22, .align = ALIGN_LEFT};
static const TextStyle LINE_STYLE = {.size = 15, .align = ALIGN_LEFT};

/* All that a card says, worked out once. */
typedef struct {
    int number; /* from 1 */
    const RoundNews *round;
    Label game, mode, best;
    const char *obstacle; /* why it cannot be played here; or NULL */
    int tries_left;
    bool can_be_continued;
} RoundCard;

static const char *obstacle_to(const Cabinet *cabinet, const RoundNews *round)
{
    Language language = cabinet->ui.language;
    Problem ignored;
    bool is_known = round->game && round->level <= round->game->modes[round->mode].last_level
                    && round->rules_version <= newest_rules_version(round->game, round->mode);
    if (!is_known)
        return SAY(language, "오락실을 새 버전으로 바꿔야 할 수 있어요",
                   "It needs a newer arcade than this one");
    if (front_end_shows(&cabinet->host, round->game, &ignored))
        return NULL;
    if (cabinet->host.is_thin)
        return SAY(language, "3D 게임이라 가벼운 오락실에서는 못 해요",
                   "A 3D game: not in the light version");
    return SAY(language, "터미널에서는 못 해요. 브라우저에서 하세요", "Not in a terminal: use a browser");
}

static Label mode_in_words(const RoundNews *round, Language language)
{
    const Mode *mode = &round->game->modes[round->mode];
    if ((round->level == 1 && !mode->level_names) || round->level > mode->last_level)
        return text_format("%s", mode->name[language]);
    if (mode->level_names)
        return text_format("%s, %s", mode->name[language], mode->level_names[round->level - 1][language]);
    return text_format(SAY(language, "%s, %d단계부터", "%s, from level %d"), mode->name[language],
                       round->level);
}

static Label result_in_words(const RoundNews *round, const OwnRound *own, Language language)
{
    Label place = place_in_words(own->place, language);
    if (!round->game)
        return place;
    const Mode *mode = &round->game->modes[round->mode];
    if (!own->best.won && mode_puts_wins_first(mode))
        return text_format(SAY(language, "미완료, %s", "Not won, %s"), place.text);
    Label best = target_text(target_of(mode, own->best));
    if (own->by_bot)
        return text_format("%s, %s", best.text, place.text);
    return text_format(SAY(language, "최고 %s, %s", "Best %s, %s"), best.text, place.text);
}

static Label best_in_words(const RoundNews *round, const OwnRound *own, Language language)
{
    if (own->place == 0)
        return text_format("%s", SAY(language, "기록이 없어요", "No result"));
    Label result = result_in_words(round, own, language);
    if (own->by_bot)
        return text_format(SAY(language, "봇: %s", "Bot: %s"), result.text);
    return result;
}

static int tries_left_at(const Cabinet *cabinet, int index)
{
    const EventVisit *visit = cabinet->event;
    int used = event_tries_used(cabinet, visit->code, index, visit->news.own_rounds[index].tries_used);
    return max_int(0, visit->news.tries - used);
}

static RoundCard card_for(const Cabinet *cabinet, int index)
{
    Language language = cabinet->ui.language;
    const EventVisit *visit = cabinet->event;
    const RoundNews *round = &visit->news.rounds[index];
    RoundCard card = {
        .number = index + 1,
        .round = round,
        .game = text_format("%s", round->game_id.text),
        .best = best_in_words(round, &visit->news.own_rounds[index], language),
        .obstacle = obstacle_to(cabinet, round),
        .tries_left = tries_left_at(cabinet, index),
        .can_be_continued = round_can_be_continued(cabinet, visit->code, index),
    };
    if (round->game) {
        card.game = text_format("%s", round->game->name[language]);
        card.mode = mode_in_words(round, language);
    }
    return card;
}

static Label tries_in_words(int tries, Language language)
{
    if (tries == 0)
        return text_format("%s", SAY(language, "기회를 다 썼어요", "No tries left"));
    if (tries == 1 && language == ENGLISH)
        return text_format("1 try left");
    return text_format(SAY(language, "기회 %d번 남음", "%d tries left"), tries);
}

static void note_words(Ui *ui, const RoundCard *card, const char *part, const char *words, Rect rect,
                       int columns)
{
    Label id = text_format("round-%d-%s", card->number, part);
    ui_widget(ui, id.text, words, (Widget){.role = ROLE_TEXT, .rect = rect, .in_terminal.columns = columns});
}

static void draw_picture(Cabinet *cabinet, const RoundCard *card, Rect rect)
{
    DrawList *list = &cabinet->ui.draw;
    rect = rect_inset(rect, PICTURE_FRAME, PICTURE_FRAME);
    if (card->round->game) {
        draw_mode_picture(cabinet, card->round->game, card->round->mode, rect);
    } else {
        draw_box(list, rect, 6, (Paint){.fill = NIGHT});
        draw_icon(list, ICON_HELP, rect_centre(rect), 30, SAND);
        draw_picture_frame(list, rect);
    }
    Rect badge = rect_around((Point){rect.x + 4, rect.y + 4}, 2 * NUMBER_RADIUS, 2 * NUMBER_RADIUS);
    draw_box(list, badge, NUMBER_RADIUS, (Paint){.fill = INK, .line = WHITE, .line_width = 2});
    draw_text(list, text_format("%d", card->number).text, badge, (TextStyle){.size = 16, .color = WHITE});
}

static void draw_what_to_play(Cabinet *cabinet, const RoundCard *card, Rect rect)
{
    Ui *ui = &cabinet->ui;
    Label name = text_format("%d. %s", card->number, card->game.text);
    if (card->mode.text[0])
        name = text_format("%s: %s", name.text, card->mode.text);
    note_words(ui, card, "name", name.text, rect, NAME_COLUMNS);
    draw_picture(cabinet, card, cut_left(&rect, PICTURE_WIDTH, PADDING));
    Label title = text_elided(card->game.text, rect.width, LINE_STYLE.size);
    draw_text(&ui->draw, title.text, cut_top(&rect, TITLE_HEIGHT, 0), TITLE_STYLE);
    Label mode = text_elided(card->mode.text, rect.width, SMALLEST_TEXT_SIZE + 1);
    draw_text(&ui->draw, mode.text, cut_top(&rect, LINE_HEIGHT, 0), LINE_STYLE);
    draw_text(&ui->draw, card->best.text, cut_top(&rect, LINE_HEIGHT, 0), LINE_STYLE);
}

/* A coin for each try, as a machine would take. Those that are spent are hollow. */
static void draw_tries(Cabinet *cabinet, const RoundCard *card, Rect rect)
{
    Ui *ui = &cabinet->ui;
    int tries = cabinet->event->news.tries;
    Label words = tries_in_words(card->tries_left, ui->language);
    note_words(ui, card, "tries", words.text, rect, TRIES_COLUMNS);
    if (tries <= MOST_COINS) {
        Rect coins = cut_top(&rect, rect.height / 2, 0);
        for (int i = 0; i < tries; i++) {
            Paint coin = {.fill = 0xffef9cffu, .low = SUN, .line = INK, .line_width = 2};
            if (i >= card->tries_left)
                coin = (Paint){.line = FADED_INK, .line_width = 1.5f};
            draw_circle(&ui->draw, rect_centre(cut_left(&coins, 2 * COIN_RADIUS, 4)), COIN_RADIUS, coin);
        }
    }
    draw_text(&ui->draw, words.text, rect, LINE_STYLE);
}

static bool draw_play_button(Cabinet *cabinet, const RoundCard *card, Rect rect)
{
    Ui *ui = &cabinet->ui;
    Label id = text_format("round-%d", card->number);
    bool has_a_try = card->tries_left > 0 || card->can_be_continued;
    Button button = {
        .label = SAY(ui->language, "시작", "Play"),
        .icon = ICON_PLAY,
        .color = SUN,
        .disabled = !has_a_try || event_seconds_left(cabinet) == 0,
        .is_final = true, /* it spends a try */
    };
    if (card->can_be_continued)
        button.label = SAY(ui->language, "이어하기", "Continue");
    if (cabinet->event->news.stage == EVENT_IS_WAITING)
        button.icon = ICON_LOCK;
    bool is_pressed = ui_button(ui, id.text, rect, button);
    ui_prefer(ui, id.text);
    return is_pressed;
}

/* True if its button was pressed. Once the event is over, a card only tells how the round went. */
static bool draw_card(Cabinet *cabinet, const RoundCard *card, Rect *page)
{
    Ui *ui = &cabinet->ui;
    bool has_ended = cabinet->event->news.stage == EVENT_HAS_ENDED;
    Color color = card->round->game ? card->round->game->color : FADED_INK;
    Rect rect = cut_top(page, has_ended ? CARD_HEIGHT - TOUCH_SIZE - GRID_GAP : CARD_HEIGHT, CARD_GAP);
    draw_box(
        &ui->draw, rect, 16,
        (Paint){.fill = color_lighter(color, 0.8f), .low = pale(color), .line = INK, .line_width = 2.5f});
    rect = rect_inset(rect, PADDING, PADDING);
    if (has_ended) {
        draw_what_to_play(cabinet, card, rect);
        note_words(ui, card, "best", card->best.text, rect, NAME_COLUMNS);
        return false;
    }
    Rect foot = cut_bottom(&rect, TOUCH_SIZE, GRID_GAP);
    draw_what_to_play(cabinet, card, rect);
    note_words(ui, card, "best", card->best.text, foot, BEST_COLUMNS);
    if (card->obstacle) {
        draw_paragraph(&ui->draw, card->obstacle, foot, (TextStyle){.size = 16, .color = BAD_NEWS_RED});
        note_words(ui, card, "obstacle", card->obstacle, foot, OBSTACLE_COLUMNS);
        return false;
    }
    Rect button = cut_right(&foot, PLAY_WIDTH, GRID_GAP);
    draw_tries(cabinet, card, foot);
    return draw_play_button(cabinet, card, button);
}

int draw_round_cards(Cabinet *cabinet, Rect *page)
{
    int pressed = NO_ROUND;
    for (int i = 0; i < cabinet->event->news.round_count; i++) {
        RoundCard card = card_for(cabinet, i);
        if (draw_card(cabinet, &card, page))
            pressed = i;
    }
    return pressed;
}

void play_event_round(Cabinet *cabinet, int index)
{
    const EventVisit *visit = cabinet->event;
    const RoundNews *news = &visit->news.rounds[index];
    Round round = {
        .code = visit->code,
        .round = index,
        .game = news->game,
        .setup = usual_setup(news->game, news->mode, news->seed),
        .takes_any_seed = !news->has_seed,
        .seconds_left = event_seconds_left(cabinet),
        .tries_left = tries_left_at(cabinet, index),
    };
    round.setup.level = news->level;
    round.setup.rules_version = news->rules_version;
    play_round(cabinet, round);
}
