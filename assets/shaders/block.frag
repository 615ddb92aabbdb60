// A block's face. Its edges and its finish are painted on, and fade to an even tint as they get too fine to see.
uniform highp sampler2DShadow shadows;

in vec3 point, facing, tint;
in vec4 face, manner;
in vec2 beside;
out vec4 pixel;

const int WINDOWS = 1, GLASS = 2, TILES = 3, PIPS = 4, TIMBER = 5, MASONRY = 6, LATTICE = 7; // as in block.h

vec2 blur; // a pixel's width in metres, along the face's two ways

float dice(vec2 cell) { return fract(sin(dot(cell, vec2(12.9, 78.2)) + floor(manner.y + 0.5)) * 437.5); }

// How much of a pixel is covered by bars that lie along the edges of cells, and take this share of them.
vec2 bars(vec2 at, vec2 cell, vec2 share) {
    vec2 wide = 1.3 * blur / cell, middle = at / cell + 0.5 * share;
    vec2 to = middle + 0.5 * wide, from = middle - 0.5 * wide;
    vec2 covered = (floor(to) - floor(from)) * share + min(fract(to), share) - min(fract(from), share);
    return mix(covered / wide, share, smoothstep(0.35, 0.7, wide));
}

float either(vec2 shares) { return shares.x + shares.y - shares.x * shares.y; }

// Cells of about the wanted size, so that a whole number of them fit.
vec2 fitted(vec2 wanted) { return 2.0 * face.zw / max(floor(2.0 * face.zw / wanted + 0.4), 1.0); }

vec3 pane(vec2 at, vec2 cell) {
    vec3 glass = mix(vec3(0.33, 0.6, 0.85), vec3(0.62, 0.87, 0.98), 0.6 * fract(at.y / cell.y) + 0.4 * dice(floor(at / cell)));
    return glass + 0.14 * bars(vec2(at.x - 0.6 * at.y), 1.1 * cell, vec2(0.2)).x;
}

float pips(vec2 at) {
    float side = min(face.z, 0.5 * face.w), width = max(blur.x, blur.y);
    int count = 1 + int(6.0 * dice(vec2(at.y > 0.0)));
    vec2 from = vec2(at.x, abs(at.y) - 0.5 * face.w) / (0.52 * side), cell = clamp(floor(from + 0.5), -1.0, 1.0);
    bool isThere = cell.x == 0.0 ? cell.y == 0.0 && (count & 1) == 1
                                 : count >= (cell.y == 0.0 ? 6 : cell.x == cell.y ? 2 : 4);
    float spot = isThere ? clamp((0.36 - distance(from, cell)) * 0.52 * side / width + 0.5, 0.0, 1.0) : 0.0;
    float middle = bars(at, 4.0 * face.zw, vec2(0.012)).y;
    return mix(max(spot, middle), 0.1, smoothstep(0.3, 0.7, width / side));
}

vec3 finished(vec3 color) {
    int finish = int(manner.x + 0.5);
    bool isSide = abs(manner.z - 1.0) > 0.5;
    vec2 at = face.xy + face.zw;
    vec3 dark = mix(color, INK, 0.45);
    if (finish == WINDOWS && isSide && min(face.z, face.w) > 0.2) {
        vec2 cell = fitted(vec2(1.0, 1.5));
        color = mix(mix(pane(at, cell), dark, either(bars(at, cell, vec2(0.44)))), color, either(bars(at, cell, vec2(0.34))));
    } else if (finish == GLASS && isSide) {
        color = mix(pane(at, 2.0 * face.zw), color, 0.25 + 0.75 * either(bars(at, 2.0 * face.zw, 0.06 / face.zw)));
    } else if (finish == TILES && manner.z > 0.5) {
        vec2 cell = fitted(vec2(0.36, 0.6));
        color = mix(color * 1.1 + 0.03, dark, either(bars(at, cell, vec2(0.36, 0.1)) * vec2(0.8, 0.5)));
    } else if (finish == PIPS && isSide && face.z > 0.3 * face.w) {
        color = mix(color, dot(color, vec3(0.3, 0.6, 0.1)) > 0.72 ? INK : vec3(1.0), pips(face.xy));
    } else if (finish == TIMBER) {
        vec2 grain = bars(at + 0.015 * sin(3.0 * at.yx + manner.y), fitted(vec2(0.2)), vec2(0.2));
        color = mix(color, dark, 0.5 * (manner.w > 0.5 ? grain.x : grain.y));
    } else if (finish == MASONRY) {
        vec2 cell = fitted(vec2(0.7, 0.35));
        float course = floor(at.y / cell.y), clear = 1.0 - smoothstep(0.2, 0.5, blur.y / cell.y);
        at.x += 0.5 * cell.x * course;
        color *= 1.0 + 0.1 * clear * (dice(floor(at / cell)) - 0.5);
        color = mix(color, dark, 0.6 * either(bars(at, cell, vec2(0.05, 0.1))));
    } else if (finish == LATTICE && isSide) {
        float frame = either(bars(at, 2.0 * face.zw, 0.08 / face.zw));
        color = mix(vec3(1.0, 0.96, 0.85), color, max(frame, either(bars(at, fitted(vec2(0.24)), vec2(0.2)))));
    }
    return color;
}

// How much of a pixel is within `width` of an edge that is `away` from its middle. All are in pixels.
vec2 along(vec2 away, vec2 width) {
    vec2 broad = max(width, 1.0);
    return clamp(broad - away + 0.5, 0.0, 1.0) * width / broad;
}

void main() {
    blur = vec2(length(vec2(dFdx(face.x), dFdy(face.x))), length(vec2(dFdx(face.y), dFdy(face.y)))) + 1e-6;
    float metresPerPixel = min(blur.x, blur.y), depth = dot(point - eye.xyz, forward.xyz);

    float darkness = darknessAt(point);
    if (darkness > 1.0 || isSeenThrough(point, gl_FragCoord.xy))
        discard;

    // Ink lies along the edges where the block ends, and a bevel along those between the faces that are seen.
    vec2 across = 2.0 * face.zw / blur, toNear = (face.zw - face.xy * sign(beside)) / blur;
    vec2 line = min(vec2(0.8 * rings.w * depth / metresPerPixel), 0.1 * across);
    vec2 spilt = max(line - abs(beside) / blur, 0.0), small = 1.0 - smoothstep(2.0, 5.0, across);
    float ink = either(mix(max(along(across - toNear, line), along(toNear, spilt)), vec2(0.1), small));
    float bevel = either(along(toNear, line) * (1.0 - small));

    vec3 color = lit(mix(finished(tint), vec3(1.0), 0.25 * bevel), point, normalize(facing), shadows);
    pixel = vec4(mix(mix(color, mix(INK, tint, 0.12), ink), ABYSS, darkness), 1.0);
}
