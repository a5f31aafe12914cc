// From the numbers of gallai/_numbers.py to exact weights, and back.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <optional>

#include <fmt/format.h>

#include <gallai/core/error.hpp>
#include <gallai/core/pages.hpp>
#include <gallai/core/weight_numbers.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/python/extension/bindings.hpp>

namespace gallai::python {
namespace {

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

/// Each is the shortest decimal that prints it. Printing them would take longer than solving, so
/// that is left for when one is not finite or does not fit.
template <typename Float>
Weights by_digits(std::span<const Float> values, const py::handle& place) {
  std::array<Wide, max_weight_digits + 1> tens{1};
  for (std::size_t i = 1; i < tens.size(); ++i) tens[i] = 10 * tens[i - 1];
  Weights weights = with_room(values.size());
  std::vector<std::int16_t> exponents(values.size());
  int places = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!std::isfinite(values[i])) return by_texts(values, place);
    const auto decimal = fmt::detail::dragonbox::to_decimal(values[i]);
    const auto digits = static_cast<std::int64_t>(decimal.significand);
    weights.scaled.push_back(values[i] < 0 ? -digits : digits);
    exponents[i] = static_cast<std::int16_t>(decimal.exponent);
    places = std::max(places, -decimal.exponent);
  }
  if (places >= max_weight_digits) return by_texts(values, place);
  weights.denominator = tens[static_cast<std::size_t>(places)];
  for (std::size_t i = 0; i < values.size(); ++i) {
    const auto shift = static_cast<std::size_t>(std::min(exponents[i] + places, max_weight_digits));
    const Wide bound = tens[max_weight_digits - shift];
    if (weights.scaled[i] >= bound || weights.scaled[i] <= -bound) return by_texts(values, place);
    weights.scaled[i] *= tens[shift];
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
