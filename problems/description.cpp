#include <gallai/problems/description.hpp>

#include <charconv>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/records/option_json.hpp>
#include <gallai/records/record.hpp>

namespace gallai::problems {
namespace {

std::uint64_t whole_number(const std::string& word) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc() || end != word.data() + word.size()) {
    throw InputError(fmt::format("{} is not a whole number from 0 to {}", in_quotes(word),
                                 std::numeric_limits<std::uint64_t>::max()));
  }
  return number;
}

Vertex vertex_given(const VertexOptions& vertices, const std::string& word) {
  return vertices.by_place ? static_cast<Vertex>(whole_number(word))
                           : vertices.graph->raw().vertex(word);
}

}  // namespace

Option VertexOptions::one(std::string name, std::optional<Vertex>& field, std::string help) const {
  Option made{std::move(name), Option::Type::text, std::string(placeholder), std::move(help)};
  made.get = [*this, &field]() -> std::optional<OptionValue> {
    if (!field) return std::nullopt;
    return graph->name(*field);
  };
  made.set = [*this, &field](const OptionValue& value) {
    field = vertex_given(*this, std::get<std::string>(value));
  };
  return made;
}

Option VertexOptions::many(std::string name, std::vector<Vertex>& field, std::string help) const {
  Option made{std::move(name), Option::Type::list, std::string(placeholder), std::move(help)};
  made.get = [*this, &field]() -> std::optional<OptionValue> {
    if (field.empty()) return std::nullopt;
    return graph->names(field);
  };
  made.set = [*this, &field](const OptionValue& value) {
    field.clear();
    for (const std::string& word : std::get<Words>(value)) {
      field.push_back(vertex_given(*this, word));
    }
  };
  return made;
}

void Request::set(const Options& options) const {
  for (const Option& each : options) {
    if (const auto value = given.find(each.name); value != given.end()) each.set(value->second);
  }
}

bool Request::is_on(std::string_view flag) const {
  const auto value = given.find(flag);
  return value != given.end() && value->second != OptionValue(false);
}

std::uint64_t Request::number(std::size_t place) const { return whole_number(numbers.at(place)); }

void Solution::conclude(bool unknown, bool compared, const std::string& disagreement) {
  if (!disagreement.empty()) {
    status = Status::fails;
    remarks.push_back("the methods disagree: " + disagreement);
  } else if (unknown) {
    status = Status::unknown;
    remarks.emplace_back("the time or memory limit ran out before the search ended");
  } else if (compared) {
    remarks.emplace_back("the fast method and the search agree");
  }
}

Options described(Options options) {
  for (Option& each : options) {
    each.get = [value = each.get()] { return value; };
    each.set = nullptr;
  }
  return options;
}

Json params_json(const Options& options) {
  Json params = options_json(options);
  params.erase("certificate");
  return params;
}

Option certificate_option(bool& field) {
  return options::flag("certificate", field, "Give the record, with a proof for `check`");
}

Option usual(std::string name, bool& field, std::string help) {
  Option made = options::flag(std::move(name), field, std::move(help));
  made.type = Option::Type::toggle;
  made.get = [&field] { return OptionValue(field); };
  return made;
}

Options collecting(Options options, OptionValues& values) {
  for (Option& each : options) {
    each.set = [&values, name = each.name](const OptionValue& value) { values[name] = value; };
    if (each.choices.empty()) continue;
    const auto store = [set = each.set, all = each.choices](std::size_t i) { set(all[i]); };
    each.set = options::choice(each.name, each.choices, nullptr, store, {}).set;
  }
  return options;
}

}  // namespace gallai::problems
