// From the numbers of gallai/_numbers.py to exact weights, and back.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <optional>
#include <type_traits>

#include <fmt/format.h>

#include <gallai/core/error.hpp>
#include <gallai/core/pages.hpp>
#include <gallai/core/weight_numbers.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/python/extension/bindings.hpp>

namespace gallai::python {
namespace {

template <int Base, std::size_t Count>
constexpr std::array<std::int64_t, Count> powers_of = [] {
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

Weights with_room(std::size_t count) {
  Weights weights;
  weights.scaled.reserve(count);
  expect_filling(weights.scaled.data(), count * sizeof(Wide));
  return weights;
}

template <typename Value>
Weights by_texts(std::span<const Value> values, const py::handle& place) {
  Weights weights;
  for (const Value& value : values) {
    const std::string text = fmt::to_string(value);
    const std::string fault = add_weight(weights, text);
    if (fault.empty()) continue;
    throw InputError(fmt::format("{}, {}, {}", std::string(py::str(place(weights.scaled.size()))),
                                 in_quotes(text), fault));
  }
  return weights;
}

/// Each is the shortest decimal that prints it. Only those of unusual sizes are printed to find it.
template <typename Float>
Weights by_digits(std::span<const Float> values, const py::handle& place) {
  constexpr int most_shift = std::numeric_limits<std::int64_t>::digits10;
  static_assert(most_shift + std::numeric_limits<double>::max_digits10 <= max_weight_digits);
  constexpr auto& tens = powers_of<10, most_shift + 1>;
  int fewest = std::numeric_limits<int>::max();
  int places = 0;
  for (const Float value : values) {
    if (value == 0) continue;
    const int own = Decimal(std::abs(value)).places();
    fewest = std::min(fewest, own);
    places = std::max(places, own);
  }
  if (fewest < 1 || places > Decimal<Float>::most_places || places - fewest > most_shift) {
    return by_texts(values, place);
  }
  Weights weights = with_room(values.size());
  for (int i = 0; i < places; ++i) weights.denominator *= 10;
  for (const Float value : values) {
    const Decimal decimal(std::abs(value));
    const std::optional<std::int64_t> digits = value == 0 ? 0 : decimal.digits();
    if (!digits) return by_texts(values, place);
    const auto shift = static_cast<std::size_t>(std::max(places - decimal.places(), 0));
    weights.scaled.push_back(Wide{tens[shift]} * (value < 0 ? -*digits : *digits));
  }
  return weights;
}

template <typename Value>
std::span<const Value> values_in(const py::buffer_info& view) {
  return {static_cast<const Value*>(view.ptr), static_cast<std::size_t>(view.size)};
}

}  // namespace

std::optional<Weights> to_weights(const py::object& numbers) {
  if (numbers.is_none()) return std::nullopt;
  const auto [values, place] = numbers.cast<std::pair<py::object, py::object>>();
  if (py::isinstance<py::list>(values)) return by_texts<std::string>(values.cast<Words>(), place);
  const py::buffer_info view = py::buffer(values).request();
  if (view.format == "d") return by_digits(values_in<double>(view), place);
  if (view.format == "f") return by_digits(values_in<float>(view), place);
  if (py::isinstance<py::bytes>(values)) {
    Weights weights{std::vector<Wide>(values_in<char>(view).size() / sizeof(Wide))};
    std::memcpy(weights.scaled.data(), view.ptr, std::span(weights.scaled).size_bytes());
    weights.denominator = weights.scaled.back();
    weights.scaled.pop_back();
    return weights;
  }
  const auto integers = values_in<std::int64_t>(view);
  Weights weights = with_room(integers.size());
  weights.scaled.assign(integers.begin(), integers.end());
  return weights;
}

py::object packed(std::optional<Weights> weights) {
  if (!weights) return py::none();
  std::vector<Wide>& all = weights->scaled;
  all.push_back(weights->denominator);
  return py::bytes(reinterpret_cast<const char*>(all.data()), all.size() * sizeof(Wide));
}

}  // namespace gallai::python
