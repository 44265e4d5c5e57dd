/* A query in words: what was asked, and what each of its columns is. */
#include "base/filename.h"
#include "base/text.h"
#include "render/odds.h"
#include "render/query/query.h"
#include "rules/load/node.h"

#include <string.h>

const char *rules_nickname(const char *typed, Arena *arena)
{
    const char *name = filename_of(typed);
    const char *ending = strstr(name, ".xml");
    return ending != NULL && ending > name ? arena_copy(arena, name, (size_t)(ending - name))
                                           : name;
}

const char *rules_title(const Rules *rules, const char *typed, Arena *arena)
{
    const char *nickname = rules_nickname(typed, arena);
    if (rules->title == NULL || node_get(rules->tree, MARK_BASE) == NULL)
        return rules->title != NULL ? rules->title : nickname;
    return arena_format(arena, "%s (house rules: %s)", rules->title, nickname);
}

static const char *rules_typed(const Query *query, size_t version)
{
    const char *other = query->asked[version].against.rules;
    return other != NULL ? other : query->rules;
}

static const char *title_of_version(const Query *query, size_t version)
{
    const AskedVersion *asked = &query->asked[version];
    const char *given = asked->against.rules != NULL ? asked->against.name : query->title;
    return given != NULL ? given
                         : rules_title(asked->rules, rules_typed(query, version), query->arena);
}

/* The one option or fact in which versions of the same rules differ; NULL if it is not just one. */
static const char *sole_difference(const Query *query)
{
    const char *name = NULL;
    for (size_t v = 1; v < query->versions.count; v++) {
        const Against *against = &query->asked[v].against;
        if (against->rules != NULL)
            continue;
        if (against->setting_count != 1 ||
            (name != NULL && !name_equal(name, against->settings->name)))
            return NULL;
        name = against->settings->name;
    }
    return name;
}

/* What the first version has for it, or NULL if that is not one plain value. */
static const char *first_value(const Query *query, const char *name)
{
    Arena *arena = query->arena;
    const Version *first = &query->versions.items[0];
    const Rules *rules = first->variant.rules;
    for (size_t i = first->fact_count; i-- > 0;)
        if (name_equal(fact_spoken(first->facts[i].name, arena), fact_spoken(name, arena)))
            return first->facts[i].value;
    const size_t option = name_table_find(&rules->options.names, fact_spoken(name, arena));
    if (option != NOT_FOUND && !set_is_empty(first->variant.options[option]))
        return type_show_set(rules->options.items[option].type, first->variant.options[option],
                             arena);
    const OrderType *order = order_find(rules, query->order);
    const char *dot = strchr(name, '.');
    const Attributes *among = option != NOT_FOUND            ? &rules->options
                              : dot != NULL || order == NULL ? &rules->attributes[OWNER_UNIT]
                                                             : &order->facts;
    const size_t index =
        option != NOT_FOUND ? option : name_table_find(&among->names, dot != NULL ? dot + 1 : name);
    if (index == NOT_FOUND || among->items[index].default_kind != DEFAULT_VALUE ||
        type_is_reference(among->items[index].type))
        return NULL;
    return type_show(among->items[index].type, among->items[index].default_value, arena);
}

/* An option's word, such as "strict", names a rule by itself. A number or a yes does not. */
static const char *setting_nickname(const Rules *rules, XmlAttribute setting, Arena *arena)
{
    const size_t option = name_table_find(&rules->options.names, fact_spoken(setting.name, arena));
    if (option != NOT_FOUND && rules->options.items[option].type->kind == TYPE_WORD &&
        *setting.value != '?')
        return name_spoken(arena, setting.value);
    return settings_text(&setting, 1, true, arena);
}

static const char *version_nickname(const Query *query, size_t version)
{
    Arena *arena = query->arena;
    const AskedVersion *asked = &query->asked[version];
    const Against *against = &asked->against;
    if (against->name != NULL)
        return against->name;
    if (version == 0) {
        const char *name = sole_difference(query);
        const char *value = name != NULL ? first_value(query, name) : NULL;
        if (value != NULL)
            return setting_nickname(asked->rules, (XmlAttribute){name, value}, arena);
        for (size_t v = 1; v < query->versions.count; v++)
            if (query->asked[v].against.rules != NULL)
                return rules_nickname(rules_typed(query, 0), arena);
        return "as it stands";
    }
    Text text = text_new(arena);
    text_add(&text, against->rules != NULL ? rules_nickname(against->rules, arena) : "");
    for (size_t i = 0; i < against->setting_count; i++) {
        text_separate(&text, ", ");
        text_add(&text, setting_nickname(asked->rules, against->settings[i], arena));
    }
    return text_string(&text);
}

/* "club.xml with morale=strict, flank=yes" */
static const char *version_in_full(const Query *query, size_t version, bool spoken)
{
    Arena *arena = query->arena;
    const AskedVersion *asked = &query->asked[version];
    Text settings = text_new(arena);
    const Version *own = &query->versions.items[version];
    const char *usual = version == 0 ? sole_difference(query) : NULL;
    for (size_t i = 0; i < asked->option_count + own->fact_count; i++) {
        const bool is_option = i < asked->option_count;
        const XmlAttribute setting =
            is_option ? asked->options[i] : own->facts[i - asked->option_count];
        if (is_option || query_changes(query, setting.name))
            setting_add(&settings, setting, spoken);
        if (usual != NULL &&
            name_equal(fact_spoken(setting.name, arena), fact_spoken(usual, arena)))
            usual = NULL;
    }
    if (usual != NULL && first_value(query, usual) != NULL)
        setting_add(&settings, (XmlAttribute){usual, first_value(query, usual)}, spoken);
    /* A post has named its own rules just above. */
    const char *typed = rules_typed(query, version);
    const char *rules = !spoken ? typed
                        : asked->against.rules == NULL && settings.length > 0
                            ? "these rules"
                            : title_of_version(query, version);
    return arena_format(arena, "%s%s%s", rules, settings.length > 0 ? " with " : "",
                        text_string(&settings));
}

static bool has_namesake(const char *const *names, size_t count, size_t index)
{
    for (size_t v = 0; v < count; v++)
        if (v != index && strcmp(names[v], names[index]) == 0)
            return true;
    return false;
}

/* A name that two would share gives way to the whole description, and then to a number. */
void query_name_versions(Query *query)
{
    Arena *arena = query->arena;
    const size_t count = query->versions.count;
    const char **brief = ARENA_NEW(arena, const char *, count);
    const char **full = ARENA_NEW(arena, const char *, count);
    for (size_t v = 0; v < count; v++)
        brief[v] = version_nickname(query, v);
    for (size_t v = 0; v < count; v++)
        full[v] = has_namesake(brief, count, v) ? version_in_full(query, v, query->title != NULL)
                                                : brief[v];
    for (size_t v = 0; v < count; v++)
        query->versions.items[v].name = has_namesake(full, count, v)
                                            ? arena_format(arena, "%s (%zu)", brief[v], v + 1)
                                            : full[v];
}

static const char *list_inputs(const Version *version, const bool *chosen, bool spoken,
                               Arena *arena)
{
    const Situation *situation = &version->situation;
    Text text = text_new(arena);
    for (Slot i = 0; i < situation->plan->input_count; i++) {
        const Input *input = &situation->plan->inputs[i];
        const ValueSet set = situation->givens[i].set;
        if (!chosen[i] || slots_have(version->by, i))
            continue;
        const bool is_open = set_equal(set, type_everything(input->attribute->type));
        setting_add(
            &text,
            (XmlAttribute){input_label(input, arena),
                           is_open ? "?" : type_show_set(input->attribute->type, set, arena)},
            spoken);
    }
    return text_string(&text);
}

static void add_shifted(Text *text, const Version *version, bool spoken)
{
    const char *shifted = list_inputs(version, version->situation.shifted, spoken, text->arena);
    if (*shifted != '\0')
        text_format(text, " (taking %s to make it legal)", shifted);
}

/* The facts that were typed, but for those that differ between the rows or the columns. */
static const char *list_shared_facts(const Query *query, bool spoken)
{
    Text text = text_new(query->arena);
    for (size_t i = 0; i < query->fact_count; i++) {
        bool is_varied = query_changes(query, query->facts[i].name);
        for (size_t f = 0; f < query->versions.by_count; f++)
            is_varied |= name_equal(query->versions.by[f], query->facts[i].name);
        if (!is_varied)
            setting_add(&text, query->facts[i], spoken);
    }
    return text_string(&text);
}

static bool has_several(const Query *query)
{
    for (size_t v = 0; v < query->versions.count; v++) {
        const Plan *plan = query->versions.items[v].situation.plan;
        for (size_t r = 0; r < plan->order->role_count; r++)
            if (plan->shape.role_sizes[r] > 1)
                return true;
    }
    return false;
}

const char *query_situation(const Query *query, bool spoken)
{
    Arena *arena = query->arena;
    const Version *first = &query->versions.items[0];
    const Plan *plan = first->situation.plan;
    const bool is_alone = query->versions.count == 1;
    Text text = text_new(arena);
    text_add(&text, spoken ? name_spoken(arena, plan->order->heading.id) : plan->order->heading.id);
    const char *stated = is_alone ? list_inputs(first, first->situation.stated, spoken, arena)
                                  : list_shared_facts(query, spoken);
    if (*stated != '\0')
        text_format(&text, ": %s", stated);
    if (is_alone)
        add_shifted(&text, first, spoken);
    if (order_has_parties(plan->order) && !has_several(query))
        text_add(&text, " (one unit in each role, and none in an optional one)");
    return text_string(&text);
}

const char *query_describe(const Query *query, bool spoken)
{
    const Rules *rules = query->versions.items[0].situation.plan->rules;
    return arena_format(query->arena, "%s, %s",
                        spoken ? title_of_version(query, 0) : rules->heading.id,
                        query_situation(query, spoken));
}

void query_tell_versions(const Query *query, Article *article, bool spoken)
{
    Arena *arena = article->arena;
    for (size_t v = 0; v < query->versions.count && query->versions.count > 1; v++) {
        const Version *version = &query->versions.items[v];
        Text text = text_new(arena);
        text_add(&text, version_in_full(query, v, spoken));
        add_shifted(&text, version, spoken);
        for (size_t i = 0; i < version->unheeded_count; i++) {
            text_add(&text, i == 0 ? ", which pays no heed to " : "");
            text_list_separator(&text, i, version->unheeded_count, " or ");
            text_add(&text,
                     spoken ? fact_spoken(version->unheeded[i], arena) : version->unheeded[i]);
        }
        if (version->illegal != NULL)
            text_format(&text, "; %s", version->illegal);
        if (strcmp(version->name, text_string(&text)) != 0)
            article_add(article, BLOCK_ASIDE, "%s: %s", version->name, text_string(&text));
    }
}
