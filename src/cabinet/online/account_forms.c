/* The parts that several screens show of an account: the form for a name, a name plate, the sign-in code. */
#include "cabinet/online/account_screens.h"

#include "base/memory.h"
#include "cabinet/online/online.h"
#include "cabinet/parts/parts.h"

#include <stdio.h>

/* In the picture's units. */
enum { PLATE_HEIGHT = 64, FACE_RADIUS = 22, CODE_HEIGHT = 56, BADGE_ICON_SIZE = 17, GAP = 10 };

static const Phrase NAME_BEGINNINGS[] = {
    {"씩씩한", "Brave"}, {"날쌘", "Speedy"},    {"똑똑한", "Clever"}, {"신나는", "Merry"},
    {"졸린", "Sleepy"},  {"반짝이는", "Shiny"}, {"조용한", "Quiet"},  {"배고픈", "Hungry"},
};
static const Phrase NAME_ENDINGS[] = {
    {"사자", "Lion"},    {"판다", "Panda"}, {"기린", "Giraffe"}, {"토끼", "Rabbit"},
    {"펭귄", "Penguin"}, {"수달", "Otter"}, {"여우", "Fox"},     {"고래", "Whale"},
};

NamedPlayer own_player(const Cabinet *cabinet)
{
    const Account *account = signed_in(cabinet);
    NamedPlayer player = {.id = account->id};
    snprintf(player.name, sizeof player.name, "%s", buffer_text(&account->name));
    snprintf(player.tag, sizeof player.tag, "%s", buffer_text(&account->tag));
    return player;
}

void begin_account_forms(Cabinet *cabinet)
{
    edit_replace_all(&cabinet->online->field.edit, (Span){0});
    edit_forget_changes(&cabinet->online->field.edit); /* or Undo would show the next pupil a sign-in code */
    account_clear_news(cabinet);
}

Deed tell_account_news(Cabinet *cabinet)
{
    AccountNews news = *account_news(cabinet);
    if (news.deed == DEED_NONE || news.is_under_way)
        return DEED_NONE;
    account_clear_news(cabinet);
    bool was_told = news.deed == DEED_DELETE || news.deed == DEED_REMOVED;
    if (news.has_failed && !was_told)
        cabinet_complain(cabinet, &news.words);
    else if (!was_told && news.words.text[ENGLISH][0])
        cabinet_tell(cabinet, news.words.text[KOREAN], news.words.text[ENGLISH]);
    if (news.has_failed)
        return DEED_NONE;
    begin_account_forms(cabinet);
    return news.deed;
}

void draw_name_row(Cabinet *cabinet, Rect row)
{
    Language language = cabinet->ui.language;
    Field *field = &cabinet->online->field;
    const char *verb = SAY(language, "참가", "Join");
    if (account_news(cabinet)->is_under_way)
        verb = "…";
    field->label = SAY(language, "내 이름", "Your name");
    draw_field_and_button(cabinet, field, "join", verb, row);
}

void submit_new_name(Cabinet *cabinet)
{
    if (!signed_in(cabinet))
        account_join(cabinet, buffer_span(&cabinet->online->field.edit.text));
}

void draw_random_name_button(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    Button button = {.label = SAY(ui->language, "이름 뽑기", "Pick a name for me"), .icon = ICON_DICE};
    if (ui_button(ui, "random-name", cut_top(page, TOUCH_SIZE, GRID_GAP), button)) {
        int beginning = rng_below(&cabinet->seeds, COUNT_OF(NAME_BEGINNINGS));
        int ending = rng_below(&cabinet->seeds, COUNT_OF(NAME_ENDINGS));
        Label name = text_format("%s %s", NAME_BEGINNINGS[beginning][ui->language],
                                 NAME_ENDINGS[ending][ui->language]);
        edit_replace_all(&cabinet->online->field.edit, span_of(name.text));
    }
    if (ui->device == DEVICE_PAD)
        ui_prefer(ui, "random-name");
    ui_prefer(ui, "field");
}

bool draw_name_helps(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    add_paragraph(
        ui, page,
        SAY(ui->language, "이 이름과, 지금부터 하는 게임의 기록과 리플레이를 이 서버의 누구나 볼 수 있어요.",
            "Anyone on this server can see this name, and the scores and replays of the games that you "
            "play from now on."),
        (TextStyle){.size = 15, .color = FADED_INK});
    draw_random_name_button(cabinet, page);
    if (server_lacks_codes(cabinet))
        return false;
    Button button = {.label = SAY(ui->language, "로그인 코드가 있어요", "I have a sign-in code"),
                     .icon = ICON_KEY};
    return ui_button(ui, "have-code", cut_top(page, TOUCH_SIZE, GRID_GAP), button);
}

void draw_name_plate(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    NamedPlayer player = own_player(cabinet);
    Rect plate = cut_top(page, PLATE_HEIGHT, GAP);
    draw_box(&ui->draw, plate, 16,
             (Paint){.fill = WHITE, .low = OWN_ROW_BLUE, .line = INK, .line_width = 2.5f});
    plate = rect_inset(plate, GAP, 0);
    Point face = rect_centre(cut_left(&plate, 2 * FACE_RADIUS, GAP));
    draw_circle(&ui->draw, face, FACE_RADIUS,
                (Paint){.fill = SKY, .low = color_darker(SKY, 0.2f), .line = INK, .line_width = 2.5f});
    draw_icon(&ui->draw, ICON_PERSON, face, 24, WHITE);
    draw_name_with_tag(ui, &player, plate, 26);
    ui_widget(ui, "own-name", name_with_tag(&player).text,
              (Widget){.role = ROLE_TEXT, .rect = plate, .in_terminal.stands_out = true});
}

void draw_sign_in_code(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    const char *code = buffer_text(&signed_in(cabinet)->code);
    Rect rect = cut_top(page, CODE_HEIGHT, GRID_GAP);
    draw_box(&ui->draw, rect, 12, (Paint){.fill = NIGHT, .line = INK, .line_width = 2.5f});
    draw_text(&ui->draw, code, rect_inset(rect, GAP, 0),
              (TextStyle){.size = 38, .color = SUN, .face = FACE_CODE});
    ui_widget(ui, "sign-in-code", code,
              (Widget){.role = ROLE_TEXT, .rect = rect, .in_terminal.stands_out = true});
}

bool draw_account_corner(Cabinet *cabinet, float page_width)
{
    Ui *ui = &cabinet->ui;
    Button button = {
        .label = SAY(ui->language, "내 계정", "My account"), .icon = ICON_PERSON, .icon_only = true};
    if (signed_in(cabinet))
        button.color = OWN_ROW_BLUE;
    return ui_button(ui, "account", page_corner(cabinet, page_width), button);
}

bool draw_account_badge(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    if (!signed_in(cabinet)) {
        Button button = {
            .label = SAY(ui->language, "로그인", "Sign in"), .icon = ICON_PERSON, .text_size = 17};
        return ui_button(ui, "account", rect, button);
    }
    NamedPlayer player = own_player(cabinet);
    Label label = name_with_tag(&player);
    Rect face;
    bool is_pressed =
        ui_blank_button(ui, "account", rect, (Button){.label = label.text, .color = OWN_ROW_BLUE}, &face);
    face = rect_inset(face, GRID_GAP, 0);
    draw_icon(&ui->draw, ICON_PERSON, rect_centre(cut_left(&face, BADGE_ICON_SIZE, GRID_GAP)),
              BADGE_ICON_SIZE, INK);
    draw_name_with_tag(ui, &player, face, 17);
    return is_pressed;
}
