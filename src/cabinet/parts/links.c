#include "cabinet/parts/links.h"

#include "cabinet/parts/parts.h"

enum { PAGE_WIDTH = 560, PAGE_HEIGHT = 230 };

static const Phrase COPIED_LINK = {"링크를 복사했어요. 서버에 접속할 수 있는 친구에게 보내 보세요",
                                   "The link is copied. Send it to a friend who can reach your server"};

/* A window has no address of its own, but its server has a page. */
static void copy_link(Cabinet *cabinet, SentLink link)
{
    Buffer text = {0};
    const char *server = cabinet->server_address;
    if (server)
        buffer_printf(&text, "%s?%s", server, link.query);
    buffer_printf(&text, "#%s", link.fragment);
    cabinet->copy_news = server ? COPIED_LINK : link.news_without_server;
    cabinet->host.copy(buffer_text(&text));
    buffer_free(&text);
}

void send_link(Cabinet *cabinet, SentLink link)
{
    if (cabinet->host.share) {
        Buffer query = {0};
        buffer_printf(&query, "%s#%s", link.query, link.fragment);
        cabinet->host.share(buffer_text(&query), link.message);
        buffer_free(&query);
    } else if (cabinet->host.copy) {
        copy_link(cabinet, link);
    } else {
        cabinet_report_copy(cabinet, false);
    }
}

void draw_pasting_page(Cabinet *cabinet, Field *field, Color color, const char *help)
{
    Ui *ui = &cabinet->ui;
    const char *title = SAY(ui->language, "링크 열기", "Open a link");
    Rect page = draw_short_page(cabinet, title, color, PAGE_WIDTH, PAGE_HEIGHT);
    page = rect_inset(page, 0, 2 * GRID_GAP);
    field->label = SAY(ui->language, "여기에 붙여 넣기", "Paste it here");
    draw_field_and_button(cabinet, field, "open", SAY(ui->language, "열기", "Open"),
                          cut_top(&page, TOUCH_SIZE, 2 * GRID_GAP));
    ui_prefer(ui, "field");
    add_paragraph(ui, &page, help, (TextStyle){.size = 16});
    if (field->edit.refused) {
        Problem problem;
        fail(&problem, "링크는 %d자까지예요", "A link can have %d characters at most", LINK_SIZE_LIMIT);
        cabinet_complain(cabinet, &problem);
    }
    field->edit.refused = false;
}
