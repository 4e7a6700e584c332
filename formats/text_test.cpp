#include <gtest/gtest.h>

#include "formats/refusal_test.h"
#include "formats/text.h"

namespace bight::formats {
namespace {

using namespace std::string_literals;

TEST(Text, AByteOrderMarkAndLineEndsMakeNoDifference) {
    const std::string clean = "a é\n€ \U0001FAA2";
    EXPECT_EQ(clean_text(clean, "f"), clean);
    EXPECT_EQ(clean_text("\uFEFFa é\r\n€ \U0001FAA2\r\n", "f"), clean);
    EXPECT_EQ(clean_text("a é\r€ \U0001FAA2\n", "f"), clean);
}

TEST(Text, KeepsLineNumbersAndDropsTheTail) {
    EXPECT_EQ(clean_text("\r\n\r\n x \u00A0\t\r\n\x1A\0"s, "f"), "\n\n x");
    EXPECT_EQ(trim("\u200B\u00A0 x y\u3000\n"), "x y");
    EXPECT_EQ(trim(" \n"), "");
}

TEST(Text, AnythingButUtf8IsRefusedWithTheRemedy) {
    for (const std::string& bytes : {
             "caf\xE9"s,                  // Windows-1252
             "\xCC\xEE\xF1\xEA\xE2\xE0"s, // Windows-1251
             "\xFF\xFEx\0y\0"s,           // UTF-16
             "x\0y\0"s,                   // UTF-16 with no mark
             "\xED\xA0\x80"s,             // Half of a surrogate pair
             "\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s,
         }) {
        EXPECT_EQ(refusal([&] { return clean_text(bytes, "f"); }),
                  "f: line 1 is not UTF-8 text; save the file as UTF-8");
    }
    EXPECT_EQ(refusal([] { return clean_text("a\r\nb\r\n\xE9", "f"); }),
              "f: line 3 is not UTF-8 text; save the file as UTF-8");
}

TEST(Text, TheSizeLimitIsExact) {
    EXPECT_EQ(clean_text("1234", "f", 4), "1234");
    EXPECT_EQ(refusal([] { return clean_text("12345", "f", 4); }),
              "f: is larger than the limit of 4 bytes");
}

TEST(Text, ARefusalIsOneLineWhateverNamesItHolds) {
    EXPECT_STREQ(InputError("a\nb.json", "nodes.c\0\x1B: is off"s).what(),
                 "a?b.json: nodes.c??: is off");
}

TEST(Text, AQuoteIsOneShortLine) {
    EXPECT_EQ(quote("a\nb\x1B[0m\xFF"), "\"a?b?[0m?\"");
    EXPECT_EQ(quote(std::string(39, 'x') + "éé"), "\"" + std::string(39, 'x') + "é...\"");
}

} // namespace
} // namespace bight::formats
