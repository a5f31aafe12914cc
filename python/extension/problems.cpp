// The problems' descriptions, and one call that solves any of them.

#include <new>
#include <utility>

#include <gallai/core/parallel.hpp>
#include <gallai/formats/matrix_io.hpp>
#include <gallai/problems/description.hpp>
#include <gallai/problems/matching.hpp>
#include <gallai/python/extension/watch.hpp>
#include <gallai/records/record.hpp>
#include <gallai/report/figures/figures.hpp>

namespace gallai::python {
namespace {

class PythonFields final : public problems::Fields {
 public:
  explicit PythonFields(py::dict into) : current_(std::move(into)) {}

  void nothing(Name name) override { put(name, py::none()); }
  void flag(Name name, bool value) override { put(name, py::bool_(value)); }
  void count(Name name, std::uint64_t value) override { put(name, py::int_(value)); }
  void text(Name name, std::string_view value) override { put(name, to_str(value)); }
  void whole(Name name, const BigInteger& value) override { put(name, to_int(value)); }
  void fraction(Name name, const Rational& value) override { put(name, to_fraction(value)); }
  void vertex(Name name, Vertex value) override { put(name, py::int_(value)); }
  void vertices(Name name, std::span<const Vertex> value) override { put(name, to_array(value)); }
  void edges(Name name, std::span<const Edge> value) override { put(name, to_array(value)); }
  void list(Name name, const Contents& contents) override { nest(name, py::list(), contents); }
  void group(Name name, const Contents& contents) override { nest(name, py::dict(), contents); }

 private:
  void put(Name name, const py::object& value) {
    if (name.empty()) return py::list(current_).append(value);
    current_[to_str(name)] = value;
  }

  void nest(Name name, py::object empty, const Contents& contents) {
    py::object outer = std::exchange(current_, std::move(empty));
    contents();
    put(name, std::exchange(current_, std::move(outer)));
  }

  py::object current_;
};

Answer solve(const std::string& name, const py::object& input,
             std::shared_ptr<Provenance> provenance, const problems::OptionValues& given,
             std::size_t jobs, const py::tuple& limits) {
  const problems::Problem& problem = *problems::problem_of_kind("solve." + name);
  const Watch watch(limits);
  problems::Request request{.given = given, .vertices_by_place = true, .limits = watch.limits()};
  if (problem.input == problems::Problem::Input::graph) {
    request.graph = input.cast<SharedInstance>();
    request.provenance = std::move(provenance);
  } else if (problem.input == problems::Problem::Input::payoffs) {
    request.game = input.cast<std::shared_ptr<MatrixFile>>();
  } else {
    for (const py::handle number : input) request.numbers.push_back(from_int(number).get_str());
  }
  const auto solution = std::make_shared<problems::Solution>();
  watch.run([&] {
    const Jobs threads(jobs);
    *solution = problems::solve(problem, request);
  });

  Answer answer{.record = [solution] { return solution->record(Lists::expanded); },
                .text = [solution] { return solution->text(); }};
  PythonFields fields(answer.fields);
  solution->fields(fields);
  fields.text("status",
              Words{"solved", "unknown", "fails"}.at(static_cast<std::size_t>(solution->status)));
  fields.texts("notes", solution->notes);
  if (!solution->picture) return answer;
  answer.draw = [solution, graph = request.graph, record = answer.record](const std::string& path) {
    return report::write_picture(graph->raw(), solution->picture(), record, path);
  };
  return answer;
}

/// For SciPy's functions. Reading options would take longer than matching a small matrix does.
py::object matched_pairs(const Instance& instance, const py::tuple& limits) {
  const Watch watch(limits);
  MatchingAnswer answer;
  watch.run([&] { answer = solve_matching(instance, {.limits = watch.limits()}); });
  if (answer.unknown) throw std::bad_alloc();  // Only the limit on memory can have run out.
  return to_array(answer.maximum.matching);
}

const char* type_name(const Option& option) {
  if (option.placeholder == problems::VertexOptions::placeholder) {
    return option.type == Option::Type::list ? "vertices" : "vertex";
  }
  constexpr std::array names{"flag", "flag", "flag", "whole", "real", "text", "texts"};
  return names.at(static_cast<std::size_t>(option.type));
}

}  // namespace

void bind_problems(py::module_& module) {
  using problems::Problem;
  py::class_<Option>(module, "Option")
      .def_readonly("name", &Option::name)
      .def_property_readonly("type", type_name)
      .def_readonly("help", &Option::help)
      .def_readonly("choices", &Option::choices)
      .def_property_readonly("default", [](const Option& option) { return option.get(); });
  py::class_<Problem::Number>(module, "Number")
      .def_readonly("name", &Problem::Number::name)
      .def_readonly("help", &Problem::Number::help)
      .def_readonly("repeated", &Problem::Number::repeated);
  py::class_<Problem>(module, "Problem")
      .def_readonly("name", &Problem::name)
      .def_readonly("summary", &Problem::summary)
      .def_readonly("rules", &Problem::rules)
      .def_property_readonly("takes_graph",
                             [](const Problem& it) { return it.input == Problem::Input::graph; })
      .def_readonly("numbers", &Problem::numbers)
      .def_readonly("options", &Problem::options);
  module.def("problems", [] { return problems::every_problem(); });
  module.def("graph_reading_options", [] {
    ReadOptions defaults;
    return problems::described(options_of(defaults));
  });
  module.def("payoff_reading_options", [] {
    MatrixReadOptions defaults;
    return problems::described(options_of(defaults));
  });
  module.def("solve", solve);
  module.def("matched_pairs", matched_pairs);
}

}  // namespace gallai::python
