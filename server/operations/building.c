/* Zones and approvals. Each is a request of building/, whose name and words are the operation's. */
#include <stdio.h>

#include "building/request.h"
#include "operations/functions.h"
#include "operations/names.h"
#include "store/saved_game.h"

struct build_request *operation_build_request(enum operation_id id, const char *actor,
                                              const char *words)
{
    struct builder builder = {.is_admin = true};
    snprintf(builder.name, sizeof builder.name, "%s", actor);
    char group[GROUP_NAME_SIZE];
    if (operations[id].target == TARGET_GROUP && !group_name_tidy(words, group))
        words = group;
    json_t *asked = build_request_from_words(operations[id].name, words);
    struct build_request *request = asked ? build_request_new(asked, builder) : NULL;
    json_decref(asked);
    return request;
}

static bool apply(struct operation_call *call, struct build_request *request,
                  const struct sim *live)
{
    if (build_request_writes(request))
        build_request_apply(request, call->db, call->worlds, live);
    json_t *reply = build_request_reply(request);
    buffer_add_text(&call->reply, json_string_value(json_object_get(reply, "text")));
    json_decref(reply);
    if (request->refused)
        return db_refuse(call->db, "%s", buffer_text(&call->reply));
    buffer_add_text(&call->detail, buffer_text(&request->summary));
    return true;
}

bool operate_build(struct operation_call *call)
{
    if (call->build)
        return apply(call, call->build, call->server->sim);
    struct build_request *request =
        operation_build_request(call->id, call->actor.name, call->argument);
    if (!request || call->server) {
        build_request_free(request);
        return db_refuse(call->db, "those are not the words that %s takes",
                         operations[call->id].name);
    }
    struct sim *live = saved_game_read_named(call->db, call->worlds, LIVE_SAVE);
    if (live) {
        build_request_begin(request, call->db, live->world, NULL);
        build_request_prepare(request);
    }
    bool done = live && apply(call, request, live);
    build_request_free(request);
    sim_free(live);
    return done;
}
