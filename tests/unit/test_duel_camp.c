/* The screens between Duel's fights: all that they can show fits, explains itself, and is safe to press. */
#include "unit.h"

#include "base/memory.h"
#include "cabinet/parts/viewer.h"
#include "games/duel/duel.h"
#include "games/duel/view/looks.h"

/* What the cabinet leaves of 360×560, 667×375 and 1280×720. */
static const Rect AREAS[] = {{0, 54, 360, 506}, {0, 0, 605, 375}, {0, 54, 1280, 666}};

static Viewer stage;
static Ui ui;
static Duel *duel;

static void draw(void)
{
    Scene scene = viewer_scene(&stage, &ui);
    Rect screen = {0, 0, rect_right(stage.area), rect_bottom(stage.area)};
    ui_begin(&ui, screen.width, screen.height);
    DUEL_VIEW.draw(stage.view, &scene, screen);
    ui_end(&ui);
}

static void begin(Rect area, Language language, int rules_version)
{
    Setup setup = usual_setup(&DUEL, DUEL_CAMPAIGN, 1);
    setup.rules_version = rules_version;
    ui_free(&ui);
    ui = (Ui){.language = language, .device = DEVICE_KEYBOARD, .shows_focus = true, .calm = true};
    stage.area = area;
    run_start(&stage.run, &DUEL, setup);
    viewer_show(&stage, &ui, SHOW_PLAYING);
    duel = stage.run.state;
    draw();
}

static void press(const char *id, float seconds_later)
{
    assert_non_null(ui_find(&ui, id));
    ui.seconds += seconds_later;
    ui_press(&ui, id);
    draw();
    run_tick(&stage.run, &stage.actions);
    viewer_react(&stage, &ui, true);
    draw();
}

static void win_fight(void)
{
    duel_go_to_camp(duel, &stage.run.events);
    draw();
}

static bool says(const char *words)
{
    for (int i = 0; i < ui.widget_count; i++)
        if (strstr(ui_label(&ui, &ui.widgets[i]), words))
            return true;
    return false;
}

static bool explains(const char *title)
{
    const Tips *tips = &((DuelView *)stage.view)->tips;
    for (int i = 0; i < tips->count; i++)
        if (strstr(tips->offers[i].tip.title.text, title) && tips->offers[i].tip.words.text[0])
            return true;
    return false;
}

static void check_that_all_fits(CampStop stop)
{
    duel->stop = (int)stop;
    draw();
    for (size_t i = 0; i < ui.draw.count; i++) {
        const DrawItem *item = &ui.draw.items[i];
        if (item->kind == DRAW_TEXT && item->text.overflows)
            assert_string_equal(text_format("cut off on screen %d, %.0f wide: %.*s", stop,
                                            (double)stage.area.width, (int)(item->text.to - item->text.from),
                                            ui.draw.texts.data + item->text.from)
                                    .text,
                                "");
    }
    for (int i = 0; i < ui.widget_count; i++)
        if (ui_takes_input(&ui.widgets[i]))
            assert_true(ui.widgets[i].rect.height >= TOUCH_SIZE - 0.01f);
}

/* As `turn` goes up, each relic, rival and skill comes to each place. */
static void check_offers(int turn)
{
    Language language = ui.language;
    int relic = turn % RELICS;
    int rival = turn % RIVALS;
    duel->fight = FIGHTS - 2;
    duel->rival = duel->roads[ROAD_SAFE].rival = duel->roads[ROAD_FIERCE].rival = rival;
    duel->beaten[duel->fight - 1] = rival;
    duel->prizes[0] = duel->roads[ROAD_FIERCE].prizes[0] = relic;
    duel->is_fierce = true;
    duel->fighters[0].skills[0] = turn % SKILLS;
    duel->may_learn = true;
    duel->upgrades[UPGRADE_SWORD] = turn % (MOST_UPGRADES + 1);
    check_that_all_fits(CAMP_REWARD);
    assert_true(says(RELIC_LOOKS[relic].words[language]));
    check_that_all_fits(CAMP_RIVAL);
    assert_true(explains(RELIC_LOOKS[relic].name[language]) && explains(RIVAL_LOOKS[rival].name[language]));
    ui_focus(&ui, text_format("upgrade-%d", turn % UPGRADES).text);
    check_that_all_fits(CAMP_SHOP);
    ((DuelView *)stage.view)->slot_to_forget = 0;
    check_that_all_fits(CAMP_SHOP);
    ((DuelView *)stage.view)->slot_to_forget = NO_SLOT;
    assert_true(explains(RELIC_LOOKS[relic].name[language])
                && explains(SKILL_LOOKS[turn % SKILLS].name[language]));
}

static void test_every_hero_relic_rival_and_skill_fits_and_explains_itself(void **unused)
{
    for (int area = 0; area < COUNT_OF(AREAS); area++) {
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            begin(AREAS[area], language, 2);
            check_that_all_fits(CAMP_HERO);
            for (Hero hero = 0; hero < HEROES; hero++) {
                assert_true(hero > 0 || explains(SKILL_LOOKS[SKILL_PILFER].name[language]));
                duel_set_out(duel, hero);
                check_that_all_fits(CAMP_SHOP);
            }
            for (int turn = 0; turn < RELICS; turn++)
                check_offers(turn);
        }
    }
}

static void test_the_briefing_gives_the_three_rules_and_the_skills(void **unused)
{
    begin(AREAS[0], ENGLISH, 1);
    assert_true(says("line up three") && says("Four or more") && says("Strike (7 mana): Hits for 12"));
}

static void test_the_shop_says_what_a_swap_of_skills_costs_under_either_rules(void **unused)
{
    for (int version = 1; version <= 2; version++) {
        begin(AREAS[0], ENGLISH, version);
        press("start", 1);
        win_fight();
        duel->stop = CAMP_SHOP;
        draw();
        assert_string_equal(ui_label(&ui, ui_find(&ui, "title")), "Shop");
        assert_true(says("Devour (6 mana)") && says("Free") && says("for good") && says("Skip the skill"));
        assert_true(says("Hits for 12") && says("Heals up to 26"));
    }
}

static void test_an_upgrade_that_is_too_dear_explains_itself_and_is_not_sold(void **unused)
{
    begin(AREAS[0], ENGLISH, 1);
    win_fight();
    ui_focus(&ui, "upgrade-0");
    press("upgrade-0", 1);
    assert_true(says("Needs 15 coins") && says("from 4 to 5") && explains("Attack +1"));
    assert_true(says("Attack 4 → 5") && says("Health 130 → 155"));
    assert_int_equal(duel->fighters[0].coins, COINS_PER_WIN);
}

static void test_a_skill_is_marked_before_it_is_forgotten(void **unused)
{
    begin(AREAS[0], ENGLISH, 1);
    win_fight();
    press("learn-1", 1);
    press("learn-1", 1);
    assert_true(says("Skip the skill") && !ui_find(&ui, "learn"));
    press("learn-1", 1);
    assert_true(says("Forget Mend, learn Devour") && !ui_find(&ui, "start"));
    press("learn", 0.1f); /* the second half of a double press */
    assert_int_equal(duel->fighters[0].skills[1], SKILL_MEND);
    press("learn", 1);
    assert_int_equal(duel->fighters[0].skills[1], SKILL_DEVOUR);
    press("start", 0.1f);
    assert_int_equal(duel->phase, DUEL_CAMP);
}

static void test_arrows_lead_from_setting_out_to_the_next_hero(void **unused)
{
    begin(AREAS[2], ENGLISH, 2);
    assert_true(says("attack 4, shield 2") && says("attack 5, shield 1"));
    ui_step(&ui, DIRECTION_RIGHT);
    assert_string_equal(ui.focused, "card-1");
    press("card-1", 1);
    assert_string_equal(ui.focused, "start");
    ui_step(&ui, DIRECTION_LEFT);
    assert_string_equal(ui.focused, "card-0");
}

static void test_a_double_press_settles_one_screen_only(void **unused)
{
    begin(AREAS[0], ENGLISH, 2);
    press("card-2", 1);
    press("start", 0.1f);
    assert_int_equal(duel->stop, CAMP_HERO);
    press("start", 1);
    assert_int_equal(duel->hero, HERO_ARCHER);

    win_fight();
    assert_string_equal(ui.focused, "card-0");
    press("take-reward", 1);
    press("take-rival", 0.1f);
    assert_int_equal(duel->stop, CAMP_RIVAL);
    press("take-rival", 1);
    press("start", 0.1f);
    assert_true(duel->phase == DUEL_CAMP && duel->may_learn);
}

int main(void)
{
    font_install_assets(FONT_ASSETS);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_hero_relic_rival_and_skill_fits_and_explains_itself),
        cmocka_unit_test(test_the_briefing_gives_the_three_rules_and_the_skills),
        cmocka_unit_test(test_the_shop_says_what_a_swap_of_skills_costs_under_either_rules),
        cmocka_unit_test(test_an_upgrade_that_is_too_dear_explains_itself_and_is_not_sold),
        cmocka_unit_test(test_a_skill_is_marked_before_it_is_forgotten),
        cmocka_unit_test(test_arrows_lead_from_setting_out_to_the_next_hero),
        cmocka_unit_test(test_a_double_press_settles_one_screen_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
