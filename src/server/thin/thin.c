/* The thin client's other half: a whole cabinet for each page, which sends it what to draw and play.
 * docs/wire.md has the messages. */
#include "server/live/live.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "cabinet/cabinet.h"
#include "cabinet/controls/keys.h"
#include "front/native/requests.h"
#include "runs/memory_store.h"
#include "server/thin/frames.h"

#include <stdlib.h>
#include <time.h>

enum {
    THIN_VERSION = 1,
    TICKS_PER_FRAME = 2, /* 30 frames a second */
    MOST_THIN_INPUTS = 20000,

    /* Whatever a page says is cut down to these. */
    LONGEST_WORD = 100, /* characters */
    LONGEST_KEY_NAME = 24,
    MOST_STEPS_BACK = 16,
    LARGEST_NUMBER = 4000, /* as the side of a screen is, in pixels */
    NARROWEST_SCREEN = 100,
    MOST_STRETCH = 4, /* one side of the screen is at most this many times the other */

    NEVER_SENT = -1,
};

/* The bits of a frame's first byte, which say what follows. */
enum { HAS_STATE = 1, HAS_PICTURE = 2, HAS_CONTROLS = 4 };

/* What the page must know to share Back and Ctrl with its browser. */
typedef struct {
    int steps_from_menu;
    bool wants_ctrl;
} Controls;

typedef struct {
    int place; /* in `clients` */
    Peer *peer;
    MemoryStore memory;
    Cabinet *cabinet; /* NULL until the page has said hello */

    /* What the page was last sent. */
    Frame frame;
    uint64_t state_hash;
    Controls controls;
} Thin;

static Thin *clients[MOST_THIN_CLIENTS];

static void *open_client(Peer *peer, const Config *config, const char *rest_of_path)
{
    (void)config;
    if (rest_of_path[0])
        return NULL;
    int place = 0;
    while (place < MOST_THIN_CLIENTS && clients[place])
        place++;
    if (place == MOST_THIN_CLIENTS)
        return NULL;

    Thin *thin = allocate(1, sizeof *thin);
    *thin = (Thin){
        .place = place, .peer = peer, .memory = memory_store(), .controls.steps_from_menu = NEVER_SENT};
    clients[place] = thin;
    metrics[GAUGE_THIN_CLIENTS]++;
    return thin;
}

static void close_client(void *session)
{
    Thin *thin = session;
    if (thin->cabinet)
        cabinet_destroy(thin->cabinet);
    memory_store_free(&thin->memory);
    frame_free(&thin->frame);
    clients[thin->place] = NULL;
    free(thin);
    metrics[GAUGE_THIN_CLIENTS]--;
}

/* ---- What the page says -------------------------------------------------------------------------------- */

static int64_t wall_clock(void)
{
    return time(NULL);
}

/* NULL for a word that is missing, or is "-". */
static const char *if_given(const Excerpt *word)
{
    if (!word->text[0] || word_is(span_of(word->text), "-"))
        return NULL;
    return word->text;
}

/* The first message switches a cabinet on. False if the page speaks another version. */
static bool hear_hello(Thin *thin, Span rest)
{
    enum { VERSION, LANGUAGE, GAME, MODE, SEED, LEVEL, OPTIONS, BEAT, RULES, WORD_COUNT };
    Excerpt words[WORD_COUNT];
    for (int i = 0; i < WORD_COUNT; i++) {
        Span word = take_word(&rest);
        words[i] = utf8_excerpt(word, LONGEST_WORD);
    }
    if (word_number(span_of(words[VERSION].text), 10) != THIN_VERSION)
        return false;

    thin->cabinet = cabinet_create((Host){
        .store = &thin->memory.store,
        .language = language_from_tag(if_given(&words[LANGUAGE])),
        .clock = wall_clock,
        .entropy = clock_entropy(),
        .draws_fields = true,
        .is_thin = true,
        .most_inputs = MOST_THIN_INPUTS,
    });
    cabinet_set_system_calm(thin->cabinet, true); /* scenery that stands still need not be sent again */

    LaunchWords wanted = {
        .game = if_given(&words[GAME]),
        .mode = if_given(&words[MODE]),
        .seed = if_given(&words[SEED]),
        .level = if_given(&words[LEVEL]),
        .options = if_given(&words[OPTIONS]),
        .beat = if_given(&words[BEAT]),
        .rules = if_given(&words[RULES]),
    };
    Launch launch;
    Problem problem;
    if (launch_read(wanted, &launch, &problem))
        cabinet_launch(thin->cabinet, &launch, (Span){0});
    else
        cabinet_complain(thin->cabinet, &problem);
    return true;
}

/* 0 if it is missing. */
static int take_number(Span *rest)
{
    Span word = take_word(rest);
    return clamp_int(word_number(word, 10), -LARGEST_NUMBER, LARGEST_NUMBER);
}

static Point take_point(Span *rest)
{
    int x = take_number(rest);
    int y = take_number(rest);
    return (Point){(float)x, (float)y};
}

/* line TEXT */
static void hear_line(Cabinet *cabinet, Span line)
{
    bool is_typing;
    Field *field = cabinet_field(cabinet, &is_typing);
    if (!field)
        return;
    edit_replace_all(&field->edit, line);
    cabinet_submit(cabinet);
}

/* key CODE DOWN SHIFT */
static void hear_key(Cabinet *cabinet, Span rest)
{
    Span name = take_word(&rest);
    bool is_down = take_number(&rest) != 0;
    bool has_shift = take_number(&rest) != 0;
    int key = key_named(utf8_excerpt(name, LONGEST_KEY_NAME).text);

    /* The page keeps the keys that are text for its own line, so one that comes here ends the typing. */
    bool is_typing;
    cabinet_field(cabinet, &is_typing);
    if (is_down && is_typing)
        cabinet_set_typing(cabinet, false);
    cabinet_key(cabinet, key, is_down, has_shift);
}

/* point X Y PHASE ID. False if there is no such phase. */
static bool hear_pointer(Cabinet *cabinet, Span rest)
{
    Point at = take_point(&rest);
    int phase = take_number(&rest);
    int finger = take_number(&rest);
    if (phase < POINTER_DOWN || phase > POINTER_CANCEL)
        return false;
    Device device = finger == 0 ? DEVICE_MOUSE : DEVICE_TOUCH;
    Pointer pointer = {.phase = (PointerPhase)phase, .finger = finger, .at = at};
    cabinet_pointer(cabinet, device, pointer, 1, false);
    return true;
}

/* wheel X Y DISTANCE */
static void hear_wheel(Cabinet *cabinet, Span rest)
{
    Point at = take_point(&rest);
    int distance = take_number(&rest);
    cabinet_wheel(cabinet, at, (Point){0, (float)distance});
}

/* size WIDTH HEIGHT */
static void hear_size(Cabinet *cabinet, Span rest)
{
    float width = (float)take_number(&rest);
    float height = (float)take_number(&rest);
    float widest = max_float(NARROWEST_SCREEN, height * MOST_STRETCH);
    width = clamp_float(width, height / MOST_STRETCH, widest);
    cabinet_resize(cabinet, width, height, (Insets){0});
}

/* device IS_TOUCH */
static void hear_device(Cabinet *cabinet, Span rest)
{
    bool is_touch = take_number(&rest) != 0;
    cabinet_set_device(cabinet, is_touch ? DEVICE_TOUCH : DEVICE_KEYBOARD, true);
}

/* back STEPS */
static void hear_back(Thin *thin, Span rest)
{
    int steps = take_number(&rest);
    for (int i = 0; i < steps && i < MOST_STEPS_BACK; i++)
        cabinet_go_back(thin->cabinet);
    thin->controls.steps_from_menu = NEVER_SENT; /* the page waits for the number, even if it is the same */
}

static bool hear(void *session, Span message)
{
    Thin *thin = session;
    Cabinet *cabinet = thin->cabinet;
    Span verb = span_cut(&message, ' ');
    if (!cabinet) {
        if (!word_is(verb, "hello"))
            return false;
        return hear_hello(thin, message);
    }
    if (word_is(verb, "point"))
        return hear_pointer(cabinet, message);

    if (word_is(verb, "line"))
        hear_line(cabinet, message);
    else if (word_is(verb, "key"))
        hear_key(cabinet, message);
    else if (word_is(verb, "wheel"))
        hear_wheel(cabinet, message);
    else if (word_is(verb, "size"))
        hear_size(cabinet, message);
    else if (word_is(verb, "device"))
        hear_device(cabinet, message);
    else if (word_is(verb, "blur"))
        cabinet_lose_focus(cabinet);
    else if (word_is(verb, "back"))
        hear_back(thin, message);
    else
        return false;
    return true;
}

/* ---- What the page is sent ----------------------------------------------------------------------------- */

static void add_number(Archive *archive, int number)
{
    archive_int(archive, &number, INT32_MIN, INT32_MAX);
}

static void add_name(Archive *archive, const char *name)
{
    Span bytes = span_of(name ? name : "");
    archive_span(archive, &bytes);
}

/* The scale, the sound and the line to type in: all that is not the picture. */
static void add_state(Cabinet *cabinet, Buffer *out)
{
    enum { PER_CENT = 100, PER_THOUSAND = 1000 };
    Archive archive = archive_saving(out);
    const Speaker *speaker = cabinet_speaker(cabinet);
    add_number(&archive, (int)(cabinet_scale(cabinet) * PER_THOUSAND));
    add_number(&archive, (int)(speaker->tempo * PER_CENT));
    add_number(&archive, (int)(speaker->music_volume * PER_CENT));
    add_number(&archive, (int)(speaker->effects_volume * PER_CENT));

    bool is_typing;
    const Field *field = cabinet_field(cabinet, &is_typing);
    Rect line = field ? field->rect : (Rect){0};
    add_number(&archive, (int)line.x);
    add_number(&archive, (int)line.y);
    add_number(&archive, (int)line.width);
    add_number(&archive, (int)line.height);

    add_number(&archive, speaker->cue_count);
    for (int i = 0; i < speaker->cue_count; i++) {
        add_name(&archive, speaker->cues[i].name);
        add_number(&archive, speaker->cues[i].semitones);
    }
    add_name(&archive, speaker->tune);
}

/* False, with nothing added, if the page has it already. A sound is news even if the last frame had it. */
static bool add_state_if_new(Thin *thin, Buffer *out)
{
    size_t size_before = out->size;
    add_state(thin->cabinet, out);
    uint64_t hash = hash_bytes(span_after(buffer_span(out), size_before));
    bool is_new = hash != thin->state_hash || cabinet_speaker(thin->cabinet)->cue_count > 0;
    thin->state_hash = hash;
    if (!is_new)
        out->size = size_before;
    return is_new;
}

/* They come last, where a page from before they were added never looks. False if they have not changed. */
static bool add_controls_if_new(Thin *thin, Buffer *out)
{
    Controls now = {
        .steps_from_menu = cabinet_steps_from_menu(thin->cabinet),
        .wants_ctrl = cabinet_wants_ctrl(thin->cabinet),
    };
    if (now.steps_from_menu == thin->controls.steps_from_menu && now.wants_ctrl == thin->controls.wants_ctrl)
        return false;
    Archive archive = archive_saving(out);
    add_number(&archive, now.steps_from_menu);
    add_number(&archive, now.wants_ctrl ? 1 : 0);
    thin->controls = now;
    return true;
}

/* Into an outbox that is empty. It is left so if nothing has changed. */
static void write_frame(Thin *thin, const DrawList *picture, Buffer *out)
{
    int parts = 0;
    buffer_add_byte(out, 0); /* keeps the place of `parts` */
    if (add_state_if_new(thin, out))
        parts |= HAS_STATE;
    if (frame_add_changes(&thin->frame, picture, out))
        parts |= HAS_PICTURE;
    if (add_controls_if_new(thin, out))
        parts |= HAS_CONTROLS;
    out->data[0] = (char)parts;
    if (parts == 0)
        buffer_clear(out);
}

/* The game goes on for a page that has not taken its last frame, but it is sent no more until it has. */
static void play_frame(Thin *thin)
{
    if (cabinet_is_idle(thin->cabinet))
        return;
    const DrawList *picture = cabinet_frame(thin->cabinet, (double)TICKS_PER_FRAME / TICKS_PER_SECOND);
    Buffer *outbox = peer_outbox(thin->peer);
    if (outbox->size == 0) {
        write_frame(thin, picture, outbox);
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
            play_frame(clients[i]);
    return metrics[GAUGE_THIN_CLIENTS] > 0;
}

const LivePlay THIN_PLAY = {
    .path = "/ws/thin",
    .open = open_client,
    .hear = hear,
    .close = close_client,
    .tick = tick,
};
