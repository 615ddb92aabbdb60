/* The words that the parser knows. The words for rooms are with the rooms' names, in prose/names.c. */
#include "games/castle/view/parser/vocabulary.h"

#include "base/memory.h"

/* A lone jamo is the letter whose key it sits on, so the one-letter commands work with Hangul input on. */
const Synonyms VOCABULARY[] = {
    {.meaning = MEANS_WAY, .value = NORTH, .words = "north n ㅜ 북 북쪽"},
    {.meaning = MEANS_WAY, .value = SOUTH, .words = "south s ㄴ 남 남쪽"},
    {.meaning = MEANS_WAY, .value = EAST, .words = "east e ㄷ 동 동쪽"},
    {.meaning = MEANS_WAY, .value = WEST, .words = "west w ㅈ 서 서쪽"},
    {.meaning = MEANS_WAY,
     .value = UP,
     .words = "up u ㅕ upstairs ascend 위 위쪽 위층 올라 올라가 올라간다 오르"},
    {.meaning = MEANS_WAY,
     .value = DOWN,
     .words = "down d ㅇ downstairs descend 아래 아래쪽 아래층 밑 내려 내려가 내려간다"},
    {.meaning = MEANS_VERB,
     .value = VERB_GO,
     .words = "go walk move head travel climb enter return 가 간다 이동 걸어 걸어가 걷 돌아가 들어가"},
    {.meaning = MEANS_VERB, .value = VERB_USE, .words = "use wear rub light 사용 써 쓰 쓴다 켜"},
    {.meaning = MEANS_VERB,
     .value = VERB_PICK_UP,
     .words = "take grab get pick p ㅔ pickup collect loot 줍기 줍 주워 줍는다 집 집어 챙겨 챙기 가져"},
    {.meaning = MEANS_VERB,
     .value = VERB_SHOP,
     .words = "shop inventory i ㅑ inv store status bag 상점 가게 가방 소지품 상태 인벤토리 행상"},
    {.meaning = MEANS_VERB, .value = VERB_BUY, .words = "buy purchase 사기 사 산다 살래 구매 구입"},
    {.meaning = MEANS_VERB, .value = VERB_LEAVE, .words = "leave done cancel close 닫기 닫아 취소 됐어 나가"},
    {.meaning = MEANS_VERB, .value = VERB_EAT, .words = "eat c ㅊ consume dine 먹기 먹 먹어 먹는다 식사"},
    {.meaning = MEANS_VERB,
     .value = VERB_FIGHT,
     .words = "fight f ㄹ attack kill hit slay strike 싸우기 싸우 싸워 싸운다 싸움 공격 때려 전투"},
    {.meaning = MEANS_VERB,
     .value = VERB_RUN,
     .words = "run r ㄱ flee escape retreat 도망 도망가 도망쳐 도망치 도망간다 달아나 뛰어 튀어"},
    {.meaning = MEANS_VERB, .value = VERB_QUIT, .words = "quit q ㅂ 포기 그만 종료 끝 끝내"},
    {.meaning = MEANS_VERB,
     .value = VERB_LOOK,
     .words = "look l ㅣ examine where search 보기 보 봐 본다 둘러보 둘러봐 살펴보 살펴봐 살피"},
    {.meaning = MEANS_VERB, .value = VERB_MAP, .words = "map 지도"},
    {.meaning = MEANS_VERB,
     .value = VERB_HELP,
     .words = "help h ㅗ ? commands 도움말 도움 도와줘 명령 명령어"},
    {.meaning = MEANS_VERB, .value = VERB_MIRROR, .words = "mirror 거울"},
    {.meaning = MEANS_ITEM, .value = TORCH, .words = "torch torches lamp 횃불 불"},
    {.meaning = MEANS_ITEM, .value = AXE, .words = "axe ax axes 도끼"},
    {.meaning = MEANS_ITEM, .value = SWORD, .words = "sword swords blade 칼 검"},
    {.meaning = MEANS_ITEM, .value = FOOD, .words = "food foods bread rations 음식 식량 빵 밥"},
    {.meaning = MEANS_ITEM, .value = AMULET, .words = "amulet m ㅡ charm magic teleport 부적 마법"},
    {.meaning = MEANS_ITEM, .value = ARMOUR, .words = "armour armor mail 갑옷"},
    {.meaning = MEANS_AMOUNT, .value = ALL_OF_IT, .words = "all everything max 전부 모두 다 몽땅"},
    {.meaning = MEANS_AMOUNT, .value = 1, .words = "one 하나 한 한개"},
    {.meaning = MEANS_AMOUNT, .value = 2, .words = "two 둘 두 두개"},
    {.meaning = MEANS_AMOUNT, .value = 3, .words = "three 셋 세 세개"},
    {.meaning = MEANS_AMOUNT, .value = 4, .words = "four 넷 네 네개"},
    {.meaning = MEANS_AMOUNT, .value = 5, .words = "five 다섯"},
    {.meaning = MEANS_AMOUNT, .value = 10, .words = "ten 열"},
    /* These are understood, and add nothing to what the rest of a sentence says. */
    {.meaning = MEANS_NOTHING,
     .words =
         "the a an to at in into with of some it my please around away back unit units treasure gold coins key "
         "copper silver monster beast shape werewolf fleshgorger maldemer ice dragon stairs stair door "
         "보물 금화 열쇠 구리 은 황금 괴물 그림자 늑대인간 살코기먹보 멀미귀신 얼음용 계단 문 주변 주위 개 좀 쪽"},
};
const int VOCABULARY_SIZE = COUNT_OF(VOCABULARY);

/* What may follow a Korean word or a number and change nothing. */
static const char ENDINGS[] =
    "으로 로 을 를 에 에게 와 과 랑 까지 개 개를 개만 기 자 라 요 다 해 하기 한다 하자 해라 해요 로가 으로가";

bool word_is_listed(Span word, const char *list)
{
    Span rest = span_of(list);
    while (rest.size) {
        Span listed = span_cut(&rest, ' ');
        if (span_equals(listed, word))
            return true;
    }
    return false;
}

Stems stems_of(Span word)
{
    Stems stems = {0};
    for (size_t size = word.size; size > 0 && stems.count < MOST_STEMS; size = utf8_previous(word, size)) {
        Span ending = span_after(word, size);
        if (!ending.size || word_is_listed(ending, ENDINGS))
            stems.list[stems.count++] = span_between(word, 0, size);
    }
    return stems;
}
