// Cartoon shading in three steps. The ground has no depth, so what is under it is cut away here.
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
        float sunlit = dot(n, sun.xyz), soft = 0.015;
        float light = 0.52 * smoothstep(0.05 - soft, 0.05 + soft, sunlit) + 0.48 * smoothstep(0.6 - soft, 0.6 + soft, sunlit);
        if (sun.w > 0.0)
            light *= textureLod(shadows, inShadowMap(point + (2.0 * n + 1.5 * sun.xyz) * shade.w) * 0.5 + 0.5, 0.0);
        color = shaded(color, light);
    }
    pixel = vec4(mix(color, ABYSS, darkness), 1.0);
}
