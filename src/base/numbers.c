#include "base/numbers.h"

bool parse_integer(const char *text, size_t size, int64_t *value)
{
    size_t first_digit = size > 1 && (text[0] == '-' || text[0] == '+');
    int64_t amount = 0;
    for (size_t at = first_digit; at < size; at++) {
        if (text[at] < '0' || text[at] > '9')
            return false;
        if (amount <= LARGEST_EXACT_INTEGER)
            amount = amount * 10 + (text[at] - '0');
    }
    *value = first_digit && text[0] == '-' ? -amount : amount;
    return size > 0;
}
