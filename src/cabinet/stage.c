#include "cabinet/stage.h"

#include "base/memory.h"

#include <stdlib.h>

void stage_show(Stage *stage, Ui *ui, Showing showing)
{
    const View *view = stage->run.game->view;
    free(stage->view);
    stage->view = allocate(1, view->size);
    stage->showing = showing;
    stage->actions.count = 0;
    Scene scene = stage_scene(stage, ui);
    view->start(stage->view, &scene);
}

Scene stage_scene(Stage *stage, Ui *ui)
{
    return (Scene){.state = stage->run.state,
                   .setup = &stage->run.setup,
                   .ui = ui,
                   .speaker = stage->showing == SHOW_PREVIEW ? NULL : &ui->speaker,
                   .actions = &stage->actions,
                   .showing = stage->showing,
                   .area = stage->area};
}

void stage_react(Stage *stage, Ui *ui, bool silent)
{
    Scene scene = stage_scene(stage, ui);
    if (silent)
        scene.speaker = NULL;
    stage->actions.count = 0;
    stage->run.game->view->react(stage->view, &scene, &stage->run.events);
    stage->run.events.count = 0;
}

void stage_free(Stage *stage)
{
    run_free(&stage->run);
    free(stage->view);
    stage->view = NULL;
}
