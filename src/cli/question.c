#include "cli/question.h"

#include "base/text.h"
#include "cli/overwrite.h"
#include "system/output.h"

const char *question_list(const Call *call, const char *name)
{
    Text list = text_new(call->arena);
    for (const char **value = call_flags(call, name); *value != NULL; value++) {
        text_separate(&list, ",");
        text_add(&list, *value);
    }
    return list.length > 0 ? text_string(&list) : NULL;
}

bool question_read(const Call *call, Situation *situation, Slots *by, Diagnostics *problems)
{
    for (size_t i = 2; i < call->argument_count; i++) {
        const XmlAttribute fact = call_setting(call, call->arguments[i]);
        if (fact.value != NULL)
            situation_state(situation, fact.name, fact.value, problems);
        else
            diagnostics_add(problems, SEVERITY_UNREADABLE, "usage", (Position){0},
                            "a fact needs a value, as in %s=yes", fact.name);
    }
    if (problems->count > 0)
        return false;
    for (const char *list = question_list(call, "by"); list != NULL;) {
        const Slot slot =
            situation_vary(situation, text_take_piece(&list, ',', call->arena), problems);
        if (slot == NO_SLOT)
            return false;
        *by = slots_join(*by, (Slots){&slot, 1}, call->arena);
    }
    return true;
}

static const char *list_inputs(const Situation *situation, const bool *chosen, Slots by,
                               Arena *arena)
{
    Text text = text_new(arena);
    for (Slot i = 0; i < situation->plan->input_count; i++) {
        const Input *input = &situation->plan->inputs[i];
        const ValueSet set = situation->givens[i].set;
        if (!chosen[i] || slots_have(by, i))
            continue;
        const bool is_open = set_equal(set, type_everything(input->attribute->type));
        text_separate(&text, ", ");
        text_format(&text, "%s=%s", input_label(input, arena),
                    is_open ? "?" : type_show_set(input->attribute->type, set, arena));
    }
    return text_string(&text);
}

static bool plan_has_several(const Plan *plan)
{
    for (size_t r = 0; r < plan->order->role_count; r++)
        if (plan->shape.role_sizes[r] > 1)
            return true;
    return false;
}

const char *question_describe(const Situation *situation, Slots by, Arena *arena)
{
    const Plan *plan = situation->plan;
    const char *stated = list_inputs(situation, situation->stated, by, arena);
    const char *shifted = list_inputs(situation, situation->shifted, by, arena);
    Text text = text_new(arena);
    text_format(&text, "%s, %s", plan->rules->heading.id, plan->order->heading.id);
    if (*stated != '\0')
        text_format(&text, ": %s", stated);
    if (*shifted != '\0')
        text_format(&text, " (taking %s to make it legal)", shifted);
    if (order_has_parties(plan->order) && !plan_has_several(plan))
        text_add(&text, " (one unit in each role, and none in an optional one)");
    return text_string(&text);
}

bool question_draw(Call *call, const Chart *chart, Diagnostics *problems)
{
    const char *path = call_flag(call, "chart");
    ChartFormat format = CHART_SVG;
    if (!chart_format_parse(path, &format)) {
        diagnostics_add(problems, SEVERITY_UNREADABLE, "usage", (Position){0},
                        "the chart's name must end in .svg, .png or .txt, and \"%s\" does not",
                        path);
        return false;
    }
    return overwrite_allowed(call, path, problems) &&
           output_save_chart(path, chart, format, problems);
}
