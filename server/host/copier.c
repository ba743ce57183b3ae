#include "host/copier.h"

#include "db/files.h"
#include "db/save_rows.h"
#include "host/host.h"

enum {
    /* A rest between slices leaves the loop to players, and the lock to other programs. While
     * nobody is typing, several slices go by without one. */
    REST_MS = 4,
    LONGEST_WITHOUT_REST_MS = 40,
    UNWANTED_MS = 1000,
    SWEEP_RETRY_MS = 60 * 1000,
    MOST_ATTEMPTS = 3,
    LEAST_FREE_BYTES = 64 << 20,
};

static void on_timer(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    struct host *host = context;
    host->requests_due = true; /* in case it is a request that waits */
}

static void pass_again_in(struct host *host, int milliseconds)
{
    struct copier *copier = &host->copier;
    if (!copier->timer)
        copier->timer = evtimer_new(host->base, on_timer, host);
    if (!evtimer_pending(copier->timer, NULL))
        timer_start(copier->timer, milliseconds);
}

/* What is left is then copied in one transaction. That cannot be spoilt by an edit, and if the disk
 * cannot hold it, it fails and leaves the room that play needs. */
static bool must_copy_at_once(struct host *host)
{
    return host->stopping || host->turn.paused || host->copier.attempts > MOST_ATTEMPTS ||
           file_free_space(db_path(host->db)) < LEAST_FREE_BYTES;
}

static void copy_slice(struct host *host)
{
    struct copier *copier = &host->copier;
    if (!turn_lock(host)) {
        copier->next_copy_at = milliseconds_now() + REST_MS;
        return;
    }
    if (!db_copy_find(host->db, &(struct unfinished_copy){0}))
        copier->attempts++;
    store_advance_copy(host->store);
    if (!turn_finish(host))
        copier->attempts = MOST_ATTEMPTS + 1;
    int64_t now = milliseconds_now();
    if (host->command_count != copier->commands_seen ||
        now - copier->next_copy_at >= LONGEST_WITHOUT_REST_MS)
        copier->next_copy_at = now + REST_MS;
    copier->commands_seen = host->command_count;
}

bool copier_is_ready(struct host *host)
{
    struct copier *copier = &host->copier;
    if (milliseconds_now() >= copier->next_copy_at) {
        if (db_copy_is_nearly_done(host->db) || must_copy_at_once(host)) {
            copier->attempts = 0;
            return true;
        }
        copy_slice(host);
    }
    copier->asked_at = milliseconds_now();
    pass_again_in(host, copier->asked_at < copier->next_copy_at ? REST_MS : 0);
    return false;
}

void copier_poll(struct host *host)
{
    struct copier *copier = &host->copier;
    if (!copier->is_sweeping && milliseconds_now() >= copier->next_sweep_at)
        copier->is_sweeping = db_has_unfinished_rows(host->db);
}

void copier_sweep(struct host *host)
{
    struct copier *copier = &host->copier;
    if (!copier->is_sweeping)
        return;
    if (milliseconds_now() >= copier->next_sweep_at) {
        bool copy_is_wanted = milliseconds_now() - copier->asked_at < UNWANTED_MS;
        copier->is_sweeping =
            copy_is_wanted ? db_needs_sweeping(host->db) : db_has_unfinished_rows(host->db);
        if (!copier->is_sweeping || !turn_lock(host)) {
            copier->is_sweeping = false;
            return;
        }
        if (!copy_is_wanted) {
            db_copy_abandon(host->db);
            copier->attempts = 0;
        }
        db_sweep(host->db);
        copier->is_sweeping = turn_finish(host);
        copier->next_sweep_at =
            milliseconds_now() + (copier->is_sweeping ? REST_MS : SWEEP_RETRY_MS);
    }
    pass_again_in(host, REST_MS);
}

void copier_close(struct host *host)
{
    if (host->copier.timer)
        event_free(host->copier.timer);
}
