/* Context that must be carried three calls deep: write_table calls write_row calls write_cell,
   whose branches and indirect call depend on which of three exporters began the chain.
   The nearest caller alone tells nothing about them.  */
#include "../kernel.h"

struct writer {
    uint32_t (*encode)(uint32_t cell);
    int delta, skip_zeros, row_marks;
    uint32_t previous;
    uint64_t digest;
};

enum { ROWS = 128, COLUMNS = 16 };
static uint32_t table[ROWS][COLUMNS];

static inline void put(struct writer *writer, uint32_t word)
{
    writer->digest = (writer->digest << 7 | writer->digest >> 57) + word;
}

SHARED void write_cell(struct writer *writer, uint32_t cell)
{
    if (writer->skip_zeros && cell == 0)
        return;
    if (writer->delta) {
        uint32_t difference = cell - writer->previous;
        writer->previous = cell;
        cell = difference;
    }
    put(writer, writer->encode(cell));
}

SHARED void write_row(struct writer *writer, const uint32_t *cells, size_t columns)
{
    writer->previous = 0;
    for (size_t column = 0; column < columns; column++)
        write_cell(writer, cells[column]);
    if (writer->row_marks)
        put(writer, columns);
}

SHARED uint64_t write_table(struct writer *writer, size_t rows, size_t columns)
{
    put(writer, rows);
    for (size_t row = 0; row < rows; row++)
        write_row(writer, table[row], columns);
    return writer->digest;
}

static uint32_t big_endian(uint32_t cell)
{
    return __builtin_bswap32(cell);
}
static uint32_t zigzag(uint32_t cell)
{
    return cell << 1 ^ -(cell >> 31);
}
static uint32_t gray_code(uint32_t cell)
{
    return cell ^ cell >> 1;
}

struct writer network = {.encode = big_endian, .row_marks = 1};
struct writer archive = {.encode = zigzag, .delta = 1};
struct writer device = {.encode = gray_code, .skip_zeros = 1};

static uint64_t export_network(void)
{
    return write_table(&network, ROWS, COLUMNS);
}
static uint64_t export_archive(void)
{
    return write_table(&archive, ROWS, COLUMNS);
}
static uint64_t export_device(void)
{
    return write_table(&device, ROWS, COLUMNS);
}

int main(int argc, char **argv)
{
    long rounds = start(argc, argv);
    for (size_t row = 0; row < ROWS; row++)
        for (size_t column = 0; column < COLUMNS; column++)
            table[row][column] = next_random() % 1000;
    uint64_t sum = 0;
    for (long round = 0; round < rounds; round++) {
        table[round % ROWS][next_random() % COLUMNS] = next_random() % 1000;
        sum = sum * 31 + export_network() + export_archive() + export_device();
    }
    return finish(sum);
}
