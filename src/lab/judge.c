/* oraksil-lab judge: a case on each line in, and the shipped rules' answer on each line out. */
#include "lab/lab.h"

#include "base/json.h"
#include "base/utf8.h"
#include "games/blocks/rules/classic.h"
#include "games/zoo/rules/rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_LIMIT = 1 << 20 };

static bool read_zoo_board(const Json *json, Zoo *zoo, Problem *problem)
{
    Span rows[GRID_SIDE];
    if (!json_strings(json, "board", rows, GRID_SIDE, problem))
        return false;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        Span row = rows[row_of(cell)];
        const char *letter =
            row.size == GRID_SIDE ? memchr(TILE_LETTERS, row.data[column_of(cell)], TILE_SPARKLE + 1) : NULL;
        if (!letter)
            return fail(problem, "\"board\"의 %d번째 줄은 A~G, W, S 여덟 글자여야 합니다",
                        "row %d of \"board\" must be eight of the letters A to G, W and S", row_of(cell) + 1);
        zoo->tiles[cell] = (Tile){.kind = (int)(letter - TILE_LETTERS), .motion = MOTION_RESTING};
    }
    return true;
}

static void print_group(Group group, int level, int chain)
{
    printf("{\"cells\":[");
    for (Cells cells = group.cells; cells;) {
        int cell = take_cell(&cells);
        printf("[%d,%d]%s", row_of(cell), column_of(cell), cells ? "," : "");
    }
    printf("],\"wild\":%s,\"points\":%d}", json_bool(group.has_wild), zoo_group_points(group, level, chain));
}

static bool judge_zoo(const Json *json, Problem *problem)
{
    Zoo zoo = {0};
    if (!read_zoo_board(json, &zoo, problem)
        || !json_integer(json, "level", 1, LAST_LEVEL, &zoo.level, problem)
        || !json_integer(json, "chain", 1, INT32_MAX, &zoo.chain, problem))
        return false;
    Grid grid = zoo_resting_grid(&zoo);
    Group groups[MOST_GROUPS];
    Swap swaps[MOST_SWAPS];
    int group_count = find_groups(&grid, groups),
        swap_count = group_count ? 0 : find_legal_swaps(&grid, swaps);
    printf("{\"groups\":[");
    for (int i = 0; i < group_count; i++) {
        printf("%s", i ? "," : "");
        print_group(groups[i], zoo.level, zoo.chain);
    }
    printf("],\"moves\":%s", group_count ? "null" : "[");
    for (int i = 0; i < swap_count; i++)
        printf("%s[%d,%d,%d,%d]", i ? "," : "", row_of(swaps[i].first), column_of(swaps[i].first),
               row_of(swaps[i].second), column_of(swaps[i].second));
    printf("%s}\n", group_count ? "" : "]");
    return true;
}

static bool judge_blocks(const Json *json, Problem *problem)
{
    static const char key_letters[] = ".LRUDH"; /* in the order of ClassicKey */
    Span pieces, keys;
    if (!json_letters(json, "pieces", SHAPE_LETTERS, &pieces, problem)
        || !json_letters(json, "keys", key_letters, &keys, problem))
        return false;
    Buffer script = {0};
    Classic game;
    buffer_set(&script, pieces);
    classic_start(&game, (Rng){0}, buffer_text(&script));
    for (size_t frame = 0; frame < keys.size; frame++)
        classic_frame(&game, (ClassicKey)(strchr(key_letters, keys.data[frame]) - key_letters));
    buffer_free(&script);
    if ((size_t)game.pieces >= pieces.size)
        return fail(problem, "\"pieces\"의 조각 %zu개로는 모자랍니다",
                    "the game needs more than the %zu in \"pieces\"", pieces.size);
    printf("{\"board\":[");
    for (int y = 0; y < FIELD_HEIGHT; y++) {
        printf("%s\"", y ? "," : "");
        for (int x = 0; x < FIELD_WIDTH; x++)
            putchar(game.bricks[y][x] ? '#' : '.');
        printf("\"");
    }
    printf("],\"lines\":%d,\"over\":%s}\n", game.lines, json_bool(game.over));
    return true;
}

typedef bool Judge(const Json *json, Problem *problem);

/* Stops one byte past the limit. False at the end of the input. */
static bool read_line(Buffer *line)
{
    int byte = 0;
    buffer_clear(line);
    while (line->size <= LINE_LIMIT && (byte = getchar()) != EOF && byte != '\n')
        buffer_add_byte(line, (unsigned)byte);
    return byte != EOF || line->size > 0;
}

static bool judge_line(Judge *judge, Span line, Problem *problem)
{
    if (line.size > LINE_LIMIT)
        return fail(problem, "줄이 너무 깁니다 (한도 1 MiB)", "the line is too long (the limit is 1 MiB)");
    line = utf8_trim(line);
    if (line.size == 0)
        return true;
    Json *json = json_parse(line, problem);
    bool answered = json && judge(json, problem);
    free(json);
    fflush(stdout);
    return answered;
}

int judge_command(const Arguments *arguments)
{
    Problem problem;
    const char *game = arguments->words[1];
    Judge *judge = strcmp(game, "zoo") == 0 ? judge_zoo : strcmp(game, "blocks") == 0 ? judge_blocks : NULL;
    if (!judge) {
        fail(&problem, "judge: 그런 게임은 없습니다: '%s' (있는 것: zoo, blocks)",
             "there is no judge for '%s' (there is: zoo, blocks)",
             utf8_excerpt(span_of(arguments->words[1]), 24).text);
        return report_misuse(arguments, &problem);
    }
    Buffer line = {0};
    bool answered = true;
    int number = 0;
    while (answered && read_line(&line)) {
        number++;
        answered = judge_line(judge, buffer_span(&line), &problem);
    }
    buffer_free(&line);
    if (answered)
        return EXIT_OK;
    fail_at(&problem, "%d번째 줄: ", "line %d: ", number);
    return report_failure(arguments, &problem);
}
