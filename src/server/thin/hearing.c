/* The lines of text that a thin page sends (docs/thin.md), and what its cabinet does about each. */
#include "server/thin/client.h"

#include "base/archive.h"
#include "base/assets.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "cabinet/controls/keys.h"
#include "front/native/requests.h"

#include <time.h>

enum {
    MOST_THIN_INPUTS = 20000,

    /* Whatever a page says is cut down to these. */
    LONGEST_WORD = 100, /* characters */
    LONGEST_KEY_NAME = 24,
    MOST_STEPS_BACK = 16,
    LARGEST_NUMBER = 4000, /* as the side of a screen is, in pixels */
    NARROWEST_SCREEN = 100,
    MOST_STRETCH = 4, /* one side of the screen is at most this many times the other */
};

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

int hello_version(Span message)
{
    Span verb = span_cut(&message, ' ');
    int version = word_number(take_word(&message), 10);
    if (!word_is(verb, "hello") || version < 1 || version > NEWEST_THIN_VERSION)
        return 0;
    return version;
}

static void switch_on(ThinClient *client, Span rest)
{
    enum { LANGUAGE, GAME, MODE, SEED, LEVEL, OPTIONS, BEAT, RULES, EVENT, ACCOUNT, WORD_COUNT };
    Excerpt words[WORD_COUNT];
    for (int i = 0; i < WORD_COUNT; i++) {
        Span word = take_word(&rest);
        words[i] = utf8_excerpt(word, LONGEST_WORD);
    }
    client->memory = memory_store();
    client->cabinet = cabinet_create((Host){
        .store = &client->memory.store,
        .language = language_from_tag(if_given(&words[LANGUAGE])),
        .clock = wall_clock,
        .entropy = clock_entropy(),
        .draws_fields = true,
        .steady_clock = relay_clock,
        .is_thin = true,
        .most_inputs = MOST_THIN_INPUTS,
    });
    cabinet_set_system_calm(client->cabinet, true); /* scenery that stands still need not be sent again */
    if (client->version >= 2)
        relay_link(client, span_of(words[ACCOUNT].text));
    if (client->version >= 2 && if_given(&words[EVENT])) {
        cabinet_open_event(client->cabinet, words[EVENT].text);
        return;
    }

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
        cabinet_launch(client->cabinet, &launch, (Span){0});
    else
        cabinet_complain(client->cabinet, &problem);
}

/* hello VERSION LANGUAGE GAME... A page that has come back finds its cabinet as it left it. */
static void hear_hello(ThinClient *client, Span rest)
{
    frame_free(&client->told.frame);
    client->told = (Told){.controls.steps_from_menu = NEVER_SENT};
    client->version = word_number(take_word(&rest), 10);
    if (!client->cabinet) {
        switch_on(client, rest);
        return;
    }
    client->told.owes_welcome_back = true;
    relay_give_up(client); /* the request, or its answer, may have been lost with the line */
    cabinet_regain_network(client->cabinet);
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

/* type TEXT. The page's field has the keys, and holds this. */
static void hear_typing(ThinClient *client, Span text)
{
    bool is_typing;
    Field *field = cabinet_field(client->cabinet, &is_typing);
    client->told.typed_hash = hash_bytes(text);
    if (!field)
        return;
    edit_replace_all(&field->edit, text);
    edit_forget_changes(&field->edit); /* the page has its own Undo */
    cabinet_set_typing(client->cabinet, true);
}

/* line TEXT. The page has emptied its field. */
static void hear_line(ThinClient *client, Span line)
{
    bool is_typing;
    Field *field = cabinet_field(client->cabinet, &is_typing);
    client->told.typed_hash = hash_bytes(span_of(""));
    if (!field)
        return;
    edit_replace_all(&field->edit, line);
    cabinet_submit(client->cabinet);
    /* A slow network brings several lines at once, and each must be read as the last has left things. */
    cabinet_pass_time(client->cabinet, 1.0 / TICKS_PER_SECOND);
}

/* key CODE DOWN SHIFT */
static void hear_key(ThinClient *client, Span rest)
{
    Span name = take_word(&rest);
    bool is_down = take_number(&rest) != 0;
    bool has_shift = take_number(&rest) != 0;
    int key = key_named(utf8_excerpt(name, LONGEST_KEY_NAME).text);

    if (is_down && cabinet_prompt_key(client->cabinet, key))
        return;
    /* The page keeps the keys that are text for its own line, so any other that comes here ends the typing.
     */
    bool is_typing;
    cabinet_field(client->cabinet, &is_typing);
    if (is_down && is_typing)
        cabinet_set_typing(client->cabinet, false);
    cabinet_key(client->cabinet, key, is_down, has_shift);
}

/* point X Y PHASE ID */
static void hear_pointer(ThinClient *client, Span rest)
{
    Point at = take_point(&rest);
    int phase = take_number(&rest);
    int finger = take_number(&rest);
    Device device = finger == 0 ? DEVICE_MOUSE : DEVICE_TOUCH;
    Pointer pointer = {.phase = (PointerPhase)phase, .finger = finger, .at = at};
    cabinet_pointer(client->cabinet, device, pointer, 1, false);
}

/* wheel X Y DISTANCE */
static void hear_wheel(ThinClient *client, Span rest)
{
    Point at = take_point(&rest);
    int distance = take_number(&rest);
    cabinet_wheel(client->cabinet, at, (Point){0, (float)distance});
}

/* size WIDTH HEIGHT */
static void hear_size(ThinClient *client, Span rest)
{
    float width = (float)take_number(&rest);
    float height = (float)take_number(&rest);
    float widest = max_float(NARROWEST_SCREEN, height * MOST_STRETCH);
    width = clamp_float(width, height / MOST_STRETCH, widest);
    cabinet_resize(client->cabinet, width, height, (Insets){0});
}

/* device IS_TOUCH */
static void hear_device(ThinClient *client, Span rest)
{
    bool is_touch = take_number(&rest) != 0;
    cabinet_set_device(client->cabinet, is_touch ? DEVICE_TOUCH : DEVICE_KEYBOARD, true);
}

/* back STEPS */
static void hear_back(ThinClient *client, Span rest)
{
    int steps = take_number(&rest);
    for (int i = 0; i < steps && i < MOST_STEPS_BACK; i++)
        cabinet_go_back(client->cabinet);
    client->told.controls.steps_from_menu =
        NEVER_SENT; /* the page waits for the number, even if it is the same */
}

/* answer NUMBER STATUS TEXT. The text may start with a space. */
static void hear_answer(ThinClient *client, Span rest)
{
    int number = word_number(span_cut(&rest, ' '), 10);
    int status = word_number(span_cut(&rest, ' '), 10);
    relay_hear_answer(client, number, status, rest);
}

/* blur */
static void hear_blur(ThinClient *client, Span rest)
{
    (void)rest;
    cabinet_lose_focus(client->cabinet);
}

typedef struct {
    const char *word;
    void (*hear)(ThinClient *client, Span rest);
} Verb;

static const Verb VERBS[] = {
    {.word = "key", .hear = hear_key},     {.word = "point", .hear = hear_pointer},
    {.word = "wheel", .hear = hear_wheel}, {.word = "line", .hear = hear_line},
    {.word = "size", .hear = hear_size},   {.word = "device", .hear = hear_device},
    {.word = "back", .hear = hear_back},   {.word = "blur", .hear = hear_blur},
    {.word = "type", .hear = hear_typing}, {.word = "answer", .hear = hear_answer},
};

/* NULL if there is no such verb. */
static const Verb *verb_named(Span word)
{
    for (int i = 0; i < COUNT_OF(VERBS); i++)
        if (word_is(word, VERBS[i].word))
            return &VERBS[i];
    return NULL;
}

bool input_makes_sense(Span message)
{
    Span word = span_cut(&message, ' ');
    if (!word_is(word, "point"))
        return verb_named(word) != NULL;
    take_point(&message);
    int phase = take_number(&message);
    return phase >= POINTER_DOWN && phase <= POINTER_CANCEL;
}

void client_hear(ThinClient *client, Span message)
{
    Span word = span_cut(&message, ' ');
    if (word_is(word, "hello"))
        hear_hello(client, message);
    else if (client->cabinet)
        verb_named(word)->hear(client, message);
}
