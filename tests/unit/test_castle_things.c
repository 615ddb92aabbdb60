/* Castle's things: that every noun in its prose can be examined, and that idle verbs cost nothing. */
#include "castle_typing.h"

#include "castle_other_words.h"

#include "base/hangul.h"

#include <ctype.h>
#include <stdio.h>

/* ---- Every word of the prose ---- */

static Buffer strays; /* the words that have failed so far */

static bool is_listed(const char *list, const char *word)
{
    Span rest = span_of(list);
    while (rest.size)
        if (span_equals(span_cut(&rest, ' '), span_of(word)))
            return true;
    return false;
}

static bool is_among(const char *const *lists, const char *word)
{
    for (; *lists; lists++)
        if (is_listed(*lists, word))
            return true;
    return false;
}

/* A plural's ending may follow. */
static bool begins_with_one_of(const char *word, const char *list)
{
    Span rest = span_of(list);
    while (rest.size) {
        Span listed = span_cut(&rest, ' ');
        if (strncmp(word, listed.data, listed.size) == 0)
            return true;
    }
    return false;
}

static Story scratch;

static Teller scratch_teller(void)
{
    scratch.size[ui.language] = scratch.answer[ui.language] = 0;
    return teller_for(castle, ui.language, &scratch);
}

static bool scratch_says(const char *text)
{
    Buffer told = {0};
    story_copy_answer(&scratch, ui.language, &told);
    bool is_same = strcmp(buffer_text(&told), text) == 0;
    buffer_free(&told);
    return is_same;
}

typedef enum { MUST_BE_HERE, MAY_BE_ELSEWHERE } Presence;

/* Types "examine WORD". The answer must be that of a thing or a room which the word names. */
static bool is_examined(const char *word, Presence presence)
{
    Castle before = *castle;
    const char *got = say(text_format(SAY(ui.language, "%s 살펴봐", "examine %s"), word).text);
    bool has_cost = castle->turns != before.turns;
    *castle = before;
    if (has_cost)
        return false;
    int things = thing_count();
    for (int i = 0; i < things; i++) {
        const Thing *thing = thing_at(i);
        if (!begins_with_one_of(word, thing->called[ui.language]))
            continue;
        tell_thing(scratch_teller(), thing);
        if (scratch_says(got) && (presence == MAY_BE_ELSEWHERE || thing_is_at_hand(castle, thing)))
            return true;
    }
    for (int room = FIRST_ROOM; room < ROOMS; room++) {
        if (!begins_with_one_of(word, ROOM_WORDS[room].called))
            continue;
        tell_other_room(scratch_teller(), set_of(room));
        if (scratch_says(got))
            return true;
    }
    return false;
}

/* A Korean noun is typed without the particle that the prose gave it: "사탕처럼" as "사탕". */
static bool can_be_examined(const char *word, Presence presence)
{
    static const char particles[] =
        "이 가 은 는 을 를 의 에 에서 에서는 에는 에도 에만 에나 도 만 만은 과 와 로 으로 으로는 처럼 까지 보다 마다 "
        "다 이다 이든 이면 이오 이니 인 였다 였는지 뿐이고 한테 한테는 에게는 대로 째 짜리 씩";
    for (size_t size = strlen(word) - 1; size > 0; size--)
        if (is_listed(particles, word + size)
            && is_examined(text_format("%.*s", (int)size, word).text, presence))
            return true;
    return is_examined(word, presence);
}

/* Takes the next run of letters or syllables off the text, in small letters. Empty at the end. */
static Label next_word(Span *text)
{
    Label word = {0};
    size_t size = 0;
    size_t at = 0;
    while (at < text->size) {
        size_t start = at;
        uint32_t character = utf8_next(*text, &at);
        bool is_apostrophe =
            character == '\'' && size && at < text->size && isalpha((unsigned char)text->data[at]);
        if (is_syllable(character) || (character < 128 && isalpha((int)character)) || is_apostrophe)
            while (start < at)
                word.text[size++] = (char)tolower((unsigned char)text->data[start++]);
        else if (size)
            break;
    }
    *text = span_after(*text, at);
    return word;
}

static void check_words(const char *prose, Presence presence)
{
    Buffer copy = {0}; /* the prose may be the last answer, which the next command replaces */
    buffer_set(&copy, span_of(prose));
    Span rest = buffer_span(&copy);
    for (Label word = next_word(&rest); word.text[0]; word = next_word(&rest)) {
        if (is_among(NOT_NOUNS, word.text))
            continue;
        bool passes;
        if (is_listed(COMMAND_NOUNS, word.text))
            passes = castle_knows_word(span_of(word.text));
        else
            passes = can_be_examined(word.text, presence);
        if (!passes && !is_listed(buffer_text(&strays), word.text))
            buffer_printf(&strays, "%s ", word.text);
    }
    buffer_free(&copy);
}

/* If this fails, give each noun that it shows to a thing in view/prose/things, and add the other words to
 * castle_other_words.h. */
static void assert_no_strays(void)
{
    if (strays.size) /* cmocka would cut a long list short */
        fprintf(stderr, "Not examinable: %s\n", buffer_text(&strays));
    assert_int_equal(strays.size, 0);
}

static int forget_strays(void **unused)
{
    buffer_free(&strays);
    return 0;
}

static bool can_be_stood_in(int room)
{
    return castle->rooms[room].exists && room != LIFT && room != WAY_OUT;
}

static void enter_room(int room, Language language)
{
    begin(room < CHAPEL ? CASTLE_CLASSIC : CASTLE_WANDER, 1, language);
    stand_in(room);
}

/* The mirror's writing is backward, and so has no words. */
static void check_look(void)
{
    Buffer prose = {0};
    buffer_set(&prose, span_of(say(SAY(ui.language, "보기", "look"))));
    size_t quote = span_find(buffer_span(&prose), "\"");
    if (castle->here == DRESSING_CHAMBER)
        buffer_replace(&prose, quote, quote + span_find(span_after(buffer_span(&prose), quote), "\n"),
                       span_of(""));
    check_words(buffer_text(&prose), MUST_BE_HERE);
    buffer_free(&prose);
}

static void test_every_noun_of_every_room_can_be_examined_there(void **unused)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        for (CastleMode mode = CASTLE_CLASSIC; mode <= CASTLE_WANDER; mode++) {
            begin(mode, 1, language);
            for (int room = FIRST_ROOM; room < ROOMS; room++) {
                if (!can_be_stood_in(room))
                    continue;
                stand_in(room);
                check_look();
            }
        }
        enter_room(REAR_VESTIBULE,
                   language); /* where the lift lands, and the last place before the way out */
        check_words(ROOM_WORDS[LIFT].description[language], MUST_BE_HERE);
        check_words(ROOM_WORDS[WAY_OUT].description[language], MUST_BE_HERE);
    }
    assert_no_strays();
}

static void test_so_can_those_of_the_opening_the_dark_loot_and_monsters(void **unused)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        open_castle(CASTLE_CLASSIC, 1, language);
        Buffer opening = {0};
        buffer_printf(&opening, "%s", last_answer());
        buffer_printf(&opening, "%s", say(""));
        castle->owned[TORCH] = 1;
        check_words(buffer_text(&opening), MUST_BE_HERE);
        buffer_free(&opening);
        for (Monster monster = WEREWOLF; monster < MONSTERS; monster++) {
            Room *room = stand_in(HALLWAY);
            room->monster = monster;
            room->treasure = 50;
            room->key = COPPER_KEY + (int)monster % 3;
            check_look();
            check_words(MONSTER_WORDS[monster].attack[language], MAY_BE_ELSEWHERE);
            check_words(MONSTER_WORDS[monster].death[language], MAY_BE_ELSEWHERE);
        }
        castle->owned[TORCH] = 0;
        check_look();
    }
    assert_no_strays();
}

static int first_room_of(const Thing *thing)
{
    for (int room = FIRST_ROOM; room < ROOMS; room++)
        if (set_has(thing->rooms, room) && room != LIFT)
            return room;
    if (thing->kind == THING_STAIRS)
        return GUARDROOM;
    return thing->kind == THING_DAYLIGHT ? REAR_VESTIBULE : STOREROOM;
}

static void go_to_thing(const Thing *thing, Language language)
{
    enter_room(first_room_of(thing), language);
    castle->rooms[castle->here].monster = thing->monster;
    if (thing->item)
        castle->owned[thing->item] = 1;
}

static void test_each_thing_answers_to_its_name_and_the_parser_knows_the_answers_nouns(void **unused)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        for (int i = 0; i < thing_count(); i++) {
            const Thing *thing = thing_at(i);
            if (!thing->answer[language])
                continue;
            go_to_thing(thing, language);
            Label line = text_format(SAY(language, "%s 살펴봐", "x %s"), thing_name(thing, language).text);
            if (!strstr(say(line.text), thing->answer[language]))
                buffer_printf(&strays, "(%s) ", line.text);
            check_words(thing->answer[language], MAY_BE_ELSEWHERE);
        }
    }
    assert_no_strays();
}

static void test_a_new_noun_would_be_found(void **unused)
{
    enter_room(HALLWAY, ENGLISH);
    check_words("A tapestry hangs by the window, and the throne.", MUST_BE_HERE);
    enter_room(HALLWAY, KOREAN);
    check_words("창 너머 항아리가 있다.", MUST_BE_HERE);
    assert_string_equal(buffer_text(&strays), "tapestry throne 항아리가 ");
}

/* ---- What the answers say ---- */

static void test_one_word_names_the_thing_that_is_here(void **unused)
{
    enter_room(ARMOURY, KOREAN);
    assert_free("창을 봐", "거미줄");
    enter_room(HALLWAY, KOREAN);
    assert_free("창을 봐", "창살");
    enter_room(GREAT_HALL, ENGLISH);
    assert_free("look at the suit of armour", "helmet");
    enter_room(HALLWAY, ENGLISH);
    assert_free("x armour", "50 gold");
    assert_free("examine the herb garden", "mint won");
    enter_room(MEETING_ROOM, ENGLISH);
    assert_free("x map", "circled");
}

static void test_what_is_elsewhere_or_in_the_dark_is_not_described(void **unused)
{
    enter_room(HALLWAY, ENGLISH);
    assert_free("x throne", "no such thing here");
    assert_free("x audience chamber", "not seen");
    stand_in(AUDIENCE_CHAMBER);
    stand_in(HALLWAY);
    assert_free("sit on throne", "Try the Audience chamber");
    castle->rooms[HALLWAY].monster = ICE_DRAGON;
    castle->rooms[HALLWAY].treasure = 33;
    castle->owned[TORCH] = 0;
    assert_free("x window", "too dark");
    assert_free("x dragon", "too dark");
    assert_free("x werewolf", "too dark");
    assert_free("x shape", "it can see you");
    assert_free("x gold", "You have 75 gold");
}

static void test_a_monsters_answer_tells_the_odds_and_the_best_weapon(void **unused)
{
    enter_room(HALLWAY, ENGLISH);
    castle->rooms[HALLWAY].monster = MALDEMER;
    assert_free("x maldemer", "bare hands, you would probably lose");
    castle->owned[AXE] = castle->owned[SWORD] = 1;
    assert_free("x monster", "sword, it is about even");
    castle->owned[ARMOUR] = 1;
    assert_free("x monster", "axe, you should win");
}

static void test_every_idle_verb_has_a_reply_for_every_thing(void **unused)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        for (int i = 0; i <= thing_count(); i++) {
            const Thing *thing = thing_at(i); /* the last is NULL */
            go_to_thing(thing ? thing : thing_at(0), language);
            for (Verb verb = FIRST_IDLE_VERB; verb < VERBS; verb++) {
                tell_idle(scratch_teller(), verb, thing);
                Span told = story_all(&scratch, language);
                assert_true(told.size > 8);
                assert_null(memchr(told.data, '%', told.size));
                assert_null(memchr(told.data, '{', told.size));
            }
        }
    }
}

static void test_idle_verbs_fit_the_thing_and_are_free(void **unused)
{
    enter_room(AUDIENCE_CHAMBER, ENGLISH);
    assert_free("sit", "Only food");
    assert_free("sit on the throne", "still warm");
    assert_free("take throne", "You leave the throne");
    assert_free("break window", "bars");
    assert_free("kiss crow", "no discount");
    assert_free("xyzzy", "caves");
    assert_free("score", "Score 650");
    assert_free("exits", "north, south, east and west");
    assert_free("inventory", "torch");
    castle->rooms[AUDIENCE_CHAMBER].monster = WEREWOLF;
    assert_free("dance", "monster watching");
    assert_free("kiss werewolf", "prince");
    enter_room(KITCHEN, KOREAN);
    assert_free("냄비를 밀어", "냄비를 밀고");
    assert_free("솥을 만져", "솥을 만져");
}

/* Draws the buttons alone, to note them, and again to hear the press. */
static void press(const char *id)
{
    for (int pass = 0; pass < 2; pass++) {
        Scene scene = viewer_scene(&viewer, &ui);
        ui_begin(&ui, 360, 560);
        castle_draw_buttons(viewer.view, &scene, (Rect){0, 0, 348, BUTTONS_SIZE});
        ui_end(&ui);
        if (pass == 0)
            ui_press(&ui, id);
    }
}

static void test_each_things_button_examines_that_very_thing(void **unused)
{
    for (int i = 0; i < thing_count(); i++) {
        const Thing *thing = thing_at(i);
        if (!thing->answer[ENGLISH] || thing->kind == THING_MERE_WORD)
            continue;
        go_to_thing(thing, ENGLISH);
        press("look");
        for (int place = 0; place < 27 && !strstr(last_answer(), thing->answer[ENGLISH]); place++) {
            press(text_format("thing-%d", place % 9 + 1).text);
            if (place % 9 == 8)
                press("more");
        }
        assert_mentions(last_answer(), thing->answer[ENGLISH]);
    }
}

static void test_the_shop_has_a_line_for_each_ware(void **unused)
{
    begin(CASTLE_CLASSIC, 1, ENGLISH);
    assert_mentions(say("shop"), "\n2) axe, 10 gold: a cheap weapon\n3) sword, 20 gold");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(test_every_noun_of_every_room_can_be_examined_there, forget_strays),
        cmocka_unit_test_teardown(test_so_can_those_of_the_opening_the_dark_loot_and_monsters, forget_strays),
        cmocka_unit_test_teardown(test_each_thing_answers_to_its_name_and_the_parser_knows_the_answers_nouns,
                                  forget_strays),
        cmocka_unit_test_teardown(test_a_new_noun_would_be_found, forget_strays),
        cmocka_unit_test(test_one_word_names_the_thing_that_is_here),
        cmocka_unit_test(test_what_is_elsewhere_or_in_the_dark_is_not_described),
        cmocka_unit_test(test_a_monsters_answer_tells_the_odds_and_the_best_weapon),
        cmocka_unit_test(test_every_idle_verb_has_a_reply_for_every_thing),
        cmocka_unit_test(test_idle_verbs_fit_the_thing_and_are_free),
        cmocka_unit_test(test_each_things_button_examines_that_very_thing),
        cmocka_unit_test(test_the_shop_has_a_line_for_each_ware),
    };
    return cmocka_run_group_tests(tests, NULL, close_castle);
}
