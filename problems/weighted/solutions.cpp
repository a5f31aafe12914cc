#include <memory>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/weight_numbers.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/check/records.hpp>
#include <gallai/problems/weighted/parts.hpp>
#include <gallai/records/graph_json.hpp>

namespace gallai::problems {
namespace {

constexpr const char* unknown_text = "Unknown: a limit ran out.\n";

Json duals_json(const WeightedMatchingAnswer& answer) {
  Json json = fields_json([&](Fields& out) {
    if (answer.reward) out.fraction("reward", *answer.reward);
    out.fractions("potentials", answer.duals->potentials);
  });
  json["matching"] = answer.matching;
  if (answer.reward) json["barrier"] = answer.barrier;
  json["order"] = answer.duals->order;
  Json& sets = json["odd_sets"] = Json::array();
  for (const auto& [first, size, value] : answer.duals->blossoms) {
    sets.push_back({{"first", first}, {"size", size}, {"value", value.get_str()}});
  }
  return json;
}

std::string matching_text(const Instance& graph, const WeightedMatchingAnswer& answer,
                          bool cheapest) {
  if (answer.unknown) return unknown_text;
  std::string text =
      fmt::format("A {} matching has {}, and {} {}.\n", cheapest ? "cheapest maximum" : "heaviest",
                  counted(answer.matching.size(), "edge"), cheapest ? "costs" : "weighs",
                  exact_text(answer.weight));
  for (std::size_t i = 0; i < answer.matching.size(); ++i) {
    const auto [u, v] = answer.matching[i];
    text += fmt::format("{} -- {}: {}\n", printable(graph.name(u)), printable(graph.name(v)),
                        exact_text(answer.weights[i]));
  }
  return text;
}

void matching_rows(const Instance& graph, const WeightedMatchingAnswer& answer,
                   const RowWriter& write) {
  std::vector<Words> rows(answer.unknown ? 0 : graph.raw().vertex_count, Words(2));
  for (std::size_t i = 0; i < answer.matching.size(); ++i) {
    const auto [u, v] = answer.matching[i];
    rows[u] = {graph.name(v), exact_text(answer.weights[i])};
    rows[v] = {graph.name(u), exact_text(answer.weights[i])};
  }
  for (Vertex v = 0; v < rows.size(); ++v) write(v, rows[v]);
}

void scored_fields(const ScoredAnswer& answer, Fields& out) {
  out.trouble(answer.unknown);
  if (answer.unknown) return;
  out.fractions("values", answer.values);
  if (answer.best_moves) out.vertices("best_moves", *answer.best_moves);
  out.fraction("matching_weight", answer.matching_weight);
  out.edges("matching", answer.matching);
  if (!answer.explanation) return;
  out.group("perfect_play", [&] {
    out.edges("replies", answer.explanation->replies);
    out.fraction("replies_weight", answer.explanation->replies_weight);
    out.vertices("game", answer.explanation->game);
    out.fractions("gains", answer.explanation->gains);
  });
}

std::string perfect_play_text(const Instance& graph, const ScoredAnswer& answer) {
  const auto& [replies, replies_weight, game, gains] = *answer.explanation;
  const std::string start = printable(graph.name(game.front()));
  std::string text = fmt::format(
      "\nA heaviest matching weighs {}, and one without {} weighs {}. The value is the difference, "
      "{}.\nThe first player moves along the one, and the second along the other:\n",
      exact_text(answer.matching_weight), start, exact_text(replies_weight),
      exact_text(answer.matching_weight - replies_weight));
  const auto player = [](std::size_t ply) { return ply % 2 == 0 ? "first" : "second"; };
  for (std::size_t i = 0; i < gains.size(); ++i) {
    text += fmt::format("  The {} player moves to {}, and gains {}.\n", player(i),
                        printable(graph.name(game[i + 1])), exact_text(gains[i]));
  }
  return text +
         fmt::format("  The {} player has no mate to move to, and stops.\n", player(gains.size()));
}

std::string scored_text(const Instance& graph, std::optional<Vertex> start,
                        const ScoredAnswer& answer) {
  if (answer.unknown) return unknown_text;
  std::string text = "The value is the first player's score less the second's, in perfect play.\n";
  for (Vertex i = 0; i < answer.values.size(); ++i) {
    text += fmt::format("From {}: {}\n", printable(graph.name(start.value_or(i))),
                        exact_text(answer.values[i]));
  }
  if (answer.best_moves) {
    Words moves = graph.names(*answer.best_moves);
    if (answer.values.front() == 0) moves.emplace_back(moves.empty() ? "stopping" : "or stopping");
    text += fmt::format("Best moves: {}\n", listed(moves));
  }
  return answer.explanation ? text + perfect_play_text(graph, answer) : text;
}

Picture scored_picture(const ScoredOptions& options, const ScoredAnswer& answer) {
  Picture picture;
  for (Vertex i = 0; i < answer.values.size(); ++i) {
    const Vertex v = options.start.value_or(i);
    const bool gains = answer.values[i] > 0;
    picture.add(gains ? Look::blue_oval : Look::orange_box,
                gains ? "the first player comes out ahead, by this much" : "stopping is best", {v});
    picture.remarks.emplace_back(v, exact_text(answer.values[i]));
  }
  picture.add(Look::faded, "already visited", options.visited);
  picture.add(Stroke::bold, "a heaviest matching", answer.matching);
  for (const Vertex next : answer.best_moves.value_or(std::vector<Vertex>{})) {
    picture.add(Stroke::doubled, "a best move", {{*options.start, next}});
  }
  return picture;
}

}  // namespace

Record weighted_record(std::string kind, const Instance& graph, Json params,
                       const FieldWriter& fields, double solve_seconds) {
  params["weighted"] = true;
  return {std::move(kind),
          describe_input(graph),
          std::move(params),
          fields_json(fields, &graph),
          {{"solve_seconds", solve_seconds}}};
}

void refuse_with_weights(const Request& request,
                         std::initializer_list<std::pair<const char*, OptionValue>> defaults) {
  for (const auto& [name, usual_value] : defaults) {
    const auto value = request.given.find(name);
    if (value == request.given.end() || value->second == usual_value) continue;
    throw InputError(option(name) + " cannot go with weights or costs");
  }
}

void weighted_matching_fields(const WeightedMatchingAnswer& answer, Fields& out) {
  out.trouble(answer.unknown);
  if (answer.unknown) return;
  out.fraction("weight", answer.weight);
  out.count("size", answer.matching.size());
  out.edges("matching", answer.matching);
}

Solution weighted_matching_solution(const Request& request) {
  refuse_with_weights(request, {{"structure", false}, {"roles", false}});
  const bool cheapest = request.is_on("cheapest");
  const auto graph = request.graph;
  const auto answer = std::make_shared<const WeightedMatchingAnswer>(
      solve_weighted_matching(*graph, {cheapest, request.is_on("certificate"), request.limits}));
  Solution solution{
      .fields = [=](Fields& out) { weighted_matching_fields(*answer, out); },
      .text = [=] { return matching_text(*graph, *answer, cheapest); },
      .picture = [=] { return Picture{{{Stroke::bold, "the matching", {}, answer->matching}}}; },
      .columns = "mate,weight",
      .rows = [=](const RowWriter& write) { matching_rows(*graph, *answer, write); }};
  solution.record = [=, fields = solution.fields](Lists) {
    Record record = weighted_record("solve.matching", *graph, {{"cheapest", cheapest}}, fields,
                                    answer->solve_seconds);
    if (answer->duals) record.result["certificate"] = duals_json(*answer);
    return record;
  };
  solution.conclude(answer->unknown);
  return solution;
}

Solution scored_game_solution(const Request& request, ScoredOptions options) {
  refuse_with_weights(
      request, {{"method", "auto"}, {"rule", "vertex"}, {"misere", false}, {"grundy", false}});
  const auto graph = request.graph;
  options.limits = request.limits;
  const auto answer = std::make_shared<const ScoredAnswer>(solve_scored_game(*graph, options));
  options.limits = {};
  Solution solution{.fields = [=](Fields& out) { scored_fields(*answer, out); },
                    .text = [=] { return scored_text(*graph, options.start, *answer); },
                    .picture = [=] { return scored_picture(options, *answer); },
                    .columns = "value"};
  solution.rows = [=](const RowWriter& write) {
    for (Vertex i = 0; i < answer->values.size(); ++i) {
      write(options.start.value_or(i), {exact_text(answer->values[i])});
    }
  };
  solution.record = [=, fields = solution.fields](Lists) {
    Json params{{"method", "auto"}};
    if (options.start) params["start"] = graph->name(*options.start);
    if (!options.visited.empty()) params["visited"] = graph->names(options.visited);
    if (options.explain) params["explain"] = true;
    Record record =
        weighted_record("solve.geography", *graph, params, fields, answer->solve_seconds);
    if (!options.start && !record.input.contains("graph"))
      record.input["names"] = names_json(graph->raw());
    return record;
  };
  solution.conclude(answer->unknown);
  if (request.is_on("certificate")) {
    solution.remarks.emplace_back("the values of the scored game have no certificate");
  }
  return solution;
}

Picture saved_scored_picture(const Entry& entry, const RawGraph& graph) {
  ScoredOptions options{.visited = saved_vertices(graph, entry.params["visited"])};
  ScoredAnswer answer{.matching = saved_edges(graph, entry.result["matching"])};
  if (const Field start = entry.params["start"]) {
    options.start = saved_vertex(graph, start);
    answer.best_moves = saved_vertices(graph, entry.result["best_moves"]);
  }
  for (const Field& value : entry.result["values"].items()) {
    const ParsedNumber number = parse_rational(value.text());
    if (!number || answer.values.size() == graph.vertex_count) value.refuse("the value of a start");
    answer.values.push_back(number.value);
  }
  return scored_picture(options, answer);
}

}  // namespace gallai::problems
