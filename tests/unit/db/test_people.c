#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "db/accounts.h"
#include "db/moderation.h"
#include "db/requests.h"
#include "tests/unit/db/scratch.h"

static void accounts_are_case_blind_and_keep_every_field(void **state)
{
    (void)state;
    struct db *db = db_open_scratch();
    struct account ann = {.name = "Ann", .password_hash = "hash", .role = ROLE_PLAYER};
    assert_true(db_begin(db));
    assert_true(db_account_add(db, &ann));
    assert_false(db_account_add(db, &(struct account){.name = "ANN"}));
    assert_contains(db_fault(db), "taken");
    assert_true(db_account_add(db, &(struct account){.name = "Guest1"}));
    char token[TOKEN_SIZE];
    token_make(token);
    token_hash(token, ann.token_hash);
    ann.role = ROLE_MODERATOR;
    ann.token_expires = 2000000001;
    ann.muted_until = INT64_MAX;
    ann.last_seen = 1700000000;
    ann.screen_reader = true;
    assert_true(db_account_update(db, &ann));
    assert_true(db_commit(db));

    struct account found;
    assert_true(db_account_find(db, "aNN", &found));
    assert_true(token_matches(token, found.token_hash));
    assert_false(token_matches("", found.token_hash));
    assert_string_equal(found.name, "Ann");
    assert_string_equal(found.password_hash, "hash");
    assert_int_equal(found.role, ROLE_MODERATOR);
    assert_int_equal(found.token_expires, ann.token_expires);
    assert_int_equal(found.last_seen, ann.last_seen);
    assert_true(found.muted_until > time(NULL) && found.screen_reader && found.created);
    db_close(db);
}

static size_t ignored_count(struct db *db, int64_t account)
{
    size_t count;
    free(db_ignore_list(db, account, &count));
    return count;
}

static void ignores_go_with_either_account(void **state)
{
    (void)state;
    struct db *db = db_open_scratch();
    struct account ann = {.name = "Ann"};
    struct account bob = {.name = "Bob"};
    struct account cy = {.name = "Cy"};
    assert_true(db_account_add(db, &ann) && db_account_add(db, &cy) && db_account_add(db, &bob));
    db_ignore_set(db, bob.id, ann.id, true);
    db_ignore_set(db, ann.id, bob.id, true);
    db_ignore_set(db, ann.id, bob.id, true);
    db_ignore_set(db, ann.id, cy.id, true);
    assert_int_equal(ignored_count(db, ann.id), 2);
    db_ignore_set(db, ann.id, cy.id, false);
    assert_true(db_account_remove(db, bob.id));
    struct account newcomer = {.name = "Bob"};
    assert_true(db_account_add(db, &newcomer));
    assert_true(newcomer.id > bob.id);
    assert_int_equal(ignored_count(db, ann.id) + ignored_count(db, bob.id), 0);
    db_close(db);
}

static void add_ban(struct db *db, const char *target, int64_t expires)
{
    struct ban ban = {.expires = expires, .reason = "noise"};
    if (!ban_spell_address(target, ban.target))
        snprintf(ban.target, sizeof ban.target, "%s", target);
    assert_true(db_ban_add(db, &ban));
}

static void bans_match_any_spelling_until_they_expire(void **state)
{
    (void)state;
    struct db *db = db_open_scratch();
    struct ban ban;
    assert_false(ban_spell_address("192.0.2.300", ban.target));
    add_ban(db, "Ann", 0);
    add_ban(db, "Bob", time(NULL) - 1);
    add_ban(db, "192.0.2.1", time(NULL) + 1000);
    add_ban(db, "2001:DB8:0::1", 0);
    assert_true(db_ban_find(db, "ann", NULL, &ban));
    assert_string_equal(ban.reason, "noise");
    assert_false(db_ban_find(db, "Bob", "192.0.2.2", &ban));
    assert_true(db_ban_find(db, NULL, "::ffff:192.0.2.1", &ban));
    assert_true(db_ban_remove(db, "2001:db8::0001"));
    assert_false(db_ban_find(db, NULL, "2001:db8::1", &ban));
    db_close(db);
}

static void a_range_covers_just_the_addresses_in_it(void **state)
{
    (void)state;
    const char *spellings[][2] = {{"192.0.2.77/24", "192.0.2.0/24"},
                                  {"192.0.2.77/32", "192.0.2.77"},
                                  {"::ffff:192.0.2.77/121", "192.0.2.0/25"},
                                  {"2001:DB8:1:2::3/48", "2001:db8:1::/48"}};
    struct ban ban;
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        assert_true(ban_spell_address(spellings[i][0], ban.target));
        assert_string_equal(ban.target, spellings[i][1]);
    }
    const char *wrong[] = {"192.0.2.0/33", "192.0.2.0/", "192.0.2.0/-1", "::/129", "/8", "Ann/8"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        assert_false(ban_spell_address(wrong[i], ban.target));
    assert_false(ban_covers("::/0", "192.0.2.1"));
    for (int bits = 24; bits <= 32; bits++) {
        struct db *db = db_open_scratch();
        char text[BAN_TARGET_SIZE];
        snprintf(text, sizeof text, "192.0.2.77/%d", bits);
        add_ban(db, text, 0);
        for (int last = 0; last < 256; last++) {
            snprintf(text, sizeof text, "192.0.2.%d", last);
            assert_int_equal(db_ban_find(db, NULL, text, &ban), !((last ^ 77) >> (32 - bits)));
        }
        db_close(db);
    }
}

static void requests_are_served_in_order_and_once(void **state)
{
    (void)state;
    struct db *db = db_open_scratch();
    struct request first = {.action = "save", .argument = "one"};
    struct request second = {.action = "announce", .argument = "two"};
    struct request next;
    assert_true(db_request_add(db, &first) && db_request_add(db, &second));
    assert_true(db_request_next(db, &next));
    assert_string_equal(next.action, "save");
    assert_true(db_request_answer(db, next.id, false, "no"));
    assert_false(db_request_withdraw(db, first.id));
    enum request_state answer;
    struct buffer result = {0};
    assert_true(db_request_poll(db, first.id, &answer, &result));
    assert_int_equal(answer, REQUEST_REFUSED);
    assert_string_equal(buffer_text(&result), "no");
    buffer_free(&result);
    assert_true(db_request_next(db, &next));
    assert_string_equal(next.argument, "two");
    assert_true(db_request_withdraw(db, second.id));
    assert_false(db_request_next(db, &next));
    db_close(db);
}

static void after_a_failure_nothing_more_of_a_transaction_runs(void **state)
{
    (void)state;
    struct db *db = db_open_scratch();
    assert_true(db_begin(db));
    assert_true(db_account_add(db, &(struct account){.name = "Ann"}));
    assert_false(db_account_add(db, &(struct account){.name = "not a name"}));
    assert_false(db_account_add(db, &(struct account){.name = "Bob"}));
    assert_false(db_commit(db));
    assert_contains(db_fault(db), "letters or digits");
    size_t count;
    free(db_guest_list(db, &count));
    assert_int_equal(count, 0);
    db_close(db);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(accounts_are_case_blind_and_keep_every_field),
        cmocka_unit_test(ignores_go_with_either_account),
        cmocka_unit_test(bans_match_any_spelling_until_they_expire),
        cmocka_unit_test(a_range_covers_just_the_addresses_in_it),
        cmocka_unit_test(requests_are_served_in_order_and_once),
        cmocka_unit_test(after_a_failure_nothing_more_of_a_transaction_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
