#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>
#include <type_traits>

#include <gallai/core/wide.hpp>

namespace gallai::python {

template <int Base, std::size_t Count>
inline constexpr std::array<std::int64_t, Count> powers_of = [] {
  std::array<std::int64_t, Count> powers{1};
  for (std::size_t i = 1; i < Count; ++i) powers[i] = Base * powers[i - 1];
  return powers;
}();

/// The shortest decimal that reads back as a float, by Giulietti's Schubfach method in exact
/// integers. The standard library gives it only as text, and to print a matrix takes longer than to
/// solve it.
template <typename Float>
class Decimal {
 public:
  /// With so many places, the numbers in `digits` are exact with 64 bits after the point.
  static constexpr int most_places = 27;

  explicit Decimal(Float magnitude) : bits_(std::bit_cast<Bits>(magnitude)) {}

  /// The fewest decimal places at which neighbouring floats are a unit apart. The method serves
  /// from 1 to `most_places`, and so neither 0 nor what is not finite.
  [[nodiscard]] int places() const {
    constexpr int log10_of_2 = 315'653;  // Times 2^20.
    return (-exponent() * log10_of_2 >> 20) + (exponent() < 0 ? 1 : 0);
  }

  /// The decimal times 10^places. A few powers of two have none with so few places.
  [[nodiscard]] std::optional<std::int64_t> digits() const {
    const Bits fraction = bits_ % hidden_bit;
    const Wide half_gap = Wide{powers_of<5, most_places + 1>[static_cast<std::size_t>(places())]}
                          << (63 + exponent() + places());
    const Wide middle = half_gap * (2 * (fraction + hidden_bit));
    const auto whole = [](Wide scaled) { return static_cast<std::int64_t>(scaled >> 64U); };
    // What reads back spans under ten units, so at most one of those numbers ends in a zero.
    const std::int64_t round = whole(middle + half_gap) / 10 * 10;
    if (fraction == 0) {  // The float below is half as far away.
      return round > whole(middle - half_gap / 2) ? std::optional(round) : std::nullopt;
    }
    const std::int64_t nearest = whole(middle + INT64_MAX + (whole(middle) & 1));  // Ties to even.
    // Either is as likely, so a branch would cost more than all the rest.
    return nearest + (round - nearest) * static_cast<int>(round > whole(middle - half_gap));
  }

 private:
  using Bits = std::conditional_t<std::is_same_v<Float, double>, std::uint64_t, std::uint32_t>;
  using Limits = std::numeric_limits<Float>;
  static constexpr Bits hidden_bit = Bits{1} << (Limits::digits - 1);

  /// Of the last bit.
  [[nodiscard]] int exponent() const {
    return static_cast<int>(bits_ / hidden_bit) - Limits::max_exponent - Limits::digits + 2;
  }

  Bits bits_;
};

}  // namespace gallai::python
