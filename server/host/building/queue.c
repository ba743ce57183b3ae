#include <stdio.h>
#include <utlist.h>

#include "common/log.h"
#include "common/memory.h"
#include "common/text.h"
#include "db/building.h"
#include "host/building/building.h"
#include "host/game.h"
#include "host/operations.h"
#include "host/task.h"
#include "store/world_update.h"

struct build_job {
    struct job job;
    struct host *host;
    struct build_request *request;
    struct task *task; /* a session's; or NULL, and then there is an asker */
    struct build_asker asker;
    enum { WAITING, PREPARING, PREPARED } stage;
    struct build_job *next;
};

struct building {
    struct build_job *queue;
    /* The tree of the live world, once someone has needed it. */
    json_t *tree;
    int64_t version; /* rises with each change of world, so that an editor can tell a gap */
    bool is_applying;
};

/* A huge tree or world is slow to free, so that is done off the loop too. */
struct disposal {
    struct job job;
    struct build_request *request;
};

static void dispose(struct job *job)
{
    struct disposal *disposal = (struct disposal *)job;
    build_request_free(disposal->request);
    disposal->request = NULL;
}

static void finish_disposal(struct job *job)
{
    dispose(job);
    free(job);
}

void building_open(struct host *host)
{
    host->building = memory_new(1, sizeof *host->building);
}

void building_close(struct host *host)
{
    struct building *building = host->building;
    for (struct build_job *job; (job = building->queue);) {
        building->queue = job->next;
        if (job->task)
            task_finish(job->task);
        build_request_free(job->request);
        free(job);
    }
    json_decref(building->tree);
    free(building);
}

static void prepare(struct job *job)
{
    build_request_prepare(((struct build_job *)job)->request);
}

static void note_prepared(struct job *job)
{
    ((struct build_job *)job)->stage = PREPARED;
}

static struct build_job *enqueue(struct host *host, struct build_request *request)
{
    struct build_job *job = memory_new(1, sizeof *job);
    *job = (struct build_job){
        .job = {.work = prepare, .finish = note_prepared}, .host = host, .request = request};
    LL_APPEND(host->building->queue, job);
    return job;
}

static struct builder builder_of(const struct session *session)
{
    struct builder builder = {.account = session->account, .is_admin = session->role == ROLE_ADMIN};
    snprintf(builder.name, sizeof builder.name, "%s", session->name);
    return builder;
}

static void submit(struct task *task)
{
    json_t *asked = json_loads(buffer_text(&task->argument), 0, NULL);
    enqueue(task->host, build_request_new(asked, builder_of(task->session)))->task = task;
    json_decref(asked);
}

static int add_to_buffer(const char *bytes, size_t length, void *buffer)
{
    buffer_add(buffer, bytes, length);
    return 0;
}

void building_ask(struct session *session, json_t *asked)
{
    struct task *task = task_begin(session);
    task->submit = submit;
    json_dump_callback(asked, add_to_buffer, &task->argument, JSON_COMPACT);
    json_decref(asked);
}

json_t *building_reply(const struct session *session)
{
    json_t *reply = json_loads(buffer_text(&session->task->report), 0, NULL);
    return reply ? reply : json_pack("{sb ss}", "ok", false, "text", "That was not carried out.");
}

void building_ask_for(struct host *host, struct build_request *request, struct build_asker asker)
{
    enqueue(host, request)->asker = asker;
}

bool building_may_edit(const struct session *session, int32_t zone)
{
    const struct world *world = session->host->sim->world;
    if (session->role == ROLE_ADMIN)
        return true;
    return session->role >= ROLE_BUILDER && (size_t)zone < world_rooms(world)->zone_count &&
           db_zone_is_given(session->host->db, world->id, world_rooms(world)->zones[zone].name,
                            session->account);
}

static void send_news(struct session *session, json_t *news)
{
    json_object_set_new(news, "version", json_integer(session->host->building->version));
    viewer_send_json(&session->viewer, "Rookery.Build.Changed", news);
    viewer_touch(&session->viewer);
}

static bool wants_news(const struct session *session)
{
    return session->viewer.packages & PACKAGE_BUILD && session->role >= ROLE_BUILDER;
}

void building_note_new_world(struct host *host)
{
    struct building *building = host->building;
    json_decref(building->tree);
    building->tree = NULL;
    if (building->is_applying)
        return;
    building->version++;
    for (struct session *session = host->playing; session; session = session->next)
        if (wants_news(session))
            send_news(session, json_pack("{sb}", "reset", true));
}

/* An editor that is far behind is told only that it must start afresh. */
static void spread_news(struct host *host, const struct build_request *request)
{
    host->building->version++;
    for (struct session *session = host->playing; session; session = session->next) {
        if (request->update && session_is_testing(session))
            playtest_follow(session, request->update->change);
        json_t *news =
            wants_news(session) ? build_request_news(request, builder_of(session)) : NULL;
        if (news && outbox_is_full(session->viewer.outbox, SIZE_MAX)) {
            json_decref(news);
            news = json_pack("{sb}", "reset", true);
        }
        if (news)
            send_news(session, news);
    }
}

/* OPERATION_COUNT for an ordinary edit, which the history alone records. */
static enum operation_id operation_of(const struct build_request *request)
{
    const char *name = json_string_value(json_object_get(request->asked, "op"));
    enum operation_id id = operation_named(name ? name : "");
    return id != OPERATION_COUNT && operations[id].builds ? id : OPERATION_COUNT;
}

bool building_apply_as(struct host *host, struct actor actor, struct build_request *request)
{
    if (actor.muted)
        return build_refuse(request, "You have been muted, so you can't build just now.");
    if (operation_of(request) == OPERATION_COUNT) {
        if (!build_request_apply(request, host->db, store_worlds(host->store), host->sim))
            return false;
        log_line("%s %s", actor.name, buffer_text(&request->summary));
        return true;
    }
    struct operation_call call = {.id = operation_of(request), .actor = actor, .build = request};
    bool done = host_operate(host, &call);
    if (!done && strcmp(buffer_text(&call.reply), buffer_text(&request->text)) != 0) {
        text_capitalise(&call.reply, 0);
        build_refuse(request, "%s", buffer_text(&call.reply));
    }
    operation_call_free(&call);
    return done;
}

static bool carry_out(struct build_job *job)
{
    struct host *host = job->host;
    struct build_request *request = job->request;
    if (!job->task)
        return job->asker.carry_out(job->asker.context, request);
    const struct session *session = job->task->session;
    if (!session || session->closing || session->role < ROLE_BUILDER ||
        request->builder.is_admin != (session->role == ROLE_ADMIN))
        return build_refuse(request, "Your role has just changed, so that was not carried out.");
    if (host->clock.frozen && !role_is_staff(session->role))
        return build_refuse(request, "That was not carried out: the game is paused.");
    return building_apply_as(host, session_actor(session), request);
}

static bool commit(struct host *host, struct build_request *request)
{
    if (!request->update) {
        host->turn.unsettled = true; /* someone may have become a builder */
        return turn_lock(host) && turn_finish(host);
    }
    host->building->is_applying = true;
    bool is_kept = game_take_edit(host, request->update);
    host->building->is_applying = false;
    if (is_kept && host->sim->world == request->update->world) {
        json_decref(host->building->tree);
        host->building->tree = json_incref(request->edited);
    }
    return is_kept;
}

/* False if it is to wait for the lock, or to be prepared again. */
static bool apply(struct build_job *job)
{
    struct host *host = job->host;
    struct build_request *request = job->request;
    if (!turn_lock(host)) {
        if (!host->turn.paused)
            return false;
        build_refuse(request, "That was not carried out: the game is paused (%s).",
                     host->turn.cause);
        return true;
    }
    if (!build_request_is_fresh(request, host->db, host->sim->world)) {
        job->stage = WAITING;
        turn_finish(host);
        return false;
    }
    if (!store_flush(host->store, host->sim) || !carry_out(job)) {
        if (!request->refused)
            build_refuse(request, "That was not carried out: %s.", db_fault(host->db));
    } else if (commit(host, request)) {
        spread_news(host, request);
    } else {
        build_refuse(request, "That was not carried out: %s.", host->turn.cause);
    }
    turn_finish(host);
    return true;
}

static void finish(struct build_job *job)
{
    struct host *host = job->host;
    struct building *building = host->building;
    struct build_request *request = job->request;
    if (!building->tree && request->world == host->sim->world)
        building->tree = json_incref(request->tree);
    if (job->task) {
        json_t *reply = build_request_reply(request);
        json_object_set_new(reply, "version", json_integer(building->version));
        json_dump_callback(reply, add_to_buffer, &job->task->report, JSON_COMPACT);
        json_decref(reply);
        task_finish(job->task);
    } else {
        job->asker.done(job->asker.context, request);
    }
    struct disposal *disposal = memory_new(1, sizeof *disposal);
    *disposal = (struct disposal){{.work = dispose, .finish = finish_disposal}, request};
    worker_add(host->workers[WORKER_CHORES], &disposal->job);
    free(job);
}

/* An operation that has been refused goes on too, since a lack of rank is the first thing to say.
 */
static bool needs_lock(const struct build_job *job)
{
    return build_request_writes(job->request) || operation_of(job->request) != OPERATION_COUNT;
}

void building_serve(struct host *host)
{
    for (struct build_job *job; !host->stopping && (job = host->building->queue);) {
        if (job->stage == WAITING) {
            build_request_begin(job->request, host->db, host->sim->world, host->building->tree);
            job->stage = PREPARING;
            worker_add(host->workers[WORKER_WORLDS], &job->job);
        }
        if (job->stage == PREPARING)
            return;
        if (!needs_lock(job) || apply(job)) {
            host->building->queue = job->next;
            finish(job);
        } else if (job->stage == PREPARED) {
            return;
        }
    }
}
