/* The whole table of who may do what to whom. What is expected is written out here, and not read
 * from the table under test. */
#include <stdio.h>
#include <unistd.h>

#include "common/memory.h"
#include "db/evidence.h"
#include "db/saves.h"
#include "db/sql.h"
#include "db/talk.h"
#include "operations/names.h"
#include "operations/operation.h"
#include "operations/roster/roster.h"
#include "tests/unit/db/toy.h"

enum { LOCAL = ROLE_COUNT, ACTOR_COUNT };
enum { SELF = ROLE_COUNT, SUBJECT_COUNT };
enum aim { AT_NOBODY, AT_NAME, AT_MEMBER, AT_ANY_MEMBER, AT_NAME_OR_SELF, AT_NAME_OR_ADDRESS };

static const struct expectation {
    enum role least;
    enum aim aim;
    const char *argument, *value;
    bool says_something, only_reads;
} expected[OPERATION_COUNT] = {
    [OPERATION_KICK] = {ROLE_MODERATOR, .aim = AT_NAME},
    [OPERATION_MUTE] = {ROLE_MODERATOR, .aim = AT_NAME},
    [OPERATION_UNMUTE] = {ROLE_MODERATOR, .aim = AT_NAME},
    [OPERATION_BAN] = {ROLE_MODERATOR, .aim = AT_NAME_OR_ADDRESS},
    [OPERATION_UNBAN] = {ROLE_MODERATOR, .aim = AT_NAME_OR_ADDRESS},
    [OPERATION_TELEPORT] = {ROLE_MODERATOR, .aim = AT_NAME_OR_SELF},
    [OPERATION_ANNOUNCE] = {ROLE_MODERATOR, .argument = "hello", .says_something = true},
    [OPERATION_PAUSE] = {.least = ROLE_MODERATOR},
    [OPERATION_RESUME] = {.least = ROLE_MODERATOR},
    [OPERATION_REPORTS] = {ROLE_MODERATOR, .only_reads = true},
    [OPERATION_READ_REPORT] = {ROLE_MODERATOR, .argument = "1"},
    [OPERATION_CLOSE_REPORT] = {ROLE_MODERATOR, .argument = "1"},
    [OPERATION_CLOSE_CHANNEL] = {ROLE_MODERATOR, .argument = "chess"},
    [OPERATION_LIST_CHANNELS] = {ROLE_MODERATOR, .only_reads = true},
    [OPERATION_MOTD] = {ROLE_MODERATOR, .argument = "hello", .says_something = true},
    [OPERATION_PRIVATE_MESSAGES] = {ROLE_ADMIN, .argument = "off"},
    [OPERATION_TRANSCRIPT] = {ROLE_ADMIN, .argument = "on"},
    [OPERATION_READ_TRANSCRIPT] = {.least = ROLE_MODERATOR},
    [OPERATION_SPEED] = {.least = ROLE_ADMIN},
    [OPERATION_NEW_ROUND] = {.least = ROLE_ADMIN},
    [OPERATION_RESTART] = {.least = ROLE_ADMIN},
    [OPERATION_RELOAD] = {.least = ROLE_ADMIN},
    [OPERATION_SAVE] = {ROLE_ADMIN, .argument = "new"},
    [OPERATION_RESTORE] = {ROLE_ADMIN, .argument = "old"},
    [OPERATION_RENAME_SAVE] = {ROLE_ADMIN, .argument = "old", .value = "new"},
    [OPERATION_DELETE_SAVE] = {ROLE_ADMIN, .argument = "old"},
    [OPERATION_EXPORT] = {ROLE_ADMIN, .argument = "old", .value = "out.db"},
    [OPERATION_EXPORT_WORLD] = {ROLE_ADMIN, .argument = ""},
    [OPERATION_IMPORT] = {ROLE_ADMIN, .argument = "new", .value = "in.db"},
    [OPERATION_BACKUP] = {ROLE_ADMIN, .argument = "out.db"},
    [OPERATION_ADD_ACCOUNT] = {.least = ROLE_ADMIN},
    [OPERATION_IMPORT_ACCOUNTS] = {.least = ROLE_ADMIN},
    [OPERATION_RESET_PASSWORD] = {ROLE_ADMIN, AT_MEMBER, .value = "hash"},
    [OPERATION_PROMOTE] = {ROLE_ADMIN, AT_MEMBER, .value = "moderator"},
    [OPERATION_REMOVE_ACCOUNT] = {ROLE_ADMIN, .aim = AT_NAME},
    [OPERATION_RENAME_ACCOUNT] = {ROLE_ADMIN, AT_MEMBER, .value = "Renamed"},
    [OPERATION_ERASE_ACCOUNT] = {ROLE_ADMIN, .aim = AT_NAME},
    [OPERATION_SET_REAL_NAME] = {ROLE_ADMIN, AT_ANY_MEMBER, .value = "Ann Lee"},
    [OPERATION_ADD_TO_GROUP] = {ROLE_ADMIN, AT_ANY_MEMBER, .value = "club"},
    [OPERATION_REMOVE_FROM_GROUP] = {ROLE_ADMIN, AT_ANY_MEMBER, .value = "class"},
    [OPERATION_RENAME_GROUP] = {ROLE_ADMIN, .argument = "class", .value = "club"},
    [OPERATION_DELETE_GROUP] = {ROLE_ADMIN, .argument = "class"},
    [OPERATION_RESET_GROUP] = {ROLE_ADMIN, .argument = "class"},
    [OPERATION_WHO] = {ROLE_MODERATOR, .only_reads = true},
    [OPERATION_LIST_ACCOUNTS] = {ROLE_MODERATOR, .only_reads = true},
    [OPERATION_LIST_GROUPS] = {ROLE_MODERATOR, .only_reads = true},
    [OPERATION_PROGRESS] = {ROLE_MODERATOR, .only_reads = true},
    [OPERATION_LIST_SCORES] = {ROLE_MODERATOR, .only_reads = true},
    [OPERATION_LIST_MUTES] = {ROLE_MODERATOR, .only_reads = true},
    [OPERATION_LIST_BANS] = {ROLE_MODERATOR, .only_reads = true},
    [OPERATION_LIST_SAVES] = {ROLE_ADMIN, .only_reads = true},
    [OPERATION_LIST_BACKUPS] = {ROLE_ADMIN, .only_reads = true},
    [OPERATION_LIST_SETTINGS] = {ROLE_ADMIN, .only_reads = true},
    [OPERATION_LIST_AUDIT] = {ROLE_ADMIN, .only_reads = true},
    [OPERATION_STATUS] = {ROLE_ADMIN, .only_reads = true},
    [OPERATION_DIFF] = {ROLE_ADMIN, .argument = "old", .value = "live", .only_reads = true},
    [OPERATION_ZONE_NEW] = {ROLE_ADMIN, .argument = "den"},
    [OPERATION_ZONE_GROUP] = {ROLE_ADMIN, .argument = "den"},
    [OPERATION_ZONE_GIVE] = {ROLE_ADMIN, .argument = "den Ann"},
    [OPERATION_ZONE_TAKE] = {ROLE_ADMIN, .argument = "den Ann"},
    [OPERATION_ZONE_QUOTA] = {ROLE_ADMIN, .argument = "den 9"},
    [OPERATION_ZONE_OPEN] = {ROLE_BUILDER, .argument = "den"},
    [OPERATION_ZONE_CLOSE] = {ROLE_BUILDER, .argument = "den"},
    [OPERATION_ZONE_TRUST] = {ROLE_ADMIN, .argument = "den"},
    [OPERATION_ZONE_CONFINE] = {ROLE_ADMIN, .argument = "den"},
    [OPERATION_ZONE_REMOVE] = {ROLE_ADMIN, .argument = "den"},
    [OPERATION_APPROVE] = {ROLE_ADMIN, .argument = "bell 00"},
    [OPERATION_SIGN_UP] = {ROLE_ADMIN, .argument = "closed"},
    [OPERATION_GUESTS] = {ROLE_ADMIN, .argument = "off"},
};

struct member {
    char name[DB_NAME_SIZE], address[BAN_TARGET_SIZE];
};

struct rig {
    struct toy toy;
    struct world_cache worlds;
    struct member actors[ROLE_COUNT], subjects[ROLE_COUNT];
};

static int server_calls;

static bool count_server_call(struct operation_call *call)
{
    (void)call;
    server_calls++;
    return true;
}

/* Each has an address of their own, and is banned by both so that there is a ban to lift. */
static struct member add_person(struct db *db, const char *stem, enum role role)
{
    struct account account = {.role = role};
    snprintf(account.name, sizeof account.name, "%s%s", stem, role_name(role));
    if (role != ROLE_GUEST)
        snprintf(account.password_hash, sizeof account.password_hash, "hash");
    assert_true(db_account_add(db, &account));
    if (role != ROLE_GUEST)
        assert_true(db_group_add(db, "class", account.id));
    struct member person;
    snprintf(person.name, sizeof person.name, "%s", account.name);
    snprintf(person.address, sizeof person.address, "192.0.2.%d", (int)account.id);
    assert_true(db_address_note(db, account.id, person.address));
    const char *targets[] = {person.name, person.address};
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        struct ban ban = {0};
        snprintf(ban.target, sizeof ban.target, "%s", targets[i]);
        assert_true(db_ban_add(db, &ban));
    }
    return person;
}

static int64_t audit_lines(struct db *db, const struct operation_call *call)
{
    return sql_number(db, "SELECT count(*) FROM audit WHERE actor = ? AND action = ?",
                      VALUES(text(call->actor.name), text(operations[call->id].name)));
}

/* Runs it and undoes it, having seen that it was audited once or else changed nothing. */
static bool is_carried_out(struct rig *rig, struct operation_call call)
{
    struct db *db = rig->toy.db;
    operation_function *functions[OPERATION_COUNT];
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        functions[i] = count_server_call;
    const struct running_server server = {.functions = functions};
    struct account newcomer = {.name = "Newcomer", .password_hash = "hash", .role = ROLE_PLAYER};
    call.db = db;
    call.worlds = &rig->worlds;
    call.account = &newcomer;
    call.roster = &(struct roster){&(struct pupil){.account = newcomer}, 1, 1};
    if (!operations[call.id].run)
        call.server = &server;
    if (!operations[call.id].uses_files)
        assert_true(db_begin(db));
    if (call.id == OPERATION_RESUME)
        assert_true(db_set_paused(db, "Somebody"));
    bool only_reads = expected[call.id].only_reads;
    int64_t lines = audit_lines(db, &call);
    int64_t changes = db_rows_changed(db);
    server_calls = 0;
    bool done = operation_run(&call);
    assert_int_equal(audit_lines(db, &call), lines + (done && !only_reads));
    if (only_reads)
        assert_int_equal(call.table.rows != NULL, done);
    assert_int_equal(server_calls, done && call.server);
    if (!done || only_reads) {
        assert_int_equal(db_rows_changed(db), changes);
        assert_int_equal(access("out.db", F_OK), -1);
    }
    /* No files make the toy's world, so a reload that is allowed gets as far as to miss them. */
    if (call.id == OPERATION_RELOAD && !done)
        done = strstr(db_fault(db), "files have not been loaded");
    if (operations[call.id].builds && !done)
        done = strstr(db_fault(db), "Only an adventure");
    if (call.id == OPERATION_EXPORT_WORLD && !done)
        done = strstr(db_fault(db), "name a folder");
    db_rollback(db);
    operation_call_free(&call);
    return done;
}

static void rig_open(struct rig *rig)
{
    *rig = (struct rig){.toy = toy_open()};
    struct db *db = rig->toy.db;
    stored_world_find(db, &rig->worlds, rig->toy.world);
    assert_true(db_begin(db));
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        rig->actors[role] = add_person(db, "Acting", role);
        rig->subjects[role] = add_person(db, "Other", role);
    }
    assert_true(db_channel_set(db, 98, "chess", true));
    assert_true(db_report_open(db, &(struct party){98, "Ann"}, &(struct party){99, "Bob"}, "rude"));
    assert_true(db_save_copy_live(db, "old", NULL) && db_commit(db));
    assert_true(is_carried_out(rig, (struct operation_call){.id = OPERATION_EXPORT,
                                                            .actor = {"(root)", .is_local = true},
                                                            .argument = "old",
                                                            .value = "in.db"}));
}

static void rig_close(struct rig *rig)
{
    world_cache_free(&rig->worlds);
    toy_close(&rig->toy);
}

static void check(struct rig *rig, struct operation_call call, bool allowed)
{
    if (is_carried_out(rig, call) != allowed)
        fail_msg("%s%s: %s %s should %s: %s", call.actor.name, call.actor.muted ? ", muted" : "",
                 operations[call.id].name, call.argument ? call.argument : "",
                 allowed ? "work" : "be refused", db_fault(rig->toy.db));
    unlink("out.db");
}

static void check_targets(struct rig *rig, struct operation_call call, int actor, bool may_use)
{
    enum aim aim = expected[call.id].aim;
    for (int subject = 0; subject < SUBJECT_COUNT; subject++) {
        if (subject == SELF && actor == LOCAL)
            continue;
        const struct member *person = &rig->actors[actor % ROLE_COUNT];
        bool allowed = may_use && aim == AT_NAME_OR_SELF;
        if (subject != SELF) {
            person = &rig->subjects[subject];
            allowed = may_use && actor > subject && !(aim == AT_MEMBER && subject == ROLE_GUEST);
        }
        if (aim == AT_ANY_MEMBER)
            allowed = may_use && subject != ROLE_GUEST;
        call.argument = person->name;
        check(rig, call, allowed);
        call.argument = person->address;
        if (aim == AT_NAME_OR_ADDRESS)
            check(rig, call, allowed);
    }
}

static void every_role_by_every_operation_by_every_target(void **state)
{
    (void)state;
    struct rig rig;
    rig_open(&rig);
    for (enum operation_id id = 0; id < OPERATION_COUNT; id++) {
        const struct expectation *row = &expected[id];
        if (row->least == ROLE_GUEST)
            fail_msg("nothing is expected of %s", operations[id].name);
        for (int each = 0; each < 2 * ACTOR_COUNT; each++) {
            int actor = each / 2;
            struct operation_call call = {.id = id,
                                          .actor = {"(root)", .is_local = true},
                                          .argument = row->argument,
                                          .value = row->value};
            if (actor != LOCAL)
                call.actor = (struct actor){rig.actors[actor].name, actor, .muted = each % 2};
            bool may_use = actor >= (int)row->least && !(call.actor.muted && row->says_something);
            if (row->aim == AT_NOBODY)
                check(&rig, call, may_use);
            else
                check_targets(&rig, call, actor, may_use);
        }
    }
    rig_close(&rig);
}

static void commit(struct rig *rig, struct operation_call call)
{
    call.db = rig->toy.db;
    assert_true(db_begin(call.db) && operation_run(&call) && db_commit(call.db));
    operation_call_free(&call);
}

static void only_an_admin_can_lift_or_shorten_what_an_admin_has_set(void **state)
{
    (void)state;
    struct rig rig;
    rig_open(&rig);
    const struct actor actors[] = {{"Othermoderator", .role = ROLE_MODERATOR},
                                   {"Otheradmin", .role = ROLE_ADMIN},
                                   {"(root)", .is_local = true}};
    const enum operation_id pairs[][2] = {{OPERATION_BAN, OPERATION_UNBAN},
                                          {OPERATION_MUTE, OPERATION_UNMUTE}};
    for (size_t i = 0; i < COUNT_OF(actors) * COUNT_OF(pairs); i++) {
        const enum operation_id *pair = pairs[i % 2];
        struct operation_call call = {pair[0], actors[i / 2], .argument = "Otherplayer"};
        commit(&rig, call);
        for (size_t step = 0; step < 2; step++) {
            call.id = pair[step];
            call.actor = (struct actor){"Actingmoderator", .role = ROLE_MODERATOR};
            check(&rig, call, i / 2 == 0);
            call.actor = (struct actor){"Actingadmin", .role = ROLE_ADMIN};
            check(&rig, call, true);
        }
    }
    rig_close(&rig);
}

static void a_muted_moderator_cannot_speak_through_a_reason(void **state)
{
    (void)state;
    struct rig rig;
    rig_open(&rig);
    const enum operation_id ids[] = {OPERATION_KICK, OPERATION_BAN};
    for (size_t i = 0; i < 2 * COUNT_OF(ids); i++) {
        struct operation_call call = {.id = ids[i / 2],
                                      .actor = {"Actingmoderator", ROLE_MODERATOR, .muted = i % 2},
                                      .argument = "Otherplayer",
                                      .reason = "you smell"};
        check(&rig, call, !call.actor.muted);
    }
    rig_close(&rig);
}

static void an_address_is_guarded_in_any_spelling_and_only_the_last_few_are_kept(void **state)
{
    (void)state;
    struct rig rig;
    rig_open(&rig);
    struct db *db = rig.toy.db;
    struct account admin;
    assert_true(db_account_find(db, "Otheradmin", &admin));
    char address[BAN_TARGET_SIZE];
    for (int i = 100; i < 120; i++) {
        snprintf(address, sizeof address, "198.51.100.%d", i);
        assert_true(db_address_note(db, admin.id, address));
    }
    assert_int_equal(sql_number(db, "SELECT count(*) FROM account_addresses WHERE account = ?",
                                VALUES(number(admin.id))),
                     5);
    struct operation_call call = {.id = OPERATION_BAN,
                                  .actor = {"Actingmoderator", .role = ROLE_MODERATOR},
                                  .argument = "::FFFF:198.51.100.119"};
    check(&rig, call, false);
    call.argument = "198.51.100.96/27";
    check(&rig, call, false);
    call.argument = "198.51.100.120/29";
    check(&rig, call, true);
    call.argument = "198.51.100.120";
    check(&rig, call, true);
    call.options = "quietly";
    check(&rig, call, false);
    rig_close(&rig);
}

static void names_that_pass_for_staff_or_characters_are_told_from_real_ones(void **state)
{
    (void)state;
    struct world *world = toy_world("Hall");
    struct kind *cat = world_add_kind(world, "cat", world_kind(world, "box"));
    cat->appearance = (struct appearance){.noun = "Zoë the Bold", .article = ""};
    const char *posing[] = {"Admin",  "ADMIN2", "Adm1n", "AdmIn",     "Admln",
                            "Syst3m", "zoe",    "Z0e7",  "ZoeTheBold"};
    for (size_t i = 0; i < COUNT_OF(posing); i++)
        assert_true(account_name_impersonates(posing[i], world));
    const char *real[] = {"Badminton", "Adam", "Zoey", "Zo", "Box", "Stafford", "Meg", "Allan"};
    for (size_t i = 0; i < COUNT_OF(real); i++) {
        assert_false(account_name_impersonates(real[i], world));
        assert_null(account_name_fault(real[i]));
    }
    const char *words[] = {"me", "ALL", "Guest", "guest12", "connect"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        assert_non_null(account_name_fault(words[i]));
    world_release(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_role_by_every_operation_by_every_target),
        SCRATCH_TEST(only_an_admin_can_lift_or_shorten_what_an_admin_has_set),
        SCRATCH_TEST(a_muted_moderator_cannot_speak_through_a_reason),
        SCRATCH_TEST(an_address_is_guarded_in_any_spelling_and_only_the_last_few_are_kept),
        cmocka_unit_test(names_that_pass_for_staff_or_characters_are_told_from_real_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
