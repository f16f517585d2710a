/* Every difference between GCC 11 and 16, and between targets, so that no pass has an #if. */
#ifndef PGOLENS_PLUGIN_GCC_COMPAT_H
#define PGOLENS_PLUGIN_GCC_COMPAT_H

#if BUILDING_GCC_MAJOR < 11
#error "pgolens needs GCC 11 or later"
#endif

/* From builtins.h, which needs MPC's header. */
unsigned int get_object_alignment(tree);
bool is_inexpensive_builtin(tree);

namespace pgolens
{

constexpr unsigned gcc_major = BUILDING_GCC_MAJOR;

inline bool user_set_hot_threshold()
{
    return global_options_set.x_param_hot_bb_count_fraction ||
           global_options_set.x_param_hot_bb_count_ws_permille;
}

/* GCC 16 multiplies samples, to keep fractions of one.  Known once the pass `afdo` has run. */
inline uint64_t counts_per_sample()
{
#if BUILDING_GCC_MAJOR >= 16
    return std::max<gcov_type>(profile_info->cutoff, 1);
#else
    return 1;
#endif
}

/* Has GCC take this compile for one that has a profile, as it would on reading a .gcda. */
inline void announce_profile(uint32_t runs, uint32_t sum_max)
{
    profile_info = XCNEW(gcov_summary);
    profile_info->runs = runs;
    profile_info->sum_max = sum_max;
#if BUILDING_GCC_MAJOR >= 16
    profile_info->cutoff = 1;
#endif
}

/* in_lto_p is not yet set when plugins start. */
inline bool is_link_time()
{
    return strcmp(lang_hooks.name, "GNU GIMPLE") == 0;
}

inline void silence_warnings(gimple *statement)
{
#if BUILDING_GCC_MAJOR >= 12
    /* Not suppress_warning, which would also silence whatever else has the same location. */
    statement->no_warning = true;
#else
    gimple_set_no_warning(statement, true);
#endif
}

inline void silence_uninitialized(tree variable)
{
#if BUILDING_GCC_MAJOR >= 12
    suppress_warning(variable, OPT_Wmaybe_uninitialized);
#else
    TREE_NO_WARNING(variable) = 1;
#endif
}

/* Whether the average size of a memcpy changes its code, and the user has asked for nothing else. */
inline bool target_expands_copies_by_size()
{
#if defined(TARGET_80387)
    return !TARGET_INLINE_ALL_STRINGOPS && !TARGET_INLINE_STRINGOPS_DYNAMICALLY &&
           ix86_stringop_alg == no_stringop && !ix86_tune_memcpy_strategy &&
           !ix86_tune_memset_strategy;
#else
    return false;
#endif
}

/* For an asm operand.  Any target can hold a real in an integer register, only more slowly. */
#if defined(TARGET_80387)
constexpr const char *real_register_constraint = "x";
#elif defined(GCC_AARCH64_H)
constexpr const char *real_register_constraint = "w";
#else
constexpr const char *real_register_constraint = "r";
#endif

/* As for the attribute `target`: the instructions that every processor of this kind has. */
inline const char *baseline_target()
{
#if defined(TARGET_80387) && BUILDING_GCC_MAJOR >= 14
    return TARGET_64BIT ? "arch=x86-64,no-apxf,general-regs-only" : "arch=i486,general-regs-only";
#elif defined(TARGET_80387)
    return TARGET_64BIT ? "arch=x86-64,general-regs-only" : "arch=i486,general-regs-only";
#elif defined(GCC_AARCH64_H)
    return "arch=armv8-a,general-regs-only";
#else
    return nullptr;
#endif
}

/* Code then reaches only the data within a megabyte of it. */
inline bool has_tiny_code_model()
{
#if defined(GCC_AARCH64_H)
    return aarch64_cmodel_var == AARCH64_CMODEL_TINY;
#else
    return false;
#endif
}

inline bool has_thread_pointer()
{
#if defined(HAVE_get_thread_pointerdi) || defined(HAVE_get_thread_pointersi)
    return targetm.have_tls;
#else
    return false;
#endif
}

inline bool has_compare_and_swap()
{
#if defined(HAVE_atomic_compare_and_swapsi)
    return HAVE_atomic_compare_and_swapsi;
#elif defined(HAVE_sync_compare_and_swapsi)
    return HAVE_sync_compare_and_swapsi;
#else
    return false;
#endif
}

inline bool targets_glibc()
{
#ifdef OPTION_GLIBC
    return OPTION_GLIBC;
#else
    return false;
#endif
}

/* GCC 16 closes the notes file when `profile` ends.  It takes a function that ends with no file
   open for a failure to write, and deletes the notes. */
inline void end_function_without_notes(unsigned line_checksum, unsigned cfg_checksum)
{
#if BUILDING_GCC_MAJOR >= 16
    bool opened = flag_test_coverage && gcov_is_error() > 0 && gcov_open("/dev/null", 1);
    coverage_end_function(line_checksum, cfg_checksum);
    if (opened)
        gcov_close();
#else
    coverage_end_function(line_checksum, cfg_checksum);
#endif
}

} // namespace pgolens

#endif
