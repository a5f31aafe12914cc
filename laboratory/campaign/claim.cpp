#include <gallai/laboratory/campaign/claim.hpp>

#include <algorithm>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/generators/all_graphs.hpp>
#include <gallai/generators/sample.hpp>

namespace gallai::lab {

Finding Finding::fails(std::string reason, std::optional<Vertex> start) {
  Finding finding = Verdict::reject(std::move(reason));
  finding.start = start;
  return finding;
}

Finding Finding::skip(std::string reason) {
  Finding finding;
  finding.status = Status::skipped;
  finding.reason = std::move(reason);
  return finding;
}

Finding Finding::undecided(std::string reason) {
  Finding finding = skip(std::move(reason));
  finding.status = Status::undecided;
  finding.shown_as = finding.reason;
  return finding;
}

Finding Finding::showing(std::string_view label, bool applies) && {
  if (applies) shown_as = label;
  return std::move(*this).noting(label, applies);
}

Finding Finding::noting(std::string_view label, bool applies) && {
  if (applies) notes.emplace_back(label);
  return std::move(*this);
}

Domain<RawGraph> graph_domain(const GraphRange& range) {
  return {.noun = "graph",
          .sample =
              [](Random& random, const Scope& scope) {
                return generators::sample_graph(scope.graph_class,
                                                scope.ramp(Vertex{1}, scope.max_vertices), random);
              },
          .shrinks = generators::graph_shrinks,
          .size = [](const RawGraph& graph) { return graph.vertex_count; },
          .save = [](const RawGraph& graph) { return graph_text(graph, GraphFormat::json); },
          .graphs = range};
}

std::optional<std::string> Claim::obstacle(const Selection& selection) const {
  if (domain.graphs) {
    const Selection fitted = fit(selection);
    if (!fitted.random || !fitted.family.empty()) return std::nullopt;
    const std::optional<std::string> cause = generators::sampling_obstacle(
        fitted.graph_class, static_cast<Vertex>(*fitted.max_vertices));
    if (!cause) return std::nullopt;
    return fmt::format("{}; use {} or {}", *cause, option("exhaustive"), option("graphs"));
  }
  if (!selection.graphs.empty() || !selection.family.empty() || selection.where.test) {
    return id + " is not a claim about graphs";
  }
  if (!selection.exhaustive || domain.enumerate) return std::nullopt;
  return fmt::format("{} cannot list its {}; use {}", id, domain.plural, option("random"));
}

Selection Claim::fit(Selection selection) const {
  auto& random = selection.random;
  auto& exhaustive = selection.exhaustive;
  if (!exhaustive && selection.graphs.empty()) {
    random = domain.sample ? std::optional(random.value_or(budget)) : std::nullopt;
    if (!random) exhaustive = budget;
  }
  if (!domain.graphs) {
    if (exhaustive) exhaustive = std::min(*exhaustive, domain.largest);
    return {.random = random, .exhaustive = exhaustive, .seed = selection.seed};
  }
  const std::uint64_t ceiling = domain.graphs->ceiling;
  selection.graph_class = selection.wanted_class() & domain.graphs->graph_class;
  if (!random) selection.relabellings = selection.relabellings.value_or(exhaustive ? 1 : 0);
  if (exhaustive) {
    exhaustive = std::min<std::uint64_t>({*exhaustive, ceiling, generators::max_listed_vertices});
  } else {
    const bool sampled = random && selection.family.empty();
    selection.max_vertices = std::min(
        selection.max_vertices.value_or(sampled ? domain.graphs->max_vertices : ceiling), ceiling);
  }
  return selection;
}

Claim find_claim(const Claims& claims, std::string_view id) {
  std::vector<std::string> known;
  for (const Claim& claim : claims) {
    if (claim.id == id) return claim;
    known.push_back(claim.id);
  }
  const std::string hint = did_you_mean(id, known);
  throw InputError("no claim is named " + in_quotes(id) +
                   (hint.empty() ? "; " + option("list") + " shows them all" : hint));
}

}  // namespace gallai::lab
