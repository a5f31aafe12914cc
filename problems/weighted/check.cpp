#include <algorithm>
#include <tuple>

#include <gallai/core/weight_numbers.hpp>
#include <gallai/problems/check/certificate_json.hpp>
#include <gallai/problems/check/checkers.hpp>
#include <gallai/problems/weighted/parts.hpp>
#include <gallai/proofs/check/cover.hpp>
#include <gallai/proofs/check/matching.hpp>
#include <gallai/proofs/check/weighted.hpp>
#include <gallai/records/record.hpp>

namespace gallai::problems {
namespace {

MatchingDuals read_duals(const Json& json) {
  MatchingDuals duals{.order = read_vertices(field(json, "order"))};
  for (const Json& each : field(json, "potentials"))
    duals.potentials.push_back(read_fraction(each));
  for (const Json& set : field(json, "odd_sets")) {
    const auto range = read_vertices(Json::array({field(set, "first"), field(set, "size")}));
    duals.blossoms.push_back({range[0], range[1], read_fraction(field(set, "value"))});
  }
  return duals;
}

}  // namespace

Verdict check_weighted_matching_record(const Instance& instance, const Record& record) {
  if (!instance.raw().weights) return Verdict::reject("the graph was read without its weights");
  std::ignore = field(record.input, "weight_digest");
  const Json& certificate = record.result["certificate"];
  WeightedMatchingAnswer proved{read_edges(field(certificate, "matching"))};
  if (field(record.params, "cheapest").get<bool>()) {
    proved.reward = read_fraction(field(certificate, "reward"));
    Verdict size = check::check_matching(instance.graph(), read_matching_certificate(certificate));
    if (!size) return size;
  }
  Verdict best = check::check_heaviest(instance.raw(), proved.matching, read_duals(certificate),
                                       proved.reward, proved.weight);
  if (!best) return best;
  return check_result(
      record, fields_json([&](Fields& out) { weighted_matching_fields(proved, out); }, &instance));
}

Verdict check_cheapest_cover_record(const Instance& instance, const Record& record,
                                    const CoverConstraints& constraints) {
  const std::optional<Weights>& costs = instance.raw().costs;
  if (!costs) return Verdict::reject("the graph was read without its costs");
  std::ignore = field(record.input, "cost_digest");
  const Json& certificate = record.result["certificate"];
  CheapestCoverAnswer proved{read_vertices(field(certificate, "cover"))};
  if (Verdict valid = check::check_cover(instance.graph(), constraints, proved.cover); !valid)
    return valid;
  for (Vertex v = 0; v < instance.raw().vertex_count; ++v) {
    if (std::ranges::binary_search(proved.cover, v)) {
      proved.cost += number_at(*costs, v);
    } else {
      proved.independent_set.push_back(v);
    }
  }
  std::vector<EdgePayment>& payments = proved.payments.emplace();
  for (const Edge edge : read_edges(field(certificate, "edges"))) {
    payments.push_back({edge, read_fraction(field(certificate, "payments").at(payments.size()))});
  }
  proved.least_cost = proved.cost;
  Verdict bound =
      check::check_cost_bound(instance.graph(), *costs, constraints, payments, proved.cost);
  if (!bound) return bound;
  return check_result(
      record, fields_json([&](Fields& out) { cheapest_cover_fields(proved, out); }, &instance));
}

}  // namespace gallai::problems
