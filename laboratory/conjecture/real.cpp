#include <gallai/laboratory/conjecture/real.hpp>

#include <algorithm>
#include <array>

// FLINT declares its conversions from GMP's types only if GMP's header comes first, as it has.
#include <flint/flint.h>
#include <flint/fmpq.h>
#if __FLINT_RELEASE >= 30000
#include <flint/acb.h>
#include <flint/ca.h>
#else
#include <acb.h>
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

std::optional<int> sign_of_ball(const arb_struct* ball) {
  if (arb_is_zero(ball) != 0) return 0;
  if (arb_contains_zero(ball) != 0) return std::nullopt;
  return arb_is_positive(ball) != 0 ? 1 : -1;
}

/// Calcium factors what stands under a root, which helps with short rationals. On long ones it
/// takes seconds.
void exact_square_root(ca_ptr result, ca_srcptr x, ca_ctx_struct* context) {
  constexpr flint_bitcnt_t most_factored_bits = 192;
  const bool is_long =
      ca_is_qq_elem(x, context) != 0 && fmpq_height_bits(&x->elem.q) > most_factored_bits;
  (is_long ? ca_sqrt_inert : ca_sqrt)(result, x, context);
}

bool is_extreme(const arb_struct* ball) {
  return arf_cmpabs_2exp_si(&ball->mid, most_magnitude_bits) > 0 ||
         (arf_is_zero(&ball->mid) == 0 && arf_cmpabs_2exp_si(&ball->mid, -most_magnitude_bits) < 0);
}

}  // namespace

struct Real::State {
  explicit State(Precision precision) {
    thread_local ThreadCaches caches;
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
                                                           {arb_sin, ca_sin},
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
  const std::optional<int> sign = sign_of_ball(state_->ball);
  if (sign || !state_->context) return sign;
  // The ball has been sharpened as far as Calcium goes, so only a proof of 0 is left.
  return ca_check_is_zero(&state_->exact, *state_->context) == T_TRUE ? std::optional(0) : sign;
}

std::optional<Rational> Real::rational() const {
  if (state_->context && ca_is_qq_elem(&state_->exact, *state_->context) != 0) {
    return from_flint(&state_->exact.elem.q);
  }
  return std::nullopt;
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

}  // namespace gallai::lab
