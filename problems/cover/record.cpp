#include <gallai/records/record.hpp>

#include <gallai/problems/check/certificate_json.hpp>
#include <gallai/problems/cover/parts.hpp>
#include <gallai/records/graph_json.hpp>

namespace gallai {
namespace {

/// Cliques of two vertices stand among the matching.
Json cover_certificate_json(const CoverAnswer& answer) {
  if (answer.matching) return {{"matching", edges_json(*answer.matching)}, {"cover", answer.cover}};
  Json json{{"matching", Json::array()}, {"cover", answer.cover}, {"cliques", Json::array()}};
  for (const std::vector<Vertex>& clique : *answer.cliques)
    json[clique.size() == 2 ? "matching" : "cliques"].push_back(clique);
  return json;
}

}  // namespace

std::vector<Vertex> with_role(const std::vector<CoverRole>& roles, CoverRole role) {
  std::vector<Vertex> vertices;
  for (Vertex v = 0; v < roles.size(); ++v) {
    if (roles[v] == role) vertices.push_back(v);
  }
  return vertices;
}

void cover_fields(const CoverOptions& options, const CoverAnswer& answer, problems::Fields& out) {
  if (options.at_most) answer.exists ? out.flag("exists", *answer.exists) : out.nothing("exists");
  out.count("size", answer.cover.size());
  out.count("lower_bound", answer.lower_bound);
  out.text("proof", answer.certified() ? "certificate" : "search");
  out.vertices("cover", answer.cover);
  out.vertices("independent_set", answer.independent_set);
  if (answer.count) out.whole("count", BigInteger(*answer.count));
  if (answer.roles) {
    out.group("roles", [&] {
      for (const RoleWords& words : role_words) {
        out.vertices(words.field, with_role(*answer.roles, words.role));
      }
    });
  }
  out.trouble(answer.unknown, answer.disagreement);
}

Record cover_record(const Instance& instance, const CoverOptions& options,
                    const CoverAnswer& answer) {
  CoverOptions asked = options;
  Record record{
      "solve.cover", describe_input(instance),
      problems::params_json(options_of(asked, {&instance})),
      problems::fields_json([&](auto& out) { cover_fields(options, answer, out); }, &instance)};
  if (answer.certified()) record.result["certificate"] = cover_certificate_json(answer);
  record.run["solve_seconds"] = answer.solve_seconds;
  return record;
}

}  // namespace gallai
