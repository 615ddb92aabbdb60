/* The names and descriptions of the castle's ways, items, monsters and rooms. */
#include "games/castle/view/prose/names.h"

const Phrase WAY_NAMES[WAYS] = {
    [NORTH] = {"북쪽", "north"}, [SOUTH] = {"남쪽", "south"}, [EAST] = {"동쪽", "east"},
    [WEST] = {"서쪽", "west"},   [UP] = {"위", "up"},         [DOWN] = {"아래", "down"},
};

const char *floor_name(int floor, Language language)
{
    switch (floor) {
    case CELLAR: return SAY(language, "지하", "Cellar");
    case GROUND_FLOOR: return SAY(language, "1층", "Ground floor");
    default: return SAY(language, "2층", "Upstairs");
    }
}

const ItemWords ITEM_WORDS[ITEMS] = {
    [BARE_HANDS] = {.name = {"맨손", "bare hands"}, .figure = "fist"},
    [TORCH] = {.name = {"횃불", "torch"}, .figure = "torch"},
    [AXE] = {.name = {"도끼", "axe"}, .figure = "axe"},
    [SWORD] = {.name = {"칼", "sword"}, .figure = "sword"},
    [FOOD] = {.name = {"음식", "food"}, .figure = "loaf"},
    [AMULET] = {.name = {"부적", "amulet"}, .figure = "amulet"},
    [ARMOUR] = {.name = {"갑옷", "armour"}, .figure = "armour"},
    [COPPER_KEY] = {.name = {"구리 열쇠", "copper key"}, .figure = "key", .tint = 0xe07a45ffu},
    [SILVER_KEY] = {.name = {"은 열쇠", "silver key"}, .figure = "key", .tint = 0xd5deeaffu},
    [GOLD_KEY] = {.name = {"황금 열쇠", "gold key"}, .figure = "key", .tint = SUN},
};

/* The first is any monster in the dark. */
const MonsterWords MONSTER_WORDS[MONSTERS] = {
    [NO_MONSTER] = {.name = {"그림자", "shape"},
                    .sight = {"어둠보다 더 검은 그림자 하나가 숨을 쉬고 있다.",
                              "A shape, blacker than the dark, is breathing in here."},
                    .attack = {"보이지 않는 곳에서 무언가 덮쳐 온다.",
                               "Something comes at you out of nowhere."},
                    .death = {"쿵. 그림자가 쓰러지고, 숨소리가 멎는다.", "A thud. The breathing stops."}},
    [WEREWOLF] =
        {.name = {"늑대인간", "Werewolf"},
         .figure = "werewolf",
         .sight = {"늑대인간이 고개를 든다. 찢어진 조끼에 아직 단추 하나가 매달려 있다.",
                   "A Werewolf lifts its head. One button still hangs from what was a good waistcoat."},
         .attack = {"늑대인간이 이빨을 드러내고 뛰어든다.", "The Werewolf leaps, all teeth."},
         .death = {"늑대인간이 긴 울음을 남기고 쓰러진다. 단추가 또르르 굴러간다.",
                   "The Werewolf howls once and falls. Its button rolls away."}},
    [FLESHGORGER] =
        {.name = {"살코기먹보", "Fleshgorger"},
         .figure = "fleshgorger",
         .sight = {"살코기먹보가 목에 냅킨을 두르고 앉아 있다. 저녁을 기다리던 참이다.",
                   "A Fleshgorger sits with a napkin round its neck. It has been waiting for dinner."},
         .attack = {"살코기먹보가 문짝만 한 입을 벌린다.",
                    "The Fleshgorger opens a mouth as wide as a door."},
         .death = {"살코기먹보가 꺼억, 마지막 트림을 하고 주저앉는다.",
                   "The Fleshgorger gives one last belch and sags like a pudding."}},
    [MALDEMER] = {.name = {"멀미귀신", "Maldemer"},
                  .figure = "maldemer",
                  .sight = {"바닥이 뱃전처럼 출렁인다. 멀미귀신이 바닷물을 뚝뚝 흘리며 떠 있다.",
                            "The floor heaves like a deck. A Maldemer hangs in the air, dripping sea water."},
                  .attack = {"멀미귀신이 젖은 팔을 채찍처럼 휘두른다.",
                             "The Maldemer lashes out with a wet arm."},
                  .death = {"멀미귀신이 철썩 무너져 웅덩이가 된다. 바닥이 잠잠해진다.",
                            "The Maldemer bursts into a puddle, and the floor lies still."}},
    [ICE_DRAGON] =
        {.name = {"얼음용", "Ice Dragon"},
         .figure = "ice-dragon",
         .sight = {"입김이 하얗게 언다. 고드름인 줄 알았던 것이 눈을 뜬다. 얼음용이다.",
                   "Your breath freezes. What you took for icicles opens its eyes: an Ice Dragon."},
         .attack = {"얼음용이 눈보라를 내뿜는다.", "The Ice Dragon breathes out a blizzard."},
         .death = {"얼음용이 쨍그랑 부서진다.",
                   "The Ice Dragon rings like a bell and breaks into a thousand pieces."}},
};

const RoomWords ROOM_WORDS[ROOMS] = {
    [HALLWAY] =
        {.name = {"복도", "Hallway"},
         .called = "hallway corridor 복도",
         .figure = "room-hallway",
         .wall = 0x9a86b8ffu,
         .description =
             {"발소리가 나보다 먼저 복도 끝까지 달려간다. 북쪽 창 너머 허브 정원에서 박하 향이 흘러든다.",
              "Your footsteps run on ahead of you. A smell of mint drifts in from the herb garden, under the north window."}},
    [AUDIENCE_CHAMBER] =
        {.name = {"알현실", "Audience chamber"},
         .called = "audience chamber 알현실",
         .figure = "room-audience",
         .wall = 0xb8688affu,
         .description =
             {"빈 옥좌가 아직도 누군가의 청을 기다린다. 창밖으로 방금 지나온 성 입구가 보인다. 벌써 아득하다.",
              "An empty throne is still waiting to hear someone's plea. Through a window you see the castle entrance, already a long way off."}},
    [GREAT_HALL] =
        {.name = {"대연회장", "Great hall"},
         .called = "great hall 대연회장 연회장",
         .figure = "room-hall",
         .wall = 0xc08a5affu,
         .description =
             {"ㄱ자로 꺾인 큰 방에 잔칫상이 차려진 채 식어 있다. 벽감 속 갑옷이 이쪽을 안 보는 척한다.",
              "The hall bends like an L round a feast that went cold long ago. In an alcove, a suit of armour pretends not to watch you."}},
    [MEETING_ROOM] =
        {.name = {"왕의 회의실", "Monarch's meeting room"},
         .called = "monarch monarch's meeting room 왕의 회의실",
         .figure = "room-meeting",
         .wall = 0x5f8f9cffu,
         .description =
             {"지도 위에 작은 깃발들이 꽂혀 있다. 의자는 모두 뒤로 밀려 있다. 회의는 아주 급하게 끝난 모양이다.",
              "Little flags stand about on a map. Every chair has been pushed back: the last meeting ended in a hurry."}},
    [INNER_HALLWAY] =
        {.name = {"안쪽 복도", "Inner hallway"},
         .called = "inner hallway 안쪽 복도",
         .figure = "room-inner",
         .wall = 0x7f8cc0ffu,
         .description =
             {"나선 계단이 조개껍데기처럼 감겨 있다. 창 너머 정원 호수에 달이 빠져 있다.",
              "A spiral stair winds round itself like a shell. Outside, the moon has fallen into the ornamental lake."}},
    [ENTRANCE] =
        {.name = {"입구", "Entrance"},
         .called = "entrance start 입구",
         .figure = "room-entrance",
         .description =
             {"돌로 쌓은 성이 밤하늘을 가로막고 서 있다. 불 켜진 창은 하나도 없는데, 문은 기다렸다는 듯 열려 있다.",
              "A forbidding stone castle shuts out the stars. Not one window is lit, yet the door stands open, as if you were expected."}},
    [KITCHEN] =
        {.name = {"부엌", "Kitchen"},
         .called = "kitchen 부엌 주방",
         .figure = "room-kitchen",
         .wall = 0xd0a56affu,
         .description =
             {"구리 냄비들이 키 순서대로 걸려 있다. 허브 정원의 덩굴이 창을 넘어 들어와 솥 안을 들여다본다.",
              "Copper pans hang in order of size. A creeper has climbed in from the herb garden to see what is in the pot."}},
    [STOREROOM] =
        {.name = {"곳간", "Storeroom"},
         .called = "storeroom pantry 곳간 창고",
         .figure = "room-store",
         .wall = 0xa88a62ffu,
         .description =
             {"향신료 단지, 시든 채소, 천장까지 쌓인 밀가루 자루. 재채기를 참느라 눈물이 난다.",
              "Jars of spices, tired vegetables, sacks of flour up to the beams. You hold back a sneeze until your eyes water."}},
    [LIFT] =
        {.name = {"승강기", "Lift"},
         .called = "lift elevator 승강기",
         .figure = "room-lift",
         .wall = 0x8a8f9cffu,
         .description =
             {"쇠창살이 등 뒤에서 철컥 닫힌다. 승강기다. 밧줄이 끙끙 앓고, 바닥이 천천히, 아주 천천히 가라앉는다.",
              "A gate clicks shut behind you. This is the lift: its ropes groan, and slowly, very slowly, it sinks."}},
    [REAR_VESTIBULE] =
        {.name = {"뒷현관", "Rear vestibule"},
         .called = "rear vestibule 뒷현관 현관",
         .figure = "room-vestibule",
         .wall = 0x74a08cffu,
         .description =
             {"주인 잃은 장화가 나란히 서 있다. 호수의 물빛이 천장에 어른거린다. 바깥이 가깝다.",
              "Boots stand in a row with nobody in them. Light from the lake wobbles on the ceiling. Outside is very near."}},
    [WAY_OUT] = {.name = {"출구", "Way out"},
                 .called = "way out exit 출구",
                 .figure = "room-out",
                 .description = {"찬 공기, 젖은 풀, 새소리. 호수 위로 해가 뜬다.",
                                 "Cold air, wet grass, birds. The sun is coming up over the lake."}},
    [DUNGEON] =
        {.name = {"지하 감옥", "Dungeon"},
         .called = "dungeon 지하 감옥 지하감옥",
         .figure = "room-dungeon",
         .wall = 0x5c6b70ffu,
         .description =
             {"축축하고 어둡다. 날짜를 세던 금은 벽에 난 구멍 바로 옆에서 끝난다. 그 사람은 잘 나갔을까.",
              "It is dank and dark. Someone's tally of days stops just beside a hole in the wall. You hope it went well."}},
    [GUARDROOM] =
        {.name = {"위병소", "Guardroom"},
         .called = "guardroom 위병소",
         .figure = "room-guard",
         .wall = 0x7d7468ffu,
         .description =
             {"계단 발치의 탁자에 치다 만 카드가 엎어져 있다. 슬쩍 들춰 보니, 이기고 있었다.",
              "At the foot of the stair a hand of cards lies face down. You peep. It would have won."}},
    [MASTER_BEDROOM] =
        {.name = {"성주의 침실", "Master bedroom"},
         .called = "master bedroom 성주의 성주 침실",
         .figure = "room-master",
         .wall = 0xa86a9cffu,
         .description =
             {"침대가 웬만한 오두막보다 크다. 창 아래로 성 입구와 정원이 장난감처럼 내려다보인다.",
              "The bed is larger than most cottages. Below the window, the entrance and the garden look like toys."}},
    [UPPER_HALLWAY] =
        {.name = {"위층 복도", "Upper hallway"},
         .called = "upper hallway 위층복도 복도",
         .figure = "room-upper",
         .wall = 0x8c7cc4ffu,
         .description =
             {"ㄱ자로 꺾인 복도에서 괘종시계가 혼자 시간을 센다. 저 아래 호수가 은쟁반처럼 놓여 있다.",
              "At the corner of this L-shaped passage a clock counts the hours by itself. The lake lies below like a silver dish."}},
    [TREASURY] =
        {.name = {"보물 창고", "Treasury"},
         .called = "treasury vault 보물창고 창고 금고",
         .figure = "room-treasury",
         .wall = 0x9c7a48ffu,
         .description =
             {"창문이 하나도 없다. 쇠를 두른 궤짝들은 입을 꾹 다물었고, 공기에서는 동전 맛이 난다.",
              "There are no windows. Iron-bound chests keep their mouths shut, and the air tastes of pennies."}},
    [MAIDS_BEDROOM] =
        {.name = {"하녀들의 침실", "Chambermaids' bedroom"},
         .called = "chambermaids chambermaids' maids bedroom 하녀들의 하녀 침실",
         .figure = "room-maids",
         .wall = 0xc79aa0ffu,
         .description =
             {"좁은 침대마다 이불이 반듯하다. 온 성에서 이 방에만 먼지가 없다.",
              "Each narrow bed is made to perfection. In all the castle, only this room has no dust."}},
    [DRESSING_CHAMBER] =
        {.name = {"옷방", "Dressing chamber"},
         .called = "dressing chamber 옷방",
         .figure = "room-dressing",
         .wall = 0xcf8fb4ffu,
         .description =
             {"돌아서기도 힘든 작은 방. 쪽창으로 정원이 보이고, 키 큰 거울 속의 나는 반 박자 늦게 움직인다.",
              "There is barely room to turn round. A slit shows the garden, and in a tall mirror you move a moment late."}},
    [LIFT_ROOM] =
        {.name = {"승강기 옆방", "Room by the lift"},
         .called = "room by lift 승강기 옆방",
         .figure = "room-gears",
         .wall = 0x7c8aa0ffu,
         .description =
             {"기름 냄새가 나고, 벽 속에서 톱니바퀴가 잠꼬대를 한다. 창밖 호수에는 물안개가 낀다.",
              "It smells of oil, and cogwheels mutter in the wall. Out of the window, mist is gathering on the lake."}},
    [CHAPEL] =
        {.name = {"예배당", "Chapel"},
         .called = "chapel 예배당",
         .figure = "room-chapel",
         .wall = 0x8f86c8ffu,
         .description =
             {"색유리를 지난 달빛이 바닥에 사탕처럼 흩어져 있다. 저절로 까치발이 된다.",
              "Moonlight comes through the stained glass and lies on the floor like spilt sweets. You find yourself on tiptoe."}},
    [GLASSHOUSE] =
        {.name = {"온실", "Glasshouse"},
         .called = "glasshouse greenhouse 온실",
         .figure = "room-glasshouse",
         .wall = 0x62a884ffu,
         .description =
             {"화분들은 주인이 없어서 더 잘 지낸다. 꽃 한 송이가 이쪽으로 천천히 고개를 돌린다.",
              "The plants have done very well without a gardener. One flower turns, slowly, to follow you."}},
    [WINE_CELLAR] =
        {.name = {"술 저장고", "Wine cellar"},
         .called = "wine cellar 술 저장고",
         .figure = "room-wine",
         .wall = 0x7a5c6cffu,
         .description =
             {"술통들이 줄지어 잠들어 있다. 꼭지 하나가 똑, 똑, 백 년째 새고 있다.",
              "Barrels sleep in rows. One tap has been dripping for a hundred years, and is in no hurry."}},
    [ARMOURY] =
        {.name = {"무기고", "Armoury"},
         .called = "armoury armory 무기고",
         .figure = "room-armoury",
         .wall = 0x6c7890ffu,
         .description = {"창과 방패가 벽을 메웠지만, 건드리면 녹가루가 되어 쏟아진다.",
                         "Spears and shields fill the walls, but whatever you touch comes away as rust."}},
    [CRYPT] =
        {.name = {"납골당", "Crypt"},
         .called = "crypt tomb 납골당",
         .figure = "room-crypt",
         .wall = 0x626484ffu,
         .description =
             {"옛 성주들이 돌 뚜껑을 덮고 누워 있다. 뚜껑 하나가 조금 비뚤다. 모르는 척하기로 한다.",
              "The old lords lie under their stone lids. One lid is a little crooked. You decide not to have noticed."}},
    [LIBRARY] =
        {.name = {"서재", "Library"},
         .called = "library 서재 도서관",
         .figure = "room-library",
         .wall = 0x8f6c54ffu,
         .description =
             {"책이 천장까지 차 있다. 펼쳐진 책의 제목은 '성에서 나가는 법'. 마지막 장이 찢겨 있다.",
              "Books climb to the ceiling. One lies open: How to Leave a Castle. The last page is missing."}},
    [GALLERY] = {.name = {"초상화 방", "Gallery"},
                 .called = "gallery 초상화 화랑",
                 .figure = "room-gallery",
                 .wall = 0xb06060ffu,
                 .description = {"초상화 속 조상들은 코가 모두 똑같다. 그 코들이 일제히 이쪽을 향한다.",
                                 "All the ancestors have the same nose, and all the noses point at you."}},
    [MUSIC_ROOM] = {.name = {"음악실", "Music room"},
                    .called = "music room 음악실",
                    .figure = "room-music",
                    .wall = 0x5f9aa8ffu,
                    .description = {"바람이 하프를 스친다. 누가 가르쳤는지 제법 곡조가 맞는다.",
                                    "A draught is playing the harp. Someone has taught it most of a tune."}},
    [OBSERVATORY] =
        {.name = {"천문대", "Observatory"},
         .called = "observatory 천문대",
         .figure = "room-observatory",
         .wall = 0x4f5c9cffu,
         .description =
             {"놋쇠 망원경이 별 하나를 오래도록 바라보고 있다. 별도 이쪽을 보는 것 같다.",
              "A brass telescope has been staring at one star for years. The star seems to be staring back."}},
};
