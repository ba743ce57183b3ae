/* Adding and changing accounts. Hashing is slow, so a front does that before the lock. */
#include <stdio.h>

#include "operations/functions.h"
#include "operations/names.h"

bool operate_add_account(struct operation_call *call)
{
    struct account *account = call->account;
    if (!account)
        return db_refuse(call->db, "there is no account to add");
    if (account_name_fault(account->name))
        return db_refuse(call->db, "\"%s\" %s", account->name, account_name_fault(account->name));
    if (!db_account_add(call->db, account))
        return false;
    buffer_format(&call->detail, "%s as %s", account->name, role_name(account->role));
    buffer_format(&call->reply, "Added %s.", buffer_text(&call->detail));
    if (db_ban_find(call->db, account->name, NULL, &(struct ban){0}))
        buffer_add_text(&call->reply, " That name is banned, until you unban it.");
    return true;
}

bool check_not_guest(struct operation_call *call)
{
    if (call->subject.role == ROLE_GUEST)
        return db_refuse(call->db, "%s is a guest", call->subject.name);
    return true;
}

bool account_set_password(struct db *db, struct account *account, const char *hash)
{
    snprintf(account->password_hash, sizeof account->password_hash, "%s", hash);
    /* Whoever knew the old password may hold a token too. */
    *account->token_hash = '\0';
    account->token_expires = 0;
    return db_account_update(db, account);
}

bool operate_reset_password(struct operation_call *call)
{
    if (!check_not_guest(call))
        return false;
    buffer_add_text(&call->detail, call->subject.name);
    buffer_format(&call->reply, "%s has a new password.", call->subject.name);
    return account_set_password(call->db, &call->subject, call->value);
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
