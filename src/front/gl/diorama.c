/* Four passes: shadows, the ground, outlines, surfaces. All copies of a model go in one call of each. */
#include "front/gl/diorama.h"

#include "base/memory.h"
#include "front/gl/light_map.h"
#include "front/gl/targets.h"
#include "front/gl/view_block.h"
#include "media/block.h"

#include <stdlib.h>
#include <string.h>

typedef enum { PASS_SHADOW, PASS_OUTLINE, PASS_SURFACE } Pass;

static const struct {
    float most_pixels, share; /* of the width and height that it fills */
    int samples, shadow_side; /* the second is 0 for no shadows */
} QUALITIES[LOWEST_QUALITY + 1] = {
    {3.7e6f, 1, 4, 2048}, {2.1e6f, 1, 0, 2048}, {0.9e6f, 0.75f, 0, 1024}, {0.4e6f, 0.55f, 0, 0}};

struct Studio {
    GLuint shadow_program, thing_program, ground_programs[LAND_PATTERNS];
    GLuint block_programs[2], block_array, block_buffers[2];
    GLint pass;
    GLuint light_map, view_buffer, prop_buffer, no_vertices;
    struct {
        GLuint array, buffers[2];
    } meshes[MOST_MODELS]; /* each is sent when it is first seen */
    Targets targets;
    Prop *sorted;
    size_t sorted_capacity;
    int ends[MOST_MODELS]; /* where each model's props end in `sorted` */
};

static const char *const PATTERN_SHADERS[LAND_PATTERNS] = {
    [LAND_TOWN] = "shaders/land_town.glsl",
    [LAND_CITY] = "shaders/land_city.glsl",
    [LAND_MARKET] = "shaders/land_market.glsl",
};

static GLuint load(const char *vertex, const char *fragment, const char *sequel, Problem *problem)
{
    GLuint program = load_program(
        (Shaders){.vertex = vertex, .fragment = fragment, .prelude = "shaders/view.glsl", .sequel = sequel},
        problem);
    if (program) {
        glUseProgram(program);
        glUniformBlockBinding(program, glGetUniformBlockIndex(program, "View"), 0);
        glUniform1i(glGetUniformLocation(program, "shadows"), SHADOW_TEXTURE_UNIT);
        glUniform1i(glGetUniformLocation(program, "lamplight"), LIGHT_TEXTURE_UNIT);
    }
    return program;
}

/* Two triangles for each face that is seen, and then four that fill the outline. See block.vert. */
static const uint16_t BLOCK_CORNERS[] = {0,  1, 2,  2, 1, 3, 4, 5, 6, 6, 5, 7, 8, 9, 10,
                                         10, 9, 11, 0, 2, 4, 0, 4, 8, 4, 6, 8, 8, 1, 0};

static void describe_blocks(Studio *studio)
{
    glGenVertexArrays(1, &studio->block_array);
    glBindVertexArray(studio->block_array);
    glGenBuffers(2, studio->block_buffers);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, studio->block_buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof BLOCK_CORNERS, BLOCK_CORNERS, GL_STATIC_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, studio->block_buffers[0]);
    point_attribute(0, 3, GL_FLOAT, sizeof(Block), offsetof(Block, centre));
    point_attribute(1, 3, GL_FLOAT, sizeof(Block), offsetof(Block, half));
    point_attribute(2, 4, GL_FLOAT, sizeof(Block), offsetof(Block, rotation));
    point_attribute(3, 4, GL_UNSIGNED_BYTE, sizeof(Block), offsetof(Block, color));
    point_attribute(4, 4, GL_UNSIGNED_BYTE, sizeof(Block), offsetof(Block, finish));
    for (GLuint attribute = 0; attribute < 5; attribute++)
        glVertexAttribDivisor(attribute, 1);
}

static int draw_block_pass(const Studio *studio, const Diorama *diorama, bool is_shadow)
{
    if (diorama->block_count == 0)
        return 0;
    glUseProgram(studio->block_programs[is_shadow]);
    glBindVertexArray(studio->block_array);
    glDrawElementsInstanced(GL_TRIANGLES, is_shadow ? 12 : 18, GL_UNSIGNED_SHORT,
                            is_shadow ? (void *)36 : NULL, (GLsizei)diorama->block_count);
    return 1;
}

Studio *studio_create(Problem *problem)
{
    Studio *studio = allocate(1, sizeof *studio);
    studio->shadow_program = load("shaders/thing.vert", "shaders/shadow.frag", NULL, problem);
    studio->thing_program = load("shaders/thing.vert", "shaders/thing.frag", NULL, problem);
    studio->block_programs[1] = load("shaders/block.vert", "shaders/shadow.frag", NULL, problem);
    studio->block_programs[0] = load("shaders/block.vert", "shaders/block.frag", NULL, problem);
    bool has_all = studio->shadow_program && studio->thing_program && studio->block_programs[0];
    for (int i = 0; i < LAND_PATTERNS && has_all; i++) {
        studio->ground_programs[i] =
            load("shaders/ground.vert", "shaders/ground.frag", PATTERN_SHADERS[i], problem);
        has_all = studio->ground_programs[i] != 0;
    }
    if (!has_all) {
        studio_destroy(studio);
        return NULL;
    }
    studio->pass = glGetUniformLocation(studio->thing_program, "pass");
    glUseProgram(studio->block_programs[0]);
    glUniform1i(glGetUniformLocation(studio->block_programs[0], "pass"), PASS_SURFACE);
    describe_blocks(studio);
    studio->light_map = make_light_map();
    glGenBuffers(1, &studio->view_buffer);
    glGenBuffers(1, &studio->prop_buffer);
    glGenVertexArrays(1, &studio->no_vertices);
    return studio;
}

void studio_destroy(Studio *studio)
{
    if (!studio)
        return;
    glDeleteProgram(studio->shadow_program);
    glDeleteProgram(studio->thing_program);
    glDeleteProgram(studio->block_programs[0]);
    glDeleteProgram(studio->block_programs[1]);
    glDeleteVertexArrays(1, &studio->block_array);
    glDeleteBuffers(2, studio->block_buffers);
    for (int i = 0; i < LAND_PATTERNS; i++)
        glDeleteProgram(studio->ground_programs[i]);
    glDeleteBuffers(2, (GLuint[]){studio->view_buffer, studio->prop_buffer});
    glDeleteVertexArrays(1, &studio->no_vertices);
    for (int i = 0; i < MOST_MODELS; i++) {
        glDeleteVertexArrays(1, &studio->meshes[i].array);
        glDeleteBuffers(2, studio->meshes[i].buffers);
    }
    glDeleteTextures(1, &studio->light_map);
    targets_free(&studio->targets);
    free(studio->sorted);
    free(studio);
}

static void send_mesh(Studio *studio, const Model *model)
{
    GLuint *buffers = studio->meshes[model->index].buffers;
    glGenVertexArrays(1, &studio->meshes[model->index].array);
    glBindVertexArray(studio->meshes[model->index].array);
    glGenBuffers(2, buffers);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(model->vertex_count * sizeof(ModelVertex)), model->vertices,
                 GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(model->index_count * sizeof(uint16_t)),
                 model->triangles, GL_STATIC_DRAW);
    point_attribute(0, 3, GL_FLOAT, sizeof(ModelVertex), offsetof(ModelVertex, place));
    point_attribute(1, 3, GL_BYTE, sizeof(ModelVertex), offsetof(ModelVertex, normal));
    point_attribute(2, 3, GL_BYTE, sizeof(ModelVertex), offsetof(ModelVertex, outward));
    point_attribute(3, 4, GL_UNSIGNED_BYTE, sizeof(ModelVertex), offsetof(ModelVertex, color));
    for (GLuint attribute = 4; attribute < 7; attribute++)
        glVertexAttribDivisor(attribute, 1);
}

/* Sorts them by model, and points each model's vertex array at its own. */
static void send_props(Studio *studio, const Prop *props, size_t count)
{
    int *ends = memset(studio->ends, 0, sizeof studio->ends), total = 0;
    for (size_t i = 0; i < count; i++)
        ends[props[i].model]++;
    for (int model = 0; model < MOST_MODELS; model++) {
        size_t offset = (size_t)total * sizeof(Prop);
        int copies = ends[model];
        ends[model] = total;
        total += copies;
        if (!copies)
            continue;
        if (!studio->meshes[model].array)
            send_mesh(studio, model_at(model));
        glBindVertexArray(studio->meshes[model].array);
        glBindBuffer(GL_ARRAY_BUFFER, studio->prop_buffer);
        point_attribute(4, 4, GL_FLOAT, sizeof(Prop), offset + offsetof(Prop, origin));
        point_attribute(5, 4, GL_FLOAT, sizeof(Prop), offset + offsetof(Prop, rotation));
        point_attribute(6, 4, GL_UNSIGNED_BYTE, sizeof(Prop), offset + offsetof(Prop, paint));
    }
    studio->sorted = grow(studio->sorted, &studio->sorted_capacity, count, sizeof(Prop));
    for (size_t i = 0; i < count; i++)
        studio->sorted[ends[props[i].model]++] = props[i];
    glBindBuffer(GL_ARRAY_BUFFER, studio->prop_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof(Prop)), studio->sorted, GL_STREAM_DRAW);
}

static int draw_props(const Studio *studio)
{
    int calls = 0;
    for (int model = 0; model < MOST_MODELS; model++) {
        int copies = studio->ends[model] - (model ? studio->ends[model - 1] : 0);
        if (!copies)
            continue;
        glBindVertexArray(studio->meshes[model].array);
        glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)model_at(model)->index_count, GL_UNSIGNED_SHORT, NULL,
                                copies);
        calls++;
    }
    return calls;
}

static void begin_target(GLuint framebuffer, int width, int height)
{
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
    glScissor(0, 0, width, height);
    glClear(GL_DEPTH_BUFFER_BIT);
}

static int draw_passes(const Studio *studio, const Diorama *diorama, int width, int height, bool has_shadows)
{
    const Targets *targets = &studio->targets;
    int calls = 1;
    glDisable(GL_BLEND);
    if (has_shadows) {
        glEnable(GL_DEPTH_TEST);
        begin_target(targets->shadow, targets->shadow_side, targets->shadow_side);
        glUseProgram(studio->shadow_program); /* its `pass` stays at PASS_SHADOW */
        calls += draw_props(studio);
        calls += draw_block_pass(studio, diorama, true);
        glDisable(GL_DEPTH_TEST);
    }
    begin_target(targets->drawn, width, height);
    glUseProgram(studio->ground_programs[diorama->land.pattern]);
    glBindVertexArray(studio->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glEnable(GL_DEPTH_TEST);
    calls += draw_block_pass(studio, diorama, false);
    glEnable(GL_CULL_FACE);
    glUseProgram(studio->thing_program);
    for (int pass = PASS_SURFACE; pass >= PASS_OUTLINE; pass--) {
        glCullFace(pass == PASS_OUTLINE ? GL_FRONT : GL_BACK);
        glUniform1i(studio->pass, pass);
        calls += draw_props(studio);
    }
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
    return calls;
}

int studio_draw(Studio *studio, const DrawList *list, const Diorama *diorama, Pixels place, Pixels scissor)
{
    Targets *targets = &studio->targets;
    int quality = list->quality;
    float share = min_float(QUALITIES[quality].share,
                            sqrtf(QUALITIES[quality].most_pixels / (float)(place.width * place.height)));
    int width = max_int(1, (int)((float)place.width * share)),
        height = max_int(1, (int)((float)place.height * share));
    int shadow_side = min_int(QUALITIES[quality].shadow_side, width + height > 1000 ? 2048 : 1024);
    targets_prepare(targets, width, height, QUALITIES[quality].samples, max_int(shadow_side, 1));
    send_view(studio->view_buffer, diorama, shadow_side);
    send_light_map(studio->light_map, &diorama->land);
    send_props(studio, list->props + diorama->first_prop, diorama->prop_count);
    if (diorama->block_count > 0) {
        glBindBuffer(GL_ARRAY_BUFFER, studio->block_buffers[0]);
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(diorama->block_count * sizeof(Block)),
                     list->blocks + diorama->first_block, GL_STREAM_DRAW);
    }
    int calls = draw_passes(studio, diorama, width, height, shadow_side);

    if (targets->samples) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, targets->resolved);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, targets->resolved);
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glScissor(scissor.x, scissor.y, scissor.width, scissor.height);
    glBlitFramebuffer(0, 0, width, height, place.x, place.y, place.x + place.width, place.y + place.height,
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return calls;
}
