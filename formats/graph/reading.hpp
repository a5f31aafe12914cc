#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/core/wording.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/formats/text/text_stream.hpp>
#include <gallai/formats/text/words.hpp>

namespace gallai::formats {

/// How much of a file's beginning shows a signature, or a delimiter.
inline constexpr std::size_t head_bytes = std::size_t{1} << 14U;

/// The numbers that some vertices have in a file, and the vertices that they stand for.
struct Numbering {
  std::uint32_t first_number = 0;
  Vertex count = 0;
  Vertex first_vertex = 0;

  [[nodiscard]] bool has(std::uint64_t number) const { return number - first_number < count; }
  [[nodiscard]] Vertex vertex(std::uint64_t number) const {
    return static_cast<Vertex>(number - first_number) + first_vertex;
  }
};

/// One file being read: its lines, the user's options, and what the readers of all formats do
/// alike. Every function that finds a fault refuses the stream's line.
class Reading : public TextStream {
 public:
  /// The file's `extension` is in lower case, without its dot.
  Reading(TextStream text, ReadOptions options, std::string extension);

  /// Those that the user gave.
  [[nodiscard]] const ReadOptions& options() const { return options_; }
  [[nodiscard]] const std::string& extension() const { return extension_; }

  /// Where a rule decides what an option would, it sets that option in `reading`.
  [[nodiscard]] Provenance& provenance() { return provenance_; }

  /// Refuses a cell such as 0 or "no", of which the option `zeros` must speak.
  [[noreturn]] void doubt_zeros(std::string_view cell, Zeros likelier) const;

  /// Notes, once for the file, that weights are ignored.
  void note_weights();
  [[nodiscard]] bool has_weights() const { return has_weights_; }

  /// The same if the word is a number other than 1.
  void see_weight(std::string_view word);

  /// Takes lines up to one that has words.
  [[nodiscard]] std::optional<Words> next_words();

  /// The same, but skips titles too: lines that do not begin with a number.
  [[nodiscard]] Words first_numbers(std::string_view expected);

  /// `what` completes "expected ...".
  [[nodiscard]] std::uint64_t natural(std::string_view word, std::string_view what) const;
  std::string_view real(std::string_view word, std::string_view what) const;
  [[nodiscard]] Vertex vertex_count(std::string_view word) const;
  [[nodiscard]] Vertex checked_vertex_count(std::uint64_t count) const;
  [[nodiscard]] std::size_t edge_count(std::string_view word) const;

  /// The vertex that a word stands for. `what` is "vertex", "row" or the like.
  [[nodiscard]] Vertex vertex(std::string_view word, const Numbering& numbering,
                              std::string_view what = "vertex") const;

  /// The numbering of a format that counts from 1 unless `index_base` says otherwise.
  [[nodiscard]] Numbering numbering(Vertex count) const {
    return {options_.index_base.value_or(1), count};
  }

  /// Refuses a count in the header that the data does not bear out. Without `found`, there is more.
  [[noreturn]] void refuse_count(std::uint64_t promised, std::optional<std::uint64_t> found,
                                 std::string_view one, std::string_view many = {}) const;

 private:
  [[noreturn]] void refuse_word(std::string_view word, std::string_view what) const;

  ReadOptions options_;
  std::string extension_;
  Provenance provenance_;
  bool has_weights_ = false;
};

/// Makes room for the edges that a header promises, as far as a false promise is harmless.
void reserve_promised(std::vector<Edge>& edges, std::size_t promised);

/// Adds v-u for each edge u-v that is no loop. So `directed` reads the formats in which an edge
/// has no first end.
void add_reverse_arcs(RawGraph& graph);

/// Whether each edge u-v is listed as often as v-u, and there is one that is no loop.
[[nodiscard]] bool is_symmetric(std::span<const Edge> edges);

/// Keeps one of each pair of opposite entries of a matrix, if that is symmetric in its weights too,
/// and says whether it is.
bool fold_if_symmetric(RawGraph& graph);

/// For a graph whose edges are the entries of its adjacency matrix. A note counts those dropped.
[[nodiscard]] RawGraph without_diagonal(Reading& in, RawGraph graph);

/// The usual line of a numeric format: two numbers with a separator between them.
struct PairLines {
  Numbering first;
  Numbering second;
  std::string_view prefix;   ///< None, or two characters such as "e ".
  unsigned values = 0;       ///< How many more numbers each line has, which are skipped.
  bool any_tail = false;     ///< Skip whatever follows the pair and a separator, in their place.
  bool unit_weight = false;  ///< Let the pair be followed by the weight 1.
  bool weight = false;       ///< Require it to be followed by a plain number that is not 0.
  std::array<char, 2> separators{' ', '\t'};

  [[nodiscard]] bool separates(char c) const { return c == separators[0] || c == separators[1]; }
};

/// The fast path of the numeric formats. Takes such lines and appends their edges, until there are
/// `most` edges or a line is in any way unusual. The caller reads that line, with every check and
/// message, and comes back. So this function accepts only what the caller would, and never fails.
void take_pairs(TextStream& text, const PairLines& shape, std::size_t most,
                std::vector<Edge>& edges);

}  // namespace gallai::formats
