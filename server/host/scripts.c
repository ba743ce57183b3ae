#include "host/scripts.h"

#include "common/log.h"
#include "host/building/building.h"

static bool is_author(const struct session *session, const struct script *script)
{
    return building_may_edit(session, script->zone);
}

/* For an editor to mark. A report starts with the script's name, and then ":LINE" if it has one. */
static void send_fault(struct session *session, const struct script *script, const char *text)
{
    json_t *fault = json_pack("{s[s]}", "path", script->name);
    json_object_set_new(fault, "text", json_string(text));
    long line = strtol(text + strlen(script->name) + 1, NULL, 10);
    if (line > 0)
        json_object_set_new(fault, "line", json_integer(line));
    viewer_send_json(&session->viewer, "Rookery.Build.Fault", fault);
}

static void report(void *context, const struct script *script, const char *text)
{
    const struct host *host = context;
    for (const char *line = text; *line;) {
        int length = (int)strcspn(line, "\n");
        log_line("script: %.*s", length, line);
        line += length + (line[length] != '\0');
    }
    for (struct session *session = host->playing; session; session = session->next) {
        if (!is_author(session, script))
            continue;
        viewer_print(&session->viewer, TONE_WARNING, "Script fault: %s", text);
        if (session->viewer.packages & PACKAGE_BUILD)
            send_fault(session, script, text);
    }
}

void scripts_attach(struct host *host)
{
    host->script_host = (struct script_host){.report = report, .context = host};
    host->sim->script_host = &host->script_host;
}
