#include <gallai/laboratory/results/result.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/rational.hpp>
#include <gallai/laboratory/results/summary.hpp>

namespace gallai::lab {
namespace {

std::set<std::string> distinct_values(std::span<const ResultRow> rows) {
  std::set<std::string> all;
  for (const ResultRow& row : rows) {
    for (const auto& [value, count] : row.values) all.insert(value);
  }
  return all;
}

std::string brief_value(const std::string& value) {
  if (!value.starts_with(irrational_mark)) return value;
  const double nearest = census_number(value.substr(1));
  return nearest == std::floor(nearest) ? value.substr(1) : fmt::format("{}", nearest);
}

/// Spells each irrational value as its nearest double, unless it would then pass for an integer or
/// for another of the values.
void shorten_census_values(std::span<ResultRow> rows) {
  std::map<std::string, int> meanings;
  for (const std::string& value : distinct_values(rows)) ++meanings[brief_value(value)];
  for (ResultRow& row : rows) {
    for (const auto& [value, count] : std::exchange(row.values, {})) {
      const std::string brief = brief_value(value);
      row.values[brief == value || meanings[brief] == 1 ? brief : value.substr(1)] += count;
    }
  }
}

std::vector<ResultRow> rows_by_stage(std::span<const Tally> stages, const Sweep& sweep) {
  std::vector<ResultRow> rows;
  for (std::size_t i = 0; i < stages.size(); ++i) {
    if (stages[i].by_size.empty()) continue;
    Tally::Row all = stages[i].total();
    rows.push_back(
        {sweep.values.at(i), stages[i].by_size.rbegin()->first, all.checked, std::move(all.notes)});
  }
  return rows;
}

Status status_of(const Result& result) {
  if (result.counterexample) return Status::fails;
  if (result.cut_short || !result.undecided.empty()) return Status::unknown;
  if (result.checked == 0 && !result.run.shard) return Status::fails;
  using enum Run::Kind;
  const Run::Kind kind = result.run.kind;
  return kind == claim || kind == conjecture || kind == stress ? Status::holds : Status::done;
}

void skip_repeats(Tally& tally) {
  for (auto& [size, row] : tally.by_size) {
    for (const auto& [label, count] : row.notes) {
      if (!label.starts_with(input_label) || count < 2) continue;
      row.checked -= count - 1;
      tally.skipped += count - 1;
      tally.skipped_as[repeated_case] += count - 1;
    }
    std::erase_if(row.notes, [](const auto& note) { return note.first.starts_with(input_label); });
  }
}

/// The stage in hand has one row in a sweep or an exhaustive run, and otherwise adds to any.
void mark_incomplete(Result& result, std::span<const Tally> stages) {
  const bool has_one_row = result.run.cases.sweep || result.run.cases.exhaustive;
  if (!has_one_row) {
    for (ResultRow& row : result.rows) row.incomplete = true;
  } else if (!stages.empty() && !stages.back().by_size.empty()) {
    result.rows.back().incomplete = true;
  }
}

}  // namespace

double census_number(const std::string& value) {
  char* end = nullptr;
  const double number = std::strtod(value.c_str(), &end);
  if (end == value.c_str()) return std::nan("");
  return *end == '/' ? number / std::strtod(end + 1, nullptr) : number;
}

std::vector<std::string> census_values(std::span<const ResultRow> rows) {
  enum class Place : std::uint8_t { below_all, among_numbers, above_all, apart };
  std::vector<std::tuple<Place, Rational, std::string>> ascending;
  for (const std::string& value : distinct_values(rows)) {
    ParsedNumber exact = parse_rational(value);
    const double number = census_number(value);
    Place place = Place::among_numbers;
    if (!exact && std::isfinite(number)) exact.value = number;
    if (!exact && std::isinf(number)) place = number < 0 ? Place::below_all : Place::above_all;
    if (!exact && std::isnan(number)) place = Place::apart;
    ascending.emplace_back(place, std::move(exact.value), value);
  }
  std::ranges::sort(ascending);
  std::vector<std::string> values;
  values.reserve(ascending.size());
  for (auto& entry : ascending) values.push_back(std::move(std::get<std::string>(entry)));
  return values;
}

double ResultRow::mean() const {
  double sum = 0;
  double numbers = 0;
  for (const std::string& value : census_values({this, 1})) {
    const double number = census_number(value);
    if (std::isnan(number)) continue;
    sum += number * static_cast<double>(values.at(value));
    numbers += static_cast<double>(values.at(value));
  }
  return sum / numbers;
}

bool Result::is_beside_the_point() const {
  return run.among_all && status == Status::fails && !counterexample && checked == 0 &&
         skipped + excluded != 0;
}

Result conclude(Run run, std::span<const Tally> stages, bool finished) {
  Tally tally;
  for (const Tally& stage : stages) tally.add(stage);
  if (run.kind == Run::Kind::stress) skip_repeats(tally);
  Tally::Row all = tally.total();
  Result result{.run = std::move(run),
                .checked = all.checked,
                .skipped = tally.skipped,
                .skipped_as = tally.skipped_as,
                .excluded = tally.excluded,
                .undecided = tally.undecided,
                .examples = tally.examples,
                .cut_short = !finished};
  const bool is_census = result.run.kind == Run::Kind::census;
  const std::optional<Sweep>& sweep = result.run.cases.sweep;
  for (const auto& [size, row] : tally.by_size) {
    result.rows.push_back({{}, size, row.checked, is_census ? row.notes : Counts{}});
  }
  if (is_census && sweep) result.rows = rows_by_stage(stages, *sweep);
  if (is_census) shorten_census_values(result.rows);
  if (!finished) mark_incomplete(result, stages);
  if (!is_census) result.coverage = std::move(all.notes);
  if (tally.least_failure) result.counterexample = tally.least_failure->counterexample;
  if (result.run.shard && finished) result.stages.emplace(stages.begin(), stages.end());
  result.status = status_of(result);
  return result;
}

bool Scoreboard::add(const Result& result) {
  if (result.is_beside_the_point()) {
    if (left_out.empty()) causes = why_nothing_was_checked(result);
    left_out.push_back(result.run.subject);
    return false;
  }
  ++counted;
  held += result.status == Status::holds ? 1 : 0;
  failed += result.status == Status::fails ? 1 : 0;
  unknown += result.status == Status::unknown ? 1 : 0;
  return true;
}

std::vector<std::string> Scoreboard::why_nothing_counts() const {
  return counted == 0 ? causes : std::vector<std::string>();
}

Status Scoreboard::status() const {
  if (failed > 0 || counted == 0) return Status::fails;
  return unknown > 0 ? Status::unknown : Status::holds;
}

}  // namespace gallai::lab
