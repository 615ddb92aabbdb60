/* The tally. All of it is worked out from the state, so it is right after a seek or in a resumed game. */
#include "games/dash/view/tally.h"

#include "games/dash/rules/tally.h"
#include "games/dash/view/signs.h"
#include "games/dash/view/world.h"
#include "media/figures.h"
#include "media/motion.h"

/* It is counted in beats: a row on each, then the medal, and then the hero moves on. */
enum { BEAT_TICKS = 16, MEDAL_BEAT = TALLY_ROWS + 1, WALKING_BEATS = 3 };

enum {
    CARD_WIDTH = 320,
    CARD_PADDING = 14,
    TITLE_HEIGHT = 48,
    ROW_HEIGHT = 27,
    STRIP_HEIGHT = 32,
    HEADROOM = 32, /* over the strip, for the hero */
    NAME_WIDTH = 120,
    POINTS_WIDTH = 76,
    WORDS_HEIGHT = 22,
    MEDAL_SIZE = 58,
    STRIP_STOPS = 4, /* the one before, this one and the next two */
};

static const float MOST_ZOOM = 1.3f, MOST_OF_WINDOW = 0.94f;

static const Phrase TALLY_NAMES[TALLY_ROWS] = {
    [TALLY_CLEAR] = {"통과", "Clear"},
    [TALLY_TIME] = {"시간 보너스", "Time bonus"},
    [TALLY_BONES] = {"뼈다귀", "Bones"},
    [TALLY_FOES] = {"물리친 적", "Foes"},
    [TALLY_SECRET] = {"황금 뼈다귀", "Golden bone"},
    [TALLY_TOTAL] = {"합계", "Total"},
};

const char *dash_tally_name(const Dash *dash, TallyRow row, Language language)
{
    if (row == TALLY_FOES && course_has_boss(&dash->course)) /* each scores as a foe does */
        return SAY(language, "맞힌 횟수", "Hits");
    return TALLY_NAMES[row][language];
}

Tally dash_tally(const Dash *dash)
{
    const Race *race = &dash->race;
    const PointTuning *worth = &dash->tuning->points;
    int seconds_under_par = max_int(0, worth->par_seconds - race->clock / TICKS_PER_SECOND);
    Tally tally = {.points = {[TALLY_CLEAR] = worth->clear,
                              [TALLY_TIME] = worth->second_under_par * seconds_under_par,
                              [TALLY_BONES] = worth->bone * race->bones,
                              [TALLY_SECRET] = race->has_secret ? worth->secret : 0}};
    tally.points[TALLY_FOES] = race->points - tally.points[TALLY_CLEAR] - tally.points[TALLY_TIME];
    tally.foes = tally.points[TALLY_FOES] / worth->foe;
    for (TallyRow row = 0; row < TALLY_TOTAL; row++)
        tally.points[TALLY_TOTAL] += tally.points[row];
    return tally;
}

/* A boss hides no golden bone, and a player's own stage need not. */
static bool has_row(const Dash *dash, TallyRow row)
{
    return row != TALLY_SECRET || course_has(&dash->course, GOLDEN_BONE);
}

/* What a row's points were for, when `share` of them have been counted. */
static Label amount_in_row(const Dash *dash, TallyRow row, float share)
{
    if (row == TALLY_TIME)
        return dash_clock_words((int)((float)dash->race.clock * share));
    if (row == TALLY_BONES)
        return text_format("× %d", (int)((float)dash->race.bones * share));
    if (row == TALLY_FOES)
        return text_format("× %d", (int)((float)dash_tally(dash).foes * share));
    return (Label){0};
}

static Label what_comes_next(const Dash *dash, Language language)
{
    return text_format(SAY(language, "다음: %s", "Next: %s"), STAGE_NAMES[dash->stage][language]);
}

static Label tally_in_words(const Dash *dash, Language language)
{
    Tally tally = dash_tally(dash);
    Label words = {0};
    int medal = dash_medal_in_reach(dash);
    for (TallyRow row = 0; row < TALLY_ROWS; row++) {
        Label amount = amount_in_row(dash, row, 1);
        if (has_row(dash, row))
            words = text_format("%s%s%s%s: %d. ", words.text, dash_tally_name(dash, row, language),
                                amount.text[0] ? " " : "", amount.text, tally.points[row]);
    }
    if (medal != NO_MEDAL)
        words = text_format("%s%s! ", words.text, MEDAL_NAMES[medal][language]);
    return text_format("%s%s", words.text, what_comes_next(dash, language).text);
}

void dash_tend_tally(DashView *view, const Scene *scene)
{
    const Dash *dash = scene->state;
    int ticks = dash->race.phase_ticks;
    int beat = ticks / BEAT_TICKS;
    view->news = tally_in_words(dash, scene->ui->language);
    if (ticks % BEAT_TICKS != 0 || beat == 0)
        return;
    if (beat < TALLY_ROWS)
        play_sound(scene->speaker, "dash-bone", 2 * beat);
    else if (beat == TALLY_ROWS)
        play_sound(scene->speaker, "coins", 0);
    else if (beat == MEDAL_BEAT && dash_medal_in_reach(dash) != NO_MEDAL)
        play_sound(scene->speaker, "dash-flag", 0);
}

/* ---- Drawing ---- */

static void draw_row(const Scene *scene, TallyRow row, Rect rect, float age)
{
    const Dash *dash = scene->state;
    DrawList *list = &scene->ui->draw;
    float share = progress(age, 1);
    TextStyle style = {.size = row == TALLY_TOTAL ? 23 : 18, .align = ALIGN_LEFT};
    Label points = text_number((int64_t)((double)dash_tally(dash).points[row] * share));
    Lens lens = draw_fade(list, progress(age, 0.5f));
    if (row == TALLY_TOTAL || row % 2 == 0)
        draw_well(list, rect_inset(rect, -6, 0), row == TALLY_TOTAL ? SUN : SAND);
    draw_text(list, dash_tally_name(dash, row, scene->ui->language), cut_left(&rect, NAME_WIDTH, 0), style);
    style.align = ALIGN_RIGHT;
    draw_text(list, points.text, cut_right(&rect, POINTS_WIDTH, 0), style);
    draw_text(list, amount_in_row(dash, row, share).text, rect, style);
    if (row == TALLY_SECRET)
        dash_draw_golden_bone(list, rect_centre(cut_right(&rect, 1.5f * ROW_HEIGHT, 0)),
                              ROW_HEIGHT * ease_pop(share), dash->race.has_secret);
    draw_restore(list, lens);
}

/* A piece of the world map, on which the hero trots to the next stop. */
static void draw_strip(const Scene *scene, Rect rect, float share)
{
    const Dash *dash = scene->state;
    DrawList *list = &scene->ui->draw;
    int first = clamp_int(dash->stage - 1, 1, dash_last_stage(dash->rules_version) - STRIP_STOPS + 1);
    Point places[STRIP_STOPS];
    draw_well(list, rect_inset(rect, -6, -3), SKY);
    for (int i = 0; i < STRIP_STOPS; i++) {
        Rect part = rect_part(rect, STRIP_STOPS, 1, i, 0);
        Color land = LAND_COLORS[dash_zone_of_stage(first + i)];
        places[i] = rect_centre(part);
        draw_box(list, rect_inset(part, 2, 0), rect.height / 2, (Paint){.fill = land});
    }
    draw_line(list, places[0], places[STRIP_STOPS - 1], 10,
              (Paint){.fill = SAND, .line = INK, .line_width = 2});
    for (int i = 0; i < STRIP_STOPS; i++)
        dash_draw_stop(list, places[i], first + i, first + i <= dash->stage + 1);
    dash_draw_walker(scene->ui, places[dash->stage - first], places[dash->stage - first + 1], share);
}

static void draw_way_on(const Scene *scene, Rect rest, float beats)
{
    const Dash *dash = scene->state;
    DrawList *list = &scene->ui->draw;
    Language language = scene->ui->language;
    Rect foot = cut_bottom(&rest, WORDS_HEIGHT, 0);
    Label prompt = dash_naming_buttons(SAY(language, "점프를 누르면 출발!", "Press Jump to go on"), scene);
    if (scene->showing == SHOW_PLAYING && dash->rules_version >= 2
        && dash->race.phase_ticks >= TALLY_COUNTING_TICKS)
        draw_text(list, prompt.text, foot, (TextStyle){.size = 16, .color = GRAPE});
    cut_top(&rest, HEADROOM, 0);
    draw_strip(scene, cut_top(&rest, STRIP_HEIGHT, 4), progress(beats - MEDAL_BEAT, WALKING_BEATS));
    draw_text(list, what_comes_next(dash, language).text, rest, (TextStyle){.size = 18});
}

static float card_height(const Dash *dash)
{
    float height = 2 * CARD_PADDING + TITLE_HEIGHT + TALLY_ROWS * ROW_HEIGHT + HEADROOM + STRIP_HEIGHT
                   + 2 * WORDS_HEIGHT;
    if (!has_row(dash, TALLY_SECRET))
        height -= ROW_HEIGHT;
    return height;
}

void dash_draw_cheer(const DashView *view, const Scene *scene, Rect rect)
{
    draw_title(&scene->ui->draw, SAY(scene->ui->language, "통과!", "Clear!"), rect,
               (Color[]){SUN, LEAF, SKY, PINK, 0}, dash_flutter(view, scene));
}

void dash_draw_tally(const DashView *view, const Scene *scene, Rect window)
{
    const Dash *dash = scene->state;
    Ui *ui = scene->ui;
    float beats = ((float)dash->race.phase_ticks + scene->blend) / BEAT_TICKS;
    Rect card = rect_around(rect_centre(window), CARD_WIDTH, card_height(dash));
    float fit = min_float(MOST_ZOOM,
                          MOST_OF_WINDOW * min_float(window.width / card.width, window.height / card.height));
    ui_describe(ui, "tally", view->news.text, window);

    Lens lens = draw_as_scenery(&ui->draw); /* it shrinks to fit any window */
    draw_fade(&ui->draw, progress(beats, 0.5f));
    draw_zoom(&ui->draw, rect_centre(card),
              ui->calm ? fit : fit * mix(0.7f, 1, ease_pop(progress(beats, 1))));
    draw_panel(&ui->draw, card, CREAM);
    Rect rest = rect_inset(card, CARD_PADDING, CARD_PADDING - 4);
    Rect title = cut_top(&rest, TITLE_HEIGHT, 6);
    dash_draw_cheer(view, scene, title);
    for (TallyRow row = 0; row < TALLY_ROWS; row++)
        if (has_row(dash, row))
            draw_row(scene, row, cut_top(&rest, ROW_HEIGHT, 0), beats - (float)(row + 1));
    dash_draw_medal(&ui->draw, (Point){rect_right(title) - MEDAL_SIZE / 2.0f, title.y + MEDAL_SIZE / 3.0f},
                    MEDAL_SIZE * ease_pop(progress(beats - MEDAL_BEAT, 1)), dash_medal_in_reach(dash));
    draw_way_on(scene, rest, beats);
    draw_restore(&ui->draw, lens);
}
