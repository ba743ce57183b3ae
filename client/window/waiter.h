/* Sleeps until either SDL or a socket has something. SDL cannot watch a socket, so a thread does.
 */
#pragma once

#include <SDL.h>
#include <poll.h>
#include <stdbool.h>

struct waiter {
    SDL_Thread *thread;
    SDL_sem *start, *finished;
    int cancel[2]; /* a pipe that ends the thread's poll */
    struct pollfd socket;
    bool closing;
};

/* `waiter` starts zeroed, and must not move. False, with SDL's error set, on failure. */
bool waiter_open(struct waiter *waiter);
/* `timeout` is in milliseconds, or -1 for none. Events stay in SDL's queue. */
void waiter_wait(struct waiter *waiter, struct pollfd socket, int timeout);
void waiter_close(struct waiter *waiter);
