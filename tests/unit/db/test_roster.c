#include <stdlib.h>

#include "db/admin/csv.h"
#include "db/admin/roster.h"
#include "sim/random.h"
#include "tests/unit/db/scratch.h"

/* The pupils as "name/role/password ", or else the faults. */
static void assert_reads_as(const char *text, const char *expected)
{
    struct roster roster = {0};
    struct buffer found = {0};
    if (roster_read(text, strlen(text), &roster, &found)) {
        for (struct pupil *it = roster.pupils; it < roster.pupils + roster.count; it++)
            buffer_format(&found, "%s/%s/%s ", it->account.name, role_name(it->account.role),
                          it->password);
        assert_string_equal(buffer_text(&found), expected);
    }
    assert_contains(buffer_text(&found), expected);
    buffer_free(&found);
    free(roster.pupils);
}

static void every_way_of_saving_a_roster_reads_the_same(void **state)
{
    (void)state;
    const char *rosters[] = {
        "name,password,role\nAnn,\"a,b;\"\"cdef\",admin\nBob,,\n",
        "\xef\xbb\xbfName;Password;Role\r\nAnn;\"a,b;\"\"cdef\";Admin\r\n;;\r\nBob\r\n",
        "sep=;\rRole;Name;Password\radmin;Ann;\"a,b;\"\"cdef\"\r;Bob;",
        ("Class 4B, spring\n\nName\tUser name\tPassword\tRole\n"
         "Ann M\xfcller\t Ann \ta,b;\"cdef\tadmin\n\"Bob\nLee\"\t\"Bob\xc2\xa0\"\t\t\t\t\n"),
    };
    for (size_t i = 0; i < sizeof rosters / sizeof *rosters; i++)
        assert_reads_as(rosters[i], "Ann/admin/a,b;\"cdef Bob/player/ ");
    assert_reads_as("Ann\n\nBob,,\n", "Ann/player/ Bob/player/ ");
}

static void each_fault_names_its_line(void **state)
{
    (void)state;
    assert_reads_as("name\n\nAnn Lee\n", "3: \"Ann Lee\" cannot be a name");
    assert_reads_as("name,note\r\nAnn,\"a\r\nb\"\r\nANN\r\n", "4: ANN is also on line 2");
    assert_reads_as("name\n\"Ann\nLee\"\n", "2: the name's cell has a line break");
    assert_reads_as("name,password\nAnn,short\n", "2: A password needs at least 8");
    assert_reads_as("name,password\nAnn,m\xfcller123\n", "2: the password is not UTF-8");
    assert_reads_as("name,password\nAnn,long enough,but cut\n", "2: a cell has no heading");
    assert_reads_as("name,role\nAnn,guest\n", "2: a role is player, builder, moderator or admin");
    assert_reads_as("Ann,Lee\n", "1: a cell has no heading");
    assert_reads_as("name\n\"Ann\nBob\n", "2: a quotation mark is never closed");
    assert_reads_as("name\n", "there are no names");
}

static void no_cell_is_written_as_a_formula(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"plain - text", "plain - text"},  {"=1+1", "'=1+1"},     {" @SUM(A1)", " '@SUM(A1)"},
        {"-2,\"x\"", "\"'-2,\"\"x\"\"\""}, {"a;=1", "\"a;'=1\""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct buffer out = {0};
        csv_add_text(&out, cases[i][0]);
        assert_string_equal(buffer_text(&out), cases[i][1]);
        buffer_free(&out);
    }
}

static void any_text_that_is_written_reads_back(void **state)
{
    (void)state;
    static const char letters[] = "ab,;\"\r\n";
    struct random dice = {3};
    for (int round = 0; round < 500; round++) {
        char cell[12] = "";
        for (uint32_t i = random_below(&dice, sizeof cell); i--;)
            cell[i] = letters[random_below(&dice, sizeof letters - 1)];
        struct buffer row = {0};
        csv_add_text(&row, cell);
        buffer_add_text(&row, ",end");
        struct csv_reader reader = {.rest = buffer_text(&row), .separator = ','};
        assert_true(csv_read_row(&reader));
        assert_string_equal(csv_cell(&reader, 1), "end");
        if (!strchr(cell, '\r'))
            assert_string_equal(csv_cell(&reader, 0), cell);
        buffer_free(&reader.cells);
        buffer_free(&row);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_a_roster_reads_the_same),
        cmocka_unit_test(each_fault_names_its_line),
        cmocka_unit_test(no_cell_is_written_as_a_formula),
        cmocka_unit_test(any_text_that_is_written_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
