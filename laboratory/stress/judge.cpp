// Reads what a program has printed, beside the right answer.

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/graph.hpp>
#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/words.hpp>
#include <gallai/laboratory/results/message.hpp>
#include <gallai/laboratory/stress/task.hpp>

namespace gallai::lab {
namespace {

template <typename... Parts>
Fault wrong_answer(fmt::format_string<Parts...> cause, Parts&&... parts) {
  return {Fault::Kind::wrong_answer, fmt::format(cause, std::forward<Parts>(parts)...)};
}

bool is_same_word(const Contestant& contestant, std::string_view a, std::string_view b) {
  return a == b || (contestant.ignore_case && lower_case(a) == lower_case(b));
}

/// Reads an output beside gallai's own answers, one case after another. It throws the first Fault.
class OutputJudge {
 public:
  OutputJudge(const Contestant& contestant, std::string_view output)
      : contestant_(contestant), output_(output), words_(words_in(output)) {}

  void judge_case(const RawGraph& graph, const std::string& right) {
    if (contestant_.problem == Problem::geography) {
      return contestant_.prints ? judge_starts(graph, right) : judge_letters(graph, right);
    }
    form_ = contestant_.pairs ? "a size and then so many pairs" : "one whole number";
    if (contestant_.prints == AnswerForm::mates) form_ = "a size and then a mate for each vertex";
    if (contestant_.prints == AnswerForm::vertices) form_ = "a size and then so many vertices";
    const std::int64_t size = take_number();
    if (size != whole_number(right))
      throw wrong_answer("the program says {}, and the answer is {}", size, right);
    if (contestant_.prints == AnswerForm::mates) judge_mates(graph, size);
    if (contestant_.prints == AnswerForm::vertices) judge_set(graph, size);
    if (contestant_.pairs) judge_pairs(graph, size);
  }

  /// The fault, if anything follows the last case.
  [[nodiscard]] std::optional<Fault> surplus() const {
    if (peek().empty()) return std::nullopt;
    return garbage("after the answer, the output goes on with " +
                   in_quotes({peek().begin(), output_.end()}));
  }

 private:
  static Fault garbage(std::string cause) {
    const std::string hint =
        message("for another form of output, see <prints>, or bring a <checker>");
    return {Fault::Kind::garbage, std::move(cause), {}, hint};
  }

  [[nodiscard]] Fault malformed() const {
    return garbage(fmt::format("the output should be {}, and is {}", form_, in_quotes(output_)));
  }

  /// The next word, which is empty at the end.
  [[nodiscard]] std::string_view peek() const { return next_ < words_.size() ? words_[next_] : ""; }

  std::string_view take() {
    if (peek().empty()) throw malformed();
    return words_[next_++];
  }

  std::int64_t take_number() {
    const std::optional<std::int64_t> number = whole_number(take());
    if (!number) throw malformed();
    return *number;
  }

  /// The place of the next number among `count`.
  Vertex take_index(std::uint64_t count) {
    const std::int64_t number = take_number();
    const std::uint64_t index = static_cast<std::uint64_t>(number) - contestant_.base();
    if (index >= count)
      throw wrong_answer("the number {} names a vertex that does not exist", number);
    return static_cast<Vertex>(index);
  }

  /// A cell, or a vertex from `first` up to `end`.
  Vertex take_vertex(const RawGraph& graph, Vertex first, Vertex end) {
    const auto* grid = std::get_if<GridNames>(&graph.names);
    if (grid == nullptr) return first + take_index(end - first);
    const std::uint64_t row = take_index(grid->rows);
    const auto cell =
        std::ranges::equal_range(grid->cells, row * grid->columns + take_index(grid->columns));
    if (cell.empty()) throw wrong_answer("a listed cell is blocked");
    return static_cast<Vertex>(cell.begin() - grid->cells.begin());
  }

  /// Marks so many vertices, or without a count as many as there are numbers.
  std::vector<bool> take_set(const RawGraph& graph, std::optional<std::int64_t> count) {
    std::vector<bool> chosen(graph.vertex_count);
    for (std::int64_t i = 0; count ? i < *count : whole_number(peek()).has_value(); ++i) {
      const Vertex v = take_vertex(graph, 0, graph.vertex_count);
      if (chosen[v]) throw wrong_answer("{} is listed twice", graph.name(v));
      chosen[v] = true;
    }
    return chosen;
  }

  void judge_letters(const RawGraph& graph, const std::string& truth) {
    form_ = counted(graph.left_count() ? 2 : 1, "line") + " with N or P for each vertex";
    std::string said;
    for (const Vertex end : {graph.left_count().value_or(0), graph.vertex_count}) {
      if (said.size() < end) said += take();
      // A grid's letters may come row by row.
      while (contestant_.format == GraphFormat::grid && said.size() < end) said += take();
      if (said.size() != end) throw malformed();
    }
    if (said.find_first_not_of(contestant_.ignore_case ? "NPnp" : "NP") != said.npos)
      throw malformed();
    for (Vertex v = 0; v < said.size(); ++v) {
      if ((said[v] == 'N' || said[v] == 'n') == (truth[v] == 'N')) continue;
      throw Fault{Fault::Kind::wrong_answer,
                  fmt::format("from {}, the program says {}, and the answer is {}", graph.name(v),
                              said[v], truth[v]),
                  v};
    }
  }

  void judge_starts(const RawGraph& graph, const std::string& truth) {
    const WordPair& words = contestant_.words;
    form_ = words ? words->first + " and the starts, or " + words->second
                  : "a count and then so many starts";
    std::optional<std::int64_t> count;
    if (!words) {
      count = take_number();
      if (count < 0) throw malformed();
    } else if (const std::string_view word = take();
               is_same_word(contestant_, word, words->second)) {
      count = 0;
    } else if (!is_same_word(contestant_, word, words->first)) {
      throw malformed();
    }
    const std::vector<bool> chosen = take_set(graph, count);
    const char wanted = contestant_.prints == AnswerForm::winning ? 'N' : 'P';
    for (Vertex v = 0; v < graph.vertex_count; ++v) {
      if (chosen[v] == (truth[v] == wanted)) continue;
      throw Fault{Fault::Kind::wrong_answer,
                  fmt::format("the program {} {}, from which the first player {}",
                              chosen[v] ? "lists" : "leaves out", graph.name(v),
                              truth[v] == 'N' ? "wins" : "loses"),
                  v};
    }
    if (!count && truth.find(wanted) == truth.npos)
      throw wrong_answer("the answer is {}", words->second);
  }

  void judge_set(const RawGraph& graph, std::int64_t size) {
    const std::vector<bool> chosen = take_set(graph, size);
    const bool is_cover = contestant_.problem == Problem::cover;
    for (const auto [u, v] : graph.edges) {
      if (chosen[u] == is_cover || chosen[v] == is_cover) continue;
      throw wrong_answer("the set has {} of the edge {}-{}", is_cover ? "neither end" : "both ends",
                         graph.name(u), graph.name(v));
    }
  }

  static void require_matching(const RawGraph& raw, std::span<const Edge> pairs) {
    const Graph graph(raw.vertex_count, raw.edges);
    std::vector<bool> matched(raw.vertex_count);
    for (const auto [u, v] : pairs) {
      const bool is_edge = std::ranges::count(graph.neighbours(u), v) > 0;
      if (matched[u] || matched[v] || !is_edge) {
        throw wrong_answer("the pair {} and {} {}", raw.name(u), raw.name(v),
                           is_edge ? "shares a vertex with another" : "is not an edge");
      }
      matched[u] = matched[v] = true;
    }
  }

  void judge_pairs(const RawGraph& graph, std::int64_t size) {
    const std::optional<Vertex> left = graph.left_count();
    std::vector<Edge> pairs;
    while (std::ssize(pairs) < size) {
      pairs.push_back({take_vertex(graph, 0, left.value_or(graph.vertex_count)),
                       take_vertex(graph, left.value_or(0), graph.vertex_count)});
    }
    require_matching(graph, pairs);
  }

  /// Without sides, each pair must be named from both of its ends.
  void judge_mates(const RawGraph& graph, std::int64_t size) {
    const std::optional<Vertex> left = graph.left_count();
    std::set<Edge> pairs;
    std::int64_t named = 0;
    for (Vertex u = 0; u < left.value_or(graph.vertex_count); ++u) {
      if (peek() == "-1" || whole_number(peek()) == std::int64_t{contestant_.base()} - 1) {
        ++next_;
        continue;
      }
      const Vertex v = take_vertex(graph, left.value_or(0), graph.vertex_count);
      pairs.insert({std::min(u, v), std::max(u, v)});
      ++named;
    }
    require_matching(graph, std::vector(pairs.begin(), pairs.end()));
    if (std::ssize(pairs) != size || named != (left ? size : 2 * size)) {
      throw wrong_answer("the mates do not form {}",
                         counted(static_cast<std::uint64_t>(size), "pair"));
    }
  }

  const Contestant& contestant_;
  std::string_view output_;
  std::vector<std::string_view> words_;
  std::size_t next_ = 0;
  std::string form_;  // What the case at hand should look like.
};

/// How far two real numbers are apart, absolutely or relatively. Two integers have no such leeway.
std::optional<double> real_error(std::string_view said, std::string_view right) {
  if (!formats::is_real(said) || !formats::is_real(right)) return std::nullopt;
  const std::optional<double> ours = formats::to_real(said);
  const std::optional<double> theirs = formats::to_real(right);
  const bool is_real = std::min(said.find_first_of(".eE"), right.find_first_of(".eE")) != said.npos;
  if (!ours || !theirs || !is_real) return std::nullopt;
  return std::abs(*ours - *theirs) / std::max(1.0, std::abs(*theirs));
}

std::string hint_on_words(std::string_view said, std::string_view right) {
  constexpr double rounding_error = 1e-2;  // Of a number that is printed with two decimals.
  if (lower_case(said) == lower_case(right))
    return message("if case does not matter, give <ignore_case>");
  if (real_error(said, right).value_or(1) > rounding_error) return {};
  return message("if real numbers need only be close, give such as <tolerance 1e-6>");
}

std::optional<Fault> judge_by_reference(const Contestant& contestant, std::string_view output,
                                        std::string_view expected) {
  const std::vector<std::string_view> said = words_in(output);
  const std::vector<std::string_view> right = words_in(expected);
  const auto agree = [&](std::string_view a, std::string_view b) {
    if (is_same_word(contestant, a, b)) return true;
    return contestant.tolerance && real_error(a, b).value_or(HUGE_VAL) <= contestant.tolerance;
  };
  const auto [ours, theirs] = std::ranges::mismatch(said, right, agree);
  if (ours == said.end() && theirs == right.end()) return std::nullopt;
  Fault fault =
      wrong_answer("as word {}, the program says {}, and the reference says {}",
                   ours - said.begin() + 1, ours == said.end() ? "nothing" : in_quotes(*ours),
                   theirs == right.end() ? "nothing" : in_quotes(*theirs));
  if (ours != said.end() && theirs != right.end()) fault.hint = hint_on_words(*ours, *theirs);
  return fault;
}

}  // namespace

std::string Fault::name() const {
  constexpr std::array names{"wrong answer", "garbage", "crash", "time-out", "memory"};
  return names.at(static_cast<std::size_t>(kind));
}

std::optional<Fault> judge_output(const Contestant& contestant, const Task& task,
                                  std::string output) {
  if (!contestant.reference.empty()) return judge_by_reference(contestant, output, task.expected);
  if (contestant.format == GraphFormat::grid) std::erase(output, '#');
  OutputJudge judge(contestant, output);
  for (std::size_t i = 0; i < task.cases.size(); ++i) {
    try {
      judge.judge_case(*task.cases[i].graph, task.answers[i]);
    } catch (Fault& fault) {
      if (contestant.batch)
        fault.cause.insert(0, fmt::format("in case {} of {}, ", i + 1, task.cases.size()));
      if (i > 0) fault.start.reset();  // A counterexample shows the first graph.
      return fault;
    }
  }
  return judge.surplus();
}

}  // namespace gallai::lab
