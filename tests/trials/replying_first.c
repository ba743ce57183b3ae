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
static bool is_serving; /* until then, no output is coming for a commit to wait for */

bool put_off_commit(struct store *store, const struct sim *sim)
{
    if (!is_serving)
        return real_commit(store, sim);
    uncommitted = store;
    return !sim || store_flush(store, sim);
}

void release_then_commit(struct net *net)
{
    real_release(net);
    is_serving = true;
    if (!uncommitted)
        return;
    /* So that a quick test needs few kills. */
    if (getenv("COMMIT_SLOWLY"))
        usleep(10000);
    real_commit(uncommitted, NULL);
    uncommitted = NULL;
}
