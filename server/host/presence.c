#include "host/presence.h"

#include <stdio.h>
#include <time.h>
#include <utlist.h>

#include "common/duration.h"
#include "common/log.h"
#include "games/players.h"
#include "host/building/building.h"
#include "host/gate.h"
#include "host/input.h"
#include "host/talk/talk.h"

enum { TOKEN_LIFE_SECONDS = 24 * 3600 };

void presence_apply_account(struct session *session, const struct account *account)
{
    struct viewer *viewer = &session->viewer;
    session->account = account->id;
    session_set_role(session, account->role);
    session->muted_until = account->muted_until;
    if (account->screen_reader && !session->screen_reader) {
        session->screen_reader = CHOSE_ON;
        session_apply_terminal(session);
    }
    while (viewer->ignored_count)
        viewer_set_ignored(viewer, viewer->ignored[0], false);
    size_t count = 0;
    struct ignored *ignored = db_ignore_list(session->host->db, account->id, &count);
    for (size_t i = 0; i < count; i++)
        viewer_set_ignored(viewer, ignored[i].name, true);
    free(ignored);
    db_talk_choices_read(session->host->db, account->id, &session->choices);
}

/* The session's character, or NULL. SQL and restores can leave one of its name that belonged to an
 * account that has gone, which is removed here. One that is nobody's is claimed. */
static struct entity *claim_character(struct session *session)
{
    struct entity *player = sim_player(session->host->sim, session->name);
    if (!player || session_owns(session, player))
        return player;
    if (!player->account && !player->guest) {
        entity_set_account(player, session->account);
        return player;
    }
    viewer_attach(&session->viewer, NULL);
    player_remove(player);
    return NULL;
}

static void bring_in(struct session *session)
{
    struct entity *player = claim_character(session);
    bool first = !player;
    if (first) {
        player =
            entity_spawn_player(session->host->sim, session->name, session->role == ROLE_GUEST);
        entity_set_account(player, session->account);
    }
    viewer_attach(&session->viewer, player);
    player_arrive(player, first);
}

/* Guests are left out, since anyone who may ban outranks them. */
static void note_address(const struct session *session)
{
    if (!session->solo && session->role != ROLE_GUEST)
        db_address_note(session->host->db, session->account,
                        connection_address(session->connection));
}

void presence_admit(struct session *session, const struct account *account)
{
    struct host *host = session->host;
    struct session *older = session_of(sim_player(host->sim, account->name));
    if (older)
        session_end(older, "You have logged in somewhere else, so this connection is closing.");
    snprintf(session->name, sizeof session->name, "%s", account->name);
    session_set_logged_in(session, true);
    session->logged_in_in = host->turn.number;
    presence_apply_account(session, account);
    note_address(session);
    input_describe_session(session);
    viewer_print(&session->viewer, TONE_GOOD, "Welcome%s, %s.",
                 claim_character(session) ? " back" : "", account->name);
    bring_in(session);
    talk_greet(session);
    if (host->clock.frozen)
        viewer_print(
            &session->viewer, TONE_WARNING,
            "The game is paused, until a moderator resumes it. You can still look and talk.");
}

static const struct event_type renamed = {
    .name = "renamed", .audience = TO_ONLOOKERS, .wording = "{text} is now known as {actor}."};

void presence_convert_guest(struct session *session, const struct account *account)
{
    struct entity *player = session->viewer.player;
    char old_name[DB_NAME_SIZE];
    memcpy(old_name, session->name, sizeof old_name);
    snprintf(session->name, sizeof session->name, "%s", account->name);
    presence_apply_account(session, account);
    note_address(session);
    entity_convert_guest(player, account->name);
    for (struct session *other = session->host->playing; other; other = other->next) {
        if (viewer_ignores(&other->viewer, old_name)) {
            viewer_set_ignored(&other->viewer, old_name, false);
            viewer_set_ignored(&other->viewer, account->name, true);
        }
    }
    input_describe_session(session);
    viewer_print(&session->viewer, TONE_GOOD,
                 "Welcome, %s. You have an account now, and have kept everything.", account->name);
    if (player->area)
        event_emit(player->sim,
                   (struct event){.type = &renamed, .actor = player, .text = old_name});
}

void presence_recall_account(struct session *session)
{
    struct account account;
    if (!session->logged_in || !db_account_get(session->host->db, session->account, &account))
        return;
    snprintf(session->name, sizeof session->name, "%s", account.name);
    presence_apply_account(session, &account);
    viewer_attach(&session->viewer, sim_player(session->host->sim, account.name));
}

static void see_off(struct host *host, struct entity *player)
{
    struct account account;
    /* A restored save marks as present some who left long ago, and whose tokens are running out. */
    if (db_account_get(host->db, player->account, &account) && !account.token_expires) {
        account.last_seen = time(NULL);
        account.token_expires = account.last_seen + TOKEN_LIFE_SECONDS;
        db_account_update(host->db, &account);
    }
    player_depart(player);
}

static void see_off_unless_back(struct host *host, struct entity *player)
{
    if (player && player->present && !player->viewer)
        see_off(host, player);
}

void presence_lose(struct host *host, const char *name, bool was_testing)
{
    log_line("%s left", name);
    if (turn_is_checkpointing(host) && !was_testing) {
        buffer_add(&host->turn.leavers, name, strlen(name) + 1);
        return;
    }
    if (!turn_lock(host)) {
        host->turn.unsettled = true;
        return;
    }
    struct entity *player = sim_player(host->sim, name);
    if (player && was_testing && player->area && !player->viewer)
        entity_set_present(player, true);
    see_off_unless_back(host, player);
}

void presence_see_off_leavers(struct host *host)
{
    struct buffer *leavers = &host->turn.leavers;
    for (size_t at = 0; at < leavers->length; at += strlen(leavers->data + at) + 1)
        see_off_unless_back(host, sim_player(host->sim, leavers->data + at));
    buffer_clear(leavers);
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

static void tell_of_mute(struct session *session, int64_t until)
{
    int64_t now = time(NULL);
    if (until == session->muted_until)
        return;
    if (until > now)
        viewer_print(&session->viewer, TONE_WARNING, "You are muted for %s.",
                     duration_describe(until - now).text);
    else if (session->muted_until > now)
        viewer_print(&session->viewer, TONE_WARNING, "You are no longer muted.");
}

/* The game has been loaded again by now, with their character under its new name. */
static void follow_rename(struct session *session, const struct account *account)
{
    if (!strcmp(session->name, account->name))
        return;
    snprintf(session->name, sizeof session->name, "%s", account->name);
    viewer_attach(&session->viewer, sim_player(session->host->sim, session->name));
    input_describe_session(session);
    viewer_print(&session->viewer, TONE_WARNING,
                 "An admin has changed your name to %s. Log in with that from now on.",
                 session->name);
}

/* A session lasts only as long as its account and its token, which a reset ends. */
static void review(struct session *session, bool has_bans)
{
    struct account account;
    if (session->solo || (has_bans && gate_expel_if_banned(session)))
        return;
    if (!db_account_get(session->host->db, session->account, &account)) {
        struct entity *player = session->viewer.player;
        session_end(session, ACCOUNT_REMOVED);
        if (player && session_owns(session, player))
            player_remove(player);
    } else if (!token_matches(session->token, account.token_hash)) {
        session_end(session, "Your password or your account has changed. Log in again.");
    } else {
        follow_rename(session, &account);
        tell_of_mute(session, account.muted_until);
        bool has_new_role = session->role != account.role;
        presence_apply_account(session, &account);
        if (has_new_role)
            input_describe_session(session);
        /* They may have stayed connected through the upgrade that began the record. */
        if (role_is_staff(account.role))
            note_address(session);
    }
}

void presence_review(struct session *session)
{
    review(session, true);
}

void presence_settle(struct host *host)
{
    const struct buffer *quitters = &host->turn.quitters;
    struct session *session;
    struct session *after;
    host->turn.unsettled = false;
    talk_review(host);
    bool has_bans = db_has_bans(host->db); /* looking for them is half of a review */
    DL_FOREACH_SAFE (host->playing, session, after)
        review(session, has_bans);
    for (struct entity *player = sim_next_present(host->sim, NULL), *next; player; player = next) {
        next = sim_next_present(host->sim, player); /* seeing them off takes them from the list */
        if (!player->viewer)
            see_off(host, player);
    }
    for (size_t at = 0; at < quitters->length; at += strlen(quitters->data + at) + 1)
        forget_quitter(host, quitters->data + at);
    DL_FOREACH (host->playing, session)
        if (!session_is_in_game(session) &&
            !(session_is_testing(session) && session->viewer.player))
            bring_in(session);
}

void presence_forget_stray_guests(struct host *host)
{
    size_t count = 0;
    struct account *accounts = db_guest_list(host->db, &count);
    for (size_t i = 0; i < count; i++)
        if (!sim_player(host->sim, accounts[i].name))
            db_account_remove(host->db, accounts[i].id);
    free(accounts);
}

void presence_forget_guests(struct host *host)
{
    for (const struct entity *entity = host->sim->changed; entity; entity = entity->next_changed) {
        struct account account;
        if (entity->guest && entity_is_gone(entity) &&
            db_account_get(host->db, entity->account, &account) && account.role == ROLE_GUEST)
            db_account_remove(host->db, account.id);
    }
}
