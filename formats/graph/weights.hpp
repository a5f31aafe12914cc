#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <gallai/core/weight_numbers.hpp>
#include <gallai/formats/graph/reading.hpp>
#include <gallai/formats/text/table_reader.hpp>

/// The weights of edges and the costs of vertices, which are read only when they are asked for.
namespace gallai::formats {

/// Gathers one number for each edge, or for each vertex. If they are not wanted it only notes that
/// the file has some.
class WeightList {
 public:
  enum class Of : std::uint8_t { edges, vertices };

  explicit WeightList(Reading& in, Of items = Of::edges);

  [[nodiscard]] bool is_wanted() const { return weights_.has_value(); }

  /// Of the attribute that holds the number, in lower case.
  [[nodiscard]] const std::string& name() const { return name_; }

  /// Refuses a word that is empty, or no number, or one number with either decimal mark and another
  /// with the other.
  void add(std::string_view word);

  /// In a table with semicolons, a point may group thousands.
  void doubt_points() { doubts_points_ = true; }

  /// Those so far. The list then begins anew.
  [[nodiscard]] std::optional<Weights> take() {
    return weights_ ? std::optional(std::exchange(*weights_, {})) : std::nullopt;
  }

 private:
  Reading& in_;
  std::optional<Weights> weights_;
  std::string name_;
  const char* item_;
  bool doubts_points_ = false;
};

/// The value of a key among networkx's attributes in braces, which begin at the row's `column`.
[[nodiscard]] std::string in_braces(const Row& row, std::size_t column, std::string_view key);

/// The graph's costs, from the table that the option `costs` names.
[[nodiscard]] Weights read_costs(Reading& graph_file, const RawGraph& graph);

}  // namespace gallai::formats
