#include "formats/json.h"

#include <utility>

namespace bight::formats {

Json::Json() = default;
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json::Json(bool value) : value_(value) {}
Json::Json(double value) : value_(value) {}
Json::Json(std::int64_t value) : value_(value) {}
Json::Json(const char* text) : value_(std::string(text)) {}
Json::Json(std::string_view text) : value_(std::string(text)) {}
Json::Json(std::string text) : value_(std::move(text)) {}
Json::Json(Array items) : value_(std::move(items)) {}
Json::Json(Object members) : value_(std::move(members)) {}

Json Json::array(Array items) {
    Json list(std::move(items));
    return list;
}

Json Json::object() { return object({}); }

Json Json::object(Object members) {
    Json whole(std::move(members));
    return whole;
}

Json& Json::operator[](std::string_view name) {
    auto& members = is_null() ? value_.emplace<Object>(Object{}) : std::get<Object>(value_);
    for (Member& member : members) {
        if (member.name == name) {
            return member.value;
        }
    }
    members.push_back({std::string(name), {}});
    return members.back().value;
}

void Json::push_back(Json item) {
    auto& items = is_null() ? value_.emplace<Array>(Array{}) : std::get<Array>(value_);
    items.push_back(std::move(item));
}

} // namespace bight::formats
