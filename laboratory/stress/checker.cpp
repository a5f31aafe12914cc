#include <gallai/laboratory/stress/checker.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

#include <fmt/core.h>

#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/unicode.hpp>
#include <gallai/laboratory/stress/fingerprint.hpp>
#include <gallai/system/scratch_folder.hpp>

namespace gallai::lab {
namespace {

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
  const auto* verdict = std::ranges::find_if(testlib_verdicts, [&](const TestlibVerdict& each) {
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

Judgement ask_as_testlib(const Contestant& contestant, const Task& task, std::string_view output,
                         Budget& budget) {
  ScratchFolder folder;
  Words command = contestant.checker;
  command.insert(command.end(), {folder.add("input", task.input), folder.add("output", output),
                                 folder.add("answer", task.expected)});
  return read_judgement(run_helper(contestant, command, output, budget));
}

/// With the files of the input and the answer, a folder for its message, and the output as input.
Judgement ask_as_kattis(const Contestant& contestant, const Task& task, std::string_view output,
                        Budget& budget) {
  ScratchFolder folder;
  Words command = contestant.checker;
  command.insert(command.end(), {folder.add("input", task.input),
                                 folder.add("answer", task.expected), folder.path() + "/"});
  ProgramRun run = run_helper(contestant, command, output, budget);
  run.errors += formats::as_utf8(file_bytes(folder.path() + "/judgemessage.txt"));
  return read_judgement(run);
}

/// Called as testlib's are, Kattis's checker takes the output for the answer, and so accepts nearly
/// anything, or else dies for want of its folder. But one of testlib may have been given Kattis's
/// exit codes. Each kind is believed when it rejects, provided that it accepts the right answer.
Judgement ask_checker(const Contestant& contestant, const Task& task, std::string_view output,
                      Budget& budget) {
  Judgement first = ask_as_testlib(contestant, task, output, budget);
  const bool has_spoken = first.ruling != Ruling::failed && (!first.code || first.code == 0);
  if (has_spoken) return first;
  Judgement second = ask_as_kattis(contestant, task, output, budget);
  if (!second.is_kattis()) return first;
  if (!first.is_kattis() || first.code == second.code) return second;
  const auto ask_again = first.code == kattis_rejects ? ask_as_testlib : ask_as_kattis;
  const bool is_believed =
      task.expected.empty() ||
      ask_again(contestant, task, task.expected, budget).code == kattis_accepts;
  return (first.code == kattis_rejects) == is_believed ? first : second;
}

}  // namespace

std::optional<Fault> judge_by_checker(const Contestant& contestant, const Task& task,
                                      std::string_view output, Budget& budget) {
  const Judgement given = ask_checker(contestant, task, output, budget);
  if (given.ruling == Ruling::right || budget.expired()) return std::nullopt;
  if (given.ruling == Ruling::failed) {
    throw ProgramError(
        fmt::format("on the input {}, the checker {}", in_quotes(task.input), given.ending));
  }
  if (given.ruling == Ruling::points && given.points() > 0 && !task.expected.empty()) {
    // No scale is fixed, so full points are those that the right answer gets.
    const Judgement full = ask_checker(contestant, task, task.expected, budget);
    if (full.ruling == Ruling::points && given.points() >= full.points()) return std::nullopt;
  }
  return Fault{given.ruling == Ruling::malformed ? Fault::Kind::garbage : Fault::Kind::wrong_answer,
               given.said.empty() ? "the checker " + given.ending
                                  : "the checker says: " + printable(given.said)};
}

}  // namespace gallai::lab
