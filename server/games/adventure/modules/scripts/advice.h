#pragma once

/* What to do about an error that beginners often meet, given its message; or NULL. */
const char *advice_for_error(const char *message);
