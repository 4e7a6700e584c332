// Reads a user's JSON. Every refusal is an `InputError` that names the file, the field and the
// cause:
//
//     const Document document(bytes, "swing.json");
//     for (const Field cable : document.root()["cables"].items()) {
//         cable.allow({"points", "radius"});
//         const double radius = cable.number_or("radius", 0.01);
//     }
//
//     swing.json: cables[2]: unknown field "raduis"; did you mean "radius"?
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json_fwd.h"

namespace bight::formats {

class Document;

/// One value in a document, which must outlive it. As cheap to copy as a pointer.
class Field {
public:
    static constexpr double largest = std::numeric_limits<double>::max();
    static constexpr std::size_t any_count = std::numeric_limits<std::size_t>::max();

    /// Refuses an object with any other field, and offers the nearest of these. Call it first.
    void allow(std::initializer_list<std::string_view> names) const;
    void allow(std::span<const std::string_view> names) const;

    /// A field that must be there.
    Field operator[](std::string_view name) const;

    /// A field that may be missing, or null.
    [[nodiscard]] std::optional<Field> find(std::string_view name) const;

    /// The version in the field `name`, from 1 to `newest`. Refuses a newer file as such, so call
    /// it even before `allow`.
    int version(std::string_view name, int newest) const;

    [[nodiscard]] double number(double least = -largest, double most = largest) const;
    [[nodiscard]] double positive(double most = largest) const;
    [[nodiscard]] int integer(int least, int most) const;
    [[nodiscard]] std::int64_t integer64(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] const std::string& text(std::size_t max_bytes = any_count) const;

    /// A place in a list of `count` things, which `things` names in a refusal: "cables".
    [[nodiscard]] std::size_t index(std::size_t count, std::string_view things) const;

    /// Which of `names` this string is.
    [[nodiscard]] std::size_t choice(std::initializer_list<std::string_view> names) const;
    [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;

    /// The items of a list that must have from `least` to `most`.
    [[nodiscard]] std::vector<Field> items(std::size_t least = 0,
                                           std::size_t most = any_count) const;

    /// A list of exactly `Count` numbers.
    template <std::size_t Count>
    [[nodiscard]] std::array<double, Count> numbers(double least = -largest,
                                                    double most = largest) const {
        std::array<double, Count> values{};
        read_numbers(values, least, most);
        return values;
    }

    /// The names of an object's fields, for objects that are tables.
    [[nodiscard]] std::vector<std::string_view> names() const;

    // Fields that may be missing.
    [[nodiscard]] double number_or(std::string_view name, double fallback, double least = -largest,
                                   double most = largest) const;
    [[nodiscard]] int integer_or(std::string_view name, int fallback, int least, int most) const;
    [[nodiscard]] bool boolean_or(std::string_view name, bool fallback) const;
    [[nodiscard]] std::string text_or(std::string_view name, std::string_view fallback,
                                      std::size_t max_bytes = any_count) const;
    [[nodiscard]] std::vector<Field> items_or_none(std::string_view name,
                                                   std::size_t most = any_count) const;

    [[nodiscard]] bool is_null() const;
    [[nodiscard]] bool is_number() const;
    [[nodiscard]] bool is_text() const;
    [[nodiscard]] bool is_list() const;
    [[nodiscard]] bool is_object() const;
    [[nodiscard]] const Json& json() const { return *value_; }

    /// Refuses this field for a cause of the caller's own.
    [[noreturn]] void fail(std::string_view cause) const;

private:
    friend class Document;
    Field(const Document& document, const Json& value) : document_(&document), value_(&value) {}

    [[noreturn]] void expected(std::string_view what) const;
    [[nodiscard]] const Json& object() const;
    void read_numbers(std::span<double> values, double least, double most) const;

    const Document* document_;
    const Json* value_;
};

/// A JSON text that has been parsed, and where it came from.
class Document {
public:
    /// Takes text in any form that `clean_text` does.
    Document(std::string_view bytes, std::string_view source, const JsonLimits& limits = {});
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    ~Document();

    [[nodiscard]] Field root() const& { return {*this, *root_}; }
    [[nodiscard]] Field root() const&& = delete;
    [[nodiscard]] const std::string& source() const { return source_; }

private:
    std::string source_;
    std::unique_ptr<const Json> root_;
};

} // namespace bight::formats
