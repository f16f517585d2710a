// Virtual calls through a second base class, so that every target is a thunk that adjusts `this`.
// Cases: dominant (one 95% class) and pattern3 (40/35/25 in a regular pattern).
// Form 1 compares vtable pointers for the GUARDS most frequent classes.
#include "../kernel.h"

#include <memory>
#include <vector>

struct Statistic {
    virtual ~Statistic() = default;
    virtual uint64_t result() const { return value; }
    uint64_t value = 0;
};

struct Listener {
    virtual ~Listener() = default;
    virtual void notify(uint64_t event) = 0;
};

struct Total : Statistic, Listener {
    void notify(uint64_t event) override { value += event; }
};

struct Parity : Statistic, Listener {
    void notify(uint64_t event) override { value ^= event; }
};

struct Digest : Statistic, Listener {
    void notify(uint64_t event) override { value = value * 33 + event; }
};

#if FORM == 1
static inline const void *vtable(const Listener &listener)
{
    const void *pointer;
    memcpy(&pointer, static_cast<const void *>(&listener), sizeof pointer);
    return pointer;
}

template <class Class> static const void *const vtable_of = vtable(Class());

#define GUARD(Class)                                                                               \
    if (vtable(listener) == vtable_of<Class>)                                                      \
    return static_cast<Class &>(listener).Class::notify(event)
#endif

static inline void deliver(Listener &listener, uint64_t event)
{
#if FORM == 1
    GUARD(Total);
#if GUARDS > 1
    GUARD(Parity);
    GUARD(Digest);
#endif
#endif
    listener.notify(event);
}

static std::vector<std::unique_ptr<Statistic>> statistics;
static std::vector<Listener *> listeners;

template <class Class> static void subscribe()
{
    auto object = std::make_unique<Class>();
    listeners.push_back(object.get());
    statistics.push_back(std::move(object));
}

int main(int argc, char **argv)
{
    long rounds = start(argc, argv);
    unsigned char picks[600];
    fill_mix(picks, COUNT(picks), argv[3]);
    for (unsigned char pick : picks)
        pick == 0 ? subscribe<Total>() : pick == 1 ? subscribe<Parity>() : subscribe<Digest>();
    while (rounds--) {
        uint64_t event = next_random();
        for (Listener *listener : listeners)
            deliver(*listener, event++);
    }
    uint64_t sum = 0;
    for (const auto &statistic : statistics)
        sum = sum * 31 + statistic->result();
    return finish(sum);
}
