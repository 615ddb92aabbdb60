/* Art is free to change. This program is linked with assets that tools/redraw.py has altered: each model of
 * Hole has a huge box and a paint added, their order is reversed, and a new one comes before them all. */
#include "unit.h"

#include "front/native/files.h"
#include "games/hole/rules/rules.h"
#include "media/models.h"
#include "runs/playback.h"

static void assert_every_model_is_redrawn(const Solids *solids)
{
    assert_string_equal(model_at(0)->id, "newcomer");
    assert_true(solids->count > 0);
    for (int i = 0; i < solids->count; i++) {
        const Solid *solid = &solids->list[i];
        const Model *model = model_named(solid->name.data, solid->name.size);
        assert_non_null(model);
        assert_true(model->high.y == 900 && solid->full_size.y < 450);
        assert_true(model->paint_count > 0 && !model->is_ball);
    }
}

/* A replay holds the hash of the state that it ended in when it was recorded. */
static void assert_plays_as_recorded(const char *path)
{
    Buffer file = {0};
    Playback playback = {0};
    Run run = {0};
    Problem problem = {0};
    assert_true(read_file(path, 1 << 20, &file, &problem));
    assert_true(replay_decode(buffer_span(&file), &playback.replay, &problem));
    assert_true(playback_verify(&playback, &run, &problem));
    assert_int_equal(run_hash(&run), playback.replay.hash);

    const HoleGame *game = run.state;
    assert_true(game->holes[0].swallowed > 0);
    assert_every_model_is_redrawn(&game->town.plan->solids);
    run_free(&run);
    playback_free(&playback);
    buffer_free(&file);
}

static void test_redrawn_models_leave_a_classic_replays_hash_alone(void **unused)
{
    assert_plays_as_recorded(GOLDEN_FOLDER "/hole-1-classic.replay");
}

static void test_redrawn_models_leave_a_battle_replays_hash_alone(void **unused)
{
    assert_plays_as_recorded(GOLDEN_FOLDER "/hole-1-battle.replay");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_redrawn_models_leave_a_classic_replays_hash_alone),
        cmocka_unit_test(test_redrawn_models_leave_a_battle_replays_hash_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
