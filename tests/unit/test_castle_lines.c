/* Lines that hold several commands, or cannot be understood, typed into the real cabinet. What single phrases
 * mean is in test_castle_phrases.c. */
#include "driving.h"

#include "games/castle/view/parser/korean.h"

enum { LONG_ENOUGH = 5 /* seconds, for any line here */ };

static Castle *castle;

static void send(const char *line)
{
    edit_replace_all(&cabinet->play->prompt.edit, span_of(line));
    prompt_send(cabinet);
}

/* With nothing drawn meanwhile. */
static void pass_ticks(int ticks)
{
    while (ticks-- > 0)
        PLAY_SCREEN.tick(cabinet);
}

static const char *news(void)
{
    wait(1);
    return label_of("news");
}

static const char *say(const char *line)
{
    send(line);
    pass_ticks(LONG_ENOUGH * TICKS_PER_SECOND);
    return news();
}

static int enter_empty_castle(void **unused)
{
    start_on_the_menu(NULL);
    switch_on("castle");
    wait(1);
    if (shows("start"))
        press("start");
    castle = cabinet->play->viewer.run.state;
    for (int room = 0; room < ROOMS; room++)
        castle->rooms[room].monster = NO_MONSTER;
    say("Mina");
    say("buy torch");
    return 0;
}

static void assert_says(const char *line, const char *part)
{
    const char *answer = say(line);
    assert_mentions(answer, part);
}

static void test_each_room_on_the_way_stays_long_enough_to_be_seen(void **unused)
{
    send("e. s. s");
    pass_ticks(TICKS_PER_SECOND / 2);
    assert_int_equal(castle->here, HALLWAY);
    pass_ticks(TICKS_PER_SECOND / 2);
    assert_int_equal(castle->here, AUDIENCE_CHAMBER);
    pass_ticks(TICKS_PER_SECOND);
    assert_int_equal(castle->here, GREAT_HALL);
}

static void test_a_command_that_fails_stops_the_line_and_the_rest_is_named(void **unused)
{
    assert_says("e, w, s, buy sword",
                "There is no way west from here.\nYou stop there. Not done: s, buy sword");
    assert_true(castle->here == HALLWAY && !castle->owned[SWORD]);
    assert_says("buy armour, amulet and axe", "No credit.\"\nYou stop there. Not done: axe");
    assert_says("take the window and go south", "Not done: go south");
    assert_says("buy food and go south", "Not done: go south");
    assert_int_equal(castle->here, HALLWAY);
}

static void test_a_monster_stops_the_line(void **unused)
{
    castle->rooms[AUDIENCE_CHAMBER].monster = WEREWOLF;
    assert_says("동쪽으로 갔다가 남쪽으로 가서 싸워", "The monster stops you. Not done: 싸워");
    assert_true(castle->here == AUDIENCE_CHAMBER && castle->turns == 3);
}

static void test_no_one_dies_of_the_rest_of_a_line(void **unused)
{
    castle->strength = 15;
    castle->owned[FOOD] = 3;
    assert_says("e, s, s", "too weak to go on. Not done: s");
    assert_true(castle->strength == 5 && !castle_is_over(castle));
    say("eat 2, n, eat 1");
    assert_true(castle->here == HALLWAY && castle->owned[FOOD] == 0);
}

static void test_a_line_that_is_sent_meanwhile_waits_its_turn(void **unused)
{
    send("e. s. s");
    send("e");
    pass_ticks(1);
    send("buy food");
    assert_says("2", "You buy 2 food");
    assert_int_equal(castle->here, INNER_HALLWAY);
}

static void test_a_button_breaks_a_line_off(void **unused)
{
    send("e. s. s");
    wait(2);
    press("shop");
    const char *answer = news();
    assert_mentions(answer, "You break off. Not done: s, s");
    pass_ticks(LONG_ENOUGH * TICKS_PER_SECOND);
    assert_true(castle->here == HALLWAY && castle->is_shopping);
}

static void test_a_pause_holds_a_line(void **unused)
{
    send("e. s. s");
    wait(2);
    play_pause(cabinet);
    pass_ticks(LONG_ENOUGH * TICKS_PER_SECOND);
    assert_int_equal(castle->here, HALLWAY);
    play_resume(cabinet);
    pass_ticks(LONG_ENOUGH * TICKS_PER_SECOND);
    assert_int_equal(castle->here, GREAT_HALL);
}

static void test_a_line_with_a_flaw_is_refused_whole_and_the_flaw_is_named(void **unused)
{
    static const char *const lines[][2] = {
        {"e, then frotz", "'frotz' is not a word I know, so nothing was done"},
        {"e. don't go south", "Because of 'don't', nothing was done"},
        {"동쪽으로 가고 칼은 사지 마", "Because of '사지 마'"},
        {"buy axe. go east west", "In 'go east west', 'west' does not fit"},
        {"buy a sword or an axe", "'or' leaves it open"},
        {"칼이나 도끼 사", "'칼이나' leaves it open"},
        {"싸울까 도망갈까", "'싸울까' leaves it open"},
        {"칼 살까 말까", "'말까' leaves it open"},
        {"음식 서너 개 사", "'서너 개' leaves it open"},
        {"buy 2 3 food", "'3' does not fit"},
        {"e 25 times", "at most 24 commands"},
    };
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_says(lines[i][0], lines[i][1]);
    assert_int_equal(castle->turns, 1);
}

static void test_a_question_is_answered_and_not_carried_out(void **unused)
{
    static const char *const lines[][2] = {
        {"can I kill it?", "you would win"}, {"fight?", "you would win"},
        {"이길 수 있어?", "you would win"},  {"싸워도 돼", "you would win"},
        {"can i run", "The crow"},           {"칼 있어?", "20 gold"},
        {"갑옷 있어요", "50 gold"},          {"do you have an axe", "10 gold"},
        {"돈 얼마 있어", "old 60"},          {"how much food do i have", "ood 0"}};
    castle->rooms[HALLWAY].monster = WEREWOLF;
    say("e");
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_says(lines[i][0], lines[i][1]);
    assert_int_equal(castle->turns, 2);
}

static void test_back_follows_doors_that_do_not_lead_straight(void **unused)
{
    assert_says("e, back", "no way back"); /* the entrance's door leads one way only */
    say("s, e");
    assert_int_equal(castle->here, GREAT_HALL);
    say("back"); /* by its west door */
    assert_int_equal(castle->here, AUDIENCE_CHAMBER);
    say("w, back"); /* east would be the inner hallway */
    assert_int_equal(castle->here, AUDIENCE_CHAMBER);
}

static void test_quit_leaves_the_shop_and_else_asks_whatever_follows_it(void **unused)
{
    say("shop");
    assert_says("quit", "buckles its pack");
    assert_says("quit. quit", "Really give up here?");
    say("again");
    assert_false(castle_is_over(castle));
}

static void test_a_guess_is_offered_only_for_a_slip(void **unused)
{
    static const char *const slips[][2] = {{"nrth", "north"},    {"swrod", "sword"}, {"exmaine", "examine"},
                                           {"windwo", "window"}, {"횟불을", "횃불"}, {"까마기", "까마귀"},
                                           {"esat", "east"},     {"banana", ""},     {"zx", ""},
                                           {"컴퓨터", ""}};
    for (int i = 0; i < COUNT_OF(slips); i++) {
        Span guess = nearest_known_word(span_of(slips[i][0]));
        assert_string_equal(text_format("%.*s", (int)guess.size, guess.size ? guess.data : "").text,
                            slips[i][1]);
    }
}

static bool has_form(const char *verb, const char *form, Joint joint)
{
    Forms forms;
    Spelling wanted = spelling_of(span_of(form));
    conjugate(spelling_of(span_of(verb)), &forms);
    for (int i = 0; i < forms.count; i++) {
        const Spelling *word = &forms.list[i].word;
        if (forms.list[i].leaves == joint && word->count == wanted.count
            && memcmp(word->list, wanted.list, sizeof(uint32_t) * word->count) == 0)
            return true;
    }
    return false;
}

static void test_each_kind_of_korean_verb_is_conjugated(void **unused)
{
    static const char *const verbs[][3] = {
        {"가다", "가", "가"},       {"보다", "보", "봐"},       {"싸우다", "싸우", "싸워"},
        {"치다", "치", "쳐"},       {"되다", "되", "돼"},       {"쓰다", "쓰", "써"},
        {"찌르다", "찌르", "찔러"}, {"오르다", "오르", "올라"}, {"향하다", "향하", "향해"},
        {"먹다", "먹으", "먹어"},   {"잡다", "잡으", "잡아"},   {"줍다", "주우", "주워"},
        {"돕다", "도우", "도와"},   {"걷다", "걸으", "걸어"},   {"닫다", "닫으", "닫아"},
        {"열다", "여", "열어"}};
    for (int i = 0; i < COUNT_OF(verbs); i++) {
        assert_true(has_form(verbs[i][0], verbs[i][1], AFTER_SOFT_STEM));
        assert_true(has_form(verbs[i][0], verbs[i][2], AFTER_INFINITIVE));
    }
}

static void test_hangul_that_comes_letter_by_letter_is_understood(void **unused)
{
    say("\xe1\x84\x8f\xe1\x85\xa1\xe1\x86\xaf\xe1\x84\x89\xe1\x85\xa1\xe1\x86\xab\xe1\x84\x83\xe1\x85\xa1"); /* 칼산다 */
    assert_true(castle->owned[SWORD]);
}

/* Each 가 can be a verb, an auxiliary or a particle, so there are 2 to the power of hundreds of ways to cut
 * these. They would never end if each way were tried. */
static void test_the_longest_lines_are_read_however_many_ways_they_can_be_cut(void **unused)
{
    static const char *const pieces[] = {"가", "사이", "일십", "n,", "1 ", "?", "\xff"};
    static Reading reading;
    for (int i = 0; i < COUNT_OF(pieces); i++) {
        Buffer line = {0};
        while (line.size < LONGEST_COMMAND)
            buffer_add(&line, span_of(pieces[i]));
        castle_read(buffer_span(&line), &reading);
        assert_true(reading.flaw ? reading.count == 0 : reading.count == 1);
        buffer_free(&line);
    }
}

int main(void)
{
    install_fonts();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(test_each_room_on_the_way_stays_long_enough_to_be_seen, enter_empty_castle),
        cmocka_unit_test_setup(test_a_command_that_fails_stops_the_line_and_the_rest_is_named,
                               enter_empty_castle),
        cmocka_unit_test_setup(test_a_monster_stops_the_line, enter_empty_castle),
        cmocka_unit_test_setup(test_no_one_dies_of_the_rest_of_a_line, enter_empty_castle),
        cmocka_unit_test_setup(test_a_line_that_is_sent_meanwhile_waits_its_turn, enter_empty_castle),
        cmocka_unit_test_setup(test_a_button_breaks_a_line_off, enter_empty_castle),
        cmocka_unit_test_setup(test_a_pause_holds_a_line, enter_empty_castle),
        cmocka_unit_test_setup(test_a_line_with_a_flaw_is_refused_whole_and_the_flaw_is_named,
                               enter_empty_castle),
        cmocka_unit_test_setup(test_a_question_is_answered_and_not_carried_out, enter_empty_castle),
        cmocka_unit_test_setup(test_back_follows_doors_that_do_not_lead_straight, enter_empty_castle),
        cmocka_unit_test_setup(test_quit_leaves_the_shop_and_else_asks_whatever_follows_it,
                               enter_empty_castle),
        cmocka_unit_test_setup(test_hangul_that_comes_letter_by_letter_is_understood, enter_empty_castle),
        cmocka_unit_test(test_a_guess_is_offered_only_for_a_slip),
        cmocka_unit_test(test_each_kind_of_korean_verb_is_conjugated),
        cmocka_unit_test(test_the_longest_lines_are_read_however_many_ways_they_can_be_cut),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    switch_off();
    return failures;
}
