/* restore and reload: the operations that replace the live game. */
#include "operations/functions.h"
#include "store/saved_game.h"
#include "store/world_update.h"

/* Outside the server, `live` is always up to date under the write lock. */
bool operation_flush(const struct operation_call *call)
{
    return !call->server || store_flush(call->server->store, call->server->sim);
}

void operation_note_replaced(struct operation_call *call, const char *news)
{
    if (call->server)
        store_note_replaced(call->server->store);
    call->replacement_news = news;
}

static void trim_reply(struct operation_call *call)
{
    while (call->reply.length && call->reply.data[call->reply.length - 1] == '\n')
        call->reply.length--;
}

bool operate_restore(struct operation_call *call)
{
    struct save save;
    bool with_world = operation_has_option(call, "with-world");
    if (!db_save_find(call->db, call->argument, &save) || !operation_flush(call) ||
        !world_restore_save(call->db, call->worlds, save.name, with_world, &call->reply))
        return false;
    trim_reply(call);
    buffer_format(&call->detail, "%s%s", save.name, with_world ? ", with its world" : "");
    operation_note_replaced(
        call, "An admin has restored the game from a save. Things are as they were then.");
    return true;
}

static bool apply(struct operation_call *call, struct world_update *update, const struct sim *live)
{
    unsigned options = operation_has_option(call, "force") ? UPDATE_FORCE : 0;
    if (operation_has_option(call, "dry-run"))
        options |= UPDATE_DRY_RUN;
    if (operation_has_option(call, "prefer-files"))
        options |= UPDATE_PREFER_FILES;
    if (operation_has_option(call, "only-files"))
        options |= UPDATE_ONLY_FILES;
    enum update_result result =
        world_update_apply(update, call->db, call->worlds, live, options, &call->reply);
    trim_reply(call);
    buffer_add_text(&call->detail, update->path ? update->path : live->world->id);
    call->changed_nothing = options & UPDATE_DRY_RUN;
    if (result == UPDATE_REPLACED_GAME)
        operation_note_replaced(call, "An admin has reloaded the world.");
    return result != UPDATE_REFUSED;
}

bool operate_reload(struct operation_call *call)
{
    /* A mistake in a file is quoted back, so naming one would be a way to read the machine's. */
    if (*call->argument && !call->actor.is_local)
        return db_refuse(call->db, "in the game, reload reads the files that were last loaded");
    struct save save;
    struct sim *read = NULL;
    if (!call->server && db_save_find(call->db, LIVE_SAVE, &save))
        read = saved_game_read(call->db, call->worlds, &save);
    const struct sim *live = call->server ? call->server->sim : read;
    struct world_update *own = NULL;
    if (live && !call->update && (own = world_update_new(call->db, live->world, call->argument)))
        world_update_prepare(own);
    struct world_update *update = own ? own : call->update;
    bool done = live && update && operation_flush(call) && apply(call, update, live);
    world_update_free(own);
    sim_free(read);
    return done;
}
