/* The thin client's other half: a whole cabinet for each page, which sends it what to draw and play. */
#include "server/server.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "cabinet/cabinet.h"
#include "cabinet/controls/keys.h"
#include "front/native/requests.h"
#include "runs/memory_store.h"
#include "server/frames.h"

#include <stdlib.h>
#include <time.h>

enum {
    THIN_VERSION = 1,
    TICKS_PER_FRAME = 2,
    MOST_NUMBERS = 5,
    LONGEST_WORD = 100,
    MOST_STEPS_BACK = 16,
    LARGEST_SIDE = 4000,
    MOST_THIN_INPUTS = 20000
};

/* What a frame holds. */
enum { HAS_STATE = 1, HAS_PICTURE = 2, HAS_CONTROLS = 4 };

/* What the page must know to share Back and Ctrl with its browser. */
typedef struct {
    int steps_from_menu;
    bool wants_ctrl;
} Controls;

typedef struct {
    Peer *peer;
    MemoryStore memory;
    Cabinet *cabinet; /* NULL until the page has said hello */
    Frame frame;
    uint64_t state_hash;
    Controls controls; /* as they were last sent */
} Thin;

static Thin *clients[MOST_THIN_CLIENTS];

static int64_t wall_clock(void)
{
    return time(NULL);
}

static void *open_client(Peer *peer, const Config *config, const char *rest_of_path)
{
    (void)config;
    for (int i = 0; i < MOST_THIN_CLIENTS && !rest_of_path[0]; i++) {
        if (clients[i])
            continue;
        clients[i] = allocate(1, sizeof(Thin));
        *clients[i] = (Thin){peer, memory_store(), .controls.steps_from_menu = -1};
        metrics[GAUGE_THIN_CLIENTS]++;
        return &clients[i];
    }
    return NULL;
}

static void close_client(void *session)
{
    Thin *thin = *(Thin **)session;
    if (thin->cabinet)
        cabinet_destroy(thin->cabinet);
    memory_store_free(&thin->memory);
    frame_free(&thin->frame);
    free(thin);
    *(Thin **)session = NULL;
    metrics[GAUGE_THIN_CLIENTS]--;
}

/* hello VERSION LANGUAGE GAME MODE SEED LEVEL OPTIONS BEAT RULES, with - for what is not given. */
static bool greet(Thin *thin, Span rest)
{
    Excerpt words[9];
    const char *given[COUNT_OF(words)];
    for (int i = 0; i < COUNT_OF(words); i++) {
        words[i] = utf8_excerpt(take_word(&rest), LONGEST_WORD);
        given[i] = words[i].text[0] && !word_is(span_of(words[i].text), "-") ? words[i].text : NULL;
    }
    if (word_number(span_of(words[0].text), 10) != THIN_VERSION)
        return false;
    Launch launch;
    Problem problem;
    thin->cabinet = cabinet_create((Host){
        &thin->memory.store, language_from_tag(given[1]), .clock = wall_clock, .entropy = clock_entropy(),
        .draws_fields = true, .is_thin = true, .most_inputs = MOST_THIN_INPUTS});
    cabinet_set_system_calm(thin->cabinet, true); /* scenery that stands still need not be sent again */
    if (launch_read((LaunchWords){given[2], given[3], given[4], given[5], given[6], given[7], given[8]},
                    &launch, &problem))
        cabinet_launch(thin->cabinet, &launch, (Span){0});
    else
        cabinet_complain(thin->cabinet, &problem);
    return true;
}

static void submit_line(Cabinet *cabinet, Span line)
{
    Field *field = cabinet_field(cabinet, &(bool){false});
    if (!field)
        return;
    edit_replace_all(&field->edit, line);
    cabinet_submit(cabinet);
}

/* The page keeps the keys that are text for its own line, so one that comes here is no part of any typing. */
static void pass_on_key(Cabinet *cabinet, int key, bool down, bool shift)
{
    bool typing;
    cabinet_field(cabinet, &typing);
    if (down && typing)
        cabinet_set_typing(cabinet, false);
    cabinet_key(cabinet, key, down, shift);
}

static void go_back(Thin *thin, int steps)
{
    for (int i = 0; i < min_int(steps, MOST_STEPS_BACK); i++)
        cabinet_go_back(thin->cabinet);
    thin->controls.steps_from_menu = -1; /* the page waits for the number, even if it is the same */
}

static bool hear(void *session, Span message)
{
    Thin *thin = *(Thin **)session;
    Cabinet *cabinet = thin->cabinet;
    Span verb = span_cut(&message, ' ');
    if (!cabinet)
        return word_is(verb, "hello") && greet(thin, message);
    if (word_is(verb, "line")) {
        submit_line(cabinet, message);
        return true;
    }
    int key = word_is(verb, "key") ? key_named(utf8_excerpt(take_word(&message), 24).text) : KEY_NONE,
        n[MOST_NUMBERS];
    for (int i = 0; i < MOST_NUMBERS; i++)
        n[i] = clamp_int(word_number(take_word(&message), 10), -LARGEST_SIDE, LARGEST_SIDE);
    Point at = {(float)n[0], (float)n[1]};
    if (word_is(verb, "key"))
        pass_on_key(cabinet, key, n[0], n[1]);
    else if (word_is(verb, "point") && n[2] >= POINTER_DOWN && n[2] <= POINTER_CANCEL)
        cabinet_pointer(cabinet, n[3] ? DEVICE_TOUCH : DEVICE_MOUSE, (Pointer){(PointerPhase)n[2], n[3], at},
                        1, false);
    else if (word_is(verb, "wheel"))
        cabinet_wheel(cabinet, at, (Point){0, (float)n[2]});
    else if (word_is(verb, "size"))
        cabinet_resize(cabinet, clamp_float(at.x, at.y / 4, max_float(100, at.y * 4)), at.y, (Insets){0});
    else if (word_is(verb, "device"))
        cabinet_set_device(cabinet, n[0] ? DEVICE_TOUCH : DEVICE_KEYBOARD, true);
    else if (word_is(verb, "blur"))
        cabinet_lose_focus(cabinet);
    else if (word_is(verb, "back"))
        go_back(thin, n[0]);
    else
        return false;
    return true;
}

static void add_numbers(Archive *archive, const float *numbers, int count)
{
    for (int i = 0; i < count; i++)
        archive_int(archive, &(int){(int)numbers[i]}, INT32_MIN, INT32_MAX);
}

/* The scale, the sound and the line to type in: all that is not the picture. */
static void add_state(Cabinet *cabinet, Buffer *out)
{
    Archive archive = archive_saving(out);
    Speaker *speaker = cabinet_speaker(cabinet);
    const Field *field = cabinet_field(cabinet, &(bool){false});
    Rect line = field ? field->rect : (Rect){0};
    const float numbers[] = {cabinet_scale(cabinet) * 1000,
                             speaker->tempo * 100,
                             speaker->music_volume * 100,
                             speaker->effects_volume * 100,
                             line.x,
                             line.y,
                             line.width,
                             line.height,
                             (float)speaker->cue_count};
    add_numbers(&archive, numbers, COUNT_OF(numbers));
    for (int i = 0; i < speaker->cue_count; i++) {
        archive_span(&archive, (Span[]){span_of(speaker->cues[i].name)});
        archive_int(&archive, &speaker->cues[i].semitones, INT32_MIN, INT32_MAX);
    }
    archive_span(&archive, (Span[]){span_of(speaker->tune ? speaker->tune : "")});
}

/* They come last, where a page from before they were added never looks. False if they have not changed. */
static bool add_controls(Thin *thin, Buffer *out)
{
    Controls now = {cabinet_steps_from_menu(thin->cabinet), cabinet_wants_ctrl(thin->cabinet)};
    if (now.steps_from_menu == thin->controls.steps_from_menu && now.wants_ctrl == thin->controls.wants_ctrl)
        return false;
    Archive archive = archive_saving(out);
    add_numbers(&archive, (const float[]){(float)now.steps_from_menu, now.wants_ctrl ? 1 : 0}, 2);
    thin->controls = now;
    return true;
}

/* The game goes on for a page that has not taken its last frame, but it is sent no more until it has. */
static void send_frame(Thin *thin)
{
    Buffer *out = peer_outbox(thin->peer);
    if (cabinet_is_idle(thin->cabinet))
        return;
    const DrawList *picture = cabinet_frame(thin->cabinet, (double)TICKS_PER_FRAME / TICKS_PER_SECOND);
    if (!out->size) {
        buffer_add_byte(out, 0);
        add_state(thin->cabinet, out);
        uint64_t hash = hash_bytes(buffer_span(out));
        bool has_state = hash != thin->state_hash || cabinet_speaker(thin->cabinet)->cue_count;
        thin->state_hash = hash;
        out->size = has_state ? out->size : 1;
        int parts = has_state ? HAS_STATE : 0;
        if (frame_add_changes(&thin->frame, picture, out))
            parts |= HAS_PICTURE;
        if (add_controls(thin, out))
            parts |= HAS_CONTROLS;
        out->data[0] = (char)parts;
        out->size = parts ? out->size : 0;
        peer_flush(thin->peer);
    }
    cabinet_speaker(thin->cabinet)->cue_count = 0;
}

/* Half of the clients have their frame on one tick, and half on the next. */
static bool tick(void)
{
    static int turn;
    turn = (turn + 1) % TICKS_PER_FRAME;
    for (int i = turn; i < MOST_THIN_CLIENTS; i += TICKS_PER_FRAME)
        if (clients[i] && clients[i]->cabinet)
            send_frame(clients[i]);
    return metrics[GAUGE_THIN_CLIENTS];
}

const LivePlay THIN_PLAY = {"/ws/thin", open_client, hear, close_client, tick};
