#include "host/options.h"

#include <errno.h>
#include <getopt.h>
#include <sodium.h>
#include <stdio.h>

#include "common/memory.h"
#include "common/nearest.h"
#include "common/text.h"
#include "host/clock.h"

enum option_type { FLAG, TEXT, PATH, NUMBER, PORT_OR_OFF, SPEED, SEED };

struct option_row {
    const char *name, *value;
    enum option_type type;
    unsigned offset;
    const char *help; /* NULL: not for people to type */
    int least, most;
    bool command_line_only;
};

#define AT(field) .offset = offsetof(struct options, field)

static const struct option_row rows[] = {
    {"world", "FILE", PATH, AT(world), .help = NULL},
    {"db", "FILE", PATH, AT(db), "the database (rookery.db)"},
    {"listen", "ADDR", TEXT, AT(net.listen), "0.0.0.0 or :: lets others in (this machine only)"},
    {"port", "N", PORT_OR_OFF, AT(net.port), "for plain telnet, or off; 0 picks a free one (4000)",
     .most = 65535},
    {"http-port", "N", PORT_OR_OFF, AT(net.http_port), "for browsers, or off (the port + 1)",
     .most = 65535},
    {"tls-cert", "FILE", PATH, AT(net.tls_certificate), "a certificate chain: gives TLS and HTTPS"},
    {"tls-key", "FILE", PATH, AT(net.tls_key), "its private key"},
    {"tls-port", "N", PORT_OR_OFF, AT(net.tls_port), "for telnet over TLS, or off (the port + 2)",
     .most = 65535},
    {"public-url", "URL", TEXT, AT(net.public_url), "the page's address as players know it (none)"},
    {"trusted-proxy", "LIST", TEXT, AT(net.trusted_proxies), "reverse proxies to believe (none)"},
    {"metrics-from", "LIST", TEXT, AT(net.metrics_from), "who may read /metrics (nobody)"},
    {"seed", "N", SEED, AT(seed), "the seed of a new game (random)"},
    {"speed", "F", SPEED, AT(speed), "game time per real time; 0 stops the clock (1)"},
    {"rate", "N", NUMBER, AT(net.rate), "commands a second per connection; 0 is no limit (20)",
     .most = 1000000},
    {"per-address", "N", NUMBER, AT(net.per_address),
     "connections, guests and sign-ups; 0 is no limit (500)", .most = 1000000},
    {"login-seconds", "N", NUMBER, AT(login_seconds), "the time allowed to log in (300)", 1, 86400},
    {"autosave-minutes", "N", NUMBER, AT(autosave_minutes), "between autosaves; 0 is none (10)",
     .most = 100000},
    {"autosaves", "N", NUMBER, AT(autosaves), "how many to keep (6)", 1, 1000},
    {"backup-dir", "DIR", PATH, AT(backup_dir), "where to make scheduled backups (none are made)"},
    {"backup-minutes", "N", NUMBER, AT(backup_minutes), "between backups (360)", 1, 100000},
    {"backups", "N", NUMBER, AT(backups), "how many to keep (8)", 1, 1000},
    {"config", "FILE", PATH, AT(config), "the settings above, as YAML", .command_line_only = true},
    {"empty", NULL, FLAG, AT(empty), "in place of WORLD: one empty room, to build on in the game",
     .command_line_only = true},
    {"new-game", NULL, FLAG, AT(new_game), "start afresh, keeping the old game as a save",
     .command_line_only = true},
    {"force", NULL, FLAG, AT(force), "confirm an edit of WORLD that removes most of it",
     .command_line_only = true},
    {"prefer-files", NULL, FLAG, AT(prefer_files), "let WORLD win conflicts with what was built",
     .command_line_only = true},
    {"only-files", NULL, FLAG, AT(only_files), "drop what was built in the game, and play WORLD",
     .command_line_only = true},
    {"check", NULL, FLAG, AT(check), "check WORLD and exit", .command_line_only = true},
    {"json", NULL, FLAG, AT(json), "with --check: print JSON", .command_line_only = true},
    {"walkthrough", "FILE", PATH, AT(walkthrough), "with --check: commands that should win",
     .command_line_only = true},
    {"test", "PATH", PATH, AT(test), "run a scenario, or a folder of them, and exit",
     .command_line_only = true},
    {"show", NULL, FLAG, AT(show), "with --test: print what the players saw",
     .command_line_only = true},
    {"generate", "ROWSxCOLUMNS", TEXT, AT(generate), "print a winnable room file and exit",
     .command_line_only = true},
    {"convert", NULL, FLAG, AT(convert), "make a manifest from another MUD's areas, and exit",
     .command_line_only = true},
    {"encoding", "NAME", TEXT, AT(encoding), "with --convert: that of the areas (UTF-8)",
     .command_line_only = true},
    {"restart", "PID", NUMBER, AT(restart), "restart the server of --db, wait for it, and exit", 1,
     INT32_MAX, .command_line_only = true},
    {"help", NULL, FLAG, AT(help), "show this", .command_line_only = true},
    {"version", NULL, FLAG, AT(version), "show the version", .command_line_only = true},
    {"solo", "FD", NUMBER, AT(solo), .most = 1000000, .command_line_only = true},
    {"trial", "FILE", PATH, AT(trial), .command_line_only = true},
};

static const struct options defaults = {
    .db = "rookery.db",
    .net = {.port = NET_USUAL_PORT,
            .http_port = NET_BESIDE_PORT,
            .tls_port = NET_BESIDE_PORT,
            .rate = 20,
            .per_address = 500},
    .speed = 1,
    .login_seconds = 300,
    .autosave_minutes = 10,
    .autosaves = 6,
    .backup_minutes = 360,
    .backups = 8,
    .solo = -1,
};

void options_print_help(void)
{
    puts("usage: rookeryd [WORLD] [options]\n"
         "       rookeryd --convert SOURCE FOLDER [--encoding NAME] [--force]\n\n"
         "Hosts a game. WORLD is a room file, a manifest (.yaml), a .ber map or a .maze. Without\n"
         "it: the game in the database, else the campus that is built in.\n");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const struct option_row *row = &rows[i];
        if (row->help)
            printf("  --%s %-*s %s\n", row->name, 21 - (int)strlen(row->name),
                   row->value ? row->value : "", row->help);
    }
    puts("\nSIGTERM stops it, SIGUSR2 restarts it with players connected, and SIGHUP reloads the\n"
         "certificate. More worlds are installed in " ROOKERY_WORLDS ".");
}

static bool parse_seed(const char *text, uint64_t *seed)
{
    char *end;
    errno = 0;
    *seed = strtoull(text, &end, 10);
    return !errno && end != text && !*end;
}

uint64_t options_seed(const struct options *options)
{
    uint64_t seed;
    if (!options->seed || !parse_seed(options->seed, &seed))
        randombytes_buf(&seed, sizeof seed);
    return seed;
}

/* YAML's words for false, since a config file may use any of them. */
static bool means_off(const char *value)
{
    return !strcasecmp(value, "off") || !strcasecmp(value, "false") || !strcasecmp(value, "no");
}

static bool set_number(int *field, const struct option_row *row, const char *value,
                       struct buffer *fault)
{
    int64_t number = NET_OFF;
    bool may_be_off = row->type == PORT_OR_OFF;
    if ((may_be_off && means_off(value)) || text_to_number(value, row->least, row->most, &number)) {
        *field = (int)number;
        return true;
    }
    buffer_format(fault, "%s must be a whole number from %d to %d%s, not \"%s\"", row->name,
                  row->least, row->most, may_be_off ? " or \"off\"" : "", value);
    return false;
}

bool options_set(struct options *options, const struct option_row *row, const char *value,
                 struct buffer *fault)
{
    void *field = (char *)options + row->offset;
    uint64_t seed;
    if (row->type == FLAG) {
        *(bool *)field = true;
    } else if (row->type == NUMBER || row->type == PORT_OR_OFF) {
        return set_number(field, row, value, fault);
    } else if (row->type == SPEED) {
        if (clock_parse_speed(value, field))
            return true;
        buffer_format(fault, "speed must be a number from 0 to %d, not \"%s\"", TOP_SPEED, value);
        return false;
    } else if (!*value || (row->type == SEED && !parse_seed(value, &seed))) {
        buffer_format(fault, "%s needs %s, not \"%s\"", row->name,
                      row->type == SEED ? "a whole number" : "a value", value);
        return false;
    } else {
        *(const char **)field = value;
    }
    return true;
}

bool options_is_path(const struct option_row *row)
{
    return row->type == PATH;
}

const struct option_row *options_find_setting(const char *name, struct buffer *fault)
{
    struct nearest nearest = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (!rows[i].command_line_only && nearest_offer(&nearest, rows[i].name) &&
            !nearest.distance)
            return &rows[i];
    buffer_format(fault, "\"%s\" is not a setting; did you mean \"%s\"?", name, nearest.best);
    return NULL;
}

static void explain_unknown(const char *typed, bool lacks_value, struct buffer *fault)
{
    struct nearest nearest = {.typed = typed + strspn(typed, "-")};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].help)
            nearest_offer(&nearest, rows[i].name);
    if (lacks_value)
        buffer_format(fault, "%s needs a value", typed);
    else
        buffer_format(fault, "%s is not an option; did you mean --%s?", typed, nearest.best);
}

/* The first is a world, or what --convert reads; and the second is where it writes. */
static void take_argument(struct options *options, const char *argument, int *count)
{
    if (!(*count)++)
        options->world = argument;
    else
        options->folder = argument;
}

static bool read_command_line(struct options *options, int argc, char **argv, struct buffer *fault)
{
    enum { PLAIN_ARGUMENT = 1, FIRST_ROW = 256 };
    struct option known[COUNT_OF(rows) + 1] = {{0}};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        known[i] = (struct option){rows[i].name, rows[i].type != FLAG, NULL, FIRST_ROW + (int)i};
    int worlds = 0;
    optind = 0;
    for (int found; (found = getopt_long(argc, argv, "-:h", known, NULL)) != -1;) {
        if (found == PLAIN_ARGUMENT) {
            take_argument(options, optarg, &worlds);
        } else if (found == 'h') {
            options->help = true;
        } else if (found < FIRST_ROW) {
            explain_unknown(argv[optind - 1], found == ':', fault);
            return false;
        } else if (!options_set(options, &rows[found - FIRST_ROW], optarg, fault)) {
            return false;
        }
    }
    for (; optind < argc; optind++)
        take_argument(options, argv[optind], &worlds);
    if (options->convert && !options->help && (worlds != 2 || !*options->folder))
        buffer_add_text(fault, "--convert needs a SOURCE to read and a FOLDER to write in");
    else if (!options->convert && worlds > 1)
        buffer_add_text(fault, "name one world only");
    return !fault->length;
}

static const char *conflict(const struct options *options)
{
    if (options->check && !options->world)
        return "--check needs a world to check";
    if ((options->prefer_files || options->only_files) && !options->world)
        return "--prefer-files and --only-files need a world whose files they mean";
    if (options->encoding && !options->convert)
        return "--encoding goes with --convert";
    if (options->convert && (options->check || options->generate))
        return "--convert goes with neither --check nor --generate";
    if (options->walkthrough && !options->check)
        return "--walkthrough goes with --check";
    if (options->show && !options->test)
        return "--show goes with --test";
    if (options->test && options->world)
        return "--test takes one file or folder, and each scenario names its own world";
    if (options->empty && options->world)
        return "--empty starts a world with no files, so name none";
    if (options->json && !options->check)
        return "--json goes with --check";
    if (!options->net.tls_certificate != !options->net.tls_key)
        return "--tls-cert and --tls-key go together";
    const struct net_settings *net = &options->net;
    if (net->public_url && net->http_port == NET_OFF)
        return "--public-url names the web port, which is off";
    if (net->port == NET_OFF && net->http_port == NET_OFF &&
        (net->tls_port == NET_OFF || !net->tls_certificate))
        return "every port is off, so nobody could connect";
    return NULL;
}

int options_read(struct options *options, int argc, char **argv, struct buffer *fault)
{
    *options = defaults;
    if (!read_command_line(options, argc, argv, fault))
        return 2;
    if (options->config) {
        if (!config_read(options, fault))
            return 1;
        read_command_line(options, argc, argv, fault);
    }
    if (!conflict(options))
        return 0;
    buffer_add_text(fault, conflict(options));
    return 2;
}

void options_free(struct options *options)
{
    for (size_t i = 0; i < options->owned_count; i++)
        free(options->owned[i]);
    free(options->owned);
}
