#include "report/grammar.h"

#include "base/suggestion.h"
#include "base/text.h"

#define HOLDS(kind) (1U << (unsigned)ELEMENT_##kind)
#define PLAY                                                                                       \
    (HOLDS(OPTION) | HOLDS(UNIT) | HOLDS(ORDER) | HOLDS(LOOSE_ROLL) | HOLDS(STATE) | HOLDS(CHANGE))

const char *const RECORD_NAMES[2] = {"excerpt", "full"};
const char *const ASSUME_NAMES[2] = {"defaults", "nothing"};

/* <note> may stand in all of these but prose. The contents of <rules> are the rule loader's to
 * check. */
static const Form forms[ELEMENT_COUNT] = {
    [ELEMENT_REPORT] = {"report",
                        "Report",
                        {"format", "rules", "record", "assume", "title", "author", "date",
                         "source"},
                        .streams = true,
                        .children = PLAY | HOLDS(RULES) | HOLDS(STANDING_MODIFIER) | HOLDS(BOARD) |
                                    HOLDS(SIDE) | HOLDS(TURN) | HOLDS(OUTCOME),
                        .event = EVENT_REPORT},
    [ELEMENT_RULES] = {"rules", "Rules", {NULL}, .takes_words = true, .event = EVENT_RULES},
    [ELEMENT_OPTION] = {"option", "Option", {"name", "value"}, .event = EVENT_OPTION},
    [ELEMENT_STANDING_MODIFIER] = {"modifier",
                                   "StandingModifier",
                                   {"name", "value", "house", "order", "roll"},
                                   .event = EVENT_MODIFIER},
    [ELEMENT_BOARD] = {"board",
                       "Board",
                       {"grid", "stagger", "columns", "rows"},
                       .children = HOLDS(TERRAIN),
                       .event = EVENT_BOARD},
    [ELEMENT_TERRAIN] = {"terrain", "Terrain", .attributes = {"type", "at"}},
    [ELEMENT_SIDE] = {"side",
                      "Side",
                      {"id", "name", "player", "ally"},
                      .takes_words = true,
                      .streams = true,
                      .children = HOLDS(UNIT),
                      .event = EVENT_SIDE},
    [ELEMENT_UNIT] = {"unit",
                      "Unit",
                      {"id", "name", "side", "at", "facing"},
                      .takes_words = true,
                      .event = EVENT_UNIT},
    [ELEMENT_TURN] = {"turn",
                      "Turn",
                      {"number", "record", "assume"},
                      .takes_words = true,
                      .streams = true,
                      .children = PLAY,
                      .event = EVENT_TURN},
    [ELEMENT_ORDER] = {"order",
                       "Order",
                       {"type", "unit", "target", "side", "source", "house", "admitted", "assume"},
                       .takes_words = true,
                       .children = HOLDS(ROLL) | HOLDS(RESULT),
                       .event = EVENT_ORDER},
    [ELEMENT_LOOSE_ROLL] = {"roll",
                            "LooseRoll",
                            {"name", "side", "die", "dice"},
                            .event = EVENT_ROLL},
    [ELEMENT_ROLL] = {"roll",
                      "Roll",
                      {"name", "dice", "result", "total", "needed", "sum", "net", "against",
                       "house", "die", "side", "drawn"},
                      .children = HOLDS(MODIFIER)},
    [ELEMENT_MODIFIER] = {"modifier", "Modifier", .attributes = {"name", "value", "house"}},
    [ELEMENT_RESULT] = {"result", "Result", {NULL}, .takes_words = true},
    [ELEMENT_STATE] = {"state",
                       "Statement",
                       {"unit", "side", "at", "facing"},
                       .takes_words = true,
                       .event = EVENT_STATE},
    [ELEMENT_CHANGE] = {"change",
                        "Statement",
                        {"unit", "side", "at", "facing"},
                        .takes_words = true,
                        .event = EVENT_CHANGE},
    [ELEMENT_OUTCOME] = {"outcome", "Outcome", {"winner"}, .event = EVENT_OUTCOME},
    [ELEMENT_NOTE] = {"note", "Note", {"image"}, .event = EVENT_NOTE},
};

const Form *grammar_form(ElementKind kind)
{
    return &forms[kind];
}

bool grammar_allows(const Form *parent, ElementKind child)
{
    if (child == ELEMENT_NOTE)
        return !form_is_prose(parent) && parent != &forms[ELEMENT_RULES];
    return (parent->children >> (unsigned)child & 1U) != 0;
}

const Form *grammar_child(const Form *parent, const char *name)
{
    for (ElementKind kind = 0; kind < ELEMENT_COUNT; kind++)
        if (grammar_allows(parent, kind) && name_equal(forms[kind].name, name))
            return &forms[kind];
    return NULL;
}

const char *grammar_attribute(const Form *form, const char *name)
{
    for (const char *const *own = form->attributes; *own; own++)
        if (*own == name || (!name_plainly_differs(*own, name) && name_equal(*own, name)))
            return *own;
    return NULL;
}

/* "<report> or <turn>"; empty if the format has no such element. */
static const char *proper_places(const char *name, Arena *arena)
{
    const Form *places[ELEMENT_COUNT];
    size_t count = 0;
    for (ElementKind kind = 0; kind < ELEMENT_COUNT; kind++)
        if (grammar_child(&forms[kind], name) != NULL)
            places[count++] = &forms[kind];
    Text text = text_new(arena);
    for (size_t i = 0; i < count; i++) {
        text_list_separator(&text, i, count, " or ");
        text_format(&text, places[i] == &forms[ELEMENT_ROLL] ? "an order's <%s>" : "<%s>",
                    places[i]->name);
    }
    return text_string(&text);
}

const char *grammar_complaint(const Form *parent, const char *name, Arena *arena)
{
    if (name_equal(name, forms[ELEMENT_REPORT].name))
        return "a <report> cannot stand inside another; give each a file of its own";
    const char *places = proper_places(name, arena);
    if (*places != '\0')
        return arena_format(arena, "<%s> cannot stand inside <%s>; it belongs directly in %s", name,
                            parent->name, places);
    Suggestion suggestion = suggestion_for(name);
    for (ElementKind kind = 0; kind < ELEMENT_COUNT; kind++)
        if (grammar_allows(parent, kind))
            suggestion_offer(&suggestion, forms[kind].name);
    return arena_format(arena, "unknown element <%s> in <%s>%s", name, parent->name,
                        suggestion_text(&suggestion, arena));
}

void grammar_offer_attributes(const Form *form, Suggestion *suggestion)
{
    for (const char *const *own = form->attributes; *own; own++)
        suggestion_offer(suggestion, *own);
}
