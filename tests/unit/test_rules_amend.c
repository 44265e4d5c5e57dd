/* House rules, and the files that a rule set is made of. */
#include "support/rule_text.h"

#include "rules/load/node.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define HOUSE(children) "<rules id='club' extends='portable-napoleonic'>" children "</rules>"

static const Modifier *modifier_named(const Roll *roll, const char *name)
{
    const size_t index = name_table_find(&roll->modifier_names, name);
    return index == NOT_FOUND ? NULL : &roll->modifiers[index];
}

static void a_formula_and_a_promise_are_replaced(void **state)
{
    Rules *rules = must_load(
        HOUSE("<replace><formula id='combat_bonus' of='own enemy'>"
              "<add value='+1' when='own.pluses above enemy.pluses'/>"
              "<add value='-1' when='own.minuses above enemy.minuses'/></formula></replace>"
              "<promise id='risk' order='combat' chance='attacker is hit, defender is hit' "
              "from='1/6' to='1/2'/>"));
    const OrderType *combat = order_find(rules, "combat");
    assert_expr(rules, combat, combat->rolls[0].bonus,
                "(+ (if (< defender.pluses attacker.pluses) 1 0)"
                " (if (< defender.minuses attacker.minuses) -1 0))");
    assert_expr(rules, combat, modifier_named(&combat->rolls[1], "cavalry")->when, "no");
    assert_int_equal(rules->promise_count, 1);
    assert_int_equal(rules->promises[0].when, NOT_FOUND);
    assert_int_equal(rules->promises[0].from.denominator, 6);
    assert_string_equal(combat->lets[rules->promises[0].chances[1]].heading.text,
                        "defender is hit");
    assert_string_equal(rules->heading.id, "club");
    assert_string_equal(node_get(node_child(rules->tree, "formula", "combat_bonus"), MARK_AMENDED),
                        "club");
    assert_null(combat->heading.amended_by);
    rules_free(rules);
}

static void parts_are_added_replaced_and_removed(void **state)
{
    Rules *rules = must_load(
        HOUSE("<option name='artillery range' value='4'/><option id='mud'/>"
              "<add to='fire/shot' page='2'><modifier id='mud' add='-1' when='option.mud'/></add>"
              "<remove id='fire/shot/general'/><remove id='fire/range' kind='require'/>"
              "<replace in='fire/shot'><band result='hit' from='6'/><band result='hit' from='5' "
              "to='5'/></replace>"
              "<replace in='unit'><attribute id='general' default='yes'/></replace>"));
    const Attribute *range =
        &rules->options.items[name_table_find(&rules->options.names, "artillery_range")];
    assert_true(range->default_kind == DEFAULT_VALUE && range->default_value == 4);
    assert_string_equal(range->heading.amended_by, "club");
    const OrderType *fire = order_find(rules, "fire");
    assert_string_equal(modifier_named(fire->rolls, "mud")->heading.amended_by, "club");
    assert_string_equal(modifier_named(fire->rolls, "mud")->heading.page, "2");
    assert_null(modifier_named(fire->rolls, "general"));
    assert_int_equal(fire->results[0].band_count, 3);
    assert_string_equal(node_get(node_child(rules->tree, "order", "fire"), MARK_REMOVED), "range");
    const Attributes *unit = &rules->attributes[OWNER_UNIT];
    assert_int_equal(unit->items[name_table_find(&unit->names, "general")].default_value, 1);
    rules_free(rules);
}

static void a_table_is_changed_for_one_roll_or_for_all(void **state)
{
    Rules *rules = must_load(
        HOUSE("<replace in='combat/attacker'><modifier id='flank' add='own.stands'/></replace>"
              "<remove id='close_combat/general'/>"
              "<add to='close_combat'><modifier id='rain' add='-1'/></add>"));
    const OrderType *combat = order_find(rules, "combat");
    assert_expr(rules, combat, modifier_named(&combat->rolls[0], "flank")->add, "unit.stands");
    assert_expr(rules, combat, modifier_named(&combat->rolls[1], "flank")->add, "1");
    for (size_t i = 0; i < 2; i++) {
        assert_null(modifier_named(&combat->rolls[i], "general"));
        assert_non_null(modifier_named(&combat->rolls[i], "rain"));
    }
    rules_free(rules);
}

static void faulty_amendments(void **state)
{
    static const char *const cases[][2] = {
        {"<rules extends='^portable-napoleon'/>",
         "there is no rule set \"portable-napoleon\"; did you mean \"portable-napoleonic\"?"},
        {"<rules extends='^no/such.xml'/>",
         "there is no rule set \"no/such.xml\": the file \"no/such.xml\" is missing"},
        {"<rules><include file='^no-such.xml'/></rules>", "there is no file \"no-such.xml\""},
        {HOUSE("<remove id='fire/^shto/cover'/>"),
         "there is no \"shto\" in \"fire\"; did you mean \"shot\"?"},
        {HOUSE("<remove id='combat/attacker/^flnk'/>"),
         "there is no \"flnk\" in \"attacker\"; did you mean \"flank\"?"},
        {HOUSE("<add to='^fier'/>"),
         "there is no \"fier\" at the top of the rule set; did you mean \"fire\"?"},
        {HOUSE("<remove id='^fire/range'/>"),
         "\"fire/range\" names both <fact> and <require>; say which, as in kind=\"require\""},
        {HOUSE("<remove id='fire' kind='^roll'/>"), "the kind of \"fire\" is <order>, not <roll>"},
        {HOUSE("<remove id='^/'/>"), "this path names nothing to remove"},
        {HOUSE("<replace in='fire'>^<then/></replace>"),
         "this <then> needs an id, to say what it replaces; a part that has no id is replaced with "
         "whatever holds it"},
        {HOUSE("<replace in='fire'><let id='^range' is='1'/></replace>"),
         "\"range\" names both <fact> and <require>; remove one, and add yours"},
        {HOUSE("<order id='^fire'/>"), "the name \"fire\" is already taken"},
        {HOUSE("<option name='^combt' value='x'/>"),
         "there is no option \"combt\"; did you mean \"combat\"?"},
        {HOUSE("<option name='combat' value='^gradual'/>"),
         "the option combat cannot be \"gradual\"; did you mean \"gradualist\"?"},
        {HOUSE("^<option name='combat'/>"),
         "to set an option, give its \"name\" and its \"value\"; to make one, its \"id\""},
        {HOUSE("<add to='fire/shot'><modifier id='m' add='^unit.type'/></add>"),
         "\"unit.type\" is a word, but a number is needed here"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        must_refuse(cases[i][0], cases[i][1]);
}

static void a_report_may_carry_its_house_rules(void **state)
{
    static const char text[] = "<rules><option name='combat' value='gradualist'/></rules>";
    Arena arena = {0};
    Diagnostics problems = {.arena = &arena};
    const XmlInput input = {.path = "report.xml", .bytes = text, .length = strlen(text)};
    const XmlNode *element = xml_tree_read(&input, &arena, &problems);
    for (int use = 0; use < 2; use++) {
        Rules *rules = rules_load_inline(element, "Portable Napoleonic", NULL, &problems);
        assert_string_equal(rules->heading.id, "portable-napoleonic");
        assert_int_equal(rules->options.items[0].default_value, 1);
        assert_string_equal(rules->options.items[0].heading.amended_by, "house rules");
        rules_free(rules);
    }
    arena_free(&arena);
}

static const char *const FILES[][2] = {
    {"base.xml", "<rules><include file='part.xml' page='9'/></rules>"},
    {"part.xml", "<rules><order id='act'/></rules>"},
    {"club.xml", "<rules extends='base'><order id='rest'/></rules>"},
    {"hen.xml", "<rules extends='egg.xml'/>"},
    {"egg.xml", "<rules extends='./hen.xml'/>"},
    {"self.xml", "<rules><include file='self.xml'/></rules>"},
    {"folder.xml", "<rules><include file='.'/></rules>"},
    {"mixed.xml", "<rules><include file='club.xml'/></rules>"},
};

static void assert_file_refused(const char *name, const char *beside, const char *message)
{
    Arena arena = {0};
    Diagnostics problems = {.arena = &arena};
    assert_null(rules_load(name, beside, (Position){0}, &problems));
    assert_int_equal(problems.count, 1);
    assert_contains(problems.first->message, message);
    arena_free(&arena);
}

static void files_are_found_beside_one_another(void **state)
{
    Arena arena = {0};
    Diagnostics problems = {.arena = &arena};
    char folder[] = "rules-test-XXXXXX";
    assert_non_null(mkdtemp(folder));
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        FILE *file = fopen(arena_format(&arena, "%s/%s", folder, FILES[i][0]), "w");
        assert_non_null(file);
        fputs(FILES[i][1], file);
        fclose(file);
    }
    const char *report = arena_format(&arena, "%s/report.xml", folder);
    Rules *rules = rules_load("club.xml", report, (Position){0}, &problems);
    assert_int_equal(rules->order_count, 2);
    assert_string_equal(rules->orders[0].heading.page, "9");
    assert_string_equal(rules->orders[1].heading.amended_by, "club");
    rules_free(rules);
    assert_file_refused("hen.xml", report, "goes round in a circle");
    assert_file_refused("self.xml", report, "goes round in a circle");
    assert_file_refused("folder.xml", report, "is not an ordinary file");
    assert_file_refused("mixed.xml", report, "cannot extend another");

    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        unlink(arena_format(&arena, "%s/%s", folder, FILES[i][0]));
    rmdir(folder);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_formula_and_a_promise_are_replaced),
        cmocka_unit_test(parts_are_added_replaced_and_removed),
        cmocka_unit_test(a_table_is_changed_for_one_roll_or_for_all),
        cmocka_unit_test(faulty_amendments),
        cmocka_unit_test(a_report_may_carry_its_house_rules),
        cmocka_unit_test(files_are_found_beside_one_another),
    };
    xml_prepare();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
