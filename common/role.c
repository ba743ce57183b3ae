#include "common/role.h"

#include <strings.h>

static const char *const names[ROLE_COUNT] = {"guest", "player", "builder", "moderator", "admin"};

const char *role_name(enum role role)
{
    return names[role];
}

bool role_from_name(const char *name, enum role *role)
{
    for (enum role each = 0; each < ROLE_COUNT; each++) {
        if (!strcasecmp(name, names[each])) {
            *role = each;
            return true;
        }
    }
    return false;
}
