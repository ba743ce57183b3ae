/* GMCP from a client. */
#include <sodium.h>
#include <strings.h>

#include "common/memory.h"
#include "common/secret_commands.h"
#include "common/text.h"
#include "db/moderation.h"
#include "host/building/building.h"
#include "host/input.h"
#include "host/login.h"

static const struct {
    const char *name;
    unsigned packages;
} modules[] = {
    {"Char", PACKAGE_VITALS | PACKAGE_ITEMS},
    {"Char.Vitals", PACKAGE_VITALS},
    {"Char.Items", PACKAGE_ITEMS},
    {"Char.Login", PACKAGE_LOGIN},
    {"Room", PACKAGE_ROOM},
    {"Room.Info", PACKAGE_ROOM},
    {"Comm", PACKAGE_CHANNEL},
    {"Comm.Channel", PACKAGE_CHANNEL},
    {"Client.Media", PACKAGE_MEDIA},
    {"Rookery", PACKAGE_ROOKERY},
    {"Rookery.Board", PACKAGE_BOARD},
    {"Rookery.Text", PACKAGE_TEXT},
    {"Rookery.Build", PACKAGE_BUILD},
};

/* From a list such as ["Char 1", "Room 1"]. */
static unsigned packages_named(const json_t *list)
{
    unsigned packages = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *entry = json_string_value(json_array_get(list, i));
        size_t length = entry ? strcspn(entry, " ") : 0;
        for (size_t j = 0; length && j < COUNT_OF(modules); j++)
            if (!strncasecmp(modules[j].name, entry, length) && !modules[j].name[length])
                packages |= modules[j].packages;
    }
    return packages;
}

static void send_secrets(struct session *session)
{
    json_t *words = json_object();
    for (size_t i = 0; i < COUNT_OF(secret_commands); i++)
        json_object_set_new(words, secret_commands[i].command,
                            json_integer((json_int_t)secret_commands[i].shortest_start));
    viewer_send_json(&session->viewer, "Rookery.Secrets", words);
}

void input_describe_session(struct session *session)
{
    if (!(session->viewer.packages & PACKAGE_ROOKERY) || !session->logged_in)
        return;
    struct settings settings;
    db_settings_read(session->host->db, &settings);
    viewer_send_json(&session->viewer, "Rookery.Session",
                     json_pack("{ss ss sb sb sb ss}", "name", session->name, "token",
                               session->token, "builder", session->role >= ROLE_BUILDER, "guest",
                               session->role == ROLE_GUEST, "screen_reader",
                               session->viewer.terminal.screen_reader, "sign_up",
                               sign_up_name(settings.sign_up)));
    const struct command_table *table = session->host->table;
    json_t *words = json_array();
    const char *last = "";
    for (size_t i = 0; i < table->word_count; i++) {
        const struct command_word *word = &table->words[i];
        if (word->command->role > session->role || !word->text[1] || !strcmp(word->text, last))
            continue;
        last = word->text;
        json_array_append_new(words, json_string(last));
    }
    viewer_send_json(&session->viewer, "Rookery.Commands", words);
    send_secrets(session);
}

static void offer_login(struct session *session)
{
    struct settings settings;
    db_settings_read(session->host->db, &settings);
    viewer_send_json(&session->viewer, "Char.Login.Default",
                     json_pack("{s[s] ss sb ss}", "type", "password-credentials", "sign_up",
                               sign_up_name(settings.sign_up), "guests", settings.guests, "title",
                               host_title(session->host)));
}

static void set_packages(struct session *session, unsigned packages)
{
    unsigned added = packages & ~session->viewer.packages;
    session->viewer.packages = packages;
    session_apply_terminal(session);
    viewer_forget(&session->viewer);
    if (added & PACKAGE_LOGIN && !session->logged_in)
        offer_login(session);
    if (added & PACKAGE_ROOKERY)
        input_describe_session(session);
}

/* Not cleaned, since a password must lose nothing. "" if it is missing. */
static const char *field(const json_t *data, const char *key)
{
    const char *value = json_string_value(json_object_get(data, key));
    return value ? value : "";
}

/* The fields of a form, which stay apart whatever is in them. Spaces at their ends are dropped, as
 * they are from a typed line. */
static bool take_credentials(struct session *session, const json_t *data, bool signing_up)
{
    bool applies = !session->logged_in || (signing_up && session->role == ROLE_GUEST);
    if (!applies || !*field(data, "account"))
        return true;
    if (!input_may_start(session))
        return false;
    char *account = memory_copy_text(field(data, "account"));
    char *password = memory_copy_text(field(data, "password"));
    char *code = memory_copy_text(field(data, "code"));
    session->viewer.packages |= PACKAGE_LOGIN;
    session->uses_form = true;
    if (signing_up)
        login_create(session, text_trim(account), text_trim(password), text_trim(code));
    else
        login_connect(session, text_trim(account), text_trim(password));
    sodium_memzero(password, strlen(field(data, "password")));
    free(account);
    free(password);
    free(code);
    return input_is_done(session);
}

static bool log_out(struct session *session, const json_t *data)
{
    if (session_awaits_checkpoint(session))
        return false;
    bool ended = login_end_session(session, field(data, "name"), field(data, "token"));
    if (!session->closing)
        viewer_send_json(&session->viewer, "Rookery.Logout.Result",
                         json_pack("{sb}", "ended", ended));
    return true;
}

bool input_gmcp(void *context, const char *package, const json_t *data)
{
    struct session *session = context;
    unsigned had = session->viewer.packages;
    viewer_hear_broadcasts(&session->viewer);
    if (!strcasecmp(package, "Core.Supports.Set"))
        set_packages(session, packages_named(data));
    else if (!strcasecmp(package, "Core.Supports.Add"))
        set_packages(session, had | packages_named(data));
    else if (!strcasecmp(package, "Core.Supports.Remove"))
        set_packages(session, had & ~packages_named(data));
    else if (!strcasecmp(package, "Core.Ping"))
        viewer_send_json(&session->viewer, "Core.Ping", NULL);
    else if (!strcasecmp(package, "Char.Login.Credentials"))
        return take_credentials(session, data, false);
    else if (!strcasecmp(package, "Rookery.SignUp"))
        return take_credentials(session, data, true);
    else if (!strncasecmp(package, "Rookery.Build.", strlen("Rookery.Build.")))
        return workbench_take_gmcp(session, package, data);
    else if (!strcasecmp(package, "Rookery.Logout"))
        return log_out(session, data);
    return true;
}
