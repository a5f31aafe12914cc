#pragma once

#include <any>
#include <cstdint>
#include <functional>
#include <iterator>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/core/graph.hpp>
#include <gallai/core/random.hpp>
#include <gallai/core/raw_graph.hpp>
#include <gallai/core/verdict.hpp>
#include <gallai/generators/graph_class.hpp>
#include <gallai/generators/shrink.hpp>
#include <gallai/laboratory/results/tally.hpp>

/// A claim is a statement with a test and a domain of cases to try it on.
namespace gallai::lab {

/// What a sampler is asked for.
struct Scope {
  std::uint64_t number = 0;  ///< The case's place in the run, from 0.
  int size = 100;  ///< RapidCheck's: it climbs from 0 to 100 in 32 cases, and then varies.

  /// For a domain of graphs: its range, as the selection narrows or changes it.
  generators::GraphClass graph_class;
  Vertex max_vertices = 0;

  /// A size from `low` to `high` that grows with `size`, so that small cases come first.
  template <typename Integer>
  [[nodiscard]] Integer ramp(Integer low, Integer high) const {
    const auto steps = static_cast<std::uint64_t>(high - low) + 1;
    return static_cast<Integer>(low +
                                static_cast<Integer>(steps * static_cast<unsigned>(size) / 101));
  }
};

/// The graphs that a claim speaks of.
struct GraphRange {
  generators::GraphClass graph_class;
  Vertex max_vertices = 20;  ///< Of a random case, unless the selection says otherwise.
  Vertex ceiling = 64;       ///< The most that the test can take. Larger graphs are skipped.

  /// Whether the test follows arcs and counts repeated edges. If not, it sees only the simple
  /// undirected graph beneath.
  bool raw = false;
};

/// Where a claim's cases come from. It needs `save`, and at least one of `sample` and `enumerate`.
template <typename Case>
struct Domain {
  std::string noun = "case";  ///< One case, such as "board".
  std::string plural;         ///< If it is not the noun with an s.

  /// A random case, from `Random` and `Scope` alone.
  std::function<Case(Random&, const Scope&)> sample;

  /// Every case of one size, for the sizes from 1 to `largest`.
  std::function<std::vector<Case>(std::uint64_t)> enumerate;

  /// Strictly simpler cases. A `std::vector<Case>` will do.
  std::function<generators::Shrinks<Case>(const Case&)> shrinks;

  /// The least failure is reported, and the run lists the sizes that it covered.
  std::function<std::uint64_t(const Case&)> size;

  /// The case as text: in the form that `gallai solve` reads, where there is one.
  std::function<std::string(const Case&)> save;

  std::uint64_t largest = 0;

  /// Set by `graph_domain`. Then nauty and files of graphs supply the cases too.
  std::optional<GraphRange> graphs;
};

/// Graphs from `generators::sample_graph`, which shrink by `generators::graph_shrinks`. Replace its
/// `sample` for other graphs, such as directed ones; the test should then skip what it cannot use.
[[nodiscard]] Domain<RawGraph> graph_domain(const GraphRange& range = {});

/// The same shrinks or domain, in the one type that the campaign runner handles.
template <typename Case>
[[nodiscard]] generators::Shrinks<std::any> erase_type(generators::Shrinks<Case> typed) {
  return {typed.count, [at = std::move(typed.at)](std::size_t i) {
            std::optional<std::any> wrapped;
            if (std::optional<Case> made = at(i)) wrapped.emplace(std::move(*made));
            return wrapped;
          }};
}

template <typename Case>
[[nodiscard]] Domain<std::any> erase_type(const Domain<Case>& typed) {
  const auto unwrapping = [](const auto& function) {
    return [function](const std::any& any) { return function(std::any_cast<const Case&>(any)); };
  };
  Domain<std::any> erased{.noun = typed.noun,
                          .plural = typed.plural.empty() ? typed.noun + "s" : typed.plural,
                          .save = unwrapping(typed.save),
                          .largest = typed.largest,
                          .graphs = typed.graphs};
  if (typed.sample) erased.sample = typed.sample;
  if (typed.size) erased.size = unwrapping(typed.size);
  if (typed.enumerate) {
    erased.enumerate = [list = typed.enumerate](std::uint64_t size) {
      std::vector<Case> all = list(size);
      return std::vector<std::any>(std::move_iterator(all.begin()), std::move_iterator(all.end()));
    };
  }
  if (typed.shrinks) {
    erased.shrinks = [shrinks = unwrapping(typed.shrinks)](const std::any& any) {
      return erase_type(shrinks(any));
    };
  }
  return erased;
}

/// What a test found on one case.
struct Finding {
  enum class Status : std::uint8_t { holds, fails, skipped, undecided };

  Finding() = default;
  explicit(false) Finding(const Verdict& verdict)
      : status(verdict ? Status::holds : Status::fails), reason(verdict.reason()) {}

  [[nodiscard]] static Finding holds() { return {}; }
  [[nodiscard]] static Finding fails(std::string reason, std::optional<Vertex> start = {});

  /// The claim says nothing about this case. The run counts each `reason`, which completes
  /// "3 cases were", as "undefined" does.
  [[nodiscard]] static Finding skip(std::string reason = {});

  /// The test cannot tell, and so the run is unknown unless a case fails. `reason` is as above,
  /// such as "too close to call". The least such graphs are kept as examples.
  [[nodiscard]] static Finding undecided(std::string reason);

  /// Counts the case under `label` if `applies`, so that the run can say what it covered.
  [[nodiscard]] Finding noting(std::string_view label, bool applies = true) &&;

  /// The same, and the run keeps the least graphs with this label as examples.
  [[nodiscard]] Finding showing(std::string_view label, bool applies = true) &&;

  [[nodiscard]] bool failed() const { return status == Status::fails; }

  Status status = Status::holds;
  std::string reason;
  std::optional<Vertex> start;
  std::vector<std::string> notes;

  /// Further fields for the counterexample. Shrinking keeps the value of the first.
  std::vector<std::pair<std::string, std::string>> details;

  std::string shown_as;  ///< The label of `showing`.
  std::string text;      ///< For the experiment's `on_text`.
  std::any evidence;     ///< For the claim's `refine`.
};

/// What a Failure keeps until it is explained.
struct FailedCase {
  std::any instance;
  Finding finding;
  std::uint64_t number = 0;  ///< In a random run.
};

struct Claim {
  std::string id;
  std::string statement;

  /// How many random cases to try by default. If the domain cannot sample, the size to list up to.
  std::uint64_t budget = 0;

  Domain<std::any> domain;

  /// Judges a batch of cases, whose findings come in as `holds`. Threads call it at once, each with
  /// a budget of its own. If that runs out, the findings are ignored and the run ends as unknown.
  std::function<void(std::span<const std::any>, Budget&, std::span<Finding>)> test;

  /// A run stops after the first stage that fails. Random stages double in length up to this.
  std::uint64_t longest_stage = std::numeric_limits<std::uint64_t>::max();

  /// A cap on shrinking, for tests whose cost is not gallai's own.
  std::optional<double> shrink_seconds;

  /// If set, it puts each graph into the form that the test needs, and in which it is reported.
  /// An exception from it ends the run.
  std::function<void(RawGraph&)> prepare;

  /// If set, it may add to a counterexample, given the failure as it was found and as it is now.
  std::function<void(Counterexample&, const FailedCase& found, const FailedCase& shrunk, Budget&)>
      refine;

  /// If it has any, a family's cases take these settings in turn, each for a share of the run.
  std::vector<generators::Settings> growth;

  bool numbers_texts = false;  ///< Whether each finding's text follows its case's number.

  /// Whether the test is what is on trial. If it only runs that, its exceptions end the run.
  bool exceptions_fail = true;

  /// Whether it is a claim of the catalogue on simple graphs. An expression has no statement.
  [[nodiscard]] bool is_own_and_simple() const { return !domain.graphs->raw && !statement.empty(); }

  /// Why it cannot be tried on these cases, or nothing if it can.
  [[nodiscard]] std::optional<std::string> obstacle(const Selection& selection) const;

  /// The selection with the claim's defaults and bounds worked in, and with exactly one source.
  [[nodiscard]] Selection fit(Selection selection) const;
};

using Claims = std::vector<Claim>;

/// `test` takes `(const Case&, Budget&)` or `(const Case&)`, and gives a Finding or a Verdict.
/// Where the case is a RawGraph, it may take the simple `const Graph&` beneath it.
template <typename Case, typename Test>
[[nodiscard]] Claim make_claim(std::string id, std::string statement, const Domain<Case>& domain,
                               std::uint64_t budget, Test test);

/// A claim about a fixed list of cases, which every run tries in full. `save` puts one in words.
template <typename Case, typename Save, typename Test>
[[nodiscard]] Claim list_claim(std::string id, std::string statement, std::vector<Case> cases,
                               Save save, Test test) {
  Domain<Case> domain{.enumerate = [all = std::move(cases)](std::uint64_t) { return all; },
                      .save = std::move(save),
                      .largest = 1};
  return make_claim(std::move(id), std::move(statement), domain, 1, std::move(test));
}

/// Throws InputError, with a suggestion, if there is none.
[[nodiscard]] Claim find_claim(const Claims& claims, std::string_view id);

/// A planted bug, and a claim made with it that must fail within its default budget.
struct Mutant {
  std::string id;
  std::string bug;
  Claim claim;
};

using Mutants = std::vector<Mutant>;

namespace detail {

template <typename Test, typename Case>
Finding apply_test(const Test& test, const Case& instance, Budget& budget) {
  if constexpr (std::is_invocable_v<Test, const Case&, Budget&>) {
    return test(instance, budget);
  } else if constexpr (std::is_invocable_v<Test, const Case&>) {
    return test(instance);
  } else {
    static_assert(std::is_same_v<Case, RawGraph>, "the test does not take the domain's cases");
    return apply_test(test, Graph(instance.vertex_count, instance.edges), budget);
  }
}

}  // namespace detail

template <typename Case, typename Test>
Claim make_claim(std::string id, std::string statement, const Domain<Case>& domain,
                 std::uint64_t budget, Test test) {
  return {std::move(id), std::move(statement), budget, erase_type(domain),
          [one = std::move(test)](std::span<const std::any> cases, Budget& limits,
                                  std::span<Finding> findings) {
            for (std::size_t i = 0; i < cases.size() && !limits.tick(256); ++i) {
              findings[i] = detail::apply_test(one, std::any_cast<const Case&>(cases[i]), limits);
            }
          }};
}

}  // namespace gallai::lab
