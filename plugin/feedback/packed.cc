#include "plugin/feedback/packed.h"

#include "plugin/arguments.h"
#include "plugin/feedback/prints.h"
#include "plugin/feedback/this_compile.h"
#include "plugin/feedback/unit_profile.h"
#include "plugin/gcc/places.h"

extern "C" {
#include "lib/pack/choose.h"
#include "lib/pack/members.h"
#include "lib/pack/symbol_key.h"
#include "lib/profiles/gcda_version.h"
#include "lib/profiles/probe_programs.h"
#include "lib/summary/format.h"
#include "lib/support/pool.h"
#include "lib/support/source_path.h"
}

namespace pgolens
{
namespace
{

/* A name or a body that more units have says nothing of where a function came from. */
constexpr size_t most_namesakes = 8;

bool (*stock_language_init)();

enum class state : uint8_t { closed, open, failed } pack_state;
pgolens_pack pack;
std::map<uint32_t, packed_unit> others;
void *pool;

/* GCC reads the file, if this flag is set, after this hook and before the unit starts. */
bool init_language_without_profile()
{
    bool compiles = stock_language_init();
    flag_branch_probabilities = !compiles;
    return compiles;
}

bool succeeded(bool success, const pgolens_error &failure)
{
    if (!success) {
        error_at(UNKNOWN_LOCATION, "%<-fplugin-arg-pgolens-profile%>: cannot use %qs: %s",
                 arguments().profile, failure.message);
        pack_state = state::failed;
    }
    return success;
}

bool is_of_this_gcc(pgolens_error *failure)
{
    unsigned major = pgolens_gcc_major(pack.gcc_version),
             minor = pgolens_gcc_minor(pack.gcc_version);
    return (major == gcc_major && minor == BUILDING_GCC_MINOR) ||
           pgolens_fail(failure, PGOLENS_CAUSE_VERSION,
                        "it was trained with another version, GCC %u.%u, not %u.%u: train again",
                        major, minor, gcc_major, unsigned{BUILDING_GCC_MINOR});
}

bool is_open()
{
    pgolens_error failure{};
    if (pack_state == state::closed &&
        succeeded(pgolens_pack_open(arguments().profile, &pack, &failure) &&
                      is_of_this_gcc(&failure),
                  failure))
        pack_state = state::open;
    return pack_state == state::open;
}

const char *allocated(const char *text)
{
    if (!text)
        xmalloc_failed(PATH_MAX);
    return text;
}

const char *path_of(const pgolens_pack_entry &entry)
{
    return allocated(pgolens_member_path(&pool, arguments().profile, &entry));
}

const char *own_source()
{
    static const char *source =
        allocated(pgolens_source_path(&pool, getpwd(), main_input_filename));
    return source;
}

std::vector<pgolens_own_function> own_functions()
{
    std::vector<pgolens_own_function> functions;
    cgraph_node *node = nullptr;
    FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
        functions.push_back({symbol_name(node->decl), body_of(node)});
    return functions;
}

} // namespace

void hide_profile_flag()
{
    if (arguments().profile)
        stock_language_init = std::exchange(lang_hooks.init, init_language_without_profile);
}

void restore_profile_flag()
{
    if (arguments().profile)
        flag_branch_probabilities = 1;
}

const packed_unit *find_packed_unit()
{
    if (!is_open() || pgolens_is_probe_program(own_source()))
        return nullptr;
    std::vector<pgolens_own_function> functions = own_functions();
    pgolens_compile compile = {own_source(), flags_that_matter(), functions.size(),
                               functions.data()};
    pgolens_choice choice{};
    pgolens_error failure{};
    if (!succeeded(pgolens_pack_choose(&pack, &compile, &choice, &failure), failure))
        return nullptr;
    if (choice.ambiguous) {
        tell_user(formatted("%s gets no profile: %s and %s in %s fit it equally",
                            main_input_filename, choice.entry.source, choice.rival.source,
                            arguments().profile));
        pack_state = state::failed;
    }
    return choice.found ? new packed_unit{choice.unit, path_of(choice.entry)} : nullptr;
}

pgolens_summary *read_packed_summary()
{
    pgolens_bytes file{};
    pgolens_error failure{};
    if (!is_open() || !succeeded(pgolens_pack_summary(&pack, &file, &failure), failure))
        return nullptr;
    pgolens_summary *summary = pgolens_summary_open(&file, &failure);
    succeeded(summary, failure);
    return summary;
}

std::vector<const packed_unit *> packed_units_with(const char *name, uint32_t body)
{
    if (!arguments().profile || !is_open() || pgolens_is_probe_program(own_source()))
        return {};
    std::set<uint32_t> numbers;
    pgolens_error failure{};
    for (uint32_t key : {pgolens_symbol_key(name), body}) {
        uint32_t found[most_namesakes];
        size_t count = most_namesakes;
        if (!succeeded(pgolens_pack_lookup(&pack, key, found, &count, &failure), failure))
            return {};
        numbers.insert(found, found + count);
    }
    std::vector<const packed_unit *> units;
    for (uint32_t number : numbers) {
        packed_unit &other = others[number];
        pgolens_pack_entry entry{};
        if (!other.path) {
            if (!succeeded(pgolens_pack_read_entry(&pack, number, &entry, &failure) &&
                               pgolens_pack_unit(&pack, &entry, &other.unit, &failure),
                           failure))
                return {};
            other.path = path_of(entry);
        }
        units.push_back(&other);
    }
    return units;
}

bool packed_hash(uint64_t &hash)
{
    pgolens_error ignored{};
    if (!pgolens_pack_open(arguments().profile, &pack, &ignored))
        return false;
    hash = pack.hash;
    pgolens_pack_close(&pack);
    return true;
}

} // namespace pgolens
