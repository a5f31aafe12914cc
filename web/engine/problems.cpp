// Solving and playing, through the problems' descriptions.

#include <array>
#include <string>
#include <vector>

#include <gallai/core/error.hpp>
#include <gallai/problems/play/match.hpp>
#include <gallai/records/option_json.hpp>
#include <gallai/records/run_info.hpp>
#include <gallai/web/engine/engine.hpp>

namespace gallai::web {
namespace {

using problems::Problem;
using problems::Request;

/// A phone's browser ends a page that takes much more.
constexpr std::uint64_t search_mebibytes = 512;

const Problem& problem_of(const Json& question) {
  const std::string name = question.at("problem");
  const Problem* problem = problems::problem_of_kind("solve." + name);
  if (problem == nullptr) leave_out("the problem " + name, "`gallai solve --help` lists them all");
  return *problem;
}

Request request_to(const Problem& problem, const Json& question) {
  Request request = read_request(question);
  set_options(problems::collecting(problem.options, request.given), question.at("options"));
  request.limits.mebibytes = search_mebibytes;
  return request;
}

Json ends_json(const Instance& graph, Edge edge) {
  return Json::array({graph.name(edge.u), graph.name(edge.v)});
}

Json picture_json(const Instance& graph, const problems::Picture& picture) {
  constexpr std::array looks{"plain", "oval", "box", "diamond", "faded", "hexagon"};
  constexpr std::array strokes{"thin", "bold", "doubled", "dashed"};
  Json marks = Json::array();
  for (const problems::Mark& mark : picture.marks) {
    const auto* look = std::get_if<problems::Look>(&mark.symbol);
    const auto* stroke = std::get_if<problems::Stroke>(&mark.symbol);
    const char* symbol = look != nullptr ? looks.at(static_cast<std::size_t>(*look)) : "ring";
    if (stroke != nullptr) symbol = strokes.at(static_cast<std::size_t>(*stroke));
    Json edges = Json::array();
    for (const Edge edge : mark.edges) edges.push_back(ends_json(graph, edge));
    marks.push_back({{"symbol", symbol},
                     {"meaning", mark.meaning},
                     {"vertices", graph.names(mark.vertices)},
                     {"edges", edges}});
  }
  Json remarks = Json::array();
  for (const auto& [v, remark] : picture.remarks) {
    remarks.push_back(Json::array({graph.name(v), remark}));
  }
  return {{"marks", marks}, {"remarks", remarks}};
}

Json advice_json(const gallai::play::Advice& advice) {
  return {{"move", advice.move}, {"outcome", to_letters({&advice.outcome, 1})}};
}

/// Replays the moves so far, and then does what the question `wants`.
Json turn_json(gallai::play::Match& match, const Request& request, const Json& question) {
  std::vector<gallai::play::Ply> plies;
  for (const Json& ply : question.at("plies")) {
    plies.push_back({match.play(ply.at("move").get<std::string>()),
                     Outcome{ply.at("outcome").get<std::string>().at(0)}});
  }
  Json turn{{"picture", picture_json(*request.graph, match.picture())}, {"choices", Json::array()}};
  const std::string wants = question.at("wants");
  if (const std::optional<Outcome> result = match.result()) {
    turn["result"] = to_letters({&*result, 1});
  } else {
    for (const auto& [move, place] : match.choices()) {
      turn["choices"].push_back({{"move", move}});
      if (place) turn["choices"].back()["place"] = ends_json(*request.graph, *place);
    }
    if (wants == "reply") turn["advice"] = advice_json(match.choose(request.limits));
    if (wants == "hint") turn["advice"] = advice_json(match.advise(request.limits));
  }
  if (wants != "review") return turn;
  const auto [mistakes, judged_all] = review(match, plies, question.at("second"), request.limits);
  turn["review"] = {{"mistakes", Json::array()}, {"judgedAll", judged_all}};
  for (const auto& [ply, better] : mistakes) {
    turn["review"]["mistakes"].push_back({{"ply", ply}, {"better", advice_json(better)}});
  }
  return turn;
}

}  // namespace

Json solve(const Json& question) {
  const Problem& problem = problem_of(question);
  const Request request = request_to(problem, question);
  const Stopwatch stopwatch;
  const problems::Solution solution = problems::solve(problem, request);
  Record record = solution.record(Lists::expanded);
  Json run = describe_run({"gallai.html", "WebAssembly", "a web browser"});
  run["seconds"] = stopwatch.seconds();
  run.update(record.run);
  record.run = std::move(run);
  const bool is_drawn = question.value("picture", false);
  return {{"text", solution.text()},
          {"notes", solution.notes},
          {"remarks", solution.remarks},
          {"record", to_line(record)},
          {"picture",
           picture_json(*request.graph, is_drawn ? solution.picture() : problems::Picture{})}};
}

Json play(const Json& question) {
  const Problem& problem = problem_of(question);
  if (!problem.playing.play) throw InputError(problem.name + " is no game");
  Request request = request_to(problem, question);
  request.limits.seconds = question.at("seconds").get<double>();
  const Words notes = ignored_parts(problem, request);
  Json turn;
  problem.playing.play(request,
                       {.drive = [&](auto& match) { turn = turn_json(match, request, question); }});
  turn["notes"] = notes;
  return turn;
}

}  // namespace gallai::web
