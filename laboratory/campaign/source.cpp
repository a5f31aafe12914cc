#include <gallai/laboratory/campaign/source.hpp>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/graph/graph6.hpp>
#include <gallai/generators/all_graphs.hpp>
#include <gallai/laboratory/campaign/counterexample.hpp>
#include <gallai/laboratory/campaign/examiner.hpp>

namespace gallai::lab {
namespace {

constexpr std::uint64_t longest_unit = 256;
constexpr std::size_t most_named_files = 5;

/// The numbered cases from `first` up to `end`.
struct Span {
  std::uint64_t first;
  std::uint64_t end;

  [[nodiscard]] std::optional<Span> unit(std::uint64_t index) const {
    const std::uint64_t length = std::clamp<std::uint64_t>((end - first) / 16, 1, longest_unit);
    if (index * length >= end - first) return std::nullopt;
    const std::uint64_t begin = first + index * length;
    return Span{begin, begin + std::min(length, end - begin)};
  }
};

using CaseMaker = std::function<std::any(std::size_t stage, std::uint64_t number)>;

Source numbered_source(std::vector<Span> stages, const CaseMaker& make) {
  return {stages.size(), stages.back().end,
          [stages, make](std::size_t stage, std::uint64_t index) -> std::optional<Unit> {
            const std::optional<Span> span = stages[stage].unit(index);
            if (!span) return std::nullopt;
            return Unit{[=](Examiner& examiner) {
              for (std::uint64_t number = span->first; number < span->end; ++number) {
                examiner.vacancy() = make(stage, number);
                examiner.submit(number);
              }
            }};
          }};
}

std::vector<Span> doubling_stages(std::uint64_t count, std::uint64_t longest) {
  std::vector<Span> stages{{0, std::min({count, longest, std::uint64_t{8}})}};
  while (stages.back().end < count) {
    const std::uint64_t done = stages.back().end;
    stages.push_back({done, done + std::min({done, longest, count - done})});
  }
  return stages;
}

Source sampled_source(const Claim& claim, const Selection& selection) {
  return numbered_source(doubling_stages(*selection.random, claim.longest_stage),
                         [&](std::size_t /*stage*/, std::uint64_t number) {
                           return sample_case(claim, selection, number);
                         });
}

/// A sweep has one stage for each value.
Source family_source(const Claim& claim, const Selection& selection) {
  const std::uint64_t count = *selection.random;
  std::vector<Span> stages;
  if (!selection.sweep) stages = doubling_stages(count, claim.longest_stage);
  for (std::size_t i = 0; selection.sweep && i < selection.sweep->values.size(); ++i) {
    stages.push_back({i * count, (i + 1) * count});
  }
  return numbered_source(std::move(stages), [&, count](std::size_t stage, std::uint64_t number) {
    const auto& growth = claim.growth;
    generators::Settings settings =
        growth.empty() ? selection.settings : growth[((number + 1) * growth.size() - 1) / count];
    if (selection.sweep) settings[selection.sweep->parameter] = selection.sweep->values[stage];
    return generators::generate(
        selection.family, settings, mix(selection.seed, number),
        selection.relabellings == 0U ? generators::Order::natural : generators::Order::shuffled);
  });
}

/// One stage for each size.
Source listed_source(const Claim& claim, const Selection& selection) {
  return {*selection.exhaustive, std::nullopt,
          [&claim, cases = std::shared_ptr<std::vector<std::any>>()](
              std::size_t stage, std::uint64_t index) mutable -> std::optional<Unit> {
            if (index == 0) {
              cases = std::make_shared<std::vector<std::any>>(claim.domain.enumerate(stage + 1));
            }
            const std::optional<Span> span = Span{0, cases->size()}.unit(index);
            if (!span) return std::nullopt;
            return Unit{[span, all = cases](Examiner& examiner) {
              for (std::uint64_t number = span->first; number < span->end; ++number) {
                examiner.vacancy() = std::move((*all)[number]);
                examiner.submit(number);
              }
            }};
          }};
}

void submit_graph6(std::string_view line, Examiner& examiner) {
  std::any& place = examiner.vacancy();
  RawGraph& graph = place.has_value() ? std::any_cast<RawGraph&>(place) : place.emplace<RawGraph>();
  std::uint64_t key = 0;  // First, so that its chain of products overlaps the decoding.
  for (const char c : line) key = key * golden_ratio_step + static_cast<unsigned char>(c);
  decode_nauty_line(line, graph);
  examiner.submit(key);
}

/// One stage for each number of vertices, and one part of nauty's listing for each unit.
Source geng_source(const Selection& selection) {
  const generators::GraphClass graph_class = selection.graph_class;
  std::optional<std::uint64_t> total = 0;
  for (Vertex n = 1; total && n <= *selection.exhaustive; ++n) {
    const std::optional<std::uint64_t> count = generators::graph_count(graph_class, n);
    total = count ? std::optional(*total + *count) : std::nullopt;
  }
  return {*selection.exhaustive, total,
          [graph_class](std::size_t stage, std::uint64_t part) -> std::optional<Unit> {
            const auto n = static_cast<Vertex>(stage + 1);
            if (part >= generators::part_count(graph_class, n)) return std::nullopt;
            return Unit{[=](Examiner& examiner) {
              generators::for_each_graph(
                  graph_class, n, part, examiner.budget(),
                  [&](std::string_view line) { submit_graph6(line, examiner); });
            }};
          }};
}

std::uint64_t digest_of(const RawGraph& graph) {
  std::uint64_t digest = mix(graph.vertex_count, graph.directed ? 1 : 0);
  for (const auto [u, v] : graph.edges) digest = mix(digest + (std::uint64_t{u} << 32U) + v);
  return digest;
}

using GraphStream = std::function<std::optional<RawGraph>()>;

GraphStream open_graphs(const Selection& selection) {
  if (selection.held) {
    return [held = selection.held, next = std::size_t{0}]() mutable {
      return next < held->size() ? std::optional((*held)[next++]) : std::nullopt;
    };
  }
  const std::vector<std::string> files = graph_files(selection);
  return [files, reading = selection.reading, next = std::size_t{1},
          reader = std::make_shared<GraphReader>(files.front(), selection.reading)]() mutable {
    std::optional<RawGraph> graph = reader->next();
    while (!graph && next < files.size()) {
      *reader = GraphReader(files[next++], reading);
      graph = reader->next();
    }
    return graph;
  };
}

void note_simplifying(const RawGraph& graph, const Selection& selection) {
  if (graph.directed) {
    selection.reading.on_note(
        "a graph is directed; claims about undirected graphs take each of its arcs as an edge");
  }
  if (graph.multigraph) {
    selection.reading.on_note("claims about simple graphs count a repeated edge only once");
  }
}

/// Whether it is the answer to a test, as 01.ans is beside 01.in, and 01.a beside 01.
bool is_answer(std::filesystem::path file) {
  const std::filesystem::path ending = file.extension();
  if (ending == ".a") return is_regular_file(file.replace_extension());
  return (ending == ".ans" || ending == ".out") && is_regular_file(file.replace_extension(".in"));
}

std::vector<std::string> files_of_folder(const std::string& folder, const NoteListener& on_note) {
  namespace fs = std::filesystem;
  std::vector<std::string> files;
  std::vector<std::string> left_out;
  try {
    fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink);
    for (; entry != end(entry); ++entry) {
      if (entry->path().filename().string().starts_with('.') || is_answer(*entry)) {
        left_out.push_back(printable(entry->path().string()));
        entry.disable_recursion_pending();
      } else if (!entry->is_directory()) {
        files.push_back(entry->path());
      }
    }
  } catch (const fs::filesystem_error& error) {
    throw InputError("cannot read the folder " + printable(folder) + ": " + error.code().message());
  }
  if (files.empty()) throw InputError("found no file of graphs in the folder " + printable(folder));
  std::ranges::sort(files);
  std::ranges::sort(left_out);
  if (!left_out.empty() && on_note) {
    on_note("left out as hidden, or as the answer to an input: " +
            some_of(left_out, most_named_files));
  }
  return files;
}

/// One stage. The first units are short, so that a short file is shared out too.
Source file_source(const Claim& claim, const Selection& selection) {
  // An expression says for itself what it sees.
  const bool simplifies = claim.is_own_and_simple() && selection.reading.on_note;
  return {.unit = [&selection, simplifies, next = open_graphs(selection)](
                      std::size_t /*stage*/, std::uint64_t index) -> std::optional<Unit> {
    constexpr std::size_t most_unit_bulk = std::size_t{1} << 18U;
    auto graphs = std::make_shared<std::vector<std::pair<RawGraph, std::uint64_t>>>();
    Unit unit{[graphs](Examiner& examiner) {
      for (auto& [graph, digest] : *graphs) {
        examiner.vacancy() = std::move(graph);
        examiner.submit(digest);
      }
    }};
    for (std::size_t bulk = 0;
         graphs->size() < std::min(index + 1, longest_unit) && bulk < most_unit_bulk;) {
      std::optional<RawGraph> graph = next();
      if (!graph) break;
      bulk += graph->vertex_count + graph->edges.size();
      const std::uint64_t digest = digest_of(*graph);
      unit.digest = mix(unit.digest, digest);
      // The record has the option, and only the digest can tell that a file asked for it.
      if (graph->multigraph && selection.reading.multigraph != true) ++unit.digest;
      ++unit.graphs;
      if (simplifies) note_simplifying(*graph, selection);
      graphs->emplace_back(std::move(*graph), digest);
    }
    return graphs->empty() ? std::nullopt : std::optional(std::move(unit));
  }};
}

}  // namespace

std::vector<std::string> graph_files(const Selection& selection) {
  std::vector<std::string> files;
  for (const std::string& path : selection.graphs) {
    std::error_code absent;
    if (path != "-" && std::filesystem::is_directory(path, absent)) {
      std::ranges::move(files_of_folder(path, selection.reading.on_note),
                        std::back_inserter(files));
    } else {
      files.push_back(path);
    }
  }
  return files;
}

bool is_rereadable(const Selection& selection) {
  return selection.held || std::ranges::all_of(graph_files(selection), [](const std::string& path) {
           std::error_code absent;
           return path != "-" && std::filesystem::is_regular_file(path, absent);
         });
}

std::vector<RawGraph> all_selected_graphs(const Selection& selection) {
  std::vector<RawGraph> graphs;
  const GraphStream next = open_graphs(selection);
  while (std::optional<RawGraph> graph = next()) graphs.push_back(std::move(*graph));
  return graphs;
}

Selection made_rereadable(Selection selection) {
  if (is_rereadable(selection)) return selection;
  selection.held = std::make_shared<const std::vector<RawGraph>>(all_selected_graphs(selection));
  return selection;
}

Source open_source(const Claim& claim, const Selection& selection) {
  if (!selection.graphs.empty()) return file_source(claim, selection);
  if (!selection.family.empty()) return family_source(claim, selection);
  if (selection.random) return sampled_source(claim, selection);
  return claim.domain.graphs ? geng_source(selection) : listed_source(claim, selection);
}

}  // namespace gallai::lab
