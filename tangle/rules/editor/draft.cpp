#include "rules/editor/draft.h"

#include "formats/input_error.h"
#include "rules/editor/parts.h"
#include "rules/editor/start.h"
#include "rules/editor/ties.h"
#include "rules/error.h"
#include "rules/level/drawing.h"
#include "rules/level/level_json.h"

namespace tangle::editor {
namespace {

constexpr std::string_view draft_source = "the draft";

/// A small feature of the picture gets more rope than its slack would give it.
void lengthen_short_spans(Level& level) {
    const std::vector<DrawnSpan> spans = draw_spans(level);
    for (int span = 0; span < static_cast<int>(spans.size()); ++span) {
        if (std::optional<double>& own = span_at(level, span).length;
            !own && spans[span].length < least_rope) {
            own = least_rope;
        }
    }
}

} // namespace

Draft::Draft(const Level& level) {
    preview(level);
    history_.push_back(text_);
}

void Draft::preview(const Edit& edit) {
    Level level = read_draft(history_[present_], draft_source);
    const std::string before = how_it_plays(level);
    const auto old_nodes = static_cast<int>(level.nodes.size());

    edit(level);
    check_room(level);
    if (how_it_plays(level) != before) {
        lengthen_short_spans(level);
        mend_start(level, old_nodes);
    }
    preview(level);
}

void Draft::preview(const Level& level) {
    try {
        level_ = read_draft(write_level(level), draft_source);
    } catch (const bight::formats::InputError& refusal) {
        throw Error(refusal.what());
    }
    text_ = write_level(level_);
}

void Draft::preview_start(Level level) {
    level.key = level_.key;
    level.solution = level_.solution;
    mend_start(level);
    preview(level);
}

void Draft::commit() {
    if (text_ == history_[present_]) {
        return;
    }
    history_.resize(present_ + 1);
    history_.push_back(text_);
    if (history_.size() > max_history + 1) {
        history_.erase(history_.begin());
    }
    present_ = history_.size() - 1;
}

void Draft::cancel() { preview(read_draft(history_[present_], draft_source)); }

void Draft::undo() {
    present_ -= can_undo() ? 1 : 0;
    cancel();
}

void Draft::redo() {
    present_ += can_redo() ? 1 : 0;
    cancel();
}

std::string how_it_plays(Level level) {
    level.key = level.solution = {};
    level.title = level.idea = level.chapter = "";
    level.decor.clear();
    level.claims.clear();
    for (Node& node : level.nodes) {
        node.home.reset();
    }
    for (Rope& rope : level.ropes) {
        rope.colour.clear();
    }
    return write_level(level);
}

} // namespace tangle::editor
