/* Signs and tips. No stage file has a sign in it: each lesson gets one in the first stage that has its thing,
 * on the ground a little before that. So they follow the stages as those change. */
#include "games/dash/view/signs.h"

#include "base/memory.h"
#include "games/dash/view/cast.h"
#include "games/dash/view/lessons.h"
#include "media/figures.h"
#include "media/motion.h"

#include <string.h>

/* Tiles. */
enum {
    SIGN_LEAD = 6,      /* before its thing */
    FOE_SIGN_LEAD = 11, /* before a foe, which does not wait */
    SIGN_SPACING = 10,  /* from another, which is a second's run */
    LONGEST_WALK = 32,  /* in search of a place for it */
    OPENS_ACROSS = 6,
    OPENS_UP_OR_DOWN = 6,
};

enum { READING_TICKS = 150, POP_TICKS = 12 };                        /* once the hero has gone by */
enum { BUBBLE_HEIGHT = 48, BUBBLE_MARGIN = 6, BUBBLE_PADDING = 10 }; /* the screen's pixels */
static const float SIGN_SCALE = 0.42f, BOARD_RISE = 58,
                   BOARD_PICTURE = 36; /* the last two as in its figure */
static const TextStyle BUBBLE_STYLE = {.size = 20};

/* ---- Putting them up ---- */

/* Gives each letter the column and the row of its leftmost tile, or of the lowest of those. */
static void find_letters(Span text, Spot firsts[UINT8_MAX + 1])
{
    text = span_after(text, span_find(text, "\nmap\n") + strlen("\nmap\n"));
    for (int row = 0; text.size; row++) {
        Span line = span_cut(&text, '\n');
        for (size_t column = 0; column < line.size; column++) {
            Spot *first = &firsts[(uint8_t)line.data[column]];
            if (first->y == 0 || (int)column <= first->x)
                *first = (Spot){(int)column, row};
        }
    }
}

/* Its y is 0 if there is none. */
static Spot first_of(const char *letters, const Spot *firsts)
{
    Spot first = {0};
    for (; *letters; letters++) {
        Spot spot = firsts[(uint8_t)*letters];
        if (spot.y != 0 && (first.y == 0 || spot.x < first.x))
            first = spot;
    }
    return first;
}

static bool is_firm(CourseTile tile)
{
    return tile.kind == ROCK || tile.kind == ICE || tile.kind == LEDGE;
}

static bool is_ground(CourseTile tile)
{
    return is_firm(tile) || (tile.run && !is_stairs(tile.kind));
}

/* The row in which a walker who comes to this column would stand. Over a pit it is the same as before. */
static int row_on_ground(const Course *course, int column, int row)
{
    while (row > 0 && is_ground(course_tile(course, column, row)))
        row--;
    for (int below = row + 1; below < course->rows; below++)
        if (is_ground(course_tile(course, column, below)))
            return below - 1;
    return row;
}

static bool has_room_for_sign(const Course *course, int column, int row)
{
    for (int up = 0; up < 2; up++) {
        int kind = course_tile(course, column, row - up).kind;
        if (kind != AIR && kind != BONE && kind != WATER)
            return false;
    }
    return row > 0 && is_firm(course_tile(course, column, row + 1));
}

static bool is_within(Spot a, Spot b, int across, int up_or_down)
{
    return abs(a.x - b.x) < across * TILE && abs(a.y - b.y) < up_or_down * TILE;
}

static bool is_crowded(const Signposts *signs, Spot foot)
{
    for (int i = 0; i < signs->count; i++)
        if (is_within(signs->list[i].foot, foot, SIGN_SPACING, OPENS_UP_OR_DOWN))
            return true;
    return false;
}

/* It walks away from the thing along the ground, to the first good place that is far enough. Failing that,
 * the best on the way will do. */
static void put_up_sign(Signposts *signs, const Course *course, int lesson, Spot thing)
{
    int beyond = DASH_LESSONS[lesson].beyond;
    int way = beyond ? 1 : -1;
    int far_enough = DASH_LESSONS[lesson].foe ? FOE_SIGN_LEAD : SIGN_LEAD;
    if (beyond)
        far_enough = beyond;
    Signpost sign = {.lesson = lesson};
    for (int steps = 1, row = thing.y; steps < LONGEST_WALK && row > 0; steps++) {
        int column = thing.x + way * steps;
        row = row_on_ground(course, column, row);
        if (!has_room_for_sign(course, column, row))
            continue;
        Spot foot = {column * TILE + TILE / 2, (row + 1) * TILE};
        bool is_good = steps >= far_enough && !is_crowded(signs, foot);
        if (is_good || steps <= far_enough || sign.foot.y == 0)
            sign.foot = foot;
        if (is_good)
            break;
    }
    if (sign.foot.y != 0 && signs->count < MOST_SIGNS)
        signs->list[signs->count++] = sign;
}

static void put_up_signs(Signposts *signs, const Dash *dash)
{
    Spot earlier[UINT8_MAX + 1] = {0}, here[UINT8_MAX + 1] = {0};
    *signs = (Signposts){.stage = dash->stage};
    for (int stage = 1; stage <= dash->stage; stage++)
        if (!dash_stage_ends_zone(stage)) /* a boss has a tip instead */
            find_letters(dash_stage_text(stage, dash->rules_version), stage < dash->stage ? earlier : here);
    for (int lesson = 0; lesson < DASH_LESSON_COUNT; lesson++) {
        const char *letters = DASH_LESSONS[lesson].letters;
        Spot thing = first_of(letters, here);
        if (thing.y != 0 && first_of(letters, earlier).y == 0)
            put_up_sign(signs, &dash->course, lesson, thing);
    }
}

void dash_tend_signs(Signposts *signs, const Dash *dash)
{
    if (signs->stage != dash->stage && !dash->is_custom)
        put_up_signs(signs, dash);
    signs->open_ticks++;
    signs->ticks_left = max_int(0, signs->ticks_left - 1);
    Spot hero = {dash->race.hero.x, dash->race.hero.y};
    int nearest = -1, least_distance = INT32_MAX;
    for (int i = 0; i < signs->count; i++) {
        Spot foot = signs->list[i].foot;
        if (is_within(foot, hero, OPENS_ACROSS, OPENS_UP_OR_DOWN) && abs(foot.x - hero.x) < least_distance) {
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
