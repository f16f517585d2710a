#include "plugin/arguments.h"

namespace pgolens
{
namespace
{

constexpr unsigned most_icp_targets = PGOLENS_HISTOGRAM_PAIRS;

/* Stores VALUE, which is null for a bare key.  False if it is not valid. */
using reader = bool (*)(const char *value, command_line &line);

struct argument {
    const char *key, *placeholder, *valid;
    reader read;
    const char *meaning;
};

bool is(const char *value, const char *word)
{
    return value && strcmp(value, word) == 0;
}

template <pgolens_percent settings::*field> bool read_percent(const char *value, command_line &line)
{
    return value && pgolens_percent_parse(value, &(line.*field));
}

template <bool settings::*field> bool read_switch(const char *value, command_line &line)
{
    line.*field = !is(value, "off");
    return is(value, "on") || is(value, "off");
}

template <bool settings::*field> bool read_flag(const char *value, command_line &line)
{
    line.*field = true;
    return !value;
}

template <std::string command_line::*field> bool read_path(const char *value, command_line &line)
{
    line.*field = value ? value : "";
    return !(line.*field).empty();
}

/* It is there for build tools, which compare command lines. */
bool read_summary_hash(const char *value, command_line & /*line*/)
{
    return value && *value;
}

bool read_trim_cutoff(const char *value, command_line &line)
{
    line.trim_given = true;
    return read_percent<&settings::trim_cutoff>(value, line);
}

bool read_hot(const char *value, command_line &line)
{
    line.hot_threshold = is(value, "gcc") ? hot_rule::leave : hot_rule::replace;
    return is(value, "gcc") || read_percent<&settings::hot>(value, line);
}

bool read_icp_targets(const char *value, command_line &line)
{
    if (!value || !ISDIGIT(*value))
        return false;
    char *end = nullptr;
    unsigned long targets = strtoul(value, &end, 10);
    line.icp_targets = targets;
    return !*end && targets <= most_icp_targets;
}

bool read_model(const char *value, command_line &line)
{
    line.latency_model = is(value, "latency");
    return line.latency_model || is(value, "basic");
}

bool read_mispredict(const char *value, command_line &line)
{
    line.assume_mispredict = true;
    return read_percent<&settings::mispredict>(value, line);
}

bool read_force(const char *value, command_line &line)
{
    if (is(value, "calls"))
        line.force_calls = true;
    else if (is(value, "select"))
        line.force = forced_form::select;
    else if (is(value, "branch"))
        line.force = forced_form::branch;
    else
        return false;
    return true;
}

bool print_help(const char *value, command_line &line);

constexpr const char *percent = PGOLENS_PERCENT_SYNTAX, *on_or_off = "on or off";
constexpr const char *nothing = "no value";

const argument known[] = {
    {"hot", "=PCT|gcc", PGOLENS_PERCENT_SYNTAX ", or gcc", read_hot,
     "counts that make up PCT% of execution are hot"},
    {"cold", "=PCT", percent, read_percent<&settings::cold>, "counts beyond PCT% are cold"},
    {"icp", "=on|off", on_or_off, read_switch<&settings::promote_calls>, "promote indirect calls"},
    {"icp-cutoff", "=PCT", percent, read_percent<&settings::icp_cutoff>,
     "indirect calls within PCT% are candidates"},
    {"icp-targets", "=N", "a whole number from 0 to 32", read_icp_targets,
     "most targets for one call"},
    {"icp-cross-unit", "=on|off", on_or_off, read_switch<&settings::cross_unit>,
     "promote to functions of other units"},
    {"select", "=on|off", on_or_off, read_switch<&settings::select>,
     "choose between branches and conditional moves"},
    {"select-cutoff", "=PCT", percent, read_percent<&settings::select_cutoff>,
     "branches within PCT% are candidates"},
    {"select-model", "=basic|latency", "basic or latency", read_model, "how the two are costed"},
    {"join", "=on|off", on_or_off, read_switch<&settings::join>,
     "test both sides of && or || in one branch"},
    {"mispredict", "=PCT", percent, read_mispredict, "assume this misprediction rate everywhere"},
    {"inline", "=on|off", on_or_off, read_switch<&settings::lift_inline_limits>,
     "inline the hottest calls past GCC's size limits"},
    {"inline-cutoff", "=PCT", percent, read_percent<&settings::inline_cutoff>,
     "calls within PCT% are candidates"},
    {"trim", "=on|off", on_or_off, read_switch<&settings::trim>,
     "keep GCC from growing code that seldom runs"},
    {"trim-cutoff", "=PCT", percent, read_trim_cutoff, "only code within PCT% may grow"},
    {"layout", "=on|off", on_or_off, read_switch<&settings::layout>,
     "mend spoilt counts, align the hottest code and bind its library calls"},
    {"force", "=select|branch|calls", "select, branch or calls", read_force,
     "for testing: take that form wherever it is legal"},
    {"contexts", "", nothing, read_flag<&settings::contexts>,
     "collect and use calling contexts; give it in both builds"},
    {"root", "=DIR", "a directory", read_path<&command_line::root>,
     "the tree that holds this program's profile"},
    {"summary", "=FILE", "a file from 'pgolens summary -o'", read_path<&command_line::summary>,
     "read this summary, and no other unit's files"},
    {"summary-hash", "=TEXT", "any text", read_summary_hash,
     "not read: makes the command line change with the summary"},
    {"dump", "", nothing, read_flag<&settings::dump>, "write DUMPBASE.pgolens"},
    {"misexpect", "", nothing, read_flag<&settings::misexpect>,
     "warn where the profile contradicts a branch hint"},
    {"help", "", nothing, print_help, "print this list"},
};

command_line own;
std::vector<std::pair<const argument *, const char *>> given;

bool print_help(const char *value, command_line &line)
{
    if (&line != &own)
        return true;
    /* Not on stdout, where -pipe and -E have the compiler's output. */
    fputs("pgolens " PGOLENS_VERSION ": -fplugin-arg-pgolens-KEY[=VALUE]\n", stderr);
    for (const argument &each : known)
        fprintf(stderr, "  %-28s%s\n", (std::string(each.key) + each.placeholder).c_str(),
                each.meaning);
    return !value;
}

void report_unknown(const char *key)
{
    std::string keys;
    for (const argument &each : known)
        keys += (keys.empty() ? "" : ", ") + std::string(each.key);
    error_at(UNKNOWN_LOCATION, "unknown argument %<-fplugin-arg-pgolens-%s%>; valid ones are %s",
             key, keys.c_str());
}

} // namespace

const command_line &arguments()
{
    return own;
}

void read_arguments(const plugin_name_args &plugin)
{
    for (int i = 0; i < plugin.argc; i++) {
        const char *key = plugin.argv[i].key, *value = plugin.argv[i].value;
        const argument *found = std::find_if(std::begin(known), std::end(known),
                                             [&](const argument &a) { return is(key, a.key); });
        if (found == std::end(known))
            report_unknown(key);
        else if (found->read(value, own))
            given.emplace_back(found, value);
        else
            error_at(UNKNOWN_LOCATION, "%<-fplugin-arg-pgolens-%s%> takes %s, not %qs", key,
                     found->valid, value ? value : "");
    }
}

settings with_own_arguments(const settings &carried)
{
    command_line line;
    static_cast<settings &>(line) = carried;
    for (const auto &each : given)
        each.first->read(each.second, line);
    return line;
}

} // namespace pgolens
