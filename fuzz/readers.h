// Every reader of users' bytes, for the fuzzer and for the test that replays what it has found.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bight::fuzz {

struct Reader {
    const char* name;

    /// Reads, and uses a little of what it read. Throws `formats::InputError` to refuse; any other
    /// exception is a fault.
    void (*read)(std::string_view bytes);

    /// Good inputs to start from. They are found from the top of the checkout.
    std::vector<std::string> (*samples)();
};

std::span<const Reader> readers();

/// Whether the reader took the bytes. Throws if a refusal is not one line of valid text.
bool accepts(const Reader& reader, std::string_view bytes);

/// The contents of the files in a folder whose names start with `prefix`, in order of name.
std::vector<std::string> files_in(const std::string& folder, std::string_view prefix = "");

} // namespace bight::fuzz
