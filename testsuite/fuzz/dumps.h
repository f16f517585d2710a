/* What the commands do with a dump that was read, whoever wrote it. */
#ifndef FUZZ_DUMPS_H
#define FUZZ_DUMPS_H

#include "lib/check/audit.h"
#include "lib/explain/decision_list.h"
#include "lib/explain/guess_list.h"
#include "target.h"

static inline void use_and_free(struct pgolens_dump *dump)
{
    struct pgolens_guess_list guesses;
    struct pgolens_decision_list decisions;
    struct pgolens_error error;
    struct pgolens_audited_profile stray = {.path = "x.gcda", .real_path = "/a/#b#main.gcda"};
    struct pgolens_audited_dump entry = {.dump = dump, .wanted = dump->profile};
    struct pgolens_audit audit = {
        .profile_count = 1, .dump_count = 1, .profiles = &stray, .dumps = &entry};
    REQUIRE(pgolens_audit_run(&audit, &error));
    pgolens_audit_free(&audit);
    REQUIRE(pgolens_list_guesses(dump, 1, NULL, &guesses, &error));
    pgolens_guess_list_free(&guesses);
    REQUIRE(pgolens_list_decisions(dump, NULL, 1, &decisions, &error));
    pgolens_decision_list_free(&decisions);
    pgolens_dump_free(dump);
}

#endif
