/* Draws QR codes. */
#include "server/qr_code.h"

#include <qrcodegen.h>
#include <string.h>

enum { MARGIN = 4 }; /* light squares on each side, by which a scanner finds the code */

typedef struct {
    uint8_t bits[qrcodegen_BUFFER_LEN_MAX];
    int side; /* in squares, with the margins */
} QrCode;

static bool encode(QrCode *code, const char *text)
{
    uint8_t scratch[qrcodegen_BUFFER_LEN_MAX];
    const bool mends_more_if_it_is_free = true;
    if (strlen(text) > QR_TEXT_LIMIT
        || !qrcodegen_encodeText(text, scratch, code->bits, qrcodegen_Ecc_MEDIUM, qrcodegen_VERSION_MIN,
                                 qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, mends_more_if_it_is_free))
        return false;
    code->side = qrcodegen_getSize(code->bits) + 2 * MARGIN;
    return true;
}

/* All that lies outside the code is light. */
static bool is_dark(const QrCode *code, int x, int y)
{
    return qrcodegen_getModule(code->bits, x - MARGIN, y - MARGIN);
}

/* Each run of dark squares is one rectangle. */
static void add_row_of_path(Buffer *out, const QrCode *code, int y)
{
    int run = 0;
    for (int x = 0; x < code->side; x++) {
        if (is_dark(code, x, y)) {
            run++;
        } else if (run > 0) {
            buffer_printf(out, "M%d %dh%dv1h-%dz", x - run, y, run, run);
            run = 0;
        }
    }
}

bool qr_add_svg(Buffer *out, const char *text)
{
    QrCode code;
    if (!encode(&code, text))
        return false;
    buffer_printf(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\"", code.side,
                  code.side);
    buffer_printf(out, " shape-rendering=\"crispEdges\">");
    buffer_printf(out, "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/><path d=\"", code.side, code.side);
    for (int y = 0; y < code.side; y++)
        add_row_of_path(out, &code, y);
    buffer_printf(out, "\"/></svg>\n");
    return true;
}

/* A character is about twice as tall as it is wide, so it stands for two squares. */
static const char *block_for(bool fills_top, bool fills_bottom)
{
    if (fills_top && fills_bottom)
        return "█";
    if (fills_top)
        return "▀";
    if (fills_bottom)
        return "▄";
    return " ";
}

bool qr_add_lines(Buffer *out, const char *text, QrLook look)
{
    /* Colours 16 and 231 are black and white themselves. Those below 16 are whatever a theme makes them. */
    static const char black_on_white[] = "\033[38;5;16;48;5;231m", usual_colors[] = "\033[0m";
    QrCode code;
    if (!encode(&code, text))
        return false;
    bool fills_dark = look != QR_IN_LIGHT_TEXT;
    for (int y = 0; y < code.side; y += 2) {
        if (look == QR_IN_COLOR)
            buffer_add(out, span_of(black_on_white));
        for (int x = 0; x < code.side; x++) {
            bool fills_top = is_dark(&code, x, y) == fills_dark;
            bool fills_bottom = is_dark(&code, x, y + 1) == fills_dark;
            buffer_add(out, span_of(block_for(fills_top, fills_bottom)));
        }
        if (look == QR_IN_COLOR)
            buffer_add(out, span_of(usual_colors));
        buffer_add_byte(out, '\n');
    }
    return true;
}
