/* Files that come from the player or go to them: programs, stages, replays and backups. */
#include "cabinet/inside.h"

#include "base/utf8.h"
#include "cabinet/data/backup.h"

#include <string.h>

void ask_for_file(Cabinet *cabinet, const char *suffix)
{
    play_stop_clock(cabinet);
    if (cabinet->host.disk)
        open_file_picker(cabinet, suffix, NULL, (Span){0});
    else if (cabinet->host.ask_for_file)
        cabinet->host.ask_for_file(suffix);
}

void offer_file(Cabinet *cabinet, const char *name, Span bytes)
{
    play_stop_clock(cabinet);
    if (cabinet->host.disk)
        open_file_picker(cabinet, strrchr(name, '.'), name, bytes);
    else if (cabinet->host.offer_file)
        cabinet->host.offer_file(name, bytes);
}

/* The game in hand is left first, so that its save cannot land on top of the imported one. */
static bool import_backup(Cabinet *cabinet, Span file, Problem *problem)
{
    Store *store = cabinet->host.store;
    if (!envelope_open(&BACKUP_FORMAT, file, &(Span){0}, problem))
        return false;
    close_all_screens(cabinet);
    if (!backup_import(store, file, problem))
        return false;
    settings_load(&cabinet->settings, store);
    records_load(&cabinet->records, store);
    look_for_saves(cabinet);
    cabinet_tell(cabinet, "모두 가져왔어요", "Everything is imported");
    return true;
}

static bool go_to_a_code_lab(Cabinet *cabinet)
{
    if (cabinet->play.replay.game && cabinet->play.replay.game->code) {
        while (top_screen(cabinet) != &PLAY_SCREEN)
            close_screen(cabinet);
        return true;
    }
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        if (!game->code)
            continue;
        close_all_screens(cabinet);
        if (!play_saved(cabinet, game, &(Launch){0}, false))
            play_new(cabinet, game, usual_setup(game, 0, new_seed(cabinet)), false);
        return true;
    }
    return false;
}

static bool open_program(Cabinet *cabinet, Span file, Problem *problem)
{
    Buffer source = {0};
    Place place;
    bool opened = donghyun_decode(file, &source, problem, &place);
    if (opened && go_to_a_code_lab(cabinet)) {
        lab_load(cabinet, buffer_span(&source));
        cabinet->play.shows_code = true;
    }
    buffer_free(&source);
    return opened;
}

static bool open_map(Cabinet *cabinet, Span file, Problem *problem)
{
    const Game *game = game_at(0);
    for (int i = 1; !game->check_map; i++)
        game = game_at(i);
    Buffer text = {0};
    Setup setup = usual_setup(game, game->mode_count - 1, new_seed(cabinet));
    bool opened = read_map(game, file, &text, &setup, problem);
    if (opened) {
        close_all_screens(cabinet);
        play_new(cabinet, game, setup, false);
    }
    buffer_free(&text);
    return opened;
}

static bool has_suffix(const char *name, const char *suffix)
{
    const char *dot = strrchr(name, '.');
    return dot && strcmp(dot, suffix) == 0;
}

void take_file(Cabinet *cabinet, const char *name, Span bytes)
{
    Problem problem;
    bool taken;
    play_stop_clock(cabinet);
    if (envelope_has_mark(&BACKUP_FORMAT, bytes) || has_suffix(name, ".backup"))
        taken = import_backup(cabinet, bytes, &problem);
    else if (envelope_has_mark(&REPLAY_FORMAT, bytes) || has_suffix(name, ".replay"))
        taken = watch_replay(cabinet, bytes, &problem);
    else if (has_suffix(name, ".stage"))
        taken = open_map(cabinet, bytes, &problem);
    else
        taken = open_program(cabinet, bytes, &problem);
    if (!taken) {
        fail_at(&problem, "%s: ", "%s: ", utf8_excerpt(span_of(name), 40).text);
        cabinet_complain(cabinet, &problem);
    }
}

void cabinet_receive_file(Cabinet *cabinet, const char *name, Span bytes)
{
    take_file(cabinet, name, bytes);
    refresh(cabinet);
}
