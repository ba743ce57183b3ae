/* Any bytes from a server: nothing may reach the player's screen but text, colour and drawing. */
#include <stdlib.h>

#include "client/dialogue.h"
#include "tests/fuzz/fuzz.h"

/* Every escape must begin a whole sequence that ends with one of `finals`. */
static void require_sequences(const char *text, const char *finals)
{
    while ((text = strchr(text, '\033'))) {
        REQUIRE(text[1] == '[', text + 1);
        text += 2 + strspn(text + 2, "0123456789;?");
        REQUIRE(*text && strchr(finals, *text), text);
    }
}

static void on_line(void *context, const char *line)
{
    const struct link_front *front = context;
    require_text(line, strlen(line), front->colour ? "\033" : "");
    require_sequences(line, "m");
}

static void on_screen(void *context, const char *bytes, size_t length)
{
    (void)context;
    require_text(bytes, length, "\r\n\033");
    char *text = fuzz_copy(bytes, length);
    require_sequences(text, "mABCDEFGHJKXdfhl");
    free(text);
}

static void receive(const char *bytes, size_t size, size_t piece, bool colour)
{
    struct link_front front = {.context = &front,
                               .terminal_type = "xterm",
                               .colour = colour,
                               .text = on_line,
                               .prompt = on_line,
                               .screen = on_screen};
    struct dialogue dialogue = {.front = &front, .columns = 255, .rows = 24};
    dialogue_start(&dialogue);
    for (size_t at = 0; at < size; at += piece) {
        dialogue_receive(&dialogue, bytes + at, size - at < piece ? size - at : piece);
        dialogue_pause(&dialogue);
    }
    /* A server must not be able to make the client type a line of its choosing. */
    require_stream(&dialogue.out, "");
    require_text(dialogue.resume.data, dialogue.resume.length, "");
    require_text(dialogue.goodbye.data, dialogue.goodbye.length, "");
    dialogue_stop(&dialogue);
    dialogue_free(&dialogue);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    receive((const char *)data, size, size, size % 2);
    receive((const char *)data, size, 1 + size % 7, true);
    return 0;
}
