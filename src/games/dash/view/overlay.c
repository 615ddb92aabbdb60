/* What lies over the stage: the counters, the opening card, a boss's hearts and the tips. */
#include "games/dash/view/overlay.h"

#include "media/figures.h"
#include "media/motion.h"

/* Lengths are the screen's pixels. The counters go in the cabinet's bar, or else in a strip of their own. */
enum {
    STRIP_HEIGHT = 44,
    COUNTERS_WIDTH = 340,
    COUNTERS_HEIGHT = 40,
    COUNTER_GAP = 4,
    COUNTER_ICON_WIDTH = 26
};
static const float BONES_SHARE = 0.3f;  /* of the counters' width */
static const float SCORE_SHARE = 0.52f; /* of the rest */

/* The opening card. It teaches the controls only in a window that is tall enough. */
enum {
    CARD_WIDTH = 400,
    CARD_MARGIN = 8,
    CARD_TITLES_HEIGHT = 78,
    ZONE_NAME_HEIGHT = 20,
    STAGE_NAME_HEIGHT = 36,
    MEDALS_HEIGHT = 34,
    CARD_GAP = 6,
    LEGEND_ROW_HEIGHT = 25,
    LEAST_HEIGHT_TO_TEACH = 330,
};
static const float CARD_STAYS_SECONDS = 0.3f; /* after the first move */
static const float CARD_FADES_SECONDS = 0.25f;

enum { HEARTS_HEIGHT = 40, HEART_SIZE = 30 };
enum { TIP_ROW_HEIGHT = 52, TIP_HEIGHT = 36, TIP_TEXT_SIZE = 19, TIP_PADDING = 14 };
enum { WALL_TIP_TILES = 5, DOOR_TIP_TILES = 2 }; /* a tip comes this far ahead of its thing */

/* ---- Counters ---- */

typedef struct {
    const char *figure; /* or NULL */
    float scale;
    Color tint;
} CounterIcon;

static void draw_counter(Ui *ui, Rect rect, CounterIcon icon, Label words)
{
    draw_box(&ui->draw, rect, 12,
             (Paint){.fill = color_faded(CREAM, 0.92f), .line = INK, .line_width = 2.5f});
    Rect rest = rect_inset(rect, 6, 4);
    if (icon.figure) {
        Rect place = cut_left(&rest, COUNTER_ICON_WIDTH, 0);
        draw_figure(&ui->draw, icon.figure,
                    (Stance){.at = rect_centre(place), .scale = icon.scale, .tint = icon.tint});
    }
    draw_text(&ui->draw, words.text, rest, (TextStyle){.size = 21});
}

static Label clock_with_tenths(int ticks)
{
    int tenths = ticks % TICKS_PER_SECOND / (TICKS_PER_SECOND / 10);
    return text_format("%s.%d", text_clock(ticks / TICKS_PER_SECOND).text, tenths);
}

/* Bones, the story's score, and the clock with the medal that is still in reach. */
static void draw_counters(const Scene *scene, Rect rect)
{
    const Dash *dash = scene->state;
    const Race *race = &dash->race;
    Ui *ui = scene->ui;
    ui_describe(ui, "figures", text_format(SAY(ui->language, "뼈다귀 %d", "Bones: %d"), race->bones).text,
                rect);

    Rect bones = cut_left(&rect, rect.width * BONES_SHARE, COUNTER_GAP);
    CounterIcon bone_icon = {.figure = race->has_secret ? "golden-bone" : "bone", .scale = 0.72f};
    draw_counter(ui, bones, bone_icon, text_number(race->bones));
    if (dash->mode == DASH_STORY) {
        Rect score = cut_right(&rect, rect.width * SCORE_SHARE, COUNTER_GAP);
        draw_counter(ui, score, (CounterIcon){0}, text_number(DASH_RULES.standing(dash).score));
    }
    int medal = dash_medal_in_reach(dash);
    CounterIcon medal_icon = {0};
    if (medal != NO_MEDAL)
        medal_icon = (CounterIcon){.figure = "medal", .scale = 0.28f, .tint = MEDAL_COLORS[medal]};
    draw_counter(ui, rect, medal_icon, clock_with_tenths(race->clock));
}

/* ---- The opening card ---- */

static void draw_medal_times(const Scene *scene, Rect rect)
{
    Ui *ui = scene->ui;
    for (int medal = 0; medal < MEDALS; medal++) {
        Rect place = rect_part(rect, MEDALS, 1, medal, 4);
        Label time = text_clock(dash_medal_ticks(scene->state, medal) / TICKS_PER_SECOND);
        Label id = text_format("medal-%d", medal);
        Label description = text_format("%s %s", MEDAL_NAMES[medal][ui->language], time.text);
        draw_well(&ui->draw, place, SAND);
        ui_describe(ui, id.text, description.text, place);
        Rect emblem = cut_left(&place, place.height, 0);
        draw_emblem(&ui->draw, "medal", emblem, MEDAL_COLORS[medal]);
        draw_text(&ui->draw, time.text, place, (TextStyle){.size = 18});
    }
}

static void draw_opening_card(const Scene *scene, Rect window, float opacity)
{
    const Dash *dash = scene->state;
    Ui *ui = scene->ui;
    const char *name = dash->is_custom ? dash->course.name : STAGE_NAMES[dash->stage - 1][ui->language];
    bool is_first_stage = dash->stage == scene->setup->level;
    bool teaches = scene->legend && scene->showing == SHOW_PLAYING && is_first_stage
                   && window.height > LEAST_HEIGHT_TO_TEACH;
    float height = CARD_TITLES_HEIGHT;
    if (dash_gives_medals(dash))
        height += MEDALS_HEIGHT + CARD_GAP;
    if (teaches)
        height += LEGEND_ROW_HEIGHT * (float)scene->legend->count + CARD_GAP;
    Rect room = cut_top(&window, height + 2 * CARD_MARGIN, 0);
    Rect card = rect_centred(rect_inset(room, CARD_MARGIN, CARD_MARGIN), CARD_WIDTH, height);
    Rect rest = rect_inset(card, 12, 9);

    Lens lens = draw_fade(&ui->draw, opacity);
    draw_panel(&ui->draw, card, CREAM);
    ui_text(ui, ZONE_LOOKS[dash->course.zone].name[ui->language], cut_top(&rest, ZONE_NAME_HEIGHT, 0),
            (TextStyle){.size = 16, .color = FADED_INK});
    ui_text(ui, name, cut_top(&rest, STAGE_NAME_HEIGHT, 4), (TextStyle){.size = 30});
    if (dash_gives_medals(dash))
        draw_medal_times(scene, cut_top(&rest, MEDALS_HEIGHT, CARD_GAP));
    if (teaches)
        ui_legend(ui, scene->legend, rest, INK);
    draw_restore(&ui->draw, lens);
}

/* ---- Tips: a word of help beside whatever needs more than running and jumping ---- */

static const Phrase BOSS_TIPS[ZONES] = {
    [ZONE_MEADOW] = {"벽에 부딪히면 밟아요!", "Stomp him when he hits the wall!"},
    [ZONE_CAVE] = {"떨어지면 굴러서 들이받아요!", "Roll into her when she has fallen!"},
    [ZONE_FACTORY] = {"미사일을 주인에게 돌려줘요!", "Lead its missiles back into it!"},
    [ZONE_SKY] = {"쉴 때 올라가서 밟아요!", "Climb up and stomp him while he rests!"},
};

static const char *tip_for_way_ahead(const Dash *dash, Language language)
{
    const Hero *hero = &dash->race.hero;
    for (int ahead = 0; ahead < WALL_TIP_TILES; ahead++) {
        CourseTile tile = course_tile_at(&dash->course, hero->x + ahead * TILE, hero->y - PIXEL);
        if (tile.kind == CRACKED && !dash_is_gone(&dash->race, tile))
            return SAY(language, "↓를 누른 채 점프를 톡톡, 그리고 놓기", "Hold ↓, tap Jump, then let go");
        if (tile.kind == IRON && !dash_is_gone(&dash->race, tile))
            return SAY(language, "미사일이 코앞에 오면 점프!", "Wait for a missile, and jump as it comes!");
        if (is_door(tile.kind) && ahead < DOOR_TIP_TILES)
            return SAY(language, "↑ 들어가기", "↑ to go in");
        if (tile.kind == LADDER && ahead < DOOR_TIP_TILES)
            return SAY(language, "↑ 오르기", "↑ to climb");
    }
    return NULL;
}

const char *dash_tip_for(const Dash *dash, Language language)
{
    const Hero *hero = &dash->race.hero;
    if (course_has_boss(&dash->course)) {
        bool is_unhurt = dash->race.foes[dash->course.boss].health == BOSS_HEALTH;
        return is_unhurt ? BOSS_TIPS[dash->course.zone][language] : NULL;
    }
    if (hero->pose == POSE_CHARGING)
        return SAY(language, "↓를 놓으면 발사!", "Let go of ↓ to launch!");
    bool is_on_foot = hero->pose == POSE_UPRIGHT || hero->pose == POSE_CROUCHING;
    if (is_on_foot && hero->vx < dash->tuning->run.speed / 2) {
        const char *tip = tip_for_way_ahead(dash, language);
        if (tip)
            return tip;
    }
    if (hero->floor.kind == LADDER && hero->vx == 0)
        return SAY(language, "↓ 내려가기", "↓ to climb down");
    return NULL;
}

static void draw_tip(const Scene *scene, Rect window)
{
    Ui *ui = scene->ui;
    const char *tip = dash_tip_for(scene->state, ui->language);
    if (!tip)
        return;
    Rect row = rect_inset(cut_top(&window, TIP_ROW_HEIGHT, 0), 6, 8);
    float width = text_width(span_of(tip), FACE_ROUND, TIP_TEXT_SIZE) + 2 * TIP_PADDING;
    Rect bubble = rect_centred(row, width, TIP_HEIGHT);
    draw_box(&ui->draw, bubble, TIP_HEIGHT / 2.0f, (Paint){.fill = color_faded(NIGHT, 0.85f)});
    ui_text(ui, tip, rect_inset(bubble, 10, 0), (TextStyle){.size = TIP_TEXT_SIZE, .color = WHITE});
}

/* ---- The whole overlay ---- */

/* A heart goes dark for each blow. */
static void draw_boss_hearts(const Scene *scene, Rect row)
{
    const Dash *dash = scene->state;
    Rect hearts = rect_centred(row, HEART_SIZE * BOSS_HEALTH, HEART_SIZE);
    for (int i = 0; i < BOSS_HEALTH; i++) {
        Stance stance = {.at = rect_centre(rect_part(hearts, BOSS_HEALTH, 1, i, 0)), .scale = 0.3f};
        if (i >= dash->race.foes[dash->course.boss].health)
            stance.wash = INK;
        draw_figure(&scene->ui->draw, "heart", stance);
    }
}

/* The word pops up, a quarter of the way down the window. */
static void draw_cleared(const DashView *view, const Scene *scene, Rect window)
{
    Ui *ui = scene->ui;
    float size = 0.4f + 0.6f * ease_pop(progress(dash_now(view, scene) - view->ended_at, 0.4f));
    Point middle = {rect_centre(window).x, window.y + max_float(44, window.height * 0.25f)};
    draw_title(&ui->draw, SAY(ui->language, "통과!", "Clear!"), rect_around(middle, 280 * size, 80 * size),
               (Color[]){SUN, LEAF, SKY, PINK, 0}, dash_flutter(view, scene));
}

void dash_draw_overlay(const DashView *view, const Scene *scene, Rect window)
{
    const Dash *dash = scene->state;
    Rect strip = scene->bar;
    if (strip.width <= 0)
        strip = rect_inset(cut_top(&window, STRIP_HEIGHT, 0), 6, 4);
    draw_counters(scene, rect_centred(strip, COUNTERS_WIDTH, COUNTERS_HEIGHT));

    float card_faded = 0;
    if (dash->race.phase != RACE_WAITING)
        card_faded =
            progress(dash_now(view, scene) - view->began_at - CARD_STAYS_SECONDS, CARD_FADES_SECONDS);
    bool shows_card = card_faded < 1;
    if (shows_card)
        draw_opening_card(scene, window, 1 - card_faded);
    else if (course_has_boss(&dash->course))
        draw_boss_hearts(scene, cut_top(&window, HEARTS_HEIGHT, 0));

    if (dash->race.phase == RACE_CLEARED)
        draw_cleared(view, scene, window);
    else if (!shows_card && scene->showing == SHOW_PLAYING)
        draw_tip(scene, window);
}

void dash_tend_overlay(DashView *view, const Scene *scene)
{
    (void)view, (void)scene;
}
