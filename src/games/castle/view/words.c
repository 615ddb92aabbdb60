#include "games/castle/view/words.h"

#include "base/encoding.h"
#include "base/hangul.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "games/castle/view/names.h"

#include <ctype.h>
#include <string.h>

typedef enum { MEANS_NOTHING, MEANS_VERB, MEANS_WAY, MEANS_ITEM, MEANS_AMOUNT } Meaning;

/* A lone jamo is the letter whose key it sits on, so the one-letter commands work with Hangul input on. */
static const struct {
    Meaning meaning;
    int value;
    const char *words;
} VOCABULARY[] = {
    {MEANS_WAY, NORTH, "north n ㅜ 북 북쪽"},
    {MEANS_WAY, SOUTH, "south s ㄴ 남 남쪽"},
    {MEANS_WAY, EAST, "east e ㄷ 동 동쪽"},
    {MEANS_WAY, WEST, "west w ㅈ 서 서쪽"},
    {MEANS_WAY, UP, "up u ㅕ upstairs ascend 위 위쪽 위층 올라 올라가 올라간다 오르"},
    {MEANS_WAY, DOWN, "down d ㅇ downstairs descend 아래 아래쪽 아래층 밑 내려 내려가 내려간다"},
    {MEANS_VERB, VERB_GO,
     "go walk move head travel climb enter return 가 간다 이동 걸어 걸어가 걷 돌아가 들어가"},
    {MEANS_VERB, VERB_USE, "use wear rub light 사용 써 쓰 쓴다 켜"},
    {MEANS_VERB, VERB_PICK_UP,
     "take grab get pick p ㅔ pickup collect loot 줍기 줍 주워 줍는다 집 집어 챙겨 챙기 가져"},
    {MEANS_VERB, VERB_SHOP,
     "shop inventory i ㅑ inv store status bag 상점 가게 가방 소지품 상태 인벤토리 행상"},
    {MEANS_VERB, VERB_BUY, "buy purchase 사기 사 산다 살래 구매 구입"},
    {MEANS_VERB, VERB_LEAVE, "leave done cancel close 닫기 닫아 취소 됐어 나가"},
    {MEANS_VERB, VERB_EAT, "eat c ㅊ consume dine 먹기 먹 먹어 먹는다 식사"},
    {MEANS_VERB, VERB_FIGHT,
     "fight f ㄹ attack kill hit slay strike 싸우기 싸우 싸워 싸운다 싸움 공격 때려 전투"},
    {MEANS_VERB, VERB_RUN,
     "run r ㄱ flee escape retreat 도망 도망가 도망쳐 도망치 도망간다 달아나 뛰어 튀어"},
    {MEANS_VERB, VERB_QUIT, "quit q ㅂ 포기 그만 종료 끝 끝내"},
    {MEANS_VERB, VERB_LOOK,
     "look l ㅣ examine where search 보기 보 봐 본다 둘러보 둘러봐 살펴보 살펴봐 살피"},
    {MEANS_VERB, VERB_MAP, "map 지도"},
    {MEANS_VERB, VERB_HELP, "help h ㅗ ? commands 도움말 도움 도와줘 명령 명령어"},
    {MEANS_VERB, VERB_MIRROR, "mirror 거울"},
    {MEANS_ITEM, TORCH, "torch torches lamp 횃불 불"},
    {MEANS_ITEM, AXE, "axe ax axes 도끼"},
    {MEANS_ITEM, SWORD, "sword swords blade 칼 검"},
    {MEANS_ITEM, FOOD, "food foods bread rations 음식 식량 빵 밥"},
    {MEANS_ITEM, AMULET, "amulet m ㅡ charm magic teleport 부적 마법"},
    {MEANS_ITEM, ARMOUR, "armour armor mail 갑옷"},
    {MEANS_AMOUNT, ALL_OF_IT, "all everything max 전부 모두 다 몽땅"},
    {MEANS_AMOUNT, 1, "one 하나 한 한개"},
    {MEANS_AMOUNT, 2, "two 둘 두 두개"},
    {MEANS_AMOUNT, 3, "three 셋 세 세개"},
    {MEANS_AMOUNT, 4, "four 넷 네 네개"},
    {MEANS_AMOUNT, 5, "five 다섯"},
    {MEANS_AMOUNT, 10, "ten 열"},
    {MEANS_NOTHING, 0,
     "the a an to at in into with of some it my please around away back unit units treasure gold coins key "
     "copper silver monster beast shape werewolf fleshgorger maldemer ice dragon stairs stair door "
     "보물 금화 열쇠 구리 은 황금 괴물 그림자 늑대인간 살코기먹보 멀미귀신 얼음용 계단 문 주변 주위 개 좀 쪽"},
};

/* What may follow a Korean word or a number and change nothing. */
static const char ENDINGS[] =
    "으로 로 을 를 에 에게 와 과 랑 까지 개 개를 개만 기 자 라 요 다 해 하기 한다 하자 해라 해요 로가 으로가";

enum { LONGEST_WORD = 48 }; /* letters, where a syllable is three */

static bool is_listed(Span word, const char *list)
{
    for (Span rest = span_of(list); rest.size;)
        if (span_equals(span_cut(&rest, ' '), word))
            return true;
    return false;
}

/* The word without an ending, longest first: each call gives the next, and an empty span when none is left.
 */
static Span next_stem(Span word, size_t *size)
{
    while (*size > 0) {
        Span stem = span_between(word, 0, *size), ending = span_after(word, *size);
        *size = utf8_previous(word, *size);
        if (!ending.size || is_listed(ending, ENDINGS))
            return stem;
    }
    return (Span){0};
}

/* "go", "use" and "look" give way to anything more exact: "go shop", "look at the map". */
static void note_meaning(Sentence *sentence, Meaning meaning, int value)
{
    Verb verb = sentence->verb;
    if (meaning == MEANS_VERB && (verb <= VERB_USE || verb == VERB_LOOK) && (value > VERB_USE || !verb))
        sentence->verb = (Verb)value;
    if (meaning == MEANS_ITEM)
        sentence->item = (Item)value;
    if (meaning == MEANS_WAY)
        sentence->way = (Way)value;
    if (meaning == MEANS_AMOUNT)
        sentence->amount = value;
    sentence->has_way |= meaning == MEANS_WAY;
    sentence->has_amount |= meaning == MEANS_AMOUNT;
}

static bool read_amount(Sentence *sentence, Span stem)
{
    int64_t number = LARGEST_AMOUNT + 1;
    size_t digits = 0;
    for (size_t i = 0; i < stem.size; i++) {
        if (!strchr("0123456789+-.,e", stem.data[i]))
            return false;
        digits += isdigit((unsigned char)stem.data[i]) != 0;
    }
    if (!parse_integer(stem.data, stem.size, &number) || number > LARGEST_AMOUNT)
        number = LARGEST_AMOUNT + 1;
    if (digits)
        note_meaning(sentence, MEANS_AMOUNT, number < 0 ? -1 : (int)number);
    return digits;
}

static bool read_word(Sentence *sentence, Span word)
{
    size_t size = word.size;
    for (Span stem; (stem = next_stem(word, &size)).size;) {
        for (int i = 0; i < COUNT_OF(VOCABULARY); i++) {
            if (is_listed(stem, VOCABULARY[i].words)) {
                note_meaning(sentence, VOCABULARY[i].meaning, VOCABULARY[i].value);
                return true;
            }
        }
        if (read_amount(sentence, stem))
            return true;
    }
    return false;
}

static uint32_t rooms_called(Span word)
{
    uint32_t rooms = 0;
    size_t size = word.size;
    for (Span stem; !rooms && (stem = next_stem(word, &size)).size;)
        for (int room = HALLWAY; room < ROOMS; room++)
            rooms |= is_listed(stem, ROOM_WORDS[room].called) ? 1u << room : 0;
    return rooms;
}

/* Syllables are taken apart, so that a slip of one key is a near miss. */
static int letters_of(Span word, uint32_t letters[LONGEST_WORD + 2])
{
    int count = 0;
    for (size_t at = 0; at < word.size && count < LONGEST_WORD;) {
        uint32_t character = utf8_next(word, &at);
        letters[count++] = is_syllable(character) ? 0x1100 + initial_of(character) : character;
        if (is_syllable(character)) {
            letters[count++] = 0x1161 + vowel_of(character);
            letters[count++] = 0x11A7 + final_of(character);
        }
    }
    return count;
}

/* How many letters must be changed, added or dropped to make one word the other, in a large unit. Of words
 * that are equally far, the one that begins alike for longest is a little nearer. */
static int edit_distance(Span first, Span second)
{
    uint32_t a[LONGEST_WORD + 2], b[LONGEST_WORD + 2];
    int a_count = letters_of(first, a), b_count = letters_of(second, b), row[LONGEST_WORD + 3] = {0};
    for (int j = 0; j <= b_count; j++)
        row[j] = j;
    for (int i = 1; i <= a_count; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= b_count; j++) {
            int changed = diagonal + (a[i - 1] != b[j - 1]);
            diagonal = row[j];
            row[j] = min_int(changed, min_int(row[j], row[j - 1]) + 1);
        }
    }
    int alike = 0;
    while (alike < min_int(a_count, b_count) && a[alike] == b[alike])
        alike++;
    return 2 * LONGEST_WORD * row[b_count] - alike;
}

static int distance_from_stems(Span word, Span known)
{
    int least = INT32_MAX;
    size_t size = word.size;
    for (Span stem; (stem = next_stem(word, &size)).size;)
        least = min_int(least, edit_distance(stem, known));
    return least;
}

static void note_unknown(Sentence *sentence, Span word)
{
    int least = INT32_MAX;
    sentence->unknown = utf8_excerpt(word, 24);
    word.size = word.size > LONGEST_WORD ? LONGEST_WORD : word.size;
    for (int i = 0; i < COUNT_OF(VOCABULARY) - 1 + ROOMS - 1; i++) {
        int room = i - (COUNT_OF(VOCABULARY) - 1) + HALLWAY;
        for (Span rest = span_of(room < HALLWAY ? VOCABULARY[i].words : ROOM_WORDS[room].called);
             rest.size;) {
            Span known = span_cut(&rest, ' ');
            bool is_korean = is_syllable(utf8_next(known, &(size_t){0}));
            if (is_korean ? !(word.data[0] & 0x80) : known.size < 2 || (known.data[0] | word.data[0]) & 0x80)
                continue;
            int distance = distance_from_stems(word, known);
            if (distance >= least)
                continue;
            least = distance;
            sentence->nearest = known.data;
            sentence->nearest_size = (int)known.size;
        }
    }
}

/* In lower case, composed, and without the marks that end a sentence. */
static Span tidy_word(Span word, Buffer *tidy)
{
    while (word.size > 1 && word.data[word.size - 1] && strchr(".,!?", word.data[word.size - 1]))
        word.size--;
    compose_hangul(word, tidy);
    for (size_t i = 0; i < tidy->size; i++)
        tidy->data[i] = (char)tolower((unsigned char)tidy->data[i]);
    return buffer_span(tidy);
}

/* What its button says. The two words mean something else apart. */
static bool says_give_up(Span line)
{
    Buffer tidy = {0};
    bool says_it = span_equals(tidy_word(utf8_take_word(&line), &tidy), span_of("give"))
                   && span_equals(tidy_word(utf8_take_word(&line), &tidy), span_of("up"));
    buffer_free(&tidy);
    return says_it;
}

Sentence castle_read(Span line)
{
    if (says_give_up(line))
        return (Sentence){.verb = VERB_QUIT};
    Sentence sentence = {0};
    Buffer tidy = {0};
    for (Span typed; !sentence.unknown.text[0] && (typed = utf8_take_word(&line)).size;) {
        Span word = tidy_word(typed, &tidy);
        uint32_t rooms = read_word(&sentence, word) ? UINT32_MAX : rooms_called(word);
        if (!rooms)
            note_unknown(&sentence, word);
        else if (rooms != UINT32_MAX) /* "great hall": each word narrows it down */
            sentence.rooms = sentence.rooms & rooms ? sentence.rooms & rooms : rooms;
        if (sentence.verb == VERB_MIRROR) {
            sentence.text = utf8_trim(line);
            break;
        }
    }
    buffer_free(&tidy);
    return sentence;
}

Reply castle_read_reply(Span line)
{
    Buffer tidy = {0};
    Span word = tidy_word(utf8_trim(line), &tidy);
    Reply reply = REPLY_NEITHER;
    if (is_listed(word, "yes y ㅛ 예 네 응 그래"))
        reply = REPLY_YES;
    else if (is_listed(word, "no n ㅜ 아니 아니요 아니오 아뇨"))
        reply = REPLY_NO;
    buffer_free(&tidy);
    return reply;
}
