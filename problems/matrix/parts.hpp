#pragma once

#include <array>
#include <string_view>

#include <gallai/core/budget.hpp>
#include <gallai/problems/fields.hpp>
#include <gallai/problems/matrix.hpp>

/// What the files of this folder share.
namespace gallai {

/// As records spell them, in the order of the enumerators.
inline constexpr std::array<std::string_view, 2> player_names{"row", "column"};
inline constexpr std::array<std::string_view, 3> domination_names{"strict", "weak", "equal"};

/// The equations that fix one player's strategy in an explained answer, such as
/// "-4 p1 + 6 p2 = v": one for each remaining strategy of the opponent against which it gets just
/// the value, then that the probabilities sum to 1. Records hold them, so their form must not
/// change.
[[nodiscard]] std::vector<std::string> equalising_equations(const Payoffs& payoffs,
                                                            const MatrixAnswer& answer,
                                                            MatrixPlayer player);

/// Whether every elimination is strict.
[[nodiscard]] bool keeps_every_equilibrium(const std::vector<Elimination>& steps);

/// A record's `input`.
[[nodiscard]] Json matrix_input_json(const MatrixGame& game);

void matrix_fields(const Payoffs& payoffs, const MatrixAnswer& answer, problems::Fields& out);

void check_matrix_record(const std::string& path, const Record& record, Budget& budget);

}  // namespace gallai
