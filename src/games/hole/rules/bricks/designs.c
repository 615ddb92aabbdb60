/* Reading a .designs file. Each design is laid once, as it is read. */
#include "games/hole/rules/bricks/designs.h"

#include "base/memory.h"

#include <stdlib.h>

enum { MOST_COPIES = 200 }; /* that any one number may ask for */

static const struct {
    const char *word;
    int size_count; /* how many of its width and depth follow the materials */
} FORM_WORDS[FORMS] = {
    [FORM_PUT] = {.word = "put"},
    [FORM_WALL] = {.word = "wall", .size_count = 1},
    [FORM_WALLS] = {.word = "walls", .size_count = 2},
    [FORM_EAVES] = {.word = "eaves", .size_count = 2},
    [FORM_FLOOR] = {.word = "floor", .size_count = 2},
    [FORM_ROOF] = {.word = "roof", .size_count = 2},
    [FORM_RING] = {.word = "ring", .size_count = 1},
};

typedef struct {
    Designs *designs;
    Span text; /* what is left to read */
    Mason mason;
    float last_level; /* where the last line that laid something began, for `and` */
    int last_course_count;

    /* Of the `repeat` that is being read. `rounds` is 0 outside one. */
    Span repeated;
    int round, rounds;
} Reader;

static _Noreturn void mistake(const Reader *reader, Span where, const char *what)
{
    asset_mistake(&reader->designs->file, where, what);
}

/* 8~4 is 8 in the first round of a `repeat`, and goes evenly to 4 in the last. */
static float take_number(const Reader *reader, Span *line)
{
    Span word = take_word(line), rest = word;
    float first = 0, last = 0;
    if (!parse_decimal(span_cut(&rest, '~'), &first) || (rest.size > 0 && !parse_decimal(rest, &last)))
        mistake(reader, word, "a number is wanted");
    if (rest.size == 0 || reader->rounds < 2)
        return first;
    return first + (last - first) * (float)reader->round / (float)(reader->rounds - 1);
}

static float take_size(const Reader *reader, Span *line)
{
    Span where = *line;
    float size = take_number(reader, line);
    if (size < 0.1f || size > MOST_COPIES)
        mistake(reader, where, "this must be from 0.1 to 200");
    return size;
}

static int take_count(const Reader *reader, Span *line)
{
    return max_int(1, (int)(take_size(reader, line) + 0.5f));
}

static void read_material(Reader *reader, Span line)
{
    Kit *kit = &reader->designs->kit;
    Material material = {.name = take_word(&line), .first_coat = kit->coat_count};
    material.solid = solid_named(&kit->solids, take_word(&line));
    while (line.size > 0 && kit->coat_count < MOST_COATS)
        kit->coats[kit->coat_count++] = (uint32_t)word_number(take_word(&line), 16);
    material.coat_count = kit->coat_count - material.first_coat;
    if (!material.solid || material.coat_count == 0)
        mistake(reader, material.name, "a material needs a solid and a colour");
    if (line.size > 0 || kit->material_count == MOST_MATERIALS)
        mistake(reader, material.name, "there are too many materials or colours");
    kit->materials[kit->material_count++] = material;
}

/* Each angle is taken once in every sector. */
static void read_lots(Reader *reader, Span line, bool may_turn)
{
    Designs *designs = reader->designs;
    Span group = take_word(&line);
    float radius = take_number(reader, &line);
    int sectors = take_count(reader, &line);
    while (line.size > 0) {
        float angle = take_number(reader, &line);
        if (designs->lot_count + sectors > MOST_CITY_LOTS)
            mistake(reader, group, "there are too many lots");
        for (int i = 0; i < sectors; i++) {
            Pose spoke = {.turn = angle + 360 * (float)i / (float)sectors};
            designs->lots[designs->lot_count++] = (CityLot){
                .group = group, .pose = pose_within(spoke, (Pose){.z = radius}), .may_turn = may_turn};
        }
    }
}

static void begin_design(Reader *reader, Span line)
{
    Designs *designs = reader->designs;
    if (designs->count == MOST_DESIGNS || reader->rounds > 0)
        mistake(reader, line, "there are too many designs, or the last one lacks an 'end'");
    Design *design = &designs->list[designs->count++];
    design->group = take_word(&line);
    take_name(&line, design->name[KOREAN], sizeof design->name[KOREAN]);
    take_name(&line, design->name[ENGLISH], sizeof design->name[ENGLISH]);
    design->first_piece = (int)designs->laid.count;
    reader->mason = (Mason){.kit = &designs->kit, .laid = &designs->laid, .piece = {1.2f, 0.6f, 0.6f}};
}

static void read_pattern(const Reader *reader, Course *course, Span names)
{
    do {
        Span name = span_cut(&names, ',');
        const Material *material = material_named(&reader->designs->kit, name);
        if ((!material && !word_is(name, "-")) || course->pattern_length == MOST_IN_PATTERN)
            mistake(reader, name, "no such material, or too many of them");
        course->pattern[course->pattern_length++] = material;
    } while (names.size > 0);
}

/* The words that may follow a course's sizes. Returns how many courses high it is. */
static int read_options(const Reader *reader, Course *course, Span line)
{
    int height = 1, row_count = 0;
    while (line.size > 0) {
        Span word = take_word(&line);
        if (word_is(word, "high")) {
            height = take_count(reader, &line);
        } else if (word_is(word, "at")) {
            course->pose.x = take_number(reader, &line);
            course->pose.z = take_number(reader, &line);
        } else if (word_is(word, "turn")) {
            course->pose.turn = take_number(reader, &line);
        } else if (word_is(word, "row") && row_count < MOST_ROWS) {
            Row *row = &course->rows[row_count++];
            row->count = take_count(reader, &line);
            row->step_x = take_number(reader, &line);
            row->step_z = take_number(reader, &line);
        } else if (word_is(word, "mx")) {
            course->mirrors_x = true;
        } else if (word_is(word, "mz")) {
            course->mirrors_z = true;
        } else if (word_is(word, "around")) {
            course->around = take_count(reader, &line);
        } else if (word_is(word, "curled")) {
            course->is_curled = true;
        } else if (word_is(word, "of")) {
            course->count = max_int(3, take_count(reader, &line));
        } else {
            mistake(reader, word, "no such word");
        }
    }
    return height;
}

static Form form_named(const Reader *reader, Span word)
{
    for (int form = 0; form < FORMS; form++)
        if (word_is(word, FORM_WORDS[form].word))
            return (Form)form;
    mistake(reader, word, "no such word");
}

static void read_course(Reader *reader, Span word, Span line)
{
    Mason *mason = &reader->mason;
    if (word_is(word, "and")) {
        mason->level = reader->last_level;
        mason->course_count = reader->last_course_count;
        word = take_word(&line);
    }
    reader->last_level = mason->level;
    reader->last_course_count = mason->course_count;

    Course course = {.form = form_named(reader, word), .rows = {{.count = 1}, {.count = 1}}};
    read_pattern(reader, &course, take_word(&line));
    if (FORM_WORDS[course.form].size_count > 0)
        course.width = take_size(reader, &line);
    if (FORM_WORDS[course.form].size_count > 1)
        course.depth = take_size(reader, &line);
    int height = read_options(reader, &course, line);
    for (int i = 0; i < height; i++)
        lay_course(mason, &course);
    if (mason->has_failed)
        mistake(reader, word, "its pieces are too small, or there are too many sizes of piece");
}

static void end_round(Reader *reader)
{
    reader->round++;
    if (reader->round < reader->rounds)
        reader->text = reader->repeated;
    else
        reader->rounds = 0;
}

static void read_design_line(Reader *reader, Span word, Span line)
{
    Mason *mason = &reader->mason;
    if (word_is(word, "use")) {
        mason->piece.x = take_size(reader, &line);
        mason->piece.y = take_size(reader, &line);
        mason->piece.z = take_size(reader, &line);
    } else if (word_is(word, "level")) {
        mason->level = take_number(reader, &line);
    } else if (word_is(word, "step")) {
        Pose step;
        step.x = take_number(reader, &line);
        step.z = take_number(reader, &line);
        step.turn = take_number(reader, &line);
        mason->pose = pose_within(mason->pose, step);
    } else if (word_is(word, "repeat") && reader->rounds == 0) {
        reader->rounds = take_count(reader, &line);
        reader->round = 0;
        reader->repeated = reader->text;
    } else if (word_is(word, "end") && reader->rounds > 0) {
        end_round(reader);
    } else {
        read_course(reader, word, line);
    }
    Design *design = &reader->designs->list[reader->designs->count - 1];
    design->piece_count = (int)mason->laid->count - design->first_piece;
}

Designs *read_designs(Asset solids, Asset file)
{
    Designs *designs = allocate(1, sizeof *designs);
    designs->file = file;
    read_solids(&designs->kit.solids, solids);

    Reader reader = {.designs = designs, .text = file.bytes};
    Span line = file.bytes;
    take_asset_line(&reader.text, &line);
    Span mark = take_word(&line);
    if (!word_is(mark, "designs") || word_number(line, 10) != DESIGNS_FORMAT)
        mistake(&reader, mark, "it must begin with 'designs 1'");

    while (take_asset_line(&reader.text, &line)) {
        Span word = take_word(&line);
        if (word_is(word, "radius"))
            designs->radius = take_size(&reader, &line);
        else if (word_is(word, "material"))
            read_material(&reader, line);
        else if (word_is(word, "lots") || word_is(word, "fixed"))
            read_lots(&reader, line, word_is(word, "lots"));
        else if (word_is(word, "design"))
            begin_design(&reader, line);
        else if (designs->count > 0)
            read_design_line(&reader, word, line);
        else
            mistake(&reader, word, "a 'design' line must come first");
    }
    return designs;
}

void designs_free(Designs *designs)
{
    if (!designs)
        return;
    kit_free(&designs->kit);
    free(designs->laid.list);
    free(designs);
}
