/* The name and the cap of each key that can be bound. */
#include "cabinet/controls/keys.h"

#include "base/memory.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* Series of keys whose names differ only in their last character. */
static const struct {
    int first;
    const char *prefix, *cap_prefix, *endings;
} SERIES[] = {
    {.first = 4, .prefix = "Key", .cap_prefix = "", .endings = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    {.first = 30, .prefix = "Digit", .cap_prefix = "", .endings = "1234567890"},
    {.first = 58, .prefix = "F", .cap_prefix = "F", .endings = "123456789"},
    {.first = 89, .prefix = "Numpad", .cap_prefix = "Num ", .endings = "1234567890"},
};

static const struct {
    int key;
    const char *name, *cap;
} OTHERS[] = {
    {.key = KEY_ENTER, .name = "Enter", .cap = "Enter"},
    {.key = KEY_ESCAPE, .name = "Escape", .cap = "Esc"},
    {.key = KEY_BACKSPACE, .name = "Backspace", .cap = "Backspace"},
    {.key = KEY_TAB, .name = "Tab", .cap = "Tab"},
    {.key = 44, .name = "Space", .cap = "Space"},
    {.key = 45, .name = "Minus", .cap = "-"},
    {.key = 46, .name = "Equal", .cap = "="},
    {.key = 47, .name = "BracketLeft", .cap = "["},
    {.key = 48, .name = "BracketRight", .cap = "]"},
    {.key = 49, .name = "Backslash", .cap = "\\"},
    {.key = 51, .name = "Semicolon", .cap = ";"},
    {.key = 52, .name = "Quote", .cap = "'"},
    {.key = 53, .name = "Backquote", .cap = "`"},
    {.key = 54, .name = "Comma", .cap = ","},
    {.key = 55, .name = "Period", .cap = "."},
    {.key = 56, .name = "Slash", .cap = "/"},
    {.key = KEY_F11, .name = "F11", .cap = "F11"},
    {.key = 73, .name = "Insert", .cap = "Insert"},
    {.key = KEY_HOME, .name = "Home", .cap = "Home"},
    {.key = KEY_PAGE_UP, .name = "PageUp", .cap = "Page Up"},
    {.key = KEY_DELETE, .name = "Delete", .cap = "Delete"},
    {.key = KEY_END, .name = "End", .cap = "End"},
    {.key = KEY_PAGE_DOWN, .name = "PageDown", .cap = "Page Down"},
    {.key = KEY_RIGHT, .name = "ArrowRight", .cap = "→"},
    {.key = KEY_LEFT, .name = "ArrowLeft", .cap = "←"},
    {.key = KEY_DOWN, .name = "ArrowDown", .cap = "↓"},
    {.key = KEY_UP, .name = "ArrowUp", .cap = "↑"},
    {.key = KEY_PAD_ENTER, .name = "NumpadEnter", .cap = "Num Enter"},
    {.key = KEY_LEFT_CTRL, .name = "ControlLeft", .cap = "Ctrl"},
    {.key = 225, .name = "ShiftLeft", .cap = "Shift"},
    {.key = KEY_RIGHT_CTRL, .name = "ControlRight", .cap = "R Ctrl"},
    {.key = 229, .name = "ShiftRight", .cap = "R Shift"},
};

int key_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(SERIES); i++) {
        size_t length = strlen(SERIES[i].prefix);
        bool fits = strlen(name) == length + 1 && strncmp(name, SERIES[i].prefix, length) == 0;
        if (!fits)
            continue;
        const char *ending = strchr(SERIES[i].endings, name[length]);
        if (ending)
            return SERIES[i].first + (int)(ending - SERIES[i].endings);
    }
    for (int i = 0; i < COUNT_OF(OTHERS); i++)
        if (strcmp(name, OTHERS[i].name) == 0)
            return OTHERS[i].key;
    return KEY_NONE;
}

KeyCap key_cap(int key)
{
    KeyCap cap = {0};
    for (int i = 0; i < COUNT_OF(SERIES); i++)
        if (key >= SERIES[i].first && key < SERIES[i].first + (int)strlen(SERIES[i].endings))
            snprintf(cap.text, sizeof cap.text, "%s%c", SERIES[i].cap_prefix,
                     SERIES[i].endings[key - SERIES[i].first]);
    for (int i = 0; i < COUNT_OF(OTHERS); i++)
        if (key == OTHERS[i].key)
            snprintf(cap.text, sizeof cap.text, "%s", OTHERS[i].cap);
    return cap;
}
