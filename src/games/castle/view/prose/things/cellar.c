/* The scenery of the cellar. */
#include "games/castle/view/prose/things.h"

const Thing CELLAR_THINGS[] = {
    /* The guardroom */
    {.rooms = IN(GUARDROOM),
     .called = {"카드 패 에이스", "cards card hand ace"},
     .answer = {"에이스가 다섯 장이다. 급히 자리를 비운 이유를 알겠다.",
                "Five aces. You begin to see why he left."}},
    {.rooms = IN(GUARDROOM),
     .called = {"탁자 발치 글씨", "table foot guard"},
     .answer = {"칼로 새긴 글씨가 있다. '도망은 열에 일곱. 용한테는 무조건 도망.'",
                "A guard has carved in it: RUNNING WORKS 7 TIMES IN 10. FROM DRAGONS, RUN."}},

    /* The dungeon */
    {.rooms = IN(DUNGEON),
     .called = {"금 날짜 사람 날", "tally days day mark"},
     .answer = {"삼천 하고도 열두 날. 마지막 금은 웃는 얼굴이다.",
                "Three thousand and twelve. The last mark is a smiling face."}},
    {.rooms = IN(DUNGEON),
     .called = {"구멍", "hole"},
     .answer = {"십 년만 굶으면 나도 지나가겠다. 계단으로 가자.",
                "After ten years without food you might fit. The stairs are quicker."}},

    /* The wine cellar */
    {.kind = THING_EDIBLE,
     .rooms = IN(WINE_CELLAR),
     .called = {"술통 통 술 포도주 식초", "barrels barrel wine row vinegar"},
     .answer = {"통 하나가 코를 골고 있다. 술은 식초가 된 지 오래다.",
                "One of them is snoring. The wine turned to vinegar long ago."}},
    {.rooms = IN(WINE_CELLAR),
     .called = {"꼭지 방울", "tap drip"},
     .answer = {"똑. …똑. 다음 방울을 기다리다 백 년이 가겠다.",
                "Drip. …Drip. You could easily spend a hundred years like this."}},

    /* The armoury */
    {.rooms = IN(ARMOURY),
     .called = {"창 무기 거미줄", "spears spear weapon cobweb"},
     .answer = {"거미줄 덕에 겨우 서 있다. 쓸 만한 무기는 까마귀한테 있다.",
                "Only the cobwebs hold them up. The crow has the only weapons worth having."}},
    {.rooms = IN(ARMOURY),
     .called = {"방패", "shields shield bite"},
     .answer = {"방패마다 한 입씩 베어 먹은 자국이 있다.", "Each has had one bite taken out of it."}},
    {.rooms = IN(ARMOURY),
     .called = {"녹가루 녹", "rust steel"},
     .answer = {"한때는 이 나라에서 제일가는 무기였다.", "It was once the finest steel in the land."}},

    /* The crypt */
    {.rooms = IN(CRYPT),
     .called = {"성주 관 무덤 옛", "lords lord coffin old"},
     .answer = {"다들 조용하다. 이 성에서 가장 좋은 분들이다.",
                "They are quiet and keep to themselves: the best company in the castle."}},
    {.rooms = IN(CRYPT),
     .called = {"뚜껑 돌 비뚤어진", "lid stone crooked"},
     .answer = {"다시 보니 반듯하게 닫혀 있다. 그게 더 싫다.",
                "It is straight now. You liked it better crooked."}},
    {0},
};
