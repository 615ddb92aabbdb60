/* Drawing a grid of buttons. */
#include "games/castle/view/screen/choices.h"

#include "base/numbers.h"

/* Pixels. */
enum {
    NARROWEST_PICTURED = 80, /* a narrower button has room for its words alone */
    LARGE_TEXT_FROM = 52,    /* a taller one has larger words */
    MOST_BUTTON_GAP = 8,
};

static Button button_for(const Choice *choice, const Castle *castle, Rect rect)
{
    Button button = {.label = choice->label,
                     .color = choice->color,
                     .disabled = choice->is_disabled || castle_is_over(castle),
                     .is_final = choice->is_final,
                     .text_size = rect.height > LARGE_TEXT_FROM ? 20 : 16};
    if (choice->note.text[0])
        button.note = choice->note.text;
    if (rect.width >= NARROWEST_PICTURED)
        button.figure = choice->figure;
    return button;
}

int show_choices(const Scene *scene, Rect rect, int columns, const Choice *choices, int count)
{
    /* Taller buttons need wider gaps, or an arrow would go to a corner's neighbour and not past a grey
     * button. */
    float gap = clamp_float((rect.height - BUTTON_ROWS * TOUCH_SIZE) / 2, LEAST_BUTTON_GAP, MOST_BUTTON_GAP);
    int rows = (count + columns - 1) / columns;
    int pressed = NO_CHOICE;
    for (int i = 0; i < count; i++) {
        if (!choices[i].id)
            continue;
        Rect place = rect_part(rect, columns, rows, i, gap);
        if (ui_button(scene->ui, choices[i].id, place, button_for(&choices[i], scene->state, place)))
            pressed = i;
    }
    return pressed;
}
