#include <gallai/generators/nauty.hpp>

#include <bit>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/graph.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/system/process.hpp>

namespace gallai::generators {
namespace {

constexpr char zero_in_graph6 = 63;

std::string find_nauty(const std::string& program) {
  for (const std::string& name : {"nauty-" + program, program}) {
    if (auto path = find_program(name)) return std::move(*path);
  }
  throw ProgramError(
      fmt::format("this needs nauty's {0}, and PATH has neither nauty-{0} nor {0}; on Debian, run "
                  "`apt install nauty`",
                  program));
}

/// Whether the closing line on standard error has this count of graphs written.
bool confirms(const std::string& errors, std::uint64_t count) {
  for (const char* form : {">Z {} graphs generated", "; {} digraphs written", ", {} written"}) {
    if (errors.find(fmt::format(fmt::runtime(form), count)) != std::string::npos) return true;
  }
  return false;
}

/// A line of sparse6, which planarg reads in time linear in the edges. It has a spare vertex, so
/// that the padding cannot be read as an edge.
std::string sparse6_line(const Graph& graph) {
  const std::uint64_t spare = graph.vertex_count();
  const std::size_t tildes = spare < 62 ? 0 : spare < 258047 ? 1 : 2;  // They announce a long size.
  std::string line = ":" + std::string(tildes, '~');
  unsigned filled = 0;
  const auto put = [&](std::uint64_t value, std::uint64_t width) {
    for (; width > 0; --width, filled = (filled + 1) % 6) {
      if (filled == 0) line += zero_in_graph6;
      line.back() = static_cast<char>(line.back() + ((value >> (width - 1) & 1U) << (5 - filled)));
    }
  };
  const std::uint64_t width = std::bit_width(spare);
  put(spare + 1, tildes == 0 ? 6 : 18 * tildes);
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (v > 0) put(v, width + 1);  // Moves on to v.
    for (const Vertex u : graph.neighbours(v)) {
      if (u < v) put(u, width + 1);
    }
  }
  put(spare, width + 1);
  put(~std::uint64_t{0}, (6 - filled) % 6);
  return line + '\n';
}

}  // namespace

void run_nauty(const NautyCall& call, std::string_view input, Budget& budget,
               const LineSink& take) {
  const Vertex n = call.vertices;
  const std::string head =
      (call.directed ? "&" : "") + std::string(1, static_cast<char>(zero_in_graph6 + n));
  const std::size_t length = head.size() + ((call.directed ? n * n : n * (n - 1) / 2) + 5) / 6;
  std::string pending;
  std::uint64_t count = 0;
  const auto take_lines = [&](std::string_view piece) {
    pending += piece;
    std::string_view rest = pending;
    for (; rest.size() > length; rest.remove_prefix(length + 1), ++count) {
      if (rest[length] != '\n' || rest[head.size() - 1] != head.back()) {
        throw ProgramError(fmt::format("{} wrote {}, which is not a {}graph6 line of {} vertices",
                                       call.program, in_quotes(rest.substr(0, rest.find('\n'))),
                                       call.directed ? "di" : "", n));
      }
      take(rest.substr(0, length));
    }
    pending.erase(0, pending.size() - rest.size());
  };
  std::vector<std::string> words{find_nauty(call.program)};
  words.insert(words.end(), call.arguments.begin(), call.arguments.end());
  const ProgramRun run =
      run_program(words, {.input = input, .on_output = take_lines, .budget = budget});
  if (run.end == ProgramRun::End::timed_out) return budget.spend();
  // It is how geng says that no graph has such degrees and so many edges.
  if (count == 0 && run.errors.find("geng: impossible") != std::string::npos) return;
  const std::string who = fmt::format("{}, at {},", call.program, counted(n, "vertex", "vertices"));
  if (!run.succeeded()) throw ProgramError(who + " " + run.ending());
  if (!pending.empty() || !confirms(run.errors, count)) {
    throw ProgramError(fmt::format("{} stopped after {} and did not confirm that count", who,
                                   counted(count, "graph")));
  }
}

std::vector<bool> are_planar(std::span<const RawGraph> graphs, const Budget& budget) {
  constexpr std::size_t edges_of_k33 = 9;
  std::vector<bool> planar(graphs.size());
  std::vector<std::size_t> asked;
  std::string input;
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    const Graph simple(graphs[i].vertex_count, graphs[i].edges);
    planar[i] = simple.edge_count() < edges_of_k33;
    if (planar[i] || simple.edge_count() + 6 > 3 * std::size_t{simple.vertex_count()}) continue;
    asked.push_back(i);
    input += sparse6_line(simple);
  }
  if (asked.empty()) return planar;

  // It copies the planar graphs' lines, so those that are missing are the others'.
  const ProgramRun run =
      run_program(std::vector{find_nauty("planarg")}, {.input = input, .budget = budget});
  if (run.end == ProgramRun::End::timed_out) return planar;
  if (!run.succeeded()) throw ProgramError("planarg " + run.ending());
  std::istringstream lines(input);
  std::string_view rest = run.output;
  std::uint64_t count = 0;
  for (const std::size_t i : asked) {
    std::string line;
    std::getline(lines, line);
    planar[i] = rest.starts_with(line + '\n');
    if (!planar[i]) continue;
    rest.remove_prefix(line.size() + 1);
    ++count;
  }
  if (!rest.empty() || !confirms(run.errors, count)) {
    throw ProgramError("planarg did not confirm the count of " + counted(count, "planar graph"));
  }
  return planar;
}

}  // namespace gallai::generators
