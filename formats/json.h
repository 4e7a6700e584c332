// JSON values, to write. `field.h` reads them.
//
//     Json level = Json::object({{"version", 1}, {"title", title}, {"ropes", Json::array()}});
//     level["ropes"].push_back(Json::array({0.5, 2}));
//     write_file(path, level.pretty());
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "formats/text.h"

namespace bight::formats {

struct JsonLimits {
    std::size_t max_bytes = default_max_bytes;
    std::size_t max_values = 1'000'000; ///< Numbers, strings, lists and objects, all told.
    std::size_t max_depth = 32;
};

class Json {
public:
    struct Member;
    using Array = std::vector<Json>;
    using Object = std::vector<Member>; ///< In the order written.

    Json();
    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(const Json& other);
    Json& operator=(Json&& other) noexcept;
    ~Json();

    Json(bool value);
    Json(double value);
    Json(std::int64_t value);
    Json(const char* text);
    Json(std::string_view text);
    Json(std::string text);
    Json(Array items);
    Json(Object members);

    template <class Whole, std::enable_if_t<std::is_integral_v<Whole>, int> = 0>
    Json(Whole value) : Json(static_cast<std::int64_t>(value)) {}

    template <class Item>
    Json(const std::vector<Item>& items) : Json(Array(items.begin(), items.end())) {}

    static Json array(Array items = {});
    static Json object();
    static Json object(Object members);

    /// Reads text in any form that `clean_text` takes. Throws `InputError`, with line and column.
    static Json parse(std::string_view bytes, std::string_view source,
                      const JsonLimits& limits = {});

    /// An object's member, which is added if it is missing. Null becomes an object.
    Json& operator[](std::string_view name);

    /// Adds to a list. Null becomes a list.
    void push_back(Json item);

    /// The `bool`, `std::int64_t`, `double`, `std::string`, `Array` or `Object` held, or null.
    template <class Kind> [[nodiscard]] const Kind* get_if() const {
        return std::get_if<Kind>(&value_);
    }

    [[nodiscard]] bool is_null() const { return value_.index() == 0; }

    /// On one line. Numbers read back to the same bits; one that is not finite throws.
    [[nodiscard]] std::string dump() const;

    /// Indented in lines of about 100 columns, and ending in a newline.
    [[nodiscard]] std::string pretty() const;

private:
    std::variant<std::monostate, bool, std::int64_t, double, std::string, Array, Object> value_;
};

struct Json::Member {
    std::string name;
    Json value;
};

} // namespace bight::formats
