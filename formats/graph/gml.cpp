// GML: nested lists of keys and values, as in `graph [ node [ id 1 label "a" ] ]`. Strings are
// ASCII, with HTML's entities for everything else.

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/graph/names.hpp>
#include <gallai/formats/graph/weights.hpp>
#include <gallai/formats/text/unicode.hpp>

namespace gallai::formats {
namespace {

/// The entities of the characters from U+00A0 to U+00FF, in order.
constexpr std::string_view latin_entities =
    "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn "
    "sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave "
    "Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml "
    "ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN "
    "szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave "
    "iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute "
    "ucirc uuml yacute thorn yuml";

/// The character of what stands between "&" and ";".
std::optional<char32_t> entity_character(std::string_view entity) {
  if (entity.starts_with('#')) {
    const bool hexadecimal = entity.starts_with("#x") || entity.starts_with("#X");
    const char* const end = entity.data() + entity.size();
    std::uint32_t code = 0;
    const auto read =
        std::from_chars(entity.data() + (hexadecimal ? 2 : 1), end, code, hexadecimal ? 16 : 10);
    if (read.ec != std::errc{} || read.ptr != end || !is_character(code)) return std::nullopt;
    return code;
  }
  Words markup("amp quot lt gt apos");
  for (const char32_t character : std::u32string_view(U"&\"<>'")) {
    if (markup.take() == entity) return character;
  }
  Words latin(latin_entities);
  for (char32_t character = 0xA0; !latin.empty(); ++character) {
    if (latin.take() == entity) return character;
  }
  return std::nullopt;
}

std::string gml_unescaped(std::string_view text) {
  constexpr std::size_t longest_entity = 12;
  std::string plain;
  while (!text.empty()) {
    const std::size_t end = text[0] == '&' ? text.substr(0, longest_entity).find(';') : npos;
    if (const auto character =
            end == npos ? std::nullopt : entity_character(text.substr(1, end - 1))) {
      append_utf8(plain, *character);
      text.remove_prefix(end + 1);
    } else {
      plain += text[0];
      text.remove_prefix(1);
    }
  }
  return plain;
}

void put_escaped(std::string_view name, TextSink& out) {
  while (!name.empty()) {
    const char32_t character = take_character(name).value_or(U'\uFFFD');
    if (character < ' ' || character > '~' || character == '"' || character == '&') {
      out.put("&#", std::uint64_t{character}, ';');
    } else {
      out.put(static_cast<char>(character));
    }
  }
}

class GmlReader {
 public:
  explicit GmlReader(Reading& in) : document_(in), rest_(document_.text()) {}

  std::vector<RawGraph> read() {
    std::vector<RawGraph> graphs;
    while (const auto pair = next_pair()) {
      if (pair->is_list("graph")) {
        graphs.push_back(read_graph());
      } else {
        skip(*pair);
      }
    }
    if (graphs.empty()) document_.refuse(place(), "the file has no \"graph [ ... ]\"");
    return graphs;
  }

 private:
  struct Pair {
    std::size_t place;
    std::string key;         // In lower case.
    std::string_view value;  // With its quotes, or "[" for a list.

    [[nodiscard]] bool is_list(std::string_view name) const { return key == name && value == "["; }
    [[nodiscard]] std::string text() const {
      if (value.starts_with('"')) return gml_unescaped(value.substr(1, value.size() - 2));
      const auto number = to_natural(value);
      return number ? std::to_string(*number) : std::string(value);
    }
  };

  struct Fields {
    std::optional<std::string> first;
    std::optional<std::string> second;
    std::optional<Point> position;
    std::string side;
    std::optional<std::string> name;  // Where igraph puts a label.
    std::string number;               // Its weight, or its cost.
  };

  RawGraph read_graph() {
    DeclaredGraph graph(document_);
    bool directed = false;
    std::optional<bool> multigraph;
    while (const auto pair = next_pair()) {
      if (pair->is_list("node")) {
        auto [id, label, position, side, name, cost] =
            read_fields("id", "label", graph.cost_name());
        if (!id) document_.refuse(pair->place, "a node has no id");
        graph.add_node({pair->place, *id, label ? label : name, position, side, cost});
      } else if (pair->is_list("edge")) {
        const Fields ends = read_fields("source", "target", graph.weight_name());
        if (!ends.first || !ends.second)
          document_.refuse(pair->place, "an edge lacks its source or target");
        graph.add_edge(pair->place, *ends.first, *ends.second, ends.number);
      } else if (pair->key == "node" || pair->key == "edge") {
        document_.refuse(pair->place, fmt::format("expected [ after {}", pair->key));
      } else {
        const bool on = !is_one_of(lower_case(pair->text()), {"0", "false"});
        if (pair->key == "directed") directed = on;
        if (pair->key == "multigraph") multigraph = on;
        skip(*pair);
      }
    }
    return graph.finish(directed, multigraph);
  }

  /// Reads a list to its end, and gives the values of two of its keys. Coordinates stand in it
  /// or in its `graphics`. The limit on nesting bounds the recursion.
  Fields read_fields(std::string_view first, std::string_view second, std::string_view number) {
    Fields fields;
    std::string x;
    std::string y;
    while (const auto pair = next_pair()) {
      if (pair->is_list("graphics")) {
        fields.position = read_fields({}, {}, {}).position;
        continue;
      }
      if (pair->key == "x" || pair->key == "y") (pair->key == "x" ? x : y) = pair->text();
      if (pair->key == "bipartite") fields.side = pair->text();
      if (pair->key == "name" && pair->value != "[") fields.name = pair->text();
      if (pair->key != first && pair->key != second &&
          !is_one_of(pair->key, {"name", "x", "y", "bipartite"}) && !first.empty())
        document_.reading().see_attribute(pair->key);
      const bool stands_in =
          pair->key == "value" && first == "source" && number == "weight" && fields.number.empty();
      if (pair->key == number || stands_in) fields.number = pair->text();
      if (pair->value != "[" && (pair->key == first || pair->key == second)) {
        set_once(pair->key == first ? fields.first : fields.second, *pair);
      }
      skip(*pair);
    }
    if (!fields.position) fields.position = point_at(x, y);
    return fields;
  }

  void set_once(std::optional<std::string>& field, const Pair& pair) const {
    if (field) document_.refuse(pair.place, fmt::format("a second {} is given", pair.key));
    field = pair.text();
  }

  /// Leaves the list that the pair has opened, if it has.
  void skip(const Pair& pair) {
    if (pair.value != "[") return;
    for (const std::size_t outside = depth_ - 1; depth_ > outside;) (void)next_pair();
  }

  /// Nothing at the end of a list, or of the file.
  std::optional<Pair> next_pair() {
    const std::string_view key = next_token();
    if (key.empty() && depth_ > 0) document_.refuse(place(), "the file ends before its last ]");
    if (key.empty()) return std::nullopt;
    if (key == "]" && depth_ > 0) {
      --depth_;
      return std::nullopt;
    }
    const std::size_t key_place = place() - key.size();
    if (!is_letter(key[0]) && key[0] != '_') {
      document_.refuse(key_place, fmt::format("expected a key, but found {}", in_quotes(key)));
    }
    const std::string_view value = next_token();
    if (value.empty() || value == "]") {
      document_.refuse(key_place, fmt::format("the key {} has no value", in_quotes(key)));
    }
    if (value == "[") document_.check_nesting(key_place, ++depth_);
    return Pair{key_place, lower_case(key), value};
  }

  std::string_view next_token() {
    while (is_comment(rest_)) {
      rest_ = without_leading_blanks(rest_);
      take_line(rest_);
    }
    rest_ = without_leading_blanks(rest_);
    std::size_t length = std::max<std::size_t>(
        length_until(rest_, [](char c) { return c == '[' || c == ']' || c == '"'; }), 1);
    if (rest_.starts_with('"')) {
      length = rest_.find('"', 1) + 1;
      if (length == 0) document_.refuse(place(), "a quote opens here and is never closed");
    }
    const std::string_view token = rest_.substr(0, length);
    rest_.remove_prefix(token.size());
    return token;
  }

  [[nodiscard]] std::size_t place() const { return document_.text().size() - rest_.size(); }

  Document document_;
  std::string_view rest_;
  std::size_t depth_ = 0;
};

/// Keys with their values, up to "graph [".
bool is_gml(std::string_view text) {
  constexpr std::size_t most_pairs = 5;
  text = after_comments(text);
  for (std::size_t pairs = 0; pairs < most_pairs && !text.empty() && is_letter(text[0]); ++pairs) {
    const std::string key = take_token(text);
    const std::string value = take_token(text);
    if (value == "[") return key == "graph";
    if (pairs == 0 && is_one_of(key, {"creator", "version"}) && value.starts_with('"')) return true;
  }
  return false;
}

void write_gml(const RawGraph& graph, TextSink& out) {
  out.put("graph [\n", graph.directed ? "  directed 1\n" : "",
          graph.multigraph ? "  multigraph 1\n" : "");
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    out.put("  node [ id ", v, " label \"");
    put_escaped(graph.name(v), out);
    out.put('"');
    if (const auto left = graph.left_count()) out.put(" bipartite ", v < *left ? '0' : '1');
    if (graph.costs) out.put(" cost ", weight_text(*graph.costs, v));
    if (!graph.positions.empty()) {
      // A real number of GML has a point.
      out.put(
          fmt::format(" graphics [ x {:#} y {:#} ]", graph.positions[v].x, graph.positions[v].y));
    }
    out.put(" ]\n");
  }
  for (std::size_t i = 0; const auto [u, v] : graph.edges) {
    out.put("  edge [ source ", u, " target ", v, weight_after(" weight ", graph, i++), " ]\n");
  }
  out.put("]\n");
}

}  // namespace

constexpr Format gml_format{
    .name = "gml",
    .extensions = "gml",
    .has_signature = is_gml,
    .options = "bipartite names",
    .holds = document_holds(Holds::Numbers::decimals, /*many_graphs=*/false),
    .can_spell = [](std::string_view) { return true; },
    .read = [](Reading& in) { return GmlReader(in).read(); },
    .write = write_gml};

}  // namespace gallai::formats
