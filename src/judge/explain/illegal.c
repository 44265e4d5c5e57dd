#include "judge/explain/illegal.h"

#include "base/text.h"
#include "judge/explain/fix.h"
#include "judge/wording.h"

#include <string.h>

static const Require *require_of(const Fit *fit, const Step *step)
{
    return &fit->plan->order->requires[step->index];
}

static const char *owners_on_path(const Fit *fit, const Step *step, size_t index)
{
    const OrderType *order = fit->plan->order;
    const Shape *shape = &fit->plan->shape;
    const size_t role = order->paths[index].role;
    const size_t start = shape_path_start(order, shape->role_sizes, index);
    const bool one_in_hand = role != NOT_FOUND && role == require_of(fit, step)->each;
    Party named = {0};
    for (size_t i = 0; i < (role == NOT_FOUND ? 1 : shape->role_sizes[role]); i++) {
        const size_t number = shape->owners[start + i];
        if (number == NOT_FOUND || (one_in_hand && i != step->member))
            continue;
        Owner *owner = fit->participants->owners[number];
        if (named.count == 0 || named.units[named.count - 1] != owner)
            *APPEND(fit->arena, named.units, named.count) = owner;
    }
    return party_name(&named, fit->arena);
}

/* The line of the latest order or statement that set something which the requirement reads. */
static size_t cause_line(const Fit *fit, const Step *step, size_t own_line, Origin origin)
{
    bool *sources = ARENA_NEW(fit->arena, bool, fit->plan->slot_count);
    fit_mark_sources(fit, step, false, sources);
    size_t line = 0;
    for (size_t i = 0; i < fit->plan->input_count; i++) {
        const Belief *belief = &fit->participants->beliefs[i];
        if (sources[i] && belief->origin == origin && belief->certainty != CERTAINTY_OPEN &&
            belief->line != own_line && belief->line > line &&
            fit->plan->inputs[i].owner != NOT_FOUND && fit->plan->inputs[i].attribute->written)
            line = belief->line;
    }
    return line;
}

static void say_when(const Fit *fit, const Step *step, size_t own_line, Diagnostics *findings)
{
    size_t line = cause_line(fit, step, own_line, ORIGIN_PLAYED);
    if (line == 0)
        line = cause_line(fit, step, own_line, ORIGIN_STATED);
    if (line == 0)
        diagnostics_continue(findings, "earlier");
    else
        diagnostics_cite(findings, CITED_AT_LINE, line);
}

/* Adds the requirement's message to the newest finding's last sentence. */
static void say_requirement(const Fit *fit, const Step *step, size_t line, Diagnostics *findings)
{
    const Require *require = require_of(fit, step);
    const Marginals marginals = exploration_marginals(&fit->found, NULL, fit->arena);
    for (size_t i = 0; i < require->phrase_count; i++) {
        const Phrase *phrase = &require->phrases[i];
        const char *words = "";
        switch (phrase->kind) {
        case PHRASE_TEXT:
            words = phrase->text;
            break;
        case PHRASE_OWNER:
            words = owners_on_path(fit, step, phrase->path);
            break;
        case PHRASE_VALUE:
            words = wording_values(
                fit->state, phrase->value->type,
                wording_node_values(fit->plan, step->phrases[i], marginals, fit->arena),
                fit->arena);
            break;
        case PHRASE_EARLIER:
            say_when(fit, step, line, findings);
            break;
        }
        size_t length = strlen(words);
        length -= i + 1 == require->phrase_count && length > 0 && words[length - 1] == '.';
        diagnostics_continue(findings, "%.*s", (int)length, words);
    }
    if (require->heading.page != NULL)
        diagnostics_continue(findings, " (%s)", require->heading.page);
}

const char *explain_requirement(const Fit *fit, const Step *step, size_t line)
{
    Diagnostics alone = {.arena = fit->arena};
    diagnostics_add(&alone, SEVERITY_ERROR, "illegal", (Position){0}, "%s", "");
    say_requirement(fit, step, line, &alone);
    return alone.first->message;
}

static bool says_when(const Require *require)
{
    for (size_t i = 0; i < require->phrase_count; i++)
        if (require->phrases[i].kind == PHRASE_EARLIER)
            return true;
    return false;
}

static void add_notes(const Fit *fit, const Step *step, JudgedOrder *judged)
{
    const Require *require = require_of(fit, step);
    const size_t cause = cause_line(fit, step, judged->position.line, ORIGIN_PLAYED);
    if (cause != 0 && !says_when(require)) {
        diagnostics_note(&judged->findings, "this follows from ");
        diagnostics_cite(&judged->findings, CITED_ORDER, cause);
    }
    if (require->heading.amended_by != NULL)
        diagnostics_note(&judged->findings, "this is a house rule of %s",
                         require->heading.amended_by);
    wording_quote(&(Heading){.cite = require->heading.cite}, &judged->findings);
    if (require->heading.inferred)
        diagnostics_note(&judged->findings,
                         "this rule is inferred: the sources do not state it outright");
}

static bool already_said(const Diagnostics *findings, const char *message)
{
    for (const Diagnostic *finding = findings->first; finding; finding = finding->next)
        if (name_equal(finding->message, message))
            return true;
    return false;
}

/* Several units that fail one requirement, or several things that earlier orders forbid. */
static bool is_same_mistake(const Fit *fit, const Step *a, const Step *b, size_t line)
{
    return a->index == b->index || (cause_line(fit, a, line, ORIGIN_PLAYED) != 0 &&
                                    cause_line(fit, b, line, ORIGIN_PLAYED) != 0);
}

static void add_to_finding(const Fit *fit, const Step *first, const Step *step, JudgedOrder *judged)
{
    const Heading *rule = &require_of(fit, step)->heading;
    diagnostics_note(&judged->findings, "also, ");
    say_requirement(fit, step, judged->position.line, &judged->findings);
    if (rule->cite != NULL && step->index != first->index)
        wording_cite(rule, "; ", &judged->findings);
}

void explain_noted(const Fit *fit, JudgedOrder *judged)
{
    const Position where = judged->position;
    if ((fit->found.ever_seen & SEEN_NOTED) == 0)
        return;
    for (size_t s = 0; s < fit->plan->first_consequence; s++) {
        if (fit->found.seen[s] != SEEN_NOTED)
            continue;
        const Step *step = &fit->plan->steps[s];
        diagnostics_add(&judged->findings, SEVERITY_NOTE, "ruling", where, "%s", "");
        say_requirement(fit, step, where.line, &judged->findings);
        add_notes(fit, step, judged);
    }
}

void explain_illegal(const Fit *fit, JudgedOrder *judged)
{
    const Position where = judged->position;
    const Step *first = NULL;
    for (size_t s = 0; s < fit->plan->first_consequence; s++) {
        if (fit->found.seen[s] != SEEN_FAIL)
            continue;
        const Step *step = &fit->plan->steps[s];
        const char *message = explain_requirement(fit, step, where.line);
        if (already_said(&judged->findings, message))
            continue;
        if (first != NULL && is_same_mistake(fit, first, step, where.line)) {
            add_to_finding(fit, first, step, judged);
            continue;
        }
        first = step;
        diagnostics_add(&judged->findings, SEVERITY_ERROR, "illegal", where, "%s", "");
        say_requirement(fit, step, where.line, &judged->findings);
        add_notes(fit, step, judged);
        explain_fix_for_breach(fit, step, &judged->findings);
    }
}
