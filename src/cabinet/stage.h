/* stage.h: a run together with its view. Play, replays and the menu's previews each have one. */
#pragma once

#include "cabinet/data/run.h"

typedef struct {
    Run run;
    void *view;
    Showing showing;
    Actions actions; /* waiting for the next tick */
    Rect area;       /* where it was last drawn */
} Stage;

/* Gives the stage a fresh view of its run: after a start, a load or a seek. */
void stage_show(Stage *stage, Ui *ui, Showing showing);
Scene stage_scene(Stage *stage, Ui *ui);
/* Lets the view answer the tick that has just been played. */
void stage_react(Stage *stage, Ui *ui, bool silent);
void stage_free(Stage *stage);
