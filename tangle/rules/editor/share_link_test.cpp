#include "rules/editor/share_link.h"

#include <gtest/gtest.h>

#include "formats/files.h"
#include "rules/editor/deflate.h"
#include "rules/editor/sketches.h"
#include "rules/level/level_json.h"

namespace tangle::editor {
namespace {

Level titled_level() {
    Level level = square_level();
    level.title = "<b>Nœud</b> \"№1\" 🪢";
    level.solution = {{.hold = {.node = 3}, .path = {{40, 40}}}};
    return level;
}

std::string link_refusal(const std::string& text) {
    try {
        read_share_link(text, "the link");
    } catch (const bight::formats::InputError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(ShareLink, CarriesALevelThroughAnyWrapping) {
    const std::string code = share_code(titled_level());
    const std::string link = "https://example.org/knot7x/#/shared/" + code;
    const std::string wrapped = link.substr(0, 70) + "\r\n> " + link.substr(70, 72) + "=\r\n" +
                                link.substr(142, 9) + "\u200B" + link.substr(151);

    for (const std::string& text : {
             code,
             link,
             wrapped,
             "\xEF\xBB\xBF  " + link + "\r\n",
             "Try my knot (" + link + "). It took 3 hours",
             "<a href=\"" + link + "?utm_source=x\">here</a>",
             link + "and more letters",
             "https://example.com/"
             "out?to=https%253A%252F%252Fexample.org%252F%2523%252Fshared%252F" +
                 code + "&n=1",
         }) {
        EXPECT_EQ(write_level(find_level(text, "the link").value()), write_level(titled_level()));
    }
}

TEST(ShareLink, IsToldFromALevelFileAndFromAGraph) {
    EXPECT_TRUE(find_level(write_level(Level{}), "a draft").has_value());
    EXPECT_FALSE(find_level("4:0-2,1-3", "an ID").has_value());
    EXPECT_THROW(find_level("https://example.org/#/shared/kn", "the link"),
                 bight::formats::InputError);
}

TEST(ShareLink, SaysWhenItIsCutShort) {
    const std::string code = share_code(titled_level());
    for (std::size_t size = std::string_view("knot1x").size(); size < code.size(); ++size) {
        ASSERT_TRUE(link_refusal(code.substr(0, size)).starts_with("the link: it is cut short"));
    }
}

TEST(ShareLink, NeverGivesAnotherLevelForAChangedLetter) {
    const std::string code = share_code(titled_level());
    for (std::size_t at = 0; at < code.size(); ++at) {
        std::string changed = code;
        changed[at] = code[at] == '7' ? '8' : '7';
        ASSERT_NE(link_refusal(changed), "accepted") << at;
    }
}

TEST(ShareLink, NamesOtherCauses) {
    std::string code = share_code(titled_level());
    EXPECT_NE(link_refusal("knot2x" + code.substr(6)).find("newer release"), std::string::npos);
    EXPECT_NE(link_refusal("https://example.org/").find("holds no level"), std::string::npos);
    EXPECT_NE(link_refusal(share_code(Level{})).find("ropes"), std::string::npos);
    code[40] = code[40] == 'a' ? 'b' : 'a';
    EXPECT_NE(link_refusal(code).find("changed or lost"), std::string::npos);
}

TEST(ShareLink, Version1StillOpens) {
    const std::string path = "tangle/rules/editor/samples/link-version-1.txt";
    const Level level = read_share_link(bight::formats::read_file(path), path);
    EXPECT_EQ(level.title, "Kite");
    EXPECT_EQ(draw_spans(level).size(), 5U);
}

TEST(Deflate, GivesBackTextOfAnyLengthAndStopsAtItsLimit) {
    Random random(1);
    std::string text;
    for (int size = 1; size < 1500; ++size) {
        text += static_cast<char>('a' + random.below(1 + size % 20));
        ASSERT_EQ(inflated(deflated(text), 2000), text) << size;
    }
    EXPECT_EQ(inflated(deflated(std::string(100'000, ' ')), 2000), std::nullopt);
}

} // namespace
} // namespace tangle::editor
