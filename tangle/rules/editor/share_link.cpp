#include "rules/editor/share_link.h"

#include <algorithm>

#include "formats/json.h"
#include "rules/classic/game_json.h"
#include "rules/classic/words.h"
#include "rules/editor/deflate.h"
#include "rules/error.h"
#include "rules/level/level_json.h"

namespace tangle::editor {
namespace {

using classic::nowhere;

// A code is "knot", the version, "x", and then blocks of eight bytes in base 62. Chat programs take
// the - and _ of base 64 for markup or punctuation.
constexpr std::string_view mark = "knot";
constexpr int version = 1;
constexpr std::string_view alphabet =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::size_t block_bytes = 8;
constexpr std::size_t block_letters = 11;

/// As for a level's file.
constexpr std::size_t max_bytes = bight::formats::mebibyte;

std::string spelt(std::uint64_t block) {
    std::string letters(block_letters, '0');
    for (auto letter = letters.rbegin(); letter != letters.rend(); ++letter) {
        *letter = alphabet[block % alphabet.size()];
        block /= alphabet.size();
    }
    return letters;
}

/// A block that was altered may wrap round; the checksum finds that out.
std::uint64_t block_at(std::string_view letters, std::size_t index) {
    std::uint64_t block = 0;
    for (const char letter : letters.substr(index * block_letters, block_letters)) {
        block = block * alphabet.size() + alphabet.find(letter);
    }
    return block;
}

/// Where "knot<digits>x" starts, preferring one that follows the address's "shared/".
std::size_t find_code(std::string_view text) {
    std::size_t first = nowhere;
    for (std::size_t at = text.find(mark); at != nowhere; at = text.find(mark, at + 1)) {
        const std::size_t end = text.find_first_not_of("0123456789", at + mark.size());
        if (end == nowhere || end == at + mark.size() || text[end] != 'x') {
            continue;
        }
        if (text.substr(0, at).ends_with("shared/")) {
            return at;
        }
        first = std::min(first, at);
    }
    return first;
}

/// The letters at the start of `text`, joined across what wrapping and quoting put between them.
std::string leading_letters(std::string_view text) {
    constexpr std::string_view soft_hyphen = "\xC2\xAD";
    std::string letters;
    while (!text.empty()) {
        if (alphabet.find(text[0]) != nowhere) {
            letters += text[0];
            text.remove_prefix(1);
        } else if (const std::size_t space = bight::formats::leading_space(text)) {
            text.remove_prefix(space);
        } else if (text.starts_with(soft_hyphen)) {
            text.remove_prefix(soft_hyphen.size());
        } else if (text[0] == '>' || text[0] == '=') {
            text.remove_prefix(1);
        } else {
            break;
        }
    }
    return letters;
}

/// The first block holds the stream's size in its upper half, and its checksum in the lower.
std::string read_stream(std::string_view letters) {
    if (letters.size() < block_letters) {
        throw Error("it is cut short; copy the whole link again");
    }
    const std::uint64_t head = block_at(letters, 0);
    const std::uint64_t size = head >> 32U;
    const std::uint64_t blocks = 1 + (size + block_bytes - 1) / block_bytes;
    if (size <= max_bytes && letters.size() < blocks * block_letters) {
        throw Error("it is cut short, with " + std::to_string(letters.size()) + " of its " +
                    std::to_string(blocks * block_letters) + " letters; copy the whole link again");
    }

    std::string stream;
    for (std::size_t byte = 0; size <= max_bytes && byte < size; ++byte) {
        const std::uint64_t block = block_at(letters, 1 + byte / block_bytes);
        stream += static_cast<char>(block >> (8 * (byte % block_bytes)));
    }
    if (stream.empty() || checksum(stream) != static_cast<std::uint32_t>(head)) {
        throw Error("some of its letters were changed or lost; copy the whole link again");
    }
    return stream;
}

std::string read_code(std::string_view text) {
    const std::size_t start = find_code(text);
    if (start == nowhere) {
        throw Error("it holds no level; a level's link has \"#/shared/knot\" and many letters");
    }
    text.remove_prefix(start + mark.size());

    const std::size_t digits = text.find('x');
    if (classic::whole_number(text.substr(0, digits)) != version) {
        throw Error("it was made by a newer release of Tangle; reload the game to update it");
    }
    const std::string stream = read_stream(leading_letters(text.substr(digits + 1)));
    const std::optional<std::string> level = inflated(stream, max_bytes);
    if (!level) {
        throw Error("it does not unpack to a level of at most 1 MiB");
    }
    return *level;
}

/// A link that went through a redirect is encoded twice.
std::string decoded(std::string_view text) {
    return classic::percent_decoded(classic::percent_decoded(text));
}

} // namespace

std::string share_code(const Level& level) {
    const std::string stream = deflated(
        bight::formats::json_text(bight::formats::parse_json(write_level(level), "the level")));

    std::string code = std::string(mark) + std::to_string(version) + "x";
    code += spelt(std::uint64_t{stream.size()} << 32U | checksum(stream));
    for (std::size_t first = 0; first < stream.size(); first += block_bytes) {
        std::uint64_t block = 0;
        for (std::size_t byte = 0; byte < block_bytes && first + byte < stream.size(); ++byte) {
            block |= std::uint64_t{static_cast<unsigned char>(stream[first + byte])} << (8 * byte);
        }
        code += spelt(block);
    }
    return code;
}

Level read_share_link(std::string_view bytes, std::string_view source) {
    try {
        return read_level(read_code(decoded(bight::formats::clean_text(bytes, source))), source);
    } catch (const Error& refusal) {
        throw bight::formats::InputError(source, refusal.what());
    }
}

std::optional<Level> find_level(std::string_view bytes, std::string_view source) {
    const std::string text = classic::pasted_text(bytes, source);
    if (classic::is_json(text)) {
        return classic::is_classic_file(text) ? std::nullopt
                                              : std::optional(read_draft(text, source));
    }
    const std::string plain = decoded(text);
    if (find_code(plain) == nowhere && plain.find("#/shared") == nowhere) {
        return std::nullopt;
    }
    return read_share_link(text, source);
}

} // namespace tangle::editor
