/* Zones, links and scripts. Each request waits among the builders' edits, and has the fields and
 * the reply that docs/protocol.md gives it. */
#include <stdio.h>

#include "host/building/building.h"
#include "host/console/internal.h"
#include "host/operations.h"

/* Under the lock, which may have brought news of a demotion. */
static bool carry_out(void *context, struct build_request *build)
{
    struct console_request *request = context;
    if (!console_find_session(request))
        return build_refuse(build, "Your session has ended: log in again.");
    return building_apply_as(request->host, request->call.actor, build);
}

static void answer(void *context, struct build_request *build)
{
    json_t *reply = build_request_reply(build);
    if (build->refused) {
        console_refuse(context, WEB_REFUSED, "%s", row_text(reply, "text"));
        json_decref(reply);
        return;
    }
    /* What follows the first sentence is advice on what to type. */
    const char *text = row_text(reply, "text");
    json_object_set_new(reply, "reply", json_stringn(text, strcspn(text, "\n")));
    json_object_del(reply, "text");
    console_answer(context, reply);
}

void console_build(struct console_request *request)
{
    const char *name = request->web->name;
    if (request->account.role < ROLE_ADMIN) {
        console_refuse(request, WEB_FORBIDDEN, "you can't: \"%s\" is only for admins here", name);
        return;
    }
    struct builder builder = {.account = request->account.id, .is_admin = true};
    snprintf(builder.name, sizeof builder.name, "%s", request->account.name);
    /* A copy, since a worker frees it. */
    json_t *asked = json_deep_copy(request->fields);
    json_object_set_new(asked, "op", json_string(name));
    building_ask_for(request->host, build_request_new(asked, builder),
                     (struct build_asker){carry_out, answer, request});
    json_decref(asked);
}
