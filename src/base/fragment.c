#include "base/fragment.h"

#include "base/archive.h"
#include "base/utf8.h"

#include <string.h>

enum { CHECK_DIGITS = 6 };

static const char DIGITS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

int fragment_digit_value(char digit)
{
    const char *found = memchr(DIGITS, digit, FRAGMENT_BASE);
    return found ? (int)(found - DIGITS) : -1;
}

void fragment_add_digits(Buffer *fragment, uint64_t value, int count)
{
    for (int i = 0; i < count; i++) {
        buffer_add_byte(fragment, (unsigned)DIGITS[value % FRAGMENT_BASE]);
        value /= FRAGMENT_BASE;
    }
}

void fragment_add_check(Buffer *fragment)
{
    fragment_add_digits(fragment, hash_bytes(buffer_span(fragment)), CHECK_DIGITS);
}

Span fragment_find(Span text, const char *sign_and_mark, size_t limit)
{
    size_t sign = span_find(text, sign_and_mark);
    Span rest = sign < text.size ? span_after(text, sign + 1) : utf8_trim_start(text);
    size_t end = 0;
    while (end < rest.size && end <= limit && fragment_digit_value(rest.data[end]) >= 0)
        end++;
    return span_between(rest, 0, end);
}

bool fail_as_damaged_link(Problem *problem)
{
    return fail(problem, "링크가 중간에 잘렸거나 바뀌었어요. 친구에게 다시 보내 달라고 하세요",
                "That link has been cut short or changed. Ask your friend to send it again");
}

/* `hash` is that of all before `digits`. */
static bool is_check_for(uint64_t hash, const char *digits)
{
    for (int i = 0; i < CHECK_DIGITS; i++, hash /= FRAGMENT_BASE)
        if (digits[i] != DIGITS[hash % FRAGMENT_BASE])
            return false;
    return true;
}

bool fail_as_newer_link(Problem *problem)
{
    return fail(problem, "더 새로운 오락실에서 만든 링크예요", "That link was made by a newer Oraksil");
}

static bool passes_check(Span fragment)
{
    size_t checked = fragment.size - CHECK_DIGITS;
    return is_check_for(hash_bytes(span_between(fragment, 0, checked)), fragment.data + checked);
}

Span fragment_find_wrapped(Span text, const char *sign_and_mark, size_t limit, Buffer *storage)
{
    Span unbroken = fragment_find(text, sign_and_mark, limit);
    if (unbroken.size > limit || (unbroken.size >= CHECK_DIGITS && passes_check(unbroken)))
        return unbroken;
    for (size_t i = 0; i < text.size; i++)
        if (!strchr(" \t\r\n>", text.data[i]))
            buffer_add_byte(storage, (unsigned char)text.data[i]);
    /* Words that followed the link have been joined to it, so only its check can tell where it ends. */
    Span joined = fragment_find(buffer_span(storage), sign_and_mark, limit);
    uint64_t hash = hash_bytes((Span){0});
    for (size_t end = 0; end + CHECK_DIGITS <= joined.size; end++) {
        if (is_check_for(hash, joined.data + end))
            return span_between(joined, 0, end + CHECK_DIGITS);
        hash = hash_more_bytes(hash, span_between(joined, end, end + 1));
    }
    return joined.size > limit ? joined : unbroken;
}

bool fragment_open(Span fragment, const char *heading, Span *body, Problem *problem)
{
    size_t heading_size = strlen(heading);
    if (fragment.size >= heading_size && !span_starts_with(fragment, heading))
        return fail_as_newer_link(problem);
    if (fragment.size < heading_size + CHECK_DIGITS || !passes_check(fragment))
        return fail_as_damaged_link(problem);
    *body = span_between(fragment, heading_size, fragment.size - CHECK_DIGITS);
    return true;
}
