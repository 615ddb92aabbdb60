/* terminal.h: the cabinet as a grid of characters. It knows no screen by name: each says how its widgets are
 * to be set out (SheetPlan), and what lies behind them (Screen.draw_cells). */
#pragma once

#include "cabinet/screen.h"

typedef struct {
    char id[ID_SIZE];
    float value; /* for a slider */
} CellPress;

/* True if the pointer, in that cell, works a widget. */
bool terminal_finds_press(const Cabinet *cabinet, const Canvas *canvas, PointerPhase phase, int column,
                          int row, CellPress *press);
