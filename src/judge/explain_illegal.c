#include "judge/explain_illegal.h"

#include "base/text.h"
#include "judge/explain_fix.h"
#include "judge/wording.h"

static const Require *require_of(const Inquiry *inquiry, const Step *step)
{
    return &inquiry->plan->order->requires[step->index];
}

static const char *owners_on_path(const Inquiry *inquiry, const Step *step, size_t index)
{
    const Order *order = inquiry->plan->order;
    const Shape *shape = &inquiry->plan->shape;
    const size_t role = order->paths[index].role;
    const size_t start = shape_path_start(order, shape->role_sizes, index);
    const bool one_in_hand = role != NOT_FOUND && role == require_of(inquiry, step)->each;
    Party named = {0};
    for (size_t i = 0; i < (role == NOT_FOUND ? 1 : shape->role_sizes[role]); i++) {
        const size_t number = shape->owners[start + i];
        if (number == NOT_FOUND || (one_in_hand && i != step->member))
            continue;
        Owner *owner = inquiry->cast->owners[number];
        if (named.count == 0 || named.units[named.count - 1] != owner)
            *APPEND(inquiry->arena, named.units, named.count) = owner;
    }
    return party_name(&named, inquiry->arena);
}

/* The line of the latest order or statement that set something which the requirement reads. */
static size_t cause_line(const Inquiry *inquiry, const Step *step, size_t own_line, Origin origin)
{
    bool *sources = ARENA_NEW(inquiry->arena, bool, inquiry->plan->slot_count);
    inquiry_mark_sources(inquiry, step, false, sources);
    size_t line = 0;
    for (size_t i = 0; i < inquiry->plan->input_count; i++) {
        const Belief *belief = &inquiry->cast->beliefs[i];
        if (sources[i] && belief->origin == origin && belief->certainty != CERTAINTY_OPEN &&
            belief->line != own_line && belief->line > line &&
            inquiry->plan->inputs[i].owner != NOT_FOUND &&
            inquiry->plan->inputs[i].attribute->written)
            line = belief->line;
    }
    return line;
}

static const char *earlier(const Inquiry *inquiry, const Step *step, size_t own_line)
{
    size_t line = cause_line(inquiry, step, own_line, ORIGIN_PLAYED);
    if (line == 0)
        line = cause_line(inquiry, step, own_line, ORIGIN_STATED);
    return line == 0 ? "earlier" : arena_format(inquiry->arena, "at line %zu", line);
}

const char *breach_message(const Inquiry *inquiry, const Step *step, size_t line)
{
    const Require *require = require_of(inquiry, step);
    const Marginals marginals = exploration_marginals(&inquiry->found, NULL, inquiry->arena);
    Text text = text_new(inquiry->arena);
    for (size_t i = 0; i < require->phrase_count; i++) {
        const Phrase *phrase = &require->phrases[i];
        switch (phrase->kind) {
        case PHRASE_TEXT:
            text_add(&text, phrase->text);
            break;
        case PHRASE_OWNER:
            text_add(&text, owners_on_path(inquiry, step, phrase->path));
            break;
        case PHRASE_VALUE:
            text_add(&text, wording_values(inquiry->state, phrase->value->type,
                                           wording_node_values(inquiry->plan, step->more[i],
                                                               marginals, inquiry->arena),
                                           inquiry->arena));
            break;
        case PHRASE_EARLIER:
            text_add(&text, earlier(inquiry, step, line));
            break;
        }
    }
    if (text.length > 0 && text.bytes[text.length - 1] == '.')
        text.bytes[--text.length] = '\0';
    if (require->heading.page != NULL)
        text_format(&text, " (%s)", require->heading.page);
    return text_string(&text);
}

static bool says_when(const Require *require)
{
    for (size_t i = 0; i < require->phrase_count; i++)
        if (require->phrases[i].kind == PHRASE_EARLIER)
            return true;
    return false;
}

static void add_notes(const Inquiry *inquiry, const Step *step, JudgedOrder *judged)
{
    const Require *require = require_of(inquiry, step);
    const size_t cause =
        cause_line(inquiry, step, judged->element->tag.position.line, ORIGIN_PLAYED);
    if (cause != 0 && !says_when(require))
        diagnostics_note(&judged->findings, "this follows from the order at line %zu", cause);
    if (require->heading.amended_by != NULL)
        diagnostics_note(&judged->findings, "this is a house rule of %s",
                         require->heading.amended_by);
    if (require->heading.cite != NULL)
        diagnostics_note(&judged->findings, "the rule is %s", require->heading.cite);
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
static bool is_same_mistake(const Inquiry *inquiry, const Step *a, const Step *b, size_t line)
{
    return a->index == b->index || (cause_line(inquiry, a, line, ORIGIN_PLAYED) != 0 &&
                                    cause_line(inquiry, b, line, ORIGIN_PLAYED) != 0);
}

static void add_to_finding(const Inquiry *inquiry, const Step *first, const Step *step,
                           const char *message, Diagnostics *findings)
{
    const char *cite = step->index == first->index ? NULL : require_of(inquiry, step)->heading.cite;
    diagnostics_note(findings, "also, %s%s%s", message, cite ? "; the rule is " : "",
                     cite ? cite : "");
}

void breach_note_all(const Inquiry *inquiry, JudgedOrder *judged)
{
    const Position where = judged->element->tag.position;
    if ((inquiry->found.ever_seen & SEEN_NOTED) == 0)
        return;
    for (size_t s = 0; s < inquiry->plan->first_consequence; s++) {
        if (inquiry->found.seen[s] != SEEN_NOTED)
            continue;
        const Step *step = &inquiry->plan->steps[s];
        diagnostics_add(&judged->findings, SEVERITY_NOTE, "ruling", where, "%s",
                        breach_message(inquiry, step, where.line));
        add_notes(inquiry, step, judged);
    }
}

void breach_report_all(const Inquiry *inquiry, JudgedOrder *judged)
{
    const Position where = judged->element->tag.position;
    const Step *first = NULL;
    for (size_t s = 0; s < inquiry->plan->first_consequence; s++) {
        if (inquiry->found.seen[s] != SEEN_FAIL)
            continue;
        const Step *step = &inquiry->plan->steps[s];
        const char *message = breach_message(inquiry, step, where.line);
        if (already_said(&judged->findings, message))
            continue;
        if (first != NULL && is_same_mistake(inquiry, first, step, where.line)) {
            add_to_finding(inquiry, first, step, message, &judged->findings);
            continue;
        }
        first = step;
        diagnostics_add(&judged->findings, SEVERITY_ERROR, "illegal", where, "%s", message);
        add_notes(inquiry, step, judged);
        excuse_breach(inquiry, step, &judged->findings);
    }
}
