/* keys.h: keys by their position on the keyboard, so that they work in any layout and with Hangul
 * input switched on. The numbers are USB's, which SDL uses too; the names are a browser's. */
#pragma once

enum {
    KEY_NONE = 0,
    KEY_ENTER = 40,
    KEY_ESCAPE = 41,
    KEY_BACKSPACE = 42,
    KEY_TAB = 43,
    KEY_F7 = 64,
    KEY_F8 = 65,
    KEY_F9 = 66,
    KEY_F11 = 68,
    KEY_HOME = 74,
    KEY_PAGE_UP = 75,
    KEY_DELETE = 76,
    KEY_END = 77,
    KEY_PAGE_DOWN = 78,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_PAD_ENTER = 88,
    KEY_LEFT_CTRL = 224,
    KEY_RIGHT_CTRL = 228,
    KEY_COUNT = 232,
};

typedef struct {
    char text[16];
} KeyCap;

/* KEY_NONE for a key that cannot be bound. */
int key_named(const char *name);
/* What is printed on the key of an American keyboard; empty if it cannot be bound. */
KeyCap key_cap(int key);
