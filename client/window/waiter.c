#include "client/window/waiter.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static int watch(void *context)
{
    struct waiter *waiter = context;
    while (SDL_SemWait(waiter->start) == 0 && !waiter->closing) {
        struct pollfd watched[] = {waiter->socket, {.fd = waiter->cancel[0], .events = POLLIN}};
        poll(watched, 2, -1);
        if (!watched[1].revents)
            SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
        char byte;
        (void)!read(waiter->cancel[0], &byte, 1);
        SDL_SemPost(waiter->finished);
    }
    return 0;
}

bool waiter_open(struct waiter *waiter)
{
    if (pipe2(waiter->cancel, O_CLOEXEC) != 0) {
        SDL_SetError("%s", strerror(errno));
        return false;
    }
    waiter->start = SDL_CreateSemaphore(0);
    waiter->finished = SDL_CreateSemaphore(0);
    waiter->thread = SDL_CreateThread(watch, "socket", waiter);
    return waiter->thread != NULL;
}

void waiter_wait(struct waiter *waiter, struct pollfd socket, int timeout)
{
    waiter->socket = socket;
    SDL_SemPost(waiter->start);
    SDL_WaitEventTimeout(NULL, timeout);
    /* The thread must let go of the socket before the link may close it. */
    (void)!write(waiter->cancel[1], "", 1);
    SDL_SemWait(waiter->finished);
}

void waiter_close(struct waiter *waiter)
{
    if (!waiter->thread)
        return;
    waiter->closing = true;
    SDL_SemPost(waiter->start);
    SDL_WaitThread(waiter->thread, NULL);
    SDL_DestroySemaphore(waiter->start);
    SDL_DestroySemaphore(waiter->finished);
    close(waiter->cancel[0]);
    close(waiter->cancel[1]);
}
