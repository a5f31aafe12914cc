// Reads DOT through Graphviz's cgraph. That library keeps its parser in global variables and does
// not survive a lack of memory, so a survey of the text comes first.

#include <memory>
#include <mutex>
#include <new>

#include <cgraph.h>

#include <gallai/formats/graph/declared_graph.hpp>
#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/text/document.hpp>
#include <gallai/formats/text/unicode.hpp>

namespace gallai::formats {
namespace {

/// The names and edges that Graphviz is asked to hold. A plain edge statement counts five.
constexpr std::uint64_t max_dot_objects = 100'000'000;

/// No clean text has this character.
constexpr char hidden_line_break = '\r';

bool is_word_character(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '.' || static_cast<unsigned char>(c) > 127;
}

/// One pass over the tokens. It refuses what would leave cgraph's scanner inside a string or a
/// comment, bounds the size of the graph, and makes the text for cgraph to read.
class Survey {
 public:
  using Piece = std::pair<std::uint64_t, std::string>;

  explicit Survey(Document& document) : document_(document), rest_(document.text()) {
    while (!rest_.empty()) take_token();
    end_piece();
  }

  /// One for each graph, and one for what follows. Graphviz's versions differ in what they remember
  /// from one graph to the next, so each piece is read alone, and states its first line's number.
  [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }

  /// Throws std::bad_alloc if cgraph could not have the memory that it may need.
  void try_memory() const {
    constexpr std::uint64_t bytes_for_each = 256;
    ::operator delete(::operator new(objects_ * bytes_for_each));
  }

 private:
  /// The state of the edge statement within one pair of braces. `{a b} -- {c d}` is four edges.
  struct Scope {
    std::uint64_t names = 0;  // In all, nested scopes included.
    std::uint64_t tails = 0;  // Before the last edge operator, if an operand may follow.
    std::uint64_t heads = 0;  // In the current operand.
    bool continues = false;   // The next name belongs to the current operand.
  };

  void take_token() {
    if (rest_.starts_with("/*")) return drop_comment(closed(rest_.find("*/", 2), "comment") + 2);
    if (rest_.starts_with("//") || rest_[0] == '#') return drop_comment(rest_.find('\n'));
    if (const std::size_t length = blank_length(rest_)) return drop_comment(length);
    if (rest_[0] == '"') return take_name(quoted_length());
    if (rest_[0] == '<') return take_name(html_length());
    if (is_word_character(rest_[0])) {
      return take_name(length_until(rest_, [](char c) { return !is_word_character(c); }));
    }
    take_punctuation();
  }

  void take_punctuation() {
    const char c = rest_[0];
    Scope& scope = scopes_.back();
    if (c == '@') here().refuse("syntax error near '@'");  // cgraph would stop silently.
    if (rest_.starts_with("--") || rest_.starts_with("->")) {
      scope.tails = std::exchange(scope.heads, 0);
      scope.continues = true;
      return keep(2);
    }
    if (c == '[' || c == ']') in_attributes_ = c == '[';
    if (c == ',' && !in_attributes_) scope.continues = true;
    if (c == '{') {
      scopes_.emplace_back();
      here();
      document_.check_nesting(scopes_.size() - 1);
    } else if (c == '}' && scopes_.size() > 1) {
      const std::uint64_t names = scope.names;
      scopes_.pop_back();
      add_operand(names);
    }
    keep(1);
    if (c == '}' && scopes_.size() == 1) end_piece();
  }

  void end_piece() {
    pieces_.emplace_back(line_, fmt::format("# {}\n{}", line_, text_));
    line_ += static_cast<std::uint64_t>(std::ranges::count(text_, '\n'));
    text_.clear();
  }

  void take_name(std::size_t length) {
    ++objects_;
    if (!in_attributes_ && (length != 8 || lower_case(rest_.substr(0, 8)) != "subgraph")) {
      add_operand(1);
    }
    if (rest_[0] == '"') {
      keep_quoted(length);
    } else {
      keep(length);
    }
  }

  /// cgraph forgets a name that begins with "%", and loses some line breaks. They pass through it
  /// as escapes, which it leaves alone.
  void keep_quoted(std::size_t length) {
    if (rest_[1] != '%' && rest_.substr(0, length).find('\n') == npos) return keep(length);
    for (std::size_t i = 0; i < length; ++i) {
      if (i == 1 && rest_[i] == '%') text_ += '\\';
      if (rest_[i] == '\n') text_ += {'\\', hidden_line_break, '\\'};
      if (rest_[i] == '\\') text_ += rest_[i++];
      text_ += rest_[i];
    }
    rest_.remove_prefix(length);
  }

  void add_operand(std::uint64_t names) {
    Scope& scope = scopes_.back();
    if (!std::exchange(scope.continues, false)) scope.tails = scope.heads = 0;
    scope.names += names;
    scope.heads += names;
    objects_ += names + scope.tails * names;
    if (objects_ > max_dot_objects) {
      here().refuse("the graph is too large for DOT, which may have about {} edges",
                    with_commas(max_dot_objects / 5));
    }
  }

  [[nodiscard]] std::size_t quoted_length() {
    std::size_t end = 1;
    while (end < rest_.size() && rest_[end] != '"') end += rest_[end] == '\\' ? 2U : 1U;
    return closed(end, "quote") + 1;
  }

  [[nodiscard]] std::size_t html_length() {
    std::size_t end = 0;
    for (std::size_t open = 1; open > 0; open = rest_[end] == '<' ? open + 1 : open - 1) {
      end = closed(rest_.find_first_of("<>", end + 1), "label in < >");
    }
    return end + 1;
  }

  [[nodiscard]] std::size_t closed(std::size_t end, std::string_view what) {
    if (end >= rest_.size()) {
      here().refuse("a {} opens here and is never closed", what);
    }
    return end;
  }

  void keep(std::size_t length) {
    text_ += rest_.substr(0, length);
    rest_.remove_prefix(length);
  }

  /// Blanks it out, so that the lines keep their numbers.
  void drop_comment(std::size_t length) {
    for (const char c : rest_.substr(0, length)) text_ += c == '\n' ? '\n' : ' ';
    rest_.remove_prefix(length);
  }

  TextStream& here() { return document_.at(document_.text().size() - rest_.size()); }

  Document& document_;
  std::string_view rest_;
  std::vector<Piece> pieces_;
  std::string text_;  // Of the piece in hand, which begins on `line_`.
  std::uint64_t line_ = 1;
  std::vector<Scope> scopes_{1};
  std::uint64_t objects_ = 0;
  bool in_attributes_ = false;
};

using Cgraph = std::unique_ptr<Agraph_t, decltype(&agclose)>;

/// Holds cgraph's parser for one text, and collects what it has to say.
class Parser {
 public:
  explicit Parser(std::string_view text) : rest_(text), old_listener_(agseterrf(hear)) {
    messages.clear();
    agreseterrors();
    io_.afread = feed;
    discipline_.id = &AgIdDisc;
    discipline_.io = &io_;
  }
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;

  /// The scanner forgets the text that it has read ahead only when it finds no more graphs.
  ~Parser() {
    rest_ = {};
    while (!ended_) (void)next();
    agseterrf(old_listener_);
  }

  [[nodiscard]] Cgraph next() {
    Cgraph graph(agread(&rest_, &discipline_), agclose);
    ended_ = graph == nullptr;
    return graph;
  }

  /// Refuses the file if cgraph has found fault with it, even if only in a warning: it warns that
  /// it splits `1a` into two names.
  static void check(Reading& in) {
    if (messages.empty()) return;
    std::string_view all = messages;
    std::string message(take_line(all));
    for (const std::string_view filler : {"Error: ", "Warning: ", " of input"}) {
      if (const std::size_t at = message.find(filler); at != npos) message.erase(at, filler.size());
    }
    constexpr std::string_view before_line = " in line ";
    std::uint64_t line = 1;
    if (const std::size_t at = message.find(before_line); at != npos) {
      const std::string number(
          Words(std::string_view(message).substr(at + before_line.size())).take());
      line = to_natural(number).value_or(1);
      message.erase(at, before_line.size() + number.size());
    }
    if (message == "syntax error") message = "the file ends inside its graph";
    if (message.starts_with("memory exhausted"))
      message = "a chain of edges is too long for Graphviz; split it";
    // cgraph's warning quotes only the first byte of the character after the number.
    if (message.starts_with("syntax ambiguity"))
      message = "a name that begins with a number needs quotes, or it splits into two";
    in.at(line).refuse("{}", is_utf8(message) ? printable(message) : "syntax error");
  }

 private:
  static int feed(void* channel, char* space, int size) {
    auto& rest = *static_cast<std::string_view*>(channel);
    const std::size_t count = rest.copy(space, static_cast<std::size_t>(size));
    rest.remove_prefix(count);
    return static_cast<int>(count);
  }

  static int hear(char* message) {
    if (messages.find('\n') == npos) messages += message;
    return 0;
  }

  static inline std::mutex mutex;
  static inline std::string messages;

  std::scoped_lock<std::mutex> lock_{mutex};
  std::string_view rest_;
  agusererrf old_listener_;
  Agiodisc_t io_ = AgIoDisc;
  Agdisc_t discipline_ = AgDefaultDisc;
  bool ended_ = false;
};

/// cgraph has undone `\"`, but leaves `\\` as it is, and the survey's escapes.
std::string unescaped(std::string_view id) {
  std::string name;
  for (std::size_t i = 0; i < id.size(); ++i) {
    const char next = i + 1 < id.size() ? id[i + 1] : '\0';
    if (id[i] == '\\' && (next == '\\' || next == '%' || next == hidden_line_break)) ++i;
    name += id[i] == hidden_line_break ? '\n' : id[i];
  }
  return name;
}

void add_attributes(Agraph_t* graph, int kind, void* object, Attributes& item) {
  for (Agsym_t* key = nullptr; (key = agnxtattr(graph, kind, key)) != nullptr;) {
    const std::string_view value = agxget(object, key);
    if (!value.empty() && value != "\\N") item.add(key->name, value);
  }
}

RawGraph to_raw_graph(Reading& in, Agraph_t* parsed) {
  DeclaredGraph graph(in, {});
  std::vector<Vertex> place_of;  // By cgraph's numbers, which rise from node to node.
  std::vector<std::pair<std::uint64_t, Agedge_t*>> edges;
  Vertex nodes = 0;
  for (Agnode_t* node = agfstnode(parsed); node != nullptr; node = agnxtnode(parsed, node)) {
    Attributes item{{{"id", unescaped(agnameof(node))}}};
    add_attributes(parsed, AGNODE, node, item);
    graph.add_node(item);
    place_of.resize(AGSEQ(node) + std::size_t{1}, nodes++);
    for (Agedge_t* edge = agfstout(parsed, node); edge != nullptr; edge = agnxtout(parsed, edge)) {
      edges.emplace_back(std::uint64_t{AGSEQ(edge)}, edge);
    }
  }
  std::ranges::sort(edges);
  for (const auto& [number, edge] : edges) {
    Attributes item;
    add_attributes(parsed, AGEDGE, edge, item);
    graph.add_edge({place_of[AGSEQ(agtail(edge))], place_of[AGSEQ(aghead(edge))]}, item);
  }
  return graph.finish(agisdirected(parsed) != 0);
}

}  // namespace

std::vector<RawGraph> read_dot(Reading& in) {
  Document document(in);
  const Survey survey(document);
  survey.try_memory();
  std::vector<RawGraph> graphs;
  for (const auto& [line, piece] : survey.pieces()) {
    Parser parser(piece);
    const Cgraph parsed = parser.next();
    Parser::check(in);
    in.at(line);
    if (parsed) graphs.push_back(to_raw_graph(in, parsed.get()));
  }
  if (graphs.empty()) document.at(npos).refuse("the file has no \"graph {{ ... }}\"");
  return graphs;
}

}  // namespace gallai::formats
