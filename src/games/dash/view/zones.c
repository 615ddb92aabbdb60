/* The zones: their names, their colours and their weather. */
#include "games/dash/view/scenery.h"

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
                     .tune = "dash-meadow",
                     .sky = 0x48b0f4ffu,
                     .horizon = 0xdaf6f0ffu,
                     .earth = 0xc8844cffu,
                     .turf = 0x6cd044ffu,
                     .wall = 0x583c38ffu,
                     .mountains = 0x78a8e0ffu,
                     .hills = 0x60c060ffu,
                     .lowland = 0x50b068ffu,
                     .light = "sunshine",
                     .hilliness = 18,
                     .wind = -2,
                     .air_spacing = 85,
                     .air_drift = {9, 2}},
    [ZONE_CAVE] = {.name = {"수정 동굴", "Crystal Caves"},
                   .backdrop = "cave",
                   .tune = "dash-cave",
                   .sky = 0x1c1440ffu,
                   .horizon = 0x3c3478ffu,
                   .earth = 0x6c5a9cffu,
                   .turf = 0x58e0d0ffu,
                   .wall = 0x282058ffu,
                   .mountains = 0x2a2260ffu,
                   .hills = 0x5848a0ffu,
                   .lowland = 0x282058ffu,
                   .hilliness = 20,
                   .air_spacing = 60,
                   .air_drift = {2, -3}},
    [ZONE_FACTORY] = {.name = {"장난감 공장", "Toy Factory"},
                      .backdrop = "factory",
                      .tune = "dash-factory",
                      .sky = 0x48a0b0ffu,
                      .horizon = 0xd0ecd8ffu,
                      .earth = 0x6884a8ffu,
                      .turf = 0xffc830ffu,
                      .wall = 0x2c3858ffu,
                      .mountains = 0x4890a8ffu,
                      .hills = 0x6890b0ffu,
                      .lowland = 0x70a8b0ffu,
                      .hilliness = 24,
                      .air_spacing = 90,
                      .air_drift = {3, -9}},
    [ZONE_SKY] = {.name = {"별빛 하늘", "Starry Heights"},
                  .backdrop = "sky",
                  .tune = "dash-sky",
                  .sky = 0x241c68ffu,
                  .horizon = 0xe890c0ffu,
                  .earth = 0xb8b0f0ffu,
                  .turf = 0xfff8ffffu,
                  .wall = 0x5040a0ffu,
                  .mountains = 0x7858b8ffu,
                  .hills = 0xe8c0f0ffu,
                  .lowland = 0xa878d0ffu,
                  .light = "moonshine",
                  .has_stars = true,
                  .hilliness = 20,
                  .wind = -2,
                  .air_spacing = 70,
                  .air_drift = {-6, 0}},
    [ZONE_SEA] = {.name = {"산호 바다", "Coral Bay"},
                  .backdrop = "sea",
                  .tune = "dash-sea",
                  .sky = 0x38b8f0ffu,
                  .horizon = 0xd8f8ffffu,
                  .earth = 0xd8a870ffu,
                  .turf = 0xffe8a8ffu,
                  .wall = 0x6c5050ffu,
                  .mountains = 0x48a858ffu,
                  .hills = 0xffe8a8ffu,
                  .lowland = 0x00a8d8ffu,
                  .light = "sunshine",
                  .wind = -2,
                  .air_spacing = 150,
                  .air_drift = {14, 0}},
    [ZONE_SNOW] = {.name = {"눈꽃 산", "Snowflake Peaks"},
                   .backdrop = "snow",
                   .tune = "dash-snow",
                   .sky = 0x6890d8ffu,
                   .horizon = 0xe8f4ffffu,
                   .earth = 0x8898d0ffu,
                   .turf = 0xffffffffu,
                   .wall = 0x484060ffu,
                   .mountains = 0x6880c8ffu,
                   .hills = 0xe8f0ffffu,
                   .lowland = 0x88a8e0ffu,
                   .light = "sunshine",
                   .hilliness = 18,
                   .wind = -3,
                   .air_spacing = 30,
                   .air_drift = {-8, 22}},
};

static const Daylight SUNRISE = {.sky = 0x78a0f0ffu, .horizon = 0xffe8ecffu, .light = "sunshine"};
static const Daylight SUNSET = {.sky = 0x7868c8ffu, .horizon = 0xffb888ffu, .light = "sunshine"};
static const Daylight POLAR_NIGHT = {
    .sky = 0x101848ffu, .horizon = 0x4068a8ffu, .light = "aurora", .has_stars = true};

/* The stages that are not played in their zone's usual light, by their numbers. */
static const Daylight *const STAGE_DAYLIGHTS[STAGE_COUNT + 1] = {
    [2] = &SUNRISE,  [3] = &SUNSET,       [11] = &POLAR_NIGHT, [15] = &SUNSET,
    [18] = &SUNRISE, [19] = &POLAR_NIGHT, [20] = &POLAR_NIGHT,
};

Daylight dash_usual_daylight(Zone zone)
{
    const ZoneLook *look = &ZONE_LOOKS[zone];
    return (Daylight){
        .sky = look->sky, .horizon = look->horizon, .light = look->light, .has_stars = look->has_stars};
}

Scenery dash_scenery(const DashView *view, const Scene *scene, Rect seen)
{
    const Dash *dash = scene->state;
    Scenery scenery = {.list = &scene->ui->draw,
                       .course = &dash->course,
                       .caves = &view->caves,
                       .look = &ZONE_LOOKS[dash->course.zone],
                       .daylight = dash_usual_daylight(dash->course.zone),
                       .seen = seen,
                       .seconds = dash_flutter(view, scene),
                       .is_sparing = scene->ui->is_sent_over_network};
    if (!dash->is_custom && STAGE_DAYLIGHTS[dash->stage])
        scenery.daylight = *STAGE_DAYLIGHTS[dash->stage];
    return scenery;
}
