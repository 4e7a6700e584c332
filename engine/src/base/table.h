// Structure-of-arrays storage for the solver.
#pragma once

#include <cassert>
#include <cstddef>
#include <new>
#include <vector>

#include "base/linear.h"

namespace bight {

/// Kernels work on four doubles at a time on every processor, so that sums come out the same.
inline constexpr int lane_count = 4;

constexpr int round_up(int count, int multiple = lane_count) {
    return (count + multiple - 1) / multiple * multiple;
}

template <class Container> constexpr int count_of(const Container& container) {
    return static_cast<int>(container.size());
}

/// Keeps vector loads within one cache line.
template <class T> struct LineAllocator {
    using value_type = T;
    static constexpr std::align_val_t line{64};

    LineAllocator() = default;
    template <class Other> explicit LineAllocator(const LineAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) {
        return static_cast<T*>(::operator new(count * sizeof(T), line));
    }
    void deallocate(T* block, std::size_t /*count*/) { ::operator delete(block, line); }
    friend bool operator==(const LineAllocator&, const LineAllocator&) = default;
};

template <class T> using Aligned = std::vector<T, LineAllocator<T>>;

/// A list that means nothing from one step to the next, so a copy of a world leaves it out.
template <class T> struct Scratch : std::vector<T> {
    Scratch() = default;
    Scratch(const Scratch& /*other*/) : std::vector<T>() {}
    Scratch(Scratch&& other) noexcept = default;
    Scratch& operator=(const Scratch& /*other*/) {
        return *this;
    } // NOLINT(*-self-assignment, cert-oop54-cpp)
    Scratch& operator=(Scratch&& other) noexcept = default;
    ~Scratch() = default;
};

/// Makes a buffer at least so long. Buffers grow with the scene, and then stay.
template <class Buffer>
[[gnu::always_inline]] inline void ensure_size(Buffer& buffer, std::size_t size) {
    if (buffer.size() < size) {
        buffer.resize(size);
    }
}

/// Grows a list by a quarter when it is full, where `push_back` might double it.
template <class T> [[gnu::always_inline]] inline void append(std::vector<T>& list, const T& item) {
    if (list.size() == list.capacity()) {
        list.reserve(list.size() + list.size() / 4 + 64);
    }
    list.push_back(item);
}

/// Has the processor fetch the start of a list into its cache. It finds the rest of a long one
/// itself.
template <class List> [[gnu::always_inline]] inline void prefetch(const List& list) {
    constexpr std::size_t line = 64;
    constexpr std::size_t most = 3072;
    const char* start = reinterpret_cast<const char*>(list.data());
    const std::size_t bytes = std::min(list.size() * sizeof *list.data(), most);
    for (std::size_t at = 0; at < bytes; at += line) {
        __builtin_prefetch(start + at);
    }
}

/// Three rows of a table that hold one vector in each column, to be read only.
struct VecView {
    const double* x;
    std::ptrdiff_t stride;

    [[nodiscard]] const double* row(int axis) const { return x + axis * stride; }
    Vec3 operator[](int i) const { return {x[i], row(1)[i], row(2)[i]}; }

    /// The value a share `t` of the way from column `i` to the next.
    [[nodiscard]] Vec3 between(int i, double t) const {
        return t == 0 ? (*this)[i] : mix((*this)[i], (*this)[i + 1], t);
    }
};

/// The same, to be written too.
struct VecRows {
    double* x;
    std::ptrdiff_t stride;

    operator VecView() const { return {x, stride}; }
    [[nodiscard]] double* row(int axis) const { return x + axis * stride; }
    Vec3 operator[](int i) const { return {x[i], row(1)[i], row(2)[i]}; }

    void set(int i, Vec3 value) const {
        x[i] = value.x;
        row(1)[i] = value.y;
        row(2)[i] = value.z;
    }

    void add(int i, Vec3 value) const { set(i, (*this)[i] + value); }
};

/// Six rows of a table, holding one symmetric matrix in each column.
struct SymRows {
    double* xx;
    std::ptrdiff_t stride;

    [[nodiscard]] double* row(int entry) const { return xx + entry * stride; }

    Sym3 operator[](int i) const {
        return {xx[i], row(1)[i], row(2)[i], row(3)[i], row(4)[i], row(5)[i]};
    }

    void set(int i, const Sym3& value) const {
        VecRows{xx, stride}.set(i, {value.xx, value.yy, value.zz});
        VecRows{row(3), stride}.set(i, {value.xy, value.xz, value.yz});
    }

    void add(int i, const Sym3& value) const { set(i, (*this)[i] + value); }
};

/// Rows of doubles, named by the enumerators of `Rows`, which ends with `count`. Each row may be
/// read a few columns before its start and past its end.
template <class Rows> class Table {
public:
    /// Makes room for so many columns, and keeps the first `keep`.
    void reserve(int columns, int keep = 0) {
        if (columns + 2 * margin <= stride_) {
            return;
        }
        // Long rows have an odd number of cache lines, so that they do not compete for cache sets.
        const std::ptrdiff_t stride =
            (columns <= line ? line : round_up(columns, 2 * line)) + 2 * margin;
        Aligned<double> cells(line + stride * Rows::count);
        for (int row = 0; row < Rows::count && keep > 0; ++row) {
            std::copy_n((*this)[row], keep, cells.begin() + line + row * stride);
        }
        cells_.swap(cells);
        stride_ = stride;
    }

    /// Has the processor fetch the first few columns of each row.
    void prefetch_columns(int columns) const {
        for (int column = 0; column < std::min(columns, 2 * line); column += line) {
            for (int row = 0; row < Rows::count; ++row) {
                __builtin_prefetch((*this)[row] + column);
            }
        }
    }

    [[nodiscard]] int capacity() const { return static_cast<int>(stride_) - 2 * margin; }

    double* operator[](int row) { return cells_.data() + line + row * stride_; }
    const double* operator[](int row) const { return cells_.data() + line + row * stride_; }

    VecRows vectors(int row) { return {(*this)[row], stride_}; }
    [[nodiscard]] VecView vectors(int row) const { return {(*this)[row], stride_}; }
    SymRows matrices(int row) { return {(*this)[row], stride_}; }

    [[nodiscard]] Vec3 vector(int row, int column) const {
        return {(*this)[row][column], (*this)[row + 1][column], (*this)[row + 2][column]};
    }

private:
    static constexpr int margin = lane_count;
    static constexpr int line = 8; ///< Doubles in a cache line. Each row starts one.

    Aligned<double> cells_;
    std::ptrdiff_t stride_ = 0;
};

} // namespace bight
