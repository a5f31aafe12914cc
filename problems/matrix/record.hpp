#pragma once

#include <array>
#include <string_view>

#include <gallai/problems/description.hpp>
#include <gallai/problems/matrix.hpp>

namespace gallai {

/// As records spell them, in the order of the enumerators.
inline constexpr std::array<std::string_view, 2> player_names{"row", "column"};

inline constexpr std::array<std::string_view, 3> domination_names{"strict", "weak", "equal"};

/// A record's `input`, and its `result` without the certificate.
[[nodiscard]] Json matrix_input_json(const MatrixGame& game);
[[nodiscard]] Json matrix_result_json(const Payoffs& payoffs, const MatrixAnswer& answer);

void matrix_fields(const Payoffs& payoffs, const MatrixAnswer& answer, problems::Fields& out);

Verdict check_matrix_record(const std::string& path, const Record& record, Budget& budget);

}  // namespace gallai
