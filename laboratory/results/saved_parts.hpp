#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

#include <gallai/laboratory/results/saved.hpp>
#include <gallai/records/record.hpp>

/// The parts of a saved result, and what their conversions share.
namespace gallai::lab {

[[nodiscard]] Json params_json(const Run& run);

[[nodiscard]] Json execution_json(const Execution& execution);
[[nodiscard]] Execution read_execution(const Field& run);

/// Writes 3 and not 3.0.
inline Json plain_number(double value) {
  const bool whole = std::abs(value) < 1e18 && value == std::floor(value);
  return whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

template <typename T>
void put(Json& json, const char* field, const std::optional<T>& value) {
  if (value) json[field] = *value;
}

template <typename Container>
void put(Json& json, const char* field, const Container& values) {
  if (!values.empty()) json[field] = values;
}

inline std::optional<std::uint64_t> count_if_there(const Field& field) {
  return field ? std::optional(field.count()) : std::nullopt;
}

inline std::optional<double> number_if_there(const Field& field) {
  return field ? std::optional(field.number()) : std::nullopt;
}

}  // namespace gallai::lab
