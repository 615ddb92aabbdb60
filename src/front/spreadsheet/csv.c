/* Writes CSV (RFC 4180), and keeps text as text. */
#include "front/spreadsheet/csv.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <time.h>

/* ---- What a spreadsheet would make of a text ----------------------------------------------------------- */

/* Korean and Japanese spreadsheets read ＝ as =, and ７ as 7. */
static uint32_t next_narrowed(Span text, size_t *at)
{
    enum { FIRST_FULL_WIDTH = 0xFF01, LAST_FULL_WIDTH = 0xFF5E };
    uint32_t character = utf8_next(text, at);
    if (character >= FIRST_FULL_WIDTH && character <= LAST_FULL_WIDTH)
        return '!' + (character - FIRST_FULL_WIDTH);
    return character;
}

static bool is_among(uint32_t character, const char *characters)
{
    Span list = span_of(characters);
    for (size_t at = 0; at < list.size;)
        if (utf8_next(list, &at) == character)
            return true;
    return false;
}

static bool could_be_formula(Span text)
{
    for (size_t at = 0; at < text.size;) {
        uint32_t character = next_narrowed(text, &at);
        if (is_among(character, "=+-@\t\r\n﹦﹢﹣﹫−"))
            return true;
        if (!is_white_space(character) && character != '"')
            return false;
    }
    return false;
}

/* The E of 1E10, the PM of 3 PM, or the start of a month's name, as in MAR1. */
static bool is_word_of_a_value(Span word)
{
    enum { SHORTEST_MONTH = 3 };
    static const char *const WORDS[] = {"e", "a", "p", "am", "pm", "t"};
    static const char *const MONTHS[] = {"january",   "february", "march",    "april",
                                         "may",       "june",     "july",     "august",
                                         "september", "october",  "november", "december"};
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (word.size == strlen(WORDS[i]) && strncasecmp(word.data, WORDS[i], word.size) == 0)
            return true;
    for (int i = 0; i < COUNT_OF(MONTHS); i++)
        if (word.size >= SHORTEST_MONTH && strncasecmp(word.data, MONTHS[i], word.size) == 0)
            return true;
    return false;
}

static Span take_letters(Span text, size_t *at)
{
    size_t from = *at;
    while (*at < text.size && isalpha((unsigned char)text.data[*at]))
        (*at)++;
    return span_between(text, from, *at);
}

/* True if it has digits, and nothing else but what numbers, money, dates and times are written with. */
static bool could_be_number(Span text)
{
    bool has_digit = false;
    for (size_t at = 0; at < text.size;) {
        Span word = take_letters(text, &at);
        if (word.size > 0) {
            if (!is_word_of_a_value(word))
                return false;
            continue;
        }
        uint32_t character = next_narrowed(text, &at);
        if (character >= '0' && character <= '9')
            has_digit = true;
        else if (!is_white_space(character) && !is_among(character, ".,:/+-%()$\\₩￦€£¥Ee년월일시분초오전후"))
            return false;
    }
    return has_digit;
}

static bool could_be_value(const char *text)
{
    static const char *const WORDS[] = {"TRUE",   "FALSE",  "#N/A",    "#NUM!",  "#REF!",
                                        "#NAME?", "#NULL!", "#DIV/0!", "#VALUE!"};
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (strcasecmp(text, WORDS[i]) == 0)
            return true;
    return could_be_number(span_of(text));
}

/* ---- Writing ------------------------------------------------------------------------------------------- */

CsvWriter csv_begin(Buffer *out)
{
    buffer_set(out, span_of("\xEF\xBB\xBF"));
    return (CsvWriter){.out = out};
}

static Buffer *begin_cell(CsvWriter *csv)
{
    if (csv->needs_comma)
        buffer_add_byte(csv->out, ',');
    csv->needs_comma = true;
    return csv->out;
}

void csv_put_text(CsvWriter *csv, const char *text)
{
    Buffer *out = begin_cell(csv);
    bool needs_quotes = strpbrk(text, ",;\"\t\r\n") != NULL;
    if (needs_quotes)
        buffer_add_byte(out, '"');
    if (could_be_formula(span_of(text)) || could_be_value(text))
        buffer_add_byte(out, '\'');
    for (const char *at = text; *at; at++) {
        if (*at == '"')
            buffer_add_byte(out, '"');
        buffer_add_byte(out, (unsigned char)*at);
        /* In much of Europe a spreadsheet starts a new cell at a semicolon, whatever quotes it is in. */
        if (*at == ';' && could_be_formula(span_of(at + 1)))
            buffer_add_byte(out, '\'');
    }
    if (needs_quotes)
        buffer_add_byte(out, '"');
}

void csv_put_number(CsvWriter *csv, int64_t number)
{
    buffer_printf(begin_cell(csv), "%" PRId64, number);
}

void csv_put_hundredths(CsvWriter *csv, int64_t hundredths)
{
    buffer_printf(begin_cell(csv), "%" PRId64 ".%02d", hundredths / 100, (int)(hundredths % 100));
}

void csv_put_moment(CsvWriter *csv, int64_t moment)
{
    time_t seconds = (time_t)moment;
    struct tm local = {0};
    char text[32] = "";
    localtime_r(&seconds, &local);
    strftime(text, sizeof text, "%F %T", &local);
    buffer_add(begin_cell(csv), span_of(text));
}

void csv_end_row(CsvWriter *csv)
{
    buffer_add(csv->out, span_of("\r\n"));
    csv->needs_comma = false;
}
