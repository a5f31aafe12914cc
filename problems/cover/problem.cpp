#include <algorithm>
#include <memory>
#include <utility>

#include <gallai/core/parallel.hpp>
#include <gallai/problems/cover/parts.hpp>
#include <gallai/problems/weighted/parts.hpp>
#include <gallai/records/record.hpp>

namespace gallai {

Options options_of(CoverOptions& options, const problems::VertexOptions& vertices) {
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

namespace problems {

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

namespace {

using Covers = std::vector<std::vector<Vertex>>;

Picture saved_cover_picture(const Entry& entry, const RawGraph& graph) {
  return cover_picture({saved_vertices(graph, entry.params["require"]),
                        saved_vertices(graph, entry.params["forbid"])},
                       {.cover = saved_vertices(graph, entry.result["cover"]),
                        .independent_set = saved_vertices(graph, entry.result["independent_set"]),
                        .matching = saved_edges(graph, entry.result["certificate"]["matching"])});
}

/// Every minimum cover, or nothing if they do not fit the limits.
std::optional<Covers> held_covers(const CoverAnswer& answer, Budget budget) {
  const std::size_t vertex_count = answer.cover.size() + answer.independent_set.size();
  const std::uint64_t bytes_each = 256 + 32 * answer.cover.size();  // With a front end's copies.
  Covers covers;
  const auto hold = [&](std::span<const Vertex> independent) {
    if (!budget.affords((covers.size() + 1) * bytes_each)) return false;
    std::vector<bool> outside(vertex_count);
    for (const Vertex v : independent) outside[v] = true;
    std::vector<Vertex>& members = covers.emplace_back();
    for (Vertex v = 0; v < vertex_count; ++v) {
      if (!outside[v]) members.push_back(v);
    }
    return true;
  };
  if (!answer.for_each_independent_set || !answer.for_each_independent_set(hold)) return {};
  return covers;
}

void add_covers(Solution& solution, const std::shared_ptr<const Instance>& graph, Covers held) {
  const FieldWriter covers = [all = std::make_shared<Covers>(std::move(held))](Fields& out) {
    out.vertex_sets("covers", *all);
  };
  solution.fields = [others = solution.fields, covers](Fields& out) {
    others(out);
    covers(out);
  };
  solution.record = [others = solution.record, covers, graph](Lists lists) {
    Record record = others(lists);
    record.result.update(fields_json(covers, graph.get()));
    return record;
  };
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
  } else if (options.all) {
    std::optional<Covers> covers = held_covers(*answer, Budget(request.limits));
    if (covers) add_covers(solution, graph, std::move(*covers));
    answer->unknown = answer->unknown || !covers;
  }

  solution.conclude(answer->unknown, answer->disagreement);
  if (solution.status != Status::solved) return solution;
  if (options.method == CoverMethod::both) {
    solution.remarks.emplace_back("the fast method and the search agree");
  }
  if (answer->exists == false) {
    solution.table_remark =
        "no cover is as small as " + option("at_most") + " asks; this is larger";
  }
  if (!request.is_on("certificate")) return solution;
  if (!answer->certified()) {
    solution.remarks.emplace_back("the answer is by search, so the record has no certificate");
  }
  if (options.roles || options.count || options.all) {
    solution.remarks.emplace_back(
        "a certificate proves the size and the cover, but not a count or the roles");
  }
  return solution;
}

}  // namespace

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

}  // namespace problems
}  // namespace gallai
