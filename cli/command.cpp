#include <gallai/cli/command.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <sstream>
#include <type_traits>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <gallai/core/error.hpp>
#include <gallai/core/text.hpp>
#include <gallai/core/version.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/system/output.hpp>

namespace gallai::cli {
namespace {

/// Every other argument that is shown as FILE is an input.
constexpr auto output_flags =
    std::to_array<std::string_view>({"--output", "--draw", "--checkpoint", "--chart"});

Words invocation_words;

/// CLI11's own conversions take "-1" for a large unsigned number and "010" for eight.
template <typename Number>
Number number_from(const std::string& name, const std::string& text) {
  Number number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || text.starts_with('-') ||
      !std::isfinite(static_cast<double>(number))) {
    throw InputError(fmt::format("{} needs {}, not {}", name,
                                 std::is_integral_v<Number>
                                     ? "a whole number from 0 to 18446744073709551615"
                                     : "a number that is 0 or more",
                                 in_quotes(text)));
  }
  return number;
}

/// The value of an option that takes one word.
OptionValue parsed(const Option& declared, const std::string& text) {
  const std::string name = as_flag(declared.name);
  if (declared.type == Option::Type::text) return text;
  if (declared.type == Option::Type::real) return number_from<double>(name, text);
  if (declared.type == Option::Type::whole) return number_from<std::uint64_t>(name, text);
  if (text == "yes" || text == "no") return text == "yes";
  throw InputError(fmt::format("{} takes yes|no, not {}", name, in_quotes(text)));
}

CLI::Option* add_to_parser(const Option& declared, CLI::App& app) {
  constexpr std::size_t most_in_placeholder = 5;
  const bool is_positional = lower_case(declared.name) != declared.name;
  std::string name = is_positional ? declared.name : as_flag(declared.name);
  if (name == "--output") name = "-o,--output";
  const auto& set = declared.set;
  if (declared.type == Option::Type::flag || declared.type == Option::Type::toggle) {
    CLI::Option* on = app.add_flag_callback(name, [set] { set(true); }, declared.help);
    if (declared.type == Option::Type::flag) return on;
    const auto turn_off = [set] { set(false); };
    return app
        .add_flag_callback(as_flag("no_" + declared.name), turn_off, "The opposite of " + name)
        ->excludes(on);
  }
  if (declared.type == Option::Type::list) {
    // Taken word by word: CLI11 would split a name such as "[a,b]" that is bound to a vector.
    const auto take = [set](const CLI::results_t& words) {
      set(words);
      return true;
    };
    CLI::Option* list =
        app.add_option(name, take, declared.help)->type_name(declared.placeholder)->take_all();
    return is_positional ? list->expected(1, -1)->allow_extra_args() : list;
  }
  std::string help = declared.help;
  std::string placeholder = declared.placeholder;
  if (declared.choices.size() > most_in_placeholder) {
    help += fmt::format(": {}", fmt::join(declared.choices, ", "));
  } else if (!declared.choices.empty()) {
    placeholder = fmt::to_string(fmt::join(declared.choices, "|"));
  }
  const auto take = [declared](const std::string& text) { declared.set(parsed(declared, text)); };
  return app.add_option_function<std::string>(name, take, help)->type_name(placeholder);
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

}  // namespace

ExitCode worse(ExitCode a, ExitCode b) {
  for (const ExitCode code : {ExitCode::bad_input, ExitCode::wrong, ExitCode::unknown}) {
    if (a == code || b == code) return code;
  }
  return ExitCode::done;
}

std::span<const std::string> invocation() { return invocation_words; }

Options limit_options(Limits& limits) {
  return {value("time_limit", "SECONDS", limits.seconds, "Then give up, with exit code 3"),
          value("memory_limit", "MIB", limits.mebibytes, "The most that a search may hold")};
}

Command::Command(const std::string& name, const std::string& summary, std::span<char* const> words)
    : root_(std::make_shared<CLI::App>(summary, name)), app_(root_.get()), name_(name) {
  invocation_words = {name};
  if (!words.empty())
    invocation_words.insert(invocation_words.end(), words.begin() + 1, words.end());
  later_words_ = invocation().subspan(1);
  app_->require_subcommand(0, 1);
  app_->set_help_flag("-h,--help", "Show this help");
  app_->set_version_flag("--version", fmt::format("{} {}", name, version()), "Show the version");
}

void Command::add(const Option& declared) { add_to_parser(declared, *app_); }

void Command::add(const Options& declared) {
  for (const Option& each : declared) add(each);
}

void Command::require(const Option& declared) { add_to_parser(declared, *app_)->required(); }

void Command::parse() {
  try {
    root_->parse(Words(invocation().rbegin(), invocation().rend() - 1));
  } catch (const CLI::CallForVersion& asked) {
    write_file("-", std::string(asked.what()) + "\n");
    throw Answered();
  } catch (const CLI::CallForHelp&) {
    write_file("-", help());
    throw Answered();
  } catch (const CLI::ParseError& error) {
    const Words stray = root_->remaining(true);
    refuse(stray.empty() ? printable(error.what()) : describe_stray(first_stray(*app_, stray)));
  }
  guard_files(*app_);
}

ExitCode Command::choose(std::span<const Subcommand> subcommands,
                         const std::function<ExitCode()>& otherwise) {
  for (; !later_words_.empty(); later_words_ = later_words_.subspan(1)) {
    const auto named = std::ranges::find(subcommands, later_words_.front(), &Subcommand::name);
    if (named == subcommands.end()) continue;
    later_words_ = later_words_.subspan(1);
    app_ = app_->add_subcommand(named->name, named->summary);
    name_ += " " + named->name;
    examples_.clear();
    return named->run(*this);
  }
  subcommands_ = subcommands;
  parse();
  if (!otherwise) refuse(fmt::format("name a command: {}", fmt::join(subcommand_names(), ", ")));
  return otherwise();
}

/// The man page and the completion read this layout, and CLI11's own changes with its version.
std::string Command::help() const {
  std::string usage = name_ + " [OPTIONS]";
  std::string positionals;
  std::string options;
  for (const CLI::Option* option : app_->get_options()) {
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
  for (const Subcommand& each : subcommands_) subcommands += help_row(each.name, each.summary);
  if (!subcommands.empty()) usage += " [SUBCOMMAND]";

  const auto section = [](std::string_view title, const std::string& rows) {
    return rows.empty() ? rows : fmt::format("\n{}:\n{}", title, rows);
  };
  return fmt::format("{}\nUsage: {}\n", app_->get_description(), usage) +
         section("Positionals", positionals) + section("Options", options) +
         section("Subcommands", subcommands) + section("Examples", examples_);
}

/// Names a word that the command has no use for, with the nearest one that it knows.
std::string Command::describe_stray(const std::string& word) const {
  Words known = subcommand_names();
  for (const CLI::Option* option : app_->get_options()) {
    for (const std::string& name : option->get_lnames()) known.push_back("--" + name);
  }
  std::string hint = did_you_mean(word, known);
  if (hint.empty() && !word.starts_with('-') && !subcommands_.empty()) {
    hint = fmt::format("; the choices are {}", fmt::join(subcommand_names(), ", "));
  }
  return "unexpected argument " + in_quotes(word) + hint;
}

Words Command::subcommand_names() const {
  Words names;
  for (const Subcommand& each : subcommands_) names.push_back(each.name);
  return names;
}

void Command::refuse(const std::string& cause) const {
  throw InputError(fmt::format("{}\nSee `{} --help`.", cause, name_));
}

}  // namespace gallai::cli
