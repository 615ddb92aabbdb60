#include "games/dash/maker/maker.h"

const StageMaker DASH_MAKER = {.suffix = ".stage"};
