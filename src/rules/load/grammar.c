#include "rules/load/grammar.h"

#include "base/number.h"
#include "base/suggestion.h"
#include "base/text.h"
#include "rules/compile/step.h"
#include "xml/tag.h"

#include <assert.h>
#include <string.h>

#define ORDINARY "id cite page inferred?"
#define STATED "also values type default is= round"

const char forms_common_attributes[] = ORDINARY " " MARK_AMENDED " " MARK_REMOVED;

static const RuleForm FORMS[] = {
    {"rules", "format title author source extends " MARK_BASE,
     "about include option die deck unit side turn formula table checks consequence order promise "
     "intended ending board add replace remove",
     "A rule set, or house rules that amend one. [format] The version of this format: 1. "
     "[title] Its full name. [author] Who wrote the rules. [source] Where they are published. "
     "[extends] A built-in rule set, or a file beside this one, to start from. "
     "[amends] Written by umpire: the rule set that was extended."},
    {"about", "", "", "A paragraph for the play sheet."},
    {"include", "file!", "",
     "The children of another rules file, found beside this one. [file] A path from this file."},
    {"option", "also values default is= round name value", "",
     "With id, a choice that holds for the whole game. With name and value, a new default for "
     "one. [name] The option to set. [value] Its new default."},
    {"die", "id! faces!", "",
     "A custom die. [faces] Numbers or names, as in \"0 0 1 2\" or \"blank=0 hit=1\"."},
    {"deck", "id! cards per_unit= per_side? lasts", "card",
     "A deck of cards or a bag of chits, drawn without replacement and refilled when it is empty. "
     "[cards] Names or numbers, as in \"3*advance 2*charge=4 joker\" or \"4*1..13\". "
     "[per_unit] How many chits each unit in play puts in, in its side's colour. "
     "[per_side] Whether each side has one of its own. "
     "[lasts] With order, half or turn, it is also refilled after each of those."},
    {"card", "id! copies= number", "",
     "One kind of card or chit. [copies] How many there are, as the order that draws works it out. "
     "[number] The number on it."},
    {"unit", "strength=", "attribute lookup require.unit",
     "What a report can say of a unit. [strength] How a unit's strength is counted."},
    {"side", "", "attribute.side lookup", "What a report can say of a side."},
    {"turn", "", "attribute lookup phase halves",
     "What a report can say of a turn, and its phases."},
    {"attribute", "id! " STATED " lasts changes hidden? board", "",
     "Something that a report can state. [board] On a board, the measure of a unit that gives "
     "it, such as terrain."},
    {"attribute.side", "id! " STATED " lasts changes hidden? total starting_total loses", "",
     "Something that a report can state of a side. [total] The attribute of its units that it "
     "adds up. [starting_total] The same, as the units came on. "
     "[loses] With yes, a side has lost the game while this holds. With inferred, that is "
     "only a reading of rules that name no winner."},
    {"lookup", DEFINED, "row",
     "A value that reads like an attribute but cannot be stated. With by, any other attribute is "
     "a row."},
    {"row", "for! is=!", "", "One row of a lookup. [for] Words, numbers or a range."},
    {"phase", "id!", "", "A phase of the turn."},
    {"halves", "first= roll die", "phase",
     "The phases that each side plays in turn. [first] The turn's attribute that names the side "
     "that goes first. [roll] On a board, the roll outside any order whose higher die goes first. "
     "[die] The die that each side throws for it, such as d6."},
    {"formula", "of " DEFINED, "row add.term", "An expression written once and used by name."},
    {"add.term", "value=! when=", "", "One term of a sum."},
    {"order", "id! also verb phase= half", "role fact " STEPS " board.order",
     "An order type. [also] Its other names. [verb] What units do in it, such as fire at, for "
     "the story of a game. [phase] The phase in which it is given, or none for "
     "any."},
    {"role", "id! many? optional? friendly?", "",
     "A list of units that take part in the order. [many] Whether it may be several units. "
     "[optional] Whether it is empty when the report leaves it out. "
     "[friendly] For playing choices, whether it is on the unit's side."},
    {"fact", "id! " STATED " board", "", "Something that the report says of this order."},
    {"promise", "id! order! when= chance+! from to", "",
     "The designer's word that some chances lie within bounds. "
     "[chance] Conditions whose chances are promised. [from] The least chance, such as 1/6. "
     "[to] The greatest chance."},
    {"intended", "kind! order result value modifier when=", "",
     "An anomaly that the designer means. [kind] One of immune, certain, gap, overlap, dead, "
     "backwards, promise and dip. [result] The result or roll. [value] The result's value. "
     "[modifier] The modifier."},
    {"ending", "id! order! when=! winner!", "",
     "A way for a fight to end, besides the loss of all strength. [when] The condition, over the "
     "round's results and the state after it. [winner] One of unit, target and neither."},
    {"board",
     "corners wide_front wide_rear see_past_edges see_over_lower_units see_over_lower_terrain "
     "leaders friends home cost",
     "terrain symbol",
     "How the game is played on a board. [corners] Whether squares that meet at a corner are one "
     "step apart: yes, no or option.NAME. [wide_front] Whether the front is three sides of a "
     "hex: yes, no or option.NAME. [wide_rear] The same for the rear. "
     "[see_past_edges] Whether a line of sight gets past an obstacle that it only touches, on one "
     "side: yes, no or option.NAME; yes if left out. [see_over_lower_units] Whether it passes over "
     "units that stand lower than either of its ends: yes, no or option.NAME. "
     "[see_over_lower_terrain] The same for terrain. "
     "[friends] What a friend's cell is to a move or a retreat: share, pass (through, but not end "
     "there) or block. [home] The side's attribute that names the edge towards which it retreats. "
     "[cost] What it costs to enter open ground; 1 if left out. "
     "[leaders] Which units are leaders, as ATTRIBUTE is VALUE."},
    {"symbol", "id! shape! units", "",
     "A map symbol for counters. [id] What the key calls such units. [shape] One of cross, slash, "
     "dot, oval, star and plain. [units] Which units have it, as ATTRIBUTE is VALUE, with commas "
     "between several; "
     "all the rest if left out."},
    {"terrain", "id! also height going cost limit bonus road? sight set to from_below?", "",
     "One kind of ground. [also] Its other names. [height] How high it stands; 0 if left out. "
     "[cost] What it costs to enter. [limit] The most that a move into it or within it may cost. "
     "[bonus] How much further a move goes if it starts on it and keeps to it. "
     "[road] Whether a step along it ignores the other terrain there. "
     "[sight] What it does to a line of sight: clear, blocks, or plateau, which blocks unless both "
     "ends stand as high. "
     "[going] What it does to a move: free, stop or barred. [set] The fact or attribute to which "
     "it gives a value. [to] That value. [from_below] Whether it gives it only against an enemy "
     "who stands lower."},
    {"board.order", "moves? takes_leader? phase= half",
     "fact.board " STEPS " retreat displace leader_falls",
     "What holds for this order only on a board. [moves] Whether to, via and facing say where "
     "its unit goes. [takes_leader] Whether a leader in its cell is assumed to go with it. "
     "[phase] The phase in which it is given, in a full record."},
    {"fact.board", "id! values default board!", "",
     "A measure, which a report cannot state. [values] Words or a range; yes or no if left out. "
     "[default] Its value where the board cannot tell; open if left out."},
    {"retreat", "who! when= cells=", "",
     "A unit falls back. [cells] How far, if it can; one cell if left out. [when] The condition, "
     "over the order's results and the state "
     "after it."},
    {"displace", "who! when=!", "",
     "A unit goes to a cell that the rules do not tell. [when] The condition, over the order's "
     "results and the state after it."},
    {"leader_falls", "who! when=!", "",
     "The leader in a unit's cell may have left the board. [when] The condition, over the "
     "order's results and the state after it."},
    {"add", "to", "*",
     "House rules: adds its children to a part. [to] A path of ids, such as fire/shot."},
    {"replace", "in", "*",
     "House rules: each child takes the place of the one with its id. "
     "[in] A path of ids, such as fire/shot; the top if left out."},
    {"remove", "id! kind", "",
     "House rules: removes a part. [id] A path of ids, such as fire/shot/flank. "
     "[kind] Its element, where two kinds share the id."},
};

bool forms_next_entry(const char **list, FormEntry *entry)
{
    const size_t length = strcspn(*list, " ");
    const size_t name = strcspn(*list, " !=+?.");
    *entry = (FormEntry){0};
    memcpy(entry->name, *list, name);
    memcpy(entry->whole, *list, length);
    for (*list += length; **list == ' ';)
        ++*list;
    return length > 0;
}

static bool find_entry(const char *list, const char *name, FormEntry *entry)
{
    while (forms_next_entry(&list, entry))
        if (!name_plainly_differs(entry->name, name) && name_equal(entry->name, name))
            return true;
    return false;
}

const RuleForm *form_named(const char *name)
{
    for (size_t i = 0; i < STEP_COMPILER_COUNT; i++) {
        const RuleForm *forms = STEP_COMPILERS[i]->forms;
        for (size_t j = 0; j < STEP_COMPILERS[i]->form_count; j++)
            if (*forms[j].name == *name && strcmp(forms[j].name, name) == 0)
                return &forms[j];
    }
    const RuleForm *form = FORMS;
    for (; *form->name != *name || strcmp(form->name, name) != 0; form++)
        assert(form + 1 < FORMS + COUNT_OF(FORMS));
    return form;
}

const char *form_children(const RuleForm *form, Arena *arena)
{
    const char *steps = strstr(form->children, STEPS);
    if (steps == NULL)
        return form->children;
    Text list = text_new(arena);
    text_add_bytes(&list, form->children, (size_t)(steps - form->children));
    for (size_t i = 0; i < STEP_COMPILER_COUNT; i++) {
        const StepCompiler *step = STEP_COMPILERS[i];
        for (size_t j = 0; j < COUNT_OF(step->within) && step->within[j] != NULL; j++)
            if (strcmp(step->within[j], form->name) == 0)
                text_format(&list, "%s ", step->forms->name);
    }
    text_add(&list, steps + strlen(STEPS));
    return text_string(&list);
}

/* Leaves out the attributes that `node`, if it is not NULL, has already. */
static void offer_entries(Loader *loader, Suggestion *suggestion, const char *list,
                          const XmlNode *node)
{
    for (FormEntry entry; forms_next_entry(&list, &entry);)
        if (*entry.name != '*' && (node == NULL || node_get(node, entry.name) == NULL))
            suggestion_offer(suggestion, arena_string(&loader->scratch, entry.name));
}

bool forms_is_row(const char *attribute)
{
    FormEntry entry;
    return !find_entry("of " DEFINED, attribute, &entry) &&
           !find_entry(forms_common_attributes, attribute, &entry);
}

static void refuse_attribute(Loader *loader, const XmlNode *node, const RuleForm *form,
                             const char *name)
{
    Suggestion suggestion = suggestion_for(name);
    offer_entries(loader, &suggestion, form->attributes, node);
    Suggestion common = suggestion_for(name);
    offer_entries(loader, &common, ORDINARY, node);
    if (common.distance < suggestion.distance)
        suggestion = common;
    /* A report spells these two differently. */
    if (node_is(node, "modifier") && (name_equal(name, "name") || name_equal(name, "value")))
        suggestion.best = name_equal(name, "name") ? "id" : "add";
    loader_fail_at(loader, xml_attribute_position(node->tag.position, name),
                   "<%s> has no attribute \"%s\"%s", node->tag.name, name,
                   suggestion.best == NULL && strchr(form->attributes, '*') != NULL
                       ? "; to look a value up, say by what, as in by=\"type\""
                       : suggestion_text(&suggestion, &loader->scratch));
}

/* False if the attribute is unknown. */
static bool check_attribute(Loader *loader, const XmlNode *node, const RuleForm *form,
                            const XmlAttribute *attribute)
{
    const char *name = attribute->name;
    FormEntry entry;
    bool yes = false;
    if (node_get(node, name) != attribute->value) {
        loader_fail(loader, spot_of(node, name), "<%s> has \"%s\" twice", node->tag.name, name);
    } else if (!find_entry(form->attributes, name, &entry) &&
               !find_entry(forms_common_attributes, name, &entry)) {
        if (strchr(form->attributes, '*') == NULL || !forms_is_row(name) ||
            node_get(node, "by") == NULL) {
            refuse_attribute(loader, node, form, name);
            return false;
        }
        syntax_parse(loader, node, name);
    } else if (strchr(entry.whole, '!') != NULL && name_equal(attribute->value, "")) {
        loader_fail(loader, spot_of(node, name), "\"%s\" cannot be empty", name);
    } else if (strchr(entry.whole, '=') != NULL) {
        syntax_parse(loader, node, name);
    } else if (strchr(entry.whole, '+') != NULL) {
        syntax_parse_list(loader, node, name);
    } else if (strchr(entry.whole, '?') != NULL && !number_parse_yes_no(attribute->value, &yes)) {
        loader_fail(loader, spot_of(node, name), "%s should be yes or no, not \"%s\"", name,
                    attribute->value);
    }
    return true;
}

static void check_tag(Loader *loader, const XmlNode *node, const RuleForm *form)
{
    bool all_known = true;
    for (size_t i = 0; i < node->tag.attribute_count && !loader->exhausted; i++)
        all_known &= check_attribute(loader, node, form, &node->tag.attributes[i]);
    /* An unknown attribute is most likely the missing one, misspelt. */
    const char *list = form->attributes;
    for (FormEntry entry; all_known && forms_next_entry(&list, &entry);)
        if (strchr(entry.whole, '!') != NULL && node_get(node, entry.name) == NULL)
            loader_fail(loader, spot_of(node, NULL), "<%s> needs the attribute \"%s\"",
                        node->tag.name, entry.name);
    if (node_is(node, "require"))
        syntax_parse_message(loader, node);
}

bool forms_check_tag(Loader *loader, const XmlNode *node, const char *form)
{
    const size_t before = loader->fault_count;
    check_tag(loader, node, form_named(form));
    return loader->fault_count == before && !loader->exhausted;
}

static void refuse_child(Loader *loader, const XmlNode *child, const char *allowed)
{
    Suggestion suggestion = suggestion_for(child->tag.name);
    offer_entries(loader, &suggestion, allowed, NULL);
    FormEntry entry;
    const bool belongs_in_a_roll =
        node_is(child->parent, "order") &&
        find_entry(form_named("roll")->children, child->tag.name, &entry);
    loader_fail(loader, spot_of(child, NULL), "<%s> cannot stand inside <%s>%s", child->tag.name,
                child->parent->tag.name,
                belongs_in_a_roll
                    ? arena_format(&loader->scratch,
                                   "; it goes in one of its rolls, whose path is \"%s/NAME\"",
                                   node_id(child->parent))
                    : suggestion_text(&suggestion, &loader->scratch));
}

static void check_element(Loader *loader, const XmlNode *node, const RuleForm *form, size_t depth)
{
    if (depth > MOST_NESTING) {
        loader_fail(loader, spot_of(node, NULL), "elements are nested more than %d deep here",
                    MOST_NESTING);
        return;
    }
    check_tag(loader, node, form);
    const char *allowed = node->first_child ? form_children(form, &loader->scratch) : "";
    size_t count = 0;
    for (const XmlNode *child = node->first_child; child != NULL; child = child->next) {
        FormEntry entry;
        if (++count > MOST_ITEMS) {
            loader_fail(loader, spot_of(child, NULL), "<%s> can hold at most %d elements",
                        node->tag.name, MOST_ITEMS);
            return;
        }
        if (find_entry(allowed, child->tag.name, &entry))
            check_element(loader, child, form_named(entry.whole), depth + 1);
        else
            refuse_child(loader, child, allowed);
    }
}

void forms_check(Loader *loader)
{
    loader->working_on = spot_of(loader->rules->tree, NULL);
    check_element(loader, loader->rules->tree, form_named("rules"), 0);
}
