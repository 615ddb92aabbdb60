/* Buttons that type into a field, for a player who has no keyboard. */
#include "cabinet/parts/parts.h"

#include <string.h>

enum { KEY_HEIGHT = TOUCH_SIZE + 6, KEY_TEXT_SIZE = 26 };

static void draw_letter_key(Ui *ui, TextEdit *edit, char letter, Rect rect)
{
    Label name = text_format("%c", letter);
    Button key = {.label = name.text, .text_size = KEY_TEXT_SIZE};
    Label id = text_format("keypad-%c", letter);
    if (letter == ' ') {
        key = (Button){.label = SAY(ui->language, "빈칸", "Gap"), .color = SAND};
        id = text_format("keypad-space");
    }
    if (ui_button(ui, id.text, rect, key)) {
        edit_move(edit, MOVE_END, false);
        edit_insert(edit, span_of(name.text));
    }
}

static void draw_erase_key(Ui *ui, TextEdit *edit, Rect rect)
{
    Button key = {
        .label = SAY(ui->language, "지우기", "Erase"), .icon = ICON_ERASE, .color = SAND, .icon_only = true};
    if (ui_button(ui, "keypad-erase", rect, key)) {
        edit_move(edit, MOVE_END, false);
        edit_erase(edit, MOVE_LEFT);
    }
}

float keypad_height(const char *letters, int columns)
{
    int rows = (int)strlen(letters) / columns + 1;
    return (float)rows * (KEY_HEIGHT + GRID_GAP) - GRID_GAP;
}

void draw_keypad(Cabinet *cabinet, Field *field, const char *letters, int columns, Rect *page)
{
    if (cabinet->host.is_terminal) /* which always has a keyboard */
        return;
    int count = (int)strlen(letters);
    int rows = count / columns + 1;
    Rect rect = cut_top(page, keypad_height(letters, columns), GRID_GAP);
    Grid grid = {.rect = rect, .columns = columns, .rows = rows};
    for (int i = 0; i < count; i++)
        draw_letter_key(&cabinet->ui, &field->edit, letters[i], grid_cell(grid, i));

    Rect rest_of_row = grid_cell(grid, count);
    rest_of_row.width = rect_right(rect) - rest_of_row.x;
    draw_erase_key(&cabinet->ui, &field->edit, rest_of_row);
}
