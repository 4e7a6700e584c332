// Plays one scene once on one simulator, and prints what it cost as JSON. bench/run calls it.
//
//     bight_measure list                       the trials, and the simulators in this build
//     bight_measure write SCENE                the scene as a file
//     bight_measure SIMULATOR SCENE SECONDS    gives up after that much processor time
//
// SCENE is a trial, or one that is only timed: curtain:ROPES, haul:METRES or rest:ROPES.
#include <malloc.h>

#include <ctime>
#include <functional>
#include <iostream>
#include <map>
#include <utility>

#include "bench/peers/peers.h"
#include "bight/diagnostics.h"
#include "trials/trials.h"

#ifndef __EMSCRIPTEN__
#include "bench/outside.h"
#include "bight/thread_pool.h"
#endif

namespace bight::bench {
namespace {

using namespace trials;

double read_clock(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

double wall_seconds() { return read_clock(CLOCK_MONOTONIC); }

#ifdef __EMSCRIPTEN__
double processor_seconds() { return wall_seconds(); }
std::size_t heap_bytes() { return mallinfo().uordblks; }
#else
double processor_seconds() { return read_clock(CLOCK_THREAD_CPUTIME_ID); }
std::size_t heap_bytes() { return mallinfo2().uordblks + mallinfo2().hblkhd; }
#endif

Trial choose_trial(const std::string& name) {
    const std::size_t colon = name.find(':');
    if (colon == std::string::npos) {
        return make_trial(name);
    }

    Dice standard(0);
    const int size = std::stoi(name.substr(colon + 1));
    if (name.starts_with("haul:")) {
        return {haul_scene(size - 1, standard)};
    }
    Scene scene = curtain_scene(size, standard);
    if (name.starts_with("rest:")) {
        scene.seconds = 1.5;
        for (CableDef& rope : scene.cables) {
            rope.points = transformed({{}, turn(z_axis, -pi / 2)}, rope.points);
        }
    }
    return {scene};
}

using Maker = std::function<std::unique_ptr<Simulator>(const Scene&)>;

Maker bight_with(void (*adjust)(World&), const WorldDef& def = {}) {
    return [adjust, def](const Scene& scene) {
        auto playback = std::make_unique<Playback>(scene, def);
        adjust(playback->world());
        return playback;
    };
}

std::map<std::string, Maker> simulators() {
    const auto as_it_is = [](World& /*world*/) {};
    const auto without_avx2 = [](World& world) {
        Diagnostics::use(world, Diagnostics::InstructionSet::baseline);
    };
    std::map<std::string, Maker> makers{
        {"bight", bight_with(as_it_is)},
        {"bight-sleepless", bight_with(as_it_is, {.sleep = false})},
        {"bight-baseline", bight_with(without_avx2)},
        {"bight-stages",
         bight_with([](World& world) { Diagnostics::time_stages(world, wall_seconds); })},
    };
#ifndef __EMSCRIPTEN__
    makers["bight-two-threads"] = bight_with([](World& world) {
        static ThreadPool pool(2);
        world.set_executor(&pool);
    });
    makers["replay"] = make_replay;
    makers["spheres"] = make_sphere_chain;
#endif
#ifdef BIGHT_BENCH_BULLET
    makers["bullet"] = make_bullet;
#endif
#ifdef BIGHT_BENCH_MUJOCO
    makers["mujoco"] = make_mujoco;
#endif
    return makers;
}

template <class Items, class Write>
void print_list(const char* name, const Items& items, Write write) {
    std::cout << '"' << name << "\": [";
    const char* separator = "";
    for (const auto& item : items) {
        std::cout << std::exchange(separator, ", ");
        write(item);
    }
    std::cout << ']';
}

void print_stages(const World& world) {
    const StageTimes times = Diagnostics::stage_times(world);
    std::cout << R"("instruction_set": ")" << Diagnostics::instruction_set_name(world)
              << R"(", "stages": {)"
              << R"("broad phase": )" << times.broad_phase << R"(, "narrow phase": )"
              << times.narrow_phase << R"(, "assembly": )" << times.assembly
              << R"(, "factorisation": )" << times.factorisation << R"(, "solve": )" << times.solve
              << R"(, "update": )" << times.update << "}, ";
}

void print_verdict(const Checks& checks) {
    print_list("checks", checks, [](const Check& check) {
        std::cout << R"({"name": ")" << check.name << R"(", "value": )"
                  << (std::isfinite(check.value) ? check.value : 1e99) << R"(, "holds": )"
                  << (holds(check) ? "true" : "false") << '}';
    });
    std::cout << ", ";
}

void measure(const Maker& make, const Trial& trial, double patience) {
    std::unique_ptr<Simulator> simulator = make(trial.scene);
    Recording run{.scene = trial.scene};
    run.look(*simulator);
    std::vector<double> processor_ms;
    std::vector<double> wall_ms;
    const int frames = frame_at(trial.scene.seconds);
    int lagged = 0;
    for (double spent = 0; std::ssize(run.steps) < frames && spent < patience;) {
        const double processor_start = processor_seconds();
        const double wall_start = wall_seconds();
        const StepReport report = simulator->step();
        const double wall = wall_seconds() - wall_start;
        const double processor = processor_seconds() - processor_start;

        wall_ms.push_back(1000 * wall);
        processor_ms.push_back(1000 * processor);
        spent += processor;
        lagged += report.lagged ? 1 : 0;
        run.steps.push_back(report);
        if (trial.judge) {
            run.look(*simulator);
        }
    }

    std::cout << '{';
    if (trial.judge && std::ssize(run.steps) == frames) {
        print_verdict(trial.judge(run));
    }
    if (auto* playback = dynamic_cast<Playback*>(simulator.get())) {
        print_stages(playback->world());
    }
    const auto print_number = [](double value) { std::cout << value; };
    print_list("processor_ms", processor_ms, print_number);
    std::cout << ", ";
    print_list("wall_ms", wall_ms, print_number);

    const auto* peer = dynamic_cast<const Peer*>(simulator.get());
    const std::size_t with_it = heap_bytes() - (peer != nullptr ? peer->spare_bytes() : 0);
    simulator.reset();
    std::cout << R"(, "bytes": )" << with_it - heap_bytes() << R"(, "points": )"
              << point_count(trial.scene) << R"(, "frames": )" << frames << R"(, "lagged": )"
              << lagged << "}\n";
}

void list() {
    std::cout << '{';
    print_list("trials", trial_names(),
               [](std::string_view name) { std::cout << '"' << name << '"'; });
    std::cout << ", ";
    print_list("simulators", simulators(),
               [](const auto& entry) { std::cout << '"' << entry.first << '"'; });
    std::cout << "}\n";
}

void obey(const std::vector<std::string>& words) {
    if (words.size() == 1 && words[0] == "list") {
        list();
#ifndef __EMSCRIPTEN__
    } else if (words.size() == 2 && words[0] == "write") {
        write_scene_file(std::cout, choose_trial(words[1]).scene);
#endif
    } else if (words.size() == 3 && simulators().count(words[0]) > 0) {
        measure(simulators().at(words[0]), choose_trial(words[1]), std::stod(words[2]));
    } else {
        throw Error("usage: bight_measure list | write SCENE | SIMULATOR SCENE SECONDS");
    }
}

} // namespace
} // namespace bight::bench

int main(int argc, char** argv) {
    try {
        bight::bench::obey({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
    return 0;
}
