#include "base/memory.h"
#include "base/text.h"
#include "engine/dice/handful_words.h"
#include "render/odds.h"
#include "rules/harm.h"
#include "write/chance.h"
#include "write/text_table.h"

enum {
    WIDEST_FRACTION = 17,
    LONG_LIST = 24 /* beyond this, the least likely values are left out */
};

typedef struct {
    Writer *writer;
    const Odds *odds;
    const Plan *plan;
    Arena *arena;
} OddsText;

static const char *signed_set(ValueSet set, Arena *arena)
{
    if (set.unknown || set.mask == 0)
        return "?";
    if (set.low == set.high)
        return arena_format(arena, "%+d", set.low);
    return arena_format(arena, "%+d %s %+d", set.low, set_count(set) == 2 ? "or" : "to", set.high);
}

static const char *dice_text(const OddsText *page, const Roll *roll, const RollWorking *working)
{
    Arena *arena = page->arena;
    if (working->dice != NULL)
        return working->dice;
    if (!value_is_plain(working->die) || roll->with_count > 0)
        return value_is_plain(working->number) && working->number != 1
                   ? arena_format(arena, "%d dice", working->number)
                   : "dice";
    const Die *die = &page->plan->rules->dice[working->die];
    const char *again = roll->again_count > 0 ? ", of which some may be thrown again" : "";
    return value_is_plain(working->number) && working->number >= 0
               ? arena_format(arena, "%s%s", dice_words((size_t)working->number, die, arena), again)
               : arena_format(arena, "some %s%s", dice_words(1, die, arena), again);
}

static const char *draw_text(const OddsText *page, const Draw *draw, const RollWorking *working)
{
    const char *deck = name_spoken(page->arena, draw->deck->heading.id);
    return value_is_plain(working->number)
               ? arena_format(page->arena, "%d drawn from the %s", working->number, deck)
               : arena_format(page->arena, "some drawn from the %s", deck);
}

static void write_heading(const OddsText *page, const char *id, const char *rest)
{
    const char *name = name_spoken(page->arena, id);
    writer_text(page->writer, STYLE_BOLD, name);
    writer_text(page->writer, STYLE_PLAIN, *rest != '\0' ? ": " : "");
    writer_wrap(page->writer, STYLE_PLAIN, rest, display_width(name) + 2, 4);
}

/* Whether a cap is why the net is not what the modifiers come to. */
static bool is_capped(const Roll *roll, const RollWorking *working, Value house)
{
    const Value net = set_only(working->net);
    int64_t sum = house;
    for (size_t m = 0; m < roll->modifier_count; m++) {
        if (!value_is_plain(set_only(working->modifiers[m])))
            return false;
        sum += set_only(working->modifiers[m]);
    }
    const Expr *cap = sum < net ? roll->least_net : roll->most_net;
    return cap != NULL && value_is_plain(net) && sum != net &&
           (roll->bonus == NULL || (expr_is_fixed(cap) && cap->value == net));
}

static const char *roll_text(const OddsText *page, size_t index)
{
    const Roll *roll = &page->plan->order->rolls[index];
    const RollWorking *working = &page->odds->rolls[index];
    Text list = text_new(page->arena);
    for (size_t m = 0; m < roll->modifier_count; m++) {
        const ValueSet set = working->modifiers[m];
        if (set_only(set) == 0 || set_is_empty(set))
            continue;
        text_separate(&list, ", ");
        text_format(&list, "%s %s", signed_set(set, page->arena),
                    name_spoken(page->arena, roll->modifiers[m].heading.id));
    }
    const Evidence *evidence = page->odds->question.evidence;
    if (evidence != NULL && evidence->rolls[index].house_total != 0) {
        text_separate(&list, ", ");
        text_format(&list, "%+d by house rules", evidence->rolls[index].house_total);
    }
    const char *modifiers = text_string(&list);
    Text text = text_new(page->arena);
    text_add(&text,
             roll->draw ? draw_text(page, roll->draw, working) : dice_text(page, roll, working));
    if (!set_is_empty(working->net) && (set_only(working->net) != 0 || *modifiers != '\0'))
        text_format(&text, " at %s", signed_set(working->net, page->arena));
    if (*modifiers != '\0')
        text_format(&text, " (%s%s)", modifiers,
                    is_capped(roll, working, evidence ? evidence->rolls[index].house_total : 0)
                        ? ", capped"
                        : "");
    if (value_is_plain(roll_needed(working)) && working->scores == NULL)
        text_format(&text, ", needing %d", roll_needed(working));
    if (!roll->complete)
        text_add(&text, "; the rule book has modifiers that the rule set lacks");
    return text_string(&text);
}

const char *odds_roll_text(const Odds *odds, size_t roll, Arena *arena)
{
    return roll_text(&(OddsText){NULL, odds, odds->question.plan, arena}, roll);
}

static void write_roll(const OddsText *page, size_t index)
{
    write_heading(page, page->plan->order->rolls[index].heading.id, roll_text(page, index));
}

/* The natural scores that give a value: "on 5 or 6". */
static const char *scores_text(const OddsText *page, size_t roll, Value value)
{
    const Distribution *scores = page->odds->rolls[roll].scores;
    ValueSet set = {0};
    size_t count = 0;
    for (size_t i = 0; scores != NULL && i < scores->count; i++) {
        const Value *values = scores->items[i].values;
        if (i > 0 && scores->items[i - 1].values[0] == values[0])
            return ""; /* other dice have a say */
        if (values[1] == value) {
            set = set_union(set, set_of(values[0]));
            count++;
        }
    }
    if (count == 0 || count != set_count(set) || set.unknown || value == VALUE_UNKNOWN)
        return "";
    /* The highest score of dice that explode stands for all beyond it. */
    const bool is_endless = page->plan->order->rolls[roll].explosion != EXPLOSION_NONE &&
                            scores->items[scores->count - 1].values[1] == value;
    for (size_t i = scores->count - 1; is_endless && i > 0; i--) {
        if (scores->items[i - 1].values[1] != value)
            break;
        set = set_without(set, set_of(scores->items[i].values[0]));
    }
    return arena_format(page->arena, "on %s%s", type_show_set(&NUMBER_TYPE, set, page->arena),
                        is_endless ? " or more" : "");
}

const char *odds_scores_text(const Odds *odds, size_t result, Value value, Arena *arena)
{
    const size_t roll = result_own_roll(odds->question.plan->order, result);
    const OddsText page = {NULL, odds, odds->question.plan, arena};
    return roll != NOT_FOUND ? scores_text(&page, roll, value) : "";
}

static void add_chance(TextTable *table, mpq_srcptr chance)
{
    table_cell(table, "%s", chance_fraction(chance, WIDEST_FRACTION, table->arena));
    table_cell(table, "%s", chance_percent(chance, table->arena));
}

static void write_numbers(const OddsText *page, size_t index, const Distribution *chances)
{
    const Result *result = &page->plan->order->results[index];
    TextTable table = table_new(page->arena, "rrrr");
    mpq_t tail;
    mpq_init(tail);
    mpq_set_ui(tail, 1, 1);
    size_t left_out = 0;
    for (size_t i = 0; i < chances->count; i++) {
        const Chance *item = &chances->items[i];
        if (chances->count > LONG_LIST && mpq_cmp_ui(item->chance, 1, 10000) < 0) {
            left_out++;
        } else {
            table_row(&table, STYLE_PLAIN);
            table_cell(&table, "%s", odds_value_name(result, item->values[0], page->arena));
            add_chance(&table, item->chance);
            if (value_is_plain(item->values[0]) && i > 0 && i + 1 < chances->count)
                table_cell(&table, "%s this or more", chance_percent(tail, page->arena));
        }
        mpq_sub(tail, tail, item->chance);
    }
    mpq_clear(tail);
    table_write(&table, page->writer, 2);
    if (left_out > 0)
        writer_line(page->writer, STYLE_DIM,
                    "  and %zu value%s with less than 0.01%% each; --format json has them all",
                    left_out, plural(left_out));

    const Quantity measure = quantity_of(index, (ValueSet){0}, page->arena);
    mpq_srcptr mean = quantity_take(&measure, chances, page->arena);
    if (mean == NULL)
        return;
    const char *exact =
        amount_is_whole(mean) ? "" : chance_fraction(mean, WRAP_WIDTH / 2, page->arena);
    writer_line(page->writer, STYLE_PLAIN, *exact != '\0' ? "  mean %s (%s)" : "  mean %s%s",
                mean_text(mean, page->arena), exact);
}

static void add_word(const OddsText *page, TextTable *table, const Result *result,
                     const Distribution *chances, Value value, mpq_srcptr arising)
{
    const bool is_own = result_own_roll(page->plan->order,
                                        (size_t)(result - page->plan->order->results)) != NOT_FOUND;
    mpq_t chance;
    mpq_init(chance);
    distribution_chance(chances, 0, value, chance);
    table_row(table, value == VALUE_GAP || value == VALUE_OVERLAP ? STYLE_WARNING : STYLE_PLAIN);
    table_cell(table, "%s", odds_value_name(result, value, page->arena));
    add_chance(table, chance);
    table_cell(table, "%s", is_own ? scores_text(page, result->roll, value) : "");
    if (value != VALUE_NONE && mpq_sgn(arising) > 0 && mpq_cmp_ui(arising, 1, 1) < 0) {
        mpq_div(chance, chance, arising);
        table_cell(table, "%s if %s", chance_percent(chance, page->arena),
                   is_own ? "rolled" : "it arises");
    }
    mpq_clear(chance);
}

/* A harm that cannot come is worth a line. */
static void write_words(const OddsText *page, const Result *result, const Distribution *chances)
{
    static const Value others[] = {VALUE_GAP, VALUE_OVERLAP, VALUE_UNKNOWN, VALUE_NONE};
    mpq_t arising;
    mpq_init(arising);
    distribution_chance(chances, 0, VALUE_NONE, arising);
    mpz_sub(mpq_numref(arising), mpq_denref(arising), mpq_numref(arising));
    TextTable table = table_new(page->arena, "lrrlr");
    for (Value value = result->type->low; value <= result->type->high; value++) {
        if (distribution_has(chances, 0, value) || (result_victim(result, value) != NOT_FOUND &&
                                                    !distribution_has(chances, 0, VALUE_UNKNOWN)))
            add_word(page, &table, result, chances, value, arising);
    }
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (distribution_has(chances, 0, others[i]))
            add_word(page, &table, result, chances, others[i], arising);
    table_write(&table, page->writer, 2);
    mpq_clear(arising);
}

bool odds_never_arises(const Chances *chances)
{
    return chances->case_count == 1 && chances->cases[0].distribution->count == 1 &&
           chances->cases[0].distribution->items[0].values[0] == VALUE_NONE;
}

static void write_result(const OddsText *page, size_t index)
{
    const OrderType *order = page->plan->order;
    const Result *result = &order->results[index];
    const Chances *chances = &page->odds->results[index];
    const bool asked_for = page->odds->question.only_together;
    if (!odds_wants(&page->odds->question, index) || (odds_never_arises(chances) && !asked_for))
        return;
    writer_end_line(page->writer);
    if (result_own_roll(order, index) != NOT_FOUND)
        write_roll(page, result->roll);
    else
        write_heading(page, result->heading.id, odds_choice_text(page->odds, index, page->arena));
    if (chances->case_count == 0)
        writer_line(page->writer, STYLE_PLAIN, "  unknown: the rule set has no table for it");
    else if (chances->case_count > 1)
        odds_write_cases(page->writer, page->odds, index, page->arena);
    else if (result->type->kind == TYPE_NUMBER)
        write_numbers(page, index, chances->cases[0].distribution);
    else
        write_words(page, result, chances->cases[0].distribution);
}

/* Marks the steps behind the results that were asked for. */
static bool *steps_wanted(const OddsText *page)
{
    const Plan *plan = page->plan;
    bool *steps = ARENA_NEW(page->arena, bool, plan->step_count);
    for (size_t r = 0; r < plan->order->result_count; r++)
        if (odds_wants(&page->odds->question, r))
            steps_include(plan, plan->results[r].step, steps, page->arena);
    return steps;
}

/* Of the choices that the results shown hang on, those that are not shown themselves. */
static void write_unshown_choices(const OddsText *page, bool *wanted)
{
    for (size_t r = 0; r < page->plan->order->result_count; r++)
        wanted[page->plan->results[r].step] &= !odds_wants(&page->odds->question, r);
    const char *note = played_note(page->plan, wanted, page->arena);
    if (note == NULL)
        return;
    writer_end_line(page->writer);
    writer_paragraph(page->writer, STYLE_DIM, note, 0, 0);
}

const char *odds_legality_warning(const Odds *odds, Arena *arena)
{
    const Chances *legality = &odds->legality;
    return arena_format(arena, "This order is %s%s. The chances below count every throw.",
                        odds_legal_text(legal_extent(legality, arena), arena),
                        legality->case_count > 1 ? ", depending on what is left open" : "");
}

void odds_write(Writer *writer, const Odds *odds, Arena *arena)
{
    const OddsText page = {writer, odds, odds->question.plan, arena};
    const OrderType *order = page.plan->order;
    if (odds->legality.case_count > 0) {
        writer_end_line(writer);
        writer_paragraph(writer, STYLE_WARNING, odds_legality_warning(odds, arena), 0, 0);
        if (odds->breach != NULL)
            writer_paragraph(writer, STYLE_PLAIN,
                             arena_format(arena, "What can make it illegal: %s", odds->breach), 0,
                             2);
    }
    bool *wanted = odds->question.only_together ? steps_wanted(&page) : NULL;
    for (size_t r = 0, written = 0; r < order->roll_count; r++) {
        if (order->rolls[r].result != NOT_FOUND || odds->rolls[r].never_made ||
            (wanted != NULL && !wanted[page.plan->rolls[r].throw_step]))
            continue;
        if (written++ == 0)
            writer_end_line(writer);
        write_roll(&page, r);
    }
    for (size_t r = 0; r < order->result_count; r++)
        write_result(&page, r);
    if (odds->joined_count > 0 && odds->joint.case_count == 1) {
        const Distribution *joint = odds->joint.cases[0].distribution;
        TextTable table = table_new(arena, odds_alignments(odds->joined_count, 2, arena));
        for (size_t i = 0; i < joint->count; i++) {
            table_row(&table, STYLE_PLAIN);
            for (size_t c = 0; c < odds->joined_count; c++) {
                const Result *result = &order->results[odds->joined[c]];
                table_cell(&table, "%s %s", name_spoken(arena, result->heading.id),
                           odds_value_name(result, joint->items[i].values[c], arena));
            }
            add_chance(&table, joint->items[i].chance);
        }
        writer_end_line(writer);
        write_heading(&page, "together", "");
        table_write(&table, writer, 2);
    }
    if (wanted != NULL)
        write_unshown_choices(&page, wanted);
    if (order->result_count == 0 && odds->legality.case_count == 0)
        writer_line(writer, STYLE_PLAIN, "This order is legal, and leaves no result to the dice.");
}
