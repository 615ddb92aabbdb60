/* Stages that come from elsewhere: from a friend's link, from a file, or from a game that is being played. */
#include "cabinet/stages/state.h"

#include "base/memory.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"

#include <stdlib.h>

/* Any game in hand is left, and so saved. False if that would lose a stage's changes. */
static bool turn_to_list(Cabinet *cabinet, const Game *game)
{
    if (!save_stage_in_hand(cabinet))
        return false;
    if (!is_screen_open(cabinet, &STAGES_SCREEN))
        close_all_screens(cabinet);
    open_stages(cabinet, game);
    return true;
}

static const KeptStage *stage_that_plays_alike(const Stages *stages, const KeptStage *stage)
{
    const StageMaker *maker = stage->game->maker;
    uint64_t fingerprint = maker->fingerprint(buffer_span(&stage->text));
    for (size_t i = 0; i < stages->count; i++)
        if (maker->fingerprint(buffer_span(&stages->list[i].text)) == fingerprint)
            return &stages->list[i];
    return NULL;
}

/* `stage` has no text yet. It is given a copy, since `text` may belong to a screen that is about to close. */
static bool keep_and_open(Cabinet *cabinet, KeptStage stage, Span text, const Screen *screen)
{
    Stages all = {0};
    text = buffer_keep(&stage.text, text);
    bool is_open = turn_to_list(cabinet, stage.game);
    if (is_open) {
        stages_load(&all, cabinet->host.store, stage.game);
        const KeptStage *twin = stage_with_text(&all, text);
        if (!twin && stage.is_from_friend)
            twin = stage_that_plays_alike(&all, &stage);
        is_open = take_up_stage(cabinet, twin ? twin : &stage);
        if (is_open && !twin)
            store_stage_in_hand(cabinet);
    }
    if (is_open)
        open_screen(cabinet, screen);
    stages_free(&all);
    buffer_free(&stage.text);
    return is_open;
}

bool receive_friends_stage(Cabinet *cabinet, Span name, Span text, const Replay *proof)
{
    KeptStage stage = {.game = proof->game, .name = clean_kept_name(name), .is_from_friend = true};
    keep_clear(cabinet->host.store, proof, CLEARED_BY_FRIEND);
    return keep_and_open(cabinet, stage, text, &STAGE_PAGE_SCREEN);
}

void keep_and_edit_stage(Cabinet *cabinet, const Game *game, Span text)
{
    keep_and_open(cabinet, (KeptStage){.game = game}, text, &MAKER_SCREEN);
}

void open_earlier_version(Cabinet *cabinet)
{
    const KeptStage *stage = &cabinet->stage_shelf->stage;
    Store *store = cabinet->host.store;
    Buffer text = {0};
    if (store->read(store, earlier_file_name(stage).text, &text)
        && keep_and_open(cabinet, (KeptStage){.game = stage->game, .name = stage->name}, buffer_span(&text),
                         &STAGE_PAGE_SCREEN))
        cabinet_tell(cabinet, "바꾼 뒤의 모습도 '내 스테이지'에 있어요",
                     "The later version is in My stages too");
    buffer_free(&text);
}

bool shelve_stage_file(Cabinet *cabinet, const Game *game, Span text)
{
    if (top_screen(cabinet) != &STAGES_SCREEN || shown_subject(cabinet)->game != game)
        return false;
    keep_and_open(cabinet, (KeptStage){.game = game}, text, &STAGE_PAGE_SCREEN);
    return true;
}

static void mend(Cabinet *cabinet)
{
    const KeptStage *stage = &cabinet->stage_shelf->to_mend;
    keep_and_edit_stage(cabinet, stage->game, buffer_span(&stage->text));
}

bool offer_to_mend_stage(Cabinet *cabinet, const Game *game, Span text, const Problem *mistake)
{
    Language language = cabinet->ui.language;
    KeptStage *stage = &cabinet->stage_shelf->to_mend;
    if (!has_maker(cabinet, game))
        return false;
    void *bench = allocate(1, game->maker->size);
    bool opens = text.size > 0 && game->maker->open(bench, text, &(Problem){0});
    game->maker->release(bench);
    free(bench);
    if (!opens)
        return false;
    stage->game = game;
    buffer_set(&stage->text, text);
    Question question = {.name = "mend stage",
                         .title = SAY(language, "이 스테이지를 고칠까요?", "Mend this stage?"),
                         .yes = SAY(language, "열어서 고치기", "Open the maker"),
                         .no = SAY(language, "그만두기", "Cancel"),
                         .on_yes = mend,
                         .is_an_offer = true};
    ask(cabinet, question, mistake->text[language]);
    return true;
}
