#include <gallai/formats/rules/stray_rows.hpp>

#include <algorithm>

#include <gallai/formats/graph/cells.hpp>
#include <gallai/formats/rules/headers.hpp>

namespace gallai::formats {
namespace {

/// With more rows of words than this, the vertices have names.
constexpr std::size_t most_stray_words = 3;

}  // namespace

bool is_only_at(const RawGraph& graph, Vertex v, std::size_t place) {
  return v == no_vertex || std::ranges::none_of(graph.edges, [&](const Edge& edge) {
           return (edge.u == v || edge.v == v) && &edge != &graph.edges[place];
         });
}

void StrayRows::see(const Row& row, const Cell& source, const Cell& target, std::size_t place) {
  if (!source.quoted && is_total(source.text)) total_ = {row.line, place};
  if (row.after_gap && place > 0 && !header_ && !is_number(source.text) &&
      !is_number(target.text) && (worded_.empty() || names_columns(source.text, target.text))) {
    header_ = {row.line, place};
  }
  if (worded_.size() <= most_stray_words && !(is_number(source.text) && is_number(target.text))) {
    worded_.push_back({row.line, place});
  }
}

void StrayRows::check_total(const Reading& in, const RawGraph& graph) const {
  if (total_ && total_->place > 0 && total_->place + 1 == graph.edges.size() &&
      total_->is_alone(graph)) {
    in.refuse_at(total_->line,
                 "the last row is named like a total; delete it, or put its name in quotes");
  }
}

void StrayRows::check_blocks(const Reading& in, const RawGraph& graph,
                             const std::vector<Offer>& offers) const {
  if (header_ && header_->place + 1 < graph.edges.size() && header_->is_alone(graph) &&
      is_only_at(graph, graph.edges[header_->place].v, header_->place)) {
    in.doubt(
        header_->line,
        "below an empty row, this one reads like the header of another table; give each a file",
        offers);
  }
}

void StrayRows::check_words(const Reading& in, const RawGraph& graph,
                            const std::vector<Offer>& offers) const {
  const auto is_remark = [&](const Suspect& row) {
    const Vertex first = graph.edges[row.place].u;
    return first != no_vertex && !is_number(graph.name(first)) && row.is_alone(graph);
  };
  if (!worded_.empty() && worded_.size() <= most_stray_words &&
      graph.edges.size() >= worded_.size() + 2 && std::ranges::all_of(worded_, is_remark)) {
    in.doubt(worded_[0].line,
             "the row has a word, and the others are numbers; if it is a remark, begin it with #",
             offers);
  }
}

}  // namespace gallai::formats
