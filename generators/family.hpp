#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <gallai/core/random.hpp>
#include <gallai/core/raw_graph.hpp>

/// The catalogue of graph families. A file TOPIC_families.cpp adds to it by defining
/// `void add_TOPIC_families(Families&)`, and each family becomes `gallai generate NAME`.
namespace gallai::generators {

struct Parameter {
  enum class Kind : std::uint8_t {
    count,        ///< A whole number, up to `max_edges`.
    number,       ///< Any number from 0, such as a mean degree.
    probability,  ///< From 0 to 1.
  };

  std::string name;                     ///< Its flag, without the dashes.
  std::optional<double> default_value;  ///< Without one, ask `Arguments::has` first.
  std::string help;
  Kind kind = Kind::count;
  double least = 0;
};

/// A count from `least` on.
[[nodiscard]] inline Parameter positive(std::string name, std::optional<double> default_value,
                                        std::string help, double least = 1) {
  return {std::move(name), default_value, std::move(help), Parameter::Kind::count, least};
}

/// Values for some of a family's parameters, by name.
using Settings = std::map<std::string, double, std::less<>>;

/// The values of a family's parameters, checked and with the defaults filled in.
class Arguments {
 public:
  explicit Arguments(Settings values) : values_(std::move(values)) {}

  [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
  [[nodiscard]] double number(const std::string& name) const { return values_.at(name); }
  [[nodiscard]] Vertex count(const std::string& name) const {
    return static_cast<Vertex>(number(name));
  }

 private:
  Settings values_;
};

struct Family {
  std::string name;
  std::string summary;
  std::vector<Parameter> parameters;

  /// Throws InputError if the arguments do not fit together. Begin with `empty_graph` or
  /// `empty_bipartite`, which refuse what is too large.
  std::function<RawGraph(const Arguments&, Random&)> make;

  /// Throws InputError if a setting is unknown or out of range.
  [[nodiscard]] Arguments arguments(const Settings& settings) const;
};

using Families = std::vector<Family>;

/// A family with only its size to choose. `make` takes that, and perhaps a `Random&`.
template <typename Make>
[[nodiscard]] Family sized(std::string name, std::string summary, const Parameter& size,
                           Make make) {
  const auto of_size = [make, key = size.name](const Arguments& given, Random& random) {
    if constexpr (std::is_invocable_v<Make, Vertex>) {
      return make(given.count(key));
    } else {
      return make(given.count(key), random);
    }
  };
  return {std::move(name), std::move(summary), {size}, of_size};
}

/// Every family, by name.
[[nodiscard]] const Families& families();

/// Throws InputError, with a suggestion, if there is none.
[[nodiscard]] const Family& find_family(std::string_view name);

enum class Order : std::uint8_t { natural, shuffled };

/// A family's graph, which is the same on every platform. In either order it is the same graph up
/// to isomorphism.
[[nodiscard]] RawGraph generate(std::string_view family, const Settings& settings = {},
                                std::uint64_t seed = 1, Order order = Order::natural);

}  // namespace gallai::generators
