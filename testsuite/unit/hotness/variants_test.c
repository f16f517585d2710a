#include "lib/hotness/variants.h"
#include "testsuite/unit/unit_test.h"

#define IS_VARIANT(...) (pgolens_variant_reason(&(struct pgolens_untrained){__VA_ARGS__}) != NULL)

START_TEST(each_sign_of_a_variant_is_enough)
{
    ck_assert(IS_VARIANT(.is_version = true));
    ck_assert(IS_VARIANT(.has_own_target = true));
    ck_assert(IS_VARIANT(.has_twin = true));
    ck_assert(IS_VARIANT(.serves_variant = true));
    ck_assert(!IS_VARIANT(0));
}
END_TEST

START_TEST(a_helper_is_as_cold_as_its_callers)
{
    ck_assert(!IS_VARIANT(.has_own_target = true, .is_helper = true));
    ck_assert(IS_VARIANT(.has_own_target = true, .is_helper = true, .serves_variant = true));
}
END_TEST

START_TEST(the_programmer_has_the_last_word)
{
    ck_assert(!IS_VARIANT(.declared_cold = true, .is_version = true, .has_own_target = true,
                          .has_twin = true, .serves_variant = true));
}
END_TEST

TESTS(variants, each_sign_of_a_variant_is_enough, a_helper_is_as_cold_as_its_callers,
      the_programmer_has_the_last_word)
