// What every call of the C interface is made of.
#pragma once

#include <cstdio>

#include "convert.h"
#include "sized.h"

struct bight_world {
    class HostExecutor : public bight::Executor {
    public:
        [[nodiscard]] int threads() const override { return host.threads; }
        void run(int count, Task task, void* context) override {
            host.run(host.user, count, task, context);
        }

        bight_executor host{};
    };

    bight::World world;
    HostExecutor executor;
};

namespace bight::c {

/// Not a string, so that running out of memory can be reported too.
inline thread_local std::array<char, 512> last_error{};

/// No exception may pass into C.
template <class Call> bool attempt(Call call) noexcept {
    try {
        call();
        return true;
    } catch (const std::exception& error) {
        std::snprintf(last_error.data(), last_error.size(), "%s", error.what());
        return false;
    }
}

inline World& of(bight_world* world) { return required(world, "world").world; }
inline const World& of(const bight_world* world) { return required(world, "world").world; }

template <class Value> void put(Value* out, const Value& value) {
    if (out != nullptr) {
        *out = value;
    }
}

template <class List, class Item>
void put_list(const List& list, Item* out, size_t capacity, size_t* count,
              size_t item_size = sizeof(Item)) {
    const SizedOut items(out, item_size, "out");
    for (size_t at = 0; out != nullptr && at < std::min(capacity, list.size()); ++at) {
        items.put(to_c(list[at]), at);
    }
    put(count, list.size());
}

template <class Use> void with_any_handle(bight_id id, Use use) {
    std::apply([&](auto... kinds) { with_handle<decltype(kinds)...>(id, use); }, Kinds{});
}

} // namespace bight::c
