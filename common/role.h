/* What an account may do. Each role may do all that those before it may. */
#pragma once

enum role { ROLE_GUEST, ROLE_PLAYER, ROLE_BUILDER, ROLE_MODERATOR, ROLE_ADMIN, ROLE_COUNT };
