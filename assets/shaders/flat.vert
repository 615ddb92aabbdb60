#version 300 es
// Every flat thing is one instance of a square; flat.frag carves its shape out of it.
uniform vec2 viewport;

layout(location = 0) in vec4 box;     // centre and half size, in pixels
layout(location = 1) in vec4 style;   // kind, angle, line width, blur
layout(location = 2) in vec4 details; // depends on the kind
layout(location = 3) in vec4 top_color;
layout(location = 4) in vec4 bottom_color;
layout(location = 5) in vec4 line_color;

out vec2 place; // pixels from the centre, before turning
// A `flat` value may be taken from any corner (see web/graphics.js), so it must be the same at all of them.
flat out vec2 half_size;
flat out vec4 look, numbers, top, bottom, line;

vec4 premultiplied(vec4 color)
{
    return vec4(color.rgb * color.a, color.a);
}

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    place = corner * (abs(box.zw) + 1.0 + style.w); // a little larger, to leave room for a soft edge
    vec2 turned = mat2(cos(style.y), sin(style.y), -sin(style.y), cos(style.y)) * place;
    gl_Position = vec4(((box.xy + turned) / viewport * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    half_size = box.zw;
    look = style;
    numbers = details;
    top = premultiplied(top_color);
    bottom = premultiplied(bottom_color);
    line = premultiplied(line_color);
}
