/* The words that the parser knows, other than verbs. Those for rooms are with the rooms' names, in
 * prose/names.c, and those for the scenery in prose/things. */
#include "games/castle/view/parser/vocabulary.h"

#include "games/castle/view/prose/things.h"

#define WORDS(means, its_value, list)                                                                        \
    {                                                                                                        \
        .meaning = (means), .value = (its_value), .words = (list)                                            \
    }

/* clang-format off */
static const Synonyms OTHER_WORDS[] = {
    WORDS(MEANS_WAY, NORTH, "north n ㅜ northward northern up_north 북 북쪽 북녘 북상"),
    WORDS(MEANS_WAY, SOUTH, "south s ㄴ southward southern down_south 남 남쪽 남녘 남하"),
    WORDS(MEANS_WAY, EAST, "east e ㄷ eastward eastern 동 동쪽 동녘"),
    WORDS(MEANS_WAY, WEST, "west w ㅈ westward western 서 서쪽 서녘"),
    WORDS(MEANS_WAY, UP, "up u ㅕ upstairs upward 위 위쪽 위층 윗층 윗쪽 2층 이층"),
    WORDS(MEANS_WAY, DOWN, "down d ㅇ downstairs downward below 아래 아래쪽 아래층 아랫층 밑 밑층 지하 지하실"),
    WORDS(MEANS_HEADING, HEADING_IN, "in into inside indoors 안으로 안에 안쪽 속 내부"),
    WORDS(MEANS_HEADING, HEADING_OUT, "out outside way_out 밖 바깥 출구"),
    WORDS(MEANS_HEADING, HEADING_BACK, "back b backward previous last_room way_i_came where_i_came_from "
                                       "뒤 이전 직전 전방 전의 원래 아까 왔던 온길 있던곳 있던방"),

    WORDS(MEANS_TOPIC, VERB_SHOP, "shop ㅑ store shopping trade browse wares for_sale 상점 가게 쇼핑 거래 상품 물건"),
    WORDS(MEANS_TOPIC, VERB_MAP, "map 지도 맵"),
    WORDS(MEANS_TOPIC, VERB_HELP, "help h ㅗ command instruction how_to_play 도움말 도움 도와줘 도와주세요 명령 명령어 사용법"),
    WORDS(MEANS_TOPIC, VERB_HINT, "hint clue tip advice 힌트 조언 단서"),
    WORDS(MEANS_TOPIC, VERB_SCORE, "score points 점수 몇점"),
    WORDS(MEANS_TOPIC, VERB_EXITS, "exits ways directions 나가는길 갈곳"),
    WORDS(MEANS_TOPIC, VERB_INVENTORY, "inventory inv status stats health hp bag items what_do_i_have carrying "
                                       "가방 소지품 상태 체력 인벤토리 인벤 아이템 가진것 가진거"),

    WORDS(MEANS_ITEM, TORCH, "torch lamp lantern a_light 횃불 불 햇불 등불"),
    WORDS(MEANS_ITEM, AXE, "axe ax hatchet 도끼"),
    WORDS(MEANS_ITEM, SWORD, "sword blade 칼 검 장검"),
    WORDS(MEANS_ITEM, FOOD, "food bread ration loaf loaves meal provisions supplies snack something_to_eat "
                            "음식 식량 빵 밥 먹을것 먹을거 먹을걸 먹거리"),
    WORDS(MEANS_ITEM, AMULET, "amulet m ㅡ charm talisman magic teleport 부적 마법 순간이동 텔레포트"),
    WORDS(MEANS_ITEM, ARMOUR, "armour armor mail 갑옷 방어구"),
    WORDS(MEANS_ITEM, COPPER_KEY, "copper_key 구리열쇠"),
    WORDS(MEANS_ITEM, SILVER_KEY, "silver_key 은열쇠"),
    WORDS(MEANS_ITEM, GOLD_KEY, "gold_key golden_key 황금열쇠 금열쇠"),

    /* The first word of each of these is one that prose/things knows. */
    WORDS(MEANS_MONSTER, NO_MONSTER, "monster beast creature enemy foe shape shadow 괴물 몬스터 적 놈 녀석 짐승 그림자"),
    WORDS(MEANS_MONSTER, WEREWOLF, "werewolf wolf 늑대인간 늑대"),
    WORDS(MEANS_MONSTER, FLESHGORGER, "fleshgorger 살코기먹보 먹보"),
    WORDS(MEANS_MONSTER, MALDEMER, "maldemer ghost 멀미귀신 귀신 유령"),
    WORDS(MEANS_MONSTER, ICE_DRAGON, "dragon ice_dragon 얼음용 용 드래곤"),
    WORDS(MEANS_NOUN, NAMES_GOLD, "gold coin treasure money cash 금화 돈 금 황금 보물 동전 골드 코인 닢"),
    WORDS(MEANS_NOUN, NAMES_KEY, "key 열쇠"),
    WORDS(MEANS_NOUN, NAMES_CROW, "crow pedlar peddler merchant shopkeeper 까마귀 행상 상인"),
    WORDS(MEANS_NOUN, NAMES_CASTLE, "castle building 성 고성 건물"),
    WORDS(MEANS_NOUN, NAMES_DOOR, "door doorway 문 성문 정문"),
    WORDS(MEANS_NOUN, NAMES_STAIRS, "stair stairs staircase stairway 계단 층계"),
    WORDS(MEANS_NOUN, NAMES_ROOM, "room here surroundings 방 여기 이곳 주변 주위 사방"),
    WORDS(MEANS_NOUN, NAMES_SELF, "me myself self 나 자신"),
    WORDS(MEANS_NOUN, NAMES_HANDS, "hands hand fist barehanded unarmed 맨손 손 주먹 맨주먹"),
    WORDS(MEANS_NOUN, NAMES_SIDE, "left right forward straight ne nw se sw northeast northwest southeast southwest "
                                  "왼쪽 오른쪽 앞으로 옆으로"),

    WORDS(MEANS_ALL, 0, "all everything every max maximum the_rest as_much as_many "
                        "다 둘다 전부 모두 모든 몽땅 모조리 전체 최대 최대한 나머지 있는대로 살수있는만큼"),
    WORDS(MEANS_NUMBER, 0, "zero"),
    WORDS(MEANS_NUMBER, 1, "one single 하나 한"),
    WORDS(MEANS_NUMBER, 2, "two couple pair 둘 두"),
    WORDS(MEANS_NUMBER, 3, "three 셋 세"),
    WORDS(MEANS_NUMBER, 4, "four 넷 네"),
    WORDS(MEANS_NUMBER, 5, "five 다섯"),
    WORDS(MEANS_NUMBER, 6, "six half_a_dozen half_dozen 여섯"),
    WORDS(MEANS_NUMBER, 7, "seven 일곱"),
    WORDS(MEANS_NUMBER, 8, "eight 여덟"),
    WORDS(MEANS_NUMBER, 9, "nine 아홉"),
    WORDS(MEANS_NUMBER, 10, "ten 열"),
    WORDS(MEANS_NUMBER, 11, "eleven"),
    WORDS(MEANS_NUMBER, 12, "twelve"),
    WORDS(MEANS_NUMBER, 13, "thirteen"),
    WORDS(MEANS_NUMBER, 14, "fourteen"),
    WORDS(MEANS_NUMBER, 15, "fifteen"),
    WORDS(MEANS_NUMBER, 16, "sixteen"),
    WORDS(MEANS_NUMBER, 17, "seventeen"),
    WORDS(MEANS_NUMBER, 18, "eighteen"),
    WORDS(MEANS_NUMBER, 19, "nineteen"),
    WORDS(MEANS_NUMBER, 20, "twenty 스물 스무"),
    WORDS(MEANS_NUMBER, 30, "thirty 서른"),
    WORDS(MEANS_NUMBER, 40, "forty 마흔"),
    WORDS(MEANS_NUMBER, 50, "fifty 쉰"),
    WORDS(MEANS_NUMBER, 60, "sixty 예순"),
    WORDS(MEANS_NUMBER, 70, "seventy 일흔"),
    WORDS(MEANS_NUMBER, 80, "eighty 여든"),
    WORDS(MEANS_NUMBER, 90, "ninety 아흔"),
    WORDS(MEANS_DIGIT, 0, "영"),
    WORDS(MEANS_DIGIT, 1, "일"),
    WORDS(MEANS_DIGIT, 2, "이"),
    WORDS(MEANS_DIGIT, 3, "삼 석"),
    WORDS(MEANS_DIGIT, 4, "사"),
    WORDS(MEANS_DIGIT, 5, "오"),
    WORDS(MEANS_DIGIT, 6, "육"),
    WORDS(MEANS_DIGIT, 7, "칠"),
    WORDS(MEANS_DIGIT, 8, "팔"),
    WORDS(MEANS_DIGIT, 9, "구"),
    WORDS(MEANS_UNIT, 10, "십"),
    WORDS(MEANS_UNIT, 12, "dozen"),
    WORDS(MEANS_UNIT, 100, "hundred 백"),
    WORDS(MEANS_UNIT, 1000, "thousand 천"),
    WORDS(MEANS_TIMES, 0, "time steps rooms floors flight pace"),
    WORDS(MEANS_TIMES, 1, "once"),
    WORDS(MEANS_TIMES, 2, "twice"),
    WORDS(MEANS_TIMES, 3, "thrice"),

    WORDS(MEANS_LINK, LINK_THEN, "and then next also plus as_well_as along_with followed_by after_that afterward finally "
                                 "그리고 그리고나서 그러고 그러고나서 그다음 그런다음 다음 그담 그후 그뒤 그런뒤 그런후 후 "
                                 "이어서 및"),
    WORDS(MEANS_NOT, 0, "not don't dont never won't can't cannot without except but instead 안 못 말고 빼고 대신"),
    WORDS(MEANS_OR, 0, "or either maybe perhaps several half "
                       "아니면 또는 혹은 말까 절반 반만 한두 두어 두세 서너 너덧 네댓 대여섯"),
    WORDS(MEANS_MARK, MARK_PLACE, "from on off under over around along away behind beside near lying"),
    WORDS(MEANS_MARK, MARK_TOWARD, "to toward through via"),
    WORDS(MEANS_MARK, MARK_IT, "it them him her that this those these 그거 그것 그걸 이거 이것 이걸 저거 저것 저걸"),
    WORDS(MEANS_MARK, MARK_AGAIN, "again g ㅎ repeat more 다시 또 더 반복 계속"),
    WORDS(MEANS_MARK, MARK_AGAIN | MARK_ONE, "another"),
    WORDS(MEANS_MARK, MARK_ONE, "a an"),
    WORDS(MEANS_MARK, MARK_WHERE, "where which 어디 어딨어 어느"),
    WORDS(MEANS_MARK, MARK_WHAT, "what who how how_much how_many why should_i price cost "
                                 "뭐 뭘 무엇 무슨 누구 어떻게 어떡해 어때 왜 얼마 얼마나 몇 몇개 가격"),
    WORDS(MEANS_MARK, MARK_GAME, "game playing 게임"),
    WORDS(MEANS_MARK, MARK_PATH, "way path direction 길 방향 통로"),
    WORDS(MEANS_MARK, MARK_I, "i"),

    /* These are understood, and add nothing to what the rest of a sentence says. */
    WORDS(MEANS_NOTHING, 0,
          "the some any my your our own of at with using by for about against "
          "please pls kindly just now right_now at_once immediately keep first quickly quick fast slowly carefully quietly hard closely "
          "really well so hey oh um too both each something as_possible as_i_can afford go_ahead ahead same else "
          "a_bit a_little a_few a_lot lots unit piece portion number item thing stuff new shiny "
          "i'd i'll i'm we we'll us you let let_me wanna gonna will would shall should must can could may "
          "try attempt have do does am is are there "
          "하다 있다 남다 되다 좀 조금 제발 빨리 빠르게 어서 얼른 당장 바로 곧장 쭉 일단 우선 먼저 이제 지금 그냥 그럼 자 음 "
          "아 야 천천히 조심히 조심해서 조심스럽게 살금살금 자세히 잘 힘껏 세게 많이 같이 함께 각각 추가 잠깐 "
          "이 그 저 내 제 난 나는 내가 저는 제가 나에게 나한테 저에게 저한테 내게 우리 너 넌 거기 저기 새 "
          "이쪽 저쪽 그쪽 곳 데 것 거 걸 앞 옆 대해 대해서 대한 통해 통해서 있는 떨어진 떨어져 놓인 남은 가진 "
          "정도 쯤 한판 시작 개시 반짝이는 냅다 재빨리 당장에 열심히 신속히 마저 대충 방금 역시 똑같이 그대로 곧바로 즉시 살짝 조용히 힘차게 강하게 용감하게 마구 꼭 이번 뭐좀 뭔가 뭐라도 목록 현재"),
    {0},
};
/* clang-format on */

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

RoomSet rooms_called(Span word)
{
    RoomSet rooms = 0;
    for (int room = FIRST_ROOM; room < ROOMS; room++)
        if (word_is_listed(word, ROOM_WORDS[room].called))
            rooms |= set_of(room);
    return rooms;
}

void visit_vocabulary(void (*visit)(void *context, Synonyms synonyms), void *context)
{
    for (const Synonyms *row = VERB_WORDS; row->words; row++)
        visit(context, *row);
    for (const Synonyms *row = OTHER_WORDS; row->words; row++)
        visit(context, *row);
    visit(context, (Synonyms)WORDS(MEANS_NOTHING, 0, THING_FILLERS));
    for (int room = FIRST_ROOM; room < ROOMS; room++)
        visit(context, (Synonyms)WORDS(MEANS_ROOM, 0, ROOM_WORDS[room].called));
    int things = thing_count();
    for (int i = 0; i < things; i++) {
        const Thing *thing = thing_at(i);
        for (Language language = 0; language < LANGUAGE_COUNT; language++)
            visit(context, (Synonyms)WORDS(MEANS_NOUN, NAMES_SCENERY, thing->called[language]));
    }
}
