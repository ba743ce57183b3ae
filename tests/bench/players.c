/* Real play, on 127.0.0.1: guests who each type every three seconds or so, from a mix of commands.
 * usage: players PORT HTTP_PORT PID WARMUP_SECONDS SECONDS
 *
 * Each line of the standard input is one player: the room for their `go`, a tab, and what they type
 * on arriving. A third use plain telnet, a third a MUD client's GMCP, and a third the page's, over
 * a WebSocket. Telnet's "are you there" follows each command, and its answer marks the reply's end.
 * Prints "playing" as the measuring starts, and then one line of JSON. */
#include <arpa/inet.h>
#include <errno.h>
#include <math.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "measure.h"

enum { SECONDS_BETWEEN_COMMANDS = 3, LOGINS_AT_ONCE = 20, LONG_WAIT_NS = 50000000 };
enum { MOST_PLAYERS = 20000, LONGEST_TEXT = 100, LONGEST_PACKET = 512, READ_SIZE = 1 << 16 };
enum interface { PLAIN, GMCP, WEBSOCKET, INTERFACE_COUNT };
enum group { MOVES, LOOKS, OTHERS, GROUP_COUNT }; /* looking and talking write nothing */

#define ARE_YOU_THERE "\xff\xf6"
#define ASK_FOR(packages)                                                                          \
    "\xff\xfd\xc9\xff\xfa\xc9"                                                                     \
    "Core.Supports.Set [" packages "]\xff\xf0"

static const char answer[] = "[Yes]";
static const char *const greetings[] = {
    [PLAIN] = "",
    [GMCP] = ASK_FOR("\"Char 1\",\"Room 1\",\"Comm.Channel 1\""),
    [WEBSOCKET] = ASK_FOR("\"Char 1\",\"Char.Login 1\",\"Room 1\",\"Rookery 1\","
                          "\"Rookery.Text 1\",\"Rookery.Board 1\""),
};
static const char handshake[] =
    "GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
    "Sec-WebSocket-Protocol: telnet.mudstandards.org\r\n\r\n";

static const struct choice {
    const char *command; /* NULL for one of the room's exits */
    int percent;
    enum group group;
} mix[] = {
    {NULL, 53, MOVES},
    {"look", 9, LOOKS},
    {"take all", 7, OTHERS},
    {"say Has anyone found a way in?", 7, LOOKS},
    {"drop all", 4, OTHERS},
    {"talk", 4, OTHERS},
    {"go", 4, OTHERS},
    {"map", 4, OTHERS},
    {"shout Come and see what I have found!", 1, LOOKS},
    {"inventory", 2, OTHERS},
    {"status", 2, OTHERS},
    {"eat", 1, OTHERS},
    {"who", 1, OTHERS},
    {"scores", 1, OTHERS},
};

struct player {
    int socket;
    enum interface interface;
    enum group group; /* of the command in flight */
    int64_t typed_at; /* 0 while none is */
    char home[LONGEST_TEXT], exits[LONGEST_TEXT];
    char tail[sizeof answer - 1]; /* of the last read, since the answer may be split */
};

static struct player players[MOST_PLAYERS];
static int player_count, awaited, poller;
static struct waits all_waits, group_waits[GROUP_COUNT];
static long bytes_read, reads;

static void put(const struct player *player, const void *bytes, size_t length)
{
    if (send(player->socket, bytes, length, MSG_NOSIGNAL) != (ssize_t)length)
        die("send");
}

static void type(struct player *player, const char *before, const char *line, enum group group)
{
    enum { HEADER = 8, SHORT_HEADER = 6, TWO_BYTE_LENGTH = 126, MASKED = 0x80, BINARY = 0x82 };
    unsigned char packet[LONGEST_PACKET] = {0}; /* so a frame's mask changes nothing */
    unsigned char *start = packet + HEADER;
    int length =
        snprintf((char *)start, sizeof packet - HEADER, "%s%s\r\n" ARE_YOU_THERE, before, line);
    unsigned char *end = start + length;
    if (player->interface == WEBSOCKET && length < TWO_BYTE_LENGTH) {
        start -= SHORT_HEADER;
        memcpy(start, (unsigned char[]){BINARY, MASKED | length}, 2);
    } else if (player->interface == WEBSOCKET) {
        start -= HEADER;
        memcpy(start, (unsigned char[]){BINARY, MASKED | TWO_BYTE_LENGTH, length >> 8, length}, 4);
    }
    player->group = group;
    player->typed_at = now();
    awaited++;
    put(player, start, (size_t)(end - start));
}

static void note_exits(struct player *player, const char *text, size_t length)
{
    static const char label[] = "\nExits: ";
    const char *end = text + length;
    while ((text = memmem(text, (size_t)(end - text), label, strlen(label)))) {
        text += strlen(label);
        snprintf(player->exits, sizeof player->exits, "%.*s", (int)strcspn(text, "\r"), text);
    }
}

static void read_from(struct player *player)
{
    static char text[sizeof player->tail + READ_SIZE + 1];
    ssize_t got = recv(player->socket, text + sizeof player->tail, READ_SIZE, MSG_DONTWAIT);
    if (got < 0 && errno == EAGAIN)
        return;
    if (got <= 0)
        die("a player was disconnected");
    bytes_read += got;
    reads++;
    if (!player->typed_at)
        return;
    size_t length = sizeof player->tail + (size_t)got;
    memcpy(text, player->tail, sizeof player->tail);
    memcpy(player->tail, text + got, sizeof player->tail);
    text[length] = '\0';
    note_exits(player, text, length);
    if (!memmem(text, length, answer, strlen(answer)))
        return;
    int64_t wait = now() - player->typed_at;
    waits_add(&all_waits, wait);
    waits_add(&group_waits[player->group], wait);
    memset(player->tail, 0, sizeof player->tail);
    player->typed_at = 0;
    awaited--;
}

/* epoll_wait() counts in milliseconds, which would send commands in bunches. */
static void read_some(int64_t nanoseconds)
{
    struct epoll_event events[64];
    int count = epoll_wait(poller, events, sizeof events / sizeof *events, 0);
    for (int i = 0; i < count; i++)
        read_from(events[i].data.ptr);
    if (!count && nanoseconds > 0)
        ppoll(&(struct pollfd){.fd = poller, .events = POLLIN}, 1,
              &(struct timespec){nanoseconds / 1000000000, nanoseconds % 1000000000}, NULL);
}

static void await_replies(int most_left)
{
    for (int64_t deadline = now() + 60000000000; awaited > most_left; read_some(100000000))
        if (now() > deadline)
            die("no reply in a minute");
}

static void join(struct player *player, int port, const char *arrival)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    player->socket = socket(AF_INET, SOCK_STREAM, 0);
    if (player->socket < 0 || connect(player->socket, (struct sockaddr *)&address, sizeof address))
        die("connect");
    setsockopt(player->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    epoll_ctl(poller, EPOLL_CTL_ADD, player->socket,
              &(struct epoll_event){EPOLLIN, {.ptr = player}});
    if (player->interface == WEBSOCKET)
        put(player, handshake, strlen(handshake));
    char lines[2 * LONGEST_TEXT];
    snprintf(lines, sizeof lines, "guest\r\n%.*s", LONGEST_TEXT, arrival);
    type(player, greetings[player->interface], lines, OTHERS);
}

static void join_all(int port, int http_port)
{
    char line[2 * LONGEST_TEXT];
    while (player_count < MOST_PLAYERS && fgets(line, sizeof line, stdin)) {
        struct player *player = &players[player_count];
        player->interface = player_count++ % INTERFACE_COUNT;
        char *arrival = line;
        snprintf(player->home, sizeof player->home, "%s", strsep(&arrival, "\t"));
        if (!arrival)
            die("a line has no tab");
        arrival[strcspn(arrival, "\n")] = '\0';
        join(player, player->interface == WEBSOCKET ? http_port : port, arrival);
        await_replies(LOGINS_AT_ONCE);
    }
    await_replies(0);
}

/* From a line like "north, east (locked)". */
static void choose_exit(const char *exits, char *line, size_t size)
{
    const char *chosen = exits;
    for (int seen = 2; (exits = strstr(exits, ", ")); seen++) {
        exits += 2;
        if (lrand48() % seen == 0)
            chosen = exits;
    }
    snprintf(line, size, "%.*s", (int)strcspn(chosen, ", "), chosen);
}

static void take_turn(struct player *player)
{
    const struct choice *choice = mix;
    for (long roll = lrand48() % 100; roll >= choice->percent; choice++)
        roll -= choice->percent;
    char line[2 * LONGEST_TEXT];
    if (!choice->command)
        choose_exit(player->exits, line, sizeof line);
    else if (!strcmp(choice->command, "go"))
        snprintf(line, sizeof line, "go %s", player->home);
    else
        snprintf(line, sizeof line, "%s", choice->command);
    type(player, "", line, choice->group);
}

/* Commands come at random instants, whether or not others' have been answered. */
static void play(double seconds)
{
    double mean_gap = 1e9 * SECONDS_BETWEEN_COMMANDS / player_count;
    int64_t end = now() + (int64_t)(seconds * 1e9);
    for (int64_t due = now(); due < end; read_some(due - now())) {
        for (; due <= now() && due < end; due += (int64_t)(-log(1 - drand48()) * mean_gap)) {
            struct player *player = &players[lrand48() % player_count];
            if (!player->typed_at)
                take_turn(player);
        }
    }
    await_replies(0);
}

static void print_waits(struct waits *waits)
{
    size_t long_waits = 0;
    for (size_t i = 0; i < waits->count; i++)
        long_waits += waits->nanoseconds[i] > LONG_WAIT_NS;
    printf("\"cmds\":%zu,\"p50_ms\":%.3f,\"p99_ms\":%.3f,\"max_ms\":%.3f,\"over_50_ms\":%.5f",
           waits->count, waits_quantile_ms(waits, 0.5), waits_quantile_ms(waits, 0.99),
           waits_quantile_ms(waits, 1), (double)long_waits / fmax((double)waits->count, 1));
}

static void measure(int pid, double seconds)
{
    all_waits.count = 0;
    for (int group = 0; group < GROUP_COUNT; group++)
        group_waits[group].count = 0;
    bytes_read = reads = 0;
    puts("playing");
    fflush(stdout);
    int64_t began = now();
    int64_t cpu_before = cpu_ns(pid);
    play(seconds);
    double cpu = (double)(cpu_ns(pid) - cpu_before);
    double commands = fmax((double)all_waits.count, 1);
    printf(
        "{\"cpu_pct\":%.2f,\"cpu_us_per_cmd\":%.2f,\"bytes_per_cmd\":%.0f,\"reads_per_cmd\":%.1f,",
        100 * cpu / (double)(now() - began), cpu / 1000 / commands, (double)bytes_read / commands,
        (double)reads / commands);
    print_waits(&all_waits);
    printf(",\"moves\":{");
    print_waits(&group_waits[MOVES]);
    printf("},\"looks\":{");
    print_waits(&group_waits[LOOKS]);
    puts("}}");
}

int main(int argc, char **argv)
{
    if (argc != 6) {
        fputs("usage: players PORT HTTP_PORT PID WARMUP_SECONDS SECONDS\n", stderr);
        return 2;
    }
    poller = epoll_create1(0);
    srand48(1);
    join_all(atoi(argv[1]), atoi(argv[2]));
    if (!player_count)
        die("no players");
    play(atof(argv[4]));
    measure(atoi(argv[3]), atof(argv[5]));
    return 0;
}
