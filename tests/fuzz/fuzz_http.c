/* All that a client may send on one connection. It goes down a pair of sockets inside this process, through
 * libmicrohttpd and the real workers, to a small web folder and a database of its own. */
#include "fuzz.h"

#include "server/database/schema.h"
#include "server/http/http.h"
#include "server/http/workers.h"

#include <errno.h>
#include <linux/sockios.h>
#include <netinet/in.h>
#include <openssl/crypto.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

static const char PRIVATE_WORDS[] = "This lies outside the web folder.";
static const char *const FOLDERS[] = {"web/host", "web"};
static const char *const FILES[] = {"web/index.html", "web/host/index.html", "private.html",
                                    "fuzz.db",        "fuzz.db-wal",         "fuzz.db-shm"};

static char home[] = "/tmp/oraksil-fuzz-XXXXXX";
static Label web_folder, database_file;
static Config config = {.host = "127.0.0.1", .tag = 'A'};

static Label in_home(const char *name)
{
    return text_format("%s/%s", home, name);
}

static void write_page(const char *name, const char *text)
{
    FILE *file = fopen(in_home(name).text, "w");
    require(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void stop_server(void)
{
    workers_stop();
    http_close();
    for (int i = 0; i < COUNT_OF(FILES); i++)
        remove(in_home(FILES[i]).text);
    for (int i = 0; i < COUNT_OF(FOLDERS); i++)
        remove(in_home(FOLDERS[i]).text);
    remove(home);
}

static void start_server(void)
{
    require(mkdtemp(home));
    for (int i = COUNT_OF(FOLDERS) - 1; i >= 0; i--)
        mkdir(in_home(FOLDERS[i]).text, S_IRWXU);
    write_page("web/index.html",
               "<p>The arcade, the arcade, the arcade, the arcade, the arcade, the arcade.");
    write_page("web/host/index.html", "");
    write_page("private.html", PRIVATE_WORDS);
    web_folder = in_home("web");
    database_file = in_home("fuzz.db");
    config.web_folder = web_folder.text;
    config.database = database_file.text;

    Database database = {.address = config.database};
    require(schema_migrate(&database) && game_count() > 0);
    database_close(&database);
    signal(SIGPIPE, SIG_IGN);
    require(http_open(&config, -1, MOST_CONNECTIONS));
    workers_start(&config, http_wake);
    OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, NULL); /* or it would be gone before the workers are */
    atexit(stop_server);
}

/* Each seems to come from an address of its own, or the limits would soon refuse them all. */
static int connect_to_server(void)
{
    static struct sockaddr_in from = {.sin_family = AF_INET};
    from.sin_addr.s_addr++;
    int ends[2];
    require(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0);
    http_adopt(ends[1], (struct sockaddr *)&from, sizeof from);
    return ends[0];
}

/* False once the server has hung up. */
static bool listen_to_server(int socket, Buffer *heard)
{
    char bytes[4096];
    ssize_t size;
    while ((size = read(socket, bytes, sizeof bytes)) > 0)
        buffer_add(heard, (Span){bytes, (size_t)size});
    return size < 0 && errno == EAGAIN;
}

static bool server_has_read_all(int socket)
{
    int unread = 0;
    ioctl(socket, SIOCOUTQ, &unread);
    return unread == 0;
}

/* The input's own size chooses how it is cut up, so that a seed is a plain request. */
void fuzz(Span input)
{
    static const size_t piece_sizes[] = {SIZE_MAX, SIZE_MAX, 61, 7};
    if (!config.database)
        start_server();
    config.trusts_proxy = input.size % 3 == 0;
    size_t piece_size = piece_sizes[input.size % COUNT_OF(piece_sizes)];

    bool may_be_echoed = span_find(input, PRIVATE_WORDS) < input.size; /* by a redirect */

    int socket = connect_to_server();
    Buffer heard = {0};
    while (listen_to_server(socket, &heard)) {
        if (input.size > 0) {
            ssize_t sent = write(socket, input.data, input.size < piece_size ? input.size : piece_size);
            input = span_after(input, sent > 0 ? (size_t)sent : 0);
        } else if (server_has_read_all(socket)) {
            shutdown(socket, SHUT_WR);
        }
        http_take_turn(1);
    }
    close(socket);
    http_take_turn(0);

    require(heard.size == 0 || span_starts_with(buffer_span(&heard), "HTTP/1."));
    require(may_be_echoed || span_find(buffer_span(&heard), PRIVATE_WORDS) == heard.size);
    buffer_free(&heard);
}
