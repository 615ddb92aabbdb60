/* Tidies names with libutf8proc, which knows every character's kind, and turns ids into tags. */
#include "server/database/names.h"

#include "base/utf8.h"
#include "runs/wire.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { EMPTY_BRAILLE_CELL = 0x2800, MUSICAL_NULL_NOTEHEAD = 0x1D159 };

/* Hangul's fillers count as letters, but Unicode lists them among the characters that draw nothing. */
static bool draws_nothing(uint32_t character)
{
    const utf8proc_property_t *property = utf8proc_get_property((utf8proc_int32_t)character);
    switch (property->category) {
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF: return true;
    default:
        return property->ignorable || character == EMPTY_BRAILLE_CELL || character == MUSICAL_NULL_NOTEHEAD;
    }
}

/* An accent, say, or what gives an emoji its colours or a flag its country. */
static bool belongs_to_the_one_before(uint32_t character)
{
    return utf8proc_get_property((utf8proc_int32_t)character)->boundclass == UTF8PROC_BOUNDCLASS_EXTEND;
}

/* From the first character that can be seen to the last. */
static Span visible_part(Span text)
{
    size_t from = 0;
    size_t to = 0;
    for (size_t at = 0; at < text.size;) {
        size_t start = at;
        uint32_t character = utf8_next(text, &at);
        bool has_begun = to > 0;
        if (belongs_to_the_one_before(character)) {
            if (has_begun && to == start)
                to = at;
        } else if (!draws_nothing(character)) {
            if (!has_begun)
                from = start;
            to = at;
        }
    }
    return span_between(text, from, to);
}

bool tidy_player_name(Span given, Buffer *name, Problem *problem)
{
    if (utf8_valid_size(given) < given.size)
        return fail(problem, "이름은 UTF-8로 보내 주세요", "a name must be sent as UTF-8");
    Span visible = visible_part(given);
    if (visible.size == 0)
        return fail(problem, "이름에는 보이는 글자가 1자부터 %d자까지 있어야 해요",
                    "a name must have 1 to %d characters that can be seen", LONGEST_PLAYER_NAME);

    utf8proc_uint8_t *composed = NULL;
    utf8proc_ssize_t size =
        utf8proc_map((const utf8proc_uint8_t *)visible.data, (utf8proc_ssize_t)visible.size, &composed,
                     UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    if (size < 0)
        return fail(problem, "이름을 읽을 수 없어요: %s", "the name cannot be read: %s",
                    utf8proc_errmsg(size));
    bool is_tidy = tidy_name((Span){(const char *)composed, (size_t)size}, name, problem);
    free(composed);
    return is_tidy;
}

/* With no vowels a tag spells no word, and nothing in it can be misread as 0 or 1. Pupils know their tags, so
 * none of these may ever change. */
static const char TAG_LETTERS[] = "23456789BCDFGHJKMNPQRSTVWXYZ";
enum {
    TAG_BASE = sizeof TAG_LETTERS - 1,
    TAG_LENGTH = 4,
    SHORT_TAGS = TAG_BASE * TAG_BASE * TAG_BASE * TAG_BASE,
    /* It has no factor in common with SHORT_TAGS, so steps of this size visit every tag once before any comes
     * again. It is large, so that two who join one after the other get tags that look nothing alike. */
    TAG_STRIDE = 379873,
    TAG_STRIDE_BACK = 480545, /* times TAG_STRIDE, it leaves 1 when divided by SHORT_TAGS */
    LONGEST_TAG = 12,
};

Label player_tag(int64_t id)
{
    Label tag = {0};
    int length = 0;
    int64_t scrambled = id % SHORT_TAGS * TAG_STRIDE % SHORT_TAGS;
    while (length < TAG_LENGTH) {
        tag.text[length++] = TAG_LETTERS[scrambled % TAG_BASE];
        scrambled /= TAG_BASE;
    }
    for (int64_t laps = id / SHORT_TAGS; laps > 0; laps /= TAG_BASE)
        tag.text[length++] = TAG_LETTERS[laps % TAG_BASE];
    return tag;
}

int64_t player_with_tag(const char *tag)
{
    if (tag[0] == '#')
        tag++;
    size_t length = strlen(tag);
    if (length < TAG_LENGTH || length > LONGEST_TAG)
        return 0;
    int64_t number = 0;
    for (size_t i = length; i > 0; i--) {
        const char *letter = strchr(TAG_LETTERS, toupper((unsigned char)tag[i - 1]));
        if (!letter)
            return 0;
        number = number * TAG_BASE + (letter - TAG_LETTERS);
    }
    int64_t scrambled = number % SHORT_TAGS;
    int64_t id = number - scrambled + scrambled * TAG_STRIDE_BACK % SHORT_TAGS;
    if (strlen(player_tag(id).text) != length) /* as no number is written with a 0 in front */
        return 0;
    return id;
}
