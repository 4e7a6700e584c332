#include "formats/files.h"

#include <array>
#include <cerrno>
#include <filesystem>
#include <memory>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace bight::formats {
namespace {

namespace fs = std::filesystem;

/// Drafts of other runs may lie beside a file; this many is a fault of another kind.
constexpr int most_drafts = 1000;

std::string reason(int error_number) { return std::generic_category().message(error_number); }

/// Without this, a power cut soon after the rename can leave an empty file.
bool flush_to_disk(std::FILE* file) {
#ifdef _WIN32
    return _commit(_fileno(file)) == 0;
#else
    return fsync(fileno(file)) == 0 || errno == EINVAL;
#endif
}

struct CloseUnlessStandardInput {
    void operator()(std::FILE* file) const {
        if (file != stdin) {
            std::fclose(file);
        }
    }
};

} // namespace

std::string read_file(const std::string& path, std::size_t max_bytes) {
    const std::unique_ptr<std::FILE, CloseUnlessStandardInput> file(
        path == "-" ? stdin : std::fopen(path.c_str(), "rb"));
    if (!file) {
        throw InputError(path, "cannot be read: " + reason(errno));
    }

    std::string bytes;
    std::error_code no_size;
    const std::uintmax_t size = fs::file_size(path, no_size);
    if (!no_size) {
        check_size(size > max_bytes ? max_bytes + 1 : 0, path, max_bytes);
        bytes.reserve(static_cast<std::size_t>(size));
    }

    std::array<char, 16384> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        check_size(bytes.size() + count, path, max_bytes);
        bytes.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0) {
        throw InputError(path, "cannot be read: " + reason(errno));
    }
    return bytes;
}

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
    std::error_code error;
    const fs::file_status status = fs::status(path_, error);
    if (path_.empty() || (fs::exists(status) && !fs::is_regular_file(status))) {
        file_ = std::fopen(path_.c_str(), "wb");
        if (file_ == nullptr) {
            fail(errno);
        }
        return;
    }

    const fs::path resolved = fs::canonical(path_, error);
    target_ = error ? path_ : resolved.string();
    for (int attempt = 0; file_ == nullptr; ++attempt) {
        draft_ = target_ + ".part" + std::to_string(attempt);
        file_ = std::fopen(draft_.c_str(), "wbx");
        if (file_ == nullptr && (errno != EEXIST || attempt == most_drafts)) {
            fail(errno);
        }
    }
    if (fs::exists(status)) {
        fs::permissions(draft_, status.permissions(), error);
    }
}

OutputFile::~OutputFile() {
    if (file_ != nullptr) {
        std::fclose(file_);
    }
    if (!draft_.empty()) {
        std::remove(draft_.c_str());
    }
}

void OutputFile::fail(int error_number) const {
    throw InputError(path_, "cannot be written: " + reason(error_number));
}

void OutputFile::write(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) {
        fail(errno);
    }
}

void OutputFile::commit() {
    if (std::fflush(file_) != 0 || (!draft_.empty() && !flush_to_disk(file_)) ||
        std::fclose(std::exchange(file_, nullptr)) != 0) {
        fail(errno);
    }
    if (!draft_.empty()) {
        std::error_code error;
        fs::rename(draft_, target_, error);
        if (error) {
            fail(error.default_error_condition().value());
        }
        draft_.clear();
    }
}

void write_file(const std::string& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace bight::formats
