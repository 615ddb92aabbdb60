/* Hearing a typed line. It is the player's name, the reply to "really give up?", or some commands. */
#include "games/castle/view/view.h"

#include "base/encoding.h"
#include "base/graphemes.h"

#include <string.h>

enum { LONGEST_ECHO = 36 /* characters */ };

/* A long name is cut between what a reader sees as whole characters: never between a letter and its accent.
 */
static Span shorten_name(Span name)
{
    size_t end = 0;
    while (end < name.size) {
        size_t next = grapheme_end(name, end);
        if (utf8_count(span_between(name, 0, next)) > LONGEST_NAME)
            break;
        end = next;
    }
    return span_between(name, 0, end);
}

/* It goes to the rules a character at a time, as actions, so that a replay has it too. */
static void give_name(const Scene *scene, Span line)
{
    Buffer composed = {0};
    compose_hangul(utf8_trim(line), &composed);
    Span name = shorten_name(buffer_span(&composed));
    size_t at = 0;
    while (at < name.size) {
        int character = (int)utf8_next(name, &at);
        add_action(scene->actions,
                   (Action){.kind = CASTLE_SPELL, .a = character / SPELL_BASE, .b = character % SPELL_BASE});
    }
    add_action(scene->actions, (Action){.kind = CASTLE_BEGIN});
    buffer_free(&composed);
}

static void echo(CastleView *view, const Castle *castle, Span line)
{
    Excerpt shown = utf8_excerpt(utf8_trim(line), LONGEST_ECHO);
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        tell(teller_for(castle, language, &view->story), TONE_ECHO, "> %s", "> %s", shown.text);
}

static void tell_flaw(Teller teller, const Reading *line)
{
    const char *culprit = line->culprit.text;
    if (line->flaw == FLAW_UNKNOWN_WORD && line->nearest.size)
        tell(teller, TONE_BAD, "'%s'{은} 모르는 말이다. 혹시 '%.*s'?",
             "'%s' is not a word I know. Did you mean '%.*s'?", culprit, (int)line->nearest.size,
             line->nearest.data);
    else if (line->flaw == FLAW_UNKNOWN_WORD)
        tell(teller, TONE_BAD, "'%s'{은} 모르는 말이다. 아무것도 하지 않았다.",
             "'%s' is not a word I know, so nothing was done.", culprit);
    else if (line->flaw == FLAW_NEGATION)
        tell(teller, TONE_BAD, "'%s'{이} 있어서 아무것도 하지 않았다. 할 일만 말하자.",
             "Because of '%s', nothing was done. Say only what you will do.", culprit);
    else if (line->flaw == FLAW_CHOICE)
        tell(teller, TONE_BAD,
             "'%s'{으로}는 정할 수 없어 아무것도 하지 않았다. 하나로 말하거나 '힌트'를 듣자.",
             "'%s' leaves it open, so nothing was done. Say just what you want, or ask for a 'hint'.",
             culprit);
    else if (line->flaw == FLAW_MISFIT)
        tell(teller, TONE_BAD, "'%s'에서 '%s'{이} 나머지와 맞지 않는다. 아무것도 하지 않았다.",
             "In '%s', '%s' does not fit with the rest, so nothing was done.", line->clause.text, culprit);
    else
        tell(teller, TONE_BAD, "한 줄에 %d가지까지만 시킬 수 있다. 아무것도 하지 않았다.",
             "A line can hold at most %d commands, so nothing was done.", MOST_COMMANDS);
}

/* Any other reply to "really give up?" is read as a command, and the game goes on. */
static void take_as_reply(Reading *line)
{
    Reply reply = castle_read_reply(line);
    if (reply == REPLY_YES)
        line->commands[0].sentence = (Sentence){.verb = VERB_QUIT};
    if (reply == REPLY_NO)
        line->commands[0].sentence = (Sentence){.verb = VERB_LOOK};
    if (reply == REPLY_YES) /* "yes, quit" */
        line->count = 1;
}

/* Only a line's last command can be for the mirror. */
static void keep_mirrored_text(Agenda *agenda)
{
    Span *text = &agenda->line.commands[agenda->line.count - 1].sentence.text;
    if (!text->size)
        return;
    memcpy(agenda->mirrored, text->data, text->size);
    text->data = agenda->mirrored;
}

static void obey_line(CastleView *view, const Scene *scene, Span line)
{
    Agenda *agenda = &view->agenda;
    castle_read(line, &agenda->line);
    agenda->next = 0;
    agenda->turns_page = false;
    if (agenda->line.flaw) {
        for (Language language = 0; language < LANGUAGE_COUNT; language++)
            tell_flaw(teller_for(scene->state, language, &view->story), &agenda->line);
        play_sound(scene->speaker, "refuse", 0);
        return;
    }
    if (view->question == ASKS_TO_QUIT)
        take_as_reply(&agenda->line);
    keep_mirrored_text(agenda);
    castle_go_on(view, scene);
}

static void begin_line(CastleView *view, const Scene *scene, Span line)
{
    const Castle *castle = scene->state;
    story_begin_answer(&view->story);
    echo(view, castle, line);
    if (castle->phase == CASTLE_NAMING) {
        give_name(scene, line);
        view->awaits_events = true;
    } else {
        obey_line(view, scene, line);
    }
}

static void refuse_line(CastleView *view, const Scene *scene, Span line)
{
    story_begin_answer(&view->story);
    echo(view, scene->state, line);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        Teller teller = teller_for(scene->state, language, &view->story);
        if (line.size > LONGEST_COMMAND)
            tell(teller, TONE_BAD, "한 줄은 %d바이트까지만 알아듣는다.",
                 "A line can be at most %d bytes long.", LONGEST_COMMAND);
        else
            tell(teller, TONE_BAD, "아직 할 일이 밀려 있다. 이 줄은 하지 않는다.",
                 "Too much is waiting, so this line will not be done.");
    }
    play_sound(scene->speaker, "refuse", 0);
}

/* A line that comes while another is being done waits its turn, as it would in a pipe. */
void castle_hear(void *self, const Scene *scene, Span line)
{
    CastleView *view = self;
    Agenda *agenda = &view->agenda;
    bool is_busy = view->awaits_events || agenda_has_more(agenda) || agenda->ahead_size;
    if (line.size > LONGEST_COMMAND || agenda->ahead_size + line.size >= sizeof agenda->ahead) {
        refuse_line(view, scene, line);
    } else if (is_busy) {
        for (size_t i = 0; i < line.size; i++)
            agenda->ahead[agenda->ahead_size++] = (char)(line.data[i] == '\n' ? ' ' : line.data[i]);
        agenda->ahead[agenda->ahead_size++] = '\n';
    } else {
        begin_line(view, scene, line);
    }
}

void castle_hear_next(CastleView *view, const Scene *scene)
{
    Agenda *agenda = &view->agenda;
    if (!agenda->ahead_size)
        return;
    Span rest = {agenda->ahead, agenda->ahead_size};
    begin_line(view, scene, span_cut(&rest, '\n'));
    memmove(agenda->ahead, agenda->ahead + agenda->ahead_size - rest.size, rest.size);
    agenda->ahead_size = rest.size;
}
