/* Groups, and real names. The audit never holds a real name. */
#include <strings.h>

#include "operations/functions.h"
#include "operations/names.h"

bool operate_set_real_name(struct operation_call *call)
{
    char real_name[REAL_NAME_SIZE];
    const char *fault = real_name_tidy(call->value, real_name);
    if (fault)
        return db_refuse(call->db, "%s", fault);
    if (!check_not_guest(call))
        return false;
    buffer_add_text(&call->detail, call->subject.name);
    if (*real_name)
        buffer_format(&call->reply, "%s is %s.", call->subject.name, real_name);
    else
        buffer_format(&call->reply, "%s now has no real name.", call->subject.name);
    return db_real_name_set(call->db, call->subject.id, real_name, "");
}

bool operate_add_to_group(struct operation_call *call)
{
    char group[GROUP_NAME_SIZE];
    const char *fault = group_name_tidy(call->value, group);
    if (fault)
        return db_refuse(call->db, "%s", fault);
    if (!check_not_guest(call))
        return false;
    db_group_match_case(call->db, group);
    buffer_format(&call->detail, "%s to %s", call->subject.name, group);
    buffer_format(&call->reply, "%s is in the group \"%s\".", call->subject.name, group);
    return db_group_add(call->db, group, call->subject.id);
}

bool operate_remove_from_group(struct operation_call *call)
{
    const char *name = call->subject.name;
    char group[GROUP_NAME_SIZE];
    if (group_name_tidy(call->value, group) || !db_group_has(call->db, group, call->subject.id))
        return db_refuse(call->db, "%s is not in a group named \"%s\"", name, call->value);
    buffer_format(&call->detail, "%s from %s", name, group);
    buffer_format(&call->reply, "%s has left the group \"%s\".", name, group);
    return db_group_remove(call->db, group, call->subject.id);
}

bool operate_rename_group(struct operation_call *call)
{
    char group[GROUP_NAME_SIZE];
    const char *fault = group_name_tidy(call->value, group);
    if (fault)
        return db_refuse(call->db, "%s", fault);
    if (!db_group_exists(call->db, call->argument))
        return false;
    if (strcasecmp(group, call->argument) != 0 && db_group_exists(call->db, group))
        return db_refuse(call->db, "there is already a group named \"%s\"", group);
    buffer_format(&call->detail, "%s to %s", call->argument, group);
    buffer_format(&call->reply, "Renamed the group \"%s\" to \"%s\".", call->argument, group);
    return db_group_rename(call->db, call->argument, group);
}

bool operate_delete_group(struct operation_call *call)
{
    if (!db_group_exists(call->db, call->argument))
        return false;
    buffer_add_text(&call->detail, call->argument);
    buffer_format(&call->reply, "Deleted the group \"%s\". Its members' accounts remain.",
                  call->argument);
    return db_group_delete(call->db, call->argument);
}
