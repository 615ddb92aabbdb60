// The city's ground.
vec3 pattern(vec2 at, float pixelWidth) {
    blur = pixelWidth;
    return stones(at, vec2(2.0), 0.0, 0xe4e0ea, 0xd0cddd, 0xb4b0c6);
}
