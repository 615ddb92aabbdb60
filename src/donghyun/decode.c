/* From a file as it was saved to source text. */
#include "donghyun/donghyun.h"

#include "base/encoding.h"
#include "base/utf8.h"
#include "donghyun/program.h"

/* 동현, the name in every program's first statement, letter by letter. */
static const char DECOMPOSED_NAME[] = "\u1103\u1169\u11BC\u1112\u1167\u11AB";

/* A file that was saved decomposed is so from its first statement on. A decomposed word pasted into
 * an ordinary file stays as it is, because the language calls that an error. */
static bool was_saved_decomposed(Span text)
{
    return span_find(text, DECOMPOSED_NAME) < span_find(text, "나는 동현");
}

bool donghyun_decode(Span file, Buffer *source, Problem *problem, Place *place)
{
    *place = (Place){.line = 1, .column = 1, .statement = 1};
    if (file.size > PROGRAM_SIZE_LIMIT)
        return fail(problem, "프로그램이 너무 큽니다 (한도 %d MiB)",
                    "the program is too large (the limit is %d MiB)", PROGRAM_SIZE_LIMIT >> 20);
    Buffer text = {0};
    bool readable = decode_text(file, &text);
    if (!readable) {
        size_t fault = utf8_valid_size(file);
        *place = place_in(file, fault, fault, 1);
        fail(problem, "UTF-8, UTF-16, CP949 가운데 어느 것으로도 읽을 수 없습니다",
             "this is not text in UTF-8, UTF-16 or CP949");
    } else if (was_saved_decomposed(buffer_span(&text))) {
        compose_hangul(buffer_span(&text), source);
    } else {
        buffer_set(source, buffer_span(&text));
    }
    buffer_free(&text);
    return readable;
}
