/* table.h: rows of cells, printed in columns for a terminal or as CSV for a spreadsheet. */
#pragma once

#include "media/text.h"

#include <stdint.h>

typedef enum { CELL_TEXT, CELL_NUMBER, CELL_TIME } CellKind;

typedef struct {
    CellKind kind;
    Label text;
    int64_t number; /* a time is in hundredths of a second */
} TableCell;

/* Start one as {0}. The first row has the headings, and every row is as long as that one. */
typedef struct {
    TableCell *cells;
    size_t count, capacity;
    size_t columns;
} Table;

void table_add_text(Table *table, const char *text);
void table_add_number(Table *table, int64_t number);
void table_add_time(Table *table, int64_t hundredths);
void table_end_headings(Table *table);

void table_write_text(const Table *table, Buffer *out);
void table_write_csv(const Table *table, Buffer *out);
void table_free(Table *table);
