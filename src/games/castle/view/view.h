/* view.h: what the parts of Castle's view share.
 *   orders.c   carrying out a sentence, typed or tapped     view.c     answering events, and the layout
 *   picture.c  the room       map.c  the map      page.c  the story     buttons.c  a button for each command
 *   outcome.c  how it ended   posters.c  the pictures on the cards of modes
 *   cells.c    all of it in a terminal */
#pragma once

#include "games/castle/view/names.h"
#include "games/castle/view/story.h"
#include "games/castle/view/words.h"
#include "games/outcome.h"
#include "games/view.h"
#include "media/particles.h"

/* What the game has just asked, and the next line may answer. */
typedef enum {
    ASKS_NOTHING,
    ASKS_FOOD_TO_BUY,
    ASKS_FOOD_TO_EAT,
    ASKS_WAY_TO_RUN,
    ASKS_WEAPON,
    ASKS_TO_QUIT
} Question;

enum { STAGE_WIDTH = 400, STAGE_HEIGHT = 200 }; /* a room's picture, about its middle */

enum { MAP_WIDTH = 348, MAP_HEIGHT = 152 }; /* the least at which its rooms can be read and pressed */

/* Times are seconds on the view's own clock, which counts ticks. */
typedef struct {
    int ticks;
    Story story;
    bool awaits_events; /* the answer that has begun is not over */
    Question question;
    bool shows_map; /* in place of the room, where there is no space for both */
    Scroll scroll;
    size_t shown_size; /* with shown_height: what the scroll was last set for */
    float shown_height;

    float arrived_at, fought_at, hurt_at, lit_at;
    int arrived_by, fought, weapon;
    bool came_by_lift;
    float shown[3]; /* strength, wealth and food, which chase the true ones */
    Particles particles;
} CastleView;

extern const View CASTLE_VIEW;

void castle_hear(void *view, const Scene *scene, Span line);
void castle_obey(CastleView *view, const Scene *scene, Sentence sentence);
void castle_walk_to(CastleView *view, const Scene *scene, int room);

float castle_now(const CastleView *view, const Scene *scene);
void castle_draw_picture(const CastleView *view, const Scene *scene, Rect rect);
void castle_draw_map(CastleView *view, const Scene *scene, Rect rect);
void castle_draw_page(CastleView *view, const Scene *scene, Rect rect);
void castle_draw_state(const CastleView *view, const Scene *scene, Rect rect);
void castle_draw_buttons(CastleView *view, const Scene *scene, Rect rect);
void castle_draw_marquee(Ui *ui, Rect rect);
void castle_draw_ending(void *view, const Scene *scene, Rect rect);
void castle_draw_mode_picture(Ui *ui, Rect rect, int mode);
void castle_draw_rules(Ui *ui, Rect *page, int mode);
void castle_draw_cells(void *view, const Scene *scene, Canvas *canvas, bool is_small);

void castle_tell_outcome(const void *state, const Setup *setup, Language language, Outcome *outcome);
Label castle_tell_standing(int mode, Standing standing, Language language);
