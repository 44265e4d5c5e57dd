/* What rule sets that are right turn into. */
#include "support/rule_text.h"

static const char PARTS[] =
    "<formula id='twice' of='x' is='x + x'/>"
    "<formula id='pace' of='who' by='who.type' foot='1' otherwise='2'/>"
    "<formula id='leads' of='own' is='own is unit and own.tired'/>"
    "<formula id='rushed' of='how' is='how is rush'/>"
    "<formula id='cost' of='how' by='how' rush='2' stroll='1'/>"
    "<formula id='pips' by='unit.type' foot='d6' horse='d7' gun='fate'/>"
    "<formula id='banded' of='n' by='n'><row for='1..2' is='5'/></formula>"
    "<formula id='extras'><add value='1' when='wet'/><add value='unit.size'/></formula>"
    "<order id='rest'><role id='guard'/></order>";
static const char CHILDREN[] =
    "<role id='aid' many='yes'/><role id='spare' optional='yes'/><fact id='wet'/>"
    "<fact id='high' values='none unit target above'/><fact id='foe' values='horse ship'/>"
    "<fact id='pair' values='1..2'/><result id='shot' is='2'/>"
    "<roll id='shot' dice='2d6'><pick id='top' highest='1'/></roll><roll id='bare' dice='d6'/>"
    "<roll id='save' dice='d6'><band result='hit' to='3'/><otherwise result='safe'/></roll>";

static void expressions(void **state)
{
    static const char *const cases[][2] = {
        {"1 + unit.size * 2 - -3", "(- (+ 1 (* unit.size 2)) -3)"},
        {"\xE2\x88\x92unit.size", "(neg unit.size)"},
        {"NOT Wet Or wet and unit.tired", "(or (not wet) (and wet unit.tired))"},
        {"unit.size above 2", "(< 2 unit.size)"},
        {"unit.size is at least 2", "(<= 2 unit.size)"},
        {"unit.size is not below 2", "(not (< unit.size 2))"},
        {"round_up(unit.size / 2) + unit.size / 2", "(+ (/up unit.size 2) (/ unit.size 2))"},
        {"min(1, unit.size, abs(-3))", "(min (min 1 unit.size) 3)"},
        {"unit.type not in (infantry, gun)", "(not (or (= unit.type foot) (= unit.type gun)))"},
        {"horse is unit.type", "(= horse unit.type)"},
        {"high is target", "(= high target)"},
        {"target is high", "(= target high)"},
        {"high is above", "(= high above)"},
        {"high is none", "(= high none)"},
        {"save is none", "(= result:save none)"},
        {"unit.type is foe", "(= unit.type (select foe horse -1))"},
        {"if wet then gun else unit.type", "(if wet gun unit.type)"},
        {"if wet then left else right", "(if wet left right)"},
        {"if wet then unknown else 1", "(if wet ? 1)"},
        {"if yes then 1 else 2", "1"},
        {"leads(unit)", "unit.tired"},
        {"leads(target)", "no"},
        {"rushed(rush) and not rushed(stroll)", "yes"},
        {"cost(rush)", "2"},
        {"twice(twice(pair))", "(+ (+ pair pair) (+ pair pair))"},
        {"pace(unit.chief)", "(select unit.chief.type 1 2 2)"},
        {"pips", "(select unit.type d6 d7 fate)"},
        {"banded(pair)", "(if (and (<= 1 pair) (<= pair 2)) 5 none)"},
        {"extras()", "(+ (if wet 1 0) unit.size)"},
        {"side.morale + target.side.morale", "(+ unit.side.morale target.side.morale)"},
        {"unit.chief is target", "(= unit.chief who:target)"},
        {"unit.chief is none", "(= unit.chief none)"},
        {"enemies(unit, target.side)", "(not (= team:unit.side team:target.side))"},
        {"named(aid)", "named:aid"},
        {"count(aid) + count(aid.tired)", "(+ (sum:aid 1) (sum:aid aid.tired))"},
        {"any(aid.size above unit.size)", "(any:aid (< unit.size aid.size))"},
        {"all(unit.tired or spare.tired)", "(all:spare (or unit.tired spare.tired))"},
        {"any(aid.size is sum(aid.size))", "(any:aid (= aid.size (sum:aid aid.size)))"},
        {"same(aid, pace(aid))", "(same:aid (select aid.type 1 2 2))"},
        {"first(aid.type) is gun", "(= (first:aid aid.type) gun)"},
        {"unit.did(rest, guard)", "unit.did rest as guard"},
        {"shot + shot.top + bare", "(+ (+ result:shot shot.top) bare.total)"},
        {"bare.sum is star", "(= bare.sum 2)"},
        {"fact.wet and result.save is hit", "(and wet (= result:save hit))"},
        {"option.mode is fancy", "(= option.mode fancy)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Arena arena = {0};
        Rules *rules = must_load(
            arena_format(&arena, GAME("<order id='act'><let id='x' is='%s'/>%s</order>%s"),
                         cases[i][0], CHILDREN, PARTS));
        assert_expr(rules, rules->orders, rules->orders->lets[0].value, cases[i][1]);
        rules_free(rules);
        arena_free(&arena);
    }
}

static void attributes_have_their_defaults(void **state)
{
    Rules *rules = must_load(GAME(
        "<option id='on' values='yes no'/><option id='reach' values='1..9' default='unset'/>"
        "<unit strength='2 * size'><attribute id='men' values='0..99' default='10 * size'/>"
        "<attribute id='ran' lasts='turn'/></unit><side><attribute id='men' total='men'/></side>"
        "<turn><attribute id='lead' type='side'/><phase id='bid'/>"
        "<halves first='turn.lead'><phase id='go'/></halves></turn>"
        "<order id='act' phase='if unit.ran then none else go' half='any'/>"));
    assert_int_equal(rules->options.items[1].default_value, 1);
    assert_int_equal(rules->options.items[2].default_kind, DEFAULT_UNSET);
    const Attribute *unit = rules->attributes[OWNER_UNIT].items;
    assert_int_equal(unit[1].default_value, 1);
    assert_int_equal(unit[3].default_kind, DEFAULT_OPEN);
    assert_int_equal(unit[5].changes, CHANGES_UP);
    assert_int_equal(rules->attributes[OWNER_SIDE].items[1].total, 4);
    assert_int_equal(rules->attributes[OWNER_SIDE].items[1].default_kind, DEFAULT_OPEN);
    assert_int_equal(rules->attributes[OWNER_TURN].items[0].lasts, LASTS_TURN);
    assert_int_equal(rules->first_half, 0);
    assert_true(!rules->phases[0].in_halves && rules->phases[1].in_halves);

    const OrderType *values = &rules->lone_unit;
    assert_int_equal(values->reference_count, 6 + 2 + 1);
    assert_expr(rules, values, values->lets[rules->strength].value, "(* 2 unit.size)");
    for (size_t i = 0; i < values->reference_count; i++) {
        const Reference *reference = &values->references[i];
        const bool men = reference->path == 0 && reference->index == 4;
        assert_expr(rules, values, reference->fallback, men ? "(* 10 unit.size)" : "-");
    }
    const OrderType *order = rules->orders;
    assert_expr(rules, order, order->lets[order->phase].value, "(if unit.ran none go)");
    assert_true(order->any_half);
    rules_free(rules);
}

static void target_is_a_role_only_if_mentioned(void **state)
{
    Rules *rules =
        must_load(GAME("<checks id='near'><require that='target.tired'/></checks>"
                       "<order id='a'><fact id='high' values='unit target'/><let id='x' is='high "
                       "is target'/></order>"
                       "<order id='b'><let id='x' is='side.morale'/><check that='near'/></order>"));
    assert_int_equal(rules->orders[0].role_count, 1);
    assert_int_equal(rules->orders[1].role_count, 2);
    assert_string_equal(rules->orders[1].paths[1].name, "target");
    rules_free(rules);
}

static void rolls_and_their_results(void **state)
{
    Rules *rules = must_load(
        ORDER("<fact id='wet'/><case when='wet' inferred='yes' page='7'>"
              "<roll id='shot' dice='3d6' when='unit.tired' about='target'><keep lowest='2'/>"
              "<count id='sixes' face='6'/><count id='good' above='3' never='1'/>"
              "<case when='option.mode is plain'><modifier id='m' add='1'/></case>"
              "<case when='option.mode is fancy'><modifier id='m' add='unset'/></case>"
              "<band result='fall back or loss' below='4'/><otherwise result='safe'/>"
              "<outcome value='loss' harms='target' worth='0.25'>hurt</outcome></roll></case>"
              "<result id='hits' on='shot.total' harms='target' worth='1.5'>"
              "<band result='0' to='6'/><band result='2' above='6'/></result>"
              "<result id='told' from='report' values='won lost'/>"));
    const OrderType *order = rules->orders;
    const Roll *roll = order->rolls;
    assert_expr(rules, order, roll->when, "(and wet unit.tired)");
    assert_expr(rules, order, roll->number, "3");
    assert_true(roll->keep_lowest && roll->readings[0].faces.count == 1 && roll->heading.inferred);
    assert_expr(rules, order, roll->readings[1].from, "4");
    assert_int_equal(roll->readings[1].never.items->value, 1);
    assert_int_equal(roll->modifier_count, 1);
    assert_string_equal(roll->modifiers[0].heading.page, "7");
    assert_expr(rules, order, roll->modifiers[0].add,
                "(+ (if (= option.mode plain) 1 0) (if (= option.mode fancy) ? 0))");

    const Result *shot = &order->results[roll->result];
    assert_expr(rules, order, shot->when, "shot.made");
    assert_string_equal(shot->type->words[0], "fall back");
    assert_int_equal(shot->bands[0].choice_count, 2);
    assert_expr(rules, order, shot->bands[0].to, "3");
    assert_true(shot->bands[1].otherwise);
    assert_int_equal(shot->about, 1);
    assert_int_equal(shot->outcomes[0].worth, 25);
    const Result *hits = &order->results[1];
    assert_true(hits->type->kind == TYPE_NUMBER && hits->type->high == 2);
    assert_int_equal(hits->roll, 0);
    assert_int_equal(hits->worth, 150);
    assert_int_equal(order->results[2].kind, RESULT_REPORTED);
    rules_free(rules);
}

static void requirements_are_copied_for_each_role(void **state)
{
    Rules *rules = must_load(GAME(
        "<unit><require id='big_enough' that='size above 1'/></unit>"
        "<checks id='apart' of='one'><require each='unit' that='unit is not one'/></checks>"
        "<order id='act'><role id='unit' many='yes'/><role id='aid' many='yes'/>"
        "<require each='unit aid' as='base' that='base.tired'>{base} is {base.type} "
        "{earlier}</require>"
        "<check each='aid' that='apart(aid)'/><require that='yes'>{aid.size}</require></order>"));
    const OrderType *order = rules->orders;
    const Require *requires = order->requires;
    assert_int_equal(order->require_count, 6);
    assert_true(requires[1].invariant && requires[1].each == 1);
    assert_expr(rules, order, requires[1].that, "(< 1 aid.size)");
    assert_string_equal(requires[1].phrases[0].text, "this breaks the rule \"big enough\"");
    assert_expr(rules, order, requires[3].that, "aid.tired");
    assert_true(requires[3].phrases[0].kind == PHRASE_OWNER && requires[3].phrases[0].path == 1);
    assert_expr(rules, order, requires[3].phrases[2].value, "aid.type");
    assert_int_equal(requires[3].phrases[4].kind, PHRASE_EARLIER);
    assert_expr(rules, order, requires[4].that, "(all:unit (not (= who:unit who:aid)))");
    assert_expr(rules, order, requires[5].phrases[0].value, "(first:aid aid.size)");
    assert_int_equal(rules->lone_unit.require_count, 1);
    rules_free(rules);
}

static void consequences_and_deeds(void **state)
{
    Rules *rules = must_load(GAME(
        "<consequence id='hurt' of='who'><add to='who.size' value='-1'/><then forget='who.tired'/>"
        "</consequence><order id='act'><then when='unit.did(rest)' set='unit.type' to='gun'/>"
        "<then each='unit target' do='hurt(unit)'/></order><order id='rest'/>"));
    const OrderType *order = rules->orders;
    assert_int_equal(order->effect_count, 3);
    assert_int_equal(order->effects[0].kind, EFFECT_SET);
    assert_expr(rules, order, order->effects[0].value, "gun");
    assert_true(order->effects[2].kind == EFFECT_GROUP && order->effects[2].each == 1);
    assert_expr(rules, order, order->effects[2].children[0].value, "(+ target.size -1)");
    assert_int_equal(order->effects[2].children[1].kind, EFFECT_FORGET);

    const Attribute *unit = rules->attributes[OWNER_UNIT].items;
    assert_true(unit[0].written && !unit[3].written);
    assert_string_equal(unit[4].heading.id, "did rest");
    assert_true(unit[4].automatic && unit[4].lasts == LASTS_TURN);
    const OrderType *rest = &rules->orders[1];
    assert_int_equal(rest->references[rest->effects[0].reference].index, 4);
    assert_int_equal(rules->lone_unit.reference_count, 5 + 1);
    rules_free(rules);
}

static void custom_dice_count_their_faces(void **state)
{
    Rules *rules = must_load(GAME("<die id='flags' faces='red blue red'/>"));
    assert_int_equal(rules->die_count, 6 + 2);
    const Die *flags = &rules->dice[7];
    assert_true(flags->sides == 3 && flags->face_count == 2);
    assert_true(flags->faces[0].value == 1 && flags->faces[0].sides == 2);
    assert_string_equal(flags->faces[1].name, "blue");
    rules_free(rules);
}

static void values_are_read_and_shown(void **state)
{
    Rules *rules = must_load(GAME(""));
    Arena arena = {0};
    const Attribute *unit = rules->attributes[OWNER_UNIT].items;
    ValueSet set = {0};
    assert_true(type_read(unit[0].type, " Infantry", &set) && set_only(set) == 0);
    assert_true(type_read(unit[0].type, "?", &set));
    assert_string_equal(type_show_set(unit[0].type, set, &arena), "foot, horse or gun");
    assert_string_equal(type_advice(unit[0].type, "hose", &arena), "; did you mean \"horse\"?");
    assert_true(type_read(unit[1].type, "1-4", &set));
    assert_string_equal(type_show_set(unit[1].type, set_union(set, set_of(6)), &arena),
                        "1 to 4 or 6");
    assert_string_equal(type_show_set(unit[1].type, set_range(5, 6), &arena), "5 or 6");
    assert_false(type_read(unit[1].type, "7", &set));
    assert_true(type_read(unit[2].type, "Y", &set) && set_only(set) == 1);
    arena_free(&arena);
    rules_free(rules);
}

static void every_built_in_rule_set_loads(void **state)
{
    Arena arena = {0};
    size_t count = 0;
    for (const char *name = NULL; (name = rules_builtin_name(count, &arena)) != NULL; count++) {
        Diagnostics problems = {.arena = &arena};
        Rules *rules = rules_load(name, NULL, (Position){0}, &problems);
        assert_string_equal(rules ? rules->heading.id : problems.first->message, name);
        rules_free(rules);
    }
    assert_true(count > 0);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(expressions),
        cmocka_unit_test(attributes_have_their_defaults),
        cmocka_unit_test(target_is_a_role_only_if_mentioned),
        cmocka_unit_test(rolls_and_their_results),
        cmocka_unit_test(requirements_are_copied_for_each_role),
        cmocka_unit_test(consequences_and_deeds),
        cmocka_unit_test(custom_dice_count_their_faces),
        cmocka_unit_test(values_are_read_and_shown),
        cmocka_unit_test(every_built_in_rule_set_loads),
    };
    xml_prepare();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
