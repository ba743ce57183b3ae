#include "client/dialogue.h"

#include <strings.h>

#include "client/filter.h"
#include "common/telnet/gmcp.h"
#include "common/text.h"

enum { LONGEST_LINE = 64 * 1024, LONGEST_MESSAGE = 16 * 1024 * 1024, TERMINAL_TYPES = 3 };

enum pending_sort { AS_TEXT, AS_PROMPT };

static void show_pending(struct dialogue *dialogue, enum pending_sort sort)
{
    const struct link_front *front = dialogue->front;
    buffer_clear(&dialogue->clean);
    filter_add(&dialogue->clean, (struct filter){.colour = front->colour}, dialogue->pending.data,
               dialogue->pending.length);
    buffer_clear(&dialogue->pending);
    /* A front end ends the prompt's line in its own way. */
    bool ends_prompt = dialogue->after_prompt && !dialogue->clean.length;
    dialogue->after_prompt = sort == AS_PROMPT;
    void (*show)(void *, const char *) = sort == AS_PROMPT ? front->prompt : front->text;
    if (dialogue->muted && sort == AS_TEXT) {
        buffer_clear(&dialogue->last_muted);
        buffer_add_text(&dialogue->last_muted, buffer_text(&dialogue->clean));
    } else if (show && !dialogue->muted && !ends_prompt) {
        show(front->context, buffer_text(&dialogue->clean));
    }
}

static void take_lines(struct dialogue *dialogue, const char *bytes, size_t length)
{
    while (length) {
        const char *end = memchr(bytes, '\n', length);
        size_t part = end ? (size_t)(end - bytes) + 1 : length;
        buffer_add(&dialogue->pending, bytes, part);
        if (end || dialogue->pending.length >= LONGEST_LINE)
            show_pending(dialogue, AS_TEXT);
        bytes += part;
        length -= part;
    }
}

static void take_screen(struct dialogue *dialogue, const char *bytes, size_t length)
{
    const struct link_front *front = dialogue->front;
    struct buffer *pending = &dialogue->pending;
    buffer_add(pending, bytes, length);
    buffer_clear(&dialogue->clean);
    const struct filter filter = {.colour = front->colour, .screen = true};
    buffer_drop_front(pending,
                      filter_add(&dialogue->clean, filter, pending->data, pending->length));
    if (front->screen && dialogue->clean.length)
        front->screen(front->context, dialogue->clean.data, dialogue->clean.length);
}

static void set_modes(struct dialogue *dialogue, bool echo, bool keys)
{
    const struct link_front *front = dialogue->front;
    bool key_mode = echo && keys;
    bool hidden = echo && !keys;
    if (key_mode != dialogue->key_mode) {
        dialogue->key_mode = key_mode;
        buffer_clear(&dialogue->pending);
        if (front->key_mode)
            front->key_mode(front->context, key_mode);
    }
    if (hidden != dialogue->hidden) {
        dialogue->hidden = hidden;
        if (front->hidden)
            front->hidden(front->context, hidden);
    }
}

/* The server's ECHO alone hides a password, and with SGA it means key mode. */
static void follow_modes(struct dialogue *dialogue)
{
    set_modes(dialogue, telnet_enabled(&dialogue->telnet, TELNET_THEIRS, OPTION_ECHO),
              telnet_enabled(&dialogue->telnet, TELNET_THEIRS, OPTION_SGA));
}

static void send_gmcp(struct dialogue *dialogue, const char *package, json_t *data)
{
    gmcp_write_json(&dialogue->out, package, data);
    json_decref(data);
}

static void introduce(struct dialogue *dialogue)
{
    const char *for_sessions = "Rookery 1";
    bool needs_sessions = !dialogue->front->once;
    json_t *packages = json_array();
    for (const char *const *name = dialogue->front->packages; name && *name; name++) {
        json_array_append_new(packages, json_string(*name));
        needs_sessions &= strcasecmp(*name, for_sessions) != 0;
    }
    if (needs_sessions)
        json_array_append_new(packages, json_string(for_sessions));
    send_gmcp(dialogue, "Core.Hello",
              json_pack("{ssss}", "client", "Rookery", "version", ROOKERY_VERSION));
    send_gmcp(dialogue, "Core.Supports.Set", packages);
}

/* By the MTTS convention: the client's name, then the terminal's, then what it can do. */
static void tell_type(struct dialogue *dialogue)
{
    const struct link_front *front = dialogue->front;
    struct buffer type = {0};
    buffer_add_char(&type, TTYPE_IS);
    if (dialogue->types_told < TERMINAL_TYPES)
        dialogue->types_told++;
    if (dialogue->types_told == 1)
        buffer_add_text(&type, "ROOKERY");
    else if (dialogue->types_told == 2)
        buffer_add_text(&type, front->terminal_type ? front->terminal_type : "DUMB");
    else
        buffer_format(&type, "MTTS %d",
                      (front->colour ? MTTS_ANSI : 0) | (front->terminal_type ? MTTS_VT100 : 0) |
                          (front->ascii ? 0 : MTTS_UTF8));
    telnet_write_subnegotiation(&dialogue->out, OPTION_TTYPE, type.data, type.length);
    buffer_free(&type);
}

void dialogue_tell_size(struct dialogue *dialogue)
{
    const uint8_t size[] = {dialogue->columns >> 8, dialogue->columns & 0xff, dialogue->rows >> 8,
                            dialogue->rows & 0xff};
    if (dialogue->columns && telnet_enabled(&dialogue->telnet, TELNET_OURS, OPTION_NAWS))
        telnet_write_subnegotiation(&dialogue->out, OPTION_NAWS, size, sizeof size);
}

static void add_clean(struct buffer *out, const json_t *string)
{
    text_clean(out, json_string_value(string), json_string_length(string));
}

static void note_session(struct dialogue *dialogue, const json_t *session)
{
    dialogue->logged_in = true;
    buffer_clear(&dialogue->resume);
    buffer_add_text(&dialogue->resume, "resume ");
    add_clean(&dialogue->resume, json_object_get(session, "name"));
    buffer_add_char(&dialogue->resume, ' ');
    add_clean(&dialogue->resume, json_object_get(session, "token"));
}

static void take_gmcp(struct dialogue *dialogue, const struct telnet_event *event)
{
    struct gmcp_message message;
    if (!gmcp_read(event->bytes, event->length, &message))
        return;
    if (!strcasecmp(message.package, "Rookery.Session")) {
        note_session(dialogue, message.data);
    } else if (!strcasecmp(message.package, "Core.Ping")) {
        if (dialogue->unanswered_pings)
            dialogue->unanswered_pings--;
    } else if (!strcasecmp(message.package, "Core.Goodbye")) {
        dialogue->said_goodbye = true;
        buffer_clear(&dialogue->goodbye);
        add_clean(&dialogue->goodbye, message.data);
    }
    if (dialogue->front->gmcp)
        dialogue->front->gmcp(dialogue->front->context, message.package, message.data);
    json_decref(message.data);
}

static void take_event(struct dialogue *dialogue, const struct telnet_event *event)
{
    if (event->type == TELNET_DATA) {
        (dialogue->key_mode ? take_screen : take_lines)(dialogue, event->bytes, event->length);
    } else if (event->type == TELNET_COMMAND) {
        if (dialogue->key_mode || (event->code != TELNET_EOR && event->code != TELNET_GO_AHEAD))
            return;
        dialogue->prompts_marked = true;
        if (dialogue->pending.length)
            show_pending(dialogue, AS_PROMPT);
    } else if (event->type == TELNET_ENABLED && event->code == OPTION_GMCP) {
        introduce(dialogue);
    } else if (event->type == TELNET_ENABLED && event->code == OPTION_NAWS) {
        dialogue_tell_size(dialogue);
    } else if (event->type == TELNET_ENABLED || event->type == TELNET_DISABLED) {
        follow_modes(dialogue);
    } else if (event->type == TELNET_SUBNEGOTIATION && event->code == OPTION_GMCP) {
        take_gmcp(dialogue, event);
    } else if (event->type == TELNET_SUBNEGOTIATION && event->code == OPTION_TTYPE) {
        tell_type(dialogue);
    }
}

void dialogue_receive(struct dialogue *dialogue, const char *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        struct telnet_event event;
        at += telnet_decode(&dialogue->telnet, bytes + at, length - at, &event, &dialogue->out);
        take_event(dialogue, &event);
    }
}

void dialogue_pause(struct dialogue *dialogue)
{
    /* The first prompt leaves the server before it has heard that we take the mark. */
    const struct buffer *pending = &dialogue->pending;
    if (dialogue->prompts_marked || dialogue->logged_in || dialogue->key_mode ||
        pending->length < 2)
        return;
    const char *end = pending->data + pending->length;
    if (end[-1] == ' ' && end[-2] && strchr(":>?", end[-2]))
        show_pending(dialogue, AS_PROMPT);
}

void dialogue_start(struct dialogue *dialogue)
{
    struct telnet *telnet = &dialogue->telnet;
    telnet->limit = LONGEST_MESSAGE;
    telnet_allow(telnet, TELNET_OURS, OPTION_TTYPE);
    telnet_allow(telnet, TELNET_OURS, OPTION_NAWS);
    telnet_allow(telnet, TELNET_THEIRS, OPTION_ECHO);
    telnet_allow(telnet, TELNET_THEIRS, OPTION_EOR);
    telnet_allow(telnet, TELNET_THEIRS, OPTION_GMCP);
    if (dialogue->front->terminal_type)
        telnet_allow(telnet, TELNET_THEIRS, OPTION_SGA);
}

static void free_connection(struct dialogue *dialogue)
{
    telnet_free(&dialogue->telnet);
    buffer_free(&dialogue->out);
    buffer_free(&dialogue->pending);
    buffer_free(&dialogue->clean);
    buffer_free(&dialogue->goodbye);
    buffer_free(&dialogue->last_muted);
}

void dialogue_stop(struct dialogue *dialogue)
{
    if (dialogue->pending.length && !dialogue->key_mode)
        show_pending(dialogue, AS_TEXT);
    /* It will be why the server turned us away. */
    if (dialogue->muted && dialogue->last_muted.length && dialogue->front->text)
        dialogue->front->text(dialogue->front->context, buffer_text(&dialogue->last_muted));
    set_modes(dialogue, false, false);
    free_connection(dialogue);
    *dialogue = (struct dialogue){.front = dialogue->front,
                                  .columns = dialogue->columns,
                                  .rows = dialogue->rows,
                                  .resume = dialogue->resume};
}

void dialogue_free(struct dialogue *dialogue)
{
    free_connection(dialogue);
    buffer_free(&dialogue->resume);
}

bool dialogue_has_gmcp(const struct dialogue *dialogue)
{
    return telnet_enabled(&dialogue->telnet, TELNET_THEIRS, OPTION_GMCP);
}

bool dialogue_settled(const struct dialogue *dialogue)
{
    return dialogue_has_gmcp(dialogue) && dialogue->types_told == TERMINAL_TYPES;
}
