/* Telling what kind of file has come, and opening it on the screen for that kind. A link comes here too. */
#include "cabinet/files/importing.h"

#include "base/encoding.h"
#include "base/utf8.h"
#include "cabinet/online/room.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"
#include "cabinet/picker/picker.h"
#include "cabinet/play/play.h"
#include "cabinet/playground/playground.h"
#include "cabinet/records/records.h"
#include "cabinet/stages/stages.h"
#include "games/catalog.h"
#include "runs/stage_link.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_SHOWN_NAME = 40 }; /* characters */

typedef enum {
    FILE_BACKUP,
    FILE_REPLAY,
    FILE_STAGE,
    FILE_POSITION,
    FILE_PROGRAM,
    FILE_OTHER_TEXT,
    FILE_OTHER
} FileType;

/* "Hello" from "Hello.dh", or from "Hello.dh.txt" as a text editor may have saved it. */
static Label program_name_from(Span file_name)
{
    if (name_has_suffix(file_name, ".txt"))
        file_name.size -= strlen(".txt");
    if (name_has_suffix(file_name, ".dh"))
        file_name.size -= strlen(".dh");
    return text_format("%.*s", (int)file_name.size, file_name.data);
}

static bool open_program(Cabinet *cabinet, Span name, Span file, Problem *problem)
{
    Buffer source = {0};
    Place place;
    bool opened = donghyun_decode(file, &source, problem, &place);
    if (opened && playground_is_open(cabinet))
        open_playground_on_program(cabinet, program_name_from(name).text, buffer_span(&source));
    else if (opened)
        opened = play_open_program(cabinet, buffer_span(&source), problem);
    buffer_free(&source);
    return opened;
}

/* A stage of the player's own is played in the game's last mode. */
static bool open_stage_in(Cabinet *cabinet, const Game *game, const char *path, Span file, Problem *problem)
{
    Buffer text = {0};
    Setup setup = usual_setup(game, game->mode_count - 1, new_seed(cabinet));
    bool opened = read_map(game, file, &text, &setup, problem);
    if (opened && !shelve_stage_file(cabinet, game, setup.map)) {
        close_all_screens(cabinet);
        play_new(cabinet, (Plan){.game = game, .setup = setup, .occasion.origin = ORIGIN_STAGE});
        play_follow_file(cabinet, path);
    }
    buffer_free(&text);
    return opened;
}

/* It goes to the first game that can play it. If none can, the first that takes stages says why. */
static bool open_stage(Cabinet *cabinet, const char *path, Span file, Problem *problem)
{
    bool has_reason = false;
    fail(problem, "스테이지를 받는 게임이 없어요", "no game here takes a stage");
    for (int i = 0; i < game_count(); i++) {
        Problem reason;
        if (!game_takes_stages(game_at(i)))
            continue;
        if (open_stage_in(cabinet, game_at(i), path, file, &reason))
            return true;
        if (!has_reason)
            *problem = reason;
        has_reason = true;
    }
    return false;
}

static bool offer_to_mend(Cabinet *cabinet, Span file, const Problem *mistake)
{
    Buffer text = {0};
    bool is_offered = false;
    if (file.size <= MAP_FILE_LIMIT && decode_text(file, &text))
        for (int i = 0; i < game_count() && !is_offered; i++)
            is_offered = offer_to_mend_stage(cabinet, game_at(i), buffer_span(&text), mistake);
    buffer_free(&text);
    return is_offered;
}

/* NULL if it is no game's. */
static const Game *game_of_position(Span text)
{
    for (int i = 0; i < game_count(); i++) {
        const Positions *positions = game_at(i)->positions;
        if (positions && span_find(text, positions->prefix) < text.size)
            return game_at(i);
    }
    return NULL;
}

static bool open_position_file(Cabinet *cabinet, Span file, Problem *problem)
{
    Buffer text = {0};
    decode_text(file, &text);
    bool opened = play_position(cabinet, game_of_position(buffer_span(&text)), buffer_span(&text), problem);
    buffer_free(&text);
    return opened;
}

static bool looks_like_a_program(const char *text)
{
    return strstr(text, "나는 동현이냐") || strstr(text, KEYWORDS[WORD_CLOSING].spelling);
}

/* Comments may come before its first words. */
static bool looks_like_a_stage(Span text)
{
    static const char mark[] = "oraksil-stage";
    while (span_starts_with(text, ";")) {
        span_cut(&text, '\n');
        text = utf8_trim_start(text);
    }
    return text.size >= strlen(mark) && strncasecmp(text.data, mark, strlen(mark)) == 0;
}

/* However it was saved: with or without a byte order mark, and with Hangul whole or letter by letter. */
static FileType type_of_text(Span file)
{
    if (file.size > PROGRAM_SIZE_LIMIT)
        return FILE_OTHER;
    Buffer decoded = {0}, text = {0};
    bool is_decoded = decode_text(file, &decoded);
    bool has_zero_byte = strlen(buffer_text(&decoded)) < decoded.size;
    compose_hangul(buffer_span(&decoded), &text);
    Span start = utf8_trim_start(span_of(buffer_text(&text)));
    FileType type = FILE_OTHER_TEXT;
    if (!is_decoded || has_zero_byte)
        type = FILE_OTHER;
    else if (looks_like_a_stage(start))
        type = FILE_STAGE;
    else if (looks_like_a_program(start.data))
        type = FILE_PROGRAM;
    else if (game_of_position(buffer_span(&decoded)))
        type = FILE_POSITION;
    buffer_free(&decoded);
    buffer_free(&text);
    return type;
}

/* A file is known by its contents. Only if they are of no kind does its name say what it was meant to be, so
 * that the message can say what is wrong with it. */
static FileType type_of_file(Span name, Span bytes, bool expects_program)
{
    if (envelope_has_mark(&BACKUP_FORMAT, bytes))
        return FILE_BACKUP;
    if (envelope_has_mark(&REPLAY_FORMAT, bytes))
        return FILE_REPLAY;
    FileType type = type_of_text(bytes);
    if (type == FILE_STAGE || type == FILE_POSITION || type == FILE_PROGRAM)
        return type;
    if (name_has_suffix(name, ".backup"))
        return FILE_BACKUP;
    if (name_has_suffix(name, ".replay"))
        return FILE_REPLAY;
    if (name_has_suffix(name, ".stage"))
        return FILE_STAGE;
    if (name_has_suffix(name, ".dh") || (type == FILE_OTHER_TEXT && expects_program))
        return FILE_PROGRAM;
    return FILE_OTHER;
}

/* Whatever is opened takes the place of what is on the screen. */
static bool may_turn_away(Cabinet *cabinet, Problem *problem)
{
    if (is_in_a_room(cabinet)) /* that would walk out on the others */
        return fail(problem, "먼저 방에서 나가 주세요", "leave the room first");
    if (!playground_save(cabinet)) /* the store says why */
        return fail(problem, "지금 쓰던 프로그램을 저장하지 못했어요",
                    "the program in hand could not be saved");
    if (!save_stage_in_hand(cabinet))
        return fail(problem, "지금 만들던 스테이지를 저장하지 못했어요",
                    "the stage in hand could not be saved");
    return true;
}

/* A link that is too long to send comes as a text file, which may have any name. One in the comment of a
 * stage or a program is only a comment. */
static bool holds_stage_link(Span file, Buffer *text)
{
    return file.size <= MAP_FILE_LIMIT && type_of_text(file) == FILE_OTHER_TEXT && decode_text(file, text)
           && span_find(buffer_span(text), STAGE_LINK_SIGN) < text->size;
}

static bool open_file(Cabinet *cabinet, FileType type, const char *path, Span bytes, Problem *problem)
{
    Buffer text = {0};
    bool is_link = holds_stage_link(bytes, &text);
    bool is_open = is_link && open_stage_link(cabinet, buffer_span(&text), problem);
    buffer_free(&text);
    if (is_link)
        return is_open;
    switch (type) {
    case FILE_BACKUP: return import_backup(cabinet, bytes, problem);
    case FILE_REPLAY: return watch_replay(cabinet, bytes, problem);
    case FILE_STAGE: return open_stage(cabinet, path, bytes, problem);
    case FILE_POSITION: return open_position_file(cabinet, bytes, problem);
    case FILE_PROGRAM: return open_program(cabinet, span_of(last_part_of_path(path)), bytes, problem);
    default:
        return fail(problem, "오락실의 백업, 리플레이, 스테이지, 동현랭 프로그램 가운데 어느 것도 아닙니다",
                    "this is not an Oraksil backup, replay or stage, or a Donghyun-lang program");
    }
}

void take_file(Cabinet *cabinet, const char *path, Span bytes)
{
    Problem problem;
    Span name = span_of(last_part_of_path(path));
    bool expects_program = take_request_for(cabinet, ".dh");
    FileType type = type_of_file(name, bytes, expects_program);
    withdraw_question(cabinet);
    stop_clocks(cabinet);
    bool may_open = may_turn_away(cabinet, &problem);
    if (may_open && open_file(cabinet, type, path, bytes, &problem))
        return;
    fail_at(&problem, "%s: ", "%s: ", utf8_excerpt(name, LONGEST_SHOWN_NAME).text);
    if (!may_open || type != FILE_STAGE || !offer_to_mend(cabinet, bytes, &problem))
        cabinet_complain(cabinet, &problem);
}

void cabinet_open_link(Cabinet *cabinet, Span link)
{
    Problem problem;
    withdraw_question(cabinet);
    stop_clocks(cabinet);
    if (may_turn_away(cabinet, &problem)) {
        if (!receive_stage_link(cabinet, link))
            open_playground_on_link(cabinet, link);
    } else {
        fail_at(&problem, "링크를 열지 못했어요: ", "The link was not opened: ");
        cabinet_complain(cabinet, &problem);
    }
    refresh(cabinet);
}

void cabinet_open_playground(Cabinet *cabinet)
{
    open_playground(cabinet);
    refresh(cabinet);
}

bool cabinet_is_in_playground(const Cabinet *cabinet)
{
    return playground_is_open(cabinet);
}
