// One triangle that covers the picture. Each pixel finds the ground along its own ray.
out vec3 ray;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    ray = forward.xyz + vec3(corner.x * up.w, 0.0, 0.0) + up.xyz * corner.y * forward.w;
    gl_Position = vec4(corner, 0.0, 1.0);
}
