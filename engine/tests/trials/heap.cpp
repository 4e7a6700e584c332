#include "trials/heap.h"

#include <malloc.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

namespace {

std::atomic<std::size_t> allocations{0};
std::atomic<std::size_t> bytes{0};

void* take(std::size_t size, std::size_t alignment) {
    void* block = nullptr;
    if (posix_memalign(&block, std::max(alignment, alignof(std::max_align_t)), size) != 0) {
        throw std::bad_alloc();
    }
    ++allocations;
    bytes += malloc_usable_size(block);
    return block;
}

void give_back(void* block) {
    bytes -= malloc_usable_size(block);
    std::free(block);
}

} // namespace

std::size_t bight::trials::allocations_so_far() { return allocations; }
std::size_t bight::trials::bytes_in_use() { return bytes; }

// The array and no-throw forms call these.
void* operator new(std::size_t size) { return take(size, 1); }
void* operator new(std::size_t size, std::align_val_t alignment) {
    return take(size, static_cast<std::size_t>(alignment));
}
void operator delete(void* block) noexcept { give_back(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { give_back(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { give_back(block); }
void operator delete(void* block, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    give_back(block);
}
