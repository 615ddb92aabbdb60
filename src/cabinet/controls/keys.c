#include "cabinet/controls/keys.h"

#include "base/memory.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* Runs of keys whose names differ only in their last character. */
static const struct {
    int first;
    const char *prefix, *cap_prefix, *endings;
} RUNS[] = {
    {4, "Key", "", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    {30, "Digit", "", "1234567890"},
    {58, "F", "F", "123456789"},
    {89, "Numpad", "Num ", "1234567890"},
};

static const struct {
    int key;
    const char *name, *cap;
} OTHERS[] = {
    {40, "Enter", "Enter"},
    {41, "Escape", "Esc"},
    {42, "Backspace", "Backspace"},
    {43, "Tab", "Tab"},
    {44, "Space", "Space"},
    {45, "Minus", "-"},
    {46, "Equal", "="},
    {47, "BracketLeft", "["},
    {48, "BracketRight", "]"},
    {49, "Backslash", "\\"},
    {51, "Semicolon", ";"},
    {52, "Quote", "'"},
    {53, "Backquote", "`"},
    {54, "Comma", ","},
    {55, "Period", "."},
    {56, "Slash", "/"},
    {68, "F11", "F11"},
    {73, "Insert", "Insert"},
    {74, "Home", "Home"},
    {75, "PageUp", "Page Up"},
    {76, "Delete", "Delete"},
    {77, "End", "End"},
    {78, "PageDown", "Page Down"},
    {79, "ArrowRight", "→"},
    {80, "ArrowLeft", "←"},
    {81, "ArrowDown", "↓"},
    {82, "ArrowUp", "↑"},
    {88, "NumpadEnter", "Num Enter"},
    {224, "ControlLeft", "Ctrl"},
    {225, "ShiftLeft", "Shift"},
    {228, "ControlRight", "R Ctrl"},
    {229, "ShiftRight", "R Shift"},
};

int key_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        size_t length = strlen(RUNS[i].prefix);
        bool fits = strlen(name) == length + 1 && strncmp(name, RUNS[i].prefix, length) == 0;
        const char *ending = fits ? strchr(RUNS[i].endings, name[length]) : NULL;
        if (ending)
            return RUNS[i].first + (int)(ending - RUNS[i].endings);
    }
    for (int i = 0; i < COUNT_OF(OTHERS); i++)
        if (strcmp(name, OTHERS[i].name) == 0)
            return OTHERS[i].key;
    return KEY_NONE;
}

KeyCap key_cap(int key)
{
    KeyCap cap = {0};
    for (int i = 0; i < COUNT_OF(RUNS); i++)
        if (key >= RUNS[i].first && key < RUNS[i].first + (int)strlen(RUNS[i].endings))
            snprintf(cap.text, sizeof cap.text, "%s%c", RUNS[i].cap_prefix,
                     RUNS[i].endings[key - RUNS[i].first]);
    for (int i = 0; i < COUNT_OF(OTHERS); i++)
        if (key == OTHERS[i].key)
            snprintf(cap.text, sizeof cap.text, "%s", OTHERS[i].cap);
    return cap;
}
