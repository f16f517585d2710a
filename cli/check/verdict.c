#include "cli/check/verdict.h"

#include "cli/common/memory.h"
#include "cli/common/text.h"

const char *counted(size_t count, const char *noun)
{
    return keep_format("%s %s%s", count ? count_text(count) : "no", noun, count == 1 ? "" : "s");
}

static void print_use(FILE *out, const struct pgolens_audit *audit)
{
    double used = pgolens_audit_used_share(audit);
    fprintf(out, "The build used %s of the execution in the readable profiles", share_text(used));
    if (audit->exact_weight < audit->total_weight)
        fprintf(out, ": %s exact, %s inferred, %s lost",
                share_text(pgolens_audit_share(audit, audit->exact_weight)),
                share_text(pgolens_audit_share(audit, audit->inferred_weight)),
                share_text(1 - used));
    fputs(".\n", out);
}

void print_verdict(FILE *out, const struct pgolens_audit *audit)
{
    const struct pgolens_untrained_code *untrained = &audit->untrained;
    if (audit->dump_count > 0 && audit->profile_count > 0)
        print_use(out, audit);
    if (untrained->unit_count + untrained->function_count > 0)
        fprintf(out,
                "Training never reached %s of the code, which is compiled for size: %s, and %s "
                "elsewhere.\n",
                share_text(untrained->share), counted(untrained->unit_count, "whole unit"),
                counted(untrained->function_count, "large function"));
}

json_t *shares_json(const struct pgolens_audit *audit)
{
    if (audit->dump_count == 0 || audit->total_weight == 0)
        return json_null();
    return must(json_pack("{sf sf sf}", "exact", pgolens_audit_share(audit, audit->exact_weight),
                          "inferred", pgolens_audit_share(audit, audit->inferred_weight), "lost",
                          1 - pgolens_audit_used_share(audit)));
}

json_t *untrained_json(const struct pgolens_audit *audit)
{
    return must(json_pack("{so so sf}", "units", json_count(audit->untrained.unit_count),
                          "functions", json_count(audit->untrained.function_count), "share",
                          audit->untrained.share));
}
