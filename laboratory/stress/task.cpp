#include <gallai/laboratory/stress/task.hpp>

#include <algorithm>
#include <charconv>
#include <span>
#include <utility>

#include <fmt/format.h>

#include <gallai/core/error.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/laboratory/results/message.hpp>
#include <gallai/laboratory/stress/programs.hpp>

namespace gallai::lab {
namespace {

/// A cell is a row and a column. The right side is numbered after the left, less `offset`.
std::string vertex_text(const Contestant& contestant, const RawGraph& graph, Vertex v,
                        Vertex offset = 0) {
  const unsigned base = contestant.base();
  const auto* grid = std::get_if<GridNames>(&graph.names);
  if (grid == nullptr) return std::to_string(v - offset + base);
  return fmt::format("{} {}", grid->cells[v] / grid->columns + base,
                     grid->cells[v] % grid->columns + base);
}

/// Writes edges as a line each. A contest's sides are numbered apart.
void append_pairs(std::string& text, const Contestant& contestant, const RawGraph& graph,
                  std::span<const Edge> edges) {
  const std::optional<Vertex> left = graph.left_count();
  for (auto [u, v] : edges) {
    if (left && u > v) std::swap(u, v);
    text += vertex_text(contestant, graph, u) + ' ' +
            vertex_text(contestant, graph, v, left.value_or(0)) + '\n';
  }
}

/// With two sides, only the left vertices have theirs written. No mate is the number before the
/// first vertex's.
void append_mates(std::string& text, const Contestant& contestant, const RawGraph& graph,
                  std::span<const Edge> matching) {
  const std::int64_t base = contestant.base();
  std::vector<std::int64_t> mates(graph.vertex_count, base - 1);
  for (const auto [u, v] : matching) {
    mates[u] = base + v - graph.left_count().value_or(0);
    mates[v] = base + u - graph.left_count().value_or(0);
  }
  mates.resize(graph.left_count().value_or(graph.vertex_count));
  text += fmt::format("{}\n", fmt::join(mates, " "));
}

/// The size of a set, or else one of the contestant's words, and then a line for each vertex.
std::string set_text(const Contestant& contestant, const RawGraph& graph,
                     std::span<const Vertex> set) {
  std::string text = std::to_string(set.size());
  if (contestant.words) text = set.empty() ? contestant.words->second : contestant.words->first;
  if (!contestant.prints) return text + '\n';
  for (const Vertex v : set) text += '\n' + vertex_text(contestant, graph, v);
  return text + '\n';
}

void add_own_answer(Task& task, const Contestant& contestant, const RawGraph& graph,
                    Budget& budget) {
  std::vector<Vertex> set;
  if (contestant.problem == Problem::matching) {
    const std::vector<Edge> matching = contestant.own_answers.matching(graph, budget);
    task.expected += task.answers.emplace_back(std::to_string(matching.size())) + "\n";
    if (contestant.pairs) append_pairs(task.expected, contestant, graph, matching);
    if (contestant.prints) append_mates(task.expected, contestant, graph, matching);
  } else if (contestant.problem == Problem::geography) {
    std::string letters = to_letters(contestant.own_answers.geography(graph, budget));
    task.answers.push_back(letters);
    for (Vertex v = 0; v < letters.size(); ++v) {
      if (letters[v] == (contestant.prints == AnswerForm::winning ? 'N' : 'P')) set.push_back(v);
    }
    if (graph.left_count() && letters.size() == graph.vertex_count)
      letters.insert(*graph.left_count(), "\n");
    task.expected += contestant.prints ? set_text(contestant, graph, set) : letters + "\n";
  } else {
    std::vector<bool> covers(graph.vertex_count);
    for (const Vertex v : contestant.own_answers.cover(graph, budget)) covers[v] = true;
    for (Vertex v = 0; v < graph.vertex_count; ++v) {
      if (covers[v] == (contestant.problem == Problem::cover)) set.push_back(v);
    }
    task.answers.push_back(std::to_string(set.size()));
    task.expected += set_text(contestant, graph, set);
  }
}

/// A refusal of the format's writer, but with the way out that a stress test has.
void require_room(const Contestant& contestant, const RawGraph& graph) {
  try {
    (void)graph_text(graph, contestant.format);
  } catch (const InputError& error) {
    const std::string_view cause = error.what();
    throw InputError(message("{}; <to edges> holds every graph", cause.substr(0, cause.find(';'))));
  }
}

}  // namespace

std::vector<std::string_view> words_in(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  std::vector<std::string_view> words;
  for (std::size_t at = text.find_first_not_of(blanks); at < text.size();) {
    words.push_back(text.substr(at, text.find_first_of(blanks, at) - at));
    at = text.find_first_not_of(blanks, at + words.back().size());
  }
  return words;
}

std::optional<std::int64_t> whole_number(std::string_view word) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc() || end != word.data() + word.size()) return std::nullopt;
  return number;
}

void fit_for(const Contestant& contestant, RawGraph& graph) {
  const GraphFormat format = contestant.format;
  bool is_plain = !graph.directed && !graph.multigraph &&
                  std::ranges::none_of(graph.edges, [](Edge edge) { return edge.u == edge.v; });
  if (format == GraphFormat::grid) {
    require(std::holds_alternative<GridNames>(graph.names),
            "<to grid> feeds only grids, and these cases are graphs of any shape");
  } else if (format != GraphFormat::contest) {
    graph.names = NumberedNames{contestant.base()};
  } else if (generators::declare_sides(graph)) {
    graph.names = SideNames{*graph.left_count()};
  } else {
    is_plain = false;
  }
  if (!is_plain && format != GraphFormat::edges) require_room(contestant, graph);
}

FedCase fed_case(const Contestant& contestant, RawGraph graph) {
  const bool is_sided = contestant.format == GraphFormat::contest;
  if (!is_sided && contestant.format != GraphFormat::edges) {
    return {graph_text(graph, contestant.format), std::move(graph)};
  }
  const Vertex left = graph.left_count().value_or(0);
  std::string text = is_sided ? fmt::format("{} ", left) : "";
  text += fmt::format("{} {}\n", graph.vertex_count - left, graph.edges.size());
  append_pairs(text, contestant, graph, graph.edges);
  return {std::move(text), std::move(graph)};
}

std::string input_text(const Contestant& contestant, const Batch& cases) {
  std::string input = contestant.batch ? fmt::format("{}\n", cases.size()) : "";
  for (const FedCase& each : cases) input += each.text;
  return input;
}

Task make_task(const Contestant& contestant, Batch cases, Budget& budget) {
  Task task{std::move(cases)};
  task.input = input_text(contestant, task.cases);
  if (!contestant.reference.empty()) {
    task.expected = run_reference(contestant, task.input, budget);
  } else if (task.cases.front().graph) {
    for (const FedCase& each : task.cases) add_own_answer(task, contestant, *each.graph, budget);
  }
  return task;
}

}  // namespace gallai::lab
