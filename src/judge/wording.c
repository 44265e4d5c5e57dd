#include "judge/wording.h"

#include "base/english.h"
#include "base/text.h"
#include "rules/harm.h"

#include <string.h>

enum { MOST_LISTED = 3, MOST_TRIALS = 4096 };

const char *wording_values(const State *state, const Type *type, ValueSet set, Arena *arena)
{
    char *shown = arena_string(arena, state_show(state, type, set, arena));
    for (char *at = shown; *at != '\0' && type->kind == TYPE_WORD; at++)
        if (*at == '_')
            *at = ' ';
    return shown;
}

const char *wording_numbers(ValueSet set, Arena *arena)
{
    return type_show_set(&NUMBER_TYPE, set, arena);
}

static void add_signed(Text *text, Value value)
{
    text_format(text, value > 0 ? "+%d" : "%d", value);
}

const char *wording_signed(ValueSet set, Arena *arena)
{
    if (set.unknown || set.mask == 0)
        return "?";
    set.none = false;
    Text text = text_new(arena);
    const size_t count = set_count(set);
    for (size_t i = 0; i < count && count <= MOST_LISTED; i++) {
        text_list_separator(&text, i, count, " or ");
        add_signed(&text, set_member(set, i));
    }
    if (count > MOST_LISTED) {
        add_signed(&text, set.low);
        text_add(&text, " to ");
        add_signed(&text, set.high);
    }
    return text_string(&text);
}

const char *wording_setting(const State *state, const Participants *participants, size_t input,
                            ValueSet set, Arena *arena)
{
    const Input *about = &participants->plan->inputs[input];
    const Type *type = about->attribute->type;
    const size_t count = set_count(set);
    Text text = text_new(arena);
    if (about->attribute->automatic) {
        text_format(&text, "%s %s: %s", participants->owners[about->owner]->name,
                    about->attribute->heading.id, wording_values(state, type, set, arena));
    } else if (count > MOST_LISTED) {
        text_format(&text, "%s of %s", about->name, wording_values(state, type, set, arena));
    } else {
        text_format(&text, "%s=", about->name);
        for (size_t i = 0; i < count; i++) {
            text_list_separator(&text, i, count, " or ");
            text_format(&text, "\"%s\"",
                        state_show(state, type, set_of(set_member(set, i)), arena));
        }
    }
    if (about->kind == REFERENCE_FACT && about->place != 0)
        text_format(&text, " for %s", participants->parties[0].units[about->place - 1]->name);
    return text_string(&text);
}

bool wording_is_strength(const Rules *rules, const Attribute *attribute)
{
    if (rules->strength == NOT_FOUND || attribute->at_start)
        return false;
    const Expr *strength = rules->lone_unit.lets[rules->strength].value;
    if (strength->kind != EXPR_INPUT || rules->lone_unit.references[strength->index].path != 0)
        return false;
    const size_t index = rules->lone_unit.references[strength->index].index;
    return attribute == &rules->attributes[OWNER_UNIT].items[index] || attribute->total == index;
}

const char *wording_trait(const Rules *rules, const Attribute *attribute, const char *value,
                          Arena *arena)
{
    const char *name = name_spoken(arena, attribute->heading.id);
    const TypeKind kind = attribute->type->kind;
    if (wording_is_strength(rules, attribute))
        return arena_format(arena, "strength %s", value);
    if (kind == TYPE_YES_NO && name_equal(value, "yes"))
        return name;
    if (kind == TYPE_YES_NO && name_equal(value, "no"))
        return arena_format(arena, "%s %s", english_is_participle(name) ? "not" : "no", name);
    if (kind == TYPE_NUMBER && english_is_plural(name))
        return english_count(value, name, arena);
    const char *word = kind == TYPE_WORD ? name_spoken(arena, value) : value;
    if (kind != TYPE_WORD || strchr(name, ' ') != NULL)
        return arena_format(arena, "%s %s", name, word);
    /* What a unit is needs no label. */
    if (attribute->changes == CHANGES_NEVER || name_equal(name, word))
        return word;
    return arena_format(arena, "%s %s", name_equal(word, "none") ? "no" : word, name);
}

const char *wording_plain_setting(const State *state, const Participants *participants,
                                  size_t input, ValueSet set, Arena *arena)
{
    const Input *about = &participants->plan->inputs[input];
    const Attribute *attribute = about->attribute;
    const char *value = wording_values(state, attribute->type, set, arena);
    const char *plain = about->kind == REFERENCE_OPTION
                            ? arena_format(arena, "the %s option set to %s",
                                           name_spoken(arena, attribute->heading.id), value)
                            : wording_trait(state->rules, attribute, value, arena);
    const Owner *owner = about->kind == REFERENCE_ATTRIBUTE ? participants->owners[about->owner]
                         : about->kind == REFERENCE_FACT && about->place != 0
                             ? participants->parties[0].units[about->place - 1]
                             : NULL;
    if (owner != NULL && owner->kind != OWNER_TURN)
        return arena_format(arena, "\"%s\" for %s", plain, english_name(owner->name, arena));
    return about->kind == REFERENCE_OPTION ? plain : arena_format(arena, "\"%s\"", plain);
}

void wording_add_setting(const State *state, const Participants *participants, size_t input,
                         ValueSet set, Diagnostics *findings)
{
    Arena *arena = findings->arena;
    diagnostics_gloss(findings, wording_setting(state, participants, input, set, arena),
                      wording_plain_setting(state, participants, input, set, arena));
}

void wording_add_contrast(const State *state, const Attribute *attribute, ValueSet right,
                          const char *between, ValueSet stated, Diagnostics *findings)
{
    Arena *arena = findings->arena;
    const char *is = state_show(state, attribute->type, right, arena);
    const char *said = state_show(state, attribute->type, stated, arena);
    diagnostics_gloss(
        findings,
        arena_format(arena, "%s=\"%s\"%s, not \"%s\"", attribute->heading.id, is, between, said),
        arena_format(arena, "%s%s, but the report says %s",
                     wording_trait(state->rules, attribute, is, arena), between,
                     wording_trait(state->rules, attribute, said, arena)));
}

const char *wording_face(const Die *die, DieEvidence face, Arena *arena)
{
    if (die_is_unrecorded(face))
        return "?";
    if (face.name != NULL)
        return face.name;
    if (face.low != face.high)
        return arena_format(arena, "%d-%d", face.low, face.high);
    for (size_t i = 0; die != NULL && !die->shares_numbers && i < die->face_count; i++)
        if (die->faces[i].value == face.low && die->faces[i].name != NULL)
            return die->faces[i].name;
    return arena_format(arena, "%d", face.low);
}

const char *wording_link(const Roll *roll, DieEvidence face)
{
    if (face.link == THROW_THEN)
        return ", then ";
    return face.replaces ? ">" : face.link == THROW_JOINED && roll->again_count > 0 ? "+" : " ";
}

const char *wording_roll(const Roll *roll, Arena *arena)
{
    return arena_format(arena, "the %s %s", name_spoken(arena, roll->heading.id),
                        roll->draw != NULL ? "draw" : "roll");
}

void wording_quote(const Heading *rule, Diagnostics *findings)
{
    if (rule->text != NULL)
        diagnostics_note(findings, "the rules say of %s: \"%s\"%s%s%s",
                         name_spoken(findings->arena, rule->id), rule->text, rule->page ? " (" : "",
                         rule->page ? rule->page : "", rule->page ? ")" : "");
    if (rule->text == NULL && rule->page != NULL)
        diagnostics_note(findings, "the rules have it on %s", rule->page);
    if (rule->cite != NULL) {
        diagnostics_note(findings, "%s", "");
        wording_cite(rule, "", findings);
    }
}

void wording_cite(const Heading *rule, const char *lead, Diagnostics *findings)
{
    const char *words = arena_format(findings->arena, "%sthe rule is %s", lead, rule->cite);
    /* "section 4" tells a reader something, but a key such as "G091" needs its list. */
    const bool is_key = strpbrk(rule->cite, "abcdefghijklmnopqrstuvwxyz") == NULL &&
                        *rule->cite >= 'A' && *rule->cite <= 'Z';
    diagnostics_gloss(findings, words, is_key ? "" : words);
}

const char *wording_outcome(const Result *result, Value value)
{
    const Outcome *outcome = result_outcome(result, value);
    return outcome != NULL && result->about != NOT_FOUND ? outcome->heading.text : NULL;
}

static Slot first_unfilled(const Node *node, const Value *frame)
{
    if (node == NULL)
        return NO_SLOT;
    if (node->kind == EXPR_INPUT)
        return frame[node->slot] == VALUE_UNFILLED ? node->slot : NO_SLOT;
    Slot slot = first_unfilled(node->a, frame);
    slot = slot != NO_SLOT ? slot : first_unfilled(node->b, frame);
    slot = slot != NO_SLOT ? slot : first_unfilled(node->c, frame);
    for (size_t i = 0; i < node->case_count && slot == NO_SLOT; i++)
        slot = first_unfilled(node->cases[i], frame);
    return slot;
}

static ValueSet try_fillings(const Node *node, Marginals marginals, Value *frame, size_t *trials)
{
    const Value value = node_value(node, frame);
    const Slot slot = value == VALUE_UNKNOWN ? first_unfilled(node, frame) : NO_SLOT;
    if (slot == NO_SLOT || ++*trials > MOST_TRIALS)
        return set_of(value);
    const ValueSet choices = marginals_get(marginals, slot);
    ValueSet values = {0};
    for (size_t i = 0; i < set_count(choices) && !values.unknown; i++) {
        frame[slot] = set_member(choices, i);
        values = set_union(values, try_fillings(node, marginals, frame, trials));
    }
    frame[slot] = VALUE_UNFILLED;
    return values;
}

ValueSet wording_node_values(const Plan *plan, const Node *node, Marginals marginals, Arena *arena)
{
    if (node == NULL)
        return (ValueSet){0};
    Value *frame = ARENA_NEW(arena, Value, plan->slot_count + 1);
    memcpy(frame, marginals.frame, plan->slot_count * sizeof(Value));
    size_t trials = 0;
    return try_fillings(node, marginals, frame, &trials);
}
