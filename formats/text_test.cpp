#include <gtest/gtest.h>

#include "formats/refusal_test.h"
#include "formats/text.h"

namespace bight::formats {
namespace {

using namespace std::string_literals;

template <class Unit> std::string encoded(std::basic_string_view<Unit> text, bool big_endian) {
    std::string bytes;
    for (const Unit unit : text) {
        for (std::size_t at = 0; at < sizeof(Unit); ++at) {
            bytes += static_cast<char>(unit >> 8 * (big_endian ? sizeof(Unit) - 1 - at : at));
        }
    }
    return bytes;
}

TEST(Text, EveryEncodingReadsAlike) {
    const std::string clean = "a é\n€ \U0001FAA2";
    EXPECT_EQ(clean_text("\uFEFFa é\r\n€ \U0001FAA2\r\n", "f"), clean);
    for (const bool big : {false, true}) {
        EXPECT_EQ(clean_text(encoded<char16_t>(u"\uFEFFa é\r\n€ \U0001FAA2", big), "f"), clean);
        EXPECT_EQ(clean_text(encoded<char16_t>(u"a é\r€ \U0001FAA2\n", big), "f"), clean);
        EXPECT_EQ(clean_text(encoded<char32_t>(U"\uFEFFa é\n€ \U0001FAA2", big), "f"), clean);
        EXPECT_EQ(clean_text(encoded<char32_t>(U"a é\n€ \U0001FAA2", big), "f"), clean);
    }
    EXPECT_EQ(clean_text("a \xE9\r\n\x80", "f"), "a é\n€");
}

TEST(Text, KeepsLineNumbersAndDropsTheTail) {
    EXPECT_EQ(clean_text("\r\n\r\n x \u00A0\t\r\n\x1A\0"s, "f"), "\n\n x");
    EXPECT_EQ(trim("\u200B\u00A0 x y\u3000\n"), "x y");
    EXPECT_EQ(trim(" \n"), "");
}

TEST(Text, RefusesWhatIsNoText) {
    EXPECT_EQ(refusal([] { return clean_text("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s, "a.png"); }),
              "a.png: is not text");
    EXPECT_EQ(refusal([] { return clean_text("\xFF\xFEx\0y"s, "f"); }),
              "f: is not text, or is cut off in the middle of a character");
    EXPECT_EQ(refusal([] { return clean_text("\xFF\xFE\x00\xD8x\0"s, "f"); }), "f: is not text");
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
