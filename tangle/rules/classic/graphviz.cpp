#include "rules/classic/graphviz.h"

#include <algorithm>

#include "rules/classic/words.h"

namespace tangle::classic {
namespace {

bool is_in_bare_name(char letter) {
    return is_letter(letter) || is_digit(letter) || letter == '_' || letter == '.' ||
           static_cast<unsigned char>(letter) >= 0x80;
}

bool is_edge_mark(std::string_view token) { return token == "--" || token == "->"; }

/// The bytes of the name, comment, edge mark or single sign that `text` starts with.
std::size_t token_size(std::string_view text) {
    if (text.starts_with("//") || text.starts_with('#')) {
        return text.find('\n');
    }
    if (text.starts_with("/*")) {
        return std::min(text.find("*/"), text.size()) + 2;
    }
    if (is_edge_mark(text.substr(0, 2))) {
        return 2;
    }

    std::size_t size = 1;
    if (text[0] == '"') {
        while (size < text.size() && text[size] != '"') {
            size += text[size] == '\\' ? 2 : 1;
        }
        return size + 1;
    }
    const bool is_name = is_in_bare_name(text[0]) || text[0] == '-';
    while (is_name && size < text.size() && is_in_bare_name(text[size])) {
        ++size;
    }
    return size;
}

struct Token {
    std::string_view text;
    int line = 0;

    [[nodiscard]] bool is_name() const {
        return text[0] == '"' || (is_in_bare_name(text.back()) && text != "subgraph");
    }

    [[nodiscard]] std::string name() const {
        return std::string(text[0] == '"' ? text.substr(1, text.size() - 2) : text);
    }
};

/// Without comments, `[attributes]` and `:ports`.
std::vector<Token> tokens_of(std::string_view text) {
    std::vector<Token> tokens;
    int line = 1;
    bool in_attributes = false;
    bool in_port = false;
    while (!text.empty()) {
        const std::size_t space = bight::formats::leading_space(text);
        const std::string_view token = text.substr(0, space > 0 ? space : token_size(text));
        if (space == 0 && !token.starts_with('/') && !token.starts_with('#')) {
            if (!in_attributes && !in_port && token != "[" && token != ":") {
                tokens.push_back({token, line});
            }
            in_attributes = token == "[" || (in_attributes && token != "]");
            in_port = token == ":";
        }
        line += static_cast<int>(std::count(token.begin(), token.end(), '\n'));
        text.remove_prefix(token.size());
    }
    return tokens;
}

} // namespace

std::vector<Row> graphviz_rows(std::string_view text) {
    const std::vector<Token> tokens = tokens_of(text);
    std::vector<Row> rows;
    for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
        if (!is_edge_mark(tokens[at].text)) {
            continue;
        }
        const Token& from = tokens[at - 1];
        const Token& to = tokens[at + 1];
        const std::string_view written(from.text.data(),
                                       to.text.data() + to.text.size() - from.text.data());
        const Row row{from.line, written, {from.name(), to.name()}};
        const bool is_listed = (at > 1 && tokens[at - 2].text == ",") ||
                               (at + 2 < tokens.size() && tokens[at + 2].text == ",");
        if (!from.is_name() || !to.is_name() || is_listed) {
            row.refuse("of Graphviz, only edges between two named nodes are read, such as a -- b");
        }
        add_row(rows, row);
    }
    return rows;
}

} // namespace tangle::classic
