/* Players' own stages: keeping them, two copies of the arcade, files, friends and backups. */
#include "stage_driving.h"

#include "runs/backup.h"

static Buffer offered;
static Label offered_name;

static void note_offer(const char *name, Span bytes)
{
    offered_name = text_format("%s", name);
    buffer_set(&offered, bytes);
}

static bool refuse_to_write(Store *store, const char *file_name, Span bytes, Problem *problem)
{
    return fail(problem, "가득 참", "the disk is full");
}

static void rename_to(const char *name)
{
    choose("rename");
    edit_replace_all(&cabinet->field->edit, span_of(name));
    cabinet_submit(cabinet);
}

static Cabinet *second_tab(void)
{
    Cabinet *copy = new_copy((LaunchWords){0});
    keep_and_edit_stage(copy, dash(), span_of(HILL));
    return copy;
}

static void test_a_stage_is_saved_within_two_seconds_of_each_change(void **unused)
{
    put_bone(cabinet, 3);
    assert_true(cabinet_seconds_to_rest(cabinet) <= 2); /* so a front end that rests comes back for it */
    cabinet->frame_seconds += 2;
    wait(1);
    assert_string_equal(stored().text, "Hill=1;");
    put_bone(cabinet, 4);
    cabinet_lose_focus(cabinet);
    assert_string_equal(stored().text, "Hill=2;");
    put_bone(cabinet, 5);
    switch_off();
    assert_string_equal(stored().text, "Hill=3;");
}

static void test_a_new_stage_has_no_file_until_it_is_changed(void **unused)
{
    for (int i = 0; i < 3; i++) {
        wish(MAKER_WISH_LEAVE);
        choose("new");
        if (i > 0)
            put_bone(cabinet, 3);
    }
    wish(MAKER_WISH_LEAVE);
    assert_mentions(label_of("stage-0"), "New stage (2), Not cleared yet");
    assert_string_equal(cabinet->ui.focused, "stage-0");
    assert_int_equal(count_files(STAGE_FILE_PREFIX), 3);
}

static void test_undo_outlives_leaving_the_maker(void **unused)
{
    put_bone(cabinet, 3);
    cabinet_go_back(cabinet);
    wait(1);
    choose("new"); /* another, which is only looked at */
    wish(MAKER_WISH_LEAVE);
    choose("stage-0");
    choose("edit");
    cabinet_undo(cabinet, false);
    wish(MAKER_WISH_LEAVE);
    assert_string_equal(stored().text, "Hill=0;");
}

static void test_a_big_change_can_be_taken_back_after_a_reload(void **unused)
{
    put_bone(cabinet, 3);
    wish(MAKER_WISH_MENU);
    assert_false(shows("earlier"));
    choose("edit");
    Draft *draft = cabinet->stage_shelf->bench;
    for (int i = 0; i < 48; i++)
        sketch_put(&draft->sketch, i % 16, 2 + i / 16, 'o');
    assert_true(draft_commit(draft));
    reload();
    put_bone(cabinet, 4);
    wish(MAKER_WISH_MENU);
    rename_to("Buried");
    reload();
    wish(MAKER_WISH_MENU);
    now++;
    choose("earlier");
    assert_string_equal(stored().text, "Buried (2)=1;Buried=50;");
    choose("back");
    choose("stage-1");
    choose("delete");
    choose("yes");
    assert_int_equal(count_files("earlier-"), 0);
}

static void test_a_reload_comes_back_to_the_same_place(void **unused)
{
    reload();
    assert_string_equal(screen_name(), "maker");
    receive("oraksil-stage 1\nname Sky\nzone sky\n" HILL_MAP, 1);
    reload();
    assert_string_equal(label_of("title"), "Sky");
    assert_true(shows("race"));
    choose("back");
    reload();
    assert_string_equal(screen_name(), "stages");
    cabinet_open_stages(cabinet, span_of("dash.maker.gone"));
    assert_string_equal(screen_name(), "stages");
    choose("back");
    assert_string_equal(place_among_stages(cabinet).text, "");
    cabinet_open_stages(cabinet, span_of("zoo.list"));
    assert_int_equal(cabinet->depth, 0);
}

static void test_a_refused_race_file_is_named_and_opens_nothing(void **unused)
{
    cabinet_receive_file(cabinet, "a.race.txt", span_of("Try this\n#stage1abcdefgh\n"));
    assert_string_equal(screen_name(), "maker");
    assert_mentions(notice_in(cabinet), "a.race.txt: That link has been cut short");
    cabinet_open_link(cabinet, span_of("#stage1abcdefgh"));
    assert_mentions(label_of("news"), "send it again, or to use Send as a file");
}

static void test_a_stage_too_large_for_a_link_goes_as_a_file(void **unused)
{
    Buffer text = {0};
    Rng rng = rng_start(1, STREAM_BOT);
    buffer_set(&text, span_of(HILL));
    for (int i = 1; i <= 40 * 500; i++) /* rubble under the hill, which packs badly */
        buffer_add_byte(&text, i % 500 == 0 ? '\n' : "#^= "[rng_below(&rng, 4)]);
    play_stage(cabinet, dash(), buffer_span(&text), (Occasion){0});
    clear_after(1);
    Target time = cabinet->play->kept.stage_best;
    cabinet->host.offer_file = note_offer;
    choose("share");
    assert_false(shows("send-link"));
    choose("save-race");
    assert_true(offered.size > 16000);

    start_on_the_menu(unused); /* the friend's arcade, which has nothing in it */
    cabinet_receive_file(cabinet, offered_name.text, buffer_span(&offered));
    assert_true(shows("race"));
    assert_true(span_equals(buffer_span(&in_hand(cabinet)->text), buffer_span(&text)));
    assert_int_equal(in_hand(cabinet)->bests[CLEARED_BY_FRIEND].value, time.value);
    buffer_free(&text);
}

static void test_a_pad_types_capitals_and_spaces_in_a_name(void **unused)
{
    cabinet_set_device(cabinet, DEVICE_PAD, true);
    wish(MAKER_WISH_MENU);
    choose("rename");
    choose("keypad-space");
    choose("keypad-capitals");
    choose("keypad-B");
    choose("rename");
    assert_string_equal(stored().text, "Hill B=0;");
}

static void test_a_built_in_stage_can_be_started_from(void **unused)
{
    const StageMaker *maker = dash()->maker;
    wish(MAKER_WISH_LEAVE);
    choose("examples");
    choose("stage-1");
    assert_string_equal(screen_name(), "maker");
    assert_true(maker->fingerprint(buffer_span(&in_hand(cabinet)->text))
                == maker->fingerprint(asset_named(ASSETS, "dash/1-2.stage")));
    wish(MAKER_WISH_LEAVE);
    assert_mentions(label_of("stage-0"), "Hill");
    assert_false(shows("stage-1"));
}

static void test_two_copies_that_both_edit_keep_both(void **unused)
{
    Cabinet *other = second_tab();
    put_bone(other, 3);
    put_bone(other, 4);
    cabinet_destroy(other);
    put_bone(cabinet, 5);
    cabinet_lose_focus(cabinet);
    assert_string_equal(stored().text, "Hill (2)=1;Hill=2;");
    assert_mentions(notice_in(cabinet), "this one is now \"Hill (2)\"");
    assert_mentions(notice_in(cabinet), "Another tab");
}

static void test_a_copy_with_no_changes_follows_the_other(void **unused)
{
    Cabinet *other = second_tab();
    put_bone(other, 3);
    cabinet_destroy(other);
    cabinet_gain_focus(cabinet);
    put_bone(cabinet, 4);
    wish(MAKER_WISH_LEAVE);
    assert_string_equal(stored().text, "Hill=2;");
}

static void test_deleting_asks_and_spares_what_another_copy_has_saved_since(void **unused)
{
    wish(MAKER_WISH_MENU);
    choose("delete");
    choose("no");
    choose("delete");
    Cabinet *other = second_tab();
    put_bone(other, 3);
    cabinet_destroy(other);
    choose("yes");
    assert_mentions(notice_in(cabinet), "Another tab");
    assert_string_equal(stored().text, "Hill=1;");
    choose("stage-0");
    choose("delete");
    choose("yes");
    assert_string_equal(screen_name(), "stages");
    assert_string_equal(stored().text, "");
}

static void test_a_failed_save_is_shown_and_nothing_is_lost_unasked(void **unused)
{
    Store working = memory.store;
    cabinet->host.offer_file = note_offer;
    memory.store.write = refuse_to_write;
    put_bone(cabinet, 3);
    cabinet_lose_focus(cabinet);
    assert_mentions(label_of("notice"), "the disk is full");
    cabinet_receive_file(cabinet, "other.stage", span_of(HILL));
    cabinet_open_link(cabinet, span_of("#anything"));
    assert_string_equal(screen_name(), "maker");
    wish(MAKER_WISH_LEAVE);
    assert_string_equal(question(), "unsaved stage");
    choose("other");
    assert_int_equal(bones_in(buffer_span(&offered)), 1);
    assert_string_equal(stored().text, "Hill=0;");
    memory.store.write = working.write;
    wish(MAKER_WISH_LEAVE);
    assert_string_equal(stored().text, "Hill=1;");
}

static void test_a_name_goes_into_the_file_and_is_no_other_stages(void **unused)
{
    cabinet->host.offer_file = note_offer;
    wish(MAKER_WISH_MENU);
    choose("copy");
    assert_string_equal(stored().text, "Hill (2)=0;Hill=0;");
    rename_to("  ");
    assert_mentions(notice_in(cabinet), "Type a name");
    choose("back");
    rename_to("../첫 언덕");
    choose("save-file");
    assert_string_equal(offered_name.text, "_._첫 언덕.stage");
    assert_mentions(buffer_text(&offered), "\nname ../첫 언덕\n");
    assert_true(dash()->check_map(buffer_span(&offered), &(Problem){0}));
    rename_to("Hill");
    assert_string_equal(stored().text, "Hill (2)=0;Hill=0;");
}

static void test_a_dropped_file_plays_at_once_and_is_kept_only_if_edited(void **unused)
{
    put_bone(cabinet, 3);
    for (int i = 0; i < 2; i++) {
        cabinet_receive_file(cabinet, "cave.stage",
                             span_of("oraksil-stage 1\nname Hill\nzone cave\n" HILL_MAP));
        assert_true(play_is_in(cabinet, PLAY_RUNNING));
        assert_int_equal(count_files(STAGE_FILE_PREFIX), 1 + i);
        tap("Escape");
        choose("edit");
        assert_string_equal(screen_name(), "maker");
        assert_string_equal(stored().text, "Hill (2)=0;Hill=1;");
    }
}

static void test_a_file_that_is_opened_in_the_list_joins_it(void **unused)
{
    wish(MAKER_WISH_LEAVE);
    cabinet_receive_file(cabinet, "a.stage", span_of("oraksil-stage 1\nname Second\n" HILL_MAP));
    assert_string_equal(screen_name(), "stage");
    assert_string_equal(stored().text, "Second=0;Hill=0;");
    choose("back");
    cabinet_receive_file(cabinet, "b.txt", span_of("; mine\n\nOraksil-Stage 1\nname Third\n" HILL_MAP));
    assert_string_equal(in_hand(cabinet)->name.text, "Third");
}

static void test_a_file_with_a_mistake_can_be_mended(void **unused)
{
    cabinet_receive_file(cabinet, "/home/bad.stage", span_of("oraksil-stage 1\nmap\n\nP G 1\n#####\n"));
    assert_string_equal(question(), "mend stage");
    assert_mentions(label_of("news"), " bad.stage: 4:5: ");
    cabinet->ui.seconds += 1;
    choose("yes");
    assert_string_equal(screen_name(), "maker");
    wish(MAKER_WISH_MENU);
    choose("play");
    assert_string_equal(screen_name(), "maker");
    assert_mentions(notice_in(cabinet), "4:5: ");
    cabinet_receive_file(cabinet, "notes.stage", span_of("milk, eggs"));
    assert_string_equal(question(), "");
    assert_mentions(notice_in(cabinet), "notes.stage: 1:1: ");
}

static void test_a_friends_stage_is_kept_once_with_the_run_that_came_last(void **unused)
{
    const char *theirs = "oraksil-stage 1\nname Hill\nzone sky\n" HILL_MAP;
    put_bone(cabinet, 3);
    receive(theirs, 60);
    receive("oraksil-stage 1\nname Another name\nzone sky\n" HILL_MAP, 30);
    Target last = receive(theirs, 90);
    assert_string_equal(stored().text, "Hill (2)*=0;Hill=1;");
    assert_int_equal(in_hand(cabinet)->bests[CLEARED_BY_FRIEND].value, last.value);
    assert_int_equal(count_files(CLEAR_FILE_PREFIX), 1);
    choose("back");
    assert_mentions(label_of("stage-0"), "from a friend");
}

static void test_an_own_stage_that_is_sent_back_stays_ones_own(void **unused)
{
    receive(HILL, 30);
    assert_string_equal(stored().text, "Hill=0;");
    assert_true(shows("race"));
}

static void test_editing_a_friends_stage_leaves_it_as_it_came(void **unused)
{
    receive("oraksil-stage 1\nname Sky\nzone sky\n" HILL_MAP, 30);
    choose("edit");
    put_bone(cabinet, 3);
    wish(MAKER_WISH_LEAVE);
    assert_string_equal(stored().text, "Sky (2)=1;Sky*=0;Hill=0;");
}

static void test_an_import_adds_stages_and_replaces_none(void **unused)
{
    Buffer backup = {0};
    assert_true(backup_export(&memory.store, &backup, &(Problem){0}));
    put_bone(cabinet, 3);
    wish(MAKER_WISH_LEAVE);
    for (int i = 0; i < 2; i++)
        cabinet_receive_file(cabinet, "a.backup", buffer_span(&backup));
    assert_mentions(notice_in(cabinet), "Nothing new");
    assert_string_equal(stored().text, "Hill=1;Hill (2)=0;");
    buffer_free(&backup);
}

static void test_a_damaged_stage_is_set_aside(void **unused)
{
    wish(MAKER_WISH_LEAVE);
    for (size_t i = 0; i < memory.count; i++)
        if (span_starts_with(span_of(memory.files[i].file_name.text), STAGE_FILE_PREFIX))
            memory.files[i].bytes.size--;
    cabinet_gain_focus(cabinet);
    wait(1);
    assert_mentions(label_of("notice"), "was set aside");
    assert_int_equal(count_files("aside-"), 1);
}

static void test_the_golden_backup_of_stages_opens(void **unused)
{
    wish(MAKER_WISH_LEAVE);
    drop_golden("stages-5.backup");
    assert_string_equal(notice_in(cabinet), "Imported: own stages (2), bests on own stages (1).");
    assert_string_equal(stored().text, "하늘 길*=0;Hill (2)=1;Hill=0;");
    open_stages(cabinet, dash());
    refresh(cabinet);
    choose("stage-0");
    assert_true(shows("race")); /* so the fingerprint is still what it was */
}

static void test_a_stage_file_of_version_1_opens(void **unused)
{
    KeptStage stage;
    assert_true(read_file(GOLDEN_FOLDER "/stage-1.dat", 1 << 20, &offered, &(Problem){0}));
    assert_true(stage_read(buffer_span(&offered), &stage, &(Problem){0}));
    assert_string_equal(stage.name.text, "하늘 길");
    assert_true(stage.game == dash() && stage.is_from_friend && stage.date == NOON + 2);
    assert_string_equal(buffer_text(&stage.text), "oraksil-stage 1\nname 하늘 길\nzone sky\n" HILL_MAP);
    buffer_free(&stage.text);
}

int main(void)
{
    install_fonts();
    const struct CMUnitTest tests[] = {
        IN_THE_MAKER(test_a_stage_is_saved_within_two_seconds_of_each_change),
        IN_THE_MAKER(test_a_new_stage_has_no_file_until_it_is_changed),
        IN_THE_MAKER(test_undo_outlives_leaving_the_maker),
        IN_THE_MAKER(test_a_big_change_can_be_taken_back_after_a_reload),
        IN_THE_MAKER(test_a_reload_comes_back_to_the_same_place),
        IN_THE_MAKER(test_a_refused_race_file_is_named_and_opens_nothing),
        cmocka_unit_test_setup(test_a_stage_too_large_for_a_link_goes_as_a_file, start_on_the_menu),
        IN_THE_MAKER(test_a_pad_types_capitals_and_spaces_in_a_name),
        IN_THE_MAKER(test_a_built_in_stage_can_be_started_from),
        IN_THE_MAKER(test_two_copies_that_both_edit_keep_both),
        IN_THE_MAKER(test_a_copy_with_no_changes_follows_the_other),
        IN_THE_MAKER(test_deleting_asks_and_spares_what_another_copy_has_saved_since),
        IN_THE_MAKER(test_a_failed_save_is_shown_and_nothing_is_lost_unasked),
        IN_THE_MAKER(test_a_name_goes_into_the_file_and_is_no_other_stages),
        IN_THE_MAKER(test_a_dropped_file_plays_at_once_and_is_kept_only_if_edited),
        IN_THE_MAKER(test_a_file_that_is_opened_in_the_list_joins_it),
        IN_THE_MAKER(test_a_file_with_a_mistake_can_be_mended),
        IN_THE_MAKER(test_a_friends_stage_is_kept_once_with_the_run_that_came_last),
        IN_THE_MAKER(test_an_own_stage_that_is_sent_back_stays_ones_own),
        IN_THE_MAKER(test_editing_a_friends_stage_leaves_it_as_it_came),
        IN_THE_MAKER(test_an_import_adds_stages_and_replaces_none),
        IN_THE_MAKER(test_a_damaged_stage_is_set_aside),
        IN_THE_MAKER(test_the_golden_backup_of_stages_opens),
        IN_THE_MAKER(test_a_stage_file_of_version_1_opens),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    switch_off();
    return failures;
}
