#include <memory>

#include <gallai/problems/geography/parts.hpp>
#include <gallai/problems/play.hpp>
#include <gallai/problems/weighted/parts.hpp>
#include <gallai/records/record.hpp>

namespace gallai {

Options options_of(GeographyOptions& options, const problems::VertexOptions& vertices) {
  return {
      options::choice("method", {geography_methods.begin(), geography_methods.end()},
                      options.method,
                      "By theory (fast), by the textbook (kuhn), by search (brute), or fast and "
                      "brute compared (both); auto searches only where no theory fits"),
      options::choice("rule", {"vertex", "edge"}, options.variant.rule,
                      "What a move deletes: the vertex that it leaves, or the edge that it uses"),
      options::flag("misere", options.variant.misere, "Whoever cannot move wins"),
      options::flag("grundy", options.grundy, "Find Grundy values too; normal play only"),
      vertices.one("start", options.start, "Where the token stands"),
      vertices.many("visited", options.visited, "The vertices that the game has already deleted"),
      options::flag("explain", options.explain,
                    "Show the matching that decides the game, the rule to play by, and one game"),
      problems::certificate_option(options.certificate),
  };
}

namespace problems {
namespace {

GeographyOptions geography_options(const Request& request) {
  GeographyOptions options;
  if (!request.given.empty()) request.set(options_of(options, request.vertices()));
  return options;
}

Keeps geography_keeps(const Request& request) {
  const bool edge = geography_options(request).variant.rule == GeographyRule::edge;
  return {.loops = edge, .repeats = edge, .direction = true, .weights = true};
}

/// Where a matching decides the game, a picture shows the one that the winner plays by.
Picture picture_with_matching(const Instance& graph, const GeographyOptions& options,
                              GeographyAnswer answer) {
  if (options.variant == GeographyVariant{} && !graph.raw().directed && !answer.unknown) {
    const GeographyOptions plain{
        .start = options.start, .visited = options.visited, .keep_matching = true};
    answer.matching = solve_geography(graph, plain).matching;
  }
  return geography_picture(options, answer);
}

void geography_rows(const GeographyOptions& options, const GeographyAnswer& answer,
                    const RowWriter& write) {
  for (Vertex i = 0; i < answer.outcomes.size(); ++i) {
    Words cells{to_letters({&answer.outcomes[i], 1})};
    if (options.grundy) cells.push_back(answer.grundy[i] ? std::to_string(*answer.grundy[i]) : "");
    write(options.start.value_or(i), cells);
  }
}

Solution geography_solution(const Request& request) {
  const GeographyOptions options = geography_options(request);
  if (request.graph->raw().weights) {
    return scored_game_solution(request, {options.start, options.visited, options.explain});
  }
  GeographyOptions limited = options;
  limited.limits = request.limits;
  const auto graph = request.graph;
  const auto answer = std::make_shared<const GeographyAnswer>(solve_geography(*graph, limited));
  Solution solution{
      .fields = [=](Fields& out) { geography_fields(options, *answer, out); },
      .record = [=](Lists lists) { return geography_record(lists, *graph, options, *answer); },
      .text = [=] { return geography_text(*graph, options, *answer); },
      .picture = [=] { return picture_with_matching(*graph, options, *answer); },
      .columns = options.grundy ? "outcome,grundy" : "outcome",
      .rows = [=](const RowWriter& write) { geography_rows(options, *answer, write); }};
  const std::optional<Vertex> left = graph->raw().left_count();
  if (left && !options.start && !options.grundy && !options.explain) {
    solution.contest_text = [=] { return contest_text(*left, answer->outcomes); };
  }
  if (std::string remark = geography_remark(*graph, options, *answer); !remark.empty()) {
    solution.remarks.push_back(std::move(remark));
  }
  solution.conclude(answer->unknown, answer->disagreement);
  if (solution.status == Status::solved && answer->method == GeographyMethod::both) {
    solution.remarks.emplace_back("the fast method and the search agree");
  }
  return solution;
}

void play_requested_geography(const Request& request, const PlayOptions& playing) {
  const GeographyOptions options = geography_options(request);
  if (request.graph->raw().weights) {
    refuse_with_weights(request, {{"rule", "vertex"}, {"misere", false}});
    return play_scored_game(*request.graph, options.start.value_or(0), playing);
  }
  play_geography(request.graph->raw(), options.start.value_or(0), options.variant, playing);
}

}  // namespace

void add_geography_problem(Problems& all) {
  GeographyOptions defaults;
  all.push_back({
      .name = "geography",
      .summary = "Say who wins geography from every start: N the first player, P the second",
      .rules =
          "Two players take turns to move a token along an edge, or along an arc of a directed "
          "graph. The vertex that it leaves is deleted, and whoever cannot move loses. With one "
          "start, the result lists its winning moves. With weights it is the scored game: the "
          "mover gains the weight of the edge, and may stop.",
      .examples = {"contest.in", "contest.in --start L1 --visited R2",
                   "contest.in --start L1 --explain", "map.csv --draw map.svg",
                   "words.dot --directed --rule edge --misere"},
      .options = described(options_of(defaults, {})),
      .keeps = geography_keeps,
      .solve = geography_solution,
      .table = {"vertex,outcome", {"explain"}},
      .saved_picture = saved_geography_picture,
      .check_graph = check_geography_record,
      .playing = {"Move a token over a graph, by default from its first vertex",
                  "contest.in --start L1",
                  {"start", "rule", "misere"},
                  play_requested_geography},
  });
}

}  // namespace problems
}  // namespace gallai
