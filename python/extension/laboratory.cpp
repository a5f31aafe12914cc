#include <algorithm>
#include <optional>
#include <utility>

#include <gallai/claims/catalogue.hpp>
#include <gallai/laboratory/campaign/experiment.hpp>
#include <gallai/laboratory/conjecture/expression.hpp>
#include <gallai/laboratory/conjecture/variables.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/laboratory/results/summary.hpp>
#include <gallai/python/extension/watch.hpp>
#include <gallai/records/record.hpp>

namespace gallai::python {
namespace {

constexpr std::uint64_t default_random_graphs = 1000;

template <typename Value>
void take(const py::dict& cases, const char* name, Value& target) {
  if (cases.contains(name)) target = cases[name].cast<Value>();
}

/// Gives the function's text for the graph, or nothing if it raised, which spends the budget.
std::optional<std::string> ask(const Watch& watch, py::handle function, const RawGraph& graph,
                               Budget& budget) {
  std::optional<std::string> text;
  const auto call = [&] { text = function(std::make_shared<Instance>(graph)).cast<std::string>(); };
  if (budget.expired() || !watch.call(call)) budget.spend();
  return text;
}

lab::Hypothesis hypothesis(const py::object& where, const Watch& watch) {
  if (py::isinstance<py::str>(where)) {
    const auto text = where.cast<std::string>();
    return {text,
            [meets = lab::graph_predicate(claims::every_variable(), text, warn)] { return meets; }};
  }
  lab::Hypothesis::Predicate meets = [&watch, function = py::handle(where)](const RawGraph& graph,
                                                                            Budget& budget) {
    return ask(watch, function, graph, budget) == "";
  };
  return {where.attr("name").cast<std::string>(),
          [kept = std::move(meets)] { return lab::Hypothesis::Predicate(kept); }};
}

/// From the keywords of `verify`, which must outlive it.
lab::Selection selection_of(const py::dict& cases, const Watch& watch) {
  lab::Selection selection;
  take(cases, "exhaustive", selection.exhaustive);
  take(cases, "random", selection.random);
  take(cases, "seed", selection.seed);
  take(cases, "max_vertices", selection.max_vertices);
  take(cases, "relabellings", selection.relabellings);
  take(cases, "family", selection.family);
  take(cases, "parameters", selection.settings);
  selection.graph_class = generators::parse_class(cases["graph_class"].cast<std::string>());
  if (cases.contains("sweep")) {
    auto [parameter, values] = cases["sweep"].cast<std::pair<std::string, std::vector<double>>>();
    selection.sweep = {std::move(parameter), std::move(values)};
  }
  if (cases.contains("graphs") && py::isinstance<py::list>(cases["graphs"])) {
    std::vector<RawGraph> held;
    for (const py::handle graph : cases["graphs"])
      held.push_back(graph.cast<const Instance&>().raw());
    selection.held = std::make_shared<const std::vector<RawGraph>>(std::move(held));
    selection.graphs = "a Python list";
  } else {
    take(cases, "graphs", selection.graphs);
  }
  if (cases.contains("where")) selection.where = hypothesis(cases["where"], watch);
  selection.validate();
  return selection;
}

lab::RunOptions run_options(const py::dict& cases, const Watch& watch) {
  lab::RunOptions options{.limits = watch.limits(), .on_note = warn};
  take(cases, "jobs", options.jobs);
  take(cases, "checkpoint", options.checkpoint);
  if (cases.contains("shard")) {
    const auto [index, count] = cases["shard"].cast<std::pair<std::uint64_t, std::uint64_t>>();
    options.shard = {index, count};
  }
  return options;
}

/// `function` gives a census's value, or the reason why a claim fails, which is empty if it holds.
lab::Experiment function_experiment(bool census, const py::object& function,
                                    lab::Selection selection, const Watch& watch) {
  const auto test = [&watch, census, held = py::handle(function)](const RawGraph& graph,
                                                                  Budget& budget) {
    const std::string text = ask(watch, held, graph, budget).value_or("");
    if (census) return lab::Finding::holds().noting(text);
    return text.empty() ? lab::Finding::holds() : lab::Finding::fails(text);
  };
  const auto name = function.attr("name").cast<std::string>();
  const auto statement = function.attr("statement").cast<std::string>();
  lab::Claim claim =
      lab::make_claim(name, statement, lab::graph_domain({.ceiling = max_vertices, .raw = true}),
                      default_random_graphs, test);
  // A claim about chosen graphs is not refuted by a part of one.
  if (selection.graphs || !selection.family.empty()) claim.domain.shrinks = nullptr;
  if (census) {
    return {"census",
            std::move(claim),
            std::move(selection),
            {{"expression", name}, {"over", "graphs"}}};
  }
  return {"verify",
          std::move(claim),
          std::move(selection),
          {{"claim", name}, {"statement", statement}}};
}

/// `text` is an expression, or the id of one of gallai's own claims.
lab::Experiment text_experiment(bool census, const std::string& text, lab::Selection selection) {
  if (census)
    return lab::census_experiment(claims::every_variable(), text, std::move(selection), warn);
  if (std::ranges::count(claims::every_claim(), text, &lab::Claim::id) != 0) {
    return lab::claim_experiments(claims::every_claim(), {&text, 1}, selection, warn).at(0);
  }
  return lab::conjecture_experiment(claims::every_variable(), text, std::move(selection), warn);
}

py::dict result_fields(const lab::Result& result) {
  py::dict fields;
  fields["status"] = lab::status_name(result.status);
  fields["checked"] = result.checked;
  py::list rows;
  for (const lab::ResultRow& row : result.rows) {
    rows.append(py::make_tuple(row.size, row.checked, row.values, row.at));
  }
  fields["rows"] = rows;
  if (const std::optional<lab::Counterexample>& found = result.counterexample) {
    fields["reason"] = to_str(found->reason);
    if (found->graph) fields["counterexample"] = std::make_shared<Instance>(*found->graph);
    if (found->graph && found->start) fields["start"] = found->graph->vertex(*found->start);
  }
  return fields;
}

Answer experiment(bool census, const py::object& question, const py::dict& cases,
                  const py::tuple& limits) {
  const Watch watch(limits);
  lab::Selection selection = selection_of(cases, watch);
  lab::Experiment chosen =
      py::isinstance<py::str>(question)
          ? text_experiment(census, question.cast<std::string>(), std::move(selection))
          : function_experiment(census, question, std::move(selection), watch);
  for (const py::object& part : {question, cases.attr("get")("where")}) {
    if (!py::hasattr(part, "digest")) continue;
    chosen.digests.emplace_back(part.is(question) ? "function" : "hypothesis",
                                part.attr("digest").cast<std::string>());
  }
  const lab::RunOptions options = run_options(cases, watch);
  const auto found = std::make_shared<lab::Result>();
  const auto work = [&] {
    lab::run_experiments({chosen}, options, [&](const lab::Result& result) { *found = result; });
  };
  if (options.threads() == 1) {
    watch.run(work);
  } else {
    watch.run_aside(work);
  }
  return {result_fields(*found), [found] { return lab::as_record(*found); },
          [found] { return lab::summarise(*found); }};
}

py::dict variables() {
  py::dict all;
  for (const lab::Variable& variable : claims::every_variable()) {
    all[to_str(variable.name)] = to_str(variable.meaning);
  }
  return all;
}

}  // namespace

void bind_laboratory(py::module_& module) {
  module.def("experiment", experiment);
  module.def("variables", variables);
}

}  // namespace gallai::python
