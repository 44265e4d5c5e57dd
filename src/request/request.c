#include "request/request.h"

#include "base/memory.h"
#include "request/findings.h"
#include "request/game/game.h"
#include "rules/load/load.h"

#include <stdlib.h>

/* The first screen. */
RequestHandler answer_moments;

/* Running a game. */
RequestHandler answer_echo;

/* Setting one up. */
RequestHandler answer_palette, answer_set_up, answer_line_up, answer_set_up_of;

/* Forms, and checking. */
RequestHandler answer_rule_sets, answer_form, answer_incident, answer_check, answer_as_prose;

/* Exploring rules. */
RequestHandler answer_audit;
RequestHandler answer_cures;
RequestHandler answer_fight;
RequestHandler answer_grammar;
RequestHandler answer_mistakes;
RequestHandler answer_odds;
RequestHandler answer_snippets;

/* Files and posts. */
RequestHandler answer_identify, answer_notes, answer_plain_text, answer_post;

static const struct {
    const char *name;
    RequestHandler *answer;
} requests[] = {
    /* The first screen. */
    {"moments", answer_moments},

    /* Running a game. */
    {"echo", answer_echo},
    {"game-open", answer_game_open},
    {"game-form", answer_game_form},
    {"game-offers", answer_game_offers},
    {"game-why-not", answer_game_why_not},
    {"game-preview", answer_game_preview},
    {"game-entries", answer_game_entries},
    {"game-give", answer_game_give},
    {"game-answer", answer_game_answer},
    {"game-edit", answer_game_edit},
    {"game-delete", answer_game_delete},
    {"game-rename", answer_game_rename},
    {"game-undo", answer_game_undo},
    {"game-redo", answer_game_redo},

    /* Setting one up. */
    {"palette", answer_palette},
    {"set-up", answer_set_up},
    {"line-up", answer_line_up},
    {"set-up-of", answer_set_up_of},

    /* Forms, and checking. */
    {"rule-sets", answer_rule_sets},
    {"form", answer_form},
    {"incident", answer_incident},
    {"check", answer_check},
    {"as-prose", answer_as_prose},

    /* Exploring rules. */
    {"audit", answer_audit},
    {"cures", answer_cures},
    {"fight", answer_fight},
    {"grammar", answer_grammar},
    {"mistakes", answer_mistakes},
    {"odds", answer_odds},
    {"snippets", answer_snippets},

    /* Files and posts. */
    {"identify", answer_identify},
    {"notes", answer_notes},
    {"plain-text", answer_plain_text},
    {"post", answer_post},
};

struct Loan {
    RulesCache *lender;
    LoadedRules loaded;
};

Session *session_new(void)
{
    Session *session = memory_new(1, sizeof *session);
    session->builtin_rules = rules_cache_new();
    return session;
}

void session_free(Session *session)
{
    game_close(session);
    rules_cache_free(session->builtin_rules);
    free(session);
}

bool request_refuse(Request *request, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diagnostics_vadd(request->problems, SEVERITY_UNREADABLE, "request", (Position){0}, format,
                     arguments);
    va_end(arguments);
    return false;
}

RulesCache *request_rules_cache(const Request *request, const char *name)
{
    return is_builtin_name(name, request->arena) ? request->session->builtin_rules
                                                 : request->file_rules;
}

LoadedRules request_rules(Request *request, const char *name)
{
    RulesCache *lender = request_rules_cache(request, name);
    const LoadedRules loaded =
        rules_cache_get(lender, name, NULL, (Position){0}, request->problems);
    *APPEND(request->arena, request->loans, request->loan_count) = (struct Loan){lender, loaded};
    return loaded;
}

bool request_variant(Request *request, const char *name, Variant *variant)
{
    const Rules *rules = request_rules(request, name).rules;
    size_t count = 0;
    const XmlAttribute *options = request_pairs(request, "--option", &count);
    return rules != NULL && variant_read(variant, rules, options, count, request->problems);
}

static bool dispatch(Request *request, const char *const *words, size_t count)
{
    if (count == 0)
        return request_refuse(request, "the request is empty");
    request->words = words + 1;
    while (1 + request->count < count && *request->words[request->count] != '<')
        request->count++;
    request->entry_words = request->words + request->count;
    request->entry_word_count = count - 1 - request->count;
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        if (strcmp(requests[i].name, words[0]) == 0)
            return requests[i].answer(request);
    return request_refuse(request, "there is no request \"%s\"", words[0]);
}

void request_answer(Session *session, const char *const *words, size_t count, Writer *writer)
{
    Arena arena = {0};
    Diagnostics problems = {.arena = &arena};
    Text reply = text_new(&arena);
    Writer held = writer_into(&reply);
    Json json;
    json_begin_line(&json, &held, count > 0 ? words[0] : "");
    Request request = {.session = session,
                       .json = &json,
                       .problems = &problems,
                       .arena = &arena,
                       .file_rules = rules_cache_new()};
    if (dispatch(&request, words, count)) {
        json_end_line(&json);
        writer_bytes(writer, reply.bytes, reply.length);
    } else {
        json_begin_line(&json, writer, "refused");
        plain_findings_json(&json, "problems", &problems, &arena);
        json_end_line(&json);
    }
    for (size_t i = 0; i < request.loan_count; i++)
        rules_cache_release(request.loans[i].lender, request.loans[i].loaded);
    rules_cache_free(request.file_rules);
    arena_free(&arena);
}

void request_put_article(Request *request, const char *key, const Article *article,
                         void (*write)(const Article *, Writer *))
{
    Text text = text_new(request->arena);
    Writer writer = writer_into(&text);
    write(article, &writer);
    json_put_string(request->json, key, text_string(&text));
}
