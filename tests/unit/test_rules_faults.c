/* Each kind of fault in a rule set: its message, and the place of its caret, marked here by '^'. */
#include "support/rule_text.h"

#include "base/random.h"
#include "rulesets/builtin.h"

#define LET(expression) ORDER("<fact id='wet'/><let id='x' is='" expression "'/>")
#define ROLL(children) ORDER("<roll id='r' dice='d6'>" children "</roll>")
#define UNIT(children) GAME("<unit>" children "</unit>")

typedef struct {
    const char *text;
    const char *message;
} Case;

static void refuse_all(const Case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++)
        must_refuse(cases[i].text, cases[i].message);
}

static void grammar(void **state)
{
    static const Case cases[] = {
        {"^<report/>", "this is not a rule set: it starts with <report>, not <rules>"},
        {"<rules format='^2' novelty='x'/>",
         "this rule set is in format \"2\", and this version of umpire reads only format 1; a "
         "newer version may read it"},
        {ROLL("^<modifer id='m' add='1'/>"),
         "<modifer> cannot stand inside <roll>; did you mean \"modifier\"?"},
        {ORDER("^<volley/>"), "<volley> cannot stand inside <order>; the choices are role, fact, "
                              "let, require, check, roll, result, choice, case, then and board"},
        {ORDER("<case when='yes'>^<fact id='a'/></case>"),
         "<fact> cannot stand inside <case>; the choices are require, check, roll, result, choice, "
         "case and then"},
        {ORDER("<board>^<then/></board>"),
         "<then> cannot stand inside <board>; the choices are fact, let, require, check, retreat, "
         "displace and leader_falls"},
        {ROLL("<modifier id='m' ^ad='1'/>"),
         "<modifier> has no attribute \"ad\"; did you mean \"add\"?"},
        {ROLL("^<modifier id='m'/>"), "<modifier> needs the attribute \"add\""},
        {ROLL("<modifier id='^' add='1'/>"), "\"id\" cannot be empty"},
        {ORDER("<role id='a' many='^lots'/>"), "many should be yes or no, not \"lots\""},
        {UNIT("<lookup id='a' ^foot='1'/>"),
         "<lookup> has no attribute \"foot\"; to look a value up, say by what, as in by=\"type\""},
        {UNIT("<attribute id='a' hidden='^yse'/>"), "hidden should be yes or no, not \"yse\""},
        {GAME("<replace>^<option id='mode' value='fancy'/></replace>"),
         "to set an option, put it outside <add> and <replace>; to make one, give its \"id\" and "
         "its \"default\""},
        {GAME("^<option values='a b'/>"), "<option> needs the attribute \"id\""},
    };
    refuse_all(cases, COUNT_OF(cases));
}

static void syntax(void **state)
{
    static const Case cases[] = {
        {LET("1 +^"), "expected a name or a number, but the expression ends here"},
        {LET("(1 + 2^"), "expected a closing bracket, but the expression ends here"},
        {LET("1 ^&gt; 2"),
         "expected the end, or a word such as \"and\" or \"is\", but found \">\"; compare with the "
         "words is, is not, above, below, at least and at most"},
        {LET("if wet ^1 else 2"), "expected \"then\", but found \"1\""},
        {LET("if wet then 1^"), "expected \"else\", but the expression ends here"},
        {LET("1 at ^lest 2"), "expected \"least\" or \"most\", but found \"lest\""},
        {LET("unit.type in ^foot"), "expected a list in brackets, but found \"foot\""},
        {LET("unit.type not ^foot"),
         "expected \"in\" (or \"is\" before the \"not\"), but found \"foot\""},
        {LET("unit.^+"), "expected a name after the dot, but found \"+\""},
        {LET("^1000001"), "this number is too large; the most is 1000000"},
        {LET("^1.5"), "an expression has only whole numbers; for a half, divide by 2"},
        {GAME("<formula id='unused' is='1 + ^*'/>"),
         "expected a name or a number, but found \"*\""},
        {ORDER("<require that='yes'>a  b ^{unit</require>"), "this \"{\" has no \"}\" to close it"},
    };
    refuse_all(cases, COUNT_OF(cases));
}

static void names(void **state)
{
    static const Case cases[] = {
        {LET("not ^wett"), "nothing here is called \"wett\"; did you mean \"wet\"?"},
        {LET("1 + ^size"), "nothing here is called \"size\"; did you mean \"unit.size\"?"},
        {LET("^mode is plain"), "nothing here is called \"mode\"; did you mean \"option.mode\"?"},
        {LET("^optoin.mode"), "nothing here is called \"optoin\"; did you mean \"option\"?"},
        {LET("unit.type is ^hors"),
         "\"hors\" is not one of the values here; did you mean \"horse\"?"},
        {LET("unit.^sise"), "a unit has no attribute \"sise\"; did you mean \"size\"?"},
        {LET("option.^mod"), "there is no option \"mod\"; did you mean \"mode\"?"},
        {LET("result.^a"), "there is no result \"a\""},
        {LET("^mix(1, 2)"), "there is no formula or function \"mix\"; did you mean \"min\"?"},
        {LET("^round_up(3)"), "round_up() is written like this: round_up(a / b)"},
        {LET("unit.^abs(3)"), "only did(...) can follow a dot with brackets"},
        {LET("unit.did(^acct)"), "there is no order \"acct\"; did you mean \"act\"?"},
        {LET("unit.did(act, ^aid)"), "there is no role \"aid\"; the only choice is unit"},
        {LET("^turn"), "say which of the turn's attributes, after a dot"},
        {LET("^any(wet)"),
         "any() needs a role to go through, as in any(unit.x is y) or any(unit, unit.x is y)"},
        {ORDER("<require that='yes'>so   {unit.^sise}</require>"),
         "a unit has no attribute \"sise\"; did you mean \"size\"?"},
        {ORDER("<roll id='r' dice='d6'/><let id='x' is='r.^totl'/>"),
         "the roll \"r\" has no \"totl\"; did you mean \"total\"?"},
        {ORDER("<role id='aid' many='yes'/><let id='x' is='^aid.size'/>"),
         "\"aid\" may be several units; say which with any(aid, ...) or all(aid, ...), or put "
         "each=\"aid\" on the element"},
        {ORDER("<fact id='a'/><fact id='^A'/>"), "the name \"A\" is already taken"},
        {GAME("<formula id='^min' is='1'/>"), "\"min\" is the name of a built-in function"},
    };
    refuse_all(cases, COUNT_OF(cases));
}

static void types(void **state)
{
    static const Case cases[] = {
        {LET("1 + ^wet"), "\"wet\" is yes or no, but a number is needed here"},
        {LET("wet and ^(1 + 2)"), "\"(1 + 2)\" is a number, but yes or no is needed here"},
        {LET("unit.type is ^3"), "\"3\" is a number, but foot, horse or gun is needed here"},
        {LET("unit.type is ^option.mode"), "\"option.mode\" can never be foot, horse or gun"},
        {LET("^wet.size"), "\"wet\" is yes or no, but a unit or a side is needed here"},
        {LET("friends(unit, ^turn)"), "a unit or a side is needed here, not the turn"},
        {ORDER("<fact id='f' type='unit'/><let id='x' is='^f.size'/>"),
         "a unit or side can be looked into only through a role or an attribute"},
    };
    refuse_all(cases, COUNT_OF(cases));
}

static void declarations(void **state)
{
    static const Case cases[] = {
        {UNIT("<attribute id='a' values='x y/^x'/>"), "\"x\" is listed twice"},
        {UNIT("<attribute id='a' values='^6..1'/>"),
         "a range is two whole numbers, the lower first, as in \"1..6\", and neither can be beyond "
         "1000000"},
        {UNIT("<attribute id='a' values='^'/>"), "list from 1 to 1000 values here"},
        {UNIT("<attribute id='a' values='1..6' default='^7'/>"),
         "a cannot be \"7\"; write a whole number from 1 to 6"},
        {UNIT("<attribute id='a' lasts='^trun'/>"),
         "lasts cannot be \"trun\"; did you mean \"turn\"?"},
        {UNIT("<attribute id='a' default='yes' ^is='no'/>"),
         "<attribute> cannot have both \"default\" and \"is\""},
        {GAME("<side><attribute id='a' total='^type'/></side>"),
         "a unit has no number \"type\" to add up; the only choice is size"},
        {GAME("<turn><halves/>^<halves/></turn>"), "a turn can have only one <halves>"},
        {GAME("<turn><halves first='^none'/></turn>"),
         "\"first\" must be an attribute of the turn"},
        {GAME("<order id='a' phase='^x'/>"),
         "there are no phases; list them as <phase> elements in <turn>"},
        {GAME("<die id='^d6' faces='1'/>"), "\"d6\" is an ordinary die; give yours another id"},
        {GAME("<die id='a' faces='x=1 ^x=2'/>"), "on one die, each name must go with one number"},
        {GAME("<die id='a' faces='x=1 ^1'/>"), "faces that share a number must each have a name"},
        {GAME("<die id='a' faces='x=^z'/>"), "\"z\" should be a whole number from -1000 to 1000"},
        {UNIT("<lookup id='a' by='^type' foot='1' gun='2'/>"),
         "there is no row for \"horse\"; add one, or \"otherwise\""},
        {UNIT("<lookup id='a' by='^size + 1'><row for='2' is='1'/></lookup>"),
         "this could be any number, so \"otherwise\" is needed"},
        {UNIT("<lookup id='a' by='type' ^fot='1' otherwise='2'/>"),
         "type is never \"fot\"; did you mean \"foot\"?"},
        {UNIT(
             "<lookup id='a' by='size'><row for='1..3' is='1'/><row for='^3..6' is='2'/></lookup>"),
         "there is already a row for \"1..3\""},
        {UNIT("^<lookup id='a'/>"), "<lookup> needs \"is\" or \"by\""},
        {GAME("<order id='a'><let id='x' is='1'>^<add value='1'/></let></order>"),
         "a <let> has one of \"is\", \"by\" with its rows, or <add> elements"},
    };
    refuse_all(cases, COUNT_OF(cases));
}

static void parts_and_circles(void **state)
{
    static const Case cases[] = {
        {ORDER("<roll id='r' dice='d6' table='^t()'/><let id='x' is='r is hit'/>"),
         "there is no <table> called \"t\""},
        {ORDER("<check that='^1'/>"), "expected the name of a <checks> here"},
        {GAME("<checks id='c' of='a b'/><order id='o'><check that='^c(unit)'/></order>"),
         "c(a, b) takes 2 in its brackets, but is given 1"},
        {GAME("<checks id='c' of='a'><require each='a' that='yes'/></checks><order id='o'><check "
              "that='c(^1)'/></order>"),
         "a role, such as unit, is needed here"},
        {GAME("<formula id='f' of='a' is='a is hit'/><order id='o'><fact id='shot' values='hit "
              "miss'/><let id='x' is='f(^shto)'/></order>"),
         "nothing here is called \"shto\"; did you mean \"shot\"? If it is just a word, write "
         "'shto'"},
        {GAME("<formula id='f' is='^f()'/><order id='o'><let id='x' is='f'/></order>"),
         "this goes round in a circle: \"f\" depends on itself"},
        {ORDER("<let id='a' is='b'/><let id='b' is='1 + ^a'/>"),
         "this goes round in a circle: \"a\" depends on itself"},
        {ROLL("<modifier id='m' add='^r.net'/>"),
         "this goes round in a circle: \"r\" depends on itself"},
        {ROLL("<modifier id='m' add='1' when='^r is hit'/><band result='hit'/>"),
         "this goes round in a circle: \"r\" depends on itself"},
        {UNIT("<attribute id='a' is='chief.^a'/>"),
         "this goes round in a circle: \"a\" depends on itself"},
    };
    refuse_all(cases, COUNT_OF(cases));
}

static void orders(void **state)
{
    static const Case cases[] = {
        {ORDER("^<roll id='r'/>"),
         "<roll> needs its dice, as in dice=\"2d6\", or number=\"2\" die=\"d6\""},
        {ORDER("<roll id='r' dice='^six'/>"),
         "\"six\" names no dice; write d6, 2d6, d8+d6 or the id of a <die>, or work them out with "
         "\"number\" and \"die\""},
        {ORDER("<roll id='r' dice='^1001d6'/>"), "a roll has from 0 to 1000 dice"},
        {ORDER("<roll id='r' dice='d6' by='^targt'/>"),
         "there is no role \"targt\"; did you mean \"target\"?"},
        {ROLL("<modifier id='m' add='1'/><case when='yes'><modifier id='^m' add='2'/></case>"),
         "the name \"m\" is already taken"},
        {ROLL("^<keep/>"), "<keep> needs \"highest\" or \"lowest\""},
        {ROLL("<keep highest='1'/>^<keep lowest='1'/>"), "a roll can have only one <keep>"},
        {ROLL("<count id='c' face='^7'/>"), "the die has no face \"7\""},
        {ORDER("<roll id='r' dice='d6' harms='^target'/>"),
         "a roll with no bands has no result; put \"harms\" on a <result>"},
        {ROLL("^<outcome value='hit'/>"),
         "a roll with no bands has no outcomes; put this in a <result>"},
        {ROLL("<band result='a'/><outcome value='a'/><outcome value='^a'/>"),
         "there is already an outcome for \"a\""},
        {ROLL("<band result='a'/><outcome value='a' worth='^0.125'/>"),
         "worth is a number up to 10000 with at most two decimal places, such as 1 or 0.25"},
        {ORDER("^<result id='r'/>"),
         "a <result> needs just one of \"is\", bands, or from=\"report\""},
        {ORDER("^<result id='r'><band result='a' to='1'/></result>"),
         "this result's bands divide a score, so it needs \"on\" to say which"},
        {ORDER("<result id='r' values='won lost'><band result='won or ^lots'/></result>"),
         "r cannot be \"lots\"; did you mean \"lost\"?"},
        {ORDER("<result id='r' is='yes' harms='^unit'/>"),
         "only a number harms by the point; put \"harms\" on an <outcome>"},
        {GAME("<table id='t'>^<keep highest='1'/><band result='a'/></table><order id='o'><result "
              "id='r' table='t'/></order>"),
         "a <result> has no dice, so it cannot use a table with a <keep>"},
        {ORDER("^<then set='unit.tired'/>"), "\"set\" and \"to\" go together"},
        {ORDER("<then reset='^option.mode'/>"),
         "\"option.mode\" cannot be changed; only an attribute can, such as unit.NAME"},
        {ORDER("<then><add to='^unit.type' value='1'/></then>"),
         "\"unit.type\" is not a number, so nothing can be added to it"},
        {ORDER("<then as='^base'/>"), "\"as\" names the unit of an \"each\"; add one"},
        {GAME("<order id='o'/><promise id='p' order='o' chance='yes' to='^7/6'/>"),
         "\"7/6\" is not a chance; write one from 0 to 1, such as 1/6 or 25%"},
        {GAME("<order id='o'/><promise id='p' order='o' chance='yes' from='50%' to='^1/3'/>"),
         "\"to\" cannot be less than \"from\""},
        {GAME("<order id='o'/><intended kind='gap' order='o' result='^r'/>"),
         "the order \"o\" has no result \"r\""},
        {GAME("<intended kind='gap' when='^yes'/>"),
         "\"when\" needs \"order\", to say what it reads"},
    };
    refuse_all(cases, COUNT_OF(cases));
}

static void assert_faults(const char *text, size_t count, const char *first)
{
    Arena arena = {0};
    Diagnostics problems = {.arena = &arena};
    assert_null(rules_load_text("test.xml", text, strlen(text), &problems));
    assert_contains(problems.first->message, first);
    assert_int_equal(problems.count, count);
    arena_free(&arena);
}

static void each_fault_is_told_once(void **state)
{
    assert_faults(
        GAME("<formula id='f' is='unit.sise'/><order id='a'><let id='x' is='f + f'/>"
             "<let id='y' is='x + 1'/></order><order id='b'><let id='x' is='f + wet'/></order>"),
        2, "sise");
}

/* `link` is repeated with its number and the next, so that each part uses the one after it. */
static const char *chain(Arena *arena, const char *link, int length, const char *end)
{
    Text text = text_new(arena);
    for (int i = 0; i < length; i++)
        for (const char *at = link; *at != '\0'; at++)
            if (*at == '#' || *at == '@')
                text_format(&text, "%d", i + (*at == '@'));
            else
                text_add_bytes(&text, at, 1);
    return arena_format(arena, GAME("%s%s"), text_string(&text), end);
}

static void limits(void **state)
{
    Arena arena = {0};
    assert_faults(
        chain(&arena, "<formula id='f#' is='f@ + f@'/>", 40,
              "<formula id='f40' is='unit.size'/><order id='o'><let id='x' is='f0'/></order>"),
        1, "too large once it is written out");
    assert_faults(chain(&arena, "<consequence id='c#'><then do='c@, c@'/></consequence>", 40,
                        "<consequence id='c40'/><order id='o'><then do='c0'/></order>"),
                  1, "the rule set is too large");
    assert_faults(chain(&arena, "<formula id='f#' is='f@'/>", 70,
                        "<formula id='f70' is='1'/><order id='o'><let id='x' is='f0'/></order>"),
                  1, "more than 64 parts");
    assert_faults(chain(&arena, "<order id='o#' half='x'/>", 99, ""), 30, "half cannot be");
    assert_faults(chain(&arena, "<about/>", 1001, ""), 1, "at most 1000 elements");

    Text brackets = text_new(&arena);
    Text sum = text_new(&arena);
    for (int i = 0; i < 5000; i++) {
        text_add(&brackets, "(");
        text_add(&sum, "1+");
    }
    assert_faults(arena_format(&arena, LET("%s"), text_string(&brackets)), 1, "nested too deeply");
    assert_faults(arena_format(&arena, LET("%s1"), text_string(&sum)), 1, "nested too deeply");
    arena_free(&arena);
}

static size_t word_length(const char *text)
{
    return strspn(text, "abcdefghijklmnopqrstuvwxyz_0123456789");
}

/* Any word of a real rule set, put in place of any other, either loads or is explained. */
static void swapped_words_never_go_unexplained(void **state)
{
    Random random = random_seeded(1815);
    for (int trial = 0; trial < 300; trial++) {
        const BuiltinFile *file = &builtin_files[random_below(&random, builtin_file_count)];
        const char *places[2];
        for (size_t i = 0; i < COUNT_OF(places); i++) {
            do
                places[i] = file->bytes + 1 + random_below(&random, file->length - 1);
            while (word_length(places[i]) == 0 || word_length(places[i] - 1) > 0);
        }
        Arena arena = {0};
        Diagnostics problems = {.arena = &arena};
        const char *text = arena_format(&arena, "%.*s%.*s%s", (int)(places[0] - file->bytes),
                                        file->bytes, (int)word_length(places[1]), places[1],
                                        places[0] + word_length(places[0]));
        Rules *rules = rules_load_text("test.xml", text, strlen(text), &problems);
        assert_true((rules == NULL) == (problems.count > 0));
        rules_free(rules);
        arena_free(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grammar),      cmocka_unit_test(syntax),
        cmocka_unit_test(names),        cmocka_unit_test(types),
        cmocka_unit_test(declarations), cmocka_unit_test(parts_and_circles),
        cmocka_unit_test(orders),       cmocka_unit_test(each_fault_is_told_once),
        cmocka_unit_test(limits),       cmocka_unit_test(swapped_words_never_go_unexplained),
    };
    xml_prepare();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
