#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <thread>

#include <gallai/core/limits.hpp>
#include <gallai/core/option.hpp>

namespace CLI {
class App;
}

namespace gallai::cli {

enum class ExitCode {
  done = 0,       ///< Or the claim holds.
  wrong = 1,      ///< A claim, a certificate or a tested program is wrong.
  bad_input = 2,  ///< Or bad usage, or a failed write.
  unknown = 3,    ///< A limit ran out.
};

/// The more serious of two: bad input, then wrong, then unknown.
[[nodiscard]] ExitCode worse(ExitCode a, ExitCode b);

using options::flag;
using options::value;

/// An argument without a flag. Its `name` is in capitals, and Words take all that remain.
template <typename Field>
[[nodiscard]] Option positional(const std::string& name, Field& field, const std::string& help) {
  return value(name, "", field, help);
}

/// `--time-limit` and `--memory-limit`.
[[nodiscard]] Options limit_options(Limits& limits);

class Command;

struct Subcommand {
  std::string name;
  std::string summary;
  std::function<ExitCode(Command&)> run;
};

/// The command line. A command is a function that binds options to its own variables, calls
/// `parse`, and then does its work. CLI11 stands behind it, and so is compiled only once.
class Command {
 public:
  /// Ends a command once `--help` or `--version` is answered.
  struct Answered : std::exception {};

  Command(const std::string& name, const std::string& summary, std::span<char* const> words);

  /// The option named "output" is also `-o`.
  void add(const Option& declared);
  void add(const Options& declared);

  /// Adds an option that must be given.
  void require(const Option& declared);

  /// Adds a command line to the end of `--help`.
  void example(const std::string& line) { examples_ += "  " + line + "\n"; }

  /// Sets the options. Throws InputError if the words do not fit them, or if an output would
  /// replace another of the files.
  void parse();

  /// In place of `parse`: runs the subcommand that the words name, or else `otherwise`, if any.
  [[nodiscard]] ExitCode choose(std::span<const Subcommand> subcommands,
                                const std::function<ExitCode()>& otherwise = nullptr);

 private:
  [[nodiscard]] std::string help() const;
  [[nodiscard]] std::string describe_stray(const std::string& word) const;
  [[nodiscard]] Words subcommand_names() const;
  [[noreturn]] void refuse(const std::string& cause) const;

  std::shared_ptr<CLI::App> root_;
  CLI::App* app_;     // Of the innermost command so far, as is the rest.
  std::string name_;  // Such as "gallai solve nim".
  std::string examples_;
  std::span<const Subcommand> subcommands_;
  std::span<const std::string> later_words_;
};

/// The whole of a `main`: it runs the command, and any error becomes a message and an exit code.
[[nodiscard]] int run_as_program(const std::string& name, const std::string& summary,
                                 std::span<char* const> words,
                                 const std::function<ExitCode(Command&)>& run);

/// While the result lives, it keeps the limits for work that asks no Budget, such as parsing, by
/// ending the process with the code of `give_up`, which runs on any thread. The memory that counts
/// is the growth of the process from now on.
[[nodiscard]] std::jthread start_watchdog(const Limits& limits,
                                          const std::function<ExitCode()>& give_up);

/// The words that the program was started with, beginning with "gallai".
[[nodiscard]] std::span<const std::string> invocation();

}  // namespace gallai::cli
