#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include <gallai/problems/check/certificate_json.hpp>
#include <gallai/problems/check/checkers.hpp>
#include <gallai/problems/cover/parts.hpp>
#include <gallai/problems/weighted/parts.hpp>
#include <gallai/proofs/check/cover.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace {

std::vector<Vertex> named_vertices(const RawGraph& graph, const Json& params, const char* name) {
  std::vector<Vertex> vertices;
  for (const Json& item : params.value(name, Json::array())) {
    const auto v = find_vertex(graph.names, graph.vertex_count, item.get<std::string>());
    if (!v) throw MalformedResult(fmt::format("the graph has no vertex {}", excerpt(item)));
    vertices.push_back(*v);
  }
  return vertices;
}

Vertex read_size(const Json& object, const char* name) {
  const Json& size = field(object, name);
  if (!size.is_number_integer() || size < 0 || size > no_vertex) {
    throw MalformedResult(fmt::format("{} is {}, which is no size", name, excerpt(size)));
  }
  return size.get<Vertex>();
}

}  // namespace

Verdict check_cover_record(const Instance& instance, const Record& record) {
  if (Verdict input = check_input(instance, record); !input) return input;
  const Graph& graph = instance.graph();
  CoverConstraints constraints{named_vertices(instance.raw(), record.params, "require"),
                               named_vertices(instance.raw(), record.params, "forbid")};
  std::ranges::copy(instance.looped(), std::back_inserter(constraints.required));
  if (record.params.contains("weighted")) {
    return problems::check_cheapest_cover_record(instance, record, constraints);
  }

  const Json& certificate = record.result["certificate"];
  const std::vector<Vertex> cover = read_vertices(field(certificate, "cover"));
  if (Verdict valid = check::check_cover(graph, constraints, cover); !valid) return valid;

  Json proved{{"size", cover.size()}, {"proof", "certificate"}};
  auto bound = static_cast<Vertex>(cover.size());
  if (record.params.contains("at_most")) {
    const Vertex at_most = read_size(record.params, "at_most");
    bound = read_size(record.result, "lower_bound");
    if (bound <= at_most && at_most < cover.size()) {
      return Verdict::reject(fmt::format("neither the cover nor the bound decides {}", at_most));
    }
    proved["exists"] = cover.size() <= at_most;
  }
  const std::vector<Edge> matching = read_edges(field(certificate, "matching"));
  std::vector<std::vector<Vertex>> cliques;
  for (const Json& clique : certificate.value("cliques", Json::array()))
    cliques.push_back(read_vertices(clique));
  if (Verdict tight = check::check_cover_bound(graph, constraints, matching, bound, cliques);
      !tight) {
    return tight;
  }

  std::vector<Vertex> others;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (!std::ranges::binary_search(cover, v)) others.push_back(v);
  }
  proved["lower_bound"] = bound;
  proved["cover"] = instance.names(cover);
  proved["independent_set"] = instance.names(others);
  return check_result(record, proved);
}

}  // namespace gallai
