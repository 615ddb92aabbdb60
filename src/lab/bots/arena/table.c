#include "lab/bots/arena/table.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "front/spreadsheet/csv.h"
#include "runs/target.h"

#include <inttypes.h>
#include <locale.h>
#include <stdlib.h>
#include <wchar.h>

enum { GAP = 2 /* spaces between columns */ };

static void add_cell(Table *table, TableCell cell)
{
    table->cells = grow(table->cells, &table->capacity, table->count + 1, sizeof cell);
    table->cells[table->count++] = cell;
}

void table_add_text(Table *table, const char *text)
{
    add_cell(table, (TableCell){.kind = CELL_TEXT, .text = text_format("%s", text)});
}

void table_add_number(Table *table, int64_t number)
{
    Label text = text_format("%" PRId64, number);
    add_cell(table, (TableCell){.kind = CELL_NUMBER, .text = text, .number = number});
}

void table_add_time(Table *table, int64_t hundredths)
{
    Label text = target_text((Target){.is_time = true, .value = hundredths});
    add_cell(table, (TableCell){.kind = CELL_TIME, .text = text, .number = hundredths});
}

void table_end_headings(Table *table)
{
    table->columns = table->count;
}

/* In a terminal Hangul takes two columns, and an accent none. */
static int width_of(const TableCell *cell)
{
    Span text = span_of(cell->text.text);
    int width = 0;
    for (size_t at = 0; at < text.size;) {
        int columns = wcwidth((wchar_t)utf8_next(text, &at));
        width += columns < 0 ? 2 : columns; /* one that the C library does not know is most likely wide */
    }
    return width;
}

typedef struct {
    int width;
    bool has_numbers; /* which stand to the right, and so does their heading */
} Column;

void table_write_text(const Table *table, Buffer *out)
{
    setlocale(LC_CTYPE, "C.UTF-8"); /* for wcwidth */
    Column *columns = allocate(table->columns, sizeof(Column));
    for (size_t i = 0; i < table->count; i++) {
        Column *column = &columns[i % table->columns];
        column->width = max_int(column->width, width_of(&table->cells[i]));
        column->has_numbers = column->has_numbers || table->cells[i].kind != CELL_TEXT;
    }
    int spaces = 0; /* are owed until more text comes, so that no line ends in them */
    for (size_t i = 0; i < table->count; i++) {
        const TableCell *cell = &table->cells[i];
        Column column = columns[i % table->columns];
        int spare = column.width - width_of(cell);
        int before = column.has_numbers ? spare : 0;
        spaces += before;
        if (cell->text.text[0]) {
            buffer_printf(out, "%*s%s", spaces, "", cell->text.text);
            spaces = 0;
        }
        spaces += spare - before + GAP;
        if ((i + 1) % table->columns == 0) {
            buffer_add_byte(out, '\n');
            spaces = 0;
        }
    }
    free(columns);
}

void table_write_csv(const Table *table, Buffer *out)
{
    CsvWriter csv = csv_begin(out);
    for (size_t i = 0; i < table->count; i++) {
        const TableCell *cell = &table->cells[i];
        if (cell->kind == CELL_TEXT)
            csv_put_text(&csv, cell->text.text);
        else if (cell->kind == CELL_NUMBER)
            csv_put_number(&csv, cell->number);
        else
            csv_put_hundredths(&csv, cell->number);
        if ((i + 1) % table->columns == 0)
            csv_end_row(&csv);
    }
}

void table_free(Table *table)
{
    free(table->cells);
    *table = (Table){0};
}
