#include "formats/json.h"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>
#include <vector>

namespace bight::formats {
namespace {

/// Builds a `Json` from the parser's events, and stops at the first limit that is passed. The
/// library's own builder has no limits, and takes quadratic time over an object of many fields.
class TreeBuilder {
public:
    TreeBuilder(std::string_view text, std::string_view source, const JsonLimits& limits)
        : text_(text), source_(source), limits_(limits) {}

    Json take_root() { return std::move(root_); }

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_float(double value, const std::string& /*written*/) { return add(value); }
    bool string(std::string& text) { return add(std::move(text)); }
    static bool binary(Json::binary_t& /*bytes*/) { return false; }

    bool number_unsigned(std::uint64_t value) {
        const bool fits = value <= std::numeric_limits<std::int64_t>::max();
        return fits ? add(static_cast<std::int64_t>(value)) : add(static_cast<double>(value));
    }

    bool start_array(std::size_t /*size*/) { return open(); }
    bool start_object(std::size_t /*size*/) { return open(); }

    bool key(std::string& name) {
        open_.back().members.emplace_back(std::move(name), nullptr);
        return true;
    }

    bool end_array() { return close(std::move(open_.back().items)); }

    bool end_object() {
        Members& members = open_.back().members;
        refuse_repeats(members);
        return close(Json::object_t(std::make_move_iterator(members.begin()),
                                    std::make_move_iterator(members.end())));
    }

    [[noreturn]] bool parse_error(std::size_t position, const std::string& token,
                                  const Json::exception& error) const {
        const std::string_view before = text_.substr(0, std::max<std::size_t>(position, 1) - 1);
        const auto line = std::count(before.begin(), before.end(), '\n') + 1;
        const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
        const std::string place =
            "line " + std::to_string(line) + ", column " + std::to_string(column);
        throw InputError(source_, place + ": not JSON: " + cause(position, token, error));
    }

private:
    using Members = std::vector<std::pair<std::string, Json>>;

    /// A list or an object that has begun and not ended.
    struct Open {
        Json::array_t items;
        Members members;
    };

    [[nodiscard]] std::string cause(std::size_t position, const std::string& token,
                                    const Json::exception& error) const {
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
            open_.back().members.back().second = std::move(value);
        }
        return true;
    }

    void refuse_repeats(const Members& members) const {
        std::vector<std::string_view> names;
        names.reserve(members.size());
        for (const auto& member : members) {
            names.emplace_back(member.first);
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

} // namespace

Json parse_json(std::string_view bytes, std::string_view source, const JsonLimits& limits) {
    std::string text = clean_text(bytes, source, limits.max_bytes);
    if (text.empty()) {
        throw InputError(source, "is empty");
    }
    flatten_spaces(text);

    TreeBuilder builder(text, source, limits);
    Json::sax_parse(text, &builder);
    return builder.take_root();
}

std::string json_text(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string json_string(std::string_view text) { return json_text(text); }

std::string number_text(double number) {
    const std::string text = json_text(number);
    return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
}

} // namespace bight::formats
