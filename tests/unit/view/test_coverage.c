/* Nothing exists only as text, or without help. */
#include "commands/line.h"
#include "games/players.h"
#include "host/commands/commands.h"
#include "host/session.h"
#include "sim/wording.h"
#include "store/world_update.h"
#include "tests/unit/unit.h"
#include "view/view.h"

enum { ACTOR, TARGET, BYSTANDER, READERS };

struct fixture {
    struct sim *sim;
    struct view *view;
    struct session sessions[READERS]; /* the host's commands take every viewer for a session's */
    struct outbox outboxes[READERS];
    struct outbox *written;
};

static int open_campus(void **state)
{
    static struct fixture fixture;
    static const char *const names[READERS] = {"Ann", "Bob", "Cy"};
    struct buffer fault = {0};
    struct world *world = world_read(NULL, NULL, &fault);
    fixture = (struct fixture){.sim = game_start(world, 1), .view = view_new()};
    world_release(world);
    view_watch(fixture.view, fixture.sim);
    for (int i = 0; i < READERS; i++) {
        fixture.outboxes[i].queue = &fixture.written;
        viewer_open(&fixture.sessions[i].viewer, fixture.view, &fixture.outboxes[i]);
        viewer_attach(&fixture.sessions[i].viewer,
                      entity_spawn_player(fixture.sim, names[i], false));
        player_arrive(fixture.sessions[i].viewer.player, true);
        fixture.sessions[i].viewer.packages = PACKAGE_ROOKERY | PACKAGE_CHANNEL | PACKAGE_TEXT;
    }
    *state = &fixture;
    return 0;
}

static int close_campus(void **state)
{
    struct fixture *fixture = *state;
    for (int i = 0; i < READERS; i++) {
        viewer_close(&fixture->sessions[i].viewer);
        buffer_free(&fixture->outboxes[i].bytes);
    }
    sim_free(fixture->sim);
    view_free(fixture->view);
    return 0;
}

static const char *shown(struct fixture *fixture, int reader)
{
    return buffer_text(&fixture->outboxes[reader].bytes);
}

static void check_event(struct fixture *fixture, const struct kind *kind, size_t index)
{
    const struct event_type *type = kind->events[index];
    const char *wording = kind->wordings[index];
    struct buffer fault = {0};
    if (wording && !wording_check(wording, &fault))
        fail_msg("%s %s: %s", kind->name, type->name, buffer_text(&fault));
    for (int i = 0; i < READERS; i++)
        buffer_clear(&fixture->outboxes[i].bytes);
    event_emit(fixture->sim, (struct event){.type = type,
                                            .wording = wording,
                                            .actor = fixture->sessions[ACTOR].viewer.player,
                                            .target = fixture->sessions[TARGET].viewer.player,
                                            .text = "words"});
    const char *heard = shown(fixture, type->audience == TO_ACTOR ? ACTOR : TARGET);
    assert_true(wording || type->sound);
    assert_true(!wording || !*wording || strstr(heard, "\r\n"));
    assert_true(!wording || !*wording || strstr(heard, "Rookery.Text"));
    assert_true(!type->sound || strstr(heard, "Rookery.Sound"));
    assert_true(!type->choices || type->audience == TO_ACTOR || strstr(heard, "Rookery.Choices"));
    if (type->audience <= TO_PARTIES)
        assert_string_equal(shown(fixture, BYSTANDER), "");
}

static void every_event_shows_in_every_view(void **state)
{
    struct fixture *fixture = *state;
    const struct world *world = fixture->sim->world;
    size_t checked = 0;
    for (size_t i = 0; i < world->kind_count; i++)
        for (size_t index = 0; index < world->kinds[i]->event_count; index++, checked++)
            check_event(fixture, world->kinds[i], index);
    assert_true(checked > 50);
}

static void every_command_has_help(void **state)
{
    struct fixture *fixture = *state;
    struct command_table *table = command_table_new(&host_commands);
    struct buffer line = {0};
    for (size_t i = 0; i < table->word_count; i++) {
        const struct command *command = table->words[i].command;
        assert_true(command->syntax && command->help && command->group && command->run);
        struct call call = {fixture->sim, fixture->sessions[ACTOR].viewer.player, ROLE_ADMIN,
                            .table = table};
        buffer_clear(&line);
        buffer_clear(&fixture->outboxes[ACTOR].bytes);
        buffer_format(&line, "help %s", table->words[i].text);
        assert_true(command_parse(&call, buffer_text(&line)));
        call.command->run(&call);
        assert_null(strstr(shown(fixture, ACTOR), "no help"));
        assert_contains(shown(fixture, ACTOR), table->words[i].text);
    }
    buffer_free(&line);
    command_table_free(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_shows_in_every_view),
        cmocka_unit_test(every_command_has_help),
    };
    return cmocka_run_group_tests(tests, open_campus, close_campus);
}
