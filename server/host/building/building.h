/* The host's side of building: the queue of requests, and each builder's session. */
#pragma once

#include "building/request.h"
#include "host/session.h"
#include "operations/operation.h"

struct world_change;

/* queue.c. Requests are served one at a time, in order, each on the world that the last one left. A
 * session has at most one waiting, so nobody can crowd the others out. */

void building_open(struct host *host);
/* After the workers have stopped. */
void building_close(struct host *host);
/* Between turns: applies the request that has been prepared, and starts the next. */
void building_serve(struct host *host);
/* Begins the session's task, whose `report` will be the reply as JSON. Takes the reference. */
void building_ask(struct session *session, json_t *asked);
/* The reply, once the task is done. */
json_t *building_reply(const struct session *session);
/* One who asks without a session: a row of the requests table, or the console. */
struct build_asker {
    /* Under the lock, once the request is prepared, and only if it may change something. */
    bool (*carry_out)(void *context, struct build_request *request);
    /* After the commit. It is not called if the server stops first. */
    void (*done)(void *context, struct build_request *request);
    void *context;
};
/* Takes the request. */
void building_ask_for(struct host *host, struct build_request *request, struct build_asker asker);
/* Under the lock: applies a prepared request, with an operation's check and audit if it is one. */
bool building_apply_as(struct host *host, struct actor actor, struct build_request *request);
/* The host has a game of another version of the world, perhaps by a reload or a restore. */
void building_note_new_world(struct host *host);
bool building_may_edit(const struct session *session, int32_t zone);

/* What a session keeps from its first building command on. */
struct workbench {
    /* While several lines are being entered: the request that they complete, and as which field. */
    json_t *entry;
    enum entry_form { ENTRY_PROSE, ENTRY_YAML, ENTRY_SOURCE } form;
    struct buffer lines;
    bool overflowed;

    struct buffer parts; /* of a long GMCP request */
    struct playtest *playtest;
    bool traces;
    size_t rules_traced; /* for the line in hand */
};

/* workbench.c */

struct workbench *workbench_of(struct session *session);
void workbench_free(struct session *session);
/* The lines that follow are gathered, up to a full stop. Takes the reference. */
void entry_begin(struct session *session, json_t *asked, enum entry_form form);
/* True if the line was part of an entry or a playtest, and so has been dealt with. */
bool workbench_take_line(struct session *session, const char *line);
/* Prints the reply of the session's task, and returns it. */
json_t *workbench_show_reply(struct session *session);
/* As input_gmcp(), for Rookery.Build.*. */
bool workbench_take_gmcp(struct session *session, const char *package, const json_t *data);

static inline bool session_is_entering(const struct session *session)
{
    return session->workbench && session->workbench->entry;
}

static inline bool session_is_testing(const struct session *session)
{
    return session->workbench && session->workbench->playtest;
}

/* playtest.c: `try`. It is a game of its own, in memory, while the real character stands aside. */

/* These two need the lock. A new playtest replaces any that is under way. */
void playtest_begin(struct session *session, int32_t room);
void playtest_end(struct session *session);
void playtest_type(struct session *session, const char *line);
/* Carries it over to the world that an edit has made. */
void playtest_follow(struct session *session, const struct world_change *change);
void playtest_free(struct playtest *playtest);
/* The one who is playing: in the playtest, or else the real character. */
struct entity *playtest_player(const struct session *session);

/* inspect.c */

/* For `trace` of struct sim, in the real game; and the same for any game. */
void trace_rule(struct entity *player, const struct rule *rule, bool runs);
void trace_rule_for(struct session *session, struct entity *player, const struct rule *rule,
                    bool runs);
/* After a line: if it set nothing off, says why the rules with its verb were passed over. */
void trace_line(struct session *session, const char *line);
/* Each tells the builder how things stand in play. */
void inspect_flags(struct session *session, const struct entity *player, int32_t zone);
void inspect_room(struct session *session, int32_t room);
void inspect_kind(struct session *session, const struct kind *kind);
