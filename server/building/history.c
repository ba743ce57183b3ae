/* The history, and undoing and redoing by it. */
#include <inttypes.h>
#include <stdlib.h>

#include "building/internal.h"
#include "db/building.h"

enum { USUALLY_LISTED = 20, MOST_LISTED = 200 };

static bool is_redo(const struct build_request *request)
{
    return request->op->prepare == edit_redo;
}

void history_read_step(const struct build_request *request, struct db *db, json_t *records)
{
    int64_t number = number_in(request->asked, "number");
    if (!json_object_get(request->asked, "number"))
        number =
            db_history_next(db, request->world->id, request->builder.account, is_redo(request));
    struct buffer text = {0};
    db_history_get(db, request->world->id, number, &text);
    json_t *step = take_json(&text);
    json_object_set_new(step, "changes", json_loads(text_in(step, "changes"), 0, NULL));
    json_object_set_new(records, "step", step);
}

static bool are_changes(const json_t *changes)
{
    for (size_t i = 0; i < json_array_size(changes); i++)
        if (!json_array_size(json_object_get(json_array_get(changes, i), "path")))
            return false;
    return json_array_size(changes) > 0;
}

static bool take_step(struct build_request *request, const char *verb)
{
    const json_t *step = json_object_get(request->records, "step");
    int64_t number = number_in(step, "number");
    json_t *changes = json_object_get(step, "changes");
    if (!number && json_object_get(request->asked, "number"))
        return build_refuse(request, "There is no such change. \"history\" gives their numbers.");
    if (!number)
        return build_refuse(request, "You have nothing to %s.", verb);
    if (!request->builder.is_admin && number_in(step, "account") != request->builder.account)
        return build_refuse(request, "Change %" PRId64 " is not yours.", number);
    if (json_is_null(changes) || (bool)number_in(step, "undone") != is_redo(request))
        return build_refuse(request, "Change %" PRId64 " is not one to %s.", number, verb);
    if (!are_changes(changes))
        return build_refuse(request, "Row %" PRId64 " of the table building_history is damaged.",
                            number);
    request->zone = text_in(step, "zone");
    if (patch_edited(request, changes, !is_redo(request)))
        return build_did(request, "%s change %" PRId64 " (%s)",
                         is_redo(request) ? "redid" : "undid", number, text_in(step, "summary"));
    /* What is there now may be in a zone that is no longer theirs. */
    json_object_del(request->reply, "conflicts");
    buffer_format(&request->text,
                  "\nThat was change %" PRId64
                  " (%s). \"%s NUMBER\" picks another from \"history\".",
                  number, text_in(step, "summary"), verb);
    return false;
}

bool edit_undo(struct build_request *request)
{
    return take_step(request, "undo");
}

bool edit_redo(struct build_request *request)
{
    return take_step(request, "redo");
}

bool history_write(struct build_request *request, struct db *db)
{
    char *changes = NULL;
    if (request->changes && !request->op->is_final)
        changes = json_dumps(request->changes, JSON_COMPACT);
    int64_t number = db_history_add(db, request->world->id,
                                    &(struct history_entry){
                                        .account = request->builder.account,
                                        .name = request->builder.name,
                                        .zone = request->zone ? request->zone : "",
                                        .summary = buffer_text(&request->summary),
                                        .changes = changes,
                                    });
    free(changes);
    json_object_set_new(request->reply, "number", json_integer(number));
    int64_t step = number_in(json_object_get(request->records, "step"), "number");
    if (number && step)
        return db_history_set_undone(db, step, is_redo(request) ? 0 : number);
    return number != 0;
}

void history_read_list(const struct build_request *request, struct db *db, json_t *records)
{
    int64_t count = number_in(request->asked, "count");
    if (count <= 0)
        count = USUALLY_LISTED;
    struct buffer text = {0};
    db_history_list(db, request->world->id,
                    request->builder.is_admin ? 0 : request->builder.account,
                    count < MOST_LISTED ? count : MOST_LISTED, &text);
    json_object_set_new(records, "history", take_json(&text));
}

bool show_history(struct build_request *request)
{
    const json_t *count = json_object_get(request->asked, "count");
    if (count && (!json_is_integer(count) || json_integer_value(count) < 0))
        return build_refuse(request, "A count is a whole number, as in \"history 50\".");
    json_t *entries = json_object_get(request->records, "history");
    for (size_t i = 0; i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        buffer_format(&request->text, "%" PRId64 ". %.16s %s %s%s\n", number_in(entry, "number"),
                      text_in(entry, "at"), text_in(entry, "name"), text_in(entry, "summary"),
                      json_is_true(json_object_get(entry, "undone")) ? " [undone]" : "");
    }
    if (!json_array_size(entries))
        buffer_add_text(&request->text, "Nothing has been built here yet.");
    json_object_set(request->reply, "history", entries);
    return true;
}
