#include "host/gate.h"

#include <stdio.h>
#include <time.h>

#include "common/duration.h"
#include "common/text.h"
#include "db/moderation.h"
#include "host/allowance.h"
#include "net/address.h"

static const struct rate logins_to_a_name = {"login", 100, 60};

static const char too_many_guesses[] =
    "There have been too many wrong tries. Try again in a minute.";

static const char *network_of(const struct session *session, char network[INET6_ADDRSTRLEN])
{
    connection_network(session->connection, network);
    return network;
}

static struct rate per_address(const struct session *session, const char *name, int seconds)
{
    return (struct rate){name, session->host->options->net.per_address, seconds};
}

static bool spend(struct session *session, struct rate rate)
{
    char network[INET6_ADDRSTRLEN];
    return allowance_spend(&session->host->allowances, rate, network_of(session, network));
}

static void refund(struct session *session, struct rate rate)
{
    char network[INET6_ADDRSTRLEN];
    allowance_refund(&session->host->allowances, rate, network_of(session, network));
}

const char *gate_ban(struct session *session, const char *name)
{
    struct host *host = session->host;
    struct ban ban;
    if (session->solo ||
        !db_ban_find(host->db, name, connection_address(session->connection), &ban))
        return NULL;
    buffer_clear(&host->ban_notice);
    buffer_add_text(&host->ban_notice, "You are banned from this server");
    if (ban.expires)
        buffer_format(&host->ban_notice, " for %s",
                      duration_describe(ban.expires - time(NULL)).text);
    if (*ban.reason) {
        buffer_add_text(&host->ban_notice, ": ");
        text_clean(&host->ban_notice, ban.reason, strlen(ban.reason));
    }
    buffer_add_char(&host->ban_notice, '.');
    return buffer_text(&host->ban_notice);
}

bool gate_expel_if_banned(struct session *session)
{
    const char *notice = gate_ban(session, session->logged_in ? session->name : NULL);
    if (notice)
        session_end(session, "%s", notice);
    return notice;
}

const char *gate_guest(struct session *session)
{
    if (spend(session, per_address(session, "guest", 60)))
        return NULL;
    return "There have been too many guests from your address. Try again in a minute.";
}

const char *gate_login(struct session *session, const char *name)
{
    if (!session->host->options->net.per_address ||
        allowance_spend(&session->host->allowances, logins_to_a_name, name))
        return NULL;
    return "There have been too many logins to your account. Try again in a minute.";
}

const char *gate_sign_up(struct session *session)
{
    return spend(session, per_address(session, "sign-up", 3600))
               ? NULL
               : "There have been too many sign-ups from your address. Try again later.";
}

/* A class shares one address, so any pupil can use up the guesses at a name. Nobody could guess a
 * made-up password, so those are counted apart, and limited only for the cost of checking them. */
static struct rate guesses_at_a_name(const char *password)
{
    if (password_looks_made_up(password))
        return (struct rate){"made-up guess", 300, 60};
    return (struct rate){"guess", 10, 600};
}

/* By address too, so that a stranger's guesses cannot lock the owner out. */
static const char *guess_key(struct origin origin, const char *name, char *key, size_t size)
{
    snprintf(key, size, "%s %s", origin.network, name);
    return key;
}

static struct rate guesses_at_all_names(const struct host *host)
{
    return (struct rate){"guesses", host->options->net.per_address, 60};
}

/* The limit on all names stops one password from being tried on every account. It spares those who
 * have logged in from this address before, or anyone there could lock the rest out. */
static bool is_stranger(struct origin origin, const struct account *account)
{
    return !db_address_is_known(origin.host->db, account->id, origin.address);
}

const char *gate_guess_from(struct origin origin, const struct account *account,
                            const char *password)
{
    char key[80];
    struct host *host = origin.host;
    guess_key(origin, account->name, key, sizeof key);
    if (!allowance_left(&host->allowances, guesses_at_a_name(password), key))
        return too_many_guesses;
    if (is_stranger(origin, account) &&
        !allowance_spend(&host->allowances, guesses_at_all_names(host), origin.network))
        return too_many_guesses;
    allowance_spend(&host->allowances, guesses_at_a_name(password), key);
    return NULL;
}

void gate_pardon_from(struct origin origin, const struct account *account, const char *password)
{
    char key[80];
    struct host *host = origin.host;
    allowance_refund(&host->allowances, guesses_at_a_name(password),
                     guess_key(origin, account->name, key, sizeof key));
    if (is_stranger(origin, account))
        allowance_refund(&host->allowances, guesses_at_all_names(host), origin.network);
}

static struct origin origin_of(const struct session *session, char network[INET6_ADDRSTRLEN])
{
    return (struct origin){session->host, connection_address(session->connection),
                           network_of(session, network)};
}

const char *gate_guess(struct session *session, const struct account *account, const char *password)
{
    char network[INET6_ADDRSTRLEN];
    return gate_guess_from(origin_of(session, network), account, password);
}

void gate_pardon(struct session *session, const struct account *account, const char *password)
{
    char network[INET6_ADDRSTRLEN];
    gate_pardon_from(origin_of(session, network), account, password);
}

/* A whole class may mistype it, so it is limited by address and not by name. */
static struct rate guesses_at_the_code(const struct session *session)
{
    return per_address(session, "code", 60);
}

const char *gate_guess_join_code(struct session *session)
{
    return spend(session, guesses_at_the_code(session)) ? NULL : too_many_guesses;
}

void gate_pardon_join_code(struct session *session)
{
    refund(session, guesses_at_the_code(session));
}

const char *gate_wrong_token(struct session *session)
{
    return spend(session, per_address(session, "token", 60)) ? NULL : too_many_guesses;
}
