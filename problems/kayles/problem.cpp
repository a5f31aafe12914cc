#include <any>
#include <functional>
#include <utility>

#include <fmt/core.h>

#include <gallai/brute/tuned/kayles/search.hpp>
#include <gallai/brute/tuned/kayles/shape_table.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/description.hpp>
#include <gallai/problems/kayles.hpp>
#include <gallai/problems/kayles/words.hpp>
#include <gallai/problems/play.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace {

using namespace problems;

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

Picture saved_kayles_picture(KaylesRule rule, const Entry& entry, const RawGraph& graph) {
  const Field moves = entry.result["winning_moves"];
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

void play_requested_kayles(KaylesRule rule, const Request& request, const PlayOptions& playing) {
  play_kayles(request.graph->raw(), rule, playing);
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
      .solve = std::bind_front(kayles_solution, rule),
      .saved_picture = std::bind_front(saved_kayles_picture, rule),
      .playing = {std::move(how_to_play),
                  "board.grid",
                  {},
                  std::bind_front(play_requested_kayles, rule)},
  };
}

}  // namespace

KaylesTable::KaylesTable() : shapes_(std::make_shared<brute::ShapeTable>()) {}

KaylesAnswer solve_kayles(const Instance& instance, const KaylesOptions& options) {
  const Stopwatch stopwatch;
  Budget budget(options.limits);
  brute::KaylesValues found =
      brute::search_kayles(instance.graph(),
                           {options.rule, options.winning_moves, options.symmetry,
                            options.table != nullptr ? &options.table->shapes() : nullptr},
                           budget);
  const bool complete = found.grundy && (found.winning_moves || !options.winning_moves);
  return {found.outcome, found.grundy,    std::move(found.winning_moves),
          !complete,     found.positions, stopwatch.seconds()};
}

std::string kayles_text(const Instance& instance, const KaylesOptions& options,
                        const KaylesAnswer& answer) {
  const std::string_view game = kayles_name(options.rule);
  if (answer.outcome == Outcome::unknown) {
    return fmt::format("{}: unknown, since the graph is too large to solve within the limits.\n",
                       game);
  }
  std::string text = fmt::format("{}: the first player {}, by search.\n", game,
                                 answer.outcome == Outcome::win ? "wins (N)" : "loses (P)");
  if (!answer.grundy) return text + "The Grundy value is unknown: a limit ran out.\n";
  text += fmt::format("The Grundy value is {}.\n", *answer.grundy);
  if (answer.unknown) return text + "The winning moves are unknown: a limit ran out.\n";
  if (!answer.winning_moves || answer.winning_moves->empty()) return text;
  text += "Winning moves:\n";
  for (const Edge move : *answer.winning_moves) {
    text += fmt::format("  {}\n", printable(kayles_move_name(instance, move)));
  }
  return text;
}

Record kayles_record(const Instance& instance, const KaylesOptions& options,
                     const KaylesAnswer& answer) {
  KaylesOptions asked = options;
  return {"solve." + problem_name(options.rule),
          describe_input(instance),
          params_json(options_of(asked)),
          fields_json([&](Fields& out) { kayles_fields(options.rule, answer, out); }, &instance),
          {{"solve_seconds", answer.solve_seconds}, {"positions", answer.positions}}};
}

void add_kayles_problem(Problems& all) {
  all.push_back(
      kayles_problem(KaylesRule::node,
                     "Solve Node Kayles: whoever cannot add a vertex to an independent set loses",
                     "Add vertices to an independent set"));
  all.push_back(kayles_problem(
      KaylesRule::arc, "Solve Arc Kayles, or Cram: whoever cannot add an edge to a matching loses",
      "Add edges to a matching; on a grid, Cram"));
}

}  // namespace gallai
