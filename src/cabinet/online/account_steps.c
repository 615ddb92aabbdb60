/* Three small screens, each of which closes once its job is done: signing in by a code, renaming, and signing
 * out. */
#include "cabinet/online/account_screens.h"

#include "cabinet/online/online.h"
#include "cabinet/online/outbox.h"
#include "cabinet/online/typed_code.h"
#include "cabinet/parts/parts.h"

/* In the picture's units. */
enum {
    STEP_WIDTH = 560,
    SIGN_IN_HEIGHT = 526,
    RENAMING_HEIGHT = 250,
    SIGN_OUT_HEIGHT = 410,
    PROMPT_HEIGHT = 40,
    LEAST_KEY_WIDTH = TOUCH_SIZE + GRID_GAP,
    ANSWER_HEIGHT = 50,
    GAP = 10
};

static const char CODE_KEYS[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"; /* all that a sign-in code may have */
static const TextStyle WORDS_STYLE = {.size = 17};
static const TextStyle WARNING_STYLE = {.size = 17, .color = BAD_NEWS_RED};

static Span typed_text(const Cabinet *cabinet)
{
    return buffer_span(&cabinet->online->field.edit.text);
}

/* Returns the room that is left under the field. */
static Rect draw_form(Cabinet *cabinet, const char *title, const char *prompt, const char *verb, float height)
{
    Rect inside = draw_short_page(cabinet, title, SKY, STEP_WIDTH, height);
    cut_top(&inside, GRID_GAP, 0);
    ui_paragraph(&cabinet->ui, prompt, cut_top(&inside, PROMPT_HEIGHT, GRID_GAP), WORDS_STYLE);
    if (account_news(cabinet)->is_under_way)
        verb = "…";
    draw_field_and_button(cabinet, &cabinet->online->field, "enter", verb, cut_top(&inside, TOUCH_SIZE, 2));
    return inside;
}

/* ---- Signing in by a code ------------------------------------------------------------------------------ */

static void draw_sign_in(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Field *field = &cabinet->online->field;
    tell_account_news(cabinet);
    field->label = SAY(ui->language, "로그인 코드", "Sign-in code");
    const char *prompt =
        SAY(ui->language, "적어 둔 열 글자 코드를 넣으세요. 잊었다면 진행자가 새로 만들어 줄 수 있어요.",
            "Enter your code of ten characters. If it is lost, your host can make a new one.");
    Rect inside =
        draw_form(cabinet, field->label, prompt, SAY(ui->language, "로그인", "Sign in"), SIGN_IN_HEIGHT);
    Rect page = begin_page_scroll(cabinet, inside);
    draw_keypad(cabinet, field, CODE_KEYS, (int)((page.width + GRID_GAP) / LEAST_KEY_WIDTH), &page);
    ui_end_scroll(ui, page);
    if (ui->device == DEVICE_PAD)
        ui_prefer(ui, "keypad-A");
    ui_prefer(ui, "field");
    if (signed_in(cabinet))
        cabinet->wants_back = true;
}

static void submit_code(Cabinet *cabinet)
{
    account_sign_in(cabinet, span_of(code_as_typed(typed_text(cabinet)).text));
}

static const Screen SIGN_IN_SCREEN = {
    .name = "sign-in",
    .draw = draw_sign_in,
    .submit = submit_code,
    .leave = begin_account_forms,
};

void open_sign_in(Cabinet *cabinet)
{
    open_screen(cabinet, &SIGN_IN_SCREEN);
    begin_account_forms(cabinet);
    start_typing_if_at_keys(cabinet);
}

/* ---- Renaming ------------------------------------------------------------------------------------------ */

static void draw_renaming(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Deed deed = tell_account_news(cabinet);
    cabinet->online->field.label = SAY(ui->language, "새 이름", "Your new name");
    const char *prompt = SAY(ui->language, "이름을 바꿔도 태그와 기록은 그대로예요.",
                             "Your tag and your scores stay as they are.");
    Rect inside = draw_form(cabinet, SAY(ui->language, "이름 바꾸기", "Rename"), prompt,
                            SAY(ui->language, "바꾸기", "Rename"), RENAMING_HEIGHT);
    Rect page = begin_page_scroll(cabinet, inside);
    draw_random_name_button(cabinet, &page);
    ui_end_scroll(ui, page);
    if (deed == DEED_RENAME || !signed_in(cabinet))
        cabinet->wants_back = true;
}

static void submit_renaming(Cabinet *cabinet)
{
    account_rename(cabinet, typed_text(cabinet));
}

static const Screen RENAMING_SCREEN = {
    .name = "rename",
    .draw = draw_renaming,
    .submit = submit_renaming,
    .leave = begin_account_forms,
};

void open_renaming(Cabinet *cabinet)
{
    TextEdit *edit = &cabinet->online->field.edit;
    open_screen(cabinet, &RENAMING_SCREEN);
    begin_account_forms(cabinet);
    edit_replace_all(edit, buffer_span(&signed_in(cabinet)->name));
    edit_select(edit, 0, edit->text.size);
    start_typing_if_at_keys(cabinet);
}

/* ---- Signing out --------------------------------------------------------------------------------------- */

static void explain_the_way_back(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    if (signed_in(cabinet)->code.size > 0) {
        add_paragraph(
            ui, page,
            SAY(ui->language,
                "먼저 이 로그인 코드를 적어 두세요. 코드가 있어야 이 이름으로 다시 들어올 수 있어요.",
                "First write down this sign-in code. You need it to come back to this name."),
            WORDS_STYLE);
        draw_sign_in_code(cabinet, page);
    } else if (account_news(cabinet)->is_under_way) {
        add_paragraph(ui, page, SAY(ui->language, "로그인 코드를 받는 중…", "Getting a sign-in code…"),
                      WORDS_STYLE);
    } else {
        add_paragraph(
            ui, page,
            SAY(ui->language,
                "서버에서 로그인 코드를 받지 못했어요. 지금 로그아웃하면 이 이름으로 다시 들어올 수 없어요.",
                "The server has given no sign-in code. If you sign out now, there is no way back to this "
                "name."),
            WARNING_STYLE);
    }
}

static void tell_what_waits(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    int count = outbox_waiting_count(cabinet);
    if (count == 0)
        return;
    Label words =
        text_format(SAY(ui->language, "기다리는 기록 %d개는 로그아웃해도 이 기기가 이 이름으로 보내요.",
                        "Results still waiting: %d. This device will go on sending them under this name."),
                    count);
    add_paragraph(ui, page, words.text, (TextStyle){.size = 15, .color = FADED_INK});
}

static void draw_sign_out(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Rect inside =
        draw_short_page(cabinet, SAY(ui->language, "로그아웃", "Sign out"), SKY, STEP_WIDTH, SIGN_OUT_HEIGHT);
    if (!signed_in(cabinet)) {
        cabinet->wants_back = true;
        return;
    }
    Rect page = begin_page_scroll(cabinet, inside);
    draw_name_plate(cabinet, &page);
    explain_the_way_back(cabinet, &page);
    tell_what_waits(cabinet, &page);

    cut_top(&page, GRID_GAP, 0);
    Rect row = cut_top(&page, ANSWER_HEIGHT, GRID_GAP);
    Button stay = {.label = SAY(ui->language, "그대로 있기", "Stay"), .color = SUN};
    Button leave = {
        .label = SAY(ui->language, "로그아웃", "Sign out"),
        .icon = ICON_LEAVE,
        .color = WARNING_PINK,
        .disabled = account_news(cabinet)->is_under_way,
        .is_final = true,
    };
    if (ui_button(ui, "stay", rect_part(row, 2, 1, 0, GAP), stay))
        cabinet->wants_back = true;
    if (ui_button(ui, "really-sign-out", rect_part(row, 2, 1, 1, GAP), leave)) {
        account_sign_out(cabinet);
        tell_account_news(cabinet);
        cabinet->wants_back = true;
    }
    ui_prefer(ui, "stay");
    ui_end_scroll(ui, page);
}

static const Screen SIGN_OUT_SCREEN = {
    .name = "sign-out", .draw = draw_sign_out, .leave = begin_account_forms};

void open_sign_out(Cabinet *cabinet)
{
    open_screen(cabinet, &SIGN_OUT_SCREEN);
    begin_account_forms(cabinet);
    if (signed_in(cabinet)->code.size == 0 && !server_lacks_codes(cabinet))
        account_new_code(cabinet);
}
