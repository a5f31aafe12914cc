#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/problems/check/records.hpp>
#include <gallai/problems/geography/parts.hpp>
#include <gallai/proofs/check/even_kernel.hpp>
#include <gallai/proofs/check/matching.hpp>

namespace gallai {
namespace {

/// What a certificate proves.
struct Proved {
  Outcomes outcomes;
  MatchingCertificate maximum;
};

/// If it proves the outcomes that are `expected`, that saves working out which ones it argues for.
Proved prove(const Graph& graph, const Json& json, const Json& expected = {}) {
  GeographyCertificate certificate = read_geography_certificate(json);
  const std::string letters = expected.is_string() ? expected.get<std::string>() : "";
  Outcomes outcomes(letters.size());
  std::ranges::transform(letters, outcomes.begin(), [](char letter) { return Outcome{letter}; });
  if (letters.empty() || !check::check_geography(graph, outcomes, certificate)) {
    outcomes = check::argued_outcomes(graph, certificate);
    require(check::check_geography(graph, outcomes, certificate));
  }
  return {std::move(outcomes), std::move(certificate.maximum)};
}

GeographyAnswer prove_vertex_rule(const Instance& instance, const Record& record,
                                  std::optional<Vertex> start) {
  const std::vector<Vertex> visited = named_vertices(instance, record.params, "visited");
  const Graph rest = visited.empty() ? Graph() : instance.graph().isolating(visited);
  const Graph& graph = visited.empty() ? instance.graph() : rest;
  const Json& certificate = record.result["certificate"];
  Proved now = prove(graph, certificate, start ? Json() : record.result.value("outcomes", Json()));
  GeographyAnswer proved{.outcomes = std::move(now.outcomes),
                         .matching_size = static_cast<Vertex>(now.maximum.matching.size())};
  Proved after;
  if (start) {
    after = prove(graph.isolating({&*start, 1}), field(certificate, "after_start"));
    std::vector<Vertex>& winning = proved.winning_moves.emplace();
    for (const Vertex next : graph.neighbours(*start)) {
      if (after.outcomes[next] == Outcome::loss) winning.push_back(next);
    }
    std::ranges::sort(winning);
  }
  if (record.result.contains("explanation")) {
    proved.explanation =
        explain_geography(graph, now.maximum, start, after.maximum.matching, visited);
  }
  return proved;
}

GeographyAnswer prove_edge_rule(const Instance& instance, const Record& record,
                                std::optional<Vertex> start) {
  const Json& json = record.result["certificate"];
  const KernelCertificate certificate{read_list(field(json, "kernels"), read_vertices),
                                      read_list(field(json, "witnesses"), read_vertices)};
  const check::KernelProof proof(instance.graph(), certificate);
  require(proof.verdict());
  GeographyAnswer proved{.outcomes = proof.outcomes()};
  if (start) proved.winning_moves = proof.winning_moves(*start);
  return proved;
}

/// The game must be one that a certificate covers. A parameter that this release does not know
/// might change the game, so it is refused too.
GeographyRule certified_rule(const Instance& instance, const Json& params) {
  if (instance.raw().directed) throw Rejection("no certificate covers a directed graph");
  constexpr std::array<std::string_view, 7> understood{"method", "algorithm", "reading", "explain",
                                                       "rule",   "start",     "visited"};
  constexpr std::array<std::string_view, 3> switches{"misere", "directed", "grundy"};
  for (const auto& [name, value] : params.items()) {
    const bool is_off = std::ranges::count(switches, name) != 0 && value == false;
    if (is_off || std::ranges::count(understood, name) != 0) continue;
    throw Rejection(
        fmt::format("no certificate covers a game with {} {}", in_quotes(name), excerpt(value)));
  }
  const Json rule = params.value("rule", Json("vertex"));
  if (rule == "vertex") return GeographyRule::vertex;
  if (rule != "edge") throw Rejection("there is no rule " + excerpt(rule));
  if (!instance.looped().empty() || (instance.raw().multigraph && instance.repeat_count() > 0)) {
    throw Rejection("no certificate covers the edge rule with loops or repeated edges");
  }
  if (params.contains("visited")) throw Rejection("the edge rule has no visited vertices");
  return GeographyRule::edge;
}

/// Names the first start whose outcome the record has wrong.
void check_every_start(const Instance& instance, const std::string& given,
                       const std::string& proved) {
  if (given.size() != proved.size() || given == proved) return;
  const auto v = static_cast<Vertex>(std::ranges::mismatch(given, proved).in1 - given.begin());
  throw Rejection(fmt::format("the outcome of {} is {}, and the certificate proves {}",
                              in_quotes(instance.name(v)), printable(given.substr(v, 1)),
                              proved[v]));
}

}  // namespace

void check_geography_record(const Instance& instance, const Record& record) {
  const GeographyRule rule = certified_rule(instance, record.params);
  check_input(instance, record);
  std::optional<Vertex> start;
  if (record.params.contains("start") || record.params.contains("visited")) {
    start = named_vertex(instance, field(record.params, "start"));
  }
  GeographyAnswer proved = rule == GeographyRule::vertex
                               ? prove_vertex_rule(instance, record, start)
                               : prove_edge_rule(instance, record, start);
  if (start) {
    proved.outcomes = Outcomes{proved.outcomes[*start]};
  } else {
    check_every_start(instance, field(record.result, "outcomes").get<std::string>(),
                      to_letters(proved.outcomes));
  }
  check_result(record, &instance,
               [&](problems::Fields& out) { geography_fields({}, proved, out); });
}

}  // namespace gallai
