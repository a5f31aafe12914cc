// The one function that the page calls: a question in, and its answer out, both as JSON text.
// src/engine/protocol.ts gives their fields. No answer keeps anything for the next, so the page can
// stop a search by ending its worker.

#include <array>
#include <fstream>
#include <map>
#include <memory>
#include <new>
#include <string>

#include <gallai/core/error.hpp>
#include <gallai/formats/conversion.hpp>
#include <gallai/formats/doubt.hpp>
#include <gallai/generators/family.hpp>
#include <gallai/problems/description.hpp>
#include <gallai/problems/play/match.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/records/option_json.hpp>
#include <gallai/records/run_info.hpp>
#include <gallai/web/engine/engine.hpp>

namespace gallai::web {
namespace {

using problems::Problem;
using problems::Request;

/// A phone's browser ends a page that takes much more.
constexpr std::uint64_t search_mebibytes = 512;

Json describe(const Json& /*question*/) {
  ReadOptions defaults;
  Json reading = Json::array();
  for (const Option& each : options_of(defaults)) {
    constexpr std::array types{"flag", "toggle", "toggle", "whole", "real", "text", "list"};
    reading.push_back({{"name", each.name},
                       {"flag", option(each.name)},
                       {"type", types.at(static_cast<std::size_t>(each.type))},
                       {"help", each.help},
                       {"placeholder", each.placeholder},
                       {"choices", each.choices}});
  }
  return {{"version", version()},
          {"formats", format_names()},
          {"reading", reading},
          {"check", describe_check()}};
}

/// The worker has put the question's file under its `name`.
GraphReader reader_of(const Json& question) {
  const std::string name = question.at("name");
  if (std::string line; std::getline(std::ifstream(name), line) && line.starts_with("NFG 1 ")) {
    leave_out("matrix games", "`gallai solve matrix` solves them");
  }
  ReadOptions reading;
  set_options(options_of(reading), question.at("reading"));
  return GraphReader(name, reading);
}

Request read_request(const Json& question) {
  GraphReader reader = reader_of(question);
  auto graph = std::make_shared<Instance>(reader.only());
  return {std::move(graph), std::make_shared<Provenance>(reader.provenance())};
}

Json read(const Json& question) {
  const Request request = read_request(question);
  const RawGraph& graph = request.graph->raw();
  Json found{{"vertices", graph.vertex_count},
             {"edges", graph.edges.size()},
             {"notes", request.provenance->notes}};
  if (graph.vertex_count > question.at("mostVertices") ||
      graph.edges.size() > question.at("mostEdges")) {
    return found;
  }
  found["graph"] = to_node_link(graph);
  if (const auto* grid = std::get_if<GridNames>(&graph.names)) {
    found["grid"] = {{"rows", grid->rows}, {"columns", grid->columns}, {"cells", grid->cells}};
  }
  return found;
}

Json convert(const Json& question) {
  GraphReader reader = reader_of(question);
  std::string text;
  Words notes;
  gallai::convert(reader,
                  {.to = parse_format(question.at("to").get<std::string>()),
                   .on_note = [&](std::string_view note) { notes.emplace_back(note); }},
                  [&](std::string_view piece) { text += piece; });
  return {{"text", text}, {"notes", notes}};
}

Json generate(const Json& question) {
  const RawGraph graph = generators::generate(question.at("family").get<std::string>(),
                                              question.at("settings"), question.at("seed"));
  return {{"text", graph_text(graph, parse_format(question.at("to").get<std::string>()))}};
}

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

Json solve(const Json& question) {
  const Problem& problem = problem_of(question);
  const Request request = request_to(problem, question);
  const Stopwatch stopwatch;
  const problems::Solution solution = problems::solve(problem, request);
  Record record = solution.record(Lists::expanded);
  complete_run(record, {"gallai.html", "WebAssembly", "a web browser"}, stopwatch.seconds());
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

Json offers_json(const ReadingDoubt& doubt) {
  ReadOptions defaults;
  Json offers = Json::array();
  for (const Offer& offer : doubt.offers()) {
    Json settings = Json::object();
    for (const auto& setting : offer.settings) {
      std::visit([&](const auto& value) { settings[setting.first] = value; }, setting.second);
    }
    offers.push_back({{"meaning", offer.meaning},
                      {"flags", offer.spelt(options_of(defaults))},
                      {"settings", settings}});
  }
  return offers;
}

Json answer(const char* text) {
  static const std::map<std::string, Json (*)(const Json&)> kinds{
      {"describe", describe}, {"read", read}, {"convert", convert}, {"generate", generate},
      {"solve", solve},       {"play", play}, {"check", check}};
  spell_options_with(as_flag);
  try {
    const Json question = Json::parse(text);
    return {{"answer", kinds.at(question.at("kind"))(question)}};
  } catch (const ReadingDoubt& doubt) {
    return {{"refusal", doubt.what()}, {"offers", offers_json(doubt)}};
  } catch (const Error& error) {
    return {{"refusal", error.what()}};
  } catch (const std::bad_alloc&) {
    return {{"refusal", "this needs more memory than the browser gives a page"}};
  } catch (const std::exception& error) {
    return {{"refusal", std::string("internal error: ") + error.what()}};
  }
}

}  // namespace
}  // namespace gallai::web

/// The answer lasts until the next call.
extern "C" const char* gallai_answer(const char* question) {
  static std::string text;
  text = gallai::web::answer(question).dump(-1, ' ', false, gallai::Json::error_handler_t::replace);
  return text.c_str();
}
