#include <gallai/laboratory/stress/judge.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <gallai/core/graph.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/laboratory/stress/checker.hpp>

namespace gallai::lab {
namespace {

using Kind = Fault::Kind;

/// What a program may print beyond the right answer. A checker may accept a longer one.
std::size_t output_allowance(const Contestant& contestant, const Task& task) {
  constexpr std::size_t spare_bytes = std::size_t{1} << 20U;
  const bool varies = !contestant.checker.empty() || contestant.prints;
  const std::size_t other_answers = varies ? 8 * task.input.size() : 0;
  return 2 * task.expected.size() + other_answers + spare_bytes;
}

bool same_but_for_case(std::string_view a, std::string_view b) {
  const auto lower = [](unsigned char c) { return std::tolower(c); };
  return std::ranges::equal(a, b, {}, lower, lower);
}

/// How far two real numbers are apart, absolutely or relatively. Two integers have no such leeway.
std::optional<double> real_error(std::string_view said, std::string_view right) {
  std::array<double, 2> numbers{};
  double* number = numbers.data();
  bool is_real = false;
  for (const std::string_view word : {said, right}) {
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), *number);
    if (error != std::errc() || end != word.data() + word.size() || !std::isfinite(*number++))
      return {};
    is_real = is_real || word.find_first_of(".eE") != std::string_view::npos;
  }
  if (!is_real) return std::nullopt;
  return std::abs(numbers[0] - numbers[1]) / std::max(1.0, std::abs(numbers[1]));
}

/// Reads a program's output beside gallai's own answers, one case after another.
class OutputJudge {
 public:
  OutputJudge(const Contestant& contestant, std::string_view output)
      : contestant_(contestant), output_(output), words_(words_in(output)) {}

  std::optional<Fault> judge(const Task& task) {
    for (std::size_t i = 0; i < task.graphs.size(); ++i) {
      std::optional<Fault> fault = judge_case(task.graphs[i], task.answers[i]);
      if (!fault) continue;
      if (contestant_.batch) {
        fault->cause.insert(0, fmt::format("in case {} of {}, ", i + 1, task.graphs.size()));
      }
      return fault;
    }
    if (next_ == words_.size()) return std::nullopt;
    const auto used = static_cast<std::size_t>(words_[next_].data() - output_.data());
    return malformed("after the answer, the output goes on with " +
                     in_quotes(output_.substr(used)));
  }

 private:
  /// The next word, which is empty at the end.
  std::string_view take() { return next_ < words_.size() ? words_[next_++] : ""; }

  static Fault malformed(std::string cause) {
    return {Kind::garbage,
            std::move(cause),
            {},
            fmt::format("for another form of output, see {}, or bring a {}", option("prints"),
                        option("checker"))};
  }

  [[nodiscard]] Fault garbage(std::string_view wanted) const {
    return malformed(fmt::format("the output should be {}, and is {}", wanted, in_quotes(output_)));
  }

  std::optional<Fault> judge_case(const RawGraph& graph, const std::string& right) {
    if (contestant_.problem != Problem::geography) return judge_size(graph, right);
    return contestant_.prints ? judge_starts(graph, right) : judge_letters(graph, right);
  }

  std::optional<Fault> judge_letters(const RawGraph& graph, const std::string& truth) {
    std::string said;
    for (const Vertex end : {graph.left_count().value_or(0), graph.vertex_count}) {
      if (said.size() < end) said += take();
      // A grid's letters may come row by row.
      while (contestant_.format == GraphFormat::grid && said.size() < end &&
             next_ < words_.size()) {
        said += take();
      }
      for (char& letter : said) {
        if (contestant_.ignore_case && (letter == 'n' || letter == 'p'))
          letter = letter == 'n' ? 'N' : 'P';
      }
      if (said.size() != end || said.find_first_not_of("NP") != std::string::npos) {
        return garbage(counted(graph.left_count() ? 2 : 1, "line") +
                       " with N or P for each vertex");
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
    if (contestant_.prints == AnswerForm::mates) return judge_mates(graph, *size);
    if (contestant_.prints == AnswerForm::vertices) return judge_set(graph, *size);
    return contestant_.pairs ? judge_pairs(graph, *size) : std::nullopt;
  }

  /// Marks so many vertices, or without a count as many as there are numbers.
  std::optional<Fault> take_set(const RawGraph& graph, std::optional<std::int64_t> count,
                                std::vector<bool>& chosen) {
    chosen.assign(graph.vertex_count, false);
    for (std::int64_t i = 0;
         count ? i < *count : next_ < words_.size() && whole_number(words_[next_]); ++i) {
      const std::optional<Vertex> v = take_vertex(graph, 0, graph.vertex_count);
      if (!v) return garbage("a count and then so many vertices");
      if (*v == no_vertex) return Fault{Kind::wrong_answer, "a listed vertex does not exist"};
      if (chosen[*v]) return Fault{Kind::wrong_answer, graph.name(*v) + " is listed twice"};
      chosen[*v] = true;
    }
    return std::nullopt;
  }

  std::optional<Fault> judge_set(const RawGraph& graph, std::int64_t size) {
    std::vector<bool> chosen;
    if (auto fault = take_set(graph, size, chosen)) return fault;
    const bool is_cover = contestant_.problem == Problem::cover;
    for (const auto [u, v] : graph.edges) {
      if (chosen[u] == is_cover || chosen[v] == is_cover) continue;
      return Fault{Kind::wrong_answer, fmt::format("the set has {} of the edge {}-{}",
                                                   is_cover ? "neither end" : "both ends",
                                                   graph.name(u), graph.name(v))};
    }
    return std::nullopt;
  }

  std::optional<Fault> judge_starts(const RawGraph& graph, const std::string& letters) {
    const std::string_view first = take();
    const Words& words = contestant_.words;
    const auto is = [&](const std::string& word) {
      return first == word || (contestant_.ignore_case && same_but_for_case(first, word));
    };
    std::optional<std::int64_t> count = words.empty() ? whole_number(first) : std::nullopt;
    if (words.empty() ? count < 0 : !is(words[0]) && !is(words[1])) {
      return garbage(words.empty() ? "a count and then so many starts"
                                   : fmt::format("{} and the starts, or {}", words[0], words[1]));
    }
    if (!words.empty() && is(words[1])) count = 0;
    std::vector<bool> chosen;
    if (auto fault = take_set(graph, count, chosen)) return fault;
    const char wanted = contestant_.prints == AnswerForm::winning ? 'N' : 'P';
    for (Vertex v = 0; v < graph.vertex_count; ++v) {
      if (chosen[v] == (letters[v] == wanted)) continue;
      return Fault{Kind::wrong_answer,
                   fmt::format("the program {} {}, from which the first player {}",
                               chosen[v] ? "lists" : "leaves out", graph.name(v),
                               letters[v] == 'N' ? "wins" : "loses"),
                   v};
    }
    if (count || letters.find(wanted) != std::string::npos) return std::nullopt;
    return Fault{Kind::wrong_answer, fmt::format("the answer is {}", words[1])};
  }

  std::optional<Fault> judge_mates(const RawGraph& raw, std::int64_t size) {
    const Graph graph(raw.vertex_count, raw.edges);
    const Vertex first = raw.left_count().value_or(0);
    std::vector<Vertex> mate(raw.vertex_count, no_vertex);
    const auto wrong = [&](Vertex v, std::string_view cause) {
      return Fault{Kind::wrong_answer, fmt::format("the mate of {} {}", raw.name(v), cause)};
    };
    for (Vertex u = 0; u < raw.left_count().value_or(raw.vertex_count); ++u) {
      const std::optional<std::int64_t> number = whole_number(take());
      if (!number) return garbage("a size and then a mate for each vertex");
      const std::int64_t v = number >= 0 && number < std::int64_t{max_vertices}
                                 ? *number - contestant_.base() + first
                                 : -1;
      if (number == -1 || number == std::int64_t{contestant_.base()} - 1) continue;
      if (std::ranges::count(graph.neighbours(u), v) == 0) return wrong(u, "is not its neighbour");
      mate[u] = static_cast<Vertex>(v);
      if (raw.left_count()) mate[mate[u]] = u;
    }
    std::int64_t matched = 0;
    for (Vertex u = 0; u < raw.vertex_count; ++u) {
      if (mate[u] == no_vertex) continue;
      if (mate[mate[u]] != u) return wrong(u, "is not matched to it");
      ++matched;
    }
    if (matched == 2 * size) return std::nullopt;
    return Fault{Kind::wrong_answer,
                 fmt::format("the mates form {} pairs, not {}", matched / 2, size)};
  }

  std::optional<Fault> judge_pairs(const RawGraph& raw, std::int64_t size) {
    const Graph graph(raw.vertex_count, raw.edges);
    std::vector<bool> matched(raw.vertex_count);
    const std::optional<Vertex> left = raw.left_count();
    for (std::int64_t pair = 0; pair < size; ++pair) {
      const std::size_t first = next_;
      const std::optional<Vertex> u = take_vertex(raw, 0, left.value_or(raw.vertex_count));
      const std::optional<Vertex> v = take_vertex(raw, left.value_or(0), raw.vertex_count);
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

  /// A cell, or a vertex from `first` up to `end`; `no_vertex` if there is no such.
  std::optional<Vertex> take_vertex(const RawGraph& graph, Vertex first, Vertex end) {
    if (const auto* grid = std::get_if<GridNames>(&graph.names)) {
      const std::optional<std::uint64_t> row = take_index(grid->rows);
      const std::optional<std::uint64_t> column = take_index(grid->columns);
      if (!row || !column) return std::nullopt;
      const auto cell = std::ranges::equal_range(grid->cells, *row * grid->columns + *column);
      if (cell.empty() || row == no_vertex || column == no_vertex) return no_vertex;
      return static_cast<Vertex>(cell.begin() - grid->cells.begin());
    }
    const std::optional<std::uint64_t> index = take_index(end - first);
    if (!index) return std::nullopt;
    return index == no_vertex ? no_vertex : first + static_cast<Vertex>(*index);
  }

  const Contestant& contestant_;
  std::string_view output_;
  std::vector<std::string_view> words_;
  std::size_t next_ = 0;
};

std::string hint_on_words(std::string_view said, std::string_view right) {
  constexpr double rounding_error = 1e-2;  // Of a number that is printed with two decimals.
  if (same_but_for_case(said, right))
    return "if case does not matter, give " + option("ignore_case");
  if (real_error(said, right).value_or(1) > rounding_error) return {};
  return "if real numbers need only be close, give such as " + option("tolerance", "1e-6");
}

std::optional<Fault> judge_by_reference(const Contestant& contestant, std::string_view output,
                                        std::string_view expected) {
  const std::vector<std::string_view> said = words_in(output);
  const std::vector<std::string_view> right = words_in(expected);
  const auto agree = [&](std::string_view a, std::string_view b) {
    if (a == b || (contestant.ignore_case && same_but_for_case(a, b))) return true;
    const std::optional<double> error = contestant.tolerance ? real_error(a, b) : std::nullopt;
    return error && error <= contestant.tolerance;
  };
  const auto [ours, theirs] = std::ranges::mismatch(said, right, agree);
  if (ours == said.end() && theirs == right.end()) return std::nullopt;
  const bool has_both = ours != said.end() && theirs != right.end();
  return Fault{
      Kind::wrong_answer,
      fmt::format("as word {}, the program says {}, and the reference says {}",
                  ours - said.begin() + 1, ours == said.end() ? "nothing" : in_quotes(*ours),
                  theirs == right.end() ? "nothing" : in_quotes(*theirs)),
      {},
      has_both ? hint_on_words(*ours, *theirs) : ""};
}

std::optional<Fault> judge_ending(const Contestant& contestant, const Attempt& attempt) {
  const ProgramRun& run = attempt.run;
  if (run.end == ProgramRun::End::timed_out) {
    const double limit = contestant.case_seconds;
    return Fault{
        Kind::time_out,
        run.processor_seconds > limit
            ? fmt::format("the program took more than {} s of processor time", limit)
            : fmt::format("the program still ran after {:.3g} s", wall_seconds(contestant))};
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
    trial.fault = judge_by_reference(contestant, output, task.expected);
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
