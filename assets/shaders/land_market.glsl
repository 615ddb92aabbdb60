// The market's ground: patches of the surfaces in src/media/land.h, and a ribbon at the wall. Lengths are metres.
const int EARTH = 0, STONE = 1, GRASS = 2, MAT = 3, WOOD = 4, WATER = 5;

// From -1 to 1, in smooth lumps.
float lumps(vec2 at) { return sin(at.x + 1.7 * sin(at.y * 0.8)) * sin(at.y + 1.3 * sin(at.x * 0.7)); }

// Flat stones with round corners, in rows that wander.
vec3 flagstones(vec2 at, vec2 size, int first, int second, int joint) {
    at += 0.11 * size.y * vec2(lumps(at.yx * 2.3 / size.y), lumps(at * 1.9 / size.y));
    float luck = dice(vec2(floor(at.y / size.y)));
    size.x *= 0.8 + 0.5 * luck;
    at.x += 7.0 * luck;
    vec2 from = (fract(at / size) - 0.5) * size, half_ = 0.5 * size - 0.025;
    vec3 color = mix(rgb(first), rgb(second), dice(floor(at / size)));
    color *= 0.88 + 0.12 * plate(from + vec2(0.0, 0.05), half_, 0.17);
    return mix(rgb(joint), color, plate(from, half_, 0.17));
}

// `local` is from the middle of its patch, and `inside` from the patch's edge.
vec3 surface(int kind, vec2 at, vec2 local, float inside) {
    float lump = lumps(at * 0.9);
    if (kind == EARTH) {
        float swept = lines(at.y + 0.5 * sin(at.x * 1.3), 0.22, 0.05) * smoothstep(0.2, 0.8, lump);
        return mix(rgb(0xc4ac90) * (1.0 + 0.03 * within(0.0, lump) - 0.08 * swept), rgb(0x988478), specks(at, 0.55, 0.04, 0.3));
    }
    if (kind == STONE) {
        if (inside < 0.3)
            return flagstones(at, vec2(0.45), 0xe6ddd0, 0xd6cbc0, 0x9c8c88) * (1.0 - 0.3 * within(0.27, inside));
        return flagstones(at, vec2(1.15, 0.8), 0xd0c8c0, 0xaca8b0, 0x847880);
    }
    if (kind == GRASS) {
        vec3 color = mix(rgb(0x6cb85c), rgb(0x7ec464), within(0.0, lump));
        color = mix(color, rgb(0x4c9a54), specks(at * vec2(3.0, 1.0), 0.5, 0.1, 0.25));
        return mix(color, rgb(0xfff0f4), specks(at + 40.0, 0.8, 0.06, 0.2));
    }
    glow = 0.2; // under the moon alone, straw and wood would be grey
    if (kind == MAT) {
        vec2 square = floor(local / 0.4); // the straw runs one way and the other by turns
        float turn = mod(square.x + square.y, 2.0);
        vec3 color = mix(rgb(0xf0d49c), rgb(0xc8a470), 0.25 * turn + 0.6 * lines(mix(local.x, local.y, turn), 0.1, 0.03));
        return mix(color, rgb(0xb8503c), max(within(inside, 0.14), within(abs(inside - 0.27), 0.025)));
    }
    if (kind == WOOD)
        return mix(stones(local.yx, vec2(2.4, 0.42), 0.37, 0xd09c74, 0xb88060, 0x84544c), rgb(0x985c48), within(inside, 0.2));
    if (kind == WATER) {
        if (inside < 0.4)
            return flagstones(at, vec2(0.45, 0.36), 0xd6d2d4, 0xa4a4b4, 0x4c6488);
        float seconds = arena[0].w;
        float ripple = lumps(at * vec2(2.4, 8.0) + seconds * vec2(-0.9, 0.6)) * lumps(at * 1.9 + 0.4 * seconds);
        float lapping = lines(inside + 0.08 * seconds, 0.4, 0.05) * (1.0 - smoothstep(0.4, 1.1, inside));
        float glint = max(smoothstep(0.42, 0.48, ripple), lapping);
        glow += 0.4 * glint;
        return mix(mix(rgb(0x70c8d0), rgb(0x3884b0), smoothstep(0.4, 1.5, inside)), rgb(0xe4f4ff), 0.8 * glint);
    }
    return mix(rgb(0xa87850), rgb(0x80583e), lines(local.y + 0.04 * lump, 0.9, 0.3)) * (1.0 + 0.15 * specks(at, 0.3, 0.035, 0.4));
}

// The stripes of a child's festive sleeve.
const int SAEKDONG[6] = int[](0xf2483f, 0xffd23e, 0x58bf7a, 0xfff6e0, 0xff8fb8, 0x4a8cf0);

vec3 pattern(vec2 at, float pixelWidth) {
    blur = pixelWidth;
    int kind = int(land.z);
    vec2 local = at;
    float inside = 99.0, outside = 99.0; // the way out of this surface's patch, and into one that lies on it
    float ragged = 0.14 * lumps(at * 1.7);
    for (int i = 0; i < int(land.w); i++) {
        vec4 box = patches[2 * i], form = patches[2 * i + 1];
        vec2 from = mat2(form.x, form.y, -form.y, form.x) * (at - box.xy), past = abs(from) - box.zw + form.z;
        int own = int(form.w);
        float depth = form.z - length(max(past, 0.0)) - min(max(past.x, past.y), 0.0);
        if (own == GRASS || own == WATER)
            depth += ragged;
        if (own == kind) {
            inside = max(inside, depth);
            outside = max(outside, depth);
        } else if (depth > 0.0) {
            kind = own;
            local = from;
            inside = depth;
            outside = 99.0;
        } else {
            outside = min(outside, -depth);
        }
    }
    vec3 color = mix(surface(kind, at, local, inside), rgb(0x74585c), within(min(inside, outside), 0.025));

    // Fallen leaves, of ginkgo and maple, lie in drifts.
    vec2 cell = floor(at / 0.7), leaf = at - 0.7 * (cell + 0.3 + 0.4 * vec2(dice(cell + 3.0), dice(cell + 11.0)));
    float luck = dice(cell);
    if (luck < 0.22 * lumps(cell * 0.35) && kind != MAT) {
        vec2 way = 0.09 * vec2(sin(900.0 * luck), cos(900.0 * luck));
        color = mix(color, rgb(way.x > 0.0 ? 0xffd040 : 0xe86840), within(max(distance(leaf, way), distance(leaf, -way)), 0.15));
    }

    float beyond = length(at) - rings.x;
    if (abs(beyond - 0.2) < 0.4) {
        float stripe = (atan(at.x, at.y) / TAU + 0.5) * 180.0, ribbon = within(abs(beyond - 0.2), 0.13);
        color = mix(mix(color, INK, within(abs(beyond - 0.2), 0.2)), rgb(SAEKDONG[int(stripe) % 6]), ribbon);
        glow = max(glow, 0.7 * ribbon);
    }
    return color;
}
