/* language.h: everything the program says comes in Korean and English, side by side at the
 * place where it is said, so that neither can be forgotten. */
#pragma once

#include <stdbool.h>

typedef enum { KOREAN, ENGLISH, LANGUAGE_COUNT } Language;

/* For tables: {"한국어", "English"}. */
typedef const char *Phrase[LANGUAGE_COUNT];

/* For code. It is a macro so that the compiler still checks both as printf formats. */
#define SAY(language, korean, english) ((language) == KOREAN ? (korean) : (english))

/* From a tag such as "ko", "ko-KR" or "ko_KR.UTF-8". Anything else, or none, is English. */
Language language_from_tag(const char *tag);

/* Why something could not be done, ready to show in either language. */
typedef struct {
    char text[LANGUAGE_COUNT][512];
} Problem;

/* Fills in the problem and returns false, so that `return fail(...)` says it all.
 * Both formats take the same values in the same order. */
bool fail(Problem *problem, const char *korean, const char *english, ...)
    __attribute__((format(printf, 2, 4), format(printf, 3, 4)));

/* Says where the problem is, by putting words in front of it. Returns false too. */
bool fail_at(Problem *problem, const char *korean, const char *english, ...)
    __attribute__((format(printf, 2, 4), format(printf, 3, 4)));
/* Puts more words at its end, as far as they fit. Returns false. */
bool fail_further(Problem *problem, const char *korean, const char *english);
