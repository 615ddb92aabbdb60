/* Four passes: shadows, the ground, outlines, surfaces. media/planner.h decides what goes into each. */
#include "front/gl/diorama.h"

#include "base/memory.h"
#include "front/gl/copies.h"
#include "front/gl/light_map.h"
#include "front/gl/targets.h"
#include "front/gl/view_block.h"

#include <stdlib.h>

static const struct {
    float most_pixels, share; /* of the width and height that it fills */
    int samples, shadow_side; /* the second is 0 for no shadows */
} QUALITIES[LOWEST_QUALITY + 1] = {
    {3.7e6f, 1, 4, 2048}, {2.1e6f, 1, 0, 2048}, {0.9e6f, 0.75f, 0, 1024}, {0.4e6f, 0.55f, 0, 0}};

/* A vertex shader, with each of the two fragment shaders that it is used with. */
typedef struct {
    GLuint for_shadows, for_picture;
    GLint pass; /* the place of that uniform in the second; in the first it stays at PASS_SHADOW */
} Programs;

struct Studio {
    Programs props, blocks;
    GLint is_among_blocks; /* the place of that uniform of thing.frag */
    GLuint ground_programs[LAND_PATTERNS];
    GLuint light_map, view_buffer, no_vertices;
    Targets targets;
    Planner planner;
    Copies copies;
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
        glUniform1i(glGetUniformLocation(program, "meshes"), MESH_TEXTURE_UNIT);
        glUniform1i(glGetUniformLocation(program, "lamplight"), LIGHT_TEXTURE_UNIT);
    }
    return program;
}

static bool load_programs(Programs *programs, const char *vertex, const char *fragment, Problem *problem)
{
    if (!programs->for_shadows)
        programs->for_shadows = load(vertex, "shaders/shadow.frag", NULL, problem);
    if (programs->for_shadows)
        programs->for_picture = load(vertex, fragment, NULL, problem);
    if (!programs->for_picture)
        return false;
    programs->pass = glGetUniformLocation(programs->for_picture, "pass");
    return true;
}

/* Compiles what is still missing. */
static bool load_for(Studio *studio, GroundPattern pattern, bool has_blocks, Problem *problem)
{
    GLuint *ground = &studio->ground_programs[pattern];
    if (!*ground)
        *ground = load("shaders/ground.vert", "shaders/ground.frag", PATTERN_SHADERS[pattern], problem);
    if (has_blocks && !studio->blocks.for_picture)
        return *ground && load_programs(&studio->blocks, "shaders/block.vert", "shaders/block.frag", problem);
    return *ground != 0;
}

/* A browser compiles slowly, so there the other lands' programs and the blocks' wait until they are needed.
 */
Studio *studio_create(Problem *problem)
{
    Studio *studio = allocate(1, sizeof *studio);
    bool has_all = load_programs(&studio->props, "shaders/thing.vert", "shaders/thing.frag", problem)
                   && load_for(studio, LAND_TOWN, false, problem);
#ifndef __EMSCRIPTEN__
    for (GroundPattern pattern = 0; pattern < LAND_PATTERNS && has_all; pattern++)
        has_all = load_for(studio, pattern, true, problem);
#endif
    if (!has_all) {
        studio_destroy(studio);
        return NULL;
    }
    studio->is_among_blocks = glGetUniformLocation(studio->props.for_picture, "isAmongBlocks");
    copies_create(&studio->copies);
    studio->light_map = make_light_map();
    glGenBuffers(1, &studio->view_buffer);
    glGenVertexArrays(1, &studio->no_vertices);
    return studio;
}

void studio_destroy(Studio *studio)
{
    if (!studio)
        return;
    glDeleteProgram(studio->props.for_shadows);
    glDeleteProgram(studio->props.for_picture);
    glDeleteProgram(studio->blocks.for_shadows);
    glDeleteProgram(studio->blocks.for_picture);
    for (int i = 0; i < LAND_PATTERNS; i++)
        glDeleteProgram(studio->ground_programs[i]);
    glDeleteBuffers(1, &studio->view_buffer);
    glDeleteVertexArrays(1, &studio->no_vertices);
    copies_destroy(&studio->copies);
    glDeleteTextures(1, &studio->light_map);
    targets_free(&studio->targets);
    planner_free(&studio->planner);
    free(studio);
}

void studio_begin(Studio *studio, const DrawList *list)
{
    planner_begin(&studio->planner, list);
}

static void use_for(const Programs *programs, Pass pass)
{
    if (pass == PASS_SHADOW) {
        glUseProgram(programs->for_shadows);
    } else {
        glUseProgram(programs->for_picture);
        glUniform1i(programs->pass, (GLint)pass);
    }
}

static int draw_props(const Studio *studio, Pass pass)
{
    use_for(&studio->props, pass);
    if (pass != PASS_SHADOW)
        glUniform1i(studio->is_among_blocks, studio->planner.blocks_shown > 0);
    return copies_draw_props(&studio->copies, &studio->planner, pass);
}

static int draw_all_blocks(const Studio *studio, Pass pass)
{
    if (studio->planner.blocks_shown == 0)
        return 0;
    use_for(&studio->blocks, pass);
    return copies_draw_blocks(&studio->copies, &studio->planner, pass);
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
        calls += draw_props(studio, PASS_SHADOW) + draw_all_blocks(studio, PASS_SHADOW);
        glDisable(GL_DEPTH_TEST);
    }
    begin_target(targets->drawn, width, height);
    glUseProgram(studio->ground_programs[diorama->land.pattern]);
    glBindVertexArray(studio->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glEnable(GL_DEPTH_TEST);
    calls += draw_all_blocks(studio, PASS_SURFACE);
    glEnable(GL_CULL_FACE);
    glCullFace(GL_BACK);
    calls += draw_props(studio, PASS_SURFACE);
    glCullFace(GL_FRONT);
    calls += draw_props(studio, PASS_OUTLINE);
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
    return calls;
}

int studio_draw(Studio *studio, const DrawList *list, const DrawItem *item, Pixels place, Pixels scissor)
{
    const Diorama *diorama = &list->dioramas[item->diorama];
    if (!load_for(studio, diorama->land.pattern, diorama->block_count > 0, &(Problem){0}))
        return 0;
    Targets *targets = &studio->targets;
    int quality = list->quality;
    float share = min_float(QUALITIES[quality].share,
                            sqrtf(QUALITIES[quality].most_pixels / (float)(place.width * place.height)));
    int width = max_int(1, (int)((float)place.width * share)),
        height = max_int(1, (int)((float)place.height * share));
    int shadow_side = min_int(QUALITIES[quality].shadow_side, width + height > 1000 ? 2048 : 1024);
    targets_prepare(targets, width, height, QUALITIES[quality].samples, max_int(shadow_side, 1));
    float shadow_texel = send_view(studio->view_buffer, diorama, shadow_side);
    planner_plan(&studio->planner, list, item, (Film){width, height, shadow_texel});
    copies_send(&studio->copies, &studio->planner, list->blocks, diorama->first_block);
    send_light_map(studio->light_map, &diorama->land);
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
