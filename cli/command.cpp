#include <gallai/cli/command.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <sstream>
#include <type_traits>
#include <utility>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/system/output.hpp>

namespace gallai::cli {
namespace {

/// Every other argument that is shown as FILE is an input.
constexpr auto output_flags =
    std::to_array<std::string_view>({"--output", "--draw", "--checkpoint", "--chart"});

std::vector<std::string>& invocation_words() {
  static std::vector<std::string> words;
  return words;
}

// CLI11's own conversions take "-1" for a large unsigned number and "010" for eight.
void assign(const std::string& /*name*/, const std::string& text, std::string& target) {
  target = text;
}

template <typename Number>
  requires std::is_arithmetic_v<Number>
void assign(const std::string& name, const std::string& text, Number& target) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), target);
  if (error != std::errc() || end != text.data() + text.size() || text.starts_with('-') ||
      !std::isfinite(static_cast<double>(target))) {
    throw InputError(fmt::format("{} needs {}, not {}", name,
                                 std::is_integral_v<Number>
                                     ? "a whole number from 0 to 18446744073709551615"
                                     : "a number that is 0 or more",
                                 in_quotes(text)));
  }
}

template <typename T>
void assign(const std::string& name, const std::string& text, std::optional<T>& target) {
  assign(name, text, target.emplace());
}

/// The value of an option that takes one word.
OptionValue parsed(const Option& declared, const std::string& flag, const std::string& text) {
  if (declared.type == Option::Type::text) return text;
  if (declared.type == Option::Type::yes_no) {
    if (text == "yes" || text == "no") return text == "yes";
    throw InputError(fmt::format("{} takes yes|no, not {}", flag, in_quotes(text)));
  }
  if (declared.type == Option::Type::real) {
    double real = 0;
    assign(flag, text, real);
    return real;
  }
  std::uint64_t whole = 0;
  assign(flag, text, whole);
  return whole;
}

void add_flag_for(const Option& declared, CLI::App& app) {
  constexpr std::size_t most_in_placeholder = 5;
  const std::string flag = gallai::option(declared.name);
  const auto& set = declared.set;
  if (declared.type == Option::Type::flag || declared.type == Option::Type::toggle) {
    CLI::Option* on = app.add_flag_callback(flag, [set] { set(true); }, declared.help);
    if (declared.type == Option::Type::flag) return;
    app.add_flag_callback(
           gallai::option("no_" + declared.name), [set] { set(false); }, "The opposite of " + flag)
        ->excludes(on);
  } else if (declared.type == Option::Type::list) {
    // Taken word by word: CLI11 would split a name such as "[a,b]" that is bound to a vector.
    const auto take = [set](const CLI::results_t& words) {
      set(words);
      return true;
    };
    app.add_option(flag, take, declared.help)->type_name(declared.placeholder)->take_all();
  } else {
    const Words& choices = declared.choices;
    std::string help = declared.help;
    std::string placeholder = declared.placeholder;
    if (choices.size() > most_in_placeholder) {
      help += fmt::format(": {}", fmt::join(choices, ", "));
    } else if (!choices.empty()) {
      placeholder = fmt::to_string(fmt::join(choices, "|"));
    }
    const auto take = [declared, flag](const std::string& text) {
      declared.set(parsed(declared, flag, text));
    };
    app.add_option_function<std::string>(flag, take, help)->type_name(placeholder);
  }
}

/// The innermost command that the arguments name.
const CLI::App& chosen_command(const CLI::App& root) {
  const CLI::App* app = &root;
  while (!app->get_subcommands().empty()) app = app->get_subcommands().front();
  return *app;
}

std::string full_name(const CLI::App& command) {
  std::string name = command.get_name();
  for (const CLI::App* app = command.get_parent(); app != nullptr; app = app->get_parent()) {
    name.insert(0, app->get_name() + " ");
  }
  return name;
}

std::vector<std::string> subcommand_names(const CLI::App& app) {
  std::vector<std::string> names;
  for (const CLI::App* each : app.get_subcommands({})) names.push_back(each->get_name());
  return names;
}

/// Names the first word that `app` has no use for, with the nearest one that it knows.
std::string describe_stray(const CLI::App& app, const std::string& word) {
  std::vector<std::string> known = subcommand_names(app);
  for (const CLI::Option* option : app.get_options()) {
    for (const std::string& name : option->get_lnames()) known.push_back("--" + name);
  }
  const std::string hint = did_you_mean(word, known);
  if (word.starts_with('-') || app.get_subcommands({}).empty() || !hint.empty()) {
    return fmt::format("unexpected argument {}{}", in_quotes(word), hint);
  }
  return fmt::format("unexpected argument {}; the choices are {}", in_quotes(word),
                     fmt::join(subcommand_names(app), ", "));
}

/// The word to blame. A word too many before `--`, such as an unknown flag's value, passes for the
/// program, and so makes a stray of the real one.
std::string first_stray(const CLI::App& command, const std::vector<std::string>& strays) {
  const CLI::Option* program = command.get_option_no_throw("PROGRAM");
  if (program == nullptr || program->empty()) return strays.front();
  for (const std::string& word : command.remaining()) {
    if (word != "--") return word;
  }
  return program->results().front();
}

std::string help_row(const std::string& entry, const std::string& text) {
  constexpr std::size_t width = 28;
  if (entry.size() + 2 <= width) return fmt::format("  {:<{}}{}\n", entry, width, text);
  return fmt::format("  {}\n  {:<{}}{}\n", entry, "", width, text);
}

/// The man page and the completion read this layout, and CLI11's own changes with its version.
std::string help_text(const CLI::App& app) {
  std::string usage = full_name(app) + " [OPTIONS]";
  std::string positionals;
  std::string options;
  for (const CLI::Option* option : app.get_options()) {
    std::string entry = option->get_name(/*positional=*/true, /*all_options=*/true);
    if (option->get_positional()) {
      if (option->get_expected_max() > 1) entry += "...";
      usage += option->get_required() ? " " + entry : " [" + entry + "]";
      positionals += help_row(entry, option->get_description());
      continue;
    }
    if (!option->get_type_name().empty()) entry += " " + option->get_type_name();
    options +=
        help_row(entry, option->get_description() + (option->get_required() ? " (required)" : ""));
  }
  std::string subcommands;
  for (const CLI::App* each : app.get_subcommands({})) {
    subcommands += help_row(each->get_name(), each->get_description());
  }
  if (!subcommands.empty()) usage += " [SUBCOMMAND]";

  const auto section = [](std::string_view title, const std::string& rows) {
    return rows.empty() ? rows : fmt::format("\n{}:\n{}", title, rows);
  };
  return fmt::format("{}\nUsage: {}\n", app.get_description(), usage) +
         section("Positionals", positionals) + section("Options", options) +
         section("Subcommands", subcommands) + section("Examples", app.get_footer());
}

/// Refuses, before any work is done, a command line on which an output would replace another file.
void guard_files(const CLI::App& command) {
  std::vector<std::string> outputs;
  const CLI::Option* result = command.get_option_no_throw("--output");
  if (result == nullptr || result->empty()) outputs.emplace_back("-");
  protect_input("-");
  for (const CLI::Option* option : command.get_options()) {
    const std::string kind =
        option->get_positional() ? option->get_name(true) : option->get_type_name();
    for (const std::string& value : option->results()) {
      if (kind == "PREFIX") {
        for (const char* ending : {".json", ".in", ".ans"}) outputs.push_back(value + ending);
      } else if (std::ranges::count(output_flags, option->get_name()) != 0) {
        outputs.push_back(value);
      } else if (kind == "FILE" || kind == "RECORD" || kind == "PROGRAM") {
        protect_input(value);
      } else if (kind == "COMMAND") {
        std::istringstream words(value);
        for (std::string word; words >> word;) protect_input(word);
      }
    }
  }
  require_separate_outputs(outputs);
}

[[noreturn]] void refuse(const CLI::App& app, const std::string& cause) {
  throw InputError(fmt::format("{}\nSee `{} --help`.", cause, full_name(app)));
}

}  // namespace

ExitCode worse(ExitCode a, ExitCode b) {
  for (const ExitCode code : {ExitCode::bad_input, ExitCode::wrong, ExitCode::unknown}) {
    if (a == code || b == code) return code;
  }
  return ExitCode::done;
}

std::span<const std::string> invocation() { return invocation_words(); }

struct Command::Program {
  CLI::App root;
  std::vector<std::shared_ptr<void>> arguments;
  std::function<ExitCode()> chosen_action;
};

Command::Command(const std::string& name, const std::string& summary, const std::string& version,
                 std::span<char* const> words)
    : program_(std::make_shared<Program>()), app_(&program_->root) {
  invocation_words().assign(1, name);
  if (!words.empty())
    invocation_words().insert(invocation_words().end(), words.begin() + 1, words.end());
  app_->name(name)->description(summary)->require_subcommand(0, 1);
  app_->set_help_flag("-h,--help", "Show this help");
  app_->set_version_flag("--version", name + " " + version, "Show the version");
}

Command::Command(std::shared_ptr<Program> program, CLI::App* app)
    : program_(std::move(program)),
      app_(app),
      named_(std::ranges::count(invocation(), app->get_name()) != 0) {}

Command Command::subcommand(const std::string& name, const std::string& summary) {
  if (!named_) return *this;
  return {program_, app_->add_subcommand(name, summary)->footer("")};
}

Command Command::group(const std::string& name, const std::string& summary) {
  const auto made = app_->get_subcommands([&](CLI::App* app) { return app->get_name() == name; });
  return made.empty() ? subcommand(name, summary) : Command(program_, made.front());
}

std::vector<Command::Listing> Command::subcommands() const {
  std::vector<Listing> all;
  for (const CLI::App* each : std::as_const(*app_).get_subcommands({})) {
    all.push_back({each->get_name(), each->get_description()});
  }
  return all;
}

void Command::keep(std::shared_ptr<void> arguments) {
  program_->arguments.push_back(std::move(arguments));
}

void Command::options(const Options& declared) {
  if (!named_) return;
  for (const Option& each : declared) add_flag_for(each, *app_);
}

void Command::flag(const std::string& name, bool& target, const std::string& help) {
  if (named_) app_->add_flag(name, target, help);
}

template <typename T>
void Command::option(const std::string& name, const std::string& placeholder, T& target,
                     const std::string& help) {
  if (!named_) return;
  if constexpr (std::is_same_v<T, std::vector<std::string>>) {
    // Taken word by word: CLI11 would split a name such as "[a,b]" that is bound to a vector.
    CLI::Option* added = app_->add_option(
        name,
        [&target](const CLI::results_t& words) {
          target = words;
          return true;
        },
        help);
    added->type_name(placeholder)->take_all();
    if (!name.starts_with('-')) added->expected(1, -1)->allow_extra_args();
  } else {
    app_->add_option_function<std::string>(
            name, [name, &target](const std::string& text) { assign(name, text, target); }, help)
        ->type_name(placeholder);
  }
}

using Text = const std::string&;
template void Command::option(Text, Text, std::string&, Text);
template void Command::option(Text, Text, std::uint64_t&, Text);
template void Command::option(Text, Text, double&, Text);
template void Command::option(Text, Text, std::optional<std::string>&, Text);
template void Command::option(Text, Text, std::optional<std::uint64_t>&, Text);
template void Command::option(Text, Text, std::optional<double>&, Text);
template void Command::option(Text, Text, std::vector<std::string>&, Text);

void Command::choice(const std::string& name, std::vector<std::string> choices, std::string& target,
                     const std::string& help) {
  if (!named_) return;
  constexpr std::size_t most_in_placeholder = 5;
  const bool few = choices.size() <= most_in_placeholder;
  const std::string all = fmt::to_string(fmt::join(choices, few ? "|" : ", "));
  const auto take = [name, all, choices = std::move(choices), &target](const std::string& text) {
    if (std::ranges::find(choices, text) == choices.end()) {
      throw InputError(fmt::format("{} takes {}, not {}{}", name, all, in_quotes(text),
                                   did_you_mean(text, choices)));
    }
    target = text;
  };
  app_->add_option_function<std::string>(name, take, few ? help : help + ": " + all)
      ->type_name(few ? all : "NAME");
}

void Command::require(const std::string& name) {
  if (named_) app_->get_option(name)->required();
}

void Command::example(const std::string& line) {
  if (named_) app_->footer(fmt::format("{}  {}\n", app_->get_footer(), line));
}

void Command::action(std::function<ExitCode()> run) {
  if (!named_) return;
  app_->callback([&chosen = program_->chosen_action, run = std::move(run)] {
    if (!chosen) chosen = run;
  });
}

ExitCode Command::run() {
  try {
    app_->parse(std::vector<std::string>(invocation().rbegin(), invocation().rend() - 1));
  } catch (const CLI::CallForVersion& version) {
    write_file("-", std::string(version.what()) + "\n");
    return ExitCode::done;
  } catch (const CLI::CallForHelp&) {
    write_file("-", help_text(chosen_command(*app_)));
    return ExitCode::done;
  } catch (const CLI::ParseError& error) {
    const CLI::App& app = chosen_command(*app_);
    const std::vector<std::string> stray = app_->remaining(true);
    refuse(app,
           stray.empty() ? printable(error.what()) : describe_stray(app, first_stray(app, stray)));
  }
  if (!program_->chosen_action) {
    const CLI::App& app = chosen_command(*app_);
    refuse(app, fmt::format("name a command: {}", fmt::join(subcommand_names(app), ", ")));
  }
  guard_files(chosen_command(*app_));
  return program_->chosen_action();
}

}  // namespace gallai::cli
