#include "torture/torture.h"

#include <algorithm>
#include <iomanip>
#include <numeric>
#include <sstream>

#include "bight/diagnostics.h"
#include "torture/aftermath.h"
#include "torture/gear.h"
#include "torture/inspector.h"

namespace bight::torture {
namespace {

constexpr double attack_seconds = 2;
constexpr double aftermath_seconds = 1;

double share(std::int64_t part, std::int64_t whole) {
    return static_cast<double>(part) / static_cast<double>(std::max<std::int64_t>(whole, 1));
}

} // namespace

Outcome torture(std::uint64_t seed, const Options& options) {
    Rack rack = make_rack(seed, options.brutal);
    if (!options.guarded) {
        Diagnostics::disable_guard(rack.world);
    }

    Outcome outcome{.ordeal = rack.ordeal};
    for (const Victim& victim : rack.victims) {
        outcome.points += static_cast<int>(victim.def.points.size());
    }

    Inspector inspector(rack);
    const auto play = [&](double seconds) {
        const StepReport report = step(rack, seconds);
        ++outcome.steps;
        outcome.lagged_steps += report.lagged ? 1 : 0;
        outcome.fault = inspector.inspect(seconds, report);
        outcome.fault = outcome.fault ? outcome.fault : rack.rigging.inspect(rack);
        return report;
    };
    while (rack.time < attack_seconds && !outcome.fault) {
        play(attack(rack));
    }

    if (seed >= first_geared_seed && !outcome.fault) {
        call_off(rack);
        Aftermath aftermath(rack);
        const double end = rack.time + aftermath_seconds;
        while (rack.time < end && !outcome.fault) {
            rack.time += rack.usual_step;
            const StepReport report = play(rack.usual_step);
            outcome.fault = outcome.fault ? outcome.fault : aftermath.inspect(report);
        }
    }
    outcome.seconds = rack.time;
    outcome.let_go = inspector.saw_let_go();
    outcome.slipped = inspector.saw_slip();
    outcome.doubtful_steps = inspector.doubtful_steps();
    return outcome;
}

std::string describe(std::uint64_t seed, const Options& options) {
    return describe(make_rack(seed, options.brutal));
}

void Tally::add(const Outcome& outcome) {
    Sums& sums = sums_.at(static_cast<std::size_t>(outcome.ordeal));
    ++sums.scenes;
    sums.steps += outcome.steps;
    sums.lagged_steps += outcome.lagged_steps;
    sums.doubtful_steps += outcome.doubtful_steps;
    sums.let_go += outcome.let_go ? 1 : 0;
    sums.slipped += outcome.slipped ? 1 : 0;
    if (outcome.fault) {
        ++sums.faults.at(static_cast<std::size_t>(outcome.fault->kind));
    }
}

std::int64_t Tally::faults() const {
    std::int64_t count = 0;
    for (const Sums& sums : sums_) {
        count = std::accumulate(sums.faults.begin(), sums.faults.end(), count);
    }
    return count;
}

double Tally::gentle_lag() const { return share(sums_[0].lagged_steps, sums_[0].steps); }

std::string Tally::table() const {
    std::ostringstream out;
    out << std::fixed << std::setprecision(2) << std::setw(46) << "gentle" << std::setw(10)
        << "brutal" << std::setw(10) << "starved" << '\n';
    const auto row = [&](const char* name, auto figure) {
        out << std::left << std::setw(36) << name << std::right;
        for (const Sums& sums : sums_) {
            out << std::setw(10) << figure(sums);
        }
        out << '\n';
    };

    row("scenes", [](const Sums& sums) { return sums.scenes; });
    constexpr std::array names{
        "silent passings-through",      "NaNs", "explosions", "hangs", "gains of energy",
        "lags that outlast their cause"};
    for (std::size_t kind = 0; kind < names.size(); ++kind) {
        row(names.at(kind), [kind](const Sums& sums) { return sums.faults.at(kind); });
    }
    row("scenes with a let_go event", [](const Sums& sums) { return sums.let_go; });
    row("scenes with a slip past a torn pin", [](const Sums& sums) { return sums.slipped; });
    row("steps", [](const Sums& sums) { return sums.steps; });
    row("steps a sweep could not judge", [](const Sums& sums) { return sums.doubtful_steps; });
    row("steps that lagged", [](const Sums& sums) { return sums.lagged_steps; });
    row("steps that lagged, %",
        [](const Sums& sums) { return 100 * share(sums.lagged_steps, sums.steps); });
    return out.str();
}

} // namespace bight::torture
