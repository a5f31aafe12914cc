#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <gallai/core/rational.hpp>
#include <gallai/core/vertex.hpp>

namespace gallai::lab {

/// A number with more digits than this, above and below the bar together, is unknown.
inline constexpr std::size_t most_digits = 100'000;

/// How irrational numbers are held. Each way is slower than the one before, and settles more.
enum class Precision : std::uint8_t {
  doubles,  ///< As an Estimate.
  balls,    ///< As a Real of about 150 digits.
  exact,    ///< As a Real that can also be proved equal to another.
};

/// The operations from which all functions of expressions are made.
enum class Unary : std::uint8_t { square_root, exponential, logarithm, sine, arctangent };
enum class Binary : std::uint8_t { sum, product, quotient, power, maximum };

/// A real number as a ball of Arb's and, at the precision `exact`, as an element of one of
/// Calcium's fields. It must stay on the thread that made it. Copies are cheap.
class Real {
 public:
  Real(const Rational& value, Precision precision);
  [[nodiscard]] static Real pi(Precision precision);

  [[nodiscard]] Precision precision() const;

  /// The operands must lie in the function's domain, and the base of a power must be positive. They
  /// give nothing if the result is too large or too small for `most_digits`.
  [[nodiscard]] std::optional<Real> apply(Unary function) const;
  [[nodiscard]] std::optional<Real> apply(Binary operation, const Real& other) const;

  /// False if nothing is known of it at this precision. The members below need it to be true.
  [[nodiscard]] bool is_bounded() const;

  /// -1, 0 or 1, if that can be proved.
  [[nodiscard]] std::optional<int> sign() const;

  /// Its value, if that is plainly rational.
  [[nodiscard]] std::optional<Rational> rational() const;

  /// A lower and an upper bound.
  [[nodiscard]] std::pair<Rational, Rational> bounds() const;

  /// A rational between those that is too simple to lie there by chance, if there is one.
  [[nodiscard]] std::optional<Rational> likely_rational() const;

 private:
  friend class CharacteristicRoots;
  struct State;

  explicit Real(std::shared_ptr<const State> state) : state_(std::move(state)) {}

  std::shared_ptr<const State> state_;
};

/// A square matrix with real eigenvalues, and further eigenvalues that go with its own.
struct ReducedMatrix {
  std::vector<Vertex> sizes;          ///< Of the cell for which each row stands.
  std::vector<std::int64_t> entries;  ///< Row by row.
  std::vector<std::int64_t> known;
};

/// All those eigenvalues, as roots of the irreducible factors of their polynomial.
class CharacteristicRoots {
 public:
  explicit CharacteristicRoots(const ReducedMatrix& matrix);

  /// The root between the bounds, if the `count` that lie there are one and the same. The bounds
  /// themselves must be no roots.
  [[nodiscard]] std::optional<Real> between(double low, double high, std::size_t count,
                                            Precision precision) const;

  /// The one at this place in descending order, from 0. It is much slower, as it isolates them all.
  [[nodiscard]] Real at(std::size_t place, Precision precision);

 private:
  struct Factors;

  std::shared_ptr<Factors> factors_;
};

}  // namespace gallai::lab
