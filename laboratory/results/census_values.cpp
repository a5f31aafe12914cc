#include <gallai/laboratory/results/census_values.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/rational.hpp>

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

}  // namespace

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

}  // namespace gallai::lab
