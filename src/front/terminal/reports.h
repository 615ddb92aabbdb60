/* reports.h: what a terminal's bytes mean. */
#pragma once

#include "base/buffer.h"
#include "media/ui.h"

typedef enum {
    REPORT_NOTHING, /* something that we have no use for */
    REPORT_STROKE,  /* a key from a terminal that will not say when it is let go */
    REPORT_PRESS,
    REPORT_REPEAT,
    REPORT_RELEASE,
    REPORT_HAS_RELEASES, /* the answer of a terminal that speaks the kitty protocol */
    REPORT_POINTER,
    REPORT_WHEEL,
    REPORT_BLUR,
    REPORT_FOCUS,
    REPORT_INTERRUPT, /* Ctrl-C and Ctrl-Z, which the kitty protocol sends as keys */
    REPORT_SUSPEND,
} ReportKind;

typedef struct {
    ReportKind kind;
    int keys[3];        /* a Hangul syllable is up to three; KEY_NONE ends them */
    uint32_t character; /* that it types, or 0 */
    bool shift;
    bool control;  /* it is Ctrl, or came with Ctrl */
    char shortcut; /* the small letter that came with Ctrl, or 0 */
    bool by_words; /* it came with Ctrl or Alt, which make an arrow go a word at a time */
    PointerPhase phase;
    int column, row; /* from 0; for the wheel, `row` is 1 for down and -1 for up */
} InputReport;

/* Takes one report off the front. False if there is none, or only its start: then wait a moment, and if
 * nothing follows, ask again with `is_all`. A lone Esc looks like the start of an arrow key. */
bool take_report(Span *bytes, bool is_all, bool reports_releases, InputReport *report);
