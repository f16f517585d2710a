#include "plugin/gcc/headers.h"

#include "plugin/feedback/build_inputs.h"

#include "plugin/arguments.h"
#include "plugin/feedback/packed.h"
#include "plugin/feedback/unit_profile.h"

extern "C" {
#include "lib/support/whole_file.h"
}

/* The C family's preprocessor.  Weak, since f951 and lto1 load this file too. */
extern __attribute__((weak)) cpp_reader *parse_in;
extern __attribute__((weak)) class mkdeps *cpp_get_deps(cpp_reader *);
extern __attribute__((weak)) void deps_add_dep(class mkdeps *, const char *);

namespace pgolens
{
namespace
{

int kept_stdout = -1; /* the preprocessor closes its own */

const cl_decoded_option *last_option(size_t index)
{
    for (unsigned i = save_decoded_options_count; i-- > 0;)
        if (save_decoded_options[i].opt_index == index)
            return &save_decoded_options[i];
    return nullptr;
}

/* ccache replays a rule in other directories, where only a relative name is right. */
std::string relative_if_below(const std::string &path)
{
    std::string here = std::string(getpwd()) + "/";
    return path.rfind(here, 0) == 0 ? path.substr(here.size()) : path;
}

/* Whether this process only preprocesses, into text for a compiler. */
bool writes_line_markers()
{
    const cl_decoded_option *debug_letters = last_option(OPT_d);
    return last_option(OPT_E) && !last_option(OPT_P) && !last_option(OPT_M) &&
           !last_option(OPT_MM) && !last_option(OPT_lang_asm) &&
           !(debug_letters && strchr(debug_letters->arg, 'M'));
}

std::string as_string_literal(const std::string &text)
{
    std::string literal = "\"";
    for (char each : text) {
        if (each == '"' || each == '\\' || each == '\n')
            literal += '\\';
        literal += each == '\n' ? 'n' : each;
    }
    return literal + '"';
}

/* The file that stands for the whole program's profile, or null. */
const char *declared_input()
{
    return arguments().profile ? arguments().profile : arguments().summary;
}

bool summary_hash(uint64_t &hash)
{
    pgolens_bytes contents{};
    pgolens_error ignored{};
    if (!pgolens_load(arguments().summary, &contents, &ignored))
        return false;
    hash = pgolens_hash(0, contents.data, contents.size);
    free(contents.data);
    return true;
}

} // namespace

/* Line markers, so that the text still means the same.  ccache's direct mode watches the file that
   the first one names, and its preprocessor mode hashes the second. */
void append_line_markers()
{
    uint64_t hash = 0;
    /* The compile proper reports a file that cannot be read. */
    if (kept_stdout < 0 || !(arguments().profile ? packed_hash(hash) : summary_hash(hash)))
        return;

    const cl_decoded_option *named = last_option(OPT_o);
    bool to_file = named && strcmp(named->arg, "-") != 0;
    int descriptor = to_file ? open(named->arg, O_WRONLY | O_APPEND) : kept_stdout;
    if (dprintf(descriptor, "# 1 %s\n# 1 \"<pgolens summary %016llx>\"\n",
                as_string_literal(declared_input()).c_str(),
                static_cast<unsigned long long>(hash)) < 0)
        error_at(UNKNOWN_LOCATION, "pgolens: cannot name the summary in the output: %m");
    close(descriptor);
}

void prepare_line_markers()
{
    if (declared_input() && writes_line_markers())
        kept_stdout = dup(STDOUT_FILENO);
}

void add_prerequisites()
{
    class mkdeps *rule = &parse_in && parse_in ? cpp_get_deps(parse_in) : nullptr;
    if (!rule || !declared_input())
        return;
    deps_add_dep(rule, declared_input());
    if (profile_info && !arguments().profile)
        deps_add_dep(rule, relative_if_below(profile_path()).c_str());
}

} // namespace pgolens
