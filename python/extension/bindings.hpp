#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <gallai/core/instance.hpp>
#include <gallai/core/outcome.hpp>
#include <gallai/core/rational.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/records/record_fwd.hpp>

/// The extension `gallai._core`. It deals in vertex numbers and arrays; the package above it knows
/// the caller's objects. gallai/_core.pyi lists what it exports.
namespace gallai::python {

namespace py = pybind11;

using SharedInstance = std::shared_ptr<Instance>;

/// What a computation found. The record and the text are made only when they are asked for.
struct Answer {
  py::dict fields;
  std::function<Record()> record;
  std::function<std::string()> text;

  /// Writes a picture to a path, and says whether it shows the graph and not only a summary. If it
  /// is not set, the picture is that of the record.
  std::function<bool(const std::string&)> draw;
};

/// A NumPy array of int64. Arrays come and go by the buffer protocol, and never by pybind11's
/// numpy.h, which before its version 2.12 misreads the types of NumPy 2.
[[nodiscard]] py::object to_array(std::span<const Vertex> vertices);

/// A row for each edge.
[[nodiscard]] py::object to_array(std::span<const Edge> edges);

[[nodiscard]] py::int_ to_int(const BigInteger& number);
[[nodiscard]] BigInteger from_int(const py::handle& number);
[[nodiscard]] py::object to_fraction(const Rational& number);

/// From None, or from `Numbers` of gallai/_numbers.py.
[[nodiscard]] std::optional<Weights> to_weights(const py::object& numbers);

/// None, or the bytes of each numerator and then of the denominator.
[[nodiscard]] py::object packed(std::optional<Weights> weights);

/// Bytes that are not UTF-8, as in a file's name, come out as escapes.
[[nodiscard]] py::str to_str(std::string_view text);

/// "N", "P", "D" or "unknown".
[[nodiscard]] std::string outcome_name(Outcome outcome);

/// Raises the remark as the warning `gallai.Note`. Any thread may call it.
void warn(std::string_view remark);

/// Sets each option that a keyword names, unless with None. Any other keyword raises TypeError.
void set_keywords(const Options& options, const py::dict& keywords);

/// From the keywords of `gallai.read`.
[[nodiscard]] ReadOptions read_options(const py::dict& keywords);

void bind_graphs(py::module_& module);
void bind_problems(py::module_& module);
void bind_games(py::module_& module);
void bind_matrix_games(py::module_& module);
void bind_laboratory(py::module_& module);
void bind_records(py::module_& module);

}  // namespace gallai::python
