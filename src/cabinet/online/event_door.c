/* The way into an event: its code, and then who is to play, since a computer may be shared. */
#include "cabinet/online/account_screens.h"
#include "cabinet/online/event.h"
#include "cabinet/parts/parts.h"

/* In the picture's units. */
enum {
    DOOR_WIDTH = 480,
    DOOR_HEIGHT = 426,
    LOW_DOOR_WIDTH = 640, /* on a phone on its side, */
    LOW_SCREEN_HEIGHT = 480,
    GAP = 10,
    PROMPT_HEIGHT = 52,
    LOW_PROMPT_HEIGHT = 28,
    KEYPAD_COLUMNS = 3,
    LOW_KEYPAD_COLUMNS = 6,
    BIG_BUTTON_HEIGHT = 56,
};

static const TextStyle PROMPT_STYLE = {.size = 19};
static const TextStyle TROUBLE_STYLE = {.size = 17, .color = BAD_NEWS_RED};

static bool is_low(const Cabinet *cabinet)
{
    return cabinet->safe.height < LOW_SCREEN_HEIGHT && cabinet->safe.width > cabinet->safe.height;
}

static Rect draw_door(Cabinet *cabinet, const char *title)
{
    Rect inside =
        draw_short_page(cabinet, title, ORANGE, is_low(cabinet) ? LOW_DOOR_WIDTH : DOOR_WIDTH, DOOR_HEIGHT);
    cut_top(&inside, GRID_GAP, 0);
    return inside;
}

/* What went wrong takes the prompt's place, so that no button moves from under a finger. */
static void draw_prompt(Cabinet *cabinet, const char *prompt, Rect *inside)
{
    Ui *ui = &cabinet->ui;
    Rect rect = cut_top(inside, is_low(cabinet) ? LOW_PROMPT_HEIGHT : PROMPT_HEIGHT, GRID_GAP);
    const char *trouble = cabinet->event->trouble.text[ui->language];
    if (trouble[0]) {
        Label shown =
            text_elided(trouble, 2 * rect.width, TROUBLE_STYLE.size); /* a server's words may be long */
        draw_paragraph(&ui->draw, shown.text, rect, TROUBLE_STYLE);
        ui_describe(ui, "trouble", trouble, rect);
        announce(ui, trouble);
    } else {
        ui_paragraph(ui, prompt, rect, PROMPT_STYLE);
        announce(ui, prompt);
    }
}

bool draw_other_event_button(Ui *ui, Rect *page)
{
    Button button = {.label = SAY(ui->language, "다른 대회 코드 넣기", "Enter another code"),
                     .icon = ICON_FLAG};
    return ui_button(ui, "other-event", cut_top(page, TOUCH_SIZE, GRID_GAP), button);
}

void draw_event_code(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    EventVisit *visit = cabinet->event;
    Rect inside = draw_door(cabinet, SAY(ui->language, "대회", "Event"));
    const char *prompt = SAY(ui->language, "진행자가 알려 준 숫자 여섯 자리를 넣으세요",
                             "Enter the six digits that your host shows");
    if (visit->is_asking)
        prompt = SAY(ui->language, "대회를 찾는 중…", "Looking for the event…");
    draw_prompt(cabinet, prompt, &inside);

    visit->field.label = SAY(ui->language, "대회 코드", "The event's code");
    draw_field_and_button(cabinet, &visit->field, "enter", SAY(ui->language, "들어가기", "Go in"),
                          cut_top(&inside, TOUCH_SIZE, 2));
    Rect page = begin_page_scroll(cabinet, inside);
    draw_keypad(cabinet, &visit->field, "1234567890", is_low(cabinet) ? LOW_KEYPAD_COLUMNS : KEYPAD_COLUMNS,
                &page);
    ui_end_scroll(ui, page);
    if (ui->device == DEVICE_PAD)
        ui_prefer(ui, "keypad-1");
    ui_prefer(ui, "field");
}

void draw_event_name(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    tell_account_news(cabinet);
    Rect inside = draw_door(cabinet, event_title(cabinet));
    draw_prompt(cabinet, SAY(ui->language, "어떤 이름으로 참가할까요?", "What name will you play under?"),
                &inside);
    draw_name_row(cabinet, cut_top(&inside, TOUCH_SIZE, 2));
    Rect page = begin_page_scroll(cabinet, inside);
    bool has_code = draw_name_helps(cabinet, &page);
    bool wants_other = draw_other_event_button(ui, &page);
    ui_end_scroll(ui, page);
    if (has_code)
        open_sign_in(cabinet);
    if (wants_other)
        event_start_over(cabinet);
}

void draw_event_joining(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    bool is_joining = event_is_joining(cabinet);
    Rect inside = draw_door(cabinet, event_title(cabinet));
    const char *prompt = SAY(ui->language, "이 이름으로 참가할까요?", "Is this you?");
    if (is_joining)
        prompt = SAY(ui->language, "참가하는 중…", "Joining…");
    draw_prompt(cabinet, prompt, &inside);

    Rect page = begin_page_scroll(cabinet, inside);
    draw_name_plate(cabinet, &page);
    Rect row = cut_top(&page, BIG_BUTTON_HEIGHT, 2 * GAP);
    Button join = {.label = SAY(ui->language, "참가하기", "Yes, join"), .icon = ICON_CHECK, .color = SUN};
    Button not_me = {
        .label = SAY(ui->language, "내가 아니에요", "Not me"), .icon = ICON_SWAP, .text_size = 20};
    if (ui_button(ui, "join-event", rect_part(row, 2, 1, 0, GAP), join) && !is_joining)
        event_join(cabinet);
    ui_prefer(ui, "join-event");
    bool is_someone_else = ui_button(ui, "not-me", rect_part(row, 2, 1, 1, GAP), not_me);
    bool wants_other = draw_other_event_button(ui, &page);
    ui_end_scroll(ui, page);
    if (is_someone_else)
        open_sign_out(cabinet);
    if (wants_other)
        event_start_over(cabinet);
}
