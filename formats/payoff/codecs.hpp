#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gallai/formats/doubt.hpp>
#include <gallai/formats/matrix_io.hpp>
#include <gallai/formats/text/table_reader.hpp>

/// The formats behind matrix_io.hpp.
namespace gallai::formats {

/// The memory that a game's payoffs may take. A few bytes with an exponent make a long number.
inline constexpr std::uint64_t max_payoff_bytes = std::uint64_t{1} << 29U;

/// A file's clean text, and how to speak of it.
struct PayoffFile {
  std::string_view text;
  const std::string& source;
  MatrixReadOptions options;  ///< Where a rule decides what an option would, it sets that option.
  std::vector<std::string> notes;
  std::uint64_t payoff_bytes = 0;

  [[noreturn]] void refuse(std::uint64_t line, std::string_view cause) const;
  [[noreturn]] void refuse_size(std::uint64_t line) const;
  [[noreturn]] void doubt(std::uint64_t line, std::string_view cause,
                          std::vector<Offer> offers) const;
  void note(std::string remark) { notes.push_back(std::move(remark)); }

  /// Counts a payoff against `max_payoff_bytes`.
  void hold(const Rational& payoff, std::uint64_t line);
};

/// A table of payoffs, with what surrounds the numbers taken apart from them.
struct PayoffLayout {
  std::vector<Row> rows;     ///< At least one, and all of one length.
  std::size_t first_column;  ///< The cells before it are a margin, and perhaps a label.
  std::vector<std::string> row_labels;
  std::vector<std::string> column_labels;
  TableLabels labels = TableLabels::none;
};

/// Finds the titles, margins, labels and totals, or refuses a table of no known shape.
[[nodiscard]] PayoffLayout payoff_layout(Sheet sheet, PayoffFile& file);

/// The two numbers of a cell such as "3,1" or "(1, -1)".
[[nodiscard]] std::optional<std::array<Rational, 2>> payoff_pair(std::string_view cell);

[[nodiscard]] MatrixGame read_payoff_table(PayoffFile& file);
[[nodiscard]] std::string payoff_table_text(const MatrixGame& game, char delimiter);

[[nodiscard]] bool is_nfg(std::string_view text);
[[nodiscard]] MatrixGame read_nfg(PayoffFile& file);
[[nodiscard]] std::string nfg_text(const MatrixGame& game);

}  // namespace gallai::formats
