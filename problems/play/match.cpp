#include <gallai/problems/play/match.hpp>

#include <cctype>
#include <charconv>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>

namespace gallai::play {
namespace {

constexpr std::string_view commands = "You can also type hint, undo, help or quit.\n";

class Host {
 public:
  Host(Match& match, const PlayOptions& options)
      : match_(match), options_(options), limits_(options.limits) {
    if (!limits_.seconds) limits_.seconds = 2;
  }

  void run() {
    say(match_.introduction() + std::string(commands));
    bool goes_on = true;
    while (goes_on && !match_.result()) {
      if (is_persons(plies_.size())) {
        goes_on = let_person_move();
      } else {
        move_for_computer();
      }
    }
    if (const std::optional<Outcome> result = match_.result()) announce(*result);
    look_back();
  }

 private:
  void say(std::string_view text) const { options_.write(text); }

  [[nodiscard]] bool is_persons(std::size_t ply) const { return (ply % 2 == 1) == options_.second; }

  void move_for_computer() {
    const Advice advice = match_.choose(limits_);
    plies_.push_back({match_.play(advice.move), advice.outcome});
    say(fmt::format("My move: {}{}\n", printable(plies_.back().move),
                    advice.outcome == Outcome::unknown ? " (a guess: too large to solve)" : ""));
  }

  /// False if the person has left.
  bool let_person_move() {
    say("\n" + match_.position());
    for (const std::size_t before = plies_.size(); plies_.size() == before;) {
      say("Your move: ");
      const std::optional<std::string> line = options_.read_line();
      if (!line || !obey(trimmed(*line))) {
        say(line ? "The game is left unfinished.\n" : "\nThe game is left unfinished.\n");
        return false;
      }
    }
    return true;
  }

  /// A legal move goes before a command of the same name, which is then written with a slash.
  bool obey(std::string_view line) {
    if (line.empty()) return true;
    try {
      plies_.push_back({match_.play(line)});
    } catch (const InputError& illegal) {
      const std::vector<std::string> words = words_of(line.substr(line.starts_with('/') ? 1 : 0));
      const std::string command = words.size() == 1 ? words.front() : "";
      if (command == "quit" || command == "exit") return false;
      if (command == "hint") {
        hint();
      } else if (command == "undo") {
        undo();
      } else if (command == "help" || command == "?") {
        say(match_.introduction() + std::string(commands) + match_.position());
      } else {
        say(fmt::format("That is not a legal move: {}\n", illegal.what()));
      }
    }
    return true;
  }

  void hint() const {
    const Advice advice = match_.advise(limits_);
    const std::string_view words = advice.outcome == Outcome::win    ? "you can win. Play"
                                   : advice.outcome == Outcome::draw ? "you can draw. Play"
                                   : advice.outcome == Outcome::loss
                                       ? "every move loses against perfect play. Try"
                                       : "this is too large to solve. Try";
    say(fmt::format("Hint: {}: {}\n", words, printable(advice.move)));
  }

  void undo() {
    if (plies_.size() < 2) {
      say("There is no move of yours to undo.\n");
      return;
    }
    take_back();
    say(fmt::format("Undone: {}\n", printable(plies_.back().move)));
    take_back();
  }

  void take_back() {
    match_.take_back();
    plies_.pop_back();
  }

  void announce(Outcome for_mover) const {
    const Outcome for_person = is_persons(plies_.size()) ? for_mover : opposite(for_mover);
    say("\n" + match_.position());
    say(for_person == Outcome::win    ? "You win.\n"
        : for_person == Outcome::loss ? "I win.\n"
                                      : "It is a draw.\n");
  }

  void look_back() const {
    const auto [mistakes, judged_all] = review(match_, plies_, options_.second, limits_);
    for (const auto& [ply, better] : mistakes) {
      say(fmt::format("Your move {} ({}) threw away a {}. Better was: {}\n", ply / 2 + 1,
                      printable(plies_[ply].move), better.outcome == Outcome::win ? "win" : "draw",
                      printable(better.move)));
    }
    if (!judged_all) {
      say("Some of your positions were too large to judge.\n");
    } else if (plies_.size() > (options_.second ? 1 : 0) && mistakes.empty()) {
      say("You made no mistake.\n");
    }
  }

  Match& match_;
  const PlayOptions& options_;
  Limits limits_;
  std::vector<Ply> plies_;
};

}  // namespace

// What the computer found for its own moves tells what the person had before and after each of
// theirs, so only the mistakes need another look.
Review review(Match& match, std::span<const Ply> plies, bool second, const Limits& limits) {
  Review found;
  Outcome next = match.result().value_or(Outcome::unknown);
  for (std::size_t ply = plies.size(); ply-- > 0;) {
    match.take_back();
    const Outcome after = opposite(std::exchange(next, plies[ply].outcome));
    if ((ply % 2 == 1) != second) continue;
    const Outcome before = ply == 0 ? Outcome::unknown : opposite(plies[ply - 1].outcome);
    if (after == Outcome::win || (after == before && after != Outcome::unknown)) continue;
    const Advice better = after == Outcome::unknown ? Advice{} : match.advise(limits);
    found.judged_all = found.judged_all && better.outcome != Outcome::unknown;
    if (better.outcome == Outcome::unknown || better.outcome == after) continue;
    found.mistakes.insert(found.mistakes.begin(), {ply, better});
  }
  return found;
}

void host(Match& match, const PlayOptions& options) {
  if (options.drive) return options.drive(match);
  Host(match, options).run();
}

problems::Picture trail_picture(std::span<const Vertex> trail, bool deleted) {
  problems::Picture picture;
  if (deleted) picture.add(problems::Look::faded, "visited", {trail.begin(), trail.end() - 1});
  picture.add(problems::Look::green_hexagon, "the token", {trail.back()});
  for (std::size_t i = 1; i < trail.size(); ++i) {
    picture.add(problems::Stroke::bold, "the token's trail", {{trail[i - 1], trail[i]}});
  }
  return picture;
}

std::string grid_text(std::string_view marks, std::size_t columns, std::size_t margin,
                      std::size_t width) {
  std::string text(margin, ' ');
  for (std::size_t column = 1; column <= columns; ++column)
    text += fmt::format("{:>{}}", column, width);
  for (std::size_t cell = 0; cell < marks.size(); ++cell) {
    if (cell % columns == 0) text += fmt::format("\n{:>{}}", cell / columns + 1, margin);
    text += fmt::format("{:>{}}", marks[cell], width);
  }
  return text + "\n";
}

std::vector<std::string> words_of(std::string_view typed) {
  enum class Kind { gap, letter, digit, other };
  std::vector<std::string> words;
  Kind previous = Kind::gap;
  for (const char c : typed) {
    const auto byte = static_cast<unsigned char>(c);
    Kind kind =
        std::string_view(" \t,()").find(c) == std::string_view::npos ? Kind::other : Kind::gap;
    if (std::isalpha(byte) != 0) kind = Kind::letter;
    if (std::isdigit(byte) != 0) kind = Kind::digit;
    const bool continues = std::exchange(previous, kind) == kind && kind != Kind::other;
    if (kind == Kind::gap) continue;
    if (!continues) words.emplace_back();
    words.back() += static_cast<char>(std::tolower(byte));
  }
  return words;
}

std::optional<std::size_t> place_named(std::string_view word, std::size_t count) {
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc() || end != word.data() + word.size() || number < 1 || number > count) {
    return std::nullopt;
  }
  return number - 1;
}

}  // namespace gallai::play
