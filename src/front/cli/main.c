/* oraksil: the command that players type. Playing is handed over to a helper beside it, so
 * that this one runs on a machine with no graphics libraries at all. */
#include "front/cli/commands.h"
#include "front/native/files.h"
#include "front/native/folder_store.h"
#include "front/native/requests.h"
#include "runs/import.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const Phrase HELP = {
    "오락실\n\n"
    "  oraksil                       오락실을 엽니다\n"
    "  oraksil GAME [--mode M] [--seed N] [--level N] [--terminal] [--record FILE] [--server URL]\n"
    "  oraksil zoo --code FILE.dh    동현랭 프로그램이 정한 대로 시작합니다\n"
    "  oraksil dash --map FILE       직접 만든 스테이지를 합니다\n"
    "  oraksil castle --plain        한 줄씩 읽고 씁니다 (파이프, 화면 낭독기)\n"
    "  oraksil replay FILE           리플레이를 봅니다\n"
    "  oraksil verify FILE           리플레이를 화면 없이 다시 돌려 확인합니다\n"
    "  oraksil scores [GAME] [--json]\n"
    "  oraksil export FILE           기록, 설정, 저장한 게임을 파일 하나로 내보냅니다\n"
    "  oraksil import FILE           그 파일을 가져옵니다\n"
    "  oraksil donghyun FILE.dh [--max-steps N]\n"
    "  oraksil serve [--host H] [--port N] [--db FILE|postgresql://...] [--time-zone Z]\n"
    "                [--web FOLDER] [--tag LETTER] [--behind-proxy]\n"
    "  oraksil remove-score|remove-player ID [--db ...]\n\n"
    "화면이 없거나 --terminal을 주면 터미널에서 엽니다. --ascii는 ASCII 기호만 씁니다.\n"
    "GAME은 zoo, hole, blocks, duel, castle, dash입니다. 어디에나 --lang ko|en, --help, --version을 쓸 수 있습니다.\n"
    "데이터는 $ORAKSIL_HOME 또는 $XDG_DATA_HOME/oraksil (~/.local/share/oraksil)에 둡니다.\n",
    "Oraksil, an arcade\n\n"
    "  oraksil                       open the arcade\n"
    "  oraksil GAME [--mode M] [--seed N] [--level N] [--terminal] [--record FILE] [--server URL]\n"
    "  oraksil zoo --code FILE.dh    start as that Donghyun-lang program says\n"
    "  oraksil dash --map FILE       play a stage of your own\n"
    "  oraksil castle --plain        lines in, lines out: for pipes and screen readers\n"
    "  oraksil replay FILE           watch a replay\n"
    "  oraksil verify FILE           re-run a replay with no display, and check it\n"
    "  oraksil scores [GAME] [--json]\n"
    "  oraksil export FILE           write records, settings and saves to one file\n"
    "  oraksil import FILE           read such a file in\n"
    "  oraksil donghyun FILE.dh [--max-steps N]\n"
    "  oraksil serve [--host H] [--port N] [--db FILE|postgresql://...] [--time-zone Z]\n"
    "                [--web FOLDER] [--tag LETTER] [--behind-proxy]\n"
    "  oraksil remove-score|remove-player ID [--db ...]\n\n"
    "With no display, or --terminal, it plays in the terminal; --ascii keeps that to ASCII signs.\n"
    "GAME is zoo, hole, blocks, duel, castle or dash. --lang ko|en, --help and --version work everywhere.\n"
    "Your data is in $ORAKSIL_HOME, or else $XDG_DATA_HOME/oraksil (~/.local/share/oraksil).\n",
};

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && value[0];
}

static int open_arcade(const Arguments *arguments)
{
    bool has_display = is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") || is_set("SDL_VIDEODRIVER");
    bool has_terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    if (arguments->flags[FLAG_TERMINAL] || arguments->flags[FLAG_ASCII] || (!has_display && has_terminal))
        return hand_over(arguments, "oraksil-terminal");
    if (has_display)
        return hand_over(arguments, "oraksil-window");
    Problem problem;
    fail_for_want_of_display(&problem);
    return report_failure(arguments, &problem);
}

/* The helper reads its files again, but a fault in one is told even where there is no display. */
static int play(const Arguments *arguments)
{
    Launch launch;
    Buffer program = {0};
    int status = read_game_request(arguments, arguments->words[0], &launch, &program);
    buffer_free(&program);
    if (status == EXIT_OK && arguments->flags[FLAG_PLAIN])
        return play_plain(arguments, launch);
    return status == EXIT_OK ? open_arcade(arguments) : status;
}

static int watch(const Arguments *arguments)
{
    Buffer file = {0};
    Replay replay = {0};
    int status = read_replay_file(arguments, arguments->words[1], &file, &replay);
    buffer_free(&file);
    replay_free(&replay);
    return status == EXIT_OK ? open_arcade(arguments) : status;
}

static int export_data(const Arguments *arguments)
{
    Buffer file = {0};
    Problem problem;
    bool done = backup_export(folder_store(), &file, &problem)
                && write_file(arguments->words[1], buffer_span(&file), &problem);
    buffer_free(&file);
    return done ? EXIT_OK : report_failure(arguments, &problem);
}

/* On standard error, since scripts read what the next command prints. */
static void tell_of_import(const Import *import, Language language)
{
    Buffer summary = {0};
    for (size_t i = 0; i < import->count; i++) {
        const Arrival *arrival = &import->arrivals[i];
        if (!arrival->clashes)
            continue;
        const char *format =
            arrival->is_taken
                ? SAY(language, "%s: 백업의 것(%s)을 가져오고, 여기 있던 것(%s)은 따로 옮겨 두었습니다\n",
                      "%s: took the backup's (%s), and set this device's aside (%s)\n")
                : SAY(language, "%s: 백업의 것(%s) 대신 여기 있던 것(%s)을 두었습니다\n",
                      "%s: left the backup's (%s), and kept this device's (%s)\n");
        fprintf(stderr, format, arrival_name(arrival, language).text,
                side_description(arrival->kind, &arrival->theirs, language).text,
                side_description(arrival->kind, &arrival->ours, language).text);
    }
    import_summary(import, language, &summary);
    fprintf(stderr, "%s\n", buffer_text(&summary));
    buffer_free(&summary);
}

static int import_data(const Arguments *arguments)
{
    Buffer file = {0};
    Import import = {0};
    Problem problem;
    bool done = read_file(arguments->words[1], BACKUP_FORMAT.size_limit, &file, &problem)
                && import_plan(&import, folder_store(), buffer_span(&file), &problem)
                && import_carry_out(&import, folder_store(), &problem);
    if (done)
        tell_of_import(&import, arguments->language);
    import_free(&import);
    buffer_free(&file);
    return done ? EXIT_OK : report_failure(arguments, &problem);
}

static int hand_to_server(const Arguments *arguments)
{
    return hand_over(arguments, "oraksil-server");
}

int main(int argc, char **argv)
{
    static const Command commands[] = {
        {"replay", 2, 2, SCREEN_FLAGS, watch},
        {"verify", 2, 2, 0, verify_command},
        {"scores", 1, 2, 1 << FLAG_JSON, scores_command},
        {"export", 2, 2, 0, export_data},
        {"import", 2, 2, 0, import_data},
        {"donghyun", 2, 2, 1 << FLAG_MAX_STEPS, donghyun_command},
        {"serve", 1, 1, SERVE_FLAGS, hand_to_server},
        {"remove-score", 2, 2, 1 << FLAG_DB, hand_to_server},
        {"remove-player", 2, 2, 1 << FLAG_DB, hand_to_server},
        {NULL, 0, 1, GAME_FLAGS | SCREEN_FLAGS | 1 << FLAG_PLAIN, play},
    };
    if (argc > 1 && strcmp(argv[1], "--complete") == 0)
        return complete_command_line(argv + 2, argc - 2, commands);
    return run_command_line("oraksil", argv, commands, HELP);
}
