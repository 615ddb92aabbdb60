// A model's surface or outline.
uniform highp sampler2DShadow shadows;
uniform bool isAmongBlocks; // a roof must then fade with its walls

in vec3 point, facing, tint;
flat in vec2 manner;
out vec4 pixel;

// Each of its three pairs of hexadecimal digits ends in e, as assets/hole/market.models says.
bool glows(vec3 color) {
    return (ivec3(color * 255.0 + 0.5) & 15) == ivec3(14);
}

// Every other pixel of a thing that hides the viewer's pit.
bool isHalfSeenThrough() {
    return manner.y > 0.0 && !isUnderground(point) && ((int(gl_FragCoord.x) + int(gl_FragCoord.y)) & 1) == 0
           && distance(groundBehind(point), pits[0].xy) < 1.3 * pits[0].z;
}

void main() {
    float darkness = darknessAt(point);
    if (darkness > 1.0 || (isAmongBlocks ? isSeenThrough(point, gl_FragCoord.xy) : isHalfSeenThrough()))
        discard;

    vec3 color = tint;
    if (manner.x == 0.0) {
        vec3 n = normalize(facing);
        color = lit(tint, point, n, shadows);
        // Lantern paper is palest where the flame is right behind it.
        if (land.x > 0.0 && glows(tint))
            color = mix(color, tint + vec3(0.3, 0.26, 0.1) * pow(max(0.0, -dot(n, forward.xyz)), 5.0), land.x);
    }
    pixel = vec4(mix(color, ABYSS, darkness), 1.0);
}
