/* The commands that only talk to the console: ask and quiz. */
#include <stdio.h>
#include <string.h>

#include "commands.h"
#include "session/ending.h"
#include "text/complain.h"
#include "text/lines.h"

#define QUIZ_QUESTIONS 5

/* Is nothing but spaces left once backspaces have acted? The console would not reply. */
static bool is_blank(const char *request)
{
    size_t erased = 0;
    for (size_t i = strlen(request); i-- > 0;) {
        if (request[i] == '\b' || request[i] == '\x7F') {
            erased++;
        } else if (erased) {
            erased--;
        } else if (request[i] != ' ') {
            return false;
        }
    }
    return true;
}

/* Joins the words, and cleans them as a line of a file would be. */
static bool join_words(const struct options *options, const char *start, struct lines *line)
{
    char joined[2 * LINE_LIMIT];
    size_t length = (size_t)snprintf(joined, sizeof joined, " %s", start);
    for (int i = 0; i < options->word_count && length < sizeof joined; i++) {
        length +=
            (size_t)snprintf(joined + length, sizeof joined - length, " %s", options->words[i]);
    }
    if (length >= sizeof joined) {
        return complain("%s", lines_problem(LINE_TOO_LONG));
    }
    for (char *end = joined; (end = strpbrk(end, "\r\n"));) {
        *end = ' ';
    }
    *line = (struct lines){.file = fmemopen(joined, length, "r")};
    if (!line->file) {
        return complain("%s", lines_problem(LINE_UNREADABLE));
    }
    enum line_status status = lines_next(line);
    fclose(line->file);
    if (status != LINE_READ && status != LINE_END) {
        return complain("%s", lines_problem(status));
    }
    return !is_blank(line->text) || complain("the request is blank; try: lastone ask help");
}

bool request_words(struct session *session, const char *start, char reply[CLIENT_REPLY_SIZE])
{
    struct lines line;
    return join_words(session->options, start, &line) && session_request(session, line.text, reply);
}

/* Every line that is not blank gets one line of reply, so that the two can be laid side by side. */
static bool ask_each_line(struct session *session)
{
    struct lines lines = {.file = stdin};
    bool all_good = true;
    while (!ending_asked()) {
        char reply[CLIENT_REPLY_SIZE];
        enum line_status status = lines_next(&lines);
        if (status == LINE_END || ending_asked()) {
            break;
        }
        if (status == LINE_UNREADABLE) {
            return complain("cannot read standard input: %s", lines_problem(status));
        }
        if (status != LINE_READ) {
            snprintf(reply, sizeof reply, "error: %s", lines_problem(status));
        } else if (is_blank(lines.text)) {
            continue;
        } else if (!session_request(session, lines.text, reply)) {
            return false;
        }
        puts(reply);
        fflush(stdout);
        session_keep_save(session);
        all_good = all_good && !client_is_error(reply);
    }
    return all_good;
}

bool command_ask(struct session *session)
{
    if (session->options->word_count == 0) {
        return ask_each_line(session);
    }
    char reply[CLIENT_REPLY_SIZE];
    if (!request_words(session, "", reply)) {
        return false;
    }
    puts(reply);
    return !client_is_error(reply);
}

static bool quiz_request(struct session *session, const char *request, char *reply)
{
    return session_request(session, request, reply) &&
           (!client_is_error(reply) || complain("%s: %s", request, reply + strlen("error: ")));
}

bool command_quiz(struct session *session)
{
    struct lines code = {0};
    if (!join_words(session->options, "", &code)) {
        return false;
    }
    if (strlen(code.text) != 4 || strspn(code.text, "0123456789") != 4 || code.text[0] < '1' ||
        code.text[0] > '4') {
        return complain("'%.40s' is not a quiz code: the codes are 1000 to 4999", code.text);
    }
    for (int number = 1; number <= QUIZ_QUESTIONS; number++) {
        char request[32], question[CLIENT_REPLY_SIZE], answer[CLIENT_REPLY_SIZE];
        snprintf(request, sizeof request, "quiz %.4s %d", code.text, number);
        if (!quiz_request(session, request, question) || !quiz_request(session, question, answer)) {
            return false;
        }
        printf("%s\t%s\n", question, answer);
    }
    return true;
}
