/* The server that the cabinet asks. Each copy of the arcade may have a request waiting at it. */
#include "explorer.h"

#include "../unit/class_server.h"

const char EVENT_CODE[] = CLASS_EVENT_CODE;

/* The answer is made at once, and handed over after the frame. */
static struct {
    Cabinet *asker; /* NULL when none waits */
    int status;
    Buffer body;
} answers[COPIES];

void start_server(void)
{
    start_class_server();
}

void set_event(const char *state, int own_rank)
{
    class_server.event_state = state;
    class_server.own_rank = own_rank;
}

void set_server_away(bool is_away)
{
    class_server.is_away = is_away;
}

void take_request(const char *method, const char *path, const char *token, Span body)
{
    int index = answers[0].asker ? 1 : 0;
    answers[index].asker = explorer.cabinet;
    answers[index].status = class_server_answer(method, path, token, body, &answers[index].body);
}

void answer_request(void)
{
    for (int i = 0; i < COPIES; i++) {
        if (answers[i].asker != explorer.cabinet)
            continue;
        Buffer body = answers[i].body;
        answers[i].asker = NULL;
        answers[i].body = (Buffer){0};
        cabinet_take_answer(explorer.cabinet, answers[i].status, buffer_span(&body));
        buffer_free(&body);
    }
}

void drop_request_of(const Cabinet *cabinet)
{
    for (int i = 0; i < COPIES; i++) {
        if (answers[i].asker == cabinet) {
            answers[i].asker = NULL;
            buffer_free(&answers[i].body);
        }
    }
}
