#include "lab/bots/answers.h"

#include "base/utf8.h"

enum { QUOTED_CHARACTERS = 40, QUOTED_MOVES = 4 };

/* 'left', 'right', 'drop', 'hold', … */
static void name_some_moves(const BotMoves *moves, Buffer *names)
{
    for (int i = 0; i < moves->count && i < QUOTED_MOVES; i++)
        buffer_printf(names, "%s'%s'", i ? ", " : "", moves->list[i].name);
    if (moves->count > QUOTED_MOVES)
        buffer_printf(names, ", …");
}

static AnswerVerdict refuse(const BotMoves *moves, BotFault *fault)
{
    Buffer names = {0};
    name_some_moves(moves, &names);
    fail(&fault->advice,
         "moves(%d개) 가운데 하나를 한 줄로 답하세요: %s\n"
         "그 밖의 출력은 표준 오류로 보내세요: print(…, file=sys.stderr)",
         "Answer with one line, holding one of the moves (there were %d): %s\n"
         "Anything else belongs on standard error: print(…, file=sys.stderr)",
         moves->count, buffer_text(&names));
    buffer_free(&names);
    return ANSWER_BAD;
}

/* -1 if there is none. */
static int move_named(const BotMoves *moves, Span name)
{
    for (int i = 0; i < moves->count; i++)
        if (span_equals(name, span_of(moves->list[i].name)))
            return i;
    return -1;
}

AnswerVerdict answer_judge(const BotAnswer *answer, const BotMoves *moves, int *chosen, BotFault *fault)
{
    Span rest = {answer->bytes, answer->size};
    Span line = span_cut(&rest, '\n');
    if (line.size > LONGEST_ANSWER) {
        fail(&fault->cause, "봇이 %d바이트가 넘는 줄을 출력했습니다: '%s'",
             "the bot printed a line of more than %d bytes: '%s'", LONGEST_ANSWER,
             utf8_excerpt(line, QUOTED_CHARACTERS).text);
        return refuse(moves, fault);
    }
    if (line.size == answer->size)
        return ANSWER_UNFINISHED;

    line = utf8_trim(line);
    *chosen = move_named(moves, line);
    if (*chosen < 0) {
        fail(&fault->cause, "봇이 moves에 없는 답을 했습니다: '%s'",
             "the bot answered '%s', which is not one of the moves",
             utf8_excerpt(line, QUOTED_CHARACTERS).text);
        return refuse(moves, fault);
    }
    if (rest.size > 0) {
        fail(&fault->cause, "봇이 '%s' 다음에 한 줄을 더 출력했습니다: '%s'",
             "the bot answered '%s', and then printed another line: '%s'", moves->list[*chosen].name,
             utf8_excerpt(utf8_trim(span_cut(&rest, '\n')), QUOTED_CHARACTERS).text);
        return refuse(moves, fault);
    }
    return ANSWER_GOOD;
}

void answer_quote_unfinished(const BotAnswer *answer, Problem *cause)
{
    if (answer->size == 0)
        return;
    Problem more;
    fail(&more, " (줄바꿈 없이 '%s'까지 출력했습니다)", " (it had printed '%s', with no line feed)",
         utf8_excerpt((Span){answer->bytes, answer->size}, QUOTED_CHARACTERS).text);
    fail_further(cause, more.text[KOREAN], more.text[ENGLISH]);
}
