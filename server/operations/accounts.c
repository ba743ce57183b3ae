/* Adding, changing and removing accounts. Hashing is slow, so a front does that before the lock. */
#include <stdio.h>

#include "games/players.h"
#include "operations/functions.h"
#include "operations/names.h"
#include "store/saved_game.h"

static bool check_name(struct operation_call *call, const char *name)
{
    if (account_name_fault(name))
        return db_refuse(call->db, "\"%s\" %s", name, account_name_fault(name));
    return true;
}

bool operate_add_account(struct operation_call *call)
{
    if (call->account_count != 1)
        return db_refuse(call->db, "one account is added at a time");
    struct account *account = call->accounts;
    if (!check_name(call, account->name) || !db_account_add(call->db, account))
        return false;
    buffer_format(&call->detail, "%s as %s", account->name, role_name(account->role));
    buffer_format(&call->reply, "Added %s.", buffer_text(&call->detail));
    if (db_ban_find(call->db, account->name, NULL, &(struct ban){0}))
        buffer_add_text(&call->reply, " That name is banned, until you unban it.");
    return true;
}

/* An account that exists is left alone, so that a longer roster can be imported again. */
bool operate_import_accounts(struct operation_call *call)
{
    for (size_t i = 0; i < call->account_count; i++)
        if (!check_name(call, call->accounts[i].name))
            return false;
    size_t added = 0;
    for (size_t i = 0; i < call->account_count; i++)
        if (!db_account_find(call->db, call->accounts[i].name, &(struct account){0}))
            added += db_account_add(call->db, &call->accounts[i]);
    buffer_format(&call->detail, "%zu accounts from %s", added, call->argument);
    return !db_failed(call->db);
}

static bool check_not_guest(struct operation_call *call)
{
    if (call->subject.role == ROLE_GUEST)
        return db_refuse(call->db, "%s is a guest", call->subject.name);
    return true;
}

bool operate_reset_password(struct operation_call *call)
{
    struct account *account = &call->subject;
    if (!check_not_guest(call))
        return false;
    snprintf(account->password_hash, sizeof account->password_hash, "%s", call->value);
    /* Whoever knew the old password may hold a token too. */
    *account->token_hash = '\0';
    account->token_expires = 0;
    buffer_add_text(&call->detail, account->name);
    buffer_format(&call->reply, "%s has a new password.", account->name);
    return db_account_update(call->db, account);
}

bool operate_promote(struct operation_call *call)
{
    struct account *account = &call->subject;
    if (!check_not_guest(call))
        return false;
    if (!role_for_account(call->value, &account->role))
        return db_refuse(call->db, ROLE_RULE);
    buffer_format(&call->detail, "%s to %s", account->name, role_name(account->role));
    buffer_format(&call->reply, "%s now has the role %s.", account->name, role_name(account->role));
    return db_account_update(call->db, account);
}

static bool remove_stored_character(struct operation_call *call)
{
    struct db *db = call->db;
    struct save live;
    if (!db_save_find(db, LIVE_SAVE, &live))
        return true;
    struct sim *sim = saved_game_read(db, call->worlds, &live);
    if (!sim)
        return false;
    struct entity *player = sim_player(sim, call->subject.name);
    bool done = true;
    if (player) {
        player_remove(player);
        struct save_clock clock = saved_game_clock(sim);
        done = saved_game_write_changes(db, live.id, sim) &&
               db_save_set_clock(db, live.id, &clock) && db_save_note_edit(db, live.id);
    }
    sim_free(sim);
    return done;
}

/* So that what they carry is dropped. */
static bool remove_character(struct operation_call *call)
{
    if (!call->server)
        return remove_stored_character(call);
    /* One who is connected goes when the server ends their session. */
    struct entity *player = sim_player(call->server->sim, call->subject.name);
    if (player && !player->viewer)
        player_remove(player);
    return true;
}

bool operate_remove_account(struct operation_call *call)
{
    buffer_add_text(&call->detail, call->subject.name);
    buffer_format(&call->reply, "Removed %s. Their scores and saves remain.", call->subject.name);
    return remove_character(call) && db_account_remove(call->db, call->subject.id);
}
