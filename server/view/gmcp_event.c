/* Events as GMCP: chat, questions and sounds. */
#include <jansson.h>

#include "common/json_text.h"
#include "common/telnet/gmcp.h"
#include "view/internal.h"

void gmcp_write_text_kind(struct buffer *out, struct view *view, struct text_kind kind)
{
    struct buffer *json = &view->message;
    buffer_clear(json);
    json_text_open(json, NULL, '{');
    json_text_string(json, "kind", kind.name);
    json_text_string(json, "channel", kind.channel);
    if (kind.secret)
        json_text_boolean(json, "secret", true);
    buffer_add_char(json, '}');
    gmcp_write(out, "Rookery.Text", json->data, json->length);
}

void gmcp_show_speech(struct viewer *viewer, const char *talker, struct telling *telling)
{
    if (!(viewer->packages & PACKAGE_CHANNEL))
        return;
    struct buffer *message = &telling->gmcp_channel;
    if (!message->length) {
        struct buffer *json = &viewer->view->message;
        buffer_clear(json);
        json_text_open(json, NULL, '{');
        json_text_string(json, "channel", telling->channel);
        json_text_string(json, "talker", talker);
        json_text_string(json, "text", buffer_text(&telling->prose));
        buffer_add_char(json, '}');
        gmcp_write(message, "Comm.Channel.Text", json->data, json->length);
    }
    buffer_add(outbox_open(viewer->outbox), message->data, message->length);
}

void viewer_show_speech(struct viewer *viewer, const char *channel, const char *talker,
                        const char *text)
{
    struct telling *telling = telling_begin(viewer->view, TONE_SPEECH);
    telling->channel = channel;
    buffer_add_text(&telling->prose, text);
    telling_send(telling, viewer);
    gmcp_show_speech(viewer, talker, telling);
}

/* A JSON array from words with commas between. */
static json_t *word_list(const char *words)
{
    json_t *list = json_array();
    while (*(words += strspn(words, ", "))) {
        size_t length = strcspn(words, ",");
        json_array_append_new(list, json_stringn(words, length));
        words += length;
    }
    return list;
}

static void send_sound(struct viewer *viewer, const char *sound)
{
    const char *url = viewer->media_url;
    if (viewer->packages & PACKAGE_ROOKERY)
        viewer_send_json(viewer, "Rookery.Sound", json_pack("{ss}", "name", sound));
    if (viewer->packages & PACKAGE_MEDIA && url)
        viewer_send_json(
            viewer, "Client.Media.Play",
            json_pack("{ss+ ss ss}", "name", sound, ".wav", "type", "sound", "url", url));
}

void gmcp_show_event(struct viewer *viewer, const struct event *event, struct telling *telling)
{
    const struct event_type *type = event->type;
    if (type->channel)
        gmcp_show_speech(viewer, event->actor ? event->actor->name : NULL, telling);
    if (type->choices && viewer->packages & PACKAGE_ROOKERY &&
        viewer->player == (event->target ? event->target : event->actor))
        viewer_send_json(viewer, "Rookery.Choices",
                         json_pack("{ss so}", "text", buffer_text(&telling->prose), "commands",
                                   word_list(type->choices)));
    if (type->sound)
        send_sound(viewer, type->sound);
}
