#pragma once

#include <string>
#include <string_view>

#include <gallai/core/wording.hpp>
#include <gallai/formats/matrix_io.hpp>
#include <gallai/formats/text/text_stream.hpp>

/// The formats behind matrix_io.hpp.
namespace gallai::formats {

struct PayoffFile : TextStream {
  MatrixReadOptions options;  ///< Where a rule decides what an option would, it sets that option.
  std::uint64_t payoff_bytes = 0;

  [[noreturn]] void refuse_size() const {
    refuse("the game is beyond the limit of {} payoffs", with_commas(max_payoffs));
  }

  /// Counts the payoff's memory, since a few bytes with an exponent make a long number.
  Rational hold(Rational payoff) {
    payoff_bytes += bytes_of(payoff);
    if (payoff_bytes > std::uint64_t{512} << 20U)
      refuse("the payoffs are beyond the limit of 512 MiB");
    return payoff;
  }

  /// For a game whose two payoffs have this constant sum.
  void note_sum(const Rational& sum) {
    if (sum != 0) note("the payoffs sum to " + sum.get_str() + "; the value is the first player's");
  }
};

[[nodiscard]] MatrixGame read_payoff_table(PayoffFile& file);
[[nodiscard]] std::string payoff_table_text(const MatrixGame& game, char delimiter);

[[nodiscard]] bool is_nfg(std::string_view text);
[[nodiscard]] MatrixGame read_nfg(PayoffFile& file);
[[nodiscard]] std::string nfg_text(const MatrixGame& game);

}  // namespace gallai::formats
