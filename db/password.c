#include "db/password.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "common/text.h"

enum { HASH_PASSES = 2, HASH_MEMORY = 19 << 20 };

_Static_assert(PASSWORD_HASH_SIZE == crypto_pwhash_STRBYTES, "a hash must fit its record");

static void start_sodium(void)
{
    if (sodium_init() < 0)
        abort();
}

const char *password_fault(const char *password)
{
    size_t length = strlen(password);
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)password[i];
        if (byte < ' ' || byte == 0x7f)
            return "A password cannot hold control characters.";
    }
    if (text_count_characters(password, length) < SHORTEST_PASSWORD)
        return "A password needs at least 8 characters.";
    if (length > LONGEST_PASSWORD)
        return "A password can be at most 256 bytes long.";
    if (password[0] == ' ' || password[length - 1] == ' ')
        return "A password cannot start or end with a space.";
    return NULL;
}

bool password_hash(const char *password, char hash[PASSWORD_HASH_SIZE])
{
    start_sodium();
    return !crypto_pwhash_str_alg(hash, password, strlen(password), HASH_PASSES, HASH_MEMORY,
                                  crypto_pwhash_ALG_ARGON2ID13);
}

bool password_matches(const char *password, const char *hash)
{
    start_sodium();
    return !crypto_pwhash_str_verify(hash, password, strlen(password));
}

void password_make(char password[MADE_PASSWORD_SIZE])
{
    enum { GROUP = 5 };
    static const char unmistakable[] = "abcdefghjkmnpqrstuvwxyz23456789";
    start_sodium();
    for (size_t i = 0; i < MADE_PASSWORD_SIZE; i++)
        password[i] = unmistakable[randombytes_uniform(sizeof unmistakable - 1)];
    for (size_t i = GROUP - 1; i < MADE_PASSWORD_SIZE; i += GROUP)
        password[i] = '-';
    password[MADE_PASSWORD_SIZE - 1] = '\0';
}

void token_make(char token[TOKEN_SIZE])
{
    unsigned char bytes[TOKEN_SIZE / 2];
    start_sodium();
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(token, TOKEN_SIZE, bytes, sizeof bytes);
}

void token_hash(const char *token, char hash[TOKEN_HASH_SIZE])
{
    unsigned char bytes[TOKEN_HASH_SIZE / 2];
    start_sodium();
    crypto_generichash(bytes, sizeof bytes, (const unsigned char *)token, strlen(token), NULL, 0);
    sodium_bin2hex(hash, TOKEN_HASH_SIZE, bytes, sizeof bytes);
}

bool token_matches(const char *token, const char hash[TOKEN_HASH_SIZE])
{
    char made[TOKEN_HASH_SIZE];
    token_hash(token, made);
    return !sodium_memcmp(made, hash, sizeof made);
}
