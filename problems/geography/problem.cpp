#include <array>
#include <memory>

#include <gallai/problems/check/records.hpp>
#include <gallai/problems/geography/parts.hpp>
#include <gallai/problems/lists.hpp>
#include <gallai/problems/play.hpp>
#include <gallai/problems/weighted/parts.hpp>
#include <gallai/records/graph_json.hpp>

namespace gallai {
namespace {

using namespace problems;

/// In the order of the enumerators.
constexpr std::array geography_methods{"auto", "fast", "kuhn", "brute", "both"};
constexpr std::array geography_algorithms{"matching",           "kuhn",          "even-kernel",
                                          "backward-induction", "pruned-search", "search"};

Options options_of(GeographyOptions& options, const VertexOptions& vertices) {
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
      certificate_option(options.certificate),
  };
}

GeographyOptions geography_options(const Request& request) {
  GeographyOptions options;
  if (!request.given.empty()) request.set(options_of(options, request.vertices()));
  return options;
}

Keeps geography_keeps(const Request& request) {
  const bool edge = geography_options(request).variant.rule == GeographyRule::edge;
  return {.loops = edge, .repeats = edge, .direction = true, .weights = true};
}

/// Whether only having tried the moves vouches for the answer.
bool is_by_search(const GeographyAnswer& answer) {
  return !answer.certified() && (answer.algorithm == GeographyAlgorithm::search ||
                                 answer.algorithm == GeographyAlgorithm::pruned_search ||
                                 answer.algorithm == GeographyAlgorithm::backward_induction);
}

/// A small graph has its names in `input.graph`. Those of a huge one are left out if they only
/// count.
bool needs_names(const RawGraph& graph) {
  constexpr Vertex most_counted_names = 100'000;
  const bool counted = std::holds_alternative<NumberedNames>(graph.names) ||
                       std::holds_alternative<SideNames>(graph.names);
  return graph.vertex_count > max_embedded_vertices &&
         (!counted || graph.vertex_count <= most_counted_names);
}

void explanation_fields(const GeographyExplanation& explanation, Fields& out) {
  out.edges("matching", explanation.maximum.matching);
  out.vertices("barrier", explanation.maximum.barrier);
  out.vertex_sets("components", explanation.components);
  out.groups("starts", explanation.starts, [&](const ExplainedStart& each) {
    out.vertex("start", each.start);
    out.text("outcome", to_letters({&each.outcome, 1}));
    out.vertices("path", each.path);
    out.edges("matching", each.matching);
    out.vertices("game", each.game);
  });
}

Record record_of(const Instance& instance, GeographyOptions options, const GeographyAnswer& answer,
                 Lists lists) {
  options.method = answer.method;
  Record record{
      "solve.geography",
      describe_input(instance, Direction::followed),
      {{"method", nullptr},
       {"algorithm", algorithm_name(answer.algorithm)},
       {"rule", nullptr},
       {"misere", false},
       {"directed", instance.raw().directed}},
      fields_json([&](Fields& out) { geography_fields(options, answer, out); }, &instance),
      {{"solve_seconds", answer.solve_seconds}}};
  record.params.update(params_json(options_of(options, {&instance})));
  if (!options.start && needs_names(instance.raw()))
    record.input["names"] = names_json(instance.raw());
  Json& result = record.result;
  if (answer.certificate) result["certificate"] = certificate_json(*answer.certificate, lists);
  if (answer.certificate_after_start) {
    result["certificate"]["after_start"] = certificate_json(*answer.certificate_after_start, lists);
  }
  if (const auto& proof = answer.kernel_certificate) {
    result["certificate"] = {{"kernels", proof->kernels}, {"witnesses", proof->witnesses}};
  }
  return record;
}

Picture geography_picture(const GeographyOptions& options, const GeographyAnswer& answer) {
  const std::optional<Vertex> start = options.start;
  const auto starts_with = [&](Outcome outcome) {
    const std::vector<Vertex> places = vertices_with(answer.outcomes, outcome);
    return start && !places.empty() ? std::vector{*start} : places;
  };
  Picture picture;
  picture.add(Look::blue_oval, "the first player wins (N)", starts_with(Outcome::win));
  picture.add(Look::orange_box, "the first player loses (P)", starts_with(Outcome::loss));
  picture.add(Look::dashed_diamond, "unknown (?)", starts_with(Outcome::unknown));
  for (Vertex i = 0; i < answer.grundy.size() && i < answer.outcomes.size(); ++i) {
    const std::optional<Grundy> value = answer.grundy[i];
    picture.remarks.emplace_back(start.value_or(i),
                                 "g = " + (value ? std::to_string(*value) : "?"));
  }
  picture.add(Look::faded, "already visited", options.visited);
  if (start) picture.add(Ring{}, "the start", {*start});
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

/// The matching that the winner plays by, from wherever the result has it.
Field winners_matching(const Field& result, bool start_loses) {
  const Field certificate = result["certificate"];
  if (certificate) return (start_loses ? certificate["after_start"] : certificate)["matching"];
  const std::vector<Field> starts = result["explanation"]["starts"].items();
  return (start_loses && !starts.empty() ? starts.front() : result["explanation"])["matching"];
}

Picture saved_geography_picture(const Entry& entry, const RawGraph& graph) {
  if (entry.params["weighted"]) return saved_scored_picture(entry, graph);
  const Field& result = entry.result;
  GeographyOptions options{.visited = saved_vertices(graph, entry.params["visited"])};
  if (const Field start = entry.params["start"]) options.start = saved_vertex(graph, start);

  const std::string letters = result["outcomes"].text();
  if (letters.size() != (options.start ? 1 : graph.vertex_count)) {
    result["outcomes"].refuse("one letter for each vertex");
  }
  GeographyAnswer answer{
      .winning_moves = saved_vertices(graph, result["winning_moves"]),
      .matching = saved_edges(graph, winners_matching(result, options.start && letters == "P"))};
  for (const char letter : letters) answer.outcomes.push_back(Outcome{letter});
  for (const Field& value : result["grundy"].items()) {
    answer.grundy.push_back(value ? std::optional(static_cast<Grundy>(value.count()))
                                  : std::nullopt);
  }
  return geography_picture(options, answer);
}

/// Where a matching decides the game, a picture shows the one that the winner plays by.
Picture picture_with_matching(const Instance& graph, const GeographyOptions& options,
                              GeographyAnswer answer) {
  if (is_decided_by_matching(graph, options) && !answer.unknown) {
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
      .record = [=](Lists lists) { return record_of(*graph, options, *answer, lists); },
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
  solution.conclude(answer->unknown, answer->method == GeographyMethod::both, answer->disagreement);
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

std::string_view method_name(GeographyMethod method) {
  return geography_methods.at(static_cast<std::size_t>(method));
}

std::string_view algorithm_name(GeographyAlgorithm algorithm) {
  return geography_algorithms.at(static_cast<std::size_t>(algorithm));
}

void geography_fields(const GeographyOptions& options, const GeographyAnswer& answer, Fields& out) {
  out.trouble(answer.unknown, answer.disagreement);
  out.text("outcomes", to_letters(answer.outcomes));
  if (options.grundy) {
    out.each("grundy", answer.grundy,
             [&](auto value) { value ? out.count({}, *value) : out.nothing({}); });
  }
  if (answer.matching_size) out.count("matching_size", *answer.matching_size);
  if (answer.winning_moves) out.vertices("winning_moves", *answer.winning_moves);
  if (answer.explanation) {
    out.group("explanation", [&] { explanation_fields(*answer.explanation, out); });
  }
  if (is_by_search(answer)) out.text("proof", "search");
}

Record geography_record(const Instance& instance, const GeographyOptions& options,
                        const GeographyAnswer& answer) {
  return record_of(instance, options, answer, Lists::expanded);
}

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

}  // namespace gallai
