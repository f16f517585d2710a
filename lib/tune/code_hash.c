#include "lib/tune/code_hash.h"

#include <elf.h>
#include <stdbool.h>
#include <string.h>

#include "lib/support/hash.h"

static bool lies_within(uint64_t offset, uint64_t length, size_t size)
{
    return offset <= size && length <= size - offset;
}

struct loaded_code {
    uint64_t hash, text_size;
};

static bool read_loaded_sections(struct loaded_code *code, const unsigned char *file, size_t size)
{
    Elf64_Ehdr header;
    Elf64_Shdr section;
    if (size < sizeof header)
        return false;
    memcpy(&header, file, sizeof header);
    if (memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 || header.e_ident[EI_CLASS] != ELFCLASS64 ||
        (header.e_type != ET_EXEC && header.e_type != ET_DYN) || header.e_shnum == 0 ||
        !lies_within(header.e_shoff, header.e_shnum * sizeof section, size))
        return false;
    for (size_t i = 0; i < header.e_shnum; i++) {
        memcpy(&section, file + header.e_shoff + i * sizeof section, sizeof section);
        if (!(section.sh_flags & SHF_ALLOC) || section.sh_type == SHT_NOTE ||
            section.sh_type == SHT_NOBITS)
            continue;
        if (!lies_within(section.sh_offset, section.sh_size, size))
            return false;
        code->hash = pgolens_hash(code->hash, file + section.sh_offset, section.sh_size);
        code->text_size += section.sh_flags & SHF_EXECINSTR ? section.sh_size : 0;
    }
    return true;
}

uint64_t pgolens_code_hash(uint64_t seed, const void *file, size_t size)
{
    struct loaded_code code = {seed, 0};
    return read_loaded_sections(&code, file, size) ? code.hash : pgolens_hash(seed, file, size);
}

uint64_t pgolens_text_size(const void *file, size_t size)
{
    struct loaded_code code = {0};
    return read_loaded_sections(&code, file, size) ? code.text_size : 0;
}
