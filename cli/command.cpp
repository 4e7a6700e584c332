#include "cli/command.h"

#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <utility>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "formats/json_fwd.h"
#include "formats/spelling.h"

namespace bight::cli {
namespace {

using formats::InputError;
using formats::quote;

/// Numbers are read here, since CLI11 takes 010 as eight, and -1 as a large unsigned number.
template <class Number>
CLI::Option* add_number(CLI::App& app, const std::string& name, Number& value,
                        const std::string& help, Number least, Number most,
                        const std::string& expected) {
    const auto read = [&value, name, least, most, expected](const CLI::results_t& words) {
        const std::string_view word = formats::trim(words.back());
        const char* const end = word.data() + word.size();
        const auto result = std::from_chars(word.data(), end, value);
        if (result.ec != std::errc{} || result.ptr != end || !(value >= least && value <= most)) {
            throw InputError(name, "expected " + expected + ", found " + quote(word));
        }
        return true;
    };
    return app.add_option(name, CLI::callback_t(read), help)->type_name("N");
}

/// The innermost command that the arguments name, and the words that call it.
std::pair<const CLI::App*, std::string> innermost(const CLI::App& root) {
    const CLI::App* app = &root;
    std::string call = root.get_name();
    while (!app->get_subcommands().empty()) {
        app = app->get_subcommands().front();
        call += " " + app->get_name();
    }
    return {app, call};
}

std::string explain_extra(const CLI::App& app, const std::string& word) {
    const bool is_option = word.starts_with('-');
    std::vector<std::string> names;
    if (is_option) {
        for (const CLI::Option* option : app.get_options()) {
            if (option->nonpositional()) {
                names.push_back(option->get_name());
            }
        }
    } else {
        for (const CLI::App* command : app.get_subcommands({})) {
            names.push_back(command->get_name());
        }
    }
    if (names.empty()) {
        return quote(word) + " is one argument too many";
    }
    const std::vector<std::string_view> views(names.begin(), names.end());
    return (is_option ? "unknown option " : "unknown command ") + quote(word) + "; " +
           formats::suggest(word.substr(0, word.find('=')), views);
}

int refuse(const std::string& message) {
    std::fprintf(stderr, "%s\n", message.c_str());
    return exit_bad_input;
}

int parse_and_run(CLI::App& root, int argc, const char* const* argv,
                  const std::function<int()>& chosen) {
    try {
        root.parse(argc, argv);
    } catch (const CLI::Success& help_or_version) {
        return root.exit(help_or_version);
    } catch (const CLI::ParseError& error) {
        const auto [app, call] = innermost(root);
        const std::vector<std::string> extras = root.remaining(true);
        const std::string cause = extras.empty() ? error.what() : explain_extra(*app, extras[0]);
        return refuse(call + ": " + cause + " (see " + call + " --help)");
    }
    if (!chosen) {
        std::fputs(root.help().c_str(), stderr);
        return exit_bad_input;
    }
    return chosen();
}

} // namespace

Option Option::required() const { return Option(*option_->required()); }
Option Option::excludes(Option other) const { return Option(*option_->excludes(other.option_)); }
Option Option::needs(Option other) const { return Option(*option_->needs(other.option_)); }
bool Option::given() const { return option_->count() > 0; }

Option Option::value_name(const std::string& name) const {
    return Option(*option_->type_name(name));
}

Command Command::subcommand(const std::string& name, const std::string& help) const {
    app_->require_subcommand(0, 1);
    return {*app_->add_subcommand(name, help)->footer(""), *chosen_};
}

Option Command::flag(const std::string& name, bool& value, const std::string& help) const {
    return Option(*app_->add_flag(name, value, help));
}

Option Command::option(const std::string& name, std::string& value, const std::string& help) const {
    return Option(*app_->add_option(name, value, help)).value_name("");
}

Option Command::option(const std::string& name, std::vector<std::string>& values,
                       const std::string& help) const {
    return Option(*app_->add_option(name, values, help)).value_name("");
}

Option Command::option(const std::string& name, std::uint64_t& value,
                       const std::string& help) const {
    return Option(*add_number<std::uint64_t>(*app_, name, value, help, 0,
                                             std::numeric_limits<std::uint64_t>::max(),
                                             "a whole number from 0 to 2^64 - 1"));
}

Option Command::option(const std::string& name, int& value, const std::string& help, int least,
                       int most) const {
    const std::string expected =
        "a whole number from " + std::to_string(least) + " to " + std::to_string(most);
    return Option(*add_number(*app_, name, value, help, least, most, expected));
}

Option Command::option(const std::string& name, double& value, const std::string& help,
                       double least, double most) const {
    const std::string expected =
        "a number from " + formats::number_text(least) + " to " + formats::number_text(most);
    return Option(*add_number(*app_, name, value, help, least, most, expected));
}

void Command::footer(const std::string& text) const { app_->footer(text); }

void Command::on_run(std::function<int()> action) const {
    app_->callback([chosen = chosen_, action = std::move(action)] {
        if (!*chosen) {
            *chosen = action;
        }
    });
}

int run_command_line(int argc, const char* const* argv, void (*declare)(Command bight)) {
    try {
        CLI::App root("Rope and cable physics for games.", "bight");
        root.set_version_flag("--version", "bight " BIGHT_VERSION);
        std::function<int()> chosen;
        declare(Command(root, chosen));

        const int status = parse_and_run(root, argc, argv, chosen);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
            return refuse("bight: standard output cannot be written");
        }
        return status;
    } catch (const std::bad_alloc&) {
        return refuse("bight: out of memory");
    } catch (const std::exception& error) {
        return refuse(std::string("bight: ") + error.what());
    }
}

} // namespace bight::cli
