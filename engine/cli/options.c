#include "cli/options.h"

#include <errno.h>
#include <stddef.h>
#include <stdio.h>

#include "cli/commands.h"
#include "game/input.h"
#include "os/files.h"

#define GAME_FLAGS "--seed --set --players --autopilot --record --load --ticks "

static const Command COMMANDS[] = {
    {"", command_play, "[MOD...]", 0, -1, 0, GAME_FLAGS "--play ", "Play. Files are reloaded as you save them."},
    {"run", command_run, "[MOD...] --ticks N", 0, -1, 0,
     GAME_FLAGS "--hold --save --screenshot --profile --json --play ", "Play with no window or sound, at full speed."},
    {"replay", command_replay, "FILE", 1, 1, 1, "--verify --json ", "Watch a replay, or verify it."},
    {"new", command_new, "DIR", 1, 1, 1, "--game ", "Make a working mod to start from."},
    {"check", command_check, "MOD...", 1, -1, 0, "--json --ticks --seed --set --players ",
     "Load and play mods, and report what is wrong."},
    {"test", command_test, "MOD [MOD...]", 1, -1, 0, "--filter ",
     "Run the first mod's tests, with the others loaded too."},
    {"reference", command_reference, "[MOD...]", 0, -1, 0, "",
     "Describe the tunables, rules and events that mods declare."},
    {"pack", command_pack, "MOD -o FILE", 1, 1, 0, "-o --output ", "Zip a mod to share."},
    {"export", command_export, "[MOD...] -o FILE", 0, -1, 0, "-o --output --play --seed --set --autopilot ",
     "Make one web page that plays them."},
    {"install", command_install, "MOD", 1, 1, 0, "", "Copy a folder or zip into your mods folder."},
    {"list", command_list, "", 0, 0, 0, "--json ", "List the bundled and installed mods."},
    {"bench", command_bench, "SCENE --count N", 1, -1, 1, "--count --churn --ticks --seed --set ",
     "Time a scene, such as swarm, particles, draw or frames."},
};

typedef enum { SWITCH, TEXT, PATH, NUMBER, SETTING, ACTIONS } FlagType;

typedef struct {
    const char *name, *value, *help;
    FlagType type;
    size_t field, given; /* Offsets in Options. */
} Flag;

#define AT(field) offsetof(Options, field)

static const Flag FLAGS[] = {
    {"--play", "", "Skip the title screen.", SWITCH, AT(play), 0},
    {"--seed", "N", "Seed the random numbers. `run` uses 1 without it.", NUMBER, AT(seed), AT(has_seed)},
    {"--set", "NAME=VALUE", "Set a tunable. Repeatable.", SETTING, AT(settings), 0},
    {"--players", "N", "Play with this many, if the game allows.", NUMBER, AT(players), AT(has_players)},
    {"--autopilot", "", "Let the game play itself.", SWITCH, AT(autopilot), 0},
    {"--record", "FILE", "Write a replay.", PATH, AT(record), 0},
    {"--load", "FILE", "Continue a saved game, with its own seed and players.", PATH, AT(load), 0},
    {"--ticks", "N", "Stop after this many ticks, at 60 a second.", NUMBER, AT(ticks), AT(has_ticks)},
    {"--hold", "ACTION[,ACTION]", "run: hold these throughout.", ACTIONS, AT(holds), 0},
    {"--save", "FILE", "run: save the game at the end.", PATH, AT(save), 0},
    {"--profile", "FILE", "run: read the mods' profiles from FILE, and write them back.", PATH, AT(profile), 0},
    {"--screenshot", "FILE.png", "run: draw the last tick.", PATH, AT(screenshot), 0},
    {"--json", "", "run, replay, check, list: print JSON.", SWITCH, AT(json), 0},
    {"--verify", "", "replay: run it headless and compare its hashes.", SWITCH, AT(verify), 0},
    {"--game", "", "new: make a game of its own.", SWITCH, AT(game), 0},
    {"--filter", "TEXT", "test: only the tests whose names hold this.", TEXT, AT(filter), 0},
    {"-o", "FILE", "pack, export: where to write.", PATH, AT(output), 0},
    {"--output", "FILE", "The same as -o.", PATH, AT(output), 0},
    {"--count", "N", "bench: the size of the scene.", NUMBER, AT(count), AT(has_count)},
    {"--churn", "", "bench: particles die and are replaced.", SWITCH, AT(churn), 0},
    {"--home", "DIR", "Keep settings, scores and installed mods in DIR.", PATH, AT(home), 0},
};

static void print_help(void) {
    puts("Rubble: a vector arcade game whose every rule is Lua that you can change while you play.\n\nUsage:");
    for (const Command *command = COMMANDS; command < COMMANDS + COUNT_OF(COMMANDS); command++) {
        char usage[64];
        snprintf(usage, sizeof usage, "rubble %s%s%s", command->name, *command->name ? " " : "", command->operands);
        printf("  %-31s %s\n", usage, command->help);
    }
    puts("\nA MOD is a folder, a zip, or the id of a bundled or installed mod.\n\nFlags:");
    for (const Flag *flag = FLAGS; flag < FLAGS + COUNT_OF(FLAGS); flag++)
        printf("  %s %-*s %s\n", flag->name, 30 - (int)strlen(flag->name), flag->value, flag->help);
    printf("  %-31s %s\n", "--help, --version", "Print this help, or the version.");
    puts("\nExit status: 0 done; 1 a mod, file or check failed; 2 wrong usage.");
}

static const Command *command_named(const char *word) {
    for (size_t i = 1; i < COUNT_OF(COMMANDS); i++)
        if (text_equal(word, COMMANDS[i].name)) return &COMMANDS[i];
    return NULL;
}

void options_offer_commands(Suggestion *suggestion) {
    for (size_t i = 1; i < COUNT_OF(COMMANDS); i++) suggestion_offer(suggestion, COMMANDS[i].name);
}

static bool takes(const Command *command, const Flag *flag) {
    size_t size = strlen(flag->name);
    for (const char *at = command->flags; *at; at = strchr(at, ' ') + 1)
        if (strncmp(at, flag->name, size) == 0 && at[size] == ' ') return true;
    return text_equal(flag->name, "--home");
}

static const Flag *find_flag(const char *word, Error *error) {
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)MIN_OF(strcspn(word, "="), sizeof name - 1), word);
    Suggestion nearest = {.wrong = name};
    for (const Flag *flag = FLAGS; flag < FLAGS + COUNT_OF(FLAGS); flag++) {
        if (text_equal(name, flag->name)) return flag;
        suggestion_offer(&nearest, flag->name);
    }
    error_set(error, "there is no flag %s%s", name, suggestion_text(&nearest));
    return NULL;
}

static bool store_number(const Flag *flag, const char *value, Options *options, Error *error) {
    char *end;
    errno = 0;
    uint64_t number = strtoull(value, &end, 10);
    if (*value < '0' || *value > '9' || *end || errno)
        return error_set(error, "%s needs a whole number from 0 up, not '%s'", flag->name, value);
    memcpy((char *)options + flag->field, &number, sizeof number);
    *((bool *)options + flag->given) = true;
    return true;
}

static bool store_actions(const char *value, Options *options, Error *error) {
    for (const char *at = value;; at++) {
        at += strspn(at, " ");
        size_t size = strcspn(at, ", ");
        if (!size) return error_set(error, "--hold needs actions separated by commas, not '%s'", value);
        ARRAY_PUSH(options->holds, mem_copy(at, size));
        at += size;
        if (!*at) return true;
    }
}

static bool store(const Flag *flag, const char *value, Options *options, Error *error) {
    if (flag->type == SWITCH) {
        *((bool *)options + flag->field) = true;
        return !value || error_set(error, "%s takes no value", flag->name);
    }
    if (!value || !*value) return error_set(error, "%s needs a value: %s %s", flag->name, flag->name, flag->value);
    if (flag->type == NUMBER) return store_number(flag, value, options, error);
    if (flag->type == ACTIONS) return store_actions(value, options, error);
    if (flag->type == PATH) value = ARRAY_PUSH(options->paths, path_from_user(value));
    if (flag->type != SETTING) memcpy((char *)options + flag->field, &value, sizeof value);
    else if (*value == '=' || !strchr(value, '=')) return error_set(error, "--set needs NAME=VALUE, not '%s'", value);
    else ARRAY_PUSH(options->settings, text_copy(value));
    return true;
}

static bool check_usage(const Command *command, const bool *used, const Options *options, Error *error) {
    const char *space = *command->name ? " " : "";
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++)
        if (used[i] && !takes(command, &FLAGS[i]))
            return error_set(error, "`rubble%s%s` does not take %s", space, command->name, FLAGS[i].name);
    int count = (int)options->operands.count;
    if (count < command->least || (command->most >= 0 && count > command->most) ||
        (command->run == command_run && !options->has_ticks) || (strstr(command->operands, "-o ") && !options->output))
        return error_set(error, "usage: rubble%s%s %s", space, command->name, command->operands);
    if (options->has_players && (options->players < 1 || options->players > MAX_PLAYERS))
        return error_set(error, "--players needs a number from 1 to %d", MAX_PLAYERS);
    return true;
}

static const Command *parse(char **words, Options *options, Error *error) {
    const Command *command = NULL;
    bool used[COUNT_OF(FLAGS)] = {0}, only_operands = false;
    for (; *words; words++) {
        const char *word = *words;
        if (only_operands || word[0] != '-') {
            if (!command && !only_operands && (command = command_named(word))) continue;
            if (!command) command = COMMANDS;
            ARRAY_PUSH(options->operands, path_from_user(word));
        } else if (text_equal(word, "--")) {
            only_operands = true;
        } else {
            const Flag *flag = find_flag(word, error);
            if (!flag) return NULL;
            const char *value = strchr(word, '=') ? strchr(word, '=') + 1 : NULL;
            if (!value && flag->type != SWITCH && words[1] && !text_starts_with(words[1], "--")) value = *++words;
            if (!store(flag, value, options, error)) return NULL;
            used[flag - FLAGS] = true;
        }
    }
    if (!command) command = COMMANDS;
    return check_usage(command, used, options, error) ? command : NULL;
}

static bool asks_for_help(const char *word) {
    return text_equal(word, "--help") || text_equal(word, "-h") || text_equal(word, "/?"); /* The last is Windows'. */
}

const Command *options_parse(int argc, char **argv, Options *options, int *status) {
    *status = STATUS_DONE;
    for (int i = 1; i < argc && !text_equal(argv[i], "--"); i++) {
        if (asks_for_help(argv[i])) print_help();
        else if (text_equal(argv[i], "--version")) puts("rubble " RUBBLE_VERSION);
        else continue;
        return NULL;
    }
    Error error;
    const Command *command = parse(argv + (argc > 0), options, &error);
    if (!command) *status = options_refuse(&error);
    return command;
}

int options_refuse(const Error *error) {
    error_report("rubble: %s", error->text);
    error_report("See `rubble --help`.");
    return STATUS_USAGE;
}

void options_free(Options *options) {
    text_list_free(&options->operands);
    text_list_free(&options->settings);
    text_list_free(&options->holds);
    text_list_free(&options->paths);
}
