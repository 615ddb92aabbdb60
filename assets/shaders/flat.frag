#version 300 es
// Each shape is a function that says how far a pixel is from its edge: negative inside.
// Smooth edges, outlines and blur all come from that one number, at any size.
precision highp float;

uniform sampler2D sprites, glyphs;

in vec2 place;
flat in vec2 half_size;
flat in vec4 look, numbers, top, bottom, line;
out vec4 color;

const float BOX = 0.0, OVAL = 1.0, STAR = 2.0, WEDGE = 3.0, SPRITE = 4.0; // as DrawKind; the last is text
const float FIELD_REACH = 10.0; // as in font.h

float box_distance(float radius)
{
    radius = min(radius, min(half_size.x, half_size.y));
    vec2 beyond = abs(place) - half_size + radius;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

float oval_distance()
{
    float level = length(place / half_size);
    return (level - 1.0) * max(level, 1e-4) / max(length(place / (half_size * half_size)), 1e-6);
}

// All points are alike, so fold the plane into half of one, and measure to its one edge.
float star_distance(float points, float waist)
{
    float rounding = 0.1 * half_size.x, radius = half_size.x - rounding, wedge = 3.14159265 / points;
    float angle = abs(mod(atan(place.x, -place.y) + wedge, 2.0 * wedge) - wedge);
    vec2 from_tip = length(place) * vec2(cos(angle), sin(angle)) - vec2(radius, 0.0);
    vec2 edge = radius * waist * vec2(cos(wedge), sin(wedge)) - vec2(radius, 0.0);
    vec2 nearest = edge * clamp(dot(from_tip, edge) / dot(edge, edge), 0.0, 1.0);
    return length(from_tip - nearest) * sign(from_tip.x * edge.y - from_tip.y * edge.x) - rounding;
}

// The farthest that it is beyond any of the three sides.
float wedge_distance(float apex)
{
    vec2 tip = vec2(2.0 * apex - 1.0, -1.0) * half_size, from_tip = place - tip;
    vec2 left = normalize(vec2(-half_size.x, half_size.y) - tip), right = normalize(half_size - tip);
    return max(place.y - half_size.y, max(dot(from_tip, vec2(-left.y, left.x)), dot(from_tip, vec2(right.y, -right.x))));
}

// `numbers` is the picture's place in its texture.
vec2 texel_here()
{
    return numbers.xy + clamp((place / half_size + 1.0) / 2.0 * numbers.zw, vec2(-1.0), numbers.zw + 1.0);
}

// Pixel art stays square at any scale: texels are blended only within one screen pixel of their borders.
vec4 sprite_color()
{
    vec2 texel = texel_here(), border = floor(texel + 0.5);
    vec2 pixels_per_texel = max(2.0 * abs(half_size) / numbers.zw, 1.0);
    texel = border + clamp((texel - border) * pixels_per_texel, -0.5, 0.5);
    vec4 sampled = textureLod(sprites, texel / vec2(textureSize(sprites, 0)), 0.0);
    return vec4(sampled.rgb * (1.0 - line.a) + line.rgb * sampled.a, sampled.a) * top.a;
}

float glyph_distance()
{
    float stored = textureLod(glyphs, texel_here() / vec2(textureSize(glyphs, 0)), 0.0).r;
    return stored == 0.0 ? 1e3 : (128.0 - 255.0 * stored) / 128.0 * FIELD_REACH * 2.0 * half_size.x / numbers.z;
}

float covered(float from_edge)
{
    return look.w > 0.0 ? 1.0 - smoothstep(-look.w, look.w, from_edge) : clamp(0.5 - from_edge, 0.0, 1.0);
}

void main()
{
    float kind = look.x, line_width = look.z, height = place.y / half_size.y;
    if (kind == SPRITE) {
        color = sprite_color();
    } else if (kind > SPRITE) {
        color = mix(top, bottom, smoothstep(-0.6, 0.5, height)) * covered(glyph_distance() - line_width);
    } else {
        float from_edge;
        if (kind == BOX)
            from_edge = box_distance(numbers.x);
        else if (kind == OVAL)
            from_edge = oval_distance();
        else if (kind == WEDGE)
            from_edge = wedge_distance(numbers.x);
        else
            from_edge = star_distance(numbers.x, numbers.y);
        float outer = covered(from_edge), inner = covered(from_edge + line_width);
        vec4 fill = mix(top, bottom, clamp(0.5 + 0.5 * height, 0.0, 1.0));
        color = fill * inner + (line + fill * (1.0 - line.a)) * (outer - inner);
    }
}
