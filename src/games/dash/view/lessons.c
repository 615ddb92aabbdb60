/* The words of the signs and the tips. They are short, since they are read at a run. */
#include "games/dash/view/lessons.h"

#include "base/memory.h"

/* clang-format off */
const Lesson DASH_LESSONS[] = {
    {.letters = "P", .beyond = 3, .figure = "podong-jump", .words = {"점프를 눌러 폴짝!", "Tap Jump to hop"}},
    {.letters = "P", .beyond = 16, .figure = "podong-cheer",
     .words = {"점프를 길게 누르면 더 높이!", "Hold Jump to go higher"}},
    {.letters = "B", .recalled_from = 5,
     .words = {"↓를 누른 채 점프를 톡톡, 그리고 놓기", "Hold ↓, tap Jump, then let go"}},
    {.letters = "&", .recalled_from = 5,
     .words = {"미사일이 코앞에 오면 점프!", "Wait for a missile, and Jump as it comes!"}},
    {.letters = "123456789", .recalled_from = 2, .words = {"↑ 들어가기", "↑ to go in"}},
    {.letters = "H", .recalled_from = 2, .words = {"↑ 오르기", "↑ to climb"}},
    {.letters = "<>", .words = {"계단은 달려서 오르고, ↓로 구르면 밑으로", "Run up stairs, or ↓ to roll under"}},
    {.letters = "S", .words = {"스프링을 밟으면 높이!", "A spring throws you high"}},
    {.letters = "\"", .words = {"바람을 타고 올라가요", "Ride the wind up"}},
    {.letters = ")(", .figure = "podong-slide", .words = {"미끄럼틀 끝에서 점프!", "Slide, and Jump at the end"}},
    {.letters = "%", .words = {"무너져요! 멈추지 마세요", "It crumbles. Keep moving!"}},
    {.letters = "][", .words = {"벨트가 화살표 쪽으로 밀어요", "Belts carry you along"}},
    {.letters = "!?", .words = {"번갈아 사라져요. 작아지면 점프!", "They take turns. Jump as one shrinks"}},
    {.letters = "XYZ", .words = {"뛰어들면 순간 이동!", "Run into a gate to teleport"}},
    {.letters = "b", .figure = "podong-fall", .words = {"적은 위에서 밟아요", "Land on a beetle to beat it"}},
    {.letters = "h", .foe = HEDGEHOG, .words = {"가시 조심! 달리다 ↓로 굴러요", "Prickly! Run, and ↓ to roll into it"}},
    {.letters = "c", .foe = CRAB, .words = {"게는 먼저 밟아서 뒤집어요", "Stomp a crab to turn it over"}},
    {.letters = "g", .foe = CANNON, .words = {"대포는 위에서 밟아요", "Land on a cannon to beat it"}},
    {.letters = "r", .foe = LAUNCHER, .words = {"미사일을 주인에게 돌려줘요!", "Lead its missiles back into it!"}},
    {.letters = "f", .foe = URCHIN, .words = {"어지러워할 때 밟아요", "Hit it while it is dizzy"}},
    {.letters = "k", .foe = CLOUD, .words = {"구름은 더 높은 데서 밟아요", "Get above a cloud, and land on it"}},
    {.letters = "~", .figure = "sign-swim",
     .words = {"↑ ↓로 헤엄치고, 점프로 쑥!", "Swim with ↑ ↓. Jump is a stroke"}},
    {.letters = "~", .beyond = 10, .figure = "podong-jump",
     .words = {"물속에서 ↑와 점프로 솟구쳐요", "From under water, ↑ and Jump to leap"}},
    {.letters = "}{nu", .words = {"해류를 타거나, 점프로 가로질러요", "Ride a current, or cross it with Jump"}},
    {.letters = "O", .words = {"숨이 차면 공기 방울로!", "Out of breath? Find bubbles"}},
    {.letters = "p", .foe = PUFFER, .words = {"부풀면 기다렸다가 점프로 쿵!", "When it has shrunk, Jump into it"}},
    {.letters = "j", .foe = JELLYFISH, .words = {"해파리는 못 이겨요. 밑으로 지나가요", "It stings. Pass under it"}},
    {.letters = "s", .foe = SWORDFISH, .words = {"곧장 돌진해요. 위아래로 피해요!", "It lunges straight. Dodge up or down!"}},
    {.letters = "I", .figure = "podong-skate",
     .words = {"미끄러워요! 반대쪽을 누르면 멈춰요", "Ice keeps your speed. Push back to stop"}},
    {.letters = "I", .beyond = 24, .figure = "podong-jump",
     .words = {"얼음 비탈에서 계속 달리면 날아올라요!", "Keep running, and an icy ramp throws you!"}},
    {.letters = "T", .words = {"점프를 누르고 있으면 더 높이! ↓는 멈춤", "Hold Jump to bounce higher. ↓ stops"}},
    {.letters = "e", .foe = PENGUIN, .words = {"미끄러져 오면 밟아요", "When it slides, land on it"}},
    {.letters = "m", .foe = SNOWMAN, .words = {"눈사람은 ↓로 굴러서 무너뜨려요", "↓ to roll into a snowman"}},
    {.letters = "i", .foe = ICICLE, .words = {"고드름이 흔들리면 피해요!", "Icicles shake, then fall. Keep moving!"}},
};

const int DASH_LESSON_COUNT = COUNT_OF(DASH_LESSONS);

const Phrase BOSS_TIPS[ZONES] = {
    [ZONE_MEADOW] = {"보스가 벽에 부딪히면 밟아요!", "Stomp the boss when he hits the wall!"},
    [ZONE_CAVE] = {"떨어지면 굴러서 들이받아요!", "Roll into her when she has fallen!"},
    [ZONE_FACTORY] = {"미사일을 주인에게 돌려줘요!", "Lead its missiles back into it!"},
    [ZONE_SKY] = {"쉴 때 올라가서 밟아요!", "Climb up and stomp him while he rests!"},
    [ZONE_SEA] = {"어지러워할 때 물속에서 솟구쳐 들이받아요!", "When he is dizzy, leap at him from below!"},
    [ZONE_SNOW] = {"어지러워할 때 높이 튀어 올라 밟아요!", "Bounce high, and drop on him while he is dizzy!"},
};
/* clang-format on */
