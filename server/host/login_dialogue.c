/* What is said before login. */
#include <sodium.h>
#include <stdio.h>

#include "common/memory.h"
#include "common/nearest.h"
#include "common/text.h"
#include "db/moderation.h"
#include "games/typing.h"
#include "host/commands/commands.h"
#include "host/gate.h"
#include "host/login.h"

static void list_ways_in(struct session *session, char *rest)
{
    (void)rest;
    struct settings settings;
    db_settings_read(session->host->db, &settings);
    static const char *const sign_up[SIGN_UP_COUNT] = {
        [SIGN_UP_OPEN] = "  create NAME PASSWORD     make an account\n",
        [SIGN_UP_CODE] = "  create NAME PASSWORD CODE  make an account, with the join code\n",
        [SIGN_UP_CLOSED] = "",
    };
    viewer_print(&session->viewer, TONE_PLAIN,
                 "Type your name, or:\n%s%s  connect NAME PASSWORD    come back\n"
                 "  screenreader on          words instead of drawings",
                 settings.guests ? "  guest                    play at once\n" : "",
                 sign_up[settings.sign_up]);
}

void login_greet(struct session *session)
{
    if (!session->solo && !gate_expel_if_banned(session)) {
        viewer_print(&session->viewer, TONE_GOOD, "%s, on Rookery", host_title(session->host));
        list_ways_in(session, NULL);
        session->wants_prompt = true;
    }
}

static bool needs_code(const struct session *session)
{
    struct settings settings;
    db_settings_read(session->host->db, &settings);
    return settings.sign_up == SIGN_UP_CODE;
}

static void ask_for_password(struct session *session, const char *name)
{
    snprintf(session->name, sizeof session->name, "%s", name);
    session_ask(session, ASKED_PASSWORD);
}

/* The name that is being signed up. A guest has another meanwhile. */
static const char *wanted_name(const struct session *session)
{
    return session->logged_in ? session->answers[1] : session->name;
}

static void ask_for_first_password(struct session *session, const char *name)
{
    const char *fault = login_sign_up_fault(session, name);
    if (fault) {
        login_refuse(session, fault);
        return;
    }
    if (session->logged_in)
        session_keep_answer(session, 1, name);
    else
        snprintf(session->name, sizeof session->name, "%s", name);
    viewer_print(&session->viewer, TONE_PLAIN,
                 "\"%s\" is a new name. A password of %d or more characters makes it yours; Enter "
                 "alone goes back.",
                 name, SHORTEST_PASSWORD);
    session_ask(session, ASKED_FIRST_PASSWORD);
}

static void create_in_one_line(struct session *session, const char *name, const char *password,
                               const char *code)
{
    login_create(session, name, password, code);
    /* A word that was meant to go with the code, as in "code PLUMS", is taken for the password's.
     */
    if (!session->logged_in || session->role == ROLE_GUEST || !strchr(password, ' '))
        return;
    int words = 1;
    for (const char *at = password; *at; at++)
        words += at[0] == ' ' && at[1] != ' ';
    viewer_print(&session->viewer, TONE_FAINT,
                 "Your password is all %d words that you typed after your name%s. \"password\" "
                 "changes it.",
                 words, code ? " and before the last" : "");
}

/* Some MUD clients put the name in quotes. */
static const char *take_name(char **rest)
{
    char *name = text_take_word(rest);
    line_drop_closing_quote(name);
    return *name == ':' ? name : name + line_speech_mark(name);
}

void login_take_sign_up(struct session *session, char *rest)
{
    const char *name = take_name(&rest);
    char *code = needs_code(session) ? strrchr(rest, ' ') : NULL;
    if (code)
        *code++ = '\0';
    if (!*name)
        login_refuse(session, "Like this: create NAME PASSWORD");
    else if (!*rest)
        ask_for_first_password(session, name);
    else if (!login_refuse(session, session_password_line_fault(session)))
        create_in_one_line(session, name, text_trim(rest), code);
}

static void connect_account(struct session *session, char *rest)
{
    const char *name = take_name(&rest);
    if (!strcasecmp(name, "guest"))
        login_guest(session);
    else if (!sim_is_player_name(name))
        login_refuse(session, "Like this: connect NAME PASSWORD");
    else if (!*rest)
        ask_for_password(session, name);
    else if (!login_refuse(session, session_password_line_fault(session)))
        login_connect(session, name, rest);
}

static void guest(struct session *session, char *rest)
{
    (void)rest;
    login_guest(session);
}

static void resume(struct session *session, char *rest)
{
    const char *name = text_take_word(&rest);
    login_resume(session, name, rest);
}

static void quit(struct session *session, char *rest)
{
    (void)rest;
    session_end(session, "Goodbye.");
}

static void screen_reader(struct session *session, char *rest)
{
    display_choose_screen_reader(session, rest);
}

static const struct {
    const char *word;
    void (*run)(struct session *session, char *rest);
} verbs[] = {
    {"connect", connect_account},
    {"create", login_take_sign_up},
    {"guest", guest},
    {"resume", resume},
    {"quit", quit},
    {"screenreader", screen_reader},
    {"help", list_ways_in},
};

static void refuse_unknown(struct session *session, const struct nearest *nearest)
{
    if (nearest_is_typo(nearest))
        viewer_print(&session->viewer, TONE_PLAIN, "I don't know \"%s\". Did you mean \"%s\"?",
                     nearest->typed, nearest->best);
    else
        viewer_print(&session->viewer, TONE_PLAIN,
                     "I don't know \"%s\". Log in first: \"help\" shows how. A name is one word of "
                     "2 to 20 letters or digits, starting with a letter.",
                     nearest->typed);
}

static void take_command(struct session *session, char *rest)
{
    const char *word = text_take_word(&rest);
    /* Alone, "Co" is somebody's name. */
    if (*rest && strlen(word) >= 2 && !strncasecmp(word, "connect", strlen(word)))
        word = "connect";
    struct nearest nearest = {.typed = word};
    for (size_t i = 0; *word && i < COUNT_OF(verbs); i++) {
        if (nearest_offer(&nearest, verbs[i].word) && !nearest.distance) {
            verbs[i].run(session, rest);
            return;
        }
    }
    struct account account;
    if (!*word)
        return;
    if (*rest || !sim_is_player_name(word))
        refuse_unknown(session, &nearest);
    else if (db_account_find(session->host->db, word, &account) && account.role != ROLE_GUEST)
        ask_for_password(session, word);
    else
        ask_for_first_password(session, word);
}

static void take_first_password(struct session *session, const char *password)
{
    const char *fault = password_fault(password);
    if (fault) {
        login_refuse(session, fault);
        return;
    }
    session_keep_answer(session, 0, password);
    session_ask(session, ASKED_FIRST_PASSWORD_AGAIN);
}

static void take_answer(struct session *session, const char *answer)
{
    if (!*answer)
        session_ask(session, ASKED_NOTHING);
    else if (session->question != ASKED_JOIN_CODE && session_password_line_fault(session))
        login_refuse(session, session_password_line_fault(session));
    else if (session->question == ASKED_PASSWORD)
        login_connect(session, session->name, answer);
    else if (session->question == ASKED_FIRST_PASSWORD)
        take_first_password(session, answer);
    else if (session->question == ASKED_JOIN_CODE)
        login_create(session, wanted_name(session), session->answers[0], answer);
    else if (strcmp(answer, session->answers[0]) != 0)
        login_refuse(session, session->logged_in
                                  ? "The two passwords differ. Start again with \"register\"."
                                  : "The two passwords differ. Start again with your name.");
    else if (needs_code(session))
        session_ask(session, ASKED_JOIN_CODE);
    else
        login_create(session, wanted_name(session), answer, NULL);
}

bool login_is_asking(const struct session *session)
{
    return session->question >= ASKED_PASSWORD && session->question <= ASKED_JOIN_CODE;
}

void login_take_line(struct session *session, const char *line)
{
    char *copy = memory_copy_text(line);
    session->uses_form = false;
    if (session->question)
        take_answer(session, text_trim(copy));
    else
        take_command(session, text_trim(copy));
    sodium_memzero(copy, strlen(line));
    free(copy);
}
