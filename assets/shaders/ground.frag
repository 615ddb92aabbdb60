// The ground, with its shadows, its lamplight and its pits.
uniform highp sampler2DShadow shadows;

in vec3 ray;
out vec4 pixel;

float blur; // a pixel's width, in the unit in use
float glow = 0.0; // a pattern raises this toward 1 where night is not to dim it

vec3 rgb(int c) { return vec3(c >> 16, (c >> 8) & 255, c & 255) / 255.0; }
float dice(vec2 cell) { vec3 p = fract(cell.xyx * 0.1031); p += dot(p, p.yzx + 33.33); return fract((p.x + p.y) * p.z); }
float within(float away, float reach) { return clamp((reach - away) / blur + 0.5, 0.0, 1.0); }
float lines(float at, float pitch, float width) { return within(abs(fract(at / pitch + 0.5) - 0.5) * pitch, width / 2.0); }
float plate(vec2 at, vec2 size, float corner) { return within(length(max(abs(at) - size + corner, 0.0)), corner); }

// Each row is shifted against the last, and each stone is its own shade.
vec3 stones(vec2 at, vec2 size, float shift, int first, int second, int joint) {
    at.x += floor(at.y / size.y) * shift * size.x;
    vec3 color = mix(rgb(first), rgb(second), dice(floor(at / size)));
    return mix(color, rgb(joint), max(lines(at.x, size.x, 0.035), lines(at.y, size.y, 0.035)));
}

float specks(vec2 at, float pitch, float size, float share) {
    vec2 cell = floor(at / pitch), middle = (cell + 0.25 + 0.5 * vec2(dice(cell + 7.0), dice(cell + 19.0))) * pitch;
    return within(distance(at, middle), size) * step(dice(cell), share);
}

// The colour of the ground at a point. One of the land_*.glsl files follows this one, and defines it.
vec3 pattern(vec2 at, float pixelWidth);

// How far below the ground the ray meets the wall of the pits. Where they overlap, it passes from one into the next.
vec3 shaft(vec2 at, float radius) {
    vec2 way = ray.xz / -ray.y, inward = vec2(0.0);
    float depth = 0.0;
    for (int round_ = 0; round_ < (rings.z > 1.0 ? 2 : 1); round_++) {
        for (int i = 0; i < int(rings.z); i++) {
            vec2 from = at + way * depth - pits[i].xy;
            float a = dot(way, way), b = dot(from, way), c = dot(from, from) - pits[i].z * pits[i].z;
            if (c < -1e-3 * pits[i].z) {
                float further = (sqrt(b * b - a * c) - b) / a;
                depth += further;
                inward = -(from + way * further) / pits[i].z;
            }
        }
    }
    float down = depth / radius;
    vec3 earth = mix(rgb(0x8a5a48), rgb(0x5b3a5e), smoothstep(0.0, 1.1, down)) * (1.0 - 0.14 * step(0.5, fract(down * 2.6)));
    earth *= 0.8 + 0.25 * dot(inward, sun.xz);
    earth = mix(earth, ABYSS, smoothstep(0.0, 2.0, down));
    if (land.x > 0.0) { // a lamp that falls in lights the wall
        vec4 lamps = lampsAt(at);
        earth += vec3(1.6, 0.9, 0.3) * max(0.0, lamps.r - lamps.b - 0.1) / (1.0 + down * down);
    }
    return earth;
}

void main() {
    vec2 at = eye.xz - ray.xz * eye.y / ray.y;
    float pixelWidth = length(fwidth(at)) * 0.75;
    vec3 color = backdrop.a > 0.0 ? backdrop.rgb : pattern(at, pixelWidth);
    float light = 1.0;
    if (sun.w > 0.0) {
        vec3 place = inShadowMap(vec3(at.x, shade.w, at.y)) * 0.5 + 0.5;
        float nudge = 0.3 * shade.w * shade.z;
        light = 0.15 + 0.425 * (textureLod(shadows, place + vec3(nudge, nudge, 0.0), 0.0) + textureLod(shadows, place - vec3(nudge, nudge, 0.0), 0.0));
    }
    color = mix(inLight(color, light, vec3(at.x, 0.0, at.y), vec3(0.3, 0.38, 0.76)), color, glow);

    // A ring lies on the ground outside its rim, so the edge that is seen is the edge that things tip over.
    blur = pixelWidth;
    float open = 0.0, radius = 1.0;
    for (int i = int(rings.z) - 1; i >= 0; i--) {
        vec2 from = at - pits[i].xy;
        float r = pits[i].z, outside = length(from) - r;
        if (outside > 0.3 * r || r == 0.0)
            continue;
        float lit = within((atan(-from.x, from.y) / TAU + 0.5 - pits[i].w) * TAU * r, 0.0) * step(0.001, pits[i].w);
        color = mix(color, INK, within(outside, 0.2 * r));
        color = mix(color, mix(pitColors[i].rgb, rgb(0xffd836), lit), within(abs(outside - 0.1 * r), 0.064 * r));
        radius = outside < pixelWidth ? r : radius;
        open = max(open, within(outside, 0.0));
    }
    pixel = vec4(open > 0.0 ? mix(color, shaft(at, radius), open) : color, 1.0);
}
