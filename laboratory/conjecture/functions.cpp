#include <gallai/laboratory/conjecture/functions.hpp>

#include <array>
#include <cmath>
#include <functional>
#include <numbers>
#include <optional>

namespace gallai::lab {
namespace {

Number half_turn(Precision precision) {
  if (precision == Precision::doubles) return Number(Estimate::rounded(std::numbers::pi));
  return Number(Real::pi(precision));
}

Number sign_of(const Number& x) {
  const std::optional<int> sign = x.sign();
  return sign ? *sign : missing_of(x);
}

Number lesser_of(const Number& a, const Number& b) { return -greater_of(-a, -b); }

/// Of a natural number, if it is a square.
std::optional<std::int64_t> whole_root(std::int64_t x) {
  const auto root = static_cast<std::int64_t>(std::round(std::sqrt(static_cast<double>(x))));
  return Wide{root} * root == x ? std::optional(root) : std::nullopt;
}

Number exponential(const Number& x, Precision precision) {
  if (!x.is_finite()) return x.sign() == -1 ? 0 : x;
  return x.short_integer() == 0 ? 1 : inexact(Unary::exponential, x, precision);
}

Number logarithm(const Number& x, Precision precision) {
  const std::optional<int> sign = x.sign();
  if (!sign) return missing_of(x);
  if (*sign <= 0) return *sign == 0 ? Number::infinity(-1) : Number::undefined();
  if (!x.is_finite()) return x;
  return x.short_integer() == 1 ? 0 : inexact(Unary::logarithm, x, precision);
}

template <int Base>
Number logarithm_to(const Number& x, Precision precision) {
  int exponent = 0;
  std::int64_t rest = x.short_integer().value_or(0);
  for (; rest > 1 && rest % Base == 0; rest /= Base) ++exponent;
  return rest == 1 ? exponent : logarithm(x, precision) / logarithm(Base, precision);
}

Number sine(const Number& x, Precision precision) {
  if (!x.is_finite()) return x.is_missing() ? x : Number::undefined();
  return x.short_integer() == 0 ? 0 : inexact(Unary::sine, x, precision);
}

Number cosine(const Number& x, Precision precision) {
  return sine(x + half_turn(precision) / 2, precision);
}

Number arctangent(const Number& x, Precision precision) {
  if (!x.is_finite()) return sign_of(x) * half_turn(precision) / 2;
  return x.short_integer() == 0 ? 0 : inexact(Unary::arctangent, x, precision);
}

Number arcsine(const Number& x, Precision precision) {
  return arctangent(x / square_root(1 - x * x, precision), precision);
}

Number angle(const Number& y, const Number& x, Precision precision) {
  const std::optional<int> side = x.sign();
  if (side == 0) return sign_of(y) * half_turn(precision) / 2;
  Number result = arctangent(y / x, precision);
  if (side != -1) return result;
  return result + (y.sign() == 0 ? 1 : sign_of(y)) * half_turn(precision);
}

Number area_sine(const Number& x, Precision precision) {
  if (!x.is_finite()) return x;
  return logarithm(x + square_root(x * x + 1, precision), precision);
}

Number nim_sum(const Number& a, const Number& b) {
  if (a.short_integer() >= 0 && b.short_integer() >= 0) {
    return *a.short_integer() ^ *b.short_integer();
  }
  const Number x = as_integer(a);
  const Number y = as_integer(b);
  if (x.is_missing() || y.is_missing()) return missing_of(x, y);
  if (x.sign() == -1 || y.sign() == -1) return Number::undefined();
  return Number(Rational(x.rational().get_num() ^ y.rational().get_num()));
}

/// `decisive` on either side settles it.
Number connect(const Number& a, const Number& b, int decisive) {
  Number x = truth_of(a);
  Number y = truth_of(b);
  if (x.short_integer() == decisive || y.short_integer() == decisive) return decisive;
  return x.kind() >= y.kind() ? x : y;
}

/// Of a positive rational, to a rational exponent, if the result is rational too.
std::optional<Number> rational_power(Rational base, const Rational& exponent) {
  if (!exponent.get_den().fits_ulong_p()) return std::nullopt;
  mpz_ptr above = base.get_num_mpz_t();
  mpz_ptr below = base.get_den_mpz_t();
  const unsigned long degree = exponent.get_den().get_ui();
  if (mpz_root(above, above, degree) == 0 || mpz_root(below, below, degree) == 0) return {};
  const BigInteger times = abs(exponent.get_num());
  const std::size_t bits = mpz_sizeinbase(above, 2) + mpz_sizeinbase(below, 2) - 2;
  if (times * bits > 4 * most_digits) return Number::too_long();
  mpz_pow_ui(above, above, times.get_ui());
  mpz_pow_ui(below, below, times.get_ui());
  return exponent < 0 ? 1 / Number(base) : Number(base);
}

Number positive_power(const Number& base, const Number& exponent, Precision precision) {
  if (base.short_integer() == 1) return 1;
  if (!base.is_finite() || !exponent.is_rational()) {
    return exponential(exponent * logarithm(base, precision), precision);
  }
  if (base.is_rational()) {
    if (auto exact = rational_power(base.rational(), exponent.rational())) return *exact;
  }
  if (const Number twice = 2 * exponent; twice.is_integer() && !exponent.is_integer()) {
    return positive_power(square_root(base, precision), twice, precision);
  }
  return inexact(Binary::power, base, exponent, precision);
}

Number power(const Number& base, const Number& exponent, Precision precision) {
  constexpr std::int64_t most_by_hand = 16;
  if (base.is_missing() || exponent.is_missing()) return missing_of(base, exponent);
  if (const auto times = exponent.short_integer(); times >= 0 && times <= most_by_hand) {
    Number result = *times == 0 ? 1 : base;
    for (std::int64_t i = 1; i < *times; ++i) result = result * base;
    return result;
  }
  const std::optional<int> sign = base.sign();
  if (!sign) return Number::too_close();
  if (*sign > 0) return positive_power(base, exponent, precision);
  if (*sign == 0) {
    const std::optional<int> direction = exponent.sign();
    if (!direction) return Number::too_close();
    return *direction < 0 ? Number::infinity() : 1 - *direction;
  }
  const Number whole = as_integer(exponent);
  return (1 - 2 * truth_of(whole % 2)) * positive_power(-base, whole, precision);
}

double rough_power(double base, double exponent) {
  if (exponent == 2) return base * base;
  return exponent == 3 ? base * base * base : std::pow(base, exponent);
}

double rough_root(double x) { return x < 0 && x > -rough_rounding ? 0 : std::sqrt(x); }
double rough_least(double a, double b) { return a < b || std::isnan(a) ? a : b; }
double rough_greatest(double a, double b) { return a > b || std::isnan(a) ? a : b; }

Number joined_truth(const Number& joined, std::size_t /*count*/) { return truth_of(joined); }

using Argument = const Number&;

template <typename Operation>
constexpr Function arithmetic(Function function) {
  function.fold = [](Argument a, Argument b) { return Operation()(a, b); };
  function.rough_fold = [](double a, double b) { return Operation()(a, b); };
  return function;
}

constexpr auto operator_table = std::to_array<Function>({
    {.name = "||", .fold = either, .level = 0},
    {.name = "&&", .fold = both, .level = 1},
    {.name = "==", .holds = std::is_eq, .level = equality_level},
    {.name = "!=", .holds = std::is_neq, .level = equality_level},
    {.name = "<=", .holds = std::is_lteq, .level = order_level},
    {.name = ">=", .holds = std::is_gteq, .level = order_level},
    {.name = "<", .holds = std::is_lt, .level = order_level},
    {.name = ">", .holds = std::is_gt, .level = order_level},
    arithmetic<std::plus<>>({.name = "+", .level = 4}),
    arithmetic<std::minus<>>({.name = "-", .level = 4}),
    arithmetic<std::multiplies<>>({.name = "*", .level = 5}),
    arithmetic<std::divides<>>({.name = "/", .level = 5}),
    {.name = "%", .fold = operator%, .level = 5, .rough_fold = std::fmod},
    {.name = "^", .binary = power, .level = power_level, .rough_fold = rough_power},
});

constexpr auto function_table = std::to_array<Function>({
    {.name = "true", .constant = [](Precision) { return Number(1); }, .gives_truth = true},
    {.name = "false", .constant = [](Precision) { return Number(0); }, .gives_truth = true},
    {.name = "inf", .constant = [](Precision) { return Number::infinity(); }},
    {.name = "pi", .constant = half_turn},
    {.name = "_pi", .constant = half_turn},
    {.name = "_e", .constant = [](Precision p) { return exponential(1, p); }},

    {.name = "min", .fold = lesser_of, .rough_fold = rough_least},
    {.name = "max", .fold = greater_of, .rough_fold = rough_greatest},
    arithmetic<std::plus<>>({.name = "sum", .of_none = 0}),
    arithmetic<std::plus<>>(
        {.name = "avg", .finish = [](Argument total, std::size_t count) { return total / count; }}),
    {.name = "any", .fold = either, .finish = joined_truth, .of_none = 0, .gives_truth = true},
    {.name = "all", .fold = both, .finish = joined_truth, .of_none = 1, .gives_truth = true},
    {.name = "xor",
     .fold = nim_sum,
     .finish = [](Argument total, std::size_t) { return nim_sum(total, 0); },
     .of_none = 0},

    {.name = "defined",
     .unary = [](Argument x, Precision) { return x.is_unsettled() ? x : Number(x.is_finite()); },
     .gives_truth = true},
    {.name = "abs",
     .unary = [](Argument x, Precision) { return greater_of(x, -x); },
     .rough_unary = std::fabs},
    {.name = "sign", .unary = [](Argument x, Precision) { return sign_of(x); }},
    {.name = "floor",
     .unary = [](Argument x, Precision) { return floor(x); },
     .rough_unary = [](double x) { return std::floor(x + rough_rounding); }},
    {.name = "ceil",
     .unary = [](Argument x, Precision) { return -floor(-x); },
     .rough_unary = [](double x) { return std::ceil(x - rough_rounding); }},
    {.name = "rint", .unary = [](Argument x, Precision) { return floor(x + Number(1) / 2); }},
    {.name = "sqrt", .unary = square_root, .rough_unary = rough_root},
    {.name = "exp", .unary = exponential, .rough_unary = std::exp},
    {.name = "ln", .unary = logarithm, .rough_unary = std::log},
    {.name = "log", .unary = logarithm, .rough_unary = std::log},
    {.name = "log2", .unary = logarithm_to<2>, .rough_unary = std::log2},
    {.name = "log10", .unary = logarithm_to<10>},

    {.name = "sin", .unary = sine},
    {.name = "cos", .unary = cosine},
    {.name = "tan", .unary = [](Argument x, Precision p) { return sine(x, p) / cosine(x, p); }},
    {.name = "asin", .unary = arcsine},
    {.name = "acos",
     .unary = [](Argument x, Precision p) { return half_turn(p) / 2 - arcsine(x, p); }},
    {.name = "atan", .unary = arctangent},
    {.name = "atan2", .binary = angle},
    {.name = "sinh",
     .unary = [](Argument x, Precision p) { return (exponential(x, p) - exponential(-x, p)) / 2; }},
    {.name = "cosh",
     .unary = [](Argument x, Precision p) { return (exponential(x, p) + exponential(-x, p)) / 2; }},
    {.name = "tanh",
     .unary = [](Argument x, Precision p) { return 1 - 2 / (exponential(2 * x, p) + 1); }},
    {.name = "asinh", .unary = area_sine},
    {.name = "acosh",
     .unary = [](Argument x, Precision p) { return logarithm(x + square_root(x * x - 1, p), p); }},
    {.name = "atanh",
     .unary = [](Argument x, Precision p) { return logarithm((1 + x) / (1 - x), p) / 2; }},
});

}  // namespace

std::span<const Function> every_function() { return function_table; }
std::span<const Function> every_operator() { return operator_table; }

Number greater_of(const Number& a, const Number& b) {
  if (const auto order = compare(a, b)) return *order < 0 ? b : a;
  return a.is_missing() || b.is_missing() ? missing_of(a, b) : inexact(Binary::maximum, a, b);
}

Number square_root(const Number& x, Precision precision) {
  const std::optional<int> sign = x.sign();
  if (!sign) return missing_of(x);
  if (*sign <= 0) return *sign == 0 ? 0 : Number::undefined();
  if (!x.is_finite()) return x;
  if (const auto above = x.is_short() ? whole_root(x.fraction().numerator) : std::nullopt) {
    if (const auto below = whole_root(x.fraction().denominator)) return Number(*above) / *below;
  }
  return inexact(Unary::square_root, x, precision);
}

Number as_integer(const Number& x) {
  Number whole = floor(x);
  const std::optional<std::strong_ordering> order = compare(x, whole);
  if (!order) return missing_of(whole);
  return *order == 0 && x.is_finite() ? whole : Number::undefined();
}

Number truth_of(const Number& x) {
  if (const std::optional<std::int64_t> whole = x.short_integer()) return *whole != 0;
  const std::optional<int> sign = x.sign();
  return sign ? Number(*sign != 0) : missing_of(x);
}

Number both(const Number& a, const Number& b) { return connect(a, b, 0); }

Number either(const Number& a, const Number& b) { return connect(a, b, 1); }

}  // namespace gallai::lab
