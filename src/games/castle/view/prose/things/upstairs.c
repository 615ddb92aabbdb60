/* The scenery of the upper floor. */
#include "games/castle/view/prose/things.h"

const Thing UPSTAIRS_THINGS[] = {
    /* The master bedroom */
    {.kind = THING_SEAT,
     .rooms = IN(MASTER_BEDROOM),
     .called = {"침대 오두막 베개", "bed cottage pillow"},
     .answer = {"베개까지 걸어가는 데만 한 차례가 들겠다.",
                "It would take you a whole turn to walk to the pillow."}},
    {.kind = THING_WINDOW,
     .rooms = IN(MASTER_BEDROOM),
     .called = {"창 창문 장난감", "window toys toy"},
     .answer = {"저 아래 까마귀가 깨알만 하다. 그래도 값은 그대로다.",
                "From here the crow looks tiny. Its prices look the same."}},

    /* The upper hallway */
    {.rooms = IN(UPPER_HALLWAY),
     .called = {"괘종시계 시계 시간 바늘", "clock hours hour time"},
     .answer = {"바늘은 내가 걸을 때만 움직인다. 서서 생각하는 동안은 시간이 가지 않는다.",
                "It ticks only when you do something. Standing and thinking takes no time at all."}},
    {.rooms = IN(UPPER_HALLWAY),
     .called = {"모퉁이", "corner passage"},
     .answer = {"모퉁이 너머를 살짝 내다본다. 복도가 더 있다.",
                "You peer round it with great care, and discover more passage."}},

    /* The treasury */
    {.kind = THING_WINDOW,
     .rooms = IN(TREASURY),
     .called = {"창문 창", "windows window"},
     .answer = {"없는 창을 한참 본다. 경치는 벽이다.",
                "You look hard at where they are not. The view is of wall."}},
    {.rooms = IN(TREASURY),
     .called = {"궤짝 상자 쇠 입", "chests chest box iron bound iron-bound mouth"},
     .answer = {"녹이 슬어 통째로 붙어 버렸다. 가져갈 수 있는 금화는 바닥에 흘린 것뿐이다.",
                "They have rusted shut for good. The only gold to be had is what was spilt on the floor."}},
    {.kind = THING_AIRY,
     .rooms = IN(TREASURY),
     .called = {"공기 동전 맛", "air pennies penny"},
     .answer = {"숨을 크게 들이마신다. 조금 부자가 된 것 같다.",
                "You breathe deeply, and feel slightly richer."}},

    /* The chambermaids' bedroom */
    {.kind = THING_SEAT,
     .rooms = IN(MAIDS_BEDROOM),
     .called = {"침대 이불 좁은", "beds bed blanket narrow"},
     .answer = {"이불을 살짝 구겨 본다. 돌아보니 다시 반듯하다.",
                "You rumple a blanket. When you look again, it is smooth."}},
    {.kind = THING_AIRY,
     .rooms = IN(MAIDS_BEDROOM),
     .called = {"먼지", "dust"},
     .answer = {"정말 하나도 없다. 그럼 누가 아직도 치우고 있는 걸까?",
                "There really is none. So who is still dusting?"}},

    /* The dressing chamber */
    {.kind = THING_MIRROR,
     .rooms = IN(DRESSING_CHAMBER),
     .called = {"거울 글씨 박자 키 큰", "mirror glass writing tall reflection"},
     .answer = {"거울 속의 내가 뒤늦게 고개를 끄덕인다. 글씨는 거꾸로 읽으면 된다.",
                "Your reflection nods, a little late. The writing is meant to be read backward."}},
    {.kind = THING_WINDOW,
     .rooms = IN(DRESSING_CHAMBER),
     .called = {"쪽창 창 창문", "slit window"},
     .answer = {"눈 하나가 겨우 들어간다. 정원이 한 줄 보인다.",
                "It is exactly one eye wide, and shows a slice of garden."}},

    /* The room by the lift */
    {.kind = THING_AIRY,
     .rooms = IN(LIFT_ROOM),
     .called = {"기름 냄새", "oil"},
     .answer = {"새 기름이다. 누군가 승강기만은 꼬박꼬박 돌보고 있다.",
                "It is fresh. Someone takes good care of that lift."}},
    {.rooms = IN(LIFT_ROOM),
     .called = {"톱니바퀴 톱니 잠꼬대", "cogwheels cogwheel cog gear"},
     .answer = {"귀를 기울이니 \"아래로, 아래로, 출구로\" 하는 것 같다.",
                "They seem to be saying \"down, down, down and out\"."}},
    {.kind = THING_DISTANT,
     .rooms = IN(LIFT_ROOM),
     .called = {"물안개 안개", "mist fog"},
     .answer = {"안개가 끼는 것을 보니 새벽이 멀지 않다.", "Mist means that dawn is not far off."}},
    {.kind = THING_LIFT,
     .rooms = IN(LIFT_ROOM) | IN(LIFT) | IN(REAR_VESTIBULE),
     .called = {"승강기 쇠창살 밧줄 안내문", "lift elevator gate ropes rope notice sign"},
     .answer =
         {"출구 바로 앞까지 내려가고, 다시는 올라오지 않는다. 위층에 볼일을 남기지 말 것.",
          "It sinks to the very door of the way out, and never rises. Leave nothing upstairs that you want."}},

    /* The library */
    {.rooms = IN(LIBRARY),
     .called = {"책 책장 제목", "books book shelf shelves"},
     .answer =
         {"'구리, 은, 황금 순서로 찾을 것. 새 열쇠는 먼저 열쇠가 열어 준 층에 있다. 그리고 절대로'",
          "\"Copper, then silver, then gold. Each key is on the floor that the last one opened. And never, ever\""}},
    {.rooms = IN(LIBRARY),
     .called = {"장 페이지 마지막 결말 자국", "page last ending"},
     .answer = {"찢긴 자리에 이빨 자국이 있다. 결말이 맛있었나 보다.",
                "It was bitten out. It must have been a good ending."}},

    /* The gallery */
    {.rooms = IN(GALLERY),
     .called = {"초상화 조상 그림 송곳니", "ancestors ancestor portrait painting picture"},
     .answer = {"마지막 조상만 송곳니가 유난히 길다. 좋은 조끼를 입고 있다.",
                "The last of them has unusually long teeth, and wears a good waistcoat."}},
    {.rooms = IN(GALLERY),
     .called = {"코 강아지", "noses nose dog"},
     .answer = {"조상들의 강아지까지 그 코다.", "Even the dog has it."}},

    /* The music room */
    {.rooms = IN(MUSIC_ROOM),
     .called = {"하프 줄", "harp string"},
     .answer = {"줄 하나가 끊어져 있다. 바람은 거기만 오면 휘파람으로 때운다.",
                "One string is missing. When the draught gets to it, it whistles."}},
    {.kind = THING_AIRY,
     .rooms = IN(MUSIC_ROOM),
     .called = {"바람 휘파람", "draught draft wind"},
     .answer = {"백 년을 연습했는데 아직도 같은 데서 틀린다.",
                "A hundred years of practice, and it still goes wrong in the same place."}},
    {.kind = THING_AIRY,
     .rooms = IN(MUSIC_ROOM),
     .called = {"곡조 음악 노래 자장가", "tune music song lullaby"},
     .answer = {"자장가다. 여기서 잠들면 안 된다는 것만은 알겠다.",
                "It is a lullaby. You make a point of not yawning."}},

    /* The observatory */
    {.rooms = IN(OBSERVATORY),
     .called = {"망원경 놋쇠", "telescope brass"},
     .answer = {"눈을 대 본다. 저쪽에서도 누가 망원경에 눈을 대고 있다.",
                "You put your eye to it. Far away, someone takes theirs from another."}},
    {.kind = THING_DISTANT,
     .rooms = IN(OBSERVATORY),
     .called = {"별 하늘 눈싸움", "star sky"},
     .answer = {"눈싸움을 걸어 본다. 별이 먼저 깜빡인다.", "You stare too. The star blinks first."}},
    {0},
};
