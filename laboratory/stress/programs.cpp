#include <gallai/laboratory/stress/programs.hpp>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/unicode.hpp>
#include <gallai/laboratory/stress/fingerprint.hpp>
#include <gallai/laboratory/stress/task.hpp>
#include <gallai/system/scratch_folder.hpp>

namespace gallai::lab {
namespace {

/// A reference, a checker or a generator gets so many times the contestant's seconds, and no fewer
/// than the least.
constexpr double helper_patience = 4;
constexpr double least_helper_seconds = 20;
constexpr std::size_t most_helper_bytes = std::size_t{1} << 30U;

/// For the logs and caches that a program may write beside its answer.
constexpr std::uint64_t spare_file_bytes = std::uint64_t{64} << 20U;
constexpr std::size_t disk_block_bytes = 4096;

/// As much as judges usually give.
constexpr std::uint64_t usual_stack_mebibytes = 256;

std::uint64_t stack_mebibytes(const Contestant& contestant) {
  constexpr std::uint64_t most = std::uint64_t{1} << 20U;
  return std::min(most, contestant.stack_mebibytes.value_or(
                            contestant.case_mebibytes.value_or(usual_stack_mebibytes)));
}

ProgramOptions helper_options(const Contestant& contestant, std::string_view input,
                              const Budget& budget) {
  return {.input = input,
          .seconds = std::max(least_helper_seconds, helper_patience * contestant.case_seconds),
          .output_bytes = most_helper_bytes,
          .budget = budget,
          .stack_bytes = std::max(usual_stack_mebibytes, stack_mebibytes(contestant)) << 20U};
}

/// The command as it must be given in another folder.
std::vector<std::string> with_full_paths(std::vector<std::string> command,
                                         const NamedFiles& files) {
  for (std::string& word : command) {
    std::error_code absent;
    const bool is_path = word.find('/') != std::string::npos || word == ".";
    const bool is_argument = &word != command.data() && word != files.input && word != files.output;
    if (is_path ? std::filesystem::exists(word, absent) : is_argument && is_file(word)) {
      word = std::filesystem::absolute(word);
    }
  }
  return command;
}

Attempt run_with_files(const std::vector<std::string>& command, const NamedFiles& files,
                       std::string_view input, ProgramOptions options) {
  ScratchFolder folder;
  folder.add(files.input, input);
  options.folder = folder.path();
  options.file_bytes = options.output_bytes + spare_file_bytes;
  Attempt attempt{run_program(with_full_paths(command, files), options)};
  // A full disk is not the program's fault. Then this throws.
  ScratchFolder().add("room", std::string(disk_block_bytes, ' '));
  const std::string written = folder.path() + "/" + files.output;
  attempt.wrote_file = is_file(written);
  if (!attempt.wrote_file) return attempt;
  if (std::filesystem::file_size(written) > options.output_bytes) {
    attempt.run.end = ProgramRun::End::flooded;
  } else {
    attempt.run.output = file_bytes(written);
  }
  return attempt;
}

/// A program may write any bytes.
void make_text(ProgramRun& run) {
  for (std::string* bytes : {&run.output, &run.errors}) *bytes = formats::as_utf8(*bytes);
}

}  // namespace

double wall_seconds(const Contestant& contestant) {
  constexpr double slowdown_under_load = 3;
  return std::max(slowdown_under_load * contestant.case_seconds, contestant.case_seconds + 1);
}

Attempt run_contestant(const Contestant& contestant, std::string_view input,
                       std::size_t output_bytes, bool watch_memory, Budget& budget) {
  ProgramOptions options{.seconds = wall_seconds(contestant),
                         .output_bytes = output_bytes,
                         .budget = budget,
                         .processor_seconds = contestant.case_seconds,
                         .stack_bytes = stack_mebibytes(contestant) << 20U,
                         .watch_memory = watch_memory,
                         .mebibytes = contestant.case_mebibytes};
  if (!contestant.files) options.input = input;
  Attempt attempt = contestant.files
                        ? run_with_files(contestant.command, *contestant.files, input, options)
                        : Attempt{run_program(contestant.command, options)};
  make_text(attempt.run);
  return attempt;
}

std::string run_reference(const Contestant& contestant, std::string_view input, Budget& budget) {
  const ProgramOptions options = helper_options(contestant, input, budget);
  ProgramRun run = contestant.files
                       ? run_with_files(contestant.reference, *contestant.files, input, options).run
                       : run_program(contestant.reference, options);
  make_text(run);
  if (run.succeeded() || budget.expired()) return std::move(run.output);
  const bool slow = run.end == ProgramRun::End::timed_out;
  throw ProgramError(fmt::format("on the input {}, the reference {}{}", in_quotes(input),
                                 run.ending(), slow ? "; lower " + option("max_vertices") : ""));
}

ProgramRun run_helper(const Contestant& contestant, const Words& command, std::string_view input,
                      const Budget& budget) {
  ProgramRun run = run_program(command, helper_options(contestant, input, budget));
  make_text(run);
  return run;
}

bool is_valid(const Contestant& contestant, const Words& validator, std::string_view input,
              Budget& budget) {
  const ProgramRun run = run_helper(contestant, validator, input, budget);
  if (run.end == ProgramRun::End::exited) return run.code == 0 || run.code == kattis_accepts;
  if (run.end == ProgramRun::End::signalled || budget.expired()) return false;  // As by `assert`.
  throw ProgramError(
      fmt::format("on the input {}, the validator {}", in_quotes(input), run.ending()));
}

std::string run_generator(const Contestant& contestant, std::vector<std::string> generator,
                          std::uint64_t seed, Budget budget) {
  generator.push_back(std::to_string(seed));
  ProgramRun run = run_helper(contestant, generator, {}, budget);
  if (budget.expired()) return {};
  if (run.succeeded() && !words_in(run.output).empty()) return std::move(run.output);
  throw ProgramError(fmt::format("with the seed {}, the generator {}", seed,
                                 run.succeeded() ? "printed nothing" : run.ending()));
}

}  // namespace gallai::lab
