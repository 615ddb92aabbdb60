#include "games/hole/rules/bricks/mason.h"

#include "base/exact.h"
#include "base/memory.h"

/* Between pieces that lie side by side. Each then touches only those over and under it, which halves the
 * physics' work. */
static const float JOINT = 0.06f;
static const float ROOF_PITCH = 0.6f; /* the height of a slope in city.solids, for a width of 1 */

Pose pose_within(Pose outer, Pose inner)
{
    float sine = exact_sine(outer.turn), cosine = exact_cosine(outer.turn);
    return (Pose){
        .x = outer.x + inner.x * cosine + inner.z * sine,
        .z = outer.z - inner.x * sine + inner.z * cosine,
        .turn = outer.turn + inner.turn,
    };
}

static void add_laid(LaidList *laid, Laid piece)
{
    laid->list = grow(laid->list, &laid->capacity, laid->count + 1, sizeof piece);
    laid->list[laid->count++] = piece;
}

/* `room` is what it takes up, with its joints. `solid` may be NULL, if city.solids lacks it. */
static void lay_solid(Mason *mason, const Material *material, const Solid *solid, Vec3 room, Pose pose)
{
    const Kind *kind = NULL;
    if (solid)
        kind = kind_of_size(mason->kit, solid, (Vec3){room.x - JOINT, room.y, room.z - JOINT});
    if (kind)
        add_laid(mason->laid,
                 (Laid){.kind = kind, .material = material, .pose = pose, .level = mason->level});
    else
        mason->has_failed = true;
}

static void lay_piece(Mason *mason, const Material *material, float length, float depth, Pose pose)
{
    if (material)
        lay_solid(mason, material, material->solid, (Vec3){length, mason->piece.y, depth}, pose);
}

static int count_that_fit(float room, float length)
{
    return max_int(1, (int)(room / length + 0.5f));
}

static int distance_from_ends(int index, int count)
{
    return min_int(index, count - 1 - index);
}

/* From the middle of `count` cells in a line. */
static float middle_of_cell(int index, int count, float size)
{
    return ((float)index - (float)(count - 1) / 2) * size;
}

static bool is_shifted(const Mason *mason)
{
    return mason->course_count % 2 == 1;
}

/* Pieces end to end, stretched to fill `width`. The pattern runs from both ends, from its `first`. */
static void lay_run(Mason *mason, const Course *course, float width, Pose middle, int first)
{
    int count = count_that_fit(width, mason->piece.x);
    float length = width / (float)count;
    for (int i = 0; i < count; i++) {
        int place = (first + distance_from_ends(i, count)) % course->pattern_length;
        Pose pose = pose_within(middle, (Pose){.x = middle_of_cell(i, count, length)});
        lay_piece(mason, course->pattern[place], length, mason->piece.z, pose);
    }
}

static void lay_wall(Mason *mason, const Course *course)
{
    float width = course->width;
    if (is_shifted(mason)) {
        float half = width / (float)count_that_fit(width, mason->piece.x) / 2;
        lay_piece(mason, course->pattern[0], half, mason->piece.z, (Pose){.x = (half - width) / 2});
        lay_piece(mason, course->pattern[0], half, mason->piece.z, (Pose){.x = (width - half) / 2});
        width -= 2 * half;
    }
    lay_run(mason, course, width, (Pose){0}, 0);
}

/* Two of the four sides reach the corners, and in the next course the other two do. Eaves have a square
 * piece at each corner instead, since a narrow one would hang over nothing. */
static void lay_four_sides(Mason *mason, const Course *course)
{
    float thickness = mason->piece.z;
    for (int side = 0; side < 4; side++) {
        bool is_end = side % 2 == 1;
        float width = is_end ? course->depth : course->width;
        float out = ((is_end ? course->width : course->depth) - thickness) / 2;
        Pose middle = pose_within((Pose){.turn = 90 * (float)side}, (Pose){.z = out});
        if (course->form == FORM_WALLS && is_end == is_shifted(mason)) {
            lay_run(mason, course, width, middle, 0);
            continue;
        }
        if (width - 2 * thickness > 2 * JOINT)
            lay_run(mason, course, width - 2 * thickness, middle, 1);
        if (course->form == FORM_EAVES) {
            Pose corner = pose_within(middle, (Pose){.x = (width - thickness) / 2});
            lay_piece(mason, course->pattern[0], thickness, thickness, corner);
        }
    }
}

/* A floor's pattern runs from its edge inward, and the last of it fills the middle. */
static const Material *material_of_cell(const Course *course, int from_edge)
{
    return course->pattern[min_int(from_edge, course->pattern_length - 1)];
}

static void lay_floor(Mason *mason, const Course *course)
{
    int columns = count_that_fit(course->width, mason->piece.x);
    int rows = count_that_fit(course->depth, mason->piece.z);
    float length = course->width / (float)columns, depth = course->depth / (float)rows;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            int from_edge = min_int(distance_from_ends(column, columns), distance_from_ends(row, rows));
            Pose pose = {.x = middle_of_cell(column, columns, length), .z = middle_of_cell(row, rows, depth)};
            lay_piece(mason, material_of_cell(course, from_edge), length, depth, pose);
        }
    }
}

/* A slope falls toward +z, and a hip toward +x and +z. */
static void lay_roof_cell(Mason *mason, const Course *course, const Material *material, float size, Pose pose,
                          Vec3 outward)
{
    const Solid *solid = material->solid;
    if (outward.x != 0 && outward.z != 0) {
        solid = solid_named(&mason->kit->solids, span_of(course->is_curled ? "curled-hip" : "hip"));
        pose.turn = outward.x * (90 - 45 * outward.z) - 45;
    } else if (outward.x != 0 || outward.z != 0) {
        solid = solid_named(&mason->kit->solids, span_of("slope"));
        pose.turn = outward.z < 0 ? 180 : 90 * outward.x;
    }
    lay_solid(mason, material, solid, (Vec3){size, ROOF_PITCH * (size - JOINT), size}, pose);
}

/* -1 for the first cell of a line, 1 for the last, and 0 between. */
static float outward_of_cell(int index, int count)
{
    if (index == count - 1)
        return 1;
    return index == 0 ? -1 : 0;
}

static void lay_roof(Mason *mason, const Course *course)
{
    int columns = count_that_fit(course->width, mason->piece.x);
    float size = course->width / (float)columns;
    int rows = count_that_fit(course->depth, size);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            int from_edge = min_int(distance_from_ends(column, columns), distance_from_ends(row, rows));
            const Material *material = material_of_cell(course, from_edge);
            Pose pose = {.x = middle_of_cell(column, columns, size), .z = middle_of_cell(row, rows, size)};
            Vec3 outward = {.x = outward_of_cell(column, columns), .z = outward_of_cell(row, rows)};
            if (material)
                lay_roof_cell(mason, course, material, size, pose, outward);
        }
    }
}

/* Its pieces meet at their inner corners. Their length is rounded down, so that rings can share kinds. */
static void lay_ring(Mason *mason, const Course *course)
{
    const float length_step = 0.05f;
    float inside = course->width / 2 - mason->piece.z;
    int count = course->count;
    if (count == 0)
        count = count_that_fit(2 * PI * inside, mason->piece.x);
    float half_angle = 180 / (float)count;
    float length = 2 * inside * exact_sine(half_angle) / exact_cosine(half_angle);
    length = (float)(int)(length / length_step) * length_step;
    for (int i = 0; i < count; i++) {
        Pose spoke = {.turn = half_angle * (float)(2 * i + mason->course_count % 2)};
        Pose pose = pose_within(spoke, (Pose){.z = inside + mason->piece.z / 2});
        lay_piece(mason, course->pattern[i % course->pattern_length], length, mason->piece.z, pose);
    }
}

/* About the origin. */
static void lay_form(Mason *mason, const Course *course, int copy)
{
    const Material *in_turn = course->pattern[(copy + mason->course_count) % course->pattern_length];
    switch (course->form) {
    case FORM_WALL: lay_wall(mason, course); break;
    case FORM_WALLS:
    case FORM_EAVES: lay_four_sides(mason, course); break;
    case FORM_FLOOR: lay_floor(mason, course); break;
    case FORM_ROOF: lay_roof(mason, course); break;
    case FORM_RING: lay_ring(mason, course); break;
    default: lay_piece(mason, in_turn, mason->piece.x, mason->piece.z, (Pose){0}); break;
    }
}

static void lay_rows(Mason *mason, const Course *course)
{
    LaidList *laid = mason->laid;
    const Row *rows = course->rows;
    for (int copy = 0; copy < rows[0].count * rows[1].count; copy++) {
        int along = copy % rows[0].count, across = copy / rows[0].count;
        Pose pose = course->pose;
        pose.x += (float)along * rows[0].step_x + (float)across * rows[1].step_x;
        pose.z += (float)along * rows[0].step_z + (float)across * rows[1].step_z;
        size_t first = laid->count;
        lay_form(mason, course, copy);
        for (size_t i = first; i < laid->count; i++)
            laid->list[i].pose = pose_within(pose, laid->list[i].pose);
    }
}

/* Adds the image of each piece from `first` on, with x or z negated. */
static void mirror(LaidList *laid, size_t first, bool negates_x)
{
    size_t end = laid->count;
    for (size_t i = first; i < end; i++) {
        Laid image = laid->list[i];
        Pose pose = image.pose;
        if (negates_x)
            image.pose = (Pose){.x = -pose.x, .z = pose.z, .turn = -pose.turn};
        else
            image.pose = (Pose){.x = pose.x, .z = -pose.z, .turn = 180 - pose.turn};
        add_laid(laid, image);
    }
}

static void copy_around(LaidList *laid, size_t first, int count)
{
    size_t end = laid->count;
    for (int copy = 1; copy < count; copy++) {
        for (size_t i = first; i < end; i++) {
            Laid piece = laid->list[i];
            piece.pose = pose_within((Pose){.turn = 360 * (float)copy / (float)count}, piece.pose);
            add_laid(laid, piece);
        }
    }
}

/* That of its tallest piece. In a roof those are the blocks in the middle, which bear the next course. */
static float height_of_course(const LaidList *laid, size_t first)
{
    float height = 0;
    for (size_t i = first; i < laid->count; i++)
        height = max_float(height, laid->list[i].kind->size.y);
    return height;
}

void lay_course(Mason *mason, const Course *course)
{
    LaidList *laid = mason->laid;
    size_t first = laid->count;
    lay_rows(mason, course);
    if (course->mirrors_x)
        mirror(laid, first, true);
    if (course->mirrors_z)
        mirror(laid, first, false);
    copy_around(laid, first, course->around);

    for (size_t i = first; i < laid->count; i++)
        laid->list[i].pose = pose_within(mason->pose, laid->list[i].pose);
    mason->level += height_of_course(laid, first);
    mason->course_count++;
}
