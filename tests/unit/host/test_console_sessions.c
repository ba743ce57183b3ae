#include <sodium.h>

#include "host/console/sessions.h"
#include "tests/unit/unit.h"

static void a_session_lapses_when_unused_and_when_old(void **state)
{
    (void)state;
    struct db *db = db_open_scratch();
    struct account account = {.name = "Helen", .password_hash = "a hash", .role = ROLE_MODERATOR};
    assert_true(db_begin(db) && db_account_add(db, &account) && db_commit(db));
    struct console_session *all = NULL;
    char token[TOKEN_SIZE];
    struct console_session *session = console_session_begin(&all, &account, 0, token);
    assert_ptr_equal(console_session_find(all, token), session);
    assert_null(console_session_find(all, ""));

    assert_true(console_session_holds(session, db, CONSOLE_IDLE_SECONDS - 1, &account));
    assert_false(console_session_holds(session, db, CONSOLE_IDLE_SECONDS, &account));
    session->used_at = CONSOLE_LIFE_SECONDS - 1;
    assert_true(console_session_holds(session, db, CONSOLE_LIFE_SECONDS - 1, &account));
    assert_false(console_session_holds(session, db, CONSOLE_LIFE_SECONDS, &account));
    console_session_end(&all, session);
    db_close(db);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_session_lapses_when_unused_and_when_old)};
    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
