/* The words and still pictures of bricks: its rules, its poster, and its end card. */
#include "games/hole/view/bricks/view.h"

#include "base/memory.h"
#include "media/figures.h"
#include "media/motion.h"

static const struct {
    const char *figure;
    Phrase words;
} RULES[] = {
    {"toy-clock",
     {"3분 동안 점수를 모아요. 삼킨 조각은 모두 점수가 되고, 홀도 커져요.",
      "Score all that you can in three minutes. Every piece that you swallow counts, and makes the hole grow."}},
    {"bricks-undermined",
     {"건물은 모두 낱개 조각으로 쌓았어요. 한쪽 밑을 파면 그쪽으로 기울어 쓰러져요.",
      "Every building is a stack of loose pieces. Dig under one side, and it leans and falls that way."}},
    {"bricks-heap",
     {"건물을 100%까지 무너뜨리면 보너스! 삼키지 않아도 돼요. 큰 건물일수록 많이 줘요.",
      "Bring a building down to 100% for a bonus: the bigger, the more. You need not swallow it."}},
    {"bricks-chain",
     {"4초 안에 다음 건물이 무너지면 연쇄예요. 보너스가 다섯 배까지 커져요. 탑을 이웃 건물 쪽으로 쓰러뜨려 보세요.",
      "Another within 4 seconds makes a chain, which multiplies the bonus by up to five. Drop a tower on its neighbours."}},
    {"bricks-pour",
     {"한꺼번에 많이 쏟아지면 홀이 느려져요. 그 자리에서 받아먹어요. 지도의 별은 가장 큰 건물 여섯이에요.",
      "The hole is slow while a lot is falling. Stay and take the pour. The stars on the map are the six greatest buildings."}},
};

void bricks_draw_rules(Ui *ui, Rect *page, int mode)
{
    (void)mode;
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        Rect picture = hole_cut_rule(ui, page, RULES[i].words[ui->language]);
        draw_emblem(&ui->draw, RULES[i].figure, picture, TOMATO);
    }
}

/* A tower breaks up as it falls, between others that are still to go. */
void bricks_draw_poster(DrawList *list)
{
    static const Color tints[] = {SKY, ORANGE, MINT, GRAPE, PINK};
    poster_land(list, 18, 0xff9a5cffu, 0xffecb0ffu, 0xc9bfd8ffu);
    for (int i = -4; i <= 4; i++) {
        float scale = 0.42f + 0.3f * scatter(i + 4);
        if (i != 0)
            poster_place(list, "bricks-tower", (Point){54 * (float)i, 22 - 48 * scale}, scale, 0,
                         tints[(i + 4) % COUNT_OF(tints)]);
    }
    poster_place(list, "bricks-undermined", (Point){0, 0}, 0.95f, 0, TOMATO);
}

/* The map of what is left, beside a heap that is as large as the share that came down. */
void bricks_draw_ending(void *view, const Scene *scene, Rect rect)
{
    (void)view;
    const float least_heap = 0.4f;
    const HoleGame *game = scene->state;
    const Bricks *bricks = game->bricks;
    float side = min_float(rect.height, rect.width / 2);
    Rect both = rect_centred(rect, 2 * side, side);
    bricks_draw_map(&scene->ui->draw, game, rect_scaled(cut_left(&both, side, 0), 0.94f));
    float share = (float)bricks_count_down(bricks) / (float)bricks->city.building_count;
    if (share == 0)
        draw_emblem(&scene->ui->draw, "bricks-tower", both, TOMATO);
    else
        draw_emblem(&scene->ui->draw, "bricks-heap", rect_scaled(both, mix(least_heap, 1, sqrtf(share))),
                    TOMATO);
}

/* NULL if none is down. */
static const Building *biggest_down(const Bricks *bricks)
{
    const Building *biggest = NULL;
    for (int i = 0; i < bricks->city.building_count; i++) {
        const Building *building = &bricks->city.buildings[i];
        if (bricks->is_down[i] && (!biggest || building->piece_count > biggest->piece_count))
            biggest = building;
    }
    return biggest;
}

static Label what_happened(int down, int count, Language language)
{
    if (down == count)
        return text_format("%s", SAY(language, "3분 만에 온 도시를 무너뜨렸어요.",
                                     "You brought the whole city down in three minutes."));
    if (down == 0)
        return text_format(
            "%s", SAY(language, "3분이 지났지만 무너진 건물이 없어요. 벽 밑에 홀을 대 보세요.",
                      "Three minutes are up, and every building stands. Try stopping under a wall."));
    return text_format(SAY(language, "3분 동안 건물 %d채를 무너뜨렸어요.",
                           "Three minutes are up. You brought down %d of the buildings."),
                       down);
}

void bricks_tell_outcome(const HoleGame *game, const Setup *setup, Language language, Outcome *outcome)
{
    (void)setup;
    const Bricks *bricks = game->bricks;
    int down = bricks_count_down(bricks), count = bricks->city.building_count;
    if (down == count)
        outcome->seats[0].result = RESULT_WIN;
    else
        outcome->headline = SAY(language, "시간 끝!", "Time's up!");
    outcome->reason = what_happened(down, count, language);
    add_figure(outcome, SAY(language, "건물", "Buildings"), text_format("%d / %d", down, count));
    add_figure(outcome, SAY(language, "삼킨 조각", "Pieces"), text_number(game->holes[0].swallowed));
    add_figure(outcome, SAY(language, "보너스", "Bonus"), text_number(bricks->bonus / EXPERIENCE_PARTS));
    add_figure(outcome, SAY(language, "최고 연쇄", "Best chain"), text_number(bricks->longest_chain));
    const Building *biggest = biggest_down(bricks);
    if (biggest)
        add_figure(outcome, SAY(language, "가장 큰 건물", "Biggest"),
                   text_format("%s", biggest->name[language]));
}
