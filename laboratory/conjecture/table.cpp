#include <gallai/laboratory/conjecture/table.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/laboratory/campaign/examiner.hpp>
#include <gallai/laboratory/conjecture/period.hpp>
#include <gallai/laboratory/conjecture/spelling.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/records/record.hpp>

namespace gallai::lab {
namespace {

/// The distance between the values, if it is always the same.
std::optional<double> even_step(const std::vector<double>& values) {
  const double step = values.size() < 2 ? 1 : values[1] - values[0];
  const auto is_uneven = [step](double a, double b) { return std::abs(b - a - step) > 1e-9; };
  if (step <= 0 || std::ranges::adjacent_find(values, is_uneven) != values.end()) return {};
  return step;
}

/// Whether a graph of a sweep is to have rows. If not, the tally says why.
bool admits(const Selection& selection, const RawGraph& graph, Budget& budget, Tally& tally) {
  const bool too_large = graph.vertex_count > selection.max_vertices.value_or(max_vertices);
  if (too_large || !selection.graph_class.contains(graph, budget)) {
    ++tally.skipped;
    ++tally.skipped_as[too_large ? above_max_vertices : outside_the_class];
    return false;
  }
  using enum Hypothesis::Answer;
  const Hypothesis::Answer answer =
      selection.where.test ? selection.where.test(graph, budget) : met;
  if (answer == unsettled) ++tally.undecided["unsettled in the hypothesis"];
  if (answer == unmet) ++tally.excluded;
  if (answer == undefined) {
    ++tally.skipped;
    ++tally.skipped_as[undefined_hypothesis];
  }
  return answer == met;
}

/// The parameter `vertices` of a family such as GP(N, K) does not count all the vertices.
std::string swept_column(const Selection& selection) {
  const auto& [name, values] = *selection.sweep;
  if (name != "vertices" || values.empty()) return name;
  generators::Settings settings = selection.settings;
  settings[name] = values.front();
  return generators::generate(selection.family, settings).vertex_count == values.front() ? name
                                                                                         : "N";
}

}  // namespace

Table::Table(Variables variables, std::span<const std::string> expressions, Selection selection,
             TableOptions options, const NoteListener& on_note)
    : question_(variables, expressions, selection, on_note), options_(options) {
  if (!selection.family.empty()) selection.relabellings = 0;
  columns_ = {selection.sweep ? swept_column(selection) : "graph6"};
  if (question_.per_start()) columns_.emplace_back("start");
  columns_.insert(columns_.end(), expressions.begin(), expressions.end());
  experiment_ = experiment_on_graphs(Run::Kind::table, question_, std::move(selection), {});
  experiment_.run.per_start = question_.per_start();
  experiment_.run.settings = {{"expressions", std::vector(expressions.begin(), expressions.end())},
                              {"exact", options.exact}};
  if (options.form == TableForm::b_file) require_a_sequence();
}

void Table::require_a_sequence() const {
  const Selection& selection = experiment_.run.cases;
  const auto require = [](bool condition, const std::string& need) {
    if (!condition) throw InputError(fmt::format("{} needs {}", option("b_file"), need));
  };
  require(selection.sweep.has_value(), option("family") + " and " + option("sweep"));
  require(columns_.size() == 2, "one expression, with one value for each graph");
  const std::vector<double>& indices = selection.sweep->values;
  require(even_step(indices) == 1 && indices[0] == std::floor(indices[0]),
          "a sweep over consecutive integers");
  require(selection.random == 1U && !selection.where.test && !selection.max_vertices &&
              selection.graph_class == generators::GraphClass{},
          fmt::format("exactly one graph for each value; leave out {}, {}, {} and {}",
                      option("random"), option("where"), option("class"), option("max_vertices")));
}

Record Table::blank_record(const RunOptions& options) const {
  Record record = as_record(Result{.run = experiment_.fitted(options)});
  record.result = {{"columns", columns_}};
  return record;
}

void Table::complete(Record& record, const Result& result) {
  Json rest = as_record(result).result;
  rest.erase("coverage");
  rest["observations"] = result.execution.remarks;
  record.result.update(rest);
}

std::string Table::line(std::span<const std::string> cells) const {
  if (options_.form == TableForm::json) {
    return "," + Json(cells).dump(-1, ' ', false, Json::error_handler_t::replace);
  }
  std::string text;
  for (const std::string& cell : cells) {
    if (!cell.empty()) text += csv_field(cell);
    text += options_.form == TableForm::csv ? ',' : ' ';
  }
  text.back() = '\n';
  return text;
}

Table::Rows Table::rows_of(Facts& facts, const std::string& first_cell) const {
  Rows rows;
  std::vector<Evaluation> evaluations;
  for (const Expression& each : question_.expressions()) evaluations.emplace_back(each, facts);
  std::string text;
  Gaps gaps;
  question_.for_each_start(facts, gaps, [&](Vertex start) {
    std::vector<std::string> cells{first_cell};
    if (question_.per_start()) cells.push_back(facts.raw().name(start));
    for (Evaluation& evaluation : evaluations) {
      const Number& value = rows.values.emplace_back(evaluation.shown_value(start));
      gaps.note(value);
      cells.push_back(options_.exact ? exact_text(value) : decimal_text(value));
    }
    text += line(cells);
    return true;
  });
  if (gaps.unsettled) rows.finding = Finding::undecided(why_unsettled(*gaps.unsettled));
  rows.finding.text = std::move(text);
  return rows;
}

Result Table::write(const RunOptions& options, const Writer& write) const {
  // The header waits for the first row, so that a run that is refused writes nothing.
  bool has_begun = false;
  const Writer write_rows = [&](std::string_view rows) {
    if (!std::exchange(has_begun, true)) {
      if (options_.form == TableForm::csv) write(line(columns_));
      if (options_.form == TableForm::json && !rows.empty()) rows.remove_prefix(1);
    }
    write(rows);
  };
  Result result;
  if (experiment_.run.cases.sweep) {
    result = write_sweep(options, write_rows);
  } else {
    Experiment experiment = experiment_on_graphs(
        Run::Kind::table, question_, experiment_.run.cases,
        [this](Facts& facts) { return rows_of(facts, short_code(facts.raw())).finding; });
    experiment.run = experiment_.run;
    experiment.on_text = write_rows;
    result = run_experiment(std::move(experiment), options);
  }
  write_rows({});
  return result;
}

Result Table::write_sweep(const RunOptions& options, const Writer& write) const {
  if (options.shard || !options.checkpoint.empty()) {
    throw InputError(fmt::format("a table of a sweep takes no {} or {}; sweep a part of the range",
                                 option("shard"), option("checkpoint")));
  }
  if (options.jobs > 1U && options.on_note) {
    options.on_note(option("jobs") + " has no effect on a sweep, whose rows are computed in turn");
  }
  const Selection& selection = experiment_.run.cases;
  const Sweep& sweep = *selection.sweep;
  const bool is_b_file = options_.form == TableForm::b_file;
  Budget budget(options.limits);
  Facts facts(budget);
  Tally tally;
  generators::Settings settings = selection.settings;
  std::vector<std::vector<Number>> sequence;  // Up to the first row that is missing or unknown.
  const std::uint64_t each = *selection.random;
  for (std::uint64_t i = 0; each > 0 && i / each < sweep.values.size() && !budget.expired(); ++i) {
    const double at = settings[sweep.parameter] = sweep.values[i / each];
    const RawGraph graph = generators::generate(selection.family, settings, mix(selection.seed, i));
    if (!admits(selection, graph, budget, tally)) continue;
    question_.require_one_view(graph);
    facts.turn_to(graph);
    Rows rows = rows_of(facts, fmt::format("{}", at));
    if (budget.spent()) break;
    if (rows.finding.status == Finding::Status::undecided) {
      ++tally.undecided[rows.finding.reason];
      if (is_b_file) break;
    } else {
      if (is_b_file && !rows.values[0].is_integer()) {
        throw InputError(fmt::format("the term at {} = {} is {}, and a b-file holds only integers",
                                     sweep.parameter, at, exact_text(rows.values[0])));
      }
      ++tally.by_size[graph.vertex_count].checked;
      if (sequence.size() == i) sequence.push_back(std::move(rows.values));
    }
    if (!rows.finding.text.empty()) write(rows.finding.text);
  }
  Result result = conclude(experiment_.fitted(options), {&tally, 1}, !budget.spent());
  result.execution.remarks = periods(sequence);
  return result;
}

std::vector<std::string> Table::periods(std::span<const std::vector<Number>> rows) const {
  const Sweep& sweep = *experiment_.run.cases.sweep;
  const std::optional<double> step = even_step(sweep.values);
  std::vector<std::string> remarks;
  if (!step || question_.per_start() || experiment_.run.cases.random != 1U || rows.size() < 2) {
    return remarks;
  }
  for (const Expression& expression : question_.expressions()) {
    std::vector<Number> terms;
    for (const std::vector<Number>& row : rows) terms.push_back(row[remarks.size()]);
    const std::string name = in_quotes(expression.text());
    const std::optional<Period> period = observed_period(terms);
    if (!period) {
      remarks.push_back(fmt::format("{} shows no period in {} terms", name, terms.size()));
      continue;
    }
    const bool gains = period->gain.short_integer() != 0;
    remarks.push_back(fmt::format(
        "{} seems to have period {:.10g}{} from {} = {} on; this is observed up to {}, and not "
        "proved",
        name, static_cast<double>(period->length) * *step,
        gains ? fmt::format(", changing by {} each time,", exact_text(period->gain)) : "",
        sweep.parameter, sweep.values[period->first], sweep.values[terms.size() - 1]));
  }
  return remarks;
}

}  // namespace gallai::lab
