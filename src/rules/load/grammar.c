#include "rules/load/grammar.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/suggestion.h"
#include "rules/load/syntax.h"
#include "xml/tag.h"

#include <string.h>

#define ORDINARY "id cite page inferred?"
#define STATED "values type default is="
#define DEFINED "id! values is= by= otherwise= *"
#define BOUNDS "from= to= above= below="
#define IN_ROLL "modifier keep count pick band otherwise outcome case.roll table"
#define STEPS "then add.step"

const char forms_common_attributes[] = ORDINARY " " MARK_AMENDED " " MARK_REMOVED;

const RuleForm rule_forms[] = {
    {"rules", "format title author source extends " MARK_BASE,
     "about include option die unit side turn formula table checks consequence order promise "
     "intended board add replace remove"},
    {"about", "", ""},
    {"include", "file!", ""},
    {"option", "values default is= name value", ""},
    {"die", "id! faces!", ""},
    {"unit", "strength=", "attribute lookup require.unit"},
    {"side", "", "attribute.side lookup"},
    {"turn", "", "attribute lookup phase halves"},
    {"attribute", "id! " STATED " lasts changes hidden? board", ""},
    {"attribute.side", "id! " STATED " lasts changes hidden? total starting_total", ""},
    {"lookup", DEFINED, "row"},
    {"row", "for! is=!", ""},
    {"require.unit", "that=! when=", ""},
    {"phase", "id!", ""},
    {"halves", "first= roll", "phase"},
    {"formula", "of " DEFINED, "row add.term"},
    {"add.term", "value=! when=", ""},
    {"table", "id! of table+", IN_ROLL},
    {"checks", "id! of", "require check case.checks"},
    {"case.checks", "when=!", "require check case.checks"},
    {"consequence", "id! of", STEPS},
    {"order", "id! phase= half",
     "role fact let require check roll result case.order then board.order"},
    {"role", "id! many? optional?", ""},
    {"fact", "id! " STATED " board", ""},
    {"let", DEFINED, "row add.term"},
    {"require", "that=! when= each as note?", ""},
    {"check", "that+! when= each as", ""},
    {"case.order", "when=!", "require check roll result case.order then"},
    {"roll",
     "id! dice number= die= when= by favours about table+ bonus= against= complete? values harms "
     "worth",
     IN_ROLL},
    {"modifier", "id! add=! when= times= favours", ""},
    {"keep", "highest= lowest=", ""},
    {"count", "id! " BOUNDS " always never face", ""},
    {"pick", "id! highest lowest", ""},
    {"band", "result! " BOUNDS " when=", ""},
    {"otherwise", "result! when=", ""},
    {"outcome", "value! harms worth", ""},
    {"case.roll", "when=! table+", "modifier band otherwise case.roll table"},
    {"result", "id! when= about is= on= from values table+ harms worth",
     "band otherwise outcome case.roll table"},
    {"then", "when= each as set= to= forget= reset= do+", STEPS},
    {"add.step", "to=! value=! when= each as", ""},
    {"promise", "id! order! when= chance+! from to", ""},
    {"intended", "kind! order result value modifier when=", ""},
    {"board", "corners wide_front wide_rear leaders", "terrain"},
    {"terrain", "id! also height going set to from_below?", ""},
    {"board.order", "moves? phase= half",
     "fact.board let require check retreat displace leader_falls"},
    {"fact.board", "id! values default board!", ""},
    {"retreat", "who! when=!", ""},
    {"displace", "who! when=!", ""},
    {"leader_falls", "who! when=!", ""},
    {"add", "to", "*"},
    {"replace", "in", "*"},
    {"remove", "id! kind", ""},
};
const size_t rule_form_count = COUNT_OF(rule_forms);

enum { LONGEST_NAME = 24 };

/* One name from a form's list, and what follows it up to the next blank. */
typedef struct {
    char name[LONGEST_NAME];
    char marks[LONGEST_NAME];
} GrammarRow;

static bool next_entry(const char **list, GrammarRow *entry)
{
    const size_t length = strcspn(*list, " ");
    const size_t name = strcspn(*list, " !=+?.");
    *entry = (GrammarRow){0};
    memcpy(entry->name, *list, name);
    memcpy(entry->marks, *list + name, length - name);
    *list += length + ((*list)[length] == ' ');
    return length > 0;
}

static bool find_entry(const char *list, const char *name, GrammarRow *entry)
{
    while (next_entry(&list, entry))
        if (name_equal(entry->name, name))
            return true;
    return false;
}

static const RuleForm *form_named(const char *name, const char *use)
{
    const size_t length = strlen(name);
    const RuleForm *form = rule_forms;
    while (strncmp(form->name, name, length) != 0 || strcmp(form->name + length, use) != 0)
        form++;
    return form;
}

/* Leaves out the attributes that `node`, if it is not NULL, has already. */
static void offer_entries(Loader *loader, Suggestion *suggestion, const char *list,
                          const XmlNode *node)
{
    for (GrammarRow entry; next_entry(&list, &entry);)
        if (*entry.name != '*' && (node == NULL || node_get(node, entry.name) == NULL))
            suggestion_offer(suggestion, arena_string(&loader->scratch, entry.name));
}

bool forms_is_row(const char *attribute)
{
    GrammarRow entry;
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
    GrammarRow entry;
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
    } else if (strchr(entry.marks, '!') != NULL && name_equal(attribute->value, "")) {
        loader_fail(loader, spot_of(node, name), "\"%s\" cannot be empty", name);
    } else if (strchr(entry.marks, '=') != NULL) {
        syntax_parse(loader, node, name);
    } else if (strchr(entry.marks, '+') != NULL) {
        syntax_parse_list(loader, node, name);
    } else if (strchr(entry.marks, '?') != NULL && !number_parse_yes_no(attribute->value, &yes)) {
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
    for (GrammarRow entry; all_known && next_entry(&list, &entry);)
        if (strchr(entry.marks, '!') != NULL && node_get(node, entry.name) == NULL)
            loader_fail(loader, spot_of(node, NULL), "<%s> needs the attribute \"%s\"",
                        node->tag.name, entry.name);
    if (node_is(node, "require"))
        syntax_parse_message(loader, node);
}

bool forms_check_tag(Loader *loader, const XmlNode *node, const char *form)
{
    const size_t before = loader->fault_count;
    check_tag(loader, node, form_named(form, ""));
    return loader->fault_count == before && !loader->exhausted;
}

static void refuse_child(Loader *loader, const XmlNode *child, const RuleForm *form)
{
    Suggestion suggestion = suggestion_for(child->tag.name);
    offer_entries(loader, &suggestion, form->children, NULL);
    GrammarRow entry;
    const bool belongs_in_a_roll =
        node_is(child->parent, "order") && find_entry(IN_ROLL, child->tag.name, &entry);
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
    size_t count = 0;
    for (const XmlNode *child = node->first_child; child != NULL; child = child->next) {
        GrammarRow entry;
        if (++count > MOST_ITEMS) {
            loader_fail(loader, spot_of(child, NULL), "<%s> can hold at most %d elements",
                        node->tag.name, MOST_ITEMS);
            return;
        }
        if (find_entry(form->children, child->tag.name, &entry))
            check_element(loader, child, form_named(entry.name, entry.marks), depth + 1);
        else
            refuse_child(loader, child, form);
    }
}

void forms_check(Loader *loader, const XmlNode *root)
{
    check_element(loader, root, form_named("rules", ""), 0);
}
