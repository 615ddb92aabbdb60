#pragma once

#include "cabinet/screen.h"
