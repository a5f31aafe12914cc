#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <gallai/core/geography_variant.hpp>
#include <gallai/core/kayles_rule.hpp>
#include <gallai/core/limits.hpp>
#include <gallai/core/nim_position.hpp>
#include <gallai/core/raw_graph.hpp>
#include <gallai/problems/mnk.hpp>

/// A person plays against the solvers, a line at a time. Each function runs one game to its end, or
/// to the end of the input, and then names the moves that threw a win away.
namespace gallai {

namespace play {
class Match;
}

struct PlayOptions {
  std::function<std::optional<std::string>()> read_line;  ///< Nothing at the end of the input.
  std::function<void(std::string_view)> write;

  bool second = false;  ///< Whether the computer begins.

  /// For each position; two seconds if no time is set. Where they run out, the computer says that
  /// it is guessing.
  Limits limits;

  /// If set, it is handed the new game, and there is no dialogue. It is for gallai's own front
  /// ends.
  std::function<void(play::Match&)> drive;
};

/// Throws InputError if `start` is not in the graph.
void play_geography(const RawGraph& graph, Vertex start, GeographyVariant variant,
                    const PlayOptions& options);

void play_kayles(const RawGraph& graph, KaylesRule rule, const PlayOptions& options);

void play_nim(const Piles& piles, NimRules rules, const PlayOptions& options);

/// Throws InputError if the board is empty or has more than 384 cells.
void play_mnk(const MnkBoard& board, const PlayOptions& options);

}  // namespace gallai
