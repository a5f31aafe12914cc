#include <gallai/laboratory/stress/programs.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/unicode.hpp>
#include <gallai/laboratory/stress/fingerprint.hpp>
#include <gallai/system/scratch_folder.hpp>

namespace gallai::lab {
namespace {

/// A reference, a checker, a validator or a generator gets so many times the contestant's seconds,
/// and no fewer than the least.
constexpr double helper_patience = 4;
constexpr double least_helper_seconds = 20;
constexpr std::size_t most_helper_bytes = std::size_t{1} << 30U;

/// For the logs and caches that a program may write beside its answer.
constexpr std::uint64_t spare_file_bytes = std::uint64_t{64} << 20U;
constexpr std::size_t disk_block_bytes = 4096;

/// As much as judges usually give.
constexpr std::uint64_t usual_stack_mebibytes = 256;

constexpr int kattis_accepts = 42;
constexpr int kattis_rejects = 43;

std::uint64_t stack_bytes(const Contestant& contestant) {
  constexpr std::uint64_t most = std::uint64_t{1} << 20U;
  const std::uint64_t unless_given = contestant.case_mebibytes.value_or(usual_stack_mebibytes);
  return std::min(most, contestant.stack_mebibytes.value_or(unless_given)) << 20U;
}

/// A program may write any bytes.
ProgramRun as_text(ProgramRun run) {
  for (std::string* bytes : {&run.output, &run.errors}) *bytes = formats::as_utf8(*bytes);
  return run;
}

/// Runs the command in a folder of its own, where it finds the input as the first of the `files`.
Trial run_with_files(Words command, const WordPair& files, std::string_view input,
                     ProgramOptions options) {
  const auto& [in, out] = *files;
  for (std::string& word : command) {
    std::error_code absent;
    const bool is_path = word.find('/') != std::string::npos || word == ".";
    const bool is_argument = &word != command.data() && word != in && word != out;
    if (is_path ? std::filesystem::exists(word, absent) : is_argument && is_file(word)) {
      word = std::filesystem::absolute(word);
    }
  }
  ScratchFolder folder;
  folder.add(in, input);
  options.folder = folder.path();
  options.file_bytes = options.output_bytes + spare_file_bytes;
  ProgramRun run = as_text(run_program(command, options));
  // A full disk is not the program's fault. Then this throws.
  ScratchFolder().add("room", std::string(disk_block_bytes, ' '));
  const std::string written = folder.path() + "/" + out;
  if (!is_file(written))
    return {run, Fault{Fault::Kind::garbage, "the program wrote no file " + in_quotes(out)}};
  if (std::filesystem::file_size(written) > options.output_bytes) {
    run.end = ProgramRun::End::flooded;
  } else {
    run.output = formats::as_utf8(file_bytes(written));
  }
  return {std::move(run)};
}

ProgramRun run_helper(const Contestant& contestant, const Words& command, std::string_view input,
                      const Budget& budget, const WordPair& files = {}) {
  const ProgramOptions options{
      .input = input,
      .seconds = std::max(least_helper_seconds, helper_patience * contestant.case_seconds),
      .output_bytes = most_helper_bytes,
      .budget = budget,
      .stack_bytes = std::max(usual_stack_mebibytes << 20U, stack_bytes(contestant))};
  return files ? run_with_files(command, files, input, options).run
               : as_text(run_program(command, options));
}

[[noreturn]] void blame(std::string_view helper, std::string_view input,
                        const std::string& ending) {
  throw ProgramError(fmt::format("on the input {}, the {} {}", in_quotes(input), helper, ending));
}

enum class Ruling : std::uint8_t { right, wrong, malformed, points, failed };

/// A verdict of testlib: the words that begin its message, and its usual exit code.
struct TestlibVerdict {
  std::string_view words;
  int code;
  Ruling ruling;
};

/// The words count for more than the code: `_pc(N)` exits with N, even with 0, and the codes of the
/// others vary with the judge that the checker was compiled for.
constexpr auto testlib_verdicts = std::to_array<TestlibVerdict>({
    {"wrong answer ", 1, Ruling::wrong},
    {"wrong output format ", 2, Ruling::malformed},
    {"FAIL ", 3, Ruling::failed},
    {"wrong output format ", 4, Ruling::malformed},
    {"points ", 7, Ruling::points},
    {"unexpected eof ", 8, Ruling::malformed},
    {"partially correct (", -1, Ruling::wrong},
});

struct Judgement {
  Ruling ruling = Ruling::failed;
  std::string said;  ///< The line with the verdict, or else the last.
  std::string ending;
  std::optional<int> code;  ///< If it gave the verdict, and no words of testlib did.

  [[nodiscard]] bool is_kattis() const { return code == kattis_accepts || code == kattis_rejects; }

  [[nodiscard]] double points() const {
    return std::strtod(said.c_str() + std::min(said.find(' '), said.size()), nullptr);
  }
};

Judgement read_judgement(const ProgramRun& run) {
  constexpr std::size_t most_said = 300;
  Judgement judgement{.ending = run.ending()};
  if (run.end != ProgramRun::End::exited) return judgement;
  const std::string all =
      fmt::format("\n{} ", trimmed(run.errors.empty() ? run.output : run.errors));
  std::size_t line = all.rfind('\n');
  auto verdict = std::ranges::find_if(testlib_verdicts, [&](const TestlibVerdict& each) {
    const std::size_t found = all.find("\n" + std::string(each.words));
    if (found != std::string::npos) line = found;
    return found != std::string::npos;
  });
  if (verdict == testlib_verdicts.end()) {
    judgement.code = run.code;
    verdict = std::ranges::find(testlib_verdicts, run.code, &TestlibVerdict::code);
  }
  if (verdict != testlib_verdicts.end()) {
    judgement.ruling = verdict->ruling;
  } else if (run.code == 0 || run.code == kattis_accepts) {
    judgement.ruling = Ruling::right;
  } else if (run.code == kattis_rejects) {
    judgement.ruling = Ruling::wrong;
  }
  const std::string_view rest = std::string_view(all).substr(line + 1, most_said);
  judgement.said = trimmed(rest.substr(0, rest.find('\n')));
  return judgement;
}

/// One of testlib gets the files of the input, the output and the answer. One of Kattis gets those
/// of the input and the answer, and a folder for its message. Both may read the output as their
/// input.
Judgement call_checker(const Contestant& contestant, const Task& task, std::string_view output,
                       bool as_kattis, Budget& budget) {
  ScratchFolder folder;
  Words command = contestant.checker;
  command.push_back(folder.add("input", task.input));
  if (!as_kattis) command.push_back(folder.add("output", output));
  command.push_back(folder.add("answer", task.expected));
  if (as_kattis) command.push_back(folder.path() + "/");
  ProgramRun run = run_helper(contestant, command, output, budget);
  run.errors += formats::as_utf8(file_bytes(folder.path() + "/judgemessage.txt"));
  return read_judgement(run);
}

/// Called as testlib's are, Kattis's checker takes the output for the answer, and so accepts nearly
/// anything, or else dies for want of its folder. But one of testlib may have been given Kattis's
/// exit codes. Each kind is believed when it rejects, provided that it accepts the right answer.
Judgement ask_checker(const Contestant& contestant, const Task& task, std::string_view output,
                      Budget& budget) {
  Judgement first = call_checker(contestant, task, output, /*as_kattis=*/false, budget);
  const bool has_spoken = first.ruling != Ruling::failed && (!first.code || first.code == 0);
  if (has_spoken) return first;
  Judgement second = call_checker(contestant, task, output, /*as_kattis=*/true, budget);
  if (!second.is_kattis()) return first;
  if (!first.is_kattis() || first.code == second.code) return second;
  const bool kattis_objects = second.code == kattis_rejects;
  const bool is_believed =
      task.expected.empty() ||
      call_checker(contestant, task, task.expected, kattis_objects, budget).code == kattis_accepts;
  return kattis_objects == is_believed ? second : first;
}

std::optional<Fault> judge_by_checker(const Contestant& contestant, const Task& task,
                                      std::string_view output, Budget& budget) {
  const Judgement given = ask_checker(contestant, task, output, budget);
  if (given.ruling == Ruling::right || budget.expired()) return std::nullopt;
  if (given.ruling == Ruling::failed) blame("checker", task.input, given.ending);
  if (given.ruling == Ruling::points && given.points() > 0 && !task.expected.empty()) {
    // No scale is fixed, so full points are those that the right answer gets.
    const Judgement full = ask_checker(contestant, task, task.expected, budget);
    if (full.ruling == Ruling::points && given.points() >= full.points()) return std::nullopt;
  }
  return Fault{given.ruling == Ruling::malformed ? Fault::Kind::garbage : Fault::Kind::wrong_answer,
               given.said.empty() ? "the checker " + given.ending
                                  : "the checker says: " + printable(given.said)};
}

}  // namespace

Trial run_contestant(const Contestant& contestant, std::string_view input, std::size_t output_bytes,
                     bool watch_memory, Budget& budget) {
  using enum Fault::Kind;
  // A program that waits uses no processor time, and must be stopped too.
  constexpr double slowdown_under_load = 3;
  const double limit = contestant.case_seconds;
  const ProgramOptions options{.input = contestant.files ? "" : input,
                               .seconds = std::max(slowdown_under_load * limit, limit + 1),
                               .output_bytes = output_bytes,
                               .budget = budget,
                               .processor_seconds = limit,
                               .stack_bytes = stack_bytes(contestant),
                               .watch_memory = watch_memory,
                               .mebibytes = contestant.case_mebibytes};
  Trial trial = contestant.files
                    ? run_with_files(contestant.command, contestant.files, input, options)
                    : Trial{as_text(run_program(contestant.command, options))};
  const ProgramRun& run = trial.run;
  if (run.end == ProgramRun::End::timed_out) {
    trial.fault = {time_out,
                   run.processor_seconds > limit
                       ? fmt::format("the program took more than {} s of processor time", limit)
                       : fmt::format("the program still ran after {:.3g} s", *options.seconds)};
  } else if (run.end == ProgramRun::End::outgrew) {
    trial.fault = {memory, fmt::format("the program took more than {} MiB", *options.mebibytes)};
  } else if (!run.succeeded()) {
    trial.fault = {run.end == ProgramRun::End::flooded ? garbage : crash,
                   "the program " + run.ending()};
  }
  return trial;
}

Trial try_program(const Contestant& contestant, const Task& task, Budget& budget) {
  // What it may print beyond the right answer. Where several are right, another may be longer.
  constexpr std::size_t spare_bytes = std::size_t{1} << 20U;
  const bool varies = !contestant.checker.empty() || contestant.prints;
  const std::size_t bytes =
      2 * task.expected.size() + (varies ? 8 * task.input.size() : 0) + spare_bytes;
  Trial trial = run_contestant(contestant, task.input, bytes, /*watch_memory=*/true, budget);
  if (trial.fault || budget.expired()) return trial;
  trial.fault = contestant.checker.empty()
                    ? judge_output(contestant, task, trial.run.output)
                    : judge_by_checker(contestant, task, trial.run.output, budget);
  return trial;
}

std::string run_reference(const Contestant& contestant, std::string_view input, Budget& budget) {
  ProgramRun run = run_helper(contestant, contestant.reference, input, budget, contestant.files);
  if (run.succeeded() || budget.expired()) return std::move(run.output);
  const bool slow = run.end == ProgramRun::End::timed_out;
  blame("reference", input, run.ending() + (slow ? "; lower " + option("max_vertices") : ""));
}

bool is_valid(const Contestant& contestant, const Words& validator, std::string_view input,
              Budget& budget) {
  const ProgramRun run = run_helper(contestant, validator, input, budget);
  if (run.end == ProgramRun::End::exited) return run.code == 0 || run.code == kattis_accepts;
  if (run.end == ProgramRun::End::signalled || budget.expired()) return false;  // As by `assert`.
  blame("validator", input, run.ending());
}

std::string run_generator(const Contestant& contestant, Words generator, std::uint64_t seed,
                          Budget budget) {
  generator.push_back(std::to_string(seed));
  ProgramRun run = run_helper(contestant, generator, {}, budget);
  if (budget.expired()) return {};
  if (run.succeeded() && !words_in(run.output).empty()) return std::move(run.output);
  throw ProgramError(fmt::format("with the seed {}, the generator {}", seed,
                                 run.succeeded() ? "printed nothing" : run.ending()));
}

}  // namespace gallai::lab
