#include <algorithm>
#include <optional>
#include <utility>

#include <gallai/claims/catalogue.hpp>
#include <gallai/laboratory/campaign/experiment.hpp>
#include <gallai/laboratory/conjecture/expression.hpp>
#include <gallai/laboratory/conjecture/spelling.hpp>
#include <gallai/laboratory/conjecture/table.hpp>
#include <gallai/laboratory/hunt/hunt.hpp>
#include <gallai/laboratory/results/result.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/laboratory/results/summary.hpp>
#include <gallai/problems/invariants.hpp>
#include <gallai/python/extension/watch.hpp>
#include <gallai/records/record.hpp>

namespace gallai::python {
namespace {

constexpr std::uint64_t default_random_graphs = 1000;

/// Gives the function's text for the graph, or nothing if it raised, which spends the budget.
std::optional<std::string> ask(const Watch& watch, py::handle function, const RawGraph& graph,
                               Budget& budget) {
  std::optional<std::string> text;
  const auto call = [&] { text = function(std::make_shared<Instance>(graph)).cast<std::string>(); };
  if (budget.expired() || !watch.call(call)) budget.spend();
  return text;
}

/// Takes from the keywords what only Python can give, and sets the options that the others name.
void read_keywords(const py::dict& keywords, const Options& known, const Watch& watch,
                   lab::Run& run) {
  lab::Selection& cases = run.cases;
  py::dict others;
  for (const auto [key, value] : keywords) {
    const auto name = key.cast<std::string>();
    if (name == "digests") {
      run.digests = value.cast<lab::Details>();
    } else if (name == "held") {
      std::vector<RawGraph> held;
      for (const py::handle graph : value) held.push_back(graph.cast<const Instance&>().raw());
      cases.held = std::make_shared<const std::vector<RawGraph>>(std::move(held));
      cases.graphs = {"a Python list"};
    } else if (name == "hypothesis") {
      cases.where.text = value.attr("name").cast<std::string>();
      cases.where.test = [&watch, function = value](const RawGraph& graph, Budget& budget) {
        using enum lab::Hypothesis::Answer;
        return ask(watch, function, graph, budget) == "" ? met : unmet;
      };
    } else {
      others[key] = value;
    }
  }
  set_keywords(known + options_of(cases.reading), others);
  if (!cases.where.text.empty() && !cases.where.test) {
    cases.where = lab::expression_hypothesis(every_variable(), cases.where.text, warn);
  }
  cases.reading.on_note = warn;
}

/// `function` gives a census's value, or the reason why a claim fails, which is empty if it holds.
lab::Experiment function_experiment(bool census, py::handle function, const lab::Selection& cases,
                                    const Watch& watch) {
  const auto test = [&watch, census, function](const RawGraph& graph, Budget& budget) {
    const std::string text = ask(watch, function, graph, budget).value_or("");
    if (census) return lab::Finding::holds().noting(text);
    return text.empty() ? lab::Finding::holds() : lab::Finding::fails(text);
  };
  const lab::Run run{.kind = census ? lab::Run::Kind::census : lab::Run::Kind::claim,
                     .subject = function.attr("name").cast<std::string>(),
                     .statement = census ? "" : function.attr("statement").cast<std::string>(),
                     .cases = cases};
  lab::Claim claim = lab::make_claim(run.subject, run.statement,
                                     lab::graph_domain({.ceiling = max_vertices, .raw = true}),
                                     default_random_graphs, test);
  // A claim about chosen graphs is not refuted by a part of one.
  if (!cases.graphs.empty() || !cases.family.empty()) claim.domain.shrinks = nullptr;
  return {run, std::move(claim)};
}

/// `text` is an expression, or the id of one of gallai's own claims.
lab::Experiment text_experiment(bool census, const std::string& text, const lab::Selection& cases) {
  if (census)
    return lab::expression_experiment(lab::Run::Kind::census, every_variable(), text, cases, warn);
  if (std::ranges::count(claims::every_claim(), text, &lab::Claim::id) != 0) {
    return lab::claim_experiments(claims::every_claim(), {&text, 1}, cases, warn).at(0);
  }
  return lab::expression_experiment(lab::Run::Kind::conjecture, every_variable(), text, cases,
                                    warn);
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
  if (const auto found = result.extreme ? result.extreme->found : result.counterexample) {
    fields["reason"] = to_str(found->reason);
    if (found->graph) fields["counterexample"] = std::make_shared<Instance>(*found->graph);
    if (found->graph && found->start) fields["start"] = found->graph->vertex(*found->start);
  }
  return fields;
}

/// Runs the work so that Ctrl-C is heard.
Answer answer_of(const std::function<lab::Result()>& work, const Watch& watch,
                 const lab::RunOptions& options) {
  const auto found = std::make_shared<lab::Result>();
  (watch.*(options.threads() == 1 ? &Watch::run : &Watch::run_aside))([&] { *found = work(); });
  return {result_fields(*found), [found] { return lab::as_record(*found); },
          [found] { return lab::summarise(*found); }};
}

Answer hunt(const py::object& question, const py::dict& keywords, const Watch& watch) {
  lab::Run run;
  lab::RunOptions options{.limits = watch.limits(), .on_note = warn};
  lab::HuntOptions hunting;
  read_keywords(keywords, options_of(hunting) + lab::hunt_options(run.cases, options), watch, run);
  const bool is_text = py::isinstance<py::str>(question);
  lab::HuntSubject subject{(is_text ? question : question.attr("name")).cast<std::string>()};
  if (!is_text) {
    subject.function = [&](const RawGraph& graph, Budget& budget) {
      return lab::census_number(ask(watch, question, graph, budget).value_or(""));
    };
  }
  const auto search = [&] {
    lab::Result found = lab::hunt(every_variable(), subject, hunting, run.cases, options);
    found.run.digests = run.digests;
    return found;
  };
  return answer_of(search, watch, options);
}

/// The graphs of a search are in the field `lines`, and the rows of a table in its record.
Answer listing(bool is_table, const Words& expressions, const lab::Selection& cases,
               const Watch& watch, const lab::RunOptions& options) {
  std::string lines;
  const auto keep = [&](std::string_view more) { lines += more; };
  if (!is_table) {
    lab::Experiment search = lab::expression_experiment(lab::Run::Kind::find, every_variable(),
                                                        expressions.at(0), cases, warn);
    search.on_text = keep;
    Answer answer = answer_of([&] { return lab::run_experiment(search, options); }, watch, options);
    answer.fields["lines"] = lines;
    return answer;
  }
  const lab::Table table(every_variable(), expressions, cases, {lab::TableForm::json, true}, warn);
  Record record = table.blank_record(options);
  const auto fill = [&] {
    lab::Result result = table.write(options, keep);
    record.result["rows"] = Json::parse("[" + lines + "]");
    lab::Table::complete(record, result);
    return result;
  };
  Answer answer = answer_of(fill, watch, options);
  answer.record = [record] { return record; };
  return answer;
}

Answer experiment(const std::string& kind, const py::object& question, const py::dict& keywords,
                  const py::tuple& limits) {
  const Watch watch(limits);
  if (kind == record_kind(lab::Run::Kind::hunt)) return hunt(question, keywords, watch);
  lab::Run run;
  lab::RunOptions options{.limits = watch.limits(), .on_note = warn};
  read_keywords(keywords, options_of(run.cases) + options_of(options), watch, run);
  const bool is_listing = py::isinstance<py::list>(question);
  if (is_listing && !run.cases.family.empty()) run.cases.random = run.cases.random.value_or(1);
  run.cases.validate();
  if (is_listing)
    return listing(kind == record_kind(lab::Run::Kind::table), question.cast<Words>(), run.cases,
                   watch, options);
  const bool census = kind == record_kind(lab::Run::Kind::census);
  lab::Experiment chosen = py::isinstance<py::str>(question)
                               ? text_experiment(census, question.cast<std::string>(), run.cases)
                               : function_experiment(census, question, run.cases, watch);
  chosen.run.digests = run.digests;
  return answer_of([&] { return lab::run_experiment(chosen, options); }, watch, options);
}

/// Whether the expression is per start, and its values: each a text, or "?" and why it is unknown.
std::pair<bool, Words> values(const Instance& instance, const std::string& text,
                              const py::tuple& limits) {
  const Watch watch(limits);
  const lab::Question question(every_variable(), {&text, 1}, {}, warn);
  question.require_one_view(instance.raw());
  Words all;
  watch.run([&] {
    Budget budget(watch.limits());
    Facts facts(instance.raw(), budget);
    lab::Evaluation evaluation(question.expressions[0], facts);
    lab::Starts starts(question, facts);
    while (const std::optional<Vertex> start = starts.next()) {
      const lab::Number value = evaluation.shown_value(*start);
      all.push_back(value.is_unsettled() ? "?" + lab::why_unsettled(value) : exact_text(value));
    }
    if (budget.spent()) all = {"?unknown, since the time or memory limit ran out"};
  });
  return {question.per_start, all};
}

py::dict variables() {
  py::dict all;
  for (const Variable& variable : every_variable()) {
    all[to_str(variable.name)] = to_str(variable.meaning);
  }
  return all;
}

}  // namespace

void bind_laboratory(py::module_& module) {
  module.def("experiment", experiment);
  module.def("values", values);
  module.def("variables", variables);
}

}  // namespace gallai::python
