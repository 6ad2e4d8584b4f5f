/* rubble test */
#include "cli/commands.h"
#include "cli/headless.h"
#include "mods/catalog.h"
#include "play/tools/mod_tests.h"

typedef struct {
    int passed, failed;
    TextList warnings;
} TestResults;

static void warn_once(void *context, const char *message) {
    TestResults *results = context;
    if (text_list_has(&results->warnings, message)) return;
    ARRAY_PUSH(results->warnings, text_copy(message));
    error_report("%s", message);
}

static void show_result(void *context, const char *file, const char *name, const VmFailure *failure) {
    TestResults *results = context;
    say("%s  %s: %s", failure ? "FAIL" : "ok  ", file, name);
    ++*(failure ? &results->failed : &results->passed);
    if (!failure) return;
    error_report("%s", failure->error.text);
    /* An error in a handler does not say which step of the test led to it. */
    const char *line = failure->traceback, *place = NULL;
    for (; *line && !place; line += *line == '\n') {
        if (strstr(error_parts(line).file, file)) place = line;
        line += strcspn(line, "\n");
    }
    ErrorParts test = error_parts(place ? place : "");
    if (place && !text_equal(test.file, error_parts(failure->error.text).file))
        error_report("%s:%d: the test was here", test.file, test.line);
}

static int run_tests(const Options *options, ModSet *set, const char *id) {
    TestResults results = {0};
    mod_tests_run(
        &(TestRun){set, mod_set_index(set, id), options->filter, print_to_stdout, warn_once, show_result, &results});
    text_list_free(&results.warnings);
    if (results.passed + results.failed == 0) {
        if (options->filter) error_report("%s: no test's name holds '%s'", id, options->filter);
        else error_report("%s: there are no tests; they go in files such as tests/%s_test.lua", id, id);
        return STATUS_FAILED;
    }
    say("%d passed, %d failed", results.passed, results.failed);
    return results.failed ? STATUS_FAILED : STATUS_DONE;
}

int command_test(const Options *options) {
    Error error;
    Mod *mod = mod_open_named(&options->places, options->operands.items[0], &error);
    ModSet *set = mod ? mod_set_resolve(&options->places, &options->operands, NULL, &error) : NULL;
    int status = STATUS_FAILED;
    if (!set) error_report("%s", error.text);
    else if (!set->problems.count) status = run_tests(options, set, mod->manifest.id);
    else
        ARRAY_EACH (problem, set->problems) error_report("%s", problem->text);
    mod_set_release(set);
    mod_release(mod);
    return status;
}
