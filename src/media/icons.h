/* icons.h: small pictures for buttons, made of strokes so that they are sharp at any size. */
#pragma once

#include "media/draw.h"

typedef enum {
    ICON_NONE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_BACK,
    ICON_NEXT,
    ICON_HOME,
    ICON_AGAIN,
    ICON_UNDO,
    ICON_REDO,
    ICON_GEAR,
    ICON_TROPHY,
    ICON_HELP,
    ICON_CODE,
    ICON_FILM,
    ICON_OPEN,
    ICON_SAVE,
    ICON_SOUND,
    ICON_MUTED,
    ICON_CHECK,
    ICON_DOWN,
    ICON_DROP,
    ICON_SWAP,
    ICON_GLOBE,
    ICON_SHARE,
    ICON_KEYBOARD,
    ICON_MOUSE,
    ICON_TOUCH,
    ICON_PAD,
    ICON_BIN,
    ICON_MUSIC,
    ICON_EYE,
    ICON_SCREEN,
    ICON_LOCK,
    ICON_FLAG,
    ICON_MODES,
    ICON_CROSS,
    ICON_COUNT,
} Icon;

void draw_icon(DrawList *list, Icon icon, Point centre, float size, Color color);
