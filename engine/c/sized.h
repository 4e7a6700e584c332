// Structs whose size the caller states, because it may have been built for an earlier release.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <string>

#include "convert.h"

namespace bight::c {

template <class Def> Def defaults();
template <> bight_world_def defaults();
template <> bight_cable_def defaults();
template <> bight_body_def defaults();
template <> bight_collider_def defaults();
template <> bight_ray defaults();
template <> bight_region_def defaults();

template <class Struct> void check_struct_size(std::size_t size, const char* name) {
    if (size > sizeof(Struct)) {
        throw Error(std::string(name) + " is of a later release of Bight than this library");
    }
    if (size == 0 || size % alignof(std::int32_t) != 0) {
        throw Error(std::string(name) + " cannot be " + std::to_string(size) + " bytes long");
    }
}

/// The caller's definition, with defaults for the fields that its release did not have.
template <class Def> Def read_sized(const Def* given, std::size_t size, const char* name) {
    check_struct_size<Def>(size, name);
    Def def = defaults<Def>();
    std::memcpy(&def, &required(given, name), size);
    return def;
}

template <class Def> void put_defaults(Def* out, std::size_t size) {
    const Def def = defaults<Def>();
    if (out != nullptr) {
        std::memcpy(out, &def, std::min(size, sizeof def));
    }
}

/// Where a result goes, or a list of them. Make it before changing anything, since it may throw.
template <class Struct> class SizedOut {
public:
    SizedOut(Struct* out, std::size_t size, const char* name)
        : out_(reinterpret_cast<std::byte*>(out)), size_(size) {
        if (out != nullptr && size != sizeof(Struct)) {
            check_struct_size<Struct>(size, name);
        }
    }

    void put(const Struct& value, std::size_t index = 0) const {
        if (out_ != nullptr) {
            std::memcpy(out_ + index * size_, &value, size_);
        }
    }

private:
    std::byte* out_;
    std::size_t size_;
};

} // namespace bight::c
