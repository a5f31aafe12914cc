// Text grids: perhaps a size, then rows of "." (free) and "#" (blocked).

#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/rules/shapes.hpp>
#include <gallai/formats/text/unicode.hpp>

namespace gallai::formats {
namespace {

using Size = std::array<std::uint64_t, 2>;

/// The line without what may part its cells.
std::string cells_of(std::string_view line) {
  std::string cells(trimmed(line));
  std::erase_if(cells,
                [](char c) { return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '"'; });
  return cells;
}

bool is_cell(char c) { return c == '.' || c == '#'; }

/// Rows begin with "#" as comments do, so they are told apart by what else they hold.
bool is_row(std::string_view line) {
  const std::string cells = cells_of(line);
  const auto good = static_cast<std::size_t>(std::ranges::count_if(cells, is_cell));
  if (good == cells.size()) return good > 0;
  const bool one_word = cells.size() == trimmed(line).size();
  return one_word && 2 * good >= cells.size();
}

/// "rows columns", or one number for a square.
std::optional<Size> size_on(std::string_view line) {
  const std::vector<std::string_view> words = Words(line).all(3);
  if (words.empty() || words.size() > 2) return std::nullopt;
  const auto rows = to_natural(words.front());
  const auto columns = to_natural(words.back());
  return rows && columns ? std::optional(Size{*rows, *columns}) : std::nullopt;
}

void add_row(const Reading& in, std::string_view line, GridNames& grid) {
  const std::string cells = cells_of(line);
  if (const std::size_t other = cells.find_first_not_of(".#"); other != std::string::npos) {
    std::string_view rest = std::string_view(cells).substr(other);
    (void)take_character(rest);
    in.refuse("column {} has {}, but a cell is . (free) or # (blocked)", other + 1,
              in_quotes(cells.substr(other, cells.size() - other - rest.size())));
  }
  if (grid.rows == 0) grid.columns = cells.size();
  if (cells.size() != grid.columns) {
    in.refuse("this row has {}, but the first has {}", counted(cells.size(), "cell"),
              with_commas(grid.columns));
  }
  for (std::size_t column = 0; column < cells.size(); ++column) {
    if (cells[column] == '.') grid.cells.push_back(grid.rows * grid.columns + column);
  }
  (void)in.checked_vertex_count(grid.cells.size());
  ++grid.rows;
}

void check_size(const Reading& in, Size size, const GridNames& grid) {
  if (size != Size{grid.rows, grid.columns} && size != Size{grid.columns, grid.rows}) {
    in.refuse("the header promises {} of {}, but the file has {} of {}", counted(size[0], "row"),
              counted(size[1], "cell"), grid.rows, grid.columns);
  }
}

RawGraph read_grid(Reading& in) {
  GridNames grid;
  std::optional<Size> size;
  while (const auto line = in.next_line()) {
    const bool row = is_row(*line);
    const bool could_be_row = grid.rows > 0 && trimmed(*line).size() == grid.columns &&
                              trimmed(*line).starts_with('#') && line->find("# ") == line->npos;
    if (!row && !could_be_row && Words(*line).empty()) continue;
    if (row || grid.rows > 0 || size) {
      add_row(in, *line, grid);
    } else {
      size = size_on(*line);
      if (!size) in.note_title();
    }
  }
  if (size) check_size(in, *size, grid);
  if (!size && grid.rows == 0) in.refuse("the file has no row of . and #");

  RawGraph graph{static_cast<Vertex>(grid.cells.size()), grid_edges(grid)};
  if (in.options().directed) add_reverse_arcs(graph);
  graph.names = std::move(grid);
  return graph;
}

void write_grid(const RawGraph& graph, TextSink& out) {
  const auto& grid = std::get<GridNames>(graph.names);
  out.put(grid.rows, ' ', grid.columns, '\n');
  auto free_cell = grid.cells.begin();
  for (std::uint64_t cell = 0; cell < grid.rows * grid.columns; ++cell) {
    const bool is_free = free_cell != grid.cells.end() && *free_cell == cell;
    if (is_free) ++free_cell;
    out.put(is_free ? '.' : '#', (cell + 1) % grid.columns == 0 ? "\n" : "");
  }
}

}  // namespace

bool looks_like_grid(std::string_view head) {
  std::optional<Size> size;
  std::size_t rows = 0;
  std::size_t others = 0;
  bool has_free_cell = false;
  for (int count = 0; count < 100 && !head.empty(); ++count) {
    const std::string_view line = take_line(head);
    if (is_row(line)) {
      ++rows;
      has_free_cell = has_free_cell || line.find('.') != std::string_view::npos;
    } else if (!size && rows == 0 && size_on(line)) {
      size = size_on(line);
    } else if (!Words(line).empty()) {
      ++others;
    }
  }
  if (has_free_cell) return others <= rows;
  return rows > 0 && others == 0 && (!size || (*size)[0] == rows || !head.empty());
}

std::vector<Edge> grid_edges(const GridNames& grid) {
  const std::vector<std::uint64_t>& cells = grid.cells;
  std::vector<Edge> edges;
  Vertex below = 0;
  for (Vertex v = 0; v < cells.size(); ++v) {
    const std::uint64_t right = cells[v] + 1;
    if (v + 1 < cells.size() && cells[v + 1] == right && right % grid.columns != 0) {
      edges.push_back({v, v + 1});
    }
    while (below < cells.size() && cells[below] < cells[v] + grid.columns) ++below;
    if (below < cells.size() && cells[below] == cells[v] + grid.columns)
      edges.push_back({v, below});
  }
  return edges;
}

constexpr Format grid_format{.name = "grid",
                             .extensions = "grid",
                             .fit = as_grid,
                             .read = [](Reading& in) { return one_graph(read_grid(in)); },
                             .write = write_grid};

}  // namespace gallai::formats
