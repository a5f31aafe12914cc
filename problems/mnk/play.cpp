#include <algorithm>

#include <fmt/core.h>

#include <gallai/brute/tuned/positional/search.hpp>
#include <gallai/core/error.hpp>
#include <gallai/problems/play/match.hpp>

namespace gallai {
namespace {

using brute::Item;

class MnkMatch : public play::Match {
 public:
  MnkMatch(const MnkBoard& board, bool second)
      : rows_(static_cast<Item>(board.rows)),
        columns_(static_cast<Item>(board.columns)),
        k_(board.k),
        persons_mark_(mark_of(second ? 1 : 0)),
        lines_(brute::k_in_a_row(rows_, columns_,
                                 static_cast<Item>(std::min(k_, board.rows + board.columns)))),
        marks_(lines_.cell_count, empty) {}

  [[nodiscard]] std::string introduction() const override {
    return fmt::format(
        "The first to have {} in a row, a column or a diagonal wins. You are {}.\nType a cell as "
        "row,column, such as 1,2.\n",
        k_, persons_mark_);
  }

  [[nodiscard]] std::string position() const override {
    const std::size_t width = std::to_string(std::max(rows_, columns_)).size() + 1;
    return play::grid_text(marks_, columns_, width + 1, width);
  }

  [[nodiscard]] std::optional<Outcome> result() const override {
    const auto is_last_movers = [&](Item cell) {
      return marks_[cell] == mark_of(played_.size() + 1);
    };
    for (const brute::Cells& line : lines_.sets) {
      if (std::ranges::all_of(line, is_last_movers)) return Outcome::loss;
    }
    return played_.size() == marks_.size() ? std::optional(Outcome::draw) : std::nullopt;
  }

  [[nodiscard]] play::Advice advise(const Limits& limits) const override {
    brute::PositionalQuery query{.move = true};
    for (const Item cell : played_) {
      (marks_[cell] == mark_of(played_.size()) ? query.mine : query.theirs).push_back(cell);
    }
    Budget budget(limits);
    const brute::PositionalValue value = brute::search_positional(lines_, query, budget);
    return {value.outcome, name_of(*value.move)};
  }

  std::string play(std::string_view typed) override {
    std::vector<std::string> words = play::words_of(typed);
    if (words.size() != 2) words.assign(2, "");
    const auto row = play::place_named(words[0], rows_);
    const auto column = play::place_named(words[1], columns_);
    if (!row || !column) {
      throw InputError(
          fmt::format("type a cell as row,column, from 1,1 to {},{}", rows_, columns_));
    }
    const auto cell = static_cast<Item>(*row * columns_ + *column);
    if (marks_[cell] != empty) throw InputError(name_of(cell) + " is taken");
    marks_[cell] = mark_of(played_.size());
    played_.push_back(cell);
    return name_of(cell);
  }

  void take_back() override {
    marks_[played_.back()] = empty;
    played_.pop_back();
  }

 private:
  static constexpr char empty = '.';
  static char mark_of(std::size_t ply) { return ply % 2 == 0 ? 'X' : 'O'; }

  [[nodiscard]] std::string name_of(Item cell) const {
    return fmt::format("{},{}", cell / columns_ + 1, cell % columns_ + 1);
  }

  Item rows_;
  Item columns_;
  std::uint64_t k_;
  char persons_mark_;
  brute::WinningSets lines_;
  std::string marks_;
  brute::Cells played_;
};

}  // namespace

void play_mnk(const MnkBoard& board, const PlayOptions& options) {
  if (std::min({board.rows, board.columns, board.k}) == 0) {
    throw InputError("M, N and K must each be 1 or more");
  }
  if (board.rows > brute::most_cells / board.columns) {
    throw InputError(fmt::format("a board to play on has at most {} cells", brute::most_cells));
  }
  MnkMatch match(board, options.second);
  play::host(match, options);
}

}  // namespace gallai
