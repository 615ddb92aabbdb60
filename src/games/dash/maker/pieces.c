/* All that can be placed on a stage, in the order of the palette. */
#include "games/dash/maker/draft.h"

#include "base/memory.h"
#include "media/color.h"

#include <string.h>

#define WOOD 0xe0b078ffu
#define BREEZE 0xffffff50u
#define SEA_BLUE 0x2090e0b0u
#define DEEP_BLUE 0x1870d0c0u
#define ICE_BLUE 0xc0f0ffffu

const Piece PIECES[] = {
    {"#", {"땅", "Ground"}, .group = GROUP_GROUND},
    {"/\\", {"비탈", "Slope"}, GROUP_GROUND, .laying = LAY_SLOPE},
    {"()", {"미끄럼틀", "Slide"}, GROUP_GROUND, .laying = LAY_SLOPE, .color = PINK},
    {"<>", {"계단", "Stairs"}, GROUP_GROUND, .laying = LAY_SLOPE, .color = WOOD},
    {"=", {"발판", "Ledge"}, GROUP_GROUND, .color = WOOD},
    {"H", {"사다리", "Ladder"}, GROUP_GROUND, .color = WOOD},
    {"^", {"가시", "Spikes"}, GROUP_GROUND, .color = TOMATO},
    {"B", {"금 간 벽", "Cracked wall"}, GROUP_GROUND, .color = WOOD},
    {"&", {"쇠 벽", "Iron wall"}, GROUP_GROUND, .color = FADED_INK},
    {";", {"비밀 통로", "Secret way"}, GROUP_GROUND, .color = FADED_INK},

    {"o", {"뼈다귀", "Bone"}, GROUP_PRIZES, .color = CREAM},
    {"*", {"황금 뼈다귀", "Golden bone"}, GROUP_PRIZES, .laying = LAY_SINGLE, .color = SUN},
    {"$", {"별", "Star"}, GROUP_PRIZES, .laying = LAY_SINGLE, .color = SUN},
    {"P", {"출발점", "Start"}, GROUP_PRIZES, .laying = LAY_ONLY, .stands = true, .color = WHITE},
    {"F", {"깃발", "Flag"}, GROUP_PRIZES, .laying = LAY_SINGLE, .stands = true, .color = LEAF},
    {"G", {"골문", "Goal"}, GROUP_PRIZES, .laying = LAY_ONLY, .stands = true, .color = SUN},

    {"S", {"스프링", "Spring"}, GROUP_GADGETS, .laying = LAY_SINGLE, .stands = true, .color = ORANGE},
    {"M-:", {"움직이는 발판", "Moving platform"}, GROUP_GADGETS, .laying = LAY_LIFT, .color = WOOD},
    {"123456789", {"문", "Doors"}, GROUP_GADGETS, .laying = LAY_PAIR, .stands = true, .color = GRAPE},
    {"XYZxyz",
     {"순간 이동", "Teleporter"},
     GROUP_GADGETS,
     .laying = LAY_PAIR,
     .stands = true,
     .color = GRAPE},
    {"\"", {"바람", "Wind"}, GROUP_GADGETS, .color = BREEZE},
    {"%", {"무너지는 발판", "Crumbling ledge"}, GROUP_GADGETS, .color = WOOD},
    {"[", {"왼쪽 벨트", "Left belt"}, GROUP_GADGETS, .color = INK},
    {"]", {"오른쪽 벨트", "Right belt"}, GROUP_GADGETS, .color = INK},
    {"!", {"별 깜빡 블록", "Star blinker"}, GROUP_GADGETS, .color = PINK},
    {"?", {"달 깜빡 블록", "Moon blinker"}, GROUP_GADGETS, .color = SKY},

    {"~", {"물", "Water"}, GROUP_WATER, .color = SEA_BLUE},
    {"{", {"왼쪽 물살", "Left current"}, GROUP_WATER, .color = DEEP_BLUE},
    {"}", {"오른쪽 물살", "Right current"}, GROUP_WATER, .color = DEEP_BLUE},
    {"n", {"위쪽 물살", "Up current"}, GROUP_WATER, .color = DEEP_BLUE},
    {"u", {"아래쪽 물살", "Down current"}, GROUP_WATER, .color = DEEP_BLUE},
    {"O", {"공기 방울", "Bubbles"}, GROUP_WATER, .laying = LAY_SINGLE, .color = WHITE},
    {"I", {"얼음", "Ice"}, GROUP_WATER, .color = ICE_BLUE},
    {"T", {"트램펄린", "Trampoline"}, GROUP_WATER, .color = ORANGE},

    {"b", .group = GROUP_FOES, .laying = LAY_SINGLE, .stands = true, .color = TOMATO},
    {"h", .group = GROUP_FOES, .laying = LAY_SINGLE, .stands = true, .color = TOMATO},
    {"v", .group = GROUP_FOES, .laying = LAY_SINGLE, .color = TOMATO},
    {"c", .group = GROUP_FOES, .laying = LAY_SINGLE, .stands = true, .color = TOMATO},
    {"g", .group = GROUP_FOES, .laying = LAY_SINGLE, .stands = true, .color = TOMATO},
    {"r", .group = GROUP_FOES, .laying = LAY_SINGLE, .stands = true, .color = TOMATO},
    {"f", .group = GROUP_FOES, .laying = LAY_SINGLE, .stands = true, .color = TOMATO},
    {"k", .group = GROUP_FOES, .laying = LAY_SINGLE, .color = TOMATO},
    {"p", .group = GROUP_FOES, .laying = LAY_SINGLE, .color = TOMATO},
    {"j", .group = GROUP_FOES, .laying = LAY_SINGLE, .color = TOMATO},
    {"s", .group = GROUP_FOES, .laying = LAY_SINGLE, .color = TOMATO},
    {"e", .group = GROUP_FOES, .laying = LAY_SINGLE, .stands = true, .color = TOMATO},
    {"m", .group = GROUP_FOES, .laying = LAY_SINGLE, .stands = true, .color = TOMATO},
    {"i", .group = GROUP_FOES, .laying = LAY_SINGLE, .color = TOMATO},
    {"K", .group = GROUP_FOES, .laying = LAY_ONLY, .stands = true, .color = TOMATO},
};

const int PIECE_COUNT = COUNT_OF(PIECES);

const Piece *piece_of(int letter)
{
    for (int i = 0; i < PIECE_COUNT; i++)
        if (strchr(PIECES[i].letters, letter))
            return &PIECES[i];
    return NULL;
}
