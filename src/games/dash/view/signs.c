#include "games/dash/view/signs.h"

void dash_draw_signs(const DashView *view, const Scene *scene, Rect seen)
{
    (void)view, (void)scene, (void)seen;
}
