// Random matrix games as whole processes: gallai on the table, and QSopt_ex on its linear program.

#include <memory>

#include <fmt/core.h>

#include <gallai/bench/topic.hpp>
#include <gallai/formats/matrix_io.hpp>
#include <gallai/formats/text/text_file.hpp>
#include <gallai/generators/matrix_games.hpp>
#include <gallai/records/record.hpp>
#include <gallai/system/process.hpp>
#include <gallai/system/scratch_folder.hpp>

namespace gallai::bench {
namespace {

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
  const auto folder = std::make_shared<ScratchFolder>();
  return [folder, table = folder->add("game.csv", matrix_game_text(game_on(graph)))](bool checked) {
    const std::string output =
        output_of({gallai_program(), "solve", "matrix", table, "--certificate"});
    return checked ? parse_records(output, table).front().result.at("value").get<std::string>()
                   : "";
  };
}

Solve prepare_esolver(const RawGraph& graph) {
  if (!find_program("esolver")) return nullptr;
  const auto folder = std::make_shared<ScratchFolder>();
  return [folder, program = folder->add("game.lp", linear_program(game_on(graph).payoffs))](bool) {
    constexpr std::string_view label = "Value = ";
    output_of({"esolver", "-O", program + ".sol", "-L", program});
    const std::string solution = read_text(program + ".sol");
    const std::size_t value = solution.find(label) + label.size();
    return solution.substr(value, solution.find('\n', value) - value);
  };
}

}  // namespace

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
