/* What a fighter carries into a fight: a badge for the trait, for each relic, and for each kind of upgrade.
 */
#include "games/duel/view/looks.h"

#include "media/figures.h"
#include "media/motion.h"

enum { SMALLEST_RIVAL_BADGE = 30 };

Label duel_badge_id(Badge badge)
{
    return text_format("about-%s-%d-%d", badge.is_upgrade ? "upgrade" : "relic", badge.seat, badge.which);
}

/* ---- Where they go ---- */

/* In as many rows as makes them largest, each row in the middle of the belt. */
static void hang_on_belt(Badge *badges, int count, Rect belt)
{
    int columns = 1;
    float size = 0;
    for (int tried = count; tried >= 1; tried--) {
        int rows = (count + tried - 1) / tried;
        float fits = min_float(TOUCH_SIZE, min_float(belt.width / (float)tried, belt.height / (float)rows));
        if (fits > size) {
            size = fits;
            columns = (count + rows - 1) / rows; /* so that the rows are even */
        }
    }
    int rows = (count + columns - 1) / columns;
    Rect block = rect_centred(belt, belt.width, size * (float)rows);
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        int in_row = min_int(columns, count - row * columns);
        Rect line = rect_centred(rect_part(block, 1, rows, row, 0), size * (float)in_row, size);
        badges[i].rect = rect_part(line, in_row, 1, i % columns, 0);
    }
}

/* A rival has one at most, pinned to its portrait. Two belts share the player's. */
static int place_badges(const Duel *duel, DuelLayout layout, int seat, Badge badges[MOST_BADGES])
{
    int count = duel_list_badges(duel, seat, badges);
    if (seat == 1) {
        Rect portrait = layout.portraits[1];
        float size = clamp_float(portrait.width * 0.3f, SMALLEST_RIVAL_BADGE, TOUCH_SIZE);
        Rect foot = cut_bottom(&portrait, size, 0);
        hang_on_belt(badges, count, cut_right(&foot, size, 0));
        return count;
    }
    int on_first = layout.belts[1].width > 0 ? (count + 1) / 2 : count;
    hang_on_belt(badges, on_first, layout.belts[0]);
    hang_on_belt(badges + on_first, count - on_first, layout.belts[1]);
    return count;
}

/* ---- How they look ---- */

/* The upgrades bought, or the glove's swaps that are left; else -1. */
static int number_on(const Duel *duel, Badge badge)
{
    if (badge.is_upgrade)
        return duel->upgrades[badge.which];
    if (badge.which == RELIC_GLOVE)
        return duel->board.free_swaps[badge.seat];
    return -1;
}

Label duel_badge_name(const Duel *duel, Badge badge, Language language)
{
    const Look *look = badge.is_upgrade ? &UPGRADE_LOOKS[badge.which] : &RELIC_LOOKS[badge.which];
    int number = number_on(duel, badge);
    if (number < 0)
        return text_format("%s", look->name[language]);
    return text_format("%s x%d", look->name[language], number);
}

/* A trait is a golden disc, a relic a pale one, and an upgrade a green square. */
static void draw_badge(DrawList *list, const Duel *duel, Badge badge, Rect rect)
{
    const Look *look = badge.is_upgrade ? &UPGRADE_LOOKS[badge.which] : &RELIC_LOOKS[badge.which];
    Paint paint = {.fill = WHITE, .low = SAND, .line = INK, .line_width = 2};
    float corner_radius = rect.width / 2;
    if (badge.is_upgrade) {
        paint.low = color_lighter(LEAF, 0.5f);
        corner_radius = rect.width / 4;
    } else if (badge.which >= RELICS) {
        paint.low = SUN;
    }
    draw_box(list, rect, corner_radius, paint);
    draw_emblem(list, look->figure, rect_scaled(rect, 0.76f), look->color);
    int number = number_on(duel, badge);
    if (number >= 0) {
        Point corner = {rect_right(rect) - 5, rect_bottom(rect) - 6};
        draw_text(list, text_format("%d", number).text, rect_around(corner, 16, 16),
                  (TextStyle){.size = 14, .color = WHITE, .outline = INK});
    }
}

/* One that the swap in hand would set off shines. One that acts shines and jumps. */
static void draw_lively_badge(const DuelView *view, const Scene *scene, Badge badge, Relics foreseen)
{
    Ui *ui = scene->ui;
    float now = duel_now(view, scene);
    Rect rect = rect_scaled(badge.rect, 0.92f);
    bool acts = !badge.is_upgrade && duel_relic_is_acting(view, badge.seat, (Relic)badge.which);
    bool would_act = !badge.is_upgrade && includes_relic(foreseen, (Relic)badge.which);
    if (acts && !ui->calm)
        rect = rect_scaled(rect,
                           1 + 0.45f * hump(progress(now - view->acted_at[badge.seat][badge.which], 0.5f)));
    if (acts || would_act)
        draw_star(
            &ui->draw, rect_centre(rect), rect.width * 0.74f, 10, 0.72f,
            (Paint){.fill = WHITE, .low = SUN, .line = INK, .line_width = 1.5f, .angle = ui->calm ? 0 : now});
    draw_badge(&ui->draw, scene->state, badge, rect);
}

void duel_draw_badges(DuelView *view, const Scene *scene, DuelLayout layout, int seat)
{
    const Duel *duel = scene->state;
    Badge badges[MOST_BADGES];
    int count = place_badges(duel, layout, seat, badges);
    Relics foreseen = seat == duel->mover ? duel_foresee(view, scene).relics : 0;
    for (int i = 0; i < count; i++) {
        draw_lively_badge(view, scene, badges[i], foreseen);
        duel_offer_tip(view, scene, duel_badge_id(badges[i]).text, badges[i].rect,
                       duel_badge_tip(scene, badges[i]));
    }
}
