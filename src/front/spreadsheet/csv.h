/* csv.h: a table that a spreadsheet opens as it was meant.
 *
 * A spreadsheet runs a cell such as =1+1, and reads 0012 as twelve and 3-4 as a date. Quotes do not stop
 * that. So text that it would take for a formula or a value is given an apostrophe in front. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

typedef struct {
    Buffer *out;
    bool needs_comma;
} CsvWriter;

/* Writes the byte order mark, without which Excel would not read Hangul as UTF-8. */
CsvWriter csv_begin(Buffer *out);
/* For anything that a person has chosen. */
void csv_put_text(CsvWriter *csv, const char *text);
void csv_put_number(CsvWriter *csv, int64_t number);
/* Not below 0. 8345 is written as 83.45. */
void csv_put_hundredths(CsvWriter *csv, int64_t hundredths);
/* Seconds since 1970, as a date and a time in the local zone. */
void csv_put_moment(CsvWriter *csv, int64_t moment);
void csv_end_row(CsvWriter *csv);
