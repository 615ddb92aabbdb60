/* A replay's contents. They are sealed here, since a fuzzer would never guess the hash. */
#include "fuzz.h"

#include "runs/playback.h"

void fuzz(Span input)
{
    Buffer file = {0}, again = {0};
    Playback playback = {0};
    Run run = {0};
    Problem problem;
    replay_decode(input, &playback.replay, &problem);
    envelope_seal(&REPLAY_FORMAT, input, &file);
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
