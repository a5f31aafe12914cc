#include <any>
#include <string>
#include <utility>

#include <gallai/problems/description.hpp>
#include <gallai/problems/kayles.hpp>
#include <gallai/problems/play.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace problems {
namespace {

Options options_of(KaylesOptions& options) {
  return {
      usual("winning_moves", options.winning_moves,
            "List the winning moves; without them the search is often much shorter"),
      usual("symmetry", options.symmetry,
            "Use isomorphisms and automorphisms; without them it is slower, and a check"),
  };
}

std::string problem_name(KaylesRule rule) {
  return rule == KaylesRule::node ? "node-kayles" : "arc-kayles";
}

std::vector<Vertex> moved_vertices(const std::vector<Edge>& moves) {
  std::vector<Vertex> vertices;
  vertices.reserve(moves.size());
  for (const Edge move : moves) vertices.push_back(move.u);
  return vertices;
}

void kayles_fields(KaylesRule rule, const KaylesAnswer& answer, Fields& out) {
  const auto found = [&] {
    out.text("outcome", to_letters({&answer.outcome, 1}));
    if (answer.grundy) out.count("grundy", *answer.grundy);
    if (!answer.winning_moves) return;
    if (rule == KaylesRule::arc) return out.edges("winning_moves", *answer.winning_moves);
    out.vertices("winning_moves", moved_vertices(*answer.winning_moves));
  };
  out.trouble(answer.unknown);
  if (answer.unknown) {
    out.text("outcome", "unknown");
    if (answer.outcome != Outcome::unknown) out.group("so_far", found);
  } else {
    found();
    out.text("proof", "search");
  }
}

constexpr const char* winning_move = "a winning first move";

Picture kayles_picture(KaylesRule rule, const KaylesAnswer& answer) {
  const std::vector<Edge> moves = answer.winning_moves.value_or(std::vector<Edge>{});
  if (rule == KaylesRule::arc) return {{{Stroke::bold, winning_move, {}, moves}}};
  return {{{Look::blue_oval, winning_move, moved_vertices(moves)}}};
}

Picture saved_kayles_picture(KaylesRule rule, const Field& moves, const RawGraph& graph) {
  if (rule == KaylesRule::arc)
    return {{{Stroke::bold, winning_move, {}, saved_edges(graph, moves)}}};
  return {{{Look::blue_oval, winning_move, saved_vertices(graph, moves)}}};
}

Solution kayles_solution(KaylesRule rule, const Request& request) {
  if (!request.memory->has_value()) request.memory->emplace<KaylesTable>();
  KaylesOptions options{.rule = rule,
                        .table = std::any_cast<KaylesTable>(request.memory.get()),
                        .limits = request.limits};
  request.set(options_of(options));
  const auto graph = request.graph;
  const KaylesAnswer answer = solve_kayles(*graph, options);
  options.limits = {};
  Solution solution{.fields = [=](Fields& out) { kayles_fields(rule, answer, out); },
                    .record = [=](Lists) { return kayles_record(*graph, options, answer); },
                    .text = [=] { return kayles_text(*graph, options, answer); },
                    .picture = [=] { return kayles_picture(rule, answer); }};
  solution.conclude(answer.unknown);
  return solution;
}

Problem kayles_problem(KaylesRule rule, std::string summary, std::string how_to_play) {
  KaylesOptions defaults;
  return {
      .name = problem_name(rule),
      .summary = std::move(summary),
      .rules =
          "Loops, repeated edges and direction play no part. The search finds the outcome "
          "first, then the Grundy value, then the winning moves.",
      .examples = {"board.grid"},
      .options = described(options_of(defaults)),
      .solve = [rule](const Request& request) { return kayles_solution(rule, request); },
      .saved_picture =
          [rule](const Entry& entry, const RawGraph& graph) {
            return saved_kayles_picture(rule, entry.result["winning_moves"], graph);
          },
      .playing = {.summary = std::move(how_to_play),
                  .example = "board.grid",
                  .play =
                      [rule](const Request& request, const PlayOptions& playing) {
                        play_kayles(request.graph->raw(), rule, playing);
                      }},
  };
}

}  // namespace

void add_kayles_problem(Problems& all) {
  all.push_back(
      kayles_problem(KaylesRule::node,
                     "Solve Node Kayles: whoever cannot add a vertex to an independent set loses",
                     "Add vertices to an independent set"));
  all.push_back(kayles_problem(
      KaylesRule::arc, "Solve Arc Kayles, or Cram: whoever cannot add an edge to a matching loses",
      "Add edges to a matching; on a grid, Cram"));
}

}  // namespace problems

Record kayles_record(const Instance& instance, const KaylesOptions& options,
                     const KaylesAnswer& answer) {
  KaylesOptions asked = options;
  const auto fields = [&](problems::Fields& out) {
    problems::kayles_fields(options.rule, answer, out);
  };
  return {"solve." + problems::problem_name(options.rule),
          describe_input(instance),
          problems::params_json(problems::options_of(asked)),
          problems::fields_json(fields, &instance),
          {{"solve_seconds", answer.solve_seconds}, {"positions", answer.positions}}};
}

}  // namespace gallai
