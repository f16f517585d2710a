#include "cli/drive/outcome.h"

#include <string.h>
#include <unistd.h>

#include "cli/check/audit_input.h"
#include "cli/check/verdict.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/common/text.h"
#include "cli/drive/build_faults.h"
#include "cli/drive/session.h"
#include "cli/drive/wording.h"
#include "lib/support/source_path.h"

static void warn_of_idle_runs(const struct pgolens_audit *audit)
{
    for (size_t i = 0; i < audit->problems.count; i++)
        if (audit->problems.items[i].kind == PGOLENS_FINDING_IDLE) {
            complain("warning: %s: %s", audit->problems.items[i].file,
                     audit->problems.items[i].cause);
            return;
        }
}

void print_training_outcome(const struct pgolens_journal *journal, const struct raw_profiles *raw,
                            const char *deed, const char *name)
{
    static struct pgolens_audit audit;
    size_t compiled = journal->counts[PGOLENS_EVENT_UNIT];
    bool audited = audit_trees((char *[]){(char *)name}, 1, NULL, &audit);
    if (audited)
        warn_of_idle_runs(&audit);
    printf("pgolens trained %s%s, and %s %s.\n", counted(raw->ran_count, "unit"),
           compiled && !raw->earlier_count
               ? keep_format(" of the %s compiled", count_text(compiled))
               : "",
           deed, harmless(name));
    if (audited)
        print_verdict(stdout, &audit);
    if (raw->idle_source_count > 0)
        printf("Nothing ran in %s: %s.\n", counted(raw->idle_source_count, "source"),
               some_paths(raw->idle_sources, raw->idle_source_count));
    printf("Next, with a COMMAND that compiles everything again: pgolens build%s -- COMMAND\n",
           strcmp(name, DEFAULT_PROFILE) != 0 ? keep_format(" -p %s", shell_word(name)) : "");
}

struct places {
    size_t count;
    char **paths;
};

static void add_place(struct places *places, const char *path)
{
    for (size_t i = 0; i < places->count; i++)
        if (pgolens_lies_in(path, places->paths[i]))
            return;
    *(const char **)KEEP_APPEND(places->paths, places->count) = path;
}

/* The deepest folder that holds all of the build's which lie in the working directory, or null. */
static const char *inner_top(const struct pgolens_folders *folders)
{
    const char *top = NULL;
    for (size_t i = 0; i < folders->count; i++) {
        if (!pgolens_lies_in(folders->paths[i], session_directory()))
            continue;
        top = top ? top : keep_format("%s", folders->paths[i]);
        while (!pgolens_lies_in(folders->paths[i], top))
            top = must(pgolens_source_path(&kept_pool, top, ".."));
    }
    return top;
}

/* Where the dumps are, with those of the objects that were up to date. */
static struct places places_of_dumps(const struct pgolens_journal *journal, size_t source_count)
{
    struct pgolens_folders folders = folders_of_build(journal);
    struct places places = {0};
    const char *top = inner_top(&folders);
    if (top)
        add_place(&places,
                  journal->counts[PGOLENS_EVENT_UNIT] < source_count ? session_directory() : top);
    for (size_t i = 0; i < folders.count; i++)
        if (access(folders.paths[i], F_OK) == 0)
            add_place(&places, folders.paths[i]);
    for (size_t i = 0; i < journal->count; i++)
        if (access(journal->events[i].dump, F_OK) == 0)
            add_place(&places, journal->events[i].dump);
    return places;
}

bool print_build_outcome(const struct pgolens_journal *journal, const struct profile_file *profile)
{
    static struct pgolens_audit audit;
    struct places places = places_of_dumps(journal, profile->source_count);
    const char *name = near_path(profile->path);
    bool audited = places.count > 0 && audit_trees(places.paths, places.count, NULL, &audit);
    if (audited && audit.dump_count > 0 && !(pgolens_audit_used_share(&audit) > 0)) {
        complain("none of %s fits what was compiled: is it this project's?  Train again, or see "
                 "'pgolens check'",
                 name);
        return false;
    }
    printf("pgolens optimised %s with %s.\n", counted(journal->counts[PGOLENS_EVENT_UNIT], "unit"),
           name);
    if (!audited || audit.dump_count == 0) {
        puts("The command removed their dumps, so how much of it was used is not known.");
        return true;
    }
    print_verdict(stdout, &audit);
    const char *place = shell_word(near_path(places.paths[0]));
    printf("Next: pgolens check --min-used 95 %s, pgolens report %s, or pgolens compare\n", place,
           place);
    return true;
}
