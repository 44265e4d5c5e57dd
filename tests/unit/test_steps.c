/* A checking build catches a step that uses a slot that it has not declared. */
#ifdef CHECK_STEPS
enum { LIBRARY_CHECKS = 1 };
#else
enum { LIBRARY_CHECKS = 0 };
#define CHECK_STEPS 1 /* for the steps of this file, in any build */
#endif

#include "engine/run.h" /* first, since cmocka has a macro named run_test */

#include "support/rule_text.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static bool aborts(void (*action)(const void *), const void *argument)
{
    fflush(NULL);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        signal(SIGABRT, SIG_DFL);
        close(STDERR_FILENO);
        action(argument);
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT));
    return status != 0;
}

static const Slot slots[] = {0, 1};

static void add_first_to_second(Run *run, const Step *step)
{
    (void)step;
    run_add(run, slots[1], run_read(run, slots[0]));
}

static void run_alone(const void *step)
{
    Value frame[] = {2, 3};
    run_step(&(Run){.frame = frame}, step);
    if (frame[1] != 5)
        _exit(1);
}

static void test_a_step_keeps_to_what_it_declares(void **state)
{
    (void)state;
    const StepClass adding = {.run = add_first_to_second, .adds_up = true};
    const StepClass plain = {.run = add_first_to_second};
    const Slots first = {&slots[0], 1};
    const Slots second = {&slots[1], 1};
    assert_false(aborts(run_alone, &(Step){.class = &adding, .reads = first, .writes = second}));
    assert_true(aborts(run_alone, &(Step){.class = &adding, .reads = second, .writes = second}));
    assert_true(aborts(run_alone, &(Step){.class = &adding, .reads = first, .writes = first}));
    assert_true(aborts(run_alone, &(Step){.class = &plain, .reads = first, .writes = second}));
}

static void explore_by_default(const void *argument)
{
    const Plan *plan = argument;
    Arena arena = {0};
    Given *givens = ARENA_NEW(&arena, Given, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++)
        givens[i] = given_by_default(&plan->inputs[i]);
    explore(&(Question){.plan = plan, .givens = givens}, &arena);
    arena_free(&arena);
}

static void test_only_a_checking_build_checks_the_real_steps(void **state)
{
    (void)state;
    Rules *rules = must_load(ORDER("<roll id='shot' dice='d6'/>"
                                   "<result id='hits' is='shot.total + unit.size'/>"));
    Planner *planner = planner_new(rules);
    Plan plan = *planner_plan_nameless(planner, &rules->orders[0]);
    assert_false(aborts(explore_by_default, &plan));

    Arena arena = {0};
    Step *steps = ARENA_NEW(&arena, Step, plan.step_count);
    plan.steps = memcpy(steps, plan.steps, plan.step_count * sizeof *steps);
    steps[plan.results[0].step].reads.count--;
    assert_int_equal(aborts(explore_by_default, &plan), LIBRARY_CHECKS);
    arena_free(&arena);
    planner_free(planner);
    rules_free(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_step_keeps_to_what_it_declares),
        cmocka_unit_test(test_only_a_checking_build_checks_the_real_steps)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
