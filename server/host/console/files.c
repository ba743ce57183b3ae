/* Uploads, downloads and backups. Every path here is the server's own choice. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "common/remove_tree.h"
#include "host/background.h"
#include "host/console/internal.h"

enum { LARGEST_UPLOAD_MEGABYTES = 64, ALL_UPLOADS_MEGABYTES = 2 * LARGEST_UPLOAD_MEGABYTES };

/* An upload that was abandoned stays as long as its session does, so the others give way. One that
 * was still under way is refused at its end, as not whole. */
static void make_room_for(const struct console_request *request, size_t length)
{
    struct console_session *all = request->host->console->sessions;
    for (const struct console_session *session = all; session; session = session->next)
        length += session->upload.length;
    if (length <= (size_t)ALL_UPLOADS_MEGABYTES << 20)
        return;
    for (struct console_session *session = all; session; session = session->next)
        if (session != request->session)
            buffer_free(&session->upload);
}

/* A file comes in chunks, each within the usual limit on a request. So only somebody who is allowed
 * to import can make the server hold a large one. An empty chunk starts a new file. */
void console_upload(struct console_request *request)
{
    if (!console_begin_call(request, OPERATION_IMPORT))
        return;
    struct buffer *upload = &request->session->upload;
    const struct buffer *chunk = &request->web->body;
    if (upload->length + chunk->length > (size_t)LARGEST_UPLOAD_MEGABYTES << 20) {
        buffer_free(upload);
        console_refuse(request, WEB_REFUSED, "a file for the console is at most %d MiB",
                       LARGEST_UPLOAD_MEGABYTES);
        return;
    }
    if (!chunk->length)
        buffer_free(upload);
    make_room_for(request, chunk->length);
    buffer_add(upload, chunk->data, chunk->length);
    console_answer(request, json_object());
}

bool console_take_upload(struct console_request *request)
{
    request->bytes = request->session->upload;
    request->session->upload = (struct buffer){0};
    if ((json_int_t)request->bytes.length ==
        json_integer_value(json_object_get(request->fields, "size")))
        return true;
    console_refuse(request, WEB_REFUSED, "the file did not arrive whole: try again");
    return false;
}

/* Sets the call's path. On failure the request has been refused. */
static bool make_folder(struct console_request *request)
{
    const char *base = getenv("TMPDIR");
    buffer_format(&request->folder, "%s/rookery-XXXXXX", base && *base ? base : P_tmpdir);
    if (!mkdtemp(buffer_text(&request->folder))) {
        const char *cause = strerror(errno);
        buffer_free(&request->folder);
        console_refuse(request, WEB_UNAVAILABLE, "no temporary folder can be made: %s", cause);
        return false;
    }
    buffer_format(&request->file, "%s/save", buffer_text(&request->folder));
    request->call.value = buffer_text(&request->file);
    request->call.file_label = "a file in the console";
    return true;
}

/* SQLite may have left files of its own there. */
void console_remove_folder(struct console_request *request)
{
    if (request->folder.length)
        remove_tree(buffer_text(&request->folder));
    buffer_free(&request->folder);
    buffer_free(&request->file);
}

/* The temporary file's name would mean nothing to the user. */
static void report_without_path(struct console_request *request)
{
    const char *reply = buffer_text(&request->call.reply);
    size_t length = request->file.length;
    if (!request->succeeded && strncmp(reply, buffer_text(&request->file), length) == 0)
        console_refuse(request, WEB_REFUSED, "the file cannot be used%s", reply + length);
    else
        console_report(request);
}

static void send_file(struct console_request *request)
{
    if (!request->succeeded) {
        report_without_path(request);
        return;
    }
    struct stat status;
    const char *path = buffer_text(&request->file);
    int descriptor = stat(path, &status) ? -1 : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        console_refuse(request, WEB_UNAVAILABLE, "the file cannot be read: %s", strerror(errno));
        return;
    }
    web_reply_file(request->web, descriptor, (size_t)status.st_size);
    console_request_free(request);
}

void console_export(struct console_request *request)
{
    if (make_folder(request))
        console_run_in_background(request, send_file);
}

void console_download_backup(struct console_request *request)
{
    if (!console_begin_call(request, OPERATION_BACKUP) || !make_folder(request))
        return;
    request->call.argument = request->call.value;
    request->call.value = "";
    console_run_in_background(request, send_file);
}

static void write_upload(struct console_request *request)
{
    struct buffer *bytes = &request->bytes;
    FILE *file = fopen(request->file.data, "wxe");
    request->succeeded =
        file && fwrite(buffer_text(bytes), 1, bytes->length, file) == bytes->length;
    if (file && fclose(file))
        request->succeeded = false;
    if (!request->succeeded)
        buffer_format(&request->call.reply, "the file cannot be kept: %s", strerror(errno));
    buffer_free(bytes);
}

static void import_file(struct console_request *request)
{
    if (request->succeeded)
        console_run_in_background(request, report_without_path);
    else
        console_report(request);
}

void console_import(struct console_request *request)
{
    if (console_take_upload(request) && make_folder(request))
        console_work(request, WORKER_CHORES, write_upload, import_file);
}

void console_backups(struct console_request *request)
{
    char keep[16];
    snprintf(keep, sizeof keep, "%d", request->host->options->backups);
    char *directory = host_backup_directory(request->host);
    request->call.argument = directory;
    request->call.value = keep;
    console_run_in_background(request, console_report);
    request->call.argument = request->call.value = NULL;
    free(directory);
}
