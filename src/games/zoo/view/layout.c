/* Where one board and its panels go, on a screen of any shape. The board is always as large as it can be. */
#include "games/zoo/view/view.h"

#include "base/numbers.h"

enum {
    THIN_FRAME = 4, /* of wood, round a small board */
    BAR_INSET = 4,  /* a bar that stands beside the frame is this much shorter at each end */
};

/* ---- Upright: everything stacks above the board, which is as wide as the screen ---- */

typedef struct {
    float goals, bar;    /* their heights */
    float other_panels;  /* the height of all but the goals and the board */
    float least_spare;   /* the height that the board must leave for gaps */
    float gaps;          /* how many there are */
    bool has_bottom_row; /* for the binoculars, which otherwise go beside the score */
} UprightSizes;

static const UprightSizes TALL = {
    .goals = 66, .bar = 22, .other_panels = 114, .least_spare = 24, .gaps = 4, .has_bottom_row = true};
static const UprightSizes SQUEEZED = {
    .goals = 54, .bar = 16, .other_panels = 60, .least_spare = 12, .gaps = 3};

enum {
    LEAST_TALL_HEIGHT = 564,
    NARROWEST_GAP = 4,
    WIDEST_GAP = 14,
    GAP_SHARES = 6,         /* a gap is one part in so many of the height that is spare */
    PANEL_INSET = 6,        /* the panels are this much narrower than the frame, on each side */
    SMALL_BOARD_SIDE = 380, /* a larger one can afford a thick frame */
    THICK_FRAME = 10,
    BINOCULARS_WIDTH = 200,
    BINOCULARS_HEIGHT = 48,
    SQUEEZED_BINOCULARS_WIDTH = 80,
};

/* From the top: the score, the goals, the bar, the board and the binoculars. */
static ZooLayout upright_layout(Rect area, bool has_goals)
{
    UprightSizes sizes = area.height < LEAST_TALL_HEIGHT ? SQUEEZED : TALL;
    if (!has_goals)
        sizes.goals = 0;
    float panels = sizes.goals + sizes.other_panels;
    float side = min_float(area.width, area.height - panels - sizes.least_spare);
    float gap = clamp_float((area.height - side - panels) / GAP_SHARES, NARROWEST_GAP, WIDEST_GAP);
    Rect rest = rect_centred(area, side, side + panels + sizes.gaps * gap);

    ZooLayout layout = {.upright = true};
    layout.score = rect_inset(cut_top(&rest, TOUCH_SIZE, gap), PANEL_INSET, 0);
    if (has_goals)
        layout.goals = rect_inset(cut_top(&rest, sizes.goals, gap), PANEL_INSET, 0);
    layout.bar = rect_inset(cut_top(&rest, sizes.bar, gap), PANEL_INSET, 0);
    layout.frame = cut_top(&rest, side, gap);
    if (sizes.has_bottom_row)
        layout.binoculars = rect_centred(rest, BINOCULARS_WIDTH, BINOCULARS_HEIGHT);
    else
        layout.binoculars = cut_right(&layout.score, SQUEEZED_BINOCULARS_WIDTH, PANEL_INSET);
    float frame = side > SMALL_BOARD_SIDE ? THICK_FRAME : THIN_FRAME;
    layout.board = rect_inset(layout.frame, frame, frame);
    return layout;
}

/* ---- Sideways: the bar on the left, and a column of panels on the right ---- */

typedef struct {
    float margin, gap, frame;
    float bar, column;  /* their widths */
    float column_inset; /* at its top and its bottom */
    float binoculars;   /* their height */
} SidewaysSizes;

static const SidewaysSizes ROOMY = {
    .margin = 24, .gap = 12, .frame = 12, .bar = 32, .column = 164, .binoculars = 58};
static const SidewaysSizes LOW = {
    .gap = 6, .frame = THIN_FRAME, .bar = 22, .column = 150, .column_inset = 5, .binoculars = 46};

/* The column holds the score, the goals and the binoculars. */
static ZooLayout sideways_layout(Rect area)
{
    enum { LOW_HEIGHT = 420, SIDE_MARGINS = 8, LEAST_SCORE_HEIGHT = 80, BUTTON_CLEARANCE = 2 };
    const float score_share = 0.22f; /* of the column */
    SidewaysSizes sizes = area.height > LOW_HEIGHT ? ROOMY : LOW;
    float beside = sizes.bar + sizes.column + 2 * sizes.gap;
    float side = min_float(area.height - sizes.margin, area.width - beside - sizes.margin - SIDE_MARGINS);
    Rect rest = rect_centred(area, side + beside, side);

    ZooLayout layout = {0};
    layout.bar = rect_inset(cut_left(&rest, sizes.bar, sizes.gap), 0, BAR_INSET);
    layout.frame = cut_left(&rest, side, sizes.gap);
    layout.board = rect_inset(layout.frame, sizes.frame, sizes.frame);
    Rect column = rect_inset(rest, 0, sizes.column_inset);
    layout.score = cut_top(&column, max_float(side * score_share, LEAST_SCORE_HEIGHT), sizes.gap);
    layout.binoculars = cut_bottom(&column, sizes.binoculars, sizes.gap + BUTTON_CLEARANCE);
    layout.goals = column;
    return layout;
}

/* ---- Bare: two people on one phone need all of it for their boards ---- */

/* The tag goes above the board or beside it, whichever leaves the board larger. */
static ZooLayout bare_layout(Rect area)
{
    enum { MARGIN_X = 3, MARGIN_Y = 2, GAP = 6, BAR_WIDTH = 22, TAG_HEIGHT = 28, NARROWEST_TAG = 34 };
    area = rect_inset(area, MARGIN_X, MARGIN_Y);
    float spare_width = area.width - area.height - BAR_WIDTH - 2 * GAP;
    float tag_width = clamp_float(spare_width, NARROWEST_TAG, ZOO_WIDEST_TAG);
    float side_with_tag_above = min_float(area.height - TAG_HEIGHT - GAP, area.width - BAR_WIDTH - GAP);
    float side_with_tag_beside = min_float(area.height, area.width - BAR_WIDTH - tag_width - 2 * GAP);
    float side = max_float(side_with_tag_above, side_with_tag_beside);

    ZooLayout layout = {0};
    Rect rest;
    if (side_with_tag_beside > side_with_tag_above) {
        rest = rect_centred(area, side + BAR_WIDTH + tag_width + 2 * GAP, side);
        layout.tag = rect_centred(cut_right(&rest, tag_width, GAP), tag_width, 2 * TAG_HEIGHT);
    } else {
        rest = rect_centred(area, side + BAR_WIDTH + GAP, side + TAG_HEIGHT + GAP);
        layout.tag = rect_centred(cut_top(&rest, TAG_HEIGHT, GAP), 3 * ZOO_WIDEST_TAG, TAG_HEIGHT);
    }
    layout.bar = rect_inset(cut_left(&rest, BAR_WIDTH, GAP), 0, BAR_INSET);
    layout.frame = rest;
    layout.board = rect_inset(rest, THIN_FRAME, THIN_FRAME);
    return layout;
}

ZooLayout zoo_layout(const Scene *scene)
{
    Rect area = scene->area;
    if (scene->is_split && area.height < ZOO_HEIGHT_FOR_TWO)
        return bare_layout(area);
    /* In versus the goals' panel is a glimpse of the rival, which is no use beside the real thing. */
    bool has_goals = !scene->is_split;
    if (area.height > area.width || scene->is_split)
        return upright_layout(area, has_goals);
    return sideways_layout(area);
}
