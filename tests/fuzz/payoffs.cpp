// The libFuzzer target of the readers of matrix games. Any input must be refused with a printable
// message, or give a game whose payoffs survive a round trip through each format.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include <gallai/core/error.hpp>
#include <gallai/formats/matrix_io.hpp>
#include <gallai/formats/text/unicode.hpp>

namespace gallai {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void check_message(std::string_view message) {
  require(std::ranges::none_of(message, [](char c) { return c >= 0 && c < ' ' && c != '\n'; }));
  require(formats::is_utf8(message));
}

/// The last byte of an input chooses the options, and a line break leaves them all unset.
MatrixReadOptions options_for(char last) {
  const int bits = last ^ '\n';
  MatrixReadOptions options{.on_note = check_message};
  if ((bits & 1) != 0) options.labels = static_cast<TableLabels>(bits >> 1 & 3);
  if ((bits & 8) != 0) options.decimal = static_cast<DecimalMark>(bits >> 4 & 1);
  if ((bits >> 5 & 3) != 0) options.format = static_cast<MatrixFormat>((bits >> 5 & 3) - 1);
  if ((bits & 128) != 0) options.totals = options.pairs = (bits & 16) != 0;
  return options;
}

void check(std::string_view input) {
  if (input.empty()) return;
  MatrixGame game;
  try {
    game = parse_matrix_game(input.substr(0, input.size() - 1), "text", options_for(input.back()));
  } catch (const InputError& error) {
    check_message(error.what());
    return;
  }
  require(!game.payoffs.entries().empty());
  require(game.row_labels.empty() || game.row_labels.size() == game.payoffs.rows());
  require(game.column_labels.empty() || game.column_labels.size() == game.payoffs.columns());
  for (const MatrixFormat format : {MatrixFormat::csv, MatrixFormat::tsv, MatrixFormat::nfg}) {
    require(parse_matrix_game(matrix_game_text({game.payoffs}, format), "copy",
                              {.labels = TableLabels::none})
                .payoffs == game.payoffs);
  }
}

}  // namespace
}  // namespace gallai

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gallai::check({reinterpret_cast<const char*>(data), size});
  return 0;
}
