/* What a builder sends that is no command: the lines of a long entry, and the editor's GMCP. */
#include <strings.h>

#include "commands/table.h"
#include "common/memory.h"
#include "common/text.h"
#include "games/names.h"
#include "host/building/building.h"
#include "host/input.h"
#include "host/task.h"

enum { LONGEST_ENTRY = 64 * 1024, LONGEST_REQUEST = 256 * 1024 };

struct workbench *workbench_of(struct session *session)
{
    if (!session->workbench)
        session->workbench = memory_new(1, sizeof *session->workbench);
    return session->workbench;
}

static void entry_forget(struct workbench *bench)
{
    json_decref(bench->entry);
    bench->entry = NULL;
    bench->overflowed = false;
    buffer_free(&bench->lines);
}

void workbench_free(struct session *session)
{
    struct workbench *bench = session->workbench;
    if (!bench)
        return;
    entry_forget(bench);
    playtest_free(bench->playtest);
    buffer_free(&bench->parts);
    free(bench);
    session->workbench = NULL;
}

void entry_begin(struct session *session, json_t *asked, enum entry_form form)
{
    static const char *const hints[] = {
        [ENTRY_PROSE] = "Type or paste the text. An empty line starts a new paragraph.",
        [ENTRY_YAML] = "Type or paste it, as YAML.",
        [ENTRY_SOURCE] = "Type or paste the script.",
    };
    struct workbench *bench = workbench_of(session);
    entry_forget(bench);
    bench->entry = asked;
    bench->form = form;
    viewer_print(&session->viewer, TONE_FAINT,
                 "%s\nEnd with a line that is just \".\", or give up with \".cancel\".",
                 hints[form]);
}

static void entry_add(struct workbench *bench, const char *line)
{
    struct buffer *lines = &bench->lines;
    bench->overflowed |= lines->length + strlen(line) >= LONGEST_ENTRY;
    if (bench->overflowed)
        return;
    if (bench->form != ENTRY_PROSE) {
        buffer_format(lines, "%s\n", line);
        return;
    }
    char *copy = memory_copy_text(line);
    const char *words = text_trim(copy);
    if (lines->length && lines->data[lines->length - 1] != '\n')
        buffer_add_char(lines, *words ? ' ' : '\n');
    buffer_add_text(lines, words);
    free(copy);
}

json_t *workbench_show_reply(struct session *session)
{
    json_t *reply = building_reply(session);
    const char *text = json_string_value(json_object_get(reply, "text"));
    if (text && *text)
        viewer_print(&session->viewer,
                     json_is_true(json_object_get(reply, "ok")) ? TONE_PLAIN : TONE_WARNING, "%s",
                     text);
    return reply;
}

static bool is_just(const char *line, const char *word)
{
    size_t length = strlen(word);
    return !strncmp(line, word, length) && !line[length + strspn(line + length, " ")];
}

static void entry_take_line(struct session *session, const char *line)
{
    static const char *const fields[] = {
        [ENTRY_PROSE] = "value", [ENTRY_YAML] = "yaml", [ENTRY_SOURCE] = "source"};
    struct workbench *bench = session->workbench;
    if (session->task) {
        json_decref(workbench_show_reply(session));
    } else if (!is_just(line, ".") && !is_just(line, ".cancel")) {
        entry_add(bench, line);
        return;
    } else if (bench->overflowed) {
        viewer_print(&session->viewer, TONE_WARNING,
                     "That is more than the limit of %d bytes, so nothing has changed.",
                     LONGEST_ENTRY);
    } else if (is_just(line, ".cancel") ||
               !buffer_text(&bench->lines)[strspn(buffer_text(&bench->lines), " \n")]) {
        viewer_print(&session->viewer, TONE_PLAIN, "Nothing has changed.");
    } else {
        json_object_set_new(bench->entry, fields[bench->form],
                            json_string(buffer_text(&bench->lines)));
        building_ask(session, json_incref(bench->entry));
        return;
    }
    entry_forget(bench);
}

/* In a playtest, the host hears only what is plainly meant for it. */
static bool is_for_host(const struct session *session, const char *line)
{
    line += strspn(line, " ");
    const struct call call = {
        .player = session->viewer.player, .role = session->role, .table = session->host->table};
    const struct command *command = *line == '@' && call.player ? command_peek(&call, line) : NULL;
    return (command && command->for_building) ||
           (word_is_among(line, "quit try trace flags") && !*word_after(line));
}

bool workbench_take_line(struct session *session, const char *line)
{
    session->workbench->rules_traced = 0;
    if (session_is_entering(session)) {
        entry_take_line(session, line);
        return true;
    }
    if (session_is_testing(session) && session->role < ROLE_BUILDER && session_lock(session))
        playtest_end(session);
    if (!session_is_testing(session) || is_for_host(session, line))
        return session->line_must_wait;
    playtest_type(session, line);
    return true;
}

static void refuse_request(struct session *session, const json_t *data, const char *text)
{
    viewer_send_json(
        &session->viewer, "Rookery.Build.Reply",
        json_pack("{sO* sb ss}", "id", json_object_get(data, "id"), "ok", false, "text", text));
}

/* The request is the message's own data, or else the parts that came before it. */
static json_t *whole_request(struct workbench *bench, const json_t *data)
{
    json_t *asked = NULL;
    if (!json_is_true(json_object_get(data, "parts")))
        asked = json_deep_copy(data);
    else if (bench->parts.length <= LONGEST_REQUEST)
        asked = json_loads(buffer_text(&bench->parts), 0, NULL);
    buffer_free(&bench->parts);
    json_object_set(asked, "id", json_object_get(data, "id"));
    return asked;
}

bool workbench_take_gmcp(struct session *session, const char *package, const json_t *data)
{
    bool is_request = !strcasecmp(package, "Rookery.Build.Request");
    turn_notice_outside_write(session->host); /* rookery-admin may have changed their role */
    if (session->closing)
        return true;
    if (!session->logged_in || (session->role < ROLE_BUILDER && !session->task)) {
        if (is_request)
            refuse_request(session, data, "Only builders can build.");
        return true;
    }
    struct workbench *bench = workbench_of(session);
    if (!strcasecmp(package, "Rookery.Build.Part") && json_is_string(data) &&
        bench->parts.length <= LONGEST_REQUEST)
        buffer_add_text(&bench->parts, json_string_value(data));
    if (!is_request)
        return true;
    if (!input_may_start(session))
        return false;
    viewer_touch(&session->viewer);
    if (session->task) {
        viewer_send_json(&session->viewer, "Rookery.Build.Reply", building_reply(session));
        return input_is_done(session);
    }
    json_t *asked = whole_request(bench, data);
    if (json_is_object(asked))
        building_ask(session, json_incref(asked));
    else
        refuse_request(session, data, "A request is a JSON object of at most 256 KB.");
    json_decref(asked);
    return input_is_done(session);
}
