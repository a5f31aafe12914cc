#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/laboratory/results/message.hpp>
#include <gallai/laboratory/results/summary.hpp>

namespace gallai::lab {

std::string case_noun(const Run& run, bool one) {
  if (!run.of_graphs) return one ? "case" : run.plural;
  std::string adjectives;
  std::string noun = "graph";
  std::istringstream names(run.cases.graph_class.name());
  for (std::string name; std::getline(names, name, ',');) {
    if (name == "tree" || name == "digraph" || name == "tournament") {
      noun = noun == "tree" ? "directed tree" : name;
    } else if (name != "all") {
      adjectives += name == "connected-bipartite" ? "connected bipartite " : name + " ";
    }
  }
  return adjectives + noun + (one ? "" : "s");
}

namespace {

/// " of 1 to 7 vertices", or nothing.
std::string sizes_in_words(const Result& result) {
  if (result.rows.empty() || result.rows.front().at) return {};
  const std::uint64_t least = result.rows.front().size;
  const std::uint64_t most = result.rows.back().size;
  const std::string from = least < most ? with_commas(least) + " to " : "";
  if (result.run.of_graphs) return " of " + from + counted(most, "vertex", "vertices");
  return most == 0 ? "" : " of size " + from + with_commas(most);
}

/// " with degrees from 2 to 3 where n > 4", or less.
std::string conditions_in_words(const Selection& cases) {
  const std::optional<Vertex> least = cases.graph_class.min_degree;
  const std::optional<Vertex> most = cases.graph_class.max_degree;
  std::string text = least || most ? " with degrees" : "";
  if (least) text += fmt::format(" from {}", *least);
  if (most) text += fmt::format(" {} {}", least ? "to" : "up to", *most);
  return cases.where.text.empty() ? text : text + " where " + cases.where.text;
}

std::string advice_on_skips(const std::string& reason, const Run& run) {
  const std::string most = counted(run.cases.max_vertices.value_or(0), "vertex", "vertices");
  if (reason == outside_the_class) {
    return message("; this run takes only {}, so try other graphs or another <class>",
                   case_noun(run, false));
  }
  if (reason == above_max_vertices) return message(" of {}; raise <max_vertices>", most);
  if (reason != too_large_for_the_test) return "; try other cases";
  return fmt::format(
      ", whose plain search (such as minimax) takes at most {}; try smaller graphs, or name no "
      "claim, so that those for large graphs run too",
      most);
}

std::string why_no_case_came(const Run& run) {
  if (!run.cases.graphs.empty()) return "the input holds no graph; name another file";
  if (run.cases.random) return message("none was asked for; give <random> a count of at least 1");
  return message("there are no {} up to size {}; raise <exhaustive>", case_noun(run, false),
                 *run.cases.exhaustive);
}

}  // namespace

std::string cases_in_words(const Result& result) {
  const Selection& cases = result.run.cases;
  const bool whole = cases.exhaustive && !result.cut_short && !result.run.shard &&
                     result.skipped == 0 && result.undecided.empty();
  std::string text = fmt::format(
      "{}{} {}{}{}", whole && result.checked > 1 ? "all " : "", with_commas(result.checked),
      cases.random && cases.family.empty() ? "random " : "",
      case_noun(result.run, result.checked == 1), sizes_in_words(result));
  if (!cases.family.empty()) text += " from the family " + cases.family;
  if (!cases.graphs.empty()) text += cases.graphs.size() > 1 ? " from the files" : " from the file";
  return text + conditions_in_words(cases);
}

std::string hunt_in_words(const Result& result) {
  const Run& run = result.run;
  const auto is_set = [&](const char* name) {
    return std::ranges::count(run.settings, name, &Params::value_type::first) != 0;
  };
  std::string outcome = result.counterexample ? "a counterexample" : "no counterexample";
  if (is_set("maximize") || is_set("minimize")) {
    outcome = result.extreme ? fmt::format("the {} value found is {}",
                                           is_set("maximize") ? "greatest" : "least",
                                           result.extreme->found.reason)
                             : "no value";
  }
  return fmt::format("{}, in {} among {} of up to {}{}{}", outcome, counted(result.steps, "step"),
                     case_noun(run, false),
                     counted(run.cases.max_vertices.value_or(0), "vertex", "vertices"),
                     conditions_in_words(run.cases),
                     result.checked == 0 && result.status == Status::unknown
                         ? "; it met no such graph on which there is a score"
                         : "");
}

std::string undefined_in_words(const Result& result) {
  std::string text;
  for (const auto& [reason, words] :
       {std::pair{undefined_case, "it"}, std::pair{undefined_hypothesis, "the hypothesis"}}) {
    const auto found = result.skipped_as.find(reason);
    if (found == result.skipped_as.end()) continue;
    text += fmt::format("; {} is undefined on {} more", words, with_commas(found->second));
  }
  return text;
}

std::string size_in_words(const std::optional<CaseSize>& size, bool directed) {
  if (!size) return {};
  if (!size->edges) return fmt::format("size {}", size->size);
  return fmt::format("{} and {}", counted(size->size, "vertex", "vertices"),
                     counted(*size->edges, directed ? "arc" : "edge"));
}

std::string size_in_words(const Counterexample& found) {
  return size_in_words(found.size, found.graph && found.graph->directed);
}

std::vector<std::string> unchecked_in_words(const Result& result) {
  std::vector<std::string> phrases;
  if (result.excluded > 0) {
    phrases.push_back("not meeting the hypothesis: " + with_commas(result.excluded));
  }
  if (result.skipped == 0) return phrases;
  std::vector<std::string> reasons;
  for (const auto& [reason, count] : result.skipped_as) {
    reasons.push_back(count == result.skipped ? reason : with_commas(count) + " " + reason);
  }
  phrases.push_back("skipped: " + with_commas(result.skipped) +
                    (reasons.empty() ? "" : fmt::format(" ({})", fmt::join(reasons, ", "))));
  return phrases;
}

std::string why_unknown(const Result& result) {
  if (result.cut_short) return "a limit ran out after " + cases_in_words(result);
  std::vector<std::string> reasons;
  for (const auto& [reason, count] : result.undecided) {
    reasons.push_back(fmt::format("{} {}", counted(count, "case is", "cases are"), reason));
  }
  return fmt::format("{}, beside {}", fmt::join(reasons, " and "), cases_in_words(result));
}

std::vector<std::string> why_nothing_was_checked(const Result& result) {
  if (result.status != Status::fails || result.counterexample || result.checked > 0) return {};
  const Selection& cases = result.run.cases;
  std::vector<std::string> causes;
  for (const auto& [reason, count] : result.skipped_as) {
    causes.push_back(fmt::format("{} {}{}", counted(count, "case was", "cases were"), reason,
                                 advice_on_skips(reason, result.run)));
  }
  if (const std::uint64_t explained = sum_of(result.skipped_as); explained < result.skipped) {
    causes.push_back(fmt::format("the claim says nothing about {}; try more cases, or others",
                                 counted(result.skipped - explained, "case")));
  }
  if (result.excluded > 0) {
    causes.push_back(fmt::format("no case of {} meets {}; weaken it, or try more or larger graphs",
                                 with_commas(result.excluded),
                                 option("where", in_quotes(cases.where.text))));
  }
  if (causes.empty()) causes.push_back(why_no_case_came(result.run));
  return causes;
}

}  // namespace gallai::lab
