#include <gallai/core/instance.hpp>

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/weight_numbers.hpp>

namespace gallai {
namespace {

/// How many vertices `names` lists one by one, if it does.
std::optional<std::size_t> listed_count(const VertexNames& names) {
  if (const auto* sparse = std::get_if<SparseNames>(&names)) return sparse->numbers.size();
  if (const auto* grid = std::get_if<GridNames>(&names)) return grid->cells.size();
  if (const auto* text = std::get_if<TextNames>(&names)) return text->texts.size();
  return std::nullopt;
}

}  // namespace

Instance::Instance(RawGraph raw) : raw_(std::move(raw)), graph_(raw_.vertex_count, raw_.edges) {
  if (const auto listed = listed_count(raw_.names); listed && *listed != raw_.vertex_count) {
    throw InputError(
        fmt::format("the graph has {} vertices but {} names", raw_.vertex_count, *listed));
  }
  for (std::optional<Weights>* numbers : {&raw_.weights, &raw_.costs}) {
    if (!*numbers) continue;
    if ((*numbers)->denominator <= 0) throw InputError("a denominator of weights must be positive");
    reduce(**numbers);
  }
  if (raw_.edges.size() == graph_.edge_count()) return;

  for (const auto [u, v] : raw_.edges) {
    if (u == v) looped_.push_back(u);
  }
  repeat_count_ = raw_.edges.size() - looped_.size() - graph_.edge_count();
  std::ranges::sort(looped_);
  looped_.erase(std::ranges::unique(looped_).begin(), looped_.end());
}

std::vector<std::string> Instance::names(std::span<const Vertex> vertices) const {
  std::vector<std::string> all;
  all.reserve(vertices.size());
  for (const Vertex v : vertices) all.push_back(name(v));
  return all;
}

}  // namespace gallai
