/* The picture on the end card. */
#include "games/dash/view/overlay.h"

#include "media/figures.h"

/* Dash cannot be lost, so there is always something to hold up. */
void dash_draw_finale(void *view, const Scene *scene, Rect rect)
{
    (void)view;
    const Dash *dash = scene->state;
    DrawList *list = &scene->ui->draw;
    int medal = dash_medal_in_reach(dash);
    float size = min_float(rect.width * 0.8f, rect.height);
    Point middle = rect_centre(rect);
    Point foot = {middle.x - size * 0.14f, middle.y + size * 0.46f};
    Point prize = {middle.x + size * 0.38f, middle.y};
    draw_star(list, middle, size / 2, 12, 0.75f, (Paint){.fill = 0xffe9a0ffu}); /* a sunburst */
    draw_figure(list, "podong-cheer", (Stance){.at = foot, .scale = size / 115});
    const char *bone = dash->race.has_secret ? "golden-bone" : "bone";
    if (medal != NO_MEDAL)
        draw_figure(list, "medal", (Stance){.at = prize, .scale = size / 200, .tint = MEDAL_COLORS[medal]});
    else
        draw_figure(list, bone, (Stance){.at = prize, .scale = size / 110});
}
