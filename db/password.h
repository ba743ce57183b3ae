/* Passwords and resume tokens. All of this is safe on any thread. */
#pragma once

#include <stdbool.h>

enum {
    SHORTEST_PASSWORD = 8,  /* characters */
    LONGEST_PASSWORD = 256, /* bytes */
    PASSWORD_HASH_SIZE = 128,
    MADE_PASSWORD_SIZE = 15,
    TOKEN_SIZE = 33,
    TOKEN_HASH_SIZE = 65,
};

/* Why it cannot be a password, as a sentence; or NULL. */
const char *password_fault(const char *password);
/* These two take some 10 ms and 19 MiB: keep them off the event loop. */
bool password_hash(const char *password, char hash[PASSWORD_HASH_SIZE]);
bool password_matches(const char *password, const char *hash);
/* A random one that is easy to copy from paper. */
void password_make(char password[MADE_PASSWORD_SIZE]);

void token_make(char token[TOKEN_SIZE]);
/* Quick, since a token is too random to guess. */
void token_hash(const char *token, char hash[TOKEN_HASH_SIZE]);
bool token_matches(const char *token, const char hash[TOKEN_HASH_SIZE]);
