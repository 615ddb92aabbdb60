/* The buttons round the stage: above and below it on an upright screen, and above and beside it on a wide
 * one. */
#include "games/dash/maker/bench.h"

#include "base/memory.h"
#include "media/figures.h"

static const float GAP = 4;
static const float SMALL_BUTTON = 50, LARGE_BUTTON = 64;
static const float LABEL_HEIGHT = 14;
static const Point LARGE_SCREEN = {900, 560};
static const float NARROWEST_WIDE_SCREEN = 560; /* has room for the long top bar */

static const struct {
    const char *id;
    Phrase label;
    const char *figure;
    Icon icon; /* if it has no figure */
    Color color;
} BUTTONS[COMMANDS] = {
    [TOOL_DRAW] = {"draw", {"그리기", "Draw"}, .figure = "maker-pencil"},
    [TOOL_FILL] = {"fill", {"채우기", "Fill"}, .figure = "maker-bucket"},
    [TOOL_ERASE] = {"erase", {"지우기", "Erase"}, .figure = "maker-eraser"},
    [TOOL_SELECT] = {"select", {"옮기기", "Move"}, .figure = "maker-select"},
    [TOOL_PAN] = {"pan", {"둘러보기", "Look"}, .figure = "maker-hand"},
    [TOOL_PLAY_HERE] = {"play-here", {"여기서", "Here"}, .figure = "maker-here", .color = MINT},
    [DO_PLAY] = {"play", {"해 보기", "Play"}, .icon = ICON_PLAY, .color = LEAF},
    [DO_LEAVE] = {"back", {"뒤로", "Back"}, .icon = ICON_BACK},
    [DO_MENU] = {"menu", {"보내기", "Share"}, .icon = ICON_SHARE},
    [DO_PIECES] = {"pieces", {"조각", "Pieces"}, .figure = "maker-pieces", .color = PINK},
    [DO_STAGE] = {"stage", {"배경", "Zone"}, .figure = "maker-zone"},
    [DO_UNDO] = {"undo", {"되돌리기", "Undo"}, .icon = ICON_UNDO},
    [DO_REDO] = {"redo", {"되살리기", "Redo"}, .icon = ICON_REDO},
    [DO_ZOOM_OUT] = {"zoom-out", {"작게", "Out"}, .figure = "maker-out"},
    [DO_ZOOM_IN] = {"zoom-in", {"크게", "In"}, .figure = "maker-in"},
    [DO_WHOLE] = {"whole", {"전체", "All"}, .icon = ICON_SCREEN},
    [DO_CHECK] = {"check", {"될까?", "Check"}, .figure = "maker-robot", .color = SKY},
    [DO_NEXT_MISTAKE] = {"mistake", {"고칠 곳", "To fix"}, .figure = "maker-mistake", .color = PINK},
    [DO_COPY] = {"copy", {"복사", "Copy"}, .icon = ICON_MODES},
    [DO_DELETE] = {"delete", {"지우기", "Erase"}, .icon = ICON_BIN},
};

static const MakerCommand UPRIGHT_TOP[] = {DO_LEAVE, DO_MENU,        DO_STAGE, DO_UNDO,
                                           DO_REDO,  TOOL_PLAY_HERE, DO_PLAY};
static const MakerCommand UPRIGHT_TOOLS[] = {TOOL_DRAW, TOOL_FILL, TOOL_ERASE, TOOL_SELECT,
                                             TOOL_PAN,  DO_WHOLE,  DO_CHECK};
static const MakerCommand ZOOMS[] = {DO_ZOOM_OUT, DO_ZOOM_IN};
static const MakerCommand WIDE_TOP[] = {DO_STAGE, DO_UNDO,  DO_REDO,        DO_ZOOM_OUT, DO_ZOOM_IN,
                                        DO_WHOLE, DO_CHECK, TOOL_PLAY_HERE, DO_PLAY};
static const MakerCommand WIDE_TOOLS[] = {TOOL_DRAW, TOOL_FILL, TOOL_ERASE, TOOL_SELECT, TOOL_PAN};

/* Until there is a clear to send, the way to the stage's page is wanted for naming it. */
static bool offers_naming(const MakerScene *scene, MakerCommand command)
{
    return command == DO_MENU && !scene->is_cleared;
}

/* What a screen reader says, where the word on the button is too short to stand alone. */
static Label spoken_label(const Bench *bench, const MakerScene *scene, MakerCommand command)
{
    Language language = scene->ui->language;
    const char *label = BUTTONS[command].label[language];
    if (command == DO_NEXT_MISTAKE)
        return text_format("%s: %d", label, bench->mistakes.count);
    if (offers_naming(scene, command))
        label = SAY(language, "이름", "Name");
    else if (command == DO_CHECK && check_is_busy(&bench->check))
        label = SAY(language, "그만", "Stop");
    else if (command == DO_CHECK)
        label = SAY(language, "깰 수 있을까?", "Can it be cleared?");
    else if (command == TOOL_PLAY_HERE)
        label = MAKER_CONTROLS[MAKER_PLAY_HERE - BUTTON_OWN].name[language];
    return text_format("%s", label);
}

static bool is_on(const Bench *bench, MakerCommand command)
{
    if (command == DO_COPY)
        return bench->copies;
    return command == bench->tool;
}

/* A tool that is chosen by keys is wanted on the stage, so they go there. */
static void draw_button(Bench *bench, const MakerScene *scene, MakerCommand command, Rect rect)
{
    Ui *ui = scene->ui;
    const Draft *draft = &bench->draft;
    Label spoken = spoken_label(bench, scene, command);
    Button button = {.label = spoken.text,
                     .color = BUTTONS[command].color,
                     .is_switch = command <= TOOL_PAN || command == DO_COPY,
                     .on = is_on(bench, command),
                     .disabled = (command == DO_UNDO && draft->steps_done == 0)
                                 || (command == DO_REDO && draft->steps_done == draft->step_count)};
    if (command == DO_MENU && scene->is_cleared) /* there is a link to send */
        button.color = SUN;
    if (command == DO_UNDO && bench->remark == POURED_REMARK)
        button.color = SUN;
    Rect face;
    bool is_pressed = ui_blank_button(ui, BUTTONS[command].id, rect, button, &face);

    const char *label = BUTTONS[command].label[ui->language];
    Color ink = button.disabled ? FADED_INK : INK;
    if (command == DO_NEXT_MISTAKE || command == DO_MENU
        || (command == DO_CHECK && check_is_busy(&bench->check)))
        label = spoken.text;
    Rect words = rect_inset(cut_bottom(&face, LABEL_HEIGHT + 1, 0), -1, 0);
    TextStyle style = {.size = rect.height > SMALL_BUTTON ? 14 : 13, .color = ink};
    if (text_width(span_of(label), style.face, style.size) > rect.width - 2 * GAP)
        style.size = SMALLEST_TEXT_SIZE;
    draw_text(&ui->draw, label, words, style);
    face.y += 1;
    Icon icon = offers_naming(scene, command) ? ICON_KEYBOARD : BUTTONS[command].icon;
    if (BUTTONS[command].figure)
        draw_emblem(&ui->draw, BUTTONS[command].figure, face, SUN);
    else
        draw_icon(&ui->draw, icon, rect_centre(face), face.height * 0.72f, ink);

    if (is_pressed && button.is_switch)
        ui_focus(ui, "cursor");
    if (is_pressed)
        bench_do(bench, scene, command);
}

static Rect slot(Rect strip, int count, int index)
{
    if (strip.width > strip.height)
        return rect_part(strip, count, 1, index, GAP);
    return rect_part(strip, 1, count, index, GAP);
}

static void draw_strip(Bench *bench, const MakerScene *scene, const MakerCommand *commands, int count,
                       Rect strip)
{
    for (int i = 0; i < count; i++)
        draw_button(bench, scene, commands[i], slot(strip, count, i));
}

/* The way to the palette, and then the pieces that were used last. */
static void draw_recent(Bench *bench, const MakerScene *scene, Rect strip, int slots)
{
    Ui *ui = scene->ui;
    Zone zone = bench->draft.sketch.zone;
    draw_button(bench, scene, DO_PIECES, slot(strip, slots, 0));
    bench->recent_shown = slots - 1;
    for (int i = 0; i < bench->recent_shown; i++) {
        const Piece *piece = bench->recent[i];
        Button button = {.label = piece_name(piece, zone, ui->language),
                         .color = color_lighter(SKY, 0.55f),
                         .is_switch = true,
                         .on = piece == bench->piece && bench->tool <= TOOL_FILL};
        Rect face;
        if (ui_blank_button(ui, text_format("recent-%d", i).text, slot(strip, slots, i + 1), button, &face)) {
            bench_choose_piece(bench, piece);
            ui_focus(ui, "cursor");
        }
        draw_piece(&ui->draw, piece, zone, rect_inset(face, 3, 3));
    }
}

static float length_of(int buttons, float size)
{
    return (float)buttons * (size + GAP) - GAP;
}

static void draw_upright(Bench *bench, const MakerScene *scene, Rect *rest, float size)
{
    int slots = COUNT_OF(UPRIGHT_TOOLS);
    float width = (rest->width + GAP) / (float)slots - GAP;
    draw_strip(bench, scene, UPRIGHT_TOP, COUNT_OF(UPRIGHT_TOP), cut_top(rest, size, 2 * GAP));
    Rect tools = cut_bottom(rest, size, GAP);
    Rect pieces = cut_bottom(rest, size, 2 * GAP);
    Rect zooms = cut_right(&pieces, length_of(COUNT_OF(ZOOMS), width), GAP);
    draw_recent(bench, scene, pieces, slots - COUNT_OF(ZOOMS));
    draw_strip(bench, scene, ZOOMS, COUNT_OF(ZOOMS), zooms);
    draw_strip(bench, scene, UPRIGHT_TOOLS, slots, tools);
}

/* Where there is room, the way to the stage's name, file and link is a plate with that name on it. */
static void draw_name(Bench *bench, const MakerScene *scene, Rect rect)
{
    const float narrowest = 140, widest = 320, text_size = 18;
    if (rect.width < narrowest) {
        draw_button(bench, scene, DO_MENU, rect);
        return;
    }
    rect.width = min_float(rect.width, widest);
    Label name = text_elided(scene->name, rect.width - 3 * text_size, text_size);
    Button button = {.label = name.text,
                     .note = SAY(scene->ui->language, "이름 바꾸기, 보내기", "Rename or share"),
                     .icon = scene->is_cleared ? ICON_CHECK : ICON_KEYBOARD,
                     .text_size = text_size};
    if (ui_button(scene->ui, BUTTONS[DO_MENU].id, rect, button))
        bench_do(bench, scene, DO_MENU);
}

static void draw_wide(Bench *bench, const MakerScene *scene, Rect *rest, float size)
{
    Rect top = cut_top(rest, size, 2 * GAP);
    float width = min_float(size, (top.width + GAP) / (COUNT_OF(WIDE_TOP) + 2) - GAP);
    draw_button(bench, scene, DO_LEAVE, cut_left(&top, width, GAP));
    Rect commands = cut_right(&top, length_of(COUNT_OF(WIDE_TOP), width), GAP);
    draw_name(bench, scene, top);
    draw_strip(bench, scene, WIDE_TOP, COUNT_OF(WIDE_TOP), commands);

    Rect tools = cut_left(rest, size, 2 * GAP);
    tools.height = min_float(tools.height, length_of(COUNT_OF(WIDE_TOOLS), size + 2 * GAP));
    draw_strip(bench, scene, WIDE_TOOLS, COUNT_OF(WIDE_TOOLS), tools);
    Rect pieces = cut_right(rest, size, 2 * GAP);
    int slots = clamp_int((int)((pieces.height + GAP) / (size + GAP)), 3, RECENT_PIECES + 1);
    pieces.height = min_float(pieces.height, length_of(slots, size + 2 * GAP));
    draw_recent(bench, scene, pieces, slots);
}

Rect bench_draw_bars(Bench *bench, const MakerScene *scene)
{
    Rect rest = rect_inset(scene->safe, GAP + 2, GAP + 2);
    bool is_large = rest.width >= LARGE_SCREEN.x && rest.height >= LARGE_SCREEN.y;
    float size = is_large ? LARGE_BUTTON : SMALL_BUTTON;
    draw_box(&scene->ui->draw, rect_inset(scene->screen, -2, -2), 0,
             (Paint){.fill = color_darker(MINT, 0.2f), .low = color_darker(MINT, 0.45f)});
    if (rest.width > rest.height && rest.width >= NARROWEST_WIDE_SCREEN)
        draw_wide(bench, scene, &rest, size);
    else
        draw_upright(bench, scene, &rest, size);
    return rest;
}

void bench_draw_floating_buttons(Bench *bench, const MakerScene *scene, Rect *room)
{
    const float width = min_float(76, room->width / 3.5f);
    bool shows_selection = bench->has_selection && !bench->stroke.is_active;
    if (!shows_selection && bench->mistakes.count == 0)
        return;
    Rect row = cut_bottom(room, SMALL_BUTTON, GAP);
    if (bench->mistakes.count > 0)
        draw_button(bench, scene, DO_NEXT_MISTAKE, cut_right(&row, width * 1.3f, GAP));
    if (shows_selection) {
        draw_button(bench, scene, DO_COPY, cut_left(&row, width, GAP));
        draw_button(bench, scene, DO_DELETE, cut_left(&row, width, GAP));
    }
}
