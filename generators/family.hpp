#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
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
  std::optional<double> default_value;  ///< Without one, the family takes a std::optional.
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

/// The value of each of a family's parameters in turn, checked and with the defaults filled in.
using Arguments = std::vector<std::optional<double>>;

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

/// The family of the graphs that `make` gives. It takes the parameters in their order, and then
/// perhaps a `Random&`.
template <typename... Types>
[[nodiscard]] Family family(std::string name, std::string summary,
                            std::vector<Parameter> parameters, RawGraph (*make)(Types...)) {
  const auto call = [make](const Arguments& given, Random& random) {
    auto next = given.begin();
    const auto take = [&]<typename Type>(std::type_identity<Type>) -> Type {
      if constexpr (std::is_reference_v<Type>) {
        return random;
      } else if constexpr (std::is_arithmetic_v<Type>) {
        return static_cast<Type>((next++)->value());
      } else {
        return *next++;
      }
    };
    // Braces, unlike a call, evaluate from left to right.
    return std::apply(make, std::tuple<Types...>{take(std::type_identity<Types>())...});
  };
  return {std::move(name), std::move(summary), std::move(parameters), call};
}

/// Every family, by name.
[[nodiscard]] const Families& families();

/// Throws InputError, with a suggestion, if there is none.
[[nodiscard]] const Family& find_family(std::string_view name);

enum class Order : std::uint8_t { natural, shuffled };

/// A family's graph, which is the same on every platform. In either order it is the same graph up
/// to isomorphism.
[[nodiscard]] RawGraph generate(std::string_view name, const Settings& settings = {},
                                std::uint64_t seed = 1, Order order = Order::natural);

}  // namespace gallai::generators
