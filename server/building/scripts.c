/* Scripts. An admin's joins the world at once. A builder's waits in the database, where nothing
 * runs it, until an admin approves it by a code that only that very text has. */
#include <sodium.h>
#include <stdio.h>
#include <strings.h>

#include "building/internal.h"
#include "common/text.h"
#include "db/building.h"
#include "games/adventure/modules/scripts/book.h"
#include "load/manifest/manifest.h"

enum { LONGEST_SOURCE = 64 * 1024, MOST_IN_ZONE = 10 };

/* Long enough that a builder cannot find two texts with one code. */
enum { CODE_BYTES = 16 };
_Static_assert(2 * CODE_BYTES <= LONGEST_KEY, "a code must fit a struct name");

/* A script's file, or its code. */
struct name {
    char text[LONGEST_KEY + sizeof ".lua"];
};

static const json_t *find_waiting(const struct build_request *request, const char *file)
{
    const json_t *scripts = json_object_get(request->records, "scripts");
    for (size_t i = 0; i < json_array_size(scripts); i++)
        if (!strcasecmp(text_in(json_array_get(scripts, i), "file"), file))
            return json_array_get(scripts, i);
    return NULL;
}

/* "bell.lua" for "bell" too; "" if it will not do. A script that exists keeps its capitals. */
static struct name file_asked(const struct build_request *request)
{
    const char *asked = asked_text(request, "file");
    struct name name = {""};
    size_t length = strcspn(asked, ".");
    if (length > LONGEST_KEY || (asked[length] && strcmp(asked + length, ".lua") != 0))
        return name;
    memcpy(name.text, asked, length);
    if (!name_is_key(name.text))
        return (struct name){""};
    memcpy(name.text + length, ".lua", sizeof ".lua");
    const json_t *waiting = find_waiting(request, name.text);
    if (waiting)
        memcpy(name.text, text_in(waiting, "file"), length);
    for (void *at = json_object_iter(request->tree); at;
         at = json_object_iter_next(request->tree, at))
        if (!strcasecmp(json_object_iter_key(at), name.text) &&
            !json_object_get(request->tree, name.text))
            memcpy(name.text, json_object_iter_key(at), length);
    return name;
}

static struct name code_of(const json_t *script)
{
    unsigned char digest[crypto_generichash_BYTES];
    struct buffer all = {0};
    buffer_format(&all, "%s\n%s", text_in(script, "zone"), text_in(script, "source"));
    crypto_generichash(digest, sizeof digest, (unsigned char *)all.data, all.length, NULL, 0);
    buffer_free(&all);
    struct name code;
    sodium_bin2hex(code.text, sizeof code.text, digest, CODE_BYTES);
    return code;
}

/* With no `source` it is removed. */
static bool put_script(struct build_request *request, int32_t zone, const char *file,
                       json_t *source)
{
    json_t *path = PATH(zone_file(request, zone), "scripts");
    const json_t *listed = value_at(request->tree, path);
    size_t at = 0;
    while (at < json_array_size(listed) && strcmp(path_step(listed, at), file) != 0)
        at++;
    json_array_append_new(path, json_integer((json_int_t)at));
    return put_value(request, path, source ? json_string(file) : NULL) &&
           put_value(request, PATH(file), json_incref(source));
}

static size_t count_scripts(const struct build_request *request, int32_t zone)
{
    const json_t *content = json_object_get(request->tree, zone_file(request, zone));
    size_t count = json_array_size(json_object_get(content, "scripts"));
    const json_t *scripts = json_object_get(request->records, "scripts");
    for (size_t i = 0; i < json_array_size(scripts); i++)
        count += zone_named(request->world, text_in(json_array_get(scripts, i), "zone")) == zone;
    return count;
}

/* An admin is shown the text without its controls and escape sequences, where code could hide. */
static bool check_all_is_visible(struct build_request *request, const char *source)
{
    struct buffer sent = {0};
    struct buffer shown = {0};
    for (const char *at = source; *at; at++) {
        if (*at == '\t')
            buffer_add_char(&sent, ' ');
        else if (*at != '\r' || at[1] != '\n')
            buffer_add_char(&sent, *at);
    }
    const char *text = buffer_text(&sent);
    text_clean_lines(&shown, text);
    const char *clean = buffer_text(&shown);
    int line = 1;
    for (; *text && *text == *clean; text++, clean++)
        line += *text == '\n';
    if (*text)
        build_refuse(request,
                     "Line %d has a character that an admin could not see. Remove it, or write it "
                     "as an escape, such as \\u{200E}.",
                     line);
    buffer_free(&sent);
    buffer_free(&shown);
    return !request->refused;
}

static bool check_syntax(struct build_request *request, const char *file, const char *source)
{
    struct buffer cause = {0};
    int line = script_syntax_fault(source, &cause);
    if (cause.length)
        refuse_faults(request, json_pack("[{s[s] si ss}]", "path", file, "line", line, "text",
                                         buffer_text(&cause)));
    buffer_free(&cause);
    return !request->refused;
}

/* `home` is the zone that has a script of that name, if any does. */
static bool check_name_is_free(struct build_request *request, const char *file, int32_t home,
                               int32_t zone)
{
    if (home == NO_ZONE || home == zone)
        return true;
    return build_refuse(request, "The zone %s has a script called %s. Choose another name.",
                        zone_at(request, home)->name, file);
}

bool edit_script(struct build_request *request)
{
    int32_t zone;
    struct name file = file_asked(request);
    if (!*file.text)
        return build_refuse(request, "A script's name is one word of letters, digits, _ and -.");
    const json_t *waiting = find_waiting(request, file.text);
    int32_t home = zone_of_file(request, request->tree, file.text);
    if (home == NO_ZONE && waiting)
        home = zone_named(request->world, text_in(waiting, "zone"));
    if (!find_own_zone(request, &zone) || !check_name_is_free(request, file.text, home, zone))
        return false;
    const json_t *sent = json_object_get(request->asked, "source");
    if (sent && !json_is_null(sent) && !json_is_string(sent))
        return build_refuse(request, "A script's source is a text.");
    json_t *path = PATH(file.text);
    json_t *latest = waiting ? json_object_get(waiting, "source") : value_at(request->tree, path);
    bool is_current = check_before(request, path, latest);
    json_decref(path);
    if (!is_current)
        return false;
    const char *source = asked_text(request, "source");
    if (!*source && home == NO_ZONE)
        return build_refuse(request, "There is no script called %s.", file.text);
    if (!*source)
        return put_script(request, zone, file.text, NULL) &&
               build_did(request, "removed the script %s", file.text);
    if (strlen(source) > LONGEST_SOURCE)
        return build_refuse(request, "A script is at most %d bytes.", LONGEST_SOURCE);
    if (request->builder.is_admin)
        return put_script(request, zone, file.text, json_object_get(request->asked, "source")) &&
               build_did(request, "wrote the script %s", file.text);
    if (home == NO_ZONE && count_scripts(request, zone) >= MOST_IN_ZONE)
        return build_refuse(request, "A zone may have at most %d scripts.", MOST_IN_ZONE);
    if (!check_all_is_visible(request, source))
        return false;
    buffer_add_text(&request->text, "It will run once an admin has approved it.\n");
    json_object_set_new(request->reply, "waiting", json_true());
    return check_syntax(request, file.text, source) &&
           build_did(request, "sent the script %s for approval", file.text);
}

bool edit_approve(struct build_request *request)
{
    struct name name = file_asked(request);
    const char *file = name.text;
    const json_t *script = find_waiting(request, file);
    int32_t zone = script ? zone_named(request->world, text_in(script, "zone")) : NO_ZONE;
    if (zone == NO_ZONE)
        return build_refuse(request, "No script of that name is waiting. \"review\" lists them.");
    if (!check_name_is_free(request, file, zone_of_file(request, request->tree, file), zone))
        return false;
    if (strcasecmp(code_of(script).text, asked_text(request, "code")) != 0)
        return build_refuse(request,
                            "That is not its code, so it may have changed since you read it. Read "
                            "it with \"review %s\".",
                            file);
    request->zone = zone_at(request, zone)->name;
    return put_script(request, zone, file, json_object_get(script, "source")) &&
           build_did(request, "approved %s's script %s", text_in(script, "name"), file);
}

bool script_write(struct build_request *request, struct db *db)
{
    struct name file = file_asked(request);
    if (!json_object_get(request->reply, "waiting"))
        return db_waiting_script_remove(db, request->world->id, file.text);
    return db_waiting_script_put(db, request->world->id,
                                 &(struct waiting_script){.file = file.text,
                                                          .zone = request->zone,
                                                          .source = asked_text(request, "source"),
                                                          .account = request->builder.account});
}

static void add_numbered(struct buffer *out, const char *source)
{
    for (int line = 1; *source; line++) {
        int length = (int)strcspn(source, "\n");
        buffer_format(out, "%3d| %.*s\n", line, length, source);
        source += length + (source[length] != '\0');
    }
}

static bool may_read(const struct build_request *request, const json_t *script)
{
    return may_edit(request, zone_named(request->world, text_in(script, "zone")));
}

static bool show_script(struct build_request *request, const char *file)
{
    const json_t *waiting = find_waiting(request, file);
    json_t *running = json_object_get(request->tree, file);
    if (waiting && may_read(request, waiting)) {
        add_numbered(&request->text, text_in(waiting, "source"));
        buffer_format(&request->text,
                      "By %s, for the zone %s. To let it run, an admin types: "
                      "approve %s %s\n",
                      text_in(waiting, "name"), text_in(waiting, "zone"), file,
                      code_of(waiting).text);
        json_object_set(request->reply, "source", json_object_get(waiting, "source"));
        json_object_set_new(request->reply, "code", json_string(code_of(waiting).text));
    } else if (running && may_edit(request, zone_of_file(request, request->tree, file))) {
        add_numbered(&request->text, json_string_value(running));
        json_object_set(request->reply, "source", running);
    } else {
        return build_refuse(request, "You have no script of that name.");
    }
    return true;
}

static void list_script(struct build_request *request, const char *file, const char *zone,
                        bool is_waiting)
{
    buffer_format(&request->text, "%s, in %s: %s\n", file, zone,
                  is_waiting ? "waits for approval" : "runs");
    json_array_append_new(
        json_object_get(request->reply, "scripts"),
        json_pack("{ss ss sb}", "file", file, "zone", zone, "waiting", is_waiting));
}

bool show_scripts(struct build_request *request)
{
    if (*asked_text(request, "file"))
        return show_script(request, file_asked(request).text);
    json_object_set_new(request->reply, "scripts", json_array());
    for (int32_t zone = 0; zone < (int32_t)world_rooms(request->world)->zone_count; zone++) {
        const json_t *content = json_object_get(request->tree, zone_file(request, zone));
        const json_t *files = json_object_get(content, "scripts");
        for (size_t i = 0; i < json_array_size(files) && may_edit(request, zone); i++)
            list_script(request, path_step(files, i), zone_at(request, zone)->name, false);
    }
    const json_t *scripts = json_object_get(request->records, "scripts");
    for (size_t i = 0; i < json_array_size(scripts); i++) {
        const json_t *script = json_array_get(scripts, i);
        if (may_read(request, script))
            list_script(request, text_in(script, "file"), text_in(script, "zone"), true);
    }
    if (!request->text.length)
        buffer_add_text(&request->text, "There are no scripts.");
    return true;
}
