/* An event's screen, which shows whichever step the visit has come to, and the two ways onto it. */
#include "cabinet/online/account_screens.h"
#include "cabinet/online/event.h"
#include "cabinet/online/online.h"
#include "cabinet/online/outbox.h"
#include "cabinet/online/typed_code.h"
#include "cabinet/parts/parts.h"

#include <string.h>

static void open_empty(Cabinet *cabinet)
{
    open_screen(cabinet, &EVENT_SCREEN);
    cabinet->event->shown_step = AT_THE_CODE;
    begin_account_forms(cabinet);
    outbox_hurry(cabinet);
}

void open_event(Cabinet *cabinet)
{
    open_empty(cabinet);
    event_recall(cabinet);
    if (!cabinet->event->code[0])
        start_typing_if_at_keys(cabinet);
}

void cabinet_join_event(Cabinet *cabinet, const char *code)
{
    Label tidy_code = code_as_typed(span_of(code));
    bool is_open_already = tidy_code.text[0] && strcmp(cabinet->event->code, tidy_code.text) == 0;
    if (!has_server(cabinet)) {
        Problem problem;
        fail(&problem, "대회에 들어가려면 서버가 있어야 하는데, 지금은 서버에 닿지 않아요",
             "An event needs a server, and none can be reached from here");
        cabinet_complain(cabinet, &problem);
    } else if (!is_open_already) {
        close_all_screens(cabinet); /* a game that was open is saved, and waits on the menu */
        open_empty(cabinet);
        event_look_for(cabinet, tidy_code.text);
    }
    refresh(cabinet);
}

/* Each step is like a new screen: nothing that was going on in the last one carries over. */
static void arrive_at_step(Cabinet *cabinet, EventStep step)
{
    cabinet->event->shown_step = step;
    cabinet->typing = false;
    cabinet->ui.focused[0] = '\0';
    scroll_to_top(cabinet);
    if (step == AT_THE_NAME)
        begin_account_forms(cabinet);
    if (step == AT_THE_CODE || step == AT_THE_NAME)
        start_typing_if_at_keys(cabinet);
}

static void draw(Cabinet *cabinet)
{
    event_keep_up(cabinet);
    EventStep step = event_step(cabinet);
    if (step != cabinet->event->shown_step)
        arrive_at_step(cabinet, step);
    switch (step) {
    case AT_THE_CODE: draw_event_code(cabinet); break;
    case AT_THE_NAME: draw_event_name(cabinet); break;
    case AT_THE_JOINING: draw_event_joining(cabinet); break;
    case ON_THE_FLOOR: draw_event_floor(cabinet); break;
    }
}

static void submit(Cabinet *cabinet)
{
    if (event_step(cabinet) == AT_THE_CODE)
        event_take_code(cabinet, buffer_span(&cabinet->event->field.edit.text));
    else if (event_step(cabinet) == AT_THE_NAME)
        submit_new_name(cabinet);
}

const Screen EVENT_SCREEN = {.name = "event", .draw = draw, .submit = submit, .leave = event_start_over};
