#include <gallai/laboratory/stress/task.hpp>

#include <algorithm>
#include <charconv>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/laboratory/stress/programs.hpp>

namespace gallai::lab {
namespace {

/// Writes edges as a line each: a contest's sides are numbered apart, and a cell is a row and a
/// column.
void append_pairs(std::string& text, const Contestant& contestant, const RawGraph& graph,
                  std::span<const Edge> edges) {
  const unsigned base = contestant.base();
  const auto out = std::back_inserter(text);
  const auto* grid = std::get_if<GridNames>(&graph.names);
  const std::optional<Vertex> left = graph.left_count();
  for (const auto [u, v] : edges) {
    if (grid != nullptr) {
      fmt::format_to(out, "{} {} {} {}\n", grid->cells[u] / grid->columns + base,
                     grid->cells[u] % grid->columns + base, grid->cells[v] / grid->columns + base,
                     grid->cells[v] % grid->columns + base);
    } else if (left) {
      fmt::format_to(out, "{} {}\n", std::min(u, v) + base, std::max(u, v) - *left + base);
    } else {
      fmt::format_to(out, "{} {}\n", u + base, v + base);
    }
  }
}

/// Writes vertices as a line each. The right side is numbered after the left.
void append_vertices(std::string& text, const Contestant& contestant, const RawGraph& graph,
                     std::span<const Vertex> vertices) {
  const unsigned base = contestant.base();
  const auto* grid = std::get_if<GridNames>(&graph.names);
  for (const Vertex v : vertices) {
    text += grid == nullptr ? fmt::format("{}\n", v + base)
                            : fmt::format("{} {}\n", grid->cells[v] / grid->columns + base,
                                          grid->cells[v] % grid->columns + base);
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

std::string starts_text(const Contestant& contestant, const RawGraph& graph, std::string letters) {
  if (!contestant.prints) {
    if (graph.left_count() && letters.size() == graph.vertex_count) {
      letters.insert(*graph.left_count(), "\n");
    }
    return letters + "\n";
  }
  std::vector<Vertex> starts;
  for (Vertex v = 0; v < letters.size(); ++v) {
    if (letters[v] == (contestant.prints == AnswerForm::winning ? 'N' : 'P')) starts.push_back(v);
  }
  std::string text = contestant.words.empty() ? std::to_string(starts.size())
                                              : contestant.words[starts.empty() ? 1 : 0];
  append_vertices(text += '\n', contestant, graph, starts);
  return text;
}

void add_own_answer(Task& task, const References& references, const Contestant& contestant,
                    const RawGraph& graph, Budget& budget) {
  if (contestant.problem == Problem::geography) {
    task.answers.push_back(to_letters(references.geography(graph, budget)));
    task.expected += starts_text(contestant, graph, task.answers.back());
  } else if (contestant.problem == Problem::matching) {
    const std::vector<Edge> matching = references.matching(graph, budget);
    task.expected += task.answers.emplace_back(std::to_string(matching.size())) + "\n";
    if (contestant.pairs) append_pairs(task.expected, contestant, graph, matching);
    if (contestant.prints) append_mates(task.expected, contestant, graph, matching);
  } else {
    std::vector<bool> covers(graph.vertex_count);
    for (const Vertex v : references.cover(graph, budget)) covers[v] = true;
    std::vector<Vertex> set;
    for (Vertex v = 0; v < graph.vertex_count; ++v) {
      if (covers[v] == (contestant.problem == Problem::cover)) set.push_back(v);
    }
    task.expected += task.answers.emplace_back(std::to_string(set.size())) + "\n";
    if (contestant.prints) append_vertices(task.expected, contestant, graph, set);
  }
}

/// A refusal of the format's writer, but with the way out that a stress test has.
void require_room(const Contestant& contestant, const RawGraph& graph) {
  try {
    (void)graph_text(graph, contestant.format);
  } catch (const InputError& error) {
    const std::string_view cause = error.what();
    throw InputError(fmt::format("{}; {} holds every graph", cause.substr(0, cause.find(';')),
                                 option("to", "edges")));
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
    if (!std::holds_alternative<GridNames>(graph.names)) {
      throw InputError(fmt::format("{} feeds only grids, and these cases are graphs of any shape",
                                   option("to", "grid")));
    }
  } else if (format != GraphFormat::contest) {
    graph.names = NumberedNames{contestant.base()};
  } else if (generators::declare_sides(graph)) {
    graph.names = SideNames{*graph.left_count()};
  } else {
    is_plain = false;
  }
  if (!is_plain && format != GraphFormat::edges) require_room(contestant, graph);
}

std::string case_text(const Contestant& contestant, const RawGraph& graph) {
  std::string text;
  if (contestant.format == GraphFormat::edges) {
    text = fmt::format("{} {}\n", graph.vertex_count, graph.edges.size());
  } else if (contestant.format == GraphFormat::contest) {
    const Vertex left = *graph.left_count();
    text = fmt::format("{} {} {}\n", left, graph.vertex_count - left, graph.edges.size());
  } else {
    return graph_text(graph, contestant.format);
  }
  append_pairs(text, contestant, graph, graph.edges);
  return text;
}

Task make_task(const References& references, const Contestant& contestant,
               std::span<const RawGraph> graphs, Budget& budget) {
  std::string input = contestant.batch ? fmt::format("{}\n", graphs.size()) : "";
  for (const RawGraph& graph : graphs) input += case_text(contestant, graph);
  return make_task(references, contestant, graphs, std::move(input), budget);
}

Task make_task(const References& references, const Contestant& contestant,
               std::span<const RawGraph> graphs, std::string input, Budget& budget) {
  Task task{.input = std::move(input), .graphs = {graphs.begin(), graphs.end()}};
  if (!contestant.reference.empty()) {
    task.expected = run_reference(contestant, task.input, budget);
  } else {
    for (const RawGraph& graph : graphs)
      add_own_answer(task, references, contestant, graph, budget);
  }
  return task;
}

}  // namespace gallai::lab
