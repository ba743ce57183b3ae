#include <stdlib.h>

#include "operations/csv.h"
#include "operations/roster/roster.h"
#include "sim/random.h"
#include "tests/unit/db/scratch.h"

/* The pupils as "login/real name/password ", or else the faults. A login that is still to be made
 * up is its stem and a star. */
static void assert_reads_as(const char *text, const char *expected)
{
    struct roster roster = {0};
    struct buffer found = {0};
    if (roster_read(text, strlen(text), NULL, &roster, &found)) {
        for (struct pupil *it = roster.pupils; it < roster.pupils + roster.count; it++) {
            if (*it->account.name)
                buffer_add_text(&found, it->account.name);
            else
                buffer_format(&found, "%s*", it->stem);
            buffer_format(&found, "/%s/%s ", it->real_name, it->password);
        }
        assert_string_equal(buffer_text(&found), expected);
    }
    assert_contains(buffer_text(&found), expected);
    buffer_free(&found);
    roster_free(&roster);
}

static void every_way_of_saving_a_roster_reads_the_same(void **state)
{
    (void)state;
    const char *rosters[] = {
        "name,password,role\nAnn,\"a,b;\"\"cdef\",admin\nBob,,\n",
        "\xef\xbb\xbfName;Password;Role\r\nAnn;\"a,b;\"\"cdef\";Admin\r\n;;\r\nBob\r\n",
        "sep=;\rRole;Name;Password\radmin;Ann;\"a,b;\"\"cdef\"\r;Bob;",
        ("Class 4B, spring\n\nNote\tUser name\tPassword\tRole\n"
         "new\t Ann \ta,b;\"cdef\tadmin\n\"two\nlines\"\t\"Bob\xc2\xa0\"\t\t\t\t\n"),
    };
    for (size_t i = 0; i < sizeof rosters / sizeof *rosters; i++)
        assert_reads_as(rosters[i], "Ann//a,b;\"cdef Bob// ");
}

static void real_names_are_read_as_schools_export_them(void **state)
{
    (void)state;
    const char *rosters[] = {
        "First name;Last name\nZoë;O'Neil\nJean-Luc;Åberg\n",
        "No.,Surname,Born,Forename\n1,O'Neil,2014,Zoe\xcc\x88\n2,Åberg,2015,Jean-Luc\nTotal,2,,\n",
        "Klasse 7b;;\n\nName;Vorname;Note\nO'Neil;Zoë;2,5\nName;Vorname;Note\nÅberg;Jean-Luc;1\n",
        "NOM\tPRÉNOM\nO'Neil\tZoë\nÅberg\tJean-Luc\n",
        "Nombre,Apellidos\nZoë,O'Neil\nJean-Luc,Åberg\n",
        "Фамилия;Имя\nO'Neil;Zoë\nÅberg;Jean-Luc\n",
        "Students\nStudent first name*,Student last name*\nZoë,O'Neil\nJean-Luc,Åberg\n",
        "Student name,Grade\n\"O'Neil, Zoë\",7\n\"Åberg,Jean-Luc\",7\n",
        "Name,Surname\nZoë O'Neil,O'Neil\nJean-Luc Åberg,Åberg\n",
        "Username,Full name\nz.oneil,Zoë  O'Neil\n,Jean-Luc\xc2\xa0Åberg\n",
        "Class 7B\nPupils\nO'Neil, Zoë\nÅberg, Jean-Luc\n",
        "Zoë O'Neil\nJean-Luc Åberg\n",
        "Pupil\nZoë O'Neil\nPupil\nJean-Luc Åberg\n",
        "Class 7B\nPupils\nO'Neil, Zoë\n\nClass 7C\nPupils\nÅberg, Jean-Luc\n",
        "First,Last\nZoë,O'Neil\nClass list 7c,\nPage 2,\nFirst,Last\nJean-Luc,Åberg\n",
    };
    for (size_t i = 0; i < sizeof rosters / sizeof *rosters; i++)
        assert_reads_as(rosters[i], "ZoeO*/Zoë O'Neil/ JeanlucA*/Jean-Luc Åberg/ ");
    assert_reads_as("Name\nИван Петров\nΕλένη Νίκου\nBjørn Łuk\n李明\n",
                    "IvanP*/Иван Петров/ EleniN*/Ελένη Νίκου/ BjornL*/Bjørn Łuk/ */李明/ ");
    assert_reads_as("Login;Vorname;Nachname\nannl;Ann;Lee\n", "annl/Ann Lee/ ");
}

static void a_login_never_gives_away_a_last_name_that_comes_first(void **state)
{
    (void)state;
    assert_reads_as("Surname Forename,Reg\nSmith John,7B\nde la Cruz Maria,7B\n",
                    "JohnS*/Smith John/ MariaD*/de la Cruz Maria/ ");
    assert_reads_as("Élève\nLE GALL Anne Marie\nJJ Smith\nJ.R. Fox\nTOM RAY\n",
                    "AnneL*/LE GALL Anne Marie/ JjS*/JJ Smith/ JrF*/J.R. Fox/ TomR*/TOM RAY/ ");
    assert_reads_as("ФИО\nПетров Иван Ильич\n", "IvanP*/Петров Иван Ильич/ ");
    assert_reads_as("Surname Forename\n\"Smith, John\"\n", "JohnS*/John Smith/ ");
}

static void what_school_systems_add_is_passed_over(void **state)
{
    (void)state;
    assert_reads_as("Student,ID,Essay\n    Points Possible,,10\n\"Lee, Ann\",5,9\n",
                    "AnnL*/Ann Lee/ ");
    assert_reads_as("role,givenName,familyName\nteacher,Ann,Lee\n", "AnnL*/Ann Lee/ ");
    const char *rosters[] = {"番号,姓,名\n1,Lee,Ann\n", "번호,성,이름\n1,Lee,Ann\n",
                             "שם פרטי,שם משפחה\nAnn,Lee\n", "الاسم الأول,اسم العائلة\nAnn,Lee\n"};
    for (size_t i = 0; i < sizeof rosters / sizeof *rosters; i++)
        assert_reads_as(rosters[i], "AnnL*/Ann Lee/ ");
}

static void a_pupil_is_not_taken_for_the_headings_again(void **state)
{
    (void)state;
    assert_reads_as("Name,Role\nAnn,player\nNev,player\n", "Ann// Nev// ");
    assert_reads_as("Name,Group\nAnn,Pupils\nNimi,Pupils\n", "Ann// Nimi// ");
    assert_reads_as("Username,Password\nstudent,password\n", "student//password ");
    assert_reads_as("First name,Last name\nNev,Child\n", "NevC*/Nev Child/ ");
}

static void one_column_is_read_rightly_or_the_doubt_is_named(void **state)
{
    (void)state;
    assert_reads_as("Ann\n\nBob,,\n", "Ann// Bob// ");
    assert_reads_as("Pupils\nAnn\nBob\n", "Ann// Bob// ");
    assert_reads_as("Kai;\nMia;\n", "Kai// Mia// ");
    assert_reads_as("Name\nEd\nFlo\nUser\nGus\n", "Ed// Flo// User// Gus// ");
    assert_reads_as("Ed\nFlo\nUser\nGus\n", "3: \"User\" could be a name or a heading");
    assert_reads_as("Ed, Flo, User, Gus\n", "1: this was read as headings");
    assert_reads_as("Ed, Flo, Gus\n", "one name or several");
    assert_reads_as("Nev\nAnn\n", "1: \"Nev\" could be a name or a heading");
    assert_reads_as("Ann,Lee\nAd,Smit\nBob,Ray\n", "2: \"Ad\" could be a name or a heading");
    assert_reads_as("Owls\nAnn Lee\nBob Ray\n", "1: \"Owls\" could be a name or a heading");
    assert_reads_as("Year 7\nAnn Lee\n", "1: \"Year 7\" could be a name or a title");
}

static void each_fault_names_its_line(void **state)
{
    (void)state;
    assert_reads_as("login\n\nAnn Lee\n", "3: \"Ann Lee\" cannot be a name");
    assert_reads_as("name,note\r\nAnn,\"a\r\nb\"\r\nANN\r\n", "4: ANN is also on line 2");
    assert_reads_as("name,password\nAnn,short\n", "2: A password needs at least 8");
    assert_reads_as("name\nAnn M\xfcller\n", "2: this is not UTF-8 text");
    assert_reads_as("name,password\nAnn,long enough,but cut\n", "2: a cell has no heading");
    assert_reads_as("name,role\nAnn,guest\n", "2: a role is player");
    assert_reads_as("name,age\nAnn,9\n,9\n", "3: this row has no name");
    assert_reads_as("name\nAnn\n12345\n", "3: \"12345\": a name needs a letter");
    assert_reads_as("name\nAnn\nPrinted: Monday\n", "could be a name or a note");
    assert_reads_as("First name,Last name\nAnn,Lee\nPrinted 4/1/2027,\n", "a name or a note");
    assert_reads_as("Last name,First name\nLee,Ann\nPrinted 4/1/2027,Page 1\n", "or a note");
    assert_reads_as("Name,Class\nLee, Ann,7b\n", "put quotation marks");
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
        cmocka_unit_test(real_names_are_read_as_schools_export_them),
        cmocka_unit_test(a_login_never_gives_away_a_last_name_that_comes_first),
        cmocka_unit_test(what_school_systems_add_is_passed_over),
        cmocka_unit_test(a_pupil_is_not_taken_for_the_headings_again),
        cmocka_unit_test(one_column_is_read_rightly_or_the_doubt_is_named),
        cmocka_unit_test(each_fault_names_its_line),
        cmocka_unit_test(no_cell_is_written_as_a_formula),
        cmocka_unit_test(any_text_that_is_written_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
