#include <gallai/formats/rules/stray_rows.hpp>

#include <gallai/formats/text/cells.hpp>

namespace gallai::formats {
namespace {

/// With more rows of words than this, the vertices have names.
constexpr std::size_t most_stray_words = 3;

/// Whether no other edge touches this end of the edge at `place`.
bool is_alone(const RawGraph& graph, std::size_t place, Vertex Edge::* end) {
  const Vertex v = graph.edges[place].*end;
  return v == no_vertex || std::ranges::none_of(graph.edges, [&](const Edge& edge) {
           return (edge.u == v || edge.v == v) && &edge != &graph.edges[place];
         });
}

bool is_apart(const RawGraph& graph, std::size_t place) {
  return is_alone(graph, place, &Edge::u) && is_alone(graph, place, &Edge::v);
}

}  // namespace

void StrayRows::see(const Row& row, const Cell& source, const Cell& target, std::size_t place) {
  if (place > 0 && !source.quoted && is_total(source.text)) footer_ = {row.line, place};
  if (!row.after_gap && worded_.size() > most_stray_words) return;
  const bool first_word = !is_number(source.text);
  const bool second_word = !is_number(target.text);
  const Suspect suspect{row.line, place, first_word && second_word};
  if (row.after_gap && place > 0 && !header_ && suspect.has_two_words &&
      (worded_.empty() || names_columns(source.text, target.text))) {
    header_ = suspect;
  }
  if (worded_.size() <= most_stray_words && (first_word || second_word)) worded_.push_back(suspect);
}

void StrayRows::check_top(TextStream& in, const RawGraph& graph, bool is_list) const {
  if (worded_.empty() || worded_[0].place > 0 || graph.edges.size() < 2) return;
  in.at(worded_[0].line);
  if (worded_.size() == 1 && graph.edges.size() > 2) doubt_header(in, "only this row has a word");
  if (!is_list && is_apart(graph, 0) && graph.edges[0].u != graph.edges[0].v)
    doubt_header(in, "its names occur nowhere else");
}

void StrayRows::check_footer(TextStream& in, const RawGraph& graph) const {
  if (footer_ && footer_->place + 1 == graph.edges.size() &&
      is_alone(graph, footer_->place, &Edge::u)) {
    in.at(footer_->line)
        .doubt("the last row is named like a total", {{"it sums up the others", {{"totals", true}}},
                                                      {"it is an edge", {{"totals", false}}}});
  }
}

void StrayRows::check_blocks(TextStream& in, const RawGraph& graph,
                             const std::vector<Offer>& offers) const {
  if (header_ && header_->place + 1 < graph.edges.size() && is_apart(graph, header_->place)) {
    in.at(header_->line)
        .doubt("the row reads like the header of another table; give each a file", offers);
  }
}

void StrayRows::check_words(TextStream& in, const RawGraph& graph, const std::vector<Offer>& offers,
                            bool anywhere) const {
  const auto is_remark = [&](const Suspect& row) {
    const Vertex first = graph.edges[row.place].u;
    return (anywhere || (row.place == 0 && row.has_two_words)) && first != no_vertex &&
           !is_number(graph.name(first)) && is_alone(graph, row.place, &Edge::u);
  };
  if (!worded_.empty() && worded_.size() <= most_stray_words &&
      graph.edges.size() >= worded_.size() + 2 && std::ranges::all_of(worded_, is_remark)) {
    in.at(worded_[0].line)
        .doubt("the row has words among numbers; if it is a remark, begin it with #", offers);
  }
}

}  // namespace gallai::formats
