/* Passwords and resume tokens. All of this is safe on any thread.
 *
 * Passwords follow RFC 8265's OpaqueString profile: every kind of space is a plain one, and an
 * accent is the same composed or apart. Case and width matter. */
#pragma once

#include <stdbool.h>

enum {
    SHORTEST_PASSWORD = 8,  /* characters */
    LONGEST_PASSWORD = 256, /* bytes */
    /* Accents that come apart can take three times the bytes. */
    TYPED_PASSWORD_SIZE = 3 * LONGEST_PASSWORD + 1,
    PASSWORD_HASH_SIZE = 128,
    MADE_PASSWORD_SIZE = 15,
    TOKEN_SIZE = 33,
    TOKEN_HASH_SIZE = 65,
};

/* Why it cannot be a new password, as a sentence; or NULL. */
const char *password_fault(const char *password);
/* Why it cannot even be compared with one: it is not UTF-8, or bytes of it have been lost. */
const char *password_encoding_fault(const char *password);
/* These two take some 10 ms and 19 MiB: keep them off the event loop. */
bool password_hash(const char *password, char hash[PASSWORD_HASH_SIZE]);
bool password_matches(const char *password, const char *hash);
/* A random one that is easy to copy from paper, and cannot spell a word. */
void password_make(char password[MADE_PASSWORD_SIZE]);
/* Could password_make() have made it? */
bool password_looks_made_up(const char *password);

void token_make(char token[TOKEN_SIZE]);
/* Quick, since a token is too random to guess. */
void token_hash(const char *token, char hash[TOKEN_HASH_SIZE]);
bool token_matches(const char *token, const char hash[TOKEN_HASH_SIZE]);
