// Times three ways to find the boxes that overlap, on the curves of every tick of a level's
// solution: a sorted sweep, a uniform grid, and the boxes within boxes that the board uses.
//
//     cmake --build --preset release --target tangle_sweep_or_grid
//     build/release/tangle/rules/tangle_sweep_or_grid LEVEL.json
#include <algorithm>
#include <cstdio>
#include <ctime>

#include "formats/files.h"
#include "rules/board/performance.h"
#include "rules/level/level_json.h"

namespace tangle {
namespace {

using Pairs = std::vector<std::pair<int, int>>;

struct SpanBox : Box {
    int span = 0;
};

void list_boxes(const Cover& cover, int spans, std::vector<SpanBox>& boxes) {
    boxes.clear();
    for (int span = 0; span < spans; ++span) {
        for (const Piece& piece : cover.of(span)) {
            boxes.push_back({piece.box, span});
        }
    }
}

void sweep(std::vector<SpanBox>& boxes, Pairs& pairs) {
    std::sort(boxes.begin(), boxes.end(), [](const Box& a, const Box& b) { return a.top < b.top; });
    pairs.clear();
    const int count = static_cast<int>(boxes.size());
    for (int i = 0; i < count; ++i) {
        const SpanBox& a = boxes[i];
        for (int j = i + 1; j < count && boxes[j].top <= a.bottom; ++j) {
            const SpanBox& b = boxes[j];
            if (std::max(a.left, b.left) <= std::min(a.right, b.right) && a.span != b.span) {
                pairs.emplace_back(i, j);
            }
        }
    }
}

std::size_t count_nested(Cover& cover, int spans) {
    std::size_t count = 0;
    for (int span = 0; span < spans; ++span) {
        for (int other = span + 1; other < spans; ++other) {
            if (overlap(cover.whole(span), cover.whole(other))) {
                for (const Piece& piece : cover.of(span)) {
                    count += cover.meeting(piece.box, other).size();
                }
            }
        }
    }
    return count;
}

class Grid {
public:
    explicit Grid(double cell)
        : cell_(cell), columns_(static_cast<int>(board_width / cell) + 1),
          rows_(static_cast<int>(board_height / cell) + 1),
          cells_(static_cast<std::size_t>(columns_) * rows_) {}

    void find(std::span<const SpanBox> boxes, Pairs& pairs) {
        for (std::vector<int>& cell : cells_) {
            cell.clear();
        }
        pairs.clear();
        for (int i = 0; i < static_cast<int>(boxes.size()); ++i) {
            const SpanBox& box = boxes[i];
            for (int y = row(box.top); y <= row(box.bottom); ++y) {
                for (int x = column(box.left); x <= column(box.right); ++x) {
                    // A pair is reported by the cell that holds the first corner of its overlap.
                    for (const int j : cells_[y * columns_ + x]) {
                        const SpanBox& other = boxes[j];
                        if (other.span != box.span && overlap(box, other) &&
                            column(std::max(box.left, other.left)) == x &&
                            row(std::max(box.top, other.top)) == y) {
                            pairs.emplace_back(j, i);
                        }
                    }
                    cells_[y * columns_ + x].push_back(i);
                }
            }
        }
    }

private:
    [[nodiscard]] int column(double x) const {
        return std::clamp(static_cast<int>(x / cell_), 0, columns_ - 1);
    }
    [[nodiscard]] int row(double y) const {
        return std::clamp(static_cast<int>(y / cell_), 0, rows_ - 1);
    }

    double cell_;
    int columns_;
    int rows_;
    std::vector<std::vector<int>> cells_;
};

/// Prints the least CPU time a tick of several passes, and what `work` counted.
template <class Work>
void measure(const std::string& name, const std::vector<Board>& ticks, Work work) {
    std::clock_t least = 0;
    std::size_t found = 0;
    for (int pass = 0; pass < 9; ++pass) {
        const std::clock_t begun = std::clock();
        found = 0;
        for (const Board& board : ticks) {
            found += work(board);
        }
        least = pass == 0 ? std::clock() - begun : std::min(least, std::clock() - begun);
    }
    const double seconds = static_cast<double>(least) / CLOCKS_PER_SEC;
    std::printf("%-24s %6.1f us a tick, %zu found\n", name.c_str(),
                1e6 * seconds / static_cast<double>(ticks.size()), found);
}

void compare(const Level& level) {
    std::vector<Board> ticks{Board(level)};
    for (Performance performance(level.solution); !performance.over();) {
        Board board = ticks.back();
        for (const Command& command : performance.next(board)) {
            board.apply(command);
        }
        board.step();
        ticks.push_back(std::move(board));
    }

    const int spans = static_cast<int>(ticks.front().spans().size());
    constexpr float margin = rope_width / 2;
    Cover cover;
    std::vector<SpanBox> boxes;
    Pairs pairs;
    measure("pairs by sweep", ticks, [&](const Board& board) {
        cover.fit(board.curves(), margin);
        list_boxes(cover, spans, boxes);
        sweep(boxes, pairs);
        return pairs.size();
    });
    for (const int cell : {5, 10, 20, 40}) {
        Grid grid(cell);
        measure("pairs by grid of " + std::to_string(cell), ticks, [&](const Board& board) {
            cover.fit(board.curves(), margin);
            list_boxes(cover, spans, boxes);
            grid.find(boxes, pairs);
            return pairs.size();
        });
    }
    measure("pairs by nested boxes", ticks, [&](const Board& board) {
        cover.fit(board.curves(), margin);
        return count_nested(cover, spans);
    });
    CrossingFinder finder(level, ticks.front().spans());
    measure("the whole count", ticks,
            [&](const Board& board) { return finder.find(board.curves(), board.nodes()).size(); });
}

} // namespace
} // namespace tangle

int main(int argc, char** argv) {
    try {
        const std::string path = argc > 1 ? argv[1] : "tangle/rules/samples/boards/large.json";
        tangle::compare(tangle::read_level(bight::formats::read_file(path), path));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
