#include <gallai/solver/matrix/linear_system.hpp>

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace gallai::solver {
namespace {

// With primes and narrow entries of this length, 2^14 products sum within 127 bits. Each also fits
// a `long`, which is all that GMP takes, and which has 32 bits on some machines.
constexpr unsigned word_bits = std::numeric_limits<unsigned long>::digits - 8;

Residue nth_prime(unsigned number) {
  BigInteger prime = (1UL << word_bits) - (word_bits == 56 ? 5 : 3);  // The last prime below.
  for (; number > 0; --number) mpz_nextprime(prime.get_mpz_t(), prime.get_mpz_t());
  return prime.get_ui();
}

Residue times(Residue a, Residue b, Residue prime) {
  return static_cast<Residue>(static_cast<__uint128_t>(a) * b % prime);
}

Residue inverse(Residue residue, Residue prime) {
  BigInteger number = residue;
  mpz_invert(number.get_mpz_t(), number.get_mpz_t(), BigInteger(prime).get_mpz_t());
  return number.get_ui();
}

/// `from` less the sum of a[i] b[i] over `begin <= i < end`, with one division in all.
Residue less_products(Residue from, std::span<const Residue> a, std::span<const Residue> b,
                      std::size_t begin, std::size_t end, Residue prime) {
  __uint128_t sum = 0;
  for (std::size_t i = begin; i < end; ++i) sum += static_cast<__uint128_t>(a[i]) * b[i];
  const auto taken = static_cast<Residue>(sum % prime);
  return from >= taken ? from - taken : from + prime - taken;
}

/// The least d > 0 that Euclid's algorithm finds with d * `residue` within `bound` of a multiple of
/// `modulus`.
BigInteger denominator_of(BigInteger residue, BigInteger modulus, const BigInteger& bound) {
  BigInteger before = 0;
  BigInteger denominator = 1;
  BigInteger quotient;
  while (residue > bound) {
    mpz_tdiv_qr(quotient.get_mpz_t(), modulus.get_mpz_t(), modulus.get_mpz_t(),
                residue.get_mpz_t());
    mpz_addmul(before.get_mpz_t(), quotient.get_mpz_t(), denominator.get_mpz_t());
    modulus.swap(residue);
    before.swap(denominator);
  }
  return denominator;
}

/// Fractions with these residues, whose parts are below the square root of half the modulus.
std::optional<LinearSystem::Solution> reconstruct(const IntegerVector& residues,
                                                  const BigInteger& modulus) {
  const BigInteger bound = sqrt(modulus / 2);
  LinearSystem::Solution x;
  for (const BigInteger& residue : residues) {
    x.denominator *= denominator_of(residue * x.denominator % modulus, modulus, bound);
    if (x.denominator > bound) return std::nullopt;
  }
  for (const BigInteger& residue : residues) {
    BigInteger& numerator = x.numerators.emplace_back(residue * x.denominator % modulus);
    if (2 * numerator > modulus) numerator -= modulus;
  }
  return x;
}

}  // namespace

LinearSystem::LinearSystem(Matrix<BigInteger> square, unsigned attempt)
    : matrix_(std::move(square)), prime_(nth_prime(attempt)), order_(matrix_.rows()) {
  const std::size_t size = matrix_.rows();
  const auto is_short = [](const BigInteger& entry) {
    return mpz_sizeinbase(entry.get_mpz_t(), 2) <= word_bits;
  };
  if (std::ranges::all_of(matrix_.entries(), is_short)) {
    narrow_ = {size, size, [&](std::size_t i, std::size_t j) { return matrix_(i, j).get_si(); }};
  }
  factors_ = {size, size, [&](std::size_t i, std::size_t j) {
                return mpz_fdiv_ui(matrix_(i, j).get_mpz_t(), prime_);
              }};
  std::iota(order_.begin(), order_.end(), std::size_t{0});
  factor();
  factors_transposed_ = {size, size, [&](std::size_t j, std::size_t i) { return factors_(i, j); }};
}

// Column by column, so that each entry is one inner product.
void LinearSystem::factor() {
  const std::size_t size = matrix_.rows();
  Residues column(size);
  for (std::size_t j = 0; j < size; ++j) {
    for (std::size_t i = 0; i < size; ++i) {
      column[i] = less_products(factors_(i, j), factors_.row(i), column, 0, std::min(i, j), prime_);
    }
    std::size_t pivot = j;
    while (pivot < size && column[pivot] == 0) ++pivot;
    if (pivot == size) return;
    std::ranges::swap_ranges(factors_.row(j), factors_.row(pivot));
    std::swap(column[j], column[pivot]);
    std::swap(order_[j], order_[pivot]);
    inverse_pivots_.push_back(inverse(column[j], prime_));
    for (std::size_t i = 0; i < size; ++i) {
      factors_(i, j) = i <= j ? column[i] : times(column[i], inverse_pivots_[j], prime_);
    }
  }
}

LinearSystem::Residues LinearSystem::solve_modulo(const IntegerVector& right,
                                                  bool transposed) const {
  const std::size_t size = right.size();
  const Matrix<Residue>& factors = transposed ? factors_transposed_ : factors_;
  Residues x(size);
  for (std::size_t i = 0; i < size; ++i) {
    const Residue given = mpz_fdiv_ui(right[transposed ? i : order_[i]].get_mpz_t(), prime_);
    x[i] = less_products(given, factors.row(i), x, 0, i, prime_);
    if (transposed) x[i] = times(x[i], inverse_pivots_[i], prime_);
  }
  for (std::size_t i = size; i-- > 0;) {
    x[i] = less_products(x[i], factors.row(i), x, i + 1, size, prime_);
    if (!transposed) x[i] = times(x[i], inverse_pivots_[i], prime_);
  }
  if (!transposed) return x;
  Residues in_order(size);
  for (std::size_t i = 0; i < size; ++i) in_order[order_[i]] = x[i];
  return in_order;
}

void LinearSystem::subtract_product(IntegerVector& from, const Residues& digits,
                                    bool transposed) const {
  const std::size_t size = from.size();
  if (narrow_.rows() == 0) {
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t j = 0; j < size; ++j) {
        mpz_submul_ui(from[transposed ? j : i].get_mpz_t(), matrix_(i, j).get_mpz_t(),
                      digits[transposed ? i : j]);
      }
    }
    return;
  }
  BigInteger product;
  for (std::size_t i = 0; i < size; ++i) {
    __int128_t sum = 0;
    for (std::size_t j = 0; j < size; ++j) {
      sum += static_cast<__int128_t>(transposed ? narrow_(j, i) : narrow_(i, j)) *
             static_cast<long>(digits[j]);
    }
    constexpr int long_bits = std::numeric_limits<unsigned long>::digits;
    product = static_cast<long>(sum >> long_bits);
    product <<= long_bits;
    product += static_cast<unsigned long>(sum);
    from[i] -= product;
  }
}

bool LinearSystem::satisfies(const Solution& x, const IntegerVector& right, bool transposed) const {
  for (std::size_t i = 0; i < right.size(); ++i) {
    BigInteger rest = right[i] * x.denominator;
    for (std::size_t j = 0; j < right.size(); ++j) {
      const BigInteger& entry = transposed ? matrix_(j, i) : matrix_(i, j);
      mpz_submul(rest.get_mpz_t(), entry.get_mpz_t(), x.numerators[j].get_mpz_t());
    }
    if (rest != 0) return false;
  }
  return true;
}

std::optional<LinearSystem::Solution> LinearSystem::solve(const IntegerVector& right,
                                                          bool transposed, Budget& budget) const {
  assert(solvable());
  IntegerVector residual = right;
  IntegerVector lifted(right.size());  // The solution modulo `modulus`.
  BigInteger modulus = 1;
  for (std::size_t length = 1, next_try = 1; !budget.tick(matrix_.entries().size()); ++length) {
    const Residues digits = solve_modulo(residual, transposed);
    subtract_product(residual, digits, transposed);
    for (std::size_t i = 0; i < digits.size(); ++i) {
      mpz_addmul_ui(lifted[i].get_mpz_t(), modulus.get_mpz_t(), digits[i]);
      mpz_divexact_ui(residual[i].get_mpz_t(), residual[i].get_mpz_t(), prime_);
    }
    modulus *= prime_;
    if (length < next_try) continue;
    next_try += 1 + length / 3;
    if (auto x = reconstruct(lifted, modulus); x && satisfies(*x, right, transposed)) return x;
  }
  return std::nullopt;
}

}  // namespace gallai::solver
