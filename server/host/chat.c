#include "host/chat.h"

#include "common/monotonic.h"
#include "host/allowance.h"
#include "host/session.h"

enum {
    /* A line costs its bytes and this much more, and a quarter of that if only a few hear it. */
    LINE_COST = 100,
    FEW_LISTENERS = 20,
    DISCOUNT_FOR_FEW = 4,
    LOAN = 256,

    MOST_BYTES_IN_FLIGHT = 4 * 1024 * 1024,
    LEAST_LISTENERS_COUNTED = 64, /* so that a few are not sent all of that either */
    SPEAKER_BYTES = 32,           /* the name and the words around what is said */
};

static const struct bucket_rate chat_rate = {.burst = 16 * 1024, .per_second = 100};

/* A line is copied into every listener's outbox, and in a crowd those take several passes to send.
 * So when much is on its way already, the speaker waits, and no listener has to miss anything. */
static bool has_room(struct host *host)
{
    struct chat_in_flight *flight = &host->chat_in_flight;
    uint64_t turn = host->turn.number;
    if (flight->bytes < MOST_BYTES_IN_FLIGHT)
        return true;
    if (turn == flight->last_turn)
        return false;
    if (!flight->sent_by_turn)
        flight->sent_by_turn = turn + net_passes_to_write_deferred(host->net);
    if (turn < flight->sent_by_turn)
        return false;
    *flight = (struct chat_in_flight){0};
    return true;
}

static void take_room(struct host *host, size_t length, size_t listeners)
{
    struct chat_in_flight *flight = &host->chat_in_flight;
    flight->last_turn = host->turn.number;
    if (listeners < LEAST_LISTENERS_COUNTED)
        listeners = LEAST_LISTENERS_COUNTED;
    flight->bytes += (length + SPEAKER_BYTES) * listeners;
}

/* A new session starts with a full budget, which would reward logging in again and again. So what
 * it spends before it has had time to earn it is lent by its address. If that runs dry, newcomers
 * from there must earn before they spend, and nobody else is affected. Returns what is lacking. */
static int64_t borrow(struct session *session, int64_t cost, int64_t now)
{
    struct chat_budget *budget = &session->chat;
    int64_t earned = (now / 1000 - session->connected_at) * chat_rate.per_second / 1000;
    int64_t lacking = budget->spent_in_all + cost - earned - budget->borrowed;
    if (lacking <= 0)
        return 0;
    struct rate loans = {"chat", 2 * session->host->options->net.per_address, 600};
    char network[NETWORK_TEXT_SIZE];
    connection_network(session->connection, network);
    while (lacking > 0 && allowance_spend(&session->host->allowances, loans, network)) {
        budget->borrowed += LOAN;
        lacking -= LOAN;
    }
    return lacking;
}

static bool pay(struct session *session, size_t length, size_t listeners)
{
    struct chat_budget *budget = &session->chat;
    int64_t now = monotonic_microseconds();
    int64_t cost = (int64_t)length + LINE_COST;
    if (listeners <= FEW_LISTENERS)
        cost /= DISCOUNT_FOR_FEW;
    int64_t wait = bucket_wait(&budget->spent, chat_rate, cost, now);
    if (wait <= 0)
        wait = bucket_time_to_earn(chat_rate, borrow(session, cost, now));
    if (wait > 0) {
        int seconds = (int)(wait / 1000000) + 1;
        viewer_print(&session->viewer, TONE_WARNING,
                     "Nobody heard that: you have said too much too quickly. Try again in %d "
                     "second%s.",
                     seconds, seconds == 1 ? "" : "s");
        return false;
    }
    bucket_spend(&budget->spent, chat_rate, cost, now);
    budget->spent_in_all += cost;
    return true;
}

bool chat_admit(const struct call *call)
{
    struct session *session = call->session;
    struct host *host = session->host;
    enum audience audience = call->command->audience(call->player);
    bool is_gathered = audience == TO_EVERYONE && view_gathers_chat(host->view);
    if (is_gathered ? view_has_gathered_enough(host->view) : !has_room(host)) {
        session->line_must_wait = true;
        session->wants_prompt = false;
        connection_yield(session->connection);
        return false;
    }
    size_t length = strlen(call->arguments);
    size_t listeners = view_count_audience(host->view, call->player, audience);
    if (host->options->net.rate && !session->solo && !pay(session, length, listeners))
        return false;
    if (!is_gathered)
        take_room(host, length, listeners);
    return true;
}
