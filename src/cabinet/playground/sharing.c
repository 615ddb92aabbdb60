/* Links to programs: making one, opening one, and the page on which one is pasted. */
#include "cabinet/playground/shelf.h"

#include "cabinet/parts/links.h"
#include "cabinet/parts/parts.h"
#include "donghyun/link.h"
#include "donghyun/puzzles/puzzles.h"

static const Phrase COPIED_TEXT = {
    "서버가 없어서 웹 주소 대신 글로 복사했어요. 친구는 '내 프로그램'의 '링크'에 붙여 넣으면 돼요",
    "With no server, it is copied as text, not as a web address. A friend can paste it under Link in My programs"};

void share_program(Cabinet *cabinet)
{
    ProgramText text = text_on_desk(cabinet->playground);
    const char *name = shown_program_name(cabinet);
    LinkedProgram program = {
        .name = span_of(name), .code = text.code, .input = text.input, .puzzle = cabinet->playground->puzzle};
    Buffer fragment = {0};
    Problem problem;
    save_shown_program(cabinet);
    if (!link_write(program, &fragment, &problem)) {
        fail_at(&problem, "'내 프로그램'에서 파일로 저장해 보내세요. ",
                "Save it as a file from My programs instead. ");
        cabinet_complain(cabinet, &problem);
    } else {
        Label message = text_format(
            SAY(cabinet->ui.language, "동현랭 프로그램: %s", "A Donghyun-lang program: %s"), name);
        send_link(cabinet, (SentLink){.query = "playground",
                                      .fragment = buffer_text(&fragment),
                                      .message = message.text,
                                      .news_without_server = COPIED_TEXT});
    }
    buffer_free(&fragment);
}

static bool show_linked_program(Cabinet *cabinet, LinkedProgram linked)
{
    Language language = cabinet->ui.language;
    ProgramText text = {.code = linked.code, .input = linked.input};
    Label name = clean_kept_name(linked.name);
    if (linked.puzzle == 0)
        return show_program_from_elsewhere(cabinet, name.text, text);
    /* Unless it has been renamed, it has the very name that the player's own answer has or will have. */
    if (!name.text[0] || span_starts_with(span_of(name.text), text_format("%d. ", linked.puzzle).text))
        name = text_format(SAY(language, "%d. %s (링크)", "%d. %s (link)"), linked.puzzle,
                           code_puzzle(linked.puzzle)->name[language]);
    KeptProgram answer = {.name = name, .puzzle = linked.puzzle, .origin = ANSWER_LINKED};
    return show_answer_from_elsewhere(cabinet, answer, text);
}

void open_playground_on_link(Cabinet *cabinet, Span link)
{
    Buffer storage = {0};
    LinkedProgram program;
    Problem problem;
    bool is_good = link_read(link, &storage, &program, &problem);
    if (is_good && program.input.size > PLAYGROUND_INPUT_LIMIT)
        is_good = fail(&problem, "링크에 든 입력이 %d KiB를 넘어요", "The input in that link is over %d KiB",
                       PLAYGROUND_INPUT_LIMIT >> 10);
    if (is_good) {
        show_desk(cabinet);
        if (show_linked_program(cabinet, program))
            cabinet_tell(cabinet, "링크의 프로그램을 열었어요", "This is the program from the link");
    } else {
        cabinet_complain(cabinet, &problem);
    }
    buffer_free(&storage);
}

/* ---- Pasting ---- */

static void open_what_is_pasted(Cabinet *cabinet)
{
    open_playground_on_link(cabinet, buffer_span(&shelf_of(cabinet)->field.edit.text));
}

static void draw_pasting(Cabinet *cabinet)
{
    draw_pasting_page(
        cabinet, &shelf_of(cabinet)->field, PLAYGROUND_COLOR,
        SAY(cabinet->ui.language,
            "친구가 보낸 링크나 #dh로 시작하는 글을 열어요. 내 프로그램은 그대로 남아요.",
            "A friend's link, or a text that starts with #dh. Your own programs stay as they are."));
}

static const Screen PASTING_SCREEN = {
    .name = "paste-link", .draw = draw_pasting, .submit = open_what_is_pasted, .leave = clear_shelf_field};

void open_pasting(Cabinet *cabinet)
{
    open_screen(cabinet, &PASTING_SCREEN);
    shelf_of(cabinet)->field.edit.limit = LONGEST_PASTED_LINK;
    start_typing_if_at_keys(cabinet);
}
