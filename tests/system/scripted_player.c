/* Plays a game with no screen, and prints what a player would see and hear. new-game.test.mjs links it with
 * the games that it makes.
 *
 *     scripted_player GAME MODE SCRIPT
 *
 * Each letter of the script is a step: U, D, L and R press a direction and X Confirm, a dot lets a tick pass,
 * S saves and loads, and ? prints a line of JSON with the score, the terminal's picture and the sounds since
 * the last. */
#include "media/sounds.h"
#include "runs/run.h"

#include <stdio.h>
#include <string.h>

static Run run;
static Ui ui = {.language = ENGLISH};
static Actions actions;

static Scene scene_now(void)
{
    return (Scene){
        .state = run.state, .setup = &run.setup, .ui = &ui, .speaker = &ui.speaker, .actions = &actions};
}

static void print_sounds(void)
{
    for (int i = 0; i < ui.speaker.cue_count; i++) {
        Cue cue = ui.speaker.cues[i];
        printf("%s\"%s+%d\"", i > 0 ? "," : "", sound_named(cue.name)->name, cue.semitones);
    }
    ui.speaker.cue_count = 0;
}

static void print_picture(void)
{
    static Canvas canvas;
    Scene scene = scene_now();
    canvas_clear(&canvas);
    run.game->view->draw_cells(NULL, &scene, &canvas, false);
    for (int row = 0; row < CANVAS_ROWS; row++) {
        for (int column = 0; column < CANVAS_COLUMNS; column++)
            putchar((int)canvas.cells[row][column].character);
        printf("\\n");
    }
}

static void print_moment(void)
{
    Standing standing = run_standing(&run);
    printf("{\"score\":%d,\"over\":%s,\"sounds\":[", (int)standing.score, standing.over ? "true" : "false");
    print_sounds();
    printf("],\"picture\":\"");
    print_picture();
    printf("\"}\n");
}

static bool save_and_load(void)
{
    Buffer snapshot = {0};
    run_snapshot(&run, &snapshot);
    bool is_loaded = run_restore(&run, buffer_span(&snapshot), run.tick);
    buffer_free(&snapshot);
    return is_loaded;
}

int main(int argc, char **argv)
{
    static const char buttons[] = {[BUTTON_UP] = 'U', 'D', 'L', 'R', [BUTTON_CONFIRM] = 'X', '\0'};
    const Game *game = argc == 4 ? game_named(argv[1]) : NULL;
    if (!game || mode_named(game, argv[2]) < 0)
        return 2;
    run_start(&run, game, usual_setup(game, mode_named(game, argv[2]), 1));
    for (const char *letter = argv[3]; *letter; letter++) {
        Scene scene = scene_now();
        const char *button = strchr(buttons, *letter);
        if (button) {
            game->view->button(NULL, &scene, (int)(button - buttons), true);
        } else if (*letter == '.') {
            run_tick(&run, &actions);
            actions.count = 0;
            game->view->react(NULL, &scene, &run.events);
        } else if (*letter == '?') {
            print_moment();
        } else if (!save_and_load()) {
            return 1;
        }
    }
    return 0;
}
