#include "host/presence.h"

#include <stdio.h>
#include <time.h>
#include <utlist.h>

#include "common/log.h"
#include "games/players.h"
#include "host/gate.h"
#include "host/input.h"

enum { TOKEN_LIFE_SECONDS = 24 * 3600 };

void presence_apply_account(struct session *session, const struct account *account)
{
    struct viewer *viewer = &session->viewer;
    session->role = account->role;
    session->muted_until = account->muted_until;
    if (account->screen_reader && !session->screen_reader) {
        session->screen_reader = CHOSE_ON;
        session_apply_terminal(session);
    }
    while (viewer->ignored_count)
        viewer_set_ignored(viewer, viewer->ignored[0], false);
    size_t count = 0;
    struct ignored *ignored = db_ignore_list(session->host->db, account->name, &count);
    for (size_t i = 0; i < count; i++)
        viewer_set_ignored(viewer, ignored[i].name, true);
    free(ignored);
}

static void bring_in(struct session *session)
{
    struct sim *sim = session->host->sim;
    struct entity *player = sim_player(sim, session->name);
    bool first = !player;
    if (first)
        player = entity_spawn_player(sim, session->name, session->role == ROLE_GUEST);
    viewer_attach(&session->viewer, player);
    player_arrive(player, first);
}

void presence_admit(struct session *session, const struct account *account)
{
    struct host *host = session->host;
    struct entity *player = sim_player(host->sim, account->name);
    struct session *older = session_of(player);
    if (older)
        session_end(older, "You have logged in somewhere else, so this connection is closing.");
    snprintf(session->name, sizeof session->name, "%s", account->name);
    session_set_logged_in(session, true);
    session->logged_in_in = host->turn.number;
    presence_apply_account(session, account);
    input_describe_session(session);
    viewer_print(&session->viewer, TONE_GOOD, "Welcome%s, %s.", player ? " back" : "",
                 account->name);
    bring_in(session);
}

static void see_off(struct host *host, struct entity *player)
{
    struct account account;
    /* A restored save marks as present some who left long ago, and whose tokens are running out. */
    if (db_account_find(host->db, player->name, &account) && !account.token_expires) {
        account.last_seen = time(NULL);
        account.token_expires = account.last_seen + TOKEN_LIFE_SECONDS;
        db_account_update(host->db, &account);
    }
    player_depart(player);
}

void presence_lose(struct host *host, const char *name)
{
    log_line("%s left", name);
    if (!turn_lock(host)) {
        host->turn.unsettled = true;
        return;
    }
    struct entity *player = sim_player(host->sim, name);
    if (player && player->present && !player->viewer)
        see_off(host, player);
}

static void forget_quitter(struct host *host, const char *name)
{
    struct entity *player = sim_player(host->sim, name);
    struct account account;
    if (!db_account_find(host->db, name, &account))
        return;
    account.token_hash[0] = '\0';
    db_account_update(host->db, &account);
    if (player && account.role == ROLE_GUEST)
        player_remove(player);
}

void presence_quit(struct host *host, const char *name)
{
    if (turn_lock(host))
        forget_quitter(host, name);
    else
        host->turn.unsettled = true;
    buffer_add(&host->turn.quitters, name, strlen(name) + 1);
}

/* A session lasts only as long as its token, which a reset or a new account of that name ends. */
static void review_account(struct session *session)
{
    struct account account;
    if (session->solo || gate_expel_if_banned(session))
        return;
    if (!db_account_find(session->host->db, session->name, &account)) {
        struct entity *player = session->viewer.player;
        session_end(session, ACCOUNT_REMOVED);
        if (player)
            player_remove(player);
    } else if (!token_matches(session->token, account.token_hash)) {
        session_end(session, "Your password or your account has changed. Log in again.");
    } else {
        presence_apply_account(session, &account);
    }
}

void presence_settle(struct host *host)
{
    const struct buffer *quitters = &host->turn.quitters;
    struct session *session;
    struct session *after;
    host->turn.unsettled = false;
    DL_FOREACH_SAFE (host->playing, session, after)
        review_account(session);
    for (struct entity *player = NULL; (player = sim_next_player(host->sim, player));)
        if (player->present && !player->viewer)
            see_off(host, player);
    for (size_t at = 0; at < quitters->length; at += strlen(quitters->data + at) + 1)
        forget_quitter(host, quitters->data + at);
    DL_FOREACH (host->playing, session)
        if (!session_is_in_game(session))
            bring_in(session);
}

void presence_forget_stray_guests(struct host *host)
{
    size_t count = 0;
    struct account *accounts = db_account_list(host->db, &count);
    for (size_t i = 0; i < count; i++)
        if (accounts[i].role == ROLE_GUEST && !sim_player(host->sim, accounts[i].name))
            db_account_remove(host->db, accounts[i].name);
    free(accounts);
}

void presence_forget_guests(struct host *host)
{
    for (const struct entity *entity = host->sim->changed; entity; entity = entity->next_changed) {
        struct account account;
        if (entity->guest && entity_is_gone(entity) &&
            db_account_find(host->db, entity->name, &account) && account.role == ROLE_GUEST)
            db_account_remove(host->db, entity->name);
    }
}
