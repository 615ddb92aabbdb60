// The town's ten grounds, and its wall. Patterns are drawn in their zone's own unit, and line up
// with the lots that src/games/hole/rules/plan.h describes.
struct Spot {
    vec2 world;   // in units
    vec2 lot;     // from the middle of the nearest lot: along the street, and toward it
    float along;  // round the street, in units that come out whole in each sector
    float across; // from the middle of the street
    float side;   // the distance to the sector's edge
    float luck;   // the same all over a lot
};

vec3 asphalt(Spot s, int color) { return rgb(color) * (1.0 + 0.09 * specks(s.world, 0.3, 0.03, 0.4)); }
float dashes(Spot s, float across) { return within(abs(s.across - across), 0.04) * lines(s.along, 1.25, 0.7); }
float crossing(Spot s) { return within(s.side, 0.42) * lines(s.across, 0.34, 0.19) * within(abs(s.across), 0.98); }

vec3 grass(Spot s) {
    vec3 color = mix(rgb(0x8ed65a), rgb(0x9be067), lines(s.world.x + s.world.y, 2.4, 1.2));
    color = mix(color, rgb(0x72c24c), specks(s.world * vec2(2.2, 1.0), 0.6, 0.07, 0.3));
    return mix(color, rgb(0xfffbe0), specks(s.world + 40.0, 0.9, 0.05, 0.3));
}

vec3 paving(Spot s) {
    float out_ = length(s.world), ring = floor(out_ / 0.62), count = floor(ring * 4.2 + 4.0);
    vec2 at = vec2((atan(s.world.x, s.world.y) / TAU + 0.5) * count * 0.9, out_);
    bool band = ring == 2.0 || ring == 7.0 || (ring > 13.5 && ring < 17.5);
    return stones(at, vec2(0.9, 0.62), 0.0, band ? 0xf5b493 : 0xfbe6bd, band ? 0xeea582 : 0xf3d7a4, band ? 0xd98f72 : 0xdfbf8e);
}

vec3 carpet(Spot s) {
    vec3 color = mix(rgb(0x7fcfd0), rgb(0x92dad8), max(lines(s.world.x + s.world.y, 0.9, 0.07), lines(s.world.x - s.world.y, 0.9, 0.07)));
    vec3 rug = s.luck < 0.33 ? rgb(0xffd9a0) : s.luck < 0.66 ? rgb(0xffc2cf) : rgb(0xd3c4f5);
    color = mix(color, rgb(0xfff4e0), plate(s.lot, vec2(1.85, 1.62), 0.3));
    color = mix(color, rug, plate(s.lot, vec2(1.72, 1.49), 0.22));
    color = mix(color, rgb(0xe8687a), within(abs(s.across), 0.8));
    float diamond = abs(fract(s.along / 1.25) - 0.5) * 1.25 + abs(s.across);
    return mix(color, rgb(0xffd98a), max(within(abs(abs(s.across) - 0.65), 0.04), within(abs(diamond - 0.32), 0.05)));
}

vec3 carPark(Spot s) {
    float bays = max(lines(s.lot.x + 0.625, 1.25, 0.06), within(abs(s.lot.y), 0.03)) * plate(s.lot, vec2(1.92, 1.65), 0.01);
    return mix(mix(asphalt(s, 0x8f93ad), rgb(0xffffff), 0.9 * bays), rgb(0xffd84e), dashes(s, 0.0));
}

vec3 park(Spot s) {
    float path = abs(s.across + 0.22 * sin(s.along * TAU / 5.0));
    vec3 sand = mix(rgb(0xf5e0ac), rgb(0xe3c88c), specks(s.world, 0.35, 0.04, 0.4));
    return mix(mix(grass(s), rgb(0xdcc184), within(path, 0.68)), sand, within(path, 0.6));
}

vec3 lanes(Spot s) {
    float lane = min(abs(s.across) - 1.05, s.side - 0.28);
    vec3 bricks = stones(vec2(s.along, s.across), vec2(0.5, 0.25), 0.5, 0xe8977a, 0xd87f66, 0xf3d3b5);
    return mix(mix(grass(s) * vec3(1.08, 1.0, 1.1), rgb(0xfff0d6), within(lane, 0.1)), bricks, within(lane, 0.0));
}

vec3 downtown(Spot s) {
    vec3 color = stones(s.lot, vec2(0.8), 0.0, 0xe4e0ea, 0xd0cddd, 0xb4b0c6) * (1.0 - 0.1 * specks(s.world, 0.16, 0.022, 0.5));
    color = mix(color, rgb(0xf7f4fa), within(abs(s.across), 1.2));
    color = mix(color, asphalt(s, 0x747896), within(abs(s.across), 1.08));
    return mix(color, rgb(0xffffff), 0.9 * max(crossing(s), dashes(s, 0.0) * step(0.6, s.side)));
}

vec3 tablecloth(Spot s) {
    vec3 color = mix(rgb(0xfff8ee), rgb(0xf5706e), 0.42 * (lines(s.world.x, 1.4, 0.7) + lines(s.world.y, 1.4, 0.7)));
    float lace = 1.62 + 0.07 * abs(sin(10.0 * atan(s.lot.x, s.lot.y)));
    color = mix(color, s.luck < 0.5 ? rgb(0xcdeefb) : rgb(0xfff0b8), within(length(s.lot), lace));
    return mix(color, rgb(0xffffff), within(abs(length(s.lot) - 1.45), 0.035));
}

vec3 floorboards(Spot s) {
    vec3 color = stones(s.world, vec2(3.4, 0.6), 0.37, 0xf2c488, 0xdfa668, 0xb47b48);
    color *= 1.0 - 0.05 * lines(s.world.y + 0.05 * sin(s.world.x * 2.0 + floor(s.world.y / 0.6) * 5.0), 0.2, 0.03);
    vec3 rug = mix(s.luck < 0.25 ? rgb(0x9cd3f2) : rgb(0xbfe6a8), rgb(0xfff6e0), lines(length(s.lot), 0.44, 0.12));
    return mix(color, rug, within(length(s.lot), 1.62) * step(s.luck, 0.5));
}

vec3 roadway(Spot s) {
    float away = abs(s.across);
    vec3 color = mix(asphalt(s, 0x666a88), rgb(0xffd84e), within(abs(away - 0.09), 0.04));
    s.across = away;
    color = mix(color, rgb(0xffffff), 0.9 * max(max(dashes(s, 1.35), dashes(s, 3.0)), within(abs(away - 4.6), 0.04)));
    return mix(color, mix(rgb(0xfff6e0), rgb(0xf2574f), lines(s.along, 1.0, 0.5)), 1.0 - within(away, 4.75));
}

vec3 cityMap(Spot s) {
    float luck = dice(floor(s.world / vec2(1.3, 0.9)));
    vec3 color = luck < 0.16 ? rgb(0xb5e39b) : luck < 0.3 ? rgb(0xf7d9c4) : luck < 0.6 ? rgb(0xece5d6) : rgb(0xe2dccd);
    color = mix(color, rgb(0xffffff), max(lines(s.world.x, 1.3, 0.13), lines(s.world.y, 0.9, 0.13)));
    float river = abs(s.across + 0.18 * sin(s.along * TAU / 5.0));
    color = mix(mix(color, rgb(0xb5e39b), within(river, 0.95)), rgb(0x7cc8f2), within(river, 0.75));
    return mix(mix(color, rgb(0xe8ae45), within(s.side, 0.17)), rgb(0xffdc7a), within(s.side, 0.13));
}

// Survival. Outside the arena the ground is dark, with stripes that run inward, behind a burning edge. The next
// circle is a white line, and what will be lost to it is flushed. Lengths are metres.
vec3 withArena(vec3 color, vec2 at) {
    float outside = distance(at, arena[0].xy) - arena[0].z, seconds = arena[0].w;
    vec2 fromNext = at - arena[1].xy;
    float doomed = length(fromNext) - arena[1].z;
    color = mix(color, rgb(0xff7f6b), within(-doomed, 0.0) * (0.14 + 0.1 * lines(at.x + at.y, 2.4, 0.8)));
    float dashes = lines(atan(fromNext.x, fromNext.y) / TAU * ceil(arena[1].z * 2.0) + seconds * 0.5, 1.0, 0.7);
    color = mix(color, INK, within(abs(doomed), 0.42));
    color = mix(color, mix(rgb(0x45b5f5), vec3(1.0), dashes), within(abs(doomed), 0.3));
    vec3 waste = color * rgb(0x603060) + mix(rgb(0x380c38), rgb(0x641448), lines(outside + seconds * 2.5, 3.6, 1.3));
    color = mix(color, mix(rgb(0xff4f87), waste, smoothstep(0.0, 3.0, outside)), within(-outside, 0.0));
    color = mix(color, INK, within(abs(outside), 0.45));
    return mix(color, rgb(0xffd0e0), within(abs(outside), 0.28));
}

vec3 pattern(vec2 at, float pixelWidth) {
    float radius = length(at);
    int index = 0;
    while (index < 9 && radius > zones[index].y)
        index++;
    vec4 zone = zones[index];
    float sector = (atan(-at.x, -at.y) / TAU + 0.5) * zone.w, angle = (fract(sector) - 0.5) * TAU / zone.w;
    float units = radius / zone.z, street = zone.x / zone.z + 5.0, half_ = sign(units - street);
    Spot s = Spot(at / zone.z, vec2(units * sin(angle), units * cos(angle) - street - 3.0 * half_), 5.0 * sector, units - street,
                  units * (0.5 * TAU / zone.w - abs(angle)), dice(vec2(floor(sector), half_)));
    blur = pixelWidth / zone.z;
    vec3 color;
    switch (index) {
    case 0: color = paving(s); break;
    case 1: color = carpet(s); break;
    case 2: color = carPark(s); break;
    case 3: color = park(s); break;
    case 4: color = lanes(s); break;
    case 5: color = downtown(s); break;
    case 6: color = tablecloth(s); break;
    case 7: color = floorboards(s); break;
    case 8: color = roadway(s); break;
    default: color = cityMap(s);
    }
    // The wall: a striped band, and everything beyond it greyed out.
    float beyond = (radius - rings.x) / zone.z;
    color = mix(color, veiled(color, 1.0), within(-beyond, 0.0));
    vec3 stripes = mix(INK, rgb(0xffcb36), lines(s.along + beyond, 0.5, 0.27));
    color = mix(mix(color, INK, within(abs(beyond - 0.17), 0.17)), stripes, within(abs(beyond - 0.17), 0.13));
    blur = pixelWidth;
    if (arena[0].z > 0.0)
        color = withArena(color, at);
    float wave = 1.0 - smoothstep(0.0, 0.9, abs(radius - rings.y) / zone.z);
    return mix(color, rgb(0xfff2a8), 0.8 * step(0.1, rings.y) * wave);
}
