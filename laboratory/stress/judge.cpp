#include <gallai/laboratory/stress/judge.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <span>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <gallai/core/graph.hpp>
#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/laboratory/stress/checker.hpp>

namespace gallai::lab {
namespace {

using Kind = Fault::Kind;

/// What a program may print beyond the right answer. A checker may accept a longer one.
std::size_t output_allowance(const Contestant& contestant, const Task& task) {
  constexpr std::size_t spare_bytes = std::size_t{1} << 20U;
  const std::size_t other_answers = contestant.checker.empty() ? 0 : 8 * task.input.size();
  return 2 * task.expected.size() + other_answers + spare_bytes;
}

std::optional<std::int64_t> whole_number(std::string_view word) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc() || end != word.data() + word.size()) return std::nullopt;
  return number;
}

/// Reads a program's output beside gallai's own answers, one case after another.
class OutputJudge {
 public:
  OutputJudge(const Contestant& contestant, std::string_view output)
      : contestant_(contestant), output_(output), words_(words_in(output)) {}

  std::optional<Fault> judge(const Task& task) {
    for (std::size_t i = 0; i < task.graphs.size(); ++i) {
      const std::vector<std::string_view> right = words_in(task.answers[i]);
      std::optional<Fault> fault = contestant_.problem == Problem::geography
                                       ? judge_letters(task.graphs[i], right)
                                       : judge_size(task.graphs[i], right[0]);
      if (!fault) continue;
      if (!contestant_.batch) return fault;
      return Fault{fault->kind,
                   fmt::format("in case {} of {}, {}", i + 1, task.graphs.size(), fault->cause)};
    }
    if (next_ == words_.size()) return std::nullopt;
    return Fault{Kind::garbage, "after the answer, the output goes on with " +
                                    in_quotes(output_.substr(static_cast<std::size_t>(
                                        words_[next_].data() - output_.data())))};
  }

 private:
  /// The next word, which is empty at the end.
  std::string_view take() { return next_ < words_.size() ? words_[next_++] : ""; }

  Fault garbage(std::string_view wanted) const {
    return {Kind::garbage,
            fmt::format("the output should be {}, and is {}", wanted, in_quotes(output_))};
  }

  std::optional<Fault> judge_letters(const RawGraph& graph,
                                     std::span<const std::string_view> right) {
    std::string said;
    std::string truth;
    for (const std::string_view line : right) {
      truth += line;
      said += take();
      // A grid's letters may come row by row.
      while (contestant_.format == GraphFormat::grid && said.size() < truth.size() &&
             next_ < words_.size()) {
        said += take();
      }
      if (said.size() != truth.size() || said.find_first_not_of("NP") != std::string::npos) {
        return garbage(counted(right.size(), "line") + " with N or P for each vertex");
      }
    }
    const auto start = static_cast<Vertex>(std::ranges::mismatch(said, truth).in1 - said.begin());
    if (start == said.size()) return std::nullopt;
    return Fault{Kind::wrong_answer,
                 fmt::format("from {}, the program says {}, and the answer is {}",
                             graph.name(start), said[start], truth[start]),
                 start};
  }

  std::optional<Fault> judge_size(const RawGraph& graph, std::string_view right) {
    const std::optional<std::int64_t> size = whole_number(take());
    if (!size) return garbage(contestant_.pairs ? "a size and then the pairs" : "one whole number");
    if (size != whole_number(right)) {
      return Fault{Kind::wrong_answer,
                   fmt::format("the program says {}, and the answer is {}", *size, right)};
    }
    return contestant_.pairs ? judge_pairs(graph, *size) : std::nullopt;
  }

  std::optional<Fault> judge_pairs(const RawGraph& raw, std::int64_t size) {
    const Graph graph(raw.vertex_count, raw.edges);
    std::vector<bool> matched(raw.vertex_count);
    for (std::int64_t pair = 0; pair < size; ++pair) {
      const std::size_t first = next_;
      const std::optional<Vertex> u = take_vertex(raw, /*second=*/false);
      const std::optional<Vertex> v = take_vertex(raw, /*second=*/true);
      if (!u || !v) return garbage("a size and then so many pairs");
      const auto wrong = [&](std::string_view cause) {
        std::string text;
        for (std::size_t i = first; i < next_; ++i) text += fmt::format("{} ", words_[i]);
        return Fault{Kind::wrong_answer, fmt::format("the pair {}{}", text, cause)};
      };
      if (*u == no_vertex || *v == no_vertex) return wrong("names a vertex that does not exist");
      if (matched[*u] || matched[*v]) return wrong("shares a vertex with an earlier pair");
      if (std::ranges::count(graph.neighbours(*u), *v) == 0) return wrong("is not an edge");
      matched[*u] = matched[*v] = true;
    }
    return std::nullopt;
  }

  /// The place of the next number among `count`, or `no_vertex`; nothing if it is no number.
  std::optional<std::uint64_t> take_index(std::uint64_t count) {
    const std::optional<std::int64_t> number = whole_number(take());
    if (!number) return std::nullopt;
    const std::uint64_t index = static_cast<std::uint64_t>(*number) - contestant_.base();
    return index < count ? index : no_vertex;
  }

  /// One end of a pair, or `no_vertex` if the graph has no such vertex.
  std::optional<Vertex> take_vertex(const RawGraph& graph, bool second) {
    if (const auto* grid = std::get_if<GridNames>(&graph.names)) {
      const std::optional<std::uint64_t> row = take_index(grid->rows);
      const std::optional<std::uint64_t> column = take_index(grid->columns);
      if (!row || !column) return std::nullopt;
      const auto cell = std::ranges::equal_range(grid->cells, *row * grid->columns + *column);
      if (cell.empty() || row == no_vertex || column == no_vertex) return no_vertex;
      return static_cast<Vertex>(cell.begin() - grid->cells.begin());
    }
    const Vertex first = second ? graph.left_count().value_or(0) : 0;
    const Vertex end =
        second ? graph.vertex_count : graph.left_count().value_or(graph.vertex_count);
    const std::optional<std::uint64_t> index = take_index(end - first);
    if (!index) return std::nullopt;
    return index == no_vertex ? no_vertex : first + static_cast<Vertex>(*index);
  }

  const Contestant& contestant_;
  std::string_view output_;
  std::vector<std::string_view> words_;
  std::size_t next_ = 0;
};

std::optional<Fault> judge_by_reference(std::string_view output, std::string_view expected) {
  const std::vector<std::string_view> said = words_in(output);
  const std::vector<std::string_view> right = words_in(expected);
  const auto [ours, theirs] = std::ranges::mismatch(said, right);
  if (ours == said.end() && theirs == right.end()) return std::nullopt;
  return Fault{
      Kind::wrong_answer,
      fmt::format("as word {}, the program says {}, and the reference says {}",
                  ours - said.begin() + 1, ours == said.end() ? "nothing" : in_quotes(*ours),
                  theirs == right.end() ? "nothing" : in_quotes(*theirs))};
}

std::optional<Fault> judge_ending(const Contestant& contestant, const Attempt& attempt) {
  const ProgramRun& run = attempt.run;
  if (run.end == ProgramRun::End::timed_out) {
    return Fault{Kind::time_out,
                 fmt::format("the program still ran after {} s", contestant.case_seconds)};
  }
  if (run.end == ProgramRun::End::outgrew) {
    return Fault{Kind::memory,
                 fmt::format("the program took more than {} MiB", *contestant.case_mebibytes)};
  }
  if (!run.succeeded()) {
    return Fault{run.end == ProgramRun::End::flooded ? Kind::garbage : Kind::crash,
                 "the program " + run.ending()};
  }
  if (attempt.wrote_file) return std::nullopt;
  return Fault{Kind::garbage, "the program wrote no file " + in_quotes(contestant.files->output)};
}

Trial run_to_its_end(const Contestant& contestant, const Task& task, bool watch_memory,
                     Budget& budget) {
  Attempt attempt = run_contestant(contestant, task.input, output_allowance(contestant, task),
                                   watch_memory, budget);
  std::optional<Fault> fault = judge_ending(contestant, attempt);
  return {std::move(attempt.run), std::move(fault)};
}

}  // namespace

std::string Fault::name() const {
  constexpr std::array names{"wrong answer", "garbage", "crash", "time-out", "memory"};
  return names.at(static_cast<std::size_t>(kind));
}

Trial try_program(const Contestant& contestant, const Task& task, Budget& budget) {
  Trial trial = run_to_its_end(contestant, task, /*watch_memory=*/true, budget);
  if (trial.fault) return trial;
  std::string output = trial.run.output;
  if (!contestant.checker.empty()) {
    trial.fault = judge_by_checker(contestant, task, output, budget);
  } else if (!contestant.reference.empty()) {
    trial.fault = judge_by_reference(output, task.expected);
  } else {
    if (contestant.format == GraphFormat::grid) std::erase(output, '#');
    trial.fault = OutputJudge(contestant, output).judge(task);
  }
  return trial;
}

Trial time_program(const Contestant& contestant, const Task& task, Budget& budget) {
  return run_to_its_end(contestant, task, /*watch_memory=*/false, budget);
}

}  // namespace gallai::lab
