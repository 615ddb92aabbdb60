/* The marquee, and each mode's page of rules. */
#include "games/duel/view/looks.h"

#include "base/memory.h"
#include "media/figures.h"

void duel_draw_marquee(Ui *ui, Rect rect)
{
    static const Color COLORS[] = {TOMATO, ORANGE, SUN, 0};
    draw_marquee(ui, rect, SAY(ui->language, "퍼즐 결투", "DUEL"), COLORS, "sword", "shield");
}

typedef struct {
    int modes;
    const char *figure;
    Phrase words;
} Rule;

/* In the order of the page. The tiles, heroes, relics and skills follow them. */
static const Rule RULES[] = {
    {.modes = IN_CAMPAIGN,
     .figure = "fire-dragon",
     .words =
         {"영웅 셋 가운데 하나를 골라, 여덟 번 싸워 모두 이기면 돼요. 내 체력이 0이 되면 모험은 거기서 끝나요.",
          "Choose one of three heroes, and win eight fights in a row. If your health falls to 0, the campaign ends there."}},
    {.modes = IN_VERSUS,
     .figure = "cat-knight",
     .words =
         {"같은 체력과 같은 기술로 한 판 싸워요. 상대의 체력을 0으로 만들면 이겨요. 나중에 두는 쪽은 마나 3을 갖고 시작해요.",
          "One fight, with the same health and skills. Bring the other side's health to 0 to win. Whoever goes second starts with 3 mana."}},
    {.modes = IN_PRACTICE,
     .figure = "cat-knight",
     .words =
         {"상대 없이 스무 번 맞추면 끝나요. 이기고 지는 것은 없고, 맞춘 타일 수가 점수예요.",
          "Make twenty swaps, with no rival. There is nothing to win or lose, and the score is the tiles that you match."}},
    {.modes = IN_PRACTICE,
     .figure = "gem",
     .words =
         {"이웃한 타일을 바꿔 같은 것을 셋 이상 나란히 놓아요. 맞는 것이 없으면 제자리로 돌아가고, 횟수에 넣지 않아요.",
          "Swap neighbours to line up three or more alike. A swap that matches nothing springs back, and is not counted."}},
    {.modes = IN_PRACTICE,
     .figure = "boulder",
     .words =
         {"누를 때마다 한 단계씩 나아가요: 표시, 지우기, 떨어뜨리기, 채우기. 새로 맞는 것이 생기면 표시부터 되풀이해요.",
          "Each press takes one stage: mark, remove, fall, refill. If more tiles then line up, it goes round again."}},
    {.modes = IN_FIGHTS,
     .figure = "axe",
     .words =
         {"한 판을 두고 번갈아 두어요. 이웃한 타일을 바꿔 셋 이상 맞추면, 맞춘 타일이 저마다 제 일을 해요.",
          "You take turns on one board. Swap neighbours to line up three or more, and each matched tile does its work."}},
    {.modes = IN_FIGHTS,
     .figure = "fist",
     .words =
         {"넷 이상 맞추면 한 번 더 둬요. 기술은 마나만 쓰고 차례는 쓰지 않아요. 싸움이 40수에 이르면 양쪽의 공격이 점점 세져요.",
          "Four or more earns another turn. A skill costs mana, but no turn. From the 40th move, both sides hit harder and harder."}},
    {.modes = IN_CAMPAIGN,
     .figure = "potion",
     .words =
         {"이길 때마다 체력이 다 차요. 보상과 다음 맞수를 고르고, 동전으로 강화를 사요.",
          "A win restores your health. Choose a reward and the next rival, and spend your coins on upgrades."}},
    {.modes = IN_CAMPAIGN,
     .figure = "relic-keg",
     .words =
         {"유물은 판의 규칙을 바꿔요. 사나운 맞수는 더 세고 유물도 쓰지만, 이기면 동전을 더 주고 그 유물도 고를 수 있어요.",
          "Relics change how the board is played. A fierce rival is stronger and uses a relic, but pays more, and you may win that relic."}},
    {.modes = IN_VERSUS,
     .figure = "potion",
     .words = {"첫째 기술은 늘 강타예요. 둘째 기술은 판마다 아래에서 하나가 뽑혀요.",
               "The first skill is always Strike. The second is drawn for each fight from those below."}},
};

enum { PICTURE_SIZE = 52, SMALL_PICTURE_SIZE = 40 };

/* A low row, for a tile or a skill. */
static void add_short_rule(Ui *ui, Rect *page, const char *figure, const char *words)
{
    Rect picture = ui_rule(ui, page, words, PICTURE_SIZE, SMALL_PICTURE_SIZE);
    draw_emblem(&ui->draw, figure, picture, SUN);
}

static void add_tile(Ui *ui, Rect *page, int mode, int kind)
{
    const Look *look = &TILE_LOOKS[kind];
    const char *words = look->words[ui->language];
    if (mode == DUEL_VERSUS && kind == TILE_COIN)
        words = SAY(ui->language, "마나가 돼요", "counts as mana");
    Label rule = text_format("%s: %s.", look->name[ui->language], words);
    add_short_rule(ui, page, look->figure, rule.text);
}

static void add_skill(Ui *ui, Rect *page, int skill)
{
    const Look *look = &SKILL_LOOKS[skill];
    Label rule = text_format(SAY(ui->language, "%s (마나 %d): %s.", "%s (%d mana): %s."),
                             look->name[ui->language], SKILL_COSTS[skill], look->words[ui->language]);
    add_short_rule(ui, page, look->figure, rule.text);
}

static void add_heading(Ui *ui, Rect *page, const char *words)
{
    enum { HEIGHT = 28, GAP = 8 };
    ui_text(ui, words, cut_top(page, HEIGHT, GAP),
            (TextStyle){.size = 22, .color = GRAPE, .align = ALIGN_LEFT});
}

static void add_named(Ui *ui, Rect *page, const Look *look, Label words)
{
    Label rule = text_format("%s: %s.", look->name[ui->language], words.text);
    Rect picture = ui_rule(ui, page, rule.text, PICTURE_SIZE, SMALL_PICTURE_SIZE);
    draw_emblem(&ui->draw, look->figure, picture, look->color);
}

static void add_heroes_and_relics(Ui *ui, Rect *page)
{
    add_heading(ui, page, SAY(ui->language, "영웅", "Heroes"));
    for (Hero hero = 0; hero < HEROES; hero++)
        add_named(ui, page, &HERO_LOOKS[hero], duel_hero_words(hero, ui->language));
    add_heading(ui, page, SAY(ui->language, "유물", "Relics"));
    for (Relic relic = 0; relic < RELICS; relic++)
        add_named(ui, page, &RELIC_LOOKS[relic], duel_relic_words(relic, ui->language));
}

void duel_draw_rules(Ui *ui, Rect *page, int mode)
{
    if (mode == DUEL_PUZZLES) {
        puzzle_draw_rules(ui, page);
        return;
    }
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        const Rule *rule = &RULES[i];
        bool is_in_mode = (rule->modes & (1 << mode)) != 0;
        if (!is_in_mode)
            continue;
        Rect picture = ui_rule(ui, page, rule->words[ui->language], PICTURE_SIZE, PICTURE_SIZE);
        draw_emblem(&ui->draw, rule->figure, picture, SKY);
    }
    if (mode == DUEL_PRACTICE) /* where tiles do nothing, and there are no skills */
        return;
    add_heading(ui, page, SAY(ui->language, "타일", "Tiles"));
    for (int kind = 0; kind < TILE_KINDS; kind++)
        add_tile(ui, page, mode, kind);
    if (mode == DUEL_CAMPAIGN)
        add_heroes_and_relics(ui, page);
    add_heading(ui, page, SAY(ui->language, "기술", "Skills"));
    for (int skill = 0; skill < SKILLS; skill++) {
        bool is_in_versus = skill == SKILL_STRIKE || (skill >= SKILL_CHAIN && skill <= SKILL_BLAZE);
        if (mode == DUEL_CAMPAIGN || is_in_versus)
            add_skill(ui, page, skill);
    }
}
