/* rookery: reads the command line and picks a front end. */
#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/link.h"
#include "common/memory.h"
#include "common/text.h"

enum { EXIT_USAGE = 2, HIGHEST_PORT = 65535 };

static const char help[] =
    "Usage: rookery [HOST [PORT]] [options]   join a server (default: localhost 4000)\n"
    "       rookery WORLD [options]           play a world file alone\n"
    "\n"
    "WORLD is a .ber map, a .maze, a .yaml manifest or a room file. Its progress and\n"
    "scores are kept in $XDG_DATA_HOME/rookery, or else ~/.local/share/rookery.\n"
    "\n"
    "  --window        draw a window instead of using the terminal\n"
    "  --new-game      start WORLD afresh, keeping the old game as a save\n"
    "  --tls           encrypt, and verify the server's certificate and name\n"
    "                  (default port: 4002)\n"
    "  --tls-ca FILE   as --tls, trusting only the certificates in this PEM file\n"
    "  --plain         plain lines, with no editing or colour, as when piped\n"
    "  --help          show this text\n"
    "  --version       show the version\n"
    "\n"
    "Tab completes, Up and Down recall, Ctrl-Z suspends, and Ctrl-C or Ctrl-D leaves.\n"
    "Set NO_COLOR to turn colour off. Exit status: 0 done, 1 failed, 2 wrong usage.\n";

struct request {
    struct link_target target;
    bool window;
    bool plain;
};

static _Noreturn void refuse(const char *complaint, const char *argument)
{
    if (complaint)
        fprintf(stderr, "rookery: %s%s\n", complaint, argument);
    fputs("Try 'rookery --help'.\n", stderr);
    exit(EXIT_USAGE);
}

static void read_options(struct request *request, int count, char **arguments)
{
    static const struct option options[] = {
        {"window", no_argument, NULL, 'w'},  {"new-game", no_argument, NULL, 'n'},
        {"tls", no_argument, NULL, 't'},     {"tls-ca", required_argument, NULL, 'a'},
        {"plain", no_argument, NULL, 'p'},   {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'}, {0},
    };
    for (int option; (option = getopt_long(count, arguments, "h", options, NULL)) != -1;) {
        if (option == 'h' || option == 'v') {
            fputs(option == 'h' ? help : "rookery " ROOKERY_VERSION "\n", stdout);
            exit(EXIT_SUCCESS);
        }
        if (option == '?')
            refuse(NULL, NULL);
        if (option == 'a')
            request->target.tls_ca = optarg;
        request->target.tls |= option == 't' || option == 'a';
        request->target.new_game |= option == 'n';
        request->window |= option == 'w';
        request->plain |= option == 'p';
    }
}

/* A missing world should be reported as that, so its name counts as well as its being there. */
static bool names_a_world(const char *argument)
{
    static const char *const endings[] = {".ber", ".maze", ".yaml", ".yml", ".txt"};
    const char *ending = strrchr(argument, '.');
    for (size_t index = 0; ending && index < COUNT_OF(endings); index++)
        if (!strcasecmp(ending, endings[index]))
            return true;
    struct stat file;
    return strchr(argument, '/') || (!stat(argument, &file) && S_ISREG(file.st_mode));
}

/* Takes HOST, HOST:PORT, an IPv6 address, [ADDRESS] or [ADDRESS]:PORT. */
static void read_address(struct link_target *target, char *address)
{
    char *end = *address == '[' ? strchr(address, ']') : NULL;
    if (end) {
        address++;
        *end++ = '\0';
    }
    char *colon = strchr(end ? end : address, ':');
    if (colon && !strchr(colon + 1, ':')) {
        *colon = '\0';
        target->port = colon + 1;
    }
    target->host = address;
}

static void read_place(struct link_target *target, int count, char **words)
{
    if (count > 2)
        refuse("too many arguments, from ", words[2]);
    if (count && strstr(words[0], "://"))
        refuse("give a host and its telnet port, or open this in a browser: ", words[0]);
    if (count == 1 && names_a_world(words[0])) {
        if (target->tls)
            refuse("--tls is for a server, not for the world file ", words[0]);
        target->world = words[0];
        return;
    }
    if (target->new_game)
        refuse("--new-game is for a world file that you play alone", "");
    target->host = "localhost";
    target->port = target->tls ? "4002" : "4000";
    if (count)
        read_address(target, words[0]);
    if (count == 2)
        target->port = words[1];
    int64_t port;
    if (!*target->host)
        refuse("the host's name is empty", "");
    if (!text_to_number(target->port, 1, HIGHEST_PORT, &port))
        refuse("the port must be a number from 1 to 65535, not ", target->port);
}

static bool has_screen(void)
{
    const char *type = getenv("TERM");
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && type && *type &&
           strcmp(type, "dumb") != 0;
}

int main(int count, char **arguments)
{
    struct request request = {0};
    arguments[0] = "rookery"; /* for getopt's complaints */
    read_options(&request, count, arguments);
    read_place(&request.target, count - optind, arguments + optind);
    if (request.window && request.plain)
        refuse("--window and --plain do not go together", "");
    signal(SIGPIPE, SIG_IGN);
    if (!request.window)
        return request.plain || !has_screen() ? script_run(&request.target)
                                              : terminal_run(&request.target);
#ifdef ROOKERY_WINDOW
    return window_run(&request.target);
#else
    fputs("rookery: this build has no window. Install SDL2, SDL2_ttf and fontconfig\n"
          "(libsdl2-dev, libsdl2-ttf-dev, libfontconfig-dev) and build it again.\n",
          stderr);
    return EXIT_FAILURE;
#endif
}
