#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/core/limits.hpp>
#include <gallai/core/outcome.hpp>
#include <gallai/problems/picture.hpp>
#include <gallai/problems/play.hpp>

namespace gallai::play {

struct Advice {
  Outcome outcome = Outcome::unknown;  ///< For the player to move.
  std::string move;                    ///< One that keeps that outcome; any, if it is unknown.
};

/// A legal move of a game on a graph.
struct Choice {
  std::string move;
  std::optional<Edge> place;  ///< The edge to point at for it, or the vertex as both ends.
};

/// A game in progress, as a person meets it. Moves go by their names.
class Match {
 public:
  Match() = default;
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;
  virtual ~Match() = default;

  /// The rules, and how to write a move.
  [[nodiscard]] virtual std::string introduction() const = 0;

  [[nodiscard]] virtual std::string position() const = 0;

  /// For a game on a graph: the position as marks on a drawing, and every legal move.
  [[nodiscard]] virtual problems::Picture picture() const { return {}; }
  [[nodiscard]] virtual std::vector<Choice> choices() const { return {}; }

  /// The outcome for the player to move, once the game is over.
  [[nodiscard]] virtual std::optional<Outcome> result() const = 0;

  /// Only while the game is not over.
  [[nodiscard]] virtual Advice advise(const Limits& limits) const = 0;

  /// The same for the computer's own move, where a game has a strategy to play by.
  [[nodiscard]] virtual Advice choose(const Limits& limits) const { return advise(limits); }

  /// Makes the move and gives its proper name. Throws InputError, and changes nothing, if it is not
  /// legal.
  virtual std::string play(std::string_view typed) = 0;

  virtual void take_back() = 0;
};

/// A move that was made. For the computer's, `outcome` is what it knew of the position before it.
struct Ply {
  std::string move;
  Outcome outcome = Outcome::unknown;
};

struct Review {
  struct Mistake {
    std::size_t ply = 0;  ///< From 0.
    Advice better;
  };
  std::vector<Mistake> mistakes;  ///< In the order of play.
  bool judged_all = true;         ///< False if a position was too large for the limits.
};

/// Takes back the `plies`, which are all that were played, and finds the person's moves that made
/// the outcome worse. `second` says whether the computer began.
[[nodiscard]] Review review(Match& match, std::span<const Ply> plies, bool second,
                            const Limits& limits);

/// Plays the match against the person at `options.read_line`.
void host(Match& match, const PlayOptions& options);

/// The marks of a token that has followed `trail`, whose earlier vertices may be `deleted`.
[[nodiscard]] problems::Picture trail_picture(std::span<const Vertex> trail, bool deleted);

/// A board with numbered rows and columns, from its `marks` row by row. The numbers of the rows are
/// `margin` wide, and each column `width`.
[[nodiscard]] std::string grid_text(std::string_view marks, std::size_t columns, std::size_t margin,
                                    std::size_t width);

/// The runs of letters, in lower case, and of digits in a typed move. Blanks, commas and brackets
/// only separate them, and any other character is a word by itself.
[[nodiscard]] std::vector<std::string> words_of(std::string_view typed);

/// From 0, the place that `word` numbers from 1, if it is a number from 1 to `count`.
[[nodiscard]] std::optional<std::size_t> place_named(std::string_view word, std::size_t count);

}  // namespace gallai::play
