#include "lab/bots/saving.h"

#include "base/utf8.h"
#include "front/native/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_occupied(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) && file.st_size > 0;
}

/* Better found now than after the game. */
static bool could_be_written(const char *path, Problem *problem)
{
    struct stat file;
    if (stat(path, &file) == 0) {
        errno = EISDIR;
        return !S_ISDIR(file.st_mode) || fail_with_errno(problem, path);
    }
    const char *slash = strrchr(path, '/');
    Buffer folder = {0};
    buffer_printf(&folder, "%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
    bool is_open = access(folder.data, W_OK) == 0 || fail_with_errno(problem, path);
    buffer_free(&folder);
    return is_open;
}

bool may_replace(const char *path, const char *mark, const Phrase kind, Problem *problem)
{
    if (!is_occupied(path))
        return could_be_written(path, problem);
    Buffer start = {0};
    bool may = read_file(path, strlen(mark), &start, problem);
    if (may && !span_starts_with(buffer_span(&start), mark))
        may = fail(
            problem,
            "%s: 이미 있는 파일인데 %s%.0s 파일이 아니어서 덮어쓰지 않습니다. 다른 이름을 쓰거나 옮기세요",
            "%s: this file is not %.0s%s, so it will not be replaced. Use another name, or move it",
            utf8_excerpt(span_of(path), 90).text, kind[KOREAN], kind[ENGLISH]);
    buffer_free(&start);
    return may;
}

bool may_replace_with_replay(const char *path, Problem *problem)
{
    return may_replace(path, REPLAY_FORMAT.mark, (Phrase){"리플레이", "a replay"}, problem);
}

static bool holds_unfinished_game(const char *path)
{
    Buffer file = {0};
    Replay replay = {0};
    Problem problem;
    bool is_unfinished = read_file(path, REPLAY_FORMAT.size_limit, &file, &problem)
                         && replay_decode(buffer_span(&file), &replay, &problem) && !replay.standing.over;
    replay_free(&replay);
    buffer_free(&file);
    return is_unfinished;
}

/* Even a game that is not over is spared at the path itself, since --ticks may have ended it on purpose. */
void find_room_for_unfinished(Buffer *path)
{
    static const char ending[] = ".replay";
    if (!is_occupied(path->data))
        return;
    size_t stem = path->size;
    if (stem > strlen(ending) && strcmp(path->data + stem - strlen(ending), ending) == 0)
        stem -= strlen(ending);
    buffer_replace(path, stem, path->size, span_of(".unfinished.replay"));
    for (int number = 2; is_occupied(path->data) && !holds_unfinished_game(path->data); number++)
        buffer_replace(path, stem, path->size, span_of(text_format(".unfinished-%d.replay", number).text));
}

void report_game_so_far(const Arguments *arguments, const char *path)
{
    fprintf(stderr,
            SAY(arguments->language, "여기까지의 게임을 저장했습니다: %s\n", "The game so far is in %s\n"),
            path);
}
