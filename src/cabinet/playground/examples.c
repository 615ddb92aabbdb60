/* The examples on the shelf. Each is in assets/playground twice, with its comments in either language. */
#include "cabinet/playground/keeping.h"

#include "base/assets.h"

const Example EXAMPLES[EXAMPLE_COUNT] = {
    {.asset = "hello", .name = {"인사하기", "Hello"}, .input = ""},
    {.asset = "add", .name = {"두 수 더하기", "Add two numbers"}, .input = "12 30"},
    {.asset = "countdown", .name = {"카운트다운", "Countdown"}, .input = ""},
    {.asset = "times", .name = {"구구단", "Times table"}, .input = "7"},
    {.asset = "even", .name = {"짝수와 홀수", "Even or odd"}, .input = "15"},
};

bool show_example(Cabinet *cabinet, int index)
{
    const Example *example = &EXAMPLES[index];
    Language language = cabinet->ui.language;
    Label path = text_format("playground/%s.%s.dh", example->asset, SAY(language, "ko", "en"));
    ProgramText text = {.code = asset_named(ASSETS, path.text), .input = span_of(example->input)};
    return show_program_from_elsewhere(cabinet, example->name[language], text);
}
