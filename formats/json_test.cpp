#include <cmath>
#include <cstring>
#include <random>

#include <gtest/gtest.h>

#include "formats/field.h"
#include "formats/json.h"
#include "formats/refusal_test.h"

namespace bight::formats {
namespace {

std::string parse_refusal(const std::string& text, const JsonLimits& limits = {}) {
    return refusal([&] { return parse_json(text, "f", limits); });
}

template <class Read> std::string field_refusal(const std::string& text, Read read) {
    const Document document(text, "f");
    return refusal([&] { return read(document.root()); });
}

TEST(Json, NumbersComeBackToTheBit) {
    std::mt19937_64 random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const std::uint64_t bits = random();
        double number = 0;
        std::memcpy(&number, &bits, sizeof number);
        if (std::isfinite(number)) {
            const Document document(number_text(number), "f");
            ASSERT_EQ(document.root().number(), number);
        }
    }
    EXPECT_EQ(json_text(parse_json("[9007199254740993, -0.0, 2]", "f")),
              "[9007199254740993,-0.0,2]");
    EXPECT_EQ(number_text(2), "2");
    EXPECT_EQ(number_text(10.05), "10.05");
}

TEST(Json, KeepsTheOrderOfFields) {
    const std::string text = R"({"z":"a\"\n","list":[1,{},[]],"none":null,"a":[true]})";
    EXPECT_EQ(json_text(parse_json(text, "f")), text);
}

TEST(Json, WritesAFileNameThatIsNotUtf8) { EXPECT_EQ(json_string("caf\xE9"), "\"caf\uFFFD\""); }

TEST(Json, PastedSpacesCountOnlyInsideStrings) {
    EXPECT_EQ(json_text(parse_json("\u200B{\u00A0\"a\\\"\":\u00A0\"\u00A0\"}", "f")),
              "{\"a\\\"\":\"\u00A0\"}");
}

TEST(Json, ASyntaxErrorSaysWhere) {
    EXPECT_EQ(parse_refusal("{\r\n  \"a\": NaN\r\n}"),
              "f: line 2, column 8: not JSON: invalid literal at \"NaN\"");
    EXPECT_EQ(parse_refusal("[1, 2"),
              "f: line 1, column 6: not JSON: it ends too soon; is it cut off?");
    EXPECT_EQ(parse_refusal("[1e999]"),
              "f: line 1, column 6: not JSON: the number \"1e999\" is too large");
    EXPECT_EQ(parse_refusal(" \n"), "f: is empty");
    EXPECT_EQ(parse_refusal(R"({"a": 1, "b": 2, "a": 3})"), "f: the field \"a\" is given twice");
}

TEST(Json, LimitsAreExact) {
    EXPECT_EQ(parse_refusal(std::string(32, '[') + std::string(32, ']')), "accepted");
    EXPECT_EQ(parse_refusal(std::string(1'000'000, '[')),
              "f: is nested deeper than the limit of 32 levels");
    EXPECT_EQ(parse_refusal("[1, 2]", {.max_values = 3}), "accepted");
    EXPECT_EQ(parse_refusal("[1, 2, 3]", {.max_values = 3}),
              "f: holds more than the limit of 3 values");
}

TEST(Field, ARefusalNamesTheWayToTheValue) {
    const std::string text = R"({"ropes": [{}, {"at": [1, "2"], "slack": -1, "count": 2.5}]})";
    const auto rope = [](Field root) { return root["ropes"].items()[1]; };
    EXPECT_EQ(field_refusal(text, [&](Field root) { return rope(root)["at"].numbers<2>(); }),
              "f: ropes[1].at[1]: expected a number, found the text \"2\"");
    EXPECT_EQ(field_refusal(text, [&](Field root) { return rope(root)["at"].numbers<3>(); }),
              "f: ropes[1].at: expected a list of 3 numbers, found a list of 2");
    EXPECT_EQ(field_refusal(text, [&](Field root) { return rope(root).number_or("slack", 0, 0); }),
              "f: ropes[1].slack: expected a number of at least 0, found -1");
    EXPECT_EQ(field_refusal(text, [&](Field root) { return rope(root)["count"].integer(1, 9); }),
              "f: ropes[1].count: expected a whole number from 1 to 9, found 2.5");
    EXPECT_EQ(field_refusal(text, [&](Field root) { return rope(root)["title"]; }),
              "f: ropes[1]: the field \"title\" is missing");
}

TEST(Field, AMisspeltFieldGetsTheNearestName) {
    const auto advice = [](const std::string& name) {
        const std::string message = field_refusal("{\"" + name + "\": 1}", [](Field root) {
            root.allow({"radius", "mass_per_metre", "bend_stiffness"});
        });
        return message.substr(message.find("; ") + 2);
    };
    EXPECT_EQ(advice("raduis"), "did you mean \"radius\"?");
    EXPECT_EQ(advice("massPerMeter"), "did you mean \"mass_per_metre\"?");
    EXPECT_EQ(advice("stiffness"), "did you mean \"bend_stiffness\"?");
    EXPECT_EQ(advice("colour"), "expected one of: radius, mass_per_metre, bend_stiffness");
}

TEST(Field, NullIsMissingAndAWholeFloatIsWhole) {
    const Document document(R"({"a": null, "b": 3.0})", "f");
    EXPECT_EQ(document.root().number_or("a", 7), 7);
    EXPECT_EQ(document.root()["b"].integer(0, 5), 3);
}

TEST(Field, ANewerVersionIsRefusedAsSuch) {
    EXPECT_EQ(field_refusal(R"({"v": 3})", [](Field root) { return root.version("v", 2); }),
              "f: v: version 3 needs a newer release; this one reads up to version 2");
}

} // namespace
} // namespace bight::formats
