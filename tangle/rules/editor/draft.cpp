#include "rules/editor/draft.h"

#include <algorithm>

#include "formats/input_error.h"
#include "rules/classic/graph.h"
#include "rules/classic/planarity.h"
#include "rules/editor/edits.h"
#include "rules/editor/parts.h"
#include "rules/editor/rings.h"
#include "rules/error.h"
#include "rules/geometry/polyline.h"
#include "rules/level/drawing.h"
#include "rules/level/level_json.h"

namespace tangle::editor {
namespace {

constexpr std::string_view draft_source = "the draft";

/// Pulling spans in one at a time settles a chain of 40 pins within this many rounds.
constexpr int mending_rounds = 400;

/// A span this much too short, in units, still reaches.
constexpr double give = 0.05;

void forget_proofs(Level& level) {
    level.claims.clear();
    level.key.clear();
    level.solution.clear();
    for (Node& node : level.nodes) {
        node.home.reset();
    }
    for (Rope& rope : level.ropes) {
        for (Span& span : rope.spans) {
            span.lie.clear();
        }
    }
}

/// Says whether the node had to move.
bool nudge(Node& node, Point to) {
    if (is_fixed(node.kind) || distance(start_of(node), to) <= give) {
        return false;
    }
    node.start = to;
    return true;
}

bool mend_once(Level& level, const std::vector<DrawnSpan>& spans) {
    bool amiss = false;
    for (const DrawnSpan& span : spans) {
        Node& from = level.nodes[span.from];
        Node& to = level.nodes[span.to];
        const double gap = distance(start_of(from), start_of(to));
        if (gap > span.length + 2 * give) {
            amiss = true;
            nudge(from, towards(start_of(from), start_of(to), (gap - span.length) / 2));
            nudge(to, towards(start_of(from), start_of(to), span.length));
        }
    }

    for (Node& node : level.nodes) {
        for (const Node& other : level.nodes) {
            if (other.kind == NodeKind::peg && node.start) {
                amiss |= nudge(node, outside(*node.start, start_of(other), pin_spacing));
            }
        }
        if (node.kind == NodeKind::pin && node.start) {
            const Point inside = clamp(*node.start, pin_min, pin_max);
            amiss |= distance(*node.start, inside) > give;
            node.start = inside;
        }
    }
    return amiss;
}

/// Keeps as much of the tangle as the ropes, now changed, still allow.
void mend_start(Level& level) {
    const std::vector<DrawnSpan> spans = draw_spans(level);
    for (int round = 0; round < mending_rounds; ++round) {
        if (!mend_once(level, spans)) {
            return;
        }
    }
    untangle(level);
}

void check_limits(const Level& level) {
    if (level.nodes.size() > max_nodes) {
        throw Error("A level has room for " + std::to_string(max_nodes) + " pieces.");
    }
    if (draw_spans(level).size() > max_spans) {
        throw Error("A level has room for " + std::to_string(max_spans) + " lengths of rope.");
    }
}

bool is_planar(const Level& level) {
    std::vector<classic::Line> lines;
    for (const DrawnSpan& span : draw_spans(level)) {
        if (span.from != span.to) {
            lines.push_back({span.from, span.to});
        }
    }
    classic::tidy(lines);
    return classic::is_planar(static_cast<int>(level.nodes.size()), lines);
}

} // namespace

Draft::Draft(const Level& level) {
    preview(level);
    history_.push_back(text_);
}

void Draft::preview(const Edit& edit) {
    Level level = read_draft(history_[present_], draft_source);
    const std::string before = how_it_plays(level);

    edit(level);
    check_limits(level);
    if (how_it_plays(level) != before) {
        forget_proofs(level);
        mend_slack(level);
        mend_start(level);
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
    if (!obstacle(level).empty()) {
        const std::vector<Node> before = level.nodes;
        mend_start(level);
        const auto moved = [&](int node) { return level.nodes[node].start != before[node].start; };
        for (Rope& rope : level.ropes) {
            for (Span& span : rope.spans) {
                if (moved(span.from) || moved(span.to)) {
                    span.lie.clear();
                }
            }
        }
    }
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
    for (Rope& rope : level.ropes) {
        rope.colour.clear();
    }
    return write_level(level);
}

std::vector<int> loose_nodes(const Level& level) {
    std::vector<int> loose;
    for (int node = 0; node < static_cast<int>(level.nodes.size()); ++node) {
        if (level.nodes[node].kind != NodeKind::peg && !is_tied(level, node)) {
            loose.push_back(node);
        }
    }
    return loose;
}

bool is_tangled(const Level& level) {
    const std::vector<DrawnSpan> spans = draw_spans(level);
    const auto is_moved = [](const Node& node) { return start_of(node) != node.at; };
    const auto is_laid = [](const DrawnSpan& span) { return !span.lie.empty(); };
    return std::any_of(level.nodes.begin(), level.nodes.end(), is_moved) ||
           std::any_of(spans.begin(), spans.end(), is_laid) || has_shifted_slack(level);
}

std::string obstacle(const Level& level) {
    if (level.ropes.empty()) {
        return "Draw a rope first.";
    }
    if (!loose_nodes(level).empty()) {
        return "The ringed piece has no rope. Draw one to it, or erase it.";
    }
    if (!is_planar(level)) {
        return "These ropes would cross however they lay. Erase one that crosses another.";
    }
    try {
        validate(level);
    } catch (const Error& fault) {
        return fault.what();
    }
    return {};
}

} // namespace tangle::editor
