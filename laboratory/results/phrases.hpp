#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/laboratory/results/result.hpp>

/// The wording that summaries and reports share. It is plain text, and may hold a user's.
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

/// The first edges, each as its ends around `line` or, if it is an arc, around `arrow`.
[[nodiscard]] std::vector<std::string> edges_in_words(const RawGraph& graph, std::size_t most,
                                                      std::string_view line,
                                                      std::string_view arrow);

/// The cases that were left out, as phrases such as "skipped: 3 (outside the class)".
[[nodiscard]] std::vector<std::string> unchecked_in_words(const Result& result);

/// Why a run is unknown: "a limit ran out after 5 graphs of 1 to 3 vertices".
[[nodiscard]] std::string why_unknown(const Result& result);

/// If the run fails because it checked no case: each cause, with what to try.
[[nodiscard]] std::vector<std::string> why_nothing_was_checked(const Result& result);

}  // namespace gallai::lab
