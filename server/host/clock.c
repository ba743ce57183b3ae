#include "host/clock.h"

#include <math.h>

#include "db/moderation.h"
#include "host/host.h"

/* A busy world is run in slices so that players are served between them, and if it falls this far
 * behind, it slows down rather than race to catch up. */
enum { THINKS_PER_TURN = 1000, LONGEST_LAG_MS = 1000 };

static double ticks_per_millisecond(const struct clock *clock)
{
    return clock->speed * TICKS_PER_SECOND / 1000;
}

static int64_t tick_now(const struct clock *clock)
{
    double elapsed = (double)(milliseconds_now() - clock->anchor_time);
    return clock->anchor_tick + (int64_t)(elapsed * ticks_per_millisecond(clock));
}

static double milliseconds_until(const struct clock *clock, int64_t tick)
{
    return (double)(tick - clock->anchor_tick) / ticks_per_millisecond(clock) -
           (double)(milliseconds_now() - clock->anchor_time);
}

void clock_anchor(struct host *host)
{
    host->clock.anchor_tick = host->sim->tick;
    host->clock.anchor_time = milliseconds_now();
    host->clock.armed_for = 0;
}

static void on_timer(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    struct host *host = context;
    struct clock *clock = &host->clock;
    clock->armed_for = 0;
    int64_t due = sim_next_due(host->sim);
    if (!clock->running || !due || due > tick_now(clock) || turn_is_checkpointing(host) ||
        !turn_lock(host))
        return;
    if (!sim_advance(host->sim, tick_now(clock), THINKS_PER_TURN) &&
        milliseconds_until(clock, host->sim->tick) < -LONGEST_LAG_MS)
        clock_anchor(host);
}

void clock_open(struct host *host)
{
    host->clock.timer = evtimer_new(host->base, on_timer, host);
    host->clock.speed = host->options->speed;
}

void clock_close(struct host *host)
{
    if (host->clock.timer)
        event_free(host->clock.timer);
}

void clock_catch_up(struct host *host)
{
    if (host->clock.running)
        sim_advance(host->sim, tick_now(&host->clock), 0);
}

void clock_arm(struct host *host)
{
    struct clock *clock = &host->clock;
    bool was_running = clock->running;
    clock->running = host->playing && clock->speed > 0 && !clock->frozen && !host->turn.paused;
    if (clock->running && !was_running)
        clock_anchor(host);
    bool must_wait = host->turn.blocked_since || turn_is_checkpointing(host);
    int64_t due = clock->running && !must_wait ? sim_next_due(host->sim) : 0;
    if (due == clock->armed_for)
        return;
    clock->armed_for = due;
    if (due)
        timer_start(clock->timer,
                    (int64_t)ceil(fmin(fmax(milliseconds_until(clock, due), 0), 1e9)));
    else
        evtimer_del(clock->timer);
}

bool clock_parse_speed(const char *text, double *speed)
{
    char *end;
    double value = strtod(text, &end);
    if (end == text || *end || !(value >= 0 && value <= TOP_SPEED))
        return false;
    *speed = value;
    return true;
}

void clock_follow_pause(struct host *host, const char *who)
{
    bool paused = db_is_paused(host->db);
    if (paused == host->clock.frozen || db_failed(host->db))
        return;
    host->clock.frozen = paused;
    if (paused)
        host_announce(host, TONE_WARNING, "%s has paused the game. You can still look and talk.",
                      who);
    else
        host_announce(host, TONE_WARNING, "%s has resumed the game.", who);
}
