#include <string>
#include <vector>

#include <gallai/problems/geography/parts.hpp>
#include <gallai/problems/weighted/parts.hpp>

namespace gallai {
namespace {

/// The matching that the winner plays by, from wherever the result has it.
Field winners_matching(const Field& result, bool start_loses) {
  const Field certificate = result["certificate"];
  if (certificate) return (start_loses ? certificate["after_start"] : certificate)["matching"];
  const std::vector<Field> starts = result["explanation"]["starts"].items();
  return (start_loses && !starts.empty() ? starts.front() : result["explanation"])["matching"];
}

}  // namespace

problems::Picture geography_picture(const GeographyOptions& options,
                                    const GeographyAnswer& answer) {
  using problems::Look;
  using problems::Stroke;
  const std::optional<Vertex> start = options.start;
  const auto starts_with = [&](Outcome outcome) {
    std::vector<Vertex> starts;
    for (Vertex i = 0; i < answer.outcomes.size(); ++i) {
      if (answer.outcomes[i] == outcome) starts.push_back(start.value_or(i));
    }
    return starts;
  };
  problems::Picture picture;
  picture.add(Look::blue_oval, "the first player wins (N)", starts_with(Outcome::win));
  picture.add(Look::orange_box, "the first player loses (P)", starts_with(Outcome::loss));
  picture.add(Look::dashed_diamond, "unknown (?)", starts_with(Outcome::unknown));
  for (Vertex i = 0; i < answer.grundy.size() && i < answer.outcomes.size(); ++i) {
    const std::optional<Grundy> value = answer.grundy[i];
    picture.remarks.emplace_back(start.value_or(i),
                                 "g = " + (value ? std::to_string(*value) : "?"));
  }
  picture.add(Look::faded, "already visited", options.visited);
  if (start) picture.add(problems::Ring{}, "the start", {*start});
  if (answer.matching) {
    picture.add(Stroke::bold,
                start && answer.outcomes.front() == Outcome::loss
                    ? "a maximum matching that misses the start: the second player's replies"
                    : "a maximum matching",
                *answer.matching);
  }
  if (!start || !answer.winning_moves) return picture;
  for (const Vertex next : *answer.winning_moves) {
    picture.add(Stroke::doubled, "a winning move", {{*start, next}});
  }
  return picture;
}

problems::Picture saved_geography_picture(const Entry& entry, const RawGraph& graph) {
  if (entry.params["weighted"]) return problems::saved_scored_picture(entry, graph);
  const Field& result = entry.result;
  GeographyOptions options{.visited = problems::saved_vertices(graph, entry.params["visited"])};
  if (const Field start = entry.params["start"])
    options.start = problems::saved_vertex(graph, start);

  const std::string letters = result["outcomes"].text();
  if (letters.size() != (options.start ? 1 : graph.vertex_count)) {
    result["outcomes"].refuse("one letter for each vertex");
  }
  GeographyAnswer answer{.winning_moves = problems::saved_vertices(graph, result["winning_moves"]),
                         .matching = problems::saved_edges(
                             graph, winners_matching(result, options.start && letters == "P"))};
  for (const char letter : letters) answer.outcomes.push_back(Outcome{letter});
  for (const Field& value : result["grundy"].items()) {
    answer.grundy.emplace_back();
    if (value) answer.grundy.back() = static_cast<Grundy>(value.count());
  }
  return geography_picture(options, answer);
}

}  // namespace gallai
