// The city's ground: rings of streets and a canal, and six avenues. Lengths are metres, and line up with the
// lots of assets/hole/city.designs.
const float CANAL = 52.0, CANAL_REACH = 3.4, SECTOR = TAU / 6.0;

vec3 lawn(vec2 at) {
    vec3 color = mix(rgb(0x93d862), rgb(0xa0e070), lines(at.x + at.y, 6.0, 3.0));
    color = mix(color, rgb(0x74c450), specks(at * vec2(2.2, 1.0), 1.8, 0.2, 0.3));
    return mix(color, rgb(0xfffbe0), specks(at + 400.0, 2.4, 0.13, 0.3));
}

// The square where the hole opens, with three swirls of red, blue and yellow in its middle.
vec3 square(float radius, float angle) {
    float ring = floor(radius / 1.3), count = floor(ring * 4.2 + 4.0);
    bool band = ring == 3.0 || ring == 9.0;
    vec3 color = stones(vec2(angle / TAU * count * 1.9, radius), vec2(1.9, 1.3), 0.0, band ? 0xf5b493 : 0xfdeccb,
                        band ? 0xeea582 : 0xf6ddb0, 0xdfbf8e);
    float swirl = (angle + 2.0 * asin(min(radius / 3.9, 1.0))) / TAU * 3.0, pitch = radius * 1.2 + 0.01;
    vec3 swirls = mix(rgb(0xffd95a), rgb(0xf5705f), lines(swirl * pitch, 3.0 * pitch, pitch));
    swirls = mix(swirls, rgb(0x5fa4ee), lines((swirl + 1.0) * pitch, 3.0 * pitch, pitch));
    return mix(color, swirls, within(radius, 3.9));
}

vec3 pattern(vec2 at, float pixelWidth) {
    blur = pixelWidth;
    float radius = length(at), angle = atan(at.x, at.y) + TAU;
    float turn = (fract(angle / SECTOR) - 0.5) * SECTOR; // from the middle of the sector
    float toAvenue = radius * sin(0.5 * SECTOR - abs(turn));
    float street = radius < 50.0 ? 30.2 : radius < 86.0 ? 72.0 : 100.5, toStreet = abs(radius - street);
    float toRoad = min(toStreet, max(toAvenue, max(30.2 - radius, radius - 100.5))), toCanal = abs(radius - CANAL);
    vec2 lot = radius * vec2(sin(turn), cos(turn)) - vec2(0.0, 86.0); // from a landmark

    vec3 color = lawn(at);
    if (radius < 19.6)
        color = mix(color, square(radius, angle), within(radius, 19.5));
    else if (radius > CANAL && radius < 72.0 || radius > 100.5)
        color = stones(vec2(angle / TAU * 440.0, radius), vec2(2.0), 0.5, 0xf3e3d3, 0xe9d3c3, 0xcdb3a8);
    vec3 paving = stones(lot, vec2(2.0), 0.0, 0xfdeccb, 0xf6ddb0, 0xdfbf8e);
    float petals = length(lot) + 0.7 * abs(sin(6.0 * atan(lot.x, lot.y)));
    paving = mix(paving, rgb(0xf5a98a), max(0.75 * within(abs(petals - 10.2), 0.35), 0.3 * within(length(lot), 8.4)));
    color = mix(mix(color, rgb(0xeea582), plate(lot, vec2(15.6, 12.0), 5.6)), paving, plate(lot, vec2(15.0, 12.0), 5.0));
    color = mix(color, rgb(0xf5e0ac), max(within(abs(radius - 46.4), 2.6), within(toAvenue, 1.6) * within(19.5, radius) * step(radius, 30.0)));

    vec3 road = rgb(0x8a8dab) * (1.0 + 0.09 * specks(at, 0.9, 0.09, 0.4));
    float along = turn * street, isJunction = step(max(toStreet, toAvenue), 6.0);
    float dashes = max(within(toStreet, 0.1) * lines(along, 3.5, 1.9), within(toAvenue, 0.1) * lines(radius, 3.5, 1.9));
    float crossings = max(within(abs(toAvenue - 4.2), 1.0) * lines(toStreet, 0.9, 0.5), within(abs(toStreet - 4.2), 1.0) * lines(toAvenue, 0.9, 0.5));
    road = mix(mix(road, rgb(0xffd84e), dashes * (1.0 - isJunction)), rgb(0xffffff), 0.9 * crossings * within(toRoad, 2.1));
    color = mix(mix(color, rgb(0xfff8ee), within(toRoad, 3.0)), road, within(toRoad, 2.4));

    float ripples = lines(radius + 0.2 * sin(angle * 90.0), 1.5, 0.14) * lines(angle * CANAL + 2.3 * floor(radius / 1.5 + 0.5), CANAL * TAU / 60.0, 2.2);
    vec3 water = mix(mix(rgb(0x4fb4ee), rgb(0x74d0f7), within(toCanal, CANAL_REACH - 0.7)), rgb(0xe4f8ff), ripples);
    color = mix(mix(color, rgb(0xcdb9a6), within(toCanal, CANAL_REACH + 0.5)), water, within(toCanal, CANAL_REACH));

    // The wall: a striped band, with the sea beyond it.
    float beyond = radius - rings.x;
    float waves = lines(at.y + 0.3 * sin(at.x * 1.4), 5.0, 0.22) * lines(at.x + 5.3 * floor(at.y / 5.0 + 0.5), 13.0, 4.5);
    vec3 sea = mix(mix(rgb(0x6ccbf2), rgb(0x3f9be0), smoothstep(2.0, 22.0, beyond)), rgb(0xe4f8ff), max(0.7 * waves, within(beyond + 0.25 * sin(angle * 150.0), 2.2)));
    color = mix(color, sea, within(-beyond, 0.0));
    vec3 stripes = mix(INK, rgb(0xffcb36), lines(angle / TAU * 700.0 + beyond, 2.0, 1.1));
    return mix(mix(color, INK, within(abs(beyond - 0.7), 0.7)), stripes, within(abs(beyond - 0.7), 0.54));
}
