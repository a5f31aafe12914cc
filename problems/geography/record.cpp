#include <gallai/records/record.hpp>

#include <gallai/core/outcome.hpp>
#include <gallai/problems/check/certificate_json.hpp>
#include <gallai/problems/geography/parts.hpp>
#include <gallai/records/graph_json.hpp>

namespace gallai {
namespace {

/// Whether only having tried the moves vouches for the answer.
bool is_by_search(const GeographyAnswer& answer) {
  return !answer.certified() && (answer.algorithm == GeographyAlgorithm::search ||
                                 answer.algorithm == GeographyAlgorithm::pruned_search ||
                                 answer.algorithm == GeographyAlgorithm::backward_induction);
}

/// A small graph has its names in `input.graph`. Those of a huge one are left out if they only
/// count.
bool needs_names(const RawGraph& graph) {
  constexpr Vertex most_counted_names = 100'000;
  const bool counted = std::holds_alternative<NumberedNames>(graph.names) ||
                       std::holds_alternative<SideNames>(graph.names);
  return graph.vertex_count > max_embedded_vertices &&
         (!counted || graph.vertex_count <= most_counted_names);
}

Json geography_params(const Instance& instance, GeographyOptions options,
                      const GeographyAnswer& answer) {
  options.method = answer.method;
  Json params{{"method", nullptr},
              {"algorithm", algorithm_name(answer.algorithm)},
              {"rule", nullptr},
              {"misere", false},
              {"directed", instance.raw().directed}};
  params.update(problems::params_json(options_of(options, {&instance})));
  return params;
}

}  // namespace

void explanation_fields(const GeographyExplanation& explanation, problems::Fields& out) {
  out.edges("matching", explanation.maximum.matching);
  out.vertices("barrier", explanation.maximum.barrier);
  out.vertex_sets("components", explanation.components);
  out.list("starts", [&] {
    for (const ExplainedStart& each : explanation.starts) {
      out.group({}, [&] {
        out.vertex("start", each.start);
        out.text("outcome", to_letters({&each.outcome, 1}));
        out.vertices("path", each.path);
        out.edges("matching", each.matching);
        out.vertices("game", each.game);
      });
    }
  });
}

void geography_fields(const GeographyOptions& options, const GeographyAnswer& answer,
                      problems::Fields& out) {
  out.trouble(answer.unknown, answer.disagreement);
  out.text("outcomes", to_letters(answer.outcomes));
  if (options.grundy) {
    out.list("grundy", [&] {
      for (const auto value : answer.grundy) value ? out.count({}, *value) : out.nothing({});
    });
  }
  if (answer.matching_size) out.count("matching_size", *answer.matching_size);
  if (answer.winning_moves) out.vertices("winning_moves", *answer.winning_moves);
  if (answer.explanation) {
    out.group("explanation", [&] { explanation_fields(*answer.explanation, out); });
  }
  if (is_by_search(answer)) out.text("proof", "search");
}

Record geography_record(const Instance& instance, const GeographyOptions& options,
                        const GeographyAnswer& answer) {
  return geography_record(Lists::expanded, instance, options, answer);
}

Record geography_record(Lists lists, const Instance& instance, const GeographyOptions& options,
                        const GeographyAnswer& answer) {
  Record record{
      "solve.geography", describe_input(instance, Direction::followed),
      geography_params(instance, options, answer),
      problems::fields_json([&](auto& out) { geography_fields(options, answer, out); }, &instance)};
  if (!options.start && needs_names(instance.raw())) {
    record.input["names"] = names_json(instance.raw());
  }
  Json& result = record.result;
  if (answer.certificate) result["certificate"] = certificate_json(*answer.certificate, lists);
  if (answer.certificate_after_start) {
    result["certificate"]["after_start"] = certificate_json(*answer.certificate_after_start, lists);
  }
  if (const auto& proof = answer.kernel_certificate) {
    result["certificate"] = {{"kernels", proof->kernels}, {"witnesses", proof->witnesses}};
  }
  record.run["solve_seconds"] = answer.solve_seconds;
  return record;
}

}  // namespace gallai
