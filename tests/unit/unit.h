/* cmocka, with the headers that it needs before it and one more assertion. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        const char *whole_text = (text);                                                           \
        if (!strstr(whole_text, part))                                                             \
            fail_msg("no \"%s\" in:\n%s", part, whole_text);                                       \
    } while (0)
