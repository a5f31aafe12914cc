#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <gallai/core/limits.hpp>
#include <gallai/core/outcome.hpp>
#include <gallai/records/record_fwd.hpp>

/// The m,n,k-game: the players take turns to put a stone on a board, and the first to have k or
/// more in a row, a column or a diagonal wins. Tic-tac-toe is 3,3,3 and Gomoku is 15,15,5.
namespace gallai {

struct MnkBoard {
  std::uint64_t rows = 3;
  std::uint64_t columns = 3;
  std::uint64_t k = 3;
};

struct MnkOptions {
  /// Without a time limit, the search gets two minutes, or two seconds on more than 64 cells.
  Limits limits;
  bool explain = false;  ///< Give the argument of strategy stealing.
};

struct MnkAnswer {
  Outcome outcome = Outcome::unknown;  ///< For the first player. Unknown if the board is too large.
  std::uint64_t positions = 0;         ///< How many were searched.
  double solve_seconds = 0;
  std::vector<std::string> explanation;  ///< Why the second player cannot win, step by step.
};

/// By exact search. Throws InputError if a side or k is 0.
[[nodiscard]] MnkAnswer solve_mnk(const MnkBoard& board, const MnkOptions& options = {});

[[nodiscard]] Record mnk_record(const MnkBoard& board, const MnkAnswer& answer);

/// For an unknown outcome, it says what strategy stealing still gives.
[[nodiscard]] std::string mnk_text(const MnkBoard& board, const MnkAnswer& answer);

}  // namespace gallai
