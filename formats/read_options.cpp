// The options of reading. A new one is a field in its struct, an entry here, and its use.

#include <span>
#include <utility>

#include <gallai/core/graph_edits.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/matrix_io.hpp>
#include <gallai/formats/saved_reading.hpp>
#include <gallai/formats/text/table_reader.hpp>
#include <gallai/records/option_json.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace {

/// Two words, or one that is a row of CSV, in which a header with a comma can stand in quotes.
std::array<std::string, 2> column_pair(Words words) {
  if (words.size() == 1) {
    const auto sheet = formats::sheet_of("ends," + words[0], option("columns"), ',');
    words.clear();
    for (const auto& cell : std::span(sheet.rows.at(0).cells).subspan(1))
      words.push_back(cell.text);
  }
  if (words.size() != 2 || words[0].empty()) {
    throw InputError(option("columns") + " takes two columns, such as from,to or 1,3");
  }
  return {std::move(words[0]), std::move(words[1])};
}

Option columns_option(std::optional<std::array<std::string, 2>>& field) {
  return {
      .name = "columns",
      .type = Option::Type::list,
      .placeholder = "A,B",
      .help = "The two columns that hold the ends, by header or by number from 1",
      .get = [&field]() -> std::optional<OptionValue> {
        if (!field) return std::nullopt;
        return Words(field->begin(), field->end());
      },
      .set = [&field](const OptionValue& value) { field = column_pair(std::get<Words>(value)); }};
}

Option encoding_option(std::string& field) {
  return options::value("encoding", "NAME", field,
                        "The file's encoding if it is not UTF-8, by iconv's name");
}

Option totals_option(std::optional<bool>& field) {
  return options::toggle("totals", field, "Leave out a row or column that is named like a total");
}

Words as_choices(std::span<const std::string_view> names) { return {names.begin(), names.end()}; }

}  // namespace

Options options_of(ReadOptions& reading) {
  return {
      options::choice("format", format_names(), reading.format, "Read this format"),
      options::flag("directed", reading.directed, "Read each edge as an arc"),
      options::flag("undirected", reading.undirected, "Read each arc as an edge"),
      options::toggle("multigraph", reading.multigraph, "Let repeated edges count"),
      options::flag("adjacency", reading.adjacency, "Read a square matrix as a graph"),
      options::toggle("bipartite", reading.bipartite,
                      "Read two columns, or rows and columns, as two sides"),
      options::value("index_base", "0|1", reading.index_base, "The number of the first vertex"),
      options::yes_no("header", reading.header, "Whether a table's first row is a header"),
      columns_option(reading.columns),
      options::choice("zeros", {"edge", "none"}, reading.zeros,
                      "Whether a weight of 0, no or FALSE is an edge"),
      options::value("absent", "NUMBER", reading.absent,
                     "The entry of a matrix, such as 999, that stands for no edge; or none"),
      options::choice("na", {"missing", "name"}, reading.na,
                      "Whether NA, nan or NULL in place of an end is missing, or a vertex"),
      totals_option(reading.totals),
      options::choice("names", {"ids", "labels"}, reading.names,
                      "What names the nodes of DOT, GraphML, GML and JSON"),
      options::flag("weighted", reading.weighted, "Let the weights of the edges count"),
      options::value("weight", "NAME", reading.weight, "The same, from this column or attribute"),
      options::value("costs", "FILE", reading.costs, "A table of each vertex and its cost"),
      options::value("cost", "NAME", reading.cost,
                     "The nodes' attribute with their costs, or that table's column"),
      options::choice("decimal", as_choices(decimal_mark_names), reading.decimal_comma,
                      "The decimal mark"),
      encoding_option(reading.encoding),
  };
}

Options options_of(MatrixReadOptions& reading) {
  return {
      options::choice("format", as_choices(matrix_format_names), reading.format,
                      "Read this format"),
      options::choice("labels", as_choices(table_labels_names), reading.labels,
                      "Which strategies the table names"),
      options::choice("decimal", as_choices(decimal_mark_names), reading.decimal,
                      "The decimal mark"),
      totals_option(reading.totals),
      options::flag("pairs", reading.pairs, "Read each cell as both players' payoffs, as in 3,1"),
      encoding_option(reading.encoding),
  };
}

void require_settled_repeats(const RawGraph& graph, const Provenance& provenance) {
  if (provenance.settles_repeats || provenance.reading.multigraph) return;
  const std::size_t repeats = graph.edges.size() - without_repeats(graph).edges.size();
  if (repeats == 0) return;
  throw ReadingDoubt(
      fmt::format("the answer depends on {}, and the file does not say whether repeats count; "
                  "give {} if they do, or {} if each edge counts once",
                  counted(repeats, "repeated edge"), option("multigraph"), option("no_multigraph")),
      {{"repeated edges count", {{"multigraph", true}}},
       {"each edge counts once", {{"multigraph", false}}}});
}

Json reading_json(ReadOptions options) { return options_json(options_of(options)); }

ReadOptions reading_from_json(const Json& saved, ReadOptions given) {
  const Json own = reading_json(given);
  ReadOptions all{.on_note = std::move(given.on_note)};
  set_options(options_of(all), saved);
  // An option that is given also replaces the saved one that it contradicts.
  if (given.bipartite == true) all.adjacency = false;
  if (given.adjacency) all.bipartite.reset();
  if (given.directed) all.undirected = false;
  set_options(options_of(all), own);
  return all;
}

void save_reading(const Provenance& provenance, Record& record) {
  record.params["reading"] = reading_json(provenance.reading);
  if (!provenance.notes.empty()) record.input["notes"] = provenance.notes;
}

ReadOptions restored_reading(const Record& record, ReadOptions given) {
  if (!record.params.contains("reading")) return given;
  return reading_from_json(record.params["reading"], std::move(given));
}

}  // namespace gallai
