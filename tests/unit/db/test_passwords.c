#include <ctype.h>
#include <sodium.h>

#include "common/memory.h"
#include "db/password.h"
#include "tests/unit/db/scratch.h"

#define COMPOSED "contrase\u00f1a"
#define DECOMPOSED "contrasen\u0303a"

static void passwords_are_argon2id_and_follow_the_rules(void **state)
{
    (void)state;
    char hash[PASSWORD_HASH_SIZE];
    assert_true(password_hash("correct horse", hash));
    assert_contains(hash, "$argon2id$v=19$m=19456,t=2,");
    assert_true(password_matches("correct horse", hash));
    assert_false(password_matches("Correct horse", hash));
    assert_false(password_matches("", ""));
    const char *good[] = {"12345678", "żółtyżół", "mi\u200cxaham", "Jack of \u2666s"};
    for (size_t i = 0; i < COUNT_OF(good); i++)
        assert_null(password_fault(good[i]));
    const char *bad[][2] = {
        {"żółtyżó", "8 characters"},     {"n\u0303n\u0303n\u0303n\u0303", "8 characters"},
        {"1234\t5678", "control"},       {"1234\u200b5678", "invisible"},
        {"12345678\ufe0f", "invisible"}, {"12345678\u00a0", "space"},
        {"12345678\xf1", "UTF-8"},       {"12345678\ufffd", "UTF-8"},
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_contains(password_fault(bad[i][0]), bad[i][1]);
}

static void accents_and_spaces_match_in_any_form_but_width_matters(void **state)
{
    (void)state;
    char hash[PASSWORD_HASH_SIZE];
    assert_true(password_hash(DECOMPOSED "\u1680A", hash));
    assert_true(password_matches(COMPOSED " A", hash));
    assert_true(password_matches(DECOMPOSED "\u00a0A", hash));
    assert_false(password_matches("contrasena A", hash));
    assert_false(password_matches(COMPOSED " \uff21", hash));
}

static void the_limit_on_length_does_not_depend_on_the_form(void **state)
{
    (void)state;
    struct buffer apart = {0};
    for (int i = 0; i < LONGEST_PASSWORD / 2; i++)
        buffer_add_text(&apart, "n\u0303");
    assert_null(password_fault(buffer_text(&apart)));
    buffer_add_char(&apart, 'n');
    assert_contains(password_fault(buffer_text(&apart)), "256 bytes");
    buffer_free(&apart);
}

/* As version 0.1.0 did it, but more cheaply. */
static bool matches_old_hash(const char *chosen, const char *typed)
{
    char hash[PASSWORD_HASH_SIZE];
    assert_true(sodium_init() >= 0);
    assert_int_equal(crypto_pwhash_str(hash, chosen, strlen(chosen), crypto_pwhash_OPSLIMIT_MIN,
                                       crypto_pwhash_MEMLIMIT_MIN),
                     0);
    return password_matches(typed, hash);
}

static void a_password_that_was_hashed_as_it_came_still_works(void **state)
{
    (void)state;
    assert_true(matches_old_hash(DECOMPOSED, DECOMPOSED));
    assert_true(matches_old_hash(DECOMPOSED, COMPOSED));
    assert_true(matches_old_hash(COMPOSED, DECOMPOSED));
    assert_true(matches_old_hash(COMPOSED "\u00a0" DECOMPOSED, COMPOSED "\u00a0" DECOMPOSED));
    assert_false(matches_old_hash("1234567\ufffd", "1234567\ufffd"));
    assert_false(matches_old_hash("1234567\ufffd", "1234567\xf1"));
}

static void a_made_up_password_cannot_spell_a_word(void **state)
{
    (void)state;
    for (int i = 0; i < 20000; i++) {
        char made[MADE_PASSWORD_SIZE];
        password_make(made);
        assert_true(password_looks_made_up(made));
        assert_null(password_fault(made));
        assert_null(strpbrk(made, "aeiouyl01345"));
        int letters = 0;
        for (const char *at = made; *at; at++) {
            if (*at != '-')
                letters = isalpha((unsigned char)*at) ? letters + 1 : 0;
            assert_true(letters < 3);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(passwords_are_argon2id_and_follow_the_rules),
        cmocka_unit_test(accents_and_spaces_match_in_any_form_but_width_matters),
        cmocka_unit_test(the_limit_on_length_does_not_depend_on_the_form),
        cmocka_unit_test(a_password_that_was_hashed_as_it_came_still_works),
        cmocka_unit_test(a_made_up_password_cannot_spell_a_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
