#include "convert/sources.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"
#include "common/memory.h"
#include "convert/records.h"
#include "load/manifest/manifest.h"

typedef void file_reader(struct scanner *scanner);

struct finder {
    struct old_world *model;
    const char *encoding;
    struct name_index *seen;
};

/* The model owns the result. */
PRINTF_LIKE(2) static char *make_path(struct finder *finder, const char *format, ...)
{
    struct buffer path = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&path, format, arguments);
    va_end(arguments);
    return old_world_own(finder->model, buffer_text(&path));
}

static mode_t type_of(const char *path)
{
    struct stat status;
    return stat(path, &status) ? 0 : status.st_mode & S_IFMT;
}

static bool has_extension(const char *name, const char *extension)
{
    const char *dot = strrchr(name, '.');
    return dot && !strcasecmp(dot + 1, extension);
}

#define WHOLE_FILE(path) ((struct origin){&(struct source){.name = (path)}, 0})

static bool open_file(struct finder *finder, const char *path, struct scanner *scanner)
{
    struct report *report = &finder->model->report;
    struct buffer bytes = {0};
    /* Reading a pipe or a device might never end. */
    int error = type_of(path) == S_IFREG ? file_read(path, LARGEST_AREA_FILE, &bytes) : -1;
    bool opened = false;
    if (error)
        report_fault(report, WHOLE_FILE(path), "%s",
                     error < 0 ? "this is not a plain file" : strerror(error));
    else if (bytes.length > LARGEST_AREA_FILE)
        report_fault(report, WHOLE_FILE(path), "this file is larger than the limit of %d MB",
                     LARGEST_AREA_FILE >> 20);
    else
        opened =
            scanner_start(scanner, finder->model, path, bytes.data, bytes.length, finder->encoding);
    buffer_free(&bytes);
    return opened;
}

static void read_file(struct finder *finder, const char *path, file_reader *read)
{
    struct old_world *model = finder->model;
    struct scanner scanner;
    if (name_index_add(finder->seen, path, 0) != NAME_UNKNOWN) {
        report_warn(&model->report, WHOLE_FILE(path), "this is listed twice, and is read once");
    } else if (open_file(finder, path, &scanner)) {
        scanner.zone = old_world_zone(model, path);
        read(&scanner);
    }
}

/* An index or an area.lst: a name on each line, up to a $. */
static void read_listed(struct finder *finder, const char *folder, const char *list_path,
                        file_reader *read)
{
    struct scanner list;
    if (!open_file(finder, list_path, &list))
        return;
    while (*scanner_peek_past_comments(&list) && *list.at != '$') {
        struct origin origin = scanner_origin(&list);
        const char *name = scanner_line(&list);
        const char *path = make_path(finder, "%s/%s", folder, name);
        if (type_of(path))
            read_file(finder, path, read);
        else
            report_warn(&finder->model->report, origin, "%s is listed, but is absent", name);
    }
}

/* With no list, every file of the type. Returns how many there are. `read` may be NULL. */
static int read_unlisted(struct finder *finder, const char *folder, const char *extension,
                         file_reader *read)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, versionsort);
    int found = 0;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (*name != '.' && has_extension(name, extension)) {
            found++;
            if (read)
                read_file(finder, make_path(finder, "%s/%s", folder, name), read);
        }
        free(entries[i]);
    }
    free(entries);
    return found;
}

static void read_folder(struct finder *finder, const char *folder, const char *list_name,
                        const char *extension, file_reader *read)
{
    const char *list = make_path(finder, "%s/%s", folder, list_name);
    if (type_of(list))
        read_listed(finder, folder, list, read);
    else
        read_unlisted(finder, folder, extension, read);
}

static void read_circle_credits(struct finder *finder, const char *folder)
{
    const char *path = make_path(finder, "%s/../text/credits", folder);
    struct scanner scanner;
    if (type_of(path) && open_file(finder, path, &scanner))
        *LIST_ADD(finder->model->credits) = scanner.at;
}

/* False if it holds no world. */
static bool read_world_in(struct finder *finder, const char *folder)
{
    if (type_of(make_path(finder, "%s/wld", folder)) == S_IFDIR) {
        for (const struct circle_part *part = circle_parts; part->extension; part++)
            read_folder(finder, make_path(finder, "%s/%s", folder, part->extension), "index",
                        part->extension, part->read);
        read_circle_credits(finder, folder);
    } else if (type_of(make_path(finder, "%s/area.lst", folder)) ||
               read_unlisted(finder, folder, "are", NULL)) {
        finder->model->family = FAMILY_MERC;
        read_folder(finder, folder, "area.lst", "are", merc_read_area);
    } else if (read_unlisted(finder, folder, "wld", NULL)) {
        for (const struct circle_part *part = circle_parts; part->extension; part++)
            read_unlisted(finder, folder, part->extension, part->read);
    } else {
        return false;
    }
    return true;
}

/* The other files of its zone lie beside it, or in the folders beside its own. */
static void read_circle_zone(struct finder *finder, const char *folder, const char *path,
                             const char *stem)
{
    for (const struct circle_part *part = circle_parts; part->extension; part++) {
        const char *extension = part->extension;
        const char *file = make_path(finder, "%s/%s.%s", folder, stem, extension);
        if (!strcmp(extension, "wld"))
            file = path;
        else if (!type_of(file))
            file = make_path(finder, "%s/../%s/%s.%s", folder, extension, stem, extension);
        if (type_of(file))
            read_file(finder, file, part->read);
    }
}

static void read_licence(struct finder *finder, const char *folder, struct buffer *licence)
{
    static const char *const names[] = {"LICENSE",     "LICENCE",     "LICENSE.md",
                                        "LICENSE.txt", "license.doc", "license.txt"};
    for (size_t i = 0; i < COUNT_OF(names) && !licence->length; i++) {
        const char *path = make_path(finder, "%s/%s", folder, names[i]);
        if (type_of(path) == S_IFREG)
            file_read(path, LARGEST_AREA_FILE, licence);
    }
}

/* "lib/world" says nothing of which world it is, so the name is that of the folder above. */
static char *name_of_folder(struct finder *finder, const char *folder)
{
    char *whole = old_world_own(finder->model, realpath(folder, NULL));
    for (char *slash; whole && (slash = strrchr(whole, '/')); *slash = '\0') {
        const char *name = slash + 1;
        if (strcmp(name, "world") != 0 && strcmp(name, "lib") != 0 && strcmp(name, "area") != 0)
            return slash + 1;
    }
    return make_path(finder, "converted");
}

static void read_from_folder(struct finder *finder, struct sources *sources, const char *folder)
{
    static const char *const insides[] = {"", "/world", "/lib/world", "/area"};
    sources->name = name_of_folder(finder, folder);
    read_licence(finder, folder, &sources->licence);
    for (size_t i = 0; i < COUNT_OF(insides); i++)
        if (read_world_in(finder, make_path(finder, "%s%s", folder, insides[i])))
            return;
    report_fault(&finder->model->report, WHOLE_FILE(folder), "%s",
                 access(folder, R_OK | X_OK)
                     ? strerror(errno)
                     : "there is no world here: a CircleMUD world has a folder \"wld\", and a Merc "
                       "or ROM one has .are files");
}

static void read_from_file(struct finder *finder, struct sources *sources, const char *path)
{
    const char *name = basename(path);
    const char *folder =
        name == path ? "." : make_path(finder, "%.*s", (int)(name - path - 1), path);
    const char *dot = strrchr(name, '.');
    sources->name =
        make_path(finder, "%.*s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
    read_licence(finder, folder, &sources->licence);
    if (has_extension(name, "wld")) {
        read_circle_zone(finder, folder, path, sources->name);
        return;
    }
    finder->model->family = FAMILY_MERC;
    if (has_extension(name, "lst")) {
        sources->name = name_of_folder(finder, folder);
        read_listed(finder, folder, path, merc_read_area);
    } else {
        read_file(finder, path, merc_read_area);
    }
}

void sources_read(struct sources *sources, struct old_world *model, const char *path,
                  const char *encoding)
{
    struct finder finder = {model, encoding, name_index_new()};
    char *trimmed = make_path(&finder, "%s", path);
    for (size_t length = strlen(trimmed); length > 1 && trimmed[length - 1] == '/';)
        trimmed[--length] = '\0';
    mode_t type = type_of(trimmed);
    if (!type)
        report_fault(&model->report, WHOLE_FILE(path), "%s", strerror(errno));
    else if (type == S_IFDIR)
        read_from_folder(&finder, sources, trimmed);
    else
        read_from_file(&finder, sources, trimmed);
    name_index_free(finder.seen);
    if (!model->report.fault_count && !model->rooms.count)
        report_fault(&model->report, WHOLE_FILE(path),
                     "there are no rooms here, and a world needs one");
}
