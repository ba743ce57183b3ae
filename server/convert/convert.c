#include "convert/convert.h"

#include <errno.h>
#include <iconv.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file_batch.h"
#include "common/memory.h"
#include "common/text.h"
#include "convert/sources.h"
#include "convert/writer.h"
#include "load/load.h"
#include "load/tree/tree.h"
#include "load/tree/yaml_write.h"

#define REPORT_FILE "report.txt"
#define LICENCE_FILE "LICENSE"

enum { MOST_WARNINGS_SHOWN = 10 };

static json_t *spell_files(json_t *tree)
{
    json_t *files = json_object();
    struct buffer text = {0};
    const char *name;
    json_t *content;
    json_object_foreach (tree, name, content) {
        buffer_clear(&text);
        yaml_write(content, &text);
        json_object_set_new(files, name, json_stringn_nocheck(text.data, text.length));
    }
    buffer_free(&text);
    return files;
}

/* A world can convert and still be past one of the engine's limits. */
static bool files_load(json_t *files, struct report *report)
{
    struct source *sources = memory_new(json_object_size(files), sizeof *sources);
    size_t count = 0;
    const char *name;
    json_t *text;
    json_object_foreach (files, name, text)
        sources[count++] = (struct source){name, json_string_value(text), json_string_length(text)};
    struct buffer faults = {0};
    struct world *world = load_world_sources(sources, count, NULL, &faults);
    if (!world) {
        buffer_format(&report->faults, "The world was read, but would not load once converted:\n%s",
                      buffer_text(&faults));
        report->fault_count++;
    }
    world_release(world);
    buffer_free(&faults);
    free(sources);
    return !report->fault_count;
}

static void add_total(struct buffer *out, size_t count, const char *noun, const char *after)
{
    buffer_format(out, "%zu %s%s%s", count, noun, count == 1 ? "" : "s", after);
}

static void summarise(const struct old_world *model, const struct totals *totals,
                      struct buffer *out)
{
    buffer_format(out, "Converted a %s world: ", family_name(model->family));
    add_total(out, totals->zones, "zone", ", ");
    add_total(out, totals->rooms, "room", ", ");
    add_total(out, totals->exits, "exit", ", ");
    add_total(out, totals->characters, "character", ", ");
    add_total(out, totals->things, "thing", ", ");
    add_total(out, model->shops.count, "shop", ".\n");
    report_losses(&model->report, out);
}

json_t *convert_old_world(struct old_world *model, const char *name, struct buffer *summary)
{
    struct totals totals;
    old_world_index(model);
    json_t *tree = old_world_to_tree(model, name, &totals);
    json_t *files = spell_files(tree);
    json_decref(tree);
    struct report *report = &model->report;
    if (!files_load(files, report)) {
        json_decref(files);
        return NULL;
    }
    summarise(model, &totals, summary);
    json_object_set_new(files, REPORT_FILE,
                        json_sprintf("%s%s%s", buffer_text(summary),
                                     report->warning_count ? "\nWarnings:\n" : "",
                                     buffer_text(&report->warnings)));
    return files;
}

static const char *path_in(const char *folder, const char *name, struct buffer *path)
{
    buffer_clear(path);
    buffer_format(path, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
    return buffer_text(path);
}

static void refuse_path(struct report *report, const char *path, const char *cause)
{
    report_fault(report, (struct origin){&(struct source){.name = path}, 0}, "%s", cause);
}

static void check_folder(const struct conversion *conversion, json_t *files, struct report *report)
{
    struct buffer path = {0};
    const char *name;
    json_t *text;
    json_object_foreach (files, name, text) {
        struct stat status;
        if (report->fault_count || lstat(path_in(conversion->folder, name, &path), &status))
            continue;
        if (S_ISDIR(status.st_mode))
            refuse_path(report, buffer_text(&path), "a folder is in the way of this file");
        else if (!conversion->replaces)
            refuse_path(report, buffer_text(&path),
                        "this is there already: name another folder, or add --force to replace the "
                        "files of an earlier conversion, with any edits to them");
    }
    buffer_free(&path);
}

static void add_file(struct file_batch *batch, const char *folder, const char *name,
                     const json_t *text, struct report *report)
{
    struct buffer path = {0};
    if (!report->fault_count && !file_batch_add(batch, path_in(folder, name, &path),
                                                json_string_value(text), json_string_length(text)))
        refuse_path(report, buffer_text(&path), strerror(errno));
    buffer_free(&path);
}

/* The manifest goes last, so that it is there only once all that it names is. Signals wait, so that
 * neither Ctrl-C nor a limit on file sizes leaves anything half done. */
static void write_files(const char *folder, json_t *files, struct report *report)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    bool is_new = !mkdir(folder, ACCESSPERMS);
    if (!is_new && errno != EEXIST)
        refuse_path(report, folder, strerror(errno));
    struct file_batch batch = {0};
    const char *name;
    json_t *text;
    json_object_foreach (files, name, text)
        if (strcmp(name, TREE_MANIFEST) != 0)
            add_file(&batch, folder, name, text, report);
    add_file(&batch, folder, TREE_MANIFEST, json_object_get(files, TREE_MANIFEST), report);
    const char *failed = report->fault_count ? NULL : file_batch_commit(&batch);
    if (failed)
        refuse_path(report, failed, strerror(errno));
    file_batch_free(&batch);
    if (report->fault_count && is_new)
        rmdir(folder);
    signal(SIGXFSZ, SIG_IGN);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

static void print_result(const char *folder, struct report *report, struct buffer *summary)
{
    const char *line = buffer_text(&report->warnings);
    for (size_t i = 0; i < MOST_WARNINGS_SHOWN && *line; i++) {
        int length = (int)strcspn(line, "\n") + 1;
        fprintf(stderr, "Warning: %.*s", length, line);
        line += length;
    }
    struct buffer path = {0};
    struct buffer shown = {0};
    text_clean(&shown, folder, strlen(folder));
    fputs(buffer_text(summary), stdout);
    if (*line)
        printf("All %zu warnings are in %s.\n", report->warning_count,
               path_in(buffer_text(&shown), REPORT_FILE, &path));
    printf("To play it: rookeryd %s\n", path_in(buffer_text(&shown), TREE_MANIFEST, &path));
    buffer_free(&path);
    buffer_free(&shown);
}

static bool is_known_encoding(const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    return (intptr_t)converter != -1 && !iconv_close(converter);
}

int convert_world(const struct conversion *conversion)
{
    const char *encoding = conversion->encoding ? conversion->encoding : "UTF-8";
    struct old_world model = {0};
    struct report *report = &model.report;
    struct sources sources = {0};
    struct buffer summary = {0};
    if (is_known_encoding(encoding))
        sources_read(&sources, &model, conversion->source, encoding);
    else
        refuse_path(report, encoding, "there is no such encoding; \"iconv -l\" lists them");
    json_t *files = report->fault_count ? NULL : convert_old_world(&model, sources.name, &summary);
    if (files && sources.licence.length)
        json_object_set_new(files, LICENCE_FILE,
                            json_stringn_nocheck(sources.licence.data, sources.licence.length));
    if (files)
        check_folder(conversion, files, report);
    if (!report->fault_count)
        write_files(conversion->folder, files, report);
    int status = report->fault_count ? 1 : 0;
    if (status)
        fprintf(stderr, "Error\n%s", buffer_text(&report->faults));
    else
        print_result(conversion->folder, report, &summary);
    json_decref(files);
    buffer_free(&summary);
    buffer_free(&sources.licence);
    old_world_free(&model);
    return status;
}
