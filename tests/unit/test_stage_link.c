/* The link that carries a player's own stage and a run that clears it. */
#include "unit.h"

#include "base/assets.h"
#include "base/memory.h"
#include "front/native/files.h"
#include "runs/link_numbers.h"
#include "runs/playback.h"
#include "runs/stage_link.h"

static const char STAGE[] = "oraksil-stage 1\nname 첫 언덕 🐶\nmap\n\n\nP o o   #   G\n#############\n";

static Replay proof, opened;
static Buffer fragment, text;
static Problem problem;

/* The bot of a built-in stage plays its route, and that of one's own heads right. */
static void play(int level, Span map, int most_ticks)
{
    const Game *dash = game_named("dash");
    Setup setup = usual_setup(dash, mode_named(dash, "time-attack"), 123456789);
    setup.level = level;
    setup.map = map;
    Run run = {0};
    run_start(&run, dash, setup);
    replay_begin(&proof, &run, false);
    Seats seats = seats_for(&run, dash->players[PLAYER_BOT]);
    while (run.tick < most_ticks && !run_standing(&run).over) {
        Actions actions = {0};
        seats_play(&seats, &run, &actions);
        replay_record_tick(&proof, &run, &actions);
    }
    replay_conclude(&proof, &run);
    run_free(&run);
}

static int make_link(void **unused)
{
    play(1, span_of(STAGE), 600);
    assert_true(stage_link_write(span_of(STAGE), &proof, &fragment, &problem));
    return 0;
}

static const char *refusal_of(Span link)
{
    assert_false(stage_link_read(link, &opened, &problem));
    return problem.text[ENGLISH];
}

/* What someone could make who knows the format: it passes the check. */
static const char *refusal_of_forgery(int rules_version, int ticks, const char *words)
{
    buffer_set(&fragment, span_of("stage1"));
    link_add_number(&fragment, rules_version);
    link_add_number(&fragment, 1);
    link_add_number(&fragment, ticks);
    link_add_text(&fragment, span_of(words));
    fragment_add_check(&fragment);
    return refusal_of(buffer_span(&fragment));
}

static void test_a_link_gives_back_the_stage_and_a_replay_that_verifies(void **unused)
{
    buffer_clear(&text);
    buffer_printf(&text, "Try this: https://example.org/arcade/?#%s. Bye", buffer_text(&fragment));
    assert_true(stage_link_read(buffer_span(&text), &opened, &problem));
    assert_true(span_equals(opened.setup.map, span_of(STAGE)));
    assert_int_equal(opened.standing.clock, proof.standing.clock);
    assert_int_equal(opened.hash, proof.hash);

    Playback playback = {0};
    Run run = {0};
    replay_encode(&opened, &text);
    assert_true(replay_decode(buffer_span(&text), &playback.replay, &problem));
    assert_true(playback_verify(&playback, &run, &problem));
    playback_free(&playback);
    run_free(&run);
}

static void test_a_link_that_was_broken_into_lines_opens(void **unused)
{
    const char *breaks[] = {"\n", "\r\n> ", " "};
    for (size_t width = 1; width < 80; width += 13) {
        buffer_set(&text, span_of("Try this\n#"));
        for (size_t at = 0; at < fragment.size; at++)
            buffer_printf(&text, "%c%s", fragment.data[at], (at + 1) % width ? "" : breaks[width % 3]);
        buffer_printf(&text, "\nSee you on Friday");
        assert_true(stage_link_read(buffer_span(&text), &opened, &problem));
        assert_int_equal(opened.hash, proof.hash);
    }
}

static void test_the_first_link_of_all_still_opens(void **unused)
{
    assert_true(read_file(GOLDEN_FOLDER "/dash-1.race.txt", 1 << 20, &text, &problem));
    assert_true(stage_link_read(buffer_span(&text), &opened, &problem));
    assert_true(span_equals(opened.setup.map, span_of(STAGE)));
    assert_int_equal(opened.standing.clock, 96);
}

static void test_a_whole_act_fits_in_a_chat_message(void **unused)
{
    play(1, (Span){0}, 3000);
    assert_true(stage_link_write(asset_named(ASSETS, "dash/1-1.stage"), &proof, &fragment, &problem));
    assert_in_range(fragment.size, 500, 2000);
}

static void test_a_link_that_is_cut_anywhere_or_has_any_letter_changed_says_so(void **unused)
{
    for (size_t at = strlen("stage1"); at < fragment.size; at++) {
        assert_mentions(refusal_of(span_between(buffer_span(&fragment), 0, at)), "cut short or changed");
        char letter = fragment.data[at];
        fragment.data[at] = letter == 'a' ? 'b' : 'a';
        assert_mentions(refusal_of(buffer_span(&fragment)), "cut short or changed");
        fragment.data[at] = letter;
    }
}

static void test_a_run_that_does_not_clear_the_stage_is_no_proof(void **unused)
{
    const char *walled = "oraksil-stage 1\nmap\n  #\n  #\nP # G\n#####\n";
    assert_false(stage_link_write(span_of(walled), &proof, &fragment, &problem));
    assert_mentions(refusal_of(buffer_span(&fragment)), "does not clear its stage");
    proof.ticks++; /* the run would go on after its end */
    assert_false(stage_link_write(span_of(STAGE), &proof, &fragment, &problem));
}

static void test_each_refusal_names_its_cause(void **unused)
{
    assert_mentions(refusal_of(span_of("https://example.org/#top")), "not a link to a stage");
    assert_mentions(refusal_of(span_of("#stage2abcdefgh")), "newer Oraksil");
    assert_mentions(refusal_of_forgery(99, 9, "dash\ntime-attack\n"), "newer Oraksil");
    assert_mentions(refusal_of_forgery(1, 9, "zoo\nnormal\n"), "newer Oraksil");
    assert_mentions(refusal_of_forgery(0, 9, "dash\ntime-attack\n"), "cut short or changed");
    assert_mentions(refusal_of_forgery(1, 9, "dash\ntime-attack\nhello"), "has a mistake: 1:1");
    assert_mentions(refusal_of_forgery(1, 31 * 60 * 60, "dash\ntime-attack\n"), "30 minutes");
    buffer_clear(&text);
    buffer_printf(&text, "#stage1%0*d", STAGE_LINK_SIZE_LIMIT, 0);
    assert_mentions(refusal_of(buffer_span(&text)), "too large");
}

static void test_any_text_comes_back_as_it_went(void **unused)
{
    Buffer back = {0};
    for (int seed = 1; seed <= seed_count(200); seed++) {
        Rng rng = rng_start((uint64_t)seed, STREAM_BOT);
        bool is_like_a_map = seed % 2 == 0;
        buffer_clear(&text);
        for (int left = rng_below(&rng, 900); left > 0; left--)
            buffer_add_byte(&text, is_like_a_map ? "   ##o\n"[rng_below(&rng, 7)] : rng_below(&rng, 256));
        buffer_clear(&fragment);
        link_add_text(&fragment, buffer_span(&text));
        LinkReader reader = {.rest = buffer_span(&fragment)};
        link_take_text(&reader, &back, 900);
        assert_false(reader.has_failed);
        assert_int_equal(reader.rest.size, 0);
        assert_true(span_equals(buffer_span(&back), buffer_span(&text)));
    }
    buffer_free(&back);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(test_a_link_gives_back_the_stage_and_a_replay_that_verifies, make_link),
        cmocka_unit_test_setup(test_a_link_that_was_broken_into_lines_opens, make_link),
        cmocka_unit_test(test_the_first_link_of_all_still_opens),
        cmocka_unit_test(test_a_whole_act_fits_in_a_chat_message),
        cmocka_unit_test_setup(test_a_link_that_is_cut_anywhere_or_has_any_letter_changed_says_so, make_link),
        cmocka_unit_test_setup(test_a_run_that_does_not_clear_the_stage_is_no_proof, make_link),
        cmocka_unit_test(test_each_refusal_names_its_cause),
        cmocka_unit_test(test_any_text_comes_back_as_it_went),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
