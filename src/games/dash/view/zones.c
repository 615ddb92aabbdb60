/* The four zones: their names, their colours and their backdrops. */
#include "games/dash/view/view.h"

#include "media/figures.h"
#include "media/motion.h"

const Phrase STAGE_NAMES[STAGE_COUNT] = {
    {"1-1 토끼풀 언덕", "1-1 Clover Run"},      {"1-2 민들레 절벽", "1-2 Dandelion Cliffs"},
    {"1-3 풍뎅이 왕", "1-3 Beetle King"},       {"2-1 와르르 동굴", "2-1 Crumble Cavern"},
    {"2-2 큰 미끄럼틀", "2-2 The Great Slide"}, {"2-3 박쥐 여왕", "2-3 Bat Queen"},
    {"3-1 벨트 공장", "3-1 Belt Works"},        {"3-2 미사일 시험장", "3-2 Missile Range"},
    {"3-3 양철 장군", "3-3 Tin General"},       {"4-1 깜빡 다리", "4-1 Blink Bridge"},
    {"4-2 별의 문", "4-2 Star Gates"},          {"4-3 폭풍 대왕", "4-3 Storm King"},
    {"5-1 물놀이 웅덩이", "5-1 Tide Pools"},    {"5-2 해류 급행", "5-2 Current Express"},
    {"5-3 가라앉은 배", "5-3 The Sunken Ship"}, {"5-4 문어 선장", "5-4 Captain Octopus"},
    {"6-1 꽁꽁 호수", "6-1 Frozen Lake"},       {"6-2 통통 눈언덕", "6-2 Bounce Drifts"},
    {"6-3 고드름 봉우리", "6-3 Icicle Peak"},   {"6-4 설인 대장", "6-4 Big Yeti"},
};

const ZoneLook ZONE_LOOKS[ZONES] = {
    [ZONE_MEADOW] = {.name = {"토끼풀 들판", "Clover Fields"},
                     .backdrop = "meadow",
                     .decoration = "daisy",
                     .tune = "dash-meadow",
                     .sky = 0x48b0f4ffu,
                     .horizon = 0xdaf6f0ffu,
                     .earth = 0xc8844cffu,
                     .turf = 0x6cd044ffu},
    [ZONE_CAVE] = {.name = {"수정 동굴", "Crystal Caves"},
                   .backdrop = "cave",
                   .decoration = "crystal",
                   .tune = "dash-cave",
                   .sky = 0x1c1440ffu,
                   .horizon = 0x3c3478ffu,
                   .earth = 0x6c5a9cffu,
                   .turf = 0x58e0d0ffu},
    [ZONE_FACTORY] = {.name = {"장난감 공장", "Toy Factory"},
                      .backdrop = "factory",
                      .decoration = "bolt",
                      .tune = "dash-factory",
                      .sky = 0xe87858ffu,
                      .horizon = 0xffd898ffu,
                      .earth = 0x6884a8ffu,
                      .turf = 0xffc830ffu},
    [ZONE_SKY] = {.name = {"별빛 하늘", "Starry Heights"},
                  .backdrop = "sky",
                  .decoration = "twinkle",
                  .tune = "dash-sky",
                  .sky = 0x241c68ffu,
                  .horizon = 0xe890c0ffu,
                  .earth = 0xb8b0f0ffu,
                  .turf = 0xfff8ffffu},
    [ZONE_SEA] = {.name = {"산호 바다", "Coral Bay"},
                  .backdrop = "meadow",
                  .decoration = "daisy",
                  .tune = "dash-sea",
                  .sky = 0x38b8f0ffu,
                  .horizon = 0xfff0c8ffu,
                  .earth = 0xd8a870ffu,
                  .turf = 0xffe8a8ffu},
    [ZONE_SNOW] = {.name = {"눈꽃 산", "Snowflake Peaks"},
                   .backdrop = "meadow",
                   .decoration = "crystal",
                   .tune = "dash-snow",
                   .sky = 0x6890d8ffu,
                   .horizon = 0xe8f4ffffu,
                   .earth = 0x8090b8ffu,
                   .turf = 0xffffffffu},
};

static const float PARALLAX = 0.06f;  /* how fast the farthest layer passes, compared with the ground */
static const float HORIZON_DROP = 40; /* pixels below the middle of the picture */
static const float MOST_SINKING = 70; /* and farther, as the hero climbs */

/* Nearer layers move faster, which is what makes them look near. */
static void draw_layer(const DashView *view, const Scene *scene, Rect seen, int layer)
{
    const Dash *dash = scene->state;
    Label figure = text_format("%s-%d", ZONE_LOOKS[dash->course.zone].backdrop, layer);
    float pace = PARALLAX * (float)(layer * layer);
    /* Whole widths are added so that fmodf is never given a negative number. */
    float first_x = seen.x - fmodf(seen.x * pace + 10 * BACKDROP_WIDTH, BACKDROP_WIDTH);
    float climbed = (float)(dash->course.rows * TILE_PIXELS) - rect_bottom(seen);
    float y = rect_centre(seen).y + HORIZON_DROP + min_float(MOST_SINKING, climbed * pace / 3);
    float seconds = dash_flutter(view, scene) / 2;
    /* A figure reaches 0.7 of a width to the left of where it is put. */
    for (int i = 0; first_x + BACKDROP_WIDTH * ((float)i - 0.7f) < rect_right(seen); i++) {
        Point at = {first_x + BACKDROP_WIDTH * (float)i, y};
        draw_figure(&scene->ui->draw, figure.text, (Stance){.at = at, .scale = 1, .seconds = seconds});
    }
}

void dash_draw_backdrop(const DashView *view, const Scene *scene, Rect seen)
{
    const Dash *dash = scene->state;
    const ZoneLook *look = &ZONE_LOOKS[dash->course.zone];
    draw_box(&scene->ui->draw, rect_inset(seen, -4, -4), 0, (Paint){.fill = look->sky, .low = look->horizon});
    for (int layer = 1; layer <= BACKDROP_LAYERS; layer++)
        draw_layer(view, scene, seen, layer);
}
