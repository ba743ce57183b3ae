/* The addresses that a ban covers: one, or a range such as 192.0.2.0/24 or 2001:db8::/48. */
#pragma once

#include <stdbool.h>

enum { BAN_TARGET_SIZE = 64 };

/* The one spelling that bans use. False, leaving `spelled`, if it is no address or range. */
bool ban_spell_address(const char *typed, char spelled[BAN_TARGET_SIZE]);
/* Each may be in any spelling. False if either is no address or range. */
bool ban_covers(const char *target, const char *address);
