/* Where everything goes, and the panels round the board: time, score, quotas and binoculars. */
#include "games/zoo/view/view.h"

#include "media/motion.h"

static const float NARROWEST_TAG = 34, WIDEST_TAG = 68;

/* On a phone held upright everything stacks above the board, which is as wide as the screen. */
static ZooLayout upright_layout(Rect area, bool has_quotas)
{
    ZooLayout layout = {.upright = true};
    bool squeezed = area.height < 564; /* the binoculars then move up beside the score */
    float quotas = has_quotas ? (squeezed ? 54.0f : 66) : 0;
    float panels = quotas + (squeezed ? 60.0f : 114),
          side = min_float(area.width, area.height - panels - (squeezed ? 12.0f : 24));
    float gap = clamp_float((area.height - side - panels) / 6, 4, 14);
    Rect rest = rect_centred(area, side, side + panels + (squeezed ? 3.0f : 4) * gap);
    layout.score = rect_inset(cut_top(&rest, TOUCH_SIZE, gap), 6, 0);
    layout.quotas = rect_inset(cut_top(&rest, quotas, has_quotas ? gap : 0), 6, 0);
    layout.bar = rect_inset(cut_top(&rest, squeezed ? 16 : 22, gap), 6, 0);
    layout.frame = cut_top(&rest, side, gap);
    layout.binoculars = squeezed ? cut_right(&layout.score, 80, 6) : rect_centred(rest, 200, 48);
    layout.board = rect_inset(layout.frame, side > 380 ? 10 : 4, side > 380 ? 10 : 4);
    return layout;
}

/* Two people on one phone need all of it for their boards. */
static ZooLayout bare_layout(Rect area)
{
    const float bar_width = 22, gap = 6, tag_height = 28;
    ZooLayout layout = {0};
    area = rect_inset(area, 3, 2);
    float tag_width = clamp_float(area.width - area.height - bar_width - 2 * gap, NARROWEST_TAG, WIDEST_TAG);
    float side_with_tag_above = min_float(area.height - tag_height - gap, area.width - bar_width - gap);
    float side_with_tag_beside = min_float(area.height, area.width - bar_width - tag_width - 2 * gap);
    float side = max_float(side_with_tag_above, side_with_tag_beside);
    Rect rest;
    if (side_with_tag_beside > side_with_tag_above) {
        rest = rect_centred(area, side + bar_width + tag_width + 2 * gap, side);
        layout.tag = rect_centred(cut_right(&rest, tag_width, gap), tag_width, 2 * tag_height);
    } else {
        rest = rect_centred(area, side + bar_width + gap, side + tag_height + gap);
        layout.tag = rect_centred(cut_top(&rest, tag_height, gap), 3 * WIDEST_TAG, tag_height);
    }
    layout.bar = rect_inset(cut_left(&rest, bar_width, gap), 0, 4);
    layout.frame = rest;
    layout.board = rect_inset(rest, 4, 4);
    return layout;
}

ZooLayout zoo_layout(const Scene *scene)
{
    Rect area = scene->area;
    if (scene->is_split && area.height < ZOO_HEIGHT_FOR_TWO)
        return bare_layout(area);
    /* In versus the quotas' panel is a glimpse of the rival, which is no use beside the real thing. */
    if (area.height > area.width || scene->is_split)
        return upright_layout(area, !scene->is_split);
    ZooLayout layout = {0};
    bool roomy = area.height > 420;
    float gap = roomy ? 12 : 6, bar_width = roomy ? 32 : 22, column_width = roomy ? 164 : 150;
    float beside = bar_width + column_width + 2 * gap, margin = roomy ? 24 : 0;
    float side = min_float(area.height - margin, area.width - beside - margin - 8);
    Rect rest = rect_centred(area, side + beside, side);
    layout.bar = rect_inset(cut_left(&rest, bar_width, gap), 0, 4);
    layout.frame = cut_left(&rest, side, gap);
    layout.board = rect_inset(layout.frame, roomy ? 12 : 4, roomy ? 12 : 4);
    rest = rect_inset(rest, 0, roomy ? 0 : 5);
    layout.score = cut_top(&rest, max_float(side * 0.22f, 80), gap);
    layout.binoculars = cut_bottom(&rest, roomy ? 58 : 46, gap + 2);
    layout.quotas = rest;
    return layout;
}

static void draw_bar(const ZooView *view, const Scene *scene, ZooLayout layout, float now)
{
    const Zoo *zoo = scene->state;
    DrawList *list = &scene->ui->draw;
    float share = view->shown_bar, radius = min_float(layout.bar.width, layout.bar.height) / 2;
    Color color =
        share > 0.5f ? color_mix(SUN, LEAF, (share - 0.5f) * 6) : color_mix(TOMATO, SUN, (share - 0.25f) * 6);
    if (!scene->ui->calm) {
        float alarm = zoo_is_short_of_time(zoo) ? 0.2f + 0.2f * wave(now, 2) : 0;
        color = color_lighter(color, max_float(alarm, 0.6f * (1 - progress(now - view->refilled_at, 0.35f))));
    }
    draw_box(list, rect_moved(layout.bar, 0, 4), radius, (Paint){.fill = color_faded(INK, 0.28f)});
    draw_box(list, layout.bar, radius, (Paint){.fill = 0x5d4468ffu, .line = INK, .line_width = 3});
    Rect tube = rect_inset(layout.bar, 4, 4), rest = tube;
    Rect liquid =
        layout.upright ? cut_left(&rest, tube.width * share, 0) : cut_bottom(&rest, tube.height * share, 0);
    Lens lens = draw_clip(list, liquid);
    draw_box(list, tube, radius - 4, (Paint){.fill = color_lighter(color, 0.2f), .low = color});
    Rect shine = layout.upright ? (Rect){tube.x + 7, tube.y + 2.5f, tube.width - 14, 3}
                                : (Rect){tube.x + 4, tube.y + 9, 4, tube.height - 18};
    draw_box(list, shine, 2, (Paint){.fill = color_faded(WHITE, 0.55f)});
    draw_restore(list, lens);

    Point clock = {layout.bar.x + radius,
                   layout.upright ? layout.bar.y + radius : rect_bottom(layout.bar) - radius};
    float angle = 2 * PI * (1 - share), hand = radius * 0.6f;
    draw_circle(list, clock, radius + 3, (Paint){.fill = WHITE, .line = INK, .line_width = 3});
    draw_line(list, clock, (Point){clock.x, clock.y - hand * 0.8f}, 2.5f, (Paint){.fill = INK});
    draw_line(list, clock, (Point){clock.x + hand * sinf(angle), clock.y - hand * cosf(angle)}, 2.5f,
              (Paint){.fill = TOMATO});
}

static void draw_tag(const Scene *scene, Rect rect)
{
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    draw_box(&ui->draw, rect, 12,
             (Paint){.fill = ZOO_SEAT_COLORS[zoo->seat], .line = INK, .line_width = 2.5f});
    Rect inside = rect_inset(rect, 6, 4);
    if (rect.width < WIDEST_TAG) { /* the board's size matters more than the score */
        ui_text(ui, text_format("%dP", zoo->seat + 1).text, inside, (TextStyle){19, .color = WHITE});
        return;
    }
    bool is_stacked = rect.height > rect.width / 2;
    Rect name = is_stacked ? cut_top(&inside, inside.height / 2, 0) : cut_left(&inside, inside.width / 2, 0);
    ui_text(ui, zoo_heading(zoo, ui->language).text, name, (TextStyle){19, .color = WHITE});
    ui_text(ui, text_number(zoo->score).text, inside, (TextStyle){17, .color = CREAM});
}

static void draw_score(const ZooView *view, const Scene *scene, ZooLayout layout)
{
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    int64_t score = view->shown_score >= (float)zoo->score ? zoo->score : (int64_t)view->shown_score;
    int64_t best = scene->best_score > score ? scene->best_score : score;
    Rect rest = rect_inset(layout.score, 8, layout.upright ? 7 : 8);
    Rect level =
        layout.upright ? cut_left(&rest, rest.width * 0.26f, 8) : cut_top(&rest, rest.height * 0.3f, 2);
    Rect record =
        layout.upright ? cut_right(&rest, rest.width * 0.42f, 8) : cut_bottom(&rest, rest.height * 0.3f, 0);
    draw_panel(&ui->draw, layout.score, CREAM);
    draw_box(&ui->draw, level, 11, (Paint){.fill = ZOO_SEAT_COLORS[zoo->seat]});
    ui_text(ui, zoo_heading(zoo, ui->language).text, rect_inset(level, 5, 0),
            (TextStyle){level.height * 0.68f, .color = WHITE});
    draw_text(&ui->draw, text_number(score).text, rest,
              (TextStyle){.size = min_float(36, rest.height * 0.9f)});
    ui_describe(ui, "score",
                text_format(SAY(ui->language, "%s점", "Score %s"), text_number(zoo->score).text).text, rest);
    Label time = zoo->mode == ZOO_VERSUS ? text_format(SAY(ui->language, "%d단계", "Level %d"), zoo->level)
                                         : zoo_time_left(zoo);
    if (time.text[0]) {
        ui_text(ui, time.text, record, (TextStyle){19, .color = 0xc22f35ffu});
        return;
    }
    const char *caption = scene->showing == SHOW_WATCHING ? SAY(ui->language, "리플레이", "Replay")
                                                          : SAY(ui->language, "최고", "Best");
    ui_text(ui,
            text_format("%s %s", caption, scene->showing == SHOW_WATCHING ? "" : text_number(best).text).text,
            record, (TextStyle){14, .color = FADED_INK});
}

static void draw_quota(const ZooView *view, const Scene *scene, int face, Rect place, float now)
{
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    int left = zoo->quotas[face];
    float bump = ui->calm ? 0 : hump(progress(now - view->quota_changed_at[face], 0.3f));
    ui_describe(ui, text_format("quota-%d", face).text,
                text_format(SAY(ui->language, "%s %d마리 남음", "%s: %d to go"),
                            CHARACTERS[face].name[ui->language], left)
                    .text,
                place);
    draw_box(&ui->draw, place, 10, (Paint){.fill = left == 0 ? 0xc9f0b0ffu : left == 1 ? 0xffd9d0ffu : SAND});
    Lens lens = draw_zoom(&ui->draw, rect_centre(place), 1 + 0.25f * bump);
    bool stacked = place.height > place.width * 0.85f;
    Rect rest = rect_inset(place, 3, 2);
    float size =
        stacked ? min_float(rest.width, rest.height * 0.62f) : min_float(rest.height, rest.width * 0.56f);
    Rect portrait = rect_centred(stacked ? cut_top(&rest, size, 0) : cut_left(&rest, size, 0), size, size);
    zoo_draw_face(&ui->draw, face,
                  left == 0   ? MOOD_BLINK
                  : left == 1 ? MOOD_WORRIED
                              : MOOD_CALM,
                  portrait, 0, 0);
    float number_size = min_float(24, rest.height * 1.05f);
    if (left == 0)
        draw_icon(&ui->draw, ICON_CHECK, rect_centre(rest), number_size * 0.9f, 0x23862fffu);
    else
        draw_text(&ui->draw, text_format("%d", left).text, rest,
                  (TextStyle){number_size, .color = left == 1 ? 0xe01414ffu : INK});
    draw_restore(&ui->draw, lens);
}

static void draw_quotas(const ZooView *view, const Scene *scene, ZooLayout layout, float now)
{
    Rect inside = rect_inset(layout.quotas, 7, layout.upright ? 5 : 7);
    ZooMode mode = ((const Zoo *)scene->state)->mode;
    draw_panel(&scene->ui->draw, layout.quotas, CREAM);
    if (mode == ZOO_QUEST || mode == ZOO_VERSUS) {
        (mode == ZOO_QUEST ? zoo_draw_task : zoo_draw_rival)(scene, inside, layout.upright);
        return;
    }
    for (int face = 0; face < FACES; face++) {
        Rect place =
            layout.upright ? rect_part(inside, FACES, 1, face, 3) : rect_part(inside, 2, 4, face + 1, 4);
        draw_quota(view, scene, face, place, now);
    }
    if (!layout.upright)
        draw_paragraph(&scene->ui->draw, SAY(scene->ui->language, "잡을\n얼굴", "Still\nto catch"),
                       rect_inset(rect_part(inside, 2, 4, 0, 4), 4, 2), (TextStyle){17, .color = FADED_INK});
}

void zoo_draw_binoculars(DrawList *list, Point centre, float size, bool faded)
{
    float unit = size / 32;
    Color body = faded ? FADED_INK : INK;
    draw_box(list, rect_around((Point){centre.x, centre.y - 2 * unit}, 14 * unit, 7 * unit), 0,
             (Paint){.fill = body});
    for (int side = -1; side <= 1; side += 2) {
        Point glass = {centre.x + 8.5f * unit * (float)side, centre.y + 4 * unit};
        draw_box(list,
                 rect_around((Point){centre.x + 7 * unit * (float)side, centre.y - 5 * unit}, 10 * unit,
                             15 * unit),
                 3 * unit, (Paint){.fill = body});
        draw_circle(
            list, glass, 8.5f * unit,
            (Paint){.fill = WHITE, .low = faded ? SAND : SKY, .line = body, .line_width = 2.8f * unit});
    }
}

static void draw_binoculars_button(const ZooView *view, const Scene *scene, Rect rect, float now)
{
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    const char *name = SAY(ui->language, "쌍안경", "Binoculars");
    Label label = text_format("%s %d", name, zoo->binoculars);
    Button button = {label.text, .color = 0x9bdcffffu, .disabled = zoo->binoculars == 0};
    float swell = 1 + 0.4f * hump(progress(now - view->earned_at, 0.5f));
    int widgets_before = ui->widget_count;
    Rect face;
    if (ui_blank_button(ui, "binoculars", rect, button, &face))
        add_action(scene->actions, (Action){.kind = ZOO_BINOCULARS});
    if (scene->showing != SHOW_PLAYING)
        ui->widget_count = widgets_before; /* in a replay it is only a picture of a button */
    face = rect_inset(face, 8, 0);
    zoo_draw_binoculars(&ui->draw, rect_centre(cut_left(&face, 32, 5)), 29 * swell, button.disabled);
    Color color = button.disabled ? FADED_INK : INK;
    draw_text(&ui->draw, text_format("%d", zoo->binoculars).text, cut_right(&face, 18, 3),
              (TextStyle){26, .color = color});
    if (face.width >= text_width(span_of(name), FACE_ROUND, SMALLEST_TEXT_SIZE))
        draw_text(&ui->draw, name, face, (TextStyle){19, .color = color});
}

void zoo_draw_panels(const ZooView *view, const Scene *scene, ZooLayout layout)
{
    float now = zoo_now(view, scene);
    if (layout.score.height > 0)
        draw_score(view, scene, layout);
    if (layout.tag.height > 0)
        draw_tag(scene, layout.tag);
    if (layout.quotas.height > 0)
        draw_quotas(view, scene, layout, now);
    draw_bar(view, scene, layout, now);
    if (((const Zoo *)scene->state)->rival != SECOND_PLAYER)
        draw_binoculars_button(view, scene, layout.binoculars, now);
}
