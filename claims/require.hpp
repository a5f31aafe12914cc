#pragma once

#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <gallai/claims/catalogue.hpp>
#include <gallai/core/outcome.hpp>
#include <gallai/proofs/check/require.hpp>

/// How claims are written. A test states what must hold, and the first requirement that is not met
/// ends it with a failure. If it has something to note, it returns a Finding.
namespace gallai::claims {

using check::require;

inline void require(const Finding& finding) {
  if (finding.failed()) throw finding;
}

/// A requirement on one start, which the counterexample then marks.
template <typename... Parts>
void require_at(Vertex start, bool holds, fmt::format_string<Parts...> reason, Parts&&... parts) {
  if (!holds) throw Finding::fails(fmt::format(reason, std::forward<Parts>(parts)...), start);
}

/// For rare cases: a throw takes microseconds.
inline void skip_if(bool says_nothing) {
  if (says_nothing) throw Finding::skip();
}

/// The answer of a method that may run out of its budget. If it did, the case is skipped.
template <typename Answer>
[[nodiscard]] Answer finished(std::optional<Answer> answer) {
  skip_if(!answer);
  return *std::move(answer);
}

[[nodiscard]] inline char letter(Outcome outcome) { return static_cast<char>(outcome); }

/// A test whose every way of ending gives a Finding.
template <typename Test>
struct Judged {
  explicit Judged(Test given) : test(std::move(given)) {}

  template <typename... Given, typename Result = std::invoke_result_t<const Test&, Given&...>>
  Finding operator()(Given&&... given) const {
    try {
      if constexpr (std::is_void_v<Result>) {
        test(given...);
        return Finding::holds();
      } else {
        return test(given...);
      }
    } catch (const check::Rejection& rejection) {
      return Finding::fails(rejection.what());
    } catch (const Finding& finding) {
      return finding;
    }
  }

  Test test;
};

/// As `make_claim`, for a test that takes `first`, such as the solver, before each case.
template <typename Case, typename Test, typename... First>
[[nodiscard]] Claim claim(std::string id, std::string statement, const Domain<Case>& domain,
                          std::uint64_t budget, Test test, const First&... first) {
  return make_claim(std::move(id), std::move(statement), domain, budget,
                    Judged{std::bind_front(std::move(test), first...)});
}

/// The same for `list_claim`.
template <typename Case, typename Save, typename Test, typename... First>
[[nodiscard]] Claim claim(std::string id, std::string statement, std::vector<Case> cases, Save save,
                          Test test, const First&... first) {
  return list_claim(std::move(id), std::move(statement), std::move(cases), save,
                    Judged{std::bind_front(std::move(test), first...)});
}

}  // namespace gallai::claims
