#include "media/sentence.h"

#include "base/hangul.h"

Label sentence_label(const char *format, ...)
{
    Buffer words = {0};
    va_list values;
    va_start(values, format);
    add_sentence(&words, format, values);
    va_end(values);
    Label label = text_format("%s", buffer_text(&words));
    buffer_free(&words);
    return label;
}
