#include "front/link/plain_online.h"

#include "front/link/curl_link.h"
#include "front/native/arcade.h"
#include "front/native/lines.h"
#include "runs/outbox.h"

#include <stdio.h>

static const double SECONDS_FOR_A_VERDICT = 10;

static Owner who_is_signed_in(Store *store, ServerId server)
{
    Account account = {0};
    account_load(&account, store, server);
    Owner owner = owner_of(&account, server);
    account_free(&account);
    return owner;
}

static void print_verdict(Store *store, ServerId server, uint64_t key, Language language)
{
    OutboxItem item;
    if (!outbox_read(store, server, key, &item, NULL))
        return;
    puts(item_in_words(&item, language).text);
    item.is_told = !item_is_open(&item);
    outbox_update(store, item);
}

int play_plain_online(const Arguments *arguments, Launch launch)
{
    Language language = arguments->language;
    const char *address = arguments->flags[FLAG_SERVER];
    Host host = arcade_host(arguments);
    Cabinet *cabinet = cabinet_create(host);
    ServerId server = link_to_server(cabinet, address);
    Owner owner = who_is_signed_in(host.store, server);
    if (is_nobody(&owner))
        fprintf(
            stderr,
            SAY(language,
                "로그인한 사람이 없어서 결과를 보내지 않아요. oraksil --server %s 의 온라인에서 참가하세요.\n",
                "Nobody is signed in, so the result will not be sent. Sign in first, in: oraksil --server %s\n"),
            address);
    uint64_t key = 0;
    int status = play_in_lines(arguments, launch, owner, &key);
    cabinet_gain_focus(cabinet); /* so that it finds the result */
    link_wait_for_verdicts(SECONDS_FOR_A_VERDICT);
    print_verdict(host.store, server, key, language);
    link_tell_what_is_left();
    cabinet_destroy(cabinet);
    return status;
}
