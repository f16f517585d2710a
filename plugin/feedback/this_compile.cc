#include "plugin/feedback/this_compile.h"

#include "plugin/gcc/places.h"

extern "C" {
#include "lib/profiles/compile.h"
}

namespace pgolens
{

const char *flags_that_matter()
{
    pgolens_bytes flags{};
    for (unsigned i = 0; i < save_decoded_options_count; i++)
        if (const char *text = save_decoded_options[i].orig_option_with_args_text)
            pgolens_note_flag(&flags, text);
    const char *text = flags.size ? kept({static_cast<char *>(flags.data), flags.size}) : "";
    pgolens_bytes_free(&flags);
    return text;
}

pgolens_map_details this_compile()
{
    return {flags_that_matter(), pgolens_source_hash(main_input_filename),
            pgolens_output_depth(aux_base_name), nullptr};
}

} // namespace pgolens
