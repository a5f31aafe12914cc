#include <gallai/laboratory/conjecture/real.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>

// FLINT declares its conversions from GMP's types only if GMP's header comes first, as it has.
#include <flint/flint.h>
#include <flint/fmpq.h>
#include <flint/fmpz_mat.h>
#include <flint/fmpz_poly.h>
#include <flint/fmpz_poly_factor.h>
#if __FLINT_RELEASE >= 30000
#include <flint/acb.h>
#include <flint/arb_fmpz_poly.h>
#include <flint/ca.h>
#include <flint/qqbar.h>
#else
#include <acb.h>
#include <arb_fmpz_poly.h>
// Calcium's own headers are C: they assign what these two return without a cast.
struct UntypedMemory {
  void* address;
  template <typename Type>
  explicit(false) operator Type*() const {
    return static_cast<Type*>(address);
  }
};
#define flint_malloc(size) (UntypedMemory{flint_malloc(size)})
#define flint_realloc(old, size) (UntypedMemory{flint_realloc(old, size)})
#include <calcium/ca.h>
#undef flint_malloc
#undef flint_realloc
#endif

namespace gallai::lab {
namespace {

/// Owns one of FLINT's objects, and passes for the pointer that its functions take.
template <typename Struct, void (*Init)(Struct*), void (*Clear)(Struct*)>
class Owned {
 public:
  Owned() { Init(&object_); }
  Owned(const Owned&) = delete;
  Owned& operator=(const Owned&) = delete;
  ~Owned() { Clear(&object_); }

  explicit(false) operator Struct*() { return &object_; }
  explicit(false) operator const Struct*() const { return &object_; }
  Struct* operator->() { return &object_; }
  const Struct* operator->() const { return &object_; }

 private:
  Struct object_;
};

using Fraction = Owned<fmpq, fmpq_init, fmpq_clear>;
using Float = Owned<arf_struct, arf_init, arf_clear>;
using Ball = Owned<arb_struct, arb_init, arb_clear>;
using ComplexBall = Owned<acb_struct, acb_init, acb_clear>;
using Polynomial = Owned<fmpz_poly_struct, fmpz_poly_init, fmpz_poly_clear>;
using Factorisation = Owned<fmpz_poly_factor_struct, fmpz_poly_factor_init, fmpz_poly_factor_clear>;
using Algebraic = Owned<qqbar_struct, qqbar_init, qqbar_clear>;
using Context = Owned<ca_ctx_struct, ca_ctx_init, ca_ctx_clear>;

/// The 100 digits that tell a census's values apart, and half as many again to lose on the way.
constexpr slong ball_bits = 512;

/// A ball with fewer correct bits is computed anew from the exact number, if that is kept.
constexpr slong fewest_good_bits = 400;

/// The longest number that Calcium takes, and how far it refines one: about 5,000 digits.
constexpr slong most_refined_bits = 1 << 14;

/// A ball of `fewest_good_bits` holds a fraction with terms this short by a chance of 2^-80.
constexpr std::size_t simple_term_bits = 160;

constexpr auto most_magnitude_bits = static_cast<slong>(most_digits) * 10 / 3;

/// FLINT keeps caches for each thread, which only that thread can free.
struct ThreadCaches {
  ThreadCaches() = default;
  ThreadCaches(const ThreadCaches&) = delete;
  ThreadCaches& operator=(const ThreadCaches&) = delete;
  ~ThreadCaches() { flint_cleanup(); }

  static ThreadCaches& own() {
    thread_local ThreadCaches caches;
    return caches;
  }

  /// It ends with the last number in it, so that no answer depends on the graphs that came before.
  std::shared_ptr<Context> context() {
    std::shared_ptr<Context> shared = current.lock();
    if (!shared) {
      current = shared = std::make_shared<Context>();
      ca_ctx_set_option(*shared, CA_OPT_PREC_LIMIT, most_refined_bits);
    }
    return shared;
  }

  std::weak_ptr<Context> current;
};

Rational from_flint(const fmpq* x) {
  Rational converted;
  fmpq_get_mpq(converted.get_mpq_t(), x);
  return converted;
}

void set_to_ends(Fraction& low, Fraction& high, const arb_struct* ball) {
  Float end;
  const slong bits = std::max(ball_bits, arb_bits(ball));
  arb_get_lbound_arf(end, ball, bits);
  arf_get_fmpq(low, end);
  arb_get_ubound_arf(end, ball, bits);
  arf_get_fmpq(high, end);
}

/// Calcium factors what stands under a root, which helps with short rationals. On long ones it
/// takes seconds.
void exact_square_root(ca_ptr result, ca_srcptr x, ca_ctx_struct* context) {
  constexpr flint_bitcnt_t most_factored_bits = 192;
  const bool is_long =
      ca_is_qq_elem(x, context) != 0 && fmpq_height_bits(&x->elem.q) > most_factored_bits;
  (is_long ? ca_sqrt_inert : ca_sqrt)(result, x, context);
}

/// Calcium would write the sine of a rational part of a turn with complex roots of unity, of too
/// high a degree to compare with the eigenvalue of a path or a cycle.
void exact_sine(ca_ptr result, ca_srcptr x, ca_ctx_struct* context) {
  constexpr flint_bitcnt_t most_fraction_bits = 8;
  ca_pi(result, context);
  ca_div(result, x, result, context);
  const fmpq* turns = &result->elem.q;
  if (ca_is_qq_elem(result, context) == 0 || fmpq_height_bits(turns) > most_fraction_bits)
    return ca_sin(result, x, context);
  Algebraic sine;
  qqbar_sin_pi(sine, fmpz_get_si(&turns->num), fmpz_get_ui(&turns->den));
  ca_set_qqbar(result, sine, context);
}

bool is_extreme(const arb_struct* ball) {
  return arf_cmpabs_2exp_si(&ball->mid, most_magnitude_bits) > 0 ||
         (arf_is_zero(&ball->mid) == 0 && arf_cmpabs_2exp_si(&ball->mid, -most_magnitude_bits) < 0);
}

/// Enough bits to evaluate the polynomial near a root of this size, and keep `ball_bits`.
slong working_bits(const fmpz_poly_struct* polynomial, double size) {
  const auto bits_of_size = static_cast<slong>(std::log2(std::abs(size) + 2)) + 1;
  return 2 * ball_bits + std::abs(fmpz_poly_max_bits(polynomial)) +
         polynomial->length * bits_of_size;
}

/// Whether the polynomial is certainly of opposite signs at the ends of the ball.
bool changes_sign(const fmpz_poly_struct* polynomial, const arb_struct* ball, slong bits) {
  Ball low;
  Ball high;
  arb_get_interval_arf(&low->mid, &high->mid, ball, bits);
  arb_fmpz_poly_evaluate_arb(low, polynomial, low, bits);
  arb_fmpz_poly_evaluate_arb(high, polynomial, high, bits);
  arb_mul(low, low, high, bits);
  return arb_is_negative(low) != 0;
}

/// Narrows a ball that holds one simple root by Newton's method, and says whether that worked.
bool narrow_to_root(Ball& ball, const fmpz_poly_struct* polynomial, slong bits) {
  constexpr int most_rounds = 12;
  Polynomial derivative;
  fmpz_poly_derivative(derivative, polynomial);
  Ball root;
  Ball step;
  Ball slope;
  arb_get_mid_arb(root, ball);
  for (int round = 0; round < most_rounds; ++round) {
    arb_fmpz_poly_evaluate_arb(step, polynomial, root, bits);
    arb_fmpz_poly_evaluate_arb(slope, derivative, root, bits);
    arb_div(step, step, slope, bits);
    arf_sub(&root->mid, &root->mid, &step->mid, ball_bits + FLINT_BITS, ARF_RND_NEAR);
    if (arf_cmpabs_2exp_si(&step->mid, -ball_bits) < 0) break;
  }
  arb_add_error_2exp_si(root, -ball_bits);
  if (arb_contains(ball, root) == 0 || !changes_sign(polynomial, root, bits)) return false;
  arb_swap(ball, root);
  return true;
}

}  // namespace

struct Real::State {
  explicit State(Precision precision) {
    ThreadCaches& caches = ThreadCaches::own();
    if (precision != Precision::exact) return;
    context = caches.context();
    ca_init(&exact, *context);
  }
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    if (context) ca_clear(&exact, *context);
  }

  /// Makes the ball good to many digits, and to as many after the point.
  void sharpen() {
    const slong whole_bits =
        std::clamp<slong>(arf_abs_bound_lt_2exp_si(&ball->mid), 0, most_refined_bits);
    if (arb_rel_accuracy_bits(ball) >= fewest_good_bits + whole_bits) return;
    ComplexBall sharper;
    ca_get_acb(sharper, &exact, ball_bits + whole_bits, *context);
    if (acb_is_finite(sharper) != 0) arb_swap(ball, &sharper->real);
  }

  Ball ball;
  std::shared_ptr<Context> context;  // Null unless `exact` is kept.
  ca_struct exact{};
};

Real::Real(const Rational& value, Precision precision) {
  const auto state = std::make_shared<State>(precision);
  Fraction fraction;
  fmpq_set_mpq(fraction, value.get_mpq_t());
  arb_set_fmpq(state->ball, fraction, ball_bits);
  if (state->context) {
    ca_set_fmpq(&state->exact, fraction, *state->context);
    // Calcium cannot be interrupted, and would test a longer number for being prime.
    if (std::cmp_greater(fmpq_height_bits(fraction), most_refined_bits))
      ca_unknown(&state->exact, *state->context);
  }
  state_ = state;
}

Real Real::pi(Precision precision) {
  const auto state = std::make_shared<State>(precision);
  arb_const_pi(state->ball, ball_bits);
  if (state->context) ca_pi(&state->exact, *state->context);
  return Real(state);
}

Precision Real::precision() const { return state_->context ? Precision::exact : Precision::balls; }

std::optional<Real> Real::apply(Unary function) const {
  struct Ways {
    void (*on_ball)(arb_ptr, arb_srcptr, slong);
    void (*exactly)(ca_ptr, ca_srcptr, ca_ctx_struct*);
  };
  static constexpr auto by_function = std::to_array<Ways>({{arb_sqrtpos, exact_square_root},
                                                           {arb_exp, ca_exp},
                                                           {arb_log, ca_log},
                                                           {arb_sin, exact_sine},
                                                           {arb_atan, ca_atan}});
  const Ways& ways = by_function.at(static_cast<std::size_t>(function));
  const auto result = std::make_shared<State>(precision());
  ways.on_ball(result->ball, state_->ball, ball_bits);
  if (is_extreme(result->ball)) return std::nullopt;
  if (result->context) {
    if (function == Unary::exponential && arb_is_finite(result->ball) == 0) return std::nullopt;
    ways.exactly(&result->exact, &state_->exact, *result->context);
    result->sharpen();
  }
  return Real(result);
}

std::optional<Real> Real::apply(Binary operation, const Real& other) const {
  struct Ways {
    void (*on_balls)(arb_ptr, arb_srcptr, arb_srcptr, slong);
    void (*exactly)(ca_ptr, ca_srcptr, ca_srcptr, ca_ctx_struct*);
  };
  // The exact maximum is needed only of numbers that could not be compared, and is then unknown.
  static constexpr auto by_operation = std::to_array<Ways>({{arb_add, ca_add},
                                                            {arb_mul, ca_mul},
                                                            {arb_div, ca_div},
                                                            {arb_pow, ca_pow},
                                                            {arb_max, nullptr}});
  const Ways& ways = by_operation.at(static_cast<std::size_t>(operation));
  const auto result = std::make_shared<State>(precision());
  ways.on_balls(result->ball, state_->ball, other.state_->ball, ball_bits);
  if (is_extreme(result->ball)) return std::nullopt;
  if (result->context && ways.exactly == nullptr) {
    ca_unknown(&result->exact, *result->context);
  } else if (result->context) {
    if (operation == Binary::power && arb_is_finite(result->ball) == 0) return std::nullopt;
    ways.exactly(&result->exact, &state_->exact, &other.state_->exact, *result->context);
    result->sharpen();
  }
  return Real(result);
}

bool Real::is_bounded() const {
  return arb_is_finite(state_->ball) != 0 &&
         mag_cmp_2exp_si(&state_->ball->rad, most_magnitude_bits) < 0;
}

std::optional<int> Real::sign() const {
  if (arb_contains_zero(state_->ball) == 0) return arb_is_positive(state_->ball) != 0 ? 1 : -1;
  if (arb_is_zero(state_->ball) != 0) return 0;
  if (!state_->context) return std::nullopt;
  // The ball has been sharpened as far as Calcium goes, so only a proof of 0 is left.
  return ca_check_is_zero(&state_->exact, *state_->context) == T_TRUE ? std::optional(0)
                                                                      : std::nullopt;
}

std::optional<Rational> Real::rational() const {
  if (state_->context && ca_is_qq_elem(&state_->exact, *state_->context) != 0) {
    return from_flint(&state_->exact.elem.q);
  }
  return arb_is_int(state_->ball) != 0 ? std::optional(bounds().first) : std::nullopt;
}

std::pair<Rational, Rational> Real::bounds() const {
  Fraction low;
  Fraction high;
  set_to_ends(low, high, state_->ball);
  return {from_flint(low), from_flint(high)};
}

std::optional<Rational> Real::likely_rational() const {
  Fraction low;
  Fraction high;
  set_to_ends(low, high, state_->ball);
  Fraction simplest;
  fmpq_simplest_between(simplest, low, high);
  if (std::min(fmpz_bits(&simplest->num), fmpz_bits(&simplest->den)) > simple_term_bits) return {};
  return from_flint(simplest);
}

struct CharacteristicRoots::Factors {
  Factorisation all;
  std::deque<Algebraic> distinct_roots;  // These two are filled when first needed.
  std::vector<const qqbar_struct*> descending;
};

CharacteristicRoots::CharacteristicRoots(const ReducedMatrix& matrix)
    : factors_(std::make_shared<Factors>()) {
  ThreadCaches::own();
  const slong order = std::ssize(matrix.sizes);
  fmpz_mat_struct square;
  fmpz_mat_init(&square, order, order);
  for (slong i = 0; i < order * order; ++i) {
    fmpz_set_si(fmpz_mat_entry(&square, i / order, i % order),
                matrix.entries[static_cast<std::size_t>(i)]);
  }
  Polynomial polynomial;
  fmpz_mat_charpoly(polynomial, &square);
  fmpz_mat_clear(&square);
  fmpz_poly_factor(factors_->all, polynomial);
  for (const std::int64_t root : matrix.known) {
    fmpz_poly_set_si(polynomial, -root);
    fmpz_poly_set_coeff_si(polynomial, 1, 1);
    fmpz_poly_factor_insert(factors_->all, polynomial, 1);
  }
}

std::optional<Real> CharacteristicRoots::between(double low, double high, std::size_t count,
                                                 Precision precision) const {
  Ball ball;
  Float from;
  Float to;
  arf_set_d(from, low);
  arf_set_d(to, high);
  arb_set_interval_arf(ball, from, to, ball_bits);
  for (slong i = 0; i < factors_->all->num; ++i) {
    const fmpz_poly_struct* factor = factors_->all->p + i;
    const slong bits = working_bits(factor, high);
    if (std::cmp_not_equal(factors_->all->exp[i], count) || !changes_sign(factor, ball, bits))
      continue;
    // The polynomial of a matrix of integers is monic.
    if (factor->length == 2) return Real(Rational(-fmpz_get_si(factor->coeffs)), precision);
    if (!narrow_to_root(ball, factor, bits)) break;
    const auto state = std::make_shared<Real::State>(precision);
    if (state->context) {
      Algebraic root;
      fmpz_poly_set(&root->poly, factor);
      acb_set_arb(&root->enclosure, ball);
      ca_set_qqbar(&state->exact, root, *state->context);
    }
    arb_swap(state->ball, ball);
    return Real(state);
  }
  return std::nullopt;
}

Real CharacteristicRoots::at(std::size_t place, Precision precision) {
  auto& [all, distinct_roots, descending] = *factors_;
  if (descending.empty()) {
    for (slong i = 0; i < all->num; ++i) {
      const slong degree = fmpz_poly_degree(all->p + i);
      qqbar_ptr roots = _qqbar_vec_init(degree);
      qqbar_roots_fmpz_poly(roots, all->p + i, QQBAR_ROOTS_IRREDUCIBLE);
      for (slong j = 0; j < degree; ++j) {
        qqbar_swap(distinct_roots.emplace_back(), roots + j);
        descending.insert(descending.end(), static_cast<std::size_t>(all->exp[i]),
                          distinct_roots.back());
      }
      _qqbar_vec_clear(roots, degree);
    }
    std::ranges::sort(
        descending, [](const auto* a, const auto* b) { return a != b && qqbar_cmp_re(a, b) > 0; });
  }
  const auto state = std::make_shared<Real::State>(precision);
  qqbar_get_arb(state->ball, descending.at(place), ball_bits);
  if (state->context) ca_set_qqbar(&state->exact, descending[place], *state->context);
  return Real(state);
}

}  // namespace gallai::lab
