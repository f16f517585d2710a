# The plugin refers to GCC's symbols weakly, so the loader would not notice one that is missing.
# shellcheck shell=bash
has . "$BUILD/plugin/imports"
for program in cc1 lto1; do
  nm -D --defined-only "$("$CC" -print-prog-name=$program)" | awk '{ print $3 }' | sort >exports
  equal "$(sort "$BUILD/plugin/imports" | comm -23 - exports)" ''
done
