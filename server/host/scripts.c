#include "host/scripts.h"

#include "common/log.h"
#include "host/building/building.h"

static bool is_author(const struct session *session, const struct script *script)
{
    return building_may_edit(session, script->zone);
}

static void report(void *context, const struct script *script, const char *text)
{
    const struct host *host = context;
    for (const char *line = text; *line;) {
        int length = (int)strcspn(line, "\n");
        log_line("script: %.*s", length, line);
        line += length + (line[length] != '\0');
    }
    for (struct session *session = host->playing; session; session = session->next)
        if (is_author(session, script))
            viewer_print(&session->viewer, TONE_WARNING, "Script fault: %s", text);
}

void scripts_attach(struct host *host)
{
    host->script_host = (struct script_host){.report = report, .context = host};
    host->sim->script_host = &host->script_host;
}
