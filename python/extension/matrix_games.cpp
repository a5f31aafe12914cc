#include <gallai/generators/matrix_games.hpp>

#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/matrix_io.hpp>
#include <gallai/python/extension/bindings.hpp>

namespace gallai::python {
namespace {

using SharedGame = std::shared_ptr<MatrixFile>;

Rational exact(const std::string& text, const std::function<std::string()>& place) {
  ParsedNumber number = parse_rational(text);
  if (!number)
    throw InputError(fmt::format("{}: {} {}", place(), in_quotes(text), number.complaint()));
  return std::move(number.value);
}

SharedGame share(MatrixGame game) {
  return std::make_shared<MatrixFile>(MatrixFile{std::move(game)});
}

/// From the texts of the payoffs, row by row.
SharedGame game_from(std::size_t columns, const std::vector<std::string>& texts,
                     std::vector<std::string> row_labels, std::vector<std::string> column_labels) {
  const py::gil_scoped_release released;
  const auto payoff = [&](std::size_t i, std::size_t j) {
    return exact(texts[i * columns + j], [&] { return fmt::format("payoffs[{}][{}]", i, j); });
  };
  return share({Payoffs(texts.size() / columns, columns, payoff), std::move(row_labels),
                std::move(column_labels)});
}

SharedGame read_game(const std::string& path, const py::dict& keywords) {
  MatrixReadOptions options{.on_note = warn};
  set_keywords(options_of(options), keywords);
  const py::gil_scoped_release released;
  return std::make_shared<MatrixFile>(read_matrix_file(path, options));
}

py::list payoffs(const MatrixFile& file) {
  py::list rows;
  for (std::size_t i = 0; i < file.game.payoffs.rows(); ++i) {
    py::list row;
    for (const Rational& payoff : file.game.payoffs.row(i)) row.append(to_fraction(payoff));
    rows.append(row);
  }
  return rows;
}

}  // namespace

void bind_matrix_games(py::module_& module) {
  py::class_<MatrixFile, SharedGame>(module, "MatrixGame")
      .def(py::init(&game_from))
      .def("payoffs", payoffs)
      .def("labels",
           [](const MatrixFile& file) {
             return std::pair(file.game.row_labels, file.game.column_labels);
           })
      .def("text", [](const MatrixFile& file, int format) {
        return matrix_game_text(file.game, static_cast<MatrixFormat>(format));
      });
  module.attr("max_payoffs") = max_payoffs;
  module.attr("matrix_formats") = matrix_format_names;
  module.def("read_matrix_game", read_game);
  module.def("blotto", [](std::uint64_t soldiers, std::uint64_t enemies, std::uint64_t fields) {
    return share(generators::blotto(soldiers, enemies, fields));
  });
  module.def("random_matrix", [](std::uint64_t rows, std::uint64_t columns, std::uint64_t bound,
                                 std::uint64_t seed) {
    Random random(seed);
    return share(generators::random_matrix(rows, columns, bound, random));
  });
  module.def("all_pay_auction", [](const std::string& prize, const std::string& step) {
    return share(generators::all_pay_auction(exact(prize, [] { return "prize"; }),
                                             exact(step, [] { return "step"; })));
  });
}

}  // namespace gallai::python
