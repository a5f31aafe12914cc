#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>
#include <variant>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/pages.hpp>
#include <gallai/formats/saved_reading.hpp>
#include <gallai/generators/family.hpp>
#include <gallai/problems/level.hpp>
#include <gallai/python/extension/bindings.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/records/record.hpp>
#include <gallai/report/figures/figures.hpp>
#include <gallai/system/output.hpp>

namespace gallai::python {
namespace {

py::buffer_info copied_as(const py::object& array, const char* type) {
  return py::buffer(array.attr("astype")(type)).request();
}

/// A caller's array of indices, of any integer type and layout. SciPy's usual one is not copied.
class IndexArray {
 public:
  IndexArray(const py::buffer& given, const char* name) : name_(name), view_(given.request()) {
    // The letters are those of Python's module `struct`. A mark of byte order may come before.
    const std::string& type = view_.format;
    if (view_.ndim != 1 || type.find_first_of("bBhHiIlLqQ") > 1) {
      throw InputError(fmt::format("{} must be a one-dimensional array of integers", name));
    }
    const bool is_native = type == "i" || type == "l" || type == "q";
    if (!is_native || view_.strides[0] != view_.itemsize) view_ = copied_as(given, "int64");
  }

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(view_.size); }

  /// The entry, which must be from `least` up to, but without, `end`.
  [[nodiscard]] Vertex at(std::size_t i, std::uint64_t end, std::int64_t least = 0) const {
    const std::int64_t index = view_.itemsize == sizeof(std::int32_t)
                                   ? static_cast<const std::int32_t*>(view_.ptr)[i]
                                   : static_cast<const std::int64_t*>(view_.ptr)[i];
    if (index < least || std::cmp_greater_equal(index, end)) refuse(i, index, least, end);
    return static_cast<Vertex>(index);
  }

 private:
  [[noreturn]] void refuse(std::size_t i, std::int64_t index, std::int64_t least,
                           std::uint64_t end) const {
    throw InputError(fmt::format("{}[{}] is {}, and must be at least {} and less than {}", name_, i,
                                 index, least, end));
  }

  const char* name_;
  py::buffer_info view_;
};

void require_room(std::uint64_t vertices, std::size_t edges) {
  if (vertices > max_vertices || edges > max_edges) {
    throw InputError(
        fmt::format("a graph may have at most {} vertices and {} edges", max_vertices, max_edges));
  }
}

SharedInstance share(RawGraph graph, const py::object& weights = py::none()) {
  if (!weights.is_none()) graph.weights = to_weights(weights);
  if (graph.weights && graph.weights->scaled.size() != graph.edges.size()) {
    throw InputError("the weights and the edges differ in number");
  }
  const py::gil_scoped_release released;
  return std::make_shared<Instance>(std::move(graph));
}

RawGraph two_sides(std::uint64_t rows, std::uint64_t columns, std::size_t entries) {
  require_room(std::max({rows, columns, rows + columns}), entries);
  RawGraph graph{.vertex_count = static_cast<Vertex>(rows + columns),
                 .names = SideNames{static_cast<Vertex>(rows)}};
  graph.edges.reserve(entries);
  expect_filling(graph.edges.data(), entries * sizeof(Edge));
  return graph;
}

/// From SciPy's CSR form, or its CSC form.
SharedInstance from_compressed(std::uint64_t rows, std::uint64_t columns, const py::buffer& indptr,
                               const py::buffer& indices, bool by_row, const py::object& weights) {
  const IndexArray starts(indptr, "indptr");
  const IndexArray entries(indices, "indices");
  RawGraph graph = two_sides(rows, columns, entries.size());
  const auto [lines, length] = by_row ? std::pair(rows, columns) : std::pair(columns, rows);
  if (starts.size() != lines + 1) {
    throw InputError(fmt::format("indptr has {} entries, and needs {}", starts.size(), lines + 1));
  }
  const auto first_column = static_cast<Vertex>(rows);
  Vertex i = starts.at(0, 1);
  for (Vertex line = 0; line < lines; ++line) {
    for (const Vertex end = starts.at(line + 1, entries.size() + 1, i); i < end; ++i) {
      const Vertex other = entries.at(i, length);
      graph.edges.push_back(by_row ? Edge{line, first_column + other}
                                   : Edge{other, first_column + line});
    }
  }
  return share(std::move(graph), weights);
}

SharedInstance from_coordinates(std::uint64_t rows, std::uint64_t columns, const py::buffer& row,
                                const py::buffer& col) {
  const IndexArray left(row, "row");
  const IndexArray right(col, "col");
  if (left.size() != right.size()) throw InputError("row and col differ in length");
  RawGraph graph = two_sides(rows, columns, left.size());
  for (std::size_t i = 0; i < left.size(); ++i) {
    graph.edges.push_back({left.at(i, rows), static_cast<Vertex>(rows) + right.at(i, columns)});
  }
  return share(std::move(graph));
}

/// `names` is None for the numbers from 0, an array of ascending numbers, or a list of texts.
VertexNames names_from(const py::object& names, std::optional<Vertex> left) {
  if (names.is_none()) return NumberedNames{};
  if (py::isinstance<py::list>(names)) {
    return TextNames{names.cast<std::vector<std::string>>(), left};
  }
  const py::buffer_info view = copied_as(names, "uint64");
  const auto* numbers = static_cast<const std::uint64_t*>(view.ptr);
  return SparseNames{{numbers, numbers + view.size}};
}

SharedInstance from_ends(std::uint64_t count, const py::buffer& flat, const py::object& names,
                         std::optional<Vertex> left, bool directed, bool multigraph,
                         const std::vector<std::pair<double, double>>& positions,
                         const py::object& weights) {
  const IndexArray ends(flat, "edges");
  require_room(count, ends.size() / 2);
  RawGraph graph{static_cast<Vertex>(count), {}, names_from(names, left), directed, multigraph};
  graph.edges.reserve(ends.size() / 2);
  for (std::size_t i = 0; i + 1 < ends.size(); i += 2) {
    graph.edges.push_back({ends.at(i, count), ends.at(i + 1, count)});
  }
  for (const auto& [x, y] : positions) graph.positions.push_back({x, y});
  return share(std::move(graph), weights);
}

SharedInstance with_costs(const Instance& instance, const py::object& costs) {
  RawGraph graph = instance.raw();
  graph.costs = to_weights(costs);
  return share(std::move(graph));
}

/// Numbers where the vertices have numbers, and otherwise texts.
py::list labels(const Instance& instance) {
  const RawGraph& raw = instance.raw();
  const auto* numbered = std::get_if<NumberedNames>(&raw.names);
  const auto* sparse = std::get_if<SparseNames>(&raw.names);
  py::list all(raw.vertex_count);
  for (Vertex v = 0; v < raw.vertex_count; ++v) {
    if (numbered != nullptr || sparse != nullptr) {
      all[v] = py::int_(numbered != nullptr ? numbered->first + v : sparse->numbers[v]);
    } else {
      all[v] = to_str(raw.name(v));
    }
  }
  return all;
}

py::list positions(const Instance& instance) {
  py::list all;
  for (const auto [x, y] : instance.raw().positions) all.append(py::make_tuple(x, y));
  return all;
}

using GraphRead = std::pair<SharedInstance, Provenance>;

/// An open file of graphs. Python's generator lets one thread at a time ask it.
struct OpenFile {
  std::optional<GraphReader> reader;

  OpenFile(const std::string& path, const py::dict& keywords) {
    const ReadOptions options = read_options(keywords);
    const py::gil_scoped_release released;
    reader.emplace(path, options);
  }

  std::optional<GraphRead> next() {
    const py::gil_scoped_release released;
    std::optional<RawGraph> graph = reader->next();
    if (!graph) return std::nullopt;
    return GraphRead{std::make_shared<Instance>(std::move(*graph)), reader->provenance()};
  }
};

GraphRead only_graph(GraphReader reader) {
  SharedInstance instance = std::make_shared<Instance>(reader.only());
  return {std::move(instance), reader.provenance()};
}

GraphRead read_one(const std::string& source, bool is_path, const py::dict& keywords) {
  const ReadOptions options = read_options(keywords);
  const py::gil_scoped_release released;
  return only_graph(is_path ? GraphReader(source, options) : GraphReader::of_text(source, options));
}

GraphRead read_frame(const py::list& columns, const py::dict& keywords) {
  const ReadOptions options = read_options(keywords);
  Frame frame;
  for (const py::handle column : columns) {
    auto [name, cells, is_text] = column.cast<std::tuple<std::string, Words, bool>>();
    frame.columns.push_back({std::move(name), std::move(cells), is_text});
  }
  const py::gil_scoped_release released;
  return only_graph(GraphReader::of_frame(frame, options));
}

/// The reading as JSON, and the other fields as they are.
using SavedProvenance = std::tuple<std::string, Words, Words, bool>;

SavedProvenance saved_provenance(const Provenance& provenance) {
  const std::string reading =
      reading_json(provenance.reading).dump(-1, ' ', false, Json::error_handler_t::replace);
  return {reading, provenance.notes, provenance.attributes, provenance.settles_repeats};
}

Provenance restored_provenance(const SavedProvenance& saved) {
  const auto& [reading, notes, attributes, settles_repeats] = saved;
  return {reading_from_json(Json::parse(reading)), notes, attributes, settles_repeats};
}

/// The keywords that are set to anything but False.
py::set said_reading(const py::dict& keywords) {
  py::set said;
  if (keywords.empty()) return said;
  ReadOptions reading = read_options(keywords);
  for (const Option& each : options_of(reading)) {
    if (const auto value = each.get(); value && *value != OptionValue(false)) said.add(each.name);
  }
  return said;
}

std::string text_of(const Instance& instance, const std::string& format) {
  const py::gil_scoped_release released;
  std::string text;
  write_graph(
      instance.raw(), parse_format(format), [&](std::string_view piece) { text += piece; }, warn);
  return text;
}

void write(const Instance& instance, const std::string& path,
           const std::optional<std::string>& format) {
  const py::gil_scoped_release released;
  if (path.ends_with(".gz")) throw InputError("gzip is not written; compress the file afterwards");
  const std::optional<GraphFormat> chosen =
      output_format(path, format ? std::optional(parse_format(*format)) : std::nullopt);
  if (!chosen) throw InputError("the file's name suggests no format, so give `format`");
  Output output(path);
  write_graph(instance.raw(), *chosen, [&](std::string_view piece) { output.write(piece); }, warn);
  output.commit();
}

/// As SVG, unless the graph is too large.
std::optional<std::string> picture(const Instance& instance) {
  if (instance.raw().vertex_count > max_embedded_vertices) return std::nullopt;
  const py::gil_scoped_release released;
  return report::render({.script = graph_text(instance.raw(), GraphFormat::dot)}, "svg");
}

SharedInstance generate(const std::string& family, const generators::Settings& settings,
                        std::uint64_t seed, bool shuffle) {
  const py::gil_scoped_release released;
  return std::make_shared<Instance>(generators::generate(
      family, settings, seed, shuffle ? generators::Order::shuffled : generators::Order::natural));
}

py::list families() {
  py::list all;
  for (const generators::Family& family : generators::families()) {
    py::list parameters;
    for (const generators::Parameter& parameter : family.parameters) {
      parameters.append(py::make_tuple(parameter.name, parameter.help, parameter.default_value));
    }
    all.append(py::make_tuple(family.name, family.summary, parameters));
  }
  return all;
}

std::pair<Answer, SharedInstance> level(Vertex places, Vertex gyms, bool unique,
                                        std::uint64_t seed) {
  const auto made = std::make_shared<Level>();
  {
    const py::gil_scoped_release released;
    *made = generate_level({places, gyms, unique, seed});
  }
  const py::dict fields(py::arg("status") = "solved", py::arg("gyms") = to_array(made->gyms),
                        py::arg("centres") = to_array(made->centres));
  return {{fields, [made] { return level_record(*made); }, [made] { return level_json(*made); }},
          share(made->map)};
}

}  // namespace

ReadOptions read_options(const py::dict& keywords) {
  ReadOptions options{.on_note = warn};
  set_keywords(options_of(options), keywords);
  return options;
}

void bind_graphs(py::module_& module) {
  py::class_<Instance, SharedInstance>(module, "Instance")
      .def("shape",
           [](const Instance& instance) {
             const RawGraph& raw = instance.raw();
             return py::make_tuple(raw.vertex_count, raw.edges.size(), raw.left_count(),
                                   raw.directed, raw.multigraph, raw.weights.has_value());
           })
      .def("edges", [](const Instance& instance) { return to_array(instance.raw().edges); })
      .def("weights", [](const Instance& instance) { return packed(instance.raw().weights); })
      .def("costs", [](const Instance& instance) { return packed(instance.raw().costs); })
      .def("with_costs", with_costs)
      .def("labels", labels)
      .def("side_titles", [](const Instance& instance) { return instance.raw().side_titles; })
      .def("positions", positions)
      .def("vertex", [](const Instance& instance,
                        const std::string& name) { return instance.raw().vertex(name); })
      .def("picture", picture)
      .def("text", text_of)
      .def("write", write);
  py::class_<Provenance, std::shared_ptr<Provenance>>(module, "Provenance")
      .def("saved", saved_provenance)
      .def(py::pickle(&saved_provenance, &restored_provenance));
  py::class_<OpenFile>(module, "OpenFile")
      .def(py::init<const std::string&, const py::dict&>())
      .def("next", &OpenFile::next);
  module.attr("most_drawn") = max_embedded_vertices;
  module.def("from_compressed", from_compressed);
  module.def("from_coordinates", from_coordinates);
  module.def("from_ends", from_ends);
  module.def("read", read_one);
  module.def("read_frame", read_frame);
  module.def("said_reading", said_reading);
  module.def("generate", generate);
  module.def("families", families);
  module.def("level", level);
}

}  // namespace gallai::python
