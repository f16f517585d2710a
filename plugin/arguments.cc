#include "plugin/arguments.h"

#include "plugin/gcc/places.h"

namespace pgolens
{
namespace
{

settings own = pgolens_default_settings();
std::vector<const char *> given;

/* Not on stdout, where -pipe and -E have the compiler's output. */
void print_help()
{
    fputs("pgolens " PGOLENS_VERSION ": -fplugin-arg-pgolens-KEY[=VALUE]\n", stderr);
    for (size_t i = 0; i < pgolens_argument_count; i++) {
        const pgolens_argument &each = pgolens_arguments[i];
        fprintf(stderr, "  %-28s%s\n", (std::string(each.key) + each.type->placeholder).c_str(),
                each.meaning);
    }
}

void report_bad(const char *key, const char *value)
{
    if (const pgolens_argument *known = pgolens_argument_for(key)) {
        error_at(UNKNOWN_LOCATION, "%<-fplugin-arg-pgolens-%s%> takes %s, not %qs", key,
                 known->type->valid, value ? value : "");
        return;
    }
    std::string keys;
    for (size_t i = 0; i < pgolens_argument_count; i++)
        keys += (i ? ", " : "") + std::string(pgolens_arguments[i].key);
    error_at(UNKNOWN_LOCATION, "unknown argument %<-fplugin-arg-pgolens-%s%>; valid ones are %s",
             key, keys.c_str());
}

/* Once for the link, not again in each of its partitions. */
void report_late_cutoff(const char *text)
{
    static std::set<const char *> reported;
    if (!flag_ltrans && reported.insert(text).second)
        inform(UNKNOWN_LOCATION,
               "pgolens: %<-fplugin-arg-pgolens-%s%> is ignored at the link, which reads no "
               "profile: give a cutoff when you compile",
               text);
}

} // namespace

const settings &arguments()
{
    return own;
}

void read_arguments(const plugin_name_args &plugin)
{
    for (int i = 0; i < plugin.argc; i++) {
        const char *key = plugin.argv[i].key, *value = plugin.argv[i].value;
        const char *text = kept(value ? formatted("%s=%s", key, value) : key);
        if (pgolens_apply_argument(&own, text))
            given.push_back(text);
        else
            report_bad(key, value);
    }
    if (own.carried.failed)
        xmalloc_failed(own.carried.capacity);
    if (own.help)
        print_help();
}

void apply_link_arguments(settings &carried)
{
    /* A later cutoff replaces an earlier one, so only the last can differ from the unit's. */
    std::map<const pgolens_argument *, const char *> refused;
    for (const char *text : given)
        if (pgolens_argument_moves_cutoff(&carried, text))
            refused[pgolens_argument_for(text)] = text;
        else if (pgolens_apply_argument(&carried, text))
            refused.erase(pgolens_argument_for(text));
    for (const auto &[argument, text] : refused)
        report_late_cutoff(text);
}

void unrecord_incidental_arguments()
{
    const std::string prefix = "pgolens-";
    for (unsigned i = 0; i < save_decoded_options_count; i++) {
        cl_decoded_option &option = save_decoded_options[i];
        if (option.opt_index != OPT_fplugin_arg_ || std::string(option.arg).rfind(prefix, 0) != 0)
            continue;
        const pgolens_argument *known = pgolens_argument_for(option.arg + prefix.size());
        if (known && known->traits & PGOLENS_ARGUMENT_INCIDENTAL)
            option.opt_index = OPT_SPECIAL_ignore;
    }
}

} // namespace pgolens
