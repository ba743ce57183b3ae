/* Whole saves. */
#include <stdio.h>

#include "operations/functions.h"
#include "store/saved_game.h"

/* Sets the name to save under, and returns whether an older save has it. An admin in the game owns
 * their save as any player does; a user of the host machine saves for the admins as a whole. */
static bool choose_name(struct operation_call *call, char name[SAVE_NAME_SIZE])
{
    if (!call->actor.is_local)
        return db_save_choose_name(call->db, call->argument, call->actor.name, name);
    snprintf(name, SAVE_NAME_SIZE, "%s", call->argument);
    if (!operation_has_option(call, "force"))
        db_save_free_name(call->db, name);
    bool replacing = db_save_find(call->db, name, &(struct save){0});
    if (replacing)
        db_save_delete(call->db, name);
    return replacing;
}

bool operate_save(struct operation_call *call)
{
    if (save_name_fault(call->argument))
        return db_refuse(call->db, "%s", save_name_fault(call->argument));
    if (!operation_flush(call) || !db_save_find(call->db, LIVE_SAVE, &(struct save){0}))
        return false;
    char name[SAVE_NAME_SIZE];
    bool replacing = choose_name(call, name);
    buffer_add_text(&call->detail, name);
    buffer_format(&call->reply, "The game is saved as \"%s\"%s.", name,
                  replacing ? ", replacing the older save" : "");
    return db_save_copy_live(call->db, name, call->actor.is_local ? NULL : call->actor.name);
}

bool operate_rename_save(struct operation_call *call)
{
    buffer_format(&call->detail, "%s to %s", call->argument, call->value);
    buffer_format(&call->reply, "Renamed \"%s\" to \"%s\".", call->argument, call->value);
    return db_save_rename(call->db, call->argument, call->value);
}

bool operate_delete_save(struct operation_call *call)
{
    buffer_add_text(&call->detail, call->argument);
    buffer_format(&call->reply, "Deleted \"%s\".", call->argument);
    return db_save_delete(call->db, call->argument);
}
