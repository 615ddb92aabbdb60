#include "games/castle/view/parser/letters.h"

#include "base/encoding.h"
#include "base/hangul.h"

enum { LETTERS_PER_SYLLABLE = 3, LONGEST_QUOTE = 24 /* characters */ };

/* Writes a character's letters, and returns how many they are. */
static int take_apart(uint32_t character, uint32_t *letters)
{
    if (!is_syllable(character)) {
        letters[0] = character;
        return 1;
    }
    letters[0] = FIRST_INITIAL + initial_of(character);
    letters[1] = FIRST_VOWEL + vowel_of(character);
    if (!final_of(character))
        return 2;
    letters[2] = NO_FINAL + final_of(character);
    return 3;
}

Spelling spelling_of(Span text)
{
    Spelling word = {0};
    size_t at = 0;
    while (at < text.size && word.count + LETTERS_PER_SYLLABLE <= LONGEST_WORD)
        word.count += take_apart(utf8_next(text, &at), word.list + word.count);
    return word;
}

/* Phones and input methods have their own forms of the marks, digits and Latin letters. */
static uint32_t made_plain(uint32_t character)
{
    enum { FIRST_WIDE = 0xFF01, LAST_WIDE = 0xFF5E };
    if (character >= FIRST_WIDE && character <= LAST_WIDE)
        character = character - FIRST_WIDE + '!';
    if (character >= 'A' && character <= 'Z')
        return character - 'A' + 'a';
    if (is_white_space(character))
        return ' ';
    switch (character) {
    case 0x2018: /* curly quotes */
    case 0x2019: return '\'';
    case 0x201C:
    case 0x201D: return '"';
    case 0x2026: /* three dots, and the ring that ends a sentence */
    case 0x3002: return '.';
    case 0x00B7: /* the middle dot, an arrow and the comma of a list */
    case 0x2192:
    case 0x3001: return ',';
    default: return character;
    }
}

/* Hangul that came letter by letter, as macOS stores it, is in the right form already. */
void letters_from(Span line, Letters *letters)
{
    if (line.size > LONGEST_COMMAND)
        line.size = LONGEST_COMMAND;
    line = utf8_trim(line);
    letters->count = 0;
    for (size_t at = 0; at < line.size;) {
        uint32_t character = made_plain(utf8_next(line, &at));
        bool is_second_space = character == ' ' && letters->count && letters->list[letters->count - 1] == ' ';
        if (!is_second_space)
            letters->count += take_apart(character, letters->list + letters->count);
    }
    letters->list[letters->count] = 0;
}

Excerpt letters_quoted(const Letters *letters, int from, int to)
{
    Buffer apart = {0};
    Buffer composed = {0};
    for (int i = from; i < to; i++)
        utf8_add(&apart, letters->list[i]);
    compose_hangul(buffer_span(&apart), &composed);
    Excerpt quote = utf8_excerpt(utf8_trim(buffer_span(&composed)), LONGEST_QUOTE);
    buffer_free(&apart);
    buffer_free(&composed);
    return quote;
}
