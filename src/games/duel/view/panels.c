/* The screen round the board: the arena, the two sides, and the line that says what is going on. */
#include "games/duel/view/view.h"

#include "media/figures.h"
#include "media/motion.h"

#include <string.h>

enum { STAGES = 5 };
static const float NARROWEST_PICTURED_SKILL = 124; /* a narrower button has room for its words alone */

DuelLayout duel_layout(const Scene *scene)
{
    Rect rest = rect_inset(scene->area, 6, 4);
    DuelLayout layout = {.upright = rest.height > rest.width};
    float skills = scene->showing == SHOW_PREVIEW ? 0 : TOUCH_SIZE + 4;
    if (layout.upright) {
        rest = rect_centred(rest, 460, 760);
        float spare = clamp_float((rest.height - 578) / 4, 0, 20);
        layout.sides[1] = cut_top(&rest, 84 + spare, 4);
        layout.sides[0] = cut_bottom(&rest, 66 + skills + spare, 4);
        layout.line = cut_top(&rest, 40, 2);
        for (int seat = 0; seat < 2; seat++) {
            Rect side = layout.sides[seat];
            side.height -= seat ? 0 : skills;
            layout.portraits[seat] = (seat ? cut_right : cut_left)(&side, side.height, 0);
        }
    } else {
        rest = rect_centred(rest, 1060, 620);
        float side = min_float(rest.height - 50, rest.width - 2 * 136),
              width = min_float((rest.width - side) / 2 - 4, 270);
        rest = rect_centred(rest, side + 2 * width + (width > 200 ? 28.0f : 8), side + 50);
        layout.sides[0] = cut_left(&rest, width, 4);
        layout.sides[1] = cut_right(&rest, width, 4);
        layout.line = cut_bottom(&rest, 46, 2);
        for (int seat = 0; seat < 2; seat++)
            layout.portraits[seat] =
                cut_top(&layout.sides[seat], layout.sides[seat].height - (width > 200 ? 250.0f : 206), 0);
    }
    float side = min_float(rest.width, rest.height) - 20;
    layout.board = rect_centred(rest, side, side);
    return layout;
}

static void draw_arena(DrawList *list, Rect screen, Color mood, float seconds)
{
    Color far = color_mix(mood, NIGHT, 0.35f);
    float ground = screen.y + screen.height * 0.5f;
    Lens lens = draw_clip(list, screen);
    draw_box(list, rect_inset(screen, -2, -2), 0, (Paint){color_mix(mood, SKY, 0.45f), CREAM});
    for (int i = 0; (float)i * 170 - 170 < screen.width; i++) {
        float x = screen.x + (float)i * 170;
        draw_figure(list, "cloud",
                    (Stance){{x + 20 * wave(seconds + (float)i, 0.05f), screen.y + 40 + 110 * scatter(i)},
                             0.7f + scatter(i + 9),
                             .tint = color_lighter(mood, 0.8f)});
        draw_wedge(list, (Rect){x - 160, ground - 120 - 80 * scatter(i + 3), 320, 200 + 80 * scatter(i + 3)},
                   0.5f, (Paint){color_mix(far, mood, 0.35f), far});
    }
    draw_box(list, (Rect){screen.x, ground, screen.width, screen.height}, 0,
             (Paint){color_mix(mood, 0xe8c890ffu, 0.7f), color_mix(far, 0x906840ffu, 0.5f)});
    for (int i = 0; (float)i * 64 - 64 < screen.width; i++) {
        Point at = {screen.x + (float)i * 64, ground};
        draw_box(list, (Rect){at.x - 32, ground - 34, 66, 40}, 3,
                 (Paint){0xb8aab8ffu, 0x8c7c98ffu, INK, .line_width = 2});
        if (i % 2)
            draw_figure(list, "banner",
                        (Stance){{at.x, ground - 12},
                                 0.6f,
                                 0.05f * wave(seconds + (float)i, 0.4f),
                                 .tint = i % 4 == 1 ? mood : SKY});
        draw_oval(list,
                  rect_around(
                      (Point){at.x + 30 * scatter(i), ground + 40 + screen.height * 0.45f * scatter(i + 50)},
                      46, 9),
                  (Paint){.fill = color_faded(INK, 0.12f)});
    }
    draw_restore(list, lens);
}

static void draw_portrait(const DuelView *view, const Scene *scene, int seat, Rect rect, bool stands)
{
    const Duel *duel = scene->state;
    Look look = duel_side_look(duel, seat);
    float now = duel_now(view, scene), lively = scene->ui->calm ? 0 : 1,
          size = min_float(rect.width, rect.height) * (stands ? 0.92f : 0.9f);
    float hurt = now >= view->hurt_at[seat] ? 1 - progress(now - view->hurt_at[seat], 0.4f) : 0,
          toward = seat ? -1 : 1;
    float fallen = !duel->fighters[seat].health && now >= view->hurt_at[seat]
                       ? progress(now - view->hurt_at[seat], 0.5f)
                       : 0;
    Point at = {rect_centre(rect).x, stands ? rect_bottom(rect) - size * 0.46f : rect_centre(rect).y};
    at.x +=
        lively * size
        * (0.16f * toward * hump(progress(now - view->struck_at[seat], 0.3f)) + 0.05f * hurt * wave(now, 13));
    draw_figure(&scene->ui->draw, look.figure,
                (Stance){at, size / 100, -0.5f * toward * fallen,
                         lively * wave(now, duel->mover == seat ? 1.4f : 0.5f) * 0.025f + 0.15f * fallen,
                         seat, look.color,
                         fallen > 0 ? color_faded(0x807890ffu, 0.7f * fallen)
                                    : color_faded(TOMATO, 0.7f * hurt * lively),
                         now * lively});
}

static void draw_gauge(DrawList *list, Rect rect, const char *figure, float value, int most, Color color,
                       bool shows_most)
{
    Rect icon = cut_left(&rect, min_float(rect.height, rect.width * 0.4f), -4),
         filled = rect_inset(rect, 2, 3);
    draw_box(list, rect_inset(rect, 0, 1), 8, (Paint){.fill = INK});
    filled.width *= clamp_float(value / (float)most, 0, 1);
    draw_box(list, filled, 6, (Paint){color_lighter(color, 0.3f), color});
    draw_emblem(list, figure, rect_scaled(icon, 1.15f), 0);
    draw_text(list, text_format(shows_most ? "%ld / %d" : "%ld", lroundf(value), most).text,
              rect_inset(rect, 2, 0),
              (TextStyle){max_float(SMALLEST_TEXT_SIZE, rect.height * 0.72f), WHITE, .outline = INK});
}

/* Where its words would not fit, the cost is a bare number. */
static void draw_skill_label(Ui *ui, int skill, bool is_ready, Rect rect)
{
    const char *name = SKILL_LOOKS[skill].name[ui->language];
    Label words = text_format(SAY(ui->language, "%s (마나 %d)", "%s (%d mana)"), name, SKILL_COSTS[skill]);
    if (is_ready)
        words = text_format(SAY(ui->language, "%s (준비 끝!)", "%s (ready!)"), name);
    draw_box(&ui->draw, rect, 8, (Paint){is_ready ? SUN : SAND, .line = is_ready ? INK : 0, .line_width = 2});
    rect = rect_inset(rect, 4, 0);
    ui_describe(ui, text_format("text-%d", ui->widget_count).text, words.text, rect);
    if (text_width(span_of(words.text), FACE_ROUND, SMALLEST_TEXT_SIZE) > rect.width)
        words = text_format("%s %d", name, SKILL_COSTS[skill]);
    draw_text(&ui->draw, words.text, rect,
              (TextStyle){.size = clamp_float(rect.height * 0.72f, SMALLEST_TEXT_SIZE, 18)});
}

/* They are buttons for whoever may use them, and for the rest a label that lights up. */
static void draw_skills(DuelView *view, const Scene *scene, int seat, Rect rect, int columns)
{
    const Duel *duel = scene->state;
    const Fighter *fighter = &duel->fighters[seat];
    Ui *ui = scene->ui;
    for (int slot = 0; slot < fighter->skill_count; slot++) {
        int skill = fighter->skills[slot];
        const Look *look = &SKILL_LOOKS[skill];
        bool is_ready = duel_can_cast(duel, seat, slot),
             is_own = rect.height >= TOUCH_SIZE && duel_is_person(duel, seat);
        Rect place = rect_part(rect, min_int(columns, fighter->skill_count), SKILL_SLOTS / columns, slot, 4);
        Label id = text_format("skill-%d-%d", seat, slot),
              cost = text_format(SAY(ui->language, "마나 %d", "%d mana"), SKILL_COSTS[skill]);
        if (!is_own && fighter->skill_count == 1 && columns == 1) { /* there is room to say what it does */
            Rect rest = rect;
            draw_skill_label(ui, skill, is_ready, cut_top(&rest, 0.36f * rect.height, 4));
            draw_paragraph(&ui->draw, look->words[ui->language], rest, (TextStyle){14, .color = FADED_INK});
            continue;
        }
        if (!is_own) {
            draw_skill_label(ui, skill, is_ready, place);
            continue;
        }
        if (scene->legend && ui->device == DEVICE_KEYBOARD)
            cost = text_format("%s  [%s]", cost.text, scene->legend->keys[BUTTON_SKILL + slot]);
        if (ui_button(ui, id.text, place,
                      (Button){look->name[ui->language], .color = SUN, .note = cost.text, .text_size = 17,
                               .figure = place.width >= NARROWEST_PICTURED_SKILL ? look->figure : NULL,
                               .is_final = true,
                               .disabled = !is_ready || duel->mover != seat || !duel_takes_moves(scene)}))
            add_action(scene->actions, (Action){seat, DUEL_CAST, slot});
        if (strcmp(ui->hovered, id.text) == 0 || strcmp(ui->held, id.text) == 0)
            view->eyed_skill = skill;
    }
}

/* Across the foot of the portrait, for the side whose panel has no row for a name. */
static void draw_name_tag(DrawList *list, const char *name, Color color, Rect portrait)
{
    Rect tag = rect_inset(cut_bottom(&portrait, 18, 0), 3, 0);
    draw_box(list, tag, 9, (Paint){color_lighter(color, 0.5f), .line = INK, .line_width = 2});
    draw_text(list, name, rect_inset(tag, 4, 0), (TextStyle){.size = 14});
}

/* Health has a row of its own. Only the player of a campaign has a use for coins. */
static void draw_gauges(const DuelView *view, const Scene *scene, int seat, Rect upper, Rect lower)
{
    const Duel *duel = scene->state;
    const Fighter *fighter = &duel->fighters[seat];
    DrawList *list = &scene->ui->draw;
    bool has_coins = seat == 0 && duel->mode == DUEL_CAMPAIGN;
    int parts = has_coins ? 3 : 2;
    draw_gauge(list, rect_centred(upper, upper.width, 28), "heart", view->shown_health[seat],
               fighter->most_health, TOMATO, true);
    lower = rect_centred(lower, lower.width, min_float(24, lower.width / 6));
    draw_gauge(list, rect_part(lower, parts, 1, 0, 3), "shield", (float)fighter->shield, fighter->most_shield,
               SKY, false);
    draw_gauge(list, rect_part(lower, parts, 1, 1, 3), "gem", (float)fighter->mana, MOST_MANA, GRAPE, false);
    if (has_coins)
        draw_gauge(list, rect_part(lower, parts, 1, 2, 3), "coin", (float)fighter->coins, 1, 0xb08020ffu,
                   false);
}

static void draw_side(DuelView *view, const Scene *scene, DuelLayout layout, int seat)
{
    const Duel *duel = scene->state;
    const Fighter *fighter = &duel->fighters[seat];
    Ui *ui = scene->ui;
    Rect panel = layout.sides[seat], skills = {0};
    bool is_rival = seat && duel->mode == DUEL_CAMPAIGN;
    Label name = text_format(is_rival ? SAY(ui->language, "%s (봇 %d/%d)", "%s (bot %d/%d)") : "%s",
                             duel_side_look(duel, seat).name[ui->language], duel->fight + 1, RIVALS);
    if (layout.upright && !seat
        && scene->showing != SHOW_PREVIEW) /* two players share these buttons, turn about */
        draw_skills(view, scene, duel_is_person(duel, duel->mover) ? duel->mover : 0,
                    cut_bottom(&panel, TOUCH_SIZE, 4), SKILL_SLOTS);
    if (!layout.upright)
        draw_portrait(view, scene, seat, layout.portraits[seat], true);
    draw_panel(&ui->draw, panel, duel->mover == seat ? 0xfff0b8ffu : CREAM);
    ui_describe(
        ui, text_format("side-%d", seat).text,
        text_format(SAY(ui->language, "%s: 체력 %d, 방패 %d, 마나 %d", "%s: health %d, shield %d, mana %d"),
                    name.text, fighter->health, fighter->shield, fighter->mana)
            .text,
        panel);
    if (layout.upright) {
        draw_portrait(view, scene, seat, layout.portraits[seat], false);
        if (seat == 0 && duel->mode == DUEL_VERSUS)
            draw_name_tag(&ui->draw, name.text, duel_side_look(duel, seat).color, layout.portraits[seat]);
        (seat ? cut_right : cut_left)(&panel, layout.portraits[seat].width, -6);
    }
    Rect rest = rect_inset(panel, 9, layout.upright ? 6 : 9);
    if (!layout.upright)
        draw_skills(view, scene, seat, cut_bottom(&rest, rest.height > 200 ? 112 : 2 * TOUCH_SIZE + 4, 6), 1);
    int rows = layout.upright && !seat ? 2 : 3;
    Rect heading = rect_part(rest, 1, rows, 0, 3), lower = rect_part(rest, 1, rows, rows - 1, 3);
    if (layout.upright && seat)
        skills = cut_right(&heading, heading.width * (is_rival ? 0.48f : 0.72f), 4);
    if (skills.width > 0)
        draw_skills(view, scene, seat, skills, SKILL_SLOTS);
    if (rows == 3)
        draw_text(&ui->draw, name.text, heading,
                  (TextStyle){.size = clamp_float(heading.height * 0.85f, SMALLEST_TEXT_SIZE, 24)});
    draw_gauges(view, scene, seat, rect_part(rest, 1, rows, rows - 2, 3), lower);
}

/* Practice has the five stages in place of a rival, and a button for the next in place of skills. */
static void draw_lesson(const Scene *scene, DuelLayout layout)
{
    static const Phrase lessons[STAGES] = {
        {"이웃한 두 타일을 바꿔요. 맞는 것이 없으면 제자리로 돌아가요.",
         "Two neighbours change places. If nothing lines up, they spring back."},
        {"판 전체에서 셋 이상 늘어선 타일을 찾아요. 겹친 타일은 한 번만 세요.",
         "The whole board is searched for three or more in a line. Each tile counts once."},
        {"표시한 타일을 지워요. 빈칸이 남아요.", "The marked tiles are taken away, and leave gaps."},
        {"줄마다 아래부터, 타일이 빈칸으로 떨어져요.",
         "In each column, from the bottom up, tiles fall into the gaps."},
        {"새 타일이 들어와요. 또 맞으면 표시부터 되풀이해요.",
         "New tiles come in. If they line up, it all goes round again from Mark."}};
    const Duel *duel = scene->state;
    Ui *ui = scene->ui;
    int stage = duel->phase <= DUEL_REFILLING ? max_int(0, duel->phase - DUEL_SWAPPING) : 0;
    Rect list = layout.sides[layout.upright], words = layout.sides[!layout.upright];
    draw_panel(&ui->draw, list, CREAM);
    list = rect_inset(list, 8, 8);
    ui_text(ui,
            text_format(SAY(ui->language, "%d / %d번, 모두 %d개", "Swap %d of %d, %d matched"), duel->turns,
                        PRACTICE_SWAPS, duel->score)
                .text,
            cut_top(&list, layout.upright ? 24 : 34, 4), (TextStyle){.size = 18});
    for (int i = 0; i < STAGES; i++) {
        Rect place = rect_part(list, layout.upright ? STAGES : 1, layout.upright ? 1 : STAGES, i, 3);
        draw_box(&ui->draw, place, 8,
                 (Paint){i == stage ? SUN : SAND, .line = i == stage ? INK : 0, .line_width = 2.5f});
        draw_text(&ui->draw, duel_stage_name(i, ui->language), rect_inset(place, 3, 0),
                  (TextStyle){.size = 17});
    }
    Button next = {duel_awaits_step(duel) ? duel_stage_name(stage % (STAGES - 1) + 1, ui->language)
                                          : duel_stage_name(0, ui->language),
                   ICON_NEXT, SUN, .disabled = !duel_awaits_step(duel)};
    if (ui_button(ui, "next", cut_bottom(&words, TOUCH_SIZE + 2, 6), next))
        add_action(scene->actions, (Action){.kind = DUEL_GO_ON});
    draw_panel(&ui->draw, words, CREAM);
    ui_paragraph(ui, lessons[stage][ui->language], rect_inset(words, 10, 6), (TextStyle){.size = 19});
}

/* On a narrow screen long news needs more lines than it was given, and reaches up over what is above. */
static void draw_line_of_news(const DuelView *view, const Scene *scene, Rect rect)
{
    const float margin_x = 8, margin_y = 2;
    const TextStyle smallest = {.size = SMALLEST_TEXT_SIZE};
    Ui *ui = scene->ui;
    Label outlook = duel_outlook(view, scene), threat = duel_threat(view, scene);
    Rect inside = rect_inset(rect, margin_x, margin_y);
    float threat_height = paragraph_height(threat.text, inside.width, smallest);
    float needed = paragraph_height(outlook.text, inside.width, smallest) + threat_height;
    if (needed > inside.height)
        inside = (Rect){inside.x, rect_bottom(inside) - needed, inside.width, needed};
    draw_box(&ui->draw, rect_inset(inside, -margin_x, -margin_y), 12,
             (Paint){.fill = color_faded(NIGHT, 0.88f)});
    ui_describe(ui, "news",
                view->aimed == NO_TILE ? view->news.text
                                       : text_format("%s. %s", outlook.text, threat.text).text,
                rect);
    if (threat.text[0]) {
        float spare = inside.height - needed;
        draw_paragraph(&ui->draw, threat.text, cut_bottom(&inside, threat_height + spare / 3, 0),
                       (TextStyle){15, .color = 0xffb8a8ffu});
    }
    draw_paragraph(&ui->draw, outlook.text, inside, (TextStyle){22, .color = WHITE});
}

static void draw_flights(const DuelView *view, DrawList *list, DuelLayout layout, float now)
{
    for (const Flight *flight = view->flights; flight < view->flights + MOST_FLIGHTS; flight++) {
        float done = (now - flight->born) / FLIGHT_SECONDS, tile = layout.board.width / DUEL_SIDE;
        Point from = rect_centre(duel_cell_rect(layout.board, flight->cell)),
              to = rect_centre(layout.portraits[flight->seat]);
        if (done >= 0 && done < 1)
            draw_figure(
                list, TILE_LOOKS[flight->kind].figure,
                (Stance){{mix(from.x, to.x, done * done), mix(from.y, to.y, done * done) - tile * hump(done)},
                         tile / 130 * (1 + 0.4f * hump(done)),
                         done * 5});
    }
}

static void draw_game(DuelView *view, const Scene *scene, Rect screen)
{
    const Duel *duel = scene->state;
    DrawList *list = &scene->ui->draw;
    DuelLayout layout = duel_layout(scene);
    float now = duel_now(view, scene);
    draw_arena(list, screen,
               duel->mode == DUEL_CAMPAIGN ? RIVAL_LOOKS[duel->fight].color
               : duel->mode == DUEL_VERSUS ? ORANGE
                                           : MINT,
               scene->ui->calm ? 0 : now);
    if (scene->speaker && duel->phase < DUEL_DECIDED) {
        scene->speaker->tune =
            duel->phase == DUEL_CAMP || duel->mode == DUEL_PRACTICE ? "duel-camp" : "duel-tune";
        scene->speaker->tempo =
            duel_fury(duel) || duel->fighters[0].health * 4 < duel->fighters[0].most_health ? 1.15f : 1;
    }
    if (duel->phase == DUEL_CAMP) {
        duel_draw_camp(scene);
        return;
    }
    view->eyed_skill = -1;
    for (int seat = 0; seat < 2 && duel->mode != DUEL_PRACTICE; seat++)
        draw_side(view, scene, layout, seat);
    if (duel->mode == DUEL_PRACTICE) {
        if (!layout.upright)
            draw_portrait(view, scene, 0, layout.portraits[0], true);
        draw_lesson(scene, layout);
    }
    duel_draw_board(view, scene, layout.board);
    draw_line_of_news(view, scene, layout.line);
    draw_flights(view, list, layout, now);
    if (duel->phase == DUEL_CASTING && !scene->paused) {
        float done = progress((float)duel->age + scene->blend, (float)PHASE_TICKS[DUEL_CASTING]),
              size = ease_pop(progress(done, 0.25f)) * progress(0.75f - done, 0.15f);
        draw_star(list, rect_centre(layout.board), 96 * size, 12, 0.72f,
                  (Paint){WHITE, SKILL_LOOKS[duel->cast].color, INK, 3, scene->ui->calm ? 0 : done});
        draw_emblem(list, SKILL_LOOKS[duel->cast].figure,
                    rect_around(rect_centre(layout.board), 110 * size, 110 * size), SUN);
    }
    Lens lens = draw_as_scenery(list);
    particles_draw(&view->particles, list, now);
    draw_restore(list, lens);
}

void duel_draw(void *view, const Scene *scene, Rect screen)
{
    Ui *ui = scene->ui;
    int first_widget = ui->widget_count;
    draw_game(view, scene, screen);
    if (scene->showing == SHOW_PLAYING)
        return;
    for (int i = first_widget; i < ui->widget_count; i++) /* in a replay a button is only a picture of one */
        ui->widgets[i].role = ROLE_TEXT;
}
