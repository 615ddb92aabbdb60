/* Reading a line. Each word adds what it means to the sentence, so their order hardly matters: that is what
 * lets "buy 3 food" and "음식 3개 사" share one parser. */
#include "games/castle/view/parser/words.h"

#include "base/encoding.h"
#include "base/numbers.h"
#include "games/castle/view/parser/vocabulary.h"
#include "games/castle/view/prose/names.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_QUOTE = 24 /* characters of an unknown word */ };

/* "go", "use" and "look" give way to anything more exact: "go shop", "look at the map". */
static void note_verb(Sentence *sentence, Verb verb)
{
    bool gives_way = verb_is_vague(sentence->verb) || sentence->verb == VERB_LOOK;
    if (sentence->verb == VERB_NONE || (gives_way && !verb_is_vague(verb)))
        sentence->verb = verb;
}

static void note_meaning(Sentence *sentence, Meaning meaning, int value)
{
    switch (meaning) {
    case MEANS_VERB: note_verb(sentence, (Verb)value); break;
    case MEANS_ITEM: sentence->item = (Item)value; break;
    case MEANS_WAY:
        sentence->has_way = true;
        sentence->way = (Way)value;
        break;
    case MEANS_AMOUNT:
        sentence->has_amount = true;
        sentence->amount = value;
        break;
    case MEANS_NOTHING: break;
    }
}

/* "2.5" and "1e9" count, so that the answer speaks of amounts and not of unknown words. */
static bool looks_like_number(Span word)
{
    bool has_digit = false;
    for (size_t i = 0; i < word.size; i++) {
        if (isdigit((unsigned char)word.data[i]))
            has_digit = true;
        else if (!strchr("+-.,e", word.data[i]))
            return false;
    }
    return has_digit;
}

/* Amounts that make no sense are kept as such, for the rules to refuse. */
static int amount_of(Span word)
{
    int64_t number = 0;
    if (!parse_integer(word.data, word.size, &number) || number > LARGEST_AMOUNT)
        return BAD_AMOUNT;
    return number < 0 ? -1 : (int)number;
}

/* False if it is neither in the vocabulary nor a number. */
static bool read_stem(Sentence *sentence, Span stem)
{
    for (int i = 0; i < VOCABULARY_SIZE; i++) {
        if (word_is_listed(stem, VOCABULARY[i].words)) {
            note_meaning(sentence, VOCABULARY[i].meaning, VOCABULARY[i].value);
            return true;
        }
    }
    if (!looks_like_number(stem))
        return false;
    note_meaning(sentence, MEANS_AMOUNT, amount_of(stem));
    return true;
}

/* False if no room has it in its name. In "upper hallway", each word narrows the rooms down. */
static bool read_room_word(Sentence *sentence, Span stem)
{
    RoomSet called = 0;
    for (int room = FIRST_ROOM; room < ROOMS; room++)
        if (word_is_listed(stem, ROOM_WORDS[room].called))
            called |= set_of(room);
    if (!called)
        return false;
    if (sentence->rooms & called)
        sentence->rooms &= called;
    else
        sentence->rooms = called;
    return true;
}

/* The vocabulary comes before the rooms, and a longer stem before a shorter. */
static void read_word(Sentence *sentence, Span word)
{
    Stems stems = stems_of(word);
    for (int i = 0; i < stems.count; i++)
        if (read_stem(sentence, stems.list[i]))
            return;
    for (int i = 0; i < stems.count; i++)
        if (read_room_word(sentence, stems.list[i]))
            return;
    sentence->unknown = utf8_excerpt(word, LONGEST_QUOTE);
    sentence->nearest = nearest_known_word(word);
}

static bool is_closing_mark(char character)
{
    return character == '.' || character == ',' || character == '!' || character == '?';
}

/* In lower case, with Hangul in whole syllables, and without the marks that end a sentence. */
static Span tidy_word(Span word, Buffer *tidy)
{
    while (word.size > 1 && is_closing_mark(word.data[word.size - 1])) /* a lone "?" is a word */
        word.size--;
    compose_hangul(word, tidy);
    for (size_t i = 0; i < tidy->size; i++)
        tidy->data[i] = (char)tolower((unsigned char)tidy->data[i]);
    return buffer_span(tidy);
}

/* Takes the next word off the line, and says whether it was the one wanted. */
static bool skip_word(Span *line, const char *wanted)
{
    Buffer tidy = {0};
    Span word = tidy_word(utf8_take_word(line), &tidy);
    bool matches = span_equals(word, span_of(wanted));
    buffer_free(&tidy);
    return matches;
}

/* What its button says. The two words mean something else apart. */
static bool says_give_up(Span line)
{
    return skip_word(&line, "give") && skip_word(&line, "up");
}

/* It stops at a word that it does not know, and after "mirror", since the rest is then only text. */
Sentence castle_read(Span line)
{
    if (says_give_up(line))
        return (Sentence){.verb = VERB_QUIT};
    Sentence sentence = {0};
    Buffer tidy = {0};
    while (!has_unknown_word(&sentence) && sentence.verb != VERB_MIRROR) {
        Span typed = utf8_take_word(&line);
        if (!typed.size)
            break;
        read_word(&sentence, tidy_word(typed, &tidy));
    }
    if (sentence.verb == VERB_MIRROR)
        sentence.text = utf8_trim(line);
    buffer_free(&tidy);
    return sentence;
}

Reply castle_read_reply(Span line)
{
    Buffer tidy = {0};
    Span word = tidy_word(utf8_trim(line), &tidy);
    Reply reply = REPLY_NEITHER;
    if (word_is_listed(word, "yes y ㅛ 예 네 응 그래"))
        reply = REPLY_YES;
    else if (word_is_listed(word, "no n ㅜ 아니 아니요 아니오 아뇨"))
        reply = REPLY_NO;
    buffer_free(&tidy);
    return reply;
}
