#pragma once

#include <exception>
#include <string>

#include <emscripten/val.h>

namespace tangle::binding {

/// Runs `call`, and turns a C++ exception into a JavaScript `Error` with the same message.
template <class Call> auto guarded(Call call) -> decltype(call()) {
    emscripten::val error = emscripten::val::undefined();
    try {
        return call();
    } catch (const std::exception& failure) {
        error = emscripten::val::global("Error").new_(std::string(failure.what()));
    }
    error.throw_();
}

/// JSON text as a JavaScript value.
inline emscripten::val parsed(const std::string& json) {
    return emscripten::val::global("JSON").call<emscripten::val>("parse", json);
}

} // namespace tangle::binding
