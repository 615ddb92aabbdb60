/* The stage in Dash's maker, with no screen: its edits, its undo, and its text. */
#include "unit.h"

#include "base/memory.h"
#include "base/rng.h"
#include "games/dash/maker/bench.h"
#include "games/dash/maker/maker.h"

static Bench bench, other;
static Draft *const draft = &bench.draft;
static Sketch *const sketch = &bench.draft.sketch;
static Course course, other_course;
static Buffer text, other_text;
static Problem problem;

static void open_map(const char *map)
{
    buffer_clear(&text);
    buffer_printf(&text, "oraksil-stage 1\nmap\n%s", map);
    assert_true(DASH_MAKER.open(&bench, buffer_span(&text), &problem));
}

static Span written(const Bench *from, const char *name, Buffer *into)
{
    buffer_clear(into);
    DASH_MAKER.write(from, span_of(name), into);
    return buffer_span(into);
}

/* Air is a dot. */
static void expect_map(const char *map)
{
    buffer_clear(&text);
    for (int row = 0; row < sketch->rows; row++) {
        for (int column = 0; column < sketch->columns; column++)
            buffer_add_byte(&text, sketch->letters[row][column] == AIR ? '.' : sketch->letters[row][column]);
        buffer_add_byte(&text, '\n');
    }
    assert_string_equal(buffer_text(&text), map);
}

static bool lay(int letter, MapCell from, MapCell to)
{
    return sketch_lay(sketch, piece_of(letter), from, to);
}

static int count_mistakes(void)
{
    course_build(sketch, &other_course, &bench.mistakes);
    return bench.mistakes.count;
}

/* ---- Edits ---- */

static void test_a_quick_drag_leaves_no_gap(void **unused)
{
    open_map("......\n......\n......\n");
    sketch_paint_line(sketch, (MapCell){0, 0}, (MapCell){5, 2}, ROCK);
    expect_map("##....\n"
               ".####.\n"
               "....##\n");
}

static void test_a_slope_follows_the_drag_and_has_rock_under_it(void **unused)
{
    open_map("............\n............\n............\n############\n");
    lay(SLOPE_UP, (MapCell){0, 3}, (MapCell){5, 0}); /* from the ground itself */
    lay(SLIDE_UP, (MapCell){6, 0}, (MapCell){8, 2});
    lay(STAIRS_UP, (MapCell){11, 1}, (MapCell){10, 2});
    expect_map("....//).....\n"
               "..//###)...<\n"
               "//######).<.\n"
               "############\n");
}

static void test_a_slope_is_never_too_long(void **unused)
{
    open_map("..........\n..........\n##########\n");
    lay(SLOPE_UP, (MapCell){0, 1}, (MapCell){9, 1});
    expect_map("..........\n////......\n##########\n");
    lay(SLOPE_UP, (MapCell){4, 1}, (MapCell){5, 1});
    expect_map("..........\n####//....\n##########\n");
}

static void test_doors_come_and_go_in_pairs(void **unused)
{
    open_map("........\n........\n########\n");
    lay('1', (MapCell){0, 1}, (MapCell){7, 0});
    lay('1', (MapCell){2, 1}, (MapCell){2, 1});
    lay('1', (MapCell){3, 2}, (MapCell){3, 2});
    lay('X', (MapCell){5, 1}, (MapCell){4, 1});
    expect_map("........\n1.22xX.1\n########\n");
    sketch_put(sketch, 7, 1, AIR);
    sketch_put(sketch, 4, 1, ROCK);
    lay('1', (MapCell){3, 1}, (MapCell){6, 1}); /* a drag from a door moves it */
    expect_map("........\n..2.#.2.\n########\n");

    open_map("........\nXxYyZz..\n########\n");
    assert_false(lay('X', (MapCell){6, 1}, (MapCell){7, 1}));
    open_map("1.1.1\n");
    sketch_put(sketch, 4, 0, AIR);
    expect_map("1.1..\n");
}

static void test_a_platform_comes_and_goes_with_its_track(void **unused)
{
    open_map("......\n......\n......\n");
    lay(LIFT, (MapCell){3, 1}, (MapCell){0, 0});
    lay(LIFT, (MapCell){5, 0}, (MapCell){5, 2});
    expect_map(".....:\nM---.:\n.....M\n");
    sketch_put(sketch, 0, 1, AIR);
    expect_map(".....:\n.....:\n.....M\n");
}

static void test_the_start_moves_and_is_never_lost(void **unused)
{
    open_map(".....\nP....\n#####\n");
    lay(START, (MapCell){3, 0}, (MapCell){3, 0});
    sketch_paint_line(sketch, (MapCell){2, 1}, (MapCell){4, 1}, ROCK);
    expect_map(".....\n..#P#\n#####\n");
}

static void test_water_fills_a_basin_and_keeps_what_is_in_it(void **unused)
{
    open_map(".......\n#.....#\n#..o..#\n#######\n");
    sketch_pour(sketch, (MapCell){1, 1}, WATER);
    sketch_paint_line(sketch, (MapCell){1, 2}, (MapCell){5, 2}, WATER);
    lay('p', (MapCell){2, 1}, (MapCell){2, 1});
    expect_map(".......\n#~p~~~#\n#~~o~~#\n#######\n");
    count_mistakes();
    assert_int_equal(other_course.tiles[1][2].water, WATER);
    sketch_paint_line(sketch, (MapCell){3, 2}, (MapCell){5, 2}, ERASE_IN_WATER);
    expect_map(".......\n#~p~~~#\n#~~~~~#\n#######\n");
}

static void test_a_copy_leaves_out_what_there_is_only_one_of(void **unused)
{
    open_map("Po....\n##...=\n");
    sketch_move(sketch, &draft->settled, (CellBox){0, 0, 2, 1}, (MapCell){3, 0}, true);
    expect_map("Po..o.\n##.##=\n");
    draft_revert(draft);
    sketch_move(sketch, &draft->settled, (CellBox){0, 0, 1, 1}, (MapCell){1, 0}, false);
    expect_map(".Po...\n.##..=\n");
}

static void test_the_ground_goes_on_as_a_stage_grows_to_its_limit(void **unused)
{
    open_map("P.o\n###\n");
    assert_int_equal(sketch_resize(sketch, &draft->settled, SIDE_LEFT, 2), 2);
    expect_map("..P.o\n#####\n");
    assert_int_equal(sketch_resize(sketch, &draft->settled, SIDE_RIGHT, 999), MOST_MAP_COLUMNS - 3);
    draft_commit(draft);
    assert_int_equal(sketch_resize(sketch, &draft->settled, SIDE_LEFT, -8), 0); /* the start is there */
    assert_int_equal(sketch_resize(sketch, &draft->settled, SIDE_TOP, 999), MOST_MAP_ROWS - 2);
}

/* ---- Random edits ---- */

static MapCell random_cell(Rng *rng)
{
    int column = rng_below(rng, sketch->columns);
    return (MapCell){column, rng_below(rng, sketch->rows)};
}

static void edit_at_random(Rng *rng)
{
    const Piece *piece = &PIECES[rng_below(rng, PIECE_COUNT)];
    MapCell from = random_cell(rng), to = random_cell(rng);
    CellBox box = box_between(from, to);
    int choice = rng_below(rng, 12);
    if (choice == 0)
        sketch_paint_line(sketch, from, to, from.row % 2 ? AIR : ERASE_IN_WATER);
    else if (choice == 1)
        sketch_move(sketch, &draft->settled, box, (MapCell){-box.left / 2, -box.top / 2}, from.row % 2);
    else if (choice == 2)
        sketch_resize(sketch, &draft->settled, from.column % SIDES, to.row - 8);
    else if (choice == 3)
        sketch->zone = from.column % ZONES;
    else if (piece->laying != LAY_PAINT)
        sketch_lay(sketch, piece, from, to);
    else if (choice == 4)
        sketch_pour(sketch, from, piece->letters[0]);
    else if (choice == 5)
        sketch_paint_box(sketch, box, piece->letters[0]);
    else
        sketch_paint_line(sketch, from, to, piece->letters[0]);
}

static void test_undo_and_redo_give_back_each_stage_exactly(void **unused)
{
    enum { EDITS = 40 };
    Sketch *seen = allocate(EDITS + 1, sizeof *seen);
    MapCell where;
    for (int seed = 0; seed < seed_count(8); seed++) {
        Rng rng = rng_start(seed, 0);
        assert_true(DASH_MAKER.open(&bench, (Span){0}, &problem));
        int steps = 0;
        seen[0] = *sketch;
        while (steps < EDITS) {
            edit_at_random(&rng);
            if (draft_commit(draft))
                seen[++steps] = *sketch;
            if (rng_below(&rng, 8) == 0 && steps < EDITS && draft_undo(draft, &where))
                steps--;
        }
        while (draft_undo(draft, &where))
            assert_true(memcmp(sketch, &seen[--steps], sizeof *sketch) == 0);
        assert_int_equal(steps, 0);
        while (draft_redo(draft, &where))
            assert_true(memcmp(sketch, &seen[++steps], sizeof *sketch) == 0);
        assert_int_equal(steps, EDITS);
    }
    free(seen);
}

static void test_the_oldest_steps_make_room(void **unused)
{
    MapCell where;
    assert_true(DASH_MAKER.open(&bench, (Span){0}, &problem));
    for (int i = 0; i < MOST_UNDO_STEPS + 2; i++) {
        sketch_put(sketch, i % 40, i / 40, BONE);
        assert_true(draft_commit(draft));
    }
    for (int i = 0; i < MOST_UNDO_STEPS; i++)
        assert_true(draft_undo(draft, &where));
    assert_false(draft_undo(draft, &where));
    assert_memory_equal(sketch->letters[0], "oo ", 3);
}

static void test_whatever_is_written_opens_again_and_plays_unless_a_mistake_shows(void **unused)
{
    int good = 0, bad = 0;
    for (int seed = 0; seed < seed_count(10); seed++) {
        Rng rng = rng_start(seed, 1);
        assert_true(DASH_MAKER.open(&bench, (Span){0}, &problem));
        for (int i = 0; i < 25; i++) {
            edit_at_random(&rng);
            draft_commit(draft);
            Span file = written(&bench, "Mine", &text);
            assert_true(DASH_MAKER.open(&other, file, &problem));
            assert_true(memcmp(sketch, &other.draft.sketch, sizeof *sketch) == 0);
            assert_true(span_equals(written(&other, "Mine", &other_text), file));
            bool plays = course_read(file, &course, &problem);
            assert_int_equal(plays, count_mistakes() == 0);
            if (plays)
                good++;
            else
                bad++;
        }
    }
    assert_true(good > 20 && bad > 20);
}

/* ---- Texts ---- */

static void test_each_built_in_stage_comes_out_as_it_went_in(void **unused)
{
    for (int i = 0; i < STAGE_COUNT; i++) {
        Span file = DASH_MAKER.example(i);
        assert_true(DASH_MAKER.open(&bench, file, &problem));
        Span again = written(&bench, DASH_MAKER.name_of(file).text, &text);
        assert_true(course_read(file, &course, &problem) && course_read(again, &other_course, &problem));
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): course_build zeroes the padding too */
        assert_true(memcmp(&course, &other_course, sizeof course) == 0);
        assert_true(DASH_MAKER.fingerprint(file) == DASH_MAKER.fingerprint(again));
    }
    assert_int_equal(DASH_MAKER.example(STAGE_COUNT).size, 0);
}

static void test_the_palette_offers_every_letter(void **unused)
{
    for (int letter = AIR + 1; letter <= '~'; letter++)
        assert_int_equal(piece_of(letter) != NULL, is_map_letter(letter));
}

static void test_comments_stay_and_a_name_cannot_break_the_file(void **unused)
{
    Span file = span_of("oraksil-stage 2\r\n ; one\r\nname Old\r\n; two\r\nmap\r\n\r\nP G\r\n...\r\n");
    assert_true(DASH_MAKER.open(&bench, file, &problem));
    assert_string_equal(written(&bench, " a\nmap\r#\t가 ", &text).data,
                        "oraksil-stage 1\n; one\n; two\nname a?map?# 가\nzone meadow\nmap\n\nP G\n  .\n");
    assert_string_equal(DASH_MAKER.name_of(buffer_span(&text)).text, "a?map?# 가");
    assert_true(DASH_MAKER.fingerprint(file) == DASH_MAKER.fingerprint(buffer_span(&text)));
    assert_true(DASH_MAKER.fingerprint(file) != DASH_MAKER.fingerprint(DASH_MAKER.example(0)));
    assert_int_equal(DASH_MAKER.fingerprint(file), 0x8dc2e6ddfb131d9c); /* players' bests are kept under it */
}

static void test_only_what_the_first_release_lacks_makes_it_version_2(void **unused)
{
    static const char released[] = "#=H^S;\"[]!?G-:o*$B&%/\\()<>bhvcgrfkKPFM123456789XYZxyz";
    open_map(".\n");
    for (const Piece *piece = PIECES; piece < PIECES + PIECE_COUNT; piece++) {
        draft->settled.letters[0][0] = piece->letters[0];
        assert_int_equal(span_starts_with(written(&bench, "", &text), "oraksil-stage 1\n"),
                         strchr(released, piece->letters[0]) != NULL);
    }
    draft->settled.zone = ZONE_SEA;
    assert_true(span_starts_with(written(&bench, "", &text), "oraksil-stage 2\n"));
}

static void test_every_mistake_is_marked_where_it_is(void **unused)
{
    open_map("#............\nP.1./////.가Q.P\n");
    assert_int_equal(count_mistakes(), 6);
    const uint8_t *marks = bench.mistakes.at[1];
    assert_int_equal(marks[0], MISTAKE_NO_HEADROOM);
    assert_int_equal(marks[2], MISTAKE_LONE_END);
    assert_int_equal(marks[8], MISTAKE_LONG_SLOPE);
    assert_int_equal(marks[10], MISTAKE_STRAY_LETTER);
    assert_int_equal(marks[11], MISTAKE_STRAY_LETTER);
    assert_int_equal(marks[13], MISTAKE_MANY_STARTS);
    sketch_put(sketch, 13, 1, AIR);
    assert_int_equal(count_mistakes(), 6);
    assert_int_equal(marks[13], MISTAKE_NO_GOAL);
}

static void test_a_trial_starts_where_there_is_room(void **unused)
{
    open_map(".....\nP.o.G\n#####\n#####\n");
    bench.cursor = (MapCell){3, 3};
    buffer_clear(&other_text);
    DASH_MAKER.write_trial(&bench, span_of(""), &other_text);
    assert_mentions(buffer_text(&other_text), "\n  oPG\n");
    expect_map(".....\nP.o.G\n#####\n#####\n");
}

static void test_blanks_in_a_file_are_forgiven_or_explained(void **unused)
{
    static const struct {
        const char *text, *message;
    } cases[] = {
        {"oraksil-stage  1\nmap\n\nP G\n", NULL},
        {"\n oraksil-stage\t2 \nmap\n\nP G\t\n", NULL},
        {"oraksil-stage\u30001\nzone\u00a0snow\nmap\n\nP G\n", NULL},
        {"; my lesson\n\nOraksil-Stage 1\nName A\nZone Meadow\nMAP\n\nP G\n", NULL},
        {"; my lesson\nmap\n", "2:1: the first line must"},
        {"oraksil-stage one\n", "1:1: the first line must"},
        {"oraksil-stage 1 map\n", "1:1: the first line must"},
        {"oraksil-stage 3\n", "1:1: its version is not 1 or 2"},
        {"oraksil-stage 1\nzone moon\n", "sky, sea or snow"},
        {"oraksil-stage 1\nmap\n\nP\tG\n", "4:2: this is a tab"},
        {"oraksil-stage 1\nmap\n\nP \u3000G\n", "4:3: this is an invisible or broken character (U+3000)"},
        {"oraksil-stage 1\nmap\n\nP\u200bG\n", "put a space in its place"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(course_read(span_of(cases[i].text), &course, &problem), !cases[i].message);
        if (cases[i].message)
            assert_mentions(problem.text[ENGLISH], cases[i].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_quick_drag_leaves_no_gap),
        cmocka_unit_test(test_a_slope_follows_the_drag_and_has_rock_under_it),
        cmocka_unit_test(test_a_slope_is_never_too_long),
        cmocka_unit_test(test_doors_come_and_go_in_pairs),
        cmocka_unit_test(test_a_platform_comes_and_goes_with_its_track),
        cmocka_unit_test(test_the_start_moves_and_is_never_lost),
        cmocka_unit_test(test_water_fills_a_basin_and_keeps_what_is_in_it),
        cmocka_unit_test(test_a_copy_leaves_out_what_there_is_only_one_of),
        cmocka_unit_test(test_the_ground_goes_on_as_a_stage_grows_to_its_limit),
        cmocka_unit_test(test_undo_and_redo_give_back_each_stage_exactly),
        cmocka_unit_test(test_the_oldest_steps_make_room),
        cmocka_unit_test(test_whatever_is_written_opens_again_and_plays_unless_a_mistake_shows),
        cmocka_unit_test(test_each_built_in_stage_comes_out_as_it_went_in),
        cmocka_unit_test(test_the_palette_offers_every_letter),
        cmocka_unit_test(test_comments_stay_and_a_name_cannot_break_the_file),
        cmocka_unit_test(test_only_what_the_first_release_lacks_makes_it_version_2),
        cmocka_unit_test(test_every_mistake_is_marked_where_it_is),
        cmocka_unit_test(test_a_trial_starts_where_there_is_room),
        cmocka_unit_test(test_blanks_in_a_file_are_forgiven_or_explained),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    DASH_MAKER.release(&bench);
    DASH_MAKER.release(&other);
    buffer_free(&text);
    buffer_free(&other_text);
    return failures;
}
