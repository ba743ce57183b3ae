/* The console's requests. Each line is "NAME BODY", and is posted with the token of the latest
 * login, which at first is the admin's. In an upload, a semicolon stands for a line break. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

#include "db/password.h"
#include "tests/fuzz/estate.h"
#include "tests/fuzz/fuzz.h"

static char token[TOKEN_SIZE];

static void check_answer(const char *response)
{
    const char *body = strstr(response, "\r\n\r\n");
    REQUIRE(body, response);
    bool succeeded = !strncmp(response, "HTTP/1.1 200", strlen("HTTP/1.1 200"));
    if (succeeded && strstr(response, "application/octet-stream"))
        return;
    json_t *answer = json_loads(body, 0, NULL);
    const char *words = json_string_value(json_object_get(answer, succeeded ? "reply" : "refusal"));
    REQUIRE(json_is_object(answer) && (succeeded || (words && *words)), response);
    if (words)
        require_text(words, strlen(words), "\n");
    const char *given = json_string_value(json_object_get(answer, "token"));
    if (given)
        snprintf(token, sizeof token, "%s", given);
    json_decref(answer);
}

static void post(const char *name, const char *body)
{
    struct buffer request = {0};
    buffer_format(&request,
                  "POST /admin/api/%s HTTP/1.1\r\nX-Rookery-Session: %s\r\nConnection: close\r\n"
                  "Content-Length: %zu\r\n\r\n%s",
                  name, token, strlen(body), body);
    struct client client = client_connect_to_web();
    client_send(&client, request.data, request.length);
    client_await_close(&client);
    check_answer(buffer_text(&client.received));
    buffer_free(&client.received);
    buffer_free(&request);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    estate_open();
    strcpy(token, "none");
    post("login", "{\"name\": \"Ada\", \"password\": \"" FUZZ_PASSWORD "\"}");
    char *lines = fuzz_copy(data, size);
    for (char *rest = lines, *line; (line = strsep(&rest, "\n"));) {
        if (*line == '4') /* someone for the operations to find in the game */
            estate_client(*line);
        char *body = line + strspn(line, "abcdefghijklmnopqrstuvwxyz-");
        if (body == line || *body != ' ')
            continue;
        *body++ = '\0';
        for (char *mark = body; !strcmp(line, "upload") && (mark = strchr(mark, ';'));)
            *mark = '\n';
        post(line, body);
    }
    free(lines);
    estate_leave();
    return 0;
}
