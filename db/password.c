#include "db/password.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "common/memory.h"
#include "common/text.h"

enum { HASH_PASSES = 2, HASH_MEMORY = 19 << 20 };

_Static_assert(PASSWORD_HASH_SIZE == crypto_pwhash_STRBYTES, "a hash must fit its record");

static const char too_long[] = "A password can be at most 256 bytes long.";

static void start_sodium(void)
{
    if (sodium_init() < 0)
        abort();
}

/* RFC 8265, 4.2.1. */
static int32_t map_space(int32_t character, void *context)
{
    (void)context;
    return utf8proc_category(character) == UTF8PROC_CATEGORY_ZS ? ' ' : character;
}

/* `form` is UTF8PROC_COMPOSE or UTF8PROC_DECOMPOSE, and `map` may be NULL. Returns a copy for
 * discard(), or NULL if it is not UTF-8. */
static char *normalise(const char *password, utf8proc_option_t form, utf8proc_custom_func map)
{
    uint8_t *copy = NULL;
    utf8proc_map_custom((const uint8_t *)password, 0, &copy,
                        UTF8PROC_NULLTERM | UTF8PROC_STABLE | form, map, NULL);
    return (char *)copy;
}

static char *prepare(const char *password)
{
    return normalise(password, UTF8PROC_COMPOSE, map_space);
}

static void discard(char *password)
{
    if (password)
        sodium_memzero(password, strlen(password));
    free(password);
}

const char *password_encoding_fault(const char *password)
{
    /* U+FFFD stands for any byte that could not be read, so it would match all of them. */
    char *prepared = prepare(password);
    bool readable = prepared && !strstr(prepared, "\xef\xbf\xbd");
    discard(prepared);
    if (readable)
        return NULL;
    return "That password is not UTF-8 text. Set your terminal or client to UTF-8.";
}

/* RFC 8264's FreeformClass. The two joiners, which Persian and Indic scripts need, pass anywhere.
 */
static bool is_allowed(int32_t character)
{
    enum { NON_JOINER = 0x200c, JOINER = 0x200d };
    if (character == NON_JOINER || character == JOINER)
        return true;
    const utf8proc_property_t *property = utf8proc_get_property(character);
    switch (property->category) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_CN:
    case UTF8PROC_CATEGORY_CO:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return false;
    default:
        return !property->ignorable;
    }
}

static const char *prepared_fault(const char *password)
{
    size_t length = strlen(password);
    for (size_t at = 0; at < length;) {
        int32_t character;
        at += (size_t)utf8proc_iterate((const uint8_t *)password + at, -1, &character);
        if (!is_allowed(character))
            return "A password cannot hold control characters, or invisible ones as some emoji do.";
    }
    if (text_count_characters(password, length) < SHORTEST_PASSWORD)
        return "A password needs at least 8 characters.";
    if (length > LONGEST_PASSWORD)
        return too_long;
    if (password[0] == ' ' || password[length - 1] == ' ')
        return "A password cannot start or end with a space.";
    return NULL;
}

const char *password_fault(const char *password)
{
    if (strlen(password) >= TYPED_PASSWORD_SIZE)
        return too_long;
    const char *fault = password_encoding_fault(password);
    if (fault)
        return fault;
    char *prepared = prepare(password);
    fault = prepared_fault(prepared);
    discard(prepared);
    return fault;
}

bool password_hash(const char *password, char hash[PASSWORD_HASH_SIZE])
{
    start_sodium();
    char *prepared = prepare(password);
    bool made = prepared && !crypto_pwhash_str_alg(hash, prepared, strlen(prepared), HASH_PASSES,
                                                   HASH_MEMORY, crypto_pwhash_ALG_ARGON2ID13);
    discard(prepared);
    return made;
}

/* Version 0.1.0 hashed a password as it came, so the other usual forms of it are tried too. They
 * differ only for a password that is not ASCII. */
bool password_matches(const char *password, const char *hash)
{
    if (password_encoding_fault(password))
        return false;
    start_sodium();
    char *forms[] = {prepare(password), memory_copy_text(password),
                     normalise(password, UTF8PROC_DECOMPOSE, NULL)};
    bool matches = false;
    for (size_t i = 0; i < COUNT_OF(forms) && !matches; i++) {
        bool is_new = forms[i];
        for (size_t earlier = 0; earlier < i && is_new; earlier++)
            is_new = !forms[earlier] || strcmp(forms[earlier], forms[i]) != 0;
        if (is_new)
            matches = !crypto_pwhash_str_verify(hash, forms[i], strlen(forms[i]));
    }
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        discard(forms[i]);
    return matches;
}

/* No vowels, no digits that pass for letters, and never three letters in a row. */
enum { GROUP = 5, DIGIT_COUNT = 5, MOST_LETTERS_IN_A_ROW = 2 };
static const char symbols[] = "26789bcdfghjkmnpqrstvwxz";

bool password_looks_made_up(const char *password)
{
    if (strlen(password) != MADE_PASSWORD_SIZE - 1)
        return false;
    for (size_t i = 0; password[i]; i++)
        if (!strchr(i % GROUP == GROUP - 1 ? "-" : symbols, password[i]))
            return false;
    return true;
}

void password_make(char password[MADE_PASSWORD_SIZE])
{
    start_sodium();
    int letters = 0;
    for (size_t i = 0; i < MADE_PASSWORD_SIZE; i++) {
        if (i % GROUP == GROUP - 1) {
            password[i] = '-';
            continue;
        }
        uint32_t choices = letters < MOST_LETTERS_IN_A_ROW ? sizeof symbols - 1 : DIGIT_COUNT;
        uint32_t choice = randombytes_uniform(choices);
        password[i] = symbols[choice];
        letters = choice < DIGIT_COUNT ? 0 : letters + 1;
    }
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
