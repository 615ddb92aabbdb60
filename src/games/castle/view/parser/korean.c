/* Korean endings, and the conjugation of verbs. It is for understanding and not for writing, so it lets some
 * wrong forms pass: 먹아 for 먹어 does no harm, and many people do say 잡어 for 잡아. */
#include "games/castle/view/parser/korean.h"

#include <string.h>

enum {
    NOUNS = AT(AFTER_NOUN) | AT(AFTER_NUMBER),
    NUMBERS = AT(AFTER_NUMBER) | AT(AFTER_DIGIT),
    STEM = AT(AFTER_STEM),
    SOFT_STEM = AT(AFTER_SOFT_STEM),
    INFINITIVE = AT(AFTER_INFINITIVE),
};

/* clang-format off */
const Endings KOREAN_ENDINGS[] = {
    /* Particles, and "is". One may follow another: 에서 + 는. */
    {.follows = NOUNS, .leaves = AFTER_NOUN,
     .words = "을 를 은 는 도 만 쪽 편 들 씩 어치 부터 라도 이라도 나 이나 요 이요 야 아 이야 이다 예요 이에요 입니다 "
              "입니까 인가 인지 지 니 냐 죠 님 로써 으로써"},
    {.follows = NOUNS, .leaves = AFTER_SUBJECT, .words = "이 가"},
    {.follows = NOUNS, .leaves = AFTER_NOUN, .meaning = MEANS_MARK, .value = MARK_PLACE, .words = "에 에서 의"},
    {.follows = NOUNS, .leaves = AFTER_NOUN, .meaning = MEANS_MARK, .value = MARK_TOWARD, .words = "으로 로 까지"},
    {.follows = NOUNS, .leaves = AFTER_NOUN, .meaning = MEANS_MARK, .value = MARK_TO_SOMEONE,
     .words = "에게 한테 께 에게서 한테서"},
    {.follows = NOUNS, .leaves = AFTER_BREAK, .meaning = MEANS_LINK, .words = "와 과 랑 이랑 이며 며 에다 에다가"},

    /* Counters. */
    {.follows = NUMBERS, .leaves = AFTER_NOUN, .is_loose = true, .meaning = MEANS_MARK, .value = MARK_COUNT,
     .words = "개 자루 벌 덩이 덩어리 조각 인분 끼 입 그릇 봉지"},
    {.follows = NUMBERS, .leaves = AFTER_NOUN, .is_loose = true, .meaning = MEANS_TIMES,
     .words = "번 회 차례 턴 칸 걸음 층 대"},

    /* Endings of a sentence: plain, polite and formal; orders, proposals and intentions. */
    {.follows = STEM, .leaves = AFTER_ENDING,
     .words = "다 는다 습니다 자 자고 자꾸나 지 죠 게 소 네 거라 너라 니 냐 나 는가 는지 습니까 도록 는데 는거야 는거지"},
    {.follows = SOFT_STEM, .leaves = AFTER_ENDING,
     .words = "ㄴ다 ㄴ다고 ㅂ니다 ㅂ니까 ㅂ시다 세요 세 십시오 시오 오 라 라고 라니까 렴 려무나 려고 려구 련다 리라 "
              "ㄹ래 ㄹ게 ㄹ께 ㄹ까 ㄹ란다 ㄹ거야 ㄹ꺼야 ㄹ거다 ㄹ거예요 ㄹ거에요 ㄹ겁니다 ㄹ거임 ㄹ것 ㄹ려고 ㄹ라고 ㄴ데 ㄹ테다 ㄹ테야 ㅁ 삼 셈"},
    {.follows = INFINITIVE, .leaves = AFTER_ENDING, .words = "라 야지 야죠"},
    {.follows = INFINITIVE | AT(AFTER_ENDING), .leaves = AFTER_ENDING, .words = "요 용 여 욤"},
    {.follows = STEM, .leaves = AFTER_NOUN, .words = "기"},

    /* Endings that lead on to another command. */
    {.follows = STEM, .leaves = AFTER_BREAK, .meaning = MEANS_LINK,
     .words = "고 구 고서 고는 고요 고나서 고난뒤 고난후 고난다음 다가 자마자"},
    {.follows = SOFT_STEM, .leaves = AFTER_NOUN, .meaning = MEANS_LINK, .words = "ㄴ뒤 ㄴ후 ㄴ다음 ㄴ담 며 면서"},
    {.follows = INFINITIVE, .leaves = AFTER_BREAK, .meaning = MEANS_LINK, .value = LINK_BY,
     .words = "서 다가 가지고 갖고"},

    /* Endings that leave a choice open. */
    {.follows = STEM, .leaves = AFTER_BREAK, .meaning = MEANS_OR, .words = "거나 든지 든가"},

    /* Tenses and auxiliaries. None changes what is to be done, */
    {.follows = STEM, .is_verb = true, .words = "겠다 고싶다 고자하다 도록하다 기로하다 게하다 는게좋다"},
    {.follows = SOFT_STEM, .is_verb = true,
     .words = "시다 려하다 려고하다 러가다 러오다 ㄹ까하다 ㄹ것이다 ㄹ수있다 면되다 면좋다 면하다"},
    {.follows = INFINITIVE, .is_verb = true, .words = "ㅆ다 야겠다 야하다 야되다 도되다"},
    {.follows = INFINITIVE, .is_verb = true, .is_loose = true,
     .words = "보다 주다 버리다 두다 놓다 가다 오다 내다 치우다 달다"},

    /* but these forbid it. */
    {.follows = STEM, .is_verb = true, .meaning = MEANS_NOT, .words = "지말다 진말다 지는말다 지않다 지못하다 기싫다"},
    {.follows = STEM, .leaves = AFTER_ENDING, .meaning = MEANS_NOT, .words = "지마 지마라"},
    {0},
};

/* The letters that conjugation changes. */
enum {
    INITIAL_RIEUL = 0x1105, INITIAL_SILENT = 0x110B, INITIAL_HIEUT = 0x1112,
    VOWEL_A = 0x1161, VOWEL_AE = 0x1162, VOWEL_EO = 0x1165, VOWEL_YEO = 0x1167, VOWEL_O = 0x1169,
    VOWEL_WA = 0x116A, VOWEL_WAE = 0x116B, VOWEL_OE = 0x116C, VOWEL_U = 0x116E, VOWEL_WO = 0x116F,
    VOWEL_EU = 0x1173, VOWEL_I = 0x1175,
    FINAL_NIEUN = 0x11AB, FINAL_DIGEUT = 0x11AE, FINAL_RIEUL = 0x11AF, FINAL_MIEUM = 0x11B7,
    FINAL_BIEUP = 0x11B8, FINAL_SSANG_SIOT = 0x11BB,
};
/* clang-format on */

Spelling ending_from(Span text)
{
    Spelling word = spelling_of(text);
    switch (word.list[0]) {
    case 0x3134: word.list[0] = FINAL_NIEUN; break;
    case 0x3139: word.list[0] = FINAL_RIEUL; break;
    case 0x3141: word.list[0] = FINAL_MIEUM; break;
    case 0x3142: word.list[0] = FINAL_BIEUP; break;
    case 0x3146: word.list[0] = FINAL_SSANG_SIOT; break;
    default: break;
    }
    return word;
}

bool is_dictionary_form(Span word)
{
    Span da = span_of("다");
    return word.size > da.size && span_equals(span_after(word, word.size - da.size), da);
}

static bool ends_with(const Spelling *word, Span text)
{
    Spelling end = spelling_of(text);
    return end.count <= word->count
           && memcmp(word->list + word->count - end.count, end.list, (size_t)end.count * sizeof(uint32_t))
                  == 0;
}

/* Nothing in its spelling tells 줍다 (주워) from 잡다 (잡아), or 걷다 (걸어) from 닫다 (닫아). */
static bool is_irregular(const Spelling *stem)
{
    Span rest = span_of("줍 눕 돕 맙 걷 듣 묻");
    while (rest.size)
        if (ends_with(stem, span_cut(&rest, ' ')))
            return true;
    return false;
}

static Spelling with_last(Spelling word, uint32_t letter)
{
    word.list[word.count - 1] = letter;
    return word;
}

static Spelling without_last(Spelling word)
{
    word.count--;
    return word;
}

static Spelling with_vowel_after(Spelling word, uint32_t vowel)
{
    word.list[word.count++] = INITIAL_SILENT;
    word.list[word.count++] = vowel;
    return word;
}

static void add_form(Forms *forms, Spelling word, Joint leaves)
{
    forms->list[forms->count].word = word;
    forms->list[forms->count].leaves = leaves;
    forms->count++;
}

static void conjugate_closed_stem(Spelling stem, Forms *forms)
{
    uint32_t last = stem.list[stem.count - 1];
    if (last == FINAL_BIEUP && is_irregular(&stem)) { /* 줍: 주우, 주워; 돕: 도와 */
        add_form(forms, with_vowel_after(without_last(stem), VOWEL_U), AFTER_SOFT_STEM);
        add_form(forms, with_vowel_after(without_last(stem), VOWEL_WO), AFTER_INFINITIVE);
        add_form(forms, with_vowel_after(without_last(stem), VOWEL_WA), AFTER_INFINITIVE);
        return;
    }
    if (last == FINAL_RIEUL) { /* 열: 열러, but 여세요 and 여는 */
        add_form(forms, stem, AFTER_SOFT_STEM);
        add_form(forms, without_last(stem), AFTER_SOFT_STEM);
    }
    if (last == FINAL_DIGEUT && is_irregular(&stem)) /* 걷: 걸으, 걸어 */
        stem = with_last(stem, FINAL_RIEUL);
    add_form(forms, with_vowel_after(stem, VOWEL_EU), AFTER_SOFT_STEM);
    add_form(forms, with_vowel_after(stem, VOWEL_EO), AFTER_INFINITIVE);
    add_form(forms, with_vowel_after(stem, VOWEL_A), AFTER_INFINITIVE);
}

/* The ㅡ drops out (쓰: 써), and 르 doubles its ㄹ (찌르: 찔러, 오르: 올라). */
static void conjugate_eu_stem(Spelling stem, Forms *forms)
{
    if (stem.count > 2 && stem.list[stem.count - 2] == INITIAL_RIEUL) {
        stem.list[stem.count - 2] = FINAL_RIEUL;
        stem.list[stem.count - 1] = INITIAL_RIEUL;
        stem.count++;
    }
    add_form(forms, with_last(stem, VOWEL_EO), AFTER_INFINITIVE);
    add_form(forms, with_last(stem, VOWEL_A), AFTER_INFINITIVE);
}

/* The vowel that a stem's own makes together with 아 or 어. */
static uint32_t contracted(uint32_t vowel)
{
    switch (vowel) {
    case VOWEL_O: return VOWEL_WA;   /* 보: 봐 */
    case VOWEL_U: return VOWEL_WO;   /* 싸우: 싸워 */
    case VOWEL_I: return VOWEL_YEO;  /* 치: 쳐 */
    case VOWEL_OE: return VOWEL_WAE; /* 되: 돼 */
    default: return vowel;           /* 가: 가 */
    }
}

static void conjugate_open_stem(Spelling stem, Forms *forms)
{
    uint32_t vowel = stem.list[stem.count - 1];
    add_form(forms, stem, AFTER_SOFT_STEM);
    if (vowel == VOWEL_EU) {
        conjugate_eu_stem(stem, forms);
    } else if (vowel == VOWEL_A && stem.list[stem.count - 2] == INITIAL_HIEUT) { /* 하: 해, 하여 */
        add_form(forms, with_last(stem, VOWEL_AE), AFTER_INFINITIVE);
        add_form(forms, with_vowel_after(stem, VOWEL_YEO), AFTER_INFINITIVE);
    } else {
        add_form(forms, with_last(stem, contracted(vowel)), AFTER_INFINITIVE);
        if (vowel != VOWEL_A) /* 보아, 치어 */
            add_form(forms, with_vowel_after(stem, vowel == VOWEL_O ? VOWEL_A : VOWEL_EO), AFTER_INFINITIVE);
    }
}

void conjugate(Spelling verb, Forms *forms)
{
    Spelling stem = without_last(without_last(verb)); /* ㄷ and ㅏ */
    forms->count = 0;
    add_form(forms, stem, AFTER_STEM);
    if (is_final(stem.list[stem.count - 1]))
        conjugate_closed_stem(stem, forms);
    else
        conjugate_open_stem(stem, forms);
}
