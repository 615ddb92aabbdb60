#include "front/gl/copies.h"

#include "media/block.h"

enum { SLOT_CORNERS = 4, SLOT_INDICES = 6, FEWEST_MESH_ROWS = 32 };

/* Two triangles for each face that is seen, and then four that fill the outline. See block.vert. */
static const uint16_t BLOCK_CORNERS[BLOCK_TRIANGLES + BLOCK_SHADOW_TRIANGLES][3] = {
    {0, 1, 2},   {2, 1, 3}, {4, 5, 6}, {6, 5, 7}, {8, 9, 10},
    {10, 9, 11}, {0, 2, 4}, {0, 4, 8}, {4, 6, 8}, {8, 1, 0},
};

/* No attribute belongs to a vertex: the shaders work those out from its index. It is left bound. */
static void create_instanced(Instanced *instanced, const void *indices, size_t size, GLuint attributes)
{
    glGenVertexArrays(1, &instanced->array);
    glBindVertexArray(instanced->array);
    glGenBuffers(1, &instanced->corners);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, instanced->corners);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)size, indices, GL_STATIC_DRAW);
    glGenBuffers(1, &instanced->copies);
    glBindBuffer(GL_ARRAY_BUFFER, instanced->copies);
    for (GLuint attribute = 0; attribute < attributes; attribute++)
        glVertexAttribDivisor(attribute, 1);
}

void copies_create(Copies *copies)
{
    static const uint8_t fan[SLOT_INDICES] = {0, 1, 2, 0, 2, 3};
    uint16_t strip[LONGEST_STRIP * SLOT_INDICES];
    for (int i = 0; i < LONGEST_STRIP * SLOT_INDICES; i++)
        strip[i] = (uint16_t)(i / SLOT_INDICES * SLOT_CORNERS + fan[i % SLOT_INDICES]);
    create_instanced(&copies->strips, strip, sizeof strip, 4);

    create_instanced(&copies->blocks, BLOCK_CORNERS, sizeof BLOCK_CORNERS, 5);
    point_attribute(0, 3, GL_FLOAT, sizeof(Block), offsetof(Block, centre));
    point_attribute(1, 3, GL_FLOAT, sizeof(Block), offsetof(Block, half));
    point_attribute(2, 4, GL_FLOAT, sizeof(Block), offsetof(Block, rotation));
    point_attribute(3, 4, GL_UNSIGNED_BYTE, sizeof(Block), offsetof(Block, color));
    point_attribute(4, 4, GL_UNSIGNED_BYTE, sizeof(Block), offsetof(Block, finish));

    glGenTextures(1, &copies->mesh_texture);
    glActiveTexture(GL_TEXTURE0 + MESH_TEXTURE_UNIT);
    glBindTexture(GL_TEXTURE_2D, copies->mesh_texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void copies_destroy(Copies *copies)
{
    Instanced strips = copies->strips, blocks = copies->blocks;
    glDeleteVertexArrays(2, (GLuint[]){strips.array, blocks.array});
    glDeleteBuffers(4, (GLuint[]){strips.corners, strips.copies, blocks.corners, blocks.copies});
    glDeleteTextures(1, &copies->mesh_texture);
}

/* Only the rows that are new, unless the texture has to grow. */
static void send_meshes(Copies *copies, const Meshes *meshes)
{
    if (copies->texels_sent == meshes->count)
        return;
    glActiveTexture(GL_TEXTURE0 + MESH_TEXTURE_UNIT);
    size_t rows = (meshes->count + TEXELS_IN_A_ROW - 1) / TEXELS_IN_A_ROW;
    if (rows > copies->mesh_rows) {
        copies->mesh_rows = rows + rows / 2 + FEWEST_MESH_ROWS;
        copies->texels_sent = 0;
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32I, TEXELS_IN_A_ROW, (GLsizei)copies->mesh_rows, 0,
                     GL_RGBA_INTEGER, GL_INT, NULL);
    }
    size_t first = copies->texels_sent / TEXELS_IN_A_ROW;
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, (GLint)first, TEXELS_IN_A_ROW, (GLsizei)(rows - first),
                    GL_RGBA_INTEGER, GL_INT, &meshes->texels[first * TEXELS_IN_A_ROW]);
    copies->texels_sent = meshes->count;
}

static void send_instances(const Instanced *instanced, const void *instances, size_t size)
{
    glBindBuffer(GL_ARRAY_BUFFER, instanced->copies);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, instances, GL_STREAM_DRAW);
}

void copies_send(Copies *copies, const Planner *planner, const Block *blocks, size_t first_block)
{
    send_meshes(copies, &planner->meshes);
    if (planner->strip_count > 0)
        send_instances(&copies->strips, planner->strips, planner->strip_count * sizeof(Strip));
    if (planner->blocks_shown > 0)
        send_instances(&copies->blocks, &blocks[first_block], (size_t)planner->blocks_shown * sizeof(Block));
}

int copies_draw_props(const Copies *copies, const Planner *planner, Pass pass)
{
    int calls = 0;
    glBindVertexArray(copies->strips.array);
    glBindBuffer(GL_ARRAY_BUFFER, copies->strips.copies);
    for (int size = 0; size < BATCH_SIZES; size++) {
        Batch batch = planner->batches[pass][size];
        if (batch.count == 0)
            continue;
        size_t start = (size_t)batch.first * sizeof(Strip); /* OpenGL ES 3 cannot be told a first instance */
        point_attribute(0, 4, GL_FLOAT, sizeof(Strip), start + offsetof(Strip, origin));
        point_attribute(1, 4, GL_FLOAT, sizeof(Strip), start + offsetof(Strip, rotation));
        point_attribute(2, 2, GL_FLOAT, sizeof(Strip), start + offsetof(Strip, first_slot));
        point_attribute(3, 4, GL_UNSIGNED_BYTE, sizeof(Strip), start + offsetof(Strip, paint));
        glDrawElementsInstanced(GL_TRIANGLES, STRIP_LENGTHS[size] * SLOT_INDICES, GL_UNSIGNED_SHORT, NULL,
                                batch.count);
        calls++;
    }
    return calls;
}

int copies_draw_blocks(const Copies *copies, const Planner *planner, Pass pass)
{
    int count = planner->blocks_shown, triangles = BLOCK_TRIANGLES;
    size_t start = 0;
    if (pass == PASS_SHADOW) {
        count = planner->blocks_casting;
        triangles = BLOCK_SHADOW_TRIANGLES;
        start = BLOCK_TRIANGLES * sizeof BLOCK_CORNERS[0];
    }
    if (count == 0)
        return 0;
    glBindVertexArray(copies->blocks.array);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset in place of a pointer */
    glDrawElementsInstanced(GL_TRIANGLES, 3 * triangles, GL_UNSIGNED_SHORT, (void *)start, count);
    return 1;
}
