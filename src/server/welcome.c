/* Tells whoever started the server where it can be reached. */
#include "server/welcome.h"

#include "server/addresses.h"
#include "server/qr_code.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Some terminals give their colours as "text;background". Numbers 7 and 15 are the whites. */
static bool terminal_is_light(void)
{
    const char *colors = getenv("COLORFGBG");
    const char *background = colors ? strrchr(colors, ';') : NULL;
    return background && (strcmp(background, ";7") == 0 || strcmp(background, ";15") == 0);
}

static QrLook look_for_standard_error(void)
{
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    bool is_dumb = terminal && strcmp(terminal, "dumb") == 0;
    if (isatty(STDERR_FILENO) && !is_dumb && !(no_color && no_color[0]))
        return QR_IN_COLOR;
    /* A log is read in a terminal too, and most of those are dark. */
    return terminal_is_light() ? QR_IN_DARK_TEXT : QR_IN_LIGHT_TEXT;
}

static void add_ways_in(Buffer *words, const WebAddresses *addresses, Language language)
{
    buffer_printf(words,
                  SAY(language, "\n같은 네트워크에 있는 사람은 이 주소를 열거나 QR 코드를 찍으면 돼요.\n",
                      "\nOthers on the same network open this address, or scan the code:\n"));
    buffer_printf(words, "  %s\n", addresses->list[0].text);
    qr_add_lines(words, addresses->list[0].text, look_for_standard_error());
    if (addresses->count > 1)
        buffer_printf(words, SAY(language, "열리지 않으면 이 컴퓨터의 다른 주소를 써 보세요.\n",
                                 "If that does not open, this machine is also at:\n"));
    for (int i = 1; i < addresses->count; i++)
        buffer_printf(words, "  %s\n", addresses->list[i].text);
}

static void add_why_none_can_come(Buffer *words, const Config *config)
{
    if (listens_on_loopback(config))
        buffer_printf(
            words,
            SAY(config->language,
                "지금은 이 컴퓨터에서만 열려요. 다른 사람도 들어오게 하려면 --host 0.0.0.0을 붙여 주세요.\n",
                "Only this machine can open it. To let others in, add --host 0.0.0.0\n"));
    else
        buffer_printf(words,
                      SAY(config->language,
                          "이 컴퓨터가 네트워크에 연결되어 있지 않아서 아직 다른 사람은 들어올 수 없어요.\n",
                          "This machine is not on a network, so no one else can open it yet.\n"));
}

void say_welcome(const Config *config)
{
    WebAddress own = own_address(config);
    WebAddresses others = {0};
    Buffer words = {0};
    buffer_printf(&words,
                  SAY(config->language, "%s 주소를 열면 시작해요. 끝내려면 Ctrl-C를 누르세요.\n",
                      "Open %s to play. Ctrl-C stops.\n"),
                  own.text);
    /* Behind a proxy, others come by the proxy's address, which the server does not know. */
    if (!config->trusts_proxy) {
        others = addresses_for_others(config);
        if (others.count > 0)
            add_ways_in(&words, &others, config->language);
        else
            add_why_none_can_come(&words, config);
    }
    fputs(words.data, stderr);
    buffer_free(&words);

    if (config->say_more)
        config->say_more(config, own.text, others.count > 0 ? others.list[0].text : NULL);
}
