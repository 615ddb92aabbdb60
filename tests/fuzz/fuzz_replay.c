/* A replay's contents. They are sealed here, since a fuzzer would never guess the hash. */
#include "fuzz.h"

#include "runs/playback.h"

static void fuzz_as_version(Span input, int version)
{
    FileFormat format = REPLAY_FORMAT;
    format.version = version;
    Buffer file = {0}, again = {0};
    Playback playback = {0};
    Run run = {0};
    Problem problem;
    envelope_seal(&format, input, &file);
    if (replay_decode(buffer_span(&file), &playback.replay, &problem)) {
        replay_encode(&playback.replay, &again);
        require(replay_decode(buffer_span(&again), &playback.replay, &problem));
        playback_rewind(&playback, &run);
        while (!playback_is_over(&playback, &run) && run.tick < (run.game->rules->is_costly ? 30 : 2000))
            playback_step(&playback, &run);
        playback_check(&playback, &run, &problem);
    }
    playback_free(&playback);
    run_free(&run);
    buffer_free(&file);
    buffer_free(&again);
}

void fuzz(Span input)
{
    Replay replay = {0};
    replay_decode(input, &replay, &(Problem){0});
    replay_free(&replay);
    for (int version = 1; version <= REPLAY_FORMAT.version; version++)
        fuzz_as_version(input, version);
}
