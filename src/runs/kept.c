#include "runs/kept.h"

#include "base/encoding.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* ---- Files ---- */

FileName kept_file_name(const char *prefix, Span file)
{
    FileName file_name;
    snprintf(file_name.text, sizeof file_name.text, "%.100s%016" PRIx64 ".dat", prefix, hash_bytes(file));
    return file_name;
}

bool keep_in_new_file(Store *store, const char *prefix, Span file, FileName *file_name)
{
    FileName new_name = kept_file_name(prefix, file);
    if (!store_write(store, new_name.text, file))
        return false;
    if (file_name->text[0] && strcmp(file_name->text, new_name.text) != 0)
        store->remove(store, file_name->text);
    *file_name = new_name;
    return true;
}

void reject_if_damaged(Store *store, const FileFormat *format, FileName file_name, Span file, Problem why)
{
    if (!envelope_is_intact(format, file))
        store_reject(store, file_name.text, why);
}

bool store_has(Store *store, FileName file_name)
{
    Buffer file = {0};
    bool is_there = file_name.text[0] && store->read(store, file_name.text, &file);
    buffer_free(&file);
    return is_there;
}

bool take_file_name_with(const char *prefix, Span *file_names, FileName *file_name)
{
    while (take_file_name(file_names, file_name))
        if (span_starts_with(span_of(file_name->text), prefix))
            return true;
    return false;
}

/* ---- Names ---- */

static Label name_within(Span text, int most_characters)
{
    size_t end = 0;
    text = utf8_trim(text);
    for (int count = 0; count < most_characters && end < text.size; count++)
        utf8_next(text, &end);
    text = utf8_trim(span_between(text, 0, end));
    return text_format("%.*s", (int)text.size, text.size ? text.data : "");
}

Label clean_kept_name(Span text)
{
    Buffer plain = {0}, composed = {0};
    for (size_t at = 0; at < text.size && at < sizeof(Label) * 2;) {
        uint32_t character = utf8_next(text, &at);
        utf8_add(&plain, steers_text(character) ? ' ' : character);
    }
    compose_hangul(buffer_span(&plain), &composed); /* macOS names its files letter by letter */
    Label name = name_within(buffer_span(&composed), KEPT_NAME_LIMIT);
    buffer_free(&plain);
    buffer_free(&composed);
    return name;
}

Label stem_of_name(const Label *name)
{
    Span stem = span_of(name->text);
    const char *bracket = strrchr(name->text, '(');
    if (bracket && bracket > name->text && bracket[-1] == ' ') {
        size_t digits = strspn(bracket + 1, "0123456789");
        if (digits && strcmp(bracket + 1 + digits, ")") == 0)
            stem.size = (size_t)(bracket - name->text);
    }
    return name_within(stem, KEPT_NAME_LIMIT - (int)strlen(" (99999)"));
}
