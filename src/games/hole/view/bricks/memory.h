/* memory.h: what the view of bricks keeps from frame to frame. It is a part of HoleView. */
#pragma once

typedef struct {
    float began_at;
} BricksView;
