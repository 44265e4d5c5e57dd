#include "render/cure.h"

#include "base/text.h"
#include "rules/load/load.h"
#include "write/json.h"

#include <string.h>

static const char *fault_name(const Fault *fault, Arena *arena)
{
    return arena_format(arena, "%zu (%s)", fault->anomalies->cause,
                        anomaly_kind_word(fault->anomalies->kind));
}

static const char *what_it_ends(const Cures *cures, const Cure *cure, Arena *arena)
{
    Text text = text_new(arena);
    text_format(&text, "It ends anomal%s ", cure->cured == 1 ? "y" : "ies");
    for (size_t f = 0, written = 0; f < cures->fault_count; f++) {
        if (!cure->ends[f])
            continue;
        text_list_separator(&text, written++, cure->cured, " and ");
        text_add(&text, fault_name(&cures->faults[f], arena));
    }
    text_add(&text, cure->broken_count == 0 ? ", and brings no new one." : ", but brings this:");
    for (size_t i = 0; i < cure->broken_count; i++)
        text_format(&text, " %s", cure->broken[i]);
    return text_string(&text);
}

const char *cure_disturbance_text(Disturbance change, Arena *arena)
{
    if (change.changed == 0)
        return arena_format(arena, "It changes no chance in a sample of %zu situation%s.",
                            change.tried, plural(change.tried));
    const double points = 100 * change.most;
    return arena_format(
        arena, "It changes the chances in %zu of a sample of %zu situation%s, by %s %.0f%%%s.",
        change.changed, change.tried, plural(change.tried), points < 1 ? "under" : "up to",
        points < 1 ? 1 : points,
        change.changed_elsewhere == 0 ? ", and only where there was an anomaly" : "");
}

const char *cures_why_none(const Cures *cures, const Fault *fault)
{
    if (!fault->is_provable)
        return "its part of the rules could not be audited in full, so no cure could be proved";
    return cures->cut_short
               ? "none of the amendments that there was time to try ends it"
               : "no cap, natural, moved edge or changed modifier that was tried ends it";
}

void cures_article(Article *article, const Cures *cures, const char *rules_name)
{
    Arena *arena = article->arena;
    if (cures->fault_count == 0) {
        article_add(article, BLOCK_PARAGRAPH, "The audit found nothing to cure.");
        return;
    }
    article_add(article, BLOCK_HEADING, "%s",
                cures->count == 0   ? "No cure found"
                : cures->count == 1 ? "A cure"
                                    : "Cures, the best first");
    for (size_t i = 0; i < cures->count; i++) {
        const Cure *cure = &cures->items[i];
        Block *point = article_add(article, BLOCK_POINT, "%s", cure->sentence);
        point->mark = arena_format(arena, "cure %c", (char)('A' + i));
        point->style = cure->broken_count == 0 ? STYLE_GOOD : STYLE_WARNING;
        article_line(article, "%s", what_it_ends(cures, cure, arena));
        article_line(article, "%s", cure_disturbance_text(cure->disturbance, arena));
        article_add(article, BLOCK_CODE, "%s",
                    arena_copy(arena, cure->rules, strlen(cure->rules) - 1));
    }
    for (size_t f = 0; f < cures->fault_count; f++) {
        if (cures_end(cures, f))
            continue;
        Block *point = article_add(article, BLOCK_POINT, "anomaly %s: %s.",
                                   fault_name(&cures->faults[f], arena),
                                   cures_why_none(cures, &cures->faults[f]));
        point->mark = "no cure";
        point->style = STYLE_WARNING;
    }
    if (cures->count > 0)
        article_add(article, BLOCK_ASIDE,
                    "Each was loaded and audited. To play by one, save it as a new file such as "
                    "%s%s.%s",
                    strstr(rules_name, "club.xml") != NULL ? "cured.xml" : "club.xml",
                    *rules_name == '/' || is_builtin_name(rules_name, arena)
                        ? ""
                        : ", in the folder where you ran this",
                    cures->cut_short ? " The search reached its limit, so there may be others."
                                     : "");
}

void cures_json(Writer *writer, const Cures *cures, Arena *arena)
{
    Json json;
    for (const Cure *cure = cures->items; cure < END_OF(cures->items, cures->count); cure++) {
        json_begin_line(&json, writer, "cure");
        json_put_string(&json, "message", cure->sentence);
        json_put_string(&json, "rules", cure->rules);
        json_put_count(&json, "cured", cure->cured);
        json_put_count(&json, "new", cure->broken_count);
        json_begin_array(&json, "groups");
        for (size_t f = 0; f < cures->fault_count; f++)
            if (cure->ends[f])
                json_put_count(&json, NULL, cures->faults[f].anomalies->cause);
        json_end_array(&json);
        json_put_count(&json, "sampled", cure->disturbance.tried);
        json_put_count(&json, "changed", cure->disturbance.changed);
        json_end_line(&json);
    }
    for (size_t f = 0; f < cures->fault_count; f++) {
        if (cures_end(cures, f))
            continue;
        json_begin_line(&json, writer, "no_cure");
        json_put_count(&json, "group", cures->faults[f].anomalies->cause);
        json_put_string(
            &json, "message",
            arena_format(arena, "No cure: %s.", cures_why_none(cures, &cures->faults[f])));
        json_end_line(&json);
    }
}
