#include <gallai/formats/graph/count_line.hpp>

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>

namespace gallai::formats {

Numbering CountLine::unremarkable() const {
  const std::uint64_t most = std::max(n_, right_.value_or(0));
  return {0, outlier_ || most >= no_vertex ? no_vertex : static_cast<Vertex>(most + 1)};
}

void CountLine::see(std::uint64_t line, std::string_view end) {
  if (!outlier_ && to_plain_natural(end).value_or(UINT64_MAX) > std::max(n_, right_.value_or(0))) {
    outlier_ = {line, std::string(end)};
  }
}

void CountLine::survey(std::span<const Edge> edges, std::uint64_t rows,
                       std::optional<unsigned> base) {
  Edge most{0, 0};
  for (const auto [u, v] : edges) {
    least_ = std::min<std::uint64_t>({least_, u, v});
    most = {std::max(most.u, u), std::max(most.v, v)};
  }
  const auto is_counted = [&](Edge edge) { return std::max(edge.u, edge.v) <= n_; };
  begins_obeyed_ = m_ > 1 && m_ < edges.size() &&
                   std::ranges::all_of(edges.first(static_cast<std::size_t>(m_)), is_counted);
  rows_ = rows;
  greatest_ = std::max(most.u, most.v);
  const std::uint64_t first = right_ ? 1 : base.value_or(least_ == 0 ? 0 : 1);
  fits_ = !outlier_ && (edges.empty() || (least_ >= first && most.u - first < n_ &&
                                          most.v - first < right_.value_or(n_)));
}

bool CountLine::is_half_obeyed() const {
  const bool possible = n_ > max_vertices || (n_ > 1 && m_ <= n_ * (n_ - 1) / 2);
  const bool swapped =
      rows_ == n_ && n_ > 2 && n_ < m_ && greatest_ <= m_ && least_ <= 1 && greatest_ + 1 >= m_;
  return (fits_ && (rows_ > 0 || possible)) ||
         ((rows_ == m_ || (begins_obeyed_ && n_ <= 2 * m_)) && possible) || swapped;
}

RawGraph CountLine::numbered_graph(Reading& in, std::vector<Edge> edges, bool from_zero) const {
  const Vertex n = in.checked_vertex_count(n_);
  const Vertex all =
      in.checked_vertex_count(n + std::uint64_t{in.checked_vertex_count(right_.value_or(0))});
  const Vertex base =
      right_
          ? 1
          : in.options().index_base.value_or(least_ == 0 || (from_zero && greatest_ < n) ? 0 : 1);
  for (Edge& edge : edges) edge = {edge.u - base, edge.v - base + (right_ ? n : 0)};
  if (right_) return {all, std::move(edges), SideNames{n}};
  in.provenance().reading.index_base = base;
  return {n, std::move(edges), NumberedNames{base}};
}

void CountLine::refuse(const Reading& in) const {
  std::vector<Offer> offers{{fmt::format("line {} gives no counts", line_), {{"header", false}}},
                            {fmt::format("line {} is a header", line_), {{"header", true}}}};
  if (is_obeyed()) {
    in.doubt(line_, "the line could be an edge, or the numbers of vertices and of edges", offers);
  }
  if (rows_ != m_) {
    in.doubt(in.line(),
             fmt::format("line {} promises {}, but the file {} {}", line_, counted(m_, "edge"),
                         rows_ < m_ ? "ends after" : "has", with_commas(rows_)),
             offers);
  }
  const std::string promise = fmt::format("line {} promises {}", line_,
                                          counted(n_ + right_.value_or(0), "vertex", "vertices"));
  if (!outlier_)
    in.doubt(line_, fmt::format("{}, but the ends run from {} to {}", promise, least_, greatest_),
             offers);
  in.doubt(outlier_->line,
           fmt::format("vertex {} is out of range: {}", in_quotes(outlier_->text), promise),
           offers);
}

}  // namespace gallai::formats
