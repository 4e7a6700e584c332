#include "formats/field.h"

#include <algorithm>
#include <cmath>

#include "formats/json.h"
#include "formats/spelling.h"

namespace bight::formats {
namespace {

/// A name that is not plain is the user's text, and is shown as such.
std::string path_step(const std::string& name) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz_0123456789";
    const bool is_plain = name.size() < 40 && name.find_first_not_of(plain) == std::string::npos;
    return is_plain ? "." + name : "[" + quote(name) + "]";
}

/// The way from `from` down to `to`, such as ".cables[2].radius". Only a refusal needs one, so it
/// is searched for then, and fields need not carry it.
std::optional<std::string> path_between(const Json& from, const Json& to) {
    if (&from == &to) {
        return "";
    }
    if (from.is_structured()) {
        std::size_t index = 0;
        for (auto part = from.begin(); part != from.end(); ++part, ++index) {
            if (const auto rest = path_between(*part, to)) {
                const std::string step =
                    from.is_array() ? "[" + std::to_string(index) + "]" : path_step(part.key());
                return step + *rest;
            }
        }
    }
    return std::nullopt;
}

std::string describe(const Json& value) {
    if (value.is_array()) {
        return "a list of " + std::to_string(value.size());
    }
    if (const auto* text = value.get_ptr<const std::string*>()) {
        return "the text " + quote(*text);
    }
    return value.is_object() ? "an object" : json_text(value);
}

std::optional<double> as_number(const Json& value) {
    return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

/// Many programs write 3 as 3.0.
std::optional<std::int64_t> as_integer(const Json& value) {
    constexpr double exact_below = 0x1p53;
    if (value.is_number_integer()) {
        return value.get<std::int64_t>();
    }
    const std::optional<double> number = as_number(value);
    if (number && std::abs(*number) < exact_below && std::floor(*number) == *number) {
        return static_cast<std::int64_t>(*number);
    }
    return std::nullopt;
}

std::string range_words(double least, double most) {
    if (least > -Field::largest && most < Field::largest) {
        return " from " + number_text(least) + " to " + number_text(most);
    }
    if (least > -Field::largest) {
        return " of at least " + number_text(least);
    }
    return most < Field::largest ? " of at most " + number_text(most) : "";
}

std::string count_words(std::size_t least, std::size_t most) {
    if (least == most) {
        return " of " + std::to_string(least);
    }
    return range_words(least == 0 ? -Field::largest : static_cast<double>(least),
                       most == Field::any_count ? Field::largest : static_cast<double>(most));
}

} // namespace

Document::Document(std::string_view bytes, std::string_view source, const JsonLimits& limits)
    : source_(source), root_(std::make_unique<const Json>(parse_json(bytes, source, limits))) {}

Document::~Document() = default;

void Field::fail(std::string_view cause) const {
    std::string path = path_between(document_->root().json(), *value_).value_or("");
    if (path.starts_with('.')) {
        path.erase(0, 1);
    }
    throw InputError(document_->source(), (path.empty() ? "" : path + ": ") + std::string(cause));
}

void Field::expected(std::string_view what) const {
    fail("expected " + std::string(what) + ", found " + describe(*value_));
}

bool Field::is_null() const { return value_->is_null(); }
bool Field::is_number() const { return value_->is_number(); }
bool Field::is_text() const { return value_->is_string(); }
bool Field::is_list() const { return value_->is_array(); }
bool Field::is_object() const { return value_->is_object(); }

const Json& Field::object() const {
    if (!is_object()) {
        expected("an object");
    }
    return *value_;
}

std::vector<std::string_view> Field::names() const {
    std::vector<std::string_view> all;
    for (const auto& member : *object().get_ptr<const Json::object_t*>()) {
        all.emplace_back(member.first);
    }
    return all;
}

void Field::allow(std::initializer_list<std::string_view> names) const {
    allow(std::span(names.begin(), names.size()));
}

void Field::allow(std::span<const std::string_view> names) const {
    for (const std::string_view name : this->names()) {
        if (std::find(names.begin(), names.end(), name) == names.end()) {
            fail("unknown field " + quote(name) + "; " + suggest(name, names));
        }
    }
}

std::optional<Field> Field::find(std::string_view name) const {
    const auto found = object().find(name);
    if (found == value_->end() || found->is_null()) {
        return std::nullopt;
    }
    return Field(*document_, *found);
}

Field Field::operator[](std::string_view name) const {
    if (const auto found = object().find(name); found != value_->end()) {
        return {*document_, *found};
    }

    // A version or a kind is read before `allow` can be called, and may be misspelt too.
    constexpr std::size_t most_compared = 100;
    const std::string cause = "the field " + quote(name) + " is missing";
    const std::vector<std::string_view> given = names();
    for (std::size_t at = 0; at < std::min(given.size(), most_compared); ++at) {
        if (resembles(given[at], name)) {
            fail(cause + "; is " + quote(given[at]) + " meant to be it?");
        }
    }
    fail(cause);
}

int Field::version(std::string_view name, int newest) const {
    const Field field = (*this)[name];
    const auto found = as_integer(field.json());
    if (found && *found > newest) {
        field.fail("version " + std::to_string(*found) +
                   " needs a newer release; this one reads up to version " +
                   std::to_string(newest));
    }
    return field.integer(1, newest);
}

double Field::number(double least, double most) const {
    const auto value = as_number(*value_);
    if (!value || *value < least || *value > most) {
        expected("a number" + range_words(least, most));
    }
    return *value;
}

double Field::positive(double most) const {
    const auto value = as_number(*value_);
    if (!value || *value <= 0) {
        expected("a number above 0");
    }
    return number(-largest, most);
}

std::int64_t Field::integer64(std::int64_t least, std::int64_t most) const {
    const auto value = as_integer(*value_);
    if (!value || *value < least || *value > most) {
        expected(least == most ? std::to_string(least)
                               : "a whole number from " + std::to_string(least) + " to " +
                                     std::to_string(most));
    }
    return *value;
}

int Field::integer(int least, int most) const { return static_cast<int>(integer64(least, most)); }

std::size_t Field::index(std::size_t count, std::string_view things) const {
    const auto value = as_integer(*value_);
    if (count == 0) {
        fail("there are no " + std::string(things));
    }
    if (!value || *value < 0 || static_cast<std::uint64_t>(*value) >= count) {
        expected("one of the " + std::string(things) + ", numbered from 0 to " +
                 std::to_string(count - 1));
    }
    return static_cast<std::size_t>(*value);
}

bool Field::boolean() const {
    const auto* value = value_->get_ptr<const bool*>();
    if (value == nullptr) {
        expected("true or false");
    }
    return *value;
}

const std::string& Field::text(std::size_t max_bytes) const {
    const auto* value = value_->get_ptr<const std::string*>();
    if (value == nullptr) {
        expected("text in double quotes");
    }
    if (value->size() > max_bytes) {
        fail("is longer than the limit of " + std::to_string(max_bytes) + " bytes");
    }
    return *value;
}

std::size_t Field::choice(std::initializer_list<std::string_view> names) const {
    return choice(std::span(names.begin(), names.size()));
}

std::size_t Field::choice(std::span<const std::string_view> names) const {
    const auto found = std::find(names.begin(), names.end(), trim(text()));
    if (found == names.end()) {
        fail(quote(text()) + " is unknown; " + suggest(text(), names));
    }
    return static_cast<std::size_t>(found - names.begin());
}

std::vector<Field> Field::items(std::size_t least, std::size_t most) const {
    const auto* values = value_->get_ptr<const Json::array_t*>();
    if (values == nullptr || values->size() < least || values->size() > most) {
        expected("a list" + count_words(least, most));
    }
    std::vector<Field> fields;
    fields.reserve(values->size());
    for (const Json& value : *values) {
        fields.push_back({*document_, value});
    }
    return fields;
}

void Field::read_numbers(std::span<double> values, double least, double most) const {
    const auto* list = value_->get_ptr<const Json::array_t*>();
    if (list == nullptr || list->size() != values.size()) {
        expected("a list of " + std::to_string(values.size()) + " numbers");
    }
    for (std::size_t at = 0; at < values.size(); ++at) {
        values[at] = Field(*document_, (*list)[at]).number(least, most);
    }
}

double Field::number_or(std::string_view name, double fallback, double least, double most) const {
    const auto field = find(name);
    return field ? field->number(least, most) : fallback;
}

int Field::integer_or(std::string_view name, int fallback, int least, int most) const {
    const auto field = find(name);
    return field ? field->integer(least, most) : fallback;
}

bool Field::boolean_or(std::string_view name, bool fallback) const {
    const auto field = find(name);
    return field ? field->boolean() : fallback;
}

std::string Field::text_or(std::string_view name, std::string_view fallback,
                           std::size_t max_bytes) const {
    const auto field = find(name);
    return field ? field->text(max_bytes) : std::string(fallback);
}

std::vector<Field> Field::items_or_none(std::string_view name, std::size_t most) const {
    const auto field = find(name);
    return field ? field->items(0, most) : std::vector<Field>{};
}

} // namespace bight::formats
