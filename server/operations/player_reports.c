/* Listing, reading and closing what players have reported. */
#include <inttypes.h>

#include "common/text.h"
#include "operations/functions.h"

enum { LONGEST_PREVIEW = 60, MOST_LISTED_IN_GAME = 100 };

static int64_t id_of(const json_t *report)
{
    return json_integer_value(json_object_get(report, "id"));
}

static void add_heading(struct buffer *out, const json_t *report)
{
    buffer_format(out, "Report %" PRId64 "%s, %s UTC, by %s about %s: ", id_of(report),
                  *row_text(report, "closed_at") ? " (closed)" : "", row_text(report, "made_at"),
                  row_text(report, "reporter"), row_text(report, "accused"));
}

bool operate_reports(struct operation_call *call)
{
    bool all = operation_has_option(call, "all");
    if (!db_report_list(call->db, actor_as_reader(&call->actor), all ? -1 : 0, &call->table))
        return false;
    size_t count = json_array_size(call->table.rows);
    size_t first = 0;
    buffer_format(&call->reply, "%zu %sreport%s.", count, all ? "" : "open ",
                  count == 1 ? "" : "s");
    if (!call->actor.is_local && count > MOST_LISTED_IN_GAME) {
        first = count - MOST_LISTED_IN_GAME;
        buffer_format(&call->reply, " These are the last %d.", MOST_LISTED_IN_GAME);
    }
    for (size_t i = first; i < count; i++) {
        const json_t *report = json_array_get(call->table.rows, i);
        const char *words = row_text(report, "words");
        size_t shown = text_cut(words, LONGEST_PREVIEW);
        buffer_add_char(&call->reply, '\n');
        add_heading(&call->reply, report);
        buffer_format(&call->reply, "%.*s%s", (int)shown, words, words[shown] ? "..." : "");
    }
    return true;
}

/* One that is not the actor's to see is refused as if it were not there, so that they cannot learn
 * of it. */
static json_t *find_report(struct operation_call *call)
{
    int64_t id;
    if (!text_to_number(call->argument, 1, INT64_MAX, &id)) {
        db_refuse(call->db, "a report is named by its number");
        return NULL;
    }
    if (!db_report_list(call->db, actor_as_reader(&call->actor), id, &call->table))
        return NULL;
    json_t *report = json_array_get(call->table.rows, 0);
    if (!report)
        db_refuse(call->db, "there is no report %" PRId64 " for you to see", id);
    buffer_add_number(&call->detail, id);
    return report;
}

bool operate_read_report(struct operation_call *call)
{
    json_t *report = find_report(call);
    if (!report)
        return false;
    struct table lines;
    bool was_read = db_report_lines(call->db, id_of(report), &lines);
    json_object_set(report, "lines", lines.rows);
    struct buffer *out = &call->reply;
    add_heading(out, report);
    buffer_format(out, "%s\n%s %s to or near %s%c", row_text(report, "words"),
                  row_text(report, "accused"),
                  json_array_size(lines.rows) ? "had lately said this" : "had lately said nothing",
                  row_text(report, "reporter"), json_array_size(lines.rows) ? ':' : '.');
    size_t index;
    const json_t *line;
    json_array_foreach (lines.rows, index, line)
        buffer_format(out, "\n  %s (%s) %s", row_text(line, "said_at"), row_text(line, "channel"),
                      row_text(line, "words"));
    if (*row_text(report, "closed_at"))
        buffer_format(out, "\nClosed by %s, %s UTC. %s", row_text(report, "closed_by"),
                      row_text(report, "closed_at"), row_text(report, "outcome"));
    table_free(&lines);
    return was_read;
}

bool operate_close_report(struct operation_call *call)
{
    const json_t *report = find_report(call);
    if (!report)
        return false;
    buffer_format(&call->reply, "Report %" PRId64 " is closed.", id_of(report));
    return db_report_close(call->db, id_of(report), call->actor.name, call->reason);
}
