// Outlines as SVG path data, in which levels hold their paint.
#pragma once

#include <string>

#include "rules/editor/outline.h"

namespace tangle::editor {

/// As a browser does, it reads as far as the first error.
Outline read_path(const std::string& data);

std::string write_path(const Outline& outline);

} // namespace tangle::editor
