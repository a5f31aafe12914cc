#include <string>
#include <vector>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/problems/torus.hpp>

namespace gallai {

std::string torus_text(std::uint64_t m, const TorusAnswer& answer) {
  const std::string game = fmt::format("Geography on the directed torus C{} x Cn", m);
  const std::string letters = to_letters(answer.outcomes);
  if (answer.period == 0) {
    return game + ": the pattern is unknown, since a limit ran out.\n" +
           (letters.empty() ? "" : fmt::format("For n = 1 to {}: {}\n", letters.size(), letters));
  }
  const std::uint64_t from = answer.periodic_from();
  std::string text = game + ", by search. N: the first player wins. P: the second does.\n";
  if (from > 1) text += fmt::format("For n = 1 to {}: {}\n", from - 1, letters.substr(0, from - 1));
  text += fmt::format("From n = {} on, for ever: {}, with period {}.\n", from,
                      letters.substr(from - 1), answer.period);

  std::vector<std::string> losing;
  for (std::uint64_t remainder = 0; remainder < answer.period; ++remainder) {
    const std::uint64_t n =
        from + (remainder + answer.period - from % answer.period) % answer.period;
    if (answer.outcomes[n - 1] == Outcome::loss) losing.push_back(std::to_string(remainder));
  }
  if (answer.period == 1) return text;
  return text + fmt::format("There the second player wins exactly when n mod {} is {}{}.\n",
                            answer.period, losing.size() > 1 ? "one of " : "", listed(losing));
}

}  // namespace gallai
