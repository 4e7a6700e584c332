// Files that are read within a limit, and written whole or not at all. Paths are as the user gave
// them, and failures are `InputError`s that name them.
#pragma once

#include <cstddef>
#include <cstdio>
#include <string>
#include <string_view>

#include "formats/text.h"

namespace bight::formats {

/// A file's bytes, or standard input's if `path` is "-". Reads no further than the limit.
std::string read_file(const std::string& path, std::size_t max_bytes = default_max_bytes);

/// Collects bytes beside `path`, which keeps what it held until `commit`. A pipe or a device is
/// written to directly.
class OutputFile {
public:
    explicit OutputFile(std::string path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail(int error_number) const;

    std::string path_;
    std::string target_; ///< `path_`, with links followed.
    std::string draft_;  ///< Empty if there is none.
    std::FILE* file_ = nullptr;
};

void write_file(const std::string& path, std::string_view bytes);

} // namespace bight::formats
