#include <gallai/problems/level.hpp>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/generators/level.hpp>
#include <gallai/proofs/check/cover.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/records/record.hpp>
#include <gallai/solver/cover/minimum.hpp>
#include <gallai/solver/cover/optima.hpp>

namespace gallai {
namespace {

bool solver_confirms(const Level& level) {
  const Graph graph(level.map.vertex_count, level.map.edges);
  return check::check_cover(graph, {}, level.centres) &&
         solver::cover::minimum_cover_size(graph) == level.options.places - level.options.gyms &&
         (!level.options.unique || solver::cover::minimum_cover_count(graph) == 1);
}

Json options_json(const LevelOptions& options) {
  return {{"places", options.places},
          {"gyms", options.gyms},
          {"unique", options.unique},
          {"seed", options.seed}};
}

Json map_json(const Level& level) {
  Json json = to_node_link(level.map);
  Json& nodes = json["nodes"];
  for (Json& node : nodes) node["role"] = "centre";
  for (const Vertex v : level.gyms) nodes[v]["role"] = "gym";
  json["graph"] = options_json(level.options);
  return json;
}

}  // namespace

GymRange gym_range(Vertex places, bool unique) { return generators::gym_range(places, unique); }

Level generate_level(const LevelOptions& options) {
  return generators::make_level(options, solver_confirms);
}

std::vector<LevelOptions> level_series(const LevelOptions& first, Vertex last_gyms,
                                       std::size_t count) {
  const auto [least, most] = gym_range(first.places, first.unique);
  if (first.gyms < least || last_gyms > most || last_gyms < first.gyms) {
    throw InputError(fmt::format("the gyms of {} can rise from {} to {}, not from {} to {}",
                                 counted(first.places, "place"), least, most, first.gyms,
                                 last_gyms));
  }
  const std::size_t rise = last_gyms - first.gyms;
  if (count < 1 || count > rise + 1) {
    throw InputError(
        fmt::format("a series from {} to {} gyms can have from 1 to {} levels, not {}; "
                    "ask for fewer, for a wider range of gyms, or for more places",
                    first.gyms, last_gyms, rise + 1, count));
  }
  std::vector<LevelOptions> series(count, first);
  for (std::size_t i = 1; i < count; ++i)
    series[i].gyms += static_cast<Vertex>(rise * i / (count - 1));
  return series;
}

std::string level_json(const Level& level) { return map_json(level).dump() + '\n'; }

Record level_record(const Level& level) {
  const Instance instance(level.map);
  Record record{"generate.level", describe_input(instance), options_json(level.options)};
  record.input["graph"] = map_json(level);
  record.result = {{"size", level.centres.size()},
                   {"cover", instance.names(level.centres)},
                   {"independent_set", instance.names(level.gyms)}};
  return record;
}

}  // namespace gallai
