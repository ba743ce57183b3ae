/* What is written straight into a buffer reads back the same through jansson. */
#include <jansson.h>

#include "common/json_text.h"
#include "sim/random.h"
#include "tests/unit/unit.h"

static void any_text_survives_in_any_place(void **state)
{
    (void)state;
    static const char *const parts[] = {"\"", "\\", "\n", "\x01", "\x1b", "\x7f", "{", "[",
                                        ",",  "ż",  "€",  "🐦",    "a",    " ",    "/"};
    struct random random = {1};
    struct buffer text = {0};
    struct buffer out = {0};
    for (int round = 0; round < 2000; round++) {
        buffer_clear(&text);
        buffer_clear(&out);
        for (int i = 0; i < round % 9; i++)
            buffer_add_text(&text, parts[random_below(&random, sizeof parts / sizeof *parts)]);
        json_text_open(&out, NULL, '{');
        json_text_string(&out, "absent", NULL);
        json_text_string(&out, "text", buffer_text(&text));
        json_text_open(&out, "list", '[');
        json_text_string(&out, NULL, buffer_text(&text));
        json_text_number(&out, NULL, -round);
        json_text_boolean(&out, NULL, true);
        buffer_add_text(&out, "]}");
        json_t *read = json_loadb(out.data, out.length, 0, NULL);
        json_t *meant = json_pack("{ss s[sib]}", "text", buffer_text(&text), "list",
                                  buffer_text(&text), -round, 1);
        assert_true(json_equal(read, meant));
        json_decref(read);
        json_decref(meant);
    }
    buffer_free(&text);
    buffer_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_text_survives_in_any_place)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
