#include "front/gl/light_map.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>

/* It is centred on the origin. assets/shaders/view.glsl has its width in metres too. */
enum { MAP_SIDE = 128, TEXELS_PER_METRE = 2, CHANNELS = 4 };

GLuint make_light_map(void)
{
    return make_texture(LIGHT_TEXTURE_UNIT, MAP_SIDE, GL_RGBA, NULL);
}

/* Texels have their middles at whole numbers. */
static float in_texels(float metres)
{
    return metres * TEXELS_PER_METRE + (MAP_SIDE - 1) / 2.0f;
}

/* Each lamp is laid over those before it, as paint is, so that a crowd of them never burns out to white.
 * The outermost texels stay dark, since all that is beyond the map takes their colour. */
static void paint_lamp(uint8_t *texels, const GroundLamp *lamp)
{
    const uint8_t color[CHANNELS] = {(uint8_t)(lamp->color >> 24), (uint8_t)(lamp->color >> 16),
                                     (uint8_t)(lamp->color >> 8), UINT8_MAX};
    float strength = (float)(lamp->color & 0xff) / UINT8_MAX;
    float x = in_texels(lamp->x), z = in_texels(lamp->z), reach = lamp->reach * TEXELS_PER_METRE;
    int left = max_int(1, (int)(x - reach)), right = min_int(MAP_SIDE - 2, (int)(x + reach));
    int top = max_int(1, (int)(z - reach)), bottom = min_int(MAP_SIDE - 2, (int)(z + reach));
    for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            float across = (float)column - x, down = (float)row - z;
            float room = reach * reach - across * across - down * down;
            if (room <= 0)
                continue;
            float nearness = room / (reach * reach), share = strength * nearness * nearness * nearness;
            uint8_t *texel = &texels[(size_t)(row * MAP_SIDE + column) * CHANNELS];
            for (int i = 0; i < CHANNELS; i++)
                texel[i] = (uint8_t)(mix(texel[i], color[i], share) + 0.5f);
        }
    }
}

void send_light_map(GLuint texture, const DioramaLand *land)
{
    if (land->night == 0)
        return;
    uint8_t *texels = allocate((size_t)MAP_SIDE * MAP_SIDE, CHANNELS);
    for (int i = 0; i < land->lamp_count; i++)
        paint_lamp(texels, &land->lamps[i]);
    glActiveTexture(GL_TEXTURE0 + LIGHT_TEXTURE_UNIT);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, MAP_SIDE, MAP_SIDE, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    free(texels);
}
