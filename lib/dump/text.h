/* What the dump's writer and readers share: its fixed words, its lines and its checksum. */
#ifndef PGOLENS_DUMP_TEXT_H
#define PGOLENS_DUMP_TEXT_H

#include <locale.h>

#include "lib/dump/dump.h"

#define PGOLENS_DUMP_START ";; pgolens dump, version "
#define PGOLENS_DUMP_END ";; End of dump, checksum "
enum { PGOLENS_DUMP_VERSION = 1, PGOLENS_STAGES = 3, PGOLENS_PROFILE_STATES = 4 };

extern const char *const pgolens_stage_words[PGOLENS_STAGES];
extern const char *const pgolens_profile_state_words[PGOLENS_PROFILE_STATES];

/* The unread part of a text or of a line.  A read that fails sets FAILED, which stays set. */
struct pgolens_scan {
    const char *next, *end;
    bool failed;
};

/* A scan of TEXT, past any byte order mark. */
struct pgolens_scan pgolens_scan_text(const char *text, size_t size);

/* Takes the next line of TEXT, without the blanks and the carriage return around it. */
bool pgolens_scan_line(struct pgolens_scan *text, struct pgolens_scan *line);

/* Takes WORDS if they come next, after any blanks.  `expect` fails where they do not. */
bool pgolens_scan_accept(struct pgolens_scan *line, const char *words);
void pgolens_scan_expect(struct pgolens_scan *line, const char *words);

/* Numbers, after any blanks.  Reals need the C locale: see below. */
uint64_t pgolens_scan_unsigned(struct pgolens_scan *line, unsigned base);
uint32_t pgolens_scan_index(struct pgolens_scan *line);
int64_t pgolens_scan_signed(struct pgolens_scan *line);
double pgolens_scan_real(struct pgolens_scan *line);

/* Takes the part of a block's row that is GCC's, from its number up to its count. */
void pgolens_scan_row(struct pgolens_scan *line, struct pgolens_dump_block *block);

/* Chains LINE onto CHECKSUM.  Empty lines, like the ends of lines, are no part of it. */
uint64_t pgolens_checksum_line(uint64_t checksum, const struct pgolens_scan *line);

/* Puts this thread in the C locale.  Returns what `leave` needs, or null if memory ran out. */
locale_t pgolens_enter_c_locale(void);
void pgolens_leave_c_locale(locale_t previous);

#endif
