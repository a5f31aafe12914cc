#include <gallai/laboratory/conjecture/table.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/laboratory/campaign/examiner.hpp>
#include <gallai/laboratory/conjecture/spelling.hpp>
#include <gallai/laboratory/results/message.hpp>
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

/// From the term `first` on, each term is `gain` less than the one `length` places after it.
struct Period {
  std::size_t first = 0;
  std::size_t length = 1;
  Number gain;
};

/// The shortest period that explains the most terms, if one shows at least twice in full, is
/// confirmed by six terms and spans half of them. It is an observation, and no proof. Terms that
/// are not rational fit no period.
std::optional<Period> observed_period(std::span<const Number> terms) {
  constexpr std::size_t fewest_confirmations = 6;
  const std::size_t count = terms.size();
  std::optional<Period> best;
  // A period that alone is as long as the best with its beginning cannot explain more.
  for (std::size_t length = 1;
       2 * length <= count && (!best || length < best->first + best->length); ++length) {
    const auto gain_at = [&](std::size_t i) { return terms[i + length] - terms[i]; };
    Period period{count - length, length, gain_at(count - length - 1)};
    const auto fits = [&](std::size_t i) {
      return (gain_at(i) - period.gain).short_integer() == 0;
    };
    while (period.first > 0 && fits(period.first - 1)) --period.first;
    const std::size_t confirmations = count - period.first - length;
    if (confirmations < std::max(length, fewest_confirmations) || 2 * period.first > count)
      continue;
    if (!best || period.first + length < best->first + best->length) best = period;
  }
  return best;
}

/// What the terms of a column seem to do, along a sweep with this step.
std::string period_in_words(const std::string& name, std::span<const Number> terms,
                            const Sweep& sweep, double step) {
  const std::optional<Period> period = observed_period(terms);
  if (!period) return fmt::format("{} shows no period in {} terms", in_quotes(name), terms.size());
  const bool gains = period->gain.short_integer() != 0;
  return fmt::format(
      "{} seems to have period {:.10g}{} from {} = {} on; this is observed up to {}, and not "
      "proved",
      in_quotes(name), static_cast<double>(period->length) * step,
      gains ? fmt::format(", changing by {} each time,", exact_text(period->gain)) : "",
      sweep.parameter, sweep.values[period->first], sweep.values[terms.size() - 1]);
}

void require_a_sequence(const Selection& selection, std::size_t columns) {
  require(selection.sweep.has_value(), "<b_file> needs <family> and <sweep>");
  require(columns == 2, "<b_file> needs one expression, with one value for each graph");
  const std::vector<double>& indices = selection.sweep->values;
  require(even_step(indices) == 1 && indices[0] == std::floor(indices[0]),
          "<b_file> needs a sweep over consecutive integers");
  require(selection.random == 1U && !selection.where.test && !selection.max_vertices &&
              selection.graph_class == generators::GraphClass{},
          "<b_file> needs exactly one graph for each value; leave out <random>, <where>, <class> "
          "and <max_vertices>");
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
  if (question_.per_start) columns_.emplace_back("start");
  columns_.insert(columns_.end(), expressions.begin(), expressions.end());
  experiment_ = experiment_on_graphs(Run::Kind::table, question_, std::move(selection), {});
  experiment_.run.settings = {{"expressions", std::vector(expressions.begin(), expressions.end())},
                              {"exact", options.exact}};
  if (options.form == TableForm::b_file) require_a_sequence(experiment_.run.cases, columns_.size());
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

Finding Table::rows_of(Facts& facts, const std::string& first_cell,
                       std::vector<Number>& values) const {
  std::vector<Evaluation> evaluations;
  evaluations.reserve(question_.expressions.size());
  for (const Expression& each : question_.expressions) evaluations.emplace_back(each, facts);
  std::string text;
  Starts starts(question_, facts);
  while (const std::optional<Vertex> start = starts.next()) {
    std::vector<std::string> cells{first_cell};
    if (question_.per_start) cells.push_back(facts.raw().name(*start));
    for (Evaluation& evaluation : evaluations) {
      values.push_back(starts.noted(evaluation.shown_value(*start)));
      cells.push_back(options_.exact ? exact_text(values.back()) : decimal_text(values.back()));
    }
    text += line(cells);
  }
  Finding finding;
  if (starts.unsettled) finding = Finding::undecided(why_unsettled(*starts.unsettled));
  finding.text = std::move(text);
  return finding;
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
        Run::Kind::table, question_, experiment_.run.cases, [this](Facts& facts) {
          std::vector<Number> values;
          return rows_of(facts, short_code(facts.raw()), values);
        });
    experiment.run = experiment_.run;
    experiment.on_text = write_rows;
    result = run_experiment(std::move(experiment), options);
  }
  write_rows({});
  return result;
}

Result Table::write_sweep(const RunOptions& options, const Writer& write) const {
  require(!options.shard && options.checkpoint.empty(),
          "a table of a sweep takes no <shard> or <checkpoint>; sweep a part of the range");
  if (options.jobs > 1U && options.on_note) {
    options.on_note(message("<jobs> has no effect on a sweep, whose rows are computed in turn"));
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
    std::vector<Number> values;
    const Finding rows = rows_of(facts, fmt::format("{}", at), values);
    if (budget.spent()) break;
    if (rows.status == Finding::Status::undecided) {
      ++tally.undecided[rows.reason];
      if (is_b_file) break;
    } else {
      if (is_b_file) {
        require(values[0].is_integer(),
                "the term at {} = {} is {}, and a b-file holds only integers", sweep.parameter, at,
                exact_text(values[0]));
      }
      ++tally.by_size[graph.vertex_count].checked;
      if (sequence.size() == i) sequence.push_back(std::move(values));
    }
    if (!rows.text.empty()) write(rows.text);
  }
  Result result = conclude(experiment_.fitted(options), {&tally, 1}, !budget.spent());
  const std::optional<double> step = even_step(sweep.values);
  if (!step || question_.per_start || each != 1 || sequence.size() < 2) return result;
  for (std::size_t i = 0; i < question_.expressions.size(); ++i) {
    std::vector<Number> terms;
    terms.reserve(sequence.size());
    for (const std::vector<Number>& row : sequence) terms.push_back(row[i]);
    result.execution.remarks.push_back(period_in_words(columns_[i + 1], terms, sweep, *step));
  }
  return result;
}

}  // namespace gallai::lab
