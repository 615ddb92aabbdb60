/* Castle's view: answering events with words, sound and motion, and setting the screen out. */
#include "games/castle/view/view.h"

#include "base/memory.h"
#include "media/motion.h"

static const float LONG_AGO = -100, GAP = 6, BUTTONS_HEIGHT = 3 * TOUCH_SIZE + 2 * 4, STATE_HEIGHT = 34;
static const float TALLEST_BUTTONS = 172; /* any taller, and arrows cut corners between them */
static const char LINE_ID[] = "field";    /* the cabinet's widget, in which commands are typed */

float castle_now(const CastleView *view, const Scene *scene)
{
    return ((float)view->ticks + scene->blend) / TICKS_PER_SECOND;
}

static void chase_figures(CastleView *view, const Castle *castle, float share)
{
    const int figures[] = {castle->strength, castle->wealth, castle->owned[FOOD]};
    for (int i = 0; i < COUNT_OF(figures); i++)
        view->shown[i] = mix(view->shown[i], (float)figures[i], share);
}

static void start(void *self, const Scene *scene)
{
    CastleView *view = self;
    const Castle *castle = scene->state;
    view->arrived_at = view->fought_at = view->hurt_at = view->lit_at = LONG_AGO;
    view->particles.rng = rng_start((uint64_t)scene->setup->seed, STREAM_VIEW);
    chase_figures(view, castle, 1);
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        (castle->phase == CASTLE_NAMING ? tell_opening : tell_room)((Teller){castle, language, &view->story});
}

static void sparkle(CastleView *view, float now, Point at, Color color, const char *words)
{
    particles_burst(&view->particles, now, at, (Burst){PARTICLE_STAR, 14, color, 16, 330, 260, 0.8f});
    particles_popup(&view->particles, now, (Point){at.x, at.y - 20}, words, 26, color);
}

static void show_event(CastleView *view, const Scene *scene, Event event, float now)
{
    static const char *const sounds[] = {
        [CASTLE_BEGAN] = "castle-caw",     [CASTLE_WENT] = "castle-steps",
        [CASTLE_FLED] = "castle-flee",     [CASTLE_UNLOCKED] = "castle-lock",
        [CASTLE_SANK] = "castle-lift",     [CASTLE_VANISHED] = "castle-amulet",
        [CASTLE_PICKED_UP] = "coins",      [CASTLE_SHOPPED] = "castle-caw",
        [CASTLE_BOUGHT] = "coins",         [CASTLE_ATE] = "castle-munch",
        [CASTLE_ENGAGED] = "castle-clash", [CASTLE_KILLED] = "fanfare",
        [CASTLE_BEATEN] = "thump",         [CASTLE_WEAKENED] = "castle-heart",
        [CASTLE_ENDED] = "game-over"};
    const Castle *castle = scene->state;
    const char *sound =
        event.kind == CASTLE_ENDED && castle->phase == CASTLE_ESCAPED ? "victory" : sounds[event.kind];
    switch (event.kind) {
    case CASTLE_WENT:
    case CASTLE_FLED:
    case CASTLE_VANISHED:
        view->arrived_at = now;
        view->arrived_by = event.kind == CASTLE_VANISHED ? WAYS : event.a;
        view->came_by_lift = false;
        view->fought_at = LONG_AGO;
        break;
    case CASTLE_SANK: view->came_by_lift = true; break;
    case CASTLE_ARRIVED: sound = castle->rooms[castle->here].monster ? "castle-growl" : NULL; break;
    case CASTLE_PICKED_UP:
        sparkle(view, now, (Point){70, 60}, SUN, event.a ? text_format("+%d", event.a).text : "");
        break;
    case CASTLE_ATE:
        sparkle(view, now, (Point){0, 50}, LEAF, text_format("+%d", event.a * FOOD_STRENGTH).text);
        break;
    case CASTLE_BOUGHT:
        view->lit_at = event.a == TORCH && castle->here != ENTRANCE ? now : view->lit_at;
        sparkle(view, now, (Point){0, 50}, SKY, ITEM_WORDS[event.a].name[scene->ui->language]);
        break;
    case CASTLE_ENGAGED:
        view->fought_at = now;
        view->fought = event.a;
        view->weapon = event.b;
        break;
    case CASTLE_KILLED:
        particles_burst(&view->particles, now + 0.6f, (Point){0, 10},
                        (Burst){PARTICLE_DOT, 26, WHITE, 34, 340, -40, 0.7f});
        break;
    case CASTLE_BEATEN: view->hurt_at = now + 0.6f; break;
    default: break;
    }
    if (sound)
        play_sound(scene->speaker, sound, 0);
}

static void react(void *self, const Scene *scene, const Events *events)
{
    CastleView *view = self;
    const Castle *castle = scene->state;
    float now = (float)++view->ticks / TICKS_PER_SECOND;
    chase_figures(view, castle, 0.14f);
    if (!events->count)
        return;
    if (!view->awaits_events)
        story_begin_answer(&view->story);
    view->awaits_events = false;
    view->question = castle->is_cornered ? ASKS_WEAPON : ASKS_NOTHING;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        Teller teller = {castle, language, &view->story};
        for (int i = 0; i < events->count; i++)
            tell_event(teller, events->list[i],
                       i + 1 < events->count && events->list[i + 1].kind == CASTLE_WENT);
        if (castle->is_cornered)
            tell_refusal(teller, REFUSED_WHICH_WEAPON, (Action){0});
        if (scene->showing == SHOW_PLAIN && castle->phase == CASTLE_EXPLORING)
            tell_state(teller);
        if (scene->showing == SHOW_PLAIN && castle->phase > CASTLE_EXPLORING) /* it has no end card */
            tell_score(teller);
    }
    for (int i = 0; i < events->count; i++)
        if (i == 0 || events->list[i].kind != events->list[i - 1].kind)
            show_event(view, scene, events->list[i], now);
}

static void add_answer(const void *self, Language language, Buffer *text)
{
    Tone tone;
    for (Span rest = story_answer(&((const CastleView *)self)->story, language), line;
         story_take_line(&rest, &tone, &line);)
        if (tone != TONE_ECHO)
            buffer_printf(text, "%.*s\n", (int)line.size, line.data);
}

typedef struct {
    Rect state, picture, map, page, buttons,
        prompt; /* the map has no width if it shares the picture's place */
} Layout;

/* The line is under the buttons, so that Up leads from it to them. */
static void lay_out_wide(Layout *layout, Rect rest, bool has_controls)
{
    bool is_roomy = rest.height > 480;
    rest = is_roomy ? rect_inset(rest, 8, 8) : rest;
    Rect side = cut_left(&rest, max_float(MAP_WIDTH, rest.width * 0.55f), is_roomy ? 2 * GAP : GAP);
    if (layout->state.width <= 0)
        layout->state = cut_top(&rest, STATE_HEIGHT, GAP);
    if (has_controls) {
        layout->prompt = cut_bottom(&side, TOUCH_SIZE, GAP);
        layout->buttons =
            cut_bottom(&side, clamp_float(side.height * 0.34f, BUTTONS_HEIGHT, TALLEST_BUTTONS), GAP);
    }
    layout->picture = rect_centred(side, side.width, side.width * 0.75f);
    layout->map = is_roomy && rest.width >= MAP_WIDTH ? cut_top(&rest, MAP_HEIGHT + 36, GAP) : (Rect){0};
    layout->page = rest;
}

/* While a phone's keyboard is up there is no room for the buttons. */
static void lay_out_upright(Layout *layout, Rect rest, bool has_controls, bool shows_map)
{
    if (layout->state.width <= 0)
        layout->state = cut_top(&rest, STATE_HEIGHT, GAP);
    if (has_controls) {
        layout->prompt = cut_bottom(&rest, TOUCH_SIZE, GAP);
        layout->buttons = cut_bottom(&rest, rest.height > 400 ? BUTTONS_HEIGHT : 0, GAP);
    }
    float height = has_controls ? min_float(rest.width * 0.52f, rest.height * 0.45f)
                                : min_float(rest.width * 0.75f, rest.height * 0.7f);
    if (shows_map) /* the story gives way */
        height = max_float(height, MAP_HEIGHT + 8);
    layout->picture = cut_top(&rest, height, GAP);
    layout->map = rest.height > 400 ? cut_top(&rest, MAP_HEIGHT + 8, GAP) : (Rect){0};
    layout->page = rest;
}

static Layout lay_out(const CastleView *view, const Scene *scene)
{
    Layout layout = {.state = rect_centred(scene->bar, 420, TOUCH_SIZE)};
    Rect rest = rect_centred(rect_inset(scene->area, GAP, GAP), 1120, 900);
    bool has_controls = scene->showing == SHOW_PLAYING;
    if (rest.width > max_float(500, rest.height * 1.15f) && scene->showing != SHOW_PREVIEW)
        lay_out_wide(&layout, rest, has_controls);
    else
        lay_out_upright(&layout, rest, has_controls, view->shows_map);
    return layout;
}

static void draw_backdrop(DrawList *list, Rect screen)
{
    draw_box(list, rect_inset(screen, -2, -2), 0, (Paint){.fill = 0x33254fffu, .low = 0x1f1533ffu});
    for (int row = 0, columns = (int)(screen.width / 96) + 2; (float)row * 48 < screen.height; row++)
        for (int column = 0; column < columns; column++)
            if (scatter(row * 31 + column) < 0.45f)
                draw_box(list,
                         (Rect){screen.x + (float)(column * 96 - row % 2 * 48), screen.y + (float)row * 48,
                                90, 42},
                         8, (Paint){.fill = 0x8a70c022u});
}

static void draw(void *self, const Scene *scene, Rect screen)
{
    CastleView *view = self;
    const Castle *castle = scene->state;
    Layout layout = lay_out(view, scene);
    draw_backdrop(&scene->ui->draw, screen);
    castle_draw_state(view, scene, layout.state);
    if (view->shows_map && layout.map.width == 0)
        castle_draw_map(view, scene, layout.picture);
    else
        castle_draw_picture(view, scene, layout.picture);
    if (layout.map.width > 0)
        castle_draw_map(view, scene, layout.map);
    castle_draw_page(view, scene, layout.page);
    if (layout.buttons.height > 0)
        castle_draw_buttons(view, scene, layout.buttons);
    if (scene->prompt)
        *scene->prompt = layout.prompt;
    bool is_typing = scene->prompt && !scene->ui->shows_focus && !scene->paused;
    if (is_typing) /* so that an arrow sets out from the line, and not from wherever the keys were before */
        ui_focus(scene->ui, LINE_ID);
    if (scene->speaker && castle->phase <= CASTLE_EXPLORING)
        scene->speaker->tune = castle->rooms[castle->here].monster ? "castle-danger" : "castle-tune";
}

static void button(void *self, const Scene *scene, int pressed, bool down)
{
    CastleView *view = self;
    if (down && pressed == BUTTON_BACK
        && (view->question || view->shows_map || ((const Castle *)scene->state)->is_shopping))
        castle_obey(view, scene, (Sentence){VERB_LEAVE});
}

static void point(void *view, const Scene *scene, Pointer pointer)
{
    (void)view, (void)scene, (void)pointer; /* all that can be pressed is a widget */
}

static bool shows_choices(const void *view, const Scene *scene)
{
    (void)view, (void)scene;
    return true;
}

static const Hint HINTS[] = {
    {BUTTON_UP, .meaning = {"단추 고르기", "Choose a button"}},
    {BUTTON_CONFIRM, .meaning = {"누르기", "Press it"}},
    {.gesture = {"단추", "Buttons"}, .meaning = {"걷고, 줍고, 싸우기", "Walk, take and fight"}},
    {.gesture = {"지도의 방", "The map"}, .meaning = {"누르면 찾아가기", "Press a room to go there"}},
};

const View CASTLE_VIEW = {
    .size = sizeof(CastleView),
    .start = start,
    .button = button,
    .pointer = point,
    .react = react,
    .draw = draw,
    .draw_marquee = castle_draw_marquee,
    .draw_ending = castle_draw_ending,
    .draw_mode_rules = castle_draw_rules,
    .draw_mode_picture = castle_draw_mode_picture,
    .shows_choices = shows_choices,
    .hear = castle_hear,
    .add_answer = add_answer,
    .draw_cells = castle_draw_cells,
    .hints = HINTS,
    .hint_count = COUNT_OF(HINTS),
    .fills_bar = true,
};
