/* The page on which a stage is sent to a friend, with the run that proves that it can be cleared. */
#include "cabinet/stages/link_state.h"

#include "cabinet/parts/links.h"
#include "cabinet/parts/naming.h"
#include "cabinet/parts/parts.h"
#include "cabinet/picker/picker.h"
#include "runs/stage_link.h"

enum {
    PAGE_WIDTH = 720,
    WIDE_PAGE_HEIGHT = 340,
    TALL_PAGE_HEIGHT = 510,
    LEAST_COLUMN_WIDTH = 260,
    PICTURE_HEIGHT = 130,
    LEADING_BUTTON_HEIGHT = 60,
    LONGEST_CHAT_LINK = 1900, /* characters: with its address, what some messengers stop at */
};

static const Phrase COPIED_TEXT = {
    "서버가 없어서 웹 주소 대신 글로 복사했어요. 친구는 '내 스테이지'의 '링크 열기'에 붙여 넣으면 돼요",
    "With no server, it is copied as text, not as a web address. A friend can paste it under Open a link in My stages"};

/* ---- What the buttons do ---- */

static Label challenge_in_words(const StageLinks *links, Language language)
{
    const Game *game = links->stage.game;
    const char *name = links->stage.name.text;
    Label ours = target_text(links->time), theirs = target_text(links->answered);
    if (links->answered.value == 0)
        return text_format(SAY(language, "%s: %s 안에 깰 수 있나요?", "%s: can you beat %s?"), name,
                           ours.text);
    int order = target_compare(mode_for_stages(game), links->time, links->answered);
    const char *result = SAY(language, "%s: 네 기록 %s, 내 기록 %s. 비겼어!", "%s: I tied your %s with %s!");
    if (order > 0)
        result = SAY(language, "%s: 네 기록 %s, 내 기록 %s. 내가 이겼어!", "%s: I beat your %s with %s!");
    else if (order < 0)
        result = SAY(language, "%s: 네 기록 %s, 내 기록 %s. 네가 이겼어!", "%s: your %s beat my %s!");
    return text_format(result, name, theirs.text, ours.text);
}

static void send_as_link(Cabinet *cabinet)
{
    const StageLinks *links = cabinet->stage_links;
    Label message = challenge_in_words(links, cabinet->ui.language);
    send_link(cabinet, (SentLink){.query = "",
                                  .fragment = buffer_text(&links->fragment),
                                  .message = message.text,
                                  .news_without_server = COPIED_TEXT});
}

/* It is text, which any messenger sends, and which says what to do with it. The stage's name is left out of
 * those words, since a name could pass for the start of a link. */
static void save_with_run(Cabinet *cabinet)
{
    const StageLinks *links = cabinet->stage_links;
    Buffer file = {0};
    buffer_printf(&file, "%s\n%s\n\n#%s\n", "오락실의 스테이지예요. '내 스테이지'에서 이 파일을 여세요.",
                  "This is a stage for Oraksil. Open this file in My stages.", buffer_text(&links->fragment));
    offer_file(cabinet, file_name_from(links->stage.name, RACE_FILE_SUFFIX).text, buffer_span(&file));
    buffer_free(&file);
}

static void save_without_run(Cabinet *cabinet)
{
    offer_file_of(cabinet, &cabinet->stage_links->stage);
}

/* ---- The page ---- */

static const ShelfWay SEND_LINK = {
    .id = "send-link", .label = {"링크 보내기", "Send the link"}, .icon = ICON_SHARE, .follow = send_as_link};
static const ShelfWay SAVE_WITH_RUN = {.id = "save-race",
                                       .label = {"파일로 보내기", "Send as a file"},
                                       .icon = ICON_SAVE,
                                       .follow = save_with_run};
static const ShelfWay CLEAR_IT = {.id = "clear-it",
                                  .label = {"깨러 가기", "Clear it now"},
                                  .icon = ICON_PLAY,
                                  .follow = play_stage_in_hand};
static const ShelfWay SAVE_WITHOUT_RUN = {.id = "save-file",
                                          .label = {"스테이지만 파일로 저장", "Save just the stage"},
                                          .icon = ICON_SAVE,
                                          .follow = save_without_run};

/* What the page says, and its buttons. There may be no second. */
typedef struct {
    const char *words;
    const ShelfWay *first, *second;
} Offer;

static Offer offer_for(const StageLinks *links, Language language)
{
    if (links->refusal.text[language][0])
        return (Offer){.words = links->refusal.text[language], .first = &SAVE_WITHOUT_RUN};
    if (!links->fragment.size)
        return (Offer){
            .words = SAY(language, "먼저 처음부터 끝까지 한 번 깨 보세요. 그 기록이 링크에 함께 들어가요.",
                         "First clear it yourself, from the start. The link carries that run as proof."),
            .first = &CLEAR_IT,
            .second = &SAVE_WITHOUT_RUN};
    if (links->fragment.size > LINK_SIZE_LIMIT)
        return (Offer){
            .words = SAY(language, "링크로 보내기에는 너무 커요. 파일에도 스테이지와 기록이 모두 들어가요.",
                         "It is too large for a link. A file carries the stage and your run just the same."),
            .first = &SAVE_WITH_RUN};
    Offer offer = {.words = SAY(language, "링크에 스테이지와 내 기록이 들어 있어요. 친구는 내 유령과 겨뤄요.",
                                "The link has the stage and your run in it. Your friend races your ghost."),
                   .first = &SEND_LINK,
                   .second = &SAVE_WITH_RUN};
    if (links->fragment.size > LONGEST_CHAT_LINK)
        offer.words = SAY(
            language, "친구는 내 유령과 겨뤄요. 링크가 길어서 메신저에서 잘리면 파일로 보내세요.",
            "Your friend races your ghost. The link is long: if a messenger cuts it short, send the file.");
    return offer;
}

static void draw_stage_and_time(Ui *ui, const StageLinks *links, Rect *column)
{
    draw_stage_picture(ui, &links->stage, rect_inset(cut_top(column, PICTURE_HEIGHT, GRID_GAP), 2, 2));
    add_paragraph(ui, column, links->stage.name.text, (TextStyle){.size = 19});
    if (links->time.value > 0) {
        Label words =
            text_format(SAY(ui->language, "내 기록 %s", "Your time %s"), target_text(links->time).text);
        draw_time_on_gold(ui, words.text, cut_top(column, TOUCH_SIZE, GRID_GAP));
    }
}

/* Returns the button that was pressed, or NULL. */
static const ShelfWay *draw_offer(Ui *ui, Offer offer, Rect *column)
{
    const ShelfWay *pressed = NULL;
    add_paragraph(ui, column, offer.words, (TextStyle){.size = 17});
    cut_top(column, GRID_GAP, 0);
    if (way_button(ui, offer.first, cut_top(column, LEADING_BUTTON_HEIGHT, GRID_GAP), SUN))
        pressed = offer.first;
    if (offer.second && way_button(ui, offer.second, cut_top(column, LEADING_BUTTON_HEIGHT, GRID_GAP), CREAM))
        pressed = offer.second;
    ui_prefer(ui, offer.first->id);
    return pressed;
}

static void draw(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    const StageLinks *links = cabinet->stage_links;
    bool is_wide = cabinet->safe.width > cabinet->safe.height;
    Rect inside =
        draw_short_page(cabinet, SAY(ui->language, "친구에게 보내기", "Send to a friend"),
                        links->stage.game->color, PAGE_WIDTH, is_wide ? WIDE_PAGE_HEIGHT : TALL_PAGE_HEIGHT);
    Rect page = begin_page_scroll(cabinet, inside);
    PageColumns columns = begin_columns(page, LEAST_COLUMN_WIDTH);
    cabinet->notice.area = *left_column(&columns);
    cabinet->notice.area.height = PICTURE_HEIGHT;
    draw_stage_and_time(ui, links, left_column(&columns));
    const ShelfWay *pressed = draw_offer(ui, offer_for(links, ui->language), right_column(&columns));
    end_columns(&columns, &page);
    ui_end_scroll(ui, page);
    if (pressed)
        pressed->follow(cabinet);
}

static const Screen SHARING_SCREEN = {.name = "share-stage", .draw = draw};

void open_stage_sharing(Cabinet *cabinet, const Game *game, Span name, Span text, const Replay *proof,
                        Target answered)
{
    StageLinks *links = cabinet->stage_links;
    links->stage.game = game;
    links->stage.name = clean_kept_name(name);
    buffer_set(&links->stage.text, text);
    links->time = (Target){0};
    links->answered = answered;
    links->refusal = (Problem){0};
    buffer_clear(&links->fragment);
    if (proof && stage_link_write(text, proof, &links->fragment, &links->refusal))
        links->time = target_of(&game->modes[proof->setup.mode], proof->standing);
    open_screen(cabinet, &SHARING_SCREEN);
}
