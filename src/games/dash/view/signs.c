/* Opening and drawing the signs, and the tips that recall them. */
#include "games/dash/view/signs.h"

#include "games/dash/view/cast.h"
#include "games/dash/view/lessons.h"
#include "media/figures.h"
#include "media/motion.h"

#include <string.h>

enum { OPENS_ACROSS = 6, OPENS_UP_OR_DOWN = 7 }; /* tiles */
enum { READING_TICKS = 150, POP_TICKS = 12 };    /* once the hero has gone by */
enum { GLANCE_TICKS = 80 };                      /* no bubble is shut sooner after it opens */
static const float SIGN_SCALE = 0.42f, BOARD_RISE = 58,
                   BOARD_PICTURE = 36; /* the last two as in its figure */
static const TextStyle BUBBLE_STYLE = {.size = 20};

/* Whether nothing solid is on the line between two heads. */
static bool is_in_sight(const Dash *dash, Spot from, Spot to)
{
    enum { STEPS = 16 }; /* each is under a tile */
    for (int step = 1; step < STEPS; step++)
        if (dash_is_solid(dash, from.x + (to.x - from.x) * step / STEPS,
                          from.y + (to.y - from.y) * step / STEPS - STANDING_HEIGHT))
            return false;
    return true;
}

void dash_tend_signs(Signposts *signs, const Dash *dash)
{
    if (signs->stage != dash->stage && !dash->is_custom)
        dash_put_up_signs(signs, dash);
    signs->open_ticks++;
    signs->ticks_left = max_int(0, signs->ticks_left - 1);
    Spot hero = {dash->race.hero.x, dash->race.hero.y};
    int nearest = -1, least_distance = OPENS_ACROSS * TILE;
    for (int i = 0; i < signs->count; i++) {
        Spot foot = signs->list[i].foot;
        if (abs(foot.x - hero.x) < least_distance && abs(foot.y - hero.y) < OPENS_UP_OR_DOWN * TILE
            && is_in_sight(dash, hero, foot)) {
            nearest = i;
            least_distance = abs(foot.x - hero.x);
        }
    }
    if (nearest < 0)
        return;
    if (nearest != signs->open || signs->ticks_left == 0)
        signs->open_ticks = 0;
    signs->open = nearest;
    signs->ticks_left = READING_TICKS;
}

void dash_shut_unseen_sign(Signposts *signs, Rect seen)
{
    Signpost sign = signs->list[signs->open];
    if (signs->open_ticks > GLANCE_TICKS && !rect_contains(seen, in_pixels(sign.foot.x, sign.foot.y))
        && !rect_contains(seen, in_pixels(sign.thing.x, sign.thing.y)))
        signs->ticks_left = min_int(signs->ticks_left, POP_TICKS);
}

/* ---- Tips, for a hero who seems to be stuck ---- */

static const Lesson *lesson_to_recall(const Dash *dash)
{
    const Hero *hero = &dash->race.hero;
    bool is_on_foot = hero->pose == POSE_UPRIGHT || hero->pose == POSE_CROUCHING;
    if (!is_on_foot || hero->vx >= dash->tuning->run.speed / 2)
        return NULL;
    for (const Lesson *lesson = DASH_LESSONS; lesson < DASH_LESSONS + DASH_LESSON_COUNT; lesson++) {
        for (int ahead = 0; ahead < lesson->recalled_from; ahead++) {
            CourseTile tile = course_tile_at(&dash->course, hero->x + ahead * TILE, hero->y - PIXEL);
            bool is_broken = is_breakable(tile.kind) && dash_is_gone(&dash->race, tile);
            if (strchr(lesson->letters, tile.kind) && !is_broken)
                return lesson;
        }
    }
    return NULL;
}

const char *dash_tip_for(const Dash *dash, Language language)
{
    const Hero *hero = &dash->race.hero;
    if (hero->ticks_without_air >= BREATH_TICKS - GASPING_TICKS)
        return SAY(language, "숨이 차요! ↑로 올라가거나 공기 방울로!",
                   "Low on air! Swim up with ↑, or find bubbles");
    if (course_has_boss(&dash->course)) {
        bool is_unhurt = dash->race.foes[dash->course.boss].health == BOSS_HEALTH;
        return is_unhurt ? BOSS_TIPS[dash->course.zone][language] : NULL;
    }
    if (hero->pose == POSE_CHARGING)
        return SAY(language, "↓를 놓으면 발사!", "Let go of ↓ to launch!");
    const Lesson *lesson = lesson_to_recall(dash);
    if (lesson)
        return lesson->words[language];
    if (hero->floor.kind == LADDER && hero->vx == 0)
        return SAY(language, "↓ 내려가기", "↓ to climb down");
    return NULL;
}

/* ---- Drawing ---- */

static void draw_picture(DrawList *list, const Lesson *lesson, Zone zone, Rect square)
{
    Point foot = {rect_centre(square).x, rect_bottom(square)};
    if (lesson->figure)
        draw_figure(list, lesson->figure, (Stance){.at = foot, .scale = square.height / 100});
    else if (lesson->foe)
        dash_draw_foe_icon(list, lesson->foe, square);
    else
        dash_draw_thing_icon(list, (TileKind)lesson->letters[0], zone, square);
}

/* From 0 for a sign that is shut to 1 for one that is open. */
static float openness(const Signposts *signs)
{
    return progress((float)min_int(signs->open_ticks, signs->ticks_left), POP_TICKS);
}

void dash_draw_signs(const DashView *view, const Scene *scene, Rect seen)
{
    const Dash *dash = scene->state;
    DrawList *list = &scene->ui->draw;
    for (int i = 0; i < view->signs.count; i++) {
        Signpost sign = view->signs.list[i];
        Point foot = in_pixels(sign.foot.x, sign.foot.y);
        if (!rect_contains(rect_inset(seen, -TILE_PIXELS, -3 * TILE_PIXELS), foot))
            continue;
        float open = i == view->signs.open ? openness(&view->signs) : 0;
        float scale = SIGN_SCALE * (1 + 0.2f * ease_pop(open));
        Point board = {foot.x, foot.y - BOARD_RISE * scale};
        draw_star(list, board, 56 * scale * open, 12, 0.75f, (Paint){.fill = color_faded(SUN, 0.8f)});
        draw_figure(list, "signpost", (Stance){.at = foot, .scale = scale});
        draw_picture(list, &DASH_LESSONS[sign.lesson], dash->course.zone,
                     rect_around(board, BOARD_PICTURE * scale, BOARD_PICTURE * scale));
    }
}

static Label replaced(Label words, const char *word, const char *name)
{
    const char *place = strstr(words.text, word);
    if (!place || !name[0])
        return words;
    return text_format("%.*s%s%s", (int)(place - words.text), words.text, name, place + strlen(word));
}

Label dash_naming_buttons(const char *words, const Scene *scene)
{
    const Legend *legend = scene->legend;
    const char *jump = SAY(scene->ui->language, "점프", "Jump");
    Label named = text_format("%s", words);
    if (!legend || scene->ui->device == DEVICE_TOUCH) /* those are what the screen's buttons show */
        return named;
    if (scene->ui->device == DEVICE_PAD)
        return replaced(named, jump, text_format("[%s]", legend->pad[BUTTON_JUMP]).text);
    /* By way of a mark, since Down may be on the key that is called ↑. */
    named = replaced(named, "↓", "\1");
    named = replaced(named, "↑", legend->keys[BUTTON_UP]);
    named = replaced(named, "\1", legend->keys[BUTTON_DOWN][0] ? legend->keys[BUTTON_DOWN] : "↓");
    return replaced(named, jump, text_format("[%s]", legend->keys[BUTTON_JUMP]).text);
}

/* It keeps to the top of the window, where it hides nothing and holds still to be read. */
void dash_draw_bubble(const DashView *view, const Scene *scene, Rect window)
{
    Ui *ui = scene->ui;
    const Dash *dash = scene->state;
    const char *words = dash_tip_for(dash, ui->language);
    const Lesson *lesson = NULL;
    float open = 1;
    if (view->signs.ticks_left > 0)
        lesson = &DASH_LESSONS[view->signs.list[view->signs.open].lesson];
    if (words) {
        lesson = lesson_to_recall(dash);
    } else if (lesson) {
        words = lesson->words[ui->language];
        open = openness(&view->signs);
    } else {
        return;
    }
    Label named = dash_naming_buttons(words, scene);
    float picture_size = lesson ? BUBBLE_HEIGHT - BUBBLE_PADDING : 0;
    float width = text_width(span_of(named.text), FACE_ROUND, BUBBLE_STYLE.size) + picture_size;
    Rect room = rect_inset(window, BUBBLE_MARGIN, BUBBLE_MARGIN);
    Rect bubble = rect_centred(cut_top(&room, BUBBLE_HEIGHT, 0), width + 3 * BUBBLE_PADDING, BUBBLE_HEIGHT);
    Lens lens = draw_fade(&ui->draw, open);
    if (!ui->calm)
        draw_shift(&ui->draw, 0, BUBBLE_HEIGHT * (1 - ease_out(open))); /* it rises out of the stage */
    draw_panel(&ui->draw, bubble, CREAM);
    bubble = rect_inset(bubble, BUBBLE_PADDING, BUBBLE_PADDING / 2.0f);
    if (lesson)
        draw_picture(&ui->draw, lesson, dash->course.zone, cut_left(&bubble, picture_size, BUBBLE_MARGIN));
    draw_paragraph(&ui->draw, named.text, bubble, BUBBLE_STYLE);
    ui_describe(ui, "tip", named.text, bubble);
    draw_restore(&ui->draw, lens);
}
