#include "cli/tune/tune_output.h"

#include <math.h>
#include <stdio.h>

#include "cli/common/json.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"

static const char *const outcome_names[] = {[PGOLENS_TRIAL_KEPT] = "kept",
                                            [PGOLENS_TRIAL_DROPPED] = "dropped",
                                            [PGOLENS_TRIAL_SAME_PROGRAM] = "same-program",
                                            [PGOLENS_TRIAL_BUILD_FAILED] = "build-failed",
                                            [PGOLENS_TRIAL_RUN_FAILED] = "benchmark-failed"};

static const char *joined(const struct pgolens_setting *setting, const char *prefix)
{
    const char *text = "";
    for (size_t i = 0; i < PGOLENS_KNOBS; i++)
        if (setting->arguments[i])
            text = keep_format("%s%s%s%s", text, *text ? " " : "", prefix, setting->arguments[i]);
    return text;
}

const char *setting_flags(const struct pgolens_setting *setting)
{
    return joined(setting, "-fplugin-arg-pgolens-");
}

static bool was_timed(const struct pgolens_trial *trial)
{
    return trial->outcome == PGOLENS_TRIAL_KEPT || trial->outcome == PGOLENS_TRIAL_DROPPED;
}

void show_trial(const struct pgolens_trial *trial, double spent, double budget)
{
    const char *figures = was_timed(trial)
                              ? keep_format(", at %.3f of the best so far in %u pairs of runs",
                                            trial->ratio.median, trial->ratio.pairs)
                              : "";
    complain("[%.0f of %.0f s] %s: %s%s", spent, budget, joined(&trial->setting, ""),
             outcome_names[trial->outcome], figures);
}

void show_confirmation(const struct pgolens_setting *best, unsigned pairs, double spent,
                       double budget)
{
    complain("[%.0f of %.0f s] %s: confirming against the defaults, in %u pairs of runs", spent,
             budget, joined(best, ""), pairs);
}

bool explain_failed_tuning(const struct pgolens_tuning *tuning, const char *profile)
{
    switch (tuning->verdict) {
    case PGOLENS_TUNE_FAILED:
        complain("nothing was tuned, because of the failure above");
        return true;
    case PGOLENS_TUNE_FLAGS_IGNORED:
        if (profile)
            complain("no argument changes the program.  The build must compile all of it again, "
                     "and %s must be its profile; see 'pgolens check'",
                     profile);
        else
            complain(
                "no argument changes the program.  The build must compile everything again, with "
                "-fplugin=pgolens -fprofile-use $PGOLENS_FLAGS (in single quotes, or your shell "
                "expands it), and find its profile; see 'pgolens check'");
        return true;
    case PGOLENS_TUNE_NO_TIME:
        complain("there is no time for even one trial: that needs about --time=%.0f, and a whole "
                 "search ten times as much",
                 ceil(tuning->least_seconds));
        return true;
    default:
        return false;
    }
}

static json_t *arguments_json(const struct pgolens_setting *setting)
{
    json_t *array = json_array();
    for (size_t i = 0; i < PGOLENS_KNOBS; i++)
        if (setting->arguments[i])
            json_array_append_new(array, json_string(setting->arguments[i]));
    return array;
}

static json_t *confirmation_json(const struct pgolens_tuning *tuning)
{
    const struct pgolens_ratio *ratio = &tuning->confirmation;
    if (ratio->pairs == 0)
        return json_null();
    return json_pack("{so so so so so}", "arguments", arguments_json(&tuning->best), "ratio",
                     json_figure(ratio->median), "low", json_figure(ratio->low), "high",
                     json_figure(ratio->high), "pairs", json_count(ratio->pairs));
}

static void print_as_json(const struct pgolens_tuning *tuning)
{
    bool faster = tuning->verdict == PGOLENS_TUNE_FASTER;
    json_t *trials = json_array();
    for (const struct pgolens_trial *trial = tuning->trials;
         trial < tuning->trials + tuning->trial_count; trial++)
        json_array_append_new(
            trials, json_pack("{so ss so so}", "arguments", arguments_json(&trial->setting),
                              "outcome", outcome_names[trial->outcome], "ratio",
                              json_figure(was_timed(trial) ? trial->ratio.median : NAN), "pairs",
                              json_count(trial->ratio.pairs)));
    print_json(json_pack("{sb ss so sb so}", "faster", faster, "flags",
                         faster ? setting_flags(&tuning->best) : "", "confirmation",
                         confirmation_json(tuning), "out_of_time", tuning->out_of_time, "trials",
                         trials));
}

static void print_as_text(const struct pgolens_tuning *tuning, const char *profile)
{
    const struct pgolens_ratio *ratio = &tuning->confirmation;
    printf("Tried %zu setting%s%s.\n", tuning->trial_count, tuning->trial_count == 1 ? "" : "s",
           tuning->out_of_time ? "; a longer --time would try more" : "");
    if (ratio->pairs > 0)
        printf("The best, %s, took %.3f of the defaults' time in %u fresh pairs of runs\n"
               "(%.3f to %.3f, with 95%% confidence).\n",
               joined(&tuning->best, ""), ratio->median, ratio->pairs, ratio->low, ratio->high);
    if (tuning->verdict == PGOLENS_TUNE_FASTER && profile)
        printf("Add to 'pgolens build':\n%s\n", joined(&tuning->best, "--arg "));
    else if (tuning->verdict == PGOLENS_TUNE_FASTER)
        printf("Add to the optimised build:\n%s\n", setting_flags(&tuning->best));
    else
        printf("%s no better than the defaults: add no argument.\n",
               ratio->pairs > 0 ? "That is" : "They were");
}

void print_tuning(const struct pgolens_tuning *tuning, const char *profile, bool json)
{
    if (json)
        print_as_json(tuning);
    else
        print_as_text(tuning, profile);
}
