/* What surrounds the typed line: completion, secrets and the footer. */
#include "tests/unit/unit.h"

#include <stdlib.h>

#include "client/link.h"
#include "client/terminal/completion.h"
#include "client/terminal/footer.h"
#include "common/memory.h"
#include "common/text.h"

static void learn(struct completion *completion, const char *package, const char *json)
{
    json_t *data = json_loads(json, 0, NULL);
    assert_non_null(data);
    completion_learn(completion, package, data);
    json_decref(data);
}

static void check(const struct completion *completion, const char *line, const char *expected_word,
                  const char *expected_choices)
{
    struct buffer word = {0};
    struct buffer choices = {0};
    completion_find(completion, line, &word, &choices);
    assert_string_equal(buffer_text(&word), expected_word);
    assert_string_equal(buffer_text(&choices), expected_choices);
    buffer_free(&word);
    buffer_free(&choices);
}

static void commands_come_first_and_names_after(void **state)
{
    (void)state;
    struct completion completion = {0};
    learn(&completion, "Rookery.Commands", "[\"take\", \"talk\", \"tell\", 7]");
    learn(&completion, "Char.Items.List", "{\"location\":\"inv\",\"items\":[{\"kind\":\"food\"}]}");
    learn(&completion, "Char.Items.List",
          "{\"location\":\"room\",\"items\":[{\"kind\":\"food\"},{\"kind\":\"treasure\"}]}");
    learn(&completion, "Rookery.Here", "{\"players\":[\"Zoé\",\"Zoè\",\"A\\u001b[2Jnn\"]}");
    check(&completion, " TA", "ta", "take  talk");
    check(&completion, "help te", "tell ", "tell");
    check(&completion, "take t", "treasure ", "treasure");
    check(&completion, "eat f", "food ", "food");
    check(&completion, "tell z", "Zo", "Zoè  Zoé");
    check(&completion, "tell a", "Ann ", "Ann");
    learn(&completion, "Char.Items.List", "{\"location\":\"room\",\"items\":[]}");
    check(&completion, "take t", "", "");
    learn(&completion, "Room.Info", "{\"exits\":{\"ne\":2,\"chute\":3}}");
    check(&completion, "ch", "chute ", "chute");
    check(&completion, "look n", "northeast ", "northeast");
    completion_free(&completion);
}

static void secrets_are_found_however_they_are_typed(void **state)
{
    (void)state;
    assert_string_equal(link_line_secret("connect Ann two words"), "two words");
    assert_string_equal(link_line_secret("  CREATE\tAnn   hunter22"), "hunter22");
    assert_string_equal(link_line_secret("password old new"), "old new");
    assert_non_null(link_line_secret("resume"));
    assert_null(link_line_secret("say connect Ann later"));
    const char *spellings[] = {"passwd a b",    "PASS a b",     "pasword a b",
                               "passwrod a b",  "co Ann a b",   "conect Ann a b",
                               "login Ann a b", "n;passwd a b", "n then pass a b"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        assert_string_equal(link_line_secret(spellings[i]), "a b");
    const char *others[] = {"connection", "restore a b", "pause",      "colour on",
                            "play porch", "read sign",   "look at it", "refuse"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_null(link_line_secret(others[i]));
    assert_null(link_line_secret(""));
}

static void the_typed_line_and_its_cursor_always_fit_one_row(void **state)
{
    (void)state;
    const char *line = "say 日本語のテキスト is wide, żółty is not, and this goes on a good while";
    struct footer footer = {0};
    unsigned seed = 1;
    for (int round = 0; round < 2000; round++) {
        struct buffer out = {0};
        footer.columns = 2 + (size_t)rand_r(&seed) % 50;
        footer.drawn = false;
        footer_draw(&footer, &out, line, text_fit(line, strlen(line), (size_t)rand_r(&seed) % 80));
        const char *text = buffer_text(&out);
        assert_in_range(text_width(text, out.length), 0, footer.columns - 1);
        assert_in_range(strtol(strrchr(text, '[') + 1, NULL, 10), 1, footer.columns);
        buffer_free(&out);
    }
    footer_free(&footer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_come_first_and_names_after),
        cmocka_unit_test(secrets_are_found_however_they_are_typed),
        cmocka_unit_test(the_typed_line_and_its_cursor_always_fit_one_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
