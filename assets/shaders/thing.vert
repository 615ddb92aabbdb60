// A corner of a model, for one of three passes. src/media/meshes.h says how the models lie in their texture.
layout(location = 0) in vec4 origin; // w: the metres in a step of its mesh
layout(location = 1) in vec4 rotation;
layout(location = 2) in vec2 strip; // its first slot, and its widest outline
layout(location = 3) in vec4 paint;

uniform int pass; // 0: shadow, 1: outline, 2: surface
uniform highp isampler2D meshes;

out vec3 point, facing, tint;
// As in flat.vert, this must be the same at every vertex of an instance.
flat out vec2 manner; // 1 for an outline; 1 if it may be seen through

ivec4 texel(int index) { return texelFetch(meshes, ivec2(index & 2047, index >> 11), 0); }
vec4 shorts(ivec4 words) { return vec4((words.xxyy << ivec4(16, 0, 16, 0)) >> 16); }
vec3 direction(ivec3 words, ivec3 bytes) { return vec3((words << (24 - 8 * bytes)) >> 24) / 127.0; }

void main() {
    // A slot may hold two facets, back to back. An outline is made of those that face away.
    ivec4 slot = texel(int(strip.x) + (gl_VertexID >> 2));
    vec4 plane = shorts(slot);
    vec3 normal = turned(plane.xyz / 32767.0, rotation);
    bool facesViewer = pass == 0 ? dot(normal, sun.xyz) > 0.0 : dot(normal, eye.xyz - origin.xyz) > plane.w * origin.w;
    ivec4 corner = texel((facesViewer == (pass == 1) ? slot.w : slot.z) + (gl_VertexID & 3));
    vec4 color = vec4((corner.wwww >> ivec4(0, 8, 16, 24)) & 255) / 255.0;

    point = origin.xyz + turned(shorts(corner).xyz, rotation) * origin.w;
    facing = turned(direction(corner.yyz, ivec3(2, 3, 0)), rotation);
    tint = mix(color.rgb, paint.rgb, color.a);
    if (pass == 1) {
        // The model again, a little fatter and inside out. What is tiny gets a thinner line.
        vec3 outward = 1.3 * turned(direction(corner.zzz, ivec3(1, 2, 3)), rotation);
        point += outward * min(rings.w * dot(point - eye.xyz, forward.xyz), strip.y);
        tint = mix(INK, tint, 0.12);
    }
    tint = veiled(tint, paint.a);
    manner = vec2(pass == 1, rings.z > 0.0 && origin.z > pits[0].y + 1.5 * pits[0].z);
    gl_Position = projected(point, pass == 0);
}
