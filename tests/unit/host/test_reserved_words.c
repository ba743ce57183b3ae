/* The loader cannot see the commands, so there is a list of those that no world may override. */
#include "commands/common.h"
#include "commands/table.h"
#include "games/names.h"
#include "host/commands/commands.h"
#include "load/load.h"
#include "tests/unit/unit.h"

static bool is_reserved(const struct command *command)
{
    /* A world may have these words for itself, since nobody's safety or account rests on them. */
    if (command->for_building ||
        word_is_among(command->name, "reply chat channels mail mailbox motd paging scripts") ||
        word_is_among(command->name,
                      "mutes progress account group signup guests audit backup backups"))
        return false;
    const struct command *const *each = host_commands.commands;
    while (*each && *each != command)
        each++;
    return *each || command == &help_command;
}

static void no_exit_can_be_named_after_a_reserved_command(void **state)
{
    (void)state;
    struct command_table *table = command_table_new(&host_commands);
    size_t tried = 0;
    for (size_t i = 0; i < table->word_count; i++) {
        /* It is only a second name for "register". */
        if (!is_reserved(table->words[i].command) || !strcmp(table->words[i].text, "create"))
            continue;
        struct buffer text = {0}, faults = {0};
        buffer_format(&text, "rooms: {a: {exits: {'%s': a}}}", table->words[i].text);
        if (load_world_sources(&(struct source){"w.yaml", text.data, text.length}, 1, NULL,
                               &faults))
            fail_msg("add \"%s\" to reserved_words in games/typing.c", table->words[i].text);
        assert_contains(buffer_text(&faults), "no world may override");
        tried++;
        buffer_free(&text);
        buffer_free(&faults);
    }
    assert_true(tried);
    command_table_free(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_exit_can_be_named_after_a_reserved_command)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
