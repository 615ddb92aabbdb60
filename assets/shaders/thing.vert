// A model's vertex, for one of three passes.
layout(location = 0) in vec3 place;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 outward;
layout(location = 3) in vec4 color;
layout(location = 4) in vec4 origin; // w: its scale
layout(location = 5) in vec4 rotation;
layout(location = 6) in vec4 paint;

uniform int pass; // 0: shadow, 1: outline, 2: surface

out vec3 point, facing, tint;
// As in flat.vert, this must be the same at every vertex of an instance.
flat out vec2 manner; // 1 for an outline; 1 if it may be seen through

vec3 turned(vec3 v) {
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

void main() {
    point = origin.xyz + turned(place) * origin.w;
    facing = turned(normal);
    tint = mix(color.rgb, paint.rgb, color.a);
    if (pass == 1) {
        // The model again, a little fatter and inside out. What is tiny gets a thinner line.
        point += turned(outward) * min(rings.w * dot(point - eye.xyz, forward.xyz), 5.0 * origin.w);
        tint = mix(INK, tint, 0.12);
    }
    tint = veiled(tint, paint.a);
    manner = vec2(pass == 1, rings.z > 0.0 && origin.z > pits[0].y + 1.5 * pits[0].z);

    vec3 way = point - eye.xyz;
    float depth = dot(way, forward.xyz), near = 0.1 * eye.w, far = 6.0 * eye.w;
    gl_Position = vec4(way.x / up.w, dot(way, up.xyz) / forward.w, (depth * (far + near) - 2.0 * far * near) / (far - near), depth);
    if (pass == 0)
        gl_Position = vec4(inShadowMap(point), 1.0);
}
