#include <algorithm>
#include <cmath>
#include <exception>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/version.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/python/extension/bindings.hpp>

namespace gallai::python {
namespace {

/// `method="fast"`, `index_base=0` or `header=True`. A value in capitals stands for any.
std::string as_keyword(std::string_view name, std::string_view value) {
  if (name == "class") name = "graph_class";
  if (name == "set") name = "parameters";
  if (name == "to") name = "format";
  if (name.starts_with("no_")) return fmt::format("`{}=False`", name.substr(3));
  if (const std::size_t comma = value.find(','); name == "columns" && comma != value.npos) {
    return fmt::format(R"(`columns=("{}", "{}")`)", value.substr(0, comma),
                       value.substr(comma + 1));
  }
  if (value.empty()) return fmt::format("`{}`", name);
  if (value == "yes" || value == "no") value = value == "yes" ? "True" : "False";
  const bool is_word = value.front() >= 'a' && value.front() <= 'z';
  return fmt::format("`{0}={1}{2}{1}`", name, is_word ? "\"" : "", value);
}

void raise_as(const char* name, const Error& error) {
  PyErr_SetObject(py::module_::import("gallai._errors").attr(name).ptr(),
                  to_str(error.what()).ptr());
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 sets the signature.
void translate(std::exception_ptr thrown) {
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    raise_as("InputError", error);
  } catch (const OutputError& error) {
    raise_as("OutputError", error);
  } catch (const Error& error) {
    raise_as("Error", error);
  }
}

template <typename Object>
Object owned(PyObject* made) {
  if (made == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<Object>(made);
}

/// A path may come as bytes.
std::string word_of(const py::handle& value) {
  return py::isinstance<py::bytes>(value) ? value.cast<std::string>() : std::string(py::str(value));
}

OptionValue keyword_value(const Option& wanted, const py::handle& value) {
  const auto require = [&](bool fits, std::string_view kind) {
    if (fits) return;
    throw InputError(
        fmt::format("`{}` takes {}, not {}", wanted.name, kind, std::string(py::repr(value))));
  };
  switch (wanted.type) {
    case Option::Type::whole:
      return py::module_::import("gallai._errors")
          .attr("whole")(wanted.name, value)
          .cast<std::uint64_t>();
    case Option::Type::real:
      require(py::hasattr(value, "__float__") && value >= py::int_(0) &&
                  std::isfinite(value.cast<double>()),
              "a number from 0");
      return value.cast<double>();
    case Option::Type::text:
      return word_of(value);
    case Option::Type::list: {
      if (py::isinstance<py::str>(value)) return Words{value.cast<std::string>()};
      require(py::isinstance<py::iterable>(value), "a list");
      Words words;
      for (const py::handle item : value) words.push_back(word_of(item));
      return words;
    }
    default:
      require(value.equal(py::bool_(true)) || value.equal(py::bool_(false)), "True or False");
      return value.equal(py::bool_(true));
  }
}

std::int64_t* entries_of(const py::buffer& array) {
  return static_cast<std::int64_t*>(array.request(/*writable=*/true).ptr);
}

py::buffer new_array(const py::tuple& shape) {
  return py::module_::import("numpy").attr("empty")(shape, "int64");
}

}  // namespace

py::object to_array(std::span<const Vertex> vertices) {
  py::object array = new_array(py::make_tuple(vertices.size()));
  std::ranges::copy(vertices, entries_of(array));
  return array;
}

py::object to_array(std::span<const Edge> edges) {
  py::object array = new_array(py::make_tuple(edges.size(), 2));
  std::int64_t* next = entries_of(array);
  for (const auto [u, v] : edges) {
    *next++ = u;
    *next++ = v;
  }
  return array;
}

void set_keywords(const Options& options, const py::dict& keywords) {
  for (const auto keyword : keywords) {
    const auto name = keyword.first.cast<std::string>();
    if (std::ranges::count(options, name, &Option::name) != 0) continue;
    Words known;
    for (const Option& each : options) known.push_back(each.name);
    throw py::type_error(
        fmt::format("there is no keyword `{}`{}", name, did_you_mean(name, known)));
  }
  // In the order of their declaration, as the program sets them.
  for (const Option& each : options) {
    const char* const name = each.name.c_str();
    if (keywords.contains(name) && !keywords[name].is_none())
      each.set(keyword_value(each, keywords[name]));
  }
}

// Both go through hexadecimal digits, since Python limits the length of a decimal number.
py::int_ to_int(const BigInteger& number) {
  if (number.fits_slong_p()) return {number.get_si()};
  return owned<py::int_>(PyLong_FromString(number.get_str(16).c_str(), nullptr, 16));
}

BigInteger from_int(const py::handle& number) {
  return BigInteger(std::string(owned<py::str>(PyNumber_ToBase(number.ptr(), 16))), 0);
}

py::object to_fraction(const Rational& number) {
  const py::object fraction = py::module_::import("fractions").attr("Fraction");
  if (number.get_den() == 1) return fraction(to_int(number.get_num()));  // It skips the gcd.
  return fraction(to_int(number.get_num()), to_int(number.get_den()));
}

py::str to_str(std::string_view text) {
  const char* bytes = text.data();
  return owned<py::str>(PyUnicode_DecodeUTF8(bytes, std::ssize(text), "backslashreplace"));
}

std::string outcome_name(Outcome outcome) {
  return outcome == Outcome::unknown ? "unknown" : to_letters({&outcome, 1});
}

void warn(std::string_view remark) {
  const py::gil_scoped_acquire held;
  py::module_::import("gallai._errors").attr("note")(to_str(remark));
}

}  // namespace gallai::python

PYBIND11_MODULE(_core, module) {  // NOLINT(readability-identifier-naming)
  using namespace gallai::python;
  gallai::spell_options_with(as_keyword);
  py::register_local_exception_translator(translate);
  module.attr("version") = std::string(gallai::version());
  bind_records(module);
  bind_graphs(module);
  bind_problems(module);
  bind_games(module);
  bind_matrix_games(module);
  bind_laboratory(module);
}
