/* Which names and roles a new account may have. Accounts that exist are never checked again. */
#pragma once

#include "common/role.h"
#include "db/groups.h"
#include "sim/world.h"

#define ROLE_RULE "a role is player, builder, moderator or admin"

/* Why nobody may have this name, in words to follow the name itself; or NULL. */
const char *account_name_fault(const char *name);
/* True if it could be taken for the staff, the server or one of the world's characters. Nobody may
 * choose such a name for themselves, but an admin may give it. `world` may be NULL. */
bool account_name_impersonates(const char *name, const struct world *world);
/* A role that an admin may give. */
bool role_for_account(const char *name, enum role *role);
bool account_name_is_a_guests(const char *name);

/* Each makes one clean line of `typed`, with single spaces, or says why it cannot. */
const char *real_name_tidy(const char *typed, char name[REAL_NAME_SIZE]);
const char *group_name_tidy(const char *typed, char name[GROUP_NAME_SIZE]);
