#include <algorithm>
#include <iterator>
#include <tuple>

#include <fmt/core.h>

#include <gallai/core/weight_numbers.hpp>
#include <gallai/problems/check/records.hpp>
#include <gallai/problems/cover/parts.hpp>
#include <gallai/proofs/check/cover.hpp>
#include <gallai/proofs/check/weighted.hpp>

namespace gallai {
namespace {

using namespace problems;

Vertex read_size(const Json& object, const char* name) {
  const Json& size = field(object, name);
  if (!size.is_number_integer() || size < 0 || size > no_vertex) {
    throw Rejection(fmt::format("{} is {}, which is no size", name, excerpt(size)));
  }
  return size.get<Vertex>();
}

void check_size(const Instance& instance, const Record& record, const CoverConstraints& constraints,
                CoverAnswer proved) {
  CoverOptions asked;
  proved.lower_bound = static_cast<Vertex>(proved.cover.size());
  if (record.params.contains("at_most")) {
    const Vertex at_most = asked.at_most.emplace(read_size(record.params, "at_most"));
    proved.lower_bound = read_size(record.result, "lower_bound");
    proved.exists = proved.cover.size() <= at_most;
    if (proved.lower_bound <= at_most && at_most < proved.cover.size()) {
      throw Rejection(fmt::format("neither the cover nor the bound decides {}", at_most));
    }
  }
  const Json& certificate = record.result["certificate"];
  proved.matching = read_edges(field(certificate, "matching"));
  proved.cliques = read_list(certificate.value("cliques", Json::array()), read_vertices);
  require(check::check_cover_bound(instance.graph(), constraints, *proved.matching,
                                   proved.lower_bound, *proved.cliques));
  check_result(record, &instance, [&](Fields& out) { cover_fields(asked, proved, out); });
}

void check_cost(const Instance& instance, const Record& record, const CoverConstraints& constraints,
                CheapestCoverAnswer proved) {
  const std::optional<Weights>& costs = instance.raw().costs;
  if (!costs) throw Rejection("the graph was read without its costs");
  std::ignore = field(record.input, "cost_digest");
  for (const Vertex v : proved.cover) proved.cost += number_at(*costs, v);
  proved.least_cost = proved.cost;
  const Json& certificate = record.result["certificate"];
  std::vector<EdgePayment>& payments = proved.payments.emplace();
  for (const Edge edge : read_edges(field(certificate, "edges"))) {
    payments.push_back({edge, read_fraction(field(certificate, "payments").at(payments.size()))});
  }
  require(check::check_cost_bound(instance.graph(), *costs, constraints, payments, proved.cost));
  check_result(record, &instance, [&](Fields& out) { cover_fields(proved, out); });
}

}  // namespace

void check_cover_record(const Instance& instance, const Record& record) {
  check_input(instance, record);
  CoverConstraints constraints{named_vertices(instance, record.params, "require"),
                               named_vertices(instance, record.params, "forbid")};
  std::ranges::copy(instance.looped(), std::back_inserter(constraints.required));
  const std::vector<Vertex> cover = read_vertices(field(record.result["certificate"], "cover"));
  require(check::check_cover(instance.graph(), constraints, cover));
  std::vector<Vertex> others;
  for (Vertex v = 0; v < instance.graph().vertex_count(); ++v) {
    if (!std::ranges::binary_search(cover, v)) others.push_back(v);
  }
  if (record.params.contains("weighted"))
    return check_cost(instance, record, constraints, {cover, others});
  check_size(instance, record, constraints, {cover, others});
}

}  // namespace gallai
