/* Renaming, removing and erasing an account: the operations that reach its characters too. */
#include "db/personal_data.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "games/players.h"
#include "operations/functions.h"
#include "operations/names.h"
#include "store/saved_game.h"

/* By the game's own rules, so that what they carry is dropped. */
static bool remove_stored_character(struct operation_call *call, const struct save *save)
{
    struct sim *sim = saved_game_read(call->db, call->worlds, save);
    if (!sim)
        return db_refuse(call->db, "%s (the save \"%s\")", db_fault(call->db), save->name);
    struct entity *player = sim_player(sim, call->subject.name);
    bool done = true;
    if (player) {
        player_remove(player);
        struct save_clock clock = saved_game_clock(sim);
        done = saved_game_write_changes(call->db, save->id, sim) &&
               db_save_note_edit(call->db, save->id, &clock);
    }
    sim_free(sim);
    return done;
}

static bool remove_live_character(struct operation_call *call)
{
    struct save live;
    if (!call->server)
        return !db_save_find(call->db, LIVE_SAVE, &live) || remove_stored_character(call, &live);
    /* One who is connected goes when the server ends their session. */
    struct entity *player = sim_player(call->server->sim, call->subject.name);
    if (player && !player->viewer)
        player_remove(player);
    return true;
}

bool operate_remove_account(struct operation_call *call)
{
    buffer_add_text(&call->detail, call->subject.name);
    buffer_format(&call->reply, "Removed %s. Their scores and saves remain, as do any reports.",
                  call->subject.name);
    return remove_live_character(call) && db_account_remove(call->db, call->subject.id);
}

/* The live game has been changed in the database, so any server must load it again. */
static bool note_live_edited(struct operation_call *call)
{
    struct save live;
    if (!db_save_find(call->db, LIVE_SAVE, &live))
        return !db_failed(call->db);
    operation_note_replaced(call, "");
    return db_save_note_edit(call->db, live.id, &live.clock);
}

bool operate_rename_account(struct operation_call *call)
{
    struct db *db = call->db;
    const char *name = call->value;
    struct account other = {0};
    if (!check_not_guest(call))
        return false;
    if (account_name_fault(name))
        return db_refuse(db, "\"%s\" %s", name, account_name_fault(name));
    if (db_account_find(db, name, &other) && other.id != call->subject.id)
        return db_refuse(db, "the name %s is taken", other.name);
    if (!other.id && db_ban_get(db, name, &(struct ban){0}))
        return db_refuse(db, "the name %s is banned", name);
    buffer_format(&call->detail, "%s to %s", call->subject.name, name);
    buffer_format(&call->reply, "%s is now called %s.", call->subject.name, name);
    return operation_flush(call) && db_account_rename(db, &call->subject, name) &&
           note_live_edited(call);
}

static bool remove_every_character(struct operation_call *call)
{
    size_t count = 0;
    struct save *saves = db_saves_with_character(call->db, &call->subject, &count);
    bool done = true;
    for (size_t i = 0; done && i < count; i++)
        done = remove_stored_character(call, &saves[i]);
    free(saves);
    return done;
}

static bool erase(struct operation_call *call)
{
    return db_person_delete_saves(call->db, &call->subject) && remove_every_character(call) &&
           db_person_erase(call->db, &call->subject);
}

bool operate_erase_account(struct operation_call *call)
{
    struct db *db = call->db;
    struct account *account = &call->subject;
    if (!account->id && sim_is_player_name(call->argument))
        snprintf(account->name, sizeof account->name, "%s", call->argument);
    if (!*account->name || !db_person_has_data(db, account))
        return db_refuse(db, "there is no account named %s, and nothing is left of one",
                         call->argument);
    bool has_built = db_person_has_built(db, account);
    /* A save that cannot be loaded is found only half way through. */
    if (!operation_flush(call) || !db_erasure_begin(db))
        return false;
    bool done = erase(call);
    if (!db_erasure_end(db, done) || !done)
        return false;
    if (account->id)
        buffer_format(&call->detail, "account %" PRId64, account->id);
    buffer_format(&call->reply,
                  "Erased %s, with their characters, scores and saves. Backups and exports that "
                  "were made before now still hold them.",
                  account->name);
    if (has_built)
        buffer_add_text(&call->reply, " What they built is still in the world, in a zone that may "
                                      "bear their name: \"zone remove\" deletes one.");
    return note_live_edited(call);
}
