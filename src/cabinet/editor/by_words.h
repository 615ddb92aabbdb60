/* by_words.h: editing Donghyun-lang a word at a time, as its keyword buttons do. */
#pragma once

#include "cabinet/text/text_edit.h"

void move_by_word(TextEdit *edit, bool goes_right);
/* To the end of the line above or below, where there is no word to break into. */
void move_to_next_line_end(TextEdit *edit, bool goes_down);
/* The selection, or if there is none, the word before the caret. */
void erase_word(TextEdit *edit);
/* 도옹 before the caret becomes 도오옹. After anything else it types 오. */
void stretch_number(TextEdit *edit);
/* 동현 before the caret becomes 동동현, and so with 동현아. After anything else it types 동. */
void stretch_variable(TextEdit *edit);
/* Where a program goes on: at the end of the last line before its closing statement. */
size_t end_of_program_body(Span text);
