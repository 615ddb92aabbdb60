/* qr_code.h: a text as a QR code, drawn for a page or for a terminal. libqrcodegen works out its squares. */
#pragma once

#include "base/buffer.h"

enum { QR_TEXT_LIMIT = 1000 }; /* bytes: a denser code is hard to scan from across a room */

typedef enum {
    QR_IN_COLOR,      /* black on white, whatever colours the terminal has */
    QR_IN_LIGHT_TEXT, /* with no colours: the characters are its light squares, as on a dark terminal */
    QR_IN_DARK_TEXT,  /* the characters are its dark squares, as on paper */
} QrLook;

/* Both add nothing, and return false, if the text is past the limit. */
bool qr_add_svg(Buffer *out, const char *text);
bool qr_add_lines(Buffer *out, const char *text, QrLook look);
