#include "front/gl/targets.h"

#include "base/numbers.h"

void targets_free(Targets *targets)
{
    glDeleteFramebuffers(3, (GLuint[]){targets->drawn, targets->resolved, targets->shadow});
    glDeleteRenderbuffers(3, targets->buffers);
    glDeleteTextures(1, &targets->shadow_map);
    *targets = (Targets){0};
}

static GLuint new_framebuffer(void)
{
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    return framebuffer;
}

static void attach(const Targets *targets, int index, GLenum format, int samples)
{
    glBindRenderbuffer(GL_RENDERBUFFER, targets->buffers[index]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, targets->width, targets->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, format == GL_RGBA8 ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT,
                              GL_RENDERBUFFER, targets->buffers[index]);
}

static void make_shadow_map(Targets *targets)
{
    static const GLint settings[][2] = {{GL_TEXTURE_MIN_FILTER, GL_LINEAR},
                                        {GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE},
                                        {GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE},
                                        {GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE}};
    glGenTextures(1, &targets->shadow_map);
    glActiveTexture(GL_TEXTURE0 + SHADOW_TEXTURE_UNIT);
    glBindTexture(GL_TEXTURE_2D, targets->shadow_map);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_DEPTH_COMPONENT16, targets->shadow_side, targets->shadow_side);
    for (int i = 0; i < 4; i++)
        glTexParameteri(GL_TEXTURE_2D, (GLenum)settings[i][0], settings[i][1]);
    targets->shadow = new_framebuffer();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, targets->shadow_map, 0);
}

void targets_prepare(Targets *targets, int width, int height, int samples, int shadow_side)
{
    Targets old = *targets;
    if (width <= old.width && height <= old.height && samples == old.samples
        && shadow_side <= old.shadow_side)
        return;
    targets_free(targets);
    *targets = (Targets){.width = max_int(width, old.width),
                         .height = max_int(height, old.height),
                         .samples = samples,
                         .shadow_side = max_int(shadow_side, old.shadow_side)};
    glGenRenderbuffers(3, targets->buffers);
    targets->drawn = new_framebuffer();
    attach(targets, 0, GL_RGBA8, samples);
    attach(targets, 1, GL_DEPTH_COMPONENT24, samples);
    if (samples) {
        targets->resolved = new_framebuffer();
        attach(targets, 2, GL_RGBA8, 0);
    }
    make_shadow_map(targets);
}
