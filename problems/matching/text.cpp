#include <gallai/core/text.hpp>

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/bipartition.hpp>
#include <gallai/core/disjoint_sets.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/lists.hpp>
#include <gallai/problems/matching.hpp>

namespace gallai {
namespace {

using namespace problems;

std::string vertex_count_text(std::size_t count) { return counted(count, "vertex", "vertices"); }

std::string parts_text(const Instance& instance, const GallaiEdmonds& parts) {
  if (parts.exposed.empty()) return "\nThe matching is perfect, so no vertex is missable.\n";
  const auto line = [&](std::string_view title, std::span<const Vertex> vertices) {
    return fmt::format("{} ({}): {}\n", title, with_commas(vertices.size()),
                       some_names(instance, vertices));
  };
  return "\n" + line("Unmatched", parts.exposed) + "The Gallai-Edmonds decomposition:\n" +
         line("  Missable, or unmatched in some maximum matching", parts.missable) +
         line("  The barrier, always matched to missable vertices", parts.barrier) +
         line("  The rest, always matched among themselves", parts.saturated) +
         fmt::format(
             "  Components of the missable part ({}): {}\n"
             "Each of those components is odd, so it needs a mate in the barrier to be covered. "
             "With {} and {} in the barrier, every matching leaves out at least {}.\n",
             with_commas(parts.components.size()), some_sets(instance, parts.components),
             counted(parts.components.size(), "component"), vertex_count_text(parts.barrier.size()),
             with_commas(parts.exposed.size()));
}

/// Vertices of one side that outnumber their neighbours.
struct Shortage {
  std::vector<Vertex> members;
  std::vector<Vertex> neighbours;
};

/// Splits a violator into those that share no neighbour, the smallest first.
std::vector<Shortage> separate_shortages(const Graph& graph, std::span<const Vertex> members,
                                         std::span<const Vertex> neighbours) {
  DisjointSets sets(graph.vertex_count());
  for (const Vertex v : members) {
    for (const Vertex next : graph.neighbours(v)) sets.merge(v, next);
  }
  std::map<Vertex, Shortage> by_set;
  for (const Vertex v : members) {
    by_set[graph.degree(v) == 0 ? no_vertex : sets.find(v)].members.push_back(v);
  }
  for (const Vertex v : neighbours) by_set[sets.find(v)].neighbours.push_back(v);
  std::vector<Shortage> shortages;
  shortages.reserve(by_set.size());
  for (auto& [set, shortage] : by_set) shortages.push_back(std::move(shortage));
  std::ranges::sort(shortages, {}, [](const Shortage& each) {
    return std::pair(each.neighbours.size(), each.members.front());
  });
  return shortages;
}

/// What the file calls the vertices of one side, such as "worker" and "workers". Empty if nothing.
struct Noun {
  std::string one;
  std::string many;

  Noun(const RawGraph& graph, Side side) {
    if (graph.side_titles.empty()) return;
    const std::string& title = graph.side_titles.at(side == Side::left ? 0 : 1);
    const std::size_t word =
        std::min({title.find_first_of("_ ."), title.find("Id", 1), title.find("ID", 1)});
    const std::string rest = lower_case(title.substr(std::min(word, title.size())));
    one = lower_case(title.substr(0, word));
    const bool is_plain =
        one.size() > 2 && std::ranges::all_of(one, is_letter) && one != "left" && one != "right";
    if (!is_plain || !(rest.empty() || rest.ends_with("id") || rest.ends_with("name"))) {
      one = "in " + in_quotes(title);
      many = one;
    } else if (one.ends_with("ss") || one.ends_with('x') || one.ends_with("ch")) {
      many = one + "es";
    } else if (one.ends_with('s') || one == "staff" || one == "people") {
      many = std::exchange(one, "of the " + one);
    } else if (one.ends_with('y') &&
               std::string_view("aeiou").find(one.end()[-2]) == std::string_view::npos) {
      many = one.substr(0, one.size() - 1) + "ies";
    } else {
      many = one + 's';
    }
  }

  /// "3 workers", or only "3".
  [[nodiscard]] std::string of(std::size_t count) const {
    return one.empty() ? with_commas(count) : counted(count, one, many);
  }
};

std::string shortage_line(const Instance& instance, Side side, const Shortage& shortage) {
  const auto& [members, neighbours] = shortage;
  const std::string names = some_names(instance, members);
  if (neighbours.empty()) {
    return fmt::format("  {} {} no neighbour.\n", names, members.size() == 1 ? "has" : "have");
  }
  return fmt::format(
      "  These {} ({}) can be matched only to {} {} ({}).\n",
      Noun(instance.raw(), side).of(members.size()), names,
      neighbours.size() == 1 ? "this" : "these",
      Noun(instance.raw(), side == Side::left ? Side::right : Side::left).of(neighbours.size()),
      some_names(instance, neighbours));
}

std::string hall_text(const Instance& instance, Side side, std::span<const Vertex> members,
                      std::span<const Vertex> neighbours) {
  constexpr std::size_t most_shortages = 10;
  const Noun noun(instance.raw(), side);
  const std::string_view place = side == Side::left ? "left" : "right";
  const std::size_t unmatched = members.size() - neighbours.size();
  if (members.empty()) {
    return noun.one.empty() ? fmt::format("Every vertex on the {} is matched.\n", place)
                            : fmt::format("All {} are matched.\n", noun.many);
  }
  std::string text = fmt::format(
      "{} must stay unmatched, by Hall's theorem:\n",
      noun.one.empty() ? fmt::format("On the {}, {}", place, vertex_count_text(unmatched))
                       : noun.of(unmatched));
  const std::vector<Shortage> all = separate_shortages(instance.graph(), members, neighbours);
  for (std::size_t i = 0; i < std::min(all.size(), most_shortages); ++i) {
    text += shortage_line(instance, side, all[i]);
  }
  if (all.size() <= most_shortages) return text;
  return text + fmt::format("  And {}.\n", counted(all.size() - most_shortages, "more such group"));
}

std::string block_form_text(const Instance& instance, const BlockForm& form) {
  const auto shape = [](std::size_t rows, std::size_t columns) {
    return counted(rows, "row") + " and " + counted(columns, "column");
  };
  const std::size_t square = form.rows.size() - form.horizontal.rows - form.vertical.rows;
  return fmt::format(
      "\nThe Dulmage-Mendelsohn decomposition, with the left side as rows:\n"
      "  The horizontal part has {}, the square part {}, and the vertical part {}.\n"
      "  Square blocks, in upper triangular order ({}): {}\n"
      "  Order of the rows: {}\n"
      "  Order of the columns: {}\n",
      shape(form.horizontal.rows, form.horizontal.columns), shape(square, square),
      shape(form.vertical.rows, form.vertical.columns), with_commas(form.block_sizes.size()),
      some_sets(instance, form.blocks()), some_names(instance, form.rows),
      some_names(instance, form.columns));
}

/// The edges with their ends in the order of the file's columns, where those are sides or names.
std::vector<Edge> as_listed(const RawGraph& graph, std::span<const Edge> edges, bool has_sides) {
  std::vector<Edge> turned(edges.begin(), edges.end());
  if (graph.left_count() || !(has_sides || std::holds_alternative<TextNames>(graph.names)))
    return turned;
  std::vector<Edge> downward;
  std::ranges::copy_if(graph.edges, std::back_inserter(downward),
                       [](Edge edge) { return edge.u > edge.v; });
  std::ranges::sort(downward);
  for (Edge& edge : turned) {
    if (std::ranges::binary_search(downward, Edge{edge.v, edge.u})) std::swap(edge.u, edge.v);
  }
  return turned;
}

std::string edge_roles_text(const Instance& instance, const MatchingAnswer& answer) {
  const EdgeRoles& roles = *answer.roles;
  const auto line = [&](std::string_view title, std::span<const Edge> edges) {
    return fmt::format(
        "{} ({}): {}\n", title, with_commas(edges.size()),
        some_edges(instance, as_listed(instance.raw(), edges, answer.block_form.has_value())));
  };
  return "\n" + line("Edges in every maximum matching", roles.always) +
         line("Edges in some, but not all", roles.sometimes) + line("Edges in none", roles.never);
}

}  // namespace

std::string matching_text(const Instance& instance, const MatchingAnswer& answer) {
  if (!answer.has_maximum) return "The size of a maximum matching is unknown.\n";
  const std::vector<Edge> matching =
      as_listed(instance.raw(), answer.maximum.matching, answer.block_form.has_value());
  std::string text = fmt::format("A maximum matching has {}, and covers {} of {}.\n",
                                 counted(matching.size(), "edge"), with_commas(2 * matching.size()),
                                 vertex_count_text(instance.graph().vertex_count()));
  if (const auto& form = answer.block_form) {
    text += hall_text(instance, Side::left, form->hall_violator(), form->hall_neighbours());
    text +=
        hall_text(instance, Side::right, std::span(form->columns).first(form->horizontal.columns),
                  std::span(form->rows).first(form->horizontal.rows)) +
        '\n';
  }
  for (const auto [u, v] : matching) {
    text += fmt::format("{} -- {}\n", printable(instance.name(u)), printable(instance.name(v)));
  }
  if (answer.parts) text += parts_text(instance, *answer.parts);
  if (answer.block_form) {
    text += block_form_text(instance, *answer.block_form);
  } else if (answer.parts && !matching.empty() && two_colouring(instance.graph())) {
    text += "The graph is bipartite. For its block form, list each edge with its left end first.\n";
  }
  if (answer.roles) text += edge_roles_text(instance, answer);
  return text;
}

}  // namespace gallai
