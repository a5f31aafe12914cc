#include <gallai/formats/graph/weights.hpp>

#include <unordered_map>

#include <gallai/formats/rules/headers.hpp>
#include <gallai/formats/text/cells.hpp>

namespace gallai::formats {
namespace {

/// The columns of the vertices and of their costs, under this header.
Columns cost_columns(Reading& in, const std::string& name, const Row& header, Rows body) {
  std::vector<std::size_t> filled;
  for (std::size_t j = 0; j < body[0].cells.size(); ++j) {
    const bool is_index = header.text(j).empty() && header.cells.size() > j + 2;
    if (!is_index && !body[0].text(j).empty()) filled.push_back(j);
  }
  const std::string wanted = lower_case(in.options().cost);
  const auto named = std::ranges::find_if(
      filled, [&](std::size_t j) { return lower_case(header.text(j)) == wanted; });
  if (filled.size() > 1 && named != filled.end()) {
    return {filled[named == filled.begin() ? 1 : 0], *named};
  }
  if (filled.size() == 2 && name.empty()) return {filled[0], filled[1]};
  in.at(body[0].line)
      .refuse("expected a vertex and its cost, or a column named {}; {} names another",
              in_quotes(wanted), option("cost", "NAME"));
}

}  // namespace

WeightList::WeightList(Reading& in, Of items)
    : in_(in), item_(items == Of::edges ? "weight" : "cost") {
  const ReadOptions& options = in.options();
  const std::string& named = items == Of::edges ? options.weight : options.cost;
  name_ = named.empty() ? "weight" : lower_case(named);
  if (items == Of::edges ? options.wants_weights() : !named.empty() && options.costs.empty()) {
    weights_.emplace();
  }
}

void WeightList::add(std::string_view word) {
  if (!weights_) return in_.see_weight(word);
  if (word.empty()) in_.refuse("the {} is missing", item_);
  const std::optional<bool> comma = in_.options().decimal_comma;
  const bool is_open = !comma && word.find_first_of(doubts_points_ ? ",." : ",") != npos;
  const char mark = is_open ? decimal_mark_of(in_, word) : comma == true ? ',' : '.';
  const std::string fault = add_weight(*weights_, word, mark);
  if (!fault.empty()) in_.refuse("the {} {} {}", item_, in_quotes(word), fault);
}

std::string in_braces(const Row& row, std::size_t column, std::string_view key) {
  std::string text;
  for (; column < row.cells.size(); ++column) text += lower_case(row.text(column)) + ' ';
  std::erase_if(text, [](char c) { return c == '\'' || c == '"'; });
  std::ranges::replace_if(text, [](char c) { return c == '{' || c == '}' || c == ','; }, ' ');
  const std::string mark = fmt::format(" {}:", key);
  const std::size_t at = text.find(mark);
  return at == npos ? ""
                    : std::string(Words(std::string_view(text).substr(at + mark.size())).take());
}

Weights read_costs(Reading& graph_file, const RawGraph& graph) {
  const ReadOptions& given = graph_file.options();
  Reading in(
      TextStream::of_file(given.costs, given.encoding),
      {.cost = given.cost.empty() ? "cost" : given.cost, .decimal_comma = given.decimal_comma}, "");
  const char delimiter = detect_delimiter(in.window(head_bytes));
  std::vector<Row> rows = std::move(TableReader(in, delimiter, SIZE_MAX).sheet().rows);

  std::unordered_map<std::string, Vertex> vertices;
  for (Vertex v = 0; v < graph.vertex_count; ++v) vertices.emplace(graph.name(v), v);
  const auto is_cost = [](const Cell& cell) {
    return is_number(cell.text) || static_cast<bool>(parse_rational(cell.text));
  };
  // A row with a vertex and no number is the header, unless that has been.
  const auto first = std::ranges::find_if(rows, [&](const Row& row) {
    const bool is_below_header = &row != rows.data() && (&row - 1)->cells.size() > 1;
    return ((row.cells.size() > 1 && std::ranges::any_of(row.cells, is_cost)) || is_below_header) &&
           std::ranges::any_of(row.cells,
                               [&](const Cell& cell) { return vertices.contains(cell.text); });
  });
  if (first == rows.end() && graph.vertex_count == 0) return {};
  if (first == rows.end()) in.at(1).refuse("no row has a vertex of the graph and its cost");
  const auto [names, costs] =
      cost_columns(in, given.cost, first == rows.begin() ? Row{} : first[-1], {first, rows.end()});

  std::vector<const Row*> row_of(graph.vertex_count);
  for (Row& row : std::span(first, rows.end())) {
    const auto v = names < row.cells.size()
                       ? vertices.find(unguarded(row.cells[names], delimiter).text)
                       : vertices.end();
    if (v == vertices.end()) {
      graph_file.note("left out the costs of names that the graph does not have");
    } else if (std::exchange(row_of[v->second], &row) != nullptr) {
      in.at(row.line).refuse("{} has a second cost", in_quotes(v->first));
    }
  }
  WeightList list(in, WeightList::Of::vertices);
  if (delimiter == ';') list.doubt_points();
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    if (row_of[v] == nullptr) {
      in.at(rows.back().line)
          .refuse("the file ends without a cost for {}", in_quotes(graph.name(v)));
    }
    in.at(row_of[v]->line);
    list.add(row_of[v]->text(costs));
  }
  return *list.take();
}

}  // namespace gallai::formats
