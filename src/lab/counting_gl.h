/* counting_gl.h: an OpenGL that draws nothing, and counts. A program that has counting_gl.c among its own
 * files runs the real renderer on it, with no graphics card, natively or under Node. */
#pragma once

typedef struct {
    long triangles, calls;
} Drawn;

/* What has been drawn since the last time that this was asked. */
Drawn take_drawn(void);
