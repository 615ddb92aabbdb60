/* What the cabinet takes for the outside world: a clock, a disk and a room. */
#include "explorer.h"

#include <stdlib.h>
#include <string.h>

enum { A_SATURDAY = 1798254000, LONGEST_ROOM_GAME = 10 * 60 * TICKS_PER_SECOND };

const char LONG_NAME[] = "가나다라마바사아자차카타파하 Wolfeschlegelsteinhausen";

static struct {
    Cabinet *guest;
    bool is_opening;
    const Game *game;
    int mode;
    Run run;
    Buffer unsent;
    bool is_watching;
    LobbyNews lobby;
} room;

static int64_t wall_clock(void)
{
    return A_SATURDAY + explorer.steps + explorer.clock_error;
}

static bool list_files(const char *folder, Buffer *names, Problem *problem)
{
    (void)folder, (void)problem;
    buffer_printf(names, "homework/\n%s.dh\nold.backup\nzoo-1200.replay\n", LONG_NAME);
    return true;
}

static bool read_a_file(const char *path, size_t limit, Buffer *bytes, Problem *problem)
{
    (void)limit;
    buffer_set(bytes, asset_named(ASSETS, "zoo/midway.dh"));
    return strstr(path, ".dh") || fail(problem, "그런 파일이 없습니다", "no such file");
}

static bool write_a_file(const char *path, Span bytes, Problem *problem)
{
    (void)path, (void)bytes, (void)problem;
    return true;
}

static void share(const char *query, const char *message)
{
    (void)query, (void)message;
}

static void do_nothing(void)
{
}

static void connect_to_room(const char *code)
{
    run_free(&room.run);
    buffer_free(&room.unsent);
    room.guest = code ? explorer.cabinet : NULL;
    room.is_opening = code != NULL;
    room.is_watching = false;
    room.lobby = (LobbyNews){.ready = 0x02, .can_hurry = true, .offered_seat = 1};
}

static void tell_who_is_here(void)
{
    Label id = online_id(room.game, room.mode);
    Message news = {WIRE_ROOM, .code = span_of("ABC123"), .game = span_of(id.text), .watchers = 1,
                    .is_playing = room.run.game != NULL};
    news.seats[0] = news.seats[1] = (SeatNews){.is_taken = true, .is_here = true};
    news.seats[1].name = span_of(LONG_NAME);
    news.seat = room.is_watching ? MOST_SEATS : 0;
    message_add(&(Message){WIRE_LOBBY, .lobby = room.lobby}, &room.unsent);
    message_add(&news, &room.unsent);
}

static void begin_room_game(void)
{
    Buffer snapshot = {0};
    run_start(&room.run, room.game,
              online_setup(room.game, room.mode, FIRST_RULES_IN_ROOMS, roll(USUAL_SEEDS)));
    run_snapshot(&room.run, &snapshot);
    tell_who_is_here();
    message_add(
        &(Message){WIRE_BEGIN, .seed = room.run.setup.seed, .people = 3, .bytes = buffer_span(&snapshot)},
        &room.unsent);
    buffer_free(&snapshot);
}

static void hear_in_room(Span bytes)
{
    Message message;
    message_take(&bytes, &message);
    if (message.kind == WIRE_JOIN) {
        room.game = message.game.size ? room.guest->room->game : game_at(0);
        room.mode = message.game.size ? room.guest->room->mode : room.game->online->mode;
        tell_who_is_here();
    } else if (message.kind == WIRE_START) {
        begin_room_game();
    } else if (message.kind == WIRE_JUST_WATCH || message.kind == WIRE_SIT) {
        room.is_watching = message.kind == WIRE_JUST_WATCH;
        tell_who_is_here();
    } else if (message.kind == WIRE_HURRY) {
        room.lobby.can_hurry = false;
        room.lobby.hurry_seconds = 15;
        tell_who_is_here();
    }
}

void finish_room_game(void)
{
    if (!room.run.game)
        return;
    Seats seats = seats_for(&room.run, room.game->players[PLAYER_RANDOM]);
    while (!run_standing(&room.run).over && room.run.tick < LONGEST_ROOM_GAME) {
        Message tick = {WIRE_TICK};
        seats_play(&seats, &room.run, &tick.actions);
        run_tick(&room.run, &tick.actions);
        message_add(&tick, &room.unsent);
    }
    run_free(&room.run);
    tell_who_is_here();
}

static void show_code(const char *code, bool copies_link)
{
    (void)code, (void)copies_link;
}

void answer_requests(void)
{
    answer_request();
    if (room.is_opening) {
        room.is_opening = false;
        cabinet_room_opened(room.guest);
    }
    Buffer news = room.unsent;
    room.unsent = (Buffer){0};
    if (news.size)
        cabinet_room_heard(room.guest, buffer_span(&news), 0);
    buffer_free(&news);
}

Cabinet *switch_on(const Launch *launch)
{
    static const Disk disk = {.first_folder = "/home/pupil/a folder whose name goes on and on and on/",
                              .list = list_files,
                              .read = read_a_file,
                              .write = write_a_file};
    Cabinet *cabinet = explorer.cabinet = cabinet_create((Host){.store = &explorer.memory.store,
                                                                .language = explorer.language,
                                                                .clock = wall_clock,
                                                                .entropy = rng_next(&explorer.rng),
                                                                .disk = &disk,
                                                                .toggle_fullscreen = do_nothing,
                                                                .quit = do_nothing,
                                                                .share = share});
    for (Device device = 0; device < DEVICE_COUNT; device++)
        cabinet_set_device(cabinet, device, device != DEVICE_MOUSE);
    cabinet_set_pad_make(cabinet, (PadMake)roll(PAD_MAKES));
    cabinet_set_quirks(
        cabinet,
        (Quirks){.forgets_data = roll(2), .has_silent_switch = roll(2), .may_drop_downloads = roll(2)});
    cabinet_resize(cabinet, (float)explorer.size.width, (float)explorer.size.height, (Insets){0});
    cabinet_set_link(cabinet, (Link){.server = "stand-in",
                                     .request = take_request,
                                     .poll = NULL,
                                     .connect = connect_to_room,
                                     .send = hear_in_room,
                                     .show_code = show_code});
    cabinet_launch(cabinet, launch, (Span){0});
    return cabinet;
}

static bool write_nothing(Store *store, const char *file_name, Span bytes, Problem *problem)
{
    (void)store, (void)file_name, (void)bytes, (void)problem;
    return true;
}

static void remove_nothing(Store *store, const char *file_name)
{
    (void)store, (void)file_name;
}

void switch_off(Cabinet *cabinet, bool is_killed)
{
    Store working = explorer.memory.store;
    if (is_killed) {
        explorer.memory.store.write = write_nothing;
        explorer.memory.store.remove = remove_nothing;
    }
    drop_request_of(cabinet);
    cabinet_destroy(cabinet);
    explorer.memory.store = working;
}
