// Races that begin with a file: reading a graph, against a scanf loop that only parses it; and
// matrix games as whole processes, with QSopt_ex on the linear program.

#include <array>
#include <cstdio>
#include <memory>

#include <fmt/core.h>

#include <gallai/bench/topic.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/formats/matrix_io.hpp>
#include <gallai/formats/text/text_file.hpp>
#include <gallai/generators/matrix_games.hpp>
#include <gallai/records/record.hpp>
#include <gallai/system/process.hpp>

namespace gallai::bench {
namespace {

struct ScannedFormat {
  GraphFormat format;
  const char* header;  ///< scanf's pattern, which stores the number of edges.
  const char* edge;
};

constexpr std::array<ScannedFormat, 3> scanned_formats{{
    {GraphFormat::contest, "%*u %*u %u", "%u %u"},
    {GraphFormat::dimacs, "p edge %*u %u", " e %u %u"},
    {GraphFormat::mtx, "%*[^\n] %*u %*u %u", "%u %u"},
}};

/// Gives the number of edges that it read.
std::size_t read_by_scanf(const std::string& path, const ScannedFormat& scanned) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "r"),
                                                             std::fclose);
  unsigned promised = 0;
  if (!file || std::fscanf(file.get(), scanned.header, &promised) != 1) return 0;
  unsigned edges = 0;
  for (unsigned u = 0, v = 0; edges < promised; ++edges) {
    if (std::fscanf(file.get(), scanned.edge, &u, &v) != 2) break;
  }
  return edges;
}

Code reading_code(const char* name, GraphFormat format,
                  const std::function<std::size_t(const std::string&)>& read) {
  const auto solve = [read](const std::string& path, bool /*checked*/) {
    return std::to_string(read(path));
  };
  return {name, [=](const RawGraph& graph) {
            return on_file("graph.txt", graph_text(graph, format), solve);
          }};
}

/// Payoffs from -100 to 100, for the rows against the columns of a complete bipartite graph.
MatrixGame game_on(const RawGraph& graph) {
  Random random(1);
  return generators::random_matrix(graph.vertex_count / 2, graph.vertex_count / 2, 100, random);
}

/// Maximise v over the mixtures of the rows that win at least v against each column.
std::string linear_program(const Payoffs& payoffs) {
  std::string text = "Maximize\n value: v\nSubject To\n";
  for (std::size_t j = 0; j < payoffs.columns(); ++j) {
    text += fmt::format(" c{}: - v\n", j);
    for (std::size_t i = 0; i < payoffs.rows(); ++i) {
      text += fmt::format(" {:+} p{}\n", payoffs(i, j).get_num().get_si(), i);
    }
    text += " >= 0\n";
  }
  text += " total:";
  for (std::size_t i = 0; i < payoffs.rows(); ++i) text += fmt::format(" + p{}\n", i);
  return text + " = 1\nBounds\n v free\nEnd\n";
}

Solve prepare_own_game(const RawGraph& graph) {
  return on_file(
      "game.csv", matrix_game_text(game_on(graph)), [](const std::string& table, bool checked) {
        const std::string output =
            output_of({gallai_program(), "solve", "matrix", table, "--certificate"});
        return checked ? parse_records(output, table).front().result.at("value").get<std::string>()
                       : "";
      });
}

Solve prepare_esolver(const RawGraph& graph) {
  if (!find_program("esolver")) return nullptr;
  return on_file("game.lp", linear_program(game_on(graph).payoffs),
                 [](const std::string& program, bool /*checked*/) {
                   constexpr std::string_view label = "Value = ";
                   output_of({"esolver", "-O", program + ".sol", "-L", program});
                   const std::string solution = read_text(program + ".sol");
                   const std::size_t value = solution.find(label) + label.size();
                   return solution.substr(value, solution.find('\n', value) - value);
                 });
}

}  // namespace

/// A random bipartite graph of mean degree 10, with its edges in random order.
Topic reading_topic(const Sizes& sizes) {
  const double side = sizes.smoke ? 100 : 100'000;
  const auto graph = [side] {
    return generators::generate("bipartite",
                                {{"left", side}, {"right", side}, {"edges", 10 * side}},
                                /*seed=*/1, generators::Order::shuffled);
  };
  const auto own = [](const std::string& path) {
    return Instance(read_graph(path)).graph().edge_count();
  };
  Topic topic{"reading", "Reading files"};
  for (const ScannedFormat& scanned : scanned_formats) {
    const auto loop = [&scanned](const std::string& path) { return read_by_scanf(path, scanned); };
    topic.races.push_back({fmt::format("Reading {}", format_name(scanned.format)),
                           graph,
                           {reading_code("gallai", scanned.format, own),
                            reading_code("scanf", scanned.format, loop)}});
  }
  return topic;
}

Topic matrix_topic(const Sizes& sizes) {
  Topic topic{"matrix", "Matrix games"};
  for (const Vertex side : sizes.smoke ? std::vector<Vertex>{8} : std::vector<Vertex>{50, 200}) {
    topic.races.push_back(
        {fmt::format("Matrix game, {0} x {0}", side),
         generated("bipartite", {{"left", side}, {"right", side}, {"edges", side * side}}),
         {{"gallai", prepare_own_game}, {"QSopt_ex", prepare_esolver}}});
  }
  return topic;
}

}  // namespace gallai::bench
