/* Which column of a roster is which. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"
#include "operations/names.h"
#include "operations/roster/internal.h"

enum { MOST_TITLE_ROWS = 20 };

/* Each is as squeeze() leaves it. Where a roster has several for one column, the earliest wins. */
static const char *const headings[COLUMN_COUNT] = {
    [COLUMN_LOGIN] =
        "username usernames login logins loginname account user users benutzername anmeldename "
        "benutzer identifiant nomdutilisateur usuario nombredeusuario nomeutente gebruikersnaam "
        "anvandarnamn brugernavn brukernavn kayttajatunnus логин",
    [COLUMN_FIRST] =
        "firstname firstnames first givenname givennames forename forenames fname christianname "
        "preferredname preferredfirstname preferredforename legalforename legalfirstname vorname "
        "vornamen rufname prenom prenoms primernombre primeironome nomeproprio voornaam roepnaam "
        "fornamn fornavn førnavn etunimi imie imiona krestnijmeno keresztnev prenume ονομα имя імя "
        "名 שםפרטי الاسمالاول",
    [COLUMN_LAST] =
        "lastname lastnames last surname surnames familyname lname secondname preferredsurname "
        "legalsurname legallastname nachname familienname zuname nomdefamille apellidos apellido "
        "primerapellido apellido1 cognome cognoms sobrenome apelido achternaam familienaam "
        "efternamn efternavn etternavn sukunimi nazwisko prijmeni priezvisko vezeteknev "
        "soyad soyadı επωνυμο επιθετο фамилия прізвище longname 姓 성 שםמשפחה اسمالعايلة",
    [COLUMN_WHOLE] =
        "name names fullname realname displayname lastfirst firstlast lastnamefirstname "
        "firstnamelastname surnameforename surnamefirstname firstandlastname namevorname "
        "nachnamevorname vorundnachname namen nom noms nomprenom nometprenom prenomnom nomcomplet "
        "nombre nombres nombrecompleto apellidosnombre apellidosynombre nombreyapellidos nome "
        "nomecompleto cognomeenome nomeecognome nominativo naam namn navn nimi imieinazwisko jmeno "
        "meno nev nume ad adı adısoyadı ονοματεπωνυμο фио піб 姓名 氏名 名前 이름 성명 שם الاسم "
        "pupil pupils student students learner learners child children member members "
        "participant participants player players schuler schulerin schulerinnen schulername eleve "
        "eleves etudiant etudiants alumno alumnos alumna alumnoa alumnado estudiante estudiantes "
        "alunno alunni studente studenti aluno alunos leerling leerlingen elev elever oppilas "
        "oppilaat uczen uczniowie ученик ученики",
    [COLUMN_KEY] =
        "studentid pupilid studentnumber pupilnumber sisid sisuserid idnumber upn admissionnumber "
        "admissionno schulernummer schulerid matrikelnummer ine nia matricola leerlingnummer "
        "email emailaddress emailadresse mail courriel",
    [COLUMN_GROUP] = "group class form reggroup reg tutorgroup homeroom section gruppe klasse "
                     "groupe classe grupo clase gruppo turma groep klas klass luokka klasa trida "
                     "класс",
    [COLUMN_PASSWORD] = ("password passwords passwort kennwort motdepasse contrasena senha "
                         "wachtwoord losenord adgangskode passord salasana hasło пароль"),
    [COLUMN_ROLE] = "role",
};

/* As in "Student first name" and "Nom de l'élève". */
static const char *const qualifiers[] = {"students",  "student",     "pupils",   "pupil",
                                         "childs",    "child",       "deleleve", "eleve",
                                         "delalumno", "desschulers", "schuler"};

/* Headings of a whole name that starts with the last name. The second sort ends in a patronymic. */
static const char given_name_last[] =
    "lastfirst lastnamefirstname surnameforename surnamefirstname namevorname nachnamevorname "
    "nomprenom nometprenom apellidosnombre apellidosynombre cognomeenome";
static const char given_name_second[] = "фио піб";

/* Headings in one language that are given names in another. */
static const char given_names[] = "ad nev nimi meno";
static const char total_words[] = "total totals count summe gesamt anzahl totale totaal effectif";
static const char title_words[] = "class list roster register club group year form klasse "
                                  "klassenliste liste classe clase lista klas";

/* "User name", "user_name" and "USERNAME*" are all "username". */
static void squeeze(struct buffer *out, const char *text)
{
    struct buffer folded = {0};
    text_fold(&folded, text);
    for (const char *at = buffer_text(&folded); *at && *at != '(' && *at != '['; at++)
        if (isalnum((unsigned char)*at) || *at & 0x80)
            buffer_add_char(out, *at);
    buffer_free(&folded);
}

/* How far into `words` the word is, or SIZE_MAX. */
static size_t place_in(const char *words, const char *word, size_t length)
{
    for (const char *at = words; *at; at += strspn(at, " ")) {
        size_t span = strcspn(at, " ");
        if (span == length && !strncmp(at, word, length))
            return (size_t)(at - words);
        at += span;
    }
    return SIZE_MAX;
}

static size_t rank_as(enum column column, const char *heading)
{
    size_t length = strlen(heading);
    size_t rank = place_in(headings[column], heading, length);
    for (size_t i = 0; rank == SIZE_MAX && i < COUNT_OF(qualifiers); i++) {
        size_t extra = strlen(qualifiers[i]);
        if (length > extra && !strncmp(heading, qualifiers[i], extra))
            rank = place_in(headings[column], heading + extra, length - extra);
        else if (length > extra && !strcmp(heading + length - extra, qualifiers[i]))
            rank = place_in(headings[column], heading, length - extra);
    }
    return rank;
}

static bool has(const struct layout *layout, enum column column)
{
    return layout->columns[column] != NO_COLUMN;
}

static enum name_order order_of(const char *cell)
{
    struct buffer heading = {0};
    squeeze(&heading, cell);
    enum name_order order = GIVEN_NAME_FIRST;
    if (place_in(given_name_last, buffer_text(&heading), heading.length) != SIZE_MAX)
        order = GIVEN_NAME_LAST;
    else if (place_in(given_name_second, buffer_text(&heading), heading.length) != SIZE_MAX)
        order = GIVEN_NAME_SECOND;
    buffer_free(&heading);
    return order;
}

static const char *first_filled_cell(const struct csv_reader *row)
{
    for (size_t i = 0; i < row->cell_count; i++)
        if (*csv_cell(row, i))
            return csv_cell(row, i);
    return "";
}

/* True if the row has a heading for any sort of name. */
static bool read_headings(const struct csv_reader *row, struct layout *layout)
{
    size_t ranks[COLUMN_COUNT];
    *layout = (struct layout){.has_headings = true, .width = row->cell_count};
    snprintf(layout->first_heading, sizeof layout->first_heading, "%s", first_filled_cell(row));
    for (enum column column = 0; column < COLUMN_COUNT; column++) {
        layout->columns[column] = NO_COLUMN;
        ranks[column] = SIZE_MAX;
    }
    struct buffer heading = {0};
    for (size_t i = 0; i < row->cell_count; i++) {
        buffer_clear(&heading);
        squeeze(&heading, csv_cell(row, i));
        for (enum column column = 0; heading.length && column < COLUMN_COUNT; column++) {
            size_t rank = rank_as(column, buffer_text(&heading));
            if (rank < ranks[column]) {
                ranks[column] = rank;
                layout->columns[column] = i;
            }
        }
    }
    buffer_free(&heading);
    if (has(layout, COLUMN_WHOLE))
        layout->order = order_of(csv_cell(row, layout->columns[COLUMN_WHOLE]));
    /* "Name" is the last name beside "Vorname", and "Nombre" is the first beside "Apellidos". */
    if (has(layout, COLUMN_WHOLE) && has(layout, COLUMN_FIRST) != has(layout, COLUMN_LAST)) {
        enum column missing = has(layout, COLUMN_FIRST) ? COLUMN_LAST : COLUMN_FIRST;
        layout->columns[missing] = layout->columns[COLUMN_WHOLE];
        layout->columns[COLUMN_WHOLE] = NO_COLUMN;
    }
    return has(layout, COLUMN_LOGIN) || has(layout, COLUMN_FIRST) || has(layout, COLUMN_LAST) ||
           has(layout, COLUMN_WHOLE);
}

static size_t filled_cells(const struct csv_reader *row)
{
    size_t count = 0;
    for (size_t i = 0; i < row->cell_count; i++)
        count += *csv_cell(row, i) != '\0';
    return count;
}

static bool starts_with_one_of(const char *words, const char *text)
{
    struct buffer folded = {0};
    text_fold(&folded, text);
    const char *start = buffer_text(&folded);
    bool found = place_in(words, start, strcspn(start, " :")) != SIZE_MAX;
    buffer_free(&folded);
    return found;
}

static bool looks_like_title(const char *text)
{
    return account_name_fault(text) &&
           (strpbrk(text, "0123456789:#=") || starts_with_one_of(title_words, text));
}

static size_t named_columns(const struct layout *layout)
{
    size_t named = 0;
    for (enum column column = 0; column < COLUMN_COUNT; column++)
        named += has(layout, column);
    return named;
}

/* How sure it is that a row is the headings: by the columns that it names, and then its width. */
static size_t sureness(const struct layout *layout)
{
    return named_columns(layout) * CSV_MOST_COLUMNS + layout->width;
}

struct candidate {
    struct csv_reader reader; /* just past the headings, with no cells */
    struct layout layout;
    size_t sureness;
    bool could_be_a_pupil;
};

/* What came before a row. */
struct earlier_rows {
    size_t count, last_line;
    size_t most_cells; /* filled, in any one */
    bool has_login, has_name;
};

/* One known word makes headings only of a row that nothing like a pupil comes before. */
static bool could_be_a_pupil(const struct csv_reader *row, const struct layout *layout,
                             const struct earlier_rows *earlier)
{
    const char *first = first_filled_cell(row);
    if (named_columns(layout) > 1)
        return false;
    if (filled_cells(row) == 1 && !account_name_fault(first) &&
        starts_with_one_of(given_names, first))
        return true;
    bool after_gap = row->line > earlier->last_line + 1;
    return earlier->most_cells >= filled_cells(row) &&
           (earlier->has_login || (earlier->has_name && !after_gap));
}

static void try_separator(const char *text, char separator, struct candidate *best)
{
    struct csv_reader row = {.rest = text, .separator = separator};
    struct earlier_rows earlier = {0};
    for (; earlier.count <= MOST_TITLE_ROWS && csv_read_row(&row); earlier.count++) {
        struct layout layout;
        if (read_headings(&row, &layout) && sureness(&layout) > best->sureness) {
            *best = (struct candidate){row, layout, sureness(&layout),
                                       could_be_a_pupil(&row, &layout, &earlier)};
            best->reader.cells = (struct buffer){0};
            /* One word alone may have been a title, but after more than that come the pupils. */
            if (filled_cells(&row) > 1)
                break;
        }
        earlier.has_login |= !account_name_fault(first_filled_cell(&row));
        earlier.has_name |= !looks_like_title(first_filled_cell(&row));
        earlier.last_line = row.lines_read;
        if (filled_cells(&row) > earlier.most_cells)
            earlier.most_cells = filled_cells(&row);
    }
    buffer_free(&row.cells);
}

/* In one column, a comma with a space after it is part of a name, as in "Lee, Ann". A spreadsheet
 * that parts cells with semicolons does not quote it. */
static char separator_of_one_column(const char *text)
{
    if (strchr(text, '\t'))
        return '\t';
    if (strchr(text, ';') || strstr(text, ", "))
        return ';';
    return ',';
}

static void refuse_doubt(const struct csv_reader *row, const char *doubt, struct buffer *faults)
{
    const char *cell = first_filled_cell(row);
    buffer_format(faults,
                  "%zu: \"%.*s\" could be a name or %s. Put a heading, such as Name, on the first "
                  "line, with nothing but pupils beneath it\n",
                  row->line, (int)text_cut(cell, strcspn(cell, "\r\n")), cell, doubt);
}

/* With no headings, the first line is a pupil only if it is written as the next two are. */
static bool check_first_row(struct csv_reader start, struct buffer *faults)
{
    struct csv_reader others = start;
    size_t count = 0;
    size_t titles = 0;
    size_t of_one_word = 0;
    for (csv_read_row(&others); count < 2 && csv_read_row(&others); count++) {
        titles += looks_like_title(first_filled_cell(&others));
        of_one_word += !strchr(first_filled_cell(&others), ' ');
    }
    buffer_free(&others.cells);
    const char *doubt = NULL;
    if (count && csv_read_row(&start) && filled_cells(&start) == 1) {
        if (looks_like_title(first_filled_cell(&start)) && titles < count)
            doubt = "a title";
        else if (count > 1 && !of_one_word && !strchr(first_filled_cell(&start), ' '))
            doubt = "a heading";
    }
    if (doubt)
        refuse_doubt(&start, doubt, faults);
    buffer_free(&start.cells);
    return !doubt;
}

bool layout_find(const char *text, struct csv_reader *reader, struct layout *layout,
                 struct buffer *faults)
{
    struct candidate best = {0};
    for (const char *separator = ",;\t"; *separator; separator++)
        try_separator(text, *separator, &best);
    *reader = (struct csv_reader){.rest = text, .separator = separator_of_one_column(text)};
    if (best.could_be_a_pupil) {
        reader->separator = best.reader.separator;
        while (reader->line < best.reader.line)
            csv_read_row(reader);
        refuse_doubt(reader, "a heading", faults);
        return false;
    }
    if (best.sureness) {
        *reader = best.reader;
        *layout = best.layout;
        if (layout->width == 1)
            reader->separator = separator_of_one_column(reader->rest);
        return true;
    }
    *layout = (struct layout){.width = 1};
    for (enum column column = 0; column < COLUMN_COUNT; column++)
        layout->columns[column] = column == COLUMN_WHOLE ? 0 : NO_COLUMN;
    return check_first_row(*reader, faults);
}

static bool repeats_headings(const struct layout *layout, const struct csv_reader *row)
{
    /* One known word could be somebody's name, unless it is just as it was at the top. */
    bool repeats = named_columns(layout) > 1 ||
                   (layout->has_headings && !strcmp(first_filled_cell(row), layout->first_heading));
    bool has_whole_for_half = false;
    struct buffer heading = {0};
    for (enum column column = 0; repeats && column < COLUMN_COUNT; column++) {
        if (!has(layout, column))
            continue;
        buffer_clear(&heading);
        squeeze(&heading, csv_cell(row, layout->columns[column]));
        if (rank_as(column, buffer_text(&heading)) != SIZE_MAX)
            continue;
        /* A whole name's heading may stand for one half, as read_headings() allows. It stands for
         * nothing else, since "player" and "Child" are such headings too. */
        repeats = (column == COLUMN_FIRST || column == COLUMN_LAST) && !has_whole_for_half &&
                  rank_as(COLUMN_WHOLE, buffer_text(&heading)) != SIZE_MAX;
        has_whole_for_half = true;
    }
    buffer_free(&heading);
    return repeats;
}

/* In a single column, "Team 4" at the foot of a page is a name. */
static bool could_be_page_title(const struct layout *layout, const struct csv_reader *row)
{
    const char *text = first_filled_cell(row);
    return filled_cells(row) == 1 && looks_like_title(text) &&
           (named_columns(layout) > 1 || starts_with_one_of(title_words, text));
}

static bool is_title_above_headings(const struct layout *layout, const struct csv_reader *row)
{
    if (!could_be_page_title(layout, row))
        return false;
    struct csv_reader next = *row;
    next.cells = (struct buffer){0};
    bool found = false;
    for (int titles = 1; !found && titles <= MOST_TITLE_ROWS && csv_read_row(&next); titles++) {
        found = repeats_headings(layout, &next);
        if (!could_be_page_title(layout, &next))
            break;
    }
    buffer_free(&next.cells);
    return found;
}

bool layout_skips_row(const struct layout *layout, const struct csv_reader *row)
{
    if (repeats_headings(layout, row) || is_title_above_headings(layout, row))
        return true;
    const char *first = first_filled_cell(row);
    if (!strcmp(first, "Points Possible")) /* in a gradebook */
        return true;
    if (!starts_with_one_of(total_words, first))
        return false;
    /* Somebody may be called Total, or Count, but then no number follows. */
    for (size_t i = 0; i < row->cell_count; i++)
        if (isdigit((unsigned char)*csv_cell(row, i)))
            return true;
    return strpbrk(first, ": ") && strpbrk(first, "0123456789");
}
