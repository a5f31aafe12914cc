#include <gallai/formats/graph/count_line.hpp>

namespace gallai::formats {

Numbering CountLine::unremarkable() const {
  const std::uint64_t most = std::max(n, right.value_or(0));
  return {0, outlier || most >= no_vertex ? no_vertex : static_cast<Vertex>(most + 1)};
}

void CountLine::see(const TextStream& in, std::string_view end) {
  if (outlier || in.line() == line) return;
  if (!unremarkable().has(to_plain_natural(end).value_or(UINT64_MAX)))
    outlier.emplace(end, in.line());
}

void CountLine::survey(std::span<const Edge> edges, std::optional<unsigned> base) {
  Edge most{0, 0};
  bool begins_obeyed = false;  // As where one graph follows another.
  for (const Edge& edge : edges) {
    if (m > 1 && static_cast<std::uint64_t>(&edge - edges.data()) == m)
      begins_obeyed = std::max(most.u, most.v) <= n && n <= 2 * m;
    least = std::min({least, edge.u, edge.v});
    most = {std::max(most.u, edge.u), std::max(most.v, edge.v)};
  }
  greatest = std::max(most.u, most.v);
  const Vertex first = right ? 1 : base.value_or(least == 0 ? 0 : 1);
  fits = !outlier && (edges.empty() ||
                      (least >= first && most.u - first < n && most.v - first < right.value_or(n)));
  const bool possible = n > max_vertices || (n > 1 && m <= n * (n - 1) / 2);
  const bool swapped = rows == n && n > 2 && n < m && least <= 1 && m - greatest <= 1;
  is_half_obeyed =
      (fits && rows > 0) || (possible && (fits || rows == m || begins_obeyed)) || swapped;
}

RawGraph CountLine::numbered_graph(Reading& in, std::vector<Edge> edges, bool from_zero) const {
  const Vertex left = in.checked_vertex_count(n);
  const Vertex others = in.checked_vertex_count(right.value_or(0));
  const bool has_zero = least == 0 || (from_zero && greatest < n);
  const Vertex base = right ? 1 : in.options().index_base.value_or(has_zero ? 0 : 1);
  for (Edge& edge : edges) edge = {edge.u - base, edge.v - base + (right ? left : 0)};
  if (right) return {in.checked_vertex_count(n + others), std::move(edges), SideNames{left}};
  in.provenance().reading.index_base = base;
  return {left, std::move(edges), NumberedNames{base}};
}

void CountLine::refuse(Reading& in) const {
  std::vector<Offer> offers{{fmt::format("line {} gives no counts", line), {{"header", false}}},
                            {fmt::format("line {} is a header", line), {{"header", true}}}};
  if (rows != m) {
    if (!in.options().format) {
      offers.push_back({fmt::format("line {} is a header that counts something else", line),
                        {{"header", true}, {"columns", gallai::Words{"1", "2"}}}});
    }
    in.doubt(fmt::format("line {} promises {}, but the file {} {}", line, counted(m, "edge"),
                         rows < m ? "ends after" : "has", with_commas(rows)),
             offers);
  }
  in.at(outlier ? outlier->second : line);
  if (fits) in.doubt("the line could be an edge, or the numbers of vertices and of edges", offers);
  const std::string fault =
      outlier ? fmt::format("vertex {} is out of range", in_quotes(outlier->first))
              : fmt::format("the ends run from {} to {}", least, greatest);
  in.doubt(fmt::format("{}, but line {} promises {}", fault, line,
                       counted(n + right.value_or(0), "vertex", "vertices")),
           offers);
}

}  // namespace gallai::formats
