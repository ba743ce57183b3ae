#include "scenario/scenario.h"

#include <fts.h>
#include <stdio.h>

#include "common/memory.h"
#include "common/text.h"
#include "load/reading.h"
#include "scenario/theatre.h"

enum { MOST_SCENARIO_MEGABYTES = 16 };

static void print_clean(FILE *stream, const char *text)
{
    struct buffer clean = {0};
    text_clean_lines(&clean, text);
    fprintf(stream, "%s\n", buffer_text(&clean));
    buffer_free(&clean);
}

static bool act_out(struct theatre *theatre, const char *path, const char *text)
{
    char *copy = memory_copy_text(text);
    bool going = true;
    int number = 0;
    for (char *rest = copy; going && rest; number++)
        going = step_run(theatre, strsep(&rest, "\n"));
    if (going && !theatre->sim)
        going = theatre_fail(theatre, "nothing happens in this scenario");
    if (going)
        going = theatre_check_reports(theatre);
    if (!going) {
        fprintf(stderr, "%s:%d%s: ", path, number, theatre->reloading ? " (reloading)" : "");
        print_clean(stderr, buffer_text(&theatre->fault));
    }
    free(copy);
    return going;
}

static bool print_the_same(const char *path, const char *kept, const char *reloaded)
{
    size_t at = 0;
    while (kept[at] && kept[at] == reloaded[at])
        at++;
    if (kept[at] == reloaded[at])
        return true;
    at = at > 200 ? at - 200 : 0;
    struct buffer text = {0};
    buffer_format(&text, "%s: reloading changed the game. In memory:\n%.400s\nReloaded:\n%.400s",
                  path, kept + at, reloaded + at);
    print_clean(stderr, buffer_text(&text));
    buffer_free(&text);
    return false;
}

static bool run_one(const char *path, const char *root, bool show)
{
    struct buffer faults = {0}, folder = {0};
    if (root)
        buffer_format(&folder, "%s/", root);
    else
        buffer_add(&folder, path, (size_t)(basename(path) - path));
    struct theatre kept = {.seed = 1, .folder = buffer_text(&folder)};
    struct theatre reloaded = {.seed = 1, .folder = kept.folder, .reloading = true};
    struct reading reading = {.faults = {.text = &faults},
                              .most_megabytes = MOST_SCENARIO_MEGABYTES};
    const struct source *source = reading_open(&reading, path, (struct origin){0});
    fputs(buffer_text(&faults), stderr);
    bool passed =
        source && act_out(&kept, path, source->bytes) && act_out(&reloaded, path, source->bytes) &&
        print_the_same(path, buffer_text(&kept.transcript), buffer_text(&reloaded.transcript));
    if (show)
        print_clean(stdout, buffer_text(&kept.transcript));
    theatre_close(&kept);
    theatre_close(&reloaded);
    reading_free(&reading);
    buffer_free(&faults);
    buffer_free(&folder);
    return passed;
}

static int by_name(const FTSENT **one, const FTSENT **other)
{
    return strcmp((*one)->fts_name, (*other)->fts_name);
}

int scenarios_run(char *const *paths, int count, const char *root, bool show)
{
    char **list = memory_new((size_t)count + 1, sizeof *list);
    memcpy(list, paths, (size_t)count * sizeof *list);
    FTS *walk = count ? fts_open(list, FTS_LOGICAL | FTS_NOCHDIR, by_name) : NULL;
    size_t total = 0;
    size_t passed = 0;
    for (const FTSENT *entry; walk && (entry = fts_read(walk));) {
        bool is_named = entry->fts_level == FTS_ROOTLEVEL && entry->fts_info != FTS_D &&
                        entry->fts_info != FTS_DP;
        if (is_named ||
            (entry->fts_info == FTS_F && name_has_extension(entry->fts_name, ".scenario"))) {
            total++;
            passed += run_one(entry->fts_path, root, show);
        }
    }
    if (walk)
        fts_close(walk);
    free(list);
    if (total)
        printf("%zu of %zu scenario%s passed.\n", passed, total, total == 1 ? "" : "s");
    else
        fputs("There is no .scenario file there.\n", stderr);
    return !total || passed < total;
}
