/* A player who is hammering a key or a pad when the game ends goes on for a while. Those presses were meant
 * for the game, and must not dismiss the end card unseen. So the card waits for a lull. */
#include "cabinet/input.h"

#include "cabinet/ending/ending.h"
#include "cabinet/online/room.h"
#include "cabinet/play/play.h"

static const float LULL_SECONDS = 0.6f; /* no longer than the cabinet's clock runs on after a press */
static const float LONGEST_FLURRY_SECONDS = 3.5f;

/* 0 unless the screen shows a game that is over. */
static int ticks_since_the_end(const Cabinet *cabinet)
{
    if (top_screen(cabinet) == &ROOM_SCREEN)
        return room_ticks_since_the_end(cabinet);
    return play_ticks_since_the_end(cabinet);
}

bool flurry_takes_press(Cabinet *cabinet)
{
    Flurry *flurry = &cabinet->held->flurry;
    float now = cabinet->ui.seconds;
    int ticks = ticks_since_the_end(cabinet);
    if (ticks == 0)
        return false;
    if (ticks < END_CARD_TICKS) {
        *flurry = (Flurry){.lull_at = now + LULL_SECONDS, .over_at = now + LONGEST_FLURRY_SECONDS};
        return false;
    }
    if (now >= flurry->lull_at || now >= flurry->over_at)
        return false;
    flurry->lull_at = now + LULL_SECONDS;
    return true;
}
