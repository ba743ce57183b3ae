#include "db/admin/admin.h"

#include <stdio.h>

#include "common/text.h"

enum { LONGEST_WORDS = 1000 };

static void print_line(FILE *stream, const char *format, va_list arguments)
{
    struct buffer line = {0};
    struct buffer clean = {0};
    buffer_format_list(&line, format, arguments);
    text_clean(&clean, line.data, line.length);
    fprintf(stream, "%s%s\n", stream == stderr ? "rookery-admin: " : "", buffer_text(&clean));
    buffer_free(&line);
    buffer_free(&clean);
}

enum exit_status admin_say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line(stdout, format, arguments);
    va_end(arguments);
    return EXIT_DONE;
}

enum exit_status admin_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line(stderr, format, arguments);
    va_end(arguments);
    return EXIT_FAILED;
}

enum exit_status admin_misused(const struct admin *admin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line(stderr, format, arguments);
    va_end(arguments);
    if (admin->command)
        fprintf(stderr, "Usage: rookery-admin [--db FILE] %s %s\n", admin->command->name,
                admin->command->usage);
    else
        fputs("Try rookery-admin --help.\n", stderr);
    return EXIT_USAGE;
}

enum exit_status admin_refused(const struct admin *admin)
{
    return admin_fail("%s", db_fault(admin->db));
}

bool admin_open(struct admin *admin, enum db_access access)
{
    struct buffer fault = {0};
    admin->db = db_open(admin->options[OPTION_DB], access, &fault);
    if (!admin->db)
        admin_fail("%s", buffer_text(&fault));
    else if (!db_is_read_only(admin->db))
        stored_worlds_upgrade(admin->db, &admin->worlds); /* or else the files serve */
    buffer_free(&fault);
    return admin->db;
}

bool admin_join_words(const struct admin *admin, size_t first, char words[DB_TEXT_SIZE])
{
    struct buffer joined = {0};
    for (char **word = admin->arguments + first; *word; word++) {
        text_clean(&joined, *word, strlen(*word));
        buffer_add_char(&joined, ' ');
    }
    int length = snprintf(words, DB_TEXT_SIZE, "%s", text_trim(buffer_text(&joined)));
    buffer_free(&joined);
    return length <= LONGEST_WORDS;
}
