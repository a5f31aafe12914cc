#pragma once

#include <compare>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include <gallai/laboratory/conjecture/number.hpp>

/// The functions, constants and operators of expressions.
namespace gallai::lab {

/// It takes as many arguments as the member that is set; `fold` takes one or more, and joins them
/// from the left. Given one per-start expression, a fold joins its values at all starts.
struct Function {
  std::string_view name;
  Number (*constant)(Precision) = nullptr;
  Number (*unary)(const Number&, Precision) = nullptr;
  Number (*binary)(const Number&, const Number&, Precision) = nullptr;
  Number (*fold)(const Number&, const Number&) = nullptr;

  /// For a fold: the last step, from what was joined and how many values there were.
  Number (*finish)(const Number&, std::size_t) = nullptr;

  std::optional<int> of_none;  ///< For a fold: its value on a graph with no start, if it has one.
  bool gives_truth = false;

  bool (*holds)(std::partial_ordering) = nullptr;  ///< Of a comparison.
  std::size_t level = 0;  ///< Of an operator between two operands. The higher binds more tightly.

  /// What conjectures use most is here in plain doubles too, which only steer a hunt.
  double (*rough_unary)(double) = nullptr;
  double (*rough_fold)(double, double) = nullptr;
};

/// The levels below these are those of logic, and those above of arithmetic.
inline constexpr std::size_t equality_level = 2;
inline constexpr std::size_t order_level = 3;
inline constexpr std::size_t power_level = 6;

/// Doubles this close for their size are taken to be equal, and to differ by rounding alone.
inline constexpr double rough_rounding = 1e-11;

[[nodiscard]] std::span<const Function> every_function();
[[nodiscard]] std::span<const Function> every_operator();

/// Which of two close numbers is the greater need not be known.
[[nodiscard]] Number greater_of(const Number& a, const Number& b);

[[nodiscard]] Number square_root(const Number& x, Precision precision);

/// The number as a rational if it is an integer, and otherwise undefined.
[[nodiscard]] Number as_integer(const Number& x);

/// 1 if the number is not 0, and 0 if it is. One that is missing stays so.
[[nodiscard]] Number truth_of(const Number& x);

/// And, and or. One side can settle them though the other is missing.
[[nodiscard]] Number both(const Number& a, const Number& b);
[[nodiscard]] Number either(const Number& a, const Number& b);

}  // namespace gallai::lab
