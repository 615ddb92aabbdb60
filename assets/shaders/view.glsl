#version 300 es
// What every shader of a diorama starts with. The block is filled by src/front/gl/view_block.c.
precision highp float;
precision highp int;

layout(std140) uniform View {
    vec4 eye;     // w: the distance to the point that it looks at
    vec4 up;      // w: the tangent of half the view, across
    vec4 forward; // w: and up
    vec4 sun;     // toward it; w: 1 if there are shadows
    vec4 shade;   // the middle of the shadow map on the ground (x, z), 1 / its half width, its texel in metres
    vec4 rings;   // the wall's radius, the wave's, the number of pits, an outline's width at a depth of 1
    vec4 backdrop;
    vec4 zones[10];    // inner, outer, unit, sectors
    vec4 pits[8];      // x, z, radius, ring
    vec4 pitColors[8];
};

const float TAU = 6.2831853;
const vec3 INK = vec3(0.227, 0.137, 0.251);
const vec3 ABYSS = vec3(0.035, 0.02, 0.07);

// Where the sun's ray through a point meets the ground says where it is in the map; its height is its depth.
vec3 inShadowMap(vec3 point) {
    vec2 onGround = point.xz - sun.xz * point.y / sun.y;
    return vec3((onGround - shade.xy) * shade.z, 0.9 - point.y / eye.w * 1.8);
}

vec3 veiled(vec3 color, float veil) {
    return mix(color, vec3(0.36, 0.33, 0.5) + 0.36 * dot(color, vec3(0.33)), 0.72 * veil);
}

vec3 shaded(vec3 color, float light) {
    return color * mix(vec3(0.62, 0.6, 0.8), vec3(1.0), light);
}
