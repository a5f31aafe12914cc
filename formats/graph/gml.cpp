// GML: nested lists of keys and values, as in `graph [ node [ id 1 label "a" ] ]`. Strings are
// ASCII, with HTML's entities for everything else.

#include <charconv>

#include <gallai/formats/graph/declared_graph.hpp>
#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/text/document.hpp>
#include <gallai/formats/text/unicode.hpp>

namespace gallai::formats {
namespace {

constexpr Syntax gml_syntax{.marks = "[]", .escapes = false};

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
  explicit GmlReader(Reading& in) : in_(in), document_(in) {}

  std::vector<RawGraph> read() {
    std::vector<RawGraph> graphs;
    while (next_pair()) {
      if (is_list_ && key_ == "graph") {
        graphs.push_back(read_graph());
      } else if (is_list_) {
        read_list();
      }
    }
    if (graphs.empty()) in_.refuse("the file has no \"graph [ ... ]\"");
    return graphs;
  }

 private:
  RawGraph read_graph() {
    DeclaredGraph graph(in_, "label");
    bool directed = false;
    std::optional<bool> multigraph;
    while (next_pair()) {
      if (!is_list_ && (key_ == "node" || key_ == "edge")) in_.refuse("expected [ after {}", key_);
      if (key_ == "node") {
        graph.add_node(read_list());
      } else if (key_ == "edge") {
        graph.add_edge(read_list());
      } else if (is_list_) {
        read_list();
      } else {
        const bool on = !is_one_of(lower_case(value_), {"0", "false"});
        if (key_ == "directed") directed = on;
        if (key_ == "multigraph") multigraph = on;
      }
    }
    return graph.finish(directed, multigraph);
  }

  /// Reads to the end of the list that is open. Coordinates stand in it or in its `graphics`. The
  /// limit on nesting bounds the recursion.
  Attributes read_list() {
    const std::uint64_t line = in_.line();
    Attributes list;
    list.all.reserve(4);
    while (next_pair()) {
      if (is_one_of(key_, {"id", "source", "target"}) && list.find(key_))
        in_.refuse("a second {} is given", key_);
      if (!is_list_) {
        list.all.emplace_back(key_, value_);
      } else if (key_ != "graphics") {
        list.add(key_, "");
        read_list();
      } else if (const Attributes graphics = read_list(); graphics.find("x")) {
        for (const char* axis : {"x", "y"}) list.add(axis, graphics[axis]);
      }
    }
    in_.at(line);
    return list;
  }

  /// False at the end of a list, or of the file.
  bool next_pair() {
    const std::string_view key = document_.take(gml_syntax);
    if (key.empty() && depth_ > 0) in_.refuse("the file ends before its last ]");
    if (key.empty()) return false;
    if (key == "]" && depth_ > 0) {
      --depth_;
      return false;
    }
    if (!is_letter(key[0]) && key[0] != '_')
      in_.refuse("expected a key, but found {}", in_quotes(key));
    const std::string_view value = document_.take(gml_syntax);
    if (value.empty() || value == "]") in_.refuse("the key {} has no value", in_quotes(key));
    is_list_ = value == "[";
    if (is_list_) document_.check_nesting(++depth_);
    key_ = lower_case(key);
    const auto number = to_natural(value);
    value_ = number ? std::to_string(*number) : std::string(value);
    if (value[0] == '"') value_ = gml_unescaped(value.substr(1, value.size() - 2));
    return true;
  }

  Reading& in_;
  Document document_;
  std::size_t depth_ = 0;
  std::string key_;  // Of the last pair, in lower case.
  std::string value_;
  bool is_list_ = false;
};

/// Keys with their values, up to "graph [".
bool is_gml(std::string_view text) {
  constexpr std::size_t most_pairs = 5;
  text = after_comments(text);
  for (std::size_t pairs = 0; pairs < most_pairs && !text.empty() && is_letter(text[0]); ++pairs) {
    const std::string key = lower_case(take_token(text, gml_syntax));
    const std::string_view value = take_token(text, gml_syntax);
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
