/* Fetches a replay from the server, to be watched. A link to one shows a card while it comes. */
#include "cabinet/online/leaderboards.h"

#include "cabinet/online/errands.h"
#include "cabinet/online/online.h"
#include "cabinet/parts/parts.h"
#include "cabinet/records/records.h"

#include <inttypes.h>

enum { CARD_WIDTH = 400, CARD_HEIGHT = 190, BUTTON_WIDTH = 120 };

static void draw_waiting_card(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    const LeaderboardsPage *shown = cabinet->leaderboards;
    const char *words = shown->replay_failure.text[ui->language];
    if (!words[0])
        words = SAY(ui->language, "리플레이를 불러오는 중…", "Loading the replay…");
    Lens lens;
    draw_hall(cabinet);
    Rect inside =
        begin_card(cabinet, cabinet->safe, CARD_WIDTH, CARD_HEIGHT, ui->seconds - cabinet->opened_at, &lens);
    if (!shown->is_for_show)
        draw_back_button(cabinet,
                         rect_centred(cut_bottom(&inside, TOUCH_SIZE, GRID_GAP), BUTTON_WIDTH, TOUCH_SIZE));
    ui_paragraph(ui, words, inside, (TextStyle){.size = 20});
    announce(ui, words);
    draw_restore(&ui->draw, lens);
}

static const Screen REPLAY_LINK_SCREEN = {.name = "replay-link", .draw = draw_waiting_card};

static void report_failure(Cabinet *cabinet, const Problem *problem)
{
    if (top_screen(cabinet) == &REPLAY_LINK_SCREEN)
        cabinet->leaderboards->replay_failure = *problem;
    else if (top_screen(cabinet) == &LEADERBOARDS_SCREEN)
        cabinet_complain(cabinet, problem);
}

static void report_refusal(Cabinet *cabinet, const Answer *answer)
{
    Problem problem = failure_in_words(answer);
    if (answer->status == HTTP_NOT_FOUND)
        fail(&problem, "그 리플레이는 서버에 없어요", "The server has no such replay");
    report_failure(cabinet, &problem);
}

static void take_replay(Cabinet *cabinet, const Answer *answer)
{
    const LeaderboardsPage *shown = cabinet->leaderboards;
    bool is_for_a_link = top_screen(cabinet) == &REPLAY_LINK_SCREEN;
    if (!is_for_a_link && top_screen(cabinet) != &LEADERBOARDS_SCREEN) /* the player did not wait for it */
        return;
    if (!answer->is_success) {
        report_refusal(cabinet, answer);
        return;
    }
    if (is_for_a_link) /* the replay takes the card's place */
        close_screen(cabinet);
    Problem problem;
    if (!watch_replay(cabinet, answer->body, &problem)) {
        if (is_for_a_link)
            open_screen(cabinet, &REPLAY_LINK_SCREEN);
        report_failure(cabinet, &problem);
        return;
    }
    watch_set_player(cabinet, shown->replay_player.name, shown->replay_player.tag);
    if (shown->is_for_show)
        watch_for_show(cabinet);
}

static void ask_for_replay(Cabinet *cabinet)
{
    Label path = text_format("api/v1/replays/%" PRId64 "/file", cabinet->leaderboards->wanted_replay);
    errand_send(cabinet, (Errand){.path = path.text, .on_answer = take_replay});
}

void leaderboards_watch(Cabinet *cabinet, const LeaderboardRow *row)
{
    LeaderboardsPage *shown = cabinet->leaderboards;
    shown->wanted_replay = row->replay;
    shown->replay_player = row->player;
    shown->is_for_show = false;
    ask_for_replay(cabinet);
}

/* A server of the first release does not say whose it is. */
static void take_whose_replay(Cabinet *cabinet, const Answer *answer)
{
    if (top_screen(cabinet) != &REPLAY_LINK_SCREEN)
        return;
    if (!answer->is_success) {
        report_refusal(cabinet, answer);
        return;
    }
    read_named_player(answer->json, &cabinet->leaderboards->replay_player);
    ask_for_replay(cabinet);
}

void cabinet_watch_online(Cabinet *cabinet, int64_t id, bool is_for_show)
{
    LeaderboardsPage *shown = cabinet->leaderboards;
    shown->wanted_replay = id;
    shown->is_for_show = is_for_show;
    shown->replay_failure = (Problem){0};
    open_screen(cabinet, &REPLAY_LINK_SCREEN);
    Label path = text_format("api/v1/replays/%" PRId64, id);
    errand_send(cabinet, (Errand){.path = path.text, .on_answer = take_whose_replay});
    if (!has_server(cabinet))
        fail(&shown->replay_failure, "이 리플레이는 서버에 있는데, 지금은 서버에 닿지 않아요",
             "That replay is on a server, and none can be reached from here");
    refresh(cabinet);
}
