/* A friend's link on its way in, and the page on which one is pasted. A link that does not open leads to that
 * page too, where the reason stays to be read and the whole link can be tried. */
#include "cabinet/stages/link_state.h"

#include "base/memory.h"
#include "cabinet/parts/links.h"
#include "cabinet/parts/naming.h"
#include "cabinet/parts/parts.h"
#include "runs/stage_link.h"

#include <stdlib.h>
#include <string.h>

StageLinks *stage_links_create(void)
{
    return allocate(1, sizeof(StageLinks));
}

void stage_links_destroy(StageLinks *links)
{
    buffer_free(&links->stage.text);
    buffer_free(&links->fragment);
    free(links);
}

bool open_stage_link(Cabinet *cabinet, Span text, Problem *problem)
{
    Replay proof = {0};
    bool is_good =
        stage_link_read(text, &proof, problem) && front_end_shows(&cabinet->host, proof.game, problem);
    if (is_good) {
        Label name = proof.game->maker->name_of(proof.setup.map);
        receive_friends_stage(cabinet, span_of(name.text), proof.setup.map, &proof);
    }
    replay_free(&proof);
    return is_good;
}

/* A link that came damaged may well do so again, and a file gets round that. */
static bool open_link(Cabinet *cabinet, Span text, Problem *problem)
{
    Problem damage;
    if (open_stage_link(cabinet, text, problem))
        return true;
    fail_as_damaged_link(&damage);
    if (strcmp(problem->text[ENGLISH], damage.text[ENGLISH]) == 0)
        fail_further(problem, ". 또 잘리면 '파일로 보내기'로 받으세요.", ", or to use Send as a file.");
    return false;
}

static void open_what_is_pasted(Cabinet *cabinet)
{
    StageLinks *links = cabinet->stage_links;
    open_link(cabinet, buffer_span(&links->field.edit.text), &links->refusal);
}

static void draw(Cabinet *cabinet)
{
    StageLinks *links = cabinet->stage_links;
    Language language = cabinet->ui.language;
    const char *words = links->refusal.text[language];
    Color color = BAD_NEWS_RED;
    if (words[0]) {
        announce(&cabinet->ui, words);
    } else {
        words =
            SAY(language, "친구가 보낸 링크나 #stage로 시작하는 글을 열어요. 내 스테이지는 그대로 남아요.",
                "A friend's link, or a text that starts with #stage. Your own stages stay as they are.");
        color = MINT;
    }
    draw_pasting_page(cabinet, &links->field, color, words);
}

static void leave(Cabinet *cabinet)
{
    stop_naming(cabinet, &cabinet->stage_links->field);
}

static const Screen PASTING_SCREEN = {
    .name = "paste-stage", .draw = draw, .submit = open_what_is_pasted, .leave = leave};

static void open_pasting_with(Cabinet *cabinet, const Problem *refusal)
{
    if (is_screen_open(cabinet, &PASTING_SCREEN))
        close_screens_over(cabinet, &PASTING_SCREEN);
    else
        open_screen(cabinet, &PASTING_SCREEN);
    cabinet->stage_links->refusal = *refusal;
    cabinet->stage_links->field.edit.limit = LONGEST_PASTED_LINK;
    start_typing_if_at_keys(cabinet);
}

void open_stage_pasting(Cabinet *cabinet)
{
    open_pasting_with(cabinet, &(Problem){0});
}

bool receive_stage_link(Cabinet *cabinet, Span text)
{
    if (span_find(text, STAGE_LINK_SIGN) == text.size)
        return false;
    Problem refusal;
    if (!open_link(cabinet, text, &refusal))
        open_pasting_with(cabinet, &refusal);
    return true;
}
