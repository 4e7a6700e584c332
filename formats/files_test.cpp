#include <filesystem>

#include <gtest/gtest.h>
#include <unistd.h>

#include "formats/files.h"
#include "formats/refusal_test.h"

namespace bight::formats {
namespace {

namespace fs = std::filesystem;

class Files : public testing::Test {
protected:
    Files() { fs::create_directories(folder); }
    ~Files() override { fs::remove_all(folder); }

    [[nodiscard]] auto file_count() const {
        return std::distance(fs::directory_iterator(folder), fs::directory_iterator());
    }

    fs::path folder = fs::temp_directory_path() / ("bight-files-" + std::to_string(getpid()));
    std::string path = (folder / "out").string();
};

TEST_F(Files, TheOldFileStaysUntilTheCommit) {
    write_file(path, "old");
    {
        OutputFile abandoned(path);
        abandoned.write("half");
        OutputFile file(path);
        file.write("new");
        EXPECT_EQ(read_file(path), "old");
        file.commit();
    }
    EXPECT_EQ(read_file(path), "new");
    EXPECT_EQ(file_count(), 1);
}

TEST_F(Files, ALinkAndPermissionsAreKept) {
    constexpr fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
    write_file(path, "old");
    fs::permissions(path, own);
    fs::create_symlink(path, folder / "link");

    write_file((folder / "link").string(), "new");
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(read_file(path), "new");
    EXPECT_EQ(fs::status(path).permissions(), own);
}

TEST_F(Files, FailuresNameTheFileAndTheCause) {
    EXPECT_EQ(refusal([&] { return read_file(path); }),
              path + ": cannot be read: No such file or directory");
    EXPECT_EQ(refusal([&] { return read_file(folder.string()); }),
              folder.string() + ": cannot be read: Is a directory");
    EXPECT_EQ(refusal([&] { write_file(path + "/deeper", "x"); }),
              path + "/deeper: cannot be written: No such file or directory");
    EXPECT_EQ(refusal([] { write_file("/dev/full", "x"); }),
              "/dev/full: cannot be written: No space left on device");
}

TEST_F(Files, ReadingStopsAtTheLimit) {
    EXPECT_EQ(refusal([] { return read_file("/dev/zero"); }),
              "/dev/zero: is larger than the limit of 4 MiB");
}

} // namespace
} // namespace bight::formats
