#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/core/variable.hpp>
#include <gallai/laboratory/campaign/experiment.hpp>

/// Conjectures, censuses and searches, over the expressions of evaluation.hpp. One that has a
/// per-start variable outside any aggregate ranges over (graph, start) pairs, and any other over
/// graphs. A per-start hypothesis chooses among the starts too.
///
/// With no source in the selection, they go through all graphs of up to 7 vertices. They throw
/// InputError, with a suggestion where there is one, if the expression cannot be read.
namespace gallai::lab {

/// The claim that the expression is never 0. It says nothing of a graph where that is undefined,
/// and shows those on which a bound is "tight".
[[nodiscard]] Experiment conjecture_experiment(Variables variables, const std::string& expression,
                                               Selection selection,
                                               const NoteListener& on_note = {});

/// A claim that always holds, and notes each of the expression's values.
[[nodiscard]] Experiment census_experiment(Variables variables, const std::string& expression,
                                           Selection selection, const NoteListener& on_note = {});

/// Shows as "found" each graph of which the expression is true, at some start if it is per start.
/// The text of its finding is a line of graph6 or digraph6; or of sparse6, for an undirected graph
/// that has loops or repeated edges or is very large.
[[nodiscard]] Experiment find_experiment(Variables variables, const std::string& expression,
                                         Selection selection, const NoteListener& on_note = {});

/// What to say beside the lines of a search or a table: how many were found, what was left out, and
/// why the run is unknown or failed.
[[nodiscard]] std::vector<std::string> listing_remarks(const Result& result);

/// Whether the expression is true of a graph, or if it is per start, at one of its starts. Threads
/// may call it at once, each with its own budget.
[[nodiscard]] Hypothesis expression_hypothesis(Variables variables, const std::string& expression,
                                               const NoteListener& on_note = {});

}  // namespace gallai::lab
