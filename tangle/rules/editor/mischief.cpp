#include "rules/editor/mischief.h"

#include "rules/bots/idiot.h"

namespace tangle::editor {

Mischief make_mischief(const Level& level, const OnProgress& on_progress) {
    constexpr int games = 2;
    constexpr int moves = 6;
    const Board start(level);

    Mischief mischief;
    while (mischief.games < games && mischief.fault.empty()) {
        const double done = static_cast<double>(mischief.games) / games;
        report(on_progress, "flinging it about", done);
        const Rampage rampage = run_amok(start, ++mischief.games, moves);
        mischief.fault = rampage.fault;

        if (rampage.fault.empty()) {
            const Outcome outcome =
                outcome_of(rampage.board, part_of(on_progress, done, done + 1.0 / games));
            mischief.locked += outcome == Outcome::locked ? 1 : 0;
            mischief.stuck += outcome == Outcome::stuck ? 1 : 0;
        }
    }
    return mischief;
}

} // namespace tangle::editor
