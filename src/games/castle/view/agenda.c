/* Doing the commands of a line in order. Each is judged when its turn comes, against the game as it is then.
 * Whatever is not done is named. */
#include "games/castle/view/view.h"

/* How long the answer to one command stays before the next is done. Plain play waits 90 ticks for more. */
enum { PURCHASE_TICKS = 12, ARRIVAL_TICKS = 40, FIGHT_TICKS = 80 };

bool agenda_has_more(const Agenda *agenda)
{
    return agenda->next < agenda->line.count;
}

static void add_undone(Buffer *undone, Span words)
{
    enum { LONGEST_LIST = 120 /* bytes */ };
    if (undone->size > LONGEST_LIST)
        return;
    buffer_printf(undone, "%s%s", undone->size ? ", " : "", utf8_excerpt(words, LONGEST_LIST / 4).text);
    if (undone->size > LONGEST_LIST)
        buffer_printf(undone, " …");
}

/* Names the rest of this line, which it gives up, and the lines `ahead`. */
static void stop_line(CastleView *view, const Scene *scene, const Phrase why, Span ahead)
{
    Agenda *agenda = &view->agenda;
    Buffer undone = {0};
    for (; agenda_has_more(agenda); agenda->next++)
        add_undone(&undone, span_of(agenda->line.commands[agenda->next].typed.text));
    while (ahead.size)
        add_undone(&undone, span_cut(&ahead, '\n'));
    for (Language language = 0; language < LANGUAGE_COUNT && undone.size; language++)
        tell(teller_for(scene->state, language, &view->story), TONE_BAD, "%s 하지 않은 일: %s",
             "%s Not done: %s", why[language], buffer_text(&undone));
    buffer_free(&undone);
}

static void stop_there(CastleView *view, const Scene *scene)
{
    stop_line(view, scene, (Phrase){"여기서 멈춘다.", "You stop there."}, (Span){0});
}

void castle_drop_agenda(CastleView *view, const Scene *scene)
{
    Agenda *agenda = &view->agenda;
    stop_line(view, scene, (Phrase){"하던 일을 멈춘다.", "You break off."},
              (Span){agenda->ahead, agenda->ahead_size});
    agenda->ahead_size = 0;
}

/* After a question, the line goes on only with what can be its answer: "eat, 3" and "run, north". */
static bool answers_question(const CastleView *view)
{
    const Agenda *agenda = &view->agenda;
    if (!agenda_has_more(agenda))
        return false;
    const Sentence *next = &agenda->line.commands[agenda->next].sentence;
    if (next->verb != VERB_NONE)
        return false;
    switch (view->question) {
    case ASKS_FOOD_TO_BUY:
    case ASKS_FOOD_TO_EAT: return next->has_amount && !next->item;
    case ASKS_WAY_TO_RUN: return next->has_way;
    default: return false;
    }
}

/* Plain play has one answer to a line. On a screen, a room or a fight is a page of its own. */
static void turn_page(CastleView *view, const Scene *scene, const TypedCommand *command)
{
    if (!view->agenda.turns_page || scene->showing == SHOW_PLAIN)
        return;
    view->agenda.turns_page = false;
    story_begin_answer(&view->story);
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        tell(teller_for(scene->state, language, &view->story), TONE_ECHO, "> %s", "> %s",
             command->typed.text);
}

void castle_go_on(CastleView *view, const Scene *scene)
{
    Agenda *agenda = &view->agenda;
    while (agenda_has_more(agenda) && !view->awaits_events) {
        const TypedCommand *command = &agenda->line.commands[agenda->next++];
        turn_page(view, scene, command);
        Upshot upshot = castle_carry_out(view, scene, command->sentence);
        if (upshot == UPSHOT_FAILED || (upshot == UPSHOT_ASKED && !answers_question(view)))
            stop_there(view, scene);
    }
}

static bool has_event(const Events *events, CastleEvent kind)
{
    for (int i = 0; i < events->count; i++)
        if (events->list[i].kind == (int)kind)
            return true;
    return false;
}

/* No one dies of a command that was typed before they could see how weak they were. */
static bool would_be_fatal(const CastleView *view, const Castle *castle)
{
    const Agenda *agenda = &view->agenda;
    if (!agenda_has_more(agenda) || castle->strength > TURN_COST)
        return false;
    Verb verb = castle_interpret(view, castle, agenda->line.commands[agenda->next].sentence).verb;
    bool is_paid_for = verb == VERB_BUY && castle->has_paid_for_visit;
    return verb != VERB_EAT && !is_paid_for;
}

/* A fight that is lost does not stop the line: with the monster still here, the rules refuse whatever is not
 * another fight or flight. */
void castle_review_agenda(CastleView *view, const Scene *scene, const Events *events)
{
    Agenda *agenda = &view->agenda;
    const Castle *castle = scene->state;
    bool has_arrived = has_event(events, CASTLE_ARRIVED);
    bool has_fought = has_event(events, CASTLE_ENGAGED);
    bool fell_short = agenda->action.kind == CASTLE_TRAVEL && castle->here != agenda->action.a;
    if (castle_is_over(castle))
        stop_line(view, scene, (Phrase){"이야기는 끝났다.", "It is over."},
                  (Span){agenda->ahead, agenda->ahead_size});
    else if (has_arrived && room_here(castle)->monster)
        stop_line(view, scene, (Phrase){"괴물 앞에서 멈춘다.", "The monster stops you."}, (Span){0});
    else if (would_be_fatal(view, castle))
        stop_line(view, scene, (Phrase){"더 움직일 힘이 없다.", "You are too weak to go on."}, (Span){0});
    else if (fell_short || has_event(events, CASTLE_CAUGHT))
        stop_there(view, scene);

    agenda->turns_page = has_arrived || has_fought;
    agenda->rest_ticks = PURCHASE_TICKS;
    if (has_arrived)
        agenda->rest_ticks = ARRIVAL_TICKS;
    if (has_fought)
        agenda->rest_ticks = FIGHT_TICKS;
}

/* A player who has typed the next line already is not kept waiting. */
void castle_tick_agenda(CastleView *view, const Scene *scene)
{
    Agenda *agenda = &view->agenda;
    if (castle_is_over(scene->state))
        return;
    if (!agenda_has_more(agenda))
        castle_hear_next(view, scene);
    else if (agenda->rest_ticks > 0 && !agenda->ahead_size)
        agenda->rest_ticks--;
    else
        castle_go_on(view, scene);
}
