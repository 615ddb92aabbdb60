/* signs.h: the signposts that teach each move where it is first needed, and the tips that recall one. */
#pragma once

#include "games/dash/view/view.h"

enum { BUBBLE_HEIGHT = 48, BUBBLE_MARGIN = 6, BUBBLE_PADDING = 10 }; /* the screen's pixels */

/* signposting.c */
void dash_put_up_signs(Signposts *signs, const Dash *dash);

/* signs.c. It puts them up when the stage changes, and opens the one that the hero is near. */
void dash_tend_signs(Signposts *signs, const Dash *dash);
/* Words make no sense once both their sign and its thing have left the picture. */
void dash_shut_unseen_sign(Signposts *signs, Rect seen);
void dash_draw_signs(const DashView *view, const Scene *scene, Rect seen);
/* A tip, or else the open sign's words, in the top of `window`. */
void dash_draw_bubble(const DashView *view, const Scene *scene, Rect window);
/* With the keys or the pad in hand named in place of the arrows and the word Jump. */
Label dash_naming_buttons(const char *words, const Scene *scene);
