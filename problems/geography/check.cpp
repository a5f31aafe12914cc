#include <algorithm>
#include <array>
#include <vector>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/problems/check/certificate_json.hpp>
#include <gallai/problems/check/checkers.hpp>
#include <gallai/problems/geography/explain.hpp>
#include <gallai/problems/geography/parts.hpp>
#include <gallai/proofs/check/even_kernel.hpp>
#include <gallai/proofs/check/matching.hpp>
#include <gallai/records/record.hpp>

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
  if (expected.is_string()) {
    const auto& letters = expected.get_ref<const std::string&>();
    Outcomes given(letters.size());
    std::ranges::transform(letters, given.begin(), [](char letter) { return Outcome{letter}; });
    if (check::check_geography(graph, given, certificate))
      return {std::move(given), std::move(certificate.maximum)};
  }
  Outcomes outcomes = check::argued_outcomes(graph, certificate);
  const Verdict verdict = check::check_geography(graph, outcomes, certificate);
  if (!verdict) throw MalformedResult(verdict.reason());
  return {std::move(outcomes), std::move(certificate.maximum)};
}

Json explanation_json(const Instance& instance, const GeographyExplanation& explanation) {
  return problems::fields_json([&](auto& out) { explanation_fields(explanation, out); }, &instance);
}

Vertex named_vertex(const Instance& instance, const Json& name) {
  const RawGraph& raw = instance.raw();
  const auto found = find_vertex(raw.names, raw.vertex_count, name.get<std::string>());
  if (!found) throw MalformedResult(fmt::format("no vertex is named {}", excerpt(name)));
  return *found;
}

/// Names the first start whose outcome the record has wrong, and then compares the rest.
Verdict check_every_start(const Instance& instance, const Record& record, const Json& proved) {
  const auto letters = proved["outcomes"].get<std::string>();
  const auto given = field(record.result, "outcomes").get<std::string>();
  if (given.size() == letters.size() && given != letters) {
    const auto v = static_cast<Vertex>(std::ranges::mismatch(given, letters).in1 - given.begin());
    return Verdict::reject(fmt::format("the outcome of {} is {}, and the certificate proves {}",
                                       in_quotes(instance.name(v)), printable(given.substr(v, 1)),
                                       letters[v]));
  }
  return check_result(record, proved);
}

Verdict check_one_start(const Instance& instance, const Record& record) {
  const Vertex start = named_vertex(instance, field(record.params, "start"));
  std::vector<Vertex> visited;
  for (const Json& name : record.params.value("visited", Json::array())) {
    visited.push_back(named_vertex(instance, name));
  }
  const Json& certificate = record.result["certificate"];
  const Graph graph = instance.graph().isolating(visited);
  const Proved now = prove(graph, certificate);
  const Proved after = prove(graph.isolating({&start, 1}), field(certificate, "after_start"));

  std::vector<Vertex> winning;
  for (const Vertex next : graph.neighbours(start)) {
    if (after.outcomes[next] == Outcome::loss) winning.push_back(next);
  }
  std::ranges::sort(winning);
  Json result{{"outcomes", to_letters({&now.outcomes[start], 1})},
              {"matching_size", now.maximum.matching.size()},
              {"winning_moves", instance.names(winning)}};
  if (record.result.contains("explanation")) {
    result["explanation"] = explanation_json(
        instance, explain_geography(graph, now.maximum, start, after.maximum.matching, visited));
  }
  return check_result(record, result);
}

Verdict check_vertex_rule(const Instance& instance, const Record& record) {
  if (Verdict input = check_input(instance, record); !input) return input;
  if (record.params.contains("start") || record.params.contains("visited")) {
    return check_one_start(instance, record);
  }
  const Proved proved = prove(instance.graph(), record.result["certificate"],
                              record.result.value("outcomes", Json()));
  Json result{{"outcomes", to_letters(proved.outcomes)},
              {"matching_size", proved.maximum.matching.size()}};
  if (record.result.contains("explanation")) {
    result["explanation"] =
        explanation_json(instance, explain_geography(instance.graph(), proved.maximum));
  }
  return check_every_start(instance, record, result);
}

std::vector<std::vector<Vertex>> read_sets(const Json& json) {
  if (!json.is_array()) {
    throw MalformedResult(fmt::format("the certificate has {} for a list", excerpt(json)));
  }
  std::vector<std::vector<Vertex>> sets;
  for (const Json& set : json) sets.push_back(read_vertices(set));
  return sets;
}

Verdict check_edge_rule(const Instance& instance, const Record& record) {
  if (!instance.looped().empty() || (instance.raw().multigraph && instance.repeat_count() > 0)) {
    return Verdict::reject("no certificate covers the edge rule with loops or repeated edges");
  }
  if (Verdict input = check_input(instance, record); !input) return input;
  if (record.params.contains("visited")) {
    return Verdict::reject("the edge rule has no visited vertices");
  }
  const Json& json = record.result["certificate"];
  const KernelCertificate certificate{read_sets(field(json, "kernels")),
                                      read_sets(field(json, "witnesses"))};
  const check::KernelProof proof(instance.graph(), certificate);
  if (!proof.verdict()) return proof.verdict();
  if (!record.params.contains("start")) {
    return check_every_start(instance, record, {{"outcomes", to_letters(proof.outcomes())}});
  }
  const Vertex start = named_vertex(instance, record.params["start"]);
  return check_result(record, {{"outcomes", to_letters({&proof.outcomes()[start], 1})},
                               {"winning_moves", instance.names(proof.winning_moves(start))}});
}

/// Whether the parameters ask for nothing that the certificates leave unproved. One that this
/// release does not know might change the game, so it is refused too.
Verdict check_game(const Json& params) {
  constexpr std::array<std::string_view, 7> understood{"method", "algorithm", "reading", "explain",
                                                       "rule",   "start",     "visited"};
  constexpr std::array<std::string_view, 3> switches{"misere", "directed", "grundy"};
  for (const auto& [name, value] : params.items()) {
    const bool is_off = std::ranges::count(switches, name) != 0 && value == false;
    if (!is_off && std::ranges::count(understood, name) == 0) {
      return Verdict::reject(
          fmt::format("no certificate covers a game with {} {}", in_quotes(name), excerpt(value)));
    }
  }
  return Verdict::accept();
}

}  // namespace

Verdict check_geography_record(const Instance& instance, const Record& record) {
  if (instance.raw().directed) return Verdict::reject("no certificate covers a directed graph");
  if (Verdict game = check_game(record.params); !game) return game;
  const Json rule = record.params.value("rule", Json("vertex"));
  if (rule == "vertex") return check_vertex_rule(instance, record);
  if (rule == "edge") return check_edge_rule(instance, record);
  return Verdict::reject(fmt::format("there is no rule {}", excerpt(rule)));
}

}  // namespace gallai
