/* Linked into a copy of the server, this puts off each commit until the turn's output has left.
 * The kill trial must catch it. */
#include <stdlib.h>
#include <unistd.h>

#include "net/net.h"
#include "store/store.h"

bool real_commit(struct store *store, const struct sim *sim) __asm__("__real_store_commit");
bool put_off_commit(struct store *store, const struct sim *sim) __asm__("__wrap_store_commit");
void real_release(struct net *net) __asm__("__real_net_release");
void release_then_commit(struct net *net) __asm__("__wrap_net_release");

static struct store *uncommitted;

bool put_off_commit(struct store *store, const struct sim *sim)
{
    if (!sim)
        return real_commit(store, NULL);
    uncommitted = store;
    return store_flush(store, sim);
}

void release_then_commit(struct net *net)
{
    real_release(net);
    if (!uncommitted)
        return;
    /* So that a quick test needs few kills. */
    if (getenv("COMMIT_SLOWLY"))
        usleep(10000);
    real_commit(uncommitted, NULL);
    uncommitted = NULL;
}
