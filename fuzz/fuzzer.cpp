// libFuzzer's entry points. FUZZ_READER names the reader; with none, the readers are listed. Its
// samples are put in the corpus folder, which is the first argument.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "formats/files.h"
#include "fuzz/mutation.h"
#include "fuzz/readers.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace {

const bight::fuzz::Reader* chosen = nullptr;
std::vector<std::string> samples;
long tried = 0;
long accepted = 0;

void print_tally() { std::fprintf(stderr, "tally: %ld inputs, %ld accepted\n", tried, accepted); }

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    const char* const name = std::getenv("FUZZ_READER");
    for (const bight::fuzz::Reader& reader : bight::fuzz::readers()) {
        if (name == nullptr) {
            std::puts(reader.name);
        } else if (std::string_view(name) == reader.name) {
            chosen = &reader;
        }
    }
    if (name == nullptr) {
        std::exit(EXIT_SUCCESS);
    }
    if (chosen == nullptr) {
        std::fprintf(stderr, "There is no reader '%s'.\n", name);
        std::exit(EXIT_FAILURE);
    }

    samples = chosen->samples();
    const std::string corpus = *argc > 1 ? (*argv)[1] : "";
    if (std::filesystem::is_directory(corpus)) {
        int count = 0;
        for (const std::string& sample : samples) {
            bight::formats::write_file(corpus + "/sample-" + std::to_string(count++), sample);
        }
    }
    std::atexit(print_tally);
    return 0;
}

// Half of the changes are libFuzzer's own, and half keep the input's form. Of those, half start
// from a good sample again, because the corpus soon holds little but refusals.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
    if (seed % 2 == 0) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    char* const text = reinterpret_cast<char*>(data);
    const std::string_view start =
        seed % 4 == 1 ? samples[seed / 4 % samples.size()] : std::string_view(text, size);
    const std::string changed = bight::fuzz::mutated(start, seed);
    return changed.empty() ? size : changed.copy(text, max_size);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    ++tried;
    accepted += bight::fuzz::accepts(*chosen, {reinterpret_cast<const char*>(data), size}) ? 1 : 0;
    return 0;
}
