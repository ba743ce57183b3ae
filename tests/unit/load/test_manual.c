/* Holds docs/kinds.md to the code. With --print, writes the tables of words that end it. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/unit/load/worlds.h"

static bool has_word(const struct kind *kind, const char *name, const char *wording)
{
    for (size_t i = 0; kind->rules == &adventure_rules && i < kind->event_count; i++)
        if (kind->wordings[i] && !strcmp(kind->events[i]->name, name) &&
            !strcmp(kind->wordings[i], wording))
            return true;
    return false;
}

static void add_row(struct buffer *out, const char *name, const char *wording)
{
    buffer_format(out, "| `%s` | ", name);
    for (; *wording; wording++)
        buffer_format(out, "%s%c", strchr("|$", *wording) ? "\\" : "", *wording);
    buffer_add_text(out, " |\n");
}

enum { MOST_TABLES = 100 };

struct table {
    struct buffer heading, rows;
};

/* A word is listed once, in the table of the kinds that share it. */
static void add_word(struct table *tables, const struct world *world, size_t owner, size_t word)
{
    const char *name = world->kinds[owner]->events[word]->name;
    const char *wording = world->kinds[owner]->wordings[word];
    struct buffer sharers = {0};
    for (size_t i = 0; i < owner; i++)
        if (has_word(world->kinds[i], name, wording))
            return;
    for (size_t i = owner; i < world->kind_count; i++)
        if (has_word(world->kinds[i], name, wording))
            buffer_format(&sharers, "%s`%s`", sharers.length ? ", " : "", world->kinds[i]->name);
    struct table *table = tables;
    while (table->rows.length && strcmp(buffer_text(&table->heading), buffer_text(&sharers)) != 0)
        table++;
    assert_true(table < tables + MOST_TABLES - 1);
    buffer_free(&table->heading);
    table->heading = sharers;
    add_row(&table->rows, name, wording);
}

static void list_words(struct buffer *out)
{
    struct world *world = good_world("1\n1\nHall\n\n0\n0\n", NULL);
    struct table tables[MOST_TABLES] = {0};
    for (size_t i = 0; i < world->kind_count; i++) {
        const struct kind *kind = world->kinds[i];
        for (size_t word = 0; kind->rules == &adventure_rules && word < kind->event_count; word++)
            if (kind->wordings[word])
                add_word(tables, world, i, word);
    }
    for (struct table *table = tables; table->rows.length; table++) {
        buffer_format(out, "\n### %s\n\n| word | default |\n| --- | --- |\n%s",
                      buffer_text(&table->heading), buffer_text(&table->rows));
        buffer_free(&table->heading);
        buffer_free(&table->rows);
    }
    world_release(world);
}

static void the_manual_has_every_word_and_its_default(void **state)
{
    (void)state;
    char *manual = read_text("docs/kinds.md");
    struct buffer words = {0};
    list_words(&words);
    assert_string_equal(strstr(manual, "\n### "), buffer_text(&words));
    buffer_free(&words);
    free(manual);
}

static void the_manual_has_every_number(void **state)
{
    (void)state;
    char *manual = read_text("docs/kinds.md");
    struct world *world = good_world("1\n1\nHall\n\n0\n0\n", NULL);
    for (size_t i = 0; i < world->kind_count; i++) {
        const struct kind *kind = world->kinds[i];
        for (size_t j = 0; kind->rules == &adventure_rules && j < kind->parameter_count; j++) {
            char cell[80];
            snprintf(cell, sizeof cell, "| `%s` |", kind->parameters[j]->name);
            if (!strstr(manual, cell))
                fail_msg("%s has no row for %s", kind->name, cell);
        }
    }
    world_release(world);
    free(manual);
}

int main(int count, char **arguments)
{
    if (count == 2 && !strcmp(arguments[1], "--print")) {
        struct buffer words = {0};
        list_words(&words);
        fputs(buffer_text(&words), stdout);
        buffer_free(&words);
        return 0;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manual_has_every_word_and_its_default),
        cmocka_unit_test(the_manual_has_every_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
