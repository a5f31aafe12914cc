#pragma once

#include <optional>
#include <string>
#include <vector>

#include <gallai/laboratory/results/result.hpp>

/// The laboratory's results as text for people: first the phrases that reports use too, which may
/// hold a user's text as it is, and then whole summaries for a terminal.
namespace gallai::lab {

/// The label in records of a graph with both winning and losing starts.
inline constexpr const char* mixed_outcomes = "mixed outcomes";

/// A label of a result's `coverage`, for people.
[[nodiscard]] inline std::string label_in_words(const std::string& label) {
  return label == mixed_outcomes ? "with both winning and losing starts" : label;
}

/// "connected bipartite graphs", "planar digraph", "trees".
[[nodiscard]] std::string case_noun(const Run& run, bool one);

/// "all 996 connected graphs of 1 to 7 vertices".
[[nodiscard]] std::string cases_in_words(const Result& result);

/// What a hunt came to, such as "a counterexample, in 5,000 steps among connected graphs of up to
/// 300 vertices".
[[nodiscard]] std::string hunt_in_words(const Result& result);

/// "; it is undefined on 3 more", which ends a verdict; or nothing.
[[nodiscard]] std::string undefined_in_words(const Result& result);

/// "3 vertices and 2 edges", "size 5", or nothing.
[[nodiscard]] std::string size_in_words(const std::optional<CaseSize>& size, bool directed = false);
[[nodiscard]] std::string size_in_words(const Counterexample& found);

/// The cases that were left out, as phrases such as "skipped: 3 (outside the class)".
[[nodiscard]] std::vector<std::string> unchecked_in_words(const Result& result);

/// Why a run is unknown: "a limit ran out after 5 graphs of 1 to 3 vertices".
[[nodiscard]] std::string why_unknown(const Result& result);

/// If the run fails because it checked no case: each cause, with what to try.
[[nodiscard]] std::vector<std::string> why_nothing_was_checked(const Result& result);

/// Indented lines on what is wrong, on the case, and on what a program made of it. Of a hunt's best
/// graph, which `is_extreme`, only on the case.
[[nodiscard]] std::string describe_case(const Counterexample& found, bool is_extreme = false);

/// The verdict, what was covered and any counterexample; for a census, its table.
[[nodiscard]] std::string summarise(const Result& result);
[[nodiscard]] std::string summarise(const Hunt& hunt);

/// "3 of 4 claims hold.", after a blank line; or nothing for a single result.
[[nodiscard]] std::string summarise(const Scoreboard& scores);

/// A census with one line for each complete row, and one column for each value.
[[nodiscard]] std::string census_csv(const Result& result);

using TextTable = std::vector<std::vector<std::string>>;

/// The headings, and then a line for each row of a census.
[[nodiscard]] TextTable census_table(const Result& result, bool for_people);

/// Columns of text flush left, or of numbers flush right.
[[nodiscard]] std::string aligned(const TextTable& table, bool numbers = false);

}  // namespace gallai::lab
