// The records of `find` and `table`.

#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/report/figures/drawing.hpp>
#include <gallai/report/sections/builders.hpp>
#include <gallai/report/sections/phrases.hpp>

namespace gallai::report {
namespace {

Section find_section(const Entry& entry) {
  const lab::Result result = lab::read_result(entry);
  Section section =
      begin_section(entry, "The graphs with " + code(result.run.subject), Status::computed);
  const std::uint64_t found = lab::sum_of(result.coverage);
  section.finding = fmt::format("Of {}, {} the expression{}.", cases_of(result),
                                counted(found, "satisfies", "satisfy"),
                                result.run.per_start ? " at some start" : "");
  add_sheets(section, result.examples);
  return section;
}

Section table_section(const Entry& entry) {
  Section section = begin_section(
      entry, "Table of " + code(joined(entry.params["expressions"].texts())), Status::computed);
  Table table{"The values."};
  for (std::string& heading : entry.result["columns"].required().texts()) {
    table.columns.push_back({std::move(heading)});
  }
  for (const Field& row : entry.result["rows"].items()) {
    if (table.rows.emplace_back(row.texts()).size() != table.columns.size()) {
      row.refuse("a value for each column");
    }
  }
  say(section, "It has " + counted(table.rows.size(), "row") + ".");
  for (const std::string& each : entry.result["observations"].texts()) say(section, each + ".");
  add_table(section, std::move(table));
  return section;
}

}  // namespace

void add_listing_sections(Builders& builders) {
  builders["find"] = one_each(find_section);
  builders["table"] = one_each(table_section);
}

}  // namespace gallai::report
