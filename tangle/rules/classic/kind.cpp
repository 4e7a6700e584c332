#include "rules/classic/kind.h"

#include <algorithm>
#include <array>

#include "rules/classic/dashes.h"
#include "rules/classic/game_id.h"
#include "rules/classic/words.h"
#include "rules/error.h"

namespace tangle::classic {
namespace {

/// A format that is not read, and how its first line starts, in lower case and without spaces.
struct Foreign {
    std::string_view start;
    std::string_view name;
};

constexpr std::array<Foreign, 17> foreign_formats{{
    {"graph[", "GML"},
    {"creator\"", "GML"},
    {"<graphml", "GraphML"},
    {"<gexf", "GEXF"},
    {"<?xml", "XML"},
    {"<!doctype", "HTML"},
    {"*vertices", "Pajek"},
    {"*network", "Pajek"},
    {"%%matrixmarket", "Matrix Market"},
    {">>graph6<<", "graph6"},
    {">>sparse6<<", "sparse6"},
    {"leda.graph", "LEDA"},
    {"(tlp\"", "Tulip"},
    {"nodedef>", "GDF"},
    {"dln=", "UCINET DL"},
    {"{\\rtf", "RTF"},
    {"[{", "a JSON list of objects"},
}};

std::string squeezed(std::string_view text) {
    constexpr std::size_t longest = 200;
    std::string kept;
    for (const char letter : text.substr(0, longest)) {
        kept.append(letter > ' ' ? 1 : 0, lower_case(letter));
    }
    return kept;
}

/// The text from its first line that is neither empty nor a comment.
std::string_view past_comments(std::string_view text) {
    for (text = trim(text); is_comment(text) || text.starts_with("/*"); text = trim(text)) {
        const std::string_view end = text.starts_with("/*") ? "*/" : "\n";
        const std::size_t at = text.find(end);
        text = at == nowhere ? "" : text.substr(at + end.size());
    }
    return text;
}

bool is_mermaid(std::string_view first_line) {
    const std::vector<std::string_view> words = split(first_line, ' ');
    constexpr std::array<std::string_view, 5> directions{"TD", "TB", "BT", "LR", "RL"};
    return words.size() > 1 && (words[0] == "graph" || words[0] == "flowchart") &&
           std::count(directions.begin(), directions.end(), split(words[1], ';')[0]) > 0;
}

/// Every line is like `A: B, C`.
bool lists_neighbours(std::string_view text) {
    const std::vector<std::string_view> lines = split(text, '\n');
    return text.find(": ") != nowhere && std::all_of(lines.begin(), lines.end(), [](auto line) {
               const std::string_view first = line.substr(0, line.find_first_of(" \t,;"));
               return line.empty() || is_comment(line) || first.ends_with(':');
           });
}

std::string_view foreign_format(std::string_view whole, std::string_view body) {
    const std::array starts{squeezed(whole), squeezed(body)};
    if (starts[1].starts_with("<?xml")) {
        body = body.substr(std::min(body.find('<', 1), body.size()));
    }
    for (const Foreign& format : foreign_formats) {
        for (const std::string& start : {squeezed(body), starts[0], starts[1]}) {
            if (start.starts_with(format.start)) {
                return format.name;
            }
        }
    }
    if (is_mermaid(body.substr(0, body.find('\n')))) {
        return "Mermaid";
    }
    if (body.starts_with("p edge ") || body.find("\np edge ") != nowhere) {
        return "DIMACS";
    }
    return "";
}

bool is_graphviz(std::string_view body) {
    const std::string start = squeezed(body);
    const std::size_t brace = body.find('{');
    const std::string_view head = trim(body.substr(0, brace));
    return brace != nowhere && head.find('\n') == nowhere && body.ends_with('}') &&
           (start.starts_with("graph") || start.starts_with("digraph") ||
            start.starts_with("strict"));
}

} // namespace

Kind kind_of(std::string_view text) {
    const std::string_view body = past_comments(text);
    if (const std::string_view name = foreign_format(trim(text), body); !name.empty()) {
        refuse_format(name);
    }
    if (is_json(text)) {
        return Kind::classic_file;
    }
    if (body.starts_with('{')) {
        refuse_format("another program's JSON");
    }
    if (text.find("SAVEFILE:") != nowhere) {
        return Kind::untangle_save;
    }
    if (is_graphviz(body)) {
        return Kind::graphviz;
    }
    if (is_meant_as_game_id(text)) {
        return Kind::game_id;
    }
    if (lists_neighbours(body) && !is_dashed(body)) {
        refuse_format("an adjacency list");
    }

    // A program may have printed `edges = [(0, 1), ...]` or `EdgeView([(0, 1), ...])`.
    const std::string start = squeezed(body);
    const std::size_t name = start.find_first_not_of("abcdefghijklmnopqrstuvwxyz_.=");
    const std::string_view rest = std::string_view(start).substr(std::min(name, start.size()));
    const bool is_list =
        rest.find_first_of("[(") == 0 && (name == 0 || rest.find_first_of("[(", 1) == 1);
    return is_list && rest.find(',') != nowhere ? Kind::bracketed_edges : Kind::edge_lines;
}

} // namespace tangle::classic
