/* Hearing a typed line. It is the player's name, the reply to "really give up?", or a sentence to obey. */
#include "games/castle/view/view.h"

#include "base/encoding.h"
#include "base/graphemes.h"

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

/* Any other reply to "really give up?" is read as a command, and the game goes on. */
static Sentence read_line(const CastleView *view, Span line)
{
    if (view->question == ASKS_TO_QUIT) {
        Reply reply = castle_read_reply(line);
        if (reply == REPLY_YES)
            return (Sentence){.verb = VERB_QUIT};
        if (reply == REPLY_NO)
            return (Sentence){.verb = VERB_LOOK};
    }
    return castle_read(line);
}

static void echo(CastleView *view, const Castle *castle, Span line)
{
    Excerpt shown = utf8_excerpt(utf8_trim(line), LONGEST_ECHO);
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        tell(teller_for(castle, language, &view->story), TONE_ECHO, "> %s", "> %s", shown.text);
}

static void refuse_long_line(CastleView *view, const Scene *scene)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        tell(teller_for(scene->state, language, &view->story), TONE_BAD, "한 줄은 %d바이트까지만 알아듣는다.",
             "A line can be at most %d bytes long.", LONGEST_COMMAND);
    play_sound(scene->speaker, "refuse", 0);
}

static void refuse_unknown_word(CastleView *view, const Scene *scene, const Sentence *sentence)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        tell(teller_for(scene->state, language, &view->story), TONE_BAD,
             "'%s'{은} 모르는 말이다. 혹시 '%.*s'?", "'%s' is not a word I know. Did you mean '%.*s'?",
             sentence->unknown.text, (int)sentence->nearest.size, sentence->nearest.data);
    play_sound(scene->speaker, "refuse", 0);
}

void castle_hear(void *self, const Scene *scene, Span line)
{
    CastleView *view = self;
    const Castle *castle = scene->state;
    story_begin_answer(&view->story);
    echo(view, castle, line);
    view->awaits_events = false;
    if (line.size > LONGEST_COMMAND) {
        refuse_long_line(view, scene);
    } else if (castle->phase == CASTLE_NAMING) {
        give_name(scene, line);
        view->awaits_events = true;
    } else {
        Sentence sentence = read_line(view, line);
        if (has_unknown_word(&sentence))
            refuse_unknown_word(view, scene, &sentence);
        else
            castle_carry_out(view, scene, sentence);
    }
}
