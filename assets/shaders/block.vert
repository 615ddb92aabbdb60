// A corner of a block. Only the three faces toward the eye are drawn, and its shadow is cast by its outline.
layout(location = 0) in vec3 centre;
layout(location = 1) in vec3 size; // half of it
layout(location = 2) in vec4 rotation;
layout(location = 3) in vec4 color;  // a Color's bytes, so backward
layout(location = 4) in vec4 extras; // finish, variety, veil, flash

uniform int pass; // 0: shadow, 2: surface

out vec3 point, facing, tint;
out vec4 face;   // metres from the face's middle, along its two ways; and to its edges
out vec2 beside; // how wide the faces beyond its near edges look, in metres, signed by where they are
out vec4 manner; // finish, variety, the axis that it faces along, and 1 if its second way is the block's longest

void main() {
    // Vertices 0 to 3 are the face along x, and so on. Each face's second way is up, if it can be.
    int axis = gl_VertexID >> 2;
    vec3 third = vec3(axis == 0, axis == 1, axis == 2);
    vec3 first = vec3(axis != 0, 0.0, axis == 0), second = 1.0 - first - third;
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;

    vec3 toViewer = turned(pass == 0 ? sun.xyz : eye.xyz - centre, vec4(-rotation.xyz, rotation.w));
    vec3 near = step(0.0, toViewer) * 2.0 - 1.0;
    vec3 local = (first * corner.x + second * corner.y + third) * near * size;
    point = centre + turned(local, rotation);
    facing = turned(third * near, rotation);
    tint = mix(veiled(color.abg, extras.z), vec3(1.0), extras.w);

    vec3 open = max(abs(toViewer) - size, 0.0) / length(toViewer);
    vec3 seen = near * (2.0 * dot(size, third) * open / max(dot(open, third), 0.05) + 1e-4);
    face = vec4(dot(local, first), dot(local, second), dot(size, first), dot(size, second));
    beside = vec2(dot(seen, first), dot(seen, second));
    manner = vec4(extras.xy * 255.0, axis, face.w > face.z);
    gl_Position = projected(point, pass == 0);
}
