#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/verdict.hpp>

/// Lets a check read as the list of what must hold. A throw takes microseconds, so the checkers of
/// matchings and of a cover, which claims make refuse by the thousand, return their rejections.
namespace gallai::check {

struct Rejection : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Ends the check with this reason, unless the condition holds.
template <typename... Parts>
void require(bool holds, fmt::format_string<Parts...> reason, Parts&&... parts) {
  if (!holds) throw Rejection(fmt::format(reason, std::forward<Parts>(parts)...));
}

inline void require(const Verdict& verdict) { require(verdict.accepted(), "{}", verdict.reason()); }

/// Accepts if all that `checks` requires holds.
template <typename Checks>
Verdict verdict_of(const Checks& checks) {
  try {
    checks();
    return Verdict::accept();
  } catch (const Rejection& rejection) {
    return Verdict::reject(rejection.what());
  }
}

}  // namespace gallai::check
