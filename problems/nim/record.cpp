#include <gallai/problems/nim/record.hpp>

#include <algorithm>
#include <utility>

#include <gallai/problems/nim/explain.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace {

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
void piles_field(std::string_view name, const std::vector<Number>& piles, problems::Fields& out) {
  out.list(name, [&] {
    for (const Number& pile : piles) out.whole({}, pile);
  });
}

void replies_fields(const NimReplies& found, problems::Fields& out) {
  piles_field("losing_position", found.position, out);
  out.flag("complete", found.complete);
  out.list("replies", [&] {
    for (const NimReplies::Reply& each : found.replies) {
      const Piles next = each.move.applied_to(found.position);
      out.group({}, [&] {
        piles_field("move", next, out);
        each.reply ? piles_field("reply", each.reply->applied_to(next), out) : out.nothing("reply");
      });
    }
  });
}

Record nim_envelope(NimRules rules, bool by_table, const problems::FieldWriter& fields,
                    double solve_seconds) {
  return {.kind = "solve.nim",
          .params = {{"merge", rules.merge},
                     {"misere", rules.misere},
                     {"method", by_table ? "table" : "nim-sum"}},
          .result = problems::fields_json(fields),
          .run = {{"solve_seconds", solve_seconds}}};
}

}  // namespace

void nim_fields(const Piles& piles, const NimOptions& options, const NimAnswer& answer,
                problems::Fields& out) {
  const bool unknown = answer.outcome == Outcome::unknown;
  out.trouble(unknown);
  out.text("outcome", unknown ? "unknown" : to_letters({&answer.outcome, 1}));
  if (unknown) return;
  if (answer.grundy) out.whole("grundy", *answer.grundy);
  out.list("winning_moves", [&] {
    for (const Piles& next : winning_positions(piles, answer)) piles_field({}, next, out);
  });
  if (options.explain) {
    out.group("explanation", [&] {
      if (nim_sum_decides(piles, options.rules)) {
        const std::vector<std::string> rows = binary_rows(piles);
        out.text("binary_sum", rows.back());
        out.texts("binary_piles", std::span(rows).first(rows.size() - 1));
      }
      if (answer.replies) replies_fields(*answer.replies, out);
    });
  }
  if (answer.by_search) out.text("proof", "search");
}

void nim_table_fields(const NimTable& table, problems::Fields& out) {
  out.trouble(table.unknown);
  if (table.unknown) out.text("outcome", "unknown");
  out.list("losing_positions", [&] {
    for (const auto& piles : table.losing_positions) piles_field({}, piles, out);
  });
  out.text("proof", "search");
}

Record nim_record(const Piles& piles, const NimOptions& options, const NimAnswer& answer) {
  const auto fields = [&](problems::Fields& out) { nim_fields(piles, options, answer, out); };
  Record record = nim_envelope(options.rules, answer.by_search, fields, answer.solve_seconds);
  record.input = problems::fields_json([&](auto& out) { piles_field("piles", piles, out); });
  return record;
}

Record nim_record(const NimTable& table, const NimOptions& options) {
  const auto fields = [&](problems::Fields& out) { nim_table_fields(table, out); };
  Record record = nim_envelope(options.rules, true, fields, table.solve_seconds);
  record.input = {{"pile_count", table.pile_count}, {"largest", std::to_string(table.largest)}};
  return record;
}

}  // namespace gallai
