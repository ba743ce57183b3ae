/* A link's life: connecting, greeting, playing, dropping and trying again. */
#include "client/link.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/dialogue.h"
#include "client/solo.h"
#include "client/transport.h"
#include "common/memory.h"
#include "common/monotonic.h"
#include "common/telnet/gmcp.h"
#include "common/text.h"

enum { READ_SIZE = 16384, READS_PER_SERVICE = 64 };
enum { /* milliseconds */
       CONNECT_TIME = 10000,
       GREETING_TIME = 2000,
       FIRST_DELAY = 250,
       LONGEST_DELAY = 8000,
       STEADY_TIME = 10000, /* a connection that lasts this long starts the delays afresh */
};

enum phase {
    PHASE_WAITING,
    PHASE_CONNECTING,
    PHASE_GREETING, /* the player's input is held until negotiation is over */
    PHASE_PLAYING,
    PHASE_OVER,
};

struct link {
    const struct link_target *target;
    struct link_front front;
    struct transport transport;
    struct solo solo;
    struct dialogue dialogue;
    struct buffer held;
    struct buffer reason;
    enum link_state state;
    enum phase phase;
    int64_t deadline; /* of the phases before playing */
    int64_t connected_at;
    int delay;
    bool finishing;
    bool more_to_read;
};

static int64_t now(void)
{
    return monotonic_microseconds() / 1000;
}

static void enter(struct link *link, enum phase phase, int milliseconds)
{
    link->phase = phase;
    link->deadline = now() + milliseconds;
}

static void announce(struct link *link, enum link_state state)
{
    const char *reason = buffer_text(&link->reason);
    link->state = state;
    if (state == LINK_ENDED || state == LINK_FAILED)
        link->phase = PHASE_OVER;
    if (link->front.state)
        link->front.state(link->front.context, state, reason);
}

static void blame_transport(struct link *link, const char *trouble)
{
    buffer_clear(&link->reason);
    buffer_format(&link->reason, "rookery: %s %s port %s: %s", trouble, link->target->host,
                  link->target->port, buffer_text(&link->transport.fault));
}

static void wait_and_retry(struct link *link)
{
    link->delay = link->delay ? link->delay * 2 : FIRST_DELAY;
    if (link->delay > LONGEST_DELAY)
        link->delay = LONGEST_DELAY;
    /* By chance, so that a restarted server does not get everyone in the same instant. */
    enter(link, PHASE_WAITING, link->delay / 2 + (int)arc4random_uniform(link->delay / 2));
}

static void greet(struct link *link)
{
    dialogue_start(&link->dialogue);
    link->dialogue.muted = link->dialogue.resume.length; /* the welcome has been seen */
    link->connected_at = now();
    enter(link, PHASE_GREETING, GREETING_TIME);
}

static void start_playing(struct link *link)
{
    struct dialogue *dialogue = &link->dialogue;
    link->phase = PHASE_PLAYING;
    if (dialogue->muted)
        buffer_format(&dialogue->out, "%s\r\n", buffer_text(&dialogue->resume));
    dialogue->muted = false;
    buffer_add(&dialogue->out, link->held.data, link->held.length);
    buffer_free(&link->held);
    if (link->state == LINK_RETRYING) {
        buffer_clear(&link->reason);
        buffer_add_text(&link->reason, "[Reconnected.]");
        announce(link, LINK_UP);
    }
}

/* Decides what the end of a connection means, and says why in `reason`. */
static enum link_state judge_end(struct link *link)
{
    struct dialogue *dialogue = &link->dialogue;
    bool answered = link->finishing && !dialogue->unanswered_pings;
    buffer_clear(&link->reason);
    if (link->target->world)
        return solo_finish(&link->solo, &link->reason) ? LINK_ENDED : LINK_FAILED;
    if (dialogue->said_goodbye || answered) {
        buffer_add_text(&link->reason, buffer_text(&dialogue->goodbye));
        return LINK_ENDED;
    }
    /* Without GMCP it could not have said goodbye, so this may well be a refusal. */
    bool known = dialogue_has_gmcp(dialogue) || link->state == LINK_RETRYING;
    if (link->front.once || link->finishing || !known) {
        blame_transport(link, "lost");
        return LINK_FAILED;
    }
    buffer_add_text(&link->reason, "[The link dropped. Reconnecting...]");
    return LINK_RETRYING;
}

static void disconnect(struct link *link)
{
    transport_close(&link->transport);
    link->more_to_read = false;
    enum link_state state = judge_end(link);
    dialogue_stop(&link->dialogue);
    buffer_free(&link->held);
    if (now() - link->connected_at >= STEADY_TIME)
        link->delay = 0;
    if (state == LINK_RETRYING)
        wait_and_retry(link);
    if (state != link->state)
        announce(link, state);
}

static enum transport_result continue_connecting(struct link *link)
{
    enum transport_result result = transport_connect(&link->transport);
    if (result != TRANSPORT_WAITING || now() < link->deadline)
        return result;
    enter(link, PHASE_CONNECTING, CONNECT_TIME);
    return transport_time_out(&link->transport);
}

static void reconnect(struct link *link)
{
    enum transport_result result = continue_connecting(link);
    if (result == TRANSPORT_DONE) {
        greet(link);
    } else if (result == TRANSPORT_LOST) {
        wait_and_retry(link);
    } else if (result == TRANSPORT_UNTRUSTED) {
        transport_close(&link->transport);
        blame_transport(link, "cannot connect to");
        announce(link, LINK_FAILED);
    }
}

static void exchange(struct link *link)
{
    struct dialogue *dialogue = &link->dialogue;
    enum transport_result result = TRANSPORT_DONE;
    /* Bounded, so that a flood cannot keep the front end from its keys and frames. */
    for (int reads = 0; reads < READS_PER_SERVICE && result == TRANSPORT_DONE; reads++) {
        char bytes[READ_SIZE];
        size_t length = sizeof bytes;
        result = transport_read(&link->transport, bytes, &length);
        if (result == TRANSPORT_DONE)
            dialogue_receive(dialogue, bytes, length);
    }
    link->more_to_read = result == TRANSPORT_DONE;
    if (result == TRANSPORT_LOST || (link->finishing && !dialogue->unanswered_pings)) {
        disconnect(link);
        return;
    }
    if (!link->more_to_read)
        dialogue_pause(dialogue);
    if (link->phase == PHASE_GREETING && (dialogue_settled(dialogue) || now() >= link->deadline))
        start_playing(link);
    transport_write(&link->transport, &dialogue->out);
}

static bool is_connected(const struct link *link)
{
    return link->phase == PHASE_GREETING || link->phase == PHASE_PLAYING;
}

void link_service(struct link *link)
{
    if (link->phase == PHASE_WAITING && now() >= link->deadline)
        enter(link, PHASE_CONNECTING, CONNECT_TIME);
    if (link->phase == PHASE_CONNECTING)
        reconnect(link);
    if (is_connected(link))
        exchange(link);
}

int link_wait(const struct link *link, struct pollfd *wanted)
{
    int sending = link->dialogue.out.length ? POLLOUT : 0;
    *wanted = (struct pollfd){.fd = link->transport.socket,
                              .events = (short)(POLLIN | link->transport.wanted | sending)};
    if (link->more_to_read) /* TLS may hold bytes that poll() cannot see */
        return 0;
    if (link->phase >= PHASE_PLAYING)
        return -1;
    int64_t left = link->deadline - now();
    return left > 0 ? (int)left : 0;
}

static bool connect_first(struct link *link)
{
    if (link->target->world) {
        int socket =
            solo_start(&link->solo, link->target->world, link->target->new_game, &link->reason);
        if (socket >= 0)
            transport_adopt(&link->transport, socket);
        return socket >= 0;
    }
    enum transport_result result = TRANSPORT_LOST;
    if (transport_prepare(&link->transport, link->target)) {
        enter(link, PHASE_CONNECTING, CONNECT_TIME);
        while ((result = continue_connecting(link)) == TRANSPORT_WAITING) {
            struct pollfd wanted;
            poll(&wanted, 1, link_wait(link, &wanted));
        }
    }
    if (result != TRANSPORT_DONE)
        blame_transport(link, "cannot connect to");
    return result == TRANSPORT_DONE;
}

struct link *link_open(const struct link_target *target, const struct link_front *front)
{
    struct link *link = memory_new(1, sizeof *link);
    *link = (struct link){.target = target,
                          .front = *front,
                          .transport = {.socket = -1},
                          .dialogue = {.front = &link->front}};
    if (!connect_first(link)) {
        fprintf(stderr, "%s\n", buffer_text(&link->reason));
        link_close(link);
        return NULL;
    }
    greet(link);
    return link;
}

bool link_close(struct link *link)
{
    transport_write(&link->transport, &link->dialogue.out);
    transport_free(&link->transport);
    buffer_clear(&link->reason);
    bool saved = solo_finish(&link->solo, &link->reason);
    if (!saved)
        fprintf(stderr, "%s\n", buffer_text(&link->reason));
    dialogue_free(&link->dialogue);
    buffer_free(&link->held);
    buffer_free(&link->reason);
    free(link);
    return saved;
}

enum link_state link_state(const struct link *link)
{
    return link->state;
}

const char *link_reason(const struct link *link)
{
    return link->reason.length ? link->reason.data : "";
}

bool link_logged_in(const struct link *link)
{
    return link->dialogue.logged_in || link->target->world;
}

size_t link_backlog(const struct link *link)
{
    return link->held.length + link->dialogue.out.length;
}

/* Where the player's input goes, or NULL if it cannot be sent. */
static struct buffer *outgoing(struct link *link)
{
    if (link->state != LINK_UP || link->transport.socket < 0)
        return NULL;
    return link->phase == PHASE_GREETING ? &link->held : &link->dialogue.out;
}

bool link_send_line(struct link *link, const char *line)
{
    struct buffer *out = outgoing(link);
    if (out) {
        text_clean(out, line, strlen(line));
        buffer_add_text(out, "\r\n");
    }
    return out;
}

bool link_send_keys(struct link *link, const char *bytes, size_t length)
{
    struct buffer *out = outgoing(link);
    for (size_t at = 0; out && at < length; at++) {
        if (bytes[at] == '\r' || bytes[at] == '\n')
            buffer_add(out, "\r\0", 2);
        else
            telnet_write_data(out, bytes + at, 1);
    }
    return out;
}

void link_mark(struct link *link)
{
    struct buffer *out = outgoing(link);
    if (!out)
        return;
    /* Replies keep their order, so the answer to this comes after all the others. */
    gmcp_write_json(out, "Core.Ping", NULL);
    link->dialogue.unanswered_pings++;
}

bool link_caught_up(const struct link *link)
{
    return !link->dialogue.unanswered_pings ||
           (link->phase == PHASE_PLAYING && !dialogue_has_gmcp(&link->dialogue));
}

void link_finish(struct link *link)
{
    link_mark(link);
    link->finishing = true;
}

void link_resize(struct link *link, int columns, int rows)
{
    link->dialogue.columns = (uint16_t)columns;
    link->dialogue.rows = (uint16_t)rows;
    dialogue_tell_size(&link->dialogue);
}
