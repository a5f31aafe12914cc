#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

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

/// One command of the program, to which its file adds arguments and an action. CLI11 stands behind
/// it, and so is compiled only once.
///
/// Each `target` must live until the action has run: keep it in the struct that `arguments` gives.
/// A name without dashes, such as "FILE", is a positional argument.
class Command {
 public:
  /// The program itself, started with these `words`.
  Command(const std::string& name, const std::string& summary, const std::string& version,
          std::span<char* const> words);

  [[nodiscard]] Command subcommand(const std::string& name, const std::string& summary);

  /// A subcommand that only holds others, such as `solve`. It is made at its first mention.
  [[nodiscard]] Command group(const std::string& name, const std::string& summary);

  struct Listing {
    std::string name;
    std::string summary;
  };
  [[nodiscard]] std::vector<Listing> subcommands() const;

  /// A new `Arguments` that lives as long as the program.
  template <typename Arguments>
  [[nodiscard]] Arguments& arguments() {
    auto made = std::make_shared<Arguments>();
    keep(made);
    return *made;
  }

  /// Adds the flag of each option.
  void options(const Options& declared);

  void flag(const std::string& name, bool& target, const std::string& help);

  /// `T` is std::string, std::uint64_t or double (finite and not negative), or a std::optional of
  /// one; or std::vector<std::string>, which a repeated option or all remaining positionals fill.
  template <typename T>
  void option(const std::string& name, const std::string& placeholder, T& target,
              const std::string& help);

  /// An option whose value must be one of `choices`.
  void choice(const std::string& name, std::vector<std::string> choices, std::string& target,
              const std::string& help);

  /// Makes an argument that was added before compulsory.
  void require(const std::string& name);

  /// Adds a command line to the end of `--help`.
  void example(const std::string& line);

  /// A group's action runs only if none of its subcommands is named.
  void action(std::function<ExitCode()> run);

  /// Parses the program's arguments, and runs the action that they choose.
  [[nodiscard]] ExitCode run();

 private:
  struct Program;

  Command(std::shared_ptr<Program> program, CLI::App* app);
  void keep(std::shared_ptr<void> arguments);

  std::shared_ptr<Program> program_;
  CLI::App* app_;

  /// Whether the command line has this command's name. The others skip their contents, which would
  /// take longer to set up than a contest file takes to solve.
  bool named_ = true;
};

/// The words that the program was started with, beginning with "gallai".
[[nodiscard]] std::span<const std::string> invocation();

}  // namespace gallai::cli
