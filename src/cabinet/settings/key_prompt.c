/* Waiting for the key that is to be bound, and asking first if it has another job. */
#include "cabinet/settings/key_prompt.h"

#include "base/memory.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"

#include <stdio.h>

enum { CARD_WIDTH = 340, CARD_HEIGHT = 200, TITLE_HEIGHT = 40, TITLE_GAP = 4, CANCEL_GAP = 8 };
enum { MOST_NAMED_GAMES = 5 }; /* in a question, which must fit on a phone */

typedef struct KeyPrompt {
    bool is_waiting;
    float since;
    KeySlot slot;
    char widget_id[ID_SIZE];
    int key; /* that was pressed, and may wait for an answer */
} KeyPrompt;

KeyPrompt *key_prompt_create(void)
{
    return allocate(1, sizeof(KeyPrompt));
}

bool is_waiting_for_key(const Cabinet *cabinet)
{
    return cabinet->key_prompt->is_waiting;
}

void wait_for_key(Cabinet *cabinet, KeySlot slot, const char *id)
{
    KeyPrompt *prompt = cabinet->key_prompt;
    prompt->is_waiting = true;
    prompt->since = cabinet->ui.seconds;
    prompt->slot = slot;
    snprintf(prompt->widget_id, ID_SIZE, "%.*s", ID_SIZE - 1, id);
}

void stop_waiting_for_key(Cabinet *cabinet)
{
    cabinet->key_prompt->is_waiting = false;
}

static void bind_wanted_key(Cabinet *cabinet, bool swaps)
{
    bind_key(&cabinet->settings, cabinet->key_prompt->slot, cabinet->key_prompt->key, swaps);
    settings_save(&cabinet->settings, cabinet->host.store);
    play_sound(&cabinet->ui.speaker, "press", 0);
}

static void take_it(Cabinet *cabinet)
{
    bind_wanted_key(cabinet, false);
}

static void swap_them(Cabinet *cabinet)
{
    bind_wanted_key(cabinet, true);
}

static const char *name_of(KeySlot slot, Language language)
{
    return control_of(slot.game, slot.button)->name[language];
}

/* A key that is to be shared keeps whatever job it has in a game. */
static void tell_of_jobs_in_games(const Cabinet *cabinet, Buffer *text)
{
    Language language = cabinet->ui.language;
    int count = 0;
    for (int i = 0; i < game_count(); i++) {
        KeySlot other;
        if (!find_key(&cabinet->settings, game_at(i), cabinet->key_prompt->key, &other))
            continue;
        if (count < MOST_NAMED_GAMES)
            buffer_printf(text, SAY(language, "%s에서는 그대로 '%s' 키예요. ", "In %s it stays '%s'. "),
                          game_at(i)->name[language], name_of(other, language));
        count++;
    }
    if (count > MOST_NAMED_GAMES)
        buffer_printf(text,
                      SAY(language, "다른 게임 %d개에서도 그대로예요. ", "It keeps its job in %d more. "),
                      count - MOST_NAMED_GAMES);
}

/* A key that is to be a game's own hides its shared job while that game is played. */
static void tell_of_shared_job(const Cabinet *cabinet, KeyCap cap, Buffer *text)
{
    Language language = cabinet->ui.language;
    const KeyPrompt *prompt = cabinet->key_prompt;
    KeySlot other;
    if (find_key(&cabinet->settings, NULL, prompt->key, &other))
        buffer_printf(text,
                      SAY(language, "%s 키의 '%s' 기능은 %s 밖에서만 쓸 수 있게 돼요. ",
                          "%s will then be '%s' only outside %s. "),
                      cap.text, name_of(other, language), prompt->slot.game->name[language]);
}

/* Within one set of buttons a key has one job, so `other` would lose it. */
static void tell_of_lost_job(const Cabinet *cabinet, KeyCap cap, KeySlot other, Buffer *text)
{
    Language language = cabinet->ui.language;
    buffer_printf(text, SAY(language, "%s 키는 지금 '%s'에 쓰고 있어요", "%s is now '%s'"), cap.text,
                  name_of(other, language));
    if (count_keys(&cabinet->settings, control_of(other.game, other.button)) == 1)
        buffer_printf(
            text, "%s",
            SAY(language, ". 가져오면 그쪽에는 키가 남지 않아요", ", which would be left with no key"));
    buffer_printf(text, ". ");
}

static void bind_or_ask(Cabinet *cabinet)
{
    Language language = cabinet->ui.language;
    const KeyPrompt *prompt = cabinet->key_prompt;
    KeyCap cap = local_key_cap(&cabinet->hardware, prompt->key);
    Question question = {.name = "clash",
                         .title = SAY(language, "이미 쓰는 키예요", "That key is in use"),
                         .yes = SAY(language, "그래도 쓰기", "Use it anyway"),
                         .no = SAY(language, "그만두기", "Cancel"),
                         .on_yes = take_it,
                         .on_other = swap_them};
    Buffer clashes = {0};
    KeySlot other;
    bool is_in_same_set = find_key(&cabinet->settings, prompt->slot.game, prompt->key, &other);
    if (is_in_same_set && other.button != prompt->slot.button) {
        tell_of_lost_job(cabinet, cap, other, &clashes);
        if (key_in(&cabinet->settings, prompt->slot) != KEY_NONE)
            question.other = SAY(language, "두 키를 맞바꾸기", "Swap the two keys");
    }
    if (prompt->slot.game)
        tell_of_shared_job(cabinet, cap, &clashes);
    else
        tell_of_jobs_in_games(cabinet, &clashes);

    if (clashes.size)
        ask(cabinet, question, buffer_text(&clashes));
    else
        take_it(cabinet);
    buffer_free(&clashes);
}

void take_key_to_bind(Cabinet *cabinet, int key)
{
    KeyPrompt *prompt = cabinet->key_prompt;
    bool can_be_bound = key_cap(key).text[0] && key != KEY_TAB && key != KEY_F11;
    if (!can_be_bound)
        return;
    bool empties_slot = key == KEY_DELETE || key == KEY_BACKSPACE;
    prompt->is_waiting = false;
    prompt->key = empties_slot ? KEY_NONE : key;
    ui_focus(&cabinet->ui, prompt->widget_id);
    if (key != KEY_ESCAPE && key != key_in(&cabinet->settings, prompt->slot))
        bind_or_ask(cabinet);
}

void draw_key_prompt(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    const KeyPrompt *prompt = cabinet->key_prompt;
    const char *words = SAY(ui->language, "쓸 키를 누르세요.\nEsc는 취소, Delete는 비우기.",
                            "Press a key for it.\nEsc cancels; Delete empties the slot.");
    Lens lens;
    cover_screen(cabinet);
    Rect inside =
        begin_card(cabinet, cabinet->safe, CARD_WIDTH, CARD_HEIGHT, ui->seconds - prompt->since, &lens);
    Rect title = cut_top(&inside, TITLE_HEIGHT, TITLE_GAP);
    Rect cancel = cut_bottom(&inside, TOUCH_SIZE, CANCEL_GAP);
    cabinet->notice.area = inside;
    draw_heading(ui, name_of(prompt->slot, ui->language), title, (Color[]){SKY, 0});
    ui_paragraph(ui, words, inside, (TextStyle){.size = 17});
    announce(ui, words);
    if (ui_button(ui, "no", cancel, (Button){.label = SAY(ui->language, "그만두기", "Cancel")}))
        take_key_to_bind(cabinet, KEY_ESCAPE);
    draw_restore(&ui->draw, lens);
}
