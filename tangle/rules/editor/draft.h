#pragma once

#include <functional>
#include <string>
#include <vector>

#include "rules/level/level.h"

namespace tangle::editor {

/// Undo reaches back this many steps.
constexpr int max_history = 200;

/// A level being made, with its history. Whatever is done to it, its text can be read back.
class Draft {
public:
    using Edit = std::function<void(Level&)>;

    explicit Draft(const Level& level);

    /// Shows the last committed level with `edit` made to it, so a drag calls this again and again.
    /// If the edit changes how the level plays, its start is mended; its recorded moves are kept,
    /// and only playing them tells whether they still win. Throws `Error`, and changes nothing, if
    /// the edit is refused.
    void preview(const Edit& edit);

    /// Shows another level as it is: a scrambled or solved form of this one.
    void preview(const Level& level);

    /// Shows a form of this level that starts as a board lies, moved a little if no level may start
    /// so.
    void preview_start(Level level);

    /// Makes what is shown a step in the history, if it is a change.
    void commit();
    void cancel();

    void undo();
    void redo();

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] bool can_undo() const { return present_ > 0; }
    [[nodiscard]] bool can_redo() const { return present_ + 1 < history_.size(); }

private:
    Level level_;
    std::string text_;
    std::vector<std::string> history_;
    std::size_t present_ = 0;
};

/// The level's text without what is known of how to win it, and without what only the eye sees.
std::string how_it_plays(Level level);

} // namespace tangle::editor
