// Gambit's strategic form. After the players and their strategies comes either a pair of payoffs
// for each cell, or a list of outcomes and an outcome's number for each cell. Cells go column by
// column.

#include <deque>

#include <gallai/formats/payoff/codecs.hpp>
#include <gallai/formats/text/document.hpp>

namespace gallai::formats {
namespace {

using Labels = std::vector<std::string>;

/// Names a cell or an outcome, if a message needs that.
using Place = std::function<std::string()>;

class NfgReader {
 public:
  explicit NfgReader(PayoffFile& file) : file_(file), document_(file) {}

  MatrixGame read() {
    if (lower_case(take("the word NFG")) != "nfg" || take("the version") != "1" ||
        !is_one_of(lower_case(take("the letter R")), {"r", "d"})) {
      file_.refuse("a Gambit game in strategic form begins with \"NFG 1 R\"");
    }
    take_string();  // The title.
    if (const std::size_t players = take_names("players").size(); players != 2)
      file_.refuse("the game has {}; a matrix game has 2", counted(players, "player"));
    expect('{', "that opens the strategies");
    std::array<Labels, 2> labels;
    const std::size_t rows = take_strategies(labels[0]);
    const std::size_t columns = take_strategies(labels[1]);
    expect('}', "that closes the strategies");
    take_string();  // A comment.
    if (std::uint64_t{rows} * columns > max_payoffs) file_.refuse_size();
    if (take_mark('{')) take_outcomes();

    std::deque<Rational> cells;  // Grown as they are read, so that a false count costs no memory.
    Rational constant;
    const auto cell = [&] {
      return fmt::format("row {}, column {}", cells.size() % rows + 1, cells.size() / rows + 1);
    };
    while (cells.size() < rows * columns) {
      Outcome outcome = outcomes_.empty() ? take_payoffs(cell) : take_outcome(cell);
      if (cells.empty()) constant = outcome.sum;
      if (outcome.sum != constant) {
        file_.refuse(
            "the game is not constant-sum: the payoffs sum to {} at {}, and to {} at row 1, column "
            "1",
            outcome.sum.get_str(), cell(), constant.get_str());
      }
      cells.push_back(file_.hold(std::move(outcome.first)));
    }
    if (const std::string_view more = document_.take(syntax); !more.empty())
      file_.refuse("{} follows the last of the {} x {} cells", in_quotes(more), rows, columns);
    file_.note_sum(constant);
    const auto payoff = [&](std::size_t i, std::size_t j) {
      return std::move(cells[j * rows + i]);
    };
    return {{rows, columns, payoff}, std::move(labels[0]), std::move(labels[1])};
  }

 private:
  static constexpr Syntax syntax{.marks = "{},"};

  struct Outcome {
    Rational first;
    Rational sum;
  };

  /// Commas count as blanks.
  std::string_view take(std::string_view wanted) {
    const std::string_view token = document_.take(syntax);
    if (token.empty()) file_.refuse("the file ends before {}", wanted);
    while (document_.goes_on_with(',')) document_.take(syntax);
    return token;
  }

  bool take_mark(char mark) { return document_.goes_on_with(mark) && !take({}).empty(); }

  void expect(char mark, std::string_view purpose) {
    const std::string wanted = fmt::format("the {} {}", mark, purpose);
    if (!take_mark(mark)) file_.refuse("{} stands in place of {}", in_quotes(take(wanted)), wanted);
  }

  /// A backslash protects a quote or a backslash.
  std::optional<std::string> take_string() {
    if (!document_.goes_on_with('"')) return std::nullopt;
    const std::string_view quoted = take({});
    std::string text;
    for (std::size_t i = 1; i + 1 < quoted.size(); ++i) {
      if (is_one_of(quoted.substr(i, 2), {"\\\"", "\\\\"})) ++i;
      text += quoted[i];
    }
    return text;
  }

  Labels take_names(const std::string& of) {
    expect('{', "that opens the " + of);
    Labels names;
    while (auto name = take_string()) names.push_back(std::move(*name));
    expect('}', "that closes the " + of);
    return names;
  }

  /// Gives their number. Gambit names them by their numbers unless it is told otherwise.
  std::size_t take_strategies(Labels& labels) {
    const bool named = document_.goes_on_with('{');
    if (named) labels = take_names("names of a player's strategies");
    const std::string count(named ? std::to_string(labels.size())
                                  : take("the numbers of strategies"));
    if (!is_natural(count)) file_.refuse("{} is not a number of strategies", in_quotes(count));
    if (to_natural(count) == 0U) file_.refuse("a player has no strategy");
    const auto is_default = [place = 0](const std::string& label) mutable {
      return label == std::to_string(++place) || label.empty();
    };
    if (std::ranges::all_of(labels, is_default)) labels.clear();
    return static_cast<std::size_t>(
        std::min(to_natural(count).value_or(UINT64_MAX), max_payoffs + 1));
  }

  Rational take_payoff(const Place& place) {
    const std::string_view word = take(document_.is_at_end() ? "the payoffs of " + place() : "");
    ParsedNumber number = parse_rational(word);
    if (!number) file_.refuse("{}: {} {}", place(), in_quotes(word), number.complaint());
    return std::move(number.value);
  }

  Outcome take_payoffs(const Place& place) {
    Outcome outcome{take_payoff(place), take_payoff(place)};
    outcome.sum += outcome.first;
    return outcome;
  }

  void take_outcomes() {
    outcomes_.resize(1);  // The null outcome has the number 0, and pays nothing.
    while (take_mark('{')) {
      if (outcomes_.size() > max_payoffs) file_.refuse_size();
      const auto place = [number = outcomes_.size()] { return fmt::format("outcome {}", number); };
      take_string();
      const auto [first, sum] = take_payoffs(place);
      outcomes_.push_back({file_.hold(first), file_.hold(sum)});
      expect('}', "that closes " + place());
    }
    expect('}', "that closes the outcomes");
  }

  Outcome take_outcome(const Place& cell) {
    const std::string_view word = take(document_.is_at_end() ? "the outcome of " + cell() : "");
    const std::uint64_t number = to_natural(word).value_or(UINT64_MAX);
    if (number < outcomes_.size()) return outcomes_[static_cast<std::size_t>(number)];
    file_.refuse("{}: {} is not the number of an outcome, from 0 to {}", cell(), in_quotes(word),
                 outcomes_.size() - 1);
  }

  PayoffFile& file_;
  Document document_;
  std::vector<Outcome> outcomes_;
};

std::string names_text(const std::vector<std::string>& labels, std::size_t count) {
  std::string text = "{";
  for (std::size_t s = 0; s < count; ++s) {
    text += ' ' + with_backslashes(labels.empty() ? std::to_string(s + 1) : labels[s]);
  }
  return text + " }";
}

}  // namespace

bool is_nfg(std::string_view text) {
  Words words(after_comments(text).substr(0, 100));
  return is_one_of(lower_case(words.take()), {"nfg", "efg"}) && is_natural(words.take()) &&
         !is_real(words.take());
}

MatrixGame read_nfg(PayoffFile& file) { return NfgReader(file).read(); }

std::string nfg_text(const MatrixGame& game) {
  const Payoffs& payoffs = game.payoffs;
  std::string text = fmt::format("NFG 1 R \"\" {{ \"Row\" \"Column\" }}\n{{ {} {} }}\n\"\"\n\n",
                                 names_text(game.row_labels, payoffs.rows()),
                                 names_text(game.column_labels, payoffs.columns()));
  for (std::size_t j = 0; j < payoffs.columns(); ++j) {
    for (std::size_t i = 0; i < payoffs.rows(); ++i) {
      text += payoffs(i, j).get_str() + ' ' + Rational(-payoffs(i, j)).get_str();
      text += i + 1 < payoffs.rows() ? ' ' : '\n';
    }
  }
  return text;
}

}  // namespace gallai::formats
