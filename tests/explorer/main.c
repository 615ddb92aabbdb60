/* oraksil-explorer [SEED [WALK [FOLDER]]]: walks the cabinet once for each size of screen and each language,
 * or makes just one of those walks, named as in the report. With a folder it saves a picture of each place.
 */
#include "explorer.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Explorer explorer;

static const Size SIZES[] = {{360, 560}, {390, 844}, {667, 375}, {1280, 720}};

int tally_add(Tally *tally, const char *name, int amount)
{
    for (size_t i = 0; i < tally->count; i++)
        if (strcmp(tally->list[i].name.text, name) == 0)
            return tally->list[i].count += amount;
    if (amount == 0)
        return 0;
    tally->list = grow(tally->list, &tally->capacity, tally->count + 1, sizeof *tally->list);
    tally->list[tally->count++] = (struct Tallied){text_format("%s", name), amount};
    return amount;
}

int tally_of(Tally *tally, const char *name)
{
    return tally_add(tally, name, 0);
}

static Label walk_name(Size size, Language language)
{
    return text_format("%dx%d-%s", size.width, size.height, SAY(language, "ko", "en"));
}

void complain(const char *format, ...)
{
    char fault[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(fault, sizeof fault, format, values);
    va_end(values);
    if (tally_add(&explorer.faults, text_format("%.250s", fault).text, 1) == 1)
        printf("FAULT %s step %d: %s\n", walk_name(explorer.size, explorer.language).text, explorer.steps,
               fault);
}

int roll(int sides)
{
    return rng_below(&explorer.rng, sides);
}

static int compare_names(const void *first, const void *second)
{
    return strcmp(first, second);
}

static void report(void)
{
    Tally wanted = {0};
    list_places(&wanted);
    for (size_t i = 0; i < wanted.count; i++)
        if (!tally_of(&explorer.places, wanted.list[i].name.text))
            complain("never reached: %s", wanted.list[i].name.text);
    qsort(explorer.places.list, explorer.places.count, sizeof *explorer.places.list, compare_names);
    printf("%s reached:", walk_name(explorer.size, explorer.language).text);
    for (size_t i = 0; i < explorer.places.count; i++)
        printf("%s %s", i ? "," : "", explorer.places.list[i].name.text);
    printf(
        "\n%s: %d steps, %zu places (%zu required), %zu layouts, %zu of %zu controls pressed, %zu faults\n",
        walk_name(explorer.size, explorer.language).text, explorer.steps, explorer.places.count, wanted.count,
        explorer.layouts.count, explorer.controls_pressed.count, explorer.controls_seen.count,
        explorer.faults.count);
    free(wanted.list);
}

static void clear_away(void)
{
    for (int i = 0; i < COPIES; i++)
        if (explorer.copies[i])
            switch_off(explorer.copies[i], false);
    forget_belongings();
    forget_routes();
    memory_store_free(&explorer.memory);
    free(explorer.places.list);
    free(explorer.layouts.list);
    free(explorer.controls_seen.list);
    free(explorer.controls_pressed.list);
    free(explorer.faults.list);
}

int main(int argc, char **argv)
{
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    size_t faults = 0;
    int walks = 0;
    setvbuf(stdout, NULL, _IOLBF, 0);
    font_install_assets(FONT_ASSETS);
    for (int i = 0; i < COUNT_OF(SIZES) * LANGUAGE_COUNT; i++) {
        Size size = SIZES[i / LANGUAGE_COUNT];
        Language language = (Language)(i % LANGUAGE_COUNT);
        if (argc > 2 && strcmp(argv[2], walk_name(size, language).text) != 0)
            continue;
        explorer = (Explorer){.size = size,
                              .language = language,
                              .rng = rng_start(seed, (unsigned)i),
                              .picture_folder = argc > 3 ? argv[3] : NULL,
                              .memory = memory_store()};
        walk();
        report();
        faults += explorer.faults.count;
        walks++;
        clear_away();
    }
    if (walks == 0)
        fprintf(stderr, "there is no such walk: they are named like 360x560-ko\n");
    return faults || walks == 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
