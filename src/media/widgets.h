/* widgets.h: how panels, buttons and sliders look. ui.h says how they are worked. */
#pragma once

#include "media/icons.h"
#include "media/text.h"
#include "media/ui.h"

typedef struct {
    const char *label;
    Icon icon;
    Color color;      /* CREAM if left out */
    const char *note; /* small print under the label */
    bool icon_only;   /* the label is then for screen readers */
    bool disabled;
    bool is_switch, on; /* one of a row of choices, or a setting that is on or off */
    Face face;
    float text_size;    /* to suit its height if left out */
    const char *figure; /* a picture before the label */
    bool is_final;      /* it spends or discards something: see Widget */
    bool is_stacked;    /* the icon stands over a small label, for where there is little width */
} Button;

/* What the controls do, for the device in hand. */
enum { MOST_LEGEND_ROWS = 12, MOST_BUTTONS = 32 };
typedef struct {
    struct {
        char how[96];
        const char *what;
    } rows[MOST_LEGEND_ROWS];
    int count;
    char keys[MOST_BUTTONS][16];        /* the first that is bound to each button */
    char pad[MOST_BUTTONS][24];         /* the same for the pad in hand; empty for the directions */
    char second_keys[MOST_BUTTONS][16]; /* empty where there is only one */
} Legend;

void draw_panel(DrawList *list, Rect rect, Color color);
/* A hollow in a panel, to set something in. */
void draw_well(DrawList *list, Rect rect, Color color);
/* A game's name as art, between two figures. */
void draw_marquee(Ui *ui, Rect rect, const char *name, const Color *colors, const char *left,
                  const char *right);
/* Side by side, in the middle of `rect`. The icon may be ICON_NONE. */
void draw_icon_and_label(DrawList *list, Icon icon, const char *label, Rect rect, TextStyle style);
/* Shows where the keys are, if they are on this widget. */
void ui_focus_ring(Ui *ui, const char *id, Rect rect, float corner_radius);

bool ui_button(Ui *ui, const char *id, Rect rect, Button button);
/* For a button with a picture of its own: gives the rectangle to draw that in. */
bool ui_blank_button(Ui *ui, const char *id, Rect rect, Button button, Rect *face);
/* `value` runs from 0 to 1, and a key moves it by `step`. True if it has changed. */
bool ui_slider(Ui *ui, const char *id, const char *label, Rect rect, float *value, float step);
/* These are drawn, and noted for screen readers too. */
void ui_text(Ui *ui, const char *text, Rect rect, TextStyle style);
void ui_paragraph(Ui *ui, const char *text, Rect rect, TextStyle style);
/* Cuts a row of a rules page off `page`, and writes the rule in it. Returns the room for its picture. */
Rect ui_rule(Ui *ui, Rect *page, const char *text, float picture_width, float picture_height);
void ui_legend(Ui *ui, const Legend *legend, Rect rect, Color text_color);
