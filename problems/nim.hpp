#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <gallai/core/limits.hpp>
#include <gallai/core/nim_position.hpp>
#include <gallai/core/outcome.hpp>
#include <gallai/records/record_fwd.hpp>

/// Nim: by the nim-sum for piles of any size and, where piles may merge, from a table of the
/// smaller positions.
namespace gallai {

struct NimOptions {
  NimRules rules;
  Limits limits;
  bool grundy = true;    ///< Find the Grundy value too, under normal play.
  bool explain = false;  ///< Show the binary sum or, with merging, the replies.
};

/// A worked solution: how to answer each move from a losing position.
struct NimReplies {
  struct Reply {
    NimMove move;
    std::optional<NimMove> reply;  ///< None if the move took the last counter, under misère play.
  };

  Piles position;  ///< The given one if it loses, or else the one after its first winning move.
  std::vector<Reply> replies;
  bool complete = true;  ///< The list ends after 10,000 moves.
};

struct NimAnswer {
  Outcome outcome = Outcome::unknown;
  std::vector<NimMove> winning_moves;  ///< All of them, by pile.

  /// With merging it costs far more than the outcome. It is left out if it does not fit the limits
  /// or, without a time limit, if it would take more than some seconds.
  std::optional<mpz_class> grundy;

  bool by_search = false;  ///< Whether a table gave the outcome, and no formula.
  double solve_seconds = 0;
  std::optional<NimReplies> replies;  ///< To explain Nim with merging.
};

/// Decimal numbers of any length. Throws InputError for any other word.
[[nodiscard]] Piles parse_piles(std::span<const std::string> words);

/// Throws InputError if a pile is negative.
[[nodiscard]] NimAnswer solve_nim(const Piles& piles, const NimOptions& options = {});

[[nodiscard]] Record nim_record(const Piles& piles, const NimOptions& options,
                                const NimAnswer& answer);
[[nodiscard]] std::string nim_text(const Piles& piles, const NimOptions& options,
                                   const NimAnswer& answer);

/// "take 2 from pile 1" or "merge piles 1 and 3".
[[nodiscard]] std::string nim_move_name(const Piles& piles, const NimMove& move);

struct NimTable {
  std::uint64_t pile_count = 0;
  std::uint64_t largest = 0;

  /// Each has `pile_count` piles from 1 to `largest`, in ascending order, and so has the list.
  std::vector<std::vector<std::uint32_t>> losing_positions;

  bool unknown = false;  ///< Whether a limit ran out, so that the list is only a part.
  double solve_seconds = 0;
};

/// Throws InputError if `pile_count` is 0.
[[nodiscard]] NimTable nim_table(std::uint64_t pile_count, std::uint64_t largest,
                                 const NimOptions& options = {});

[[nodiscard]] Record nim_record(const NimTable& table, const NimOptions& options);

/// One position a line.
[[nodiscard]] std::string nim_text(const NimTable& table);

}  // namespace gallai
