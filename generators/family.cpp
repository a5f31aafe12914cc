#include <gallai/generators/family.hpp>

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/generators/building.hpp>

namespace gallai::generators {

#include "every_families.inc"

namespace {

void check_range(const Parameter& parameter, double value) {
  const bool whole = parameter.kind == Parameter::Kind::count;
  const double most = parameter.kind == Parameter::Kind::probability ? 1 : max_edges;
  if (value >= parameter.least && value <= most && (!whole || value == std::floor(value))) return;
  throw InputError(fmt::format("{} needs a {} from {} to {:.0f}, not {}", option(parameter.name),
                               whole ? "whole number" : "number", parameter.least, most, value));
}

template <typename Named>
std::vector<std::string> names_of(const std::vector<Named>& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const Named& item : items) names.push_back(item.name);
  return names;
}

}  // namespace

Arguments Family::arguments(const Settings& settings) const {
  for (const auto& [key, value] : settings) {
    const auto parameter = std::ranges::find(parameters, key, &Parameter::name);
    if (parameter == parameters.end()) {
      throw InputError(fmt::format("the family {} has no parameter {}; it has {}", name,
                                   in_quotes(key), listed(names_of(parameters))));
    }
    check_range(*parameter, value);
  }
  Arguments values;
  for (const Parameter& parameter : parameters) {
    const auto set = settings.find(parameter.name);
    values.push_back(set != settings.end() ? set->second : parameter.default_value);
  }
  return values;
}

const Families& families() {
  static const Families all = [] {
    Families collected;
    add_every_families(collected);
    std::ranges::sort(collected, {}, &Family::name);
    return collected;
  }();
  return all;
}

const Family& find_family(std::string_view name) {
  const auto found = std::ranges::find(families(), name, &Family::name);
  if (found != families().end()) return *found;
  const std::vector<std::string> known = names_of(families());
  const std::string hint = did_you_mean(name, known);
  throw InputError(fmt::format("no graph family is named {}{}", in_quotes(name),
                               hint.empty() ? "; the families are " + listed(known) : hint));
}

RawGraph generate(std::string_view name, const Settings& settings, std::uint64_t seed,
                  Order order) {
  const Family& chosen = find_family(name);
  Random random(seed);
  RawGraph graph = chosen.make(chosen.arguments(settings), random);
  if (order == Order::shuffled) shuffle(graph, random);
  return graph;
}

}  // namespace gallai::generators
