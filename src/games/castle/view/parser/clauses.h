/* clauses.h: the words of one command, gathered. Their order hardly matters, which is what lets "buy 3 food"
 * and "음식 3개 사" share one parser. */
#pragma once

#include "games/castle/view/parser/segmenting.h"

typedef struct {
    const Token *first, *last;
    Conjunction link; /* to the clause before */
    Sentence sentence;
    Verb topic;
    Heading heading;
    bool heading_is_verb;
    unsigned marks;
    int times;           /* to do it; 0 if that is not said */
    const Token *misfit; /* a word that is left over or in conflict, or NULL */
} Clause;

/* Release the list with free(). */
typedef struct {
    Clause *list;
    int count;
} Clauses;

/* clauses.c. They point into the tokens, and some of those are changed: "열", "두" becomes one number. */
Clauses gather_clauses(Tokens tokens);
/* What two verbs in one command come to, or VERBS if they are in conflict. */
Verb combine_verbs(Verb first, Verb second);
/* Makes the clause's last word of that meaning its misfit. */
void blame(Clause *clause, Meaning meaning);
bool has_mark(const Clause *clause, unsigned marks);
bool has_word(const Clause *clause, const char *list);

/* questions.c. If the clause is a question, it gives it a verb that only answers, and returns true. */
bool settle_question(Clause *clause);

/* grammar.c. Gives the sentence the verb that all of its words add up to, or finds a misfit. */
void settle_clause(Clause *clause);
