/* Turns real time into game ticks. It runs only while someone plays and the game can be saved. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct host;

enum { TOP_SPEED = 100000 };

struct clock {
    struct event *timer;
    double speed;
    bool frozen; /* by a moderator, as the table `pause` says */
    bool running;
    int64_t anchor_tick, anchor_time;
    int64_t armed_for; /* the tick that the timer waits for, or 0 */
};

void clock_open(struct host *host);
void clock_close(struct host *host);
/* Under the lock, before a command: makes the game's tick the present one if no think is due. */
void clock_catch_up(struct host *host);
/* After a turn: starts or stops the clock, and sets the timer for the next think. */
void clock_arm(struct host *host);
/* Counts on from the game's tick as it is now: after a load, or a change of speed. */
void clock_anchor(struct host *host);
bool clock_parse_speed(const char *text, double *speed);
/* Pauses or resumes as the database says, and tells the players that `who` did. */
void clock_follow_pause(struct host *host, const char *who);
