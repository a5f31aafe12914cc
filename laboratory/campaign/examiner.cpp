#include <gallai/laboratory/campaign/examiner.hpp>

#include <algorithm>
#include <new>
#include <utility>

#include <gallai/formats/graph/graph6.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/system/process.hpp>

namespace gallai::lab {
namespace {

constexpr std::size_t batch_size = 256;
constexpr std::size_t most_bulk = std::size_t{1} << 18U;

/// In a long run most findings stay blank, and to see that costs less than to make new ones.
bool is_blank(const Finding& finding) {
  const auto& [status, reason, start, notes, details, shown_as, text, evidence] = finding;
  return status == Finding::Status::holds && reason.empty() && !start && notes.empty() &&
         details.empty() && shown_as.empty() && text.empty() && !evidence.has_value();
}

}  // namespace

void run_test(const Claim& claim, std::span<const std::any> cases, Budget& budget,
              std::span<Finding> findings) {
  try {
    claim.test(cases, budget, findings);
  } catch (const ProgramError&) {
    throw;
  } catch (const OutputError&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    if (!claim.exceptions_fail) throw;
    assign_blame(Finding::fails(std::string("the test threw an exception: ") + error.what()), cases,
                 findings, [&](auto one, auto finding) { run_test(claim, one, budget, finding); });
  }
}

std::string short_code(const RawGraph& graph) {
  const auto is_loop = [](Edge edge) { return edge.u == edge.v; };
  const bool loses_loops = !graph.directed && std::ranges::any_of(graph.edges, is_loop);
  if (loses_loops || graph.multigraph || graph.vertex_count > max_embedded_vertices) return {};
  return encode_nauty_line(graph);
}

void assign_blame(const Finding& failure, std::span<const std::any> cases,
                  std::span<Finding> findings,
                  const std::function<void(std::span<const std::any>, std::span<Finding>)>& test) {
  if (cases.size() == 1) {
    findings[0] = failure;
    return;
  }
  std::ranges::fill(findings, Finding::holds());
  for (std::size_t i = 0; i < cases.size(); ++i) test(cases.subspan(i, 1), findings.subspan(i, 1));
  if (std::ranges::any_of(findings, &Finding::failed)) return;
  findings[0] = failure;
  findings[0].reason += ", on a batch that begins with this case, and on none of its cases alone";
}

Examiner::Examiner(const Claim& claim, const Selection& selection, const Budget& budget,
                   const std::atomic<bool>& abandoned)
    : claim_(claim),
      selection_(selection),
      budget_(budget),
      abandoned_(abandoned),
      copies_(
          static_cast<std::size_t>(std::max<std::uint64_t>(1, selection.relabellings.value_or(0)))),
      batch_(std::max(batch_size, copies_)),
      keys_(batch_.size()) {}

std::optional<Examiner::Outcome> Examiner::examine(const Unit& unit, std::uint64_t index,
                                                   std::optional<std::uint64_t> most_cases) {
  unit_ = index;
  cases_left_ = most_cases;
  try {
    stop_if_spent();
    try {
      unit.supply(*this);
    } catch (const Enough&) {
      cases_left_.reset();
    }
    screen_arrivals();
    test_batch();
    if (budget_.spent()) return std::nullopt;
  } catch (const Stopped&) {
    return std::nullopt;
  }
  return Outcome{std::exchange(tally_, {}), std::exchange(text_, {})};
}

void Examiner::stop_if_spent() {
  if (budget_.expired() || abandoned_) throw Stopped{};
}

void Examiner::skip(const std::string& reason) {
  ++tally_.skipped;
  if (!reason.empty()) ++tally_.skipped_as[reason];
}

void Examiner::submit(std::uint64_t key) {
  if (cases_left_ && (*cases_left_)-- == 0) throw Enough{};
  if (!claim_.domain.graphs) return advance(key);
  if (selection_.exhaustive) return enter_graph(key);
  auto& graph = std::any_cast<RawGraph&>(vacancy());
  if (!has_right_size(graph)) return;
  if (selection_.graph_class.planar) {
    arrival_bulk_ += graph.vertex_count + graph.edges.size();
    arrivals_.push_back(std::move(graph));
    arrival_keys_.push_back(key);
    if (arrival_bulk_ > most_bulk) screen_arrivals();
  } else if (selection_.graph_class.contains(graph)) {
    enter_graph(key);
  } else {
    skip(outside_the_class);
  }
}

bool Examiner::has_right_size(const RawGraph& graph) {
  if (graph.vertex_count <= selection_.max_vertices) return true;
  const bool chosen = selection_.max_vertices < claim_.domain.graphs->ceiling;
  skip(chosen ? above_max_vertices : too_large_for_the_test);
  return false;
}

void Examiner::screen_arrivals() {
  const std::vector<bool> within = selection_.graph_class.members(arrivals_, budget_);
  stop_if_spent();
  for (std::size_t i = 0; i < arrivals_.size(); ++i) {
    if (within[i]) {
      vacancy() = std::move(arrivals_[i]);
      enter_graph(arrival_keys_[i]);
    } else {
      skip(outside_the_class);
    }
  }
  arrivals_.clear();
  arrival_keys_.clear();
  arrival_bulk_ = 0;
}

bool Examiner::meets_hypothesis(const RawGraph& graph) {
  constexpr const char* open = "too close to call in the hypothesis";
  using enum Hypothesis::Answer;
  const Hypothesis::Answer answer = selection_.where.test(graph, budget_);
  if (budget_.tick(graph.vertex_count + graph.edges.size()) || abandoned_) throw Stopped{};
  if (answer == unmet) ++tally_.excluded;
  if (answer == undefined) skip(undefined_hypothesis);
  if (answer != unsettled) return answer == met;
  ++tally_.undecided[open];
  keep_example(open, graph);
  return false;
}

void Examiner::enter_graph(std::uint64_t key) {
  const auto& graph = std::any_cast<const RawGraph&>(vacancy());
  if (selection_.where.test && !meets_hypothesis(graph)) return;
  bulk_ += copies_ * (graph.vertex_count + graph.edges.size());
  if (selection_.relabellings > 0U) relabel_copies(key);
  for (std::size_t copy = 0; claim_.prepare && copy < copies_; ++copy) {
    claim_.prepare(std::any_cast<RawGraph&>(batch_[filled_ + copy]));
  }
  advance(key);
}

void Examiner::advance(std::uint64_t key) {
  keys_[filled_] = key;
  filled_ += copies_;
  if (filled_ + copies_ > batch_.size() || bulk_ > most_bulk) test_batch();
}

// A user's claim keeps the slower shuffle, so that a seed gives the counterexample of a saved run.
void Examiner::relabel_copies(std::uint64_t key) {
  Random random(mix(selection_.seed, key));
  for (std::size_t copy = 1; copy < copies_; ++copy) batch_[filled_ + copy] = vacancy();
  for (std::size_t copy = 0; copy < copies_; ++copy) {
    auto& graph = std::any_cast<RawGraph&>(batch_[filled_ + copy]);
    if (claim_.is_own_and_simple()) {
      generators::shuffle_simple(graph, random);
    } else {
      generators::shuffle(graph, random);
    }
    if (selection_.graph_class.bipartite && !graph.directed) generators::declare_sides(graph);
  }
}

void Examiner::test_batch() {
  const std::size_t filled = std::exchange(filled_, 0);
  bulk_ = 0;
  if (filled == 0) return;
  findings_.resize(filled);
  for (Finding& finding : findings_) {
    if (!is_blank(finding)) finding = {};
  }
  run_test(claim_, std::span(batch_).first(filled), budget_, findings_);
  stop_if_spent();
  for (std::size_t first = 0; first < filled; first += copies_) {
    std::size_t telling = first;
    for (std::size_t copy = first + copies_; copy-- > first;) {
      const bool open = findings_[copy].status == Finding::Status::undecided;
      if (findings_[copy].failed() || (open && !findings_[telling].failed())) telling = copy;
    }
    count(batch_[telling], findings_[telling], keys_[first]);
  }
}

void Examiner::count(const std::any& instance, const Finding& finding, std::uint64_t key) {
  if (!finding.text.empty()) {
    if (claim_.numbers_texts) text_ += std::to_string(key) + " ";
    text_ += finding.text;
  }
  if (!finding.shown_as.empty() && claim_.domain.graphs) {
    keep_example(finding.shown_as, std::any_cast<const RawGraph&>(instance));
  }
  if (finding.status == Finding::Status::skipped) return skip(finding.reason);
  if (finding.status == Finding::Status::undecided) {
    ++tally_.undecided[finding.reason];
    return;
  }
  Tally::Row& row = tally_.by_size[claim_.domain.size ? claim_.domain.size(instance) : 0];
  ++row.checked;
  for (const std::string& label : finding.notes) ++row.notes[label];
  if (finding.failed()) consider_failure(instance, finding, key);
  if (!tally_.least_failure) ++tally_.passed_first;
}

void Examiner::keep_example(const std::string& label, const RawGraph& graph) {
  if (graph.vertex_count > max_embedded_vertices) return;
  Example example{graph.vertex_count, graph.edges.size()};
  const std::set<Example>& kept = tally_.examples[label];
  if (kept.size() == most_examples && *kept.rbegin() < example) return;
  // Random graphs repeat under other labels. Larger ones seldom do, and take too long to relabel.
  constexpr Vertex most_relabelled = 40;
  const bool may_repeat = selection_.random && graph.vertex_count <= most_relabelled;
  example.code = short_code(may_repeat ? generators::with_usual_labels(graph) : graph);
  if (!example.code.empty()) tally_.keep(label, std::move(example));
}

void Examiner::consider_failure(const std::any& instance, const Finding& finding,
                                std::uint64_t key) {
  std::optional<Failure>& least = tally_.least_failure;
  Rank rank{.size = claim_.domain.size ? claim_.domain.size(instance) : 0, .unit = unit_};
  if (claim_.domain.graphs) {
    const auto& graph = std::any_cast<const RawGraph&>(instance);
    rank.edges = graph.edges.size();
    if (least && least->rank < rank) return;
    if (graph.vertex_count <= max_embedded_vertices) {
      rank.text = encode_nauty_line({graph.vertex_count, graph.edges});
    }
  }
  if (!least || rank < least->rank)
    least = Failure{std::move(rank), FailedCase{instance, finding, key}};
}

}  // namespace gallai::lab
