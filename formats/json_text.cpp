// JSON to and from text. This is the only file that includes nlohmann-json, which is slow to
// compile.

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>
#include <utility>

#include <nlohmann/json.hpp>

#include "formats/json.h"

namespace bight::formats {
namespace {

/// Builds a `Json` from the parser's events, and stops at the first limit that is passed.
class TreeBuilder {
public:
    TreeBuilder(std::string_view text, std::string_view source, const JsonLimits& limits)
        : text_(text), source_(source), limits_(limits) {}

    Json take_root() { return std::move(root_); }

    bool null() { return add({}); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_float(double value, const std::string& /*written*/) { return add(value); }
    bool string(std::string& text) { return add(std::move(text)); }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }

    bool number_unsigned(std::uint64_t value) {
        const bool fits = value <= std::numeric_limits<std::int64_t>::max();
        return fits ? add(value) : add(static_cast<double>(value));
    }

    bool start_array(std::size_t /*size*/) { return open(); }
    bool start_object(std::size_t /*size*/) { return open(); }

    bool key(std::string& name) {
        open_.back().members.push_back({std::move(name), {}});
        return true;
    }

    bool end_array() { return close(std::move(open_.back().items)); }

    bool end_object() {
        refuse_repeats(open_.back().members);
        return close(std::move(open_.back().members));
    }

    [[noreturn]] bool parse_error(std::size_t position, const std::string& token,
                                  const nlohmann::json::exception& error) const {
        const std::string_view before = text_.substr(0, std::max<std::size_t>(position, 1) - 1);
        const auto line = std::count(before.begin(), before.end(), '\n') + 1;
        const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
        const std::string place =
            "line " + std::to_string(line) + ", column " + std::to_string(column);
        throw InputError(source_, place + ": not JSON: " + cause(position, token, error));
    }

private:
    /// A list or an object that has begun and not ended.
    struct Open {
        Json::Array items;
        Json::Object members;
    };

    [[nodiscard]] std::string cause(std::size_t position, const std::string& token,
                                    const nlohmann::json::exception& error) const {
        if (position > text_.size()) {
            return "it ends too soon; is it cut off?";
        }
        // The library writes "[id] where - cause; last read: 'token'; expected ...".
        const std::string_view message = error.what();
        const std::size_t dash = message.find(" - ");
        if (dash == std::string_view::npos) {
            return "the number " + quote(token) + " is too large";
        }
        const std::size_t last_read = message.find("; last read");
        if (last_read == std::string_view::npos) {
            return std::string(message.substr(dash + 3));
        }
        const std::string_view rest = text_.substr(std::max<std::size_t>(position, 1) - 1);
        return std::string(message.substr(dash + 3, last_read - dash - 3)) + " at " +
               quote(rest.substr(0, rest.find('\n')));
    }

    bool open() {
        if (open_.size() >= limits_.max_depth) {
            throw InputError(source_, "is nested deeper than the limit of " +
                                          std::to_string(limits_.max_depth) + " levels");
        }
        open_.emplace_back();
        return true;
    }

    bool close(Json whole) {
        open_.pop_back();
        return add(std::move(whole));
    }

    bool add(Json value) {
        if (++values_ > limits_.max_values) {
            throw InputError(source_, "holds more than the limit of " +
                                          std::to_string(limits_.max_values) + " values");
        }
        if (open_.empty()) {
            root_ = std::move(value);
        } else if (open_.back().members.empty()) {
            open_.back().items.push_back(std::move(value));
        } else {
            open_.back().members.back().value = std::move(value);
        }
        return true;
    }

    void refuse_repeats(const Json::Object& members) const {
        std::vector<std::string_view> names;
        names.reserve(members.size());
        for (const Json::Member& member : members) {
            names.emplace_back(member.name);
        }
        std::sort(names.begin(), names.end());
        const auto repeat = std::adjacent_find(names.begin(), names.end());
        if (repeat != names.end()) {
            throw InputError(source_, "the field " + quote(*repeat) + " is given twice");
        }
    }

    std::string_view text_;
    std::string_view source_;
    JsonLimits limits_;
    std::vector<Open> open_;
    std::size_t values_ = 0;
    Json root_;
};

/// Outside strings, turns the odd spaces that come with pasted text into plain ones.
void flatten_spaces(std::string& text) {
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            in_string = !in_string;
        } else if (in_string) {
            at += text[at] == '\\' ? 1 : 0;
        } else if (text[at] != '\n') {
            std::fill_n(&text[at], leading_space(std::string_view(text).substr(at)), ' ');
        }
    }
}

constexpr std::size_t line_width = 100;
constexpr std::size_t indent_width = 2;

std::string string_text(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string number_text(double number) {
    if (!std::isfinite(number)) {
        throw std::domain_error("JSON cannot hold a number that is not finite");
    }
    std::string text = nlohmann::json(number).dump();
    if (text.ends_with(".0") && text != "-0.0") {
        text.resize(text.size() - 2);
    }
    return text;
}

/// `gap` follows each comma and colon.
void write_flat(const Json& json, std::string_view gap, std::string& out) {
    const auto separate = [&](bool first) { out += first ? "" : "," + std::string(gap); };

    if (const auto* items = json.get_if<Json::Array>()) {
        out += '[';
        for (const Json& item : *items) {
            separate(&item == items->data());
            write_flat(item, gap, out);
        }
        out += ']';
    } else if (const auto* members = json.get_if<Json::Object>()) {
        out += '{';
        for (const Json::Member& member : *members) {
            separate(&member == members->data());
            out += string_text(member.name) + ":" + std::string(gap);
            write_flat(member.value, gap, out);
        }
        out += '}';
    } else if (const auto* text = json.get_if<std::string>()) {
        out += string_text(*text);
    } else if (const auto* number = json.get_if<double>()) {
        out += number_text(*number);
    } else if (const auto* whole = json.get_if<std::int64_t>()) {
        out += std::to_string(*whole);
    } else if (const auto* truth = json.get_if<bool>()) {
        out += *truth ? "true" : "false";
    } else {
        out += "null";
    }
}

std::string spaced(const Json& json) {
    std::string text;
    write_flat(json, " ", text);
    return text;
}

bool fits_on_line(const std::string& out, std::size_t more) {
    return out.size() - (out.rfind('\n') + 1) + more < line_width;
}

void start_line(std::size_t depth, std::string& out) {
    out += '\n';
    out.append(depth * indent_width, ' ');
}

void write_pretty(const Json& json, std::size_t depth, std::string& out) {
    const std::string flat = spaced(json);
    const auto* items = json.get_if<Json::Array>();
    const auto* members = json.get_if<Json::Object>();
    if (fits_on_line(out, flat.size()) || (items == nullptr && members == nullptr)) {
        out += flat;
        return;
    }

    out += flat.front();
    if (members != nullptr) {
        for (const Json::Member& member : *members) {
            out += &member == members->data() ? "" : ",";
            start_line(depth + 1, out);
            out += string_text(member.name) + ": ";
            write_pretty(member.value, depth + 1, out);
        }
    } else {
        // Numbers and points fill their lines; each object has its own.
        for (const Json& item : *items) {
            const bool first = &item == items->data();
            out += first ? "" : ",";
            if (!first && item.get_if<Json::Object>() == nullptr &&
                fits_on_line(out, spaced(item).size() + 1)) {
                out += ' ';
            } else {
                start_line(depth + 1, out);
            }
            write_pretty(item, depth + 1, out);
        }
    }
    start_line(depth, out);
    out += flat.back();
}

} // namespace

Json Json::parse(std::string_view bytes, std::string_view source, const JsonLimits& limits) {
    std::string text = clean_text(bytes, source, limits.max_bytes);
    if (text.empty()) {
        throw InputError(source, "is empty");
    }
    flatten_spaces(text);

    TreeBuilder builder(text, source, limits);
    nlohmann::json::sax_parse(text, &builder);
    return builder.take_root();
}

std::string Json::dump() const {
    std::string text;
    write_flat(*this, "", text);
    return text;
}

std::string Json::pretty() const {
    std::string text;
    write_pretty(*this, 0, text);
    return text + '\n';
}

} // namespace bight::formats
