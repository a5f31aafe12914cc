#include <algorithm>
#include <memory>

#include <gallai/core/parallel.hpp>
#include <gallai/problems/check/records.hpp>
#include <gallai/problems/cover/parts.hpp>
#include <gallai/problems/lists.hpp>
#include <gallai/problems/weighted/parts.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/solver/cover/subgraphs.hpp>

namespace gallai {
namespace {

using namespace problems;

Options options_of(CoverOptions& options, const VertexOptions& vertices) {
  return {
      options::choice("method", {"auto", "fast", "brute", "both"}, options.method,
                      "By theory (fast), by trying every subset (brute), or the two compared"),
      vertices.many("require", options.constraints.required, "Put these in the cover"),
      vertices.many("forbid", options.constraints.forbidden, "Keep these out of it"),
      options::value("at_most", "K", options.at_most,
                     "Decide whether a cover of so many vertices exists, and give one"),
      options::flag("roles", options.roles,
                    "Say which vertices are always, sometimes or never in a minimum cover"),
      options::flag("count", options.count, "Count the minimum covers, with the roles"),
      options::flag("all", options.all, "List every minimum cover, with the count and the roles"),
  };
}

/// Cliques of two vertices stand among the matching.
Json cover_certificate_json(const CoverAnswer& answer) {
  if (answer.matching) return {{"matching", *answer.matching}, {"cover", answer.cover}};
  Json json{{"matching", Json::array()}, {"cover", answer.cover}, {"cliques", Json::array()}};
  for (const std::vector<Vertex>& clique : *answer.cliques)
    json[clique.size() == 2 ? "matching" : "cliques"].push_back(clique);
  return json;
}

Json payments_json(const CheapestCoverAnswer& answer) {
  Json json{{"cover", answer.cover}, {"edges", Json::array()}, {"payments", Json::array()}};
  for (const auto& [edge, amount] : *answer.payments) {
    json["edges"].push_back(edge);
    json["payments"].push_back(amount.get_str());
  }
  return json;
}

Picture cover_picture(const CoverConstraints& constraints, const CoverAnswer& answer) {
  Picture picture;
  picture.add(Look::orange_box, "the cover", answer.cover);
  picture.add(Look::blue_oval, "the independent set", answer.independent_set);
  if (answer.matching) {
    picture.add(Stroke::bold, "a matching that bounds every cover", *answer.matching);
  }
  picture.add(Ring{}, "fixed by a constraint", constraints.required);
  picture.add(Ring{}, "fixed by a constraint", constraints.forbidden);
  return picture;
}

Picture saved_cover_picture(const Entry& entry, const RawGraph& graph) {
  return cover_picture({saved_vertices(graph, entry.params["require"]),
                        saved_vertices(graph, entry.params["forbid"])},
                       {.cover = saved_vertices(graph, entry.result["cover"]),
                        .independent_set = saved_vertices(graph, entry.result["independent_set"]),
                        .matching = saved_edges(graph, entry.result["certificate"]["matching"])});
}

void cover_rows(const CoverOptions& options, const CoverAnswer& answer, const RowWriter& write) {
  for (Vertex v = 0; v < answer.cover.size() + answer.independent_set.size(); ++v) {
    Words cells{std::ranges::binary_search(answer.cover, v) ? "1" : "0"};
    if (options.roles) cells.emplace_back();
    if (options.roles && answer.roles) {
      cells[1] = std::ranges::find(role_words, (*answer.roles)[v], &RoleWords::role)->field;
    }
    write(v, cells);
  }
}

/// Gives the solution every minimum cover, unless they do not fit the limits.
bool hold_covers(Solution& solution, const Request& request, const CoverAnswer& answer) {
  Budget budget(request.limits);
  const std::uint64_t bytes_each = 256 + 32 * answer.cover.size();  // With a front end's copies.
  const auto all = std::make_shared<std::vector<std::vector<Vertex>>>();
  const auto hold = [&](std::span<const Vertex> independent) {
    all->push_back(solver::cover::complement(request.graph->raw().vertex_count, independent));
    return budget.affords(all->size() * bytes_each);
  };
  if (!answer.for_each_independent_set || !answer.for_each_independent_set(hold)) return false;

  const FieldWriter covers = [all](Fields& out) { out.vertex_sets("covers", *all); };
  solution.fields = [others = solution.fields, covers](Fields& out) {
    others(out);
    covers(out);
  };
  solution.record = [others = solution.record, covers, graph = request.graph](Lists lists) {
    Record record = others(lists);
    record.result.update(fields_json(covers, graph.get()));
    return record;
  };
  return true;
}

constexpr const char* uncertified = "the answer is by search, so the record has no certificate";

Solution cheapest_cover_solution(const Request& request, const CoverConstraints& constraints) {
  refuse_with_weights(
      request,
      {{"method", "auto"}, {"at_most", false}, {"roles", false}, {"count", false}, {"all", false}});
  const auto graph = request.graph;
  const auto answer = std::make_shared<const CheapestCoverAnswer>(
      solve_cheapest_cover(*graph, constraints, request.limits));
  const CoverAnswer sets{answer->cover, answer->independent_set};
  Solution solution{.fields = [=](Fields& out) { cover_fields(*answer, out); },
                    .text = [=] { return cover_text(*graph, *answer); },
                    .picture = [=] { return cover_picture(constraints, sets); },
                    .contest_text = [=] { return pace_solution(sets); },
                    .columns = "in_cover",
                    .rows = [=](const RowWriter& write) { cover_rows({}, sets, write); }};
  solution.record = [=, fields = solution.fields](Lists) {
    CoverOptions asked{.constraints = constraints};
    Record record =
        weighted_record("solve.cover", *graph, params_json(options_of(asked, {graph.get()})),
                        fields, answer->solve_seconds);
    if (answer->payments) record.result["certificate"] = payments_json(*answer);
    return record;
  };
  solution.conclude(answer->unknown());
  if (request.is_on("certificate") && !answer->payments) solution.remarks.emplace_back(uncertified);
  return solution;
}

Solution cover_solution(const Request& request) {
  CoverOptions options{.limits = request.limits, .jobs = static_cast<unsigned>(Jobs::allowed())};
  request.set(options_of(options, request.vertices()));
  const auto graph = request.graph;
  if (graph->raw().costs) return cheapest_cover_solution(request, options.constraints);
  const auto answer = std::make_shared<CoverAnswer>(solve_cover(*graph, options));
  options.limits = {};

  Solution solution{.fields = [=](Fields& out) { cover_fields(options, *answer, out); },
                    .record = [=](Lists) { return cover_record(*graph, options, *answer); },
                    .text = [=] { return cover_text(*graph, options, *answer); },
                    .picture = [=] { return cover_picture(options.constraints, *answer); },
                    .contest_text = [=] { return pace_solution(*answer); },
                    .columns = options.roles ? "in_cover,role" : "in_cover",
                    .rows = [=](const RowWriter& write) { cover_rows(options, *answer, write); }};
  if (options.all && request.streams) {
    solution.long_list = {"covers", [=](bool as_json, const TextWriter& write) {
                            const auto listing = as_json ? CoverListing::json : CoverListing::lines;
                            return write_covers(*graph, *answer, listing, write);
                          }};
  } else if (options.all && !hold_covers(solution, request, *answer)) {
    answer->unknown = true;
  }

  solution.conclude(answer->unknown, options.method == CoverMethod::both, answer->disagreement);
  if (solution.status != Status::solved) return solution;
  if (answer->exists == false) {
    solution.table_remark =
        "no cover is as small as " + option("at_most") + " asks; this is larger";
  }
  if (!request.is_on("certificate")) return solution;
  if (!answer->certified()) solution.remarks.emplace_back(uncertified);
  if (options.roles || options.count || options.all) {
    solution.remarks.emplace_back(
        "a certificate proves the size and the cover, but not a count or the roles");
  }
  return solution;
}

}  // namespace

void cover_fields(const CoverOptions& options, const CoverAnswer& answer, Fields& out) {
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
        out.vertices(words.field, vertices_with(*answer.roles, words.role));
      }
    });
  }
  out.trouble(answer.unknown, answer.disagreement);
}

void cover_fields(const CheapestCoverAnswer& answer, Fields& out) {
  out.trouble(answer.unknown());
  out.fraction("cost", answer.cost);
  out.fraction("least_cost", answer.least_cost);
  out.count("size", answer.cover.size());
  out.text("proof", answer.payments ? "certificate" : "search");
  out.vertices("cover", answer.cover);
  out.vertices("independent_set", answer.independent_set);
}

Record cover_record(const Instance& instance, const CoverOptions& options,
                    const CoverAnswer& answer) {
  CoverOptions asked = options;
  Record record{"solve.cover", describe_input(instance),
                params_json(options_of(asked, {&instance})),
                fields_json([&](Fields& out) { cover_fields(options, answer, out); }, &instance)};
  if (answer.certified()) record.result["certificate"] = cover_certificate_json(answer);
  record.run["solve_seconds"] = answer.solve_seconds;
  return record;
}

void add_cover_problem(Problems& all) {
  CoverOptions defaults;
  bool certificate = false;
  all.push_back({
      .name = "cover",
      .summary = "Find a minimum vertex cover and a maximum independent set, or all of them",
      .rules = "A cover includes an end of every edge, and so a loop forces its vertex. The result "
               "has a certificate wherever a matching or a partition into cliques proves it. With "
               "costs, it is a cheapest cover.",
      .examples = {"map.csv --all", "map.csv --require 'Pallet Town' --forbid 'Pewter City'",
                   "map.csv --costs rents.csv", "instance.gr.gz --to pace --time-limit 60"},
      .options = described(options_of(defaults, {}) + Options{certificate_option(certificate)}),
      .keeps = [](const Request&) { return Keeps{.loops = true, .costs = true}; },
      .solve = cover_solution,
      .table = {"vertex,in_cover", {"all", "count"}},
      .contest = {"pace", {"all", "count", "roles"}},
      .saved_picture = saved_cover_picture,
      .check_graph = check_cover_record,
  });
}

}  // namespace gallai
