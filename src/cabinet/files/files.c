/* Files that come from the player or go to them: programs, stages, replays and backups. */
#include "cabinet/screen.h"

#include "base/encoding.h"
#include "base/utf8.h"

#include <string.h>
#include <strings.h>

const Phrase FORGETFUL_BROWSER = {
    "Safari는 7일 동안 들르지 않은 사이트의 데이터를 지워요. 오락실을 홈 화면에 추가하거나, 설정에서 내보내 두세요.",
    "Safari deletes a site's data after 7 days without a visit. Add the arcade to your Home Screen, or export your data in Settings."};
const Phrase UNSURE_DOWNLOAD = {
    "앱 안의 브라우저에서는 파일이 저장되지 않을 수 있어요. 파일이 생겼는지 꼭 확인하세요.",
    "A browser inside another app may not save files. Check that the file has arrived."};

void ask_for_file(Cabinet *cabinet, const char *suffix)
{
    play_stop_clock(cabinet);
    cabinet->expects_program = strcmp(suffix, ".dh") == 0;
    if (cabinet->host.disk)
        open_file_picker(cabinet, suffix, NULL, (Span){0});
    else if (cabinet->host.ask_for_file)
        cabinet->host.ask_for_file(suffix);
}

void offer_file(Cabinet *cabinet, const char *name, Span bytes)
{
    play_stop_clock(cabinet);
    if (cabinet->host.disk) {
        open_file_picker(cabinet, strrchr(name, '.'), name, bytes);
    } else if (cabinet->host.offer_file) { /* a browser does not say whether the file has arrived */
        cabinet->host.offer_file(name, bytes);
        cabinet_tell(cabinet, text_format("다운로드 폴더에서 찾아보세요: %s", name).text,
                     text_format("Look in your downloads for %s", name).text);
    }
    if (cabinet->quirks.may_drop_downloads)
        cabinet_tell(cabinet, UNSURE_DOWNLOAD[KOREAN], UNSURE_DOWNLOAD[ENGLISH]);
}

static bool is_code_lab_open(const Cabinet *cabinet)
{
    return cabinet->play->replay.game && has_code_lab(cabinet, cabinet->play->replay.game);
}

/* Any other game that is in hand is left, and so saved. */
static bool go_to_a_code_lab(Cabinet *cabinet)
{
    for (int i = 0; i < game_count() && !is_code_lab_open(cabinet); i++) {
        const Game *game = game_at(i);
        if (!game->code || cabinet->host.is_terminal)
            continue;
        close_all_screens(cabinet);
        play_new(cabinet, (Plan){game, usual_setup(game, 0, new_seed(cabinet)), {ORIGIN_CODE}});
    }
    while (is_code_lab_open(cabinet) && top_screen(cabinet) != &PLAY_SCREEN)
        close_screen(cabinet);
    return is_code_lab_open(cabinet);
}

static bool open_program(Cabinet *cabinet, Span file, Problem *problem)
{
    Buffer source = {0};
    Place place;
    bool opened = donghyun_decode(file, &source, problem, &place)
                  && (go_to_a_code_lab(cabinet)
                      || fail(problem, "여기에는 코드 랩이 없어요. --code 로 시작하세요",
                              "there is no code lab here; start Zoo with --code"));
    if (opened) {
        cabinet->play->shows_code = true;
        code_lab_open_file(cabinet, buffer_span(&source));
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
        play_new(cabinet, (Plan){game, setup, {ORIGIN_STAGE}});
    }
    buffer_free(&text);
    return opened;
}

typedef enum { FILE_BACKUP, FILE_REPLAY, FILE_STAGE, FILE_PROGRAM, FILE_OTHER_TEXT, FILE_OTHER } FileType;

/* However it was saved: with or without a byte order mark, and with Hangul whole or letter by letter. */
static FileType type_of_text(Span file)
{
    Buffer decoded = {0}, text = {0};
    FileType type = FILE_OTHER_TEXT;
    if (file.size > PROGRAM_SIZE_LIMIT || !decode_text(file, &decoded)
        || strlen(buffer_text(&decoded)) < decoded.size)
        type = FILE_OTHER;
    compose_hangul(buffer_span(&decoded), &text);
    Span start = utf8_trim_start(span_of(buffer_text(&text)));
    if (type != FILE_OTHER && span_starts_with(start, "oraksil-stage"))
        type = FILE_STAGE;
    else if (type != FILE_OTHER
             && (strstr(start.data, "나는 동현이냐") || strstr(start.data, KEYWORDS[WORD_CLOSING].spelling)))
        type = FILE_PROGRAM;
    buffer_free(&decoded);
    buffer_free(&text);
    return type;
}

bool name_has_suffix(Span name, const char *suffix)
{
    size_t length = strlen(suffix);
    return name.size >= length && strncasecmp(name.data + name.size - length, suffix, length) == 0;
}

/* A file is known by its contents. Only if they are of no kind does its name say what it was meant to be, so
 * that the message can say what is wrong with it. */
static FileType type_of_file(const Cabinet *cabinet, Span name, Span bytes)
{
    if (envelope_has_mark(&BACKUP_FORMAT, bytes))
        return FILE_BACKUP;
    if (envelope_has_mark(&REPLAY_FORMAT, bytes))
        return FILE_REPLAY;
    FileType type = type_of_text(bytes);
    if (type == FILE_STAGE || type == FILE_PROGRAM)
        return type;
    if (name_has_suffix(name, ".backup"))
        return FILE_BACKUP;
    if (name_has_suffix(name, ".replay"))
        return FILE_REPLAY;
    if (name_has_suffix(name, ".stage"))
        return FILE_STAGE;
    if (name_has_suffix(name, ".dh") || (type == FILE_OTHER_TEXT && cabinet->expects_program))
        return FILE_PROGRAM;
    return FILE_OTHER;
}

static bool open_file(Cabinet *cabinet, FileType type, Span bytes, Problem *problem)
{
    if (type != FILE_OTHER && cabinet->room->game) /* opening it would walk out on the others */
        return fail(problem, "먼저 방에서 나가 주세요", "leave the room first");
    switch (type) {
    case FILE_BACKUP: return import_backup(cabinet, bytes, problem);
    case FILE_REPLAY: return watch_replay(cabinet, bytes, problem);
    case FILE_STAGE: return open_map(cabinet, bytes, problem);
    case FILE_PROGRAM: return open_program(cabinet, bytes, problem);
    default:
        return fail(problem, "오락실의 백업, 리플레이, 스테이지, 동현랭 프로그램 가운데 어느 것도 아닙니다",
                    "this is not an Oraksil backup, replay or stage, or a Donghyun-lang program");
    }
}

void take_file(Cabinet *cabinet, const char *name, Span bytes)
{
    Problem problem;
    FileType type = type_of_file(cabinet, span_of(name), bytes);
    cabinet->expects_program = false;
    withdraw_question(cabinet);
    play_stop_clock(cabinet);
    if (!open_file(cabinet, type, bytes, &problem)) {
        fail_at(&problem, "%s: ", "%s: ", utf8_excerpt(span_of(name), 40).text);
        cabinet_complain(cabinet, &problem);
    }
}

void cabinet_receive_file(Cabinet *cabinet, const char *name, Span bytes)
{
    take_file(cabinet, name, bytes);
    refresh(cabinet);
}
