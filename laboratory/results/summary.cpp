#include <gallai/laboratory/results/summary.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include <gallai/core/error.hpp>
#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/words.hpp>

namespace gallai::lab {
namespace {

/// A line below the verdict.
std::string indented(const std::string& text) { return "  " + printable(text) + "\n"; }

/// The first lines of a text, each printable and indented.
std::string excerpt(std::string_view text) {
  constexpr int most_lines = 25;
  constexpr std::size_t most_columns = 200;
  std::string shown;
  for (int line = 0; !text.empty(); ++line) {
    if (line == most_lines) return shown + "    ...\n";
    std::string_view row = formats::take_line(text);
    if (row.ends_with('\r')) row.remove_suffix(1);
    shown += fmt::format("    {}{}\n", printable(row.substr(0, most_columns)),
                         row.size() > most_columns ? "..." : "");
  }
  return shown;
}

/// "  bipartite: 1,500 (75%); skipped: 3", or nothing.
std::string shares(const Result& result) {
  std::vector<std::string> parts;
  for (const auto& [label, count] : result.coverage) {
    const double share = static_cast<double>(count) / static_cast<double>(result.checked);
    parts.push_back(
        fmt::format("{}: {} ({:.0f}%)", label_in_words(label), with_commas(count), 100 * share));
  }
  for (std::string& phrase : unchecked_in_words(result)) parts.push_back(std::move(phrase));
  return parts.empty() ? "" : indented(fmt::to_string(fmt::join(parts, "; ")));
}

std::string describe_examples(const Examples& examples) {
  constexpr std::size_t most_columns = 60;
  std::string text;
  for (const auto& [label, graphs] : examples) {
    std::string codes;
    for (const Example& graph : graphs) {
      if (codes.size() + graph.code.size() < most_columns) codes += " " + graph.code;
    }
    if (!codes.empty()) text += indented(fmt::format("{}, the smallest:{}", label, codes));
  }
  return text;
}

std::string edges_in_words(const RawGraph& graph) {
  constexpr std::size_t most_edges = 60;
  Words shown;
  for (const auto [u, v] : graph.edges | std::views::take(most_edges)) {
    shown.push_back(graph.name(u) + (graph.directed ? "->" : "-") + graph.name(v));
  }
  return shown.empty() ? "none" : listed(shown, graph.edges.size());
}

std::string subject(const Run& run) {
  const std::string text = printable(run.subject);
  return run.shard ? fmt::format("{} (shard {}/{})", text, run.shard->index, run.shard->count)
                   : text;
}

std::string describe_failure(const Result& result) {
  if (!result.counterexample) {
    std::string text = "FAILS, because no case was checked\n";
    for (const std::string& cause : why_nothing_was_checked(result)) text += indented(cause);
    return text;
  }
  const bool is_hunt = result.run.kind == Run::Kind::hunt;
  std::string text = fmt::format(
      "FAILS, {}\n",
      printable(is_hunt ? hunt_in_words(result) : "in a run over " + cases_in_words(result)));
  if (result.cut_short && result.counterexample->size)
    text += indented("a limit ran out, so a smaller case may fail too");
  if (!result.run.statement.empty()) text += indented("claim: " + result.run.statement);
  text += describe_case(*result.counterexample);
  for (const std::string& file : result.execution.saved) text += indented("saved: " + file);
  if (!result.execution.replay.empty()) text += indented("replay: " + result.execution.replay);
  return text;
}

std::string describe_verdict(const Result& result) {
  const Run& run = result.run;
  if (result.status == Status::fails) return describe_failure(result);
  if (run.kind == Run::Kind::hunt) {
    const std::string outcome = printable(hunt_in_words(result)) + "\n";
    return result.extreme ? outcome + describe_case(result.extreme->found, true)
                          : "UNKNOWN, " + outcome;
  }
  std::string verdict = cases_in_words(result);
  if (result.status == Status::holds) {
    verdict.insert(0, run.kind == Run::Kind::stress ? "right on " : "holds on ");
  } else if (result.status != Status::done) {
    verdict = "UNKNOWN, " + why_unknown(result);
  } else if (run.per_start) {
    verdict.insert(0, "every start of ");
  }
  std::string text = printable(verdict) + undefined_in_words(result) + "\n";
  if (!run.statement.empty() && !run.among_all) text += indented("claim: " + run.statement);
  text += shares(result) + describe_examples(result.examples);
  const bool invites_a_hunt = run.kind == Run::Kind::conjecture && result.status == Status::holds &&
                              !run.shard && run.cases.graphs.empty() && run.cases.family.empty() &&
                              !run.cases.wanted_class().digraph;
  if (!invites_a_hunt) return text;
  return text + indented("most false conjectures fail only on larger graphs: `hunt` looks further");
}

std::string describe_execution(const Execution& execution) {
  std::string text;
  if (const auto& slowest = execution.slowest) {
    const std::string size = size_in_words(CaseSize{slowest->vertices, slowest->edges});
    text += indented(fmt::format("slowest: {:.3f} s{}", slowest->seconds,
                                 slowest->vertices == 0 ? "" : ", on " + size));
  }
  if (execution.peak_mib)
    text += indented(fmt::format("peak memory: {:.1f} MiB", *execution.peak_mib));
  for (const std::string& remark : execution.remarks) text += indented(remark);
  return text;
}

std::string describe_catch(const Catch& each) {
  constexpr std::size_t longest_case = 40;
  if (!each.counterexample) {
    return each.status == Catch::Status::survived ? "NONE: IT SURVIVED" : "UNKNOWN";
  }
  std::string text = each.counterexample->text.value_or(each.counterexample->code);
  std::ranges::replace(text, '\n', ' ');
  std::string size = size_in_words(*each.counterexample);
  if (text.empty() || text.size() >= longest_case) return size;
  return size + (size.empty() ? "" : ": ") + printable(text);
}

/// How many different values a row has, and the least, the median and the greatest of them.
void add_range(std::vector<std::string>& line, const ResultRow& row) {
  const std::vector<std::string> values = census_values({&row, 1});
  line.push_back(with_commas(values.size()));
  if (values.empty()) return;
  auto median = values.begin();
  const std::uint64_t total = sum_of(row.values);
  for (std::uint64_t below = row.values.at(*median); 2 * below < total;)
    below += row.values.at(*++median);
  line.insert(line.end(),
              {printable(values.front()), printable(*median), printable(values.back())});
}

}  // namespace

std::string describe_case(const Counterexample& found, bool is_extreme) {
  constexpr std::size_t longest_code = 80;
  std::string text = is_extreme ? "" : indented(found.reason);
  if (!found.graph && !found.text) return text;
  std::string heading = is_extreme ? "graph" : "counterexample";
  if (is_extreme && found.start) heading += ", at the start " + *found.start;
  if (found.size) heading += ": " + size_in_words(found);
  if (found.shrunk_from && found.size && found.shrunk_from != found.size) {
    heading +=
        ", shrunk from " + size_in_words(found.shrunk_from, found.graph && found.graph->directed);
  }
  text += indented(heading);
  if (found.detail("input").empty()) {
    text += found.graph ? indented("edges: " + edges_in_words(*found.graph)) : excerpt(*found.text);
  }
  if (!found.code.empty() && found.code.size() <= longest_code) {
    text += indented((found.code.starts_with('&') ? "digraph6: " : "graph6: ") + found.code);
  }
  for (const char* field : {"input", "expected", "output"}) {
    const std::string content = found.detail(field);
    if (!content.empty()) text += fmt::format("  {}:\n{}", field, excerpt(content));
  }
  if (const std::string seed = found.detail("seed"); !seed.empty()) {
    text += indented("found as case " + found.detail("number") + ", from the seed " + seed);
  }
  const std::string hint = found.detail("hint");
  return hint.empty() ? text : text + indented("hint: " + hint);
}

TextTable census_table(const Result& result, bool for_people) {
  const std::optional<Sweep>& sweep = result.run.cases.sweep;
  constexpr std::size_t most_columns = 14;
  std::vector<std::string> values = census_values(result.rows);
  const bool in_brief = for_people && values.size() > most_columns;
  if (in_brief) values.clear();
  const auto number = [&](std::uint64_t n) {
    return for_people ? with_commas(n) : std::to_string(n);
  };
  TextTable table{{"vertices", "graphs"}};
  if (sweep) {
    const std::string name = printable(sweep->parameter);
    table[0] = {name == "vertices" ? "at" : name, "vertices", "graphs", "mean"};
  }
  for (const std::string& value : values) {
    table[0].push_back((for_people ? "= " : "") + printable(value));
  }
  if (in_brief) table[0].insert(table[0].end(), {"values", "least", "median", "greatest"});
  for (const ResultRow& row : result.rows) {
    if (row.incomplete && !for_people) continue;
    std::vector<std::string> line{number(row.size), number(row.checked)};
    if (row.at) {
      line.insert(line.begin(), fmt::format("{}", *row.at));
      const double mean = row.mean();
      line.push_back(std::isfinite(mean) ? fmt::format("{:.6f}", mean) : "nan");
    }
    for (const std::string& value : values) {
      line.push_back(number(row.values.contains(value) ? row.values.at(value) : 0));
    }
    if (in_brief) add_range(line, row);
    if (row.incomplete) line.emplace_back("(incomplete)");
    table.push_back(std::move(line));
  }
  return table;
}

std::string summarise(const Result& result) {
  std::string text =
      subject(result.run) + ": " + describe_verdict(result) + describe_execution(result.execution);
  if (result.run.kind != Run::Kind::census || result.rows.empty()) return text;
  return text + "\n" + aligned(census_table(result, true), true);
}

std::string summarise(const Hunt& hunt) {
  TextTable table{{"mutant", "caught by", "cases", "counterexample"}};
  for (const Catch& each : hunt.mutants) {
    table.push_back({each.mutant, each.claim, with_commas(each.cases), describe_catch(each)});
  }
  return fmt::format("{}\n{} of {} caught.\n", aligned(table), with_commas(hunt.caught),
                     counted(hunt.planted, "planted bug"));
}

std::string summarise(const Scoreboard& scores) {
  if (scores.counted < 2) return {};
  return fmt::format("\n{} of {} hold.\n", scores.held, counted(scores.counted, "claim"));
}

std::string census_csv(const Result& result) {
  if (result.run.kind != Run::Kind::census) throw InputError("only a census can be written as CSV");
  std::string text;
  for (const auto& row : census_table(result, false)) {
    for (const std::string& cell : row) text += csv_field(cell) + ',';
    text.back() = '\n';
  }
  return text;
}

std::string aligned(const TextTable& table, bool numbers) {
  std::vector<std::size_t> widths;
  for (const auto& row : table) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const auto& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string gap(widths[i] - row[i].size(), ' ');
      text += numbers ? gap + row[i] + "  " : row[i] + gap + "  ";
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace gallai::lab
