/* The first release had base/assets.h here, and a game that was written for it may still include this. */
#pragma once

#include "base/assets.h"
