/* Importing a backup. Where it and this device both have something, the player picks what to keep. */
#include "cabinet/screen.h"

static void carry_out(Cabinet *cabinet)
{
    Problem problem;
    Buffer summaries[LANGUAGE_COUNT] = {0};
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        import_summary(cabinet->import, language, &summaries[language]);
    if (import_carry_out(cabinet->import, cabinet->host.store, &problem))
        cabinet_tell(cabinet, buffer_text(&summaries[KOREAN]), buffer_text(&summaries[ENGLISH]));
    else
        cabinet_complain(cabinet, &problem);
    look_at_store(cabinet);
    online_ask(cabinet, ASK_TO_SEND);
    import_free(cabinet->import);
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        buffer_free(&summaries[language]);
}

/* The game in hand is left first, so that it is among the saves that the backup's are compared with. */
bool import_backup(Cabinet *cabinet, Span file, Problem *problem)
{
    if (!envelope_open(&BACKUP_FORMAT, file, &(Span){0}, problem))
        return false;
    close_all_screens(cabinet);
    if (!import_plan(cabinet->import, cabinet->host.store, file, problem)) {
        import_free(cabinet->import);
        return false;
    }
    for (size_t i = 0; i < cabinet->import->count; i++) { /* no game gives way unless the player says so */
        Arrival *arrival = &cabinet->import->arrivals[i];
        if (arrival->clashes && arrival->theirs.save.game)
            arrival->is_taken = arrival->spares_ours = true;
    }
    if (cabinet->import->clashes)
        open_screen(cabinet, &IMPORT_SCREEN);
    else
        carry_out(cabinet);
    return true;
}

static void draw_side(Ui *ui, Arrival *arrival, int index, bool is_theirs, Rect rect)
{
    const char *whose = is_theirs ? SAY(ui->language, "백업의 것", "The backup's")
                                  : SAY(ui->language, "이 기기의 것", "This device's");
    Label about =
        side_description(arrival->kind, is_theirs ? &arrival->theirs : &arrival->ours, ui->language);
    Button button = {whose, .note = about.text, .is_switch = true,
                     .on = arrival->is_taken == is_theirs || arrival->spares_ours};
    Rect face;
    if (ui_blank_button(ui, text_format("%s-%d", is_theirs ? "take" : "keep", index).text, rect, button,
                        &face)) {
        arrival->is_taken = is_theirs;
        arrival->spares_ours = false;
    }
    face = rect_inset(face, 5, 4);
    draw_icon_and_label(&ui->draw, button.on ? ICON_CHECK : ICON_NONE, whose, cut_top(&face, 22, 0),
                        (TextStyle){17, .color = INK});
    draw_paragraph(&ui->draw, about.text, face, (TextStyle){.size = 13});
}

static void draw_clash(Ui *ui, Arrival *arrival, int index, Rect *page)
{
    static const Icon icons[FILE_KINDS] = {[KIND_SAVE] = ICON_PLAY,
                                           [KIND_DRAFT] = ICON_CODE,
                                           [KIND_SETTINGS] = ICON_GEAR,
                                           [KIND_ACCOUNT] = ICON_GLOBE};
    const Game *game = arrival->theirs.save.game;
    Color color = game ? game->color : SKY;
    Section section = begin_section(ui, page, color);
    add_section_heading(ui, &section, icons[arrival->kind], arrival_name(arrival, ui->language).text, color);
    Grid grid = cut_grid(&section.rest, 2, 100, game || arrival->kind == KIND_ACCOUNT ? 88 : 60);
    draw_side(ui, arrival, index, false, grid_cell(grid, 0));
    draw_side(ui, arrival, index, true, grid_cell(grid, 1));
    Button both = {SAY(ui->language, "둘 다 남기기", "Keep both"),
                   arrival->spares_ours ? ICON_CHECK : ICON_NONE, .is_switch = true,
                   .on = arrival->spares_ours};
    if (game
        && ui_button(ui, text_format("both-%d", index).text, cut_top(&section.rest, TOUCH_SIZE, GRID_GAP),
                     both))
        arrival->is_taken = arrival->spares_ours = true;
    end_section(ui, section, page);
}

static void draw(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Rect inside = draw_page(cabinet, SAY(ui->language, "가져오기", "Import"), LEAF, 560);
    Rect foot = rect_inset(cut_bottom(&inside, 62, 0), 0, 6), page = begin_page_scroll(cabinet, inside);
    add_paragraph(
        ui, &page,
        SAY(ui->language, "기록과 열린 스테이지는 합쳐요. 아래 것은 양쪽에 다 있으니 남길 쪽을 고르세요.",
            "Records and open stages are added together. These are on both sides: pick what to keep."),
        (TextStyle){.size = 16});
    for (int i = 0, shown = 0; i < (int)cabinet->import->count; i++)
        if (cabinet->import->arrivals[i].clashes)
            draw_clash(ui, &cabinet->import->arrivals[i], shown++, &page);
    ui_end_scroll(ui, page);
    Button yes = {SAY(ui->language, "고른 대로 가져오기", "Import as picked"), ICON_CHECK, SUN,
                  .is_final = true};
    ui_prefer(ui, "keep-0");
    if (ui_button(ui, "yes", foot, yes) && ui->seconds >= cabinet->opened_at + DEAF_SECONDS) {
        carry_out(cabinet);
        cabinet->wants_back = true;
    }
}

static void leave(Cabinet *cabinet)
{
    import_free(cabinet->import);
}

const Screen IMPORT_SCREEN = {"import", draw, .leave = leave};
