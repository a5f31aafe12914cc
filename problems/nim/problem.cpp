#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/description.hpp>
#include <gallai/problems/nim/parts.hpp>
#include <gallai/problems/play.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace {

using namespace problems;

struct NimRequest {
  NimOptions options;
  std::optional<std::uint64_t> largest;
  std::optional<std::uint64_t> pile_count;
};

Options options_of(NimRequest& asked) {
  return {
      options::flag("merge", asked.options.rules.merge,
                    "A move may instead join two piles (Amalgamation Nim)"),
      options::flag("misere", asked.options.rules.misere, "Whoever takes the last counter loses"),
      options::flag("explain", asked.options.explain,
                    "Show the binary sum or, with merging, the winning reply to each move"),
      options::value("table", "MAX", asked.largest,
                     "List the losing positions with piles from 1 to MAX instead"),
      options::value("piles", "K", asked.pile_count, "The table's number of piles (default: 3)"),
  };
}

NimRequest nim_request(const Request& request) {
  NimRequest asked{{.limits = request.limits}};
  request.set(options_of(asked));
  return asked;
}

/// The positions that the winning moves lead to, each once.
std::vector<Piles> winning_positions(const Piles& piles, const NimAnswer& answer) {
  std::vector<Piles> positions;
  for (const NimMove& move : answer.winning_moves) {
    Piles next = move.applied_to(piles);
    if (!move.joined || std::ranges::count(positions, next) == 0) {
      positions.push_back(std::move(next));
    }
  }
  return positions;
}

template <typename Number>
void piles_field(std::string_view name, const std::vector<Number>& piles, Fields& out) {
  out.each(name, piles, [&](const Number& pile) { out.whole({}, pile); });
}

void explanation_fields(const Piles& piles, NimRules rules, const NimAnswer& answer, Fields& out) {
  if (nim_sum_decides(piles, rules)) {
    const std::vector<std::string> rows = binary_rows(piles);
    out.text("binary_sum", rows.back());
    out.texts("binary_piles", std::span(rows).first(rows.size() - 1));
  }
  if (!answer.replies) return;
  piles_field("losing_position", answer.replies->position, out);
  out.flag("complete", answer.replies->complete);
  out.groups("replies", answer.replies->replies, [&](const NimReplies::Reply& each) {
    const Piles next = each.move.applied_to(answer.replies->position);
    piles_field("move", next, out);
    each.reply ? piles_field("reply", each.reply->applied_to(next), out) : out.nothing("reply");
  });
}

void nim_fields(const Piles& piles, const NimOptions& options, const NimAnswer& answer,
                Fields& out) {
  const bool unknown = answer.outcome == Outcome::unknown;
  out.trouble(unknown);
  out.text("outcome", unknown ? "unknown" : to_letters({&answer.outcome, 1}));
  if (unknown) return;
  if (answer.grundy) out.whole("grundy", *answer.grundy);
  out.each("winning_moves", winning_positions(piles, answer),
           [&](const Piles& next) { piles_field({}, next, out); });
  if (options.explain) {
    out.group("explanation", [&] { explanation_fields(piles, options.rules, answer, out); });
  }
  if (answer.by_search) out.text("proof", "search");
}

void nim_table_fields(const NimTable& table, Fields& out) {
  out.trouble(table.unknown);
  if (table.unknown) out.text("outcome", "unknown");
  out.each("losing_positions", table.losing_positions,
           [&](const auto& piles) { piles_field({}, piles, out); });
  out.text("proof", "search");
}

Json nim_params(NimRules rules, bool by_table) {
  return {
      {"merge", rules.merge}, {"misere", rules.misere}, {"method", by_table ? "table" : "nim-sum"}};
}

Solution position_solution(const Piles& piles, NimOptions options) {
  const NimAnswer answer = solve_nim(piles, options);
  options.limits = {};
  Solution solution{.fields = [=](Fields& out) { nim_fields(piles, options, answer, out); },
                    .record = [=](Lists) { return nim_record(piles, options, answer); },
                    .text = [=] { return nim_text(piles, options, answer); }};
  if (answer.outcome == Outcome::unknown) {
    solution.status = Status::unknown;
    solution.remarks = {
        "merging has no known formula, and the table for these piles does not fit the limits"};
  } else if (!answer.grundy && !options.rules.misere) {
    solution.remarks = {fmt::format("the Grundy value is left out: it needs a larger {} or {}",
                                    option("time_limit"), option("memory_limit"))};
  }
  return solution;
}

Solution table_solution(std::uint64_t pile_count, std::uint64_t largest, NimOptions options) {
  const auto table = std::make_shared<const NimTable>(nim_table(pile_count, largest, options));
  options.limits = {};
  const std::string found = counted(table->losing_positions.size(), "losing position");
  return {.status = table->unknown ? Status::unknown : Status::solved,
          .remarks = {table->unknown ? "the table does not fit the limits; it stops after " + found
                                     : found},
          .fields = [=](Fields& out) { nim_table_fields(*table, out); },
          .record = [=](Lists) { return nim_record(*table, options); },
          .text = [=] { return nim_text(*table); }};
}

Solution nim_solution(const Request& request) {
  const auto [options, largest, pile_count] = nim_request(request);
  const std::string table = option("table", "MAX");
  if (!largest) {
    if (pile_count) throw InputError(option("piles") + " needs " + table);
    return position_solution(parse_piles(request.numbers), options);
  }
  if (!request.numbers.empty()) throw InputError("give either piles or " + table + ", not both");
  if (options.explain) throw InputError(option("explain") + " takes piles, and not " + table);
  return table_solution(pile_count.value_or(3), *largest, options);
}

void play_requested_nim(const Request& request, const PlayOptions& playing) {
  play_nim(parse_piles(request.numbers), nim_request(request).options.rules, playing);
}

}  // namespace

Record nim_record(const Piles& piles, const NimOptions& options, const NimAnswer& answer) {
  return {"solve.nim",
          fields_json([&](Fields& out) { piles_field("piles", piles, out); }),
          nim_params(options.rules, answer.by_search),
          fields_json([&](Fields& out) { nim_fields(piles, options, answer, out); }),
          {{"solve_seconds", answer.solve_seconds}}};
}

Record nim_record(const NimTable& table, const NimOptions& options) {
  return {"solve.nim",
          {{"pile_count", table.pile_count}, {"largest", std::to_string(table.largest)}},
          nim_params(options.rules, true),
          fields_json([&](Fields& out) { nim_table_fields(table, out); }),
          {{"solve_seconds", table.solve_seconds}}};
}

void add_nim_problem(Problems& all) {
  NimRequest defaults;
  all.push_back({
      .name = "nim",
      .summary = "Say who wins Nim, with every winning move",
      .rules = "A move takes any number of counters from one pile, and whoever cannot move loses.",
      .examples = {"4 2 1", "4 2 1 --merge --explain", "--merge --table 20 --piles 3"},
      .input = Problem::Input::numbers,
      .numbers = {{"piles", "PILE", "The counters in each pile, of any size", /*repeated=*/true,
                   "table"}},
      .options = described(options_of(defaults)),
      .solve = nim_solution,
      .playing = {"Take counters from piles", "3 5 7", {"merge", "misere"}, play_requested_nim},
  });
}

}  // namespace gallai
