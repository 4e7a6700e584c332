// libFuzzer's entry points. FUZZ_READER names the reader; with none, the readers are listed. Its
// samples are put in the corpus folder, which is the first argument.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "formats/files.h"
#include "fuzz/readers.h"

namespace {

const bight::fuzz::Reader* chosen = nullptr;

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

    const std::string corpus = *argc > 1 ? (*argv)[1] : "";
    if (std::filesystem::is_directory(corpus)) {
        int count = 0;
        for (const std::string& sample : chosen->samples()) {
            bight::formats::write_file(corpus + "/sample-" + std::to_string(count++), sample);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    bight::fuzz::accepts(*chosen, {reinterpret_cast<const char*>(data), size});
    return 0;
}
