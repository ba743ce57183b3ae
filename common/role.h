/* What an account may do. Each role may do all that those before it may. */
#pragma once

#include <stdbool.h>

enum role { ROLE_GUEST, ROLE_PLAYER, ROLE_BUILDER, ROLE_MODERATOR, ROLE_ADMIN, ROLE_COUNT };

const char *role_name(enum role role);
bool role_from_name(const char *name, enum role *role);

static inline bool role_is_staff(enum role role)
{
    return role >= ROLE_MODERATOR;
}
