// A model's surface or outline. The ground has no depth, so what is under it is cut away here.
uniform highp sampler2DShadow shadows;

in vec3 point, facing, tint;
flat in vec2 manner;
out vec4 pixel;

// The radius of the pit that a point is seen through, or 0.
float pitBefore(vec2 onGround) {
    for (int i = 0; i < int(rings.z); i++)
        if (distance(onGround, pits[i].xy) < pits[i].z)
            return pits[i].z;
    return 0.0;
}

// Each of its three pairs of hexadecimal digits ends in e, as assets/hole/market.models says.
bool glows(vec3 color) {
    return (ivec3(color * 255.0 + 0.5) & 15) == ivec3(14);
}

void main() {
    vec2 onGround = mix(point.xz, eye.xz, point.y / (point.y - eye.y));
    float darkness = 0.0;
    if (point.y < -2.0 * rings.w * eye.w) {
        float radius = pitBefore(onGround);
        if (radius == 0.0)
            discard;
        darkness = smoothstep(0.0, 2.7, -point.y / radius);
    } else if (manner.y > 0.0 && ((int(gl_FragCoord.x) + int(gl_FragCoord.y)) & 1) == 0
               && distance(onGround, pits[0].xy) < 1.3 * pits[0].z) {
        discard;
    }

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
