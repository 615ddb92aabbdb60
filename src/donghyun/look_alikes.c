#include "donghyun/look_alikes.h"

#include "base/memory.h"
#include "base/utf8.h"

enum { LETTER_YU = 0x3160 /* ㅠ */, LETTER_KIEUK = 0x314B /* ㅋ */ };

typedef struct {
    uint32_t first, last;
    Disguise disguise;
    uint32_t passes_for;
} Range;

/* The first row that fits a character counts. */
static const Range IN_SOURCE[] = {
    {.first = 0xFF1F, .last = 0xFF1F, DISGUISE_SIGN, .passes_for = '?'}, /* full-width */
    {.first = 0xFE56, .last = 0xFE56, DISGUISE_SIGN, .passes_for = '?'}, /* small */
    {.first = 0xFE16, .last = 0xFE16, DISGUISE_SIGN, .passes_for = '?'}, /* for vertical writing */
    {.first = 0x2753, .last = 0x2754, DISGUISE_SIGN, .passes_for = '?'}, /* emoji */
    {.first = 0x0294, .last = 0x0294, DISGUISE_SIGN, .passes_for = '?'}, /* a glottal stop */
    {.first = 0xFF5E, .last = 0xFF5E, DISGUISE_SIGN, .passes_for = '~'}, /* full-width */
    {.first = 0x301C, .last = 0x301C, DISGUISE_SIGN, .passes_for = '~'}, /* a wave dash */
    {.first = 0x223C, .last = 0x223D, DISGUISE_SIGN, .passes_for = '~'}, /* of mathematics, and of CP949 */
    {.first = 0x2053, .last = 0x2053, DISGUISE_SIGN, .passes_for = '~'}, /* a swung dash */
    {.first = 0x02DC, .last = 0x02DC, DISGUISE_SIGN, .passes_for = '~'}, /* small */
    {.first = 0x1172, .last = 0x1172, DISGUISE_SIGN, .passes_for = LETTER_YU},    /* as part of a syllable */
    {.first = 0xFFD7, .last = 0xFFD7, DISGUISE_SIGN, .passes_for = LETTER_YU},    /* half-width */
    {.first = 0x315C, .last = 0x315C, DISGUISE_SIGN, .passes_for = LETTER_YU},    /* ㅜ */
    {.first = 0x03C0, .last = 0x03C0, DISGUISE_SIGN, .passes_for = LETTER_YU},    /* pi */
    {.first = 0x110F, .last = 0x110F, DISGUISE_SIGN, .passes_for = LETTER_KIEUK}, /* as a syllable's first */
    {.first = 0x11BF, .last = 0x11BF, DISGUISE_SIGN, .passes_for = LETTER_KIEUK}, /* as its last */
    {.first = 0xFFBB, .last = 0xFFBB, DISGUISE_SIGN, .passes_for = LETTER_KIEUK}, /* half-width */
    {.first = 0x30F2, .last = 0x30F2, DISGUISE_SIGN, .passes_for = LETTER_KIEUK}, /* katakana */
    {.first = 0x1100, .last = 0x11FF, DISGUISE_DECOMPOSED},
};

static const Range IN_INPUT[] = {
    {.first = 0x2010, .last = 0x2015, DISGUISE_SIGN, .passes_for = '-'}, /* hyphens and dashes */
    {.first = 0x2212, .last = 0x2212, DISGUISE_SIGN, .passes_for = '-'}, /* the minus of mathematics */
    {.first = 0x3161, .last = 0x3161, DISGUISE_SIGN, .passes_for = '-'}, /* ㅡ */
    {.first = 0xFE63, .last = 0xFE63, DISGUISE_SIGN, .passes_for = '-'}, /* small */
    {.first = 0xFF0D, .last = 0xFF0D, DISGUISE_SIGN, .passes_for = '-'}, /* full-width */
    {.first = 0xFF0B, .last = 0xFF0B, DISGUISE_SIGN, .passes_for = '+'}, /* full-width */
};

/* Beyond those that utf8.h knows to be white space or to steer text. */
static const Range UNSEEN[] = {
    {.first = 0x000B, .last = 0x000D, DISGUISE_LINE_END},
    {.first = 0x0085, .last = 0x0085, DISGUISE_LINE_END},
    {.first = 0x2028, .last = 0x2029, DISGUISE_LINE_END},
    {.first = 0x115F, .last = 0x1160, DISGUISE_SPACE},       /* Hangul's fillers */
    {.first = 0x3164, .last = 0x3164, DISGUISE_SPACE},       /* another */
    {.first = 0xFFA0, .last = 0xFFA0, DISGUISE_SPACE},       /* the same, half-width */
    {.first = 0x2800, .last = 0x2800, DISGUISE_SPACE},       /* Braille with no dots */
    {.first = 0x00AD, .last = 0x00AD, DISGUISE_INVISIBLE},   /* a soft hyphen */
    {.first = 0x034F, .last = 0x034F, DISGUISE_INVISIBLE},   /* a joiner */
    {.first = 0x061C, .last = 0x061C, DISGUISE_INVISIBLE},   /* a mark of direction */
    {.first = 0x180B, .last = 0x180F, DISGUISE_INVISIBLE},   /* Mongolian's selectors */
    {.first = 0x200B, .last = 0x200F, DISGUISE_INVISIBLE},   /* a space and joiners with no width */
    {.first = 0x2060, .last = 0x206F, DISGUISE_INVISIBLE},   /* more of those */
    {.first = 0xFE00, .last = 0xFE0F, DISGUISE_INVISIBLE},   /* what emoji leave behind */
    {.first = 0xFEFF, .last = 0xFEFF, DISGUISE_INVISIBLE},   /* a byte order mark */
    {.first = 0xFFF9, .last = 0xFFFC, DISGUISE_INVISIBLE},   /* word processors' marks */
    {.first = 0xE0000, .last = 0xE0FFF, DISGUISE_INVISIBLE}, /* tags */
};

static LookAlike look_up(const Range *ranges, int count, uint32_t character)
{
    for (const Range *range = ranges; range < ranges + count; range++)
        if (character >= range->first && character <= range->last)
            return (LookAlike){character, range->disguise, range->passes_for};
    return (LookAlike){character, DISGUISE_NONE};
}

static LookAlike as_unseen(uint32_t character)
{
    LookAlike found = look_up(UNSEEN, COUNT_OF(UNSEEN), character);
    if (found.disguise != DISGUISE_NONE || character == ' ' || character == '\n')
        return found;
    if (is_white_space(character))
        found.disguise = DISGUISE_SPACE;
    else if (steers_text(character))
        found.disguise = DISGUISE_INVISIBLE;
    return found;
}

LookAlike look_alike_in_source(uint32_t character)
{
    LookAlike unseen = as_unseen(character);
    return unseen.disguise != DISGUISE_NONE ? unseen : look_up(IN_SOURCE, COUNT_OF(IN_SOURCE), character);
}

LookAlike look_alike_in_input(uint32_t character)
{
    const uint32_t full_width_zero = 0xFF10;
    if (character >= full_width_zero && character <= full_width_zero + 9)
        return (LookAlike){character, DISGUISE_SIGN, .passes_for = '0' + character - full_width_zero};
    LookAlike unseen = as_unseen(character);
    return unseen.disguise != DISGUISE_NONE ? unseen : look_up(IN_INPUT, COUNT_OF(IN_INPUT), character);
}

static void add_advice(LookAlike look_alike, Language language, Buffer *words)
{
    unsigned code = look_alike.character;
    if (look_alike.disguise == DISGUISE_SIGN) {
        buffer_printf(words, "'");
        utf8_add(words, look_alike.character);
        buffer_printf(
            words,
            SAY(language, "'(U+%04X) 글자는 모양만 비슷합니다. '", "' (U+%04X) only looks right, so type '"),
            code);
        utf8_add(words, look_alike.passes_for);
        buffer_printf(words, SAY(language, "' 글자로 바꿔 주세요", "' instead"));
    } else if (code == '\t') {
        buffer_printf(words, SAY(language, "탭(U+0009)을 보통 빈칸으로 바꿔 주세요",
                                 "there is a tab (U+0009), so type an ordinary space instead"));
    } else if (look_alike.disguise == DISGUISE_SPACE) {
        buffer_printf(words,
                      SAY(language, "빈칸처럼 보이는 글자(U+%04X)를 보통 빈칸으로 바꿔 주세요",
                          "U+%04X only looks like a space, so type an ordinary space instead"),
                      code);
    } else if (look_alike.disguise == DISGUISE_LINE_END) {
        buffer_printf(words,
                      SAY(language, "U+%04X 글자로는 줄이 끝나지 않습니다. 보통 줄 바꿈(LF)으로 바꿔 주세요",
                          "U+%04X does not end a line, so use a line feed instead"),
                      code);
    } else if (look_alike.disguise == DISGUISE_DECOMPOSED) {
        buffer_printf(words,
                      SAY(language, "U+%04X 글자부터 다시 입력해 주세요", "type it again, from U+%04X on"),
                      code);
    } else {
        buffer_printf(words,
                      SAY(language, "보이지 않는 글자(U+%04X)를 지워 주세요",
                          "there is an invisible character (U+%04X), so delete it"),
                      code);
    }
}

void name_look_alike(LookAlike look_alike, Problem *problem)
{
    Buffer korean = {0}, english = {0};
    add_advice(look_alike, KOREAN, &korean);
    add_advice(look_alike, ENGLISH, &english);
    fail_further(problem, ". ", "; ");
    fail_further(problem, buffer_text(&korean), buffer_text(&english));
    buffer_free(&korean);
    buffer_free(&english);
}
