#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/core/matrix_game.hpp>
#include <gallai/core/option.hpp>

/// Reads and writes matrix games. docs/guide/matrix-games.md describes the formats.
namespace gallai {

enum class MatrixFormat : std::uint8_t {
  csv,  ///< When reading, a table with any delimiter.
  tsv,
  nfg,  ///< Gambit's strategic form.
};

/// Which of a table's first row and first column name strategies.
enum class TableLabels : std::uint8_t { none, rows, columns, both };

enum class DecimalMark : std::uint8_t { point, comma };

/// As flags and records spell them, in the order of the enumerators.
inline constexpr std::array<std::string_view, 3> matrix_format_names{"csv", "tsv", "nfg"};
inline constexpr std::array<std::string_view, 4> table_labels_names{"none", "rows", "columns",
                                                                    "both"};
inline constexpr std::array<std::string_view, 2> decimal_mark_names{"point", "comma"};

/// What is not set follows from the file, by rule. `options_of` describes each field.
struct MatrixReadOptions {
  std::optional<MatrixFormat> format;
  std::optional<TableLabels> labels;
  std::optional<DecimalMark> decimal;

  /// Hears of what the game leaves out of the file, such as a title.
  std::function<void(std::string_view)> on_note;

  std::string encoding;
  std::optional<bool> totals;
  bool pairs = false;
};

[[nodiscard]] Options options_of(MatrixReadOptions& reading);

/// A game, and how its file was read.
struct MatrixFile {
  MatrixGame game;
  MatrixReadOptions reading;       ///< The options given, and all that the rules have settled.
  std::vector<std::string> notes;  ///< What `on_note` has heard, without the file's name.
};

/// As `read_matrix_game`, for a caller who keeps a record.
[[nodiscard]] MatrixFile read_matrix_file(const std::string& path,
                                          const MatrixReadOptions& options = {});

/// Reads a file, or standard input for "-". Throws InputError, naming the line and the cell.
/// Where options would settle the matter, it is a ReadingDoubt (doubt.hpp), which offers them.
[[nodiscard]] MatrixGame read_matrix_game(const std::string& path,
                                          const MatrixReadOptions& options = {});

/// The same for the bytes of a file, which messages call `source`.
[[nodiscard]] MatrixGame parse_matrix_game(std::string_view bytes, const std::string& source,
                                           const MatrixReadOptions& options = {});

[[nodiscard]] std::string matrix_game_text(const MatrixGame& game,
                                           MatrixFormat format = MatrixFormat::csv);

}  // namespace gallai
