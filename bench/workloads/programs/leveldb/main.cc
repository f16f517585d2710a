// prog SEED KEYS OPERATIONS: random puts, deletes, gets and scans on a database in memory; prints a
// checksum.
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <utility>

#include "helpers/memenv/memenv.h"
#include "leveldb/db.h"
#include "leveldb/env.h"
#include "leveldb/filter_policy.h"

using namespace leveldb;

// Holds background work until drain(), so that compactions run on the caller's thread at repeatable
// moments.
class SerialEnv : public EnvWrapper
{
  public:
    using EnvWrapper::EnvWrapper;

    void Schedule(void (*function)(void *), void *argument) override
    {
        function_ = function;
        argument_ = argument;
    }

    void drain()
    {
        while (function_)
            std::exchange(function_, nullptr)(argument_);
    }

  private:
    void (*function_)(void *) = nullptr; // A database schedules one job at a time.
    void *argument_ = nullptr;
};

static uint64_t state;
static unsigned sum;

static unsigned below(unsigned limit)
{
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (state >> 33) % limit;
}

static void check(Slice bytes)
{
    sum = sum * 31 + bytes.size() + bytes[bytes.size() - 1];
}

static void require(const Status &status)
{
    if (!status.ok())
        exit(1);
}

static void scan(DB &db, Slice from, int count, bool forward)
{
    std::unique_ptr<Iterator> it(db.NewIterator(ReadOptions()));
    for (it->Seek(from); it->Valid() && count--; forward ? it->Next() : it->Prev()) {
        check(it->key());
        check(it->value());
    }
    require(it->status());
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    state = atoi(argv[1]);
    std::unique_ptr<Env> memory(NewMemEnv(Env::Default()));
    std::unique_ptr<const FilterPolicy> bloom(NewBloomFilterPolicy(10));
    SerialEnv env(memory.get());
    Options options;
    options.env = &env;
    options.filter_policy = bloom.get();
    options.create_if_missing = true;
    options.compression = kNoCompression;
    options.write_buffer_size = 256 << 10;
    DB *db;
    require(DB::Open(options, "/db", &db));
    for (int keys = atoi(argv[2]), left = atoi(argv[3]); left > 0; left--) {
        env.drain();
        std::string key = "user/" + std::to_string(below(keys) * 2654435761u), value;
        unsigned kind = below(100);
        if (kind < 50)
            require(db->Put(WriteOptions(), key, value.assign(10 + below(60), 'a' + kind % 26)));
        else if (kind < 55)
            require(db->Delete(WriteOptions(), key));
        else if (kind >= 96)
            scan(*db, key, 1 + below(100), kind < 99);
        else if (db->Get(ReadOptions(), key, &value).ok())
            check(value);
    }
    env.drain();
    delete db;
    printf("%08x\n", sum);
}
