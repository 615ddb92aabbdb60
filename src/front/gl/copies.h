/* copies.h: sends a planned diorama's props and blocks to the graphics card, and draws them. */
#pragma once

#include "front/gl/program.h"
#include "media/planner.h"

enum { MESH_TEXTURE_UNIT = 4 };

typedef struct {
    GLuint array, corners, copies; /* a vertex array, its indices, and its instances */
} Instanced;

typedef struct {
    Instanced strips, blocks;
    GLuint mesh_texture;
    size_t mesh_rows, texels_sent;
} Copies;

void copies_create(Copies *copies);
void copies_destroy(Copies *copies);
void copies_send(Copies *copies, const Planner *planner, const struct DioramaBlock *blocks,
                 size_t first_block);
/* With the program that is in use. Both return how many calls they took. */
int copies_draw_props(const Copies *copies, const Planner *planner, Pass pass);
int copies_draw_blocks(const Copies *copies, const Planner *planner, Pass pass);
