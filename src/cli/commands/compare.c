/* umpire compare: the same dice under other rules. */
#include "base/text.h"
#include "cli/post.h"
#include "render/comparison.h"
#include "write/finding.h"

typedef struct {
    Call *call;
    const char *file;
    OutputForm form;
    Article changes; /* for a post */
    Arena scratch;
} Printing;

static const char *overrides_in_words(const Overrides *overrides, Arena *arena)
{
    Text text = text_new(arena);
    text_add(&text, overrides->rules ? overrides->rules : "");
    for (size_t i = 0; i < overrides->option_count; i++) {
        text_separate(&text, ", ");
        text_format(&text, "%s=%s", overrides->options[i].name, overrides->options[i].value);
    }
    return text_string(&text);
}

static void print_change(void *context, const OrderChange *change)
{
    Printing *printing = context;
    if (printing->call->json)
        change_json(printing->call->out, printing->file, change, &printing->scratch);
    else if (form_is_post(printing->form))
        change_tell(&printing->changes, change, &printing->scratch);
    else
        change_write(printing->call->out, printing->file, change, &printing->scratch);
    arena_reset(&printing->scratch);
}

static void print_problem(void *context, const Diagnostic *problem)
{
    const Printing *printing = context;
    finding_write(printing->call->err, problem);
}

static void print_totals(void *context, const Comparison *comparison)
{
    Printing *printing = context;
    Call *call = printing->call;
    call->refused = false;
    const char *other = overrides_in_words(&call->overrides, call->arena);
    if (call->json) {
        comparison_json(call->out, printing->file, comparison, call->arena);
    } else if (form_is_post(printing->form)) {
        Article article = {.arena = call->arena};
        comparison_tell(&article, other, comparison, &printing->changes);
        post_write(call, &article, printing->form);
    } else {
        comparison_write(call->out, printing->file, other, comparison, call->arena);
    }
}

static Status run(Call *call)
{
    if (!call->overrides.rules && call->overrides.option_count == 0)
        return call_refuse(call,
                           "compare needs something to try: --option NAME=VALUE or --rules RULES");
    Printing printing = {.call = call,
                         .file = call->arguments[0],
                         .form = post_form(call, FORM_TEXT),
                         .changes.arena = call->arena};
    const CompareListener listener = {&printing, print_change, print_problem, print_totals};
    call->refused = true; /* until there are totals to show */
    const bool all_read = compare_report(&(XmlInput){.path = printing.file, .root = "report"},
                                         &call->overrides, &listener);
    arena_free(&printing.scratch);
    return all_read ? STATUS_FINE : STATUS_TROUBLE;
}

const Command compare_command = {
    .name = "compare",
    .usage = "REPORT",
    .summary = "Show what other rules would have made of the same dice",
    .description =
        "Judges each order under the report's own rules, and again with the --option and --rules "
        "given. Lists the results that change, then the harm that each side comes to.\n"
        "Each order is taken as it really stood, so a change does not carry on into later orders. "
        "Where the other rules call for a die that nobody rolled, it gives the chances.",
    .examples = "umpire compare waterloo.xml --rules club.xml\n"
                "umpire compare waterloo.xml --rules club.xml --fragment -o post.html",
    .least_arguments = 1,
    .most_arguments = 1,
    .missing = "a report: a file, or - for standard input",
    .shared = TAKES_OVERRIDES | TAKES_POSTING,
    .run = run,
};
