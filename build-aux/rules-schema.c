/* Prints schemas/rules.xsd, from the grammar by which rule sets are checked. */
#include "base/memory.h"
#include "rules/load/grammar.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* For an attribute whose form has no help of its own for it. */
static const char USUAL_HELP[] =
    "[about] The role that the result happens to. "
    "[above] The score must be greater than this. "
    "[amended_by] Written by umpire: the house rules that added or changed it. "
    "[amended_without] Written by umpire: the children that house rules removed. "
    "[as] A name for the unit in hand. "
    "[below] The score must be less than this. "
    "[board] The measure that gives it on a board, such as distance. "
    "[by] What picks the row. "
    "[changes] What orders left out of an excerpt may have done to it: freely, never, up, down "
    "or between_turns. With at_will, players change it with no order. With when_told, they do "
    "too, and a consequence changes it only where the report leaves no doubt. "
    "[also] Other words for it in typed lines, with commas. For a value, as in cavalry/horse. "
    "[cite] Where the rule comes from. "
    "[default] A value, an expression, open or unset. The first value if left out. "
    "[each] Roles, for every unit of which it applies. "
    "[favours] The role that it helps. "
    "[from] The least score. "
    "[half] With any, it may come in the other side's half. "
    "[harms] The role that is harmed. "
    "[hidden] Yes for bookkeeping that a replay need not show. "
    "[id] Its name. "
    "[inferred] Whether the rule is inferred and not sourced. "
    "[is] The expression that gives it. "
    "[lasts] How long it holds: order, half, turn or game. "
    "[of] The names of its parameters. "
    "[order] The order that it concerns. "
    "[otherwise] The value where there is no row. "
    "[page] The page, shown in findings. "
    "[result] A value, or a choice such as \"retreat or loss\" with the usual one first. "
    "[round] How a measurement such as 18.5 becomes a whole number: up, down or nearest. "
    "[table] Tables to take in, as name(arguments). "
    "[that] What must hold. "
    "[to] The greatest score. "
    "[type] In place of values: name, unit or side. "
    "[value] The amount to add. "
    "[values] Words, with synonyms after a slash, or a range such as 1..6. "
    "[when] It applies only if this holds. "
    "[who] The role that it happens to. "
    "[worth] The harm in strength, such as 1 or 0.25. ";

static const char BEGINNING[] =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<!-- Made from the grammar in src/rules by `make schema`. Do not edit. -->\n"
    "<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">\n";

static const char YES_NO_SCHEMA[] = "  <xs:simpleType name=\"yes-no\">\n"
                                    "    <xs:restriction base=\"xs:string\">\n"
                                    "      <xs:enumeration value=\"yes\"/>\n"
                                    "      <xs:enumeration value=\"no\"/>\n"
                                    "    </xs:restriction>\n"
                                    "  </xs:simpleType>\n";

/* The loader takes notes out before it checks anything, so they are not in its grammar. */
static const RuleForm NOTE = {"note", "*", "*",
                              "Prose for whoever reads the file. It may stand anywhere."};

typedef struct {
    Arena arena;
    const RuleForm **forms; /* every one that has been named so far */
    size_t count;
} Schema;

/* Prints `help` as far as the next attribute's. */
static void print_help(int indent, const char *help)
{
    printf("%*s<xs:annotation><xs:documentation>", indent, "");
    for (; *help != '\0' && strncmp(help, " [", 2) != 0 && strcmp(help, " ") != 0; help++) {
        if (*help == '<' || *help == '&')
            printf("&#%d;", *help);
        else
            putchar(*help);
    }
    puts("</xs:documentation></xs:annotation>");
}

static void print_string_type(const char *name, const char *help)
{
    printf("  <xs:simpleType name=\"%s\">\n", name);
    print_help(4, help);
    puts("    <xs:restriction base=\"xs:string\"/>\n  </xs:simpleType>\n");
}

static void print_attribute(Schema *schema, const RuleForm *form, const FormEntry *entry)
{
    const char *label = arena_format(&schema->arena, "[%s] ", entry->name);
    const char *help = strstr(form->help, label);
    if (help == NULL && (help = strstr(USUAL_HELP, label)) == NULL) {
        fprintf(stderr, "rules-schema: the help of \"%s\" needs %s\n", form->name, label);
        exit(EXIT_FAILURE);
    }
    const char *type = strchr(entry->whole, '=')   ? "expression"
                       : strchr(entry->whole, '+') ? "expressions"
                       : strchr(entry->whole, '?') ? "yes-no"
                                                   : "xs:string";
    printf("    <xs:attribute name=\"%s\" type=\"%s\"%s>\n", entry->name, type,
           strchr(entry->whole, '!') ? " use=\"required\"" : "");
    print_help(6, help + strlen(label));
    puts("    </xs:attribute>");
}

static void need_form(Schema *schema, const RuleForm *form)
{
    for (size_t i = 0; i < schema->count; i++)
        if (schema->forms[i] == form)
            return;
    *APPEND(&schema->arena, schema->forms, schema->count) = form;
}

static void print_form(Schema *schema, const RuleForm *form)
{
    printf("\n  <xs:complexType name=\"%s\" mixed=\"true\">\n", form->name);
    print_help(4, form->help);
    puts("    <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">");
    FormEntry entry;
    const char *list = form_children(form, &schema->arena);
    if (strcmp(list, "*") == 0) {
        puts("      <xs:any processContents=\"skip\"/>");
    } else {
        while (forms_next_entry(&list, &entry)) {
            printf("      <xs:element name=\"%s\" type=\"%s\"/>\n", entry.name, entry.whole);
            need_form(schema, form_named(entry.whole));
        }
        puts("      <xs:element name=\"note\" type=\"note\"/>");
    }
    puts("    </xs:choice>");

    /* A schema cannot declare "id" twice, so it is in each type and not in the common group. */
    if (form != &NOTE && strstr(form->attributes, "id!") == NULL)
        print_attribute(schema, form, &(FormEntry){"id", "id"});
    for (list = form->attributes; forms_next_entry(&list, &entry);)
        if (*entry.name != '*')
            print_attribute(schema, form, &entry);
    if (form != &NOTE)
        puts("    <xs:attributeGroup ref=\"common\"/>");
    if (strchr(form->attributes, '*') != NULL)
        puts("    <xs:anyAttribute processContents=\"skip\"/>");
    puts("  </xs:complexType>");
}

int main(void)
{
    Schema schema = {0};
    const RuleForm *top = form_named("rules");
    fputs(BEGINNING, stdout);
    print_help(2, "Rule sets for umpire, format 1. This schema is for editors: umpire does its own "
                  "checking, and also reads names in any letter case. The language is described in "
                  "language-reference.md.");
    puts("\n  <xs:element name=\"rules\" type=\"rules\"/>\n");
    print_string_type("expression", "Such as \"unit.type is cavalry and range at most 3\".");
    print_string_type("expressions", "Expressions, separated by commas.");
    puts(YES_NO_SCHEMA);

    puts("  <xs:attributeGroup name=\"common\">");
    FormEntry entry;
    for (const char *list = forms_common_attributes; forms_next_entry(&list, &entry);)
        if (strcmp(entry.name, "id") != 0)
            print_attribute(&schema, top, &entry);
    puts("  </xs:attributeGroup>");

    need_form(&schema, top);
    for (size_t i = 0; i < schema.count; i++)
        print_form(&schema, schema.forms[i]);
    print_form(&schema, &NOTE);
    puts("</xs:schema>");
    arena_free(&schema.arena);
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
