// Declares a command line. CLI11 parses it, and stays in command.cpp because it is slow to compile.
//
//     void add_greet(Command bight) {
//         const auto name = std::make_shared<std::string>();
//         Command greet = bight.subcommand("greet", "Say hello");
//         greet.option("NAME", *name, "Whom to greet").required();
//         greet.on_run([name] { return std::puts(name->c_str()) < 0 ? exit_failed : exit_ok; });
//     }
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace bight::cli {

inline constexpr int exit_ok = 0;
inline constexpr int exit_failed = 1;    ///< The input was good, and a check on it failed.
inline constexpr int exit_bad_input = 2; ///< What an exception from a command becomes.

class Option {
public:
    explicit Option(CLI::Option& option) : option_(&option) {}

    Option required() const;
    Option value_name(const std::string& name) const; ///< In the help: FILE, N.
    Option excludes(Option other) const;
    Option needs(Option other) const;

    /// Whether the user gave it.
    [[nodiscard]] bool given() const;

private:
    CLI::Option* option_;
};

/// A name without dashes is a positional argument. A value must live until the command has run.
class Command {
public:
    Command(CLI::App& app, std::function<int()>& chosen) : app_(&app), chosen_(&chosen) {}

    [[nodiscard]] Command subcommand(const std::string& name, const std::string& help) const;

    Option flag(const std::string& name, bool& value, const std::string& help) const;
    Option option(const std::string& name, std::string& value, const std::string& help) const;
    Option option(const std::string& name, std::vector<std::string>& values,
                  const std::string& help) const;
    Option option(const std::string& name, std::uint64_t& value, const std::string& help) const;
    Option option(const std::string& name, int& value, const std::string& help, int least = 0,
                  int most = std::numeric_limits<int>::max()) const;
    Option option(const std::string& name, double& value, const std::string& help, double least,
                  double most) const;

    /// Text for the end of the help, such as examples.
    void footer(const std::string& text) const;

    /// `action` returns the exit status. A command without one needs a subcommand.
    void on_run(std::function<int()> action) const;

private:
    CLI::App* app_;
    std::function<int()>* chosen_;
};

/// Parses the arguments against what `declare` adds, runs the chosen command, and returns the exit
/// status. Any failure is one line on standard error.
int run_command_line(int argc, const char* const* argv, void (*declare)(Command bight));

} // namespace bight::cli
