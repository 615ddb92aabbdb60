#include "runs/programs.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "donghyun/donghyun.h"
#include "donghyun/puzzles/judge.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const FileFormat PROGRAM_FORMAT = {.mark = "ORKSLprg",
                                   .name = {"프로그램", "program"},
                                   .version = 1,
                                   .size_limit = 5 << 20,
                                   .dated_from = 1};

/* A first answer to a puzzle has the puzzle's number for its id, so other ids start well above those. */
enum { FIRST_FREE_ID = 1000 };

/* ---- One program's file ---- */

static bool is_text_within(Span text, size_t limit)
{
    return text.size <= limit && utf8_valid_size(text) == text.size;
}

static void archive_program(Archive *archive, KeptProgram *program, Span *name, ProgramText *text)
{
    archive_int64(archive, &program->date, 0, END_OF_TIME);
    archive_int(archive, &program->id, 1, INT_MAX);
    archive_int(archive, &program->puzzle, 0, CODE_PUZZLE_COUNT);
    archive_span(archive, name);
    archive_span(archive, &text->code);
    archive_span(archive, &text->input);
    /* A player's own program ends here. */
    int origin = (int)program->origin;
    if (archive_is_loading(archive) ? archive->in.size > 0 : origin != ANSWER_OWN) {
        archive_int(archive, &origin, ANSWER_COPIED, ANSWER_LINKED);
        archive_require(archive, program->puzzle != 0);
    }
    program->origin = (AnswerOrigin)origin;
}

static Label prefix_of(const KeptProgram *program)
{
    return text_format(PROGRAM_FILE_PREFIX "%d-", program->id);
}

static FileName name_for_file(const KeptProgram *program, Span file)
{
    FileName file_name;
    snprintf(file_name.text, sizeof file_name.text, "%.40s%016" PRIx64 ".dat", prefix_of(program).text,
             hash_bytes(file));
    return file_name;
}

static bool share_a_file(const KeptProgram *a, const KeptProgram *b)
{
    return strcmp(a->file_name.text, b->file_name.text) == 0;
}

uint64_t hash_program_text(ProgramText text)
{
    return hash_bytes(text.code) ^ (hash_bytes(text.input) >> 1); /* shifted, or equal texts would cancel */
}

bool program_read(Span file, KeptProgram *program, ProgramText *text, Problem *problem)
{
    Span contents, name = {0};
    *program = (KeptProgram){0};
    *text = (ProgramText){0};
    if (!envelope_open(&PROGRAM_FORMAT, file, &contents, problem))
        return false;
    Archive archive = archive_loading(contents);
    archive_program(&archive, program, &name, text);
    program->name = clean_program_name(name);
    if (!archive_finished(&archive) || !program->name.text[0]
        || !is_text_within(text->code, PROGRAM_SIZE_LIMIT)
        || !is_text_within(text->input, PLAYGROUND_INPUT_LIMIT))
        return fail_as_malformed(problem);
    program->text_hash = hash_program_text(*text);
    if (program->puzzle)
        program->length = program_length(text->code);
    program->file_name = name_for_file(program, file);
    return true;
}

bool program_load(Store *store, FileName file_name, Buffer *file, KeptProgram *program, ProgramText *text)
{
    Problem problem;
    if (!store->read(store, file_name.text, file))
        return false;
    if (!program_read(buffer_span(file), program, text, &problem)) {
        if (!envelope_is_intact(&PROGRAM_FORMAT, buffer_span(file))) /* else it is left for a newer Oraksil */
            store_reject(store, file_name.text, problem);
        return false;
    }
    program->file_name = file_name; /* someone may have renamed it by hand */
    return true;
}

bool program_save(Store *store, KeptProgram *program, ProgramText text)
{
    Buffer contents = {0}, file = {0};
    KeptProgram saved = *program;
    Span name = span_of(saved.name.text);
    Archive archive = archive_saving(&contents);
    if (saved.date < 0 || saved.date > END_OF_TIME) /* a wrong clock must not make the file unreadable */
        saved.date = 0;
    archive_program(&archive, &saved, &name, &text);
    envelope_seal(&PROGRAM_FORMAT, buffer_span(&contents), &file);
    saved.text_hash = hash_program_text(text);
    saved.file_name = name_for_file(&saved, buffer_span(&file));

    bool is_written = store_write(store, saved.file_name.text, buffer_span(&file));
    if (is_written && program->file_name.text[0] && !share_a_file(program, &saved))
        store->remove(store, program->file_name.text);
    if (is_written)
        *program = saved;
    buffer_free(&contents);
    buffer_free(&file);
    return is_written;
}

bool find_other_version(Store *store, const KeptProgram *program, FileName *found)
{
    Buffer file_names = {0};
    Label prefix = prefix_of(program);
    bool is_found = false;
    store->list(store, &file_names);
    for (Span rest = buffer_span(&file_names); !is_found && take_file_name(&rest, found);)
        is_found = span_starts_with(span_of(found->text), prefix.text)
                   && strcmp(found->text, program->file_name.text) != 0;
    buffer_free(&file_names);
    return is_found;
}

/* ---- All of them ---- */

static int newest_first(const void *first, const void *second)
{
    const KeptProgram *a = first, *b = second;
    if (a->date != b->date)
        return a->date > b->date ? -1 : 1;
    return strcmp(b->name.text, a->name.text); /* "Name (2)" came after "Name" */
}

void programs_add(Programs *programs, const KeptProgram *program)
{
    programs->list = grow(programs->list, &programs->capacity, programs->count + 1, sizeof *program);
    programs->list[programs->count++] = *program;
}

void programs_load(Programs *programs, Store *store)
{
    Buffer file_names = {0}, file = {0};
    FileName file_name;
    programs->count = 0;
    store->list(store, &file_names);
    for (Span rest = buffer_span(&file_names); take_file_name(&rest, &file_name);) {
        KeptProgram program;
        if (span_starts_with(span_of(file_name.text), PROGRAM_FILE_PREFIX)
            && program_load(store, file_name, &file, &program, &(ProgramText){0}))
            programs_add(programs, &program);
    }
    if (programs->count)
        qsort(programs->list, programs->count, sizeof(KeptProgram), newest_first);
    buffer_free(&file_names);
    buffer_free(&file);
}

void programs_free(Programs *programs)
{
    free(programs->list);
    *programs = (Programs){0};
}

const KeptProgram *program_with_id(const Programs *programs, int id)
{
    for (size_t i = 0; i < programs->count; i++)
        if (programs->list[i].id == id)
            return &programs->list[i];
    return NULL;
}

const KeptProgram *newest_answer(const Programs *programs, int puzzle)
{
    for (size_t i = 0; i < programs->count; i++)
        if (programs->list[i].puzzle == puzzle && programs->list[i].origin == ANSWER_OWN)
            return &programs->list[i];
    return NULL;
}

/* ---- Names ---- */

static Label name_within(Span text, int most_characters)
{
    size_t end = 0;
    text = utf8_trim(text);
    for (int count = 0; count < most_characters && end < text.size; count++)
        utf8_next(text, &end);
    text = utf8_trim(span_between(text, 0, end));
    return text_format("%.*s", (int)text.size, text.size ? text.data : "");
}

Label clean_program_name(Span text)
{
    Buffer plain = {0}, composed = {0};
    for (size_t at = 0; at < text.size && at < sizeof(Label) * 2;) {
        uint32_t character = utf8_next(text, &at);
        utf8_add(&plain, steers_text(character) ? ' ' : character);
    }
    compose_hangul(buffer_span(&plain), &composed); /* macOS names its files letter by letter */
    Label name = name_within(buffer_span(&composed), PROGRAM_NAME_LIMIT);
    buffer_free(&plain);
    buffer_free(&composed);
    return name;
}

/* "Name" from "Name (2)", and short enough to take any other number. */
static Label stem_of(const Label *name)
{
    Span stem = span_of(name->text);
    const char *bracket = strrchr(name->text, '(');
    if (bracket && bracket > name->text && bracket[-1] == ' ') {
        size_t digits = strspn(bracket + 1, "0123456789");
        if (digits && strcmp(bracket + 1 + digits, ")") == 0)
            stem.size = (size_t)(bracket - name->text);
    }
    return name_within(stem, PROGRAM_NAME_LIMIT - (int)strlen(" (99999)"));
}

const KeptProgram *twin_of(const Programs *programs, const KeptProgram *program)
{
    Label stem = stem_of(&program->name);
    for (size_t i = 0; i < programs->count; i++) {
        const KeptProgram *other = &programs->list[i];
        if (other->text_hash == program->text_hash && other->puzzle == program->puzzle
            && other->origin == program->origin && strcmp(stem_of(&other->name).text, stem.text) == 0)
            return other;
    }
    return NULL;
}

static bool is_name_taken(const Programs *programs, const KeptProgram *program)
{
    for (size_t i = 0; i < programs->count; i++) {
        const KeptProgram *other = &programs->list[i];
        if (strcmp(other->name.text, program->name.text) == 0 && !share_a_file(other, program))
            return true;
    }
    return false;
}

static bool is_id_taken(const Programs *programs, const KeptProgram *program)
{
    for (size_t i = 0; i < programs->count; i++)
        if (programs->list[i].id == program->id && !share_a_file(&programs->list[i], program))
            return true;
    return false;
}

void tell_program_apart(KeptProgram *program, const Programs *programs)
{
    Label stem = stem_of(&program->name);
    for (int number = 2; is_name_taken(programs, program); number++)
        program->name = text_format("%s (%d)", stem.text, number);

    /* Not simply the next number, which another tab or device would choose too. */
    uint64_t chance = hash_bytes(span_of(program->name.text)) + program->text_hash + (uint64_t)program->date;
    for (; program->id == 0 || is_id_taken(programs, program); chance++)
        program->id = FIRST_FREE_ID + (int)(chance % (INT_MAX - FIRST_FREE_ID));
}
