/* stage_link.h: a player's own stage and a run that clears it, as the fragment of a link
 * (docs/dash-links.md). The link claims no time: whoever opens it plays the run, and sees. */
#pragma once

#include "base/fragment.h"
#include "runs/replay.h"

#define STAGE_LINK_SIGN "#stage"

enum {
    STAGE_LINK_SIZE_LIMIT = 400000, /* characters. Past LINK_SIZE_LIMIT it has to go as a file */
    LONGEST_LINKED_MINUTES = 30,    /* of the run, so that checking it is quick */
};

/* Sets `fragment` to what follows the #. `proof` may have been played on another text that plays alike. */
bool stage_link_write(Span stage, const Replay *proof, Buffer *fragment, Problem *problem);
/* `text` has a link in it somewhere. It fails unless the run clears the stage, which is then the map in the
 * proof's setup. Free the proof either way. */
bool stage_link_read(Span text, Replay *proof, Problem *problem);
